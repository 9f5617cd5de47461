use std::fmt;

use super::Holds;
use crate::rules::Face;

/// Five dice as they lie, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll(pub [Face; 5]);

impl Roll {
    /// How many dice show each face, ones first.
    pub fn counts(self) -> [u8; 6] {
        // A byte for each face, summed in a register.
        let sums: u64 = self.0.iter().map(|face| 1 << (8 * face.index())).sum();
        let [counts @ .., _, _] = sums.to_le_bytes();
        counts
    }

    pub fn sum(self) -> u8 {
        self.0.iter().map(|face| face.pips()).sum()
    }

    /// The face, if all five dice show it.
    pub fn five_alike(self) -> Option<Face> {
        let [first, rest @ ..] = self.0;
        rest.iter().all(|&face| face == first).then_some(first)
    }

    /// The held faces, left to right.
    pub fn kept(self, holds: Holds) -> impl Iterator<Item = Face> {
        (0..5).filter(move |&place| holds.contains(place)).map(move |place| self.0[place])
    }

    /// Gives the dice not held, left to right, the first faces of `row`.
    ///
    /// Two players who keep the same faces thus get the same new ones, whichever of two equal
    /// dice each of them held.
    pub fn reroll(mut self, holds: Holds, row: Self) -> Self {
        let loose = (0..5).filter(|&place| !holds.contains(place));
        for (place, face) in loose.zip(row.0) {
            self.0[place] = face;
        }
        self
    }

    /// Reads five digits, such as `35512`.
    pub fn parse(digits: &str) -> Option<Self> {
        let faces: Vec<_> =
            digits.bytes().map(|digit| Face::new(digit.wrapping_sub(b'0'))).collect::<Option<_>>()?;
        faces.try_into().ok().map(Self)
    }

    /// Every roll whose dice are in rising order, from `11111` to `66666`.
    pub fn all_sorted() -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self([Face::ALL[0]; 5])), |&Self(mut faces)| {
            let place = faces.iter().rposition(|face| face.pips() < 6)?;
            let next = Face::new(faces[place].pips() + 1)?;
            faces[place..].fill(next);
            Some(Self(faces))
        })
    }

    #[cfg(test)]
    pub(crate) fn of(digits: &str) -> Self {
        Self::parse(digits).unwrap()
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| face.fmt(f))
    }
}
