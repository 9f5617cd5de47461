//! The careful player's move, to be shown on the board with its reason and made with one tap.

use super::labels::dice_on_cells;
use crate::rules::bloom::{Cell, Die, Rotation, Round};
use crate::strategy::bloom::{Merit, Placement};
use crate::words::{Sentence, Words};

pub struct Hint {
    /// Where the top or left die goes.
    pub cell: Cell,
    /// Counted from the way that the piece lies in the link, as the `turn` field is.
    pub turn: Rotation,
    pub reason: Sentence,
    pub spoken: Sentence,
    dice: Vec<(Cell, Die)>,
}

impl Hint {
    pub fn new(say: &Words, round: &Round, placement: Placement) -> Self {
        let dice: Vec<_> = placement.dice(round.dealt_piece()).collect();
        let reason = match Merit::of(round.board(), round.state().rule, round.dealt_piece(), placement) {
            Some(Merit::Scores(points)) => say.hint_scores(points),
            Some(Merit::SetsUp(face)) => say.hint_sets_up(face.pips()),
            Some(Merit::MostRoom) => say.hint_most_room(),
            Some(Merit::SparesGaps) => say.hint_spares_gaps(),
            None => say.hint_shown(),
        };
        let spoken = say.hint_spoken(dice_on_cells(say, dice.iter().copied()));
        Self {
            cell: placement.cell,
            turn: round.state().rotation.until(placement.rotation),
            reason,
            spoken,
            dice,
        }
    }

    pub fn die_on(&self, cell: Cell) -> Option<Die> {
        self.dice.iter().find_map(|&(place, die)| (place == cell).then_some(die))
    }
}
