//! Tallies, days in a row and results, the same in their cookies and in the personal link.

use super::deal::{read_deal, write_deal};
use super::player::{COUNT, GIVEN_AWAY, SCORE, read_key, write_key};
use crate::links::bits::Varying;
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::history::{
    Days, Latest, Luck, Record, Rival, Rivals, Row, Scores, Skill, Stats, Streak, Tallies, Tally,
};
use crate::play::{BrowserId, Day, EntryId, Name};

const GAMES: Varying = Varying { short_bits: 5 };
const POINTS: Varying = Varying { short_bits: 14 };
const WINS: Varying = Varying { short_bits: 3 };

impl Pack for Tallies {
    fn pack(&self, out: &mut Writer) {
        out.list(&self.0, |out, tally| {
            out.list(&tally.browsers, |out, browser| browser.pack(out));
            out.varying(SCORE, tally.revision);
            tally.heard.pack(out);
            tally.stats.pack(out);
        });
        write_rivals(&self.0.iter().map(|tally| &tally.rivals).collect::<Vec<_>>(), out);
    }
}

impl Unpack for Tallies {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let mut tallies = from.list(|from| {
            let (browsers, revision, heard) =
                (from.list(Reader::value)?, read_revision(from)?, from.value()?);
            Some(Tally { browsers, revision, heard, stats: from.value()?, rivals: Rivals::default() })
        })?;
        read_rivals(tallies.iter_mut().map(|tally| &mut tally.rivals), from)?;
        Some(Self(tallies))
    }
}

pub fn read_revision(from: &mut Reader<'_>) -> Option<u64> {
    from.varying(SCORE).filter(|&revision| revision < u64::MAX / 2)
}

/// Each rival's name and dates stand once, and then each part has its record against them.
pub fn write_rivals(parts: &[&Rivals], out: &mut Writer) {
    let mut all = Rivals::default();
    for part in parts {
        all.add(part);
    }
    let latest = all.list.iter().map(|rival| rival.last_met).max().unwrap_or_default();
    latest.pack(out);
    out.list(&all.list, |out, rival| {
        Some(rival.name).pack(out);
        write_key(rival.key, Some(rival.name.key()), out);
        out.varying(Varying::SMALL, rival.last_met.age(latest));
        out.optional(rival.since, |out, since| out.varying(SCORE, since.age(rival.last_met)));
    });
    for part in parts {
        for rival in &all.list {
            out.optional(part.find(rival.key), |out, own| {
                own.record.pack(out);
                out.varying(Varying::SMALL, own.weeks);
            });
        }
        out.varying(Varying::SMALL, part.own_weeks);
    }
}

pub fn read_rivals<'r>(parts: impl Iterator<Item = &'r mut Rivals>, from: &mut Reader<'_>) -> Option<()> {
    let latest: Day = from.value()?;
    let all = from.list(|from| {
        let name = from.value::<Option<Name>>()??;
        let (key, last_met) = (read_key(Some(name.key()), from)?, latest.back(from.varying(Varying::SMALL)?));
        let since = from.optional(|from| Some(last_met.back(from.varying(SCORE)?)))?;
        Some(Rival { since, last_met, ..Rival::new(key, name) })
    })?;
    for part in parts {
        for rival in &all {
            if from.flag()? {
                part.add_one(&Rival {
                    record: from.value()?,
                    weeks: from.varying(Varying::SMALL)?,
                    ..*rival
                });
            }
        }
        part.own_weeks = from.varying(Varying::SMALL)?;
    }
    Some(())
}

impl Pack for Stats {
    fn pack(&self, out: &mut Writer) {
        let lists = self.all_scores().map(|scores| &scores.recent.0);
        let latest = lists
            .into_iter()
            .chain([&self.skill.given_away.0, &self.skill.lapses.0])
            .flatten()
            .map(|&(day, _)| day)
            .max();
        let latest = latest.unwrap_or_default();
        latest.pack(out);
        for scores in self.all_scores() {
            out.optional(Some(scores).filter(|&scores| *scores != Scores::default()), |out, scores| {
                out.varying(GAMES, scores.games);
                out.varying(POINTS, scores.points);
                out.varying(SCORE, scores.best);
                write_latest(&scores.recent, SCORE, latest, out);
            });
        }
        self.against_computer.pack(out);
        self.against_friends.pack(out);
        write_latest(&self.skill.given_away, GIVEN_AWAY, latest, out);
        write_latest(&self.skill.lapses, GIVEN_AWAY, latest, out);
        [self.skill.own_luck, self.skill.computers_luck].pack(out);
    }
}

