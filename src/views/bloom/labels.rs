//! Dice, lies and times as text.

use crate::rules::bloom::{Cell, Die, Lie};
use crate::words::{Sentence, Words};

pub fn lie_slug(lie: Lie) -> &'static str {
    match lie {
        Lie::Across => "across",
        Lie::Down => "down",
    }
}

pub fn die_name(say: &Words, die: Die) -> String {
    match die {
        Die::Plain(face) => face.to_string(),
        Die::Joker => say.joker_die().plain(),
    }
}

/// Such as "4 on b2 and 5 on c2".
pub fn dice_on_cells(say: &Words, dice: impl Iterator<Item = (Cell, Die)>) -> Sentence {
    say.list(dice.map(|(cell, die)| say.die_on_cell(die_name(say, die), cell.to_string())))
}

/// Seconds played, as `4:07`.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
