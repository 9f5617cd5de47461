//! A kind of mistake in words: within one game for its review, and across games for the statistics.

use crate::strategy::five::{Fault, Habit, Lapse, LastingHabit, Trend};
use crate::words::{Sentence, Tenths, Words};

pub fn in_one_game(say: &Words, habit: &Habit) -> Sentence {
    let cost: Tenths = habit.mistakes.iter().map(|mistake| Tenths::from(mistake.cost)).sum();
    say.habit(fault(say, habit.fault), habit.mistakes.len(), say.decimal(cost))
}

/// `None` where the games show no habit.
pub fn across_games(say: &Words, games: &[Option<Lapse>]) -> Option<Sentence> {
    let habit = LastingHabit::among(games)?;
    let trend = habit.trend.map(|Trend { span, latest, before }| {
        let counts = say.habit_counts(latest, span, before);
        say.paragraph([if latest < before { say.habit_rarer() } else { say.habit_not_rarer() }, counts])
    });
    let named = say.lasting_habit(fault(say, habit.fault), habit.games, games.len(), habit.points);
    Some(say.paragraph([named].into_iter().chain(trend)))
}

fn fault(say: &Words, fault: Fault) -> Sentence {
    match fault {
        Fault::StopsEarly => say.habit_stops_early(),
        Fault::RollsOn => say.habit_rolls_on(),
        Fault::SpendsBoxes => say.habit_spends_boxes(),
        Fault::NeglectsBonus => say.habit_neglects_bonus(),
        Fault::LeavesPoints => say.habit_leaves_points(),
        Fault::ChasesStraights => say.habit_chases_straights(),
        Fault::MissesStraights => say.habit_misses_straights(),
        Fault::KeepsTooMany => say.habit_keeps_too_many(),
        Fault::KeepsTooFew => say.habit_keeps_too_few(),
    }
}