impl Unpack for Stats {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let latest = from.value()?;
        let mut scores = || {
            let read = |from: &mut Reader<'_>| {
                Some(Scores {
                    games: from.varying(GAMES)?,
                    points: Scores::MOST_POINTS.min(from.varying(POINTS)?),
                    best: from.varying(SCORE)?,
                    recent: read_latest(SCORE, latest, from)?,
                })
            };
            from.optional(read).map(Option::unwrap_or_default)
        };
        Some(Self {
            five: scores()?,
            fifty: scores()?,
            bloom: [scores()?, scores()?],
            against_computer: from.value()?,
            against_friends: from.value()?,
            skill: Skill {
                given_away: read_latest(GIVEN_AWAY, latest, from)?,
                lapses: read_latest(GIVEN_AWAY, latest, from)?,
                own_luck: from.value()?,
                computers_luck: from.value()?,
            },
        })
    }
}

/// The newest first, each with the days that it lies before the one ahead of it.
fn write_latest<const N: usize>(list: &Latest<N>, code: Varying, mut ahead: Day, out: &mut Writer) {
    out.list(&list.0.iter().rev().collect::<Vec<_>>(), |out, &&(day, value)| {
        out.varying(Varying::SMALL, day.age(std::mem::replace(&mut ahead, day)));
        out.varying(code, value);
    });
}

fn read_latest<const N: usize>(code: Varying, mut day: Day, from: &mut Reader<'_>) -> Option<Latest<N>> {
    let newest_first = from.list(|from| {
        day = day.back(from.varying(Varying::SMALL)?);
        Some((day, from.varying(code)?))
    })?;
    Some(Latest(newest_first.into_iter().take(N).rev().collect()))
}

impl Pack for Record {
    fn pack(&self, out: &mut Writer) {
        out.varying(WINS, self.won);
        out.varying(WINS, self.lost);
        out.varying(Varying::SMALL, self.tied);
    }
}

impl Unpack for Record {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            won: from.varying(WINS)?,
            lost: from.varying(WINS)?,
            tied: from.varying(Varying::SMALL)?,
        })
    }
}

impl Pack for Luck {
    fn pack(&self, out: &mut Writer) {
        out.varying(COUNT, self.games);
        out.signed(SCORE, self.points);
    }
}

impl Unpack for Luck {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { games: from.varying(COUNT)?, points: from.signed(SCORE)? })
    }
}

impl Pack for Streak {
    fn pack(&self, out: &mut Writer) {
        self.played.pack(out);
        self.excused.pack(out);
        out.varying(COUNT, self.longest);
    }
}

impl Unpack for Streak {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { played: from.value()?, excused: from.value()?, longest: from.varying(COUNT)? })
    }
}

/// Each run is the days since the one before, and its length.
impl Pack for Days {
    fn pack(&self, out: &mut Writer) {
        let mut earliest = Day::default();
        out.list(&self.0, |out, &(first, last)| {
            out.varying(Varying::SMALL, earliest.age(first));
            out.varying(COUNT, first.age(last));
            earliest = last.next().next();
        });
    }
}

impl Unpack for Days {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let (mut days, mut earliest) = (Self::default(), Day::default());
        from.list(|from| {
            let first = earliest.0.checked_add(from.varying(Varying::SMALL)?)?;
            let last = Day(first.checked_add(from.varying(COUNT)?)?);
            days.add(Day(first), last);
            earliest = last.next().next();
            Some(())
        })?;
        Some(days)
    }
}

/// A row's deal is most often of the same day as the one before, and its player the same.
impl Pack for Vec<Row> {
    fn pack(&self, out: &mut Writer) {
        let (mut day, mut player) = (Day::default(), None);
        out.list(self, |out, Row { deal, id }| {
            write_deal(*deal, day, out);
            out.optional(Some(id.player).filter(|&id| Some(id) != player), |out, id| id.pack(out));
            out.varying(SCORE, id.score);
            (day, player) = (deal.day().unwrap_or(day), Some(id.player));
        });
    }
}

impl Unpack for Vec<Row> {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let (mut day, mut player) = (Day::default(), None);
        from.list(|from| {
            let deal = read_deal(day, from)?;
            (day, player) = (deal.day().unwrap_or(day), from.optional(Reader::value)?.or(player));
            Some(Row { deal, id: EntryId { player: player?, score: from.varying(SCORE)? } })
        })
    }
}

impl Pack for BrowserId {
    fn pack(&self, out: &mut Writer) {
        out.number(Self::BITS, self.0);
    }
}

impl Unpack for BrowserId {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.number(Self::BITS).map(Self)
    }
}
