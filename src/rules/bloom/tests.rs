use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::Deserialize;

use super::*;
use crate::rules::Face;
use crate::testing::seeded;

fn piece(dice: &str) -> Piece {
    let [first, second, ..] = Board::from_drawing(dice).0;
    Piece { first: first.unwrap(), second }
}

fn cell(name: &str) -> Cell {
    Cell::from_name(name).unwrap()
}

/// Few faces and many jokers, so that matches of every kind are common.
fn any_piece() -> impl Strategy<Value = Piece> {
    let die = || {
        select(vec![
            Die::Joker,
            Die::Plain(Face::One),
            Die::Plain(Face::Two),
            Die::Plain(Face::Five),
            Die::Plain(Face::Six),
        ])
    };
    (die(), proptest::option::of(die())).prop_map(|(first, second)| Piece { first, second })
}

/// Looks for three joined cells that one face could fill, without the matcher's help.
fn has_three_alike(board: &Board, rule: Rule) -> bool {
    let spots = || (0..25_usize).filter_map(|at| Some((at / 5, at % 5, board.0[at]?)));
    spots().any(|middle| {
        let near: Vec<_> =
            spots().filter(|end| end.0.abs_diff(middle.0) + end.1.abs_diff(middle.1) == 1).collect();
        near.iter().enumerate().any(|(skip, a)| {
            near[skip + 1..].iter().any(|b| {
                let mut plain: Vec<_> =
                    [a.2, middle.2, b.2].into_iter().filter(|&die| die != Die::Joker).collect();
                plain.dedup();
                plain.len() <= 1 && (rule == Rule::Groups || a.0 == b.0 || a.1 == b.1)
            })
        })
    })
}

/// The rounds that each legal placement leads to, found by trying them all.
fn successors(round: &Round, next: Piece) -> Vec<Round> {
    let attempt = |quarters, cell| {
        let mut round = round.clone();
        round.rotate(Rotation::new(quarters)?).ok()?;
        round.place(cell, next).ok().map(|()| round)
    };
    (0..4).flat_map(|quarters| Cell::all().filter_map(move |cell| attempt(quarters, cell))).collect()
}

#[test]
fn the_written_cases_hold() {
    #[derive(Deserialize)]
    struct Case {
        #[serde(rename = "case")]
        title: String,
        rule: String,
        placed: String,
        after: String,
        points: u32,
        popped: u32,
    }
    for line in include_str!("../../../tests/cases/bloom.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let rule = Rule::ALL.into_iter().find(|rule| rule.slug() == case.rule).unwrap();
        let placed = Board::from_drawing(&case.placed);
        let pop = Pop::find(&placed, rule);
        assert_eq!(
            (placed.without(pop.cells()).to_string(), pop.points(), pop.count()),
            (case.after.replace('/', ""), case.points, case.popped),
            "{}",
            case.title
        );
    }
}

#[test]
fn a_pair_turns_clockwise_and_a_single_die_stays() {
    let mut round = Round::new(Rule::Rows, piece("12"));
    for (dice, lie) in
        [("12", Lie::Down), ("21", Lie::Across), ("21", Lie::Down), ("12", Lie::Across), ("12", Lie::Down)]
    {
        round.rotate(Rotation::QUARTER).unwrap();
        assert_eq!((round.piece(), round.lie()), (piece(dice), lie));
    }
    round.place(cell("b1"), piece("3")).unwrap();
    assert_eq!(*round.board(), Board::from_drawing(".1.../.2..."));
    let before = round.clone();
    round.rotate(Rotation::QUARTER).unwrap();
    assert_eq!((round.lie(), &round), (Lie::Across, &before));
}

#[test]
fn a_piece_that_does_not_fit_changes_nothing() {
    let mut round = Round::new(Rule::Rows, piece("1"));
    round.place(cell("b1"), piece("23")).unwrap();
    let before = round.clone();
    for name in ["a1", "b1", "e3"] {
        assert_eq!(round.place(cell(name), piece("4")), Err(Illegal::NoFit));
        assert_eq!(round, before);
    }
    round.end().unwrap();
    assert_eq!(round.place(cell("a3"), piece("4")), Err(Illegal::RoundOver));
}

#[test]
fn the_largest_pop_does_not_overflow() {
    let pop = Pop::find(&Board::from_drawing("1J2J3/JJJJJ/4JJJ5/JJJJJ/6JJJJ"), Rule::Groups);
    assert_eq!((pop.count(), pop.points()), (25, (3 * 21) << 17));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_move_leaves_no_match_loses_no_die_and_ends_only_when_nothing_fits(
        rule in select(&Rule::ALL[..]),
        first in any_piece(),
        moves in proptest::collection::vec((any_piece(), any::<Index>()), 80),
    ) {
        let mut round = Round::new(rule, first);
        let mut dice_placed = 0;
        for (next, choice) in moves {
            let empty = |at: usize| round.board().0[at].is_none();
            let pair_fits = |at| (at % 5 < 4 && empty(at + 1)) || (at < 20 && empty(at + 5));
            let fits = (0..25).any(|at| empty(at) && (!round.piece().is_pair() || pair_fits(at)));
            let options = successors(&round, next);
            prop_assert_eq!((round.is_over(), options.is_empty()), (!fits, !fits));
            if !fits {
                break;
            }
            dice_placed += 1 + u32::from(round.piece().is_pair());
            round = choice.get(&options).clone();
            prop_assert!(!has_three_alike(round.board(), rule));
            prop_assert_eq!(has_three_alike(&round.state().placed, rule), round.last_pop().count() > 0);
            prop_assert_eq!(dice_placed, round.board().dice_count() + round.state().popped);
            prop_assert_eq!(Round::restore(*round.state(), next), Some(round.clone()));
        }
    }
}
