//! The readers of format versions 1 to 3, which give today's types. They stay for ever, and
//! `tests/cases/golden.jsonl` holds them to it. Where a part is laid out as it is today, they call
//! today's reader.

mod games;
mod notes;
mod profile;
mod results;
mod seen;
mod stats;
mod upgrade;

pub use upgrade::{SavedBefore, Upgrade};

use super::format::kind;
use super::format::saved::ORDER;
use super::{Link, Reader, SavedGame};
use crate::play::{Dealer, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Version {
    One,
    Two,
    Three,
}

impl Version {
    fn of(byte: u8) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].get(usize::from(byte).checked_sub(1)?).copied()
    }

    /// A cookie of version 2 begins with a stamp, and one of version 3 with its version again after that.
    fn of_cookie(byte: u8, body: &[u8]) -> Option<(Self, Reader<'_>)> {
        let version = Self::of(byte)?;
        Some((version, Reader::new(body.get(version as usize..)?)))
    }
}

pub(super) fn link(version: u8, body: &[u8], dealer: &impl Dealer) -> Option<Link> {
    let version = Version::of(version)?;
    Reader::new(body).whole(|from| read_link(version, from, dealer))
}

fn read_link(version: Version, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Link> {
    Some(match from.number(kind::BITS)? {
        kind::CHALLENGE => Link::Challenge(results::challenge(version, Variant::Five, from)?),
        kind::BLOOM_CHALLENGE => Link::Challenge(results::challenge(version, Variant::Endless, from)?),
        kind::FIFTY_CHALLENGE => Link::Challenge(results::challenge(version, Variant::Fifty, from)?),
        kind::PERSONAL => Link::Personal(Box::new(profile::transfer(version, from)?)),
        kind::WEEK => Link::Week(Box::new(results::week(from)?)),
        kind => Link::Game(games::game(version, kind, from, dealer)?),
    })
}

pub(super) fn saved_game(version: u8, body: &[u8], dealer: &impl Dealer) -> Option<SavedGame> {
    let (version, from) = Version::of_cookie(version, body)?;
    from.whole(|from| {
        let (order, notes) = (read_order(version, from)?, notes::read(version, from)?);
        let mut game = read_link(version, from, dealer)?.into_game()?;
        Some(SavedGame { order, notes: notes.applied_to(&mut game, dealer), game })
    })
}

pub(super) fn order(version: u8, body: &[u8]) -> Option<u32> {
    let (version, mut from) = Version::of_cookie(version, body)?;
    read_order(version, &mut from)
}

fn read_order(version: Version, from: &mut Reader<'_>) -> Option<u32> {
    if version == Version::One { from.number(u32::BITS) } else { from.varying(ORDER) }
}
