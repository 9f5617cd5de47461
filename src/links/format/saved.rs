//! A game in its cookie, with the device's notes on it.

use super::Link;
use crate::links::bits::Varying;
use crate::links::{Pack, Reader, Unpack, VERSION, Writer, older};
use crate::play::{Dealer, FormerName, Game, Listing, News, Notes, SeatNotes, TakenBack, Told};

pub const ORDER: Varying = Varying { short_bits: 8 };
pub const NUMBER: Varying = Varying { short_bits: 6 };
pub const LISTINGS: [Listing; 3] = [Listing::Listed, Listing::Removed, Listing::Closed];
pub const NEWS: [Option<News>; 5] = [
    None,
    Some(News::PlayedElsewhere),
    Some(News::FurtherBranch),
    Some(News::FurtherBranchPlayedElsewhere),
    Some(News::Claimed),
];

pub struct SavedGame {
    /// Higher for a game played more recently.
    pub order: u32,
    pub notes: Notes,
    pub game: Game,
}

impl SavedGame {
    /// Reads a cookie's body of any version, replaying its moves.
    pub fn read(version: u8, body: &[u8], dealer: &impl Dealer) -> Option<Self> {
        let saved = if version < VERSION {
            older::saved_game(version, body, dealer)?
        } else {
            Reader::new(body).whole(|from| {
                let (order, notes) = (from.varying(ORDER)?, from.value()?);
                Some(Self { order, notes, game: Link::read(from, dealer)?.into_game()? })
            })?
        };
        saved.notes.seats.is_none_or(|held| saved.game.seats().contains(&held.own())).then_some(saved)
    }

    /// Reads only the order, which takes no replay.
    pub fn order(version: u8, body: &[u8]) -> Option<u32> {
        if version < VERSION { older::order(version, body) } else { Reader::new(body).varying(ORDER) }
    }
}

impl Pack for SavedGame {
    fn pack(&self, out: &mut Writer) {
        out.varying(ORDER, self.order);
        self.notes.pack(out);
        self.game.pack(out);
    }
}

impl Pack for Notes {
    fn pack(&self, out: &mut Writer) {
        out.optional(self.seats, |out, seats| seats.pack(out));
        out.choice(&LISTINGS, &self.listing);
        out.flag(self.is_due);
        out.choice(&NEWS, &self.news);
        out.optional(Some(self.friend).filter(|&friend| friend != SeatNotes::default()), |out, friend| {
            friend.pack(out);
        });
    }
}

impl Unpack for Notes {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            seats: from.optional(Reader::value)?,
            listing: from.choice(&LISTINGS)?,
            is_due: from.flag()?,
            news: from.choice(&NEWS)?,
            friend: from.optional(Reader::value)?.unwrap_or_default(),
        })
    }
}

impl Pack for SeatNotes {
    fn pack(&self, out: &mut Writer) {
        self.unsent_since.pack(out);
        out.flag(self.is_watching);
        out.optional(self.taken_at, |out, moves| out.varying(NUMBER, moves));
        out.flag(self.follows_stand_in);
        out.optional(self.renamed_from, |out, name| name.0.pack(out));
        out.optional(self.taken_back, |out, taken_back| {
            out.flag(matches!(taken_back, TakenBack::Turn(_)));
            match taken_back {
                TakenBack::Box(choice) => choice.pack(out),
                TakenBack::Turn(turn) => {
                    for choice in turn {
                        out.optional(choice, |out, choice| choice.pack(out));
                    }
                }
            }
        });
        out.optional(self.parting_turn, |out, turn| out.varying(NUMBER, turn));
    }
}

impl Unpack for SeatNotes {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let taken_back = |from: &mut Reader<'_>| {
            if !from.flag()? {
                return from.value().map(TakenBack::Box);
            }
            let mut next = || from.optional(Reader::value);
            Some(TakenBack::Turn([next()?, next()?, next()?, next()?]))
        };
        Some(Self {
            unsent_since: from.optional(Reader::value)?,
            is_watching: from.flag()?,
            taken_at: from.optional(|from| from.varying(NUMBER))?,
            follows_stand_in: from.flag()?,
            renamed_from: from.optional(|from| from.value().map(FormerName))?,
            taken_back: from.optional(taken_back)?,
            parting_turn: from.optional(|from| from.varying(NUMBER))?,
        })
    }
}

impl Pack for Told {
    fn pack(&self, out: &mut Writer) {
        self.last_loss.pack(out);
        out.flag(self.is_loss_news);
        out.varying(NUMBER, self.milestone);
    }
}

impl Unpack for Told {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { last_loss: from.value()?, is_loss_news: from.flag()?, milestone: from.varying(NUMBER)? })
    }
}
