use super::Kind;

/// Which game a daily or a duel is of. Scores are compared only within one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    Five,
    /// Dice Bloom without a last piece. No new daily or duel has it, but old links go on.
    Endless,
    /// Dice Bloom with 50 pieces.
    Fifty,
}

impl Variant {
    /// Cookies store a variant as its place here.
    pub const ALL: [Self; 3] = [Self::Five, Self::Endless, Self::Fifty];

    /// The one in which pages offer a game's dailies and duels.
    pub const fn offered(kind: Kind) -> Self {
        match kind {
            Kind::Five => Self::Five,
            Kind::Bloom => Self::Fifty,
        }
    }

    /// Both lengths of Dice Bloom are one game, with one streak.
    pub const fn kind(self) -> Kind {
        match self {
            Self::Five => Kind::Five,
            Self::Endless | Self::Fifty => Kind::Bloom,
        }
    }
}
