//! The strategy is tested from outside: through its API, on games that `rules` referees.

mod fairness;
mod habits;
mod last_turn;
mod levels;
mod outcomes;
mod reasons;
mod review;
mod table;

use std::collections::BTreeMap;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{Computer, Decision, shared_table};
use crate::rules::Face;
use crate::rules::five::{Category, Holds, Move, Position, Roll, Rows, Scorecard};

/// Fair dice that repeat from run to run.
struct Dealer(Pcg32);

impl Dealer {
    fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn rows(&mut self) -> Rows {
        [(); 3].map(|()| Roll([(); 5].map(|()| Face::ALL[self.below(6)])))
    }
}

/// All 7776 rolls.
fn rolls() -> impl Iterator<Item = Roll> {
    (0..7776).map(|number| Roll([1, 6, 36, 216, 1296].map(|unit| Face::ALL[number / unit % 6])))
}

fn sorted(mut dice: Roll) -> Roll {
    dice.0.sort_unstable();
    dice
}

/// The 252 sorted rolls, each with the number of rolls that sort to it.
fn hands() -> impl Iterator<Item = (Roll, u32)> {
    let mut ways = BTreeMap::new();
    for roll in rolls() {
        *ways.entry(sorted(roll).0).or_default() += 1;
    }
    ways.into_iter().map(|(faces, ways)| (Roll(faces), ways))
}

/// Plays one turn, and fails on an illegal move.
fn play_turn(game: &mut Position, rows: &Rows, mut choose: impl FnMut(Roll, usize) -> Move) {
    let mut dice = game.roll(Holds::NONE, rows).unwrap();
    loop {
        match choose(dice, game.current().rolls_left()) {
            Move::Roll(holds) => dice = game.roll(holds, rows).unwrap(),
            Move::Fill(category) => return game.fill(category).unwrap(),
        }
    }
}

fn play_solo(computer: Computer, dealer: &mut Dealer) -> Position {
    let mut game = Position::solo();
    while !game.is_over() {
        let plan = computer.plan(game.card(game.to_move()), None);
        play_turn(&mut game, &dealer.rows(), |dice, left| plan.choose(dice, left));
    }
    game
}

/// A card with only these boxes empty, the given points in some others, and 0 in the rest.
fn card_with(empty: &[Category], points: &[(Category, u8)]) -> Scorecard {
    let filled = Category::ALL.into_iter().filter(|c| !empty.contains(c));
    Scorecard::with(filled.map(|c| (c, 0)).chain(points.iter().copied()))
}

/// A move as `keep 34` or as a box's slug.
fn describe(choice: Move, dice: Roll) -> String {
    match choice {
        Move::Fill(category) => category.slug().to_owned(),
        Move::Roll(holds) => {
            let mut kept: Vec<_> = dice.kept(holds).map(|face| face.to_string()).collect();
            kept.sort();
            format!("keep {}", kept.concat())
        }
    }
}

/// The decision in which the move that [`describe`] gives these words was chosen.
fn decision(card: Scorecard, digits: &str, rolls_left: usize, chosen: &str) -> Decision {
    let dice = Roll::of(digits);
    let moves = shared_table().rank_moves(&card, dice, rolls_left);
    let chosen = moves.iter().find(|ranked| describe(ranked.choice, dice) == chosen).unwrap();
    let cost = moves[0].value - chosen.value;
    Decision { card, dice, rolls_left, chosen: chosen.choice, best: moves[0].choice, cost }
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
