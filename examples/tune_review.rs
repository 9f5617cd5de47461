//! Learns the values with which a review of Dice Bloom prices a move, and writes them to the file
//! that is named:
//!
//! ```sh
//! cargo run --release --example tune_review -- src/strategy/bloom/points/review.bin
//! ```
//!
//! The points player's own values know only the boards that it builds. These learn what it makes of
//! the boards that other players leave. Every machine writes the same bytes.

use std::error::Error;

use dicelink::internals::bloom::{
    Board, Grid, Piece, Placed, Placement, ROUND_PIECES, Rule, Values, careful_move, seeded_deal,
};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The seeds below this are left for tests, measurements and `tune_bloom`.
const FIRST_SEED: u32 = 2_000_001;
const ROUNDS_IN_A_PHASE: u32 = 30_000;
/// In each phase, a weight moves by the error divided by this.
const STEP_DIVISORS: [i32; 4] = [300, 800, 2500, 8000];
/// How many boards the points player makes each time that it takes over.
const BOARDS_AHEAD: usize = 8;
/// A larger pop is too rare to learn from, and counts as this much.
const MOST_POINTS_COUNTED: u32 = 400;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write the values to")?;
    let mut values = Values::tuned().clone();
    let mut rng = Pcg32::seed_from_u64(1);
    let mut deals = (FIRST_SEED..).map(seeded_deal);
    for (number, step_divisor) in (1..).zip(STEP_DIVISORS) {
        println!("phase {number} of {}", STEP_DIVISORS.len());
        for (round, deal) in (0..ROUNDS_IN_A_PHASE).zip(deals.by_ref()) {
            for (board, placed) in wander(&deal, round % 4, &mut rng).iter().zip(1..ROUND_PIECES) {
                // A verdict values the boards that follow a person's move and the points player's.
                let mut start = Some((Grid::of(board), placed));
                if rng.next_u32().is_multiple_of(2) {
                    start = best_outcome(Grid::of(board), &deal, placed).map(|best| (best.grid, placed + 1));
                }
                if let Some((grid, placed)) = start {
                    let future = seeded_deal(rng.next_u32() | 1 << 31);
                    learn(&mut values, step_divisor, &take_over(grid, &future, placed));
                }
            }
        }
    }
    Ok(std::fs::write(path, values.to_bytes())?)
}

/// The boards of a careful player who makes so many moves in five at random.
fn wander(deal: &[Piece; ROUND_PIECES], lapses: u32, rng: &mut Pcg32) -> Vec<Board> {
    let mut board = Board::default();
    let boards = deal.iter().map_while(|&piece| {
        let placement = if rng.next_u32() % 5 < lapses {
            Placement::all(&board, piece).max_by_key(|_| rng.next_u32())
        } else {
            careful_move(&board, Rule::Rows, piece)
        };
        board = placement?.land(&board, piece, Rule::Rows).ok()?.board();
        Some(board)
    });
    boards.collect()
}

/// The points player's next moves, each with the number of pieces that it leaves. For speed, it does not
/// look at the next piece.
fn take_over(mut grid: Grid, deal: &[Piece; ROUND_PIECES], placed: usize) -> Vec<(Placed, usize)> {
    let moves = (placed..ROUND_PIECES).take(BOARDS_AHEAD + 1).map_while(|placed| {
        let outcome = best_outcome(grid, deal, placed)?;
        grid = outcome.grid;
        Some((outcome, ROUND_PIECES - placed - 1))
    });
    moves.collect()
}

fn best_outcome(grid: Grid, deal: &[Piece; ROUND_PIECES], placed: usize) -> Option<Placed> {
    let mut best = None;
    grid.for_each_outcome(deal[placed], |outcome| {
        let to_come = Values::tuned().of_grid(&outcome.grid, ROUND_PIECES - placed - 1);
        let worth = Values::of_points(outcome.points) + to_come;
        if best.is_none_or(|(most, _)| worth > most) {
            best = Some((worth, outcome));
        }
    });
    best.map(|(_, outcome)| outcome)
}

/// TD(λ) with λ = 0.7, from the last move back. Where the round goes on, the last board stands for the rest.
fn learn(values: &mut Values, step_divisor: i32, moves: &[(Placed, usize)]) {
    let mut target = 0;
    for (place, &(outcome, left)) in moves.iter().enumerate().rev() {
        if place == BOARDS_AHEAD {
            target = values.of_grid(&outcome.grid, left);
        } else {
            target -= values.learn(&outcome.grid, left, target, step_divisor) / 10 * 3;
        }
        target += outcome.points.min(MOST_POINTS_COUNTED).cast_signed() * Values::POINT;
    }
}
