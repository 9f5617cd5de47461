//! One saved game: a cookie that holds the game's link and what this device knows about it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::jar::Jar;
use crate::links::{Keys, Link, Pack, Reader, Unpack, Writer};
use crate::play::{Day, Game, GameId, Kind};
use crate::rules::five::Seat;

/// Which cookie a game is saved in. All attempts at a daily share one, so a device has one attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Game(GameId),
    Daily(Kind, Day),
}

impl Slot {
    const GAME: &str = "dlg";
    /// By game.
    const DAILY: [&str; 2] = ["dld", "dlb"];

    pub fn of(game: &Game) -> Self {
        game.daily().map_or(Self::Game(game.id()), |daily| Self::Daily(game.kind(), daily.day))
    }

    pub fn name(self) -> String {
        let (prefix, key) = match self {
            Self::Game(id) => (Self::GAME, &id.0.to_be_bytes()[..]),
            Self::Daily(kind, day) => (Self::DAILY[kind.index()], &day.0.to_be_bytes()[..]),
        };
        let mut name = prefix.to_owned();
        URL_SAFE_NO_PAD.encode_string(key, &mut name);
        name
    }

    /// Whether a cookie is named as a slot's would be, whatever it holds.
    pub fn is_name(name: &str) -> bool {
        let key_of = |prefix| name.strip_prefix(prefix).map(str::len);
        key_of(Self::GAME) == Some(11) || Self::DAILY.into_iter().any(|prefix| key_of(prefix) == Some(3))
    }
}

/// What a device knows about a game that its link does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "four independent facts, stored as four bits")]
pub struct Marks {
    /// The seat of this device's player.
    pub seat: Seat,
    /// Whether the other seat is played here too.
    pub shared: bool,
    /// Whether a daily was begun in time to extend a streak.
    pub begun_on_its_day: bool,
    /// Whether the statistics have had their one chance to count the game.
    pub counted: bool,
    pub new_best: bool,
}

impl Marks {
    /// The marks of a game that is new to this device, whose player takes the seat to move.
    pub fn adopting(game: &Game, today: Day) -> Self {
        let begun_on_its_day = game.daily().is_some_and(|daily| daily.day >= today);
        Self { seat: game.to_move(), shared: false, begun_on_its_day, counted: false, new_best: false }
    }

    pub fn holds(self, seat: Seat) -> bool {
        self.shared || self.seat == seat
    }
}

/// The start of a game's cookie, which can be read without replaying the game.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    /// Higher for a game played more recently.
    pub order: u32,
    pub marks: Marks,
}

impl Unpack for Header {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let order = from.number(32)?;
        let marks = Marks {
            seat: from.choice(1, &Seat::BOTH)?,
            shared: from.flag()?,
            begun_on_its_day: from.flag()?,
            counted: from.flag()?,
            new_best: from.flag()?,
        };
        Some(Self { order, marks })
    }
}

impl Pack for (Header, &Game) {
    fn pack(&self, out: &mut Writer) {
        let (Header { order, marks }, game) = *self;
        out.number(32, order);
        out.number(1, marks.seat.index());
        for flag in [marks.shared, marks.begun_on_its_day, marks.counted, marks.new_best] {
            out.flag(flag);
        }
        game.pack(out);
    }
}

/// A game as this device last saved it.
pub struct Saved<'k> {
    pub game: Game,
    /// The keys that the game began with. They signed its cookie too, which is how they are known.
    pub keys: &'k Keys,
    pub marks: Marks,
    pub(super) order: u32,
}

impl<'k> Saved<'k> {
    pub(super) fn read(jar: &Jar<'k>, name: &str) -> Option<Self> {
        jar.open(name, Self::replay)
    }

    /// Reads the cookie of `game`'s slot. Most often it holds that very state, and comparing bytes
    /// is quicker than replaying it again.
    pub(super) fn read_slot_of(jar: &Jar<'k>, game: &Game) -> Option<Self> {
        jar.open(&Slot::of(game).name(), |body, keys| {
            let header @ Header { order, marks } = Reader::start(body)?;
            if Writer::pack(&(header, game)) == body {
                return Some(Self { game: game.clone(), keys, marks, order });
            }
            Self::replay(body, keys)
        })
    }

    fn replay(body: &[u8], keys: &'k Keys) -> Option<Self> {
        Reader::whole(body, |from| {
            let Header { order, marks } = from.value()?;
            Some(Self { game: Link::read(from, keys)?.into_game()?, keys, marks, order })
        })
    }
}
