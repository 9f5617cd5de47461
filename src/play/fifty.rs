//! What a round of 50 pieces has beyond an endless one: a next piece, its moves and a par.

use std::iter;

use super::{Dealer, Occasion, Source};
use crate::rules::bloom::{Piece, ROUND_PIECES, Round};
use crate::strategy::bloom::{Placement, View, play_for_points, round_of_par};

/// The pieces of a deal, and where one player has put them so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fifty {
    /// Private, so that no page can show a piece beyond the next.
    pieces: Box<[Piece; ROUND_PIECES]>,
    par: u32,
    moves: Vec<Placement>,
}

impl Fifty {
    /// Has the computer play the deal, which takes milliseconds. After that, links carry its score.
    pub fn par_of(occasion: Occasion, dealer: &impl Dealer) -> u32 {
        play_for_points(&pieces(occasion, dealer)).score
    }

    pub(super) fn new(occasion: Occasion, par: u32, moves: Vec<Placement>, dealer: &impl Dealer) -> Self {
        Self { pieces: Box::new(pieces(occasion, dealer)), par, moves }
    }

    /// The computer's score with these pieces.
    pub fn par(&self) -> u32 {
        self.par
    }

    pub fn moves(&self) -> &[Placement] {
        &self.moves
    }

    /// The pieces not yet placed, the one in the tray included.
    pub fn left(&self) -> usize {
        ROUND_PIECES - self.moves.len()
    }

    /// The piece after the one in the tray.
    pub fn next_piece(&self) -> Option<Piece> {
        self.pieces.get(self.moves.len() + 1).copied()
    }

    /// The round before its first move, and after each.
    pub fn history(&self) -> Vec<Round> {
        self.replay(&self.moves).collect()
    }

    /// Each move, with what its player saw.
    pub fn decisions(&self) -> impl Iterator<Item = (View, Placement)> {
        let rounds = self.replay(&self.moves).zip(&self.moves).enumerate();
        rounds
            .map(|(placed, (round, &placement))| (View::of(*round.board(), &self.pieces, placed), placement))
    }

    /// The round that set par. It is played anew, because no link has room for two.
    pub fn by_computer(&self) -> Self {
        Self { moves: round_of_par(&self.pieces, self.par).moves, ..self.clone() }
    }

    /// The round after the last move; `None` unless every move is legal.
    pub(super) fn latest(&self) -> Option<Round> {
        self.replay(&self.moves).nth(self.moves.len())
    }

    pub(super) fn note(&mut self, placement: Placement) {
        self.moves.push(placement);
    }

    /// A `Round` always holds a piece, so the last one stays in it once it is down.
    pub(super) fn piece_after(&self, moves: u32) -> Piece {
        self.pieces[(moves as usize).min(ROUND_PIECES - 1)]
    }

    /// Stops before the first move that is not legal.
    fn replay(&self, moves: &[Placement]) -> impl Iterator<Item = Round> {
        let mut moves = moves.iter();
        iter::successors(Some(Round::of_fifty(self.pieces[0])), move |before| {
            let (placement, mut round) = (moves.next()?, before.clone());
            round.rotate(placement.rotation).ok()?;
            round.place(placement.cell, self.piece_after(before.state().moves + 1)).ok()?;
            Some(round)
        })
    }
}

fn pieces(occasion: Occasion, dealer: &impl Dealer) -> [Piece; ROUND_PIECES] {
    let mut moves = 0..;
    std::array::from_fn(|_| dealer.piece(Source::Fifty(occasion), moves.next().unwrap_or_default()))
}
