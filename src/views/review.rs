use askama::Template;

use super::Frame;
use super::card::{Choice, Dice};
use super::chart::Scale;
use super::who::Who;
use crate::play::{Daily, Five, Mode};
use crate::rules::five::{Holds, Move};
use crate::strategy::{Decision, Review};

/// A choice that cost less than this shows as 0.0, and is not called a mistake.
const NEGLIGIBLE: f64 = 0.05;

#[derive(Template)]
#[template(path = "review.html")]
pub struct ReviewPage<'a> {
    pub frame: Frame<'a>,
    pub link: &'a str,
    pub five: &'a Five,
    /// By seat.
    pub reviews: &'a [Review],
    /// What a new game is worth.
    pub par: f64,
    /// What Hard scores with a daily's dice.
    pub hard_score: Option<u16>,
}

impl ReviewPage<'_> {
    /// A daily's review is shared with its result, so it goes by its player's name.
    fn players(&self) -> [Who<'_>; 2] {
        let mut players = Who::seated(self.five);
        if let Mode::Daily(Daily { name: Some(name), .. }) = &self.five.mode {
            players[0] = Who::named(name.as_str());
        }
        players
    }

    fn about_luck(review: &Review) -> &'static str {
        match review.luck {
            40.0.. => "The dice were very kind.",
            12.0.. => "The dice were kind.",
            -12.0.. => "The dice were about average.",
            -40.0.. => "The dice were a little unkind.",
            _ => "The dice were unkind, and no choice could fix that.",
        }
    }

    fn about_play(review: &Review) -> &'static str {
        match review.given_away {
            ..1.0 => "The play was as good as perfect.",
            ..12.0 => "The play was excellent.",
            ..30.0 => "The play was strong, with a few points left on the table.",
            ..60.0 => "The play was solid, and a few choices hold most of the gain.",
            _ => "There are easy points to win back next time.",
        }
    }

    /// In a game for two, the seat for which `measure` is higher by a point or more.
    fn ahead_in(&self, measure: fn(&Review) -> f64) -> Option<Who<'_>> {
        let [first, second] = self.reviews else { return None };
        let lead = measure(first) - measure(second);
        (lead.abs() >= 1.0).then(|| self.players()[usize::from(lead < 0.0)])
    }

    fn luckier(&self) -> Option<Who<'_>> {
        self.ahead_in(|review| review.luck)
    }

    fn more_skilled(&self) -> Option<Who<'_>> {
        self.ahead_in(|review| -review.given_away)
    }

    /// The three choices that cost most, each with its turn's number.
    fn costliest(review: &Review) -> Vec<(usize, &Decision)> {
        let numbered = (1..)
            .zip(&review.turns)
            .flat_map(|(number, turn)| turn.decisions.iter().map(move |decision| (number, decision)));
        let mut costly: Vec<_> = numbered.filter(|(_, decision)| decision.cost >= NEGLIGIBLE).collect();
        costly.sort_by(|(_, a), (_, b)| b.cost.total_cmp(&a.cost));
        costly.truncate(3);
        costly
    }

    fn kept(decision: &Decision) -> Option<Holds> {
        match decision.chosen {
            Move::Roll(holds) => Some(holds),
            Move::Fill(_) => None,
        }
    }

    fn expectations(&self, review: &Review) -> impl Iterator<Item = f64> {
        [self.par].into_iter().chain(review.turns.iter().map(|turn| turn.expected_after))
    }

    fn scale(&self) -> Scale {
        Scale::covering(self.reviews.iter().flat_map(|review| self.expectations(review)), 25.0)
    }

    fn line(&self, review: &Review) -> String {
        let scale = self.scale();
        let points = (34..).step_by(21).zip(self.expectations(review));
        points.map(|(x, value): (u32, _)| format!("{x},{}", scale.y(value))).collect::<Vec<_>>().join(" ")
    }
}
