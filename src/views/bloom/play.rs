//! A round under way.

use askama::Template;

use super::{Clock, State, lie_slug};
use crate::play::{Bloom, Moment, Stopwatch};
use crate::routes::Route;
use crate::rules::bloom::{Cell, Die, Lie, Rotation, Round, Rule};
use crate::views::preview::Preview;
use crate::views::scene::{Cue, Trespass};
use crate::views::{Frame, Notice, Scene, nouns};
use crate::words::Sentence;

#[derive(Template)]
#[template(path = "bloom/play.html")]
pub struct BloomPage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    bloom: &'a Bloom,
    round: &'a Round,
    now: Moment,
}

enum Status {
    Notices,
    Trespass(Trespass),
    Lines(Vec<Sentence>),
}

struct Square {
    cell: Cell,
    spoken: Sentence,
    content: Content,
    /// The ways in which the piece can lie here, for the script that turns it.
    fits: String,
    is_open: bool,
}

enum Content {
    Die(Die),
    /// Empty since the last move.
    Popped(Die),
    Empty,
}

impl<'a> BloomPage<'a> {
    pub fn new(scene: &'a Scene<'a>, bloom: &'a Bloom, now: Moment) -> Self {
        Self { frame: &scene.frame, scene, bloom, round: bloom.round(), now }
    }

    fn preview(&self) -> Preview {
        super::summary::preview(self.frame, self.bloom)
    }

    /// The seconds to show if the player has chosen to see them, and where the clock will stop.
    fn clock(&self) -> Option<(u32, u32)> {
        let stopwatch = self.bloom.stopwatch();
        let stop = stopwatch.seconds.saturating_add(Stopwatch::LONGEST_PAUSE);
        self.frame.preferences.show_time.then(|| (stopwatch.reading(self.now), stop))
    }

    fn status(&self) -> Status {
        match self.scene.trespass(self.bloom.attempt.as_ref()) {
            _ if !self.frame.notices.is_empty() => Status::Notices,
            Some(mut trespass) => {
                trespass.lines.extend(self.to_beat());
                Status::Trespass(trespass)
            }
            None => Status::Lines(self.lines()),
        }
    }

    fn lines(&self) -> Vec<Sentence> {
        let (say, state, pop) = (self.frame.say, self.round.state(), self.round.last_pop());
        match (self.to_beat(), state.rule) {
            _ if pop.points() > 0 => {
                let matches =
                    nouns::list(say, pop.faces().map(|(face, count)| say.match_of(count, face.pips())));
                vec![say.popped(matches, pop.points())]
            }
            (_, Rule::Rows) if state.moves == 0 => vec![say.where_to_tap(), say.how_rows_pop()],
            (_, Rule::Groups) if state.moves == 0 => vec![say.where_to_tap(), say.how_groups_pop()],
            (Some(to_beat), _) => vec![to_beat],
            (None, Rule::Rows) => vec![say.aim_rows()],
            (None, Rule::Groups) => vec![say.aim_groups()],
        }
    }

    fn to_beat(&self) -> Option<Sentence> {
        let rivals = self.bloom.attempt.as_ref()?.rivals.entries();
        let (say, best) = (self.frame.say, rivals.first()?);
        Some(
            say.to_beat(nouns::player(say, best.player, rivals.iter().map(|rival| rival.player)), best.score),
        )
    }

    /// Whether the pair fits only the other way round.
    fn must_rotate(&self) -> bool {
        !Cell::all().any(|cell| self.fits(cell, self.round.lie()))
    }

    /// The piece in words, after this many more quarter turns.
    fn piece_spoken(&self, quarters: u8) -> Sentence {
        let (say, mut round) = (self.frame.say, self.round.clone());
        let piece = round
            .rotate(Rotation::new(quarters).unwrap_or_default())
            .map_or(self.round.piece(), |()| round.piece());
        let first = self.die_name(piece.first);
        match (piece.second.map(|die| self.die_name(die)), round.lie()) {
            (None, _) => say.piece_single(first),
            (Some(second), Lie::Across) => say.piece_across(first, second),
            (Some(second), Lie::Down) => say.piece_down(first, second),
        }
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        let say = self.frame.say;
        Cell::all().map(move |cell| {
            let popped = self.round.state().placed.get(cell).filter(|_| self.is_news());
            let (content, spoken) = match self.round.board().get(cell) {
                Some(die) => (Content::Die(die), say.cell_with(cell.to_string(), self.die_name(die))),
                None => (popped.map_or(Content::Empty, Content::Popped), say.cell_empty(cell.to_string())),
            };
            let lies = [Lie::Across, Lie::Down].into_iter().filter(|&lie| self.fits(cell, lie));
            let fits = lies.map(lie_slug).collect::<Vec<_>>().join(" ");
            Square { cell, spoken, content, fits, is_open: self.fits(cell, self.round.lie()) }
        })
    }

    fn cue(&self) -> Cue {
        match self.round.last_pop().points() {
            _ if !self.is_news() => Cue::Nothing,
            0 => Cue::Place,
            _ => Cue::Pop,
        }
    }

    fn fits(&self, cell: Cell, lie: Lie) -> bool {
        self.round.board().fits(self.round.piece(), lie, cell)
    }

    /// After a rotation or a refusal, the last placement has been seen already.
    fn is_news(&self) -> bool {
        let state = self.round.state();
        state.moves > 0 && state.rotation.quarters() == 0 && self.frame.problem().is_none()
    }

    fn die_name(&self, die: Die) -> String {
        match die {
            Die::Plain(face) => face.to_string(),
            Die::Joker => self.frame.say.joker_die().plain(),
        }
    }
}
