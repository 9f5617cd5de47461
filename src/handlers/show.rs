//! The pages of a link. Showing one never makes a move.

use std::ops::ControlFlow::{self, Break, Continue};

use super::refusal::Refusal;
use super::reply::{Answer, Reply};
use super::start;
use super::visit::{Opened, Visit};
use crate::device::Marks;
use crate::links::Link;
use crate::play::{Challenge, Five, Game, Mode, Progress};
use crate::rules::five::Category;
use crate::strategy::{Computer, Ranked, Review};
use crate::views::{
    BloomPage, BloomResultPage, ChallengePage, Contest, FivePage, FiveResultPage, Notice, ReviewPage,
    SendPage, TransferPage, Wait,
};

const HINTS: usize = 3;

/// What a game's page shows beyond the game.
#[derive(Default)]
struct Extras {
    notice: Notice,
    /// `None` if the game is not saved on this device.
    marks: Option<Marks>,
    is_sending: bool,
    asking: Option<Category>,
    hints: Vec<Ranked>,
}

pub async fn link(visit: &mut Visit<'_>, opened: &Opened<'_>) -> Answer {
    let Link::Game(game) = &opened.link else {
        return again(visit, opened, Notice::default());
    };
    let mut extras = match catch_up(visit, opened, game) {
        Continue(extras) => extras,
        Break(newer) => return Ok(Reply::Redirect(newer)),
    };
    if is_waiting(game, extras.marks) {
        return Ok(Reply::Redirect(format!("{}/send", opened.path)));
    }
    if let Game::Five(five) = game {
        let asked = visit.query("zero").and_then(Category::from_slug);
        extras.asking = asked.filter(|&category| five.game().offer(category) == Ok(0));
        if visit.query("hint").is_some() {
            extras.hints = hints(visit, five).await;
        }
    }
    game_page(visit, opened, game, &extras)
}

pub fn send(visit: &mut Visit<'_>, opened: &Opened<'_>) -> Answer {
    let game = match &opened.link {
        Link::Game(game) if game.friends().is_some() => game,
        _ => return Ok(Reply::Redirect(opened.path.clone())),
    };
    let extras = match catch_up(visit, opened, game) {
        Continue(extras) => extras,
        Break(newer) => return Ok(Reply::Redirect(newer)),
    };
    let is_own_turn = !game.is_over() && extras.marks.is_some_and(|marks| marks.holds(game.to_move()));
    if is_own_turn && visit.query("again").is_none() {
        return Ok(Reply::Redirect(opened.path.clone()));
    }
    game_page(visit, opened, game, &Extras { is_sending: true, ..extras })
}

pub async fn review(visit: &Visit<'_>, opened: &Opened<'_>) -> Answer {
    let Link::Game(Game::Five(five)) = &opened.link else {
        return Err(Refusal::NoSuchView(opened.path.clone()));
    };
    let game = five.game();
    if !game.is_over() {
        return Err(Refusal::ReviewTooEarly(opened.path.clone()));
    }
    let table = visit.app.solver.table().await;
    let reviews: Vec<_> = game.seats().iter().map(|&seat| Review::of(game, seat, table)).collect();
    Reply::page(&ReviewPage {
        frame: visit.frame(),
        link: &opened.path,
        five,
        reviews: &reviews,
        par: table.new_game_value(),
        hard_score: five.daily_score_of(Computer::Hard(table), opened.keys),
    })
}

/// The link's page as it stands, with a notice. Nothing is saved.
pub fn again(visit: &Visit<'_>, opened: &Opened<'_>, notice: Notice) -> Answer {
    let frame = visit.frame();
    match &opened.link {
        Link::Game(game) => {
            let marks = visit.device.copy_of(game).map(|saved| saved.marks);
            game_page(
                visit,
                opened,
                game,
                &Extras { notice, marks, is_sending: is_waiting(game, marks), ..Extras::default() },
            )
        }
        Link::Challenge(challenge) => {
            Reply::page(&ChallengePage { frame, contest: contest(visit, opened, challenge.clone(), &notice) })
        }
        Link::Transfer(arriving) => Reply::page(&TransferPage {
            frame,
            link: &opened.path,
            arriving,
            present: &visit.device.profile(),
            problem: notice.problem.as_deref(),
        }),
    }
}

/// Whether the seat to move is known to be played on another device.
pub fn is_waiting(game: &Game, marks: Option<Marks>) -> bool {
    !game.is_over() && marks.is_some_and(|marks| !marks.holds(game.to_move()))
}

