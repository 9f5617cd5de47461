//! Dice Five: five dice, up to three rolls a turn, 13 boxes.

mod category;
mod game;
mod holds;
mod roll;
mod scorecard;
#[cfg(test)]
mod tests;
mod turn;

pub use category::Category;
pub use game::{Game, Move, Outcome, PlayedTurn, Seat};
pub use holds::Holds;
pub use roll::Roll;
pub use scorecard::Scorecard;
pub use turn::{Rows, Turn};

/// Why the rules forbid a move, in words a player can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("This game is over.")]
    GameOver,
    #[error("Roll the dice first.")]
    NotRolled,
    #[error("No rolls are left. Choose a box.")]
    NoRollsLeft,
    #[error("All five dice are held. Let one go, or choose a box.")]
    AllHeld,
    #[error("{} is already filled. Choose an empty box.", .0.name())]
    Filled(Category),
    #[error("This joker must go in {}.", .0.name())]
    JokerNeedsUpper(Category),
    #[error("This joker must go in an empty lower box.")]
    JokerNeedsLower,
    #[error("A box can be taken back only until the next roll.")]
    NothingToUndo,
    #[error("A box cannot be taken back in a game with an opponent.")]
    NoUndoWithOpponent,
}
