//! Verdicts and their reasons, against the rules. Each check starts from the English words, and asks
//! what a reader would look for on the two boards.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::rules::Face;
use crate::rules::bloom::{Board, Cell, Die, Piece, Pop, ROUND_PIECES, Rotation, Rule};

/// How many variants `Cause` and `Merit` have.
const KINDS: [usize; 2] = [10, 4];

fn view(drawing: &str, dice: [&str; 2], left: usize) -> View {
    let [piece, next] = dice.map(|dice| {
        let [first, second, ..] = Board::from_drawing(dice).0;
        Some(Piece { first: first?, second })
    });
    View { board: Board::from_drawing(drawing), piece: piece.unwrap(), next, left }
}

fn decision(view: View, cell: &str) -> Decision {
    Decision::of(view, Placement { rotation: Rotation::default(), cell: Cell::from_name(cell).unwrap() })
        .unwrap()
}

/// The moves of a careful player whose every third piece goes wherever `seed` sends it.
fn wayward_round(seed: u32, rule: Rule) -> Vec<(View, Placement)> {
    let (deal, mut board) = (seeded_deal(seed), Board::default());
    let moves = (0..ROUND_PIECES).map_while(|placed| {
        let view = View::of(board, &deal, placed);
        let all: Vec<_> = Placement::all(&board, view.piece).collect();
        let anywhere = all.iter().cycle().nth(seed as usize + 7 * placed).copied();
        let placement = if placed % 3 == 0 { anywhere } else { careful_move(&board, rule, view.piece) }?;
        board = placement.land(&board, view.piece, rule).unwrap().board();
        Some((view, placement))
    });
    moves.collect()
}

/// What each placement of a piece scores.
fn scores(board: &Board, piece: Piece) -> Vec<u32> {
    let points = |placement: Placement| Pop::find(&placement.on(board, piece).unwrap(), Rule::Rows).points();
    Placement::all(board, piece).map(points).collect()
}

fn places_for_pair(board: &Board) -> usize {
    // Each place takes a pair both ways round.
    Placement::all(board, Piece { first: Die::Joker, second: Some(Die::Joker) }).count() / 2
}

/// Every three, four or five cells in a straight line.
fn stretches() -> Vec<Vec<Cell>> {
    let cells: Vec<_> = Cell::all().collect();
    let lines = (0..5)
        .flat_map(|line| [[0, 1, 2, 3, 4].map(|at| 5 * line + at), [0, 5, 10, 15, 20].map(|at| line + at)]);
    let lines: Vec<_> = lines.map(|line| line.map(|index| cells[index])).collect();
    lines.iter().flat_map(|line| (3..=5).flat_map(|length| line.windows(length).map(<[_]>::to_vec))).collect()
}

/// How many of these cells hold the face or a joker; `None` if one holds another face, or none the real one.
fn alike(board: &Board, cells: &[Cell], face: Face) -> Option<usize> {
    let dice: Vec<_> = cells.iter().filter_map(|&cell| board.get(cell)).collect();
    let is_open = dice.iter().all(|&die| die == Die::Joker || die == Die::Plain(face));
    (is_open && dice.contains(&Die::Plain(face))).then_some(dice.len())
}

/// "Filling the dashed squares makes a row of 5, worth 60."
fn check_row(row: &Row, board: &Board, pieces_left: usize) {
    assert!(stretches().contains(&row.cells));
    assert_eq!(alike(board, &row.cells, row.face), Some(row.dice));
    assert!((1..=2 * pieces_left).contains(&(row.cells.len() - row.dice)));
    assert_eq!(row.points(), (3 * u32::from(row.face.pips())) << (row.cells.len() - 3));
}

fn is_middle(cell: Cell) -> bool {
    cell.to_string().contains(['c', '3'])
}

