//! The review of a round of 50: its costliest moves, and under a fold the computer's round beside it.

use askama::Template;

use super::{Comparison, Drawing, retry_page, rough_cost};
use crate::messages::{self, Preview};
use crate::play::{Bloom, Fifty};
use crate::routes::Route;
use crate::rules::bloom::{ROUND_PIECES, Round};
use crate::strategy::bloom::Decision;
use crate::views::chart::Scale;
use crate::views::preview::PreviewTags;
use crate::views::review::{Mistake, Ways};
use crate::views::{Frame, Notice, Scene, Spoilers};
use crate::words::{Person, Sentence, nouns};

const CHART_LEFT: usize = 38;
const CHART_WIDTH: usize = 270;

#[derive(Template)]
#[template(path = "bloom/review.html")]
pub struct BloomReviewPage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    bloom: &'a Bloom,
    ways: Ways,
    /// The costliest first.
    mistakes: &'a [Decision],
    player: Side,
    computer: Side,
    /// The move that the address names.
    asked: Option<usize>,
    spoilers: Spoilers,
}

/// One of the two rounds.
struct Side {
    name: Person,
    /// The class that gives its line a colour and dashes.
    class: &'static str,
    /// Before the first move, and after each. It is never empty.
    history: Vec<Round>,
}

impl Side {
    fn moves(&self) -> usize {
        self.history.len() - 1
    }

    /// A round that has stopped stays as it ended.
    fn after(&self, moves: usize) -> &Round {
        &self.history[moves.min(self.moves())]
    }

    fn score(&self) -> u32 {
        self.after(ROUND_PIECES).state().score
    }

    fn scores(&self) -> Vec<u32> {
        self.history.iter().map(|round| round.state().score).collect()
    }

    /// The points of one move, counted from 1.
    fn gain(&self, number: usize) -> u32 {
        self.history.get(number).map_or(0, |round| round.last_pop().points())
    }

    fn drawing(&self, moves: usize) -> Drawing {
        match moves.checked_sub(1).and_then(|before| self.history.get(before..=moves)) {
            Some([before, after]) => Drawing::of_move(before, after),
            _ => Drawing::whole(self.after(moves).board()),
        }
    }
}

impl<'a> BloomReviewPage<'a> {
    /// `rounds` are the player's and the computer's.
    pub fn new(
        scene: &'a Scene<'a>,
        bloom: &'a Bloom,
        mistakes: &'a [Decision],
        rounds: [&Fifty; 2],
        asked: Option<usize>,
        spoilers: Spoilers,
    ) -> Self {
        let (frame, say) = (&scene.frame, scene.frame.say);
        let name = nouns::soloist(say, bloom.attempt.as_ref(), scene.viewer);
        let player = Side { name, class: "s0", history: rounds[0].history() };
        let computer = Side { name: Person::computer(say), class: "s1", history: rounds[1].history() };
        Self { frame, scene, bloom, ways: Ways::of(scene), mistakes, player, computer, asked, spoilers }
    }

    fn preview(&self) -> Preview {
        messages::bloom::preview(self.frame.say, self.bloom)
    }

    fn mistakes(&self) -> impl Iterator<Item = Mistake<Comparison>> {
        let say = self.frame.say;
        self.mistakes.iter().enumerate().map(move |(place, mistake)| {
            let (better, cost) = (mistake.best.landing.placement, rough_cost(mistake));
            Mistake {
                say,
                id: mistake.view.number().to_string(),
                better: Some(format!("{} {}", better.cell, better.rotation.quarters())),
                is_costliest: place == 0,
                heading: if place == 0 { say.costliest_move(cost) } else { say.also_costly_move(cost) },
                card: Comparison::new(say, mistake, say.played()),
                retry: retry_page(&self.ways, mistake),
            }
        })
    }

    fn sides(&self) -> [&Side; 2] {
        [&self.player, &self.computer]
    }

    fn headline(&self) -> Sentence {
        let say = self.frame.say;
        match self.player.score().abs_diff(self.computer.score()) {
            0 => say.level_with_computer(),
            points if self.player.score() > self.computer.score() => say.ahead_of_computer(points),
            points => say.behind_computer(points),
        }
    }

    /// What the computer scored after the player had stopped.
    fn played_on(&self) -> Option<Sentence> {
        let points = self.computer.score() - self.computer.after(self.player.moves()).state().score;
        (points > 0).then(|| self.frame.say.scored_after_stop(points))
    }

    /// The move on the boards.
    fn shown(&self) -> usize {
        self.asked.unwrap_or(ROUND_PIECES)
    }

    fn shown_title(&self) -> Sentence {
        match self.shown() {
            0 => self.frame.say.before_first_move(),
            moves => self.frame.say.move_of(moves, ROUND_PIECES),
        }
    }

    /// The buttons that go back and on: each one's id, label, step and the move that it leads to.
    fn steps(&self) -> [(&'static str, Sentence, isize, Option<usize>); 2] {
        let say = self.frame.say;
        [("earlier", say.earlier_move(), -1), ("later", say.later_move(), 1)].map(|(id, label, step)| {
            (id, label, step, self.shown().checked_add_signed(step).filter(|&moves| moves <= ROUND_PIECES))
        })
    }

    /// What the move that is shown did for one side.
    fn remark(&self, side: &Side) -> Option<Sentence> {
        match side.gain(self.shown()) {
            _ if self.shown() > side.moves() => Some(self.frame.say.round_stopped()),
            0 => None,
            points => Some(self.frame.say.points_gained(points)),
        }
    }

    fn scale(&self) -> Scale {
        Scale::covering([0, self.player.score(), self.computer.score()].map(f64::from), 50.0)
    }

    fn line(&self, side: &Side) -> String {
        let scale = self.scale();
        let point = |(moves, score): (usize, u32)| format!("{},{}", x_of(moves), scale.y(score.into()));
        side.scores().into_iter().enumerate().map(point).collect::<Vec<_>>().join(" ")
    }
}

/// The place of a move in the chart.
fn x_of(moves: usize) -> usize {
    CHART_LEFT + moves * CHART_WIDTH / ROUND_PIECES
}
