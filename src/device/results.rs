//! The results of recent dailies, which outlast the attempts themselves.

use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{AttemptId, Day, Entry, Kind};

/// A daily this many days old is no longer remembered, and no longer counts in statistics.
const DAYS_KEPT: u16 = 14;
/// Days are stored as their distance from the newest. Sixteen cover [`DAYS_KEPT`] and the two dates
/// by which another zone can be ahead.
const AGE_BITS: u32 = 4;
const COUNT_BITS: u32 = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(Vec<(Kind, Day, Entry)>);

impl Results {
    /// The entry has no name.
    pub fn find(&self, kind: Kind, day: Day) -> Option<Entry> {
        self.0.iter().find(|known| (known.0, known.1) == (kind, day)).map(|&(.., entry)| entry)
    }

    /// Remembers a result, unless that daily has one or is too old. Says whether it did.
    pub fn add(&mut self, kind: Kind, day: Day, entry: Entry, today: Day) -> bool {
        if self.find(kind, day).is_some() {
            return false;
        }
        self.0.push((kind, day, Entry { name: None, ..entry }));
        let newest = self.newest();
        self.0.retain(|(_, day, _)| day.age(today) < DAYS_KEPT && day.age(newest) < 1 << AGE_BITS);
        self.find(kind, day).is_some()
    }

    fn newest(&self) -> Day {
        self.0.iter().map(|&(_, day, _)| day).max().unwrap_or_default()
    }
}

impl Pack for Results {
    fn pack(&self, out: &mut Writer) {
        let newest = self.newest();
        newest.pack(out);
        out.number(COUNT_BITS, self.0.len());
        for (kind, day, entry) in &self.0 {
            out.number(1, kind.index());
            out.number(AGE_BITS, day.age(newest));
            out.number(AttemptId::BITS, entry.attempt.0);
            out.number(Entry::SCORE_BITS, entry.score);
        }
    }
}

impl Unpack for Results {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let newest: Day = from.value()?;
        let count: usize = from.number(COUNT_BITS)?;
        let result = |_| {
            let kind = from.choice(1, &Kind::BOTH)?;
            let day = Day(newest.0.checked_sub(from.number(AGE_BITS)?)?);
            let attempt = AttemptId(from.number(AttemptId::BITS)?);
            Some((kind, day, Entry { attempt, name: None, score: from.number(Entry::SCORE_BITS)? }))
        };
        (0..count).map(result).collect::<Option<_>>().map(Self)
    }
}
