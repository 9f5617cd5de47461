//! Rows in the making, as a player sees them.

use crate::rules::Face;
use crate::rules::bloom::{Board, Cell, Die, Lie, Pop, Rule};

/// Three cells or more of one line that could all come to show one face: none holds another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub face: Face,
    /// As many as there is room for.
    pub cells: Vec<Cell>,
    /// How many of them hold that face or a joker already.
    pub dice: usize,
}

impl Row {
    /// Every row that has a real die of its face.
    pub fn all(board: &Board) -> Vec<Self> {
        let mut rows = Vec::new();
        for line in lines() {
            for face in Face::ALL {
                let is_in_the_way =
                    |cell: &Cell| matches!(board.get(*cell), Some(Die::Plain(other)) if other != face);
                for cells in line.split(is_in_the_way).filter(|cells| cells.len() >= 3) {
                    let dice = || cells.iter().filter_map(|&cell| board.get(cell));
                    if dice().any(|die| die == Die::Plain(face)) {
                        rows.push(Self { face, cells: cells.to_vec(), dice: dice().count() });
                    }
                }
            }
        }
        rows
    }

    /// What it scores when it is full.
    pub fn points(&self) -> u32 {
        let mut board = Board::default();
        for cell in &self.cells {
            board.0[cell.index()] = Some(Die::Plain(self.face));
        }
        Pop::find(&board, Rule::Rows).points()
    }

    /// Whether so many pieces could have dice enough for it.
    pub fn can_be_filled(&self, pieces: usize) -> bool {
        self.cells.len() <= self.dice + 2 * pieces
    }

    /// Whether it is of the same face as `other`, and has as many dice and as much room.
    pub fn is_match_for(&self, other: &Self) -> bool {
        self.face == other.face && self.dice >= other.dice && self.cells.len() >= other.cells.len()
    }
}

/// The cells of each row and each column.
fn lines() -> impl Iterator<Item = Vec<Cell>> {
    let from = |lie| move |start| std::iter::successors(Some(start), |cell: &Cell| cell.next(lie)).collect();
    let across = Cell::all().step_by(5).map(from(Lie::Across));
    across.chain(Cell::all().take(5).map(from(Lie::Down)))
}

/// In how many places two empty cells lie side by side.
pub fn places_for_a_pair(board: &Board) -> usize {
    let is_empty = |cell| board.get(cell).is_none();
    let from = |cell: Cell| [Lie::Across, Lie::Down].into_iter().filter_map(move |lie| cell.next(lie));
    Cell::all().filter(|&cell| is_empty(cell)).flat_map(from).filter(|&cell| is_empty(cell)).count()
}
