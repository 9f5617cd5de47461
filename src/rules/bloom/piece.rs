use std::fmt;

use crate::rules::Face;

/// A die of Dice Bloom: a face, or the golden joker that stands for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die {
    Plain(Face),
    Joker,
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(face) => face.fmt(f),
            Self::Joker => f.write_str("J"),
        }
    }
}

/// The direction in which a pair lies. A single die lies across.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lie {
    Across,
    Down,
}

/// Clockwise quarter turns: a pair's second die is right of the first, then below, left, above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rotation(u8);

impl Rotation {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];
    pub const QUARTER: Self = Self(1);

    pub fn new(quarters: u8) -> Option<Self> {
        (quarters < 4).then_some(Self(quarters))
    }

    pub const fn quarters(self) -> u8 {
        self.0
    }

    pub const fn then(self, more: Self) -> Self {
        Self((self.0 + more.0) % 4)
    }

    /// The turn that leads from this rotation to `goal`.
    pub const fn until(self, goal: Self) -> Self {
        Self((4 + goal.0 - self.0) % 4)
    }

    pub const fn lie(self) -> Lie {
        if self.0.is_multiple_of(2) { Lie::Across } else { Lie::Down }
    }
}

/// What the tray holds: one die, or two side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub first: Die,
    pub second: Option<Die>,
}

impl Piece {
    /// The same dice as they lie after the rotation, top or left first.
    pub fn turned(self, rotation: Rotation) -> Self {
        match self.second {
            Some(second) if rotation.0 >= 2 => Self { first: second, second: Some(self.first) },
            _ => self,
        }
    }

    pub fn is_pair(self) -> bool {
        self.second.is_some()
    }

    pub fn dice(self) -> impl Iterator<Item = Die> {
        [self.first].into_iter().chain(self.second)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dice().try_for_each(|die| die.fmt(f))
    }
}
