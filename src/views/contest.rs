//! A daily's table of results, as a challenge and a finished daily of either game show it.

use std::cmp::Ordering;

use askama::Template;
use askama::filters::HtmlSafe;

use super::frame::Preview;
use super::share::Share;
use super::who::Who;
use super::{Frame, Notice, Wait};
use crate::play::{AttemptId, Challenge, Entry, Kind, Name};

#[derive(Template)]
#[template(path = "parts/contest.html")]
pub struct Contest<'a> {
    pub frame: Frame<'a>,
    /// The page's own link, where its forms post.
    pub link: &'a str,
    pub notice: &'a Notice,
    /// The table that the page's link carries.
    pub received: Challenge,
    /// The table to show and pass on: the received one, with the visitor's result if they have one.
    pub shown: Challenge,
    /// The link of `shown`.
    pub shown_link: String,
    /// The visitor's attempt, if they have finished this daily.
    pub own: Option<AttemptId>,
    /// Whether the page is the visitor's own finished game.
    pub is_own_game: bool,
    /// Whether the page is a finished game that could be the visitor's, for all that cookies say.
    pub may_be_own_game: bool,
    /// The time to the next daily; `None` if the table is not today's.
    pub to_midnight: Option<Wait>,
}

impl HtmlSafe for Contest<'_> {}

struct Row<'a> {
    place: usize,
    who: Who<'a>,
    score: u32,
    is_own: bool,
    has_name: bool,
}

/// The two latest results of a table, the better one first.
struct Duel<'a> {
    ahead: Row<'a>,
    behind: Row<'a>,
}

impl Contest<'_> {
    /// The sender of the link and their score, with the player they answered if there is one.
    pub(super) fn preview(&self) -> Preview {
        let Challenge { kind, day, .. } = self.received;
        let title = format!("{}: {}, {}", scores(&self.received, None), kind.daily_name(), day.in_words());
        Preview { kind, title }
    }

    /// Whether the visitor has yet to play this day.
    pub(super) fn is_spoiler(&self) -> bool {
        self.own.is_none()
    }

    pub(super) fn has_rival(&self) -> bool {
        self.shown.standings.entries().len() > 1
    }

    pub(super) fn has_won(&self) -> bool {
        self.duel().is_some_and(|duel| duel.ahead.is_own && duel.ahead.score > duel.behind.score)
    }

    pub(super) fn sender(&self) -> Who<'_> {
        who(&self.received, 0)
    }

    fn is_own_link(&self) -> bool {
        self.received.standings.entries().first().map(|entry| entry.attempt) == self.own
    }

    fn sender_score(&self) -> u32 {
        self.received.standings.entries().first().map_or(0, |entry| entry.score)
    }

    fn row(&self, entry: &Entry) -> Row<'_> {
        let entries = self.shown.standings.entries();
        Row {
            place: 1 + entries.iter().filter(|other| other.score > entry.score).count(),
            who: who(&self.shown, entries.iter().position(|other| other == entry).unwrap_or(0)),
            score: entry.score,
            has_name: entry.name.is_some(),
            is_own: Some(entry.attempt) == self.own,
        }
    }

    fn rows(&self) -> Vec<Row<'_>> {
        self.shown.standings.ranked().iter().map(|entry| self.row(entry)).collect()
    }

    fn duel(&self) -> Option<Duel<'_>> {
        let [sender, challenger, ..] = self.shown.standings.entries() else { return None };
        let (ahead, behind) = match sender.score.cmp(&challenger.score) {
            Ordering::Less => (challenger, sender),
            _ => (sender, challenger),
        };
        Some(Duel { ahead: self.row(ahead), behind: self.row(behind) })
    }

    pub(super) fn share(&self) -> Share {
        let Challenge { kind, day, .. } = self.shown;
        let (label, dare) = match self.own {
            Some(_) if self.has_rival() => ("Send my result", "Beat my score:"),
            Some(_) => ("Send: Beat my score", "Beat my score:"),
            None => ("Pass it on", "Play it:"),
        };
        let speaker = self.own.map(|_| "I");
        let message =
            format!("{}, {}: {}. {dare}", kind.daily_name(), day.in_words(), scores(&self.shown, speaker));
        Share::new(self.frame, &self.shown_link, label.to_owned(), message)
    }

    fn name_field(&self) -> &str {
        let own_name = self
            .shown
            .standings
            .entries()
            .first()
            .filter(|_| self.own.is_some())
            .and_then(|own| own.name.as_ref());
        self.notice
            .typed_name
            .as_deref()
            .or(own_name.map(Name::as_str))
            .unwrap_or(self.frame.remembered_name())
    }
}

fn who(challenge: &Challenge, place: usize) -> Who<'_> {
    Who::among(
        &challenge.standings.entries().iter().map(|entry| Who::of(entry).name).collect::<Vec<_>>(),
        place,
    )
}

/// "Sam scored 240, Ana 212", with `speaker` in place of the sender's name if given.
fn scores(challenge: &Challenge, speaker: Option<&str>) -> String {
    let sender = speaker.map_or_else(|| who(challenge, 0).plain(), str::to_owned);
    match challenge.standings.entries() {
        [first, second, ..] => {
            format!("{sender} scored {}, {} {}", first.score, who(challenge, 1).plain(), second.score)
        }
        entries => format!("{sender} scored {}", entries.first().map_or(0, |entry| entry.score)),
    }
}

#[derive(Template)]
#[template(path = "challenge.html")]
pub struct ChallengePage<'a> {
    pub frame: Frame<'a>,
    pub contest: Contest<'a>,
}
