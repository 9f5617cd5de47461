//! A habit across games, from the little that a history keeps of each.

use super::{Fault, Habit, Review, ValueTable};

/// The kind of mistake that cost most in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lapse {
    pub fault: Fault,
    /// What it gave away, in steps of [`Lapse::STEP`] points, rounded.
    pub steps: u8,
}

impl Lapse {
    pub const STEP: u32 = 5;

    /// A small number that stands for a game's lapse, or with 0 for none.
    pub fn code(lapse: Option<Self>) -> u32 {
        lapse.map_or(0, |lapse| u32::from(lapse.steps) << 4 | lapse.fault as u32)
    }

    pub fn from_code(code: u32) -> Option<Self> {
        let (fault, steps) = (*Fault::ALL.get(code as usize % 16)?, u8::try_from(code >> 4).ok()?);
        (steps > 0).then_some(Self { fault, steps })
    }

    /// `None` where no kind gave away as much as half a step.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "a cost is positive, and may saturate"
    )]
    pub fn of(review: &Review, table: &ValueTable) -> Option<Self> {
        let decisions: Vec<_> = review.turns.iter().flat_map(|turn| &turn.decisions).copied().collect();
        let costliest = Habit::by_cost(&decisions, table).into_iter().next()?;
        let steps = (costliest.cost() / f64::from(Self::STEP)).round() as u8;
        (steps > 0).then_some(Self { fault: costliest.fault, steps })
    }
}

/// Of the kinds of mistake that cost most in two games or more, the one that gave away most in those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastingHabit {
    pub fault: Fault,
    /// In how many games it cost most.
    pub games: usize,
    /// About what it gave away in them.
    pub points: u32,
    /// `None` while there are too few games to halve.
    pub trend: Option<Trend>,
}

/// In how many of the latest `span` games a habit cost most, and in how many of as many before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub span: usize,
    pub latest: usize,
    pub before: usize,
}

impl LastingHabit {
    const LEAST_SPAN: usize = 2;

    /// `games` are oldest first.
    pub fn among(games: &[Option<Lapse>]) -> Option<Self> {
        let of_fault = |fault| {
            let steps = |games: &[Option<Lapse>]| -> Vec<u32> {
                games
                    .iter()
                    .flatten()
                    .filter(|lapse| lapse.fault == fault)
                    .map(|lapse| lapse.steps.into())
                    .collect()
            };
            let span = games.len() / 2;
            let (before, latest) = games[games.len() % 2..].split_at(span);
            let trend = Trend { span, latest: steps(latest).len(), before: steps(before).len() };
            Self {
                fault,
                games: steps(games).len(),
                points: Lapse::STEP * steps(games).iter().sum::<u32>(),
                trend: (span >= Self::LEAST_SPAN).then_some(trend),
            }
        };
        Fault::ALL.into_iter().map(of_fault).filter(|habit| habit.games > 1).max_by_key(|habit| habit.points)
    }
}
