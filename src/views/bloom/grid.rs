//! The board in play: a button for each cell, with the hint and the latest pop drawn over them.

use askama::Template;
use askama::filters::HtmlSafe;

use super::drawing::cells_by_row;
use super::hint::Hint;
use super::labels::{die_name, lie_slug};
use crate::rules::bloom::{Cell, Die, Lie, Round};
use crate::words::{Sentence, Words};

#[derive(Template)]
#[template(path = "bloom/grid.html")]
pub struct Grid<'a> {
    pub say: &'static Words,
    /// The name under which a tapped cell is sent.
    pub field: &'static str,
    pub round: &'a Round,
    pub hint: Option<&'a Hint>,
    /// Whether the latest pop has yet to be seen.
    pub shows_pop: bool,
}

impl HtmlSafe for Grid<'_> {}

struct Square {
    cell: Cell,
    spoken: Sentence,
    content: CellContent,
    /// The ways in which the piece can lie here, for the script that turns it.
    fits: String,
    is_open: bool,
}

enum CellContent {
    Die(Die),
    /// Empty since the last move. One such cell has the points.
    Popped(Die, Option<Sentence>),
    /// Empty, and where the hint puts this die.
    Hinted(Die),
    Empty,
}

/// How large a flower each popped die becomes.
#[derive(Clone, Copy)]
struct Flower {
    class: &'static str,
    petals: usize,
}

impl Grid<'_> {
    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        let (round, centre) = (self.round, self.centre_of_pop());
        let square = move |cell: Cell| {
            let fits = |lie| round.board().fits(round.piece(), lie, cell);
            let lies = [Lie::Across, Lie::Down].into_iter().filter(|&lie| fits(lie));
            let spoken = match round.board().get(cell) {
                Some(die) => self.say.cell_with(cell.to_string(), die_name(self.say, die)),
                None => self.say.cell_empty(cell.to_string()),
            };
            Square {
                cell,
                spoken,
                content: self.content(cell, centre),
                fits: lies.map(lie_slug).collect::<Vec<_>>().join(" "),
                is_open: fits(round.lie()),
            }
        };
        cells_by_row().map(move |row| row.map(square))
    }

    fn content(&self, cell: Cell, centre: Option<Cell>) -> CellContent {
        let (round, hinted) = (self.round, self.hint.and_then(|hint| hint.die_on(cell)));
        let gain = (centre == Some(cell)).then(|| self.say.points_gained(round.last_pop().points()));
        match (round.board().get(cell), hinted, round.state().placed.get(cell)) {
            (Some(die), ..) => CellContent::Die(die),
            (None, Some(die), _) => CellContent::Hinted(die),
            (None, None, Some(die)) if self.shows_pop => CellContent::Popped(die, gain),
            _ => CellContent::Empty,
        }
    }

    /// The popped cell that is nearest to all the others.
    fn centre_of_pop(&self) -> Option<Cell> {
        let popped = || Cell::all().filter(|&cell| self.round.last_pop().contains(cell));
        popped().min_by_key(|&cell| popped().map(|other| u32::from(cell.steps_to(other)).pow(2)).sum::<u32>())
    }

    fn flower(&self) -> Flower {
        match self.round.last_pop().count() {
            ..=3 => Flower { class: "small", petals: 5 },
            4 => Flower { class: "large", petals: 7 },
            _ => Flower { class: "huge", petals: 10 },
        }
    }
}
