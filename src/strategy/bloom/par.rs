use super::{Placement, careful_move};
use crate::rules::bloom::{Board, Piece, Round, Rule};

/// Bounds the work that one result page can ask for.
pub const MOST_PAR_MOVES: u32 = 500;

/// What the careful player scores under Straight rows in so many moves, [`MOST_PAR_MOVES`] at most,
/// or until it is stuck. `piece_after` gives the piece that follows a number of moves.
pub fn par(moves: u32, piece_after: impl FnMut(u32) -> Piece) -> u32 {
    play_out(Rule::Rows, moves.min(MOST_PAR_MOVES), piece_after, careful_move).state().score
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
