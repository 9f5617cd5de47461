//! Dice Bloom: the round under way, and its result.

use askama::Template;
use askama::filters::HtmlSafe;

use super::durations::Clock;
use super::frame::Preview;
use super::who::Who;
use super::{Contest, Frame, Notice};
use crate::play::{Bloom, Daily, Kind, Moment, Stopwatch};
use crate::rules::bloom::{Board, Cell, Die, Lie, Pop, Round, Rule};

#[derive(Template)]
#[template(path = "bloom.html")]
pub struct BloomPage<'a> {
    pub frame: Frame<'a>,
    pub link: &'a str,
    pub bloom: &'a Bloom,
    pub notice: &'a Notice,
    pub now: Moment,
}

impl BloomPage<'_> {
    fn fits(&self, cell: Cell, lie: Lie) -> bool {
        let round = self.bloom.round();
        round.board().fits(round.piece(), lie, cell)
    }

    /// Whether the last placement is news. After a rotation or a refusal it has been seen already.
    fn is_fresh(&self) -> bool {
        let state = self.bloom.round().state();
        state.moves > 0 && state.rotation.quarters() == 0 && self.notice.problem.is_none()
    }

    /// The die that has just popped from a cell.
    fn popped(&self, cell: Cell) -> Option<Die> {
        let round = self.bloom.round();
        round.state().placed.get(cell).filter(|_| self.is_fresh() && round.last_pop().contains(cell))
    }

    /// Whether the pair fits only the other way round.
    fn must_rotate(&self) -> bool {
        !Cell::all().any(|cell| self.fits(cell, self.bloom.round().lie()))
    }

    /// Such as "Four 5s and three 2s".
    fn matches(&self) -> String {
        const WORDS: [&str; 7] = ["three", "four", "five", "six", "seven", "eight", "nine"];
        let one = |(face, count): (_, u32)| match WORDS.get(count as usize - 3) {
            Some(word) => format!("{word} {face}s"),
            None => format!("{count} dice of {face}"),
        };
        let mut text = self.bloom.round().last_pop().faces().map(one).collect::<Vec<_>>().join(" and ");
        if let Some(initial) = text.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        text
    }
}

#[derive(Template)]
#[template(path = "bloom_result.html")]
pub struct BloomResultPage<'a> {
    pub frame: Frame<'a>,
    pub link: &'a str,
    pub bloom: &'a Bloom,
    pub notice: &'a Notice,
    pub is_new_best: bool,
    /// Present for a daily.
    pub contest: Option<Contest<'a>>,
}

impl BloomResultPage<'_> {
    /// Whose round this is, if not the visitor's.
    fn other_player(&self) -> Option<Who<'_>> {
        self.contest.as_ref().filter(|contest| !contest.is_own_game).map(Contest::sender)
    }

    fn preview(&self) -> Preview {
        self.contest.as_ref().map_or_else(|| story(self.bloom), Contest::preview)
    }

    fn moment(&self) -> &'static str {
        if self.is_new_best || self.contest.as_ref().is_some_and(Contest::has_won) { "win" } else { "over" }
    }
}

fn story(bloom: &Bloom) -> Preview {
    Preview {
        kind: Kind::Bloom,
        title: format!("{}: {} points", mode_name(bloom), bloom.round().state().score),
    }
}

pub(super) fn mode_name(bloom: &Bloom) -> &'static str {
    if bloom.daily.is_some() { Kind::Bloom.daily_name() } else { Kind::Bloom.name() }
}

fn lie_name(round: &Round) -> &'static str {
    match round.lie() {
        Lie::Across => "across",
        Lie::Down => "down",
    }
}

fn die_name(die: Die) -> &'static str {
    match die {
        Die::Plain(face) => face.digit(),
        Die::Joker => "joker",
    }
}

/// The top rows of a board as a picture, with the dice that match lifted.
#[derive(Template)]
#[template(path = "parts/drawing.html")]
pub struct Drawing {
    board: Board,
    pop: Pop,
    rows: usize,
}

impl HtmlSafe for Drawing {}

impl Drawing {
    fn whole(board: &Board) -> Self {
        Self { board: *board, pop: Pop::default(), rows: 5 }
    }

    /// An example for the help page, matched and scored by the real rules.
    pub fn example(drawing: &str, rule: Rule) -> Self {
        let board = Board::from_drawing(drawing);
        Self { board, pop: Pop::find(&board, rule), rows: drawing.split('/').count() }
    }

    pub fn points(&self) -> u32 {
        self.pop.points()
    }
}
