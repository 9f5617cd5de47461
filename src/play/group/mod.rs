//! People who play the dailies together. A group's latest link holds all of it.
//!
//! Every merge is a union or a maximum, and a tie goes to the greater value, so devices that have
//! opened each other's latest links agree.

mod member;
mod membership;
mod season;
#[cfg(test)]
mod tests;
mod week;

pub use member::Member;
pub use membership::{Announced, Joined, Membership, WeekNews};
pub use season::{Best, ClosedWeek, Season, Tries, WeeksWon};
pub use week::{Place, Week};

use std::cmp::Reverse;

use super::history::Streak;
use super::{ByKind, Day, Kind, Name, NameKey, Nickname};

/// Tells one group from another, in 32 random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub id: GroupId,
    pub name: Nickname,
    /// In the order of their keys, with those who were removed last.
    pub members: Vec<Member>,
    /// That of this week. The scores of this week and the last are held, and earlier weeks are closed.
    pub monday: Day,
    pub seasons: ByKind<Season>,
}

/// A group as it is sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupLink {
    pub group: Group,
    pub sender: Option<NameKey>,
}

/// A finished daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub kind: Kind,
    pub day: Day,
    pub points: u32,
    /// Whether it adds to the days in a row. A day that was made up does not.
    pub is_on_time: bool,
}

/// Why a group does not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Full,
    NameTaken,
    NoSuchMember,
    NoSuchScore,
}

impl Group {
    pub const MOST_MEMBERS: usize = 12;
    /// Joins that were made side by side all stay, up to here.
    const MOST_MERGED: usize = 2 * Self::MOST_MEMBERS;
    const MOST_REMOVED: usize = 12;

    pub fn new(id: GroupId, name: Option<Name>, today: Day) -> Self {
        let (name, members) = (Nickname::first(name), Vec::new());
        Self { id, name, members, monday: today.monday(), seasons: ByKind::default() }
    }

