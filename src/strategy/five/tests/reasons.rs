//! Every kind of sentence in a reason, against every roll that the dice can make. Each check starts
//! from the English words, and asks what a reader would take from them.

use std::collections::HashSet;
use std::mem::discriminant;

use super::outcomes::{Outcomes, can_score, chance_of_getting};
use super::review::careless_game;
use super::{Dealer, assert_near, card_with, decision, play_solo};
use crate::rules::Face;
use crate::rules::five::{Category, Roll, Scorecard, Seat};
use crate::strategy::five::{
    Cause, Computer, Decision, Hints, Lesson, Odds, Prospects, Review, Target, shared_table,
};

/// How many variants `Cause` has.
const KINDS_OF_CAUSE: usize = 14;

#[track_caller]
fn assert_odds(odds: Odds, chance: f64) {
    assert_near(odds.fraction(), chance, 1e-9);
    assert_near(u32::try_from(odds.percent()).unwrap().into(), 100.0 * chance, 0.500_001);
}

/// "A perfect player most often goes on to score in Twos (83%)."
fn check_likeliest(prospects: &Prospects, outcomes: &Outcomes) {
    let chance_of = |wanted| outcomes.chance(|category, points| category == wanted && points > 0);
    let mut chances = Category::ALL.map(chance_of);
    chances.sort_by(|a, b| b.total_cmp(a));
    let likeliest = prospects.likeliest();
    assert_eq!(likeliest.len(), chances.iter().filter(|&&chance| chance > 0.0).count().min(3));
    for ((category, odds), chance) in likeliest.into_iter().zip(chances) {
        assert_odds(odds, chance);
        assert_odds(odds, chance_of(category));
    }
}

fn check_cause(cause: Cause, mistake: &Decision, best: &Outcomes, chosen: &Outcomes) {
    let getting = |target, choice| chance_of_getting(target, mistake, choice);
    let uses = |side: &Outcomes, wanted| side.chance(|category, _| category == wanted);
    match cause {
        // "If you go for it, the better choice gets it 56% of the time, and the other 20%."
        Cause::Likelier { target, better, worse } => {
            assert_odds(better, getting(target, mistake.best));
            assert_odds(worse, getting(target, mistake.chosen));
            assert!(better.percent() > worse.percent());
        }
        // "Rolling again can get it 33% of the time."
        Cause::WorthRolling(target, odds) => {
            assert_odds(odds, getting(target, mistake.best));
            assert!(odds > Odds::NEVER && !can_score(target, &mistake.card, mistake.dice));
        }
        // "Rolling again risks nothing, and gets it 33% of the time."
        Cause::FreeRoll(target, odds) => {
            check_cause(Cause::WorthRolling(target, odds), mistake, best, chosen);
            let got = best.mean(|_, dice| can_score(target, &mistake.card, dice).into());
            assert_near(got, odds.fraction(), 0.01);
            let (scored, heading_for) = (chosen.now(), chosen.final_score());
            let loses = |category, dice| {
                best.gain(category, dice) < scored || best.value(category, dice) < heading_for
            };
            assert!(best.mean(|category, dice| loses(category, dice).into()) == 0.0);
        }
        // "These dice already score 40 here. Rolling again gets that much only 33% of the time."
        Cause::Sure { category, points, worse } => {
            assert_eq!((best.filled().1, best.filled().2), (category, points));
            assert_odds(worse, getting(Target::Points(category, points), mistake.chosen));
            assert!(worse < Odds::ALWAYS);
        }
        // "The better choice ends in a 0 5% of the time, and the other 20%."
        Cause::FewerZeros { better, worse } => {
            assert_odds(better, best.chance(|_, points| points == 0));
            assert_odds(worse, chosen.chance(|_, points| points == 0));
            assert!(better.percent() < worse.percent());
        }
        // "It is worth saving. The better choice uses it up 5% of the time, and the other 40%."
        Cause::UsesUp { category, better, worse } => {
            assert_odds(better, uses(best, category));
            assert_odds(worse, uses(chosen, category));
            assert!(better.percent() <= 25 && 2 * better.percent() < worse.percent());
        }
        // "It is worth saving for a later turn."
        Cause::Saves(saved) => assert!(chosen.filled().1 == saved && uses(best, saved) < 0.2501),
        // "A turn aimed at it scores about 22, and one aimed at the other only 2."
        Cause::PaysMore { used, saved } => {
            assert_eq!((best.filled().1, chosen.filled().1), (used.0, saved.0));
            assert!(saved.1.round() > used.1.round());
            for (category, points) in [used, saved] {
                let turn = decision(card_with(&[category], &[]), "12345", 2, "keep ");
                let from_the_start = Outcomes::of(&Decision { rolls_left: 3, ..turn }, turn.chosen);
                assert_near(points, from_the_start.now(), 0.001);
            }
        }
        // "Five alike score 50 here, and then earn 100 extra each time that they come again."
        Cause::OpensExtras => {
            let (card, _, points) = best.filled();
            assert!(points == 50 && card.earns_extra(Roll::of("11111")) && card.empty_boxes().count() > 0);
        }
        _ => check_bonus(cause, best, chosen),
    }
}

