//! The pages of a game of Dice Five.

mod attributes;
mod bar;
mod card;
mod coach;
mod dice;
mod hints;
mod luck_and_skill;
mod pad;
mod play;
mod players;
mod question;
mod reason;
mod recap;
mod result;
mod retry;
mod send;
mod series;
mod status;
mod turns;

pub use dice::{MoveLabel, SmallDice};
pub use luck_and_skill::LuckAndSkill;
pub use pad::{PadPage, PadResultPage, PadStartPage};
pub use play::{Coach, Controls, FivePage, Prompt};
pub use players::PlayersMenu;
pub use reason::{explain, percent};
pub use result::FiveResultPage;
pub use retry::RetryPage;
pub use send::SendPage;
