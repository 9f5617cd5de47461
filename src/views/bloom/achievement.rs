//! What a finished round won, and how far off the next medal and the best score were.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::Bloom;
use crate::play::history::{Scores, Stats};
use crate::rules::bloom::Round;
use crate::strategy::bloom::{Ladder, Medal};
use crate::words::{Sentence, Words};

#[derive(Template)]
#[template(path = "bloom/achievement.html")]
pub struct Achievement {
    /// `None` for a round without medals.
    medals: Option<Medals>,
    gaps: Vec<Sentence>,
}

impl HtmlSafe for Achievement {}

struct Medals {
    won: Option<Medal>,
    title: Sentence,
    rungs: [Rung; 3],
}

struct Rung {
    medal: Medal,
    takes: String,
    is_met: bool,
}

impl Achievement {
    /// `stats` have counted the round already. With `None`, nothing is said of the best score.
    pub fn new(say: &Words, bloom: &Bloom, stats: Option<&Stats>) -> Self {
        let score = bloom.round().state().score;
        let medals = bloom.ladder().map(|ladder| Medals::new(say, ladder, bloom.round()));
        let has_none = medals.as_ref().is_some_and(|medals| medals.won.is_none());
        let to_bronze = bloom.fifty().filter(|_| has_none).map(|fifty| say.short_of_all(fifty.left()));
        let next = bloom.ladder().and_then(|ladder| ladder.next(score));
        let to_medal = next.map(|(medal, needed)| say.short_of_medal(needed - score, medal.slug()));
        let to_best = stats.and_then(|stats| to_best(say, stats.of_round(bloom), score));
        Self { medals, gaps: [to_bronze, to_medal, to_best].into_iter().flatten().collect() }
    }

    /// The medal's name, if one was won.
    pub fn medal(&self) -> Option<&Sentence> {
        self.medals.as_ref().filter(|medals| medals.won.is_some()).map(|medals| &medals.title)
    }
}

impl Medals {
    fn new(say: &Words, ladder: Ladder, round: &Round) -> Self {
        let won = ladder.won(round);
        let rung = |medal| Rung {
            medal,
            takes: match (ladder, medal) {
                (Ladder::Fifty { .. }, Medal::Gold) => say.par_label().plain(),
                _ => {
                    ladder.score(medal).map_or_else(|| say.fifty_pieces().plain(), |score| score.to_string())
                }
            },
            is_met: ladder.is_met(medal, round),
        };
        let title = won.map_or_else(|| say.no_medal(), |medal| say.medal_won(medal.slug()));
        Self { won, title, rungs: Medal::ALL.map(rung) }
    }
}

fn to_best(say: &Words, &Scores { best, games, .. }: &Scores, score: u32) -> Option<Sentence> {
    if best > score {
        return Some(say.short_of_best(best - score, best));
    }
    (best == score && best > 0 && games > 1).then(|| say.equals_best())
}
