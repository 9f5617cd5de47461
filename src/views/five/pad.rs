//! The pages of a score pad.

use askama::Template;

use super::bar::TotalsBar;
use super::card::{Card, FilledBoxes, InPlay};
use super::dice::SmallDice;
use super::hints::HintList;
use super::play::Prompt;
use super::status;
use super::turns::TurnReport;
use crate::messages;
use crate::play::{Name, Pad, Written};
use crate::routes::{Href, Route};
use crate::rules::Face;
use crate::rules::five::{BySeat, Category, Move, Outcome, PlayedTurn, Roll, Seat};
use crate::views::cue::Cue;
use crate::views::preview::PreviewTags;
use crate::views::ranking::{Rank, Ranking};
use crate::views::share::Share;
use crate::views::{Frame, LineUpForm, Notice};
use crate::words::{Person, Sentence, nouns};

#[derive(Template)]
#[template(path = "pad/start.html")]
pub struct PadStartPage<'a> {
    pub frame: &'a Frame<'a>,
    pub line_up: LineUpForm,
}

#[derive(Template)]
#[template(path = "pad/play.html")]
pub struct PadPage<'a> {
    frame: &'a Frame<'a>,
    link: &'a Href,
    pad: &'a Pad,
    names: BySeat<Person>,
    typed: &'a str,
    /// What was typed, if that is five faces.
    dice: Option<Roll>,
    prompt: Prompt,
}

impl<'a> PadPage<'a> {
    pub fn new(
        frame: &'a Frame<'a>,
        link: &'a Href,
        pad: &'a Pad,
        typed: &'a str,
        dice: Option<Roll>,
        prompt: Prompt,
    ) -> Self {
        Self { frame, link, pad, names: nouns::pad_seats(frame.say, pad), typed, dice, prompt }
    }

    fn bar(&self) -> TotalsBar<'_> {
        TotalsBar::new(self.frame, self.pad.position(), None, &self.names)
            .with_sheet(self.pad.position(), &self.names)
    }

    fn asking(&self) -> Option<Category> {
        if let Prompt::ConfirmZero(category) = self.prompt { Some(category) } else { None }
    }

    fn card(&self) -> Card<'_> {
        let in_play =
            InPlay { asking: self.asking(), pending: None, typed: Some((self.pad.open_turn(), self.dice)) };
        Card::new(self.frame.say, self.pad.position(), &self.names, Some(in_play))
    }

    /// The advice, and the faces that it keeps.
    fn hints(&self) -> Option<(HintList, String)> {
        let Prompt::Hints(hints) = &self.prompt else { return None };
        let kept = match hints.moves.first()?.choice {
            Move::Roll(holds) => hints.dice.kept(holds).map(|face| face.to_string()).collect(),
            Move::Fill(_) => hints.dice.to_string(),
        };
        Some((HintList::new(self.frame.say, hints), kept))
    }

    /// What the page says with these dice on the table, or before there are five.
    fn line(&self, dice: Option<Roll>) -> Sentence {
        let (say, position) = (self.frame.say, self.pad.position());
        let mover = self.names.seats().get(1).map(|_| say.turn_of(&self.names[position.to_move()]));
        let lines = match dice {
            Some(dice) => status::special_roll(say, &self.pad.open_turn().then, dice)
                .unwrap_or_else(|| mover.into_iter().chain([say.pad_pick_box()]).collect()),
            None => self.last_turn().into_iter().chain(mover).chain([say.pad_enter_dice()]).collect(),
        };
        say.paragraph(lines)
    }

    /// The same for the script, by what it has in hand.
    fn lines(&self) -> Vec<(String, Sentence)> {
        let [first, second, ..] = Face::ALL;
        let ordinary = Roll([first, first, first, first, second]);
        let alike = Face::ALL.map(|face| (face.to_string(), self.line(Some(Roll([face; 5])))));
        let others = [
            ("short", self.line(None)),
            ("five", self.line(Some(ordinary))),
            ("zero", self.frame.say.pad_ask_zero()),
        ];
        others.map(|(key, line)| (key.to_owned(), line)).into_iter().chain(alike).collect()
    }

    /// The box that was filled last.
    fn latest(&self) -> Option<&PlayedTurn> {
        let last = self.pad.boxes().last()?;
        self.pad
            .position()
            .played()
            .iter()
            .find(|played| (played.seat, played.category) == (last.seat, last.category))
    }

    fn last_turn(&self) -> Vec<Sentence> {
        let report = |played: &PlayedTurn| {
            TurnReport::new(self.frame.say, self.pad.position(), played, &self.names[played.seat]).sentences
        };
        self.latest().map(report).unwrap_or_default()
    }

    /// Real dice are cheered as they land, so a pad celebrates the box.
    fn cue(&self) -> Cue {
        let is_fresh = self.typed.is_empty() && self.frame.problem().is_none();
        let (position, Some(played)) = (self.pad.position(), self.latest().filter(|_| is_fresh)) else {
            return Cue::Nothing;
        };
        match (played.category, played.turn.dice().filter(|_| played.points > 0)) {
            (_, Some(dice)) if played.extra => Cue::Joker(dice),
            (Category::FiveKind, Some(dice)) => Cue::FiveAlike(dice),
            (Category::LargeStraight, Some(dice)) => Cue::LargeStraight(dice),
            _ if position.earned_upper_bonus(played) => Cue::Bonus,
            _ => Cue::of_lead(position, |seat| Some(self.names[seat].clone())),
        }
    }
}

/// The whole card once it is full, or at any time to correct a box.
#[derive(Template)]
#[template(path = "pad/result.html")]
pub struct PadResultPage<'a> {
    frame: &'a Frame<'a>,
    link: &'a Href,
    pad: &'a Pad,
    names: BySeat<Person>,
    is_correcting: bool,
}

impl<'a> PadResultPage<'a> {
    pub fn new(frame: &'a Frame<'a>, link: &'a Href, pad: &'a Pad, is_correcting: bool) -> Self {
        Self { frame, link, pad, names: nouns::pad_seats(frame.say, pad), is_correcting }
    }

    fn ranks(&self) -> Vec<Rank> {
        Rank::of_seats(&self.pad.position().totals(), &self.names, None)
    }

    fn share(&self) -> Share<'_> {
        let say = self.frame.say;
        Share::new(
            self.frame,
            self.link,
            say.send_result(),
            messages::five::pad_result(say, self.pad, &self.names),
        )
    }

    /// The form's fields for another game of the same players.
    fn line_up(&self) -> Vec<(&'static str, Name)> {
        LineUpForm::FIELDS
            .into_iter()
            .zip(self.pad.names.values())
            .filter_map(|(field, name)| Some((field, (*name)?)))
            .collect()
    }

    /// A seat's filled boxes with their points, the latest first.
    fn boxes_of(&self, seat: Seat) -> Vec<(Written, u8)> {
        let (own, card) = (
            self.pad.boxes().iter().rev().filter(|written| written.seat == seat),
            self.pad.position().card(seat),
        );
        own.filter_map(|written| Some((*written, card.points(written.category)?))).collect()
    }

    fn cue(&self) -> Cue {
        if self.is_correcting { Cue::Nothing } else { Cue::Win }
    }
}
