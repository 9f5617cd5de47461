//! What a device knows of its own part in a friend game, so that a mistake there can be taken back.

use super::{Day, Game, Name, Progress, Seats};
use crate::rules::five::Move;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatNotes {
    /// The day on which a turn was ended here, until its link is sent or answered.
    pub unsent_since: Option<Day>,
    /// Whether the player has said that they only watch.
    pub is_watching: bool,
    /// How many moves the game had when the seat was taken, until another link builds on a move made in it.
    pub taken_at: Option<usize>,
    /// Whether those moves ended with a stand-in's turn, which the next roll makes a link forget.
    pub follows_stand_in: bool,
    /// What the seat was called before this device renamed it.
    pub renamed_from: Option<FormerName>,
    pub taken_back: Option<TakenBack>,
    /// The turn in which the saved game parts from the branch that it has just replaced.
    pub parting_turn: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormerName(pub Option<Name>);

/// Moves that followed the saved game on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakenBack {
    /// By Undo. The link that still has that box is out of date.
    Box(Move),
    /// A turn played in the wrong seat: up to three rolls and a box. Its dice have been seen, so it
    /// comes back if the device returns to that seat.
    Turn([Option<Move>; 4]),
}

impl SeatNotes {
    /// After a move, an Undo or a new name on this device, which holds `seats`.
    pub fn after_move(mut self, before: &Game, next: &Game, seats: Seats, today: Day) -> Self {
        if self.taken_at == Some(before.moves().count()) {
            self.follows_stand_in = before.friends().is_some_and(|friends| friends.stood_in_last);
        }
        match next.against(before) {
            Progress::Earlier => {
                self.taken_back = before.moves().last().map(|(_, choice)| TakenBack::Box(choice));
                self.unsent_since = None;
            }
            Progress::Later => {
                let is_to_send = !seats.are_all() && (next.is_over() || !seats.hold(next.to_move()));
                (self.taken_back, self.unsent_since) = (None, is_to_send.then_some(today));
            }
            Progress::Same | Progress::Forked => {}
        }
        Self { is_watching: false, parting_turn: None, ..self }
    }

    /// After the saved game has caught up with a link.
    pub fn after_link(self, saved: &Game, link: &Game) -> Self {
        let is_unplayed = self.taken_at == Some(saved.moves().count());
        Self {
            unsent_since: None,
            taken_at: is_unplayed.then(|| link.moves().count()),
            taken_back: None,
            parting_turn: (link.against(saved) == Progress::Forked).then(|| link.parting_turn(saved)),
            ..self
        }
    }

    /// The moves that were played here in the seat that is held, if they are one turn or less and
    /// no link has built on them.
    pub fn own_turn(self, game: &Game, seats: Seats) -> Option<[Option<Move>; 4]> {
        let mut moves = game.moves().skip(self.taken_at?).peekable();
        let mut own = || moves.next_if(|&(seat, _)| Seats::One(seat) == seats).map(|(_, choice)| choice);
        let turn = [own(), own(), own(), own()];
        (turn[0].is_some() && moves.next().is_none() && !game.is_over()).then_some(turn)
    }
}
