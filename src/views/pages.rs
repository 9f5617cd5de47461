//! The pages round the games: help, settings, statistics and refusals.

use askama::Template;

use super::Frame;
use super::bloom::Drawing;
use super::chart::Scale;
use super::share::Share;
use crate::play::{Day, Kind, Profile, Recent, Theme};
use crate::rules::bloom::Rule;
use crate::strategy::Level;

#[derive(Template)]
#[template(path = "help.html")]
pub struct HelpPage<'a> {
    pub frame: Frame<'a>,
    /// The link of the game that the visitor came from.
    pub back: Option<String>,
}

impl HelpPage<'_> {
    fn examples() -> [(Drawing, &'static str); 8] {
        [
            ("555../.....", Rule::Rows, "Three in a row"),
            ("..4../.444./..4..", Rule::Rows, "Rows and columns that cross"),
            ("3..../3..../3....", Rule::Rows, "Three in a column"),
            ("22.../2....", Rule::Rows, "An L is no straight row"),
            ("22.../2....", Rule::Groups, "But it is a connected group"),
            ("3..../.3.../..3..", Rule::Groups, "Diagonals never match"),
            ("33J55/.....", Rule::Rows, "One joker serves two faces"),
            ("JJJ../.....", Rule::Rows, "Jokers alone are sixes"),
        ]
        .map(|(drawing, rule, caption)| (Drawing::example(drawing, rule), caption))
    }
}

/// The form shows `frame`'s preferences.
#[derive(Template)]
#[template(path = "settings.html")]
pub struct SettingsPage<'a> {
    pub frame: Frame<'a>,
    /// The token of the game that the visitor came from.
    pub back: Option<&'a str>,
    pub name: &'a str,
    pub zone: &'a str,
    pub host_zone: &'a str,
    pub problem: Option<String>,
    /// After saving, whether the browser sent the cookie back.
    pub was_kept: Option<bool>,
}

/// Asks before a change of matching rule opens a fresh round.
#[derive(Template)]
#[template(path = "switch_rule.html")]
pub struct SwitchRulePage<'a> {
    pub frame: Frame<'a>,
    /// The link of the round under way.
    pub link: &'a str,
    pub current: Rule,
    pub wanted: Rule,
}

#[derive(Template)]
#[template(path = "stats.html")]
pub struct StatsPage<'a> {
    pub frame: Frame<'a>,
    pub profile: &'a Profile,
    pub today: Day,
    /// The link that carries the profile.
    pub transfer_link: &'a str,
}

struct Bar {
    x: u32,
    y: f64,
    /// Short enough for the bar's width.
    label: String,
}

impl StatsPage<'_> {
    fn bars(recent: &Recent) -> Vec<Bar> {
        let scale = Scale::covering(recent.iter().map(|&score| score.into()).chain([0.0]), 10.0);
        let label =
            |score: u32| if score < 10_000 { score.to_string() } else { format!("{}k", score / 1000) };
        (2..)
            .step_by(32)
            .zip(recent)
            .map(|(x, &score)| Bar { x, y: scale.y(score.into()), label: label(score) })
            .collect()
    }

    fn share(&self) -> Share {
        let message = "Open this on the new phone to bring your dicelink statistics along:".to_owned();
        Share::new(self.frame, self.transfer_link, "Send to my new phone".to_owned(), message)
    }
}

/// Asks before a link replaces this device's statistics and settings.
#[derive(Template)]
#[template(path = "transfer.html")]
pub struct TransferPage<'a> {
    pub frame: Frame<'a>,
    pub link: &'a str,
    pub arriving: &'a Profile,
    pub present: &'a Profile,
    pub problem: Option<&'a str>,
}

impl TransferPage<'_> {
    fn games(profile: &Profile) -> u32 {
        profile.stats.five.games + profile.stats.bloom.iter().map(|tally| tally.games).sum::<u32>()
    }
}

#[derive(Template)]
#[template(path = "refusal.html")]
pub struct RefusalPage<'a> {
    pub frame: Frame<'a>,
    pub title: &'a str,
    pub explanation: &'a str,
    /// The link of the game that the request was about, if it opened.
    pub back: Option<&'a str>,
}
