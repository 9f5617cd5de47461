//! Who a device is in a group.

use super::{Group, GroupId, Member};
use crate::play::{ByKind, Day, Kind, NameKey, digest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    pub group: GroupId,
    /// `None` if only guests play here.
    pub member: Option<NameKey>,
    /// Further members who play on this device.
    pub guests: Vec<NameKey>,
    /// The player's dailies count in the group from this Monday on, so that joining changes no champion.
    pub since: Day,
    /// The latest day whose score is known to have gone to the group.
    pub sent: ByKind<Day>,
    pub announced: ByKind<Announced>,
}

/// The last week whose champions the home page has named, and a digest of who they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Announced {
    pub monday: Day,
    pub champions: u16,
}

impl Announced {
    pub fn of(group: &Group, kind: Kind, monday: Day) -> Self {
        let keys: Vec<_> = group.champions(kind, monday).iter().flat_map(|key| key.0.to_be_bytes()).collect();
        let [.., high, low] = digest(&keys).to_be_bytes();
        Self { monday, champions: u16::from_be_bytes([high, low]) }
    }
}

/// What the home page says once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeekNews {
    pub kind: Kind,
    pub monday: Day,
    /// Whether other champions were named for that week before.
    pub is_correction: bool,
}

impl Membership {
    pub const MOST_GUESTS: usize = Group::MOST_MEMBERS;

    pub fn new(group: GroupId, member: Option<NameKey>, since: Day) -> Self {
        let (sent, announced) = Default::default();
        Self { group, member, guests: Vec::new(), since: since.monday(), sent, announced }
    }

    /// For each game: that the champions last named have changed, and who won the week that has just
    /// ended. Each is given once.
    pub fn take_news(&mut self, group: &Group, today: Day) -> Vec<WeekNews> {
        let (mut news, last_week) = (Vec::new(), today.monday().back(7));
        for kind in Kind::BOTH {
            let Announced { monday, .. } = self.announced[kind];
            let now = Announced::of(group, kind, monday);
            let is_known = group.is_open(monday) || group.seasons[kind].shelf.contains_key(&monday);
            if is_known && now != self.announced[kind] {
                news.push(WeekNews { kind, monday, is_correction: true });
                self.announced[kind] = now;
            }
            if monday < last_week && !group.champions(kind, last_week).is_empty() {
                news.push(WeekNews { kind, monday: last_week, is_correction: false });
                self.announced[kind] = Announced::of(group, kind, last_week);
            }
        }
        news
    }
}

/// A group that a device holds, with who the device is in it.
#[derive(Clone, Copy, Debug)]
pub struct Joined<'a> {
    pub group: &'a Group,
    pub membership: &'a Membership,
}

impl<'a> Joined<'a> {
    /// The device's own player, unless they have been removed.
    pub fn own(self) -> Option<&'a Member> {
        self.group.member(self.membership.member?)
    }

    pub fn guests(self) -> impl Iterator<Item = &'a Member> {
        self.membership.guests.iter().filter_map(move |&key| self.group.member(key))
    }

    /// The device's own player, and then its guests.
    pub fn players(self) -> impl Iterator<Item = &'a Member> {
        self.own().into_iter().chain(self.guests())
    }
}
