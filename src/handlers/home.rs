//! The home page.

use super::groups;
use super::lane::SUMS;
use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::device::Saved;
use crate::play::group::{GroupId, WeekNews};
use crate::play::history::Played;
use crate::play::{ByKind, Deal, GameKey, Occasion};
use crate::routes::Href;
use crate::views::{DailyState, Frame, HomePage, LineUpForm, Listed, Notice, Problem, Refusal};

pub async fn show(visit: Visit) -> Result<Answer, Refusal> {
    SUMS.run_if(visit.device.holds_much(), async || page(visit)).await
}

fn page(mut visit: Visit) -> Result<Answer, Refusal> {
    let (news, milestone) = (visit.take_week_news(), visit.take_milestone());
    let page = home_page(&visit, &visit.frame().with(milestone), remembered_line_up(&visit), &news)?;
    visit.answer(Reply::Page(page))
}

pub(super) fn refusing(visit: &Visit, problem: Problem) -> Result<Reply, Refusal> {
    home_page(visit, &visit.frame().with([Notice::Problem(problem)]), remembered_line_up(visit), &[])
        .map(Reply::Refused)
}

pub(super) fn refusing_line_up(visit: &Visit, typed: LineUpForm) -> Result<Reply, Refusal> {
    home_page(visit, &visit.frame(), typed, &[]).map(Reply::Refused)
}

pub(super) fn remembered_line_up(visit: &Visit) -> LineUpForm {
    LineUpForm::remembering(visit.device.preferences().nickname.name, &visit.device.line_up)
}

fn home_page(
    visit: &Visit,
    frame: &Frame<'_>,
    line_up: LineUpForm,
    news: &[(GroupId, WeekNews)],
) -> Result<String, Refusal> {
    let (device, today) = (&visit.device, visit.device.today());
    let dailies = ByKind::from_fn(|kind| DailyState {
        today: device.known_contest(Deal::offered(kind, today)),
        streak: device.profile().streak(kind).current(today),
    });
    Reply::render(&HomePage {
        frame,
        listed: listed(visit)?,
        today,
        seconds_to_midnight: visit.seconds_to_midnight(),
        dailies,
        line_up,
        groups: groups::lines(visit, news)?,
        rivals: visit.rivals().0,
    })
}

/// The saved games that are not in the journal, and then the journal's, the latest first.
fn listed(visit: &Visit) -> Result<Vec<Listed>, Refusal> {
    let (device, today) = (&visit.device, visit.device.today());
    let journal = &device.profile().history.journal;
    let (mut listed, mut counted) = (Vec::new(), Vec::new());
    for saved in device.games().into_iter().filter(|saved| visit.site.has_begun(saved.game.deal())) {
        let Saved { game, keys, notes } = &saved;
        let (key, link) = (GameKey::of(game, keys), visit.site.link_to(game, keys)?);
        let own_deal = game.attempt().filter(|attempt| attempt.guest().is_none()).map(|attempt| attempt.deal);
        if game.is_over() && journal.find(key).is_some() && (own_deal.is_some() || game.deal().is_none()) {
            counted.push((key, link.clone()));
        } else if own_deal.is_none_or(|deal| device.known_contest(deal).own().is_none()) {
            listed.push(Listed::Saved(Box::new(saved), link));
            continue;
        }
        if notes.is_to_send(game, today) {
            listed.push(Listed::Saved(Box::new(saved), link));
        }
    }
    let is_shown = |played: &&Played| {
        let is_on_a_tile = played.deal().is_some_and(|deal| deal.day_in_groups() == Some(today));
        !played.is_hidden && played.seats().is_some() && !is_on_a_tile && visit.site.has_begun(played.deal())
    };
    for played in journal.entries.iter().rev().filter(is_shown) {
        let link = match counted.iter().find(|(key, _)| *key == played.key) {
            Some((_, link)) => Some(link.clone()),
            None => link_to_scores(visit, played)?,
        };
        listed.push(Listed::Finished(played.clone(), link));
    }
    Ok(listed)
}

/// The scores of a duel, or of a daily of the last seven days, whose game is no longer saved.
fn link_to_scores(visit: &Visit, played: &Played) -> Result<Option<Href>, Refusal> {
    let keyring = &visit.site.keyring;
    let keys = played.deal().and_then(|deal| match deal.occasion {
        Occasion::Duel(id) => keyring.dealer_of(id),
        Occasion::Daily(day) => (day.age(visit.device.today()) < 7).then(|| keyring.dealer_of_day(day)),
    });
    played.deal().zip(keys).map(|(deal, keys)| visit.way_to_scores(deal, keys)).transpose()
}
