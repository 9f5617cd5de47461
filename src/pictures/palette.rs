//! The site's light colours, as `assets/css/` has them.

use crate::rules::Face;
use crate::rules::five::Seat;

/// Opaque, as `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(u32);

pub const FELT: Colour = Colour(0x17_614A);
pub const GLOW: Colour = Colour(0x1D_7358);
pub const DEEP: Colour = Colour(0x0F_4736);
pub const CHALK: Colour = Colour(0xFF_FDF6);
pub const PAPER: Colour = Colour(0xFF_F8E8);
pub const LINE: Colour = Colour(0xE6_D9BC);
pub const INK: Colour = Colour(0x2B_2419);
pub const WOOD: Colour = Colour(0x8A_6636);
pub const RUST: Colour = Colour(0xB4_532A);
pub const GOLD: Colour = Colour(0xFF_C53D);
pub const SILVER: Colour = Colour(0xD3_DBE2);
pub const BRONZE: Colour = Colour(0xE0_9A5F);
pub const RIBBON: Colour = Colour(0xC2_2D1C);
pub const BLOSSOM: Colour = Colour(0xFF_A9CD);

impl Colour {
    /// Every colour that a picture may use.
    pub fn all() -> impl Iterator<Item = Self> {
        let shadable = [CHALK, PAPER, LINE, GOLD, SILVER, BRONZE, DEEP].into_iter();
        let shadable = shadable.chain(Seat::ALL.map(Self::tint)).chain(Face::ALL.map(Self::petal));
        [FELT, GLOW, INK, WOOD, RUST, RIBBON, BLOSSOM]
            .into_iter()
            .chain(Seat::ALL.map(Self::seat))
            .chain(shadable.flat_map(|colour| [colour, colour.shaded()]))
    }

    /// A seat's colour on paper.
    pub fn seat(seat: Seat) -> Self {
        Self([0x0B_5C8F, 0xA8_3A17, 0x1E_6B2C, 0x7A_2FB8, 0x75_6300, 0x33_302B][seat.index()])
    }

    /// A seat's colour on felt.
    pub fn tint(seat: Seat) -> Self {
        Self([0x8C_CDF7, 0xFF_AB87, 0x7F_E08C, 0xD7_9BFF, 0xF4_E45C, 0xF2_F2F2][seat.index()])
    }

    /// A die of Dice Bloom.
    pub fn petal(face: Face) -> Self {
        Self([0xA8_1830, 0x1F_6FD0, 0x23_832F, 0x8A_45CF, 0xD9_538F, 0xDD_6400][face.index()])
    }

    /// The side of a thing that faces away from the light.
    pub fn shaded(self) -> Self {
        let [red, green, blue] = self.channels();
        Self(u32::from_be_bytes([0, red - red / 6, green - green / 5, blue - blue / 4]))
    }

    pub fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }
}
