//! Simulates careless, fair and careful rounds of Dice Bloom, which the medals rest on, and times par.
//! Then measures and times the points player, and checks the mistakes that reviews list by playing on.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use dicelink::internals::bloom::{
    Board, Caution, Choice, Decision, Ladder, MOST_PAR_MOVES, Medal, Piece, Placement, Pop, ROUND_PIECES,
    Rule, View, careful_move, par, play_for_points, play_on, play_out, seeded_deal, seeded_pieces,
};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

const ROUNDS: u32 = 500;
/// Under Connected groups, good play seldom ends by itself.
const MOST_MOVES: u32 = 3000;
const PAR_BUDGET: Duration = Duration::from_millis(20);
const DEALS: u32 = 1000;
const POINTS_ROUND_BUDGET: Duration = Duration::from_millis(10);
/// The rounds of each player that are reviewed, and how often each listed move is played out.
const REVIEWS: u32 = 30;
const PLAYOUTS: u32 = 400;
/// The deals of the playouts start here.
const FIRST_PLAYOUT_SEED: u32 = 500_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Pcg32::seed_from_u64(1);
    for rule in Rule::ALL {
        println!("{}:", rule.slug());
        report("careless", rule, |board, rule, piece| careless_move(board, rule, piece, &mut rng));
        report("fair", rule, |board, rule, piece| fair_move(board, rule, piece, &mut rng));
        report("careful", rule, careful_move);
    }

    // Only rounds that go the whole way show the most that par can cost.
    let mut times: Vec<_> = (0..100)
        .map(seeded_pieces)
        .filter(|&pieces| !play_out(Rule::Rows, MOST_PAR_MOVES, pieces, careful_move).is_over())
        .map(|pieces| {
            let start = Instant::now();
            black_box(par(black_box(MOST_PAR_MOVES), pieces));
            start.elapsed()
        })
        .collect();
    times.sort_unstable();
    let median = *times.get(times.len() / 2).ok_or("no round lasted long enough to time par")?;
    let share = median.div_duration_f64(PAR_BUDGET);
    println!("par of {MOST_PAR_MOVES} moves: {median:.1?}, {share:.2} of its budget of {PAR_BUDGET:?}");

    report_points_player();
    report_reviews("careless", |board, rule, piece| careless_move(board, rule, piece, &mut rng));
    report_reviews("fair", |board, rule, piece| fair_move(board, rule, piece, &mut rng));
    report_reviews("careful", careful_move);
    Ok(())
}

fn report_points_player() {
    let (mut scores, mut times, mut placed_all) = (Vec::new(), Vec::new(), 0);
    for deal in (0..DEALS).map(seeded_deal) {
        let start = Instant::now();
        let round = black_box(play_for_points(black_box(&deal)));
        times.push(start.elapsed());
        scores.push(round.score);
        placed_all += u32::from(round.placed_all());
    }
    scores.sort_unstable();
    let [low, median, high, top] = [10, 50, 90, 99].map(|percent| scores[scores.len() * percent / 100]);
    println!("points player, {DEALS} deals: {placed_all} with every piece placed, the lowest {}", scores[0]);
    println!("  median {median}; a tenth below {low}, a tenth above {high}, a hundredth above {top}");

    let first = times[0];
    times.sort_unstable();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    let share = median.div_duration_f64(POINTS_ROUND_BUDGET);
    println!("  par: {median:.1?}, {share:.2} of its budget of {POINTS_ROUND_BUDGET:?}");
    println!("  99th percentile {slow:.1?}; the first, which builds its tables, {first:.1?}");
}

