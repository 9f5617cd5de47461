//! The pages of a link. Showing one never makes a move.

pub mod coach;

use super::action::Ticked;
use super::reply::{Answer, Reply};
use super::visit::{Opened, Visit};
use super::{bloom, contest};
use crate::device::{Arrival, Count, Decision, SavedCopy, Sitting, Viewer};
use crate::links::Link;
use crate::play::{Five, Game, Mode};
use crate::routes::{Href, View};
use crate::rules::five::Category;
use crate::views::{
    ChallengePage, FivePage, FiveResultPage, Notice, Problem, Refusal, Request, Scene, SendPage, TransferPage,
};

const HINTS: usize = 3;

/// Which of a game's pages is wanted.
enum Wanted {
    Game(Request),
    Send,
}

pub async fn link<'a>(visit: &mut Visit<'a>, opened: &Opened<'a>) -> Answer {
    let arrival = visit.arrival(&opened.link);
    let Link::Game(game) = &opened.link else { return other_page(visit, opened, arrival, None).await };
    let sitting = match visit.device.look(game, opened.keys, arrival) {
        Decision::Show(sitting) => sitting,
        Decision::GoTo(destination) => return visit.way_to(&destination, opened.keys).map(Reply::Redirect),
    };
    if sitting.viewer.waits_in(game) {
        return Ok(Reply::Redirect(opened.href.view(View::Send)));
    }
    let request = if let Game::Five(five) = game { request(visit, five).await } else { Request::Nothing };
    game_page(visit, opened, &sitting, Wanted::Game(request), arrival, None).await
}

pub async fn send<'a>(visit: &mut Visit<'a>, opened: &Opened<'a>) -> Answer {
    let game = match &opened.link {
        Link::Game(game) if game.friends().is_some() => game,
        _ => return Ok(Reply::Redirect(opened.href.clone())),
    };
    let arrival = visit.arrival(&opened.link);
    let sitting = match visit.device.look(game, opened.keys, arrival) {
        Decision::Show(sitting) => sitting,
        Decision::GoTo(destination) => return visit.way_to(&destination, opened.keys).map(Reply::Redirect),
    };
    let is_own_turn =
        !game.is_over() && sitting.viewer.seats().is_some_and(|seats| seats.hold(game.to_move()));
    if is_own_turn && visit.query.again.is_none() {
        return Ok(Reply::Redirect(opened.href.clone()));
    }
    game_page(visit, opened, &sitting, Wanted::Send, arrival, None).await
}

/// The link's page as it stands, with the reason that a form was refused.
pub async fn refused<'a>(visit: &mut Visit<'a>, opened: &Opened<'a>, problem: Problem) -> Answer {
    let Link::Game(game) = &opened.link else {
        return other_page(visit, opened, Arrival::Posting, Some(problem)).await.map(Reply::refused);
    };
    let sitting = match visit.device.look(game, opened.keys, Arrival::Posting) {
        Decision::Show(sitting) => sitting,
        Decision::GoTo(destination) => return visit.way_to(&destination, opened.keys).map(Reply::Redirect),
    };
    let wanted = if sitting.viewer.waits_in(game) { Wanted::Send } else { Wanted::Game(Request::Nothing) };
    game_page(visit, opened, &sitting, wanted, Arrival::Posting, Some(problem)).await.map(Reply::refused)
}

/// Hints are for practice games only.
async fn request(visit: &Visit<'_>, five: &Five) -> Request {
    let position = five.position();
    let zero = visit.query.zero.as_deref().and_then(Category::from_slug);
    match (zero.filter(|&category| position.offer(category) == Ok(0)), position.current().dice()) {
        (Some(category), _) => Request::Zero(category),
        (None, Some(dice)) if visit.query.hint.is_some() && five.mode == Mode::Practice => {
            let (table, card) = (visit.app.solver.table().await, position.card(position.to_move()));
            let mut moves = table.rank_moves(card, dice, position.current().rolls_left());
            moves.truncate(HINTS);
            Request::Hints(moves)
        }
        _ => Request::Nothing,
    }
}

