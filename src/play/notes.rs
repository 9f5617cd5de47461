//! What a device knows that no link says: about a saved game, and about what it has told its player.

use super::{Day, Five, Game, Grounds, SeatNotes, Seats};
use crate::rules::five::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    /// `None` for a friend game that was only looked at.
    pub seats: Option<Seats>,
    pub listing: Listing,
    /// Whether the game is known to be new to the history, however long it then takes to finish.
    pub is_due: bool,
    /// What the player has yet to be told. It is kept, because a redirect may come first.
    pub news: Option<News>,
    pub friend: SeatNotes,
    /// The dice that were ticked after so many moves, when a form brought them with no roll.
    pub held: Option<(usize, [bool; 5])>,
}

/// Whether a game is on the home page. A hidden one still only moves forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Listed,
    Removed,
    /// Its rematch has begun.
    Closed,
}

/// What was odd about the link that the saved game last caught up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// It had moves for a seat that this device holds.
    PlayedElsewhere,
    /// One of the two had a turn that the other has taken back. It is counted over all seats from 0.
    TakenBack { by: Option<Seat>, cause: Grounds, turn: usize },
    /// It took back someone else's go at a turn that was played in the same way here.
    OwnTurnStands,
    /// It led to dice that had been rolled here before, so that turn was played again as it was.
    TurnCameBack,
    /// It was someone's attempt, which the player then said was theirs.
    Claimed,
}

impl Notes {
    pub fn new(seats: Option<Seats>, is_due: bool) -> Self {
        Self { seats, listing: Listing::Listed, is_due, news: None, friend: SeatNotes::default(), held: None }
    }

    /// A game that was removed from the home page comes back with its next link.
    pub fn listed_again(self) -> Self {
        if self.listing == Listing::Removed { Self { listing: Listing::Listed, ..self } } else { self }
    }

    /// Whether a turn that was ended here has yet to be sent. Without script a player may never say
    /// that they sent a result, and no reply need come, so after a week it is taken to have gone.
    pub fn is_to_send(&self, game: &Game, today: Day) -> bool {
        self.friend.unsent_since.is_some_and(|day| !game.is_over() || day.age(today) < 7)
    }

    /// The notes of a game that is not saved, whose player takes the seat to move.
    pub fn taking_up(game: &Game, is_due: bool) -> Self {
        let taken_at = game.friends().and(game.five()).map(Five::move_count);
        Self {
            friend: SeatNotes { taken_at, ..SeatNotes::default() },
            ..Self::new(Some(Seats::of_mover(game)), is_due)
        }
    }
}

/// What is said only once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Told {
    /// When a game in progress last had to go for room.
    pub last_loss: Day,
    /// Whether the player has yet to hear of that.
    pub is_loss_news: bool,
    /// The most days in a row at which the personal link has been offered.
    pub milestone: u16,
}

impl Told {
    /// The player is told that games are leaving again only after this long without any.
    const QUIET_DAYS: u16 = 7;
    const MILESTONES: [u16; 3] = [7, 30, 100];

    pub fn note_loss(&mut self, today: Day) {
        self.is_loss_news |= self.last_loss.age(today) >= Self::QUIET_DAYS;
        self.last_loss = today;
    }

    /// Moves on to the highest milestone that so many days in a row have reached. Says whether that is a new one.
    pub fn reach(&mut self, days: u16) -> bool {
        let reached = Self::MILESTONES.into_iter().rfind(|&milestone| milestone <= days).unwrap_or(0);
        let is_new = reached > self.milestone;
        self.milestone = self.milestone.max(reached);
        is_new
    }
}
