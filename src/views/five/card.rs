//! The scorecard of one or two players, and the sheet of three or more.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::OpenTurn;
use crate::rules::five::{BySeat, Category, PlayedTurn, Position, Roll, Scorecard, Seat};
use crate::words::{Person, Words, nouns};

/// Two columns of boxes, each with a slot for one or two seats.
#[derive(Template)]
#[template(path = "five/card.html")]
pub struct Card<'a> {
    say: &'static Words,
    position: &'a Position,
    names: &'a BySeat<Person>,
    seats: &'static [Seat],
    /// `None` for a card that is only read, and so has no buttons.
    in_play: Option<InPlay<'a>>,
    /// The name of its buttons.
    field: &'static str,
}

#[derive(Clone, Copy)]
pub struct InPlay<'a> {
    /// The box that waits for its second tap.
    pub asking: Option<Category>,
    /// The turn whose points are held back until the recap has shown its dice.
    pub pending: Option<&'a PlayedTurn>,
    /// On a score pad: the turn, and its dice once there are five.
    pub typed: Option<(OpenTurn, Option<Roll>)>,
}

impl HtmlSafe for Card<'_> {}

/// What a box is to the seat to move.
enum BoxState {
    Empty,
    Offer(u8),
    /// It would score 0, and has had its first tap.
    Asking,
    /// Filled, or closed to this joker.
    Used,
    /// An empty box of a score pad. The table has its points for each of [`Roll::all_sorted`] as the
    /// letters from `A` on, with `-` where those dice may not fill it.
    Typed {
        offer: Option<u8>,
        is_asking: bool,
        table: String,
    },
}

/// Where a seat stands with the upper bonus.
enum Bonus {
    Won(u16),
    /// With the upper sum so far.
    Towards(u16),
}

impl Bonus {
    fn of(card: &Scorecard) -> Self {
        match card.upper_bonus() {
            0 => Self::Towards(card.upper_sum()),
            points => Self::Won(points),
        }
    }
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
    pub fn new(
        say: &'static Words,
        position: &'a Position,
        names: &'a BySeat<Person>,
        in_play: Option<InPlay<'a>>,
    ) -> Self {
        let (all, mover) = (position.seats(), position.to_move().index());
        let seats = if names.is_crowd() { &all[mover..=mover] } else { all };
        Self { say, position, names, seats, in_play, field: "move" }
    }

    /// A card on which a box is only tried.
    pub fn to_try(say: &'static Words, position: &'a Position, names: &'a BySeat<Person>) -> Self {
        Self {
            field: "try",
            ..Self::new(say, position, names, Some(InPlay { asking: None, pending: None, typed: None }))
        }
    }

    fn is_for_two(&self) -> bool {
        self.seats.len() == 2
    }

    /// Whether this is where the page states its filled boxes. With more players the sheet does.
    fn has_all_seats(&self) -> bool {
        self.seats == self.position.seats()
    }

    fn box_state(&self, category: Category) -> BoxState {
        let Some(in_play) = self.in_play else { return BoxState::Empty };
        let is_empty = self.position.card(self.position.to_move()).points(category).is_none();
        if let Some((turn, dice)) = in_play.typed.filter(|_| is_empty) {
            let letter = |dice| turn.offer(category, dice).map_or('-', |points| char::from(b'A' + points));
            return BoxState::Typed {
                offer: dice.and_then(|dice| turn.offer(category, dice).ok()),
                is_asking: in_play.asking == Some(category),
                table: Roll::all_sorted().map(letter).collect(),
            };
        }
        match self.position.offer(category) {
            Ok(_) if in_play.asking == Some(category) => BoxState::Asking,
            Ok(points) => BoxState::Offer(points),
            Err(_) if is_empty && self.position.current().dice().is_none() => BoxState::Empty,
            Err(_) => BoxState::Used,
        }
    }

    fn pending_turn_of(&self, seat: Seat) -> Option<&PlayedTurn> {
        self.in_play?.pending.filter(|played| played.seat == seat)
    }

    fn is_pending(&self, filled: &Filled, category: Category) -> bool {
        self.pending_turn_of(filled.seat).is_some_and(|played| played.category == category)
    }

    fn is_extra_pending(&self, filled: &Filled) -> bool {
        self.pending_turn_of(filled.seat).is_some_and(|played| played.extra)
    }

    /// The seat's upper sum before the pending turn, if that turn changed how the bonus stands.
    fn upper_sum_before(&self, seat: Seat) -> Option<u16> {
        let played = self.pending_turn_of(seat).filter(|played| played.category.is_upper())?;
        let before = self.position.card(seat).upper_sum() - u16::from(played.points);
        (before < Scorecard::UPPER_GOAL).then_some(before)
    }

    fn filled(&self, category: Category) -> impl Iterator<Item = Filled> {
        self.seats.iter().filter_map(move |&seat| Filled::of(self.position, seat, category))
    }
}

/// The upper boxes, and the lower.
fn sections() -> [&'static [Category]; 2] {
    const ALL: &[Category] = &Category::ALL;
    ALL.split_at(Category::ThreeKind.index()).into()
}

/// The faces in the small picture beside a box. `0` is a die that may show anything.
fn example_faces(category: Category) -> &'static str {
    match category {
        Category::Ones => "1",
        Category::Twos => "2",
        Category::Threes => "3",
        Category::Fours => "4",
        Category::Fives => "5",
        Category::Sixes => "6",
        Category::ThreeKind => "33300",
        Category::FourKind => "44440",
        Category::FullHouse => "33311",
        Category::SmallStraight => "12340",
        Category::LargeStraight => "12345",
        Category::FiveKind => "55555",
        Category::Chance => "00000",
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
    names: &'a BySeat<Person>,
}

impl HtmlSafe for Sheet<'_> {}

impl<'a> Sheet<'a> {
    pub fn new(say: &'static Words, position: &'a Position, names: &'a BySeat<Person>) -> Self {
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
pub enum FilledBoxes<'a> {
    #[template(ext = "html", source = "{{ self.0 }}")]
    Card(Card<'a>),
    #[template(ext = "html", source = "<div class=\"panel\">{{ self.0 }}</div>")]
    Sheet(Sheet<'a>),
}

impl HtmlSafe for FilledBoxes<'_> {}

impl<'a> FilledBoxes<'a> {
    pub fn new(say: &'static Words, position: &'a Position, names: &'a BySeat<Person>) -> Self {
        match position.seats().len() {
            1 | 2 => Self::Card(Card::new(say, position, names, None)),
            _ => Self::Sheet(Sheet::new(say, position, names)),
        }
    }
}
