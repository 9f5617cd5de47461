//! A finished round.

use std::cmp::Ordering;

use askama::Template;

use super::achievement::Achievement;
use super::attributes::BloomAttributes;
use super::{Drawing, labels};
use crate::device::Viewer;
use crate::messages::{self, Preview};
use crate::play::Bloom;
use crate::play::history::Stats;
use crate::routes::{Href, Route, View};
use crate::rules::bloom::{Ending, Snapshot};
use crate::strategy::bloom::{MOST_PAR_MOVES, Par};
use crate::views::cue::Cue;
use crate::views::preview::PreviewTags;
use crate::views::{ContestPanel, Frame, Notice, Scene};
use crate::words::{Sentence, Words, nouns};

#[derive(Template)]
#[template(path = "bloom/result.html")]
pub struct BloomResultPage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    bloom: &'a Bloom,
    /// Present for a daily or a duel.
    contest: Option<ContestPanel<'a>>,
    /// Present for an endless daily or duel.
    endless_par: Option<Par>,
    achievement: Achievement,
}

impl<'a> BloomResultPage<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        bloom: &'a Bloom,
        contest: Option<ContestPanel<'a>>,
        endless_par: Option<Par>,
        stats: &Stats,
    ) -> Self {
        // Someone else's round is not measured against this device's best.
        let stats = Some(stats).filter(|_| scene.viewer != Viewer::Visitor && !scene.is_new_best);
        let achievement = Achievement::new(scene.frame.say, bloom, stats);
        Self { frame: &scene.frame, scene, bloom, contest, endless_par, achievement }
    }

    fn preview(&self) -> Preview {
        self.contest
            .as_ref()
            .map_or_else(|| messages::bloom::preview(self.frame.say, self.bloom), ContestPanel::preview)
    }

    /// Why the round stopped.
    fn headline(&self) -> Sentence {
        let say = self.frame.say;
        match (self.bloom.round().ending(), self.bloom.fifty()) {
            (Some(Ending::Stuck), None) => say.no_room(),
            (Some(Ending::Stuck), Some(fifty)) => say.stuck_after(fifty.moves().len()),
            (Some(Ending::Ended), Some(fifty)) => say.ended_after(fifty.moves().len()),
            (_, Some(_)) => say.all_placed(),
            (_, None) => say.round_ended(),
        }
    }

    fn caption(&self) -> Option<Sentence> {
        self.contest
            .as_ref()
            .filter(|contest| contest.has_rivals() || self.scene.viewer == Viewer::Visitor)?
            .caption(self.bloom.attempt.as_ref()?, self.bloom.round().state().score)
    }

    /// A contest's verdict is about the viewer, so only their own medal stands under it.
    fn medal(&self) -> Option<&Sentence> {
        self.achievement.medal().filter(|_| self.scene.viewer != Viewer::Visitor)
    }

    fn review(&self) -> Option<Href> {
        self.bloom.fifty().map(|_| self.scene.link.view(View::Review))
    }

    fn is_stuck(&self) -> bool {
        self.bloom.round().ending() == Some(Ending::Stuck)
    }

    fn par_lines(&self) -> Vec<Sentence> {
        let (say, state) = (self.frame.say, self.bloom.round().state());
        match (self.bloom.fifty(), self.endless_par) {
            (Some(fifty), _) => {
                vec![say.par_of_fifty(fifty.par()), against_par(say, state.score, fifty.par())]
            }
            (None, Some(par)) => endless_par_lines(say, par, state),
            (None, None) => Vec::new(),
        }
    }

    fn is_spoiler(&self) -> bool {
        self.contest.as_ref().is_some_and(ContestPanel::hides_dice)
    }

    fn cue(&self) -> Cue {
        let has_won = self.contest.as_ref().is_some_and(ContestPanel::has_won);
        Cue::of_result(has_won, self.scene.is_new_best)
    }
}

fn against_par(say: &Words, score: u32, par: u32) -> Sentence {
    match score.cmp(&par) {
        Ordering::Less => say.par_missed(par - score),
        Ordering::Equal => say.par_equalled(),
        Ordering::Greater => say.par_beaten(score - par),
    }
}

/// What par is, and how the round compares unless par was cut off before the round ended.
fn endless_par_lines(say: &Words, par: Par, round: &Snapshot) -> Vec<Sentence> {
    let comparison = against_par(say, round.score, par.score);
    match par.moves {
        _ if par.score == 0 => Vec::new(),
        moves if moves == round.moves => vec![say.par(par.score, moves), comparison],
        MOST_PAR_MOVES => vec![say.par_cut_off(par.score, MOST_PAR_MOVES, round.moves)],
        moves => vec![say.par_stuck(par.score, moves), comparison],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn par_says_when_the_computer_was_stuck_first() {
        let round = Snapshot { score: 301, moves: 600, ..Snapshot::default() };
        let lines = endless_par_lines(Words::english(), Par { score: 300, moves: 70 }, &round);
        assert_eq!(
            lines.iter().map(Sentence::plain).collect::<Vec<_>>(),
            [
                "Par is 300: what the computer scored with the same pieces, until it ran out of room after 70 moves.",
                "This round scored 1 point more."
            ]
        );
    }
}
