//! The record against each rival. A rival is a name, as on a paper score sheet.

use std::cmp::Reverse;

use super::Record;
use crate::play::{Day, Name, NameKey};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rival {
    /// That of their name; for a member of a group, of the one that they joined with.
    pub key: NameKey,
    pub name: Name,
    /// Won, lost and tied by the player.
    pub record: Record,
    /// The weeks that they have won outside the groups that the player is in.
    pub weeks: u16,
    /// From when the record counts; `None` if that is not known.
    pub since: Option<Day>,
    pub last_met: Day,
}

impl Rival {
    pub fn new(key: NameKey, name: Name) -> Self {
        Self { key, name, record: Record::default(), weeks: 0, since: None, last_met: Day::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rivals {
    /// In the order of their keys.
    pub list: Vec<Rival>,
    /// The weeks that the player has won outside the groups that they are in.
    pub own_weeks: u16,
}

impl Rivals {
    pub const MOST: usize = 24;

    pub fn find(&self, key: NameKey) -> Option<&Rival> {
        self.list.iter().find(|rival| rival.key == key)
    }

    /// Adds other meetings than these.
    pub fn add(&mut self, other: &Self) {
        other.list.iter().for_each(|rival| self.add_one(rival));
        self.own_weeks = self.own_weeks.saturating_add(other.own_weeks);
    }

    pub fn add_one(&mut self, other: &Rival) {
        match self.list.binary_search_by_key(&other.key, |rival| rival.key) {
            Ok(place) => {
                let rival = &mut self.list[place];
                rival.record.add(other.record);
                rival.weeks = rival.weeks.saturating_add(other.weeks);
                rival.since = rival.since.min(other.since);
                (rival.last_met, rival.name) = (rival.last_met, rival.name).max((other.last_met, other.name));
            }
            Err(place) => self.list.insert(place, other.clone()),
        }
    }

    /// Past [`Rivals::MOST`], whoever has gone unmet longest leaves whole.
    pub fn keep_latest(&mut self) {
        self.keep_latest_of(Self::MOST);
    }

    pub fn keep_latest_of(&mut self, most: usize) {
        self.list.sort_by_key(|rival| Reverse((rival.last_met, rival.record.games())));
        self.list.truncate(most);
        self.list.sort_by_key(|rival| rival.key);
    }

    /// The most often met first.
    pub fn ranked(mut self) -> Vec<Rival> {
        self.list.sort_by_key(|rival| (Reverse((rival.record.games(), rival.last_met)), rival.name));
        self.list
    }
}
