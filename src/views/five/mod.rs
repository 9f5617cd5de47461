//! The pages of a game of Dice Five.

mod card;
mod play;
mod players;
mod result;
mod send;
mod status;
mod summary;
mod turns;

pub use play::{FivePage, Request};
pub use players::SeatPicker;
pub use result::FiveResultPage;
pub use send::SendPage;
pub use turns::{Choice, Dice};
