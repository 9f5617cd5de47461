//! Where a move leads, found by throwing every roll that the dice can make.

use std::collections::HashMap;

use super::sorted;
use crate::rules::Face;
use crate::rules::five::{Category, Holds, Move, Roll, Scorecard};
use crate::strategy::five::{Decision, Target, shared_table};

/// The chance of each final box and hand after a move.
#[derive(Clone)]
pub struct Outcomes {
    pub card: Scorecard,
    chances: HashMap<(Category, Roll), f64>,
}

impl Outcomes {
    /// Throws the loose dice in every order, and plays the best move after each throw.
    pub fn of(decision: &Decision, choice: Move) -> Self {
        let (card, mut chances) = (decision.card, HashMap::new());
        let mut moves = vec![(decision.dice, choice, 1.0)];
        for rolls_left in (0..=decision.rolls_left).rev() {
            let mut hands = HashMap::<Roll, f64>::new();
            for (dice, choice, chance) in moves {
                match choice {
                    Move::Fill(category) => *chances.entry((category, dice)).or_default() += chance,
                    Move::Roll(holds) => {
                        let throws = 6_u16.pow(5 - holds.bits().count_ones());
                        for throw in 0..usize::from(throws) {
                            let row = Roll([1, 6, 36, 216, 1296].map(|unit| Face::ALL[throw / unit % 6]));
                            *hands.entry(sorted(dice.reroll(holds, row))).or_default() +=
                                chance / f64::from(throws);
                        }
                    }
                }
            }
            let best = |dice| shared_table().rank_moves(&card, dice, rolls_left - 1)[0].choice;
            moves = hands.into_iter().map(|(dice, chance)| (dice, best(dice), chance)).collect();
        }
        Self { card, chances }
    }

    pub fn mean(&self, measure: impl Fn(Category, Roll) -> f64) -> f64 {
        self.chances.iter().map(|(&(category, dice), chance)| chance * measure(category, dice)).sum()
    }

    pub fn chance(&self, counts: impl Fn(Category, u8) -> bool) -> f64 {
        self.mean(|category, dice| counts(category, self.card.offer(category, dice).unwrap()).into())
    }

    pub fn after(&self, category: Category, dice: Roll) -> Scorecard {
        let mut card = self.card;
        card.fill(category, dice).unwrap();
        card
    }

    /// What the turn adds to the card's total.
    pub fn gain(&self, category: Category, dice: Roll) -> f64 {
        (self.after(category, dice).total() - self.card.total()).into()
    }

    pub fn now(&self) -> f64 {
        self.mean(|category, dice| self.gain(category, dice))
    }

    pub fn value(&self, category: Category, dice: Roll) -> f64 {
        let moves = shared_table().rank_moves(&self.card, dice, 0);
        moves.iter().find(|ranked| ranked.choice == Move::Fill(category)).unwrap().value
    }

    pub fn final_score(&self) -> f64 {
        self.mean(|category, dice| self.value(category, dice))
    }

    /// The card after a move that fills a box, with that box and its points.
    pub fn filled(&self) -> (Scorecard, Category, u8) {
        assert_eq!(self.chances.len(), 1);
        let &(category, dice) = self.chances.keys().next().unwrap();
        (self.after(category, dice), category, self.card.offer(category, dice).unwrap())
    }
}

/// The chance that a move ends with dice that can score a target, for a player who wants nothing else.
pub fn chance_of_getting(target: Target, decision: &Decision, choice: Move) -> f64 {
    let Move::Roll(holds) = choice else { panic!("a box that is filled has no odds") };
    let mut chase = Chase { card: decision.card, target, known: HashMap::new() };
    chase.after_keeping(decision.dice.kept(holds).collect(), decision.rolls_left)
}

pub fn can_score(target: Target, card: &Scorecard, dice: Roll) -> bool {
    match target {
        Target::Box(category) => card.offer(category, dice).is_ok_and(|points| points > 0),
        Target::Points(category, least) => card.offer(category, dice).is_ok_and(|points| points >= least),
        Target::Extra => card.earns_extra(dice),
    }
}

struct Chase {
    card: Scorecard,
    target: Target,
    known: HashMap<(Vec<Face>, usize), f64>,
}

impl Chase {
    fn after_keeping(&mut self, mut kept: Vec<Face>, rolls_left: usize) -> f64 {
        kept.sort_unstable();
        if let Some(&chance) = self.known.get(&(kept.clone(), rolls_left)) {
            return chance;
        }
        let chance = match kept[..].try_into().map(Roll) {
            Ok(dice) if can_score(self.target, &self.card, dice) => 1.0,
            Ok(_) if rolls_left == 1 => 0.0,
            Ok(dice) => (0..)
                .map_while(Holds::from_bits)
                .map(|holds| self.after_keeping(dice.kept(holds).collect(), rolls_left - 1))
                .fold(0.0, f64::max),
            Err(_) => {
                let with = |face| self.after_keeping([&kept[..], &[face]].concat(), rolls_left);
                Face::ALL.map(with).iter().sum::<f64>() / 6.0
            }
        };
        self.known.insert((kept, rolls_left), chance);
        chance
    }
}
