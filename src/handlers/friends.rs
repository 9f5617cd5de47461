//! What is posted to a game with opponents and is no move of the viewer's own: seats, names, stand-ins,
//! branches and rematches.

use super::action::{Next, Stop};
use super::arrival::{NOBODY, as_viewer};
use super::show::WHO;
use super::site::OpenLink;
use super::visit::Visit;
use crate::device::{Arrival, Branch, SavedCopy, Seating, Sitting, Viewer, WrongTurn};
use crate::links::{Keys, Link};
use crate::play::{Five, Game, Mode, Name, Seats};
use crate::routes::View;
use crate::rules::five::{Illegal, Seat};
use crate::views::Problem;

/// Asks the device who is posting. Where it remembers no seat, only the form can say.
pub fn sit_as(visit: &mut Visit, game: &Game, keys: &Keys, said: Option<Seat>) -> Result<Sitting, Stop> {
    let is_guess_wrong = game.friends().is_some_and(|friends| !friends.is_together);
    let arrival = if is_guess_wrong { Arrival::Outside } else { Arrival::Posting };
    Ok(visit.device.open_game(game, keys, arrival)?.or_in_seat(said))
}

/// `seating` is `None` for a seat that no game has.
pub fn sit(
    visit: &mut Visit,
    game: &Game,
    keys: &Keys,
    seating: Option<Seating>,
    wrong_turn: WrongTurn,
) -> Next {
    let seats = game.friends().ok_or(Problem::Senseless)?.names.seats();
    let is_crowd = seats.len() > 2;
    let seating = seating.filter(|seating| !matches!(seating, Seating::Seat(seat) if !seats.contains(seat)));
    let seating = seating.ok_or(Problem::NoSuchSeat(seats.len()))?;
    let sitting = visit.device.open_newest(game, keys)?;
    if sitting.game.is_over() && matches!(seating, Seating::Together | Seating::Apart) {
        return Err(Problem::Senseless.into());
    }
    let (game, seats) = visit.device.seat(&sitting, seating, wrong_turn);
    if matches!(sitting.copy, SavedCopy::Parted(_)) {
        // A turn that was taken back may have been all that the link and the saved game differed in.
        return Ok(visit.site.link_to(&sitting.game, &sitting.keys)?);
    }
    let href = visit.site.link_to(&game, &sitting.keys)?;
    let has_taken_back = wrong_turn == WrongTurn::TakeBack && sitting.can_take_back_turn();
    match (seating, sitting.viewer) {
        // With cookies blocked, nothing says whose phone it was that everyone played on.
        (Seating::Apart, Viewer::Assumed(_)) => Ok(href.with_flag(WHO)),
        (Seating::Watching, _) if has_taken_back || (is_crowd && !game.is_over()) => {
            Ok(href.view(View::Send).with_flag("again"))
        }
        _ => page_for(visit, &game, &sitting.keys, seats),
    }
}

/// Names the player to move.
pub fn rename(visit: &mut Visit, game: &Game, keys: &Keys, name: Option<Name>) -> Next {
    let sitting = visit.device.open_to_move(game, keys)?;
    if game.is_over() {
        return Err(Illegal::GameOver.into());
    }
    if sitting.viewer.waits_in(game) {
        return Err(Problem::OtherSeat.into());
    }
    let game = visit.device.rename_mover(&sitting, name);
    Ok(visit.site.link_to(&game, &sitting.keys)?)
}

/// Lets the computer play the turn of another seat than the viewer's.
pub fn stand_in(visit: &mut Visit, game: &Game, keys: &Keys, seat: Option<Seat>) -> Next {
    let sitting = sit_as(visit, game, keys, seat)?;
    let (Game::Five(mut five), true) = (sitting.game.clone(), sitting.viewer.waits_in(game)) else {
        return Err(if game.is_over() { Illegal::GameOver.into() } else { Problem::NoStandIn.into() });
    };
    five.stand_in(&sitting.keys)?;
    let game = visit.device.keep_move(&sitting, Game::Five(five));
    page_for(visit, &game, &sitting.keys, sitting.viewer.seats())
}

pub fn choose(visit: &mut Visit, game: &Game, keys: &Keys, branch: Branch) -> Next {
    game.friends().ok_or(Problem::Senseless)?;
    let sitting = visit.device.open_game(game, keys, Arrival::Outside)?;
    let game = visit.device.choose(&sitting, branch);
    Ok(visit.site.link_to(&game, &sitting.keys)?)
}

/// Any link can be sent, though only a friend game waits for that.
pub fn note_sent(visit: &mut Visit, opened: &OpenLink) -> Next {
    if let Link::Game(game) = &opened.link
        && game.friends().is_some()
    {
        let sitting = visit.device.open_game(game, &opened.keys, Arrival::Outside)?;
        visit.device.note_sent(&sitting);
        return Ok(opened.href.view(View::Send));
    }
    Ok(opened.href.clone())
}

pub fn rematch(visit: &mut Visit, game: &Game, keys: &Keys, seat: Option<Seat>) -> Next {
    let sitting = sit_as(visit, game, keys, seat)?;
    let Game::Five(five) = &sitting.game else { return Err(Problem::Senseless.into()) };
    let mut next = Game::Five(five.rematch(visit.device.today(), &sitting.keys).ok_or(Problem::Senseless)?);
    let keys = visit.site.keyring.current().clone();
    // Friends must all reach one rematch, whatever has become of it. The computer need not.
    if matches!(five.mode, Mode::Computer(_)) && visit.device.has_finished(&next, &keys) {
        next = Game::Five(Five::new(visit.device.fresh_game_id(), five.mode.clone()));
    }
    match (visit.device.begin_rematch(&next, &keys), sitting.viewer, next.friends()) {
        (Err(destination), ..) => Ok(visit.way_to(&destination, &keys)?),
        (Ok(begun), Viewer::Assumed(seats), Some(friends)) => {
            page_for(visit, &begun.game, &keys, Some(seats.moved_up(friends)))
        }
        (Ok(begun), _, Some(_)) if begun.viewer == Viewer::Visitor => {
            Ok(visit.site.link_to(&begun.game, &keys)?.with_flag(WHO))
        }
        (Ok(begun), ..) => Ok(visit.site.link_to(&begun.game, &keys)?),
    }
}

/// The page of a game for whoever holds these seats: their turn, or the way to send it on.
fn page_for(visit: &Visit, game: &Game, keys: &Keys, seats: Option<Seats>) -> Next {
    let href = visit.site.link_to(game, keys)?;
    Ok(match seats {
        Some(seats) if game.is_over() || seats.hold(game.to_move()) => {
            as_viewer(visit, href, seats.own().index())
        }
        Some(seats) => as_viewer(visit, href.view(View::Send), seats.own().index()),
        None => as_viewer(visit, href, NOBODY),
    })
}
