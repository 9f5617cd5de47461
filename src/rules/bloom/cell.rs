use std::fmt;

use super::Lie;

const SIDE: u8 = 5;

/// A place on the board, named by column letter and row number from the top: `a1` to `e5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [column @ b'a'..=b'e', row @ b'1'..=b'5'] => Some(Self((row - b'1') * SIDE + (column - b'a'))),
            _ => None,
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// How many steps across and down lead to `other`.
    pub fn steps_to(self, other: Self) -> u8 {
        (self.0 / SIDE).abs_diff(other.0 / SIDE) + (self.0 % SIDE).abs_diff(other.0 % SIDE)
    }

    /// The cell to the right or below, unless this one is on that edge.
    pub fn next(self, lie: Lie) -> Option<Self> {
        match lie {
            Lie::Across => (self.0 % SIDE < SIDE - 1).then_some(Self(self.0 + 1)),
            Lie::Down => (self.0 / SIDE < SIDE - 1).then_some(Self(self.0 + SIDE)),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % SIDE), self.0 / SIDE + 1)
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u32);

impl Cells {
    const BOARD: u32 = (1 << (SIDE * SIDE)) - 1;
    const LEFT_EDGE: u32 = 0b00001_00001_00001_00001_00001;
    const RIGHT_EDGE: u32 = Self::LEFT_EDGE << (SIDE - 1);

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// These cells and their neighbours along the given directions.
    pub fn spread(self, directions: &[Lie]) -> Self {
        let neighbours = |lie: &Lie| match lie {
            Lie::Across => (self.0 & !Self::RIGHT_EDGE) << 1 | (self.0 & !Self::LEFT_EDGE) >> 1,
            Lie::Down => (self.0 << SIDE | self.0 >> SIDE) & Self::BOARD,
        };
        Self(directions.iter().map(neighbours).fold(self.0, |all, more| all | more))
    }

    /// Splits the set into the parts that are joined along the given directions.
    pub fn regions(self, directions: &[Lie]) -> impl Iterator<Item = Self> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let mut region = 1_u32.checked_shl(rest.trailing_zeros())?;
            loop {
                let grown = Self(region).spread(directions).0 & rest;
                if grown == region {
                    rest &= !region;
                    return Some(Self(region));
                }
                region = grown;
            }
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |bits, cell| bits | 1 << cell.0))
    }
}