fn check_bonus(cause: Cause, best: &Outcomes, chosen: &Outcomes) {
    let lead = |category: Category, points: u8| {
        category.face().map_or(0.0, |face| f64::from(points) - 3.0 * f64::from(face.pips()))
    };
    let mean_lead = |side: &Outcomes| {
        side.mean(|category, dice| lead(category, side.card.offer(category, dice).unwrap()))
    };
    let with_bonus = |side: &Outcomes, finish: fn(Scorecard) -> Scorecard| {
        side.mean(|category, dice| (finish(side.after(category, dice)).upper_bonus() > 0).into())
    };
    let at_best = |mut card: Scorecard| {
        for face in Face::ALL {
            card.fill(Category::upper(face), Roll([face; 5])).ok();
        }
        card
    };
    // None of these is worth saying unless the bonus is at stake.
    assert!(with_bonus(chosen, |card| card) < 0.9999 && with_bonus(best, at_best) > 0.7499);
    let fills = |side: &Outcomes, category, points| {
        assert_eq!((side.filled().1, side.filled().2), (category, points));
    };
    match cause {
        // "Scoring here makes sure of the bonus."
        Cause::WinsBonus(category) => {
            assert_eq!((best.filled().0.upper_bonus(), best.filled().1), (35, category));
        }
        // "After 4 in Fours, the bonus is out of reach."
        Cause::LosesBonus(category, points) => {
            fills(chosen, category, points);
            assert!(with_bonus(chosen, at_best) == 0.0);
        }
        // "It needs about three of each number, and 6 in Sixes falls short."
        Cause::BehindBonus(category, points) => {
            fills(chosen, category, points);
            assert!(lead(category, points) < 0.0 && mean_lead(best) > mean_lead(chosen));
        }
        // "... and 12 in Fours does its share."
        Cause::KeepsUpWithBonus(category, points) => {
            fills(best, category, points);
            assert!(lead(category, points) >= 0.0 && mean_lead(best) >= mean_lead(chosen));
        }
        // "... and the better choice does more towards that."
        Cause::HelpsBonus => assert!(mean_lead(best) > mean_lead(chosen)),
        _ => panic!("{cause:?} has no check"),
    }
}

/// Checks all that a mistake's lesson says, and gives its causes.
fn check(mistake: Decision) -> Vec<Cause> {
    let lesson = Lesson::of(mistake, shared_table());
    let reason = lesson.reason.unwrap();
    let [best, chosen] = [mistake.best, mistake.chosen].map(|choice| Outcomes::of(&mistake, choice));
    check_likeliest(&lesson.chosen, &chosen);
    // "On average the better choice scores 1.2 more this turn, and 3.4 more later."
    assert_near(reason.now, best.now() - chosen.now(), 1e-9);
    assert_near(mistake.cost, best.final_score() - chosen.final_score(), 1e-6);
    if mistake.card.empty_boxes().count() == 1 {
        assert_near(reason.now, mistake.cost, 1e-3);
    }
    for &cause in &reason.causes {
        check_cause(cause, &mistake, &best, &chosen);
    }
    reason.causes
}

#[test]
fn every_kind_of_cause_arises_and_says_what_every_roll_bears_out() {
    let mut dealer = Dealer::new(7);
    let mut games = vec![careless_game(&mut dealer), careless_game(&mut dealer)];
    games.extend(
        [Computer::Easy, Computer::Medium].repeat(3).into_iter().map(|level| play_solo(level, &mut dealer)),
    );
    let turns = games.iter().flat_map(|game| Review::of(game, Seat::FIRST, shared_table()).turns);
    let mut mistakes: Vec<_> = turns.flat_map(|turn| turn.decisions).filter(Decision::is_mistake).collect();
    assert!(mistakes.iter().any(|mistake| mistake.card.joker(mistake.dice).is_some()));
    let new = Scorecard::default();
    mistakes.extend([
        decision(near_bonus(), "44456", 0, "chance"),
        decision(near_bonus(), "24566", 0, "fours"),
        decision(card_with(&[Category::ThreeKind], &[]), "22442", 2, "keep 244"),
        decision(new, "66666", 0, "sixes"),
        decision(new, "22345", 1, "small-straight"),
    ]);
    let causes: HashSet<_> = mistakes.into_iter().flat_map(check).map(|cause| discriminant(&cause)).collect();
    assert_eq!(causes.len(), KINDS_OF_CAUSE, "{causes:?}");
}

