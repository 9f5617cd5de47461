use super::{Day, Entry, Kind, Name, Standings};

/// What an attempt at a daily carries beside its moves, so that its verdict needs no cookie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    pub name: Option<Name>,
    /// The table of the challenge that the attempt answers; empty if there was none.
    pub rivals: Standings,
}

impl Daily {
    /// The result that this attempt was challenged with.
    pub fn to_beat(&self) -> Option<&Entry> {
        self.rivals.entries().first()
    }
}

/// An invitation to beat a table of results. It holds no moves and no dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub kind: Kind,
    pub day: Day,
    /// Never empty.
    pub standings: Standings,
}
