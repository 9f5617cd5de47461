//! One decision drawn and explained.

use askama::Template;
use askama::filters::HtmlSafe;

use super::Ways;
use crate::routes::Href;
use crate::rules::five::Seat;
use crate::strategy::five::{Decision, Lesson};
use crate::views::five::{MoveLabel, SmallDice, explain};
use crate::words::{Sentence, Words};

#[derive(Template)]
#[template(path = "review/lesson.html")]
pub struct LessonCard {
    dice: SmallDice,
    when: Sentence,
    chosen: Choice,
    /// The best move, and why. `None` if that was chosen.
    better: Option<(Choice, Sentence)>,
}

impl HtmlSafe for LessonCard {}

struct Choice {
    heading: Sentence,
    label: MoveLabel,
}

impl LessonCard {
    /// `heading` says whose the chosen move is.
    pub fn new(say: &Words, lesson: &Lesson, heading: Sentence) -> Self {
        let decision = &lesson.decision;
        let choice = |heading, choice| Choice {
            heading,
            label: MoveLabel::new(say, &decision.card, decision.dice, choice),
        };
        let (turn, roll) = decision.turn_and_roll();
        Self {
            dice: SmallDice::new(decision.dice, None),
            when: say.turn_and_roll(turn, roll),
            chosen: choice(heading, decision.chosen),
            better: explain(say, lesson).map(|reason| (choice(say.better(), decision.best), reason)),
        }
    }
}

/// The page on which a seat's decision is tried again.
pub fn retry_page(ways: &Ways, seat: Seat, decision: &Decision) -> Href {
    let (turn, roll) = decision.turn_and_roll();
    ways.review().with("seat", seat.index()).with("turn", turn).with("roll", roll)
}
