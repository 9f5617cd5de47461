//! The settings page and its forms.

use serde::Deserialize;

use super::form::{self, Naming, Problem};
use super::reply::{Answer, Reply};
use super::start::{self, Start};
use super::visit::{Opened, Visit};
use crate::play::{Game, Name, Preferences, Theme, Zone};
use crate::rules::bloom::Rule;
use crate::views::{Frame, SettingsPage, SwitchRulePage};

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
        Naming::parse(self.you.as_deref())?.apply(&mut preferences.name);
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
    let back = visit.previous().map(|(_, token)| token);
    Reply::page(&SettingsPage {
        back: back.as_deref(),
        was_kept: visit.query("saved").map(|_| !visit.device.is_blank()),
        ..page(visit)
    })
}

pub fn save(visit: &mut Visit<'_>, form: &[u8]) -> Answer {
    let form: SettingsForm = match form::parse(form) {
        Ok(form) => form,
        Err(problem) => return refuse(page(visit), &problem),
    };
    let back = form.back.as_deref().and_then(|token| visit.open(token).ok());
    let mut wanted = visit.device.preferences().clone();
    if let Err(problem) = form.apply(&mut wanted) {
        let saved = page(visit);
        let typed = SettingsPage {
            frame: Frame { preferences: &wanted, ..saved.frame },
            back: back.and(form.back.as_deref()),
            name: form.you.as_deref().unwrap_or(saved.name),
            zone: form.zone.as_deref().unwrap_or(saved.zone),
            ..saved
        };
        return refuse(typed, &problem);
    }

    let (old_rule, new_rule) = (visit.device.preferences().rule, wanted.rule);
    let round = if new_rule == old_rule { None } else { round_under_way(visit, back.as_ref()) };
    if let Some((current, link)) = round.filter(|&(current, _)| current != new_rule) {
        visit.device.set_preferences(Preferences { rule: old_rule, ..wanted });
        return Reply::page(&SwitchRulePage { frame: visit.frame(), link: &link, current, wanted: new_rule });
    }
    visit.device.set_preferences(wanted);
    Ok(back.map_or_else(|| visit.redirect("/settings?saved"), |opened| Reply::Redirect(opened.path)))
}

/// The player has agreed to a fresh round under the other rule.
pub fn switch_rule(visit: &mut Visit<'_>, form: &[u8]) -> Answer {
    let slug = form::parse::<SettingsForm>(form).map(|form| form.rule.unwrap_or_default());
    match slug.and_then(|slug| form::choice(&Rule::ALL, Rule::slug, &slug)) {
        Ok(rule) => {
            visit.device.change_preferences(|preferences| preferences.rule = rule);
            start::launch(visit, &Start::Bloom(Some(rule)))
        }
        Err(problem) => refuse(page(visit), &problem),
    }
}

/// The script reports the browser's zone, which counts until the player chooses one.
pub fn learn_zone(visit: &mut Visit<'_>, form: &[u8]) -> Answer {
    let Some(zone) = form::parse::<SettingsForm>(form).ok().and_then(|form| Zone::named(&form.zone?)) else {
        return refuse(page(visit), &Problem::Zone);
    };
    if !visit.device.preferences().zone_is_chosen {
        visit.device.change_preferences(|preferences| preferences.zone = Some(zone));
    }
    Ok(Reply::Done)
}

fn page<'v>(visit: &'v Visit<'_>) -> SettingsPage<'v> {
    let preferences = visit.device.preferences();
    SettingsPage {
        frame: visit.frame(),
        back: None,
        name: preferences.name.as_ref().map_or("", Name::as_str),
        zone: preferences.zone.as_ref().map_or("", Zone::name),
        host_zone: visit.app.zone.name(),
        problem: None,
        was_kept: None,
    }
}

fn refuse(mut page: SettingsPage<'_>, problem: &Problem) -> Answer {
    page.problem = Some(problem.to_string());
    Reply::page(&page).map(Reply::refused)
}

/// The rule and path of the round that the player came from, or else played last.
fn round_under_way(visit: &Visit<'_>, back: Option<&Opened<'_>>) -> Option<(Rule, String)> {
    let came_from = back.and_then(|opened| Some((opened.link.clone().into_game()?, opened.keys)));
    let saved = visit.device.games().into_iter().map(|saved| (saved.game, saved.keys));
    let mut games = came_from.into_iter().chain(saved);
    games.find_map(|(game, keys)| Some((open_round_rule(&game)?, visit.link_to(&game, keys))))
}

/// The rule of a free Bloom round that is under way. A daily has no choice of rule.
fn open_round_rule(game: &Game) -> Option<Rule> {
    match game {
        Game::Bloom(bloom) if bloom.daily.is_none() && !game.is_over() => Some(bloom.round().state().rule),
        _ => None,
    }
}
