//! The question that a friend game puts to a device with no seat in it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::{Five, Name};
use crate::rules::five::{BySeat, Seat};
use crate::views::{Question, Scene};
use crate::words::Person;

#[derive(Template)]
#[template(path = "five/question.html")]
pub struct SeatQuestion<'a> {
    scene: &'a Scene<'a>,
    names: &'a BySeat<Person>,
    /// The one seat that has the device's name.
    suggested: Option<Seat>,
    /// Whether the link is that of a game on one phone.
    is_together: bool,
}

impl HtmlSafe for SeatQuestion<'_> {}

impl<'a> SeatQuestion<'a> {
    pub fn new(scene: &'a Scene<'a>, five: &Five, names: &'a BySeat<Person>) -> Option<Self> {
        let friends = five.friends().filter(|_| scene.question == Some(Question::Seat))?;
        let own = scene.frame.preferences.nickname.name.map(Name::key);
        let mut namesakes =
            friends.names.iter().filter(|(_, name)| own.is_some() && name.map(Name::key) == own);
        let suggested = namesakes.next().map(|(seat, _)| seat).filter(|_| namesakes.next().is_none());
        Some(Self { scene, names, suggested, is_together: friends.is_together })
    }

    fn is_suggested(&self, seat: Seat) -> bool {
        self.suggested == Some(seat)
    }
}
