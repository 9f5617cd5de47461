//! The header of a game under way: the totals, and the turn's number.

use askama::Template;
use askama::filters::HtmlSafe;

use super::card::Sheet;
use super::recap::{Recap, Timing};
use crate::play::{Attempt, Five};
use crate::routes::Route;
use crate::rules::five::{BySeat, Position, Seat};
use crate::views::Frame;
use crate::words::{Person, Sentence, nouns};

/// One player's total.
#[derive(Template)]
#[template(path = "five/chip.html")]
struct Chip {
    seat: Seat,
    label: Sentence,
    total: u16,
    is_to_move: bool,
    /// If the recap has yet to show the turn that changed the total: when it does, and the total before.
    pending: Option<(Timing, u16)>,
}

impl HtmlSafe for Chip {}

#[derive(Template)]
#[template(path = "five/bar.html")]
pub struct TotalsBar<'a> {
    frame: &'a Frame<'a>,
    chips: Vec<Chip>,
    middle: Middle<'a>,
}

impl HtmlSafe for TotalsBar<'_> {}

enum Middle<'a> {
    /// For one or two: the turn's number, and in a daily or duel the score to beat.
    Turn { label: Sentence, number: usize, to_beat: Option<(Person, u32)> },
    /// For more, the totals fill the bar.
    Totals,
    /// The same, and a tap on them opens the sheet.
    TotalsWithSheet(Sheet<'a>),
}

impl<'a> TotalsBar<'a> {
    /// For a page that shows everyone's boxes elsewhere.
    pub fn new(
        frame: &'a Frame<'a>,
        position: &Position,
        attempt: Option<&Attempt>,
        names: &BySeat<Person>,
    ) -> Self {
        let say = frame.say;
        let turn = |label, to_beat| Middle::Turn { label, number: position.round() + 1, to_beat };
        let middle = match attempt {
            Some(attempt) => {
                let label = attempt.deal.day().map_or_else(|| say.turn(), |day| nouns::date(say, day));
                turn(label, nouns::best_rival(say, attempt))
            }
            None if names.is_crowd() => Middle::Totals,
            None => turn(say.turn(), None),
        };
        let chip = |(seat, name): (Seat, &Person)| Chip {
            seat,
            label: if names.seats().len() == 1 { say.total() } else { name.label.clone() },
            total: position.card(seat).total(),
            is_to_move: !position.is_over() && position.to_move() == seat,
            pending: None,
        };
        Self { frame, chips: names.iter().map(chip).collect(), middle }
    }

    /// For a page whose card has only the mover's boxes if there are three players or more.
    pub fn with_sheet(mut self, position: &'a Position, names: &'a BySeat<Person>) -> Self {
        if names.is_crowd() {
            self.middle = Middle::TotalsWithSheet(Sheet::new(self.frame.say, position, names));
        }
        self
    }

    /// For the page on which a turn is played. Each new total waits until the recap has come to it.
    pub fn in_play(
        frame: &'a Frame<'a>,
        five: &'a Five,
        names: &'a BySeat<Person>,
        recap: Option<&Recap<'_>>,
    ) -> Self {
        let mut bar =
            Self::new(frame, five.position(), five.attempt(), names).with_sheet(five.position(), names);
        for chip in &mut bar.chips {
            let turn = recap.and_then(|recap| recap.turn_of(chip.seat));
            chip.pending = turn.map(|(timing, report)| (timing, chip.total - report.gain));
        }
        bar
    }
}
