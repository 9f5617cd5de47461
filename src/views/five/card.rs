//! The scorecard of one or two players, and the sheet of three or more.

use askama::Template;
use askama::filters::HtmlSafe;

use super::need;
use crate::rules::Face;
use crate::rules::five::{BySeat, Category, PlayedTurn, Position, Roll, Scorecard, Seat};
use crate::views::nouns;
use crate::words::{Sentence, Words};

/// Two columns of boxes, each with a slot for one or two seats.
#[derive(Template)]
#[template(path = "five/card.html")]
pub struct Card<'a> {
    say: &'static Words,
    position: &'a Position,
    names: &'a BySeat<Sentence>,
    seats: &'static [Seat],
    /// Whether the boxes that may be used now are buttons.
    is_live: bool,
    /// The box that waits for its second tap.
    asking: Option<Category>,
    /// The turn whose points are held back until its dice have been shown.
    untold: Option<&'a PlayedTurn>,
}

impl HtmlSafe for Card<'_> {}

/// What a box is to the seat to move.
enum Row {
    Empty,
    /// Before the first roll, an empty box that always pays the same.
    Worth(u8),
    Offer(u8),
    /// It would score 0, and has had its first tap.
    Asking,
    /// Filled, or closed to this joker.
    Used,
}

/// Where a seat stands with the upper bonus.
enum Bonus {
    Won(u16),
    /// With the upper sum so far.
    Towards(u16),
}

/// A box that a seat has filled.
struct Filled {
    seat: Seat,
    points: u8,
    is_latest: bool,
    /// The extra 100s, which show beside Five of a kind.
    extra: u16,
}

impl<'a> Card<'a> {
    /// With three or more players it has the mover's boxes only.
    pub fn to_play(
        say: &'static Words,
        position: &'a Position,
        names: &'a BySeat<Sentence>,
        asking: Option<Category>,
        untold: Option<&'a PlayedTurn>,
    ) -> Self {
        let (all, mover) = (position.seats(), position.to_move().index());
        let seats = if names.is_crowd() { &all[mover..=mover] } else { all };
        Self { say, position, names, seats, is_live: true, asking, untold }
    }

    fn columns() -> [&'static [Category]; 2] {
        const ALL: &[Category] = &Category::ALL;
        ALL.split_at(Category::ThreeKind.index()).into()
    }

    fn is_for_two(&self) -> bool {
        self.seats.len() == 2
    }

    /// Whether this is where the page states its filled boxes. With more players the sheet does.
    fn has_all_seats(&self) -> bool {
        self.seats == self.position.seats()
    }

    fn row(&self, category: Category) -> Row {
        let is_empty = self.position.card(self.position.to_move()).points(category).is_none();
        match self.position.offer(category) {
            _ if !self.is_live => Row::Empty,
            Ok(_) if self.asking == Some(category) => Row::Asking,
            Ok(points) => Row::Offer(points),
            Err(_) if is_empty && self.position.current().dice().is_none() => {
                fixed_worth(category).map_or(Row::Empty, Row::Worth)
            }
            Err(_) => Row::Used,
        }
    }

    fn bonus(&self, seat: Seat) -> Bonus {
        let card = self.position.card(seat);
        match card.upper_bonus() {
            0 => Bonus::Towards(card.upper_sum()),
            points => Bonus::Won(points),
        }
    }

    fn untold_of(&self, seat: Seat) -> Option<&PlayedTurn> {
        self.untold.filter(|played| played.seat == seat)
    }

    fn is_untold(&self, filled: &Filled, category: Category) -> bool {
        self.untold_of(filled.seat).is_some_and(|played| played.category == category)
    }

    fn is_extra_untold(&self, filled: &Filled) -> bool {
        self.untold_of(filled.seat).is_some_and(|played| played.extra)
    }

    /// The seat's upper sum before the untold turn, if that turn changed how the bonus stands.
    fn upper_sum_before(&self, seat: Seat) -> Option<u16> {
        let played = self.untold_of(seat).filter(|played| played.category.is_upper())?;
        let before = self.position.card(seat).upper_sum() - u16::from(played.points);
        (before < Scorecard::UPPER_GOAL).then_some(before)
    }

    fn filled(&self, category: Category) -> impl Iterator<Item = Filled> {
        self.seats.iter().filter_map(move |&seat| Filled::of(self.position, seat, category))
    }
}

/// What a box pays, if that does not depend on the faces.
fn fixed_worth(category: Category) -> Option<u8> {
    let [first, others @ ..] = Face::ALL.map(|face| category.full_value(Roll([face; 5])));
    others.iter().all(|&worth| worth == first).then_some(first)
}

impl Filled {
    fn of(position: &Position, seat: Seat, category: Category) -> Option<Self> {
        let card = position.card(seat);
        let points = card.points(category)?;
        let latest = position.played().iter().rfind(|played| played.seat == seat);
        Some(Self {
            seat,
            points,
            is_latest: latest.is_some_and(|played| played.category == category),
            extra: if category == Category::FiveKind { card.extra_bonus() } else { 0 },
        })
    }
}

/// Everyone's boxes in one table.
#[derive(Template)]
#[template(path = "five/sheet.html")]
pub struct Sheet<'a> {
    say: &'static Words,
    position: &'a Position,
    names: &'a BySeat<Sentence>,
}

impl HtmlSafe for Sheet<'_> {}

impl<'a> Sheet<'a> {
    pub fn new(say: &'static Words, position: &'a Position, names: &'a BySeat<Sentence>) -> Self {
        Self { say, position, names }
    }

    fn row(&self, category: Category) -> impl Iterator<Item = Option<Filled>> {
        self.position.seats().iter().map(move |&seat| Filled::of(self.position, seat, category))
    }

    fn cards(&self) -> impl Iterator<Item = &Scorecard> {
        self.position.seats().iter().map(|&seat| self.position.card(seat))
    }

    fn has_extras(&self) -> bool {
        self.cards().any(|card| card.extra_bonus() > 0)
    }
}

/// Every filled box of a game, to read.
#[derive(Template)]
pub enum Boxes<'a> {
    #[template(ext = "html", source = "{{ self.0 }}")]
    Card(Card<'a>),
    #[template(ext = "html", source = "<div class=\"panel\">{{ self.0 }}</div>")]
    Sheet(Sheet<'a>),
}

impl HtmlSafe for Boxes<'_> {}

impl<'a> Boxes<'a> {
    pub fn new(say: &'static Words, position: &'a Position, names: &'a BySeat<Sentence>) -> Self {
        match position.seats().len() {
            1 | 2 => Self::Card(Card { is_live: false, ..Card::to_play(say, position, names, None, None) }),
            _ => Self::Sheet(Sheet::new(say, position, names)),
        }
    }
}
