//! A finished round.

use askama::Template;

use super::{Clock, Drawing, State};
use crate::play::Bloom;
use crate::routes::Route;
use crate::views::preview::Preview;
use crate::views::scene::Cue;
use crate::views::{ContestPanel, Frame, Notice, Scene, nouns};
use crate::words::Sentence;

#[derive(Template)]
#[template(path = "bloom/result.html")]
pub struct BloomResultPage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    bloom: &'a Bloom,
    /// Present for a daily or a duel.
    contest: Option<ContestPanel<'a>>,
}

impl<'a> BloomResultPage<'a> {
    pub fn new(scene: &'a Scene<'a>, bloom: &'a Bloom, contest: Option<ContestPanel<'a>>) -> Self {
        Self { frame: &scene.frame, scene, bloom, contest }
    }

    fn preview(&self) -> Preview {
        self.contest
            .as_ref()
            .map_or_else(|| super::summary::preview(self.frame, self.bloom), ContestPanel::preview)
    }

    fn headline(&self) -> Sentence {
        if self.bloom.round().state().ended { self.frame.say.round_ended() } else { self.frame.say.no_room() }
    }

    fn caption(&self) -> Option<Sentence> {
        self.contest.as_ref()?.caption(self.bloom.attempt.as_ref()?, self.bloom.round().state().score)
    }

    fn is_spoiler(&self) -> bool {
        self.contest.as_ref().is_some_and(ContestPanel::hides_dice)
    }

    fn cue(&self) -> Cue {
        Cue::ending(self.scene.is_new_best || self.contest.as_ref().is_some_and(ContestPanel::has_won))
    }
}