pub fn scene<'v>(visit: &'v Visit<'_>, opened: &Opened<'_>, game: &Game, viewer: Viewer) -> Scene<'v> {
    let (link, today) = (opened.href.clone(), visit.device.today());
    Scene {
        frame: visit.frame(),
        link,
        viewer,
        today,
        is_begun: game.is_begun(),
        is_new_best: false,
        coached: None,
    }
}

async fn game_page(
    visit: &Visit<'_>,
    opened: &Opened<'_>,
    sitting: &Sitting<'_>,
    wanted: Wanted,
    arrival: Arrival,
    problem: Option<Problem>,
) -> Answer {
    let (game, notes) = (&sitting.game, sitting.notes());
    let mut scene = scene(visit, opened, game, sitting.viewer);
    scene.is_new_best = matches!(sitting.copy, SavedCopy::Current(notes) if notes.count == Count::NewBest);
    scene.frame.notices.extend(match (problem, &sitting.copy) {
        (Some(problem), _) => Some(Notice::Problem(problem)),
        (None, SavedCopy::Ahead(saved)) => {
            Some(Notice::SavedIsFurther(visit.link_to(&saved.game, saved.keys)?))
        }
        (None, _) => notes.and_then(|notes| notes.news).map(Notice::News),
    });
    if let Game::Five(five) = game {
        scene.coached = coach::latest_decision(visit, five).await;
    }
    let contest = contest::of_game(visit, opened, &scene.frame, sitting, arrival).await?;
    match (game, wanted) {
        (Game::Bloom(round), _) => bloom::page(visit, &scene, sitting, round, contest),
        (Game::Five(five), Wanted::Game(_)) if game.is_over() => {
            Reply::page(&FiveResultPage::new(&scene, five, contest, None))
        }
        (Game::Five(five), Wanted::Game(request)) => {
            let ticked = visit.query.hold.as_deref().map(|places| Ticked::from_places(places).0);
            let coached_link =
                coach::is_on(visit, five).then(|| coach::carry(visit, five, opened.href.clone()));
            Reply::page(&FivePage::new(&scene, five, request).holding(ticked).coached(coached_link))
        }
        (Game::Five(five), Wanted::Send) => {
            let outgoing = outgoing(visit, opened, game)?;
            if game.is_over() {
                return Reply::page(&FiveResultPage::new(&scene, five, None, Some(outgoing)));
            }
            Reply::page(&SendPage::new(&scene, five, outgoing, visit.query.again.is_some()))
        }
    }
}

/// The link that was opened, unless the device knows its names or seating better.
fn outgoing(visit: &Visit<'_>, opened: &Opened<'_>, game: &Game) -> Result<Href, Refusal> {
    match &opened.link {
        Link::Game(as_opened) if as_opened == game => Ok(opened.href.clone()),
        _ => visit.link_to(game, opened.keys),
    }
}

/// The page of a challenge or a transfer.
async fn other_page(
    visit: &mut Visit<'_>,
    opened: &Opened<'_>,
    arrival: Arrival,
    problem: Option<Problem>,
) -> Answer {
    if let Some((deal, table)) = opened.link.table() {
        visit.device.note_table(deal, &table);
    }
    let frame = visit.frame().with(problem.map(Notice::Problem));
    match &opened.link {
        Link::Challenge(challenge) => Reply::page(&ChallengePage::new(
            contest::of_challenge(visit, opened, &frame, challenge, arrival).await?,
        )),
        Link::Transfer(arriving) => {
            let games_here = visit.device.stats().games();
            Reply::page(&TransferPage { frame: &frame, link: &opened.href, arriving, games_here })
        }
        Link::Game(_) => Err(Refusal::Internal),
    }
}
