//! A game of Dice Five under way: the table, and the page that hands a turn to a friend.

use askama::Template;

use super::card::{Card, Choice, LastTurn, Replay, Series, story};
use super::share::Share;
use super::who::Who;
use super::{Frame, Notice};
use crate::play::{Five, Mode};
use crate::rules::five::{Category, Game, Roll, Seat};
use crate::strategy::Ranked;

#[derive(Template)]
#[template(path = "five.html")]
pub struct FivePage<'a> {
    pub frame: Frame<'a>,
    pub link: &'a str,
    pub five: &'a Five,
    pub notice: &'a Notice,
    /// Whether both seats are played on this device; `None` if the game is not saved here.
    pub is_shared: Option<bool>,
    /// The box that would score 0 and waits for its second tap.
    pub asking: Option<Category>,
    /// The best moves, best first, if they were asked for.
    pub hints: &'a [Ranked],
}

/// Why a joker limits the choice of box.
enum Joker {
    OwnBox(Category),
    LowerBox,
    Zero,
}

impl<'a> FivePage<'a> {
    fn is_friendly(&self) -> bool {
        matches!(self.five.mode, Mode::Friend(_))
    }

    fn joker(&self, dice: Roll) -> Option<Joker> {
        let card = self.five.game().card(self.five.game().to_move());
        card.joker(dice)?;
        Some(match card.offers(dice).next()? {
            (category, _) if !category.is_upper() => Joker::LowerBox,
            (_, 0) => Joker::Zero,
            (category, _) => Joker::OwnBox(category),
        })
    }

    /// The person's own box, which the computer's reply would otherwise hide.
    fn own_last_turn(&self) -> Option<LastTurn<'a>> {
        LastTurn::of(self.five, usize::from(matches!(self.five.mode, Mode::Computer(_))))
    }

    /// What just happened, for sound and celebration.
    fn moment(&self) -> &'static str {
        let is_news = self.notice.problem.is_none() && self.asking.is_none() && self.hints.is_empty();
        match (self.five.game().current().dice(), self.own_last_turn()) {
            _ if !is_news => "",
            (Some(dice), _) if dice.five_alike().is_some() => "five",
            (Some(_), _) => "roll",
            (None, Some(last)) if last.won_bonus() => "bonus",
            (None, Some(_)) => "score",
            (None, None) => "",
        }
    }
}

#[derive(Template)]
#[template(path = "send.html")]
pub struct SendPage<'a> {
    pub frame: Frame<'a>,
    pub link: &'a str,
    pub five: &'a Five,
    pub notice: &'a Notice,
    /// Whether the seat to move is played on this device; `None` if the device knows no seat.
    pub is_own_turn: Option<bool>,
    /// Whether the visitor is here to send the link, and did not come from a message.
    pub is_sender: bool,
}

impl SendPage<'_> {
    fn has_just_won_bonus(&self) -> bool {
        self.is_sender && LastTurn::of(self.five, 0).is_some_and(|last| last.won_bonus())
    }

    fn share(&self) -> Share {
        let game = self.five.game();
        let [first, second] = Who::seated(self.five).map(|who| who.plain());
        let title = story(self.five).title;
        let message = match game.played().len() {
            0 => format!("A new game of Dice Five with {second}. You start, {first}:"),
            1 if Series::of(self.five).is_some() => format!("A Dice Five rematch! {title}."),
            1 => format!("{first} invites you to Dice Five. Your turn, {second}:"),
            _ => format!("Dice Five. {title}."),
        };
        let label = match self.is_own_turn {
            Some(true) => "Send this game".to_owned(),
            _ => format!("Send to {}", [first, second][game.to_move().index()]),
        };
        Share::new(self.frame, self.link, label, message)
    }
}
