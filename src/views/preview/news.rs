//! What the last turn of Dice Five brought, for messages and pictures to tell alike.

use std::cmp::Ordering;

use crate::rules::five::{BySeat, Category, Position, Roll, Scorecard, Seat};
use crate::views::nouns;
use crate::words::{Sentence, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnNews {
    pub seat: Seat,
    pub dice: Roll,
    pub category: Category,
    /// What the box took, bonuses aside.
    pub points: u8,
    pub earned_extra: bool,
    pub earned_upper_bonus: bool,
    lead: Lead,
}

/// What a turn did for its player's standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lead {
    Unchanged,
    Taken,
    Shared,
}

impl TurnNews {
    /// `None` until a box has been filled.
    pub fn of(position: &Position) -> Option<Self> {
        let last = position.played().last()?;
        let card = position.card(last.seat);
        let earned_upper_bonus = last.category.is_upper()
            && card.upper_bonus() > 0
            && card.upper_sum() - u16::from(last.points) < Scorecard::UPPER_GOAL;
        let mut news = Self {
            seat: last.seat,
            dice: last.turn.dice()?,
            category: last.category,
            points: last.points,
            earned_extra: last.extra,
            earned_upper_bonus,
            lead: Lead::Unchanged,
        };
        let rivals = position.seats().iter().filter(|&&seat| seat != last.seat);
        // Nobody is overtaken by the game's first points.
        if let Some(best @ 1..) = rivals.map(|&seat| position.card(seat).total()).max() {
            let before = card.total() - u16::from(last.points) - news.bonuses();
            news.lead = match (before.cmp(&best), card.total().cmp(&best)) {
                (Ordering::Less | Ordering::Equal, Ordering::Greater) => Lead::Taken,
                (Ordering::Less, Ordering::Equal) => Lead::Shared,
                _ => Lead::Unchanged,
            };
        }
        Some(news)
    }

    /// The points that the turn earned beyond its box.
    pub fn bonuses(&self) -> u16 {
        u16::from(self.earned_extra) * Scorecard::EXTRA
            + u16::from(self.earned_upper_bonus) * Scorecard::UPPER_BONUS
    }

    /// Who scored what, and where.
    pub fn headline(&self, say: &'static Words, names: &BySeat<Sentence>) -> Sentence {
        let (name, points, category) = (&names[self.seat], self.points, nouns::category(say, self.category));
        match self.dice.five_alike() {
            Some(_) if self.earned_extra => say.news_extra(name, points, category, Scorecard::EXTRA),
            Some(_) if self.category == Category::FiveKind => say.news_five_kind(name, points),
            Some(_) => say.news_five_kind_elsewhere(name, points, category),
            None if points == 0 => say.news_zero(name, category),
            None => say.news_scored(name, points, category),
        }
    }

    pub fn bonus(&self, say: &'static Words) -> Option<Sentence> {
        self.earned_upper_bonus.then(|| say.news_bonus(Scorecard::UPPER_BONUS))
    }

    pub fn change_of_lead(&self, say: &'static Words) -> Option<Sentence> {
        match self.lead {
            Lead::Unchanged => None,
            Lead::Taken => Some(say.news_lead()),
            Lead::Shared => Some(say.news_level()),
        }
    }
}
