use super::{Placement, careful_move};
use crate::rules::bloom::{Board, Piece, Round, Rule};

/// Bounds the work that one result page can ask for.
pub const MOST_PAR_MOVES: u32 = 500;

/// How the careful player did with the pieces of someone's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub score: u32,
    /// Fewer than were asked for if it was stuck, or stopped at [`MOST_PAR_MOVES`].
    pub moves: u32,
}

/// Plays under Straight rows for so many moves, [`MOST_PAR_MOVES`] at most, or until nothing fits.
/// `piece_after` gives the piece that follows a number of moves.
pub fn par(moves: u32, piece_after: impl FnMut(u32) -> Piece) -> Par {
    let end = *play_out(Rule::Rows, moves.min(MOST_PAR_MOVES), piece_after, careful_move).state();
    Par { score: end.score, moves: end.moves }
}

/// Plays a new round for so many moves, or until `player` has no legal move to offer.
pub fn play_out(
    rule: Rule,
    moves: u32,
    mut piece_after: impl FnMut(u32) -> Piece,
    mut player: impl FnMut(&Board, Rule, Piece) -> Option<Placement>,
) -> Round {
    let mut round = Round::new(rule, piece_after(0));
    for made in 1..=moves {
        let Some(Placement { rotation, cell }) = player(round.board(), rule, round.piece()) else { break };
        if round.rotate(rotation).and_then(|()| round.place(cell, piece_after(made))).is_err() {
            break;
        }
    }
    round
}
