//! The structs that templates render. They are given finished links and never see a key.

mod assets;
mod bloom;
mod card;
mod chart;
mod contest;
mod durations;
mod five;
mod five_result;
mod frame;
mod home;
mod pages;
mod review;
mod share;
mod who;

pub use assets::{Asset, Assets, gzip};
pub use bloom::{BloomPage, BloomResultPage};
pub use contest::{ChallengePage, Contest};
pub use durations::Wait;
pub use five::{FivePage, SendPage};
pub use five_result::FiveResultPage;
pub use frame::{Frame, Notice};
pub use home::{DailyTile, FriendForm, HomePage, SavedGame};
pub use pages::{HelpPage, RefusalPage, SettingsPage, StatsPage, SwitchRulePage, TransferPage};
pub use review::ReviewPage;
