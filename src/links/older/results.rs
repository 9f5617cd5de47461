//! Scores: the tables of links, a device's own results, the ledger of those it had seen, and weeks.

use super::Version;
use crate::links::Reader;
use crate::links::bits::Varying;
use crate::links::format::fifty;
use crate::links::format::player::{GIVEN_AWAY, SCORE, read_player, read_text};
use crate::play::group::{Place, Week};
use crate::play::history::Row;
use crate::play::{
    Challenge, Day, Deal, DuelId, Entry, EntryId, Kind, Name, NameKey, Nickname, Occasion, Player, PlayerId,
    Standings, Variant, digest,
};

/// In version 1 a result named its attempt, by the low bits of the game's id.
const ATTEMPT_BITS: u32 = 24;
pub const FIRST_SCORE_BITS: u32 = 22;

/// Version 1 took names that leave no mark. They read as none.
pub fn first_nickname(from: &mut Reader<'_>) -> Option<Nickname> {
    let text = read_text(from)?;
    Some(Nickname::first(Name::restore(&text, false).filter(|_| Name::parse(&text) != Ok(None))))
}

/// The key under which a player of a table is a member of a group.
pub fn key_of(player: Player) -> NameKey {
    player.nickname.name.map_or_else(|| NameKey(digest(&player.id.0.to_be_bytes())), Name::key)
}

/// A duel's id had no day before version 3.
pub fn challenge_occasion(version: Version, from: &mut Reader<'_>) -> Option<Occasion> {
    match version {
        Version::Three => from.value(),
        Version::Two if from.flag()? => Some(Occasion::Duel(DuelId(from.number(48)?))),
        _ => from.value().map(Occasion::Daily),
    }
}

pub fn challenge(version: Version, variant: Variant, from: &mut Reader<'_>) -> Option<Challenge> {
    let occasion = challenge_occasion(version, from)?;
    let par = if variant == Variant::Fifty { from.optional(fifty::read_par)? } else { None };
    let (standings, sender) = table(version, variant, from)?;
    Some(Challenge { deal: Deal { variant, occasion }, standings, sender: sender?, par })
}

/// The table, and the row of its sender.
pub fn table(
    version: Version,
    variant: Variant,
    from: &mut Reader<'_>,
) -> Option<(Standings, Option<EntryId>)> {
    let count: u8 = from.number(4)?;
    let left_out: u8 = if version == Version::One { 0 } else { from.varying(Varying::SMALL)? };
    let row = |_| {
        if version > Version::One {
            return entry(from);
        }
        let player =
            Player { id: PlayerId::new(from.number(ATTEMPT_BITS)?), nickname: first_nickname(from)? };
        Some(Entry::new(player, from.number(FIRST_SCORE_BITS)?))
    };
    let rows = (0..count).map(row).collect::<Option<Vec<_>>>()?;
    let sender = rows.first().map(Entry::id);
    Some((with_given_away(version, variant, rows, from)?.lacking(left_out.into()), sender))
}

pub fn entry(from: &mut Reader<'_>) -> Option<Entry> {
    let (player, begun_by) = read_player(from)?;
    Some(Entry { begun_by, ..Entry::new(player, from.varying(SCORE)?) })
}

#[expect(clippy::option_option, reason = "the outer one fails the reading, as everywhere here")]
pub fn given_away(from: &mut Reader<'_>) -> Option<Option<u16>> {
    from.optional(|from| from.varying(GIVEN_AWAY))
}

fn with_given_away(
    version: Version,
    variant: Variant,
    mut rows: Vec<Entry>,
    from: &mut Reader<'_>,
) -> Option<Standings> {
    if version == Version::Three && variant == Variant::Five && from.flag()? {
        for row in &mut rows {
            row.given_away = given_away(from)?;
        }
    }
    Some(Standings::new(rows))
}

