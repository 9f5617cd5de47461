//! What a browser remembers. A `Device` decodes a request's cookies once, says who is looking at a
//! game, and encodes what changed.
//!
//! Cookies choose which link to show and whose seat this is, never dice or scores. One that is
//! damaged reads as absent. `docs/devices.md` has the promises and the budget.

mod catching_up;
mod counting;
mod deals;
mod games;
mod jar;
mod label;
mod memory;
mod pool;
mod saved;
mod seating;
#[cfg(test)]
mod tests;
mod viewer;

use std::cell::OnceCell;
use std::sync::Arc;

use tokio::sync::SetOnce;

pub use jar::{Change, MOST_CHANGE_BYTES};
pub use label::is_our_cookie;
pub use saved::Saved;
pub use seating::{Branch, Seating, WrongTurn};
pub use viewer::{Arrival, Destination, SavedCopy, Sitting, Viewer};

use self::jar::Jar;
use self::label::Slot;
use self::memory::Kept;
use crate::links::{Keyring, TooLarge};
use crate::play::group::GroupId;
use crate::play::{Day, Kind, LineUp, Moment, Preferences, Profile, Told, Zone};
use crate::strategy::five::ValueTable;

/// Gives the random bits of a new id, and with it a new game's dice.
pub type Randomness = Arc<dyn Fn() -> Result<u64, getrandom::Error> + Send + Sync>;

/// What a device must know about the site and the request.
#[derive(Clone)]
pub struct Surroundings {
    pub keyring: Keyring,
    /// The site's path prefix: empty, or such as `/dice`.
    pub base: String,
    pub host_zone: Zone,
    pub now: Moment,
    pub randomness: Randomness,
    /// The solver's table. A game that is counted before it is ready gets its review when it is next opened.
    pub values: Arc<SetOnce<ValueTable>>,
    /// Whether the site's own script made the request.
    pub is_script: bool,
}

/// Why a device's changes cannot be sent back. No input causes it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("no random numbers: {0}")]
    Random(getrandom::Error),
}

/// The browser behind one request. Changes show at once and are sent back with the response.
pub struct Device {
    around: Surroundings,
    jar: Jar,
    has_cookies: bool,
    preferences: Kept<Preferences>,
    pub line_up: Kept<LineUp>,
    pub told: Kept<Told>,
    /// Most moves never need it.
    profile: OnceCell<Kept<Profile>>,
    /// The game that this request saved, and the group that it opened. They are the last to be dropped.
    just_saved: Option<Slot>,
    just_opened: Option<GroupId>,
}

impl Device {
    /// False on a first visit, and in a browser that blocks cookies.
    pub fn has_cookies(&self) -> bool {
        self.has_cookies
    }

    /// Whether there is so much in the cookies that going through all of it is heavy work.
    pub fn holds_much(&self) -> bool {
        self.jar.own_bytes() > 1000
    }

    pub fn zone(&self) -> &Zone {
        self.preferences.zone.as_ref().unwrap_or(&self.around.host_zone)
    }

    pub fn today(&self) -> Day {
        self.zone().today(self.around.now)
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// Writes the cookie even if nothing differs, so that the next page can tell whether it was kept.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        let now = self.around.now;
        let (offset_before, day_before) = (self.zone().offset(now), self.today());
        self.preferences = Kept::unstored(preferences);
        let gain = self.zone().offset(now) - offset_before;
        if gain > 0 {
            // Across the date line, a date can pass while the player is in the air.
            let (left, today) = (day_before.back((gain >= 12 * 60 * 60).into()), self.today());
            for kind in Kind::BOTH {
                self.profile_mut().history.shared.days[kind].skip(left, today);
            }
        }
    }

    /// Sets no cookie unless something changes.
    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let mut changed = self.preferences.clone();
        change(&mut changed);
        if changed != *self.preferences {
            self.set_preferences(changed);
        }
    }

    /// 64 random bits. If the system has none, the request fails when its changes are collected.
    pub fn random(&mut self) -> u64 {
        (self.around.randomness)().unwrap_or_else(|error| {
            self.jar.fail(Failure::Random(error));
            0
        })
    }
}
