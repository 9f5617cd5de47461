//! A score pad: a game of Dice Five whose dice are real, and typed in.
//!
//! It keeps what was written and scores all of it anew after each change. A box that is emptied leaves
//! its turn open, and the next one that its player fills counts as that turn.

use super::{GameId, Name};
use crate::rules::five::{BySeat, Category, Illegal, Position, Roll, Scorecard, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pad {
    pub id: GameId,
    pub names: BySeat<Option<Name>>,
    /// Rises with every change, so that a device knows which of two states is the later.
    revision: u32,
    /// In the order in which they were written.
    boxes: Vec<Written>,
    position: Position,
}

/// A filled box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub seat: Seat,
    /// Which of the seat's turns, from 0.
    pub turn: usize,
    pub category: Category,
    pub dice: Roll,
}

/// The turn that the next box counts as.
#[derive(Clone, Copy, Debug)]
pub struct OpenTurn {
    turn: usize,
    /// The card as it stood at that turn, which says whether five alike are a joker.
    pub then: Scorecard,
    now: Scorecard,
}

impl OpenTurn {
    /// What a box would take, or why it cannot be filled. A joker whose boxes later turns have
    /// filled may go in any.
    pub fn offer(&self, category: Category, dice: Roll) -> Result<u8, Illegal> {
        let is_empty = |category| self.now.points(category).is_none();
        match self.then.offer(category, dice) {
            _ if !is_empty(category) => Err(Illegal::Filled(category)),
            Err(_) if !self.then.offers(dice).any(|(open, _)| is_empty(open)) => {
                Ok(category.full_value(dice))
            }
            offer => offer,
        }
    }
}

impl Pad {
    pub fn new(id: GameId, names: BySeat<Option<Name>>) -> Self {
        Self { id, revision: 0, boxes: Vec::new(), position: Position::new(&names), names }
    }

    /// `None` if a box or a turn is used twice, or is not there.
    pub fn restore(
        id: GameId,
        names: BySeat<Option<Name>>,
        revision: u32,
        boxes: Vec<Written>,
    ) -> Option<Self> {
        let is_sound = boxes.iter().enumerate().all(|(place, this)| {
            let clashes = |that: &Written| {
                that.seat == this.seat && (that.turn == this.turn || that.category == this.category)
            };
            names.seats().contains(&this.seat)
                && this.turn < Position::ROUNDS
                && !boxes[..place].iter().any(clashes)
        });
        is_sound.then(|| Self { position: score(&names, &boxes), id, names, revision, boxes })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn boxes(&self) -> &[Written] {
        &self.boxes
    }

    /// The first turn that the seat to move has no box for.
    pub fn open_turn(&self) -> OpenTurn {
        let seat = self.position.to_move();
        let own = || self.boxes.iter().filter(move |written| written.seat == seat);
        let turn =
            (0..Position::ROUNDS).take_while(|&turn| own().any(|written| written.turn == turn)).count();
        let earlier: Vec<_> = own().filter(|written| written.turn < turn).copied().collect();
        OpenTurn { turn, then: *score(&self.names, &earlier).card(seat), now: *self.position.card(seat) }
    }

    /// What a box of the seat to move would take, or why it cannot be filled.
    pub fn offer(&self, category: Category, dice: Roll) -> Result<u8, Illegal> {
        if self.position.is_over() { Err(Illegal::GameOver) } else { self.open_turn().offer(category, dice) }
    }

    pub fn fill(&mut self, category: Category, dice: Roll) -> Result<(), Illegal> {
        self.offer(category, dice)?;
        self.boxes.push(Written {
            seat: self.position.to_move(),
            turn: self.open_turn().turn,
            category,
            dice,
        });
        self.revise();
        Ok(())
    }

    /// Empties a box, and gives what it held.
    pub fn clear(&mut self, seat: Seat, category: Category) -> Option<Written> {
        let place =
            self.boxes.iter().position(|written| (written.seat, written.category) == (seat, category))?;
        let written = self.boxes.remove(place);
        self.revise();
        Some(written)
    }

    /// Empties the box that was filled last.
    pub fn undo(&mut self) -> Option<Written> {
        let last = *self.boxes.last()?;
        self.clear(last.seat, last.category)
    }

    fn revise(&mut self) {
        self.revision = self.revision.saturating_add(1);
        self.position = score(&self.names, &self.boxes);
    }
}

fn score<T>(players: &BySeat<T>, boxes: &[Written]) -> Position {
    let mut boxes = boxes.to_vec();
    boxes.sort_by_key(|written| (written.turn, written.seat));
    Position::written(players, boxes.iter().map(|written| (written.seat, written.category, written.dice)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Face;
    use crate::rules::five::Holds;
    use crate::testing::{Chance, seeded};

    /// Plays the same dice and boxes in an ordinary game and on a pad. Every other roll is five alike.
    fn play_both(seed: u64, players: usize) -> Result<Pad, TestCaseError> {
        let (mut chance, names) = (Chance::new(seed), BySeat::new(vec![None; players]).unwrap());
        let (mut game, mut pad) = (Position::new(&names), Pad::new(GameId(1), names));
        while !game.is_over() {
            let mixed = Roll([(); 5].map(|()| chance.pick(&Face::ALL)));
            let dice = if chance.one_in(2) { Roll([mixed.0[0]; 5]) } else { mixed };
            game.roll(Holds::NONE, &[dice; 3]).unwrap();
            prop_assert_eq!(
                Category::ALL.map(|it| pad.offer(it, dice)),
                Category::ALL.map(|it| game.offer(it))
            );
            let open: Vec<_> = Category::ALL.into_iter().filter(|&it| game.offer(it).is_ok()).collect();
            let category = if game.offer(Category::FiveKind) == Ok(50) {
                Category::FiveKind
            } else {
                chance.pick(&open)
            };
            game.fill(category).unwrap();
            pad.fill(category, dice).unwrap();
            prop_assert_eq!(pad.position(), &game);
        }
        Ok(pad)
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn typed_dice_score_as_in_an_ordinary_game_and_any_box_can_be_written_again(seed: u64, players in 1..=6_usize) {
            let mut pad = play_both(seed, players)?;
            let whole = pad.position().clone();
            for written in pad.boxes().to_vec() {
                pad.clear(written.seat, written.category).unwrap();
                prop_assert_eq!(pad.position().to_move(), written.seat);
                pad.fill(written.category, written.dice).unwrap();
                prop_assert_eq!(pad.position(), &whole);
            }
        }
    }

    #[test]
    fn what_follows_from_a_corrected_box_is_scored_again() {
        let mut pad = Pad::new(GameId(1), BySeat::one(None));
        for (category, dice) in
            [(Category::FiveKind, "44444"), (Category::Sixes, "66666"), (Category::LargeStraight, "66666")]
        {
            pad.fill(category, Roll::of(dice)).unwrap();
        }
        let mut correct = |category, dice| {
            pad.clear(Seat::FIRST, pad.boxes().iter().find(|written| written.turn == 0).unwrap().category);
            pad.fill(category, Roll::of(dice)).unwrap();
            pad.position().card(Seat::FIRST).total()
        };
        assert_eq!(correct(Category::Fours, "44441"), 16 + 30);
        assert_eq!(correct(Category::FiveKind, "44441"), 30 + 40);
        assert_eq!(correct(Category::FiveKind, "44444"), 50 + 30 + 40 + 200);
    }
}
