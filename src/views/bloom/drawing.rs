use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::bloom::{Board, Cell, Pop, Round, Rule};
use crate::strategy::bloom::Landing;

const SIDE: usize = 5;

pub fn cells_by_row() -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    (0..SIDE).map(|row| Cell::all().skip(row * SIDE).take(SIDE))
}

/// The top rows of a board as a picture, with the dice that match lifted.
#[derive(Template)]
#[template(path = "bloom/drawing.html")]
pub struct Drawing {
    board: Board,
    pop: Pop,
    /// Where the piece that has just been placed lies.
    fresh: Vec<Cell>,
    /// The cells that a reason's row still lacks: those that are empty, or will be once their dice have popped.
    wanted: Vec<Cell>,
    rows: usize,
}

impl HtmlSafe for Drawing {}

impl Drawing {
    pub fn whole(board: &Board) -> Self {
        Self { board: *board, pop: Pop::default(), fresh: Vec::new(), wanted: Vec::new(), rows: SIDE }
    }

    /// The move that led from one state of a round to the next, before its matches are gone.
    pub fn of_move(before: &Round, after: &Round) -> Self {
        let board = after.state().placed;
        let fresh = Cell::all().filter(|&cell| board.get(cell) != before.board().get(cell)).collect();
        Self { pop: *after.last_pop(), fresh, ..Self::whole(&board) }
    }

    pub fn of_landing(landing: &Landing) -> Self {
        Self { pop: landing.pop, ..Self::whole(&landing.placed) }.marking(landing.cells())
    }

    /// An example for the help page, matched and scored by the real rules.
    pub fn example(drawing: &str, rule: Rule) -> Self {
        let board = Board::from_drawing(drawing);
        Self { pop: Pop::find(&board, rule), rows: drawing.split('/').count(), ..Self::whole(&board) }
    }

    pub fn marking(self, fresh: impl IntoIterator<Item = Cell>) -> Self {
        Self { fresh: fresh.into_iter().collect(), ..self }
    }

    pub fn framing(self, row: &[Cell]) -> Self {
        let is_free = |&cell: &Cell| self.board.get(cell).is_none() || self.pop.contains(cell);
        Self { wanted: row.iter().copied().filter(is_free).collect(), ..self }
    }

    pub fn points(&self) -> u32 {
        self.pop.points()
    }
}
