//! The question before "That was me", which says what a yes will change.

use askama::Template;

use super::{Frame, Notice};
use crate::play::{Contest, EntryId, Name};
use crate::routes::{Href, Route};
use crate::words::{Scoreboard, Sentence, nouns};

#[derive(Template)]
#[template(path = "claim.html")]
pub struct ClaimPage<'a> {
    frame: &'a Frame<'a>,
    link: &'a Href,
    title: Sentence,
    /// `None` for the attempt under way that the link holds.
    row: Option<EntryId>,
    explanation: Vec<Sentence>,
    otherwise: Otherwise,
}

/// What a no leads to.
enum Otherwise {
    Back,
    /// An attempt of their own, under this name.
    Play(Option<Name>),
}

impl<'a> ClaimPage<'a> {
    pub fn of_attempt(frame: &'a Frame<'a>, link: &'a Href, contest: &Contest) -> Self {
        let (title, explanation) = (nouns::deal(frame.say, contest.deal), vec![frame.say.claim_game()]);
        Self { frame, link, title, row: None, explanation, otherwise: Otherwise::Back }
    }

    /// `None` unless the table has that row, and it is someone else's. `name` is the one under which
    /// the viewer was about to play.
    pub fn of_result(
        frame: &'a Frame<'a>,
        link: &'a Href,
        contest: &Contest,
        id: EntryId,
        name: Option<Name>,
    ) -> Option<Self> {
        let (say, board) = (frame.say, Scoreboard::new(frame.say, contest));
        let row = board.rows.iter().find(|row| row.id == id && !row.is_own)?;
        let mut explanation = vec![say.claim_row(&row.name, id.score), say.claim_result()];
        explanation.extend(contest.own().map(|own| say.claim_replaces(own.score)));
        let otherwise =
            if name.is_some() && contest.own().is_none() { Otherwise::Play(name) } else { Otherwise::Back };
        Some(Self {
            frame,
            link,
            title: nouns::deal(say, contest.deal),
            row: Some(id),
            explanation,
            otherwise,
        })
    }
}
