use super::Day;

/// Days played in a row. A date that the player had no chance to play leaves no gap, and adds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: Day,
    pub last: Day,
    pub played: u16,
    /// How many dates after `last` may be missed.
    pub excused: u16,
}

impl Run {
    pub fn of(day: Day) -> Self {
        Self { first: day, last: day, played: 1, excused: 0 }
    }

    /// The latest date that would carry the run on.
    fn open_until(self) -> Day {
        Day(self.last.0.saturating_add(self.excused).saturating_add(1))
    }

    /// Takes in a run that begins no earlier. A date that is in both counts once.
    fn absorb(&mut self, later: Self) {
        let shared = if later.first > self.last { 0 } else { later.first.age(self.last.min(later.last)) + 1 };
        let open_until = self.open_until().max(later.open_until());
        self.played = self.played.saturating_add(later.played.saturating_sub(shared));
        self.last = self.last.max(later.last);
        self.excused = self.last.age(open_until).saturating_sub(1);
    }
}

/// The days on which a daily was played, as the latest few runs.
///
/// More than one is kept, because days arrive out of order: a game begun before midnight may end
/// after the next day's, and a host's clock that is set wrongly gives a date far from the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Oldest first.
    pub runs: Vec<Run>,
    pub longest: u16,
}

impl Streak {
    pub const MOST_RUNS: usize = 4;
    /// Zones differ by two dates at most, so a date further ahead came from a wrong clock.
    const MOST_DAYS_AHEAD: u16 = 2;
    /// A longer run that lies ahead is more likely real, and the clock behind.
    const LONGEST_MISDATED_RUN: u16 = 3;

    pub fn has(&self, day: Day) -> bool {
        self.runs.iter().any(|run| (run.first..=run.last).contains(&day))
    }

    pub fn mark(&mut self, day: Day) {
        self.excuse_misdated_days(day);
        self.add(Run::of(day));
    }

    /// The days in a row up to today, or up to yesterday while today's daily is still open.
    pub fn current(&self, today: Day) -> u16 {
        let mut streak = self.clone();
        streak.excuse_misdated_days(today);
        let run = streak.runs.iter().rfind(|run| (run.first..=run.open_until()).contains(&today));
        run.map_or(0, |run| run.played)
    }

    /// The player's date has jumped from `left` to `reached`, so the dates in between may be missed.
    pub fn skip(&mut self, left: Day, reached: Day) {
        if let Some(run) = self.runs.iter_mut().rfind(|run| (run.first..=run.open_until()).contains(&left)) {
            run.excused = run.excused.max(run.last.age(reached).saturating_sub(1));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.longest = self.longest.max(other.longest);
        other.runs.iter().for_each(|&run| self.add(run));
    }

    pub fn add(&mut self, run: Run) {
        self.runs.push(run);
        self.runs.sort_by_key(|run| run.first);
        self.runs.dedup_by(|later, earlier| {
            let joins = later.first <= earlier.open_until();
            if joins {
                earlier.absorb(*later);
            }
            joins
        });
        self.longest = self.runs.iter().map(|run| run.played).fold(self.longest, u16::max);
        self.runs.drain(..self.runs.len().saturating_sub(Self::MOST_RUNS));
    }

    /// Days played while the clock was ahead stand in for the real ones that were missed meanwhile.
    /// Their run stays, worth nothing, because those dates cannot be played again when they come.
    fn excuse_misdated_days(&mut self, today: Day) {
        let [.., real, misdated] = &mut self.runs[..] else { return };
        let missed = real.open_until().age(today);
        let is_misdated = today.age(misdated.first) > Self::MOST_DAYS_AHEAD
            && misdated.played <= Self::LONGEST_MISDATED_RUN;
        if is_misdated && (1..=misdated.played).contains(&missed) {
            real.excused = real.excused.saturating_add(missed);
            misdated.played = 0;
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
    fn merged_streaks_count_each_day_once() {
        let mut streak = after(100..105);
        streak.merge(&after(104..107));
        assert_eq!((streak.current(Day(106)), streak.longest), (7, 7));
    }
}
