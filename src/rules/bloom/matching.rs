use super::cell::Cells;
use super::{Board, Cell, Die, Lie};
use crate::rules::Face;

const SMALLEST_MATCH: u32 = 3;

/// Which shapes count as a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// An unbroken horizontal or vertical run.
    #[default]
    Rows,
    /// Any group joined horizontally or vertically.
    Groups,
}

impl Rule {
    /// Links store a rule as its place here.
    pub const ALL: [Self; 2] = [Self::Rows, Self::Groups];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn slug(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Groups => "groups",
        }
    }

    /// For each kind of match, the directions along which its cells may be joined.
    fn shapes(self) -> &'static [&'static [Lie]] {
        match self {
            Self::Rows => &[&[Lie::Across], &[Lie::Down]],
            Self::Groups => &[&[Lie::Across, Lie::Down]],
        }
    }
}

/// The matches on a board: for each face, the cells that pop for it, jokers included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pop([Cells; 6]);

impl Pop {
    pub fn find(board: &Board, rule: Rule) -> Self {
        let jokers = board.cells_where(|die| die == Die::Joker);
        let plain = board.cells_where(|die| die != Die::Joker);
        Self(Face::ALL.map(|face| {
            let real = board.cells_where(|die| die == Die::Plain(face));
            let mut matched = Cells::default();
            for &directions in rule.shapes() {
                for region in real.union(jokers).regions(directions) {
                    let lone_jokers = face == Face::Six && !region.spread(directions).overlaps(plain);
                    if region.count() >= SMALLEST_MATCH && (region.overlaps(real) || lone_jokers) {
                        matched = matched.union(region);
                    }
                }
            }
            matched
        }))
    }

    /// Each face that matched, with the number of its cells.
    pub fn faces(&self) -> impl Iterator<Item = (Face, u32)> {
        Face::ALL.into_iter().zip(self.0.map(Cells::count)).filter(|&(_, count)| count > 0)
    }

    /// Three times the face, doubled for each cell past the third; the faces add up.
    pub fn points(&self) -> u32 {
        self.faces().map(|(face, count)| (3 * u32::from(face.pips())) << (count - SMALLEST_MATCH)).sum()
    }

    /// How many dice pop. A joker that serves two faces counts once.
    pub fn count(&self) -> u32 {
        self.cells().count()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells().contains(cell)
    }

    pub(super) fn cells(&self) -> Cells {
        self.0.into_iter().fold(Cells::default(), Cells::union)
    }
}
