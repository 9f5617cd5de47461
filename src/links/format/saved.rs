//! A game in its cookie, with the device's notes on it.

use super::Link;
use super::five::GROUNDS;
use crate::links::bits::Varying;
use crate::links::{Pack, Reader, Unpack, VERSION, Writer, older};
use crate::play::{Dealer, FormerName, Game, Listing, News, Notes, PutAside, SeatNotes, Told};
use crate::rules::five::Seat;

pub const ORDER: Varying = Varying { short_bits: 8 };
pub const NUMBER: Varying = Varying { short_bits: 6 };
pub const LISTINGS: [Listing; 3] = [Listing::Listed, Listing::Removed, Listing::Closed];
/// With `None` for the news that has fields.
const PLAIN_NEWS: [Option<News>; 5] = [
    Some(News::PlayedElsewhere),
    Some(News::OwnTurnStands),
    Some(News::TurnCameBack),
    Some(News::Claimed),
    None,
];
const DIGEST_BITS: u32 = 24;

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
        out.optional(self.news, |out, news| news.pack(out));
        out.optional(Some(self.friend).filter(|&friend| friend != SeatNotes::default()), |out, friend| {
            friend.pack(out);
        });
        out.optional(self.held, |out, (moves, dice)| {
            out.varying(NUMBER, moves);
            for is_held in dice {
                out.flag(is_held);
            }
        });
    }
}

impl Unpack for Notes {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            seats: from.optional(Reader::value)?,
            listing: from.choice(&LISTINGS)?,
            is_due: from.flag()?,
            news: from.optional(Reader::value)?,
            friend: from.optional(Reader::value)?.unwrap_or_default(),
            held: from.optional(|from| {
                Some((
                    from.varying(NUMBER)?,
                    [from.flag()?, from.flag()?, from.flag()?, from.flag()?, from.flag()?],
                ))
            })?,
        })
    }
}

impl Pack for News {
    fn pack(&self, out: &mut Writer) {
        let Self::TakenBack { by, cause, turn } = *self else { return out.choice(&PLAIN_NEWS, &Some(*self)) };
        out.choice(&PLAIN_NEWS, &None);
        out.optional(by, |out, seat| out.choice(&Seat::ALL, &seat));
        out.choice(&GROUNDS, &cause);
        out.varying(NUMBER, turn);
    }
}

impl Unpack for News {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.choice(&PLAIN_NEWS)?.or_else(|| {
            let by = from.optional(|from| from.choice(&Seat::ALL))?;
            Some(Self::TakenBack { by, cause: from.choice(&GROUNDS)?, turn: from.varying(NUMBER)? })
        })
    }
}

impl Pack for SeatNotes {
    fn pack(&self, out: &mut Writer) {
        self.unsent_since.pack(out);
        out.flag(self.is_watching);
        out.optional(self.taken_at, |out, moves| out.varying(NUMBER, moves));
        out.varying(NUMBER, self.played_until);
        out.optional(self.renamed_from, |out, name| name.0.pack(out));
        out.optional(self.put_aside, |out, turn| {
            out.number(DIGEST_BITS, turn.after);
            for choice in turn.moves {
                out.optional(choice, |out, choice| choice.pack(out));
            }
        });
    }
}

impl Unpack for SeatNotes {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let put_aside = |from: &mut Reader<'_>| {
            let after = from.number(DIGEST_BITS)?;
            let mut next = || from.optional(Reader::value);
            Some(PutAside { after, moves: [next()?, next()?, next()?, next()?] })
        };
        Some(Self {
            unsent_since: from.optional(Reader::value)?,
            is_watching: from.flag()?,
            taken_at: from.optional(|from| from.varying(NUMBER))?,
            played_until: from.varying(NUMBER)?,
            renamed_from: from.optional(|from| from.value().map(FormerName))?,
            put_aside: from.optional(put_aside)?,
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
