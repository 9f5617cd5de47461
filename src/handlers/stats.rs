//! The statistics page, the page of a personal link, and erasing.

use serde::Deserialize;

use super::lane::SUMS;
use super::reply::{Answer, Reply};
use super::site::OpenLink;
use super::visit::Visit;
use crate::links::Token;
use crate::play::{ByKind, Deal, Kind, PersonalLink, Profile};
use crate::routes::{Flag, Query, Route};
use crate::views::{Frame, PersonalLinkPage, Refusal, Size, StatsNews, StatsPage};

/// A longer link makes a QR code too fine for a phone's camera.
const MOST_CODE_CHARS: usize = 1024;

/// What has just happened to the statistics.
#[derive(Default, Deserialize)]
pub struct StatsQuery {
    erased: Flag,
    added: Flag,
}

pub async fn show(visit: Visit, Query(query): Query<StatsQuery>) -> Result<Answer, Refusal> {
    SUMS.run_if(visit.device.holds_much(), async move || page(visit, &query)).await
}

fn page(visit: Visit, query: &StatsQuery) -> Result<Answer, Refusal> {
    let (device, today) = (&visit.device, visit.device.today());
    let stats = device.profile().history.stats();
    // An address outlives its news, as when Back returns to it after another game.
    let news = match query {
        StatsQuery { erased: Flag(true), .. } if stats.games() == 0 => Some(StatsNews::Erased),
        StatsQuery { added: Flag(true), .. } if device.has_cookies() => Some(StatsNews::Added),
        StatsQuery { added: Flag(true), .. } => Some(StatsNews::NotKept),
        _ => None,
    };
    let token =
        Token::seal(&device.personal_link(), visit.site.keyring.current()).map_err(Refusal::internal)?;
    let page = Reply::render(&StatsPage {
        frame: &visit.frame(),
        stats,
        streaks: ByKind::from_fn(|kind| device.profile().streak(kind)),
        own_days: ByKind::from_fn(|kind| {
            today.week().map(|day| device.known_contest(Deal::offered(kind, day)))
        }),
        is_in_group: !device.profile().memberships.is_empty(),
        today,
        personal_link: visit.site.href(Route::Link(token.as_str())),
        has_code: token.as_str().len() <= MOST_CODE_CHARS,
        rivals: visit.rivals().0,
        news,
    })?;
    visit.answer(Reply::Page(page))
}

/// Says what accepting would add.
pub(super) fn personal_link_page(
    visit: &Visit,
    frame: &Frame<'_>,
    opened: &OpenLink,
    link: &PersonalLink,
) -> Result<String, Refusal> {
    let (before, today) = (visit.device.profile(), visit.device.today());
    let mut after = before.clone();
    after.accept(link.clone(), &mut frame.preferences.clone());
    let size = |profile: &Profile| Size {
        games: profile.history.stats().games(),
        rivals: profile.history.rivals().list.len(),
        groups: profile.memberships.len(),
        days_in_a_row: Kind::BOTH.map(|kind| profile.streak(kind).current(today)),
    };
    let name = link.preferences.nickname.name;
    Reply::render(&PersonalLinkPage {
        frame,
        link: &opened.href,
        name,
        before: size(before),
        after: size(&after),
    })
}

pub async fn erase(mut visit: Visit) -> Result<Answer, Refusal> {
    visit.device.erase();
    let next = visit.site.href(Route::Stats).with_flag("erased");
    visit.answer(Reply::Redirect(next))
}
