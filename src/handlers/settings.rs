//! The settings page and its forms.

use serde::Deserialize;

use super::form::{self, Naming};
use super::reply::{Answer, Reply};
use super::start::{self, Start};
use super::visit::{Opened, Visit};
use crate::play::{Game, Preferences, Theme, Zone};
use crate::routes::{Href, Route};
use crate::rules::bloom::Rule;
use crate::views::{Confirmation, Frame, Notice, Problem, SettingsPage, SwitchRulePage};

/// A field that is absent stays as it is, except the two checkboxes.
#[derive(Default, Deserialize)]
pub struct SettingsForm {
    rule: Option<String>,
    time: Option<String>,
    sound: Option<String>,
    theme: Option<String>,
    you: Option<String>,
    zone: Option<String>,
    /// The token of the game to return to.
    back: Option<String>,
}

impl SettingsForm {
    /// Applies the fields in turn, the typed ones last, so that a refused form keeps its choices.
    pub fn apply(&self, preferences: &mut Preferences) -> Result<(), Problem> {
        preferences.show_time = self.time.is_some();
        preferences.sound = self.sound.is_some();
        if let Some(slug) = &self.rule {
            preferences.rule = form::choice(&Rule::ALL, Rule::slug, slug)?;
        }
        if let Some(slug) = &self.theme {
            preferences.theme = form::choice(&Theme::ALL, Theme::slug, slug)?;
        }
        Naming::parse(self.you.as_deref())?.apply(&mut preferences.nickname);
        match self.zone.as_deref().map(str::trim) {
            None => {}
            Some("") => (preferences.zone, preferences.zone_is_chosen) = (None, false),
            Some(typed) => {
                let zone = Some(Zone::find(typed).ok_or(Problem::Zone)?);
                preferences.zone_is_chosen |= zone != preferences.zone;
                preferences.zone = zone;
            }
        }
        Ok(())
    }
}

pub fn show(visit: &Visit<'_>) -> Answer {
    let (frame, back) = (visit.frame(), visit.previous().map(|(_, token)| token));
    let confirmation = match visit.query.saved {
        None => Confirmation::NoneSaved,
        Some(_) if visit.device.has_cookies() => Confirmation::Kept,
        Some(_) => Confirmation::Blocked,
    };
    Reply::page(&SettingsPage { back: back.as_deref(), confirmation, ..page(visit, &frame) })
}

pub fn save(visit: &mut Visit<'_>, form: &[u8]) -> Answer {
    let form: SettingsForm = match form::parse(form) {
        Ok(form) => form,
        Err(problem) => return refuse(visit, problem),
    };
    let back = form.back.as_deref().and_then(|token| visit.open(token).ok());
    let mut wanted = visit.device.preferences().clone();
    if let Err(problem) = form.apply(&mut wanted) {
        let frame = Frame { preferences: &wanted, ..visit.frame() }.with([Notice::Problem(problem)]);
        let saved = page(visit, &frame);
        let typed = SettingsPage {
            back: back.and(form.back.as_deref()),
            name: form.you.clone().unwrap_or(saved.name),
            zone: form.zone.clone().unwrap_or(saved.zone),
            ..saved
        };
        return Reply::page(&typed).map(Reply::refused);
    }

    let (old_rule, new_rule) = (visit.device.preferences().rule, wanted.rule);
    let round = if new_rule == old_rule { None } else { round_under_way(visit, back.as_ref()) };
    if let Some((current, link)) = round.filter(|&(current, _)| current != new_rule) {
        visit.device.set_preferences(Preferences { rule: old_rule, ..wanted });
        return Reply::page(&SwitchRulePage { frame: &visit.frame(), link, current, wanted: new_rule });
    }
    visit.device.set_preferences(wanted);
    Ok(Reply::Redirect(
        back.map_or_else(|| visit.href(&Route::Settings).with_flag("saved"), |opened| opened.href),
    ))
}

/// The player has agreed to a fresh round under the other rule.
pub fn switch_rule(visit: &mut Visit<'_>, form: &[u8]) -> Answer {
    let slug = form::parse::<SettingsForm>(form).map(|form| form.rule.unwrap_or_default());
    match slug.and_then(|slug| form::choice(&Rule::ALL, Rule::slug, &slug)) {
        Ok(rule) => {
            visit.device.change_preferences(|preferences| preferences.rule = rule);
            start::launch(visit, Start::Bloom(Some(rule)))
        }
        Err(problem) => refuse(visit, problem),
    }
}

/// The script reports the browser's zone, which counts until the player chooses one.
pub fn learn_zone(visit: &mut Visit<'_>, form: &[u8]) -> Answer {
    let Some(zone) = form::parse::<SettingsForm>(form).ok().and_then(|form| Zone::named(&form.zone?)) else {
        return refuse(visit, Problem::Zone);
    };
    visit.device.learn_zone(zone);
    Ok(Reply::Done)
}

fn page<'v>(visit: &'v Visit<'_>, frame: &'v Frame<'v>) -> SettingsPage<'v> {
    let preferences = visit.device.preferences();
    SettingsPage {
        frame,
        back: None,
        name: preferences.nickname.name.map(|name| name.to_string()).unwrap_or_default(),
        zone: preferences.zone.as_ref().map_or("", Zone::name).to_owned(),
        host_zone: visit.app.zone.name(),
        confirmation: Confirmation::NoneSaved,
    }
}

fn refuse(visit: &Visit<'_>, problem: Problem) -> Answer {
    Reply::page(&page(visit, &visit.frame().with([Notice::Problem(problem)]))).map(Reply::refused)
}

/// The rule and path of the round that the player came from, or else played last.
fn round_under_way(visit: &Visit<'_>, back: Option<&Opened<'_>>) -> Option<(Rule, Href)> {
    let came_from = back.and_then(|opened| Some((opened.link.clone().into_game()?, opened.keys)));
    let saved = visit.device.games().into_iter().map(|saved| (saved.game, saved.keys));
    let mut games = came_from.into_iter().chain(saved);
    games.find_map(|(game, keys)| Some((open_round_rule(&game)?, visit.link_to(&game, keys).ok()?)))
}

/// The rule of a free Bloom round that is under way. A daily or duel has no choice of rule.
fn open_round_rule(game: &Game) -> Option<Rule> {
    match game {
        Game::Bloom(bloom) if bloom.attempt.is_none() && !game.is_over() => Some(bloom.round().state().rule),
        _ => None,
    }
}
