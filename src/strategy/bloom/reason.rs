//! Why one placement is better than another: facts that can be read off the two boards.

use super::row::{Row, places_for_a_pair};
use super::{Choice, Decision};
use crate::rules::Face;
use crate::rules::bloom::{Board, Cell, Die};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// After the worse move, the next piece fits nowhere.
    NextFits,
    /// The better move scores more at once.
    Scores { better: u32, worse: u32 },
    /// It lets the next piece score this much. `worse` is the most that the other allows.
    NextScores { better: u32, worse: u32 },
    /// The worse move pops so many dice of the row's face, and the better leaves room for more.
    Waits { popped: u32, row: Row },
    /// The better move adds to a row that the worse one leaves no match for.
    Builds(Row),
    /// The worse move lands in a row that the better one leaves open.
    Spares(Row),
    /// The better move puts a high number in the middle row or column, with room for a long row there.
    Centres(Row),
    /// The better move leaves more places for a pair.
    Room { better: usize, worse: usize },
    /// It leaves fewer dice in the middle row and column.
    Middle { better: usize, worse: usize },
    /// It leaves fewer dice that no row can take in.
    Stranded { better: usize, worse: usize },
}

impl Cause {
    /// Up to two causes of a mistake: one from the points in sight, and one from the boards that are left.
    pub fn of(mistake: &Decision) -> Vec<Self> {
        let Decision { best, chosen, view } = mistake;
        if view.next.is_some() && chosen.forecast.next.is_none() && best.forecast.next.is_some() {
            return vec![Self::NextFits];
        }
        let in_sight = |choice: &Choice| f64::from(choice.forecast.in_sight());
        let points = Self::in_points(mistake);
        let says_it_all = points.is_some() && 2.0 * (in_sight(best) - in_sight(chosen)) >= mistake.cost();
        let boards = (!says_it_all).then(|| {
            Self::in_rows(mistake).or_else(|| Self::in_the_middle(mistake)).or_else(|| Self::in_room(mistake))
        });
        points.into_iter().chain(boards.flatten()).collect()
    }

    /// The row that the words speak of. It lies on the better move's board.
    pub fn row(&self) -> Option<&Row> {
        match self {
            Self::Waits { row, .. } | Self::Builds(row) | Self::Spares(row) | Self::Centres(row) => Some(row),
            _ => None,
        }
    }

    /// Points that only come a move sooner or later are no cause.
    fn in_points(Decision { best, chosen, .. }: &Decision) -> Option<Self> {
        let (better, worse) = (best.forecast, chosen.forecast);
        let next = better.next.unwrap_or(0);
        if better.in_sight() > worse.now + worse.most_next && next > worse.most_next && next > better.now {
            Some(Self::NextScores { better: next, worse: worse.most_next })
        } else {
            (better.in_sight() > worse.in_sight() && better.now > worse.now)
                .then_some(Self::Scores { better: better.now, worse: worse.now })
        }
    }

    /// The fullest row that only the better move leaves, unless the worse one leaves a fuller of its own.
    fn in_rows(Decision { best, chosen, view }: &Decision) -> Option<Self> {
        let [better, worse] = [best, chosen].map(|choice| Row::all(&choice.landing.board()));
        let only_in = |rows: &[Row], others: &[Row]| -> Vec<Row> {
            let is_alone = |row: &&Row| row.dice > 1 && !others.iter().any(|other| other.is_match_for(row));
            rows.iter().filter(is_alone).cloned().collect()
        };
        let size = |row: &Row| row.points() << row.dice;
        let to_beat = only_in(&worse, &better).iter().map(size).max();
        let causes = only_in(&better, &worse).into_iter().filter(|row| Some(size(row)) > to_beat);
        let causes = causes.filter(|row| row.can_be_filled(view.left)).filter_map(|row| {
            let lands_in = |choice: &Choice| {
                choice
                    .landing
                    .cells()
                    .any(|cell| row.cells.contains(&cell) && !choice.landing.pop.contains(cell))
            };
            let popped = |choice: &Choice| choice.landing.pop.faces().find(|&(face, _)| face == row.face);
            match (popped(best), popped(chosen)) {
                (None, Some((_, popped))) => {
                    (row.cells.len() > popped as usize).then_some(Self::Waits { popped, row })
                }
                _ if lands_in(best) => Some(Self::Builds(row)),
                _ => {
                    let was_there =
                        row.cells.iter().all(|&cell| view.board.get(cell) == best.landing.board().get(cell));
                    (was_there && is_blocked(&row, &chosen.landing.board())).then_some(Self::Spares(row))
                }
            }
        });
        causes.max_by_key(|cause| cause.row().map(size))
    }

    /// Five cells hold no match until their middle one is filled, so the middle row and column are where
    /// two rows of five can pop together.
    fn in_the_middle(Decision { best, chosen, view }: &Decision) -> Option<Self> {
        let long_rows = |choice: &Choice| {
            let is_long =
                |row: &Row| row.face >= Face::Four && row.cells.len() > 3 && row.can_be_filled(view.left);
            let rows = Row::all(&choice.landing.board()).into_iter().filter(is_long);
            rows.filter(|row| row.cells.iter().copied().all(is_middle)).collect::<Vec<_>>()
        };
        let others = long_rows(chosen);
        let is_new = |row: &Row| {
            let is_in_it = |(cell, die)| {
                die == Die::Plain(row.face) && row.cells.contains(&cell) && !best.landing.pop.contains(cell)
            };
            best.landing.dice().any(is_in_it) && others.iter().all(|other| other.face != row.face)
        };
        long_rows(best).into_iter().filter(is_new).max_by_key(Row::points).map(Self::Centres)
    }

    fn in_room(Decision { best, chosen, .. }: &Decision) -> Option<Self> {
        /// With more places for a pair than this, room is nobody's worry yet.
        const CROWDED: usize = 12;
        let both = |count: fn(&Board) -> usize| [best, chosen].map(|choice| count(&choice.landing.board()));
        match (both(places_for_a_pair), both(dice_in_the_middle), both(stranded_dice)) {
            ([better, worse], ..) if better > worse + 1 && worse <= CROWDED => {
                Some(Self::Room { better, worse })
            }
            (_, [better, worse], _) if better < worse => Some(Self::Middle { better, worse }),
            (.., [better, worse]) if better < worse => Some(Self::Stranded { better, worse }),
            ([better, worse], ..) => (better > worse).then_some(Self::Room { better, worse }),
        }
    }
}

fn is_blocked(row: &Row, board: &Board) -> bool {
    row.cells.iter().any(|&cell| matches!(board.get(cell), Some(Die::Plain(face)) if face != row.face))
}

fn is_middle(cell: Cell) -> bool {
    cell.index() / 5 == 2 || cell.index() % 5 == 2
}

fn dice_in_the_middle(board: &Board) -> usize {
    Cell::all().filter(|&cell| is_middle(cell)).filter_map(|cell| board.get(cell)).count()
}

/// Jokers aside, the dice that are in no row.
fn stranded_dice(board: &Board) -> usize {
    let rows = Row::all(board);
    let is_stranded = |cell: &Cell| !rows.iter().any(|row| row.cells.contains(cell));
    Cell::all().filter(is_stranded).filter(|&cell| matches!(board.get(cell), Some(Die::Plain(_)))).count()
}
