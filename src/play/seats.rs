use super::{Friends, Game, GameKey};
use crate::rules::five::Seat;

/// The seats that are played on one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    One(Seat),
    /// Everyone plays round this phone. Its statistics count the game for `own`.
    All {
        own: Seat,
    },
}

impl Seats {
    /// What someone takes by moving: the seat to move, or all if the game is on one phone.
    pub fn of_mover(game: &Game) -> Self {
        Self::in_game(game, game.to_move())
    }

    pub fn in_game(game: &Game, own: Seat) -> Self {
        if game.friends().is_some_and(|friends| friends.is_together) {
            Self::All { own }
        } else {
            Self::One(own)
        }
    }

    pub fn own(self) -> Seat {
        match self {
            Self::One(own) | Self::All { own } => own,
        }
    }

    pub fn are_all(self) -> bool {
        matches!(self, Self::All { .. })
    }

    pub fn hold(self, seat: Seat) -> bool {
        self.are_all() || self.own() == seat
    }

    /// The same players' seats in the rematch.
    pub fn moved_up(self, friends: &Friends) -> Self {
        let own = friends.names.before(self.own());
        if self.are_all() { Self::All { own } } else { Self::One(own) }
    }
}

/// The player's seats in friend games that are not saved on this device, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KnownSeats(pub Vec<(GameKey, Seats)>);

impl KnownSeats {
    const MOST: usize = 24;

    pub fn find(&self, key: GameKey) -> Option<Seats> {
        self.0.iter().find(|&&(known, _)| known == key).map(|&(_, seats)| seats)
    }

    pub fn set(&mut self, key: GameKey, seats: Option<Seats>) {
        self.0.retain(|&(known, _)| known != key);
        self.0.splice(..0, seats.map(|seats| (key, seats)));
        self.0.truncate(Self::MOST);
    }

    /// Adds the games that are not known here.
    pub fn merge(&mut self, other: &Self) {
        for &(key, seats) in other.0.iter().rev() {
            if self.find(key).is_none() {
                self.set(key, Some(seats));
            }
        }
    }
}
