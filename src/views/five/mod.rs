//! The pages of a game of Dice Five.

mod card;
mod coach;
mod need;
mod play;
mod players;
mod recap;
mod result;
mod send;
mod status;
mod summary;
mod turns;

pub use coach::Advice;
pub use play::{FivePage, Request};
pub use players::SeatPicker;
pub use result::FiveResultPage;
pub use send::SendPage;
pub use turns::{Choice, Dice};

use super::assets::sources;

pub const STYLES: &[&str] =
    sources!["css/five.css", "css/tray.css", "css/card.css", "css/recap.css", "css/seats.css"];
pub const ADVICE_STYLES: &[&str] = sources!["css/advice.css"];
/// What only games of three or more need.
pub const CROWD_STYLES: &[&str] = sources!["css/crowd.css"];
pub const SCRIPTS: &[&str] = sources!["js/five-holds.js"];
