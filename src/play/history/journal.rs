//! The games that one browser has finished: the latest one by one, and the rest added up.

use super::{Meeting, Played, Rivals, Setting, Stats, Tally, Verdict};
use crate::play::{BrowserId, Day, Deal, GameKey, Name, NameKey, Standings};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// `None` until the browser plays.
    pub browser: Option<BrowserId>,
    /// Rises with every change to what the journal adds up to.
    pub revision: u64,
    /// The oldest first.
    pub entries: Vec<Played>,
    /// What the entries that have left add up to.
    pub past_stats: Stats,
    pub past_rivals: Rivals,
    /// The latest day on which any of those began. A game from then or before may have been counted.
    pub horizon: Option<Day>,
}

impl Journal {
    pub const MOST_ENTRIES: usize = 60;

    pub fn find(&self, key: GameKey) -> Option<&Played> {
        self.entries.iter().find(|played| played.key == key)
    }

    pub fn of_deal(&self, deal: Deal) -> Option<&Played> {
        self.find(GameKey::of_deal(deal))
    }

    /// Whether a game that began on this day could have been counted, and have left since.
    pub fn may_have_forgotten(&self, begun: Option<Day>) -> bool {
        self.horizon.is_some_and(|horizon| begun.unwrap_or_default() <= horizon)
    }

    /// Gives the game's entry as it then stands, if it has one.
    pub(super) fn record(&mut self, played: Played, is_due: bool) -> Option<&Played> {
        let key = played.key;
        if self.find(key).is_some() {
            self.change(key, |known| known.correct(played));
        } else if is_due || !self.may_have_forgotten(Some(played.begun)) {
            self.entries.push(played);
            self.revision += 1;
        }
        self.find(key)
    }

    /// Takes out a game that turns out not to be over. Says whether it can count again.
    pub fn withdraw(&mut self, key: GameKey) -> bool {
        let before = self.entries.len();
        self.entries.retain(|played| played.key != key || played.is_tallied);
        self.revision += u64::from(self.entries.len() < before);
        self.entries.len() < before
    }

    /// Takes a game off the list of finished ones. It still counts.
    pub fn hide(&mut self, key: GameKey) {
        self.change(key, |played| played.is_hidden = true);
    }

    /// Adds other players' scores to a deal that was played here.
    pub fn see(&mut self, deal: Deal, table: &Standings) {
        self.change(GameKey::of_deal(deal), |played| played.see(table));
    }

    /// Notes how a daily compares with the scores of a group's members: `None` where one no longer stands.
    pub fn meet(&mut self, deal: Deal, members: impl IntoIterator<Item = (NameKey, Name, Option<u32>)>) {
        self.change(GameKey::of_deal(deal), |played| {
            for (key, name, score) in members {
                let outcome = score.map(|score| played.score.cmp(&score));
                played
                    .set_meeting(key, outcome.map(|outcome| Meeting { key, name, verdict: outcome.into() }));
            }
        });
    }

    /// Adds the oldest entry to the past, and says whether there was one. The dailies and duels of the
    /// last seven days leave last, because their scores are still arriving.
    pub fn retire_oldest(&mut self, today: Day) -> bool {
        if self.entries.is_empty() {
            return false;
        }
        let is_closed =
            |played: &Played| !matches!(played.setting, Setting::Deal { .. }) || played.day.age(today) >= 7;
        let played = self.entries.remove(self.entries.iter().position(is_closed).unwrap_or(0));
        played.add_to(&mut self.past_stats);
        played.add_meetings_to(&mut self.past_rivals);
        // A date that a wrong clock gave must not put the horizon into the future.
        self.horizon = self.horizon.max(Some(played.begun.min(today)));
        if self.past_rivals.list.len() > Rivals::MOST {
            let mut still_met = self.rivals();
            still_met.list.retain(|rival| self.past_rivals.find(rival.key).is_some());
            still_met.keep_latest();
            self.past_rivals.list.retain(|rival| still_met.find(rival.key).is_some());
        }
        true
    }

    /// This browser's part of every figure. `None` before its first game.
    pub(super) fn tally(&self) -> Option<Tally> {
        let heard = self.entries.iter().map(|played| played.day).max().or(self.horizon)?;
        let (stats, rivals) = (self.stats_without(None), self.rivals());
        let tally = Tally { browsers: vec![self.browser?], revision: self.revision, heard, stats, rivals };
        (self.revision > 0).then_some(tally)
    }

    pub(super) fn stats_without(&self, left_out: Option<GameKey>) -> Stats {
        let mut stats = self.past_stats.clone();
        for played in self.entries.iter().filter(|played| Some(played.key) != left_out) {
            played.add_to(&mut stats);
        }
        stats
    }

    pub(super) fn rivals(&self) -> Rivals {
        let mut rivals = self.past_rivals.clone();
        for played in &self.entries {
            played.add_meetings_to(&mut rivals);
        }
        rivals
    }

    pub(super) fn remove_rival(&mut self, key: NameKey) {
        self.past_rivals.list.retain(|rival| rival.key != key);
        for played in &mut self.entries {
            if let Some(meeting) = played.meetings().into_iter().find(|meeting| meeting.key == key) {
                played.set_meeting(key, Some(Meeting { verdict: Verdict::Removed, ..meeting }));
            }
        }
        self.revision += 1;
    }

    fn change(&mut self, key: GameKey, change: impl FnOnce(&mut Played)) {
        if let Some(played) = self.entries.iter_mut().find(|played| played.key == key) {
            let before = played.clone();
            change(played);
            self.revision += u64::from(*played != before);
        }
    }
}
