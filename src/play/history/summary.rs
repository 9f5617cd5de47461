//! What browsers tell each other of a history. Neither order, grouping nor repetition changes a merge.

use std::cmp::Reverse;

use super::{Latest, Rival, Rivals, Stats, Streak};
use crate::play::{BrowserId, ByKind, Day, Deal, EntryId, Kind};

/// What one browser's games add up to. Only that browser writes it, so of two copies the later wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    /// More than one if tallies were joined for room. No later copy of any of those counts.
    pub browsers: Vec<BrowserId>,
    pub revision: u64,
    /// The day of its latest game.
    pub heard: Day,
    pub stats: Stats,
    pub rivals: Rivals,
}

impl Tally {
    /// A joined tally remembers this many of its browsers.
    const MOST_JOINED: usize = 16;

    fn join(&mut self, later: &Self) {
        self.browsers.extend(&later.browsers);
        self.browsers.drain(..self.browsers.len().saturating_sub(Self::MOST_JOINED));
        self.revision = self.revision.saturating_add(later.revision);
        self.heard = self.heard.max(later.heard);
        self.stats.add(&later.stats);
        self.rivals.add(&later.rivals);
    }
}

/// Tallies of which no two have a browser in common.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies(pub Vec<Tally>);

impl Tallies {
    /// Three more browsers, and one tally for all that went before.
    const MOST: usize = 4;

    pub fn stats(&self) -> Stats {
        let mut sum = Stats::default();
        self.0.iter().for_each(|tally| sum.add(&tally.stats));
        sum
    }

    pub fn rivals(&self) -> Rivals {
        let mut sum = Rivals::default();
        self.0.iter().for_each(|tally| sum.add(&tally.rivals));
        sum
    }

    pub fn merge(&mut self, other: Self) {
        let mut all = [std::mem::take(&mut self.0), other.0].concat();
        // Of two copies of one revision, the one with fewer rivals has had some removed.
        all.sort_by_cached_key(|tally| {
            Reverse((tally.browsers.len(), tally.revision, Reverse(tally.rivals.list.len()), tally.clone()))
        });
        for tally in all {
            if self.0.iter().flat_map(|kept| &kept.browsers).all(|known| !tally.browsers.contains(known)) {
                self.0.push(tally);
            }
        }
        while self.0.len() > Self::MOST {
            self.0.sort_by(|a, b| (a.heard, &a.browsers).cmp(&(b.heard, &b.browsers)));
            let later = self.0.remove(1);
            self.0[0].join(&later);
        }
        self.tidy();
    }

    /// Drops what no page would show, and gives each rival one name and one pair of dates in all
    /// tallies, which is how they are stored.
    pub fn tidy(&mut self) {
        self.keep_rivals(Rivals::MOST);
        self.0.sort_by(|a, b| a.browsers.cmp(&b.browsers));
        self.keep_shown(|stats| &mut stats.five.recent);
        self.keep_shown(|stats| &mut stats.fifty.recent);
        self.keep_shown(|stats| &mut stats.bloom[0].recent);
        self.keep_shown(|stats| &mut stats.bloom[1].recent);
        self.keep_shown(|stats| &mut stats.skill.given_away);
        self.keep_shown(|stats| &mut stats.skill.lapses);
    }

    /// Keeps the rivals who were met last.
    pub fn keep_rivals(&mut self, most: usize) {
        let mut all = self.rivals();
        all.keep_latest_of(most);
        for Tally { rivals, .. } in &mut self.0 {
            let part =
                |own: &Rival| Some(Rival { record: own.record, weeks: own.weeks, ..*all.find(own.key)? });
            rivals.list = rivals.list.iter().filter_map(part).collect();
        }
    }

    fn keep_shown<const N: usize>(&mut self, list_of: fn(&mut Stats) -> &mut Latest<N>) {
        Latest::keep_shown(self.0.iter_mut().map(|tally| list_of(&mut tally.stats)).collect());
    }
}

/// The player's row in a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub deal: Deal,
    pub id: EntryId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub tallies: Tallies,
    pub days: ByKind<Streak>,
    /// Those of the latest deals, the latest first, so that no other browser has a second attempt.
    pub results: Vec<Row>,
}

impl Summary {
    /// A week of both dailies, and some duels.
    const MOST_RESULTS: usize = 20;

    pub fn merge(&mut self, other: Self) {
        self.tallies.merge(other.tallies);
        for kind in Kind::BOTH {
            self.days[kind].merge(&other.days[kind]);
        }
        self.add_results(other.results);
    }

    /// Of two results in one deal, the lower stands.
    pub fn add_results(&mut self, rows: impl IntoIterator<Item = Row>) {
        self.results.extend(rows);
        self.results.sort_by_key(|Row { deal, id }| (Reverse(deal.begun()), *deal, id.score, id.player));
        self.results.dedup_by_key(|row| row.deal);
        self.results.truncate(Self::MOST_RESULTS);
    }
}
