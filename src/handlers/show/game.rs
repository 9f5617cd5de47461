//! The pages of a game, for whoever the device has said is looking.

use super::LinkQuery;
use crate::device::{Arrival, Saved, SavedCopy, Sitting, Viewer};
use crate::handlers::action::Ticked;
use crate::handlers::reply::Reply;
use crate::handlers::site::OpenLink;
use crate::handlers::visit::Visit;
use crate::handlers::{coach, contest, review};
use crate::links::Link;
use crate::play::{Five, Game, GameKey, Mode, News, SeatNotes, Seats};
use crate::routes::{Flag, Href};
use crate::rules::bloom::Rotation;
use crate::rules::five::Category;
use crate::strategy::five::Hints;
use crate::views::{
    BloomPage, BloomResultPage, Branches, Coach, Controls, FivePage, FiveResultPage, NextGame, Notice,
    Prompt, Question, Refusal, Scene, SendPage, Undoable,
};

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
            && !game.is_same_game(current)
            && (is_own_turn || notes.is_to_send(game, today))
    });
    let Some((Saved { game, keys, .. }, five)) =
        waiting.as_ref().and_then(|next| Some((next, next.game.five()?)))
    else {
        return Ok(None);
    };
    Ok(Some(NextGame::new(visit.frame().say, five, visit.site.link_to(game, keys)?)))
}

pub(in crate::handlers) fn scene<'v>(
    visit: &'v Visit,
    opened: &OpenLink,
    game: &Game,
    viewer: Viewer,
) -> Scene<'v> {
    Scene {
        frame: visit.frame().with(Notice::stood_in(visit.frame().say, game)),
        link: opened.href.clone(),
        viewer,
        today: visit.device.today(),
        is_begun: game.is_begun(),
        is_new_best: false,
        rivals: Vec::new(),
        undoable: Undoable::default(),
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
) -> Scene<'v> {
    let mut scene = scene(visit, opened, &sitting.game, sitting.viewer);
    scene.undoable = Undoable { last_box: sitting.can_undo(), turn: sitting.can_take_back_turn() };
    scene.seat_notes = sitting.friend_notes();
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
    scene
}

pub(super) async fn game_page(
    visit: &Visit,
    opened: &OpenLink,
    sitting: &Sitting,
    query: &LinkQuery,
    arrival: Arrival,
    notice: Option<Notice>,
) -> Result<String, Refusal> {
    let mut scene = scene_of_sitting(visit, opened, sitting, notice);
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

pub(super) async fn send_page(
    visit: &Visit,
    opened: &OpenLink,
    sitting: &Sitting,
    again: Flag,
    notice: Option<Notice>,
) -> Result<String, Refusal> {
    let Game::Five(five) = &sitting.game else { return Err(Refusal::Internal) };
    let mut scene = scene_of_sitting(visit, opened, sitting, notice);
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
