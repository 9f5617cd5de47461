//! One move of a round of 50 drawn beside the better one, and why that is better.

use askama::Template;
use askama::filters::HtmlSafe;

use super::Drawing;
use crate::play::whole_points;
use crate::rules::bloom::ROUND_PIECES;
use crate::strategy::bloom::{Cause, Choice, Decision, Row, View};
use crate::words::{Sentence, Words};

#[derive(Template)]
#[template(path = "bloom/comparison.html")]
pub struct Comparison {
    say: &'static Words,
    view: View,
    /// The chosen move, and the best unless that is as good.
    figures: Vec<Figure>,
    reason: Option<Sentence>,
}

impl HtmlSafe for Comparison {}

struct Figure {
    heading: Sentence,
    drawing: Drawing,
    /// Where the piece lies, for those who cannot see the drawing.
    spoken: Sentence,
}

impl Comparison {
    /// `heading` says whose the chosen move is.
    pub fn new(say: &'static Words, decision: &Decision, heading: Sentence) -> Self {
        let figure = |heading, choice: &Choice, row: Option<&Row>| Figure {
            heading,
            drawing: Drawing::of_landing(&choice.landing).framing(row.map_or(&[], |row| &row.cells)),
            spoken: super::labels::dice_on_cells(say, choice.landing.dice()),
        };
        let (mut figures, mut reason) = (vec![figure(heading, &decision.chosen, None)], None);
        if decision.is_mistake() {
            let causes = Cause::of(decision);
            figures.push(figure(say.better(), &decision.best, causes.iter().find_map(Cause::row)));
            reason = Some(if causes.is_empty() {
                say.because_of_many_things()
            } else {
                say.paragraph(causes.iter().map(|one| cause(say, one)))
            });
        }
        Self { say, view: decision.view, figures, reason }
    }
}

/// A cost as the words give it, after "about".
pub fn rough_cost(decision: &Decision) -> i32 {
    whole_points(decision.cost())
}

fn cause(say: &Words, cause: &Cause) -> Sentence {
    let dice = |row: &Row| say.match_of(row.dice, row.face.pips());
    match *cause {
        Cause::NextFits => say.because_next_fits(),
        Cause::Scores { better, worse } => say.because_scores(better, worse),
        Cause::NextScores { better, worse } => say.because_next_scores(better, worse),
        Cause::Waits { popped, ref row } => {
            say.because_waits(say.match_of(popped, row.face.pips()), row.cells.len(), row.points())
        }
        Cause::Builds(ref row) => say.because_builds(dice(row), row.cells.len(), row.points()),
        Cause::Spares(ref row) => say.because_spares(dice(row), row.cells.len(), row.points()),
        Cause::Centres(ref row) => say.because_centres(row.face.pips(), row.cells.len(), row.points()),
        Cause::Room { better, worse } => say.because_room(better, worse),
        Cause::Middle { better, worse } => say.because_middle(better, worse),
        Cause::Stranded { better, worse } => say.because_stranded(better, worse),
    }
}
