//! The board as ten lines, on which a move is cheap to try: a round tries some 100,000.
//! The tests hold it to `rules`, which plays and scores the moves that are chosen.

use super::line::{Line, SIDE};
use crate::rules::Face;
use crate::rules::bloom::{Board, Cell, Die, Piece};
use crate::strategy::bloom::Placement;

pub const LINES: usize = 2 * SIDE;
/// In a set of cells, bit 0 is the top left cell and the rest follow row by row.
const HAS_A_CELL_TO_THE_RIGHT: u32 = 0b01111_01111_01111_01111_01111;

/// A board with no match standing: its rows from the top, then its columns from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid([Line; LINES]);

/// What a move scores, and the board once its matches have popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub points: u32,
    pub grid: Grid,
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let mut grid = Self::default();
        for (cell, die) in Cell::all().filter_map(|cell| Some((cell, board.get(cell)?))) {
            grid.put(cell.index(), die);
        }
        grid
    }

    pub(super) fn lines(&self) -> &[Line; LINES] {
        &self.0
    }

    /// The indices of the lines that differ from those of another board.
    pub(super) fn lines_changed(&self, other: &Self) -> impl Iterator<Item = usize> {
        members(
            (0..LINES).fold(0, |lines, index| lines | u32::from(self.0[index] != other.0[index]) << index),
        )
    }

    /// How many cells are empty.
    pub(super) fn room(&self) -> u32 {
        self.empty_cells().count_ones()
    }

    /// The outcome of a legal move.
    pub(super) fn after(self, placement: Placement, piece: Piece) -> Placed {
        self.with(placement.dice(piece).map(|(cell, die)| (cell.index(), die)))
    }

    /// Calls `visit` with the outcome of every legal move, in the order of [`Placement::all`]. Moves
    /// that only swap two equal dice are left out.
    pub fn for_each_outcome(self, piece: Piece, mut visit: impl FnMut(Placed)) {
        let empty = self.empty_cells();
        let Piece { first, second: Some(second) } = piece else {
            return members(empty).for_each(|cell| visit(self.with([(cell, piece.first)])));
        };
        let across = empty & empty >> 1 & HAS_A_CELL_TO_THE_RIGHT;
        let down = empty & empty >> SIDE;
        let orders = [(first, second), (second, first)];
        for &(leading, trailing) in &orders[..if first == second { 1 } else { 2 }] {
            for (cells, step) in [(across, 1), (down, SIDE)] {
                for cell in members(cells) {
                    visit(self.with([(cell, leading), (cell + step, trailing)]));
                }
            }
        }
    }

    fn with(mut self, dice: impl IntoIterator<Item = (usize, Die)>) -> Placed {
        let mut has_match = false;
        for (cell, die) in dice {
            self.put(cell, die);
            has_match |= self.0[cell / SIDE].has_match() | self.0[SIDE + cell % SIDE].has_match();
        }
        let points = if has_match { self.pop() } else { 0 };
        Placed { points, grid: self }
    }

    /// Clears the matches and returns their points.
    fn pop(&mut self) -> u32 {
        let mut matched = [0_u32; 6];
        for (index, line) in self.0.iter().enumerate().filter(|(_, line)| line.has_match()) {
            let (start, step) = if index < SIDE { (SIDE * index, 1) } else { (index - SIDE, SIDE) };
            for (cells, places) in matched.iter_mut().zip(line.matches()) {
                members(places.into()).for_each(|place| *cells |= 1 << (start + step * place));
            }
        }
        let mut points = 0;
        for (face, cells) in Face::ALL.into_iter().zip(matched).filter(|&(_, cells)| cells != 0) {
            points += (3 * u32::from(face.pips())) << (cells.count_ones() - 3);
            members(cells).for_each(|cell| self.clear(cell));
        }
        points
    }

    fn empty_cells(&self) -> u32 {
        (0..SIDE).fold(0, |cells, row| cells | u32::from(self.0[row].empty_cells()) << (SIDE * row))
    }

    fn put(&mut self, cell: usize, die: Die) {
        let (row, column) = (cell / SIDE, cell % SIDE);
        self.0[row].put(column, die);
        self.0[SIDE + column].put(row, die);
    }

    fn clear(&mut self, cell: usize) {
        let (row, column) = (cell / SIDE, cell % SIDE);
        self.0[row].clear(column);
        self.0[SIDE + column].clear(row);
    }
}

/// The indices of the bits that are set, lowest first.
fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
