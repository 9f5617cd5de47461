//! The names of our cookies. A request says nothing else about a cookie, so the name tells what it
//! holds, which secret signed it and for which path it was set.

use std::fmt;

use arrayvec::ArrayString;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::links::{DUEL_SECRET_BITS, Keys};
use crate::play::group::GroupId;
use crate::play::{Attempt, Deal, Game, GameId, GameKey, NameKey, Occasion, Variant, digest};

/// Versions 1 to 3 have no hyphen there, and leave a cookie alone that has.
const PREFIX: &str = "dl-";
const OLDER_PREFIX: &str = "dl";
/// Stands for the number of segments in the cookie's path. Version 1 has a small letter here.
const DEPTHS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FINGERPRINT_CHARS: usize = 4;
/// The characters of a game's or a duel's id that its slot has.
const ID_CHARS: usize = 6;

/// What a cookie holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// A value of which a device keeps one.
    Single(char),
    /// The same under an older version's name, where the letters mean other things.
    Older(char),
    /// All of a player's attempts at a deal share one, so that they have one attempt.
    Game(char, ArrayString<ID_CHARS>),
    Group(GroupId),
}

impl Slot {
    pub const PREFERENCES: Self = Self::Single('p');
    pub const LINE_UP: Self = Self::Single('l');
    pub const TOLD: Self = Self::Single('n');
    pub const JOURNAL: Self = Self::Single('j');
    pub const TALLIES: Self = Self::Single('t');
    /// The days played, and the results from elsewhere.
    pub const DAYS: Self = Self::Single('i');
    pub const SEATS: Self = Self::Single('s');
    pub const MEMBERSHIPS: Self = Self::Single('m');

    pub fn of(game: &Game) -> Self {
        match (game.deal(), game.attempt().and_then(Attempt::guest)) {
            (Some(deal), Some(guest)) => Self::of_guest(deal, guest),
            (Some(deal), None) => Self::of_deal(deal),
            (None, _) => Self::of_id(game.id()),
        }
    }

    pub fn of_id(id: GameId) -> Self {
        Self::numbered('g', &id.number().to_be_bytes())
    }

    pub fn of_deal(deal: Deal) -> Self {
        match deal.occasion {
            Occasion::Daily(day) => {
                let letter = match deal.variant {
                    Variant::Five => 'd',
                    Variant::Endless => 'b',
                    Variant::Fifty => 'f',
                };
                Self::numbered(letter, &day.0.to_be_bytes())
            }
            Occasion::Duel(id) => Self::numbered('u', &(id.0 >> DUEL_SECRET_BITS).to_be_bytes()),
        }
    }

    pub fn of_guest(deal: Deal, (group, member): (GroupId, NameKey)) -> Self {
        let all = [GameKey::of_deal(deal).0, group.0, member.0].map(u32::to_be_bytes);
        Self::numbered('k', &digest(all.as_flattened()).to_be_bytes())
    }

    pub fn is_game(self) -> bool {
        matches!(self, Self::Game(..))
    }

    /// `number` has up to eight bytes.
    fn numbered(letter: char, number: &[u8]) -> Self {
        Self::keyed(letter, &URL_SAFE_NO_PAD.encode(number))
    }

    /// A long key gives its end. `key` is ASCII.
    fn keyed(letter: char, key: &str) -> Self {
        Self::Game(letter, ArrayString::from(&key[key.len().saturating_sub(ID_CHARS)..]).unwrap_or_default())
    }

    /// Reads a slot whose games have keys of this length. `text` is ASCII.
    fn parse(text: &str, id_chars: usize, single: fn(char) -> Self) -> Option<Self> {
        let (letter, key) = (text.chars().next()?, &text[1..]);
        match (letter, key.len()) {
            (_, 0) => Some(single(letter)),
            ('g' | 'u' | 'k', chars) if chars == id_chars => Some(Self::keyed(letter, key)),
            ('d' | 'b' | 'f', 3) => Some(Self::keyed(letter, key)),
            ('c', 8) => u32::from_str_radix(key, 16).ok().map(|id| Self::Group(GroupId(id))),
            _ => None,
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Single(letter) | Self::Older(letter) => letter.fmt(f),
            Self::Game(letter, key) => write!(f, "{letter}{key}"),
            Self::Group(id) => write!(f, "c{:08x}", id.0),
        }
    }
}

/// What a cookie's name says.
pub struct Label<'a> {
    pub slot: Slot,
    /// The segments of its path, and its secret's fingerprint. Version 1 said neither.
    pub origin: Option<(usize, &'a str)>,
}

impl<'a> Label<'a> {
    /// `None` for a cookie that no dicelink made.
    pub fn parse(name: &'a str) -> Option<Self> {
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let (rest, single): (_, fn(char) -> Slot) = match name.strip_prefix(PREFIX) {
            _ if !is_plain => return None,
            Some(rest) => (rest, Slot::Single),
            None => (name.strip_prefix(OLDER_PREFIX)?, Slot::Older),
        };
        let Some(depth) = DEPTHS.find(rest.chars().next()?) else {
            let slot =
                Slot::parse(rest, 11, single).filter(|_| rest.starts_with(['p', 's', 'r', 'g', 'd', 'b']))?;
            return Some(Self { slot, origin: None });
        };
        let (fingerprint, slot) = rest[1..].split_at_checked(FINGERPRINT_CHARS)?;
        Some(Self { slot: Slot::parse(slot, ID_CHARS, single)?, origin: Some((depth, fingerprint)) })
    }

    /// A path has 64 characters at most, and so 32 segments.
    pub fn name(depth: usize, keys: &Keys, slot: Slot) -> String {
        format!("{PREFIX}{}{}{slot}", &DEPTHS[depth..=depth], keys.fingerprint())
    }
}

/// Whether some dicelink set the cookie of this name.
pub fn is_our_cookie(name: &str) -> bool {
    Label::parse(name).is_some()
}
