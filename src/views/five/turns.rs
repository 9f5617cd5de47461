//! Turns that have been played, in words and dice.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::Face;
use crate::rules::five::{BySeat, Holds, Move, PlayedTurn, Position, Roll, Scorecard, Seat};
use crate::views::nouns;
use crate::words::{Sentence, Words};

/// A finished turn, and the sentences that tell it.
pub struct Told<'a> {
    say: &'static Words,
    pub played: &'a PlayedTurn,
    pub sentences: Vec<Sentence>,
    pub won_bonus: bool,
}

impl<'a> Told<'a> {
    /// Tells a seat's latest turn under `name`, or with none as "you".
    pub fn new(
        say: &'static Words,
        position: &Position,
        played: &'a PlayedTurn,
        name: Option<&Sentence>,
    ) -> Self {
        let (category, won_bonus) =
            (nouns::category(say, played.category), position.earned_upper_bonus(played));
        let took = match name {
            Some(name) => say.took(name, category, played.points),
            None => say.you_took(category, played.points),
        };
        let rewards = [played.extra.then(|| say.won_extra()), won_bonus.then(|| say.won_bonus())];
        Self {
            say,
            played,
            won_bonus,
            sentences: [took].into_iter().chain(rewards.into_iter().flatten()).collect(),
        }
    }

    /// The turns since a seat's own latest, oldest first; that turn itself if it is the last.
    pub fn since(
        say: &'static Words,
        position: &'a Position,
        names: &BySeat<Sentence>,
        seat: Seat,
    ) -> Vec<Self> {
        let played = position.played();
        let after_own = played.iter().rposition(|played| played.seat == seat).map_or(0, |own| own + 1);
        let turns = &played[after_own.min(played.len().saturating_sub(1))..];
        turns.iter().map(|played| Self::new(say, position, played, Some(&names[played.seat]))).collect()
    }

    pub fn replay(&self) -> Replay<'a> {
        Replay { say: self.say, played: self.played, is_copy: false }
    }

    /// What the turn added to its player's total.
    pub fn gain(&self) -> u16 {
        u16::from(self.played.points)
            + u16::from(self.played.extra) * Scorecard::EXTRA
            + u16::from(self.won_bonus) * Scorecard::UPPER_BONUS
    }
}

/// A turn, roll by roll.
#[derive(Template)]
#[template(path = "five/replay.html")]
pub struct Replay<'a> {
    say: &'static Words,
    played: &'a PlayedTurn,
    is_copy: bool,
}

impl HtmlSafe for Replay<'_> {}

impl Replay<'_> {
    /// A page states each roll once in `data-` attributes, so a second showing has none.
    pub fn copy_if(self, is_copy: bool) -> Self {
        Self { is_copy, ..self }
    }

    /// Each roll, with what a screen reader says of the dice then kept.
    fn rolls(&self) -> impl Iterator<Item = (Dice, Option<Sentence>)> {
        let turn = &self.played.turn;
        turn.steps().zip([Holds::NONE].into_iter().chain(turn.rerolls())).map(|((roll, kept), stayed)| {
            let spoken = kept.map(|kept| match kept {
                Holds::NONE => self.say.kept_none(),
                _ => self.say.kept(spoken(roll.kept(kept))),
            });
            (Dice { stayed, ..Dice::new(roll, kept) }, spoken)
        })
    }
}

/// Faces as a screen reader should say them: one by one.
pub fn spoken(faces: impl IntoIterator<Item = Face>) -> String {
    let mut text = String::with_capacity(10);
    for face in faces {
        text.extend([face.digit(), " "]);
    }
    text.pop();
    text
}

/// A roll in small dice, with those that were kept lifted.
#[derive(Template)]
#[template(path = "five/dice.html")]
pub struct Dice {
    roll: Roll,
    kept: Holds,
    /// The dice that were not thrown for this roll.
    stayed: Holds,
}

impl HtmlSafe for Dice {}

impl Dice {
    pub fn new(roll: Roll, kept: Option<Holds>) -> Self {
        Self { roll, kept: kept.unwrap_or(Holds::NONE), stayed: Holds::NONE }
    }

    fn kept_faces(&self) -> impl Iterator<Item = Face> {
        self.roll.kept(self.kept)
    }
}

/// A move as a label and dice, such as "Keep 6 6 6".
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{{ label }}{% if !faces.is_empty() %} <span class="keep">
{%- for face in faces %}<i class="d f{{ face }}">{{ face }}</i> {% endfor %}</span>{% endif %}"#
)]
pub struct Choice {
    label: Sentence,
    faces: Vec<Face>,
}

impl HtmlSafe for Choice {}

impl Choice {
    pub fn new(say: &'static Words, roll: Roll, choice: Move) -> Self {
        match choice {
            Move::Fill(category) => Self { label: nouns::category(say, category), faces: Vec::new() },
            Move::Roll(Holds::NONE) => Self { label: say.roll_all(), faces: Vec::new() },
            Move::Roll(holds) => Self { label: say.keep(), faces: roll.kept(holds).collect() },
        }
    }
}
