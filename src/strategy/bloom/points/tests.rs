use proptest::prelude::*;

use super::*;
use crate::rules::bloom::{Board, Cell, Piece, Pop, ROUND_PIECES, Rotation, Round, Rule};
use crate::strategy::bloom::tests::{any_board, any_piece};
use crate::strategy::bloom::{Placement, seeded_deal};
use crate::testing::seeded;

fn settle(placed: Board) -> (u32, Board) {
    let pop = Pop::find(&placed, Rule::Rows);
    (pop.points(), placed.after(&pop))
}

fn outcome_by_the_rules(board: &Board, piece: Piece, placement: Placement) -> Placed {
    let (points, board) = settle(placement.on(board, piece).unwrap());
    Placed { points, grid: Grid::of(&board) }
}

fn first_round(deal: &[Piece; ROUND_PIECES]) -> PointsRound {
    play_on(Board::default(), deal, 0, Caution::default())
}

fn piece(dice: &str) -> Piece {
    let [first, second, ..] = Board::from_drawing(dice).0;
    Piece { first: first.unwrap(), second }
}

/// The cell that it chooses for the first of two pieces that end a round.
fn last_but_one_move(drawing: &str, dice: [&str; 2]) -> String {
    let board = Board::from_drawing(drawing);
    let view = View { board, piece: piece(dice[0]), next: Some(piece(dice[1])), left: 1 };
    best_move(&view, Caution::default()).unwrap().cell.to_string()
}

proptest! {
    #![proptest_config(seeded(1024))]

    #[test]
    fn the_grid_finds_the_moves_points_and_boards_that_the_rules_do(placed in any_board(), piece in any_piece()) {
        let (_, board) = settle(placed);
        let grid = Grid::of(&board);
        let mut expected = Vec::new();
        for placement in Placement::all(&board, piece) {
            let outcome = outcome_by_the_rules(&board, piece, placement);
            prop_assert_eq!(grid.after(placement, piece), outcome);
            let swaps_equal_dice = placement.rotation.quarters() >= 2 && piece.second == Some(piece.first);
            if !swaps_equal_dice {
                expected.push(outcome);
            }
        }
        let mut visited = Vec::new();
        grid.for_each_outcome(piece, |outcome| visited.push(outcome));
        prop_assert_eq!(visited, expected);
    }

    #[test]
    fn weighing_only_the_changed_lines_gives_the_worth_of_the_whole_board(start in any_board(), board in any_board(), left in 0..ROUND_PIECES) {
        let (values, grid) = (Values::tuned(), Grid::of(&board));
        prop_assert_eq!(values.near(Grid::of(&start), left)(&grid), values.of_grid(&grid, left));
    }
}

#[test]
fn the_grid_scores_jokers_and_crosses_as_the_rules_do() {
    let cases = [
        ("JJ...", "J", "c1", 18),
        ("JJ.2.", "J", "c1", 12),
        ("1J.J2", "J", "c1", 6 + 12),
        ("JJ.../..1../..1..", "J", "c1", 18 + 3),
        ("..6../..6../66.66/..6../..6..", "6", "c3", 1152),
        ("55..5/...3./...3.", "5J", "c1", 60 + 9),
    ];
    for (drawing, dice, cell, points) in cases {
        let board = Board::from_drawing(drawing);
        let placement = Placement { rotation: Rotation::default(), cell: Cell::from_name(cell).unwrap() };
        let outcome = Grid::of(&board).after(placement, piece(dice));
        assert_eq!(outcome, outcome_by_the_rules(&board, piece(dice), placement), "{drawing}");
        assert_eq!(outcome.points, points, "{drawing}");
    }
}

#[test]
fn it_passes_up_a_short_match_when_the_next_piece_makes_a_long_one() {
    assert_eq!(last_but_one_move("55...", ["5", "1"]), "c1");
    assert_eq!(last_but_one_move("55...", ["5", "55"]), "e1");
}

#[test]
fn it_leaves_room_for_the_next_piece() {
    let crowded = "..123/23451/45234/12345/3451.";
    assert_eq!(last_but_one_move(crowded, ["6", "6"]), "a1");
    assert_eq!(last_but_one_move(crowded, ["6", "66"]), "e5");
}

#[test]
fn of_equal_moves_it_takes_the_least_turned_then_the_earliest_cell() {
    let view = View { board: Board::from_drawing(".3"), piece: piece("12"), next: None, left: 0 };
    let first = Placement { rotation: Rotation::default(), cell: Cell::from_name("c1").unwrap() };
    assert_eq!(best_move(&view, Caution::default()), Some(first));
}

