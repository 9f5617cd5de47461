//! The review of a finished game of Dice Five: the choices that cost most, then luck and skill.

mod fairness;
mod figures;
pub(super) mod habit;
mod lesson;
mod mistake;
mod verdict;
mod ways;

use std::slice;

use askama::Template;

use self::fairness::Fairness;
use self::lesson::LessonCard;
pub(super) use self::mistake::Mistake;
pub use self::verdict::{Retried, VerdictPage};
pub use self::ways::Spoilers;
pub(super) use self::ways::Ways;
use super::chart::Scale;
use super::five::{LuckAndSkill, MoveLabel, PlayersMenu, SmallDice};
use super::preview::PreviewTags;
use super::{Frame, Notice, Scene};
use crate::messages::{self, Preview};
use crate::play::{Appraisal, Five, Mode};
use crate::routes::{Href, Route};
use crate::rules::five::{BySeat, Seat};
use crate::strategy::five::{Decision, Faces, Habit, Lesson, Review};
use crate::words::{Person, Sentence, Tenths, nouns};

#[derive(Template)]
#[template(path = "review.html")]
pub struct ReviewPage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    five: &'a Five,
    names: BySeat<Person>,
    appraisal: &'a Appraisal,
    teaching: Teaching,
    spoilers: Spoilers,
}

/// What one player can learn from the game.
pub struct Teaching {
    pub seat: Seat,
    /// The costliest first.
    pub lessons: Vec<Lesson>,
    pub habit: Option<Habit>,
    /// What Hard scores with the dice of a daily or a duel.
    pub hard_score: Option<u16>,
}

struct TurnLine<'a> {
    summary: Sentence,
    cost: Sentence,
    decisions: &'a [Decision],
    outlook: Sentence,
}

