//! All that a player has played, across their browsers.
//!
//! A browser records the games that it finishes in its own [`Journal`], and nobody else writes to
//! that. All else comes from [`Summary`]s, which personal links carry and which merge in any order.
//! Every figure is the other browsers' tallies plus this one's.

mod journal;
mod played;
mod rivals;
mod stats;
mod streak;
mod summary;
#[cfg(test)]
mod tests;

pub use journal::Journal;
pub use played::{Meeting, Played, Reviewed, Setting, Verdict};
pub use rivals::{Rival, Rivals};
pub use stats::{Latest, Luck, Record, Scores, Skill, Stats};
pub use streak::{Days, Streak};
pub use summary::{Row, Summary, Tallies, Tally};

use super::{Day, Deal, Entry, EntryId, Kind, NameKey};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub journal: Journal,
    /// The other browsers' tallies and results, and the days played on any.
    pub shared: Summary,
    /// The rows of which the player has said "That was me", the latest last.
    pub claims: Vec<Row>,
}

impl History {
    /// Past this many, the oldest claim can no longer be taken back.
    const MOST_CLAIMS: usize = 8;

    /// Enters a finished game, or corrects its entry. Doing so again changes nothing. `is_due` says
    /// that the game is known to be new, though it may have begun before the journal's horizon.
    pub fn record(&mut self, played: Played, is_due: bool) {
        if let Some((kind, day)) = self.journal.record(played, is_due).and_then(Played::day_in_a_row) {
            self.shared.days[kind].mark(day);
        }
    }

    /// Adds what another browser knows. This browser's own tally is never taken from anyone else.
    pub fn merge(&mut self, mut other: Summary) {
        other.tallies.0.retain(|tally| self.journal.browser.is_none_or(|own| !tally.browsers.contains(&own)));
        other.results.retain(|row| self.journal.of_deal(row.deal).is_none());
        self.shared.merge(other);
    }

    /// All that another browser needs, with the results of the last seven days.
    pub fn summary(&self, today: Day) -> Summary {
        let mut summary = self.shared.clone();
        summary.tallies.0.extend(self.journal.tally());
        summary.tallies.tidy();
        for kind in Kind::BOTH {
            summary.days[kind] = self.streak(kind);
        }
        summary.add_results(self.journal.entries.iter().filter_map(Played::row));
        summary.results.retain(|row| row.deal.begun().is_some_and(|day| day.age(today) < 7));
        summary
    }

    pub fn stats(&self) -> Stats {
        self.stats_without(None)
    }

    /// Whether a game in the journal beat an earlier score, and all others since.
    pub fn is_best(&self, played: &Played) -> bool {
        let others = played.scores_in(&mut self.stats_without(Some(played))).clone();
        played.counts() && others.games > 0 && others.best < played.score
    }

    /// Those who were met last, with their whole records.
    pub fn rivals(&self) -> Rivals {
        let mut rivals = self.shared.tallies.rivals();
        rivals.add(&self.journal.rivals());
        rivals.keep_latest();
        rivals
    }

    /// Empties the record against a rival in every tally here. A later tally of another browser brings its part back.
    pub fn remove_rival(&mut self, key: NameKey) {
        self.journal.remove_rival(key);
        for tally in &mut self.shared.tallies.0 {
            tally.rivals.list.retain(|rival| rival.key != key);
        }
    }

    pub fn streak(&self, kind: Kind) -> Streak {
        let mut streak = self.shared.days[kind].clone();
        for day in self.claims.iter().filter(|row| row.deal.kind() == kind).filter_map(|row| row.deal.day()) {
            streak.mark(day);
        }
        streak
    }

    /// The player's row in a deal, with no name.
    pub fn result(&self, deal: Deal) -> Option<Entry> {
        let among = |rows: &[Row]| rows.iter().find(|row| row.deal == deal).map(|row| row.id.into());
        among(&self.claims)
            .or_else(|| self.journal.of_deal(deal)?.entry())
            .or_else(|| among(&self.shared.results))
    }

    pub fn claimed(&self, deal: Deal) -> Option<EntryId> {
        self.claims.iter().find(|row| row.deal == deal).map(|row| row.id)
    }

    /// "That was me". It adds no game, since the browser that played it did.
    pub fn claim(&mut self, row: Row) {
        self.unclaim(row.deal);
        self.claims.push(row);
        if self.claims.len() > Self::MOST_CLAIMS {
            let oldest = self.claims.remove(0);
            if let Some(day) = oldest.deal.day() {
                self.shared.days[oldest.deal.kind()].mark(day);
            }
            self.shared.add_results([oldest]);
        }
    }

    pub fn unclaim(&mut self, deal: Deal) {
        self.claims.retain(|row| row.deal != deal);
    }

    fn stats_without(&self, left_out: Option<&Played>) -> Stats {
        let mut stats = self.shared.tallies.stats();
        stats.add(&self.journal.stats_without(left_out.map(|played| played.key)));
        stats
    }
}
