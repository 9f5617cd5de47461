use askama::Template;

use super::card::{Card, LastTurn, Replay, Series, mode_name, story};
use super::frame::Preview;
use super::share::Share;
use super::who::Who;
use super::{Contest, Frame, Notice};
use crate::play::{Five, Mode};
use crate::rules::five::{Outcome, Scorecard, Seat};

/// A finished game of Dice Five.
#[derive(Template)]
#[template(path = "five_result.html")]
pub struct FiveResultPage<'a> {
    pub frame: Frame<'a>,
    pub link: &'a str,
    pub five: &'a Five,
    pub notice: &'a Notice,
    /// The one seat that is played on this device, if that is known.
    pub seat: Option<Seat>,
    pub is_new_best: bool,
    /// Whether this is a friend game's Send page.
    pub is_sending: bool,
    /// Present for a daily.
    pub contest: Option<Contest<'a>>,
}

impl FiveResultPage<'_> {
    fn preview(&self) -> Preview {
        self.contest.as_ref().map_or_else(|| story(self.five), Contest::preview)
    }

    /// Praise, and what the score is worth.
    fn band(&self) -> (&'static str, &'static str) {
        match self.five.game().card(Seat::First).total() {
            300.. => ("Outstanding!", "Even perfect play seldom reaches 300."),
            250.. => ("Excellent!", "That is right up with perfect play, which averages 255."),
            200.. => ("Good game!", "Anything over 200 is a good score. Perfect play averages 255."),
            _ => ("Nicely played", "A good score starts at 200. The upper bonus is the surest way there."),
        }
    }

    fn is_own(&self) -> bool {
        self.contest.as_ref().is_none_or(|contest| contest.is_own_game)
    }

    fn moment(&self) -> &'static str {
        let has_won = match (self.five.game().outcome(), &self.contest) {
            (Some(Outcome::Won(winner)), _) => self.seat.is_none_or(|seat| seat == winner),
            (Some(Outcome::Tie), _) => false,
            (None, Some(contest)) if contest.has_rival() => contest.has_won(),
            (None, _) => self.is_own() && self.five.game().card(Seat::First).total() >= 250,
        };
        if self.is_new_best || has_won { "win" } else { "over" }
    }

    fn share(&self) -> Share {
        let message = format!("Dice Five. {}.", story(self.five).title);
        Share::new(self.frame, self.link, "Send the result".to_owned(), message)
    }
}