#[test]
fn changing_pieces_after_the_next_never_changes_a_move() {
    let deal = seeded_deal(0);
    let moves = first_round(&deal).moves;
    for first_changed in 2..ROUND_PIECES {
        let mut changed = seeded_deal(first_changed.try_into().unwrap());
        changed[..first_changed].copy_from_slice(&deal[..first_changed]);
        // The move before the first changed piece sees it as the next.
        let unaware = ..first_changed - 1;
        assert_eq!(first_round(&changed).moves[unaware], moves[unaware], "from piece {first_changed}");
    }
}

#[test]
fn its_moves_replay_through_the_rules_to_its_score_and_stop_only_when_nothing_fits() {
    for (seed, placed_all) in [(0, true), (1, true), (STUCK_SEED, false)] {
        let deal = seeded_deal(seed);
        let played = first_round(&deal);
        let mut round = Round::new(Rule::Rows, deal[0]);
        for (placement, &next) in played.moves.iter().zip(deal.iter().cycle().skip(1)) {
            round.rotate(placement.rotation).unwrap();
            round.place(placement.cell, next).unwrap();
        }
        assert_eq!((played.score, played.placed_all()), (round.state().score, placed_all));
        assert!(placed_all || round.is_over());
    }
}

#[test]
fn a_deal_in_which_it_is_stuck_or_low_is_played_again_and_par_never_falls() {
    let (mut stuck, mut low) = (0, 0);
    for deal in [0, 1, STUCK_SEED, LOW_SEED].map(seeded_deal) {
        let (first, best) = (first_round(&deal), play_for_points(&deal));
        assert!(best.placed_all() && best.score >= first.score.max(200));
        assert_eq!(best == first, first.placed_all() && first.score >= 240);
        stuck += usize::from(!first.placed_all());
        low += usize::from(first.placed_all() && best != first);
    }
    assert!(stuck > 0 && low > 0);
}

#[test]
fn a_par_that_a_link_carries_is_shown_with_the_round_that_scored_it() {
    let deal = seeded_deal(STUCK_SEED);
    for round in [first_round(&deal), play_for_points(&deal)] {
        assert_eq!(round_of_par(&deal, round.score), round);
    }
}

// The tests below freeze par. If one fails, the par of deals already played has changed.

/// A deal that it cannot finish in its first manner.
const STUCK_SEED: u32 = 3;
/// A deal that it finishes with few points.
const LOW_SEED: u32 = 53;

#[test]
fn the_pars_of_deals_that_are_played_again_never_change() {
    let pars = [STUCK_SEED, LOW_SEED, 169].map(|seed| play_for_points(&seeded_deal(seed)).score);
    assert_eq!(pars, [327, 249, 501]);
}

#[test]
fn its_scores_never_change() {
    let scores: Vec<_> = (0..12).map(|seed| first_round(&seeded_deal(seed)).score).collect();
    assert_eq!(scores, [423, 354, 333, 237, 333, 447, 576, 753, 345, 453, 381, 531]);
}

#[test]
fn its_moves_never_change() {
    // Each move is its cell, and a `+` for each quarter turn.
    let spell = |seed| {
        let moves = first_round(&seeded_deal(seed)).moves.into_iter();
        let words = moves.map(|made| format!("{}{}", made.cell, "+".repeat(made.rotation.quarters().into())));
        words.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        spell(0),
        "a4++ b5++ e4+++ d5 d4+++ e3 c4+++ d2 a1++ b2 c3+ d3+++ c1 c3 c3 a2 e1+ a3 d4 d3++ c2++ e1 d5++ \
         d3+ d3 c1++ b3 e2 c3+++ b3 d3+++ b4+++ a5 e3+ b2 c1+ b2++ c4 c5++ c3 a3+ d2+++ d3+ a3 b3 b3 a2+ \
         c4+ b4 c3"
    );
    assert_eq!(
        spell(STUCK_SEED),
        "d3 e3+ b4++ d4+++ a1 d1 a4 d2 a2 b2 c4 a3+++ c4++ a1 b5++ c2+ c4+++ a3 c3 b1 e2+ a1 c1 c3++ b4 \
         c2++ b3 d1++ b1 b2 b4+++ a2+++ b3 a3++ b1 b4 d1 a5 e4+ b3 b4+++ b3"
    );
}

/// A few rounds read only a few of the values.
#[test]
fn its_values_never_change() {
    let bytes = Values::tuned().to_bytes();
    assert_eq!(bytes, include_bytes!("values.bin"));
    let checksum = bytes.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 465_301_936);
}
