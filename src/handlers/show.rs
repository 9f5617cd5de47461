//! The pages of a link. Showing one never makes a move.

use serde::Deserialize;

use super::action::Ticked;
use super::arrival::{Clue, NOBODY, arrival};
use super::group::{self, GroupQuery};
use super::lane::SUMS;
use super::pad::{self, PadQuery};
use super::reply::{Answer, Reply};
use super::site::OpenLink;
use super::visit::Visit;
use super::{coach, contest, review, stats};
use crate::device::{Arrival, Destination, Saved, SavedCopy, Sitting, Viewer};
use crate::links::Link;
use crate::play::{Attempt, Deal, Five, Game, GameKey, Mode, Name, News, SeatNotes, Seats};
use crate::routes::{Flag, Href, Query, View};
use crate::rules::bloom::Rotation;
use crate::rules::five::Category;
use crate::strategy::five::Hints;
use crate::views::{
    BloomPage, BloomResultPage, Branches, ChallengePage, ClaimPage, Coach, Controls, FivePage,
    FiveResultPage, NextGame, Notice, Problem, Prompt, Question, Refusal, Scene, SendPage, WeekPage,
};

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

/// Whether a turn's page asks who is there before it offers Roll. A browser that has neither cookies nor
/// a `Referer` is a visitor on every page, so it is not asked again once it has answered or rolled.
fn asks_for_seat(visit: &Visit, sitting: &Sitting, query: &LinkQuery) -> bool {
    let Some(five) = sitting.game.five().filter(|five| five.friends().is_some()) else { return false };
    let has_answered = query.r#as.is_some() || five.position().current().dice().is_some();
    sitting.viewer == Viewer::Visitor
        && (five.position().seats().len() > 2 || query.who.0)
        && !sitting.game.is_over()
        && (visit.device.has_cookies() || !has_answered)
}

/// The friend game that has waited longest for this player to move or to send, other than this one.
fn next_game(visit: &Visit, current: &Game) -> Result<Option<NextGame>, Refusal> {
    let today = visit.device.today();
    let waiting = visit.device.games().into_iter().rfind(|Saved { game, notes, .. }| {
        let is_own_turn = !game.is_over() && notes.seats == Some(Seats::One(game.to_move()));
        game.friends().is_some()
            && game.id() != current.id()
            && (is_own_turn || notes.is_to_send(game, today))
    });
    let Some((Saved { game, keys, .. }, five)) =
        waiting.as_ref().and_then(|next| Some((next, next.game.five()?)))
    else {
        return Ok(None);
    };
    Ok(Some(NextGame::new(visit.frame().say, five, visit.site.link_to(game, keys)?)))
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
            if visit.browser.is_script && saved.game.id() == game.id() =>
        {
            href.with_flag(BEHIND)
        }
        _ => href,
    }))
}

pub(super) fn scene<'v>(visit: &'v Visit, opened: &OpenLink, game: &Game, viewer: Viewer) -> Scene<'v> {
    Scene {
        frame: visit.frame().with(Notice::stood_in(visit.frame().say, game)),
        link: opened.href.clone(),
        viewer,
        today: visit.device.today(),
        is_begun: game.is_begun(),
        is_new_best: false,
        rivals: Vec::new(),
        can_undo: false,
        can_take_back_turn: false,
        question: None,
        next_game: None,
        seat_notes: SeatNotes::default(),
        coached_choice: None,
        appraisal: None,
    }
}

/// A scene with what the device has to say about its own copy of the game.
fn scene_of_sitting<'v>(
    visit: &'v Visit,
    opened: &OpenLink,
    sitting: &Sitting,
    notice: Option<Notice>,
) -> Result<Scene<'v>, Refusal> {
    let mut scene = scene(visit, opened, &sitting.game, sitting.viewer);
    (scene.can_undo, scene.seat_notes) = (sitting.can_undo(), sitting.friend_notes());
    scene.can_take_back_turn = sitting.can_take_back_turn();
    if !matches!(sitting.copy, SavedCopy::Current(notes) if notes.is_to_send(&sitting.game, scene.today)) {
        scene.seat_notes.unsent_since = None;
    }
    if let (Viewer::Player(seats), true) = (sitting.viewer, sitting.game.is_over()) {
        let (game, history) = (&sitting.game, &visit.device.profile().history);
        let played = history.journal.find(GameKey::of(game, &sitting.keys));
        if let Some(played) = played.filter(|played| {
            played.score == game.score(seats.own())
                && played.entry().map(|own| own.id()) == game.entry().map(|own| own.id())
        }) {
            scene.is_new_best = history.is_best(played);
            scene.rivals =
                if game.friends().is_some() { visit.rivals_among(&played.meetings()) } else { Vec::new() };
        }
    }
    let about_copy = match (&notice, &sitting.copy) {
        (_, SavedCopy::Parted(saved)) => {
            scene.question = Some(Question::Branch);
            Branches::new(scene.frame.say, &opened.href, &sitting.game, &saved.game).map(Notice::Parted)
        }
        (Some(Notice::Problem(_)), _) => None,
        _ => sitting.notes().and_then(|notes| notes.news).and_then(|news| match news {
            News::Claimed => Some(Notice::Claimed(opened.href.clone())),
            News::TurnCameBack => Some(Notice::TurnCameBack),
            News::PlayedElsewhere => Some(Notice::PlayedElsewhere),
            News::OwnTurnStands => Some(Notice::TakenBack(scene.frame.say.own_turn_stands())),
            News::TakenBack { by, cause, turn } => {
                Some(Notice::taken_back(scene.frame.say, sitting.game.five()?, by, cause, turn))
            }
        }),
    };
    scene.frame.notices.extend(notice.into_iter().chain(about_copy));
    Ok(scene)
}

