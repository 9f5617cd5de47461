//! Dice Bloom: a snapshot in fields of fixed width, because a round has no length limit.

use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{Bloom, Dealer, GameId, Moment, Stopwatch};
use crate::rules::Face;
use crate::rules::bloom::{Board, Die, Rotation, Rule, Snapshot};

const CELL_BITS: u32 = 3;
const JOKER: u8 = 7;

pub fn write(bloom: &Bloom, out: &mut Writer) {
    out.number(64, bloom.id.0);
    if let Some(daily) = &bloom.daily {
        daily.pack(out);
    }
    let (state, stopwatch) = (bloom.round().state(), bloom.stopwatch());
    out.number(1, state.rule.index());
    state.placed.0.pack(out);
    out.number(2, state.rotation.quarters());
    for counter in [state.score, state.moves, state.popped] {
        out.number(32, counter);
    }
    out.flag(state.ended);
    out.number(32, stopwatch.seconds);
    out.number(32, stopwatch.last_move.0);
}

pub fn read(is_daily: bool, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Bloom> {
    let id = GameId(from.number(64)?);
    let daily = if is_daily { Some(from.value()?) } else { None };
    let state = Snapshot {
        rule: from.choice(1, &Rule::ALL)?,
        placed: Board(from.value()?),
        rotation: Rotation::new(from.number(2)?)?,
        score: from.number(32)?,
        moves: from.number(32)?,
        popped: from.number(32)?,
        ended: from.flag()?,
    };
    let stopwatch = Stopwatch { seconds: from.number(32)?, last_move: Moment(from.number(32)?) };
    Bloom::restore(id, daily, state, stopwatch, dealer)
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
