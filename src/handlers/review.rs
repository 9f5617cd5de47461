//! The review of a finished game of Dice Five, or of a round of 50.

pub(super) mod five;

use serde::Deserialize;

use super::reply::{Answer, Reply};
use super::show::scene;
use super::site::OpenLink;
use super::visit::Visit;
use crate::device::{Arrival, Viewer};
use crate::links::Link;
use crate::play::Game;
use crate::routes::Query;
use crate::rules::bloom::ROUND_PIECES;
use crate::views::{BloomReviewPage, Refusal, Spoilers};

#[derive(Default, Deserialize)]
pub struct ReviewQuery {
    /// After how many moves the boards of a round of 50 are shown.
    r#move: Option<String>,
}

pub async fn show(
    mut visit: Visit,
    opened: OpenLink,
    Query(query): Query<ReviewQuery>,
    Query(five_query): Query<five::FiveQuery>,
) -> Result<Answer, Refusal> {
    let no_review = || Refusal::NoReview(opened.href.clone());
    let Link::Game(game) = &opened.link else { return Err(no_review()) };
    let page = match game {
        Game::Five(five) => return five::show(visit, &opened, game, five, &five_query).await,
        Game::Bloom(bloom) => {
            let fifty = bloom.fifty().ok_or_else(no_review)?;
            let (viewer, spoilers) = reader(&mut visit, &opened, game)?;
            let asked = query.r#move.as_deref().map(move_number).transpose()?;
            let scene = scene(&visit, &opened, game, viewer);
            Reply::render(&BloomReviewPage::new(
                &scene,
                bloom,
                [fifty, &fifty.by_computer()],
                asked,
                spoilers,
            ))?
        }
    };
    visit.answer(Reply::Page(page))
}

/// Who is looking, and whether they have yet to play these dice. Nobody may before the game is over.
fn reader(visit: &mut Visit, opened: &OpenLink, game: &Game) -> Result<(Viewer, Spoilers), Refusal> {
    if !game.is_over() {
        return Err(Refusal::ReviewTooEarly(opened.href.clone()));
    }
    let sitting = visit.device.open_game(game, &opened.keys, Arrival::Outside);
    let viewer = sitting.map_or(Viewer::Visitor, |sitting| sitting.viewer);
    let is_yet_to_play = game.deal().is_some_and(|deal| visit.device.known_contest(deal).own().is_none());
    Ok((viewer, if viewer == Viewer::Visitor && is_yet_to_play { Spoilers::Folded } else { Spoilers::Shown }))
}

fn move_number(typed: &str) -> Result<usize, Refusal> {
    typed.parse().ok().filter(|&moves| moves <= ROUND_PIECES).ok_or(Refusal::NotFound)
}
