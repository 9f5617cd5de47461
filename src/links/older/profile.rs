//! Settings, rivals and the stubs of dropped games, in cookies and in the link that moved them.

use super::Version;
use super::results::{first_nickname, own_results};
use super::stats::{Statistics, record, statistics};
use crate::links::bits::Varying;
use crate::links::format::player::{COUNT, read_text};
use crate::links::{Reader, Writer};
use crate::play::history::{Rival, Rivals, Summary, Tallies, Tally};
use crate::play::{
    BrowserId, ByKind, Day, GameKey, KnownSeats, Name, PersonalLink, PlayerId, Preferences, Seats, Theme,
    Zone, digest,
};
use crate::rules::bloom::Rule;
use crate::rules::five::Seat;

pub fn transfer(version: Version, from: &mut Reader<'_>) -> Option<PersonalLink> {
    let _version_again: u8 = if version == Version::Three { from.number(u8::BITS)? } else { 0 };
    let (preferences, statistics) = (preferences(version, from)?, statistics(version, from)?);
    let results = if version > Version::One { own_results(version, from)? } else { Vec::new() };
    let (stubs, records) =
        if version == Version::Three { (stubs(from)?, records(from)?) } else { <_>::default() };
    let history = Summary { results, ..frozen(statistics, records.rivals(), preferences.player) };
    Some(PersonalLink { preferences, history, seats: stubs.seats, ..PersonalLink::default() })
}

/// Statistics and rivals as a tally that no browser writes to. Copies of it have one name: that of
/// their lineage, or else of their player, or else of their contents. The one with more games stands.
pub fn frozen(
    Statistics { stats, streaks, lineage }: Statistics,
    rivals: Rivals,
    player: Option<PlayerId>,
) -> Summary {
    let unnamed =
        player.map_or_else(|| Writer::pack(&stats).unwrap_or_default(), |id| id.0.to_be_bytes().into());
    let name = |history: &u16| {
        let named = history.to_be_bytes();
        BrowserId(digest(if *history == 0 { &unnamed } else { &named }))
    };
    let browsers = if lineage.is_empty() { vec![name(&0)] } else { lineage.iter().map(name).collect() };
    let meetings: u64 = rivals.list.iter().map(|rival| u64::from(rival.record.games())).sum();
    let revision = u64::from(stats.games()) << u16::BITS | meetings.min(u16::MAX.into());
    let tally = (revision > 0).then_some(Tally { browsers, revision, heard: Day::default(), stats, rivals });
    Summary { tallies: Tallies(Vec::from_iter(tally)), days: streaks, results: Vec::new() }
}

pub fn preferences(version: Version, from: &mut Reader<'_>) -> Option<Preferences> {
    if version > Version::One {
        return from.value();
    }
    Some(Preferences {
        nickname: first_nickname(from)?,
        rule: from.choice(&Rule::ALL)?,
        show_time: from.flag()?,
        sound: from.flag()?,
        theme: from.choice(&Theme::ALL)?,
        zone: Zone::named(&read_text(from)?),
        zone_is_chosen: from.flag()?,
        ..Preferences::default()
    })
}

/// What was left of the games that a device had dropped.
#[derive(Default)]
pub struct Stubs {
    pub seats: KnownSeats,
    /// The latest day on which one that was counted had begun.
    pub horizon: Option<Day>,
}

pub fn stubs(from: &mut Reader<'_>) -> Option<Stubs> {
    let (mut horizon, latest): (_, Day) = (from.optional(Reader::value)?, from.value()?);
    let seats = from.list(|from| {
        let (key, begun) = (from.value()?, latest.back(from.varying(Varying { short_bits: 3 })?));
        let seats = from.optional(Reader::value)?.unwrap_or(Seats::One(Seat::FIRST));
        horizon = horizon.max(from.flag()?.then_some(begun));
        Some((key, seats))
    })?;
    Some(Stubs { seats: KnownSeats(seats), horizon })
}

/// The meetings whose scores had left the device.
#[derive(Default)]
pub struct Records {
    pub list: Vec<RivalBefore>,
    /// The deals in which no meeting counted.
    pub closed: Vec<GameKey>,
    pub own_weeks: u16,
    /// The Monday of the last week that is in the counts of weeks won.
    pub weeks_through: ByKind<Day>,
}

pub struct RivalBefore {
    pub id: Option<PlayerId>,
    pub rival: Rival,
    /// The deals that are in the record already, though the device may still have held their scores.
    pub counted_in: Vec<GameKey>,
}

impl Records {
    pub fn rivals(&self) -> Rivals {
        let mut rivals = Rivals { list: Vec::new(), own_weeks: self.own_weeks };
        for RivalBefore { rival, .. } in self.list.iter().filter(|known| known.rival.record.games() > 0) {
            rivals.add_one(&Rival { key: rival.name.key(), name: rival.name.short(), ..*rival });
        }
        rivals
    }
}

pub fn records(from: &mut Reader<'_>) -> Option<Records> {
    let deals: Vec<GameKey> = from.list(Reader::value)?;
    let list = from.list(|from| {
        let (id, name) = (from.optional(Reader::value)?, from.value::<Option<Name>>()??);
        let (record, weeks, last_met) = (record(Version::Three, from)?, from.varying(COUNT)?, from.value()?);
        let mut counted_in = Vec::new();
        for &deal in &deals {
            counted_in.extend(from.flag()?.then_some(deal));
        }
        Some(RivalBefore {
            id,
            rival: Rival { record, weeks, last_met, ..Rival::new(name.key(), name) },
            counted_in,
        })
    })?;
    let closed = from.list(Reader::value)?;
    Some(Records { list, closed, own_weeks: from.varying(COUNT)?, weeks_through: from.value()? })
}
