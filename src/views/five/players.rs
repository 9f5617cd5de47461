//! The players of a game: their totals, and the way to say which of them one is.

use askama::Template;
use askama::filters::HtmlSafe;

use super::card::Sheet;
use super::recap::{Recap, Timing};
use crate::device::Seats;
use crate::play::{Five, Mode};
use crate::routes::Route;
use crate::rules::five::{BySeat, Outcome, Position, Seat};
use crate::views::{Frame, Problem, Scene, nouns};
use crate::words::{Sentence, Words};

/// One player's total.
#[derive(Template)]
#[template(path = "five/chip.html")]
pub struct Chip {
    seat: Seat,
    label: Sentence,
    total: u16,
    is_to_move: bool,
    /// While the turn that changed the total is being told: when that is, and the total before.
    untold: Option<(Timing, u16)>,
}

impl HtmlSafe for Chip {}

impl Chip {
    pub fn all(say: &'static Words, position: &Position, names: &BySeat<Sentence>) -> Vec<Self> {
        let chip = |(seat, name): (Seat, &Sentence)| Self {
            seat,
            label: if names.seats().len() == 1 { say.total() } else { name.clone() },
            total: position.card(seat).total(),
            is_to_move: !position.is_over() && position.to_move() == seat,
            untold: None,
        };
        names.iter().map(chip).collect()
    }
}

/// The header of a game under way.
#[derive(Template)]
#[template(path = "five/bar.html")]
pub struct Bar<'a> {
    frame: &'a Frame<'a>,
    chips: Vec<Chip>,
    middle: Middle<'a>,
}

impl HtmlSafe for Bar<'_> {}

enum Middle<'a> {
    /// For one or two: the turn's number, and in a daily or duel the score to beat.
    Turn { label: Sentence, number: usize, to_beat: Option<(Sentence, u32)> },
    /// For more, the totals fill the bar.
    Strip,
    /// The same, and a tap on them opens the sheet.
    StripWithSheet(Sheet<'a>),
}

impl<'a> Bar<'a> {
    /// `hides_sheet` is for a page that has no other place for everyone's boxes.
    pub fn new(frame: &'a Frame<'a>, five: &'a Five, names: &'a BySeat<Sentence>, hides_sheet: bool) -> Self {
        let (say, position) = (frame.say, five.position());
        let turn = |label, to_beat| Middle::Turn { label, number: position.round() + 1, to_beat };
        let middle = match &five.mode {
            Mode::Attempt(attempt) => {
                let rivals = attempt.rivals.entries();
                let all = || rivals.iter().map(|rival| rival.player);
                let to_beat = rivals.first().map(|best| (nouns::player(say, best.player, all()), best.score));
                turn(if attempt.deal.day().is_some() { say.daily_turn() } else { say.duel_turn() }, to_beat)
            }
            _ if names.seats().len() <= 2 => turn(say.turn(), None),
            _ if hides_sheet => Middle::StripWithSheet(Sheet::new(say, position, names)),
            _ => Middle::Strip,
        };
        Self { frame, chips: Chip::all(say, position, names), middle }
    }

    /// Holds each new total back until the recap has come to it.
    pub(super) fn during(mut self, recap: Option<&Recap<'_>>) -> Self {
        for chip in &mut self.chips {
            let turn = recap.and_then(|recap| recap.turn_of(chip.seat));
            chip.untold = turn.map(|(timing, told)| (timing, chip.total - told.gain()));
        }
        self
    }
}

/// The `data-` attributes of a game's `<main>`.
#[derive(Template)]
#[template(path = "five/state.html")]
pub struct State {
    day: Option<crate::play::Day>,
    turn: Option<Seat>,
    you: Option<String>,
    outcome: Option<Outcome>,
}

impl HtmlSafe for State {}

impl State {
    pub fn new(scene: &Scene<'_>, five: &Five) -> Self {
        let (position, is_friendly) = (five.position(), five.friends().is_some());
        let list = |held: Seats| {
            let seats = position.seats().iter().filter(|&&seat| held.hold(seat));
            seats.map(|seat| seat.index().to_string()).collect::<Vec<_>>().join(" ")
        };
        Self {
            day: five.attempt().and_then(|attempt| attempt.deal.day()),
            turn: (is_friendly && !position.is_over()).then(|| position.to_move()),
            you: scene.viewer.seats().filter(|_| is_friendly).map(list),
            outcome: position.outcome(),
        }
    }
}

/// Says who the site takes the viewer for in a friend game, and lets them correct it.
#[derive(Template)]
#[template(path = "five/seat_picker.html")]
pub struct SeatPicker<'a> {
    scene: &'a Scene<'a>,
    guess: Sentence,
    choices: Vec<(Seat, Sentence)>,
}

impl HtmlSafe for SeatPicker<'_> {}

impl<'a> SeatPicker<'a> {
    pub fn new(scene: &'a Scene<'a>, five: &Five, names: &BySeat<Sentence>) -> Option<Self> {
        let (say, held) = (scene.frame.say, scene.viewer.seats());
        five.friends()?;
        let guess = match held {
            Some(Seats::One(seat)) => say.playing_as(&names[seat]),
            Some(Seats::All { .. }) => say.playing_as_all(),
            None => say.watching(),
        };
        let others = names.iter().filter(|&(seat, _)| held != Some(Seats::One(seat)));
        Some(Self { scene, guess, choices: others.map(|(seat, name)| (seat, say.i_am_name(name))).collect() })
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.scene.frame.problem(), Some(Problem::NoSuchSeat(_)))
    }
}
