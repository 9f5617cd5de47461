//! The points player, whose score is par in a round of 50 pieces.
//!
//! A deal's par must never change. Anything here that alters a move, `values.bin` included, makes a
//! different player, and old deals would still need this one. `review.bin` only prices moves, and may
//! change. `docs/strategy.md` gives the method.

mod forecast;
mod grid;
mod line;
mod round;
mod search;
#[cfg(test)]
mod tests;
mod values;

pub use forecast::Forecast;
pub use grid::{Grid, Placed};
pub use round::{PointsRound, play_for_points, play_on, round_of_par};
pub use search::{Caution, View, best_move};
pub use values::Values;
