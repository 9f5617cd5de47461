//! The cookies that are not games, decoded once and encoded where they have changed.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use super::jar::{Change, Jar, Rank};
use super::label::Slot;
use super::{Device, Failure, Saved, Surroundings};
use crate::links::older::{SavedBefore, Upgrade};
use crate::links::{Pack, fit_journal};
use crate::play::group::{Group, GroupLink, Membership};
use crate::play::history::{History, Journal, Row, Streak, Summary};
use crate::play::{ByKind, Day, GameKey, KnownSeats, NameKey, PersonalLink, Preferences, Profile};

/// A value, and what its cookie holds.
#[derive(Default)]
pub struct Kept<T> {
    now: T,
    stored: Option<T>,
}

impl<T: Clone + PartialEq> Kept<T> {
    fn new(stored: T) -> Self {
        Self { now: stored.clone(), stored: Some(stored) }
    }

    /// It is written whatever its cookie holds.
    pub(super) fn unstored(now: T) -> Self {
        Self { now, stored: None }
    }

    fn has_changed(&self) -> bool {
        self.stored.as_ref() != Some(&self.now)
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.now
    }
}

impl<T> DerefMut for Kept<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.now
    }
}

/// What [`Slot::DAYS`] holds: the days played, the results of other browsers, and the claims.
type DaysAndRows = (ByKind<Streak>, (Vec<Row>, Vec<Row>));

impl Device {
    /// Reads a request's cookies, given by name and value.
    pub fn new(cookies: &[(String, String)], around: Surroundings) -> Self {
        let jar = Jar::new(cookies, around.clone());
        let preferences = jar.values(Slot::PREFERENCES).reduce(|mut older: Preferences, newer| {
            older.fill_from(newer);
            older
        });
        let mut device = Self {
            has_cookies: !jar.is_empty(),
            preferences: Kept::new(preferences.unwrap_or_default()),
            line_up: Kept::new(jar.values(Slot::LINE_UP).last().unwrap_or_default()),
            told: Kept::new(jar.values(Slot::TOLD).last().unwrap_or_default()),
            profile: OnceCell::new(),
            just_saved: None,
            just_opened: None,
            around,
            jar,
        };
        device.upgrade();
        device
    }

    pub fn profile(&self) -> &Profile {
        self.profile.get_or_init(|| decode(&self.jar, self.today()))
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        self.profile();
        #[expect(clippy::expect_used, reason = "the line above fills the cell")]
        self.profile.get_mut().expect("the profile is decoded")
    }

    /// Gives a link's group with all that this device knows of it, and keeps it if the device is in it.
    pub fn open_group(&mut self, link: &GroupLink) -> Group {
        let today = self.today();
        self.just_opened = Some(link.group.id);
        self.profile_mut().open(link, today)
    }

    /// See [`Profile::join`]. A player with no name of their own goes by the member's.
    pub fn join_group(&mut self, group: Group, member: NameKey, is_guest: bool) -> Group {
        let today = self.today();
        self.just_opened = Some(group.id);
        if !is_guest {
            self.preferences.borrow_name(group.name_of(member));
        }
        self.profile_mut().join(group, member, is_guest, today)
    }

    /// It has the player's seats in the saved games that are under way, too.
    pub fn personal_link(&self) -> PersonalLink {
        let mut link = self.profile().personal_link(self.preferences.clone(), self.today());
        for Saved { game, keys, notes } in self.games().into_iter().rev() {
            if game.friends().is_some() && !game.is_over() {
                link.seats.set(GameKey::of(&game, &keys), notes.seats);
            }
        }
        link
    }

    pub fn accept(&mut self, link: PersonalLink) {
        let mut preferences = self.preferences.clone();
        self.profile_mut().accept(link, &mut preferences);
        // It is written in any case, so that the next page can tell whether cookies are kept.
        self.preferences = Kept::unstored(preferences);
    }

    /// Forgets all but the saved games and the seats in games under way.
    pub fn erase(&mut self) {
        let profile = self.profile_mut();
        *profile = Profile { seats: profile.seats.clone(), ..Profile::default() };
        (*self.line_up, *self.told) = Default::default();
        // Left with no cookie at all, the browser would look like one that blocks them.
        self.preferences = Kept::unstored(Preferences::default());
    }

