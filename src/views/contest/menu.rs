//! The rarer actions on a deal's results, as rows of the page's one menu.

use askama::Template;
use askama::filters::HtmlSafe;

use super::{ContestPanel, NamePrompt};
use crate::messages::contest::Scope;
use crate::play::{Entrant, Entry, EntryId};
use crate::routes::Href;
use crate::views::Frame;
use crate::words::{NamedEntry, Sentence};

#[derive(Template)]
#[template(path = "parts/contest_menu.html")]
pub struct ContestMenu<'a> {
    frame: &'a Frame<'a>,
    panel: &'a ContestPanel<'a>,
}

impl HtmlSafe for ContestMenu<'_> {}

impl<'a> ContestMenu<'a> {
    pub fn new(panel: &'a ContestPanel<'a>) -> Self {
        Self { frame: panel.frame, panel }
    }

    fn links(&self) -> impl Iterator<Item = (Href, Sentence)> {
        [self.own_game(), self.other_sending(), self.new_group()]
            .into_iter()
            .flatten()
            .filter(|_| !self.panel.beyond.is_guest)
    }

    fn own_game(&self) -> Option<(Href, Sentence)> {
        Some((self.panel.beyond.own_game.clone()?, self.frame.say.see_own_game()))
    }

    /// The link between sending everyone's scores and sending one's own.
    fn other_sending(&self) -> Option<(Href, Sentence)> {
        let (say, panel) = (self.frame.say, self.panel);
        let label = match panel.sending.scope {
            Scope::OwnScore => say.send_scores(),
            Scope::WholeTable => say.send_own_score(),
        };
        (panel.thread.rows.len() > 1 && panel.board.own().is_some())
            .then(|| (panel.sending.other_page.clone(), label))
    }

    /// The way to start a group, unless the page offers it already.
    fn new_group(&self) -> Option<(Href, Sentence)> {
        let page = self.panel.new_group().filter(|_| !self.panel.beyond.is_crowd_ungrouped)?;
        Some((page, self.frame.say.start_group()))
    }

    /// The viewer's row, once it has a name to change.
    fn renamable(&self) -> Option<EntryId> {
        self.panel
            .contest
            .own()
            .filter(|_| {
                matches!(self.panel.name_prompt(), NamePrompt::Known(_)) && !self.panel.beyond.is_guest
            })
            .map(Entry::id)
    }

    /// The rows that the viewer could claim as theirs.
    fn claimable(&self) -> Vec<&NamedEntry> {
        let is_open =
            |row: &&NamedEntry| !row.is_own && self.panel.contest.entrant != Entrant::InDoubt(row.id);
        self.panel.board.rows.iter().filter(is_open).collect()
    }
}
