//! A form posted to a link: one move, then a redirect to the link that results.

use super::form::{Action, Problem};
use super::refusal::Refusal;
use super::reply::{Answer, Reply};
use super::visit::{Opened, Visit};
use super::{show, start};
use crate::device::Marks;
use crate::links::{Keys, Link};
use crate::play::{Bloom, Five, Game, Mode, Moment, Name, Progress};
use crate::rules::bloom::Rotation;
use crate::rules::five::Illegal;

/// Why no move was made.
enum Stop {
    Problem(Problem),
    Refusal(Refusal),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

pub async fn play(visit: &mut Visit<'_>, opened: &Opened<'_>, form: &[u8]) -> Answer {
    let next = match (&opened.link, Action::parse(form)) {
        (Link::Game(game), action) => on_game(visit, opened, game, action).await,
        (Link::Challenge(challenge), Ok(Action::Accept(naming))) => {
            Ok(start::accept(visit, challenge, naming, opened.keys)?)
        }
        (Link::Transfer(profile), Ok(Action::Accept(_))) => {
            visit.device.replace_profile(profile.clone());
            return Ok(visit.redirect("/stats"));
        }
        (_, action) => Err(action.err().unwrap_or(Problem::Senseless).into()),
    };
    match next {
        Ok(path) => Ok(Reply::Redirect(path)),
        Err(Stop::Problem(problem)) => show::again(visit, opened, problem.into()).map(Reply::refused),
        Err(Stop::Refusal(refusal)) => Err(refusal),
    }
}

/// Gives the path to go to next.
async fn on_game(
    visit: &mut Visit<'_>,
    opened: &Opened<'_>,
    game: &Game,
    action: Result<Action, Problem>,
) -> Result<String, Stop> {
    // These two are no moves in the game, so it does not matter which of its states they come from.
    match (&action, game.challenge()) {
        (Ok(Action::Accept(naming)), Some(challenge)) => {
            return Ok(start::accept(visit, &challenge, *naming, opened.keys)?);
        }
        (Ok(Action::Remove), _) if game.daily().is_none() => {
            visit.device.forget(game);
            return Ok(format!("{}/", visit.app.base()));
        }
        _ => {}
    }
    let saved = visit.device.copy_of(game);
    let newer = match &saved {
        Some(saved) => {
            (game.against(&saved.game) == Progress::Earlier).then(|| visit.link_to(&saved.game, saved.keys))
        }
        None => start::other_attempt(visit, game, opened.keys),
    };
    if let Some(newer) = newer {
        return Ok(newer);
    }

    let known = saved.map(|saved| saved.marks);
    match (game, action?) {
        (Game::Five(five), Action::Rematch) => rematch(visit, five, opened.keys, known),
        (_, Action::Share(shared)) => share_phone(visit, opened, game, known, shared),
        _ if show::is_waiting(game, known) => Err(Problem::OtherSeat.into()),
        (Game::Five(five), Action::Fill { category, is_confirmed: false })
            if five.game().offer(category) == Ok(0) =>
        {
            Ok(format!("{}?zero={}", opened.path, category.slug()))
        }
        (_, action) => advance(visit, game, action, opened.keys, known).await,
    }
}

/// Makes the move and saves the game. `known` are its marks if it is saved here already.
async fn advance(
    visit: &mut Visit<'_>,
    game: &Game,
    action: Action,
    keys: &Keys,
    known: Option<Marks>,
) -> Result<String, Stop> {
    let mut marks = known.unwrap_or_else(|| Marks::adopting(game, visit.today()));
    let mut next = if known.is_some() { game.clone() } else { start::adopt(visit, game, keys)? };
    match (&mut next, action) {
        (next, Action::Name(name)) => {
            rename(next, name)?;
            if game.to_move() == marks.seat {
                visit.device.change_preferences(|preferences| preferences.name = name);
            }
        }
        (Game::Five(five), action) => move_five(visit, five, action, keys).await?,
        (Game::Bloom(bloom), action) => move_bloom(bloom, action, visit.now, keys)?,
    }
    // Naming a finished daily that was played elsewhere does not make it this device's attempt.
    if known.is_some() || !game.is_over() {
        // A game that is first saved with its last move was played elsewhere, or has counted before.
        marks.counted |= known.is_none() && next.is_over();
        visit.device.save(&next, keys, marks, visit.today());
    }
    let hands_over = game.friends().is_some() && matches!(action, Action::Fill { .. });
    Ok(visit.link_to(&next, keys) + if hands_over { "/send" } else { "" })
}

/// Starts or stops playing both seats of a friend game on this device.
fn share_phone(
    visit: &mut Visit<'_>,
    opened: &Opened<'_>,
    game: &Game,
    known: Option<Marks>,
    shared: bool,
) -> Result<String, Stop> {
    if game.friends().is_none() || game.is_over() {
        return Err(Problem::Senseless.into());
    }
    let today = visit.today();
    let marks = Marks { shared, ..known.unwrap_or_else(|| Marks::adopting(game, today)) };
    visit.device.save(game, opened.keys, marks, today);
    Ok(opened.path.clone())
}

async fn move_five(visit: &Visit<'_>, five: &mut Five, action: Action, keys: &Keys) -> Result<(), Problem> {
    match action {
        Action::Roll(holds) => five.roll(holds, keys)?,
        Action::Fill { category, .. } => five.fill(category)?,
        Action::Undo => five.undo()?,
        _ => return Err(Problem::Senseless),
    }
    if let Some(level) = five.computer_to_move() {
        five.play_turn_as(visit.app.solver.computer(level).await, keys)?;
    }
    Ok(())
}

fn move_bloom(bloom: &mut Bloom, action: Action, now: Moment, keys: &Keys) -> Result<(), Problem> {
    match action {
        Action::Rotate => bloom.rotate(Rotation::QUARTER)?,
        Action::Place(turn, cell) => bloom.place(turn, cell, now, keys)?,
        Action::End => bloom.end(now)?,
        _ => return Err(Problem::Senseless),
    }
    Ok(())
}

/// Names the player of a finished daily, or the one to move in a friend game.
fn rename(game: &mut Game, name: Option<Name>) -> Result<(), Problem> {
    let (seat, is_over) = (game.to_move(), game.is_over());
    match game {
        Game::Five(Five { mode: Mode::Friend(_), .. }) if is_over => return Err(Illegal::GameOver.into()),
        Game::Five(Five { mode: Mode::Friend(friends), .. }) => {
            friends.names[seat.index()] = name.unwrap_or_else(|| Name::stand_in(seat));
        }
        _ => game.daily_mut().filter(|_| is_over).ok_or(Problem::Senseless)?.name = name,
    }
    Ok(())
}

fn rematch(visit: &mut Visit<'_>, five: &Five, keys: &Keys, known: Option<Marks>) -> Result<String, Stop> {
    if matches!(five.mode, Mode::Computer(_)) && five.game().is_over() {
        return Ok(start::begin(visit, &Game::Five(Five::new(start::fresh_id()?, five.mode.clone())), keys));
    }
    let next = Game::Five(five.friend_rematch(keys).ok_or(Problem::Senseless)?);
    if let Some(saved) = visit.device.copy_of(&next) {
        return Ok(visit.link_to(&saved.game, saved.keys));
    }
    // A device that had no seat in the last game takes one with its first move in this.
    if let Some(Marks { seat, shared, .. }) = known {
        let marks = Marks { seat: seat.other(), shared, ..Marks::adopting(&next, visit.today()) };
        visit.device.save(&next, keys, marks, visit.today());
    }
    Ok(visit.link_to(&next, keys))
}
