//! A table of results as a chat shows it: the message that it is sent with, and its preview.

use super::preview::Preview;
use super::share::Share;
use super::standings::{self, Row};
use super::{Frame, nouns};
use crate::device::Contest;
use crate::routes::Href;

/// What the Send button carries.
pub struct Sending {
    pub link: Href,
    pub is_own_score_only: bool,
    /// The page that offers the other of the two: the whole table, or the viewer's score alone.
    pub other_page: Href,
}

pub fn preview(frame: &Frame<'_>, contest: &Contest, rows: &[Row]) -> Preview {
    let (say, game) = (frame.say, nouns::deal(frame.say, contest.deal));
    let title = match rows {
        [] => game,
        [only] => say.title_one_result(&only.name, only.id.score, game),
        [best, ..] => say.title_table(&best.name, best.id.score, rows.len(), game),
    };
    Preview::new(frame, contest.deal.kind, title)
}

pub fn share<'a>(frame: &'a Frame<'a>, contest: &Contest, rows: &[Row], sending: &Sending) -> Share<'a> {
    let (say, game) = (frame.say, nouns::deal(frame.say, contest.deal));
    let (label, message) = match (contest.own(), standings::place(say, contest)) {
        (Some(own), Some(_)) if sending.is_own_score_only => {
            (say.send_own_score(), say.message_beat_me(game, own.score))
        }
        (Some(own), Some((place, count))) => {
            (say.send_table(), say.message_my_place(game, own.score, place, count))
        }
        (Some(own), None) => (say.send_challenge(), say.message_beat_me(game, own.score)),
        (None, _) => {
            let message = rows.first().map(|best| say.message_pass_on(game, &best.name, best.id.score));
            (say.pass_it_on(), message.unwrap_or_default())
        }
    };
    Share::new(frame, &sending.link, label, &message)
}