async fn game_page(
    visit: &Visit,
    opened: &OpenLink,
    sitting: &Sitting,
    query: &LinkQuery,
    arrival: Arrival,
    notice: Option<Notice>,
) -> Result<String, Refusal> {
    let mut scene = scene_of_sitting(visit, opened, sitting, notice)?;
    scene.question = scene.question.or(asks_for_seat(visit, sitting, query).then_some(Question::Seat));
    if let Game::Five(five) = &sitting.game
        && coach::is_on(visit, five, query.coach)
    {
        scene.coached_choice = coach::latest_choice(visit, five).await;
    }
    scene.appraisal = review::five::appraise(visit, sitting).await;
    let contest = contest::of_game(visit, opened, &scene.frame, sitting, arrival, query.only).await?;
    match &sitting.game {
        Game::Pad(_) => Err(Refusal::Internal),
        Game::Bloom(bloom) if sitting.game.is_over() => {
            let par = bloom.endless_par(&sitting.keys);
            Reply::render(&BloomResultPage::new(
                &scene,
                bloom,
                contest,
                par,
                &visit.device.profile().history.stats(),
            ))
        }
        Game::Bloom(bloom) => {
            let turn = query.turn.and_then(Rotation::new).unwrap_or_default();
            let hint = query.hint.0.then(|| bloom.hint(turn)).flatten();
            Reply::render(&BloomPage::new(
                &scene,
                bloom,
                visit.now,
                &visit.device.profile().history.stats(),
                hint,
            ))
        }
        Game::Five(five) if sitting.game.is_over() && (scene.is_to_send() || scene.is_together()) => {
            Reply::render(&FiveResultPage::to_send(&scene, five, outgoing(visit, opened, &sitting.game)?))
        }
        Game::Five(five) if sitting.game.is_over() => {
            Reply::render(&FiveResultPage::new(&scene, five, contest))
        }
        Game::Five(five) => {
            let ticked = query.hold.as_deref().map(|places| Ticked::from_places(places).0).or(sitting.held());
            let coach = if coach::is_on(visit, five, query.coach) {
                Coach::On(coach::carry(five, query.coach, opened.href.clone()))
            } else {
                Coach::Off
            };
            let controls = Controls { prompt: prompt(visit, five, query).await, ticked, coach };
            Reply::render(&FivePage::new(&scene, five, controls))
        }
    }
}

/// Hints are for practice games only.
async fn prompt(visit: &Visit, five: &Five, query: &LinkQuery) -> Prompt {
    let position = five.position();
    let zero = query.zero.as_deref().and_then(Category::from_slug);
    match (zero.filter(|&category| position.offer(category) == Ok(0)), position.current().dice()) {
        (Some(category), _) => Prompt::ConfirmZero(category),
        (None, Some(dice)) if query.hint.0 && five.mode == Mode::Practice => {
            let (card, rolls_left) = (*position.card(position.to_move()), position.current().rolls_left());
            Prompt::Hints(Hints::of(card, dice, rolls_left, visit.site.solver.values().await))
        }
        _ => Prompt::Nothing,
    }
}

async fn send_page(
    visit: &Visit,
    opened: &OpenLink,
    sitting: &Sitting,
    again: Flag,
    notice: Option<Notice>,
) -> Result<String, Refusal> {
    let Game::Five(five) = &sitting.game else { return Err(Refusal::Internal) };
    let mut scene = scene_of_sitting(visit, opened, sitting, notice)?;
    scene.appraisal = review::five::appraise(visit, sitting).await;
    let outgoing = outgoing(visit, opened, &sitting.game)?;
    scene.next_game = next_game(visit, &sitting.game)?;
    if sitting.game.is_over() {
        return Reply::render(&FiveResultPage::to_send(&scene, five, outgoing));
    }
    // They may have been sent this address, or have reloaded their own page with cookies blocked.
    let is_unknown = sitting.viewer == Viewer::Visitor && !again.0 && !scene.seat_notes.is_watching;
    scene.question = scene.question.or(is_unknown.then_some(Question::Seat));
    Reply::render(&SendPage::new(&scene, five, outgoing))
}

/// The link that was opened, unless the device knows its names better. A link that is sent is for
/// separate phones, even from a game on one.
fn outgoing(visit: &Visit, opened: &OpenLink, game: &Game) -> Result<Href, Refusal> {
    let mut game = game.clone();
    if let Some(friends) = game.friends_mut() {
        friends.is_together = false;
    }
    match &opened.link {
        Link::Game(as_opened) if *as_opened == game => Ok(opened.href.clone()),
        _ => visit.site.link_to(&game, &opened.keys),
    }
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
