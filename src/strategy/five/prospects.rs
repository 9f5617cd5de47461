//! Where a move leads by the end of its turn, with best play from there.

use std::cmp::Reverse;

use super::Decision;
use super::exact::OUTCOMES;
use super::fills::{Fill, Worth};
use super::goal::Goal;
use super::outlook::Outlook;
use crate::rules::five::{Category, Move, Roll};

/// An exact probability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Odds(u64);

impl Odds {
    pub const NEVER: Self = Self(0);
    pub const ALWAYS: Self = Self(OUTCOMES);

    /// Rounded to the nearest.
    pub const fn percent(self) -> u64 {
        (200 * self.0 + OUTCOMES) / (2 * OUTCOMES)
    }

    #[expect(clippy::cast_precision_loss, reason = "both fit 26 bits")]
    pub fn fraction(self) -> f64 {
        self.0 as f64 / OUTCOMES as f64
    }
}

/// Something that a turn can end in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Any score above 0 in this box.
    Box(Category),
    /// So many points or more in this box.
    Points(Category, u8),
    /// A joker that earns the extra 100.
    Extra,
}

impl Target {
    /// The odds of the decision's best move and of its chosen one, for a player who then plays for this
    /// alone. They depend on the dice and not on the solver's taste, so a reader can check them.
    pub(super) fn odds(self, decision: &Decision) -> [Odds; 2] {
        let outlook = Outlook::new(Goal::reach(&decision.card, self));
        [decision.best, decision.chosen].map(|choice| {
            outlook
                .value(decision.dice, decision.rolls_left, choice)
                .map_or(Odds::NEVER, |value| Odds(value.ways()))
        })
    }

    pub(super) fn is_met_by(self, fill: Fill) -> bool {
        match self {
            Self::Box(category) => fill.category == category && fill.points > 0,
            Self::Points(category, least) => fill.category == category && fill.points >= least,
            Self::Extra => fill.extra,
        }
    }
}

/// One way for the turn to end, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ending {
    pub fill: Fill,
    /// What it adds to the card's total, with the upper bonus if it earns that.
    pub scored: u16,
    /// The expected final score.
    pub value: f64,
    /// How much of that value an upper box owes to being ahead of the upper bonus or behind it. It
    /// is measured from half way between two dice and three, and is 0 once the bonus is settled.
    pub towards_bonus: f64,
}

impl Ending {
    pub fn of(goal: &Goal, fill: Fill) -> Self {
        let later = |fill: Fill| goal.of(fill).points() - f64::from(fill.points_with_extra());
        let towards_bonus = fill.category.face().map_or(0.0, |face| {
            let with_dice = |count: u8| later(Fill::ordinary(fill.category, count * face.pips()));
            later(fill) - f64::midpoint(with_dice(2), with_dice(3))
        });
        Self { fill, scored: goal.gain(fill), value: goal.of(fill).points(), towards_bonus }
    }

    /// The points of this turn, without the upper bonus.
    pub fn now(&self) -> f64 {
        self.fill.points_with_extra().into()
    }

    pub fn wins_bonus(&self) -> bool {
        self.scored > self.fill.points_with_extra()
    }

    /// The points by which an upper box is ahead of the three dice that the bonus asks of it.
    pub fn ahead_of_bonus(&self) -> f64 {
        let Fill { category, points, .. } = self.fill;
        category.face().map_or(0.0, |face| f64::from(points) - f64::from(3 * face.pips()))
    }

    /// The value without this turn's points and its step towards the bonus: what differs between
    /// endings is then which boxes they leave.
    pub fn boxes_left(&self) -> f64 {
        self.value - self.now() - self.towards_bonus
    }
}

/// Every way for the turn to end after one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospects(Vec<(Ending, Odds)>);

impl Prospects {
    pub(super) fn of(outlook: &Outlook, dice: Roll, rolls_left: usize, choice: Move) -> Self {
        let endings = outlook.endings(dice, rolls_left, choice).into_iter();
        Self(endings.map(|(fill, ways)| (Ending::of(outlook.goal(), fill), Odds(ways))).collect())
    }

    /// Up to three boxes in which the turn is likeliest to score above 0, the likeliest first.
    pub fn likeliest(&self) -> Vec<(Category, Odds)> {
        let mut boxes = Category::ALL.map(|category| (category, self.odds_of(Target::Box(category))));
        boxes.sort_by_key(|&(_, odds)| Reverse(odds));
        boxes.into_iter().take(3).filter(|&(_, odds)| odds > Odds::NEVER).collect()
    }

    pub(super) fn odds_of(&self, target: Target) -> Odds {
        self.odds(|ending| target.is_met_by(ending.fill))
    }

    /// How often the turn fills this box, with a 0 too.
    pub(super) fn odds_of_using(&self, category: Category) -> Odds {
        self.odds(|ending| ending.fill.category == category)
    }

    pub(super) fn odds(&self, counts: impl Fn(&Ending) -> bool) -> Odds {
        Odds(self.0.iter().filter(|(ending, _)| counts(ending)).map(|(_, odds)| odds.0).sum())
    }

    pub(super) fn mean(&self, measure: impl Fn(&Ending) -> f64) -> f64 {
        self.0.iter().map(|(ending, odds)| measure(ending) * odds.fraction()).sum()
    }
}
