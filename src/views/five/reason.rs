//! A reason in words, the same for the review, the coach and the hints.

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::play::whole_points;
use crate::strategy::five::{Cause, Lesson, Odds, Reason, Target};
use crate::words::{Sentence, Tenths, Words, nouns};

/// Why the best move beats the chosen one; `None` if it does not.
pub fn explain(say: &Words, lesson: &Lesson) -> Option<Sentence> {
    let reason = lesson.reason.as_ref()?;
    let causes = reason.causes.iter().map(|&one| cause(say, one));
    Some(say.paragraph(causes.chain([gain(say, reason, lesson.decision.cost)])))
}

/// What may happen is never called 0%, nor what may fail 100%.
pub fn percent(say: &Words, odds: Odds) -> Sentence {
    match odds.percent() {
        0 if odds > Odds::NEVER => say.under_one_percent(),
        100 if odds < Odds::ALWAYS => say.percent(99),
        whole => say.percent(whole),
    }
}

/// The two figures add up to the cost as it is printed.
fn gain(say: &Words, reason: &Reason, cost: f64) -> Sentence {
    let now = Tenths::from(reason.now);
    let later = if (cost - reason.now).abs() < 0.05 { Tenths::ZERO } else { Tenths::from(cost) - now };
    let [whole, this_turn, afterwards] = [cost.into(), now.abs(), later.abs()].map(|part| say.decimal(part));
    match (now.cmp(&Tenths::ZERO), later.cmp(&Tenths::ZERO)) {
        (_, Equal) => say.gain_now(whole),
        (Equal, _) => say.gain_later(whole),
        (Less, _) => say.gain_later_for_less_now(this_turn, afterwards),
        (Greater, Less) => say.gain_now_for_less_later(this_turn, afterwards),
        (Greater, Greater) => say.gain_now_and_later(this_turn, afterwards),
    }
}

fn cause(say: &Words, cause: Cause) -> Sentence {
    let (name, odds) = (|category| nouns::category(say, category), |odds| percent(say, odds));
    let aim = |target| match target {
        Target::Box(category) => name(category),
        Target::Points(category, least) => say.target_points(least, name(category)),
        Target::Extra => say.target_extra(),
    };
    match cause {
        Cause::Likelier { target, better: Odds::ALWAYS, worse } => say.why_certain(aim(target), odds(worse)),
        Cause::Likelier { target, better, worse: Odds::NEVER } => say.why_only_way(aim(target), odds(better)),
        Cause::Likelier { target, better, worse } => say.why_likelier(aim(target), odds(better), odds(worse)),
        Cause::WorthRolling(target, better) => say.why_roll(aim(target), odds(better)),
        Cause::FreeRoll(target, better) => say.why_free_roll(aim(target), odds(better)),
        Cause::Sure { category, points, worse } => say.why_sure(points, name(category), odds(worse)),
        Cause::FewerZeros { better, worse } => say.why_fewer_zeros(odds(better), odds(worse)),
        Cause::Saves(category) => say.why_save(name(category)),
        Cause::PaysMore { used, saved } => {
            say.why_pays_more(name(saved.0), whole_points(saved.1), name(used.0), whole_points(used.1))
        }
        Cause::UsesUp { category, better, worse } => {
            say.why_uses_up(name(category), odds(better), odds(worse))
        }
        Cause::OpensExtras => say.why_extras(),
        Cause::WinsBonus(category) => say.why_wins_bonus(name(category)),
        Cause::LosesBonus(category, points) => say.why_loses_bonus(points, name(category)),
        Cause::BehindBonus(category, points) => say.why_behind_bonus(points, name(category)),
        Cause::KeepsUpWithBonus(category, points) => say.why_keeps_up(points, name(category)),
        Cause::HelpsBonus => say.why_bonus(),
    }
}
