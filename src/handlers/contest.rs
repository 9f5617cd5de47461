//! The scores on a challenge's page and on a finished attempt's, with the links to send.

use super::arrival::as_viewer;
use super::site::OpenLink;
use super::visit::Visit;
use crate::device::{Arrival, Sitting, Viewer};
use crate::links::Link;
use crate::messages::Strip;
use crate::messages::contest::Scope;
use crate::play::group::{Group, Joined};
use crate::play::history::Played;
use crate::play::{Challenge, Contest, Deal, EntryId, Fifty, Game, Kind, NameKey, Party, Standings, Variant};
use crate::routes::Flag;
use crate::views::{
    Beyond, ContestPanel, Frame, GroupResult, GroupSend, Refusal, RunningTotals, Sending, slugs,
};

/// `None` unless the game is a finished daily or duel.
pub async fn of_game<'v>(
    visit: &Visit,
    opened: &'v OpenLink,
    frame: &'v Frame<'v>,
    sitting: &Sitting,
    arrival: Arrival,
    only_own: Flag,
) -> Result<Option<ContestPanel<'v>>, Refusal> {
    let Some(challenge) = sitting.game.challenge() else { return Ok(None) };
    let (deal, table) = (challenge.deal, &challenge.standings);
    let contest = match (party(opened), sitting.viewer) {
        (Some(Party::Guest { .. }), Viewer::Player(_)) => {
            Contest::new(deal, table, None, sitting.game.entry())
        }
        (None | Some(Party::Guest { .. }), Viewer::Visitor) => visit.device.contest(deal, table, arrival),
        _ => visit.device.contest(deal, table, Arrival::AsResult(challenge.sender)),
    };
    panel(visit, opened, frame, contest, challenge.sender, only_own).await.map(Some)
}

/// `opened_from` is the row of whoever sent the link.
pub async fn panel<'v>(
    visit: &Visit,
    opened: &'v OpenLink,
    frame: &'v Frame<'v>,
    contest: Contest,
    opened_from: EntryId,
    only_own: Flag,
) -> Result<ContestPanel<'v>, Refusal> {
    let (device, today) = (&visit.device, visit.device.today());
    let is_guest = matches!(party(opened), Some(Party::Guest { .. }))
        && contest.own().is_some_and(|own| own.id() == opened_from);
    let strip = own_strip(visit, opened, &contest).await;
    let groups = group_sends(visit, opened, frame, &contest, is_guest, strip.as_ref())?;
    let sending = sending(visit, opened, &contest, opened_from, strip, only_own)?;
    let is_open = |game: &Game| matches!(&opened.link, Link::Game(open) if open.is_same_game(game));
    let own_game = device.own_game(&contest).filter(|saved| !is_open(&saved.game));
    let met =
        device.profile().history.journal.of_deal(contest.deal).filter(|_| !is_guest).map(Played::meetings);
    let other_game = Kind::BOTH.into_iter().find(|&kind| kind != contest.deal.kind());
    let names: Vec<_> = contest.thread.entries().iter().filter(|&row| Some(row) != contest.own()).collect();
    let has_all = |joined: Joined<'_>| {
        names.iter().filter_map(|row| row.name()).all(|name| joined.group.called(name).is_some())
    };
    let beyond = Beyond {
        own_game: own_game.map(|saved| visit.site.link_to(&saved.game, &saved.keys)).transpose()?,
        totals: RunningTotals::new(frame, &visit.rivals_among(&met.unwrap_or_default())),
        today,
        seconds_to_midnight: visit.seconds_to_midnight(),
        other_daily: other_game.filter(|&kind| {
            party(opened).is_none() && device.known_contest(Deal::offered(kind, today)).own().is_none()
        }),
        is_crowd_ungrouped: names.len() >= 2 && !device.profile().joined().any(has_all),
        is_guest,
        groups,
    };
    Ok(ContestPanel::new(frame, &opened.href, contest, sending, beyond))
}

fn party(opened: &OpenLink) -> Option<&Party> {
    let Link::Game(game) = &opened.link else { return None };
    game.attempt()?.party.as_ref()
}

