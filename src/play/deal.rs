//! Dailies and duels: one set of dice that many people play alone.

use super::group::{Group, GroupId, Score};
use super::{Day, EntryId, Kind, NameKey, Player, PlayerId, Standings, Variant};

/// Tells one duel from another. Only those who are sent a link know it. Its top 16 bits are the day
/// on which it began, or 0 if that was before format version 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DuelId(pub u64);

/// What fixes a deal's dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occasion {
    Daily(Day),
    Duel(DuelId),
}

/// A daily or a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deal {
    pub variant: Variant,
    pub occasion: Occasion,
}

impl Deal {
    pub fn daily(variant: Variant, day: Day) -> Self {
        Self { variant, occasion: Occasion::Daily(day) }
    }

    /// The daily that pages offer, and that groups play.
    pub fn offered(kind: Kind, day: Day) -> Self {
        Self::daily(Variant::offered(kind), day)
    }

    /// `None` unless it is a daily that groups play.
    pub fn day_in_groups(self) -> Option<Day> {
        self.day().filter(|&day| self == Self::offered(self.kind(), day))
    }

    /// Whether a game adds to the days in a row: a daily that was begun on its day, and finished by the end of the next.
    pub fn is_on_time(self, begun: Day, finished: Day) -> bool {
        self.day().is_some_and(|day| begun <= day && day.age(finished) <= 1)
    }

    /// What a game gives to a group: nothing, unless it was finished by the end of its week.
    pub fn score_in_groups(self, points: u32, begun: Day, finished: Day) -> Option<Score> {
        let day = self.day_in_groups().filter(|day| finished.monday() <= day.monday())?;
        Some(Score { kind: self.kind(), day, points, is_on_time: self.is_on_time(begun, finished) })
    }

    pub fn kind(self) -> Kind {
        self.variant.kind()
    }

    /// `None` for a duel from an older format.
    pub fn begun(self) -> Option<Day> {
        match self.occasion {
            Occasion::Daily(day) => Some(day),
            Occasion::Duel(id) => u16::try_from(id.0 >> 48).ok().filter(|&day| day > 0).map(Day),
        }
    }

    /// `None` for a duel.
    pub fn day(self) -> Option<Day> {
        match self.occasion {
            Occasion::Daily(day) => Some(day),
            Occasion::Duel(_) => None,
        }
    }
}

/// What one player's game of a deal carries beside its moves, so that its verdict needs no cookie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub deal: Deal,
    pub player: Player,
    /// The player who began the game, if another played on from their link.
    pub begun_by: Option<PlayerId>,
    /// The results of the link that the player answered.
    pub rivals: Standings,
    /// That of its [`Entry`](super::Entry), once a game of Dice Five is over.
    pub given_away: Option<u16>,
    /// The player's date when the game ended.
    pub finished: Option<Day>,
    pub party: Option<Party>,
}

/// The group that a daily is played for, where that does not follow from the device's own player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Party {
    /// The game is a guest's, and touches only that group.
    Guest { group: GroupId, member: NameKey },
    /// Cookies are blocked, so the game carries the group to its result.
    Carried { group: Box<Group>, member: NameKey },
}

impl Attempt {
    pub fn new(deal: Deal, player: Player, rivals: Standings) -> Self {
        Self { deal, player, begun_by: None, rivals, given_away: None, finished: None, party: None }
    }

    /// The group and the member, if the game is a guest's.
    pub fn guest(&self) -> Option<(GroupId, NameKey)> {
        if let Some(Party::Guest { group, member }) = self.party { Some((group, member)) } else { None }
    }

    /// Passes the game to the player who plays on from its link. That is often the same person in
    /// a second browser, so a player who has never given a name keeps the one on the game. A
    /// guest's game stays theirs.
    pub fn pass_to(&mut self, player: Player) {
        if self.guest().is_some() {
            return;
        }
        self.party = None;
        let first = self.begun_by.unwrap_or(self.player.id);
        self.begun_by = (first != player.id).then_some(first);
        self.player = Player { nickname: player.nickname.or_borrowed(self.player.nickname), ..player };
    }
}

/// An invitation to beat a table of results. It holds no moves and no dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub deal: Deal,
    pub standings: Standings,
    /// The row of whoever sends it.
    pub sender: EntryId,
    /// That of a round of 50, if it was at hand when the link was made.
    pub par: Option<u32>,
}
