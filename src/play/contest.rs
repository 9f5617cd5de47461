//! A deal's scores as one device sees them, with the viewer's place in them.

use super::{Challenge, Deal, Entry, EntryId, Standings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub deal: Deal,
    /// All that the open link carries, and all that the device has seen outside groups.
    pub standings: Standings,
    /// Those that are passed on. A duel is one thread, so that is all of them. Everyone plays the same
    /// daily, so there it is only the open link's and the viewer's own.
    pub thread: Standings,
    pub entrant: Entrant,
    /// Whether the viewer has said of a row that it was them, and can take that back.
    pub is_claimed: bool,
}

/// Where the viewer stands in a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    NotBegun,
    UnderWay,
    /// They have not finished here, but this row looks like theirs.
    InDoubt(EntryId),
    Finished(EntryId),
}

impl Contest {
    /// `carried` is the open link's table, and `seen` what the device has kept of others.
    pub fn new(deal: Deal, carried: &Standings, seen: Option<&Standings>, own: Option<Entry>) -> Self {
        let answered = carried.merged(&Standings::new(own));
        let standings = seen.map_or_else(|| answered.clone(), |seen| answered.merged(seen));
        let thread = match deal.day() {
            Some(_) => standings.without(|row| answered.find(row.id()).is_none()).lacking(carried.left_out()),
            None => standings.clone(),
        };
        let entrant = own.map_or(Entrant::NotBegun, |own| Entrant::Finished(own.id()));
        Self { deal, standings, thread, entrant, is_claimed: false }
    }

    pub fn own(&self) -> Option<&Entry> {
        match self.entrant {
            Entrant::Finished(id) => self.standings.find(id),
            _ => None,
        }
    }

    /// The same with only the scores that are passed on.
    pub fn as_sent(&self) -> Self {
        Self { standings: self.thread.clone(), ..self.clone() }
    }

    /// The challenge that the viewer passes on: in their own name, or else the leader's.
    pub fn challenge(&self) -> Option<Challenge> {
        let sender = self.own().or(self.thread.entries().first())?.id();
        Some(Challenge { deal: self.deal, standings: self.thread.clone(), sender, par: None })
    }
}
