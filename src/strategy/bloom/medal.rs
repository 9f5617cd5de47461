use crate::rules::bloom::Rule;

/// Something to aim at in a round. `cargo bench --bench bloom` shows how often each is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// From the lowest to the highest.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub const fn slug(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }

    /// The lowest score that wins this medal.
    pub const fn score(self, rule: Rule) -> u32 {
        let scores = match rule {
            Rule::Rows => [100, 500, 1500],
            Rule::Groups => [400, 1500, 5000],
        };
        scores[self as usize]
    }

    /// The highest medal that a score has won.
    pub fn won(rule: Rule, score: u32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| medal.score(rule) <= score)
    }

    /// The lowest medal that a score has yet to win.
    pub fn next(rule: Rule, score: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| medal.score(rule) > score)
    }
}
