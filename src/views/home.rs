//! The home page: what waits for this player, today's dailies, and new games.

mod saved;

use std::cmp::Reverse;

use askama::Template;
pub use saved::Listed;
use saved::{SavedItem, Urgency};

use super::cue::Cue;
use super::group::{GroupLine, GroupLines};
use super::preview::PreviewTags;
use super::rivals::RunningTotals;
use super::{Frame, LineUpForm, Notice, slugs};
use crate::play::history::Rival;
use crate::play::{ByKind, Contest, Day, Entrant, Kind};
use crate::routes::Route;
use crate::strategy::five::Level;
use crate::words::{Scoreboard, Sentence, nouns};

#[derive(Template)]
#[template(path = "home.html")]
pub struct HomePage<'a> {
    pub frame: &'a Frame<'a>,
    /// The most recently played first.
    pub listed: Vec<Listed>,
    pub today: Day,
    pub seconds_to_midnight: i64,
    pub dailies: ByKind<DailyState>,
    pub line_up: LineUpForm,
    pub groups: Vec<GroupLine>,
    pub rivals: Vec<Rival>,
}

/// What the device knows of one game's dailies.
pub struct DailyState {
    pub today: Contest,
    pub streak: u16,
}

/// More would push the dailies off a phone's first screen.
const WAITING_IN_VIEW: usize = 2;

struct SavedLists<'a> {
    /// The games that wait for this player.
    waiting: Vec<SavedItem<'a>>,
    more_waiting: Vec<SavedItem<'a>>,
    others: Vec<SavedItem<'a>>,
    results: Vec<SavedItem<'a>>,
}

struct Tile {
    kind: Kind,
    state: TileState,
    /// How the player stands, or else what the game is.
    remark: Option<Sentence>,
    /// The days in a row, from the second.
    run: Option<Sentence>,
}

enum TileState {
    /// With what the tile invites the player to do.
    Open(Sentence),
    Scored(u32),
}

/// The next thing to do, which has the page's one gold button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PrimaryAction {
    FirstWaiting,
    Daily(Kind),
    Friends,
}

impl HomePage<'_> {
    fn lists(&self) -> SavedLists<'_> {
        let items =
            self.listed.iter().filter_map(|listed| SavedItem::new(self.frame.say, self.today, listed));
        let mut waiting: Vec<_> = items.collect();
        waiting.sort_by_key(|item| item.urgency);
        let results = waiting.split_off(waiting.partition_point(|item| item.urgency < Urgency::Finished));
        let others = waiting.split_off(waiting.partition_point(|item| item.urgency < Urgency::Nothing));
        let more_waiting = waiting.split_off(waiting.len().min(WAITING_IN_VIEW));
        SavedLists { waiting, more_waiting, others, results }
    }

    fn primary_action(&self, waiting: &[SavedItem<'_>]) -> PrimaryAction {
        match self.dailies.iter().find(|daily| daily.today.own().is_none()) {
            _ if self.line_up.problem.is_some() => PrimaryAction::Friends,
            _ if !waiting.is_empty() => PrimaryAction::FirstWaiting,
            Some(daily) => PrimaryAction::Daily(daily.today.deal.kind()),
            None => PrimaryAction::Friends,
        }
    }

    fn tile(&self, daily: &DailyState) -> Tile {
        let (say, contest) = (self.frame.say, &daily.today);
        let board = Scoreboard::new(say, contest);
        let results = board.rows.len();
        let (state, standing) = match (contest.own(), contest.entrant) {
            (Some(own), _) => (
                TileState::Scored(own.score),
                board.own_place(say).map(|place| say.place_today(place, board.count)),
            ),
            (None, entrant) => (
                TileState::Open(if entrant == Entrant::UnderWay { say.continue_game() } else { say.play() }),
                (results > 0).then(|| say.results_to_beat(results)),
            ),
        };
        let run = (daily.streak > 1).then(|| say.streak(daily.streak));
        let kind = contest.deal.kind();
        let introduction = (run.is_none() && contest.own().is_none()).then(|| match kind {
            Kind::Five => say.five_in_short(),
            Kind::Bloom => say.bloom_in_short(),
        });
        Tile { kind, state, remark: standing.or(introduction), run }
    }

    /// Only someone who has played nothing needs to be told what the site is.
    fn is_first_visit(&self) -> bool {
        self.listed.is_empty() && self.groups.is_empty()
    }

    /// The record against whoever was met last, and of those the closest.
    fn running_totals(&self) -> RunningTotals {
        let distance =
            |rival: &&Rival| (Reverse(rival.last_met), rival.record.won.abs_diff(rival.record.lost));
        RunningTotals::new(self.frame, self.rivals.iter().min_by_key(distance).cloned().as_slice())
    }

    fn cue(&self) -> Cue {
        if self.groups.iter().any(|line| line.is_news) { Cue::Win } else { Cue::Nothing }
    }
}
