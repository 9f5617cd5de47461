use super::Roll;
use crate::rules::Face;

/// A box of the scorecard (`Box` is taken).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    ThreeKind,
    FourKind,
    FullHouse,
    SmallStraight,
    LargeStraight,
    FiveKind,
    Chance,
}

impl Category {
    /// Every box in card order. Links store a box as its place here, so the order is fixed.
    pub const ALL: [Self; 13] = [
        Self::Ones,
        Self::Twos,
        Self::Threes,
        Self::Fours,
        Self::Fives,
        Self::Sixes,
        Self::ThreeKind,
        Self::FourKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
        Self::FiveKind,
        Self::Chance,
    ];

    /// The box's place in [`Category::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The upper box that counts this face.
    pub const fn upper(face: Face) -> Self {
        Self::ALL[face.index()]
    }

    /// The face that an upper box counts; `None` for a lower box.
    pub fn face(self) -> Option<Face> {
        Face::ALL.get(self.index()).copied()
    }

    pub fn is_upper(self) -> bool {
        self.face().is_some()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|category| category.slug() == slug)
    }

    pub const fn slug(self) -> &'static str {
        match self {
            Self::Ones => "ones",
            Self::Twos => "twos",
            Self::Threes => "threes",
            Self::Fours => "fours",
            Self::Fives => "fives",
            Self::Sixes => "sixes",
            Self::ThreeKind => "three-kind",
            Self::FourKind => "four-kind",
            Self::FullHouse => "full-house",
            Self::SmallStraight => "small-straight",
            Self::LargeStraight => "large-straight",
            Self::FiveKind => "five-kind",
            Self::Chance => "chance",
        }
    }

    /// What ordinary dice score here.
    pub fn score(self, roll: Roll) -> u8 {
        if self.is_met_by(roll) { self.full_value(roll) } else { 0 }
    }

    /// What the box pays once its pattern is met, which a joker does for every box.
    pub fn full_value(self, roll: Roll) -> u8 {
        match self {
            Self::FullHouse => 25,
            Self::SmallStraight => 30,
            Self::LargeStraight => 40,
            Self::FiveKind => 50,
            _ => match self.face() {
                Some(face) => roll.counts()[face.index()] * face.pips(),
                None => roll.sum(),
            },
        }
    }

    fn is_met_by(self, roll: Roll) -> bool {
        let counts = roll.counts();
        let alike = |least| counts.iter().any(|&count| count >= least);
        let run = |length| counts.windows(length).any(|run| !run.contains(&0));
        match self {
            Self::ThreeKind => alike(3),
            Self::FourKind => alike(4),
            Self::FiveKind => alike(5),
            Self::FullHouse => [2, 3].iter().all(|count| counts.contains(count)),
            Self::SmallStraight => run(4),
            Self::LargeStraight => run(5),
            _ => true,
        }
    }
}
