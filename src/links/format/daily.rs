//! Dates, names and tables of results, as dailies and challenges of both games carry them.

use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{AttemptId, Challenge, Daily, Day, Entry, Kind, Name, Standings};

const ENTRY_COUNT_BITS: u32 = 4;

pub fn read_challenge(kind: Kind, from: &mut Reader<'_>) -> Option<Challenge> {
    let challenge = Challenge { kind, day: from.value()?, standings: from.value()? };
    (!challenge.standings.entries().is_empty()).then_some(challenge)
}

impl Pack for Daily {
    fn pack(&self, out: &mut Writer) {
        self.day.pack(out);
        self.name.pack(out);
        self.rivals.pack(out);
    }
}

impl Unpack for Daily {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { day: from.value()?, name: from.value()?, rivals: from.value()? })
    }
}

impl Pack for Standings {
    fn pack(&self, out: &mut Writer) {
        out.number(ENTRY_COUNT_BITS, self.entries().len());
        for entry in self.entries() {
            out.number(AttemptId::BITS, entry.attempt.0);
            entry.name.pack(out);
            out.number(Entry::SCORE_BITS, entry.score);
        }
    }
}

impl Unpack for Standings {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let count: usize = from.number(ENTRY_COUNT_BITS)?;
        let entry = |_| {
            let attempt = AttemptId(from.number(AttemptId::BITS)?);
            Some(Entry { attempt, name: from.value()?, score: from.number(Entry::SCORE_BITS)? })
        };
        let standings = Self::gather((0..count).map(entry).collect::<Option<Vec<_>>>()?);
        (standings.entries().len() == count).then_some(standings)
    }
}

impl Pack for Day {
    fn pack(&self, out: &mut Writer) {
        out.number(16, self.0);
    }
}

impl Unpack for Day {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.number(16).map(Self)
    }
}

impl Pack for Option<Name> {
    fn pack(&self, out: &mut Writer) {
        out.text(self.as_ref().map_or("", Name::as_str));
    }
}

impl Unpack for Option<Name> {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        match from.text()?.as_str() {
            "" => Some(None),
            text => Name::restore(text).map(Some),
        }
    }
}
