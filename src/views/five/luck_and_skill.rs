//! What a finished game comes to in luck and skill, which leads to its review.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::{Appraisal, Five, whole_points};
use crate::routes::{Href, View};
use crate::rules::five::{Outcome, Seat};
use crate::strategy::five::Review;
use crate::views::Scene;
use crate::words::{Sentence, Words, nouns};

#[derive(Template)]
#[template(path = "five/luck_and_skill.html")]
pub struct LuckAndSkill<'a> {
    say: &'static Words,
    /// The sentence, and the reviews that it sums up. `None` if the solver was not ready.
    summary: Option<(Sentence, &'a Appraisal)>,
    review: Href,
}

impl HtmlSafe for LuckAndSkill<'_> {}

impl<'a> LuckAndSkill<'a> {
    pub fn new(scene: &'a Scene<'a>, five: &Five) -> Self {
        let say = scene.frame.say;
        let summary = scene.appraisal.as_ref().map(|appraisal| {
            let alone = || Self::alone(say, &appraisal.reviews[Seat::FIRST]);
            (Self::comparison(scene, five, appraisal).unwrap_or_else(alone), appraisal)
        });
        Self { say, summary, review: scene.link.view(View::Review) }
    }

    /// Who played better, beside who won. `None` in a game for one.
    pub fn comparison(scene: &Scene<'_>, five: &Five, appraisal: &Appraisal) -> Option<Sentence> {
        let (say, outcome) = (scene.frame.say, five.position().outcome()?);
        let Some(best) = appraisal.played_best() else { return Some(say.played_alike()) };
        let is_compared = |seat| seat == best || outcome == Outcome::Won(seat);
        if five.friends().is_some_and(|friends| friends.seats_stood_in_for().any(is_compared)) {
            return Some(say.not_compared());
        }
        let names = nouns::seats(say, five, scene.viewer);
        Some(match outcome {
            Outcome::Won(winner) if winner == best => say.best_won(&names[best]),
            Outcome::Won(winner) => say.best_lost(&names[winner], &names[best]),
            Outcome::Tie => say.best_tied(&names[best]),
        })
    }

    fn alone(say: &Words, review: &Review) -> Sentence {
        match (whole_points(review.luck), whole_points(review.given_away)) {
            (luck @ 0.., 0) => say.lucky_and_perfect(luck),
            (luck, 0) => say.unlucky_and_perfect(-luck),
            (luck @ 0.., given_away) => say.lucky(luck, given_away),
            (luck, given_away) => say.unlucky(-luck, given_away),
        }
    }
}
