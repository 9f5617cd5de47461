//! What the unit tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::links::{Keyring, Keys, Secret};
use crate::play::{AttemptId, Bloom, Daily, Day, Entry, Five, Moment, Name, Standings};
use crate::rules::bloom::{Cell, Rotation};
use crate::rules::five::Holds;

/// 2026-12-25.
pub const TODAY: Day = Day(20_812);
pub const NOW: Moment = Moment(1_798_200_000);

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0xD1CE), failure_persistence: None, ..Config::default() }
}

/// The keys of the secret that signed the golden links.
pub fn keyring() -> Keyring {
    Keyring::new(&Secret::parse("0123456789abcdef0123456789abcdef").unwrap(), &[])
}

pub fn name_of_bytes(bytes: usize) -> Option<Name> {
    Name::restore(&"x".repeat(bytes))
}

/// A daily with the longest name and a table that has no bit to spare.
pub fn largest_daily(day: Day) -> Daily {
    let entry = |attempt| Entry { attempt: AttemptId(attempt), name: name_of_bytes(8), score: 200 };
    Daily { day, name: name_of_bytes(Name::MOST_BYTES), rivals: Standings::gather((0..8).map(entry)) }
}

/// Makes the legal move that `choice` picks. From 128 up it rolls whenever it can.
pub fn step_five(five: &mut Five, choice: u8, keys: &Keys) {
    let game = five.game();
    match game.current().dice() {
        None => five.roll(Holds::NONE, keys).unwrap(),
        Some(_) if choice >= 128 && game.current().rolls_left() > 0 => {
            five.roll(Holds::from_bits(choice % 31).unwrap(), keys).unwrap();
        }
        Some(dice) => {
            let offers: Vec<_> = game.card(game.to_move()).offers(dice).collect();
            five.fill(offers[usize::from(choice) % offers.len()].0).unwrap();
        }
    }
}

/// Plays up to this many moves with three rolls a turn, which makes the longest links.
pub fn play_five(mut five: Five, moves: usize, keys: &Keys) -> Five {
    for _ in 0..moves {
        if !five.game().is_over() {
            step_five(&mut five, 200, keys);
        }
    }
    five
}

/// The rounds that each legal placement leads to.
pub fn placements(bloom: &Bloom, keys: &Keys) -> Vec<Bloom> {
    let attempt = |quarters, cell| {
        let mut next = bloom.clone();
        next.place(Rotation::new(quarters)?, cell, NOW, keys).ok().map(|()| next)
    };
    (0..4).flat_map(|quarters| Cell::all().filter_map(move |cell| attempt(quarters, cell))).collect()
}
