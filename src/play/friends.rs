use super::Name;
use crate::rules::five::{BySeat, Outcome, Position, Seat, Totals};

/// The two to six players of a friend game, and their series so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friends {
    pub names: BySeat<Option<Name>>,
    /// Whether all play on one phone.
    pub is_together: bool,
    /// The games of the series that each had won before this one. They stop at [`Friends::MOST_WINS`].
    pub wins: BySeat<u8>,
    /// What each scored in the game before this one.
    pub last_totals: Option<Totals>,
    /// The seat that the player who is now first had in the series' first game.
    pub first_was: Seat,
    pub stood_in: StandIns,
}

/// The turns that the computer has played for someone, counted over all seats from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StandIns(u128);

impl StandIns {
    pub fn has(self, turn: usize) -> bool {
        self.0 >> turn & 1 == 1
    }

    pub fn add(&mut self, turn: usize) {
        self.0 |= 1 << turn;
    }

    /// Those among the game's first so many turns.
    pub(super) fn before(self, turns: usize) -> Self {
        Self(self.0 & ((1 << turns) - 1))
    }
}

impl Friends {
    pub const MOST_WINS: u8 = 127;

    /// The start of a series.
    pub fn new(names: BySeat<Option<Name>>, is_together: bool) -> Self {
        let wins = names.map(|_, _| 0);
        Self {
            names,
            is_together,
            wins,
            last_totals: None,
            first_was: Seat::FIRST,
            stood_in: StandIns::default(),
        }
    }

    pub fn is_rematch(&self) -> bool {
        self.last_totals.is_some()
            || self.first_was != Seat::FIRST
            || self.wins.values().iter().any(|&wins| wins > 0)
    }

    /// A seat's turns, counted over all seats from 0.
    pub fn turns_of(&self, seat: Seat) -> impl Iterator<Item = usize> + use<> {
        (seat.index()..).step_by(self.names.seats().len()).take(Position::ROUNDS)
    }

    /// How many of a seat's turns the computer has played.
    pub fn turns_stood_in(&self, seat: Seat) -> usize {
        self.turns_of(seat).filter(|&turn| self.stood_in.has(turn)).count()
    }

    pub fn seats_stood_in_for(&self) -> impl Iterator<Item = Seat> {
        self.names.seats().iter().copied().filter(|&seat| self.turns_stood_in(seat) > 0)
    }

    /// The named players whom a seat's player has met: those where the computer stood in for neither.
    pub fn met_by(&self, own: Seat) -> impl Iterator<Item = (Seat, Name)> {
        let is_met = move |seat| seat != own && self.turns_stood_in(seat) + self.turns_stood_in(own) == 0;
        let others = self.names.iter().filter(move |&(seat, _)| is_met(seat));
        others.filter_map(|(seat, name)| Some((seat, (*name)?)))
    }

    /// A player's number, from 1. It follows them from seat to seat through a series.
    pub fn number(&self, seat: Seat) -> usize {
        (seat.index() + self.first_was.index()) % self.names.seats().len() + 1
    }

    /// The series' wins once a game with this outcome is counted.
    pub fn wins_after(&self, outcome: Option<Outcome>) -> BySeat<u8> {
        self.wins.map(|seat, wins| {
            wins.saturating_add((outcome == Some(Outcome::Won(seat))).into()).min(Self::MOST_WINS)
        })
    }

    /// The players of the next game, each one seat further up.
    pub(super) fn rematch(&self, totals: Totals) -> Self {
        Self {
            wins: self.wins_after(Some(totals.outcome())).moved_up(),
            last_totals: Some(totals.moved_up()),
            first_was: self.names.after(self.first_was),
            ..Self::new(self.names.clone().moved_up(), self.is_together)
        }
    }
}

/// The people with whom a device last set up a game, to fill in the form next time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineUp {
    /// Everyone but the device's own player: five at most.
    pub others: Vec<Option<Name>>,
    pub is_together: bool,
}