impl<'a> ReviewPage<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        five: &'a Five,
        appraisal: &'a Appraisal,
        teaching: Teaching,
        spoilers: Spoilers,
    ) -> Self {
        let names = nouns::seats(scene.frame.say, five, scene.viewer);
        Self { frame: &scene.frame, scene, five, names, appraisal, teaching, spoilers }
    }

    fn preview(&self) -> Preview {
        messages::five::review_preview(self.frame.say, &self.five.position().totals(), &self.names)
    }

    fn has_opponents(&self) -> bool {
        self.names.seats().len() > 1
    }

    fn comparison(&self) -> Option<Sentence> {
        LuckAndSkill::comparison(self.scene, self.five, self.appraisal)
    }

    fn mistakes(&self) -> impl Iterator<Item = Mistake<LessonCard>> {
        let say = self.frame.say;
        self.teaching.lessons.iter().enumerate().map(move |(place, lesson)| {
            let ((turn, roll), cost) = (lesson.decision.turn_and_roll(), say.decimal(lesson.decision.cost));
            Mistake {
                say,
                id: format!("{turn}.{roll}"),
                better: None,
                is_costliest: place == 0,
                heading: if place == 0 { say.costliest(cost) } else { say.also_costly(cost) },
                card: LessonCard::new(say, lesson, say.played()),
                retry: lesson::retry_page(&Ways::of(self.scene), self.teaching.seat, &lesson.decision),
            }
        })
    }

    fn habit(&self) -> Option<Sentence> {
        self.teaching.habit.as_ref().map(|habit| habit::in_one_game(self.frame.say, habit))
    }

    fn heading(&self, seat: Seat) -> Sentence {
        let score = self.appraisal.reviews[seat].score;
        let is_named =
            matches!(&self.five.mode, Mode::Attempt(attempt) if attempt.player.nickname.name.is_some());
        if is_named || self.has_opponents() {
            self.frame.say.review_score_of(&self.names[seat].label, score)
        } else {
            self.frame.say.review_score(score)
        }
    }

    fn remarks(&self, seat: Seat) -> [Sentence; 2] {
        let say = self.frame.say;
        let luck = match self.appraisal.reviews[seat].luck {
            40.0.. => say.luck_very_kind(),
            12.0.. => say.luck_kind(),
            -12.0.. => say.luck_average(),
            -40.0.. => say.luck_a_little_unkind(),
            _ => say.luck_unkind(),
        };
        let play = match self.appraisal.given_away(seat) {
            ..1.0 => say.play_perfect(),
            ..12.0 => say.play_excellent(),
            ..30.0 => say.play_strong(),
            ..60.0 => say.play_solid(),
            _ => say.play_loose(),
        };
        [luck, play]
    }

    /// From what a new game is worth to the score.
    fn sum(&self, seat: Seat) -> Vec<(Sentence, Sentence)> {
        let (say, review, new_game) =
            (self.frame.say, &self.appraisal.reviews[seat], self.appraisal.new_game);
        let taken = |points| say.signed(Tenths::ZERO - points);
        let mut rows = vec![
            (say.perfect_average(), say.decimal(new_game)),
            (say.luck_of_dice(), say.signed(figures::luck(new_game, &review.turns))),
            (say.given_away(), taken(figures::cost(self.appraisal.turns(seat).0))),
        ];
        rows.extend(self.spent_on_winning(seat).map(|points| (say.spent_on_winning(), taken(points))));
        rows.push((say.sum_score(), say.decimal(f64::from(review.score))));
        rows
    }

    /// The points that Hard gave up on its last turn, if any.
    fn spent_on_winning(&self, seat: Seat) -> Option<Tenths> {
        Some(figures::cost(self.appraisal.turns(seat).1)).filter(|&points| points > Tenths::ZERO)
    }

    fn fairness(&self, seat: Seat) -> Fairness {
        Fairness { say: self.frame.say, faces: Faces::thrown(self.five.position(), seat) }
    }

    /// The value of `data-faces`.
    fn face_counts(&self, seat: Seat) -> String {
        self.fairness(seat).faces.0.map(|count| count.to_string()).join(" ")
    }

    /// The seats whose turns are listed, each with its heading. Of three or more it is one.
    fn listed(&self) -> impl Iterator<Item = (Seat, Sentence)> {
        let say = self.frame.say;
        let shown =
            self.names.iter().filter(|&(seat, _)| !self.names.is_crowd() || seat == self.teaching.seat);
        shown.map(move |(seat, name)| {
            (seat, if self.has_opponents() { say.every_turn_of(name) } else { say.every_turn() })
        })
    }

    fn page_of(&self, seat: Seat) -> Href {
        Ways::of(self.scene).review().with("seat", seat.index())
    }

    fn players(&self) -> Option<PlayersMenu<'_>> {
        PlayersMenu::new(self.scene, self.five, &self.names)
    }

    fn turns(&self, seat: Seat) -> impl Iterator<Item = TurnLine<'_>> {
        let (say, review) = (self.frame.say, &self.appraisal.reviews[seat]);
        let for_points = self.appraisal.turns(seat).0.len();
        review.turns.iter().zip(self.expectations(review)).zip(1..).map(move |((turn, before), number)| {
            let alone = slice::from_ref(turn);
            let cost = match figures::cost(alone) {
                Tenths::ZERO => say.no_cost(),
                _ if number > for_points => say.spent_on_winning(),
                points => say.cost(say.decimal(points)),
            };
            let scored = say.points_in_box(turn.points, nouns::category(say, turn.category));
            let luck = say.signed(figures::luck(before, alone));
            TurnLine {
                summary: say.turn_summary(number, scored),
                cost,
                decisions: &turn.decisions,
                outlook: say.turn_outlook(luck, say.decimal(turn.expected_after)),
            }
        })
    }

    fn expectations(&self, review: &Review) -> impl Iterator<Item = f64> {
        [self.appraisal.new_game].into_iter().chain(review.turns.iter().map(|turn| turn.expected_after))
    }

    fn scale(&self) -> Scale {
        Scale::covering(
            self.appraisal.reviews.values().iter().flat_map(|review| self.expectations(review)),
            25.0,
        )
    }

    fn line(&self, review: &Review) -> String {
        let scale = self.scale();
        let points = (34..).step_by(21).zip(self.expectations(review));
        points.map(|(x, value): (u32, _)| format!("{x},{}", scale.y(value))).collect::<Vec<_>>().join(" ")
    }
}
