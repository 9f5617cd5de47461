//! Why one move is better than another, read from where each of them leads.

use super::fills::Fill;
use super::prospects::{Ending, Odds, Prospects, Target};
use super::{Decision, ValueTable};
use crate::rules::five::{Category, Move, Scorecard};

/// A move that does something no more often than this can be said to avoid it.
const SELDOM: f64 = 0.25;

/// What the better move gains, and the one or two facts that account for most of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// How many more points it scores in this turn, on average, as the card's total counts them. The
    /// rest of the decision's cost comes later. Either part may be negative.
    pub now: f64,
    /// There are none where the points of this turn say it all.
    pub causes: Vec<Cause>,
}

/// The odds of a target are those of a player who goes for it. All others are those of best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// Of two keeps, the better reaches the target more often.
    Likelier {
        target: Target,
        better: Odds,
        worse: Odds,
    },
    /// A box was filled, and another roll could have reached a target that the dice had not.
    WorthRolling(Target, Odds),
    /// The same, where no roll could have scored less than that box, in this turn or in the game.
    FreeRoll(Target, Odds),
    /// The dice were rolled, and are less likely to score in this box as much as they had.
    Sure {
        category: Category,
        points: u8,
        worse: Odds,
    },
    /// The worse move ends in a 0 more often.
    FewerZeros {
        better: Odds,
        worse: Odds,
    },
    /// The box that was filled is worth more in a later turn, and the better move seldom uses it.
    Saves(Category),
    /// The same, beside the box that is cheaper to use up. Each comes with what a turn that is played
    /// for it alone scores on average.
    PaysMore {
        used: (Category, f64),
        saved: (Category, f64),
    },
    /// The worse move often uses up a box that is worth more later, and the better one seldom does.
    UsesUp {
        category: Category,
        better: Odds,
        worse: Odds,
    },
    /// 50 in Five of a kind makes every later five alike earn 100.
    OpensExtras,
    WinsBonus(Category),
    /// With these points in this box the upper bonus is out of reach.
    LosesBonus(Category, u8),
    /// These points in this box are fewer than its three dice towards the upper bonus.
    BehindBonus(Category, u8),
    /// These points in this box are three dice or more.
    KeepsUpWithBonus(Category, u8),
    /// The better move ends further ahead of three dice a box, or less far behind.
    HelpsBonus,
}

/// Where most of a better move's gain comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    ThisTurn,
    UpperBonus,
    BoxesLeft,
}

impl Source {
    /// `gain` gives how much more the better move has of a measure. The bonus is named from a quarter
    /// of the later gain on, since the rest is then mostly what the same upper box could have scored.
    pub fn of(gain: impl Fn(fn(&Ending) -> f64) -> f64) -> Self {
        let (now, bonus, boxes) =
            (gain(Ending::now), gain(|ending| ending.towards_bonus), gain(Ending::boxes_left));
        if now >= bonus + boxes {
            Self::ThisTurn
        } else if 3.0 * bonus >= boxes {
            Self::UpperBonus
        } else {
            Self::BoxesLeft
        }
    }
}

impl Reason {
    /// A gain this large towards the upper bonus is named even where this turn gains more.
    const NOTABLE_BONUS: f64 = 10.0;

    /// `better` and `worse` are the prospects of the decision's best and chosen move.
    pub(super) fn of(decision: &Decision, better: &Prospects, worse: &Prospects, table: &ValueTable) -> Self {
        let pair = Pair { decision, better, worse };
        let later = match Source::of(|measure| pair.gain(measure)) {
            _ if pair.opens_extras() => Some(Cause::OpensExtras),
            Source::ThisTurn if pair.gain(|ending| ending.towards_bonus) < Self::NOTABLE_BONUS => None,
            Source::ThisTurn | Source::UpperBonus => pair.bonus(),
            Source::BoxesLeft => pair.boxes_left(table),
        };
        let now = pair.gain(|ending| ending.scored.into());
        Self { now, causes: pair.odds().into_iter().chain(later).collect() }
    }
}

/// The two moves that are compared.
struct Pair<'a> {
    decision: &'a Decision,
    better: &'a Prospects,
    worse: &'a Prospects,
}

