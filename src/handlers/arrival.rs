//! Who is looking, where cookies are blocked. Only the page that they came from then tells a game's
//! player from the people that it is sent to.

use std::fmt::Display;

use super::visit::Visit;
use crate::device::Arrival;
use crate::links::Link;
use crate::play::{Friends, Game};
use crate::routes::Href;
use crate::rules::five::Seat;

/// What a visitor has said who has no seat.
pub const NOBODY: &str = "nobody";

/// What an address says about the page before it.
#[derive(Clone, Copy)]
pub enum Clue<'a> {
    /// The seat or the result that the visitor has just said is theirs; see [`as_viewer`].
    Said(&'a str),
    /// They have just asked for a hint or for a 0, which leaves the game as it was.
    Asked,
    None,
}

/// Tells the next page who the visitor has said they are, if cookies cannot. It counts only on the
/// way from one of our pages, so an address that is passed on says nothing.
pub fn as_viewer(visit: &Visit, href: Href, seat_or_result: impl Display) -> Href {
    if visit.device.has_cookies() { href } else { href.with("as", seat_or_result) }
}

/// How the visitor came to a link.
pub fn arrival(visit: &Visit, link: &Link, clue: Clue<'_>) -> Arrival {
    if visit.device.has_cookies() || visit.browser.came_from.is_none() {
        return Arrival::Outside;
    }
    if let Clue::Said(said) = clue {
        let seat = said.parse().ok().and_then(|seat: usize| Seat::ALL.get(seat).copied());
        return seat
            .map(Arrival::AsSeat)
            .or(said.parse().ok().map(Arrival::AsResult))
            .unwrap_or(Arrival::Outside);
    }
    let Link::Game(game) = link else { return Arrival::Outside };
    match visit.previous_link().and_then(|opened| opened.link.into_game()) {
        Some(before) if before == *game && !matches!(clue, Clue::Asked) => Arrival::Outside,
        Some(before) if leads_to(&before, game) => Arrival::AsSeat(before.to_move()),
        _ if game.is_begun() || game.friends().is_some_and(Friends::is_rematch) => Arrival::Outside,
        _ => Arrival::AsSeat(Seat::FIRST),
    }
}

/// Whether a move in `before` can give `game`. The first move in a daily gives it a new id.
fn leads_to(before: &Game, game: &Game) -> bool {
    before.is_same_game(game)
        || (!before.is_begun() && before.deal().is_some() && before.deal() == game.deal())
}
