//! What is good about the move that a hint shows, under either rule.

use super::row::places_for_a_pair;
use super::{Landing, Placement};
use crate::rules::Face;
use crate::rules::bloom::{Board, Cell, Die, Piece, Pop, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Scores(u32),
    /// One more die of this face would then pop a die of the piece.
    SetsUp(Face),
    /// No other move leaves more places for a pair, and some leave fewer.
    MostRoom,
    /// It fills no cell where one die would score, as another move would.
    SparesGaps,
}

impl Merit {
    /// The first that holds of a legal move.
    pub fn of(board: &Board, rule: Rule, piece: Piece, placement: Placement) -> Option<Self> {
        let landing = placement.land(board, piece, rule).ok()?;
        if landing.pop.points() > 0 {
            return Some(Self::Scores(landing.pop.points()));
        }
        let has_own_die = |(_, _, pop): &(Cell, Face, Pop)| landing.cells().any(|cell| pop.contains(cell));
        if let Some((_, face, _)) =
            gaps(landing.placed, rule).filter(has_own_die).max_by_key(|gap| gap.2.points())
        {
            return Some(Self::SetsUp(face));
        }
        let others: Vec<_> =
            Placement::all(board, piece).filter_map(|other| other.land(board, piece, rule).ok()).collect();
        let room = |landing: &Landing| places_for_a_pair(&landing.board());
        let (least, most) = (others.iter().map(room).min()?, others.iter().map(room).max()?);
        if room(&landing) == most && least < most {
            return Some(Self::MostRoom);
        }
        let gaps: Vec<_> = gaps(*board, rule).map(|(cell, ..)| cell).collect();
        let fills_a_gap = |landing: &Landing| landing.cells().any(|cell| gaps.contains(&cell));
        (!fills_a_gap(&landing) && others.iter().any(fills_a_gap)).then_some(Self::SparesGaps)
    }
}

/// Each empty cell and face with which one die would make a match, and that match.
fn gaps(board: Board, rule: Rule) -> impl Iterator<Item = (Cell, Face, Pop)> {
    let empty = Cell::all().filter(move |&cell| board.get(cell).is_none());
    empty.flat_map(move |cell| {
        Face::ALL.into_iter().filter_map(move |face| {
            let mut filled = board;
            filled.0[cell.index()] = Some(Die::Plain(face));
            Some((cell, face, Pop::find(&filled, rule))).filter(|(.., pop)| pop.points() > 0)
        })
    })
}
