//! The `data-` attributes of a game's `<main>`.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::{Day, Five, Seats};
use crate::rules::five::{Outcome, Seat};
use crate::views::{Question, Scene};

#[derive(Template)]
#[template(path = "five/attributes.html")]
pub struct FiveAttributes {
    day: Option<Day>,
    turn: Option<Seat>,
    you: Option<String>,
    stood_in: Option<String>,
    asks: Option<Question>,
    outcome: Option<Outcome>,
}

impl HtmlSafe for FiveAttributes {}

impl FiveAttributes {
    pub fn new(scene: &Scene<'_>, five: &Five) -> Self {
        let (position, is_friendly) = (five.position(), five.friends().is_some());
        let held = |held: Seats| list(position.seats().iter().copied().filter(|&seat| held.hold(seat)));
        Self {
            day: five.attempt().and_then(|attempt| attempt.deal.day()),
            turn: (is_friendly && !position.is_over()).then(|| position.to_move()),
            you: scene.viewer.seats().filter(|_| is_friendly).map(held),
            stood_in: five
                .friends()
                .map(|friends| list(friends.seats_stood_in_for()))
                .filter(|seats| !seats.is_empty()),
            asks: scene.question,
            outcome: position.outcome(),
        }
    }
}

fn list(seats: impl Iterator<Item = Seat>) -> String {
    seats.map(|seat| seat.index().to_string()).collect::<Vec<_>>().join(" ")
}
