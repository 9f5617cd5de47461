//! Who filled a seat's last box. A link says so, and only that browser counts the game.

use super::{GameId, digest};

/// Tells a player's browsers apart, in 24 random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BrowserId(pub u32);

impl BrowserId {
    pub const BITS: u32 = 24;

    pub fn new(random: u64) -> Self {
        Self(digest(&random.to_be_bytes()))
    }

    /// It differs from game to game, so two browsers that share it once do not share it again.
    pub fn mark(self, game: GameId) -> Mark {
        Mark(digest([u64::from(self.0), game.number()].map(u64::to_be_bytes).as_flattened()) % Mark::COUNT)
    }
}

/// What a browser leaves on a game that it finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub u32);

impl Mark {
    /// With the computer and with nobody, these fill twelve bits.
    pub const COUNT: u32 = (1 << 12) - 2;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finisher {
    Browser(Mark),
    Computer,
}
