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
        let mut news = Self {
            seat: last.seat,
            dice: last.turn.dice()?,
            category: last.category,
            points: last.points,
            earned_extra: last.extra,
            earned_upper_bonus: position.earned_upper_bonus(last),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::five::Category::*;
    use crate::rules::five::Holds;

    /// Plays Ana's and Ben's turns in alternation, and checks what is said of each.
    fn assert_told(turns: &[(&str, Category, &str)]) {
        let (say, names) = (Words::english(), BySeat::two(Sentence::name("Ana"), Sentence::name("Ben")));
        let mut position = Position::new(&names);
        for &(dice, category, expected) in turns {
            position.roll(Holds::NONE, &[Roll::of(dice); 3]).unwrap();
            position.fill(category).unwrap();
            let news = TurnNews::of(&position).unwrap();
            let told = [Some(news.headline(say, &names)), news.bonus(say), news.change_of_lead(say)];
            assert_eq!(told.iter().flatten().map(Sentence::plain).collect::<Vec<_>>().join(" "), expected);
        }
    }

    #[test]
    fn a_lead_is_news_only_when_it_changes() {
        assert_told(&[
            ("22333", FullHouse, "Ana scored 25 in Full house."),
            ("55663", Chance, "Ben scored 25 in Chance. That draws level!"),
            ("23466", Ones, "Ana took a zero in Ones."),
            ("12346", SmallStraight, "Ben scored 30 in Small straight. That takes the lead!"),
            ("22346", Twos, "Ana scored 4 in Twos."),
            ("22346", Twos, "Ben scored 4 in Twos."),
        ]);
    }

    #[test]
    fn five_of_a_kind_and_both_bonuses_are_told_once_and_count_towards_the_lead() {
        assert_told(&[
            ("66666", Sixes, "Ana rolled five of a kind and scored 30 in Sixes."),
            ("22222", FiveKind, "Ben rolled five of a kind for 50! That takes the lead!"),
            ("55551", Fives, "Ana scored 20 in Fives. That draws level!"),
            ("12345", LargeStraight, "Ben scored 40 in Large straight. That takes the lead!"),
            ("44441", Fours, "Ana scored 16 in Fours. Bonus earned: 35 more! That takes the lead!"),
            (
                "11111",
                Ones,
                "Ben rolled another five of a kind: 5 in Ones and 100 extra! That takes the lead!",
            ),
            ("33312", Threes, "Ana scored 9 in Threes."),
        ]);
    }
}
