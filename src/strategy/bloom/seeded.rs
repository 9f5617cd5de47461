use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::rules::Face;
use crate::rules::bloom::{Die, Piece};

/// Pieces at the game's odds, for the tests and the benchmark. Anyone can foresee them.
pub fn seeded_pieces(seed: u32) -> impl Fn(u32) -> Piece + Copy {
    move |moves| {
        let mut rng = Pcg32::seed_from_u64(u64::from(seed) << 32 | u64::from(moves));
        let mut below = |bound| rng.next_u32() as usize % bound;
        let is_pair = below(3) < 2;
        let mut die = || if below(24) == 0 { Die::Joker } else { Die::Plain(Face::ALL[below(6)]) };
        Piece { first: die(), second: is_pair.then(die) }
    }
}
