//! The piece in the tray and, in a round of 50, the one after it.

use askama::Template;
use askama::filters::HtmlSafe;

use super::labels::die_name;
use crate::rules::bloom::{Cell, Lie, Piece, Rotation, Round};
use crate::words::{Sentence, Words};

#[derive(Template)]
#[template(path = "bloom/hand.html")]
pub struct Hand<'a> {
    pub say: &'static Words,
    /// With its piece as the tray shows it.
    pub round: &'a Round,
    /// The value of the forms' `turn` field that stands for that way.
    pub turn: Rotation,
    pub coming: Coming,
}

impl HtmlSafe for Hand<'_> {}

/// What follows the piece in the tray.
#[derive(Clone, Copy)]
pub enum Coming {
    /// An endless round does not say.
    Unknown,
    Piece(Piece),
    Nothing,
}

impl From<Option<Piece>> for Coming {
    fn from(next: Option<Piece>) -> Self {
        next.map_or(Self::Nothing, Self::Piece)
    }
}

impl Hand<'_> {
    /// Whether the pair fits only the other way round.
    pub fn must_rotate(&self) -> bool {
        let round = self.round;
        !Cell::all().any(|cell| round.board().fits(round.piece(), round.lie(), cell))
    }

    pub fn spoken(&self) -> Sentence {
        self.spoken_at(self.turn)
    }

    pub fn next_spoken(&self) -> Option<Sentence> {
        let (say, Coming::Piece(piece)) = (self.say, self.coming) else { return None };
        Some(match piece.second {
            None => say.next_single(die_name(say, piece.first)),
            Some(second) => say.next_pair(die_name(say, piece.first), die_name(say, second)),
        })
    }

    /// The piece in words, as it lies when the `turn` field has this value.
    fn spoken_at(&self, turn: Rotation) -> Sentence {
        let (say, round) = (self.say, self.round.turned(self.turn.until(turn)));
        let first = die_name(say, round.piece().first);
        match (round.piece().second.map(|die| die_name(say, die)), round.lie()) {
            (None, _) => say.piece_single(first),
            (Some(second), Lie::Across) => say.piece_across(first, second),
            (Some(second), Lie::Down) => say.piece_down(first, second),
        }
    }
}
