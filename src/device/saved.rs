//! One saved game: a cookie that holds the game's link and the device's notes on it.

use super::jar::{Content, Jar, Rank};
use super::label::Slot;
use crate::links::{Keys, SavedGame};
use crate::play::{Game, Notes};

/// A game as this device last saved it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub game: Game,
    /// The keys that the game began with. They signed its cookie too, which is how they are known.
    pub keys: Keys,
    pub notes: Notes,
}

impl Saved {
    pub(super) fn read(jar: &Jar, slot: Slot) -> Option<Self> {
        let (_, Content { keys, version, body }) = latest(jar, slot)?;
        let SavedGame { game, notes, .. } = SavedGame::read(version, &body, &keys)?;
        Some(Self { game, keys, notes })
    }

    /// Writes a game as the most recently played.
    pub(super) fn write(jar: &mut Jar, game: Game, keys: &Keys, notes: Notes) {
        let slot = Slot::of(&game);
        let others = jar.game_slots().into_iter().filter(|&other| other != slot);
        let order = others.map(|other| order_of(jar, other).saturating_add(1)).max().unwrap_or(0);
        jar.put(Rank::Game, slot, keys, &SavedGame { order, notes, game });
    }

    /// Writes a game's cookie again with its notes changed, and leaves its place in the order.
    pub(super) fn amend(jar: &mut Jar, slot: Slot, change: impl FnOnce(&mut Notes)) {
        Self::rewrite(jar, Rank::Game, slot, change);
    }

    pub(super) fn renew(jar: &mut Jar, slot: Slot) {
        Self::rewrite(jar, Rank::Renewal, slot, |_| {});
    }

    fn rewrite(jar: &mut Jar, rank: Rank, slot: Slot, change: impl FnOnce(&mut Notes)) {
        if let Some(Self { game, keys, mut notes }) = Self::read(jar, slot) {
            change(&mut notes);
            jar.put(rank, slot, &keys, &SavedGame { order: order_of(jar, slot), notes, game });
        }
    }
}

/// Higher for a game played more recently.
pub fn order_of(jar: &Jar, slot: Slot) -> u32 {
    latest(jar, slot).map_or(0, |(order, _)| order)
}

fn latest(jar: &Jar, slot: Slot) -> Option<(u32, Content)> {
    let copies = jar
        .open(slot)
        .filter_map(|content| Some((SavedGame::order(content.version, &content.body)?, content)));
    copies.max_by_key(|&(order, _)| order)
}