fn check_cause(cause: &Cause, mistake: &Decision) {
    let (best, chosen) = (mistake.best.landing, mistake.chosen.landing);
    let boards = [best.board(), chosen.board()];
    let next_scores = || boards.map(|board| scores(&board, mistake.view.next.unwrap()));
    let popped =
        |landing: Landing, face| landing.pop.faces().find(|popped| popped.0 == face).map(|popped| popped.1);
    if let Some(row) = cause.row() {
        check_row(row, &boards[0], mistake.view.left);
    }
    if let Cause::Waits { row, .. } | Cause::Builds(row) | Cause::Spares(row) = cause {
        let mut as_long = stretches().into_iter().filter(|cells| cells.len() >= row.cells.len());
        assert!(row.dice > 1 && as_long.all(|cells| alike(&boards[1], &cells, row.face) < Some(row.dice)));
    }
    match *cause {
        // "After the other, the next piece fits nowhere."
        Cause::NextFits => assert_eq!(next_scores().map(|scores| scores.is_empty()), [false, true]),
        // "The better move scores 30 at once, and the other 15."
        Cause::Scores { better, worse } => {
            assert!([best, chosen].map(|landing| landing.pop.points()) == [better, worse] && better > worse);
        }
        // "The next piece can score 60. After the other, 15 at most", and the other has not had them sooner.
        Cause::NextScores { better, worse } => {
            let [after_best, after_chosen] = next_scores();
            assert!(after_best.contains(&better) && after_chosen.iter().max() == Some(&worse));
            assert!(better > worse && best.pop.points() + better > chosen.pop.points() + worse);
        }
        // "The other move pops 3 fives now. The better one waits for a longer row."
        Cause::Waits { popped: count, ref row } => {
            assert_eq!([best, chosen].map(|landing| popped(landing, row.face)), [None, Some(count)]);
            assert!(row.cells.len() > count as usize);
        }
        // "The better move lines up 3 fives."
        Cause::Builds(ref row) => assert!(alike(&mistake.view.board, &row.cells, row.face) < Some(row.dice)),
        // "The other move blocks a row with 2 fives."
        Cause::Spares(ref row) => {
            assert!(alike(&mistake.view.board, &row.cells, row.face) == Some(row.dice));
            assert!(alike(&boards[1], &row.cells, row.face).is_none());
            assert!(chosen.cells().any(|cell| row.cells.contains(&cell)));
        }
        // "The better move puts the 5 in the middle row or column", where the other has no long row of them.
        Cause::Centres(ref row) => {
            assert!(best.dice().any(|(cell, die)| die == Die::Plain(row.face) && row.cells.contains(&cell)));
            let mut long = stretches();
            long.retain(|cells| cells.len() > 3 && cells.iter().copied().all(is_middle));
            assert!(long.contains(&row.cells));
            assert!(long.iter().all(|cells| alike(&boards[1], cells, row.face).is_none()));
        }
        // "A pair fits in 9 places after it, and in 5 after the other."
        Cause::Room { better, worse } => {
            assert!(boards.each_ref().map(places_for_pair) == [better, worse] && better > worse);
        }
        // "It leaves 1 die in the middle row and column, and the other 3."
        Cause::Middle { better, worse } => {
            let dice = |board: Board| {
                Cell::all().filter(|&cell| is_middle(cell) && board.get(cell).is_some()).count()
            };
            assert!(boards.map(dice) == [better, worse] && better < worse);
        }
        // "Fewer dice boxed in, with no room for a row of three: 2, and the other 4."
        Cause::Stranded { better, worse } => {
            let is_boxed_in = |board: &Board, cell| match board.get(cell) {
                Some(Die::Plain(face)) => !stretches()
                    .iter()
                    .any(|cells| cells.contains(&cell) && alike(board, cells, face).is_some()),
                _ => false,
            };
            let count = |board: Board| Cell::all().filter(|&cell| is_boxed_in(&board, cell)).count();
            assert!(boards.map(count) == [better, worse] && better < worse);
        }
    }
}

