//! What links and cookies hold. A link has a kind in four bits, then that kind's fields.
//!
//! Nothing is cut to fit a link. The files of the games derive the most that they can take, and the
//! build fails if a token has no room for that.

pub(super) mod bloom;
pub(super) mod deal;
pub(super) mod fifty;
pub(super) mod five;
pub(super) mod friends;
mod group;
mod journal;
mod pad;
mod personal;
pub(super) mod player;
pub(super) mod saved;
mod summary;
pub(super) mod table;

pub use journal::fit_journal;
pub use saved::SavedGame;

use super::{Pack, Reader, Token, Unpack, Writer};
use crate::play::group::{GroupLink, Week};
use crate::play::{
    Challenge, Deal, Dealer, Finisher, Game, GameId, Mark, Mode, PersonalLink, Standings, Variant,
};
use crate::rules::five::Seat;

/// What a token can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "most links are games, and a request has one")]
pub enum Link {
    Game(Game),
    Challenge(Challenge),
    Personal(Box<PersonalLink>),
    Group(Box<GroupLink>),
    /// No new link is of this kind.
    Week(Box<Week>),
}

/// The kinds, numbered for ever.
pub(super) mod kind {
    pub const BITS: u32 = 4;
    pub const PRACTICE: u8 = 0;
    pub const ATTEMPT: u8 = 1;
    pub const FRIEND: u8 = 2;
    pub const COMPUTER: u8 = 3;
    pub const BLOOM: u8 = 4;
    pub const BLOOM_ATTEMPT: u8 = 5;
    pub const CHALLENGE: u8 = 6;
    pub const BLOOM_CHALLENGE: u8 = 7;
    pub const PERSONAL: u8 = 8;
    pub const FIFTY: u8 = 9;
    pub const FIFTY_CHALLENGE: u8 = 10;
    pub const WEEK: u8 = 11;
    pub const GROUP: u8 = 12;
    pub const PAD: u8 = 13;
}

const FINISHER_BITS: u32 = 12;
/// What a game's own fields may take, beside its kind, its id and the finishers of six seats.
#[expect(clippy::cast_possible_truncation, reason = "it is 1,501")]
const GAME_ROOM: u32 = 8 * Token::MOST_BYTES as u32 - kind::BITS - (1 + u64::BITS) - 6 * FINISHER_BITS;

