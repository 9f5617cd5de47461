//! Dailies and duels, as the attempts and challenges of both games carry them.

use super::player::{GIVEN_AWAY, MOST_PLAYER_BITS, SCORE, read_player, write_player};
use super::{fifty, group, kind, table};
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{Attempt, Challenge, Day, Deal, DuelId, NameKey, Occasion, Party, Variant};

const DAY_BITS: u32 = 16;

/// The most that an attempt takes. One that carries a group has no table, and the group takes more.
pub const MOST_ATTEMPT_BITS: u32 = {
    assert!(table::MOST_BITS <= group::MOST_BITS);
    let finish = 1 + GIVEN_AWAY.bits(u16::MAX as u64) + 1 + DAY_BITS;
    1 + u64::BITS + MOST_PLAYER_BITS + table::EMPTY_BITS + finish + 2 + NameKey::BITS + group::MOST_BITS
};

impl Pack for Attempt {
    fn pack(&self, out: &mut Writer) {
        self.deal.occasion.pack(out);
        write_player(self.player, self.begun_by, out);
        table::write(&self.rivals, None, out);
        out.optional(self.given_away, |out, points| out.varying(GIVEN_AWAY, points));
        self.finished.pack(out);
        out.optional(self.party.as_ref(), |out, party| {
            out.flag(matches!(party, Party::Guest { .. }));
            match party {
                Party::Guest { group, member } => (*group, *member).pack(out),
                Party::Carried { group, member } => (&**group, *member).pack(out),
            }
        });
    }
}

pub fn read_attempt(variant: Variant, from: &mut Reader<'_>) -> Option<Attempt> {
    let deal = Deal { variant, occasion: from.value()? };
    let (player, begun_by) = read_player(from)?;
    let party = |from: &mut Reader<'_>| {
        Some(if from.flag()? {
            Party::Guest { group: from.value()?, member: from.value()? }
        } else {
            Party::Carried { group: Box::new(from.value()?), member: from.value()? }
        })
    };
    Some(Attempt {
        deal,
        player,
        begun_by,
        rivals: table::read(from)?.0,
        given_away: from.optional(|from| from.varying(GIVEN_AWAY))?,
        finished: from.optional(Reader::value)?,
        party: from.optional(party)?,
    })
}

impl Pack for Challenge {
    fn pack(&self, out: &mut Writer) {
        let kind = match self.deal.variant {
            Variant::Five => kind::CHALLENGE,
            Variant::Endless => kind::BLOOM_CHALLENGE,
            Variant::Fifty => kind::FIFTY_CHALLENGE,
        };
        out.number(kind::BITS, kind);
        self.deal.occasion.pack(out);
        out.optional(self.par, |out, par| out.varying(SCORE, par));
        table::write(&self.standings, Some(self.sender), out);
    }
}

pub fn read_challenge(variant: Variant, from: &mut Reader<'_>) -> Option<Challenge> {
    let (occasion, par) = (from.value()?, from.optional(fifty::read_par)?);
    let (standings, sender) = table::read(from)?;
    Some(Challenge { deal: Deal { variant, occasion }, standings, sender: sender?, par })
}

/// A deal in a list, where a daily is most often of the date that it is given.
pub fn write_deal(deal: Deal, likely: Day, out: &mut Writer) {
    out.choice(&Variant::ALL, &deal.variant);
    out.optional(Some(deal.occasion).filter(|&known| known != Occasion::Daily(likely)), |out, other| {
        other.pack(out);
    });
}

pub fn read_deal(likely: Day, from: &mut Reader<'_>) -> Option<Deal> {
    let variant = from.choice(&Variant::ALL)?;
    Some(Deal { variant, occasion: from.optional(Reader::value)?.unwrap_or(Occasion::Daily(likely)) })
}

impl Pack for Occasion {
    fn pack(&self, out: &mut Writer) {
        out.flag(matches!(self, Self::Duel(_)));
        match self {
            Self::Daily(day) => day.pack(out),
            Self::Duel(id) => out.number(u64::BITS, id.0),
        }
    }
}

impl Unpack for Occasion {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(if from.flag()? {
            Self::Duel(DuelId(from.number(u64::BITS)?))
        } else {
            Self::Daily(from.value()?)
        })
    }
}

impl Pack for Day {
    fn pack(&self, out: &mut Writer) {
        out.number(DAY_BITS, self.0);
    }
}

impl Unpack for Day {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.number(DAY_BITS).map(Self)
    }
}

impl Pack for Option<Day> {
    fn pack(&self, out: &mut Writer) {
        out.optional(*self, |out, day| day.pack(out));
    }
}
