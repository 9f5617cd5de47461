//! The one question that a group's page asks a newcomer.

use super::GroupPage;
use crate::words::{Person, Sentence};

/// More names would push the field for a new one off a phone's first screen.
const MOST_ABOVE_FIELD: usize = 6;

/// Where the members' names stand beside the field for a new one.
pub(super) enum NameList {
    Empty,
    /// Whoever a group of one invites is hardly that one.
    Folded(Person),
    First,
    Last,
}

impl GroupPage<'_> {
    pub(super) fn invitation(&self) -> Sentence {
        let say = self.frame.say;
        let was_removed = self.joined.is_some_and(|joined| joined.membership.member.is_some());
        match self.sender.and_then(|key| self.group.member(key)) {
            _ if was_removed => say.group_removed(self.name()),
            Some(sender) => say.group_invites(self.person(sender), self.name()),
            None => say.group_join(self.name()),
        }
    }

    /// The name that a newcomer is offered to join with, unless it is among those to pick from.
    pub(super) fn name_field(&self) -> String {
        let own = self.frame.preferences.nickname.name;
        self.frame.name_field(own.filter(|&name| self.group.called(name).is_none()))
    }

    pub(super) fn name_list(&self) -> NameList {
        match &self.group.present().collect::<Vec<_>>()[..] {
            [] => NameList::Empty,
            [founder] => NameList::Folded(self.person(founder)),
            members if members.len() <= MOST_ABOVE_FIELD => NameList::First,
            _ => NameList::Last,
        }
    }
}
