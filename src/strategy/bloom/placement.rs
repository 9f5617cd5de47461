use crate::rules::bloom::{Board, Cell, Die, Illegal, Piece, Pop, Rotation, Rule};

/// A move: turn the piece, then put its top or left die on the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Counted from the piece lying across, with its first die on the left.
    pub rotation: Rotation,
    pub cell: Cell,
}

impl Placement {
    /// Every legal move: fewest turns first, then row by row. A single die is never turned.
    pub fn all(board: &Board, piece: Piece) -> impl Iterator<Item = Self> {
        Rotation::ALL
            .into_iter()
            .take(if piece.is_pair() { Rotation::ALL.len() } else { 1 })
            .flat_map(|rotation| Cell::all().map(move |cell| Self { rotation, cell }))
            .filter(move |placement| board.fits(piece, placement.rotation.lie(), placement.cell))
    }

    /// The board with the piece down and nothing popped yet.
    pub fn on(self, board: &Board, piece: Piece) -> Result<Board, Illegal> {
        board.with(piece.turned(self.rotation), self.rotation.lie(), self.cell)
    }

    pub fn land(self, board: &Board, piece: Piece, rule: Rule) -> Result<Landing, Illegal> {
        let placed = self.on(board, piece)?;
        Ok(Landing { placement: self, piece, placed, pop: Pop::find(&placed, rule) })
    }

    /// Each die of the piece with the cell it lands on.
    pub fn dice(self, piece: Piece) -> impl Iterator<Item = (Cell, Die)> {
        let cells = [self.cell].into_iter().chain(self.cell.next(self.rotation.lie()));
        cells.zip(piece.turned(self.rotation).dice())
    }
}

/// A legal move, made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub placement: Placement,
    piece: Piece,
    /// With the piece down and nothing popped yet.
    pub placed: Board,
    pub pop: Pop,
}

impl Landing {
    /// The board once the matches are gone.
    pub fn board(&self) -> Board {
        self.placed.after(&self.pop)
    }

    /// Each die of the piece with the cell it lies on.
    pub fn dice(&self) -> impl Iterator<Item = (Cell, Die)> + use<> {
        self.placement.dice(self.piece)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.dice().map(|(cell, _)| cell)
    }
}