    /// Those who have not been removed.
    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.removed.is_none())
    }

    pub fn member(&self, key: NameKey) -> Option<&Member> {
        self.present().find(|member| member.key == key)
    }

    /// The name of a member, or of one who has been removed and is still remembered for a win.
    pub fn name_of(&self, key: NameKey) -> Option<Name> {
        self.members.iter().find(|member| member.key == key)?.name
    }

    /// The member who has this name now, or else who joined with it.
    pub fn called(&self, name: Name) -> Option<&Member> {
        let key = name.key();
        self.present().find(|member| member.name.is_some_and(|name| name.key() == key)).or(self.member(key))
    }

    /// Gives the member of this name, who is added if there is none.
    pub fn join(&mut self, name: Name) -> Result<NameKey, Refused> {
        if let Some(member) = self.called(name) {
            return Ok(member.key);
        }
        if self.present().count() >= Self::MOST_MEMBERS {
            return Err(Refused::Full);
        }
        let key = name.key();
        let removed = self.members.iter().find(|member| member.key == key);
        let revision = removed.map_or(0, |member| member.revision.saturating_add(1));
        self.revise(Member { key, revision, removed: None, name: Some(name.short()) });
        Ok(key)
    }

    pub fn rename(&mut self, key: NameKey, name: Name) -> Result<(), Refused> {
        let member = *self.member(key).ok_or(Refused::NoSuchMember)?;
        if self.called(name).is_some_and(|other| other.key != key) {
            return Err(Refused::NameTaken);
        }
        if member.name != Some(name) {
            self.revise(Member { name: Some(name.short()), ..member.revised() });
        }
        Ok(())
    }

    pub fn remove(&mut self, key: NameKey, today: Day) -> Result<(), Refused> {
        let member = *self.member(key).ok_or(Refused::NoSuchMember)?;
        self.revise(Member { removed: Some(today), ..member.revised() });
        Ok(())
    }

    /// Whether the group holds the scores of this day's week.
    pub fn is_open(&self, day: Day) -> bool {
        [self.monday.back(7), self.monday].contains(&day.monday())
    }

    /// Does nothing for someone who is no member, or in a week that is not open.
    pub fn add_score(&mut self, key: NameKey, Score { kind, day, points, is_on_time }: Score) {
        if self.member(key).is_some() && self.is_open(day) {
            let tried = Tries { scores: vec![points], struck: Vec::new(), is_on_time };
            self.seasons[kind].tries.entry((day, key)).or_default().merge(&tried);
        }
    }

    /// The score that stands.
    pub fn score(&self, kind: Kind, day: Day, key: NameKey) -> Option<u32> {
        self.seasons[kind].tries.get(&(day, key))?.standing()
    }

    /// Those who have a score on a day, best first.
    pub fn scores(&self, kind: Kind, day: Day) -> Vec<(&Member, u32)> {
        let mut scores: Vec<_> =
            self.present().filter_map(|member| Some((member, self.score(kind, day, member.key)?))).collect();
        scores.sort_by_key(|&(member, score)| (Reverse(score), member.name));
        scores
    }

    /// Strikes out one value of a member's day, which then never returns.
    pub fn strike(&mut self, key: NameKey, kind: Kind, day: Day, points: u32) {
        if let Some(tries) = self.seasons[kind].tries.get_mut(&(day, key)) {
            tries.merge(&Tries { struck: vec![points], ..Tries::default() });
        }
    }

    /// The scores and points of a week. It has none unless it is open.
    pub fn week(&self, kind: Kind, monday: Day) -> Week {
        let place = |member: &Member| {
            let scores = monday.following_week().map(|day| self.score(kind, day, member.key));
            Place { key: member.key, name: member.name, scores, points: 0 }
        };
        Week::new(kind, monday, self.present().map(place).collect())
    }

    /// The winners of a week that has ended, and is open or on the shelf.
    pub fn champions(&self, kind: Kind, monday: Day) -> Vec<NameKey> {
        match self.seasons[kind].shelf.get(&monday) {
            Some(closed) => closed.champions.clone(),
            None => self.week(kind, monday).leader_keys(),
        }
    }

    /// The last 13 weeks that had ended by `today`, if they have a winner, the latest first.
    pub fn shelf(&self, kind: Kind, today: Day) -> Vec<(Day, Vec<NameKey>)> {
        let mondays = (1..=Season::SHELF_WEEKS).map(|weeks| self.monday.back(7 * weeks));
        let ended = mondays.filter(|&monday| monday < today.monday());
        ended
            .map(|monday| (monday, self.champions(kind, monday)))
            .filter(|(_, won)| !won.is_empty())
            .collect()
    }

    /// How many weeks each member has ever won.
    pub fn weeks_won(&self, kind: Kind, today: Day) -> WeeksWon {
        let mut won = self.seasons[kind].before.clone();
        self.shelf(kind, today).iter().for_each(|(_, champions)| won.add(champions));
        won
    }

    /// The days on which a member has played, as far back as their latest run.
    pub fn streak(&self, kind: Kind, key: NameKey) -> Streak {
        let season = &self.seasons[kind];
        let mut streak = Streak::ending(self.monday.back(8), season.runs.get(&key).copied().unwrap_or(0));
        for (&(day, _), _) in
            season.tries.iter().filter(|&(&(_, of), tries)| of == key && tries.adds_to_run())
        {
            streak.played.add(day, day);
        }
        streak
    }

    /// The best score ever.
    pub fn best(&self, kind: Kind) -> Option<Best> {
        self.seasons[kind].best_through(self.monday.following_week()[6])
    }

    /// Closes the weeks that are neither this one nor the last.
    pub fn advance(&mut self, today: Day) {
        // Another zone may be a week on. Anything further came from a wrong clock.
        if today.monday().age(self.monday) > 7 {
            self.monday = today.monday();
            self.tidy();
        }
        while self.monday < today.monday() {
            self.close_week();
        }
    }

    /// Closes the older of the open weeks, and opens the next.
    pub fn close_week(&mut self) {
        for kind in Kind::BOTH {
            let week = self.week(kind, self.monday.back(7));
            self.seasons[kind].close(&week);
        }
        self.monday = Day(self.monday.0.saturating_add(7));
    }

    /// Adds another copy of the same group.
    pub fn merge(&mut self, mut other: Self) {
        while self.monday < other.monday {
            self.close_week();
        }
        while other.monday < self.monday {
            other.close_week();
        }
        self.name = self.name.newer(other.name);
        self.members.extend(other.members);
        for kind in Kind::BOTH {
            self.seasons[kind].merge(&other.seasons[kind]);
        }
        self.tidy();
    }

    /// Adds a member, or a later revision of one.
    pub fn revise(&mut self, member: Member) {
        self.members.push(member);
        self.tidy();
    }

    /// Keeps one revision of each member, and nothing of those who are gone but their wins.
    fn tidy(&mut self) {
        self.members.sort_by(|a, b| b.cmp(a));
        self.members.dedup_by_key(|member| member.key);
        let (mut removed, mut present): (Vec<_>, Vec<_>) =
            self.members.iter().copied().partition(|member| member.removed.is_some());
        present.reverse();
        present.truncate(Self::MOST_MERGED);
        removed.sort_by_key(|member| Reverse((member.removed, member.key)));
        removed.truncate(Self::MOST_REMOVED);
        let is_among = |members: &[Member], key| members.iter().any(|member| member.key == key);
        for kind in Kind::BOTH {
            let is_known = |key| is_among(&present, key) || is_among(&removed, key);
            self.seasons[kind].keep(self.monday, |key| is_among(&present, key), is_known);
        }
        for member in &mut removed {
            member.name =
                member.name.filter(|_| self.seasons.iter().any(|season| season.honours(member.key)));
        }
        self.members = [present, removed].concat();
    }
}
