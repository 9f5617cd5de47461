//! What has just happened, for sound and celebration.

use std::fmt;

use askama::Template;
use askama::filters::HtmlSafe;

use super::{Frame, Notice};
use crate::rules::Face;
use crate::rules::five::{Category, Position, Roll, Scorecard, Seat};
use crate::words::{Person, Sentence, nouns};

/// It displays as the value of `data-moment`.
#[derive(Clone)]
pub enum Cue {
    Nothing,
    Roll,
    FiveAlike(Roll),
    Joker(Roll),
    LargeStraight(Roll),
    Score,
    Bonus,
    Lead(Person),
    Place,
    Pop,
    /// With the number of dice.
    LongRow(usize),
    Win,
    NewBest,
    DaysInARow(u16),
    Over,
}

impl Cue {
    /// For dice that have just landed.
    pub fn of_roll(card: &Scorecard, dice: Roll) -> Self {
        match card.offer(Category::LargeStraight, dice) {
            _ if card.joker(dice).is_some() => Self::Joker(dice),
            _ if dice.five_alike().is_some() => Self::FiveAlike(dice),
            Ok(1..) => Self::LargeStraight(dice),
            _ => Self::Roll,
        }
    }

    /// For a box that has just been filled. `person` names the seats that the viewer plays.
    pub fn of_lead(position: &Position, person: impl Fn(Seat) -> Option<Person>) -> Self {
        position.new_leader().and_then(person).map_or(Self::Score, Self::Lead)
    }

    pub fn of_result(has_won: bool, is_new_best: bool) -> Self {
        match (has_won, is_new_best) {
            (_, true) => Self::NewBest,
            (true, _) => Self::Win,
            _ => Self::Over,
        }
    }
}

impl fmt::Display for Cue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Nothing => "",
            Self::Roll => "roll",
            Self::FiveAlike(_) => "five",
            Self::Joker(_) => "joker",
            Self::LargeStraight(_) => "straight",
            Self::Score => "score",
            Self::Bonus => "bonus",
            Self::Lead(_) => "score-lead",
            Self::Place => "place",
            Self::Pop => "pop",
            Self::LongRow(_) => "pop-long",
            Self::Win => "win",
            Self::NewBest => "best",
            Self::DaysInARow(_) => "days",
            Self::Over => "over",
        })
    }
}

/// What lies over the page for a second. It takes no tap, and the page says the same in words.
#[derive(Template)]
#[template(path = "parts/moment.html")]
pub struct Celebration<'a> {
    frame: &'a Frame<'a>,
    cue: Cue,
}

impl HtmlSafe for Celebration<'_> {}

impl<'a> Celebration<'a> {
    /// A round number of days in a row outranks the page's own cue.
    pub fn new(frame: &'a Frame<'a>, cue: Cue) -> Self {
        let days = frame
            .notices
            .iter()
            .find_map(|notice| if let &Notice::Milestone(days) = notice { Some(days) } else { None });
        Self { frame, cue: days.map_or(cue, Cue::DaysInARow) }
    }

    fn has_confetti(&self) -> bool {
        matches!(self.cue, Cue::FiveAlike(_) | Cue::Win | Cue::NewBest | Cue::DaysInARow(_))
    }

    fn words(&self) -> Option<Sentence> {
        let say = self.frame.say;
        Some(match &self.cue {
            Cue::FiveAlike(_) => say.five_alike(),
            Cue::Joker(_) => say.moment_joker(),
            Cue::LargeStraight(_) => say.moment_of(nouns::category(say, Category::LargeStraight)),
            Cue::Bonus => say.moment_of(say.bonus()),
            Cue::Lead(leader) => say.moment_lead(leader),
            &Cue::LongRow(dice) => say.moment_long_row(dice),
            Cue::NewBest => say.new_best(),
            &Cue::DaysInARow(days) => say.moment_of(say.streak(days)),
            _ => return None,
        })
    }

    fn dice(&self) -> Vec<Face> {
        let (Cue::FiveAlike(Roll(mut faces))
        | Cue::Joker(Roll(mut faces))
        | Cue::LargeStraight(Roll(mut faces))) = self.cue
        else {
            return Vec::new();
        };
        faces.sort_by_key(|face| face.pips());
        faces.into()
    }
}
