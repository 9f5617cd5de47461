/// Which of the five dice stay on the table for a roll. Never all five: that would be no roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holds(u8);

impl Holds {
    pub const NONE: Self = Self(0);

    /// Bit 0 is the leftmost die. `None` from 31, all five, upwards.
    pub fn from_bits(bits: u8) -> Option<Self> {
        (bits < 0b11111).then_some(Self(bits))
    }

    /// One flag a die, left to right. `None` if all are set.
    pub fn from_flags(flags: [bool; 5]) -> Option<Self> {
        Self::from_bits(flags.iter().rev().fold(0, |bits, &held| bits << 1 | u8::from(held)))
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether the die at this place, 0 to 4 from the left, is held.
    pub const fn contains(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }
}
