//! The results of one deal, and how two tables of them merge.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use super::{Name, Nickname};

/// Tells players apart. It is made at random on a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u32);

impl PlayerId {
    pub const BITS: u32 = 20;

    pub fn new(random: u64) -> Self {
        Self(u32::try_from(random % (1 << Self::BITS)).unwrap_or_default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub nickname: Nickname,
}

/// One finished attempt at a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub player: Player,
    pub score: u32,
    /// The player who began the game, if another finished it.
    pub begun_by: Option<PlayerId>,
    /// In Dice Five, rounded. `None` where it is not known.
    pub given_away: Option<u16>,
}

impl Entry {
    /// The result of a game that its own player began, with no more known of it.
    pub fn new(player: Player, score: u32) -> Self {
        Self { player, score, begun_by: None, given_away: None }
    }

    pub fn id(&self) -> EntryId {
        EntryId { player: self.player.id, score: self.score }
    }

    pub fn name(&self) -> Option<Name> {
        self.player.nickname.name
    }

    /// Whether the two have one score under one name.
    pub fn is_like(&self, other: &Self) -> bool {
        self.score == other.score
            && self.name().is_some_and(|name| Some(name.key()) == other.name().map(Name::key))
    }

    /// Whether that player began or finished this game.
    pub fn involves(&self, player: PlayerId) -> bool {
        self.player.id == player || self.begun_by == Some(player)
    }
}

/// Tells the rows of a table apart. The score is part of it, so no merge can change a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntryId {
    pub player: PlayerId,
    pub score: u32,
}

/// A row of which no more is known.
impl From<EntryId> for Entry {
    fn from(EntryId { player, score }: EntryId) -> Self {
        Self::new(Player { id: player, nickname: Nickname::default() }, score)
    }
}

/// Such as `731204-161`.
impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.player.0, self.score)
    }
}

impl FromStr for EntryId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (player, score) = text.split_once('-').unwrap_or((text, ""));
        Ok(Self { player: PlayerId(player.parse()?), score: score.parse()? })
    }
}

/// A set of results, best first. It depends only on what went in, not on the order or how often.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    entries: Vec<Entry>,
    /// The most results that any table merged into this one is known to have had.
    known: usize,
}

impl Standings {
    pub fn new(candidates: impl IntoIterator<Item = Entry>) -> Self {
        let mut entries = Vec::<Entry>::new();
        for mut entry in candidates {
            let player = entry.player.id;
            for namesake in entries.iter_mut().filter(|other| other.player.id == player) {
                namesake.player.nickname = namesake.player.nickname.newer(entry.player.nickname);
                entry.player = namesake.player;
            }
            match entries.iter_mut().find(|other| other.id() == entry.id()) {
                Some(same) => {
                    same.begun_by = same.begun_by.max(entry.begun_by);
                    same.given_away = same.given_away.max(entry.given_away);
                }
                None => entries.push(entry),
            }
        }
        entries.sort_by_key(|entry| (Reverse(entry.score), entry.name(), entry.player.id));
        Self { known: entries.len(), entries }
    }

    /// The same table, noting that this many more results found no room in it.
    pub fn lacking(self, left_out: usize) -> Self {
        Self { known: self.entries.len() + left_out, ..self }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How many more results are known to exist.
    pub fn left_out(&self) -> usize {
        self.known - self.entries.len()
    }

    /// How many results there are, with those left out.
    pub fn count(&self) -> usize {
        self.entries.len() + self.left_out()
    }

    pub fn find(&self, id: EntryId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id() == id)
    }

    /// The place of a score, from 1. Equal scores share one.
    pub fn place(&self, score: u32) -> usize {
        1 + self.entries.iter().filter(|entry| entry.score > score).count()
    }

    pub fn merged(&self, other: &Self) -> Self {
        let union = Self::new(self.entries.iter().chain(&other.entries).copied());
        Self { known: union.known.max(self.known).max(other.known), ..union }
    }

    /// Adds rows that are not among those left out.
    pub fn with(&self, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self::new(self.entries.iter().copied().chain(entries)).lacking(self.left_out())
    }

    /// Leaves out the rows that `is_unwanted` picks, as if they had never been there.
    pub fn without(&self, is_unwanted: impl Fn(&Entry) -> bool) -> Self {
        Self::new(self.entries.iter().copied().filter(|entry| !is_unwanted(entry))).lacking(self.left_out())
    }

    /// As a cookie keeps it.
    pub fn with_short_names(mut self) -> Self {
        for entry in &mut self.entries {
            entry.player.nickname = entry.player.nickname.short();
        }
        Self::new(self.entries.iter().copied()).lacking(self.left_out())
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_entry, seeded};

    /// Some tables, and the same ones in another order.
    fn any_tables() -> impl Strategy<Value = (Vec<Standings>, Vec<Standings>)> {
        vec(vec(any_entry(12), 1..6).prop_map(Standings::new), 1..20)
            .prop_flat_map(|tables| (Just(tables.clone()), Just(tables).prop_shuffle()))
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn tables_merge_the_same_in_any_order_and_when_repeated((tables, shuffled) in any_tables()) {
            let union = |tables: &[Standings]| tables.iter().fold(Standings::default(), |all, table| all.merged(table));
            let whole = union(&tables);
            prop_assert_eq!(&union(&shuffled), &whole);
            prop_assert_eq!(&whole.merged(&tables[0]), &whole);
            prop_assert!(tables.iter().flat_map(Standings::entries).all(|entry| whole.find(entry.id()).is_some()));
        }
    }
}
