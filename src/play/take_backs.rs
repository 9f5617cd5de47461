//! What a link says was taken back. Without that, a corrected link would look like an old one, and
//! other phones would send it forward to the mistake.

use super::{Five, digest};
use crate::rules::five::{Move, Seat};

/// The mark of one state of a game that no longer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeBack {
    /// Of that state's moves.
    pub digest: u16,
    /// `None` for someone who only watches.
    pub by: Option<Seat>,
    pub cause: Grounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds {
    /// A box that was undone, or a turn that was played for the wrong player.
    Mistake,
    /// The game had parted, and the other branch was chosen.
    Choice,
}

/// How a mark bears on a state of the game that does not carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Withdrawal {
    /// It is the very state that was taken back.
    Whole(TakeBack),
    /// Someone has played on from that state.
    PlayedOn(TakeBack),
}

impl TakeBack {
    /// A digest is only compared with a state that lacks the mark, so few bits do.
    pub const DIGEST_BITS: u32 = 10;

    /// How many marks a game carries. A game for two has room for no more in one SMS.
    pub const fn most(seats: usize) -> usize {
        if seats > 2 { 7 } else { 2 }
    }
}

impl Five {
    /// Marks another state of this game as taken back.
    pub fn withdraw(&mut self, other: &Self, by: Option<Seat>, cause: Grounds) {
        self.carry(TakeBack { digest: other.digest_after(usize::MAX), by, cause });
    }

    /// Settles a parting in favour of this branch.
    pub fn prevail_over(&mut self, other: &Self, by: Option<Seat>) {
        self.answer_marks_of(other);
        if !other.leads_to(self) {
            self.withdraw(other, by, Grounds::Choice);
        }
    }

    /// As [`Five::learn_from`], and so that no mark of the other state withdraws this one any longer.
    pub fn answer_marks_of(&mut self, other: &Self) {
        let overruled = other.withdrawal_of(self);
        self.learn_from(other);
        if let Some(Withdrawal::Whole(mark) | Withdrawal::PlayedOn(mark)) = overruled {
            self.carry(mark);
        }
    }

    /// Takes over the marks that only another state of this game has. If that state leads to this one,
    /// it also knows better who filled the last boxes, which may have been taken back and filled again.
    pub fn learn_from(&mut self, other: &Self) {
        let unknown: Vec<_> = other.marks_unknown_to(self).collect();
        if !unknown.is_empty() && other.leads_to(self) {
            self.finishers = other.finishers.map(|seat, finisher| finisher.or(self.finishers[seat]));
        }
        let are_newer = self.take_backs.last().is_some_and(|latest| other.carries(latest.digest));
        let place = if are_newer { self.take_backs.len() } else { 0 };
        self.take_backs.splice(place..place, unknown);
        self.forget_oldest_marks();
    }

    /// What this state's marks say of another.
    pub fn withdrawal_of(&self, other: &Self) -> Option<Withdrawal> {
        self.marks_unknown_to(other).next()?;
        let mark_after = |moves| {
            let digest = other.digest_after(moves);
            self.take_backs.iter().copied().find(|mark| mark.digest == digest)
        };
        // Only a box can be played on from: everyone's first roll of a turn is the same move.
        let beyond = other.position().moves().zip(1..).skip(self.shared_moves(other));
        let mut boxes = beyond.filter(|((_, choice), _)| matches!(choice, Move::Fill(_)));
        mark_after(usize::MAX)
            .map(Withdrawal::Whole)
            .or_else(|| boxes.find_map(|(_, moves)| mark_after(moves)).map(Withdrawal::PlayedOn))
    }

    pub fn marks_unknown_to(&self, other: &Self) -> impl Iterator<Item = TakeBack> {
        self.take_backs.iter().copied().filter(|mark| !other.carries(mark.digest))
    }

    /// The digest that would withdraw the game as it stood after so many moves. It is never one that
    /// the game carries, because the right player may make the same moves, and may undo them too.
    fn digest_after(&self, moves: usize) -> u16 {
        let mut bytes: Vec<_> = self.position().moves().take(moves).map(|(_, choice)| code(choice)).collect();
        loop {
            let [.., high, low] = digest(&bytes).to_be_bytes();
            let digest = u16::from_be_bytes([high, low]) % (1 << TakeBack::DIGEST_BITS);
            if !self.carries(digest) {
                return digest;
            }
            bytes.push(u8::MAX);
        }
    }

    fn carries(&self, digest: u16) -> bool {
        self.take_backs.iter().any(|mark| mark.digest == digest)
    }

    fn carry(&mut self, mark: TakeBack) {
        self.take_backs.retain(|known| known.digest != mark.digest);
        self.take_backs.push(mark);
        self.forget_oldest_marks();
    }

    fn forget_oldest_marks(&mut self) {
        let most = TakeBack::most(self.position().seats().len());
        self.take_backs.drain(..self.take_backs.len().saturating_sub(most));
    }
}

/// A move as a byte of a digest.
pub(super) fn code(choice: Move) -> u8 {
    match choice {
        Move::Roll(holds) => holds.bits(),
        Move::Fill(category) => 32 + category as u8,
    }
}