/// Reviews a player's rounds, and has the points player go on from both placements of each listed mistake.
fn report_reviews(name: &str, mut player: impl FnMut(&Board, Rule, Piece) -> Option<Placement>) {
    let (mut listed, mut time) = (Vec::new(), Duration::ZERO);
    for deal in (0..REVIEWS).map(seeded_deal) {
        let mut board = Board::default();
        let moves = (0..ROUND_PIECES).map_while(|placed| {
            let view = View::of(board, &deal, placed);
            let placement = player(&board, Rule::Rows, view.piece)?;
            board = placement.land(&board, view.piece, Rule::Rows).ok()?.board();
            Some((view, placement))
        });
        let (moves, start) = (moves.collect::<Vec<_>>(), Instant::now());
        listed.extend(Decision::mistakes(moves).into_iter().take(3));
        time += start.elapsed();
    }
    let gains: Vec<_> = (0..).zip(&listed).map(|(number, mistake)| played_out(mistake, number)).collect();
    let (borne_out, count) = (gains.iter().filter(|&&gain| gain > 0.0).count(), listed.len());
    let mean = |sum: f64| sum / listed.iter().map(|_| 1.0).sum::<f64>();
    let (said, gained) = (mean(listed.iter().map(Decision::cost).sum()), mean(gains.iter().sum()));
    println!("reviews of the {name} player: the better move wins {borne_out} of {count}");
    println!("  said to gain {said:.0} on average, and gains {gained:.0}; {:.1?} a review", time / REVIEWS);
}

/// What the better move gains on average, over fresh pieces after the two that the player saw.
fn played_out(mistake: &Decision, number: u32) -> f64 {
    let placed = mistake.view.number();
    let gains = (FIRST_PLAYOUT_SEED + number * PLAYOUTS..).take(PLAYOUTS as usize).map(|seed| {
        let mut deal = seeded_deal(seed);
        if let Some(next) = mistake.view.next {
            deal[placed] = next;
        }
        let score = |Choice { landing, .. }: Choice| {
            landing.pop.points() + play_on(landing.board(), &deal, placed, Caution::default()).score
        };
        f64::from(score(mistake.best)) - f64::from(score(mistake.chosen))
    });
    gains.sum::<f64>() / f64::from(PLAYOUTS)
}

fn report(name: &str, rule: Rule, mut player: impl FnMut(&Board, Rule, Piece) -> Option<Placement>) {
    let start = Instant::now();
    let (moves, scores): (Vec<_>, Vec<_>) = (0..ROUNDS)
        .map(|seed| *play_out(rule, MOST_MOVES, seeded_pieces(seed), &mut player).state())
        .map(|end| (end.moves, end.score))
        .unzip();
    let a_move = start.elapsed() / moves.iter().sum::<u32>();
    let percent = Medal::ALL.map(|medal| {
        100 * scores.iter().filter(|&&score| Some(score) >= Ladder::Endless.score(medal)).count()
            / scores.len()
    });
    let medals = if rule == Rule::Rows { format!("; % with each medal {percent:?}") } else { String::new() };
    println!(
        "  {name:<8}  quartiles of moves {:?}, of scores {:?}{medals}; {a_move:.1?} a move",
        quartiles(moves),
        quartiles(scores),
    );
}

fn quartiles(mut values: Vec<u32>) -> [u32; 3] {
    values.sort_unstable();
    [1, 2, 3].map(|quarters| values[values.len() * quarters / 4])
}

/// Takes the most points on offer, and otherwise puts the piece anywhere.
fn careless_move(board: &Board, rule: Rule, piece: Piece, rng: &mut Pcg32) -> Option<Placement> {
    Placement::all(board, piece)
        .max_by_key(|placement| (points(*placement, board, rule, piece), rng.next_u32()))
}

/// Takes the most points on offer, and otherwise puts dice beside their like, with no eye for room.
fn fair_move(board: &Board, rule: Rule, piece: Piece, rng: &mut Pcg32) -> Option<Placement> {
    Placement::all(board, piece).max_by_key(|&placement| {
        let like_neighbours: usize = placement
            .dice(piece)
            .map(|(cell, die)| {
                let at = cell.index();
                let touches = |other: usize| (other / 5).abs_diff(at / 5) + (other % 5).abs_diff(at % 5) == 1;
                (0..board.0.len()).filter(|&other| board.0[other] == Some(die) && touches(other)).count()
            })
            .sum();
        (points(placement, board, rule, piece), like_neighbours, rng.next_u32())
    })
}

fn points(placement: Placement, board: &Board, rule: Rule, piece: Piece) -> u32 {
    placement.on(board, piece).map_or(0, |placed| Pop::find(&placed, rule).points())
}
