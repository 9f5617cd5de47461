//! Learns the values of Dice Bloom's points player, and writes them to the file that is named:
//!
//! ```sh
//! cargo run --release --example tune_bloom -- src/strategy/bloom/points/values.bin
//! ```
//!
//! It uses seeded deals, integers and one thread, so every machine writes the same bytes.

use std::error::Error;

use dicelink::internals::bloom::{Grid, Piece, Placed, ROUND_PIECES, Values, seeded_deal};

/// The seeds below this are left for tests and measurements.
const FIRST_SEED: u32 = 1_000_001;
const ROUNDS_IN_A_PHASE: usize = 100_000;
/// The points of five 5s, from which a pop counts as large.
const LARGE_POP: u32 = 60;

struct Phase {
    /// A weight moves by the error divided by this.
    step_divisor: i32,
    /// How many times a large pop counts.
    large_pop_factor: i32,
}

/// Large pops count double at first. Otherwise the learner settles for quick matches of three, and
/// seldom finds out that long ones repay the room they take.
const PHASES: [Phase; 3] = [
    Phase { step_divisor: 400, large_pop_factor: 2 },
    Phase { step_divisor: 1000, large_pop_factor: 1 },
    Phase { step_divisor: 4000, large_pop_factor: 1 },
];

impl Phase {
    fn reward(&self, points: u32) -> i32 {
        Values::of_points(points) * if points >= LARGE_POP { self.large_pop_factor } else { 1 }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write the values to")?;
    let mut values = Values::zero();
    let mut deals = (FIRST_SEED..).map(seeded_deal);
    for (number, phase) in (1..).zip(&PHASES) {
        println!("phase {number} of {}", PHASES.len());
        for deal in deals.by_ref().take(ROUNDS_IN_A_PHASE) {
            let round = practise(&values, phase, &deal);
            learn(&mut values, phase, &round);
        }
    }
    Ok(std::fs::write(path, values.to_bytes())?)
}

/// Plays a deal without looking at the next piece, which leaves time for many more rounds.
fn practise(values: &Values, phase: &Phase, deal: &[Piece; ROUND_PIECES]) -> Vec<Placed> {
    let mut round = Vec::with_capacity(ROUND_PIECES);
    let mut grid = Grid::default();
    for (&piece, left) in deal.iter().zip((0..ROUND_PIECES).rev()) {
        let mut best = None;
        grid.for_each_outcome(piece, |outcome| {
            let worth = phase.reward(outcome.points) + values.of_grid(&outcome.grid, left);
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, outcome));
            }
        });
        let Some((_, outcome)) = best else { break };
        grid = outcome.grid;
        round.push(outcome);
    }
    round
}

/// Moves the worth of each board towards what followed it: TD(λ) with λ = ½, from the last move back.
///
/// Being stuck costs only the points that are missed. Blind to the next piece, the learner is stuck
/// far more often than the player will be, and a penalty on top would make its values timid.
fn learn(values: &mut Values, phase: &Phase, round: &[Placed]) {
    let mut target = 0;
    for (outcome, left) in round.iter().zip((0..ROUND_PIECES).rev()).rev() {
        target -= values.learn(&outcome.grid, left, target, phase.step_divisor) / 2;
        target += phase.reward(outcome.points);
    }
}
