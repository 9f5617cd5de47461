use super::{Name, Nickname, PlayerId, Zone};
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

    pub const fn slug(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// Who a device's player is, and what they have chosen in Settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Preferences {
    /// `None` until they first play a daily or a duel.
    pub player: Option<PlayerId>,
    pub nickname: Nickname,
    pub rule: Rule,
    pub show_time: bool,
    pub sound: bool,
    /// Whether practice games comment on each choice.
    pub coach: bool,
    pub theme: Theme,
    /// A language tag; `None` follows the browser.
    pub language: Option<String>,
    pub zone: Option<Zone>,
    /// Whether the player chose the zone. If not, the script keeps it up with the browser's.
    pub zone_is_chosen: bool,
}

impl Preferences {
    /// Takes from the player's other browser whatever has not been chosen in this one.
    pub fn fill_from(&mut self, other: Self) {
        fn fill<T: Default + PartialEq>(own: &mut T, other: T) {
            if *own == T::default() {
                *own = other;
            }
        }
        if self.nickname.renames == 0 && other.nickname.name.is_some() {
            self.nickname = other.nickname;
        }
        if self.zone.is_none() || (other.zone_is_chosen && !self.zone_is_chosen) {
            (self.zone, self.zone_is_chosen) = (other.zone, other.zone_is_chosen);
        }
        fill(&mut self.player, other.player);
        fill(&mut self.rule, other.rule);
        fill(&mut self.show_time, other.show_time);
        fill(&mut self.sound, other.sound);
        fill(&mut self.coach, other.coach);
        fill(&mut self.theme, other.theme);
        fill(&mut self.language, other.language);
    }

    /// Takes the zone that the browser reports, unless the player has chosen one.
    pub fn learn_zone(&mut self, zone: Zone) {
        if !self.zone_is_chosen {
            self.zone = Some(zone);
        }
    }

    /// Goes by a name that the player has picked as theirs, or with `None` stops doing so. A name
    /// that they have typed stays.
    pub fn borrow_name(&mut self, name: Option<Name>) {
        if self.nickname.renames == 0 {
            self.nickname.name = name;
        }
    }
}
