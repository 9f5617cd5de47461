use std::cmp::Reverse;

use super::{BySeat, Category, Holds, Illegal, Outcome, Roll, Rows, Scorecard, Seat, Totals, Turn};

/// One decision of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll(Holds),
    Fill(Category),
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

/// Where a game stands, with every turn that led there. It changes only through legal moves, and
/// holds no die that has not been rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    cards: BySeat<Scorecard>,
    played: Vec<PlayedTurn>,
    to_move: Seat,
    current: Turn,
}

impl Position {
    /// The turns that each player has.
    pub const ROUNDS: usize = Category::ALL.len();

    pub fn solo() -> Self {
        Self::new(&BySeat::one(()))
    }

    /// The start of a game with a seat for each of the players.
    pub fn new<T>(players: &BySeat<T>) -> Self {
        Self {
            cards: players.map(|_, _| Scorecard::default()),
            played: Vec::new(),
            to_move: Seat::FIRST,
            current: Turn::default(),
        }
    }

    /// A game with real dice, from its boxes in the order in which they count. A box may be missing
    /// anywhere, so the seat to move is the first of those with the fewest.
    pub fn written<T>(players: &BySeat<T>, boxes: impl Iterator<Item = (Seat, Category, Roll)>) -> Self {
        let mut game = Self::new(players);
        for (seat, category, dice) in boxes {
            let extra = game.cards[seat].earns_extra(dice);
            let points = game.cards[seat].write(category, dice);
            game.played.push(PlayedTurn { seat, turn: Turn::showing(dice), category, points, extra });
        }
        let fewest = game.cards.iter().min_by_key(|(_, card)| Reverse(card.empty_boxes().count()));
        Self { to_move: fewest.map_or(Seat::FIRST, |(seat, _)| seat), ..game }
    }

    pub fn seats(&self) -> &'static [Seat] {
        self.cards.seats()
    }

    pub fn card(&self, seat: Seat) -> &Scorecard {
        &self.cards[seat]
    }

    pub fn totals(&self) -> Totals {
        self.cards.map(|_, card| card.total())
    }

    /// The finished turns of all seats, oldest first.
    pub fn played(&self) -> &[PlayedTurn] {
        &self.played
    }

    /// Whether a seat's latest turn is the one that earned its upper bonus.
    pub fn earned_upper_bonus(&self, latest: &PlayedTurn) -> bool {
        let card = self.card(latest.seat);
        latest.category.is_upper()
            && card.upper_bonus() > 0
            && card.upper_sum() - u16::from(latest.points) < Scorecard::UPPER_GOAL
    }

    /// Who has taken the lead in the round that has just ended. Within a round some have had a turn more,
    /// and the first two rounds say little.
    pub fn new_leader(&self) -> Option<Seat> {
        let seats = self.seats().len();
        let Outcome::Won(leader) = self.totals().outcome() else { return None };
        let earlier = self.played.get(..self.played.len().checked_sub(seats)?)?;
        let boxes = earlier.iter().filter_map(|done| Some((done.seat, done.category, done.turn.dice()?)));
        let is_new = || Self::written(&self.cards, boxes).totals().place(leader) > 1;
        (self.played.len().is_multiple_of(seats) && self.round() > 2 && is_new()).then_some(leader)
    }

    /// The turn under way: unrolled at its start, and once the game is over.
    pub fn current(&self) -> &Turn {
        &self.current
    }

    /// The seat to move; the first seat once the game is over.
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// How many turns the seat to move has finished.
    pub fn round(&self) -> usize {
        self.played.len() / self.seats().len()
    }

    pub fn is_over(&self) -> bool {
        self.played.len() == self.seats().len() * Self::ROUNDS
    }

    /// `None` until the game is over, and in a game for one.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.is_over() && self.seats().len() > 1).then(|| self.totals().outcome())
    }

    /// Every move so far with the seat that made it, oldest first.
    pub fn moves(&self) -> impl Iterator<Item = (Seat, Move)> {
        fn rolls(seat: Seat, turn: &Turn) -> impl Iterator<Item = (Seat, Move)> {
            let opening = turn.dice().map(|_| Holds::NONE);
            opening.into_iter().chain(turn.rerolls()).map(move |holds| (seat, Move::Roll(holds)))
        }
        self.played
            .iter()
            .flat_map(|done| rolls(done.seat, &done.turn).chain([(done.seat, Move::Fill(done.category))]))
            .chain(rolls(self.to_move(), &self.current))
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
        let card = &mut self.cards[seat];
        let extra = card.earns_extra(dice);
        let points = card.fill(category, dice)?;
        let turn = std::mem::take(&mut self.current);
        self.played.push(PlayedTurn { seat, turn, category, points, extra });
        self.to_move = self.cards.after(seat);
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
        self.cards[last.seat].clear(last.category, last.extra);
        (self.to_move, self.current) = (last.seat, last.turn);
        Ok(())
    }

    /// Takes back the rolls of the turn under way.
    pub fn unroll(&mut self) {
        self.current = Turn::default();
    }

    fn dice(&self) -> Result<Roll, Illegal> {
        self.require_open()?;
        self.current.dice().ok_or(Illegal::NotRolled)
    }

    fn require_open(&self) -> Result<(), Illegal> {
        if self.is_over() { Err(Illegal::GameOver) } else { Ok(()) }
    }
}
