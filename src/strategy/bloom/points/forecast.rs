//! What the points player expects to score if it takes over after a move.
//!
//! The search for par caps large pops and fears being stuck, which keeps par steady. A verdict on
//! someone's move does neither: a pop counts for what it scores.

use super::grid::{Grid, Placed};
use super::search::View;
use super::values::Values;
use crate::strategy::bloom::Placement;

/// The points to expect from one move to the end of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// What the move scores.
    pub now: u32,
    /// What the next piece scores where it is best placed. `None` if there is none, or it fits nowhere.
    pub next: Option<u32>,
    /// The most that the next piece could score.
    pub most_next: u32,
    /// Both moves and the board that they leave, in the units of [`Values`].
    worth: i64,
}

impl Forecast {
    /// `placement` must be legal.
    pub fn of(view: &View, placement: Placement) -> Self {
        let Placed { points: now, grid } = Grid::of(&view.board).after(placement, view.piece);
        let (mut best, mut most_next) = (None, 0);
        if let Some(next) = view.next {
            let to_come = Values::for_reviews().near(grid, view.left - 1);
            grid.for_each_outcome(next, |Placed { points, grid }| {
                best = best.max(Some((units(points) + i64::from(to_come(&grid).max(0)), points)));
                most_next = most_next.max(points);
            });
        }
        let worth = units(now) + best.map_or(0, |(worth, _)| worth);
        Self { now, next: best.map(|(_, points)| points), most_next, worth }
    }

    /// The points of the move and of the next piece.
    pub fn in_sight(self) -> u32 {
        self.now + self.next.unwrap_or(0)
    }

    #[expect(clippy::cast_precision_loss, reason = "it fits 40 bits")]
    pub fn points(self) -> f64 {
        self.worth as f64 / f64::from(Values::POINT)
    }
}

fn units(points: u32) -> i64 {
    i64::from(points) * i64::from(Values::POINT)
}