impl Pair<'_> {
    /// Being fewer points further ahead of the bonus than this is not worth a sentence.
    const NOTABLE_LEAD: f64 = 0.5;

    fn gain(&self, measure: impl Fn(&Ending) -> f64) -> f64 {
        self.better.mean(&measure) - self.worse.mean(&measure)
    }

    /// What the better and the worse move put in a box at once; `None` for one that rolls.
    fn fills(&self) -> [Option<Fill>; 2] {
        let Decision { card, dice, best, chosen, .. } = self.decision;
        [best, chosen].map(|choice| match *choice {
            Move::Fill(category) => Fill::of(card, *dice, category),
            Move::Roll(_) => None,
        })
    }

    /// The odds that tell the moves apart, if either of them rolls.
    fn odds(&self) -> Option<Cause> {
        match self.fills() {
            [Some(_), Some(_)] => None,
            [Some(Fill { category, points, .. }), None] => {
                let [_, worse] = Target::Points(category, points).odds(self.decision);
                (points > 0 && worse < Odds::ALWAYS).then_some(Cause::Sure { category, points, worse })
            }
            [None, Some(_)] => {
                let (target, [odds, _]) = self.target()?;
                // Going for the target must be the play that is free of risk.
                let is_free = self.risks_nothing() && self.better.odds_of(target).percent() == odds.percent();
                Some(if is_free { Cause::FreeRoll(target, odds) } else { Cause::WorthRolling(target, odds) })
            }
            [None, None] => match self.target() {
                Some((target, [better, worse])) => Some(Cause::Likelier { target, better, worse }),
                None => self.fewer_zeros(),
            },
        }
    }

    /// Whether the better move always ends as well as the box that was filled, now and in the end.
    fn risks_nothing(&self) -> bool {
        let scored = self.worse.mean(|ending| ending.scored.into());
        let value = self.worse.mean(|ending| ending.value);
        self.better.odds(|ending| f64::from(ending.scored) < scored || ending.value < value) == Odds::NEVER
    }

    fn fewer_zeros(&self) -> Option<Cause> {
        let [better, worse] =
            [self.better, self.worse].map(|side| side.odds(|ending| ending.fill.points == 0));
        (better.percent() < worse.percent()).then_some(Cause::FewerZeros { better, worse })
    }

    /// Of the targets that the better move is played for and reaches more often, the one that brings it most above what
    /// the worse move is worth. So a box that only takes failed turns is never the target. The
    /// square root favours a likely target over a long shot.
    fn target(&self) -> Option<(Target, [Odds; 2])> {
        let baseline = self.worse.mean(|ending| ending.value);
        let upside = |target: Target| {
            self.gain(|ending| {
                if target.is_met_by(ending.fill) { (ending.value - baseline).max(0.0).sqrt() } else { 0.0 }
            })
        };
        let Decision { card, dice, .. } = self.decision;
        // To someone who stopped, what the dice already showed is no reason to roll.
        let was_on_offer = |target: Target| {
            self.fills()[1].is_some() && Fill::all(card, *dice).any(|fill| target.is_met_by(fill))
        };
        let targets = [Target::Extra].into_iter().chain(card.empty_boxes().flat_map(targets_in));
        let mut targets: Vec<_> = targets
            .map(|target| (target, upside(target)))
            .filter(|&(target, upside)| upside > 0.0 && !was_on_offer(target))
            .collect();
        targets.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut with_odds = targets.into_iter().map(|(target, _)| (target, target.odds(self.decision)));
        with_odds.find(|&(target, [better, worse])| {
            let is_gone_for = 2.0 * self.better.odds_of(target).fraction() >= better.fraction();
            is_gone_for && better.percent() > worse.percent()
        })
    }

    fn opens_extras(&self) -> bool {
        let is_five_kind = |fill: Fill| Target::Box(Category::FiveKind).is_met_by(fill);
        self.fills()[0].is_some_and(is_five_kind) && self.decision.card.empty_boxes().count() > 1
    }

    /// The first fact about the upper bonus that holds of one move and not of the other.
    fn bonus(&self) -> Option<Cause> {
        let card = &self.decision.card;
        let [better, worse] = self.fills();
        let loses_bonus = |fill: Fill| highest_upper_sum(card, fill) < Scorecard::UPPER_GOAL;
        let wins = |side: &Prospects| side.odds(Ending::wins_bonus) == Odds::ALWAYS;
        let pull = |side: &Prospects| side.mean(|ending| ending.towards_bonus);
        let is_ahead = |side: &Prospects| side.mean(Ending::ahead_of_bonus) >= 0.0;
        let keeps_in_reach = self.better.odds(|ending| loses_bonus(ending.fill)).fraction() <= SELDOM;
        Some(match [better, worse].map(|fill| fill.filter(|fill| fill.category.is_upper())) {
            _ if wins(self.worse) => return None,
            [Some(fill), _] if wins(self.better) => Cause::WinsBonus(fill.category),
            [_, Some(fill)] if loses_bonus(fill) && keeps_in_reach => {
                Cause::LosesBonus(fill.category, fill.points)
            }
            _ if !keeps_in_reach || self.gain(Ending::ahead_of_bonus) < 0.0 => return None,
            [Some(fill), _] if is_ahead(self.better) && pull(self.better) > pull(self.worse).abs() => {
                Cause::KeepsUpWithBonus(fill.category, fill.points)
            }
            _ if self.gain(Ending::ahead_of_bonus) < Self::NOTABLE_LEAD => return None,
            [_, Some(fill)] if !is_ahead(self.worse) => Cause::BehindBonus(fill.category, fill.points),
            _ => Cause::HelpsBonus,
        })
    }

    fn boxes_left(&self, table: &ValueTable) -> Option<Cause> {
        let with_pay = |fill: Fill| (fill.category, table.turn_for(fill.category));
        match self.fills().map(|fill| fill.map(with_pay)) {
            [Some(used), Some(saved)] if saved.1 >= used.1 + 1.0 => Some(Cause::PaysMore { used, saved }),
            [_, Some((saved, _))] => self.is_saved(saved).then_some(Cause::Saves(saved)),
            [_, None] => self.uses_up(table),
        }
    }

    fn is_saved(&self, category: Category) -> bool {
        self.better.odds_of_using(category).fraction() <= SELDOM
    }

    /// Of the boxes that the worse move often fills with less than they could score, the one that it is dearest to lose.
    fn uses_up(&self, table: &ValueTable) -> Option<Cause> {
        let boxes_left = self.better.mean(Ending::boxes_left);
        let losses = self.decision.card.empty_boxes().filter_map(|category| {
            let is_in = |ending: &Ending| f64::from(ending.fill.category == category);
            let [better, worse] = [self.better, self.worse].map(|side| side.odds_of_using(category));
            let is_poor =
                self.worse.mean(|ending| is_in(ending) * (ending.now() - table.turn_for(category))) < 0.0;
            let loss = self.gain(|ending| is_in(ending) * (ending.boxes_left() - boxes_left));
            (is_poor && loss > 0.0 && self.is_saved(category) && 2 * better.percent() + 10 <= worse.percent())
                .then_some((Cause::UsesUp { category, better, worse }, loss))
        });
        losses.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cause, _)| cause)
    }
}

/// What a player may be after in a box, the easiest first.
fn targets_in(category: Category) -> Vec<Target> {
    let at_least = |points| Target::Points(category, points);
    match (category, category.face()) {
        (_, Some(face)) => (3..=5).map(|dice| at_least(dice * face.pips())).collect(),
        (Category::Chance, _) => vec![at_least(20), at_least(25)],
        (Category::ThreeKind | Category::FourKind, _) => {
            vec![Target::Box(category), at_least(20), at_least(25)]
        }
        _ => vec![Target::Box(category)],
    }
}

/// The upper sum if every upper box that is empty after this fill got five dice.
fn highest_upper_sum(card: &Scorecard, fill: Fill) -> u16 {
    let faces = card.empty_boxes().filter(|&category| category != fill.category).filter_map(Category::face);
    card.upper_sum() + fill.upper_points() + faces.map(|face| 5 * u16::from(face.pips())).sum::<u16>()
}
