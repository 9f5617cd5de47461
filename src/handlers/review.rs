//! The review of a finished game of Dice Five, or of a round of 50.

mod fifty;
pub(super) mod five;

use serde::Deserialize;

use super::arrival::{Clue, arrival};
use super::lane::REVIEWS;
use super::reply::Answer;
use super::site::OpenLink;
use super::visit::Visit;
use crate::device::Viewer;
use crate::links::Link;
use crate::play::Game;
use crate::routes::{Query, View};
use crate::views::{Refusal, Spoilers};

/// How many of the costliest choices a review explains.
const LESSONS: usize = 3;

#[derive(Default, Deserialize)]
pub struct ReaderQuery {
    /// See [`Clue::Said`].
    r#as: Option<String>,
}

/// Who is looking, and whether they have yet to play these dice.
#[derive(Clone, Copy)]
struct Reader {
    viewer: Viewer,
    spoilers: Spoilers,
}

pub async fn show(
    visit: Visit,
    opened: OpenLink,
    query: Query<ReaderQuery>,
    five_query: Query<five::FiveQuery>,
    fifty_query: Query<fifty::FiftyQuery>,
) -> Result<Answer, Refusal> {
    REVIEWS.run(async || page(visit, opened, query, five_query, fifty_query).await).await
}

async fn page(
    mut visit: Visit,
    opened: OpenLink,
    Query(query): Query<ReaderQuery>,
    Query(five_query): Query<five::FiveQuery>,
    Query(fifty_query): Query<fifty::FiftyQuery>,
) -> Result<Answer, Refusal> {
    let no_review = || Refusal::NoReview(opened.href.clone());
    let Link::Game(game) = &opened.link else { return Err(no_review()) };
    match game {
        Game::Pad(_) => Err(no_review()),
        Game::Five(five) => {
            let reader = reader(&mut visit, &opened, game, &query)?;
            five::show(visit, &opened, game, five, &five_query, reader).await
        }
        Game::Bloom(bloom) => {
            let fifty = bloom.fifty().ok_or_else(no_review)?;
            let reader = reader(&mut visit, &opened, game, &query)?;
            fifty::show(visit, &opened, game, (bloom, fifty), &fifty_query, reader)
        }
    }
}

/// Nobody may look before the game is over.
fn reader(visit: &mut Visit, opened: &OpenLink, game: &Game, query: &ReaderQuery) -> Result<Reader, Refusal> {
    if !game.is_over() {
        return Err(Refusal::ReviewTooEarly(opened.href.clone()));
    }
    let arrival = arrival(visit, &opened.link, query.r#as.as_deref().map_or(Clue::None, Clue::Said));
    let sitting = visit.device.open_game(game, &opened.keys, arrival);
    let viewer = sitting.map_or(Viewer::Visitor, |sitting| sitting.viewer);
    let is_yet_to_play = game.deal().is_some_and(|deal| visit.device.known_contest(deal).own().is_none());
    let spoilers = if viewer != Viewer::Visitor || !is_yet_to_play {
        Spoilers::Shown
    } else if comes_from_review(visit, opened) {
        Spoilers::Unfolded
    } else {
        Spoilers::Folded
    };
    Ok(Reader { viewer, spoilers })
}

/// Every way from one page of a review to another lies behind its warning. An address cannot say that
/// the warning was read, because addresses are passed on.
fn comes_from_review(visit: &Visit, opened: &OpenLink) -> bool {
    let review = opened.href.view(View::Review);
    let previous = visit.browser.came_from.as_deref().and_then(|address| address.split('?').next());
    previous.is_some() && previous == review.as_str().strip_prefix(visit.site.base())
}
