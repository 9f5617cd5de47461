//! The kind of mistake that runs through a game, if one does.

use super::fills::Fill;
use super::goal::Goal;
use super::prospects::Ending;
use super::reason::Source;
use super::{Decision, ValueTable};
use crate::rules::Face;
use crate::rules::five::{Category, Holds, Move, Roll};

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// Filling a box when another roll was better.
    StopsEarly,
    /// Rolling when a box was better.
    RollsOn,
    /// Filling a box that is worth more later, as Chance often is.
    SpendsBoxes,
    /// Filling a box that does less for the upper bonus.
    NeglectsBonus,
    /// Filling a box that scores less, to save another.
    LeavesPoints,
    /// Keeping a run when dice that are alike were better.
    ChasesStraights,
    /// The reverse.
    MissesStraights,
    /// Keeping the better dice, and others with them.
    KeepsTooMany,
    /// Keeping only some of the better dice.
    KeepsTooFew,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub fault: Fault,
    /// In the order in which they were given.
    pub mistakes: Vec<Decision>,
}

impl Habit {
    /// A cheaper mistake is no evidence of a habit.
    const LEAST_COST: f64 = 1.0;
    /// A habit accounts for this much of all that the mistakes cost.
    const LEAST_SHARE: f64 = 1.0 / 3.0;

    pub fn among(mistakes: &[Decision], table: &ValueTable) -> Option<Self> {
        let least = Self::LEAST_SHARE * cost(mistakes);
        Self::by_cost(mistakes, table)
            .into_iter()
            .find(|habit| habit.mistakes.len() > 1 && habit.cost() >= least)
    }

    /// The mistakes of each kind that occurs, however seldom, the costliest kind first.
    pub(super) fn by_cost(mistakes: &[Decision], table: &ValueTable) -> Vec<Self> {
        let mut habits = Vec::<Self>::new();
        for mistake in mistakes.iter().filter(|mistake| mistake.cost >= Self::LEAST_COST) {
            let Some(fault) = Fault::of(mistake, table) else { continue };
            match habits.iter_mut().find(|habit| habit.fault == fault) {
                Some(habit) => habit.mistakes.push(*mistake),
                None => habits.push(Self { fault, mistakes: vec![*mistake] }),
            }
        }
        habits.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        habits
    }

    pub(super) fn cost(&self) -> f64 {
        cost(&self.mistakes)
    }
}

fn cost(mistakes: &[Decision]) -> f64 {
    mistakes.iter().map(|mistake| mistake.cost).sum()
}

impl Fault {
    /// Cookies and links store a fault as its place here.
    pub const ALL: [Self; 9] = [
        Self::StopsEarly,
        Self::RollsOn,
        Self::SpendsBoxes,
        Self::NeglectsBonus,
        Self::LeavesPoints,
        Self::ChasesStraights,
        Self::MissesStraights,
        Self::KeepsTooMany,
        Self::KeepsTooFew,
    ];

    fn of(mistake: &Decision, table: &ValueTable) -> Option<Self> {
        let Decision { card, dice, best, chosen, .. } = *mistake;
        match (best, chosen) {
            (Move::Roll(_), Move::Fill(_)) => Some(Self::StopsEarly),
            (Move::Fill(_), Move::Roll(_)) => Some(Self::RollsOn),
            (Move::Fill(best), Move::Fill(chosen)) => {
                let goal = Goal::final_score(&card, table);
                let ending = |category| Some(Ending::of(&goal, Fill::of(&card, dice, category)?));
                let (best, chosen) = (ending(best)?, ending(chosen)?);
                Some(match Source::of(|measure| measure(&best) - measure(&chosen)) {
                    Source::ThisTurn => Self::LeavesPoints,
                    Source::UpperBonus => Self::NeglectsBonus,
                    Source::BoxesLeft => Self::SpendsBoxes,
                })
            }
            (Move::Roll(best), Move::Roll(chosen)) => {
                let straights = [Category::SmallStraight, Category::LargeStraight];
                let needs_straight = straights.iter().any(|&category| card.points(category).is_none());
                let (best, chosen) = (KeptFaces::of(dice, best), KeptFaces::of(dice, chosen));
                if needs_straight && chosen.is_run() && best.has_pair() {
                    Some(Self::ChasesStraights)
                } else if needs_straight && best.is_run() && chosen.has_pair() {
                    Some(Self::MissesStraights)
                } else if chosen.includes(best) {
                    Some(Self::KeepsTooMany)
                } else {
                    best.includes(chosen).then_some(Self::KeepsTooFew)
                }
            }
        }
    }
}

/// How many of the dice that are kept show each face.
#[derive(Clone, Copy)]
struct KeptFaces([usize; 6]);

impl KeptFaces {
    fn of(dice: Roll, holds: Holds) -> Self {
        Self(Face::ALL.map(|face| dice.kept(holds).filter(|&kept| kept == face).count()))
    }

    fn has_pair(self) -> bool {
        self.0.iter().any(|&count| count > 1)
    }

    /// Three different faces or more, all of one large straight.
    fn is_run(self) -> bool {
        !self.has_pair() && self.0.iter().sum::<usize>() >= 3 && self.0[0] + self.0[5] < 2
    }

    fn includes(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(&own, others)| own >= others)
    }
}