    /// The cookies to set or delete, beside an address of this length. A page view also renews as many
    /// stale ones as the response has room for, unless a script made the request: Safari may keep what
    /// those set for only seven days.
    pub fn into_changes(mut self, is_page: bool, address_bytes: usize) -> Result<Vec<Change>, Failure> {
        let is_renewing = is_page && !self.around.is_script;
        let stale: Vec<_> =
            self.jar.slots().into_iter().filter(|&slot| is_renewing && self.jar.is_stale(slot)).collect();
        if stale.iter().any(|slot| !slot.is_game()) {
            self.profile();
        }
        self.encode(&stale);
        self.jar.remove_older(&Upgrade::READ_TOGETHER);
        // Old and new cookies side by side would pass the budget, so one response converts them all,
        // with as much of the journal as it has room for.
        let today = self.today();
        while self.jar.lacks_room_for(Rank::Upgrade, address_bytes)
            && self.profile_mut().history.journal.retire_oldest(today)
        {
            self.encode(&[]);
        }
        if is_page || self.jar.has_changes() {
            self.make_room();
            self.encode(&[]);
        }
        for slot in stale.into_iter().filter(|slot| slot.is_game()) {
            if self.jar.is_stale(slot) && !self.jar.lacks_room_for(Rank::Renewal, address_bytes) {
                Saved::renew(&mut self.jar, slot);
            }
        }
        self.jar.into_changes(address_bytes)
    }

    /// Writes what has changed, and what is `stale`.
    fn encode(&mut self, stale: &[Slot]) {
        let today = self.today();
        let mut out = Encoder { jar: &mut self.jar, around: &self.around, stale };
        if self.preferences.has_changed() || stale.contains(&Slot::PREFERENCES) {
            out.put(Rank::Player, Slot::PREFERENCES, &*self.preferences, self.preferences.has_changed());
        }
        self.preferences.stored = Some(self.preferences.clone());
        out.kept(Slot::LINE_UP, &mut self.line_up);
        out.kept(Slot::TOLD, &mut self.told);
        let Some(Kept { now, stored }) = self.profile.get_mut() else { return };
        let before = stored.take().unwrap_or_default();
        if now.history.journal != before.history.journal {
            fit_journal(&mut now.history.journal, today);
        }
        let days = |History { shared, claims, .. }: &History| -> DaysAndRows {
            (shared.days.clone(), (shared.results.clone(), claims.clone()))
        };
        out.part(Rank::Player, Slot::MEMBERSHIPS, &now.memberships, &before.memberships);
        out.part(Rank::Player, Slot::TALLIES, &now.history.shared.tallies, &before.history.shared.tallies);
        out.part(Rank::Player, Slot::DAYS, &days(&now.history), &days(&before.history));
        out.part(Rank::History, Slot::JOURNAL, &now.history.journal, &before.history.journal);
        out.part(Rank::Extra, Slot::SEATS, &now.seats, &before.seats);
        for slot in out.jar.slots() {
            if matches!(slot, Slot::Group(id) if !now.groups.contains_key(&id)) {
                out.jar.remove(Rank::Room, slot);
            }
        }
        for (&id, group) in &now.groups {
            let rank = if self.just_opened == Some(id) { Rank::OpenGroup } else { Rank::OtherGroup };
            out.put(rank, Slot::Group(id), group, before.groups.get(&id) != Some(group));
        }
        *stored = Some(now.clone());
    }

