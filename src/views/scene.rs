//! What every page of a game is given beside the game, and the decisions that both games share.

use super::Frame;
use super::rivals::RunningTotals;
use crate::device::Viewer;
use crate::play::history::Rival;
use crate::play::{Appraisal, Attempt, Day, Five, Name, SeatNotes, Seats};
use crate::routes::Href;
use crate::rules::five::Seat;
use crate::strategy::five::Lesson;
use crate::words::{Person, Sentence, Words, nouns};

pub struct Scene<'a> {
    pub frame: Frame<'a>,
    /// The link that was opened, where the page's forms post.
    pub link: Href,
    pub viewer: Viewer,
    pub today: Day,
    pub is_begun: bool,
    pub is_new_best: bool,
    /// Those whom the viewer has met in this friend game, once it is over.
    pub rivals: Vec<Rival>,
    pub undoable: Undoable,
    pub question: Option<Question>,
    /// On a Send page: where to go once this link has gone.
    pub next_game: Option<NextGame>,
    /// With `unsent_since` only while this very link is still to be sent.
    pub seat_notes: SeatNotes,
    /// The latest choice of a practice game, if the coach is on.
    pub coached_choice: Option<Lesson>,
    /// That of a finished game of Dice Five, unless the page could not wait for the solver.
    pub appraisal: Option<Appraisal>,
}

/// What the viewer may take back.
#[derive(Clone, Copy, Default)]
pub struct Undoable {
    pub last_box: bool,
    /// As one that they played for the wrong player.
    pub turn: bool,
}

/// What a friend game's page must know before play can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Who is there.
    Seat,
    /// Which of two games goes on.
    Branch,
}

impl Question {
    /// The value of `data-asks`.
    pub(super) fn slug(self) -> &'static str {
        match self {
            Self::Seat => "seat",
            Self::Branch => "branch",
        }
    }
}

/// Another friend game that waits for the viewer.
pub struct NextGame {
    pub link: Href,
    pub scores: Sentence,
}

impl NextGame {
    pub fn new(say: &Words, five: &Five, link: Href) -> Self {
        let names = nouns::seats(say, five, Viewer::Visitor);
        Self { link, scores: nouns::scores(say, &names, &five.position().totals()) }
    }
}

/// Tells a visitor whose daily or duel this is, and asks whether it is theirs.
pub struct VisitorPrompt {
    pub lines: Vec<Sentence>,
    pub claim: Sentence,
}

impl Scene<'_> {
    /// Whether the viewer has ended a turn here, and has yet to send it.
    pub fn is_to_send(&self) -> bool {
        self.seat_notes.unsent_since.is_some()
    }

    /// Whether everyone plays round this device.
    pub fn is_together(&self) -> bool {
        self.viewer.seats().is_some_and(Seats::are_all)
    }

    /// Whether the next thing to do is to answer a question or to go to another game, and not to send.
    pub(super) fn leads_elsewhere(&self) -> bool {
        self.question.is_some() || (self.next_game.is_some() && !self.is_to_send())
    }

    pub(super) fn running_totals(&self) -> RunningTotals {
        RunningTotals::new(&self.frame, &self.rivals)
    }

    pub(super) fn visitor_prompt(&self, attempt: Option<&Attempt>) -> Option<VisitorPrompt> {
        let say = self.frame.say;
        let attempt = attempt.filter(|_| self.viewer == Viewer::Visitor && self.is_begun)?;
        Some(match attempt.player.nickname.name.map(|name| Person::named(say, name)) {
            Some(name) => VisitorPrompt { lines: vec![say.game_of(&name)], claim: say.i_am_name(name.label) },
            None => VisitorPrompt { lines: vec![say.game_of_someone()], claim: say.it_is_mine() },
        })
    }

    /// With cookies blocked, the seat that a form must say is the viewer's.
    pub(super) fn seat_to_carry(&self) -> Option<Seat> {
        if let Viewer::Assumed(Seats::One(seat)) = self.viewer { Some(seat) } else { None }
    }

    /// With cookies blocked, the name that the first move must bring along to its attempt.
    pub(super) fn name_to_carry(&self, attempt: Option<&Attempt>) -> Option<Name> {
        attempt.filter(|_| matches!(self.viewer, Viewer::Assumed(_)) && !self.is_begun)?.player.nickname.name
    }

    /// Whether this is a Daily Roll that was begun on a guess at the player's date, and that the
    /// script may swap for the right one.
    pub(super) fn is_date_a_guess(&self, attempt: &Attempt) -> bool {
        let is_untouched = !self.is_begun && attempt.rivals.entries().is_empty() && attempt.party.is_none();
        let is_own = matches!(self.viewer, Viewer::Player(_));
        is_own
            && is_untouched
            && attempt.deal.day() == Some(self.today)
            && !self.frame.preferences.zone_is_chosen
    }
}