#[test]
fn every_kind_of_cause_arises_and_can_be_seen_on_the_boards() {
    let (mut kinds, mut listed, mut unexplained) = (HashSet::new(), 0, 0);
    for seed in 0..40 {
        for (place, mistake) in Decision::mistakes(wayward_round(seed, Rule::Rows)).iter().enumerate() {
            let causes = Cause::of(mistake);
            for cause in &causes {
                check_cause(cause, mistake);
                kinds.insert(discriminant(cause));
            }
            listed += usize::from(place < 3);
            unexplained += usize::from(place < 3 && causes.is_empty());
        }
    }
    assert_eq!(kinds.len(), KINDS[0], "{kinds:?}");
    assert!(20 * unexplained < listed, "{unexplained} of {listed} have no cause");
}

#[test]
fn every_kind_of_merit_arises_and_can_be_seen_on_the_board() {
    let mut kinds = HashSet::new();
    for (seed, rule) in (0..6).zip(Rule::ALL.into_iter().cycle()) {
        for (View { board, piece, .. }, _) in wayward_round(seed, rule) {
            let hint = careful_move(&board, rule, piece).unwrap().land(&board, piece, rule).unwrap();
            let Some(merit) = Merit::of(&board, rule, piece, hint.placement) else { continue };
            let pops_of = |board: Board, face| {
                let die = Piece { first: Die::Plain(face), second: None };
                let all = Placement::all(&board, die).map(|one| one.land(&board, die, rule).unwrap());
                all.filter(|landing| landing.pop.points() > 0).collect::<Vec<_>>()
            };
            match merit {
                // "Playing on the outline scores 15 and frees squares."
                Merit::Scores(points) => assert!(points > 0 && points == hint.pop.points()),
                // "One more 4 can score", thanks to this move.
                Merit::SetsUp(face) => assert!(
                    pops_of(hint.board(), face)
                        .iter()
                        .any(|next| hint.cells().any(|cell| next.pop.contains(cell)))
                ),
                // "It leaves the most room for pairs."
                Merit::MostRoom => {
                    for other in Placement::all(&board, piece) {
                        let after = other.land(&board, piece, rule).unwrap().board();
                        assert!(places_for_pair(&after) <= places_for_pair(&hint.board()));
                    }
                }
                // "It blocks no square where one more die would score."
                Merit::SparesGaps => {
                    let gaps: Vec<_> = Face::ALL.into_iter().flat_map(|face| pops_of(board, face)).collect();
                    assert!(
                        !gaps.is_empty()
                            && gaps.iter().all(|gap| hint.placed.get(gap.placement.cell).is_none())
                    );
                }
            }
            kinds.insert(discriminant(&merit));
        }
    }
    assert_eq!(kinds.len(), KINDS[1], "{kinds:?}");
}

#[test]
fn the_points_players_own_moves_give_nothing_away() {
    let (deal, mut board) = (seeded_deal(0), Board::default());
    for (placed, &placement) in play_for_points(&deal).moves.iter().enumerate() {
        let decision = Decision::of(View::of(board, &deal, placed), placement).unwrap();
        assert_eq!(decision.best, decision.chosen);
        board = decision.chosen.landing.board();
    }
}

#[test]
fn with_no_piece_unseen_a_cost_is_exact() {
    let last = decision(view("55.5.", ["5", ""], 0), "a5");
    assert_eq!((last.cost(), Cause::of(&last)), (30.0, vec![Cause::Scores { better: 30, worse: 0 }]));
    let hasty = decision(view("55...", ["5", "55"], 1), "c1");
    assert_eq!((hasty.cost(), Cause::of(&hasty)), (45.0, vec![Cause::NextScores { better: 60, worse: 0 }]));
}

#[test]
fn a_huge_pop_counts_in_full() {
    let missed = decision(view("..6../..6../66.66/..6../..6..", ["6", ""], 0), "a1");
    assert_eq!(format!("{:.1}", missed.cost()), "1152.0");
}
