//! A device's notes on a saved game. What was taken back was such a note, and no part of the link.

use super::Version;
use crate::links::Reader;
use crate::links::format::saved::{LISTINGS, NUMBER};
use crate::play::{Dealer, FormerName, Game, Grounds, News, Notes, PutAside, SeatNotes, Seats};
use crate::rules::five::{Move, Seat};

/// The third and fourth told of a branch that had replaced the saved one without asking.
const NEWS: [Option<News>; 5] =
    [None, Some(News::PlayedElsewhere), None, Some(News::PlayedElsewhere), Some(News::Claimed)];

pub struct OlderNotes {
    notes: Notes,
    /// The moves that had followed the saved game: a box that was undone, or a turn in the wrong seat.
    taken_back: Vec<Move>,
}

pub fn read(version: Version, from: &mut Reader<'_>) -> Option<OlderNotes> {
    let mut taken_back = Vec::new();
    if version == Version::One {
        let own = from.choice(&[Seat::FIRST, Seat::SECOND])?;
        let seats = if from.flag()? { Seats::All { own } } else { Seats::One(own) };
        let _was_begun_on_its_day = from.flag()?;
        let notes = Notes::new(Some(seats), from.choice(&[true, true, false, false])?);
        return Some(OlderNotes { notes, taken_back });
    }
    let (seats, listing) = (from.optional(Reader::value)?, from.choice(&LISTINGS)?);
    let is_due = from.choice(&[true, false, false])?;
    let news = from.choice(if version == Version::Two { &NEWS[..4] } else { &NEWS })?;
    let (_was_begun_on_its_day, _played_on_anyway) = (from.flag()?, from.flag()?);
    let friend = from.optional(|from| {
        if version == Version::Two {
            return Some(SeatNotes { unsent_since: Some(from.value()?), ..SeatNotes::default() });
        }
        seat_notes(from, &mut taken_back)
    })?;
    let notes = Notes { seats, listing, is_due, news, friend: friend.unwrap_or_default(), held: None };
    Some(OlderNotes { notes, taken_back })
}

fn seat_notes(from: &mut Reader<'_>, taken_back: &mut Vec<Move>) -> Option<SeatNotes> {
    let number = |from: &mut Reader<'_>| from.optional(|from| from.varying::<usize>(NUMBER));
    let (unsent_since, is_watching, taken_at) = (from.optional(Reader::value)?, from.flag()?, number(from)?);
    let _follows_stand_in = from.flag()?;
    let renamed_from = from.optional(|from| from.value().map(FormerName))?;
    match from.optional(Reader::flag)? {
        Some(true) => {
            for _ in 0..4 {
                taken_back.extend(from.optional(Reader::value::<Move>)?);
            }
        }
        Some(false) => taken_back.push(from.value()?),
        None => {}
    }
    let (_parting_turn, _best_before) = (number(from)?, number(from)?);
    Some(SeatNotes { unsent_since, is_watching, taken_at, renamed_from, ..SeatNotes::default() })
}

impl OlderNotes {
    /// Gives the game the mark of what was taken back, and gives today's notes on it.
    pub fn applied_to(self, game: &mut Game, dealer: &impl Dealer) -> Notes {
        let Self { mut notes, taken_back } = self;
        let Game::Five(five) = game else { return notes };
        let mut wrong = five.clone();
        if !taken_back.is_empty() && taken_back.iter().all(|&choice| wrong.play(choice, dealer).is_ok()) {
            five.withdraw(&wrong, notes.seats.map(Seats::own), Grounds::Mistake);
            let is_turn = matches!(taken_back[0], Move::Roll(_));
            notes.friend.put_aside = is_turn.then(|| PutAside::of(&wrong, wrong.move_count()));
        }
        notes
    }
}
