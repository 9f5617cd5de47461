//! Format version 1: a kind in four bits, then that kind's fields.

mod bloom;
mod daily;
mod five;
mod profile;

use super::{Pack, Reader, Writer};
use crate::play::{Challenge, Day, Dealer, Game, Kind, Mode, Profile};

/// What a token can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Game(Game),
    Challenge(Challenge),
    /// Statistics and settings on their way to another phone.
    Transfer(Profile),
}

/// The kinds, numbered for ever.
mod kind {
    pub const BITS: u32 = 4;
    pub const PRACTICE: u8 = 0;
    pub const DAILY: u8 = 1;
    pub const FRIEND: u8 = 2;
    pub const COMPUTER: u8 = 3;
    pub const BLOOM: u8 = 4;
    pub const BLOOM_DAILY: u8 = 5;
    pub const CHALLENGE: u8 = 6;
    pub const BLOOM_CHALLENGE: u8 = 7;
    pub const TRANSFER: u8 = 8;
}

impl Link {
    /// Reads a link, replaying its moves with the dealer's dice. `None` unless all of it is legal.
    pub fn read(from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Self> {
        Some(match from.number(kind::BITS)? {
            kind @ kind::PRACTICE..=kind::COMPUTER => Self::Game(Game::Five(five::read(kind, from, dealer)?)),
            kind::BLOOM => Self::Game(Game::Bloom(bloom::read(false, from, dealer)?)),
            kind::BLOOM_DAILY => Self::Game(Game::Bloom(bloom::read(true, from, dealer)?)),
            kind::CHALLENGE => Self::Challenge(daily::read_challenge(Kind::Five, from)?),
            kind::BLOOM_CHALLENGE => Self::Challenge(daily::read_challenge(Kind::Bloom, from)?),
            kind::TRANSFER => Self::Transfer(Profile { preferences: from.value()?, stats: from.value()? }),
            _ => return None,
        })
    }

    /// The date of a daily or a challenge.
    pub fn day(&self) -> Option<Day> {
        match self {
            Self::Game(game) => game.daily().map(|daily| daily.day),
            Self::Challenge(challenge) => Some(challenge.day),
            Self::Transfer(_) => None,
        }
    }

    pub fn into_game(self) -> Option<Game> {
        match self {
            Self::Game(game) => Some(game),
            _ => None,
        }
    }
}

impl Pack for Link {
    fn pack(&self, out: &mut Writer) {
        match self {
            Self::Game(game) => game.pack(out),
            Self::Challenge(challenge) => challenge.pack(out),
            Self::Transfer(profile) => profile.pack(out),
        }
    }
}

impl Pack for Game {
    fn pack(&self, out: &mut Writer) {
        let kind = match self {
            Self::Five(five) => match five.mode {
                Mode::Practice => kind::PRACTICE,
                Mode::Daily(_) => kind::DAILY,
                Mode::Friend(_) => kind::FRIEND,
                Mode::Computer(_) => kind::COMPUTER,
            },
            Self::Bloom(bloom) if bloom.daily.is_some() => kind::BLOOM_DAILY,
            Self::Bloom(_) => kind::BLOOM,
        };
        out.number(kind::BITS, kind);
        match self {
            Self::Five(five) => five::write(five, out),
            Self::Bloom(bloom) => bloom::write(bloom, out),
        }
    }
}

impl Pack for Challenge {
    fn pack(&self, out: &mut Writer) {
        out.number(kind::BITS, [kind::CHALLENGE, kind::BLOOM_CHALLENGE][self.kind.index()]);
        self.day.pack(out);
        self.standings.pack(out);
    }
}

impl Pack for Profile {
    fn pack(&self, out: &mut Writer) {
        out.number(kind::BITS, kind::TRANSFER);
        self.preferences.pack(out);
        self.stats.pack(out);
    }
}
