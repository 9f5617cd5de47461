//! What a player is after in one turn, as a value for each way the turn can end.

use std::cmp::Ordering;

use super::exact::Exact;
use super::fills::{Fill, Worth};
use super::layout::Layout;
use super::{Target, ValueTable};
use crate::rules::five::{Category, Scorecard};

/// A card and what to make of it. It borrows nothing, so neither does a plan.
pub struct Goal {
    card: Scorecard,
    /// The card's sums, which are read for every fill.
    total: u16,
    upper_sum: u16,
    aim: Aim,
}

enum Aim {
    /// The highest total after this turn.
    Points,
    /// The highest final score, given the table's futures by box and by [`outcome`].
    FinalScore(Box<[[f64; 6]; 13]>),
    /// A total above this one after this turn.
    Beat(u16),
    /// This and nothing else: 1 for meeting it, so that a move's value is its odds.
    Reach(Target),
}

impl Goal {
    /// The most points in this turn, bonuses included.
    pub fn turn_points(card: &Scorecard) -> Self {
        Self::new(card, Aim::Points)
    }

    /// The highest final score.
    pub fn final_score(card: &Scorecard, table: &ValueTable) -> Self {
        let (layout, upper_sum) = (Layout::of(card), card.upper_sum());
        let mut futures = Box::new([[0.0; 6]; 13]);
        for category in card.empty_boxes() {
            let pips = category.face().map_or(0, |face| u16::from(face.pips()));
            for (outcome, future) in (0..).zip(&mut futures[category.index()]) {
                let next = layout.with(category, outcome);
                *future = table.future(next, upper_sum + u16::from(outcome) * pips);
            }
        }
        Self::new(card, Aim::FinalScore(futures))
    }

    /// The best chance to end this turn ahead of a total. A tie counts half; points break ties.
    pub fn beat(card: &Scorecard, rival: u16) -> Self {
        Self::new(card, Aim::Beat(rival))
    }

    /// The best chance to end this turn in a target.
    pub fn reach(card: &Scorecard, target: Target) -> Self {
        Self::new(card, Aim::Reach(target))
    }

    fn new(card: &Scorecard, aim: Aim) -> Self {
        Self { card: *card, total: card.total(), upper_sum: card.upper_sum(), aim }
    }

    pub const fn card(&self) -> &Scorecard {
        &self.card
    }

    /// What a fill adds to the card's total.
    pub fn gain(&self, fill: Fill) -> u16 {
        let reached = |sum| sum >= Scorecard::UPPER_GOAL;
        let bonus = !reached(self.upper_sum) && reached(self.upper_sum + fill.upper_points());
        fill.points_with_extra() + u16::from(bonus) * Scorecard::UPPER_BONUS
    }
}

impl Worth<Exact> for Goal {
    fn of(&self, fill: Fill) -> Exact {
        let gain = self.gain(fill);
        let total = self.total + gain;
        match &self.aim {
            Aim::Points => Exact::score(f64::from(total)),
            Aim::FinalScore(futures) => {
                let future = futures[fill.category.index()][outcome(fill.category, fill.points)];
                Exact::score(f64::from(total) + future)
            }
            Aim::Reach(target) => Exact::score(target.is_met_by(fill).into()),
            Aim::Beat(rival) => match total.cmp(rival) {
                Ordering::Less => Exact::result(0, gain),
                Ordering::Equal => Exact::result(1, gain),
                Ordering::Greater => Exact::result(2, gain),
            },
        }
    }
}

/// All that later turns can tell of a box's points: how many dice an upper box counted, or
/// whether a lower box scored.
fn outcome(category: Category, points: u8) -> usize {
    usize::from(match category.face() {
        Some(face) => points / face.pips(),
        None => points.min(1),
    })
}
