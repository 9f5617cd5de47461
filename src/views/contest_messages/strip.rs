//! A game of Dice Five as a square for each turn, coloured by how well it was played.
//!
//! It shows the cost of the choices and nothing of the luck, so it tells nobody what was rolled.

use crate::strategy::Review;
use crate::words::{Sentence, Words};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grade {
    Good,
    Fair,
    Poor,
}

impl Grade {
    /// `given_away` is in points of the expected final score.
    fn of(given_away: f64) -> Self {
        match given_away {
            ..1.0 => Self::Good,
            ..5.0 => Self::Fair,
            _ => Self::Poor,
        }
    }

    fn square(self) -> char {
        match self {
            Self::Good => '🟩',
            Self::Fair => '🟨',
            Self::Poor => '🟥',
        }
    }
}

/// The squares, with a count for those who cannot tell their colours apart.
pub fn line(say: &'static Words, review: &Review) -> Sentence {
    let grades = review.turns.iter().map(|turn| Grade::of(turn.given_away));
    let good = grades.clone().filter(|&grade| grade == Grade::Good).count();
    say.message_strip(grades.map(Grade::square).collect::<String>(), good, review.turns.len())
}
