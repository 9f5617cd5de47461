//! Values within one turn as whole numbers, so that moves which are equally good compare equal.

use super::keeps::Value;

/// The two rerolls of a turn throw ten dice at most. A multiple of this can be averaged over all
/// of them without a remainder.
pub const OUTCOMES: u64 = 6_u64.pow(10);
/// Expected scores are cut to steps of this many a point, about as fine as the table's `f32`.
const STEPS: u32 = 1 << 16;

/// An expected value. Only values from the same constructor can be compared.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exact(u64);

impl Exact {
    /// A score, which is between 0 and 1575.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "a score in steps fits 27 bits"
    )]
    pub fn score(points: f64) -> Self {
        Self(u64::from((points * f64::from(STEPS)) as u32) * OUTCOMES)
    }

    /// The end of a match: 0 half wins for a loss, 1 for a tie or 2 for a win, then the points
    /// of the last turn, which are below 256.
    ///
    /// The smallest difference in chances, one half win in [`OUTCOMES`], outweighs any points.
    /// Six of the largest value still add up within 64 bits.
    pub fn result(half_wins: u8, points: u16) -> Self {
        Self((u64::from(half_wins) * 256 * OUTCOMES + u64::from(points)) * OUTCOMES)
    }

    /// How far this value is above one that is no higher.
    pub const fn minus(self, lower: Self) -> Self {
        Self(self.0 - lower.0)
    }

    /// A mean of scores that are all 0 or 1, as a share of [`OUTCOMES`].
    pub const fn ways(self) -> u64 {
        self.0 / STEPS as u64
    }

    /// The inverse of [`Exact::score`].
    #[expect(clippy::cast_precision_loss, reason = "a score fits 53 bits")]
    pub fn points(self) -> f64 {
        self.0 as f64 / (OUTCOMES as f64 * f64::from(STEPS))
    }
}

impl Value for Exact {
    const ZERO: Self = Self(0);

    fn better(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    fn mean(outcomes: [&Self; 6]) -> Self {
        Self(outcomes.iter().map(|outcome| outcome.0).sum::<u64>() / 6)
    }
}
