//! A group, the same in its link and in its cookie, and who a device is in it.

use std::cmp::Reverse;

use super::kind;
use super::player::{COUNT, SCORE, read_key, write_key};
use crate::links::bits::Varying;
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::group::{
    Announced, Best, ClosedWeek, Group, GroupId, GroupLink, Member, Membership, Season, Tries,
};
use crate::play::{Day, Kind, Name, NameKey};

/// It leaves room for a game that carries the group, and for a response that sets its cookie.
const MOST_BYTES: u32 = 1320;
pub const MOST_BITS: u32 = 8 * MOST_BYTES;
const EVIDENCE: Varying = Varying { short_bits: 5 };
const WIDTH_BITS: u32 = 6;

impl Pack for GroupLink {
    fn pack(&self, out: &mut Writer) {
        out.number(kind::BITS, kind::GROUP);
        self.group.pack(out);
        let senders = senders(&self.group);
        out.choice(&senders, &self.sender.filter(|&key| senders.contains(&Some(key))));
    }
}

/// Reads what follows the kind.
impl Unpack for GroupLink {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let group = from.value()?;
        Some(Self { sender: from.choice(&senders(&group))?, group })
    }
}

fn senders(group: &Group) -> Vec<Option<NameKey>> {
    [None].into_iter().chain(group.present().map(|member| Some(member.key))).collect()
}

/// Twelve members always fit. A group that has grown far past that closes its weeks early.
impl Pack for Group {
    fn pack(&self, out: &mut Writer) {
        let mut group = self.clone();
        for _ in 0..=Season::SHELF_WEEKS {
            if Writer::bytes_of(&Whole(&group)) <= MOST_BYTES as usize {
                break;
            }
            group.close_week();
        }
        Whole(&group).pack(out);
    }
}

struct Whole<'a>(&'a Group);

impl Pack for Whole<'_> {
    fn pack(&self, out: &mut Writer) {
        let group = self.0;
        (group.id, group.name).pack(out);
        group.monday.pack(out);
        out.list(&group.members, |out, member| {
            member.name.pack(out);
            write_key(member.key, member.name.map(Name::key), out);
            out.varying(Varying::SMALL, member.revision);
            member.removed.pack(out);
        });
        let layout = Layout::of(group);
        for season in group.seasons.iter() {
            layout.write_tries(season, out);
            layout.write_closed(season, out);
        }
    }
}

impl Unpack for Group {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let (id, name) = from.value()?;
        let mut group = Self { name, ..Self::new(id, None, from.value()?) };
        group.members = from.list(|from| {
            let name: Option<Name> = from.value()?;
            let (key, revision) = (read_key(name.map(Name::key), from)?, from.varying(Varying::SMALL)?);
            Some(Member { key, revision, removed: from.optional(Reader::value)?, name })
        })?;
        let layout = Layout::of(&group);
        for kind in Kind::BOTH {
            layout.read_tries(&mut group.seasons[kind], from)?;
            layout.read_closed(&mut group.seasons[kind], from)?;
        }
        Some(group)
    }
}

/// The order in which a season's members and dates are written.
struct Layout {
    /// With those who were removed.
    known: Vec<NameKey>,
    present: Vec<NameKey>,
    monday: Day,
}

impl Layout {
    fn of(group: &Group) -> Self {
        let known = group.members.iter().map(|member| member.key).collect();
        Self { known, present: group.present().map(|member| member.key).collect(), monday: group.monday }
    }

    fn days(&self) -> impl Iterator<Item = Day> {
        [self.monday.back(7), self.monday].into_iter().flat_map(Day::following_week)
    }

    fn mondays(&self) -> impl Iterator<Item = Day> {
        (1..=Season::SHELF_WEEKS).map(|weeks| self.monday.back(7 * weeks))
    }

    /// Every score is written as its distance from the lowest, in the bits that the highest needs.
    /// One score that was on time takes one bit more, and none takes two bits.
    fn write_tries(&self, season: &Season, out: &mut Writer) {
        let values =
            || season.tries.values().flat_map(|tries| tries.scores.iter().chain(&tries.struck)).copied();
        let lowest = values().min().unwrap_or(0);
        let width = u32::BITS - values().max().map_or(0, |highest| highest - lowest).leading_zeros();
        out.varying(SCORE, lowest);
        out.number(WIDTH_BITS, width);
        let write = |out: &mut Writer, value: &u32| out.number(width, value - lowest);
        for day in self.days() {
            let all: Vec<_> = self.present.iter().map(|&key| season.tries.get(&(day, key))).collect();
            out.optional(all.iter().flatten().next(), |out, _| {
                for &tries in &all {
                    let plain = tries
                        .filter(|tries| tries.is_on_time && tries.scores.len() + tries.struck.len() == 1);
                    let plain = plain.and_then(|tries| tries.scores.first());
                    out.optional(plain, write);
                    if plain.is_none() {
                        out.optional(tries, |out, tries| {
                            out.flag(tries.is_on_time);
                            out.list(&tries.scores, write);
                            out.list(&tries.struck, write);
                        });
                    }
                }
            });
        }
    }

