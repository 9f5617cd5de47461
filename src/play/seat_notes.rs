//! What a device knows of its own part in a friend game, which no link says.

use super::take_backs::code;
use super::{Day, Dealer, Five, Name, Seats, digest};
use crate::rules::five::Move;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatNotes {
    /// The day on which a turn was ended or taken back here, until its link is sent or answered.
    pub unsent_since: Option<Day>,
    /// Whether the player has said that they only watch.
    pub is_watching: bool,
    /// How many moves the game had when the seat was taken, until another link builds on a move made in it.
    pub taken_at: Option<usize>,
    /// How many moves the game had after the last that was made here.
    pub played_until: usize,
    /// What the seat was called before this device renamed it.
    pub renamed_from: Option<FormerName>,
    pub put_aside: Option<PutAside>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormerName(pub Option<Name>);

/// A turn that was played here and is no longer in the game. Its dice have been seen, so it comes
/// back in place of a second try at them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PutAside {
    /// A digest of the turns before it, which decide its dice.
    pub after: u32,
    /// Up to three rolls and a box.
    pub moves: [Option<Move>; 4],
}

impl SeatNotes {
    /// After a move, an Undo, a stand-in's turn or a new name on this device, which holds `seats`.
    pub fn after_move(mut self, before: &Five, next: &Five, seats: Seats, today: Day) -> Self {
        let (moves, position) = (next.move_count(), next.position());
        if moves != before.move_count() {
            let is_to_send = !seats.are_all() && (position.is_over() || !seats.hold(position.to_move()));
            self.unsent_since = is_to_send.then_some(today);
            self.put_aside.take_if(|turn| turn.is_due_in(before));
            if moves < before.move_count() || seats.hold(before.position().to_move()) {
                self.played_until = moves;
            }
        }
        Self { is_watching: false, ..self }
    }

    /// After the saved game has given way to a link.
    pub fn after_link(self, saved: &Five, link: &Five) -> Self {
        let is_unplayed = self.taken_at == Some(saved.move_count());
        let dropped = self.loses_a_move(saved, link).then(|| PutAside::of(saved, self.played_until));
        Self {
            unsent_since: None,
            taken_at: is_unplayed.then(|| link.move_count()),
            played_until: if dropped.is_some() { 0 } else { self.played_until },
            put_aside: dropped.or(self.put_aside),
            ..self
        }
    }

    /// Whether a link lacks a move of the saved game that was made here.
    pub fn loses_a_move(self, saved: &Five, link: &Five) -> bool {
        self.played_until > saved.shared_moves(link)
    }

    /// Whether all that was played here in these seats is one turn or less, on which no link has built.
    pub fn can_take_back(self, five: &Five, seats: Seats) -> bool {
        let since: Vec<_> = five.position().moves().skip(self.taken_at.unwrap_or(usize::MAX)).collect();
        !since.is_empty()
            && since.iter().all(|&(seat, _)| Seats::One(seat) == seats)
            && !five.position().is_over()
    }
}

impl PutAside {
    /// The turn that was under way, or had just ended, when the game had so many moves.
    pub fn of(five: &Five, moves: usize) -> Self {
        let made: Vec<_> = five.position().moves().take(moves).map(|(_, choice)| choice).collect();
        let (before, turn) = made.split_at(finished(&made[..made.len().saturating_sub(1)]));
        Self { after: digest_of(before), moves: std::array::from_fn(|place| turn.get(place).copied()) }
    }

    /// Whether the turn under way has this one's dice, and has so far gone the same way.
    pub fn is_due_in(self, five: &Five) -> bool {
        let made: Vec<_> = five.position().moves().map(|(_, choice)| choice).collect();
        let (before, rolls) = made.split_at(finished(&made));
        digest_of(before) == self.after && rolls.iter().zip(self.moves).all(|(&roll, own)| own == Some(roll))
    }

    /// The game with the rest of this turn played again. `None` if it is not due, or none of it is left.
    pub fn played_in(self, five: &Five, dealer: &impl Dealer) -> Option<Five> {
        let mut again = self.is_due_in(five).then(|| five.clone())?;
        let mut rest = self.moves.into_iter().flatten().skip(five.position().current().rolls_made());
        rest.try_for_each(|choice| again.play(choice, dealer)).ok()?;
        (again != *five).then_some(again)
    }
}

/// How many of the moves belong to turns that have ended.
fn finished(moves: &[Move]) -> usize {
    moves.iter().rposition(|choice| matches!(choice, Move::Fill(_))).map_or(0, |last| last + 1)
}

fn digest_of(moves: &[Move]) -> u32 {
    digest(&moves.iter().copied().map(code).collect::<Vec<_>>())
}
