//! Endless Dice Bloom: a snapshot in fields of fixed width, because a round has no length limit.

use super::{GAME_ROOM, deal};
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{Attempt, Bloom, Dealer, GameId, Moment, Stopwatch};
use crate::rules::Face;
use crate::rules::bloom::{Board, Die, Length, Rotation, Rule, Snapshot};

const CELL_BITS: u32 = 3;
const JOKER: u8 = 7;
pub const ROTATION_BITS: u32 = 2;
const COUNTER_BITS: u32 = 32;
pub const STOPWATCH_BITS: u32 = 2 * COUNTER_BITS;
/// The rule, the cells, the rotation, whether it ended, three counters and the stopwatch.
const SNAPSHOT_BITS: u32 = 1 + 25 * CELL_BITS + ROTATION_BITS + 1 + 3 * COUNTER_BITS + STOPWATCH_BITS;

const _: () = assert!(deal::MOST_ATTEMPT_BITS + SNAPSHOT_BITS <= GAME_ROOM);

pub fn write(bloom: &Bloom, out: &mut Writer) {
    let state = bloom.round().state();
    out.choice(&Rule::ALL, &state.rule);
    state.placed.0.pack(out);
    state.rotation.pack(out);
    for counter in [state.score, state.moves, state.popped] {
        out.number(COUNTER_BITS, counter);
    }
    out.flag(state.ended);
    bloom.stopwatch().pack(out);
}

pub fn read(
    id: GameId,
    attempt: Option<Attempt>,
    from: &mut Reader<'_>,
    dealer: &impl Dealer,
) -> Option<Bloom> {
    let state = Snapshot {
        rule: from.choice(&Rule::ALL)?,
        length: Length::Endless,
        placed: Board(from.value()?),
        rotation: from.value()?,
        score: from.number(COUNTER_BITS)?,
        moves: from.number(COUNTER_BITS)?,
        popped: from.number(COUNTER_BITS)?,
        ended: from.flag()?,
    };
    Bloom::restore(id, attempt, state, from.value()?, dealer)
}

impl Pack for Rotation {
    fn pack(&self, out: &mut Writer) {
        out.number(ROTATION_BITS, self.quarters());
    }
}

impl Unpack for Rotation {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Self::new(from.number(ROTATION_BITS)?)
    }
}

impl Pack for Stopwatch {
    fn pack(&self, out: &mut Writer) {
        out.number(COUNTER_BITS, self.seconds);
        out.number(COUNTER_BITS, self.last_move.0);
    }
}

impl Unpack for Stopwatch {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { seconds: from.number(COUNTER_BITS)?, last_move: Moment(from.number(COUNTER_BITS)?) })
    }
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
