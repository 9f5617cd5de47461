//! A deal's results with the players' names, which pages and messages both tell from.

use super::{Person, Sentence, Words, nouns};
use crate::play::{Contest, Deal, Entry, EntryId, Player};

pub struct Scoreboard {
    pub deal: Deal,
    /// The best first.
    pub rows: Vec<NamedEntry>,
    /// How many results there are, with those that a link had no room for.
    pub count: usize,
}

pub struct NamedEntry {
    pub id: EntryId,
    pub player: Player,
    pub name: Person,
    /// From 1. Equal scores share one.
    pub place: usize,
    pub is_own: bool,
    pub given_away: Option<u16>,
    /// Whether they gave away less than everyone else of whom that is known.
    pub played_best: bool,
}

impl NamedEntry {
    /// Whom a sentence to the viewer speaks of.
    pub fn person(&self, say: &Words) -> Person {
        if self.is_own { Person::you(say) } else { self.name.clone() }
    }
}

impl Scoreboard {
    pub fn new(say: &Words, contest: &Contest) -> Self {
        let entries = contest.standings.entries();
        let own = contest.own().map(|own| own.player.id);
        let mut known: Vec<_> = entries.iter().filter_map(|entry| entry.given_away).collect();
        known.sort_unstable();
        let row = |entry: &Entry| NamedEntry {
            id: entry.id(),
            player: entry.player,
            name: nouns::player(say, entry.player, own, entries.iter().map(|entry| entry.player)),
            place: contest.standings.place(entry.score),
            is_own: contest.own() == Some(entry),
            given_away: entry.given_away,
            played_best: known.len() > 1 && entry.given_away == Some(known[0]) && known[0] < known[1],
        };
        Self { deal: contest.deal, rows: entries.iter().map(row).collect(), count: contest.standings.count() }
    }

    pub fn own(&self) -> Option<&NamedEntry> {
        self.rows.iter().find(|row| row.is_own)
    }

    /// The rows in first place.
    pub fn leaders(&self) -> &[NamedEntry] {
        &self.rows[..self.rows.partition_point(|row| row.place == 1)]
    }

    /// Such as "2nd", once the viewer has a result and it is not the only one.
    pub fn own_place(&self, say: &Words) -> Option<Sentence> {
        self.own().filter(|_| self.count > 1).map(|own| say.ordinal(own.place))
    }
}
