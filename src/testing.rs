//! What the unit tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0xD1CE), failure_persistence: None, ..Config::default() }
}
