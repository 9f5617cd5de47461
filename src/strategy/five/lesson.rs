//! A decision explained. The review, the coach and the hints all teach from this.

use super::goal::Goal;
use super::outlook::Outlook;
use super::{Decision, Prospects, Ranked, Reason, ValueTable};
use crate::rules::five::{Roll, Scorecard};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub decision: Decision,
    /// Where the chosen move leads.
    pub chosen: Prospects,
    /// Why the best move is better. `None` unless the choice was a mistake.
    pub reason: Option<Reason>,
}

impl Lesson {
    pub fn of(decision: Decision, table: &ValueTable) -> Self {
        let outlook = Outlook::new(Goal::final_score(&decision.card, table));
        let prospects = |choice| Prospects::of(&outlook, decision.dice, decision.rolls_left, choice);
        let chosen = prospects(decision.chosen);
        let reason =
            decision.is_mistake().then(|| Reason::of(&decision, &prospects(decision.best), &chosen, table));
        Self { decision, chosen, reason }
    }
}

/// The best moves with some dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Hints {
    pub card: Scorecard,
    pub dice: Roll,
    /// Up to three, the best first.
    pub moves: Vec<Ranked>,
    /// That of the first of them that would be a mistake.
    pub lesson: Option<Lesson>,
}

impl Hints {
    const MOST: usize = 3;

    pub fn of(card: Scorecard, dice: Roll, rolls_left: usize, table: &ValueTable) -> Self {
        let mut moves = table.rank_moves(&card, dice, rolls_left);
        moves.truncate(Self::MOST);
        let decision = |other: &Ranked| {
            let (best, cost) = (moves[0].choice, moves[0].value - other.value);
            Decision { card, dice, rolls_left, chosen: other.choice, best, cost }
        };
        let lesson =
            moves.iter().map(decision).find(Decision::is_mistake).map(|next| Lesson::of(next, table));
        Self { card, dice, moves, lesson }
    }
}
