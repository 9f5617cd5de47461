//! The board as sets of cells, one bit a cell, so that a shape is tried in every place at once.

use crate::rules::bloom::{Board, Cell, Die, Rule};

const SIDE: u32 = 5;
const LEFT_EDGE: u32 = 0b00001_00001_00001_00001_00001;

/// The cells of the first so many columns and rows.
const fn corner(columns: u32, rows: u32) -> u32 {
    (LEFT_EDGE * ((1 << columns) - 1)) & ((1 << (SIDE * rows)) - 1)
}

/// The cells that have one of `cells` to their right, and those that have one below.
pub fn preceding(cells: u32) -> [u32; 2] {
    [cells >> 1 & corner(SIDE - 1, SIDE), cells >> SIDE]
}

/// Those of `cells` that touch another.
pub fn paired(cells: u32) -> u32 {
    let [across, down] = preceding(cells).map(|before| before & cells);
    across | across << 1 | down | down << SIDE
}

#[derive(Clone, Copy)]
pub struct Masks {
    pub faces: [u32; 6],
    pub jokers: u32,
    pub empty: u32,
}

impl Masks {
    pub fn of(board: &Board) -> Self {
        let bare = Self { faces: [0; 6], jokers: 0, empty: corner(SIDE, SIDE) };
        Cell::all().filter_map(|cell| Some((cell, board.get(cell)?))).fold(bare, Self::with)
    }

    pub fn with(mut self, (cell, die): (Cell, Die)) -> Self {
        let bit = 1 << cell.index();
        match die {
            Die::Plain(face) => self.faces[face.index()] |= bit,
            Die::Joker => self.jokers |= bit,
        }
        self.empty &= !bit;
        self
    }

    pub fn has_three_alike(&self, rule: Rule) -> bool {
        Trio::all(rule)
            .iter()
            .any(|trio| self.faces.iter().fold(0, |found, face| found | trio.within(face | self.jokers)) != 0)
    }
}

/// A shape of three cells that is a match. Its *place* is the top left cell of the box around it.
pub struct Trio {
    offsets: [u32; 3],
    places: u32,
}

impl Trio {
    /// The two lines, then the four bends.
    const SHAPES: [Self; 6] = [
        Self { offsets: [0, 1, 2], places: corner(SIDE - 2, SIDE) },
        Self { offsets: [0, SIDE, 2 * SIDE], places: corner(SIDE, SIDE - 2) },
        Self::bend([0, 1, SIDE]),
        Self::bend([0, 1, SIDE + 1]),
        Self::bend([0, SIDE, SIDE + 1]),
        Self::bend([1, SIDE, SIDE + 1]),
    ];

    const fn bend(offsets: [u32; 3]) -> Self {
        Self { offsets, places: corner(SIDE - 1, SIDE - 1) }
    }

    pub fn all(rule: Rule) -> &'static [Self] {
        match rule {
            Rule::Rows => &Self::SHAPES[..2],
            Rule::Groups => &Self::SHAPES,
        }
    }

    /// The places where all three of its cells are among `cells`.
    pub fn within(&self, cells: u32) -> u32 {
        let [a, b, c] = self.shifted(cells);
        a & b & c & self.places
    }

    /// The places where at least two are.
    pub fn mostly_within(&self, cells: u32) -> u32 {
        let [a, b, c] = self.shifted(cells);
        (a & b | b & c | a & c) & self.places
    }

    /// The places where at least one is.
    pub fn meeting(&self, cells: u32) -> u32 {
        let [a, b, c] = self.shifted(cells);
        (a | b | c) & self.places
    }

    /// The cells that it covers from these places.
    pub fn cells(&self, places: u32) -> u32 {
        let [a, b, c] = self.offsets;
        places << a | places << b | places << c
    }

    fn shifted(&self, cells: u32) -> [u32; 3] {
        let [a, b, c] = self.offsets;
        [cells >> a, cells >> b, cells >> c]
    }
}
