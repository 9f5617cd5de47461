//! The pages of a link. Showing one never makes a move.

mod game;

use serde::Deserialize;

pub(super) use self::game::scene;
use self::game::{game_page, send_page};
use super::arrival::{Clue, NOBODY, arrival};
use super::group::{self, GroupQuery};
use super::lane::SUMS;
use super::pad::{self, PadQuery};
use super::reply::{Answer, Reply};
use super::site::OpenLink;
use super::visit::Visit;
use super::{coach, contest, stats};
use crate::device::{Arrival, Destination, Sitting, Viewer};
use crate::links::Link;
use crate::play::{Attempt, Deal, Game, Name};
use crate::routes::{Flag, Query, View};
use crate::views::{ChallengePage, ClaimPage, Notice, Problem, Refusal, WeekPage};

/// The query flag that has a page say that the script's move was made on an older one.
pub const BEHIND: &str = "behind";
/// The query flag that has a friend game ask a visitor who they are, even if it is for two.
pub const WHO: &str = "who";

#[derive(Default, Deserialize)]
pub struct LinkQuery {
    /// Show the best moves.
    hint: Flag,
    /// The quarters by which the script had turned a pair when the hint was asked for.
    turn: Option<u8>,
    /// The box that would score 0 and waits for its second tap.
    zero: Option<String>,
    /// The dice that were held when a hint or a 0 was asked for, by their places: `135`.
    hold: Option<String>,
    /// Coach a practice game in a browser that blocks cookies.
    pub(super) coach: Flag,
    /// Offer the viewer's own score to send, and not the whole table.
    only: Flag,
    /// Ask whether this row is the viewer's, or with no value the attempt under way.
    claim: Option<String>,
    /// The name under which they were about to play when that was asked.
    you: Option<String>,
    /// See [`Clue::Said`].
    r#as: Option<String>,
    who: Flag,
    behind: Flag,
}

#[derive(Default, Deserialize)]
pub struct SendQuery {
    /// Show the page, whoever's turn it is.
    again: Flag,
    /// See [`Clue::Said`].
    r#as: Option<String>,
    behind: Flag,
}

/// A game under way is shown at once. Any other page adds things up, and so does advice.
pub async fn link(
    visit: Visit,
    opened: OpenLink,
    query: Query<LinkQuery>,
    group_query: Query<GroupQuery>,
    pad_query: Query<PadQuery>,
) -> Result<Answer, Refusal> {
    let is_heavy = match &opened.link {
        Link::Game(game) => {
            game.is_over()
                || query.0.hint.0
                || game.five().is_some_and(|five| coach::is_on(&visit, five, query.0.coach))
        }
        _ => true,
    };
    SUMS.run_if(is_heavy, async || page(visit, opened, query, group_query, pad_query).await).await
}

async fn page(
    mut visit: Visit,
    opened: OpenLink,
    Query(query): Query<LinkQuery>,
    Query(group_query): Query<GroupQuery>,
    Query(pad_query): Query<PadQuery>,
) -> Result<Answer, Refusal> {
    if let Some(page) =
        query.claim.as_deref().and_then(|row| claim_page(&visit, &opened, row, query.you.as_deref()))
    {
        return visit.answer(Reply::Page(page?));
    }
    let clue = match &query.r#as {
        Some(said) => Clue::Said(said),
        None if query.who.0 => Clue::Said(NOBODY),
        None if query.zero.is_some() || query.hint.0 => Clue::Asked,
        None => Clue::None,
    };
    let arrival = arrival(&visit, &opened.link, clue);
    let notice = query.behind.0.then_some(Notice::PageWasBehind);
    let reply = match &opened.link {
        Link::Game(Game::Pad(pad)) => pad::show(&mut visit, &opened, pad, &pad_query, None).await?,
        Link::Game(game) => match open_game(&mut visit, game, &opened, arrival).await {
            Err(destination) => turn_away(&visit, &opened, &destination)?,
            Ok(sitting) if sitting.viewer.waits_in(game) || is_watching_a_crowd(&sitting) => {
                let send = opened.href.view(View::Send);
                Reply::Redirect(if query.behind.0 { send.with_flag(BEHIND) } else { send })
            }
            Ok(sitting) => {
                let is_daily = game.deal().and_then(Deal::day).is_some()
                    && game.attempt().and_then(Attempt::guest).is_none();
                let is_own_daily = is_daily && game.is_over() && sitting.viewer != Viewer::Visitor;
                let notice = notice.or_else(|| is_own_daily.then(|| visit.take_milestone())?);
                Reply::Page(game_page(&visit, &opened, &sitting, &query, arrival, notice).await?)
            }
        },
        Link::Group(link) => group::show(&mut visit, &opened, link, &group_query, None)?,
        _ => Reply::Page(scores_page(&mut visit, &opened, &query, arrival, notice).await?),
    };
    visit.answer(reply)
}

pub async fn send(visit: Visit, opened: OpenLink, query: Query<SendQuery>) -> Result<Answer, Refusal> {
    let is_over = matches!(&opened.link, Link::Game(game) if game.is_over());
    SUMS.run_if(is_over, async || to_send(visit, opened, query).await).await
}

