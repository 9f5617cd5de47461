use askama::Template;

use super::who::Who;
use super::{Frame, Wait, bloom, card};
use crate::play::{Day, Game, Kind};
use crate::rules::bloom::Rule;
use crate::rules::five::{self, Seat};
use crate::strategy::Level;

#[derive(Template)]
#[template(path = "home.html")]
pub struct HomePage<'a> {
    pub frame: Frame<'a>,
    /// The most recently played first.
    pub games: Vec<SavedGame>,
    pub today: Day,
    pub to_midnight: Wait,
    pub dailies: [DailyTile; 2],
    /// Present when the form for a friend game was refused.
    pub refused: Option<FriendForm>,
    /// Why any other start was refused.
    pub problem: Option<String>,
}

pub struct SavedGame {
    pub game: Game,
    pub link: String,
    /// Whether the seat to move is played on this device.
    pub is_own_turn: bool,
}

pub struct DailyTile {
    pub kind: Kind,
    pub is_begun: bool,
    pub score: Option<u32>,
    pub streak: u16,
}

/// The names as they were typed, and what is wrong with them.
pub struct FriendForm {
    pub you: String,
    pub friend: String,
    pub problem: String,
}

impl SavedGame {
    fn title(&self) -> &'static str {
        match &self.game {
            Game::Five(five) => card::mode_name(&five.mode),
            Game::Bloom(round) => bloom::mode_name(round),
        }
    }

    fn progress(&self) -> String {
        match &self.game {
            Game::Five(five) => format!("turn {}/{}", five.game().round() + 1, five::Game::ROUNDS),
            Game::Bloom(bloom) => format!("move {}", bloom.round().state().moves + 1),
        }
    }

    fn friends(&self) -> Option<[Who<'_>; 2]> {
        match &self.game {
            Game::Five(five) if self.game.friends().is_some() => Some(Who::seated(five)),
            _ => None,
        }
    }
}
