//! Dice Five: the mode's fields, every move, and the marks of what was taken back. All else comes from replaying the moves.

use arrayvec::ArrayVec;

use super::{GAME_ROOM, deal, friends, kind};
use crate::links::bits::bits_for;
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{Dealer, Five, GameId, Grounds, Mode, TakeBack, Variant};
use crate::rules::five::{Category, Holds, Move, Position, Seat, Turn};
use crate::strategy::five::Level;

const HOLDS_BITS: u32 = 5;
/// Holding all five dice is no roll, which frees that pattern to end a turn's rolls.
const NO_MORE_ROLLS: u8 = 0b11111;

pub const GROUNDS: [Grounds; 2] = [Grounds::Mistake, Grounds::Choice];

type Boxes = ArrayVec<Category, { Position::ROUNDS }>;

/// The most that the moves and marks of a game with this many seats take.
#[expect(clippy::cast_possible_truncation, reason = "there are six seats at most")]
pub const fn most_move_bits(seats: usize) -> u32 {
    let (marks, mark_bits) = (TakeBack::most(seats), TakeBack::DIGEST_BITS + bits_for(seats + 1) + 1);
    turn_count_bits(seats) + 1 + SEAT_BITS * seats as u32 + bits_for(marks + 1) + marks as u32 * mark_bits
}

/// The most that one seat's turns take. Each has one box fewer to choose from.
const SEAT_BITS: u32 = {
    let (mut bits, mut boxes) = (0, Position::ROUNDS);
    while boxes > 0 {
        bits += 2 * HOLDS_BITS + bits_for(boxes);
        boxes -= 1;
    }
    bits
};

pub const fn turn_count_bits(seats: usize) -> u32 {
    bits_for(seats * Position::ROUNDS + 1)
}

const _: () = assert!(deal::MOST_ATTEMPT_BITS + most_move_bits(1) <= GAME_ROOM);

pub fn write(five: &Five, out: &mut Writer) {
    match &five.mode {
        Mode::Practice | Mode::Attempt(_) => {}
        Mode::Friend(friends) => friends.pack(out),
        Mode::Computer(level) => out.choice(&Level::ALL, level),
    }
    let position = five.position();
    let mut empty = all_boxes();
    out.number(turn_count_bits(position.seats().len()), position.played().len());
    for played in position.played() {
        write_rerolls(&played.turn, out);
        out.choice(&empty[played.seat.index()], &played.category);
        strike(&mut empty[played.seat.index()], played.category);
    }
    out.optional(position.current().dice(), |out, _| write_rerolls(position.current(), out));
    if let Some(friends) = five.friends() {
        friends::write_stand_ins(friends, position.played().len(), out);
    }
    let seats = position.seats();
    out.number(bits_for(TakeBack::most(seats.len()) + 1), five.take_backs.len());
    for mark in &five.take_backs {
        out.number(TakeBack::DIGEST_BITS, mark.digest);
        out.choice(&authors(seats), &mark.by);
        out.choice(&GROUNDS, &mark.cause);
    }
}

/// Who may have taken something back.
fn authors(seats: &[Seat]) -> Vec<Option<Seat>> {
    seats.iter().copied().map(Some).chain([None]).collect()
}

pub fn read_mode(kind: u8, from: &mut Reader<'_>) -> Option<Mode> {
    Some(match kind {
        kind::PRACTICE => Mode::Practice,
        kind::ATTEMPT => Mode::Attempt(deal::read_attempt(Variant::Five, from)?),
        kind::FRIEND => Mode::Friend(Box::new(from.value()?)),
        kind::COMPUTER => Mode::Computer(from.choice(&Level::ALL)?),
        _ => return None,
    })
}

pub fn read(id: GameId, mode: Mode, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Five> {
    let mut five = read_moves(id, mode, from, dealer)?;
    let (seats, turns) = (five.position().seats(), five.position().played().len());
    if let Mode::Friend(friends) = &mut five.mode {
        friends::read_stand_ins(friends, turns, from)?;
    }
    let most = TakeBack::most(seats.len());
    for _ in 0..from.number(bits_for(most + 1)).filter(|&marks: &usize| marks <= most)? {
        let (digest, by) = (from.number(TakeBack::DIGEST_BITS)?, from.choice(&authors(seats))?);
        five.take_backs.push(TakeBack { digest, by, cause: from.choice(&GROUNDS)? });
    }
    Some(five)
}

pub fn read_moves(id: GameId, mode: Mode, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Five> {
    let five = Five::new(id, mode);
    let turns = from.number(turn_count_bits(five.position().seats().len()))?;
    replay(five, turns, Reader::choice, from, dealer)
}

/// Plays so many finished turns, and then the one under way. `read_box` is given the boxes that are empty.
pub fn replay<'a>(
    mut five: Five,
    turns: u8,
    read_box: fn(&mut Reader<'a>, &[Category]) -> Option<Category>,
    from: &mut Reader<'a>,
    dealer: &impl Dealer,
) -> Option<Five> {
    let mut empty = all_boxes();
    for _ in 0..turns {
        five.replay_rolls(&read_rerolls(from)?, dealer).ok()?;
        let boxes = &mut empty[five.position().to_move().index()];
        let category = read_box(from, boxes)?;
        five.fill(category).ok()?;
        strike(boxes, category);
    }
    if let Some(rerolls) = from.optional(read_rerolls)? {
        five.replay_rolls(&rerolls, dealer).ok()?;
    }
    // The computer replies within the request that ends the person's turn.
    five.computer_to_move().is_none().then_some(five)
}

/// For each seat, the boxes that its first turn chooses among.
fn all_boxes() -> [Boxes; Seat::MOST] {
    std::array::from_fn(|_| Category::ALL.into())
}

fn strike(boxes: &mut Boxes, filled: Category) {
    if let Some(place) = boxes.iter().position(|&category| category == filled) {
        boxes.remove(place);
    }
}

fn write_rerolls(turn: &Turn, out: &mut Writer) {
    turn.rerolls().for_each(|holds| out.number(HOLDS_BITS, holds.bits()));
    if turn.rolls_left() > 0 {
        out.number(HOLDS_BITS, NO_MORE_ROLLS);
    }
}

fn read_rerolls(from: &mut Reader<'_>) -> Option<ArrayVec<Holds, 2>> {
    let mut rerolls = ArrayVec::new();
    while !rerolls.is_full() {
        let Some(holds) = Holds::from_bits(from.number(HOLDS_BITS)?) else { break };
        rerolls.push(holds);
    }
    Some(rerolls)
}

impl Pack for Move {
    fn pack(&self, out: &mut Writer) {
        out.flag(matches!(self, Self::Fill(_)));
        match self {
            Self::Roll(holds) => out.number(HOLDS_BITS, holds.bits()),
            Self::Fill(category) => out.choice(&Category::ALL, category),
        }
    }
}

impl Unpack for Move {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        if from.flag()? {
            from.choice(&Category::ALL).map(Self::Fill)
        } else {
            Holds::from_bits(from.number(HOLDS_BITS)?).map(Self::Roll)
        }
    }
}
