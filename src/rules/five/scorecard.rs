use super::{Category, Illegal, Roll};
use crate::rules::Face;

/// One player's 13 boxes and bonuses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    boxes: [Option<u8>; 13],
    extras: u8,
}

impl Scorecard {
    /// What the upper boxes must reach to earn [`Scorecard::UPPER_BONUS`].
    pub const UPPER_GOAL: u16 = 63;
    pub const UPPER_BONUS: u16 = 35;
    /// What a joker earns while Five of a kind holds 50.
    pub const EXTRA: u16 = 100;

    /// The points in a box; `None` while it is empty.
    pub fn points(&self, category: Category) -> Option<u8> {
        self.boxes[category.index()]
    }

    pub fn empty_boxes(&self) -> impl Iterator<Item = Category> {
        Category::ALL.into_iter().filter(|&category| self.points(category).is_none())
    }

    /// The sum of the upper boxes, without their bonus.
    pub fn upper_sum(&self) -> u16 {
        sum(&self.boxes[..Face::ALL.len()])
    }

    pub fn upper_bonus(&self) -> u16 {
        if self.upper_sum() >= Self::UPPER_GOAL { Self::UPPER_BONUS } else { 0 }
    }

    /// The points earned in extra 100s.
    pub fn extra_bonus(&self) -> u16 {
        u16::from(self.extras) * Self::EXTRA
    }

    pub fn total(&self) -> u16 {
        sum(&self.boxes) + self.upper_bonus() + self.extra_bonus()
    }

    /// The roll's face if it is a joker: five alike once Five of a kind is filled.
    pub fn joker(&self, roll: Roll) -> Option<Face> {
        self.points(Category::FiveKind).and(roll.five_alike())
    }

    /// Whether scoring this roll, in any box, earns [`Scorecard::EXTRA`].
    pub fn earns_extra(&self, roll: Roll) -> bool {
        self.joker(roll).is_some() && self.points(Category::FiveKind) != Some(0)
    }

    /// What the box would hold with this roll, bonuses aside, or why it cannot take it.
    pub fn offer(&self, category: Category, roll: Roll) -> Result<u8, Illegal> {
        if self.points(category).is_some() {
            return Err(Illegal::Filled(category));
        }
        let Some(face) = self.joker(roll) else {
            return Ok(category.score(roll));
        };
        let own = Category::upper(face);
        if self.points(own).is_none() {
            if category != own {
                return Err(Illegal::JokerNeedsUpper(own));
            }
        } else if category.is_upper() && self.empty_boxes().any(|empty| !empty.is_upper()) {
            return Err(Illegal::JokerNeedsLower);
        }
        Ok(category.full_value(roll))
    }

    /// Every box that may take this roll, with its points, in card order.
    pub fn offers(&self, roll: Roll) -> impl Iterator<Item = (Category, u8)> {
        Category::ALL
            .into_iter()
            .filter_map(move |category| Some((category, self.offer(category, roll).ok()?)))
    }

    /// Scores the roll in a box and returns the box's points.
    pub fn fill(&mut self, category: Category, roll: Roll) -> Result<u8, Illegal> {
        self.offer(category, roll)?;
        Ok(self.write(category, roll))
    }

    /// The same, without asking whether a joker may go there.
    pub(super) fn write(&mut self, category: Category, roll: Roll) -> u8 {
        let points =
            if self.joker(roll).is_some() { category.full_value(roll) } else { category.score(roll) };
        self.extras += u8::from(self.earns_extra(roll));
        *self.boxes[category.index()].insert(points)
    }

    /// Empties a box again, with the extra 100 that came with it.
    pub(super) fn clear(&mut self, category: Category, had_extra: bool) {
        self.boxes[category.index()] = None;
        self.extras -= u8::from(had_extra);
    }

    /// A card with these boxes filled, whether or not any dice could have done it.
    #[cfg(test)]
    pub fn with(filled: impl IntoIterator<Item = (Category, u8)>) -> Self {
        let mut card = Self::default();
        for (category, points) in filled {
            card.boxes[category.index()] = Some(points);
        }
        card
    }
}

fn sum(boxes: &[Option<u8>]) -> u16 {
    boxes.iter().flatten().copied().map(u16::from).sum()
}
