//! What a board promises. The weights come from seeded simulation; see `docs/strategy.md`.

use super::masks::{Masks, Trio, paired, preceding};
use crate::rules::bloom::Rule;

/// A point scored by the move.
const POINT: i64 = 1;
const EMPTY_CELL: i64 = 100;
/// An empty cell beside another, so that a pair can use it.
const PAIRED_CELL: i64 = 37;
/// Two empty cells side by side.
const ROOM_FOR_A_PAIR: i64 = 12;
/// A die in a trio that only empty cells keep from being a match.
const OPEN_DIE: i64 = 21;
/// A die in a trio that lacks only one die.
const READY_DIE: i64 = 32;
/// A die that is open, or will be once the ready dice have popped.
const HOPEFUL_DIE: i64 = 15;
/// An empty cell where some face would pop.
const GAP: i64 = 23;
const FACE_WITH_A_GAP: i64 = 30;
/// A face with a gap that a pair can reach. Two pieces in three are pairs.
const FACE_WITH_A_PAIRED_GAP: i64 = 55;
/// An empty cell in an open trio, once for each face that could use it.
const USEFUL_CELL: i64 = 6;
/// Outweighs the rest: two times in three the round would end at once.
const NO_ROOM_FOR_A_PAIR: i64 = -100_000;

/// The worth of a move that scores `points` and leaves `board` after popping.
pub fn worth(board: &Masks, rule: Rule, points: u32) -> i64 {
    let Masks { faces, jokers, empty } = *board;
    let paired_cells = paired(empty);
    let [across, down] = preceding(empty);
    let mut sum = POINT * i64::from(points)
        + EMPTY_CELL * count(empty)
        + PAIRED_CELL * count(paired_cells)
        + ROOM_FOR_A_PAIR * (count(across & empty) + count(down & empty))
        + NO_ROOM_FOR_A_PAIR * i64::from(paired_cells == 0);

    let (mut any_open, mut any_ready) = (0, 0);
    for face in faces {
        let (mut open, mut ready) = (0, 0);
        for trio in Trio::all(rule) {
            // Without a real die in the trio, one joker would count for all six faces and be hoarded.
            let places = trio.within(face | jokers | empty) & trio.meeting(face);
            open |= trio.cells(places);
            ready |= trio.cells(places & trio.mostly_within(face | jokers));
        }
        sum += USEFUL_CELL * count(open & empty)
            + FACE_WITH_A_GAP * i64::from(ready != 0)
            + FACE_WITH_A_PAIRED_GAP * i64::from(ready & paired_cells != 0);
        any_open |= open;
        any_ready |= ready;
    }

    let mut hopeful = 0;
    for trio in Trio::all(rule) {
        for face in faces {
            hopeful |= trio.cells(trio.within(face | jokers | empty | any_ready)) & (face | jokers);
        }
    }
    sum + OPEN_DIE * count(any_open & !empty)
        + READY_DIE * count(any_ready & !empty)
        + HOPEFUL_DIE * count(hopeful)
        + GAP * count(any_ready & empty)
}

fn count(cells: u32) -> i64 {
    cells.count_ones().into()
}
