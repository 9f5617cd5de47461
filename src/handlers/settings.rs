//! The settings page and its forms.

use serde::Deserialize;

use super::form::{self, Naming};
use super::reply::{Answer, Reply};
use super::start::{self, Start};
use super::visit::{Opened, Visit};
use crate::links::{Keys, Link, Token};
use crate::play::{Bloom, Game, Preferences, Theme, Zone};
use crate::routes::Route;
use crate::rules::bloom::Rule;
use crate::views::{Confirmation, Frame, Notice, Problem, Refusal, SettingsPage, SwitchRulePage};
use crate::words::Language;

/// A field that is absent stays as it is, except the two checkboxes.
#[derive(Default, Deserialize)]
pub struct SettingsForm {
    rule: Option<String>,
    time: Option<String>,
    sound: Option<String>,
    theme: Option<String>,
    you: Option<String>,
    zone: Option<String>,
    lang: Option<String>,
    /// The token of the game to return to.
    back: Option<String>,
}

impl SettingsForm {
    /// Applies the fields in turn, the typed one last, so that a refused form keeps its choices.
    pub fn apply(&self, preferences: &mut Preferences) -> Result<(), Problem> {
        preferences.show_time = self.time.is_some();
        preferences.sound = self.sound.is_some();
        if let Some(slug) = &self.rule {
            preferences.rule = form::choice(&Rule::ALL, Rule::slug, slug)?;
        }
        if let Some(slug) = &self.theme {
            preferences.theme = form::choice(&Theme::ALL, Theme::slug, slug)?;
        }
        match self.lang.as_deref().map(str::trim) {
            None => {}
            Some("") => preferences.language = None,
            Some(tag) => {
                preferences.language = Some(Language::find(tag).ok_or(Problem::Senseless)?.tag.into());
            }
        }
        match self.zone.as_deref().map(str::trim) {
            Some("") if preferences.zone_is_chosen => {
                (preferences.zone, preferences.zone_is_chosen) = (None, false);
            }
            None | Some("") => {}
            Some(name) => {
                preferences.zone = Some(Zone::find(name).ok_or(Problem::Zone)?);
                preferences.zone_is_chosen = true;
            }
        }
        Naming::parse(self.you.as_deref())?.apply(&mut preferences.nickname);
        Ok(())
    }
}

pub fn show(visit: &Visit<'_>) -> Answer {
    if let Some(page) = question(visit) {
        return page;
    }
    let (frame, previous) = (visit.frame(), visit.previous());
    let confirmation = match visit.query.saved {
        None => Confirmation::NoneSaved,
        Some(_) if visit.device.has_cookies() => Confirmation::Kept,
        Some(_) => Confirmation::Blocked,
    };
    let mut page = SettingsPage { confirmation, ..page(visit, &frame) };
    if let Some((opened, token)) = &previous {
        page.back = Some(token);
        if let Some(round) = round_under_way(&opened.link).filter(|round| round.attempt.is_none()) {
            page.rule = round.round().state().rule;
        }
    }
    Reply::page(&page)
}

/// The page that asks before a change of rule. It has an address of its own, so that Back can return to it.
fn question(visit: &Visit<'_>) -> Option<Answer> {
    let wanted = form::choice(&Rule::ALL, Rule::slug, visit.query.switch.as_ref()?).ok()?;
    let opened = visit.open(visit.query.round.as_ref()?).ok()?;
    let round = round_under_way(&opened.link)?;
    Some(Reply::page(&SwitchRulePage { frame: &visit.frame(), link: opened.href.clone(), round, wanted }))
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
        let name = form.you.clone().unwrap_or(saved.name);
        return Reply::page(&SettingsPage { back: back.and(form.back.as_deref()), name, ..saved })
            .map(Reply::refused);
    }

    let (old_rule, new_rule) = (visit.device.preferences().rule, wanted.rule);
    let round =
        form.rule.as_ref().and_then(|_| round_to_ask_about(visit, back.as_ref(), old_rule != new_rule));
    let next = match round.filter(|(round, _)| round.round().state().rule != new_rule) {
        Some((round, keys)) => {
            if round.attempt.is_none() {
                wanted.rule = old_rule;
            }
            let token = Token::seal(&Game::Bloom(round), keys).map_err(Refusal::internal)?;
            visit.href(&Route::Settings).with("switch", new_rule.slug()).with("round", token.as_str())
        }
        None => back.map_or_else(|| visit.href(&Route::Settings).with_flag("saved"), |opened| opened.href),
    };
    visit.device.set_preferences(wanted);
    Ok(Reply::Redirect(next))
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
        rule: frame.preferences.rule,
        host_zone: &visit.app.zone,
        now: visit.now,
        confirmation: Confirmation::NoneSaved,
    }
}

fn refuse(visit: &Visit<'_>, problem: Problem) -> Answer {
    Reply::page(&page(visit, &visit.frame().with([Notice::Problem(problem)]))).map(Reply::refused)
}

/// The round that the player came from, or if they came from no game, the free one played last. The
/// form shows the rule of a free round that they came from, so only there is the device's own a change.
fn round_to_ask_about<'a>(
    visit: &Visit<'a>,
    back: Option<&Opened<'a>>,
    is_new_rule: bool,
) -> Option<(Bloom, &'a Keys)> {
    if let Some(opened) = back {
        let round = round_under_way(&opened.link).filter(|round| is_new_rule || round.attempt.is_none())?;
        return Some((round.clone(), opened.keys));
    }
    visit.device.games().into_iter().filter(|_| is_new_rule).find_map(|saved| {
        let link = Link::Game(saved.game);
        Some((round_under_way(&link).filter(|round| round.attempt.is_none())?.clone(), saved.keys))
    })
}

fn round_under_way(link: &Link) -> Option<&Bloom> {
    match link {
        Link::Game(game @ Game::Bloom(round)) if !game.is_over() => Some(round),
        _ => None,
    }
}
