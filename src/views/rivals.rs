//! The record against each rival: its page, and the lines that a result has about it.

use askama::Template;
use askama::filters::HtmlSafe;

use super::{Frame, Notice};
use crate::play::history::{Rival, Rivals};
use crate::routes::{Href, Route};
use crate::words::{Person, Sentence, nouns, rivalry};

/// A result names at most this many rivals.
const MOST_NAMED: usize = 3;

#[derive(Template)]
#[template(path = "rivals.html")]
pub struct RivalsPage<'a> {
    pub frame: &'a Frame<'a>,
    pub rivals: Vec<Rival>,
    pub own_weeks: u16,
}

impl RivalsPage<'_> {
    fn meetings(rival: &Rival) -> u64 {
        [rival.record.won, rival.record.tied, rival.record.lost].into_iter().map(u64::from).sum()
    }

    fn own_name(&self) -> String {
        self.frame.name_field(self.frame.preferences.nickname.name)
    }
}

/// What a result adds up to: the record against those who were met in it.
#[derive(Template)]
#[template(path = "parts/running_totals.html")]
pub struct RunningTotals {
    records: Option<Sentence>,
    page: Href,
}

impl HtmlSafe for RunningTotals {}

impl RunningTotals {
    pub fn new(frame: &Frame<'_>, rivals: &[Rival]) -> Self {
        let records = rivals.iter().take(MOST_NAMED).map(|rival| rivalry::record(frame.say, rival));
        Self {
            records: (!rivals.is_empty()).then(|| frame.say.paragraph(records)),
            page: frame.href(Route::Rivals),
        }
    }
}
