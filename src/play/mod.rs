//! A game as people play it: its mode, seats and names, dailies, challenges and statistics.
//!
//! Nothing here reads a clock or holds a key. The time and the dice are passed in.

mod bloom;
mod calendar;
mod daily;
mod dealer;
mod five;
mod game;
mod name;
mod preferences;
mod standings;
mod stats;
mod streak;

pub use bloom::{Bloom, Stopwatch};
pub use calendar::{Day, Moment, Zone};
pub use daily::{Challenge, Daily};
pub use dealer::{Dealer, Source};
pub use five::{Five, Friends, Mode};
pub use game::{Game, GameId, Kind, Progress};
pub use name::{Name, NameTooLong};
pub use preferences::{Preferences, Profile, Theme};
pub use standings::{AttemptId, Entry, Standings};
pub use stats::{Recent, Record, Stats, Tally};
pub use streak::Streak;