fn near_bonus() -> Scorecard {
    use Category::{Chance, Fours, Ones, Sixes, Threes, Twos};
    card_with(&[Fours, Chance, Ones], &[(Sixes, 30), (Threes, 15), (Twos, 6)])
}

#[test]
fn a_roll_that_may_score_less_this_turn_is_not_free_of_risk() {
    for rolls_left in [1, 2] {
        let causes = check(decision(Scorecard::default(), "26252", rolls_left, "three-kind"));
        assert!(matches!(causes[0], Cause::WorthRolling(..)), "{causes:?}");
    }
}

#[test]
fn what_the_kept_dice_already_show_is_certain() {
    let keeping_three = decision(Scorecard::default(), "22256", 1, "keep 56");
    assert_eq!(Target::Points(Category::Twos, 6).odds(&keeping_three)[0], Odds::ALWAYS);
    check(keeping_three);
}

#[test]
fn a_box_is_not_worth_saving_if_the_better_move_mostly_uses_it() {
    let card = card_with(&[Category::Chance, Category::FiveKind, Category::Ones], &[]);
    let mistake = decision(card, "66616", 1, "chance");
    assert!(Outcomes::of(&mistake, mistake.best).chance(|category, _| category == Category::Chance) > 0.8);
    assert!(matches!(check(mistake)[..], [Cause::WorthRolling(..) | Cause::FreeRoll(..)]));
}

#[test]
fn a_bonus_that_is_won_on_the_last_turn_does_not_come_later() {
    use Category::{Fives, Fours, Sixes};
    check(decision(card_with(&[Fours], &[(Sixes, 30), (Fives, 25)]), "44123", 1, "keep 123"));
}

#[test]
fn a_reason_names_what_a_teacher_would() {
    use Category::{Chance, FiveKind, Fours, LargeStraight, Ones, Sixes, SmallStraight};

    let new = Scorecard::default();
    let with_fifty = card_with(&[Sixes, LargeStraight], &[(FiveKind, 50)]);
    let last_cause =
        |card, digits, rolls_left, chosen| *check(decision(card, digits, rolls_left, chosen)).last().unwrap();
    let first_cause = |card, digits, rolls_left, chosen| check(decision(card, digits, rolls_left, chosen))[0];

    assert_eq!(last_cause(near_bonus(), "44456", 0, "chance"), Cause::WinsBonus(Fours));
    assert_eq!(last_cause(near_bonus(), "24566", 0, "fours"), Cause::LosesBonus(Fours, 4));
    assert_eq!(last_cause(new, "11346", 0, "sixes"), Cause::BehindBonus(Sixes, 6));
    assert!(matches!(
        last_cause(new, "11123", 0, "chance"),
        Cause::PaysMore { used: (Ones, _), saved: (Chance, _) }
    ));
    assert_eq!(last_cause(new, "66666", 0, "sixes"), Cause::OpensExtras);
    assert!(matches!(
        first_cause(new, "22345", 1, SmallStraight.slug()),
        Cause::FreeRoll(Target::Box(LargeStraight), odds) if odds.percent() == 33
    ));
    assert!(matches!(
        first_cause(new, "12345", 1, "keep 2345"),
        Cause::Sure { category: LargeStraight, points: 40, worse } if worse.percent() == 33
    ));
    assert!(matches!(
        first_cause(with_fifty, "22223", 1, "keep 23"),
        Cause::Likelier { target: Target::Extra, better, worse: Odds::NEVER } if better.percent() == 17
    ));
}

#[test]
fn a_hint_gives_the_lesson_of_the_next_best_move() {
    let hints = Hints::of(Scorecard::default(), Roll::of("11666"), 2, shared_table());
    let lesson = hints.lesson.unwrap();
    let tried = lesson.decision.with_choice(hints.moves[1].choice, shared_table()).unwrap();
    assert_eq!(lesson.reason, Lesson::of(tried, shared_table()).reason);
}
