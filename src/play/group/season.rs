//! One game's part of a group: the scores of two weeks, and what is left of the weeks before.
//!
//! Two devices may close a week with different scores in it. So each result carries its *evidence*,
//! the number of scores and strikes behind it, and the better informed wins.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Week;
use crate::play::{Day, NameKey};

/// All that has been heard of one member's day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tries {
    /// Those not struck out, the lowest first.
    pub scores: Vec<u32>,
    pub struck: Vec<u32>,
    pub is_on_time: bool,
}

impl Tries {
    /// Of scores and of strikes.
    const MOST: usize = 4;

    /// The lowest score, so that a second try gains nothing.
    pub fn standing(&self) -> Option<u32> {
        self.scores.first().copied()
    }

    pub(super) fn adds_to_run(&self) -> bool {
        self.is_on_time && self.standing().is_some()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let lowest = |mut values: Vec<u32>| {
            values.sort_unstable();
            values.dedup();
            values.truncate(Self::MOST);
            values
        };
        let struck = [&self.struck[..], &other.struck].concat();
        let scores = self.scores.iter().chain(&other.scores).copied().filter(|score| !struck.contains(score));
        (self.scores, self.struck) = (lowest(scores.collect()), lowest(struck));
        self.is_on_time |= other.is_on_time;
    }

    /// A score that was struck out counts once as a score and once as a strike.
    fn evidence(&self) -> u32 {
        u32::try_from(self.scores.len() + 2 * self.struck.len()).unwrap_or(u32::MAX)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClosedWeek {
    pub evidence: u32,
    pub champions: Vec<NameKey>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WeeksWon {
    pub evidence: u32,
    pub by_member: BTreeMap<NameKey, u16>,
}

impl WeeksWon {
    pub fn by(&self, key: NameKey) -> u16 {
        self.by_member.get(&key).copied().unwrap_or(0)
    }

    pub(super) fn add(&mut self, champions: &[NameKey]) {
        for &key in champions {
            self.by_member.insert(key, self.by(key).saturating_add(1));
        }
    }
}

/// A group's best score. Of two equal ones, the earlier is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub points: u32,
    pub day: Reverse<Day>,
    pub member: NameKey,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Season {
    /// Those of this week and the last.
    pub tries: BTreeMap<(Day, NameKey), Tries>,
    /// The closed weeks that anyone played in, by their Mondays.
    pub shelf: BTreeMap<Day, ClosedWeek>,
    /// The weeks that have left the shelf.
    pub before: WeeksWon,
    /// Each member's days in a row at the end of the closed weeks.
    pub runs: BTreeMap<NameKey, u16>,
    /// The evidence of all closed weeks, and the best score in them.
    pub record: (u32, Option<Best>),
}

impl Season {
    /// How many weeks' champions are known by their date. The latest of them is still open.
    pub const SHELF_WEEKS: u16 = 13;

    pub(super) fn close(&mut self, week: &Week) {
        let is_in_week = |&(day, _): &(Day, NameKey)| day.monday() == week.monday;
        let evidence =
            self.tries.iter().filter(|(key, _)| is_in_week(key)).map(|(_, tries)| tries.evidence()).sum();
        let result =
            (evidence > 0).then(|| (week.monday, ClosedWeek { evidence, champions: week.leader_keys() }));
        keep_greater(&mut self.shelf, &result.into_iter().collect());
        self.record = (self.record.0.saturating_add(evidence), self.best_through(week.sunday()));
        for day in week.days() {
            let played = self.tries.iter().filter(|&(&(of, _), tries)| of == day && tries.adds_to_run());
            let run = |key| self.runs.get(&key).map_or(1, |run| run.saturating_add(1));
            self.runs = played.map(|(&(_, key), _)| (key, run(key))).collect();
        }
        self.tries.retain(|key, _| !is_in_week(key));
        if let Some(oldest) = self.shelf.remove(&week.monday.back(7 * (Self::SHELF_WEEKS - 1))) {
            self.before.evidence = self.before.evidence.saturating_add(oldest.evidence);
            self.before.add(&oldest.champions);
        }
    }

    /// Both must have closed the same weeks.
    pub(super) fn merge(&mut self, other: &Self) {
        for (&key, tries) in &other.tries {
            self.tries.entry(key).or_default().merge(tries);
        }
        keep_greater(&mut self.shelf, &other.shelf);
        keep_greater(&mut self.runs, &other.runs);
        self.before = self.before.clone().max(other.before.clone());
        self.record = self.record.max(other.record);
    }

    pub(super) fn best_through(&self, last: Day) -> Option<Best> {
        let held = self.tries.iter().filter(|&(&(day, _), _)| day <= last);
        let best = |(&(day, member), tries): (&(Day, NameKey), &Tries)| {
            Some(Best { points: tries.standing()?, day: Reverse(day), member })
        };
        held.filter_map(best).max().max(self.record.1)
    }

    /// Whether a member is on the shelf, or holds the record.
    pub(super) fn honours(&self, key: NameKey) -> bool {
        self.shelf.values().any(|week| week.champions.contains(&key))
            || self.record.1.is_some_and(|best| best.member == key)
    }

    /// Keeps the scores of those who are present and the wins of those who are known, as far as they
    /// belong to a group whose week begins on `monday`.
    pub(super) fn keep(
        &mut self,
        monday: Day,
        is_present: impl Fn(NameKey) -> bool,
        is_known: impl Fn(NameKey) -> bool,
    ) {
        self.tries.retain(|&(day, key), _| is_present(key) && day.monday() <= monday);
        self.runs.retain(|&key, _| is_present(key));
        self.shelf.retain(|&closed, _| closed < monday);
        self.shelf.values_mut().for_each(|week| week.champions.retain(|&key| is_known(key)));
        self.before.by_member.retain(|&key, _| is_known(key));
        self.record.1 = self.record.1.filter(|best| is_known(best.member));
    }
}

fn keep_greater<K: Ord + Copy, V: Ord + Clone>(values: &mut BTreeMap<K, V>, others: &BTreeMap<K, V>) {
    for (&key, other) in others {
        if values.get(&key) < Some(other) {
            values.insert(key, other.clone());
        }
    }
}
