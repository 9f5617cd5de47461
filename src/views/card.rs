//! The parts of a Dice Five table that several pages show.

use askama::Template;
use askama::filters::HtmlSafe;

use super::frame::Preview;
use super::who::Who;
use crate::play::{Five, Kind, Mode};
use crate::rules::five::{Category, Game, Holds, Move, Outcome, PlayedTurn, Roll, Scorecard, Seat};

/// The scorecard of one or both players.
#[derive(Template)]
#[template(path = "parts/card.html")]
pub struct Card<'a> {
    game: &'a Game,
    who: [Who<'a>; 2],
    /// Whether the boxes that may be used now are buttons.
    is_live: bool,
    /// The box that waits for its second tap.
    asking: Option<Category>,
}

impl HtmlSafe for Card<'_> {}

impl<'a> Card<'a> {
    pub fn to_read(five: &'a Five) -> Self {
        Self { game: five.game(), who: Who::seated(five), is_live: false, asking: None }
    }

    pub fn to_play(five: &'a Five, asking: Option<Category>) -> Self {
        Self { is_live: true, asking, ..Self::to_read(five) }
    }

    fn columns() -> [&'static [Category]; 2] {
        const ALL: &[Category] = &Category::ALL;
        ALL.split_at(Category::ThreeKind.index()).into()
    }

    fn offer(&self, category: Category) -> Option<u8> {
        self.game.offer(category).ok().filter(|_| self.is_live)
    }

    fn is_latest(&self, seat: Seat, category: Category) -> bool {
        let latest = self.game.played().iter().rfind(|played| played.seat == seat);
        latest.is_some_and(|played| played.category == category)
    }
}

/// The turn just played in a game for two, roll by roll.
#[derive(Template)]
#[template(path = "parts/replay.html")]
pub struct Replay<'a> {
    played: &'a PlayedTurn,
}

impl HtmlSafe for Replay<'_> {}

impl<'a> Replay<'a> {
    pub fn of(game: &'a Game) -> Option<Self> {
        game.played().last().filter(|_| game.seats().len() == 2).map(|played| Self { played })
    }
}

/// A roll in small dice, with those that were kept lifted.
#[derive(Template)]
#[template(path = "parts/dice.html")]
pub struct Dice {
    roll: Roll,
    kept: Holds,
}

impl HtmlSafe for Dice {}

impl Dice {
    pub fn new(roll: Roll, kept: Option<Holds>) -> Self {
        Self { roll, kept: kept.unwrap_or(Holds::NONE) }
    }
}

/// A move in words and dice, such as "Keep 6 6 6".
#[derive(Template)]
#[template(path = "parts/choice.html")]
pub struct Choice {
    roll: Roll,
    choice: Move,
}

impl HtmlSafe for Choice {}

impl Choice {
    pub fn new(roll: Roll, choice: Move) -> Self {
        Self { roll, choice }
    }
}

/// What the turn just played did: "Sam took Small straight, 30".
#[derive(Template)]
#[template(path = "parts/last_turn.html")]
pub struct LastTurn<'a> {
    who: Who<'a>,
    played: &'a PlayedTurn,
    card: &'a Scorecard,
}

impl HtmlSafe for LastTurn<'_> {}

impl<'a> LastTurn<'a> {
    /// The latest turn, or with `back` of 1 the one before it.
    pub fn of(five: &'a Five, back: usize) -> Option<Self> {
        let played = five.game().played().iter().nth_back(back)?;
        Some(Self {
            who: Who::seated(five)[played.seat.index()],
            played,
            card: five.game().card(played.seat),
        })
    }

    /// Whether this turn's box took the upper boxes to their goal.
    pub fn won_bonus(&self) -> bool {
        self.played.category.is_upper()
            && self.card.upper_bonus() > 0
            && self.card.upper_sum() - u16::from(self.played.points) < Scorecard::UPPER_GOAL
    }
}

/// The game in one line, for its title, its link preview and the message it is sent with.
pub fn story(five: &Five) -> Preview {
    let game = five.game();
    let names = Who::seated(five).map(|who| who.plain());
    let name = |seat: Seat| &names[seat.index()];
    let total = |seat| game.card(seat).total();
    let (first, second) = (Seat::First, Seat::Second);
    let title = match (&five.mode, game.outcome()) {
        (_, Some(Outcome::Won(winner))) => {
            format!(
                "{} won: {} {}, {} {}",
                name(winner),
                name(first),
                total(first),
                name(second),
                total(second)
            )
        }
        (_, Some(Outcome::Tie)) => format!("A tie: {} {2}, {} {2}", name(first), name(second), total(first)),
        (Mode::Friend(_), None) => {
            let mover = name(game.to_move());
            format!(
                "Your turn, {mover}: {} {}, {} {}",
                name(first),
                total(first),
                name(second),
                total(second)
            )
        }
        _ if game.is_over() => format!("{} points in Dice Five", total(first)),
        _ => format!("{}: turn {} of {}", mode_name(&five.mode), game.round() + 1, Game::ROUNDS),
    };
    Preview { kind: Kind::Five, title }
}

pub fn mode_name(mode: &Mode) -> &'static str {
    match mode {
        Mode::Practice => "Dice Five practice",
        Mode::Daily(_) => Kind::Five.daily_name(),
        Mode::Friend(_) => "Dice Five with a friend",
        Mode::Computer(_) => "Dice Five against the computer",
    }
}

/// The wins of a friend game's series, once there are any: "Ana leads 4–3".
#[derive(Template)]
#[template(path = "parts/series.html")]
pub struct Series<'a> {
    who: [Who<'a>; 2],
    wins: [u8; 2],
}

impl HtmlSafe for Series<'_> {}

impl<'a> Series<'a> {
    pub fn of(five: &'a Five) -> Option<Self> {
        let Mode::Friend(friends) = five.mode else { return None };
        let wins = friends.after(five.game().outcome()).wins;
        (wins != [0, 0]).then(|| Self { who: Who::seated(five), wins })
    }
}
