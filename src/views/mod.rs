//! What each page says and offers, decided, for the templates to show. Views are given finished
//! links, and sign none.

mod bloom;
mod branches;
mod chart;
mod claim;
mod contest;
mod cue;
mod day_strip;
mod five;
mod frame;
mod group;
mod help;
mod home;
mod language;
mod line_up;
mod notice;
mod preview;
mod ranking;
mod refusal;
mod review;
mod rivals;
mod scene;
mod settings;
mod share;
pub mod slugs;
mod stats;
mod week;

pub use bloom::{BloomPage, BloomResultPage, BloomRetryPage, BloomReviewPage};
pub use branches::Branches;
pub use claim::ClaimPage;
pub use contest::{Beyond, ChallengePage, ContestPanel, Sending};
pub use cue::Celebration;
pub use five::{
    Coach, Controls, FivePage, FiveResultPage, PadPage, PadResultPage, PadStartPage, Prompt, RetryPage,
    SendPage,
};
pub use frame::Frame;
pub use group::{GroupLine, GroupPage, GroupQuestion, GroupQuestionPage, GroupResult, GroupSend, GroupsPage};
pub use help::HelpPage;
pub use home::{DailyState, HomePage, Listed};
pub use language::LanguagePage;
pub use line_up::LineUpForm;
pub use notice::{Notice, Problem};
pub use refusal::{Refusal, RefusalPage};
pub use review::{Retried, ReviewPage, Spoilers, Teaching, VerdictPage};
pub use rivals::{RivalsPage, RunningTotals};
pub use scene::{NextGame, Question, Scene, Undoable};
pub use settings::{Confirmation, SettingsPage, SwitchRulePage};
pub use stats::{PersonalLinkPage, Size, StatsNews, StatsPage};
pub use week::WeekPage;
