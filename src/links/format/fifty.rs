//! A round of 50 pieces: its par and its moves, from which the board and the score follow.

use super::bloom::{ROTATION_BITS, STOPWATCH_BITS};
use super::player::SCORE;
use super::{GAME_ROOM, deal};
use crate::links::bits::bits_for;
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{Attempt, Bloom, Dealer, Fifty, FiftyRecord, GameId};
use crate::rules::bloom::{Cell, ROUND_PIECES};
use crate::strategy::bloom::Placement;

const COUNT_BITS: u32 = bits_for(ROUND_PIECES + 1);
const CELL_BITS: u32 = bits_for(25);
/// The room is reckoned for a par up to here. Fifty pieces cannot score so much.
const HIGHEST_PAR: u64 = (1 << 20) - 1;
const MOST_PAR_BITS: u32 = SCORE.bits(HIGHEST_PAR);
/// Par, the moves, the rotation in the tray, whether it ended, and the stopwatch.
#[expect(clippy::cast_possible_truncation, reason = "it is 50")]
const MOST_ROUND_BITS: u32 = MOST_PAR_BITS
    + COUNT_BITS
    + ROUND_PIECES as u32 * (CELL_BITS + ROTATION_BITS)
    + ROTATION_BITS
    + 1
    + STOPWATCH_BITS;

const _: () = assert!(deal::MOST_ATTEMPT_BITS + MOST_ROUND_BITS <= GAME_ROOM);

pub fn write(bloom: &Bloom, fifty: &Fifty, out: &mut Writer) {
    out.varying(SCORE, fifty.par());
    out.number(COUNT_BITS, fifty.moves().len());
    for placement in fifty.moves() {
        placement.pack(out);
    }
    let state = bloom.round().state();
    state.rotation.pack(out);
    out.flag(state.ended);
    bloom.stopwatch().pack(out);
}

pub fn read(id: GameId, attempt: Attempt, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Bloom> {
    let record = FiftyRecord {
        par: read_par(from)?,
        moves: (0..from.number::<u8>(COUNT_BITS)?).map(|_| from.value()).collect::<Option<_>>()?,
        rotation: from.value()?,
        ended: from.flag()?,
    };
    Bloom::replay(id, attempt, record, from.value()?, dealer)
}

pub fn read_par(from: &mut Reader<'_>) -> Option<u32> {
    from.varying(SCORE).filter(|&par| u64::from(par) <= HIGHEST_PAR)
}

impl Pack for Placement {
    fn pack(&self, out: &mut Writer) {
        out.number(CELL_BITS, self.cell.index());
        self.rotation.pack(out);
    }
}

impl Unpack for Placement {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { cell: Cell::all().nth(from.number(CELL_BITS)?)?, rotation: from.value()? })
    }
}