impl Link {
    /// Reads a link, replaying its moves with the dealer's dice. `None` unless all of it is legal.
    pub fn read(from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Self> {
        Some(match from.number(kind::BITS)? {
            kind::CHALLENGE => Self::Challenge(deal::read_challenge(Variant::Five, from)?),
            kind::BLOOM_CHALLENGE => Self::Challenge(deal::read_challenge(Variant::Endless, from)?),
            kind::FIFTY_CHALLENGE => Self::Challenge(deal::read_challenge(Variant::Fifty, from)?),
            kind::PERSONAL => Self::Personal(Box::new(from.value()?)),
            kind::GROUP => Self::Group(Box::new(from.value()?)),
            kind => Self::Game(read_game(kind, from, dealer)?),
        })
    }

    /// The daily or duel that the link belongs to, with every result that it carries.
    pub fn table(&self) -> Option<(Deal, Standings)> {
        match self {
            Self::Game(game) => {
                game.attempt().map(|attempt| (attempt.deal, attempt.rivals.with(game.entry())))
            }
            Self::Challenge(challenge) => Some((challenge.deal, challenge.standings.clone())),
            _ => None,
        }
    }

    pub fn deal(&self) -> Option<Deal> {
        match self {
            Self::Game(game) => game.deal(),
            Self::Challenge(challenge) => Some(challenge.deal),
            _ => None,
        }
    }

    /// The par of a round of 50, if the link carries it.
    pub fn par(&self) -> Option<u32> {
        match self {
            Self::Game(game) => Some(game.fifty()?.par()),
            Self::Challenge(challenge) => challenge.par,
            _ => None,
        }
    }

    pub fn into_game(self) -> Option<Game> {
        match self {
            Self::Game(game) => Some(game),
            _ => None,
        }
    }
}

fn read_game(kind: u8, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Game> {
    let id = from.value()?;
    let mut game = match kind {
        kind::PRACTICE..=kind::COMPUTER => {
            Game::Five(five::read(id, five::read_mode(kind, from)?, from, dealer)?)
        }
        kind::BLOOM => Game::Bloom(bloom::read(id, None, from, dealer)?),
        kind::BLOOM_ATTEMPT => {
            Game::Bloom(bloom::read(id, Some(deal::read_attempt(Variant::Endless, from)?), from, dealer)?)
        }
        kind::FIFTY => Game::Bloom(fifty::read(id, deal::read_attempt(Variant::Fifty, from)?, from, dealer)?),
        kind::PAD => Game::Pad(pad::read(id, from)?),
        _ => return None,
    };
    for &seat in game.seats() {
        if ends_with_stand_in(&game, seat) {
            game.set_finisher(seat, Some(Finisher::Computer));
        } else if game.has_finished(seat) {
            game.set_finisher(seat, from.value()?);
        }
    }
    Some(game)
}

/// Then the link has said already who filled the seat's last box.
fn ends_with_stand_in(game: &Game, seat: Seat) -> bool {
    game.friends()
        .is_some_and(|friends| friends.turns_of(seat).last().is_some_and(|turn| friends.stood_in.has(turn)))
}

impl Pack for Game {
    fn pack(&self, out: &mut Writer) {
        let kind = match self {
            Self::Five(five) => match five.mode {
                Mode::Practice => kind::PRACTICE,
                Mode::Attempt(_) => kind::ATTEMPT,
                Mode::Friend(_) => kind::FRIEND,
                Mode::Computer(_) => kind::COMPUTER,
            },
            Self::Bloom(bloom) if bloom.fifty().is_some() => kind::FIFTY,
            Self::Bloom(bloom) if bloom.attempt.is_some() => kind::BLOOM_ATTEMPT,
            Self::Bloom(_) => kind::BLOOM,
            Self::Pad(_) => kind::PAD,
        };
        out.number(kind::BITS, kind);
        self.id().pack(out);
        if let Some(attempt) = self.attempt() {
            attempt.pack(out);
        }
        match self {
            Self::Five(five) => five::write(five, out),
            Self::Pad(pad) => pad::write(pad, out),
            Self::Bloom(bloom) => match bloom.fifty() {
                Some(fifty) => fifty::write(bloom, fifty, out),
                None => bloom::write(bloom, out),
            },
        }
        for &seat in
            self.seats().iter().filter(|&&seat| self.has_finished(seat) && !ends_with_stand_in(self, seat))
        {
            self.finisher(seat).pack(out);
        }
    }
}

/// An id that has a day is written without the mark that says so.
impl Pack for GameId {
    fn pack(&self, out: &mut Writer) {
        self.begun().pack(out);
        match self.begun() {
            Some(_) => out.number(u32::BITS, self.0 & u64::from(u32::MAX)),
            None => out.number(u64::BITS, self.0),
        }
    }
}

impl Unpack for GameId {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        match from.optional(Reader::value)? {
            Some(begun) => from.number(u32::BITS).map(|random| Self::new(begun, random)),
            None => from.number(u64::BITS).map(Self),
        }
    }
}

impl Pack for Option<Finisher> {
    fn pack(&self, out: &mut Writer) {
        let code = match self {
            Some(Finisher::Browser(mark)) => mark.0,
            Some(Finisher::Computer) => Mark::COUNT,
            None => Mark::COUNT + 1,
        };
        out.number(FINISHER_BITS, code);
    }
}

impl Unpack for Option<Finisher> {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(match from.number(FINISHER_BITS)? {
            mark @ ..Mark::COUNT => Some(Finisher::Browser(Mark(mark))),
            Mark::COUNT => Some(Finisher::Computer),
            _ => None,
        })
    }
}