async fn to_send(
    mut visit: Visit,
    opened: OpenLink,
    Query(query): Query<SendQuery>,
) -> Result<Answer, Refusal> {
    let game = match &opened.link {
        Link::Game(game) if game.friends().is_some() => game,
        _ => return visit.answer(Reply::Redirect(opened.href)),
    };
    let arrival = arrival(&visit, &opened.link, query.r#as.as_deref().map_or(Clue::None, Clue::Said));
    let is_own_turn =
        |viewer: Viewer| !game.is_over() && viewer.seats().is_some_and(|seats| seats.hold(game.to_move()));
    let reply = match open_game(&mut visit, game, &opened, arrival).await {
        Err(destination) => turn_away(&visit, &opened, &destination)?,
        Ok(sitting) if is_own_turn(sitting.viewer) && !query.again.0 => Reply::Redirect(opened.href),
        Ok(sitting) => {
            let notice = query.behind.0.then_some(Notice::PageWasBehind);
            Reply::Page(send_page(&visit, &opened, &sitting, query.again, notice).await?)
        }
    };
    visit.answer(reply)
}

/// In a game for two a watcher is still offered Roll, since only one player can be meant.
fn is_watching_a_crowd(sitting: &Sitting) -> bool {
    sitting.friend_notes().is_watching && sitting.game.seats().len() > 2 && !sitting.game.is_over()
}

/// The result of Dice Five waits for the solver in any case, unless it may be a challenge. Waiting first
/// lets it count with its review.
async fn open_game(
    visit: &mut Visit,
    game: &Game,
    opened: &OpenLink,
    arrival: Arrival,
) -> Result<Sitting, Destination> {
    if matches!(game, Game::Five(_)) && game.is_over() && game.deal().is_none() {
        visit.site.solver.values().await;
    }
    visit.device.open_game(game, &opened.keys, arrival)
}

/// The link's page as it stands, with the reason that a form was refused.
pub(super) async fn refused(
    visit: &mut Visit,
    opened: &OpenLink,
    query: &LinkQuery,
    problem: Problem,
) -> Result<Reply, Refusal> {
    let notice = Some(Notice::Problem(problem));
    let Link::Game(game) = &opened.link else {
        return scores_page(visit, opened, query, Arrival::Posting, notice).await.map(Reply::Refused);
    };
    match visit.device.open_game(game, &opened.keys, Arrival::Posting) {
        Err(destination) => turn_away(visit, opened, &destination),
        Ok(sitting) if sitting.viewer.waits_in(game) => {
            send_page(visit, opened, &sitting, Flag(false), notice).await.map(Reply::Refused)
        }
        Ok(sitting) => {
            game_page(visit, opened, &sitting, query, Arrival::Posting, notice).await.map(Reply::Refused)
        }
    }
}

/// Leads to where the link's game stands on this device. The script swaps that page in with no
/// sign of a redirect, so it is one that says why.
pub(super) fn turn_away(
    visit: &Visit,
    opened: &OpenLink,
    destination: &Destination,
) -> Result<Reply, Refusal> {
    let href = visit.way_to(destination, &opened.keys)?;
    Ok(Reply::Redirect(match (destination, &opened.link) {
        (Destination::Game(saved), Link::Game(game))
            if visit.browser.is_script && saved.game.is_same_game(game) =>
        {
            href.with_flag(BEHIND)
        }
        _ => href,
    }))
}

/// `None` if there is nothing to ask, as when Back returns here after a yes.
fn claim_page(
    visit: &Visit,
    opened: &OpenLink,
    row: &str,
    name: Option<&str>,
) -> Option<Result<String, Refusal>> {
    let (deal, table) = opened.link.table()?;
    let (frame, contest) = (visit.frame(), visit.device.contest(deal, &table, Arrival::Outside));
    let page = match &opened.link {
        Link::Game(game) if row.is_empty() && !game.is_over() && !visit.device.has_saved(game) => {
            ClaimPage::of_attempt(&frame, &opened.href, &contest)
        }
        _ => {
            let name = name.and_then(|typed| Name::parse(typed).ok()?);
            ClaimPage::of_result(&frame, &opened.href, &contest, row.parse().ok()?, name)?
        }
    };
    Some(Reply::render(&page))
}

/// The page of a challenge, a week or a personal link.
async fn scores_page(
    visit: &mut Visit,
    opened: &OpenLink,
    query: &LinkQuery,
    arrival: Arrival,
    notice: Option<Notice>,
) -> Result<String, Refusal> {
    if let Link::Challenge(challenge) = &opened.link {
        visit.device.profile_mut().history.journal.see(challenge.deal, &challenge.standings);
    }
    let frame = &visit.frame().with(notice);
    match &opened.link {
        Link::Challenge(challenge) => {
            let contest = visit.device.contest(challenge.deal, &challenge.standings, arrival);
            let panel = contest::panel(visit, opened, frame, contest, challenge.sender, query.only).await?;
            Reply::render(&ChallengePage::new(panel))
        }
        Link::Week(week) => {
            Reply::render(&WeekPage { frame, link: &opened.href, week, today: visit.device.today() })
        }
        Link::Personal(link) => stats::personal_link_page(visit, frame, opened, link),
        Link::Game(_) | Link::Group(_) => Err(Refusal::Internal),
    }
}