/// A deal in a list, where a date may be given as the days since the one before.
pub fn deal(version: Version, previous: &mut Option<Day>, from: &mut Reader<'_>) -> Option<Deal> {
    let variant = from.choice(&Variant::ALL[..if version == Version::Three { 3 } else { 2 }])?;
    let deal = match from.optional(|from| from.varying(Varying::SMALL))? {
        Some(step) => Deal::daily(variant, (*previous)?.back(step)),
        None => Deal { variant, occasion: challenge_occasion(version, from)? },
    };
    *previous = deal.day();
    Some(deal)
}

pub fn own_results(version: Version, from: &mut Reader<'_>) -> Option<Vec<Row>> {
    if version == Version::One {
        let newest: Day = from.value()?;
        let count: u8 = from.number(6)?;
        let row = |_| {
            let deal = Deal::daily(from.choice(&Variant::ALL[..2])?, newest.back(from.number(4)?));
            let player = PlayerId::new(from.number(ATTEMPT_BITS)?);
            Some(Row { deal, id: EntryId { player, score: from.number(FIRST_SCORE_BITS)? } })
        };
        return (0..count).map(row).collect();
    }
    let (mut previous, mut player) = (None, None);
    from.list(|from| {
        let deal = deal(version, &mut previous, from)?;
        player = from.optional(Reader::value)?.or(player);
        let (score, _begun_by) = (from.varying(SCORE)?, from.optional(Reader::value::<PlayerId>)?);
        Some(Row { deal, id: EntryId { player: player?, score } })
    })
}

/// Other players' results, and the points of the last week whose scores had gone.
#[derive(Default)]
pub struct Ledger {
    pub tables: Vec<(Deal, Standings)>,
    pub settled: Option<Week>,
}

pub fn ledger(version: Version, from: &mut Reader<'_>) -> Option<Ledger> {
    let is_third = version == Version::Three;
    let people = from.list(|from| Some(Player { id: from.value()?, nickname: from.value()? }))?;
    let row = |from: &mut Reader<'_>| {
        let person: Player = from.choice(&people)?;
        let other_id = if is_third { from.optional(Reader::value)? } else { None };
        let entry = Entry::new(Player { id: other_id.unwrap_or(person.id), ..person }, from.varying(SCORE)?);
        Some(Entry { begun_by: from.optional(Reader::value)?, ..entry })
    };
    let mut tables = || {
        let mut previous = None;
        from.list(|from| {
            let (deal, _left_out) =
                (deal(version, &mut previous, from)?, from.varying::<u8>(Varying::SMALL)?);
            let standings = with_given_away(version, deal.variant, from.list(row)?, from)?;
            let _lost_rows =
                if is_third { from.list(|from| from.number::<u8>(u8::BITS))? } else { Vec::new() };
            Some((deal, standings))
        })
    };
    let tables = [tables()?, tables()?].concat();
    Some(Ledger { tables, settled: if is_third { from.optional(week)? } else { None } })
}

pub fn week(from: &mut Reader<'_>) -> Option<Week> {
    let (kind, monday, is_exact) = (from.choice(&Kind::BOTH)?, from.value()?, from.flag()?);
    let (left_out, has_scores) = (from.varying::<u16>(Varying::SMALL)?.into(), from.flag()?);
    let places = from.list(|from| {
        let (player, points) = (read_player(from)?.0, from.varying(Varying { short_bits: 5 })?);
        let mut place = Place { key: key_of(player), name: player.nickname.name, scores: [None; 7], points };
        if has_scores {
            let _has_other_ids = from.flag()?;
            for score in &mut place.scores {
                *score = from.optional(|from| from.varying(SCORE))?;
            }
        }
        Some(place)
    })?;
    for _day in 0..7 {
        let _missing = from.optional(|from| Some((from.varying::<u16>(Varying::SMALL)?, from.flag()?)))?;
    }
    Some(Week { kind, monday, places, is_exact, left_out })
}
