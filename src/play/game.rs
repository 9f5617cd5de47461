use std::cmp::Ordering;

use super::{AttemptId, Bloom, Challenge, Daily, Dealer, Entry, Five, Friends, Mode, Moment};
use crate::rules::five::{self, Move, Seat};

/// 64 random bits that tell a game from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub u64);

impl GameId {
    /// The short form that stands for a daily attempt in a challenge table.
    pub fn attempt(self) -> AttemptId {
        let [.., high, middle, low] = self.0.to_be_bytes();
        AttemptId(u32::from_be_bytes([0, high, middle, low]))
    }
}

/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Five,
    Bloom,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Five, Self::Bloom];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "Dice Five",
            Self::Bloom => "Dice Bloom",
        }
    }

    pub const fn daily_name(self) -> &'static str {
        match self {
            Self::Five => "Daily roll",
            Self::Bloom => "Daily Bloom",
        }
    }
}

/// Where one state of a game stands against another state of the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Earlier,
    Level,
    Later,
    /// Two states of a friend game, neither of which leads to the other.
    Forked,
}

/// Either game, for the code that saves and shares both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Five(Five),
    Bloom(Bloom),
}

impl Game {
    pub fn new_daily(kind: Kind, id: GameId, daily: Daily, now: Moment, dealer: &impl Dealer) -> Self {
        match kind {
            Kind::Five => Self::Five(Five::new(id, Mode::Daily(daily))),
            Kind::Bloom => Self::Bloom(Bloom::daily(id, daily, now, dealer)),
        }
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Five(five) => five.id,
            Self::Bloom(bloom) => bloom.id,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Five(_) => Kind::Five,
            Self::Bloom(_) => Kind::Bloom,
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Five(five) => five.game().is_over(),
            Self::Bloom(bloom) => bloom.round().is_over(),
        }
    }

    /// Whether any move has been made. A turned piece counts, because it is part of the link.
    pub fn is_begun(&self) -> bool {
        self.dice_seen() > 0
            || matches!(self, Self::Bloom(bloom) if bloom.round().state().rotation.quarters() > 0)
    }

    /// The seat to move, which is the first in a game for one.
    pub fn to_move(&self) -> Seat {
        match self {
            Self::Five(five) => five.game().to_move(),
            Self::Bloom(_) => Seat::First,
        }
    }

    pub fn score(&self, seat: Seat) -> u32 {
        match self {
            Self::Five(five) => five.game().card(seat).total().into(),
            Self::Bloom(bloom) => bloom.round().state().score,
        }
    }

    pub fn friends(&self) -> Option<&Friends> {
        match self {
            Self::Five(Five { mode: Mode::Friend(friends), .. }) => Some(friends),
            _ => None,
        }
    }

    pub fn daily(&self) -> Option<&Daily> {
        match self {
            Self::Five(Five { mode: Mode::Daily(daily), .. })
            | Self::Bloom(Bloom { daily: Some(daily), .. }) => Some(daily),
            _ => None,
        }
    }

    pub fn daily_mut(&mut self) -> Option<&mut Daily> {
        match self {
            Self::Five(Five { mode: Mode::Daily(daily), .. })
            | Self::Bloom(Bloom { daily: Some(daily), .. }) => Some(daily),
            _ => None,
        }
    }

    /// The result of a finished daily.
    pub fn entry(&self) -> Option<Entry> {
        let daily = self.daily().filter(|_| self.is_over())?;
        Some(Entry { attempt: self.id().attempt(), name: daily.name, score: self.score(Seat::First) })
    }

    /// The challenge that a finished daily offers.
    pub fn challenge(&self) -> Option<Challenge> {
        let daily = self.daily()?;
        let standings = daily.rivals.passed_on_by(self.entry()?);
        Some(Challenge { kind: self.kind(), day: daily.day, standings })
    }

    /// Compares two states of one game: a friend game by its moves, any other by the dice seen.
    pub fn against(&self, other: &Self) -> Progress {
        match (self, other) {
            (Self::Five(this), Self::Five(other)) if self.friends().is_some() => {
                by_moves(this.game(), other.game())
            }
            _ => match self.dice_seen().cmp(&other.dice_seen()) {
                Ordering::Less => Progress::Earlier,
                Ordering::Equal => Progress::Level,
                Ordering::Greater => Progress::Later,
            },
        }
    }

    /// Rolls made or pieces placed. A finished game comes after all others.
    fn dice_seen(&self) -> u64 {
        match self {
            _ if self.is_over() => u64::MAX,
            Self::Five(five) => {
                five.game().moves().map(|step| u64::from(matches!(step, Move::Roll(_)))).sum()
            }
            Self::Bloom(bloom) => bloom.round().state().moves.into(),
        }
    }
}

fn by_moves(this: &five::Game, other: &five::Game) -> Progress {
    let (mut these, mut others) = (this.moves(), other.moves());
    loop {
        match (these.next(), others.next()) {
            (None, None) => return Progress::Level,
            (None, Some(_)) => return Progress::Earlier,
            (Some(_), None) => return Progress::Later,
            (this, other) if this != other => return Progress::Forked,
            _ => {}
        }
    }
}
