//! A table of results in words: its rows, and who leads.

mod ranking;

pub use ranking::{Holder, Rank, Ranking};

use super::nouns;
use crate::device::Contest;
use crate::play::{Entry, EntryId};
use crate::words::{Sentence, Words};

pub struct Row {
    pub id: EntryId,
    pub place: usize,
    /// What anyone calls the player.
    pub name: Sentence,
    /// What the table calls them for this viewer.
    pub label: Sentence,
    pub data_name: String,
    pub is_own: bool,
}

impl Row {
    pub fn rank(&self) -> Rank {
        let holder = Holder::Entry { data_name: self.data_name.clone(), id: self.id };
        Rank {
            place: self.place,
            label: self.label.clone(),
            score: self.id.score,
            is_own: self.is_own,
            holder,
        }
    }
}

pub fn rows(say: &'static Words, contest: &Contest) -> Vec<Row> {
    let entries = contest.standings.entries();
    let row = |entry: &Entry| {
        let name = nouns::player(say, entry.player, entries.iter().map(|entry| entry.player));
        let is_own = contest.own() == Some(entry);
        let label = match entry.name() {
            _ if !is_own => name.clone(),
            Some(_) => say.own_row(&name),
            None => say.you(),
        };
        let place = contest.standings.place(entry.score);
        Row { id: entry.id(), place, name, label, data_name: nouns::data_name(entry.name()), is_own }
    };
    entries.iter().map(row).collect()
}

/// The winner so far; with one result, whose it is.
pub fn headline(say: &'static Words, rows: &[Row]) -> Sentence {
    let leaders = leaders(rows).len();
    match rows {
        [] => Sentence::default(),
        [only] if only.is_own => say.you_scored(),
        [only] => say.scored(&only.name),
        [own, other] | [other, own] if own.is_own && leaders == 2 => say.you_tied(&other.name, own.id.score),
        [best, ..] if leaders > 1 => say.share_lead(leaders, best.id.score),
        [best, other] if best.is_own => say.you_beat(&other.name, best.id.score, other.id.score),
        [best, other] if other.is_own => say.beat_you(&best.name, best.id.score, other.id.score),
        [best, other] => say.beat(&best.name, &other.name, best.id.score, other.id.score),
        [best, ..] if best.is_own => say.you_lead(best.id.score),
        [best, ..] => say.leads(&best.name, best.id.score),
    }
}

/// The rows in first place.
pub fn leaders(rows: &[Row]) -> &[Row] {
    &rows[..rows.partition_point(|row| row.place == 1)]
}

/// The viewer's place and the number of results, once there are two or more.
pub fn place(say: &'static Words, contest: &Contest) -> Option<(Sentence, usize)> {
    let count = contest.standings.count();
    let own = contest.own().filter(|_| count > 1)?;
    Some((say.ordinal(contest.standings.place(own.score)), count))
}
