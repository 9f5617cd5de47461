//! How to play Dice Five: the solver, the computer's three levels and the review of a game.
//!
//! Everything here is a pure function of a card and the dice on the table, and gives the same
//! bits on every processor. `docs/strategy.md` explains the method.

#![expect(
    clippy::inline_always,
    reason = "the solver's AVX2 version covers only the code that is inlined into it"
)]

mod computer;
mod exact;
mod faces;
mod fills;
mod goal;
mod habit;
mod keeps;
mod lanes;
mod lapse;
mod layout;
mod lesson;
mod outlook;
mod prospects;
mod reason;
mod review;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use computer::{Computer, Level};
pub use faces::{Faces, Rarity};
pub use habit::{Fault, Habit};
pub use lapse::{Lapse, LastingHabit, Trend};
pub use lesson::{Hints, Lesson};
pub use prospects::{Odds, Prospects, Target};
pub use reason::{Cause, Reason};
pub use review::{Decision, Review, TurnReview};
pub use table::{Ranked, ValueTable};

/// A table solved once for all unit tests.
#[cfg(test)]
pub fn shared_table() -> &'static ValueTable {
    static TABLE: std::sync::LazyLock<ValueTable> = std::sync::LazyLock::new(ValueTable::solve);
    &TABLE
}
