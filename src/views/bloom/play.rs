//! A round under way.

use askama::Template;

use super::goal::{self, Goal};
use super::grid::Grid;
use super::hint::Hint;
use super::{Clock, State, die_name};
use crate::play::{Bloom, Moment, Stats, Stopwatch};
use crate::routes::{Href, Route};
use crate::rules::bloom::{Cell, Lie, Rotation, Round, Rule};
use crate::strategy::bloom::Placement;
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
    goal: Goal,
    hint: Option<Hint>,
}

enum Status {
    Notices,
    Trespass(Trespass),
    /// Unlike the other two, it is short enough to leave room for the goal.
    Lines(Vec<Sentence>),
}

/// What the tray offers by way of help.
enum Advice<'a> {
    Nothing,
    Ask(Href),
    Take(&'a Hint),
}

impl<'a> BloomPage<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        bloom: &'a Bloom,
        now: Moment,
        stats: &Stats,
        hint: Option<Placement>,
    ) -> Self {
        let (frame, round) = (&scene.frame, bloom.round());
        let goal = Goal::new(frame.say, round.state(), stats);
        let hint = hint.map(|placement| Hint::new(frame.say, round, placement));
        Self { frame, scene, bloom, round, now, goal, hint }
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
            _ if self.hint.is_some() => vec![say.hint_shown()],
            _ if pop.points() > 0 => {
                let matches =
                    nouns::list(say, pop.faces().map(|(face, count)| say.match_of(count, face.pips())));
                [say.popped(matches, pop.points())]
                    .into_iter()
                    .chain(goal::just_won(say, self.round))
                    .collect()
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
        let round = self.round;
        self.hint.is_none() && !Cell::all().any(|cell| round.board().fits(round.piece(), round.lie(), cell))
    }

    /// The piece in words, as it would lie after `turn`.
    fn piece_spoken(&self, turn: Rotation) -> Sentence {
        let say = self.frame.say;
        let rotation = self.round.state().rotation.then(turn);
        let piece = self.round.dealt_piece().turned(rotation);
        let first = die_name(say, piece.first);
        match (piece.second.map(|die| die_name(say, die)), rotation.lie()) {
            (None, _) => say.piece_single(first),
            (Some(second), Lie::Across) => say.piece_across(first, second),
            (Some(second), Lie::Down) => say.piece_down(first, second),
        }
    }

    fn grid(&self) -> Grid<'_> {
        Grid { say: self.frame.say, round: self.round, hint: self.hint.as_ref(), blooms: self.is_news() }
    }

    fn advice(&self) -> Advice<'_> {
        match &self.hint {
            Some(hint) => Advice::Take(hint),
            None if self.bloom.attempt.is_none() => Advice::Ask(self.scene.link.with_flag("hint")),
            None => Advice::Nothing,
        }
    }

    fn cue(&self) -> Cue {
        match self.round.last_pop().points() {
            _ if !self.is_news() => Cue::Nothing,
            0 => Cue::Place,
            _ => Cue::Pop,
        }
    }

    /// After a rotation, a hint or a refusal, the last placement has been seen already.
    fn is_news(&self) -> bool {
        let state = self.round.state();
        let is_untouched = state.rotation == Rotation::default() && self.hint.is_none();
        state.moves > 0 && is_untouched && self.frame.problem().is_none()
    }
}
