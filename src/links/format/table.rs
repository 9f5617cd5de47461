//! A table of results in a link.

use super::player::{GIVEN_AWAY, MOST_PLAYER_BITS, SCORE, read_player, write_player};
use crate::links::bits::Varying;
use crate::links::{Reader, Writer};
use crate::play::{Entry, EntryId, Standings};

const MOST_ROWS: u32 = 12;
const COUNT_BITS: u32 = 4;
/// The count of results left out saturates here.
const MOST_LEFT_OUT: u8 = u8::MAX;

pub const EMPTY_BITS: u32 = COUNT_BITS + Varying::SMALL.bits(MOST_LEFT_OUT as u64);
pub const MOST_BITS: u32 = EMPTY_BITS
    + MOST_ROWS * (MOST_PLAYER_BITS + SCORE.bits(u32::MAX as u64) + 1 + GIVEN_AWAY.bits(u16::MAX as u64));

/// The sender's row comes first. Past twelve, the lowest of the others are only counted.
pub fn write(table: &Standings, sender: Option<EntryId>, out: &mut Writer) {
    let mut rows = table.entries().to_vec();
    rows.sort_by_key(|entry| Some(entry.id()) != sender);
    rows.truncate(MOST_ROWS as usize);
    out.number(COUNT_BITS, rows.len());
    out.varying(Varying::SMALL, (table.count() - rows.len()).min(MOST_LEFT_OUT.into()));
    for row in rows {
        write_player(row.player, row.begun_by, out);
        out.varying(SCORE, row.score);
        out.optional(row.given_away, |out, points| out.varying(GIVEN_AWAY, points));
    }
}

/// The table, and the row that was written first.
pub fn read(from: &mut Reader<'_>) -> Option<(Standings, Option<EntryId>)> {
    let (count, left_out): (usize, u8) = (from.number(COUNT_BITS)?, from.varying(Varying::SMALL)?);
    let row = |_| {
        let ((player, begun_by), score) = (read_player(from)?, from.varying(SCORE)?);
        Some(Entry { player, score, begun_by, given_away: from.optional(|from| from.varying(GIVEN_AWAY))? })
    };
    let rows = (0..count).map(row).collect::<Option<Vec<_>>>()?;
    let first = rows.first().map(Entry::id);
    Some((Standings::new(rows).lacking(left_out.into()), first))
}
