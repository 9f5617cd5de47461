//! The settings page and its forms.

use serde::Deserialize;

use super::form::{self, Form, Naming};
use super::language;
use super::reply::{Answer, Reply};
use super::site::OpenLink;
use super::start::{self, Start};
use super::visit::Visit;
use crate::links::{Keys, Link, Token};
use crate::play::{Bloom, Game, Preferences, Theme, Zone};
use crate::routes::{Flag, Query, Route};
use crate::rules::bloom::Rule;
use crate::views::{Confirmation, Frame, Notice, Problem, Refusal, SettingsPage, SwitchRulePage};

/// A field that is absent stays as it is, except the two checkboxes.
#[derive(Default, Deserialize)]
struct SettingsForm {
    rule: Option<String>,
    time: Flag,
    sound: Flag,
    theme: Option<String>,
    you: Option<String>,
    zone: Option<String>,
    lang: Option<String>,
    /// The token of the game to return to.
    back: Option<String>,
}

impl SettingsForm {
    /// Applies the fields in turn, the typed one last, so that a refused form keeps its choices.
    fn apply(&self, preferences: &mut Preferences) -> Result<(), Problem> {
        preferences.show_time = self.time.0;
        preferences.sound = self.sound.0;
        if let Some(slug) = &self.rule {
            preferences.rule = form::choice(&Rule::ALL, Rule::slug, slug)?;
        }
        if let Some(slug) = &self.theme {
            preferences.theme = form::choice(&Theme::ALL, Theme::slug, slug)?;
        }
        if let Some(field) = &self.lang {
            preferences.language = language::parse(field)?.map(Into::into);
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

#[derive(Default, Deserialize)]
pub struct SettingsQuery {
    /// Settings were just saved.
    saved: Flag,
    /// The rule to ask about before switching to it, and the token of the round under way.
    switch: Option<String>,
    round: Option<String>,
    /// The token of the game to return to, if the settings that were just saved have been kept.
    back: Option<String>,
}

pub async fn show(visit: Visit, Query(query): Query<SettingsQuery>) -> Result<Answer, Refusal> {
    let back = query.back.as_deref().and_then(|token| visit.site.open(token).ok());
    let reply = match (question(&visit, &query), back) {
        (Some(page), _) => Reply::Page(page?),
        (None, Some(opened)) if visit.device.has_cookies() => Reply::Redirect(opened.href),
        (None, back) => Reply::Page(current_settings(
            &visit,
            back.or_else(|| visit.previous_link()).as_ref(),
            query.saved,
        )?),
    };
    visit.answer(reply)
}

fn current_settings(visit: &Visit, back: Option<&OpenLink>, saved: Flag) -> Result<String, Refusal> {
    let frame = visit.frame();
    Reply::render(&SettingsPage {
        back: back.map(|opened| opened.token.as_str()),
        rule: rule_shown(visit, back),
        confirmation: saved.0.then(|| confirmation(visit)),
        ..page(visit, &frame)
    })
}

/// What became of the settings that the request before this one saved.
fn confirmation(visit: &Visit) -> Confirmation {
    if visit.device.has_cookies() { Confirmation::Saved } else { Confirmation::Blocked }
}

/// The form shows the rule of the free round that the player came from, or else the device's own.
fn rule_shown(visit: &Visit, back: Option<&OpenLink>) -> Rule {
    let round = back.and_then(|opened| round_under_way(&opened.link)).filter(|round| round.attempt.is_none());
    round.map_or(visit.device.preferences().rule, |round| round.round().state().rule)
}

/// The page that asks before a change of rule. It has an address of its own, so that Back can return to it.
fn question(visit: &Visit, query: &SettingsQuery) -> Option<Result<String, Refusal>> {
    let wanted = form::choice(&Rule::ALL, Rule::slug, query.switch.as_ref()?).ok()?;
    let opened = visit.site.open(query.round.as_ref()?).ok()?;
    let round = round_under_way(&opened.link)?;
    let (frame, link) = (&visit.frame(), opened.href.clone());
    Some(Reply::render(&SwitchRulePage { frame, link, round, wanted, confirmation: confirmation(visit) }))
}

pub async fn save(mut visit: Visit, form: Form) -> Result<Answer, Refusal> {
    let reply = match form.parse() {
        Ok(form) => apply(&mut visit, &form)?,
        Err(problem) => refuse(&visit, problem)?,
    };
    visit.answer(reply)
}

fn apply(visit: &mut Visit, form: &SettingsForm) -> Result<Reply, Refusal> {
    let back = form.back.as_deref().and_then(|token| visit.site.open(token).ok());
    let mut wanted = visit.device.preferences().clone();
    if let Err(problem) = form.apply(&mut wanted) {
        let frame = Frame { preferences: &wanted, ..visit.frame() }.with([Notice::Problem(problem)]);
        let saved = page(visit, &frame);
        let name = form.you.clone().unwrap_or(saved.name);
        return Reply::render(&SettingsPage { back: back.and(form.back.as_deref()), name, ..saved })
            .map(Reply::Refused);
    }

    // A rule that was left as the form showed it is no wish, even if the device's own is the other.
    let new_rule =
        form.rule.as_ref().map(|_| wanted.rule).filter(|&rule| rule != rule_shown(visit, back.as_ref()));
    let question = new_rule.and_then(|rule| Some((rule, round_to_ask_about(visit, back.as_ref(), rule)?)));
    wanted.rule = new_rule.unwrap_or(visit.device.preferences().rule);

    let settings = visit.site.href(Route::Settings);
    let next = match (question, back) {
        (Some((rule, (round, keys))), _) => {
            let token = Token::seal(&Game::Bloom(round), &keys).map_err(Refusal::internal)?;
            settings.with("switch", rule.slug()).with("round", token.as_str())
        }
        (None, Some(opened)) if visit.device.has_cookies() => opened.href,
        // Only the next request can tell a first visit from a browser that blocks cookies.
        (None, Some(opened)) => settings.with_flag("saved").with("back", &opened.token),
        (None, None) => settings.with_flag("saved"),
    };
    visit.device.set_preferences(wanted);
    Ok(Reply::Redirect(next))
}

/// The player has agreed to a fresh round under the other rule.
pub async fn switch_rule(mut visit: Visit, form: Form) -> Result<Answer, Refusal> {
    let slug = form.parse::<SettingsForm>().map(|form| form.rule.unwrap_or_default());
    let reply = match slug.and_then(|slug| form::choice(&Rule::ALL, Rule::slug, &slug)) {
        Ok(rule) => {
            visit.device.change_preferences(|preferences| preferences.rule = rule);
            Reply::Redirect(start::launch(&mut visit, Start::Bloom(Some(rule)))?)
        }
        Err(problem) => refuse(&visit, problem)?,
    };
    visit.answer(reply)
}

/// The switch in a game's menu, which leads back to the game.
pub async fn switch_sound(mut visit: Visit, form: Form) -> Result<Answer, Refusal> {
    let is_on = form.parse::<SettingsForm>().is_ok_and(|form| form.sound.0);
    visit.device.change_preferences(|preferences| preferences.sound = is_on);
    let back = language::way_back(&visit, visit.browser.came_from.as_deref());
    visit.answer(Reply::Redirect(back))
}

/// The script reports the browser's zone, which counts until the player chooses one.
pub async fn learn_zone(mut visit: Visit, form: Form) -> Result<Answer, Refusal> {
    let reply = match form.parse::<SettingsForm>().ok().and_then(|form| Zone::named(&form.zone?)) {
        Some(zone) => {
            visit.device.change_preferences(|preferences| preferences.learn_zone(zone));
            Reply::Done
        }
        None => refuse(&visit, Problem::Zone)?,
    };
    visit.answer(reply)
}

fn page<'v>(visit: &'v Visit, frame: &'v Frame<'v>) -> SettingsPage<'v> {
    let preferences = visit.device.preferences();
    SettingsPage {
        frame,
        back: None,
        name: preferences.nickname.name.map(|name| name.to_string()).unwrap_or_default(),
        rule: frame.preferences.rule,
        host_zone: &visit.site.zone,
        now: visit.now,
        confirmation: None,
    }
}

fn refuse(visit: &Visit, problem: Problem) -> Result<Reply, Refusal> {
    Reply::render(&page(visit, &visit.frame().with([Notice::Problem(problem)]))).map(Reply::Refused)
}

/// The round that the player came from, or if they came from no game the free one played last,
/// unless it is under the `wanted` rule already.
fn round_to_ask_about(visit: &Visit, back: Option<&OpenLink>, wanted: Rule) -> Option<(Bloom, Keys)> {
    let round = match back {
        Some(opened) => Some((round_under_way(&opened.link)?.clone(), opened.keys.clone())),
        None => visit.device.games().into_iter().find_map(|saved| {
            let link = Link::Game(saved.game);
            Some((round_under_way(&link).filter(|round| round.attempt.is_none())?.clone(), saved.keys))
        }),
    };
    round.filter(|(round, _)| round.round().state().rule != wanted)
}

fn round_under_way(link: &Link) -> Option<&Bloom> {
    match link {
        Link::Game(game @ Game::Bloom(round)) if !game.is_over() => Some(round),
        _ => None,
    }
}
