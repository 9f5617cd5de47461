//! Statistics. Their recent scores have no dates.

use super::Version;
use super::results::FIRST_SCORE_BITS;
use crate::links::Reader;
use crate::links::bits::Varying;
use crate::links::format::player::{COUNT, GIVEN_AWAY, SCORE};
use crate::play::history::{Latest, Record, Scores, Skill, Stats, Streak};
use crate::play::{ByKind, Day};

#[derive(Default)]
pub struct Statistics {
    pub stats: Stats,
    pub streaks: ByKind<Streak>,
    /// Names of the histories that they go on from, which every copy keeps. One that began before version 3 is 0.
    pub lineage: Vec<u16>,
}

pub fn statistics(version: Version, from: &mut Reader<'_>) -> Option<Statistics> {
    let mut stats = Stats::default();
    (stats.five, stats.bloom) = (scores(version, from)?, [scores(version, from)?, scores(version, from)?]);
    stats.five.recent = recent(version, 11, from)?;
    // Both rules shared one list.
    let rule = usize::from(stats.bloom[0].games == 0);
    stats.bloom[rule].recent = recent(version, FIRST_SCORE_BITS, from)?;
    let streak = if version == Version::One { first_streak } else { streak };
    let streaks = ByKind { five: streak(from)?, bloom: streak(from)? };
    stats.against_computer = [record(version, from)?, record(version, from)?, record(version, from)?];
    stats.against_friends = record(version, from)?;
    if version > Version::One {
        let given_away = undated(from.list(|from| from.varying(GIVEN_AWAY))?);
        stats.skill =
            Skill { given_away, own_luck: from.value()?, computers_luck: from.value()?, ..Skill::default() };
    }
    if version < Version::Three {
        return Some(Statistics { stats, streaks, lineage: vec![0] });
    }
    let lineage = from.list(|from| from.number(u16::BITS))?;
    stats.fifty = scores(version, from)?;
    stats.fifty.recent = recent(version, 0, from)?;
    Some(Statistics { stats, streaks, lineage })
}

fn scores(version: Version, from: &mut Reader<'_>) -> Option<Scores> {
    let (games, points, best) = match version {
        Version::One => (from.number(20)?, from.number(40)?, from.number(32)?),
        _ => (from.varying(COUNT)?, from.varying(SCORE)?, from.varying(SCORE)?),
    };
    Some(Scores { games, points: Scores::MOST_POINTS.min(points), best, recent: Latest::default() })
}

/// `first_bits` is what a score took in version 1.
fn recent(version: Version, first_bits: u32, from: &mut Reader<'_>) -> Option<Latest<10>> {
    let scores = match version {
        Version::One => (0..from.number::<u8>(4)?).map(|_| from.number(first_bits)).collect(),
        _ => from.list(|from| from.varying(SCORE)),
    };
    scores.map(undated)
}

fn undated<const N: usize>(values: Vec<u32>) -> Latest<N> {
    Latest(values.into_iter().take(N).map(|value| (Day::default(), value)).collect())
}

pub fn record(version: Version, from: &mut Reader<'_>) -> Option<Record> {
    let mut count = || if version == Version::One { from.number(16) } else { from.varying(COUNT) };
    Some(Record { won: count()?, lost: count()?, tied: count()? })
}

/// Runs, each with how many of its days were played and how many after it were excused.
fn streak(from: &mut Reader<'_>) -> Option<Streak> {
    let mut streak = Streak::default();
    from.list(|from| {
        let first: Day = from.value()?;
        let last = Day(first.0.checked_add(from.varying(COUNT)?)?);
        let (played, excused): (u16, u16) = (from.varying(COUNT)?, from.varying(Varying::SMALL)?);
        let mut run = Streak::ending(last, played);
        if excused > 0 {
            run.excused.add(last.next(), Day(last.0.saturating_add(excused)));
        }
        streak.merge(&run);
        Some(())
    })?;
    Some(Streak { longest: from.varying(COUNT)?, ..streak })
}

/// The newest day, a bit for it and each of the 15 before, the unbroken days before those, the record.
fn first_streak(from: &mut Reader<'_>) -> Option<Streak> {
    let (newest, mask, before): (Day, u16, u16) = (from.value()?, from.number(16)?, from.number(16)?);
    let mut streak = Streak { longest: from.number(16)?, ..Streak::ending(newest.back(16), before) };
    for age in (0..16).filter(|age| mask >> age & 1 == 1) {
        streak.merge(&Streak::ending(newest.back(age), 1));
    }
    Some(streak)
}
