//! A device's cookies other than its games, converted together.
//!
//! Statistics and rivals become one frozen tally. Results enter the journal as already tallied, and
//! the dailies' scores become a group with no name.

use std::collections::BTreeMap;

use super::profile::{self, Records, RivalBefore};
use super::results::{self, key_of};
use super::seen::Seen;
use super::{Version, stats};
use crate::links::Reader;
use crate::play::group::{Group, Membership};
use crate::play::history::{Played, Rival, Row, Summary, Verdict};
use crate::play::{
    Day, Deal, Entry, Game, GameKey, Kind, KnownSeats, LineUp, Listing, Name, Nickname, Notes, Player,
    PlayerId, Preferences, Profile, Standings, Told, Variant,
};

/// A game that an older version saved.
pub struct SavedBefore {
    pub game: Game,
    pub key: GameKey,
    pub notes: Notes,
}

/// What one secret's older cookies held.
pub struct Upgrade {
    pub preferences: Preferences,
    pub line_up: LineUp,
    pub told: Told,
    /// The tables of duels, which saved games did not keep themselves.
    pub duels: Vec<(Deal, Standings)>,
    summary: Summary,
    entries: Vec<Played>,
    horizon: Option<Day>,
    claim: Option<Row>,
    seats: KnownSeats,
    group: Option<(Group, Membership)>,
}

/// The version and body of each cookie, by the letter of its slot.
type Cookies = BTreeMap<char, (u8, Vec<u8>)>;

