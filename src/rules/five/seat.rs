use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;

/// A place at the table. The first seat moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(u8);

impl Seat {
    pub const MOST: usize = 6;
    pub const ALL: [Self; Self::MOST] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One value for each of a game's one to six seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BySeat<T>(ArrayVec<T, { Seat::MOST }>);

impl<T> BySeat<T> {
    /// `None` unless there are one to six values.
    pub fn new(values: impl IntoIterator<Item = T>) -> Option<Self> {
        let mut all = ArrayVec::new();
        values.into_iter().try_for_each(|value| all.try_push(value)).ok()?;
        (!all.is_empty()).then_some(Self(all))
    }

    pub fn one(value: T) -> Self {
        Self([value].into_iter().collect())
    }

    pub fn two(first: T, second: T) -> Self {
        Self([first, second].into_iter().collect())
    }

    pub fn seats(&self) -> &'static [Seat] {
        const ALL: &[Seat] = &Seat::ALL;
        &ALL[..self.0.len()]
    }

    /// Whether there are three seats or more.
    pub fn is_crowd(&self) -> bool {
        self.seats().len() > 2
    }

    pub fn values(&self) -> &[T] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::ALL.into_iter().zip(&self.0)
    }

    pub fn map<'a, U>(&'a self, mut change: impl FnMut(Seat, &'a T) -> U) -> BySeat<U> {
        BySeat(self.iter().map(|(seat, value)| change(seat, value)).collect())
    }

    /// The seat that moves after this one.
    pub fn after(&self, seat: Seat) -> Seat {
        self.seats().get(seat.index() + 1).copied().unwrap_or(Seat::FIRST)
    }

    /// The seat that moves before this one.
    pub fn before(&self, seat: Seat) -> Seat {
        Seat::ALL[(seat.index() + self.0.len() - 1) % self.0.len()]
    }

    /// Gives each value to the seat before its own, so that the first becomes the last.
    pub fn moved_up(mut self) -> Self {
        self.0.rotate_left(1);
        self
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

/// How a game for two or more ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Seat),
    /// Several seats share the highest total.
    Tie,
}

/// Each seat's total.
pub type Totals = BySeat<u16>;

impl Totals {
    /// From 1. Equal totals share a place, and the places after them are skipped: 1, 1, 3.
    pub fn place(&self, seat: Seat) -> usize {
        1 + self.0.iter().filter(|&&total| total > self[seat]).count()
    }

    pub fn outcome(&self) -> Outcome {
        let mut leaders = self.seats().iter().filter(|&&seat| self.place(seat) == 1);
        match (leaders.next(), leaders.next()) {
            (Some(&winner), None) => Outcome::Won(winner),
            _ => Outcome::Tie,
        }
    }
}
