//! The players of a friend game.

use super::GAME_ROOM;
use super::five::most_move_bits;
use super::player::MOST_NAME_BITS;
use crate::links::bits::bits_for;
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{Friends, GameKey, KnownSeats, LineUp, Seats};
use crate::rules::five::{BySeat, Seat};

pub const SEAT_COUNTS: [usize; 5] = [2, 3, 4, 5, 6];
pub const WINS_BITS: u32 = 7;
/// The highest total is 1,575.
pub const TOTAL_BITS: u32 = 11;

const _: () = {
    let (flags, stand_ins) = (4, 1 + 13);
    let seat = MOST_NAME_BITS + WINS_BITS + TOTAL_BITS + stand_ins;
    assert!(2 * bits_for(Seat::MOST) + flags + 6 * seat + most_move_bits(Seat::MOST) <= GAME_ROOM);
};

impl Pack for Friends {
    fn pack(&self, out: &mut Writer) {
        let seats = self.names.seats();
        out.optional(Some(seats.len()).filter(|&count| count > 2), |out, count| {
            out.choice(&SEAT_COUNTS[1..], &count);
        });
        self.names.values().iter().for_each(|name| name.pack(out));
        out.flag(self.is_together);
        out.optional(self.is_rematch().then_some(()), |out, ()| {
            out.choice(seats, &self.first_was);
            self.wins.values().iter().for_each(|&wins| out.number(WINS_BITS, wins));
            out.optional(self.last_totals.as_ref(), |out, totals| {
                totals.values().iter().for_each(|&total| out.number(TOTAL_BITS, total));
            });
        });
    }
}

impl Unpack for Friends {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let count = from.optional(|from| from.choice(&SEAT_COUNTS[1..]))?.unwrap_or(2);
        let mut friends = Self::new(by_seat(count, || from.value())?, from.flag()?);
        if from.flag()? {
            read_series(&mut friends, WINS_BITS, from)?;
        }
        Some(friends)
    }
}

/// Which of a game's finished turns the computer has played.
pub fn write_stand_ins(friends: &Friends, turns: usize, out: &mut Writer) {
    for &seat in friends.names.seats() {
        out.optional((friends.turns_stood_in(seat) > 0).then_some(seat), |out, seat| {
            let finished = friends.turns_of(seat).filter(|&turn| turn < turns);
            finished.for_each(|turn| out.flag(friends.stood_in.has(turn)));
        });
    }
}

pub fn read_stand_ins(friends: &mut Friends, turns: usize, from: &mut Reader<'_>) -> Option<()> {
    for &seat in friends.names.seats() {
        let has_any = from.flag()?;
        for turn in friends.turns_of(seat).filter(|&turn| has_any && turn < turns) {
            if from.flag()? {
                friends.stood_in.add(turn);
            }
        }
    }
    Some(())
}

pub fn read_series(friends: &mut Friends, wins_bits: u32, from: &mut Reader<'_>) -> Option<()> {
    let seats = friends.names.seats();
    friends.first_was = from.choice(seats)?;
    friends.wins = by_seat(seats.len(), || from.number(wins_bits).map(|wins| Friends::MOST_WINS.min(wins)))?;
    friends.last_totals = from.optional(|from| by_seat(seats.len(), || from.number(TOTAL_BITS)))?;
    Some(())
}

pub fn by_seat<T>(count: usize, read: impl FnMut() -> Option<T>) -> Option<BySeat<T>> {
    BySeat::new(std::iter::from_fn(read).take(count)).filter(|values| values.seats().len() == count)
}

impl Pack for Seats {
    fn pack(&self, out: &mut Writer) {
        out.choice(&Seat::ALL, &self.own());
        out.flag(self.are_all());
    }
}

impl Unpack for Seats {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let own = from.choice(&Seat::ALL)?;
        Some(if from.flag()? { Self::All { own } } else { Self::One(own) })
    }
}

impl Pack for KnownSeats {
    fn pack(&self, out: &mut Writer) {
        out.list(&self.0, |out, game| game.pack(out));
    }
}

impl Unpack for KnownSeats {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.list(|from| Some((from.value()?, from.value()?))).map(Self)
    }
}

impl Pack for GameKey {
    fn pack(&self, out: &mut Writer) {
        out.number(Self::BITS, self.0);
    }
}

impl Unpack for GameKey {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.number(Self::BITS).map(Self)
    }
}

impl Pack for LineUp {
    fn pack(&self, out: &mut Writer) {
        out.list(&self.others, |out, name| name.pack(out));
        out.flag(self.is_together);
    }
}

impl Unpack for LineUp {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let others = from.list(Reader::value).filter(|others| others.len() < Seat::MOST)?;
        Some(Self { others, is_together: from.flag()? })
    }
}
