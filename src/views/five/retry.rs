//! A decision of a finished game, to make again with the game's own controls.

use askama::Template;

use super::card::Card;
use super::dice::TrayDie;
use super::status;
use crate::play::Five;
use crate::routes::Route;
use crate::rules::five::{BySeat, Position, Seat};
use crate::strategy::five::Decision;
use crate::views::review::Ways;
use crate::views::{Frame, Notice, Scene, Spoilers};
use crate::words::{Person, Sentence, nouns};

#[derive(Template)]
#[template(path = "five/retry.html")]
pub struct RetryPage<'a> {
    frame: &'a Frame<'a>,
    ways: Ways,
    spoilers: Spoilers,
    seat: Seat,
    decision: &'a Decision,
    /// The seat's game alone, as it stood at the decision.
    position: Position,
    names: BySeat<Person>,
}

impl<'a> RetryPage<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        five: &Five,
        seat: Seat,
        decision: &'a Decision,
        position: Position,
        spoilers: Spoilers,
    ) -> Self {
        let names = BySeat::one(nouns::seats(scene.frame.say, five, scene.viewer)[seat].clone());
        Self { frame: &scene.frame, ways: Ways::of(scene), spoilers, seat, decision, position, names }
    }

    fn card(&self) -> Card<'_> {
        Card::to_try(self.frame.say, &self.position, &self.names)
    }

    fn rolls_left(&self) -> usize {
        self.decision.rolls_left
    }

    fn dice(&self) -> Vec<TrayDie> {
        let held = self.position.current().held();
        let on_table =
            |(place, face)| TrayDie { face, is_held: held.contains(place), has_just_landed: false };
        self.decision.dice.0.into_iter().enumerate().map(on_table).collect()
    }

    fn spoken(&self) -> Sentence {
        status::spoken_roll(self.frame.say, &self.position, self.decision.dice)
    }

    fn lines(&self) -> Vec<Sentence> {
        let (say, position) = (self.frame.say, &self.position);
        status::special_roll(say, &self.decision.card, self.decision.dice).unwrap_or_else(|| {
            vec![say.what_is_best(), status::ordinary_roll(say, position, self.decision.dice)]
        })
    }
}
