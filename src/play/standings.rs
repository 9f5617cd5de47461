use std::cmp::Reverse;

use super::Name;

/// Tells the attempts at one daily apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttemptId(pub u32);

impl AttemptId {
    pub const BITS: u32 = 24;
}

/// One finished attempt at a daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub attempt: AttemptId,
    pub name: Option<Name>,
    pub score: u32,
}

impl Entry {
    pub const SCORE_BITS: u32 = 22;

    /// What the entry takes up in a link.
    fn bits(&self) -> usize {
        const WITHOUT_NAME: usize = 52;
        WITHOUT_NAME + 8 * self.name.map_or(0, |name| name.as_str().len())
    }
}

/// The results that a challenge has gathered, its sender's first. Each attempt appears once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings(Vec<Entry>);

impl Standings {
    const MOST_ENTRIES: usize = 8;
    /// What the longest daily leaves free in a token: eight eight-byte names, or two of 48 bytes.
    const ROOM_BITS: usize = 928;

    /// Takes the entries in order, passing over repeated attempts and those that find no room.
    pub fn gather(candidates: impl IntoIterator<Item = Entry>) -> Self {
        let (mut entries, mut room) = (Vec::<Entry>::new(), Self::ROOM_BITS);
        for entry in candidates {
            let is_new = entries.iter().all(|known| known.attempt != entry.attempt);
            if is_new && entries.len() < Self::MOST_ENTRIES && entry.bits() <= room {
                room -= entry.bits();
                entries.push(entry);
            }
        }
        Self(entries)
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// Best first; of equal scores, the one that was there longer.
    pub fn ranked(&self) -> Vec<Entry> {
        let mut ranked: Vec<_> = self.0.iter().rev().copied().collect();
        ranked.sort_by_key(|entry| Reverse(entry.score));
        ranked
    }

    /// The table that `sender` passes on. It keeps them, then whoever sent it to them, so that a
    /// link sent back tells the challenger too, then the best of the rest.
    pub fn passed_on_by(&self, sender: Entry) -> Self {
        let challenger = self.0.iter().copied().find(|entry| entry.attempt != sender.attempt);
        Self::gather([sender].into_iter().chain(challenger).chain(self.ranked()))
    }

    /// This table, with the results that only `older` has as far as there is room.
    pub fn merged_with(&self, older: &Self) -> Self {
        Self::gather(self.0.iter().copied().chain(older.ranked()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(attempt: u32, name: &str, score: u32) -> Entry {
        Entry { attempt: AttemptId(attempt), name: Name::restore(name), score }
    }

    fn passed_round(name: &str, scores: &[u32]) -> Vec<u32> {
        let entries = (0..).zip(scores).map(|(attempt, &score)| entry(attempt, name, score));
        let table = entries.fold(Standings::default(), |table, entry| table.passed_on_by(entry));
        table.ranked().iter().map(|entry| entry.score).collect()
    }

    #[test]
    fn a_full_table_keeps_the_sender_the_challenger_and_the_best() {
        let scores = [190, 150, 180, 170, 160, 200, 210, 220, 20, 10];
        assert_eq!(passed_round("Eight by", &scores), [220, 210, 200, 190, 180, 170, 20, 10]);
        assert_eq!(passed_round(&"美".repeat(16), &scores), [20, 10]);
    }

    #[test]
    fn an_attempt_appears_once_under_its_newest_name() {
        let table = Standings::gather([entry(1, "Sam", 200), entry(2, "", 180)]);
        let renamed = entry(2, "Ana", 180);
        assert_eq!(table.passed_on_by(renamed).entries(), [renamed, entry(1, "Sam", 200)]);
        assert_eq!(table.merged_with(&table), table);
    }
}
