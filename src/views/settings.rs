use askama::Template;

use super::{Frame, Notice, nouns};
use crate::play::Theme;
use crate::routes::{Href, Route, View};
use crate::rules::bloom::Rule;
use crate::words::Sentence;

/// The form shows `frame`'s preferences.
#[derive(Template)]
#[template(path = "settings.html")]
pub struct SettingsPage<'a> {
    pub frame: &'a Frame<'a>,
    /// The token of the game that the visitor came from.
    pub back: Option<&'a str>,
    pub name: String,
    pub zone: String,
    pub host_zone: &'a str,
    pub confirmation: Confirmation,
}

/// What became of the settings that were just saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    NoneSaved,
    Kept,
    /// The browser did not send the cookie back.
    Blocked,
}

impl SettingsPage<'_> {
    const ZONES: [&'static str; 21] = [
        "America/Los_Angeles",
        "America/Denver",
        "America/Chicago",
        "America/New_York",
        "America/Mexico_City",
        "America/Sao_Paulo",
        "Europe/London",
        "Europe/Paris",
        "Europe/Athens",
        "Europe/Istanbul",
        "Africa/Lagos",
        "Africa/Johannesburg",
        "Africa/Nairobi",
        "Asia/Dubai",
        "Asia/Kolkata",
        "Asia/Jakarta",
        "Asia/Shanghai",
        "Asia/Tokyo",
        "Australia/Sydney",
        "Pacific/Auckland",
        "UTC",
    ];

    fn theme_name(&self, theme: Theme) -> Sentence {
        match theme {
            Theme::System => self.frame.say.theme_system(),
            Theme::Light => self.frame.say.theme_light(),
            Theme::Dark => self.frame.say.theme_dark(),
        }
    }

    fn game(&self) -> Option<Href> {
        self.back.map(|token| self.frame.href(Route::Link(token.into(), View::Game)))
    }
}

/// Asks before a change of matching rule opens a fresh round.
#[derive(Template)]
#[template(path = "switch_rule.html")]
pub struct SwitchRulePage<'a> {
    pub frame: &'a Frame<'a>,
    /// The link of the round under way.
    pub link: Href,
    pub current: Rule,
    pub wanted: Rule,
}
