use super::{Dealer, card_with, decision, play_solo};
use crate::rules::five::{Category, Scorecard, Seat};
use crate::strategy::five::{
    Computer, Decision, Fault, Habit, Lapse, LastingHabit, Review, Trend, shared_table,
};

fn opening(digits: &str, rolls_left: usize, chosen: &str) -> Decision {
    decision(Scorecard::default(), digits, rolls_left, chosen)
}

fn habit(mistakes: &[Decision]) -> Option<Fault> {
    Habit::among(mistakes, shared_table()).map(|habit| habit.fault)
}

#[test]
fn a_mistake_that_is_made_twice_is_a_habit_of_its_kind() {
    let late = card_with(&[Category::Ones, Category::Chance], &[]);
    for (mistake, fault) in [
        (opening("11666", 2, "full-house"), Fault::StopsEarly),
        (opening("12345", 1, "keep 2345"), Fault::RollsOn),
        (decision(late, "11123", 0, "chance"), Fault::SpendsBoxes),
        (opening("11346", 0, "sixes"), Fault::NeglectsBonus),
        (opening("12345", 0, "ones"), Fault::LeavesPoints),
        (opening("34666", 2, "keep 346"), Fault::ChasesStraights),
        (opening("22345", 2, "keep 22"), Fault::MissesStraights),
        (opening("12666", 2, "keep 1666"), Fault::KeepsTooMany),
        (opening("12666", 2, "keep 66"), Fault::KeepsTooFew),
    ] {
        assert_eq!((habit(&[mistake]), habit(&[mistake; 2])), (None, Some(fault)));
    }
}

#[test]
fn mistakes_that_share_no_kind_or_little_of_the_cost_make_no_habit() {
    let (blunder, slip) = (opening("66666", 0, "ones"), opening("12666", 2, "keep 1666"));
    assert_eq!(habit(&[slip, opening("11666", 2, "full-house"), opening("22345", 2, "keep 22")]), None);
    assert_eq!(habit(&[blunder, slip, slip]), None);
}

#[test]
fn a_game_has_a_lapse_unless_it_was_played_well() {
    let (table, mut dealer) = (shared_table(), Dealer::new(3));
    let [easy, hard] = [Computer::Easy, Computer::Hard(table)]
        .map(|level| Review::of(&play_solo(level, &mut dealer), Seat::FIRST, table));
    let points = f64::from(Lapse::STEP) * f64::from(Lapse::of(&easy, table).unwrap().steps);
    assert!(points > easy.given_away / 9.0 && points < easy.given_away + 2.5, "{points}");
    assert_eq!(Lapse::of(&hard, table), None);
}

#[test]
fn across_games_the_kind_that_recurs_and_costs_most_is_named_with_its_trend() {
    let lapse = |fault, steps| Some(Lapse { fault, steps });
    let (early, slip, blunder) =
        (lapse(Fault::StopsEarly, 4), lapse(Fault::KeepsTooFew, 1), lapse(Fault::RollsOn, 40));
    let trend = Some(Trend { span: 3, latest: 0, before: 1 });
    assert_eq!(
        LastingHabit::among(&[early, early, slip, None, slip, blunder, slip]),
        Some(LastingHabit { fault: Fault::StopsEarly, games: 2, points: 40, trend })
    );
    assert_eq!(LastingHabit::among(&[slip, None, slip]).map(|habit| habit.trend), Some(None));
    for games in [&[][..], &[None; 10], &[early, slip, blunder]] {
        assert_eq!(LastingHabit::among(games), None);
    }
}
