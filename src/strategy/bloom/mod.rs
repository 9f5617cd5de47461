//! How to play Dice Bloom: the careful player behind hints and the par of endless rounds, the points
//! player behind the par of 50 pieces, and the scores that win medals.
//!
//! The arithmetic is all in integers, so every replica gives the same answers.

mod careful;
#[cfg(test)]
mod lesson_tests;
mod masks;
mod medal;
mod merit;
mod par;
mod placement;
mod points;
mod reason;
mod review;
mod row;
mod seeded;
#[cfg(test)]
mod tests;
mod worth;

pub use careful::{careful_move, careful_move_from};
pub use medal::{Ladder, Medal};
pub use merit::Merit;
pub use par::{MOST_PAR_MOVES, Par, par, play_out};
pub use placement::{Landing, Placement};
pub use points::{
    Caution, Forecast, Grid, Placed, PointsRound, Values, View, play_for_points, play_on, round_of_par,
};
pub use reason::Cause;
pub use review::{Choice, Decision};
pub use row::Row;
pub use seeded::{seeded_deal, seeded_pieces};
