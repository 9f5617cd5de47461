//! What a round in play is measured against: the next medal, and the best score on this device.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::device::Viewer;
use crate::play::Bloom;
use crate::play::history::Stats;
use crate::strategy::bloom::{Ladder, Medal};
use crate::views::Scene;
use crate::words::{Sentence, Words};

#[derive(Template)]
#[template(path = "bloom/goal.html")]
pub struct Goal {
    /// `None` in a round without medals.
    medal: Option<WayToMedal>,
    /// `None` until a round of this kind has scored.
    best: Option<Sentence>,
}

impl HtmlSafe for Goal {}

struct WayToMedal {
    /// The next, or gold once that is won.
    medal: Medal,
    label: Sentence,
    score: u32,
    target: u32,
}

impl Goal {
    pub fn new(scene: &Scene<'_>, bloom: &Bloom, stats: &Stats) -> Self {
        let (say, score) = (scene.frame.say, bloom.round().state().score);
        let best = match stats.of_round(bloom).best {
            0 => None,
            best if score > best && scene.viewer != Viewer::Visitor => Some(say.new_best()),
            best => Some(say.best_so_far(best)),
        };
        Self { medal: bloom.ladder().map(|ladder| WayToMedal::new(say, ladder, score)), best }
    }
}

impl WayToMedal {
    fn new(say: &Words, ladder: Ladder, score: u32) -> Self {
        match ladder.next(score) {
            Some((medal, target)) => Self { medal, label: say.medal_at(medal.slug(), target), score, target },
            None => {
                Self { medal: Medal::Gold, label: say.medal_won(Medal::Gold.slug()), score, target: score }
            }
        }
    }
}

/// Announces the medal that the latest pop has won.
pub fn just_won(say: &Words, bloom: &Bloom) -> Option<Sentence> {
    let (ladder, round) = (bloom.ladder()?, bloom.round());
    let medal = ladder.won(round)?;
    let before = round.state().score - round.last_pop().points();
    (before < ladder.score(medal)?).then(|| say.medal_just_won(medal.slug()))
}