/// On one device a game only moves forward: a later link is saved, and an earlier one breaks
/// off with the link to show in its place.
fn catch_up(visit: &mut Visit<'_>, opened: &Opened<'_>, game: &Game) -> ControlFlow<String, Extras> {
    let Some(saved) = visit.device.copy_of(game) else {
        return start::dropped_result(visit, game, opened.keys).map_or(Continue(Extras::default()), Break);
    };
    let mut extras = Extras { marks: Some(saved.marks), ..Extras::default() };
    match game.against(&saved.game) {
        Progress::Earlier => return Break(visit.link_to(&saved.game, saved.keys)),
        Progress::Level => {}
        Progress::Later => {
            extras.marks = Some(visit.device.save(game, opened.keys, saved.marks, visit.today()));
        }
        Progress::Forked => extras.notice.fork = Some(visit.link_to(&saved.game, saved.keys)),
    }
    Continue(extras)
}

/// The best moves, in a practice game only.
async fn hints(visit: &Visit<'_>, five: &Five) -> Vec<Ranked> {
    let game = five.game();
    let (Mode::Practice, Some(dice)) = (&five.mode, game.current().dice()) else {
        return Vec::new();
    };
    let table = visit.app.solver.table().await;
    let mut moves = table.rank_moves(game.card(game.to_move()), dice, game.current().rolls_left());
    moves.truncate(HINTS);
    moves
}

fn game_page(visit: &Visit<'_>, opened: &Opened<'_>, game: &Game, extras: &Extras) -> Answer {
    let (frame, link, notice) = (visit.frame(), opened.path.as_str(), &extras.notice);
    let contest = game.challenge().map(|challenge| contest(visit, opened, challenge, notice));
    let is_new_best = extras.marks.is_some_and(|marks| marks.new_best);
    let is_sending = extras.is_sending;
    match game {
        Game::Bloom(bloom) if game.is_over() => {
            Reply::page(&BloomResultPage { frame, link, bloom, notice, is_new_best, contest })
        }
        Game::Bloom(bloom) => Reply::page(&BloomPage { frame, link, bloom, notice, now: visit.now }),
        Game::Five(five) if game.is_over() => {
            let seat = extras.marks.filter(|marks| !marks.shared).map(|marks| marks.seat);
            Reply::page(&FiveResultPage { frame, link, five, notice, seat, is_new_best, is_sending, contest })
        }
        Game::Five(five) if is_sending => {
            let is_own_turn = extras.marks.map(|marks| marks.holds(game.to_move()));
            Reply::page(&SendPage {
                frame,
                link,
                five,
                notice,
                is_own_turn,
                is_sender: visit.has_just_played(game) || visit.query("again").is_some(),
            })
        }
        Game::Five(five) => Reply::page(&FivePage {
            frame,
            link,
            five,
            notice,
            is_shared: extras.marks.map(|marks| marks.shared),
            asking: extras.asking,
            hints: &extras.hints,
        }),
    }
}

/// The table of a challenge or finished daily, joined by this device's result if it has one.
fn contest<'v>(
    visit: &'v Visit<'_>,
    opened: &'v Opened<'_>,
    received: Challenge,
    notice: &'v Notice,
) -> Contest<'v> {
    let result = visit.device.result(received.kind, received.day);
    let own_game = match (&opened.link, result) {
        (Link::Game(game), Some(result)) => Some(game).filter(|game| game.id().attempt() == result.attempt),
        (Link::Game(game), None) => {
            Some(game).filter(|game| visit.device.is_blank() && visit.has_just_played(game))
        }
        _ => None,
    };
    let own = own_game.map_or(result, Game::entry);
    let mut shown = received.clone();
    if let Some(own) = own {
        let attempt = visit.device.attempt(received.kind, received.day);
        let known = attempt.and_then(|saved| Some(saved.game.daily()?.rivals.clone())).unwrap_or_default();
        shown.standings = received.standings.merged_with(&known).passed_on_by(own);
    }
    Contest {
        frame: visit.frame(),
        link: &opened.path,
        notice,
        to_midnight: (received.day == visit.today())
            .then(|| Wait(visit.zone().seconds_to_midnight(visit.now))),
        shown_link: visit.link_to(&shown, opened.keys),
        received,
        shown,
        own: own.map(|own| own.attempt),
        is_own_game: own_game.is_some(),
        may_be_own_game: visit.device.is_blank() && matches!(opened.link, Link::Game(_)),
    }
}
