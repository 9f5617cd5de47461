use arrayvec::ArrayVec;

use super::{Holds, Illegal, Roll};
use crate::rules::Face;

/// The dice dealt to one turn: a row of five faces for each of its rolls.
pub type Rows = [Roll; 3];

/// The rolls of one turn so far. It holds no die that has not been rolled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// Each roll with the holds it was made under; the first has none.
    rolls: ArrayVec<(Holds, Roll), 3>,
}

impl Turn {
    /// A turn of which only the last dice are known.
    pub(super) fn showing(dice: Roll) -> Self {
        Self { rolls: [(Holds::NONE, dice)].into_iter().collect() }
    }

    /// The dice on the table; `None` before the first roll.
    pub fn dice(&self) -> Option<Roll> {
        self.rolls.last().map(|&(_, roll)| roll)
    }

    /// The dice that were held for the latest roll.
    pub fn held(&self) -> Holds {
        self.rolls.last().map_or(Holds::NONE, |&(holds, _)| holds)
    }

    pub fn rolls_made(&self) -> usize {
        self.rolls.len()
    }

    pub fn rolls_left(&self) -> usize {
        self.rolls.remaining_capacity()
    }

    /// The holds chosen for the second and third roll, as far as those were made.
    pub fn rerolls(&self) -> impl Iterator<Item = Holds> {
        self.rolls.iter().skip(1).map(|&(holds, _)| holds)
    }

    /// Each roll in order, with the dice then kept for the next; `None` after the last.
    pub fn steps(&self) -> impl Iterator<Item = (Roll, Option<Holds>)> {
        let kept = self.rerolls().map(Some).chain([None]);
        self.rolls.iter().map(|&(_, roll)| roll).zip(kept)
    }

    /// Every die that was thrown, which leaves out the ones that were held.
    pub fn thrown(&self) -> impl Iterator<Item = Face> {
        let loose = |&(holds, roll): &(Holds, Roll)| {
            (0..5).filter(move |&place| !holds.contains(place)).map(move |place| roll.0[place])
        };
        self.rolls.iter().flat_map(loose)
    }

    pub(super) fn roll(&mut self, holds: Holds, rows: &Rows) -> Result<Roll, Illegal> {
        let &row = rows.get(self.rolls.len()).ok_or(Illegal::NoRollsLeft)?;
        let roll = match self.dice() {
            Some(dice) => dice.reroll(holds, row),
            None if holds == Holds::NONE => row,
            None => return Err(Illegal::NotRolled),
        };
        self.rolls.push((holds, roll));
        Ok(roll)
    }
}
