use super::{Name, Stats, Zone};
use crate::rules::bloom::Rule;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    /// Cookies store a theme as its place here.
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn slug(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// What a player has chosen in Settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub name: Option<Name>,
    pub rule: Rule,
    pub show_time: bool,
    pub sound: bool,
    pub theme: Theme,
    pub zone: Option<Zone>,
    /// Whether the player typed the zone. If not, the script keeps it up with the browser's.
    pub zone_is_chosen: bool,
}

/// What moves to a new phone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub preferences: Preferences,
    pub stats: Stats,
}
