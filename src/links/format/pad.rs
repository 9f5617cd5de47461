//! A score pad: its players, and each filled box with its dice.

use super::GAME_ROOM;
use super::friends::by_seat;
use super::player::{MOST_NAME_BITS, SCORE};
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{GameId, Pad, Written};
use crate::rules::Face;
use crate::rules::five::{Category, Roll};

const SEAT_COUNTS: [usize; 6] = [1, 2, 3, 4, 5, 6];
const TURN_BITS: u32 = 4;
/// Five dice are a number below 6⁵.
const ROLL_BITS: u32 = 13;

const _: () = {
    let (counts, a_box) = (64, 3 + TURN_BITS + 4 + ROLL_BITS);
    assert!(counts + 6 * (MOST_NAME_BITS + 13 * a_box) <= GAME_ROOM);
};

pub fn write(pad: &Pad, out: &mut Writer) {
    let seats = pad.names.seats();
    out.choice(&SEAT_COUNTS, &seats.len());
    pad.names.values().iter().for_each(|name| name.pack(out));
    out.varying(SCORE, pad.revision());
    out.list(pad.boxes(), |out, written| {
        out.choice(seats, &written.seat);
        out.number(TURN_BITS, written.turn);
        out.choice(&Category::ALL, &written.category);
        written.dice.pack(out);
    });
}

pub fn read(id: GameId, from: &mut Reader<'_>) -> Option<Pad> {
    let names = by_seat(from.choice(&SEAT_COUNTS)?, || from.value())?;
    let revision = from.varying(SCORE)?;
    let boxes = from.list(|from| {
        Some(Written {
            seat: from.choice(names.seats())?,
            turn: from.number(TURN_BITS)?,
            category: from.choice(&Category::ALL)?,
            dice: from.value()?,
        })
    })?;
    Pad::restore(id, names, revision, boxes)
}

impl Pack for Roll {
    fn pack(&self, out: &mut Writer) {
        out.number(ROLL_BITS, self.0.iter().rev().fold(0, |number, face| 6 * number + face.index()));
    }
}

impl Unpack for Roll {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let number: usize = from.number(ROLL_BITS)?;
        (number < 6_usize.pow(5))
            .then(|| Self([1, 6, 36, 216, 1296].map(|place| Face::ALL[number / place % 6])))
    }
}