/// One Send for each group that the viewer's daily is played in.
fn group_sends(
    visit: &Visit,
    opened: &OpenLink,
    frame: &Frame<'_>,
    contest: &Contest,
    is_guest: bool,
    strip: Option<&Strip>,
) -> Result<Vec<GroupSend>, Refusal> {
    let (kind, today) = (contest.deal.kind(), visit.device.today());
    let Some(day) = contest.deal.day_in_groups().filter(|_| contest.own().is_some()) else {
        return Ok(Vec::new());
    };
    let send = |group: &Group, player: NameKey, sender, is_sent| {
        let link = slugs::with_kind(visit.site.link_to_group(group, sender)?, kind);
        let page = as_viewer(visit, link.clone(), player);
        Ok(GroupSend::new(
            frame.say,
            GroupResult { group, player, kind, day, is_sent },
            [link, page],
            today,
            strip,
        ))
    };
    if let (Some(Party::Carried { group, member }), Link::Game(game), false) =
        (party(opened), &opened.link, visit.device.has_cookies())
    {
        let mut group = (**group).clone();
        group.advance(today);
        if let Some(score) = game.score_in_groups() {
            group.add_score(*member, score);
        }
        return Ok(vec![send(&group, *member, Some(*member), None)?]);
    }
    let player = |joined: Joined<'_>| match party(opened) {
        Some(&Party::Guest { group, member }) if is_guest => (group == joined.group.id).then_some(member),
        _ => joined.own().map(|own| own.key),
    };
    // An upgrade makes a group of whoever was seen. It goes out only from its page, which shows who is in it.
    let is_offered = |joined: &Joined<'_>| {
        joined.group.is_open(day)
            && (joined.group.name.name.is_some() || joined.membership.sent != <_>::default())
    };
    let mut groups: Vec<_> = visit.device.profile().joined().filter(is_offered).collect();
    groups.sort_by_key(|joined| (joined.group.name.name, joined.group.id));
    let sends = groups.into_iter().filter_map(|joined| {
        let (player, is_sent) =
            (player(joined)?, (day == today).then(|| joined.membership.sent[kind] == today));
        Some(send(joined.group, player, joined.membership.member.or(Some(player)), is_sent))
    });
    sends.collect()
}

/// The strip of the viewer's own game, if the open link or the device has its moves.
async fn own_strip(visit: &Visit, opened: &OpenLink, contest: &Contest) -> Option<Strip> {
    let own = contest.own()?.id();
    let is_own = |game: &Game| {
        game.deal() == Some(contest.deal) && game.entry().is_some_and(|entry| entry.id() == own)
    };
    let game = match &opened.link {
        Link::Game(game) if is_own(game) => game.clone(),
        _ => visit.device.own_game(contest)?.game,
    };
    match game {
        Game::Five(five) => Some(Strip::of_five(&five, visit.site.solver.values().await)),
        Game::Bloom(bloom) => bloom.fifty().map(Strip::of_fifty),
        Game::Pad(_) => None,
    }
}

fn sending(
    visit: &Visit,
    opened: &OpenLink,
    contest: &Contest,
    opened_from: EntryId,
    strip: Option<Strip>,
    only_own: Flag,
) -> Result<Sending, Refusal> {
    let deal = contest.deal;
    let par = opened
        .link
        .par()
        .or_else(|| (deal.variant == Variant::Fifty).then(|| Fifty::par_of(deal.occasion, &opened.keys)));
    let mut challenge = Challenge { par, ..contest.challenge().ok_or(Refusal::Internal)? };
    let page = as_viewer(visit, opened.href.clone(), challenge.sender);
    let alone = contest.own().filter(|_| only_own.0);
    if let Some(&own) = alone {
        challenge = Challenge { standings: Standings::new([own]), ..challenge };
    }
    let (scope, other_page) = match alone {
        Some(_) => (Scope::OwnScore, page),
        None => (Scope::WholeTable, page.with_flag("only")),
    };
    Ok(Sending {
        link: visit.site.link_to(&challenge, &opened.keys)?,
        scope,
        other_page,
        strip,
        par,
        opened_from,
    })
}
