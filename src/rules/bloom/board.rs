use std::fmt;

use super::cell::Cells;
use super::{Cell, Die, Illegal, Lie, Piece, Pop};
use crate::rules::Face;

/// The 25 cells, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(pub [Option<Die>; 25]);

impl Board {
    /// Reads the rows as [`fmt::Display`] writes them. Slashes are skipped, and any other unknown
    /// or missing character is an empty cell.
    pub fn from_drawing(drawing: &str) -> Self {
        let mut marks = drawing.bytes().filter(|&mark| mark != b'/');
        Self(std::array::from_fn(|_| match marks.next()? {
            b'J' => Some(Die::Joker),
            mark => Face::new(mark.wrapping_sub(b'0')).map(Die::Plain),
        }))
    }

    pub fn get(&self, cell: Cell) -> Option<Die> {
        self.0[cell.index()]
    }

    pub fn dice_count(&self) -> u32 {
        self.cells_where(|_| true).count()
    }

    /// Whether the piece can lie this way with its top or left die on `cell`.
    pub fn fits(&self, piece: Piece, lie: Lie, cell: Cell) -> bool {
        let is_empty = |cell| self.get(cell).is_none();
        is_empty(cell) && (!piece.is_pair() || cell.next(lie).is_some_and(is_empty))
    }

    pub fn has_room_for(&self, piece: Piece) -> bool {
        Cell::all().any(|cell| self.fits(piece, Lie::Across, cell) || self.fits(piece, Lie::Down, cell))
    }

    /// The board with the piece down and nothing popped yet.
    pub fn with(mut self, piece: Piece, lie: Lie, cell: Cell) -> Result<Self, Illegal> {
        if !self.fits(piece, lie, cell) {
            return Err(Illegal::NoFit);
        }
        for (cell, die) in [cell].into_iter().chain(cell.next(lie)).zip(piece.dice()) {
            self.0[cell.index()] = Some(die);
        }
        Ok(self)
    }

    /// What is left once the matches are gone.
    pub fn after(self, pop: &Pop) -> Self {
        self.without(pop.cells())
    }

    pub(super) fn without(mut self, cells: Cells) -> Self {
        for cell in Cell::all().filter(|&cell| cells.contains(cell)) {
            self.0[cell.index()] = None;
        }
        self
    }

    pub(super) fn cells_where(&self, wanted: impl Fn(Die) -> bool) -> Cells {
        Cell::all().filter(|&cell| self.get(cell).is_some_and(&wanted)).collect()
    }
}

/// 25 of `.123456J`, row by row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|cell| match cell {
            Some(die) => die.fmt(f),
            None => f.write_str("."),
        })
    }
}
