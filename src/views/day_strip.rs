//! The viewer's last seven dailies. Each leads to that day's result or game, or starts it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::{Contest, Day, Entrant};
use crate::routes::Href;
use crate::words::{Words, nouns};

#[derive(Template)]
#[template(path = "parts/day_strip.html")]
pub struct DayStrip {
    pub say: &'static Words,
    pub action: Href,
    /// The hidden fields of its form.
    pub fields: Vec<(&'static str, String)>,
    pub days: Vec<(Day, DayState)>,
}

impl HtmlSafe for DayStrip {}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DayState {
    Open,
    /// It can be played, but its week has ended in the viewer's groups.
    TooLate,
    UnderWay,
    Scored(u32),
}

impl DayState {
    /// Days before `counts_from` are too late.
    pub fn of(contest: &Contest, counts_from: Day) -> Option<(Day, Self)> {
        let day = contest.deal.day()?;
        let state = match contest.entrant {
            Entrant::Finished(own) => Self::Scored(own.score),
            _ if day < counts_from => Self::TooLate,
            Entrant::UnderWay => Self::UnderWay,
            _ => Self::Open,
        };
        Some((day, state))
    }
}

impl DayStrip {
    fn has_late_day(&self) -> bool {
        self.days.iter().any(|&(_, state)| state == DayState::TooLate)
    }
}
