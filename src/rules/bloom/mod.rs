//! Dice Bloom: place dice on a 5 × 5 board and pop three or more alike.

mod board;
mod cell;
mod matching;
mod piece;
mod round;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use cell::Cell;
pub use matching::{Pop, Rule};
pub use piece::{Die, Lie, Piece, Rotation};
pub use round::{Round, Snapshot};

/// Why the rules forbid a move, in words a player can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("This round is over.")]
    RoundOver,
    #[error("The piece does not fit there. Choose empty cells.")]
    NoFit,
}
