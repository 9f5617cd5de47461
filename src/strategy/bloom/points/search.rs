//! Chooses one move from what a player sees.

use std::cmp::Reverse;

use super::grid::{Grid, Placed};
use super::values::Values;
use crate::rules::bloom::{Board, Piece, ROUND_PIECES};
use crate::strategy::bloom::Placement;

/// All that a player sees before a move. No later piece is here, so none can sway a move or a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub board: Board,
    pub piece: Piece,
    /// `None` when `piece` is the last.
    pub next: Option<Piece>,
    /// How many pieces follow `piece`, `next` included.
    pub left: usize,
}

impl View {
    /// What is seen of a deal once so many of its pieces are down.
    pub fn of(board: Board, pieces: &[Piece; ROUND_PIECES], placed: usize) -> Self {
        let (piece, next) = (pieces[placed], pieces.get(placed + 1).copied());
        Self { board, piece, next, left: ROUND_PIECES - placed - 1 }
    }

    /// The piece's place in its deal, from 1.
    pub fn number(&self) -> usize {
        ROUND_PIECES - self.left
    }
}

/// How the points player plays: what it gives for each empty cell, in points, beyond the learnt values.
#[derive(Clone, Copy, Debug, Default)]
pub struct Caution(pub i32);

/// The move that is worth most once the next piece has been placed as well as it can be, or `None`
/// if the piece fits nowhere.
///
/// Of equal moves it takes the first in [`Placement::all`].
pub fn best_move(view: &View, caution: Caution) -> Option<Placement> {
    let grid = Grid::of(&view.board);
    let weigh = |placement| {
        let outcome = grid.after(placement, view.piece);
        let future = view.next.map_or(0, |next| best_worth(outcome.grid, next, view.left - 1, caution));
        Values::of_points(outcome.points) + future
    };
    // `max_by_key` would take the last of equals.
    Placement::all(&view.board, view.piece).min_by_key(|&placement| Reverse(weigh(placement)))
}

/// The worth of the best move with a piece that `left` more follow.
fn best_worth(grid: Grid, piece: Piece, left: usize, Caution(caution): Caution) -> i32 {
    let value_of = Values::tuned().near(grid, left);
    let room = |outcome: &Placed| match (caution, left) {
        (0, _) | (_, 0) => 0,
        _ => caution * Values::POINT * outcome.grid.room().cast_signed(),
    };
    let mut best = None;
    grid.for_each_outcome(piece, |outcome| {
        best = best.max(Some(Values::of_points(outcome.points) + value_of(&outcome.grid) + room(&outcome)));
    });
    best.unwrap_or(Values::STUCK)
}
