//! All that a device knows of its player beside their settings and saved games, and how its parts
//! bear on each other. Scores go from the history to the groups, and only meetings come back.

use std::collections::BTreeMap;

use super::group::{Group, GroupId, GroupLink, Joined, Member, Membership, Score, WeekNews};
use super::history::{History, Played, Rival, Streak, Summary};
use super::{BrowserId, Day, Deal, Entry, Kind, KnownSeats, Name, NameKey, Preferences};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub history: History,
    pub seats: KnownSeats,
    /// The one whose group was opened last comes first.
    pub memberships: Vec<Membership>,
    /// Those of them that there is room for. A group's next link brings it back.
    pub groups: BTreeMap<GroupId, Group>,
}

/// What joins a player's browsers, and backs them up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PersonalLink {
    pub made_by: Option<BrowserId>,
    pub preferences: Preferences,
    pub history: Summary,
    pub seats: KnownSeats,
    /// With no more than who the player is, and since when.
    pub memberships: Vec<Membership>,
}

impl Profile {
    /// Past this many, a device forgets who it is in the group that it opened longest ago.
    const MOST_GROUPS: usize = 8;

    /// The groups that are held, the one opened last first.
    pub fn joined(&self) -> impl Iterator<Item = Joined<'_>> {
        self.memberships
            .iter()
            .filter_map(|membership| Some(Joined { group: self.groups.get(&membership.group)?, membership }))
    }

    pub fn membership(&self, id: GroupId) -> Option<&Membership> {
        self.memberships.iter().find(|membership| membership.group == id)
    }

    pub fn membership_mut(&mut self, id: GroupId) -> Option<&mut Membership> {
        self.memberships.iter_mut().find(|membership| membership.group == id)
    }

    /// Gives a link's group with all that the device knows of it. A member's device keeps that.
    pub fn open(&mut self, link: &GroupLink, today: Day) -> Group {
        let mut group = link.group.clone();
        group.advance(today);
        let Some(place) = self.memberships.iter().position(|membership| membership.group == group.id) else {
            return group;
        };
        self.memberships[..=place].rotate_right(1);
        self.note_answer(link, today);
        if let Some(known) = self.groups.remove(&group.id) {
            group.merge(known);
        }
        self.keep(group, today)
    }

    /// Makes the device's own player that member, or with `is_guest` one more who plays here. What
    /// the device gave under another name is struck out.
    pub fn join(&mut self, mut group: Group, key: NameKey, is_guest: bool, today: Day) -> Group {
        let mut membership =
            self.membership(group.id).cloned().unwrap_or(Membership::new(group.id, None, today));
        membership.guests.retain(|&guest| guest != key && group.member(guest).is_some());
        match membership.member {
            own if own == Some(key) => {}
            _ if is_guest => membership.guests.push(key),
            own => {
                if let Some(old) = own {
                    for Score { kind, day, points, .. } in self.given_to(&membership) {
                        group.strike(old, kind, day, points);
                    }
                }
                (membership.member, membership.sent) = (Some(key), <_>::default());
            }
        }
        membership.guests.truncate(Membership::MOST_GUESTS);
        self.leave(group.id);
        self.memberships.insert(0, membership);
        for forgotten in self.memberships.split_off(self.memberships.len().min(Self::MOST_GROUPS)) {
            self.groups.remove(&forgotten.group);
        }
        self.keep(group, today)
    }

    pub fn leave(&mut self, id: GroupId) {
        self.memberships.retain(|membership| membership.group != id);
        self.groups.remove(&id);
    }

    /// Adds a guest's score to their group, which then has something new to be sent.
    pub fn add_guest_score(&mut self, id: GroupId, key: NameKey, score: Score) {
        let Some(group) = self.groups.get_mut(&id) else { return };
        let before = group.clone();
        group.add_score(key, score);
        if *group != before
            && let Some(membership) = self.membership_mut(id)
        {
            membership.sent[score.kind] = Day::default();
        }
    }

    /// Notes that a group's link has gone, with today's scores of those who play here.
    pub fn note_sent(&mut self, group: &Group, today: Day) {
        let Some(membership) = self.membership_mut(group.id) else { return };
        for kind in Kind::BOTH {
            if (Joined { group, membership })
                .players()
                .any(|member| group.score(kind, today, member.key).is_some())
            {
                membership.sent[kind] = today;
            }
        }
    }

    /// What each group has to tell, once.
    pub fn take_news(&mut self, today: Day) -> Vec<(GroupId, WeekNews)> {
        let mut news = Vec::new();
        for membership in &mut self.memberships {
            if let Some(group) = self.groups.get(&membership.group) {
                news.extend(membership.take_news(group, today).into_iter().map(|item| (group.id, item)));
            }
        }
        news
    }

    /// Brings the groups up to today, gives them the dailies in the journal, and notes in the journal
    /// whom those have met. Doing so again changes nothing.
    pub fn reconcile(&mut self, today: Day) {
        for membership in &self.memberships {
            let given = self.given_to(membership);
            if let Some(group) = self.groups.get_mut(&membership.group) {
                group.advance(today);
                if let Some(own) = membership.member {
                    for score in given {
                        group.add_score(own, score);
                    }
                }
            }
        }
        let dailies: Vec<_> = self.history.journal.entries.iter().filter_map(Played::deal).collect();
        for deal in dailies {
            let members = self.members_in(deal);
            self.history
                .journal
                .meet(deal, members.into_iter().map(|(key, (score, name))| (key, name, score)));
        }
    }

    /// A score that a group has under the player's name. It is shown as theirs, and copied nowhere.
    pub fn result_in_groups(&self, deal: Deal) -> Option<Entry> {
        let in_group = |joined: Joined<'_>| {
            let own = joined.own()?;
            Some(Entry::new(
                own.as_player(),
                joined.group.score(deal.kind(), deal.day_in_groups()?, own.key)?,
            ))
        };
        self.joined().find_map(in_group)
    }

    /// The days played on any of the player's browsers, or under their name in a group.
    pub fn streak(&self, kind: Kind) -> Streak {
        let mut streak = self.history.streak(kind);
        for joined in self.joined() {
            if let Some(own) = joined.own() {
                streak.merge(&joined.group.streak(kind, own.key));
            }
        }
        streak
    }

    /// The rivals with the weeks that they have won, the most often met first, and the player's own weeks.
    pub fn rivals(&self, today: Day) -> (Vec<Rival>, u16) {
        let mut rivals = self.history.rivals();
        for (joined, kind) in self.joined().flat_map(|joined| Kind::BOTH.map(|kind| (joined, kind))) {
            let (won, own) = (joined.group.weeks_won(kind, today), joined.membership.member);
            rivals.own_weeks = rivals.own_weeks.saturating_add(own.map_or(0, |own| won.by(own)));
            for rival in rivals.list.iter_mut().filter(|rival| Some(rival.key) != own) {
                rival.weeks = rival.weeks.saturating_add(won.by(rival.key));
            }
        }
        let own_weeks = rivals.own_weeks;
        (rivals.ranked(), own_weeks)
    }

    pub fn personal_link(&self, preferences: Preferences, today: Day) -> PersonalLink {
        let own = self.memberships.iter().filter(|membership| membership.member.is_some());
        PersonalLink {
            made_by: self.history.journal.browser,
            preferences,
            history: self.history.summary(today),
            seats: self.seats.clone(),
            memberships: own.map(|known| Membership::new(known.group, known.member, known.since)).collect(),
        }
    }

    /// Adds what a personal link has, and takes nothing away. A browser's own link can tell it nothing.
    pub fn accept(&mut self, link: PersonalLink, preferences: &mut Preferences) {
        if link.made_by.is_some() && link.made_by == self.history.journal.browser {
            return;
        }
        preferences.fill_from(link.preferences);
        self.history.merge(link.history);
        self.seats.merge(&link.seats);
        for membership in link.memberships {
            self.add_membership(membership);
        }
    }

    /// Adds one unless the device has its own in that group, or no room.
    pub fn add_membership(&mut self, membership: Membership) {
        if self.membership(membership.group).is_none() && self.memberships.len() < Self::MOST_GROUPS {
            self.memberships.push(membership);
        }
    }

    fn keep(&mut self, group: Group, today: Day) -> Group {
        let id = group.id;
        self.groups.insert(id, group);
        self.reconcile(today);
        self.groups[&id].clone()
    }

    /// Someone else's link that has this device's scores shows that they arrived.
    fn note_answer(&mut self, GroupLink { group, sender }: &GroupLink, today: Day) {
        let Some(joined) = self.joined().find(|joined| joined.group.id == group.id) else { return };
        let is_heard = |kind, member: &Member| {
            joined.group.score(kind, today, member.key) == group.score(kind, today, member.key)
        };
        let has_all =
            joined.players().all(|member| Kind::BOTH.into_iter().all(|kind| is_heard(kind, member)));
        if has_all && sender.is_some() && joined.players().all(|member| Some(member.key) != *sender) {
            self.note_sent(group, today);
        }
    }

    /// The dailies that were played here and count in a group.
    fn given_to(&self, membership: &Membership) -> Vec<Score> {
        let score = |played: &Played| played.deal()?.score_in_groups(played.score, played.begun, played.day);
        self.history
            .journal
            .entries
            .iter()
            .filter_map(score)
            .filter(|score| score.day >= membership.since)
            .collect()
    }

    /// Everyone in the groups of whom anything has been heard on a daily, with the score that stands.
    /// Those who play here have none. Where two groups have one name, the higher score counts.
    fn members_in(&self, deal: Deal) -> BTreeMap<NameKey, (Option<u32>, Name)> {
        let mut members = BTreeMap::new();
        let Some(day) = deal.day_in_groups() else { return members };
        for joined in self.joined().filter(|joined| joined.own().is_some()) {
            for member in joined.group.present() {
                let tries = joined.group.seasons[deal.kind()].tries.get(&(day, member.key));
                let Some((tries, name)) = tries.zip(member.name) else { continue };
                let heard = (tries.standing().filter(|_| joined.players().all(|own| own != member)), name);
                members.entry(member.key).and_modify(|known| *known = heard.max(*known)).or_insert(heard);
            }
        }
        members
    }
}