    /// Converts the cookies of older versions, those of each secret together.
    fn upgrade(&mut self) {
        let letters = self
            .jar
            .slots()
            .into_iter()
            .filter_map(|slot| if let Slot::Older(letter) = slot { Some(letter) } else { None });
        let mut by_secret = BTreeMap::<_, BTreeMap<_, _>>::new();
        for letter in letters {
            for content in self.jar.open(Slot::Older(letter)) {
                by_secret
                    .entry(content.keys.fingerprint().to_owned())
                    .or_default()
                    .insert(letter, (content.version, content.body));
            }
        }
        for cookies in by_secret.values() {
            let zone = self.preferences.zone.clone().or(Upgrade::preferences(cookies).zone);
            let today = zone.as_ref().unwrap_or(&self.around.host_zone).today(self.around.now);
            let saved = self.jar.game_slots().into_iter().filter_map(|slot| Saved::read(&self.jar, slot));
            let saved: Vec<_> = saved.collect();
            let before = |Saved { game, keys, notes }: &Saved| SavedBefore {
                game: game.clone(),
                key: GameKey::of(game, keys),
                notes: *notes,
            };
            let upgrade = Upgrade::new(cookies, &saved.iter().map(before).collect::<Vec<_>>(), today);
            if !self.jar.has(Slot::PREFERENCES) {
                let mut preferences = self.preferences.clone();
                preferences.fill_from(upgrade.preferences.clone());
                self.preferences = Kept::unstored(preferences);
            }
            if !self.jar.has(Slot::LINE_UP) {
                self.line_up.clone_from(&upgrade.line_up);
            }
            if !self.jar.has(Slot::TOLD) {
                *self.told = upgrade.told;
            }
            for Saved { mut game, keys, notes } in saved.into_iter().filter(|saved| !saved.game.is_over()) {
                if let Some(attempt) = game.attempt_mut()
                    && let Some((_, table)) = upgrade.duels.iter().find(|(deal, _)| *deal == attempt.deal)
                {
                    attempt.rivals = attempt.rivals.merged(table);
                    Saved::write(&mut self.jar, game, &keys, notes);
                }
            }
            upgrade.add_to(self.profile_mut());
            self.profile_mut().reconcile(today);
        }
    }
}

/// Copies that grew apart, as when a host ran for a while with the wrong secret, are merged. Of two
/// journals the longer stays this browser's, and the other becomes one more tally.
fn decode(jar: &Jar, today: Day) -> Kept<Profile> {
    let mut journals: Vec<Journal> = jar.values(Slot::JOURNAL).collect();
    journals.sort_by_key(|journal| journal.revision);
    let mut stored = Profile::default();
    stored.history.journal = journals.pop().unwrap_or_default();
    for tallies in jar.values(Slot::TALLIES) {
        stored.history.shared.tallies.merge(tallies);
    }
    for (days, (results, claims)) in jar.values::<DaysAndRows>(Slot::DAYS) {
        stored.history.shared.merge(Summary { days, results, ..Summary::default() });
        for row in claims {
            stored.history.claim(row);
        }
    }
    jar.values(Slot::SEATS).for_each(|seats: KnownSeats| stored.seats.merge(&seats));
    jar.values::<Vec<Membership>>(Slot::MEMBERSHIPS)
        .flatten()
        .for_each(|membership| stored.add_membership(membership));
    for id in stored.memberships.iter().map(|membership| membership.group) {
        let copies = jar.values::<Group>(Slot::Group(id)).filter(|group| group.id == id);
        let group = copies.reduce(|mut group, other| {
            group.merge(other);
            group
        });
        stored.groups.extend(group.map(|group| (id, group)));
    }
    let mut profile = Kept::new(stored);
    for journal in journals {
        profile.history.merge(History { journal, ..History::default() }.summary(today));
    }
    profile.reconcile(today);
    profile
}

struct Encoder<'a> {
    jar: &'a mut Jar,
    around: &'a Surroundings,
    stale: &'a [Slot],
}

impl Encoder<'_> {
    fn put(&mut self, rank: Rank, slot: Slot, value: &impl Pack, has_changed: bool) {
        if has_changed || self.stale.contains(&slot) {
            self.jar.put(
                if has_changed { rank } else { Rank::Renewal },
                slot,
                self.around.keyring.current(),
                value,
            );
        }
    }

    /// An empty value needs no cookie.
    fn part<T: Pack + PartialEq + Default>(&mut self, rank: Rank, slot: Slot, now: &T, before: &T) {
        if *now != T::default() {
            self.put(rank, slot, now, now != before);
        } else if now != before {
            self.jar.remove(rank, slot);
        }
    }

    fn kept<T: Pack + PartialEq + Default + Clone>(&mut self, slot: Slot, kept: &mut Kept<T>) {
        let before = kept.stored.replace(kept.now.clone()).unwrap_or_default();
        self.part(Rank::Extra, slot, &kept.now, &before);
    }
}
