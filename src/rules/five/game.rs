use std::cmp::Ordering;

use super::{Category, Holds, Illegal, Roll, Rows, Scorecard, Turn};

/// A place at the table. The first seat moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One decision of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll(Holds),
    Fill(Category),
}

/// How a two-player game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Seat),
    Tie,
}

/// A turn that has ended in a box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedTurn {
    pub seat: Seat,
    pub turn: Turn,
    pub category: Category,
    /// What the box took, bonuses aside.
    pub points: u8,
    /// Whether the turn earned an extra 100.
    pub extra: bool,
}

/// A game for one or two seats. It changes only through legal moves, and holds no die that has
/// not been rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seats: &'static [Seat],
    cards: [Scorecard; 2],
    played: Vec<PlayedTurn>,
    current: Turn,
}

impl Game {
    /// The turns that each player has.
    pub const ROUNDS: usize = Category::ALL.len();

    pub fn solo() -> Self {
        Self::new(&[Seat::First])
    }

    pub fn for_two() -> Self {
        Self::new(&Seat::BOTH)
    }

    fn new(seats: &'static [Seat]) -> Self {
        Self {
            seats,
            cards: Default::default(),
            played: Vec::with_capacity(seats.len() * Self::ROUNDS),
            current: Turn::default(),
        }
    }

    pub fn seats(&self) -> &'static [Seat] {
        self.seats
    }

    pub fn card(&self, seat: Seat) -> &Scorecard {
        &self.cards[seat.index()]
    }

    /// The finished turns of both seats, oldest first.
    pub fn played(&self) -> &[PlayedTurn] {
        &self.played
    }

    /// The turn under way: unrolled at its start, and once the game is over.
    pub fn current(&self) -> &Turn {
        &self.current
    }

    /// The seat to move; the first seat once the game is over.
    pub fn to_move(&self) -> Seat {
        self.seats[self.played.len() % self.seats.len()]
    }

    /// How many turns the seat to move has finished.
    pub fn round(&self) -> usize {
        self.played.len() / self.seats.len()
    }

    pub fn is_over(&self) -> bool {
        self.round() == Self::ROUNDS
    }

    /// `None` until a game for two is over.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.is_over() && self.seats.len() == 2).then(|| {
            match self.card(Seat::First).total().cmp(&self.card(Seat::Second).total()) {
                Ordering::Greater => Outcome::Won(Seat::First),
                Ordering::Less => Outcome::Won(Seat::Second),
                Ordering::Equal => Outcome::Tie,
            }
        })
    }

    /// Every move so far, oldest first.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        fn rolls(turn: &Turn) -> impl Iterator<Item = Move> {
            let opening = turn.dice().map(|_| Holds::NONE);
            opening.into_iter().chain(turn.rerolls()).map(Move::Roll)
        }
        self.played
            .iter()
            .flat_map(|played| rolls(&played.turn).chain([Move::Fill(played.category)]))
            .chain(rolls(&self.current))
    }

    /// Rolls the dice not held. `rows` are the dice dealt to the current turn.
    pub fn roll(&mut self, holds: Holds, rows: &Rows) -> Result<Roll, Illegal> {
        self.require_open()?;
        self.current.roll(holds, rows)
    }

    /// What a box would take now, or why it cannot be filled.
    pub fn offer(&self, category: Category) -> Result<u8, Illegal> {
        self.card(self.to_move()).offer(category, self.dice()?)
    }

    /// Ends the turn by scoring the dice in a box.
    pub fn fill(&mut self, category: Category) -> Result<(), Illegal> {
        let (seat, dice) = (self.to_move(), self.dice()?);
        let card = &mut self.cards[seat.index()];
        let extra = card.earns_extra(dice);
        let points = card.fill(category, dice)?;
        let turn = std::mem::take(&mut self.current);
        self.played.push(PlayedTurn { seat, turn, category, points, extra });
        Ok(())
    }

    /// Whether a box was just filled, the game goes on, and no new dice have been seen.
    pub fn can_undo(&self) -> bool {
        !self.played.is_empty() && !self.is_over() && self.current.dice().is_none()
    }

    /// Takes back the box just filled and puts its dice back on the table.
    pub fn undo(&mut self) -> Result<(), Illegal> {
        self.require_open()?;
        let allowed = self.can_undo();
        let last = self.played.pop_if(|_| allowed).ok_or(Illegal::NothingToUndo)?;
        self.cards[last.seat.index()].clear(last.category, last.extra);
        self.current = last.turn;
        Ok(())
    }

    fn dice(&self) -> Result<Roll, Illegal> {
        self.require_open()?;
        self.current.dice().ok_or(Illegal::NotRolled)
    }

    fn require_open(&self) -> Result<(), Illegal> {
        if self.is_over() { Err(Illegal::GameOver) } else { Ok(()) }
    }
}
