//! Plays a whole deal, and again if that goes badly.

use super::search::{Caution, View, best_move};
use crate::rules::bloom::{Board, Piece, ROUND_PIECES, Rule};
use crate::strategy::bloom::Placement;

/// The manners in which a deal is played, in order. Any change of caution soon leads to other boards.
const MANNERS: [Caution; 8] =
    [Caution(0), Caution(2), Caution(3), Caution(1), Caution(4), Caution(5), Caution(6), Caution(7)];
/// A round with fewer points is played again.
const LOW_SCORE: u32 = 240;

/// How the points player did with a deal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PointsRound {
    /// One for each piece from the first, until they ran out or one fitted nowhere.
    pub moves: Vec<Placement>,
    pub score: u32,
}

impl PointsRound {
    pub fn placed_all(&self) -> bool {
        self.moves.len() == ROUND_PIECES
    }
}

/// The round that sets a deal's par. The deal is played in one manner after another, until the round
/// with the highest score so far has placed every piece and is not low.
///
/// The same pieces give the same round on every machine and in every release.
pub fn play_for_points(pieces: &[Piece; ROUND_PIECES]) -> PointsRound {
    let mut best = PointsRound::default();
    for round in rounds(pieces) {
        if (round.score, round.moves.len()) > (best.score, best.moves.len()) {
            best = round;
        }
        if best.placed_all() && best.score >= LOW_SCORE {
            break;
        }
    }
    best
}

/// The round behind a par that a link carries. In some links that is the first round, however it went.
pub fn round_of_par(pieces: &[Piece; ROUND_PIECES], par: u32) -> PointsRound {
    Some(play_for_points(pieces))
        .filter(|best| best.score == par)
        .unwrap_or_else(|| play_on(Board::default(), pieces, 0, MANNERS[0]))
}

fn rounds(pieces: &[Piece; ROUND_PIECES]) -> impl Iterator<Item = PointsRound> {
    MANNERS.into_iter().map(|caution| play_on(Board::default(), pieces, 0, caution))
}

/// Plays the rest of a deal under Straight rows, from a board on which so many pieces are down. It
/// sees each piece only once that is the next.
pub fn play_on(
    mut board: Board,
    pieces: &[Piece; ROUND_PIECES],
    placed: usize,
    caution: Caution,
) -> PointsRound {
    let mut round = PointsRound::default();
    for placed in placed..ROUND_PIECES {
        let view = View::of(board, pieces, placed);
        let Some(placement) = best_move(&view, caution) else { break };
        let Ok(landing) = placement.land(&board, view.piece, Rule::Rows) else { break };
        board = landing.board();
        round.score += landing.pop.points();
        round.moves.push(placement);
    }
    round
}
