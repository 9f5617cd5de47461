//! Dice Five: the id, the mode's fields and every move. All else comes from replaying the moves.

use arrayvec::ArrayVec;

use super::kind;
use crate::links::{Pack, Reader, Writer};
use crate::play::{Dealer, Five, Friends, GameId, Mode, Name};
use crate::rules::five::{Category, Holds, Turn};
use crate::strategy::Level;

const TURN_COUNT_BITS: u32 = 5;
const HOLDS_BITS: u32 = 5;
/// Holding all five dice is no roll, which frees that pattern to end a turn's rolls.
const NO_MORE_ROLLS: u8 = 0b11111;
const BOX_BITS: u32 = 4;
const LEVEL_BITS: u32 = 2;
const WINS_BITS: u32 = 8;

pub fn write(five: &Five, out: &mut Writer) {
    out.number(64, five.id.0);
    match &five.mode {
        Mode::Practice => {}
        Mode::Daily(daily) => daily.pack(out),
        Mode::Friend(friends) => {
            friends.names.map(Some).pack(out);
            friends.wins.iter().for_each(|&wins| out.number(WINS_BITS, wins));
        }
        Mode::Computer(level) => out.number(LEVEL_BITS, level.index()),
    }
    let game = five.game();
    out.number(TURN_COUNT_BITS, game.played().len());
    for played in game.played() {
        write_rerolls(&played.turn, out);
        out.number(BOX_BITS, played.category.index());
    }
    let is_rolled = game.current().dice().is_some();
    out.flag(is_rolled);
    if is_rolled {
        write_rerolls(game.current(), out);
    }
}

pub fn read(kind: u8, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Five> {
    let id = GameId(from.number(64)?);
    let mode = match kind {
        kind::DAILY => Mode::Daily(from.value()?),
        kind::FRIEND => {
            let [first, second]: [Option<Name>; 2] = from.value()?;
            let wins = [from.number(WINS_BITS)?, from.number(WINS_BITS)?];
            Mode::Friend(Friends { names: [first?, second?], wins })
        }
        kind::COMPUTER => Mode::Computer(from.choice(LEVEL_BITS, &Level::ALL)?),
        _ => Mode::Practice,
    };
    let mut five = Five::new(id, mode);
    for _ in 0..from.number::<u8>(TURN_COUNT_BITS)? {
        five.replay_rolls(&read_rerolls(from)?, dealer).ok()?;
        five.fill(from.choice(BOX_BITS, &Category::ALL)?).ok()?;
    }
    if from.flag()? {
        five.replay_rolls(&read_rerolls(from)?, dealer).ok()?;
    }
    // The computer replies within the request that ends the person's turn.
    five.computer_to_move().is_none().then_some(five)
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
