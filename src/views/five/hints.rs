//! The best move in one line, and under "Why?" how the next best compare.

use askama::Template;
use askama::filters::HtmlSafe;

use super::dice::MoveLabel;
use super::reason::explain;
use crate::strategy::five::Hints;
use crate::words::{Sentence, Tenths, Words};

#[derive(Template)]
#[template(path = "five/hints.html")]
pub struct HintList {
    say: &'static Words,
    best: Option<MoveLabel>,
    others: Vec<OtherMove>,
}

impl HtmlSafe for HintList {}

struct OtherMove {
    label: MoveLabel,
    standing: Sentence,
    /// Only the first move that is worse than the best has one.
    reason: Option<Sentence>,
}

impl HintList {
    pub fn new(say: &'static Words, hints: &Hints) -> Self {
        let label = |choice| MoveLabel::new(say, &hints.card, hints.dice, choice);
        let best = hints.moves.first();
        let others = hints.moves.iter().skip(1).map(|other| {
            let lesson = hints.lesson.as_ref().filter(|lesson| lesson.decision.chosen == other.choice);
            let standing = match Tenths::from(best.map_or(0.0, |best| best.value - other.value)) {
                Tenths::ZERO => say.hint_as_good(),
                cost => say.hint_worse(say.decimal(cost)),
            };
            OtherMove {
                label: label(other.choice),
                standing,
                reason: lesson.and_then(|one| explain(say, one)),
            }
        });
        Self { say, best: best.map(|best| label(best.choice)), others: others.collect() }
    }
}
