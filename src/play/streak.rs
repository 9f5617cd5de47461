use super::Day;

/// The days on which a daily was played, in a size that never grows.
///
/// The newest days are kept one by one, because they can be finished out of order: a game begun
/// before midnight may end after the next day's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub newest: Day,
    /// Bit *n* is set if the day *n* before `newest` was played.
    pub recent: u16,
    /// The unbroken days played just before those of `recent`.
    pub before: u16,
    pub longest: u16,
}

impl Streak {
    pub fn has(self, day: Day) -> bool {
        day <= self.newest && self.seen_from(day) & 1 == 1
    }

    pub fn mark(&mut self, day: Day) {
        // After one step more than `recent` has bits, nothing of the past is left to shift.
        for _ in (0..=u16::BITS).take(self.newest.age(day).into()) {
            self.before = if self.recent.leading_zeros() == 0 { self.before.saturating_add(1) } else { 0 };
            self.recent <<= 1;
        }
        self.newest = self.newest.max(day);
        self.recent |= 1_u16.checked_shl(day.age(self.newest).into()).unwrap_or(0);
        self.longest = self.longest.max(self.run_ending(self.newest)).max(self.run_ending(day));
    }

    /// The days in a row up to today, or up to yesterday while today's daily is still open.
    pub fn current(self, today: Day) -> u16 {
        self.run_ending(today).max(self.run_ending(Day(today.0.saturating_sub(1))))
    }

    fn seen_from(self, day: Day) -> u16 {
        self.recent.checked_shr(day.age(self.newest).into()).unwrap_or(0)
    }

    fn run_ending(self, day: Day) -> u16 {
        if !self.has(day) {
            return 0;
        }
        let run = self.seen_from(day).trailing_ones();
        let reaches_back = run + u32::from(day.age(self.newest)) == u16::BITS;
        u16::try_from(run).unwrap_or(0).saturating_add(if reaches_back { self.before } else { 0 })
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
}
