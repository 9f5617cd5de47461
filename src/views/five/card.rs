//! The scorecard of one or two players, and the sheet of three or more.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::five::{BySeat, Category, Position, Scorecard, Seat};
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
}

impl HtmlSafe for Card<'_> {}

/// What a box's row is.
enum Label {
    Plain(Sentence),
    Offer(Sentence, u8),
    /// It would score 0, and has had its first tap.
    Asking(Sentence),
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
    ) -> Self {
        let (all, mover) = (position.seats(), position.to_move().index());
        let seats = if all.len() > 2 { &all[mover..=mover] } else { all };
        Self { say, position, names, seats, is_live: true, asking }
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

    fn label(&self, category: Category) -> Label {
        let name = nouns::category(self.say, category);
        match self.position.offer(category) {
            Ok(_) if self.asking == Some(category) => Label::Asking(name),
            Ok(points) if self.is_live => Label::Offer(name, points),
            _ => Label::Plain(name),
        }
    }

    fn filled(&self, category: Category) -> impl Iterator<Item = Filled> {
        self.seats.iter().filter_map(move |&seat| Filled::of(self.position, seat, category))
    }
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
            1 | 2 => Self::Card(Card { is_live: false, ..Card::to_play(say, position, names, None) }),
            _ => Self::Sheet(Sheet::new(say, position, names)),
        }
    }
}
