//! A move of a finished round of 50, to make again with the game's own controls.

use askama::Template;

use super::grid::Grid;
use super::hand::Hand;
use super::labels::lie_slug;
use crate::play::Fifty;
use crate::routes::{Href, Route};
use crate::rules::bloom::{ROUND_PIECES, Rotation, Round};
use crate::strategy::bloom::{Decision, View};
use crate::views::review::Ways;
use crate::views::{Frame, Notice, Scene, Spoilers};

#[derive(Template)]
#[template(path = "bloom/retry.html")]
pub struct BloomRetryPage<'a> {
    frame: &'a Frame<'a>,
    ways: Ways,
    spoilers: Spoilers,
    view: View,
    /// As it stood before the move, with its piece as the tray shows it.
    round: Round,
}

impl<'a> BloomRetryPage<'a> {
    /// `view` is that of one of the round's moves, and `turn` how far its piece has been turned.
    pub fn new(scene: &'a Scene<'a>, fifty: &Fifty, view: View, turn: Rotation, spoilers: Spoilers) -> Self {
        let round = fifty.history()[view.number() - 1].turned(turn);
        Self { frame: &scene.frame, ways: Ways::of(scene), spoilers, view, round }
    }

    fn turn(&self) -> Rotation {
        self.round.state().rotation
    }

    fn grid(&self) -> Grid<'_> {
        Grid { say: self.frame.say, field: "try", round: &self.round, hint: None, shows_pop: false }
    }

    fn hand(&self) -> Hand<'_> {
        Hand { say: self.frame.say, round: &self.round, turn: self.turn(), coming: self.view.next.into() }
    }
}

/// The page on which a move is tried again.
pub fn retry_page(ways: &Ways, decision: &Decision) -> Href {
    ways.review().with("piece", decision.view.number())
}
