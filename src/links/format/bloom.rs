//! Dice Bloom: a snapshot in fields of fixed width, because a round has no length limit.

use super::{GAME_ID_BITS, GAME_ROOM, deal};
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{Bloom, Dealer, GameId, Kind, Moment, Stopwatch};
use crate::rules::Face;
use crate::rules::bloom::{Board, Die, Rotation, Rule, Snapshot};

const CELL_BITS: u32 = 3;
const JOKER: u8 = 7;
const ROTATION_BITS: u32 = 2;
const COUNTER_BITS: u32 = 32;
/// The rule, the cells, the rotation, whether it ended, and five counters.
const SNAPSHOT_BITS: u32 = 1 + 25 * CELL_BITS + ROTATION_BITS + 1 + 5 * COUNTER_BITS;

const _: () = assert!(deal::ATTEMPT_ROOM + SNAPSHOT_BITS <= GAME_ROOM);

pub fn write(bloom: &Bloom, out: &mut Writer) {
    if let Some(attempt) = &bloom.attempt {
        deal::write_attempt(attempt, GAME_ROOM - SNAPSHOT_BITS, out);
    }
    let (state, stopwatch) = (bloom.round().state(), bloom.stopwatch());
    out.choice(&Rule::ALL, &state.rule);
    state.placed.0.pack(out);
    out.number(ROTATION_BITS, state.rotation.quarters());
    for counter in [state.score, state.moves, state.popped] {
        out.number(COUNTER_BITS, counter);
    }
    out.flag(state.ended);
    out.number(COUNTER_BITS, stopwatch.seconds);
    out.number(COUNTER_BITS, stopwatch.last_move.0);
}

pub fn read(is_attempt: bool, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Bloom> {
    let id = GameId(from.number(GAME_ID_BITS)?);
    let attempt = if is_attempt { Some(deal::read_attempt(Kind::Bloom, id, from)?) } else { None };
    let state = Snapshot {
        rule: from.choice(&Rule::ALL)?,
        placed: Board(from.value()?),
        rotation: Rotation::new(from.number(ROTATION_BITS)?)?,
        score: from.number(COUNTER_BITS)?,
        moves: from.number(COUNTER_BITS)?,
        popped: from.number(COUNTER_BITS)?,
        ended: from.flag()?,
    };
    let stopwatch =
        Stopwatch { seconds: from.number(COUNTER_BITS)?, last_move: Moment(from.number(COUNTER_BITS)?) };
    Bloom::restore(id, attempt, state, stopwatch, dealer)
}

impl Pack for Option<Die> {
    fn pack(&self, out: &mut Writer) {
        let code = match self {
            None => 0,
            Some(Die::Plain(face)) => face.pips(),
            Some(Die::Joker) => JOKER,
        };
        out.number(CELL_BITS, code);
    }
}

impl Unpack for Option<Die> {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(match from.number(CELL_BITS)? {
            JOKER => Some(Die::Joker),
            pips => Face::new(pips).map(Die::Plain),
        })
    }
}
