//! Days in a row.

use crate::play::Day;

/// A set of days, as its unbroken runs from first to last, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(pub Vec<(Day, Day)>);

impl Days {
    pub fn add(&mut self, first: Day, last: Day) {
        self.0.push((first, last));
        self.0.sort();
        self.0.dedup_by(|later, earlier| {
            let joins = earlier.1.age(later.0) <= 1;
            earlier.1 = if joins { earlier.1.max(later.1) } else { earlier.1 };
            joins
        });
    }

    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|&(first, last)| self.add(first, last));
    }

    /// How many of the days lie in a span.
    fn within(&self, (from, to): (Day, Day)) -> u16 {
        let shared = |&(first, last): &(Day, Day)| last.min(to).next().0.saturating_sub(first.max(from).0);
        self.0.iter().map(shared).sum()
    }

    fn keep_latest(&mut self, runs: usize) {
        self.0.drain(..self.0.len().saturating_sub(runs));
    }
}

/// The days on which one game's daily was played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub played: Days,
    /// Dates that the player had no chance to play. They leave no gap, and add nothing.
    pub excused: Days,
    /// It outlasts the days themselves.
    pub longest: u16,
}

impl Streak {
    /// Two browsers that take turns each have gaps, which the other's days will fill.
    const MOST_RUNS: usize = 24;
    const MOST_EXCUSED_RUNS: usize = 4;
    /// Zones differ by two dates at most, so a date further ahead came from a wrong clock.
    const MOST_DAYS_AHEAD: u16 = 2;
    /// A longer run that lies ahead is more likely real, and the clock behind.
    const LONGEST_MISDATED_RUN: u16 = 3;

    /// So many days in a row, up to `last`.
    pub fn ending(last: Day, days: u16) -> Self {
        let run = days.checked_sub(1).map(|earlier| (last.back(earlier), last));
        Self { played: Days(Vec::from_iter(run)), excused: Days::default(), longest: days }
    }

    pub fn has(&self, day: Day) -> bool {
        self.played.within((day, day)) > 0
    }

    pub fn mark(&mut self, day: Day) {
        if !self.has(day) {
            self.excuse_misdated_days(day);
            self.merge(&Self::ending(day, 1));
        }
    }

    /// The days in a row up to today, or up to yesterday while today's daily is still open.
    pub fn current(&self, today: Day) -> u16 {
        let mut streak = self.clone();
        streak.excuse_misdated_days(today);
        let span =
            streak.spans().0.into_iter().rfind(|&(first, last)| first <= today && last.age(today) <= 1);
        span.map_or(0, |span| streak.played.within(span))
    }

    /// The player's date has jumped from `left` to `reached`, so the dates in between may be missed.
    pub fn skip(&mut self, left: Day, reached: Day) {
        if left < reached && self.current(left) > 0 {
            self.merge(&Self { excused: Days(vec![(left, reached.back(1))]), ..Self::default() });
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.played.merge(&other.played);
        self.excused.merge(&other.excused);
        let runs = self.spans().0.into_iter().map(|span| self.played.within(span));
        self.longest = runs.fold(self.longest.max(other.longest), u16::max);
        self.played.keep_latest(Self::MOST_RUNS);
        self.excused.keep_latest(Self::MOST_EXCUSED_RUNS);
    }

    /// The stretches in which no day was missed.
    fn spans(&self) -> Days {
        let mut spans = self.played.clone();
        spans.merge(&self.excused);
        spans
    }

    /// Days played while the clock was ahead stand in for the real ones that were missed meanwhile.
    /// They are then excused themselves, because those dates cannot be played again when they come.
    fn excuse_misdated_days(&mut self, today: Day) {
        let [.., (_, real), (first, last)] = self.played.0[..] else { return };
        let (misdated, missed) = (first.age(last.next()), real.next().age(today));
        let is_misdated = today.age(first) > Self::MOST_DAYS_AHEAD && misdated <= Self::LONGEST_MISDATED_RUN;
        if is_misdated && (1..=misdated).contains(&missed) {
            self.played.0.pop();
            self.excused.add(real.next(), today.back(1));
            self.excused.add(first, last);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(days: impl IntoIterator<Item = u16>) -> Streak {
        let mut streak = Streak::default();
        days.into_iter().for_each(|day| streak.mark(Day(day)));
        streak
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_then_ends() {
        let streak = after(100..140);
        assert_eq!([139, 140, 141].map(|today| streak.current(Day(today))), [40, 40, 0]);
    }

    #[test]
    fn a_skipped_day_ends_a_streak_but_not_its_record() {
        for gap in [1, 15, 16, 17, 500] {
            let streak = after((100..140).chain(140 + gap..160 + gap));
            assert_eq!((streak.current(Day(159 + gap)), streak.longest), (20, 40), "{gap}");
        }
    }

    #[test]
    fn days_may_finish_out_of_order() {
        let streak = after([100, 101, 103, 102]);
        assert_eq!((streak.current(Day(103)), streak.longest), (4, 4));
    }

    #[test]
    fn a_wrong_clock_costs_only_the_day_played_under_it() {
        for (days, today, current) in [
            (vec![100, 101, 133, 102, 103], 103, 4),
            (vec![100, 101, 133], 103, 2),
            (vec![100, 101, 133, 103, 104], 104, 4),
            (vec![100, 101, 133, 103, 105], 105, 1),
            (vec![100, 101, 71, 102], 102, 3),
            (vec![100, 101, 106, 103, 104, 105, 107], 107, 6),
        ] {
            assert_eq!(after(days.clone()).current(Day(today)), current, "{days:?}");
        }
    }

    #[test]
    fn a_skipped_date_is_excused_once_and_can_still_be_played() {
        let mut streak = after([100, 101]);
        streak.skip(Day(102), Day(103));
        assert_eq!([103, 104].map(|today| streak.current(Day(today))), [2, 0]);
        assert!(!streak.has(Day(102)));
        streak.mark(Day(103));
        assert_eq!([104, 105].map(|today| streak.current(Day(today))), [3, 0]);
    }

    #[test]
    fn two_browsers_that_take_turns_have_one_streak() {
        let mut streak = after((100..140).step_by(2));
        streak.merge(&after((101..140).step_by(2).chain([104])));
        assert_eq!((streak.current(Day(139)), streak.longest), (40, 40));
    }
}
