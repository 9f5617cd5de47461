//! What a browser remembers, in signed cookies: its games, daily results, statistics and settings.
//!
//! Cookies choose which link to show and whose seat this is, never dice or scores. One that is
//! damaged reads as absent. `docs/links.md` has the formats and the budget.

mod jar;
mod pool;
mod results;
mod saved;
#[cfg(test)]
mod tests;

pub use jar::Change;
pub use saved::{Marks, Saved};

use self::jar::Jar;
use self::results::Results;
use self::saved::Slot;
use crate::links::{Keyring, Keys};
use crate::play::{Day, Entry, Game, Kind, Preferences, Profile, Stats};

const PREFERENCES: &str = "dlp";
const STATS: &str = "dls";
const RESULTS: &str = "dlr";

/// The browser behind one request. Changes show at once and are sent back with the response.
pub struct Device<'a> {
    jar: Jar<'a>,
    preferences: Preferences,
}

impl<'a> Device<'a> {
    /// Reads the values of a request's `Cookie` headers.
    pub fn new(headers: impl IntoIterator<Item = &'a [u8]>, keyring: &'a Keyring) -> Self {
        let jar = Jar::new(headers, keyring);
        Self { preferences: jar.get(PREFERENCES).unwrap_or_default(), jar }
    }

    /// Whether none of our cookies came: a first visit, or a browser that blocks them.
    pub fn is_blank(&self) -> bool {
        self.jar.is_empty()
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.jar.put(PREFERENCES, &preferences);
        self.preferences = preferences;
    }

    /// Sets no cookie unless something changes.
    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let mut changed = self.preferences.clone();
        change(&mut changed);
        if changed != self.preferences {
            self.set_preferences(changed);
        }
    }

    pub fn stats(&self) -> Stats {
        self.jar.get(STATS).unwrap_or_default()
    }

    pub fn profile(&self) -> Profile {
        Profile { preferences: self.preferences.clone(), stats: self.stats() }
    }

    pub fn replace_profile(&mut self, profile: Profile) {
        self.jar.put(STATS, &profile.stats);
        self.set_preferences(profile.preferences);
    }

    /// Forgets statistics, daily results and settings. Saved games stay.
    pub fn erase_profile(&mut self) {
        self.preferences = Preferences::default();
        for name in [PREFERENCES, STATS, RESULTS] {
            self.jar.remove(name);
        }
    }

    /// The copy of this game that is saved here.
    pub fn copy_of(&self, game: &Game) -> Option<Saved<'a>> {
        Saved::read_slot_of(&self.jar, game).filter(|saved| saved.game.id() == game.id())
    }

    /// This device's attempt at a daily, while it is saved.
    pub fn attempt(&self, kind: Kind, day: Day) -> Option<Saved<'a>> {
        Saved::read(&self.jar, &Slot::Daily(kind, day).name())
    }

    /// What this device scored in a daily. It is remembered after the attempt itself is dropped.
    pub fn result(&self, kind: Kind, day: Day) -> Option<Entry> {
        self.attempt(kind, day).and_then(|saved| saved.game.entry()).or_else(|| {
            let entry = self.jar.get::<Results>(RESULTS)?.find(kind, day)?;
            Some(Entry { name: self.preferences.name, ..entry })
        })
    }

    /// Every saved game, the most recently played first.
    pub fn games(&self) -> Vec<Saved<'a>> {
        pool::games(&self.jar)
    }

    /// Saves a state of a game, and gives its marks as they then stand.
    pub fn save(&mut self, game: &Game, keys: &Keys, mut marks: Marks, today: Day) -> Marks {
        if !self.jar.has(&Slot::of(game).name()) {
            self.renew_profile();
        }
        if game.is_over() {
            self.finish(game, &mut marks, today);
        }
        pool::store(&mut self.jar, game, keys, marks, today);
        marks
    }

    pub fn forget(&mut self, game: &Game) {
        self.jar.remove(&Slot::of(game).name());
    }

    /// The cookies to set or delete.
    pub fn into_changes(self) -> Vec<Change> {
        self.jar.into_changes()
    }

    /// Signs the cookies that are not games anew, so that they outlive their expiry and old secrets.
    fn renew_profile(&mut self) {
        self.jar.renew::<Preferences>(PREFERENCES);
        self.jar.renew::<Stats>(STATS);
        self.jar.renew::<Results>(RESULTS);
    }

    /// Records a daily's result, and counts the game in the statistics if that is still due.
    fn finish(&mut self, game: &Game, marks: &mut Marks, today: Day) {
        let mut stats = self.stats();
        let mut counts = !std::mem::replace(&mut marks.counted, true);
        if let Some((daily, entry)) = game.daily().zip(game.entry()) {
            let mut results: Results = self.jar.get(RESULTS).unwrap_or_default();
            let streak = &mut stats.streaks[game.kind().index()];
            // The streak also knows the days played on the phone that the statistics came from.
            let is_first = results.add(game.kind(), daily.day, entry, today);
            counts &= is_first && !streak.has(daily.day);
            if is_first {
                self.jar.put(RESULTS, &results);
            }
            if counts && marks.begun_on_its_day && daily.day.age(today) <= 1 {
                streak.mark(daily.day);
            }
        }
        if counts {
            marks.new_best = stats.count(game, marks.seat);
            self.jar.put(STATS, &stats);
        }
    }
}