fn read<T>(
    cookies: &Cookies,
    letter: char,
    read: impl FnOnce(Version, &mut Reader<'_>) -> Option<T>,
) -> Option<T> {
    let (version, body) = cookies.get(&letter)?;
    let (version, mut from) = Version::of_cookie(*version, body)?;
    read(version, &mut from)
}

impl Upgrade {
    /// The slots of statistics, rivals, results and ledgers. Each of the others converts by itself.
    pub const READ_TOGETHER: [char; 7] = ['s', 'v', 'r', 'e', 'w', 't', 'a'];

    /// The settings alone, which tell the player's date.
    pub fn preferences(cookies: &Cookies) -> Preferences {
        read(cookies, 'p', profile::preferences).unwrap_or_default()
    }

    pub fn new(cookies: &Cookies, saved: &[SavedBefore], today: Day) -> Self {
        let mut preferences = Self::preferences(cookies);
        let statistics = read(cookies, 's', stats::statistics).unwrap_or_default();
        let stubs = read(cookies, 'x', |_, from| profile::stubs(from)).unwrap_or_default();
        let mut own = read(cookies, 'r', results::own_results).unwrap_or_default();
        // Version 2 had both games in `t`.
        let ledgers =
            ['e', 'w', 't'].map(|letter| read(cookies, letter, results::ledger).unwrap_or_default());
        let seen = Seen(&ledgers);
        let finished = saved.iter().filter(|saved| saved.game.is_over() && !saved.notes.is_due);
        let games: Vec<_> = finished.filter_map(|saved| saved.entry(today)).collect();

        let mut records = read(cookies, 'v', |_, from| profile::records(from)).unwrap_or_default();
        // Before version 3 there was no record, and it began with the friend games that were saved.
        if cookies.contains_key(&'s') && !cookies.contains_key(&'v') {
            for played in &games {
                played
                    .met
                    .iter()
                    .for_each(|met| records.count(None, met.name, met.verdict, played.key, played.day));
            }
        }
        for &row in &own {
            records.count_table(row, &seen.table(row.deal), preferences.player);
        }
        let player = Player { id: preferences.player.unwrap_or(PlayerId(0)), nickname: preferences.nickname };
        let announced = read(cookies, 'a', |_, from| from.value()).unwrap_or_default();
        let group = seen.group(player, &own, &statistics.streaks, today).map(|group| {
            records.hand_weeks_to(&group, player, today);
            let membership = Seen::membership(&group, player, announced);
            (group, membership)
        });

        let claimed = read(cookies, 'c', claim).and_then(|Claim { deal, player, result }| {
            preferences.player = player;
            let claimed = own.extract_if(.., |row| row.deal == deal).next();
            own.extend(result.map(|entry| Row { deal, id: entry.id() }));
            claimed
        });
        let mut entries: Vec<_> =
            own.iter().rev().map(|&row| seen.entry(row, &statistics.streaks, today)).collect();
        entries.extend(games.into_iter().filter(|played| played.deal().is_none()));
        entries.sort_by_key(|played| played.day);
        let told = read(cookies, 'n', |_, from| {
            Some(Told { is_loss_news: from.flag()?, last_loss: today, milestone: 0 })
        });
        Self {
            line_up: read(cookies, 'l', |_, from| from.value()).unwrap_or_default(),
            told: told.unwrap_or_default(),
            duels: seen.tables().filter(|(deal, _)| deal.day().is_none()).cloned().collect(),
            summary: profile::frozen(statistics, records.rivals(), Self::preferences(cookies).player),
            preferences,
            entries,
            horizon: stubs.horizon,
            claim: claimed,
            seats: stubs.seats,
            group,
        }
    }

    /// Doing so again changes nothing, so it does not matter how many responses the new cookies take.
    pub fn add_to(self, profile: &mut Profile) {
        let journal = &mut profile.history.journal;
        let new: Vec<_> =
            self.entries.into_iter().filter(|played| journal.find(played.key).is_none()).collect();
        journal.entries.splice(..0, new);
        journal.horizon = journal.horizon.max(self.horizon);
        profile.history.merge(self.summary);
        if let Some(row) = self.claim {
            profile.history.claim(row);
        }
        profile.seats.merge(&self.seats);
        if let Some((group, membership)) = self.group {
            profile.add_membership(membership);
            if profile.membership(group.id).is_some() {
                profile.groups.entry(group.id).or_insert(group);
            }
        }
    }
}

impl SavedBefore {
    fn entry(&self, today: Day) -> Option<Played> {
        let played =
            Played::of(&self.game, self.key, Some(self.notes.seats?), self.game.begun().unwrap_or(today));
        Some(Played { is_tallied: true, is_hidden: self.notes.listing == Listing::Removed, ..played })
    }
}

/// The last "That was me", with what it had replaced.
struct Claim {
    deal: Deal,
    player: Option<PlayerId>,
    result: Option<Entry>,
}

fn claim(version: Version, from: &mut Reader<'_>) -> Option<Claim> {
    from.flag()?.then_some(())?;
    let (deal, player) = (results::deal(version, &mut None, from)?, from.optional(Reader::value)?);
    let _nickname: Nickname = from.value()?;
    Some(Claim { deal, player, result: from.optional(results::entry)? })
}

impl Records {
    /// Counts the meetings in a table that the device still held. Of two scores under one id, the higher counts.
    fn count_table(&mut self, own: Row, table: &Standings, player: Option<PlayerId>) {
        let key = GameKey::of_deal(own.deal);
        if own.deal.variant == Variant::Endless || self.closed.contains(&key) {
            return;
        }
        for row in
            table.entries().iter().filter(|row| ![Some(own.id.player), player].contains(&Some(row.player.id)))
        {
            let known =
                self.list.iter().find(|known| known.id == Some(row.player.id)).map(|known| known.rival.name);
            let verdict = own.id.score.cmp(&row.score).into();
            if let Some(name) = row.name().filter(|name| !name.is_cut()).or(known).or(row.name()) {
                self.count(Some(row.player.id), name, verdict, key, own.deal.begun().unwrap_or_default());
            }
        }
    }

    /// A rival was an id, or else a name.
    fn count(&mut self, id: Option<PlayerId>, name: Name, verdict: Verdict, game: GameKey, day: Day) {
        let by_id = self.list.iter().position(|known| id.is_some() && known.id == id);
        let place = by_id.or_else(|| self.list.iter().position(|known| known.rival.name.key() == name.key()));
        let place = place.unwrap_or_else(|| {
            self.list.push(RivalBefore { id, rival: Rival::new(name.key(), name), counted_in: Vec::new() });
            self.list.len() - 1
        });
        let RivalBefore { rival, counted_in, .. } = &mut self.list[place];
        rival.name = name;
        if !counted_in.contains(&game) {
            counted_in.push(game);
            rival.record.count(verdict);
            rival.last_met = rival.last_met.max(day);
        }
    }

    /// Takes out the weeks that the group now counts.
    fn hand_weeks_to(&mut self, group: &Group, own: Player, today: Day) {
        for kind in Kind::BOTH {
            let counted = group
                .shelf(kind, today)
                .into_iter()
                .filter(|&(monday, _)| monday <= self.weeks_through[kind]);
            for key in counted.flat_map(|(_, champions)| champions).collect::<Vec<_>>() {
                let rival = self.list.iter_mut().find(|known| known.rival.name.key() == key);
                let weeks = if key == key_of(own) {
                    Some(&mut self.own_weeks)
                } else {
                    rival.map(|known| &mut known.rival.weeks)
                };
                if let Some(weeks) = weeks {
                    *weeks = weeks.saturating_sub(1);
                }
            }
        }
    }
}
