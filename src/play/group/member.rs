use crate::play::{Day, Name, NameKey, Nickname, Player, PlayerId};

/// One revision of a member. Of two, the greater wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Member {
    /// That of the name that they joined with, so that picking the name is enough to be them.
    pub key: NameKey,
    /// Raised by a rename, a removal and a rejoining. It saturates.
    pub revision: u8,
    pub removed: Option<Day>,
    /// `None` for someone who came from scores with no name on them.
    pub name: Option<Name>,
}

impl Member {
    /// The member as a row of a deal has them. Any name that the row has from elsewhere outranks this one.
    pub fn as_player(&self) -> Player {
        Player { id: PlayerId::new(self.key.0.into()), nickname: Nickname { name: self.name, renames: 0 } }
    }

    pub(super) fn revised(self) -> Self {
        Self { revision: self.revision.saturating_add(1), ..self }
    }
}