    fn read_tries(&self, season: &mut Season, from: &mut Reader<'_>) -> Option<()> {
        let (lowest, width): (u32, u32) = (from.varying(SCORE)?, from.number(WIDTH_BITS)?);
        let read = |from: &mut Reader<'_>| lowest.checked_add(from.number(width)?);
        for day in self.days() {
            for &key in if from.flag()? { &self.present[..] } else { &[] } {
                let tries = match from.optional(read)? {
                    Some(score) => Some(Tries { is_on_time: true, scores: vec![score], struck: Vec::new() }),
                    None => from.optional(|from| {
                        Some(Tries {
                            is_on_time: from.flag()?,
                            scores: from.list(read)?,
                            struck: from.list(read)?,
                        })
                    })?,
                };
                season.tries.extend(tries.map(|tries| ((day, key), tries)));
            }
        }
        Some(())
    }

    fn write_closed(&self, season: &Season, out: &mut Writer) {
        for monday in self.mondays() {
            out.optional(season.shelf.get(&monday), |out, week| {
                out.varying(EVIDENCE, week.evidence);
                out.list(&week.champions, |out, key| out.choice(&self.known, key));
            });
        }
        out.varying(SCORE, season.before.evidence);
        self.known.iter().for_each(|&key| out.varying(Varying::SMALL, season.before.by(key)));
        self.present.iter().for_each(|key| out.varying(COUNT, season.runs.get(key).copied().unwrap_or(0)));
        out.varying(SCORE, season.record.0);
        out.optional(season.record.1, |out, best| {
            out.varying(SCORE, best.points);
            best.day.0.pack(out);
            out.choice(&self.known, &best.member);
        });
    }

    fn read_closed(&self, season: &mut Season, from: &mut Reader<'_>) -> Option<()> {
        for monday in self.mondays() {
            let week = from.optional(|from| {
                let evidence = from.varying(EVIDENCE)?;
                Some(ClosedWeek { evidence, champions: from.list(|from| from.choice(&self.known))? })
            })?;
            season.shelf.extend(week.map(|week| (monday, week)));
        }
        season.before.evidence = from.varying(SCORE)?;
        for &key in &self.known {
            season
                .before
                .by_member
                .extend(Some((key, from.varying(Varying::SMALL)?)).filter(|&(_, won)| won > 0));
        }
        for &key in &self.present {
            season.runs.extend(Some((key, from.varying(COUNT)?)).filter(|&(_, days)| days > 0));
        }
        let best = |from: &mut Reader<'_>| {
            Some(Best {
                points: from.varying(SCORE)?,
                day: Reverse(from.value()?),
                member: from.choice(&self.known)?,
            })
        };
        season.record = (from.varying(SCORE)?, from.optional(best)?);
        Some(())
    }
}

impl Pack for Vec<Membership> {
    fn pack(&self, out: &mut Writer) {
        out.list(self, |out, membership| {
            membership.group.pack(out);
            out.optional(membership.member, |out, key| key.pack(out));
            out.list(&membership.guests, |out, key| key.pack(out));
            (membership.since, membership.sent).pack(out);
            membership.announced.pack(out);
        });
    }
}

impl Unpack for Vec<Membership> {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.list(|from| {
            Some(Membership {
                group: from.value()?,
                member: from.optional(Reader::value)?,
                guests: from.list(Reader::value)?,
                since: from.value()?,
                sent: from.value()?,
                announced: from.value()?,
            })
        })
    }
}

impl Pack for Announced {
    fn pack(&self, out: &mut Writer) {
        self.monday.pack(out);
        out.number(u16::BITS, self.champions);
    }
}

impl Unpack for Announced {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { monday: from.value()?, champions: from.number(u16::BITS)? })
    }
}

impl Pack for GroupId {
    fn pack(&self, out: &mut Writer) {
        out.number(u32::BITS, self.0);
    }
}

impl Unpack for GroupId {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.number(u32::BITS).map(Self)
    }
}
