//! The form that is posted to a link.

use std::fmt;

use serde::Deserialize;

use super::form::{self, Form, Naming};
use crate::device::{Branch, Destination, Seating, WrongTurn};
use crate::play::{EntryId, Name};
use crate::routes::{Flag, Href};
use crate::rules::bloom::{Cell, Rotation};
use crate::rules::five::{self, Category, Holds, Seat};
use crate::views::{Problem, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// With the name that a first move brings along where cookies are blocked.
    Move(GameMove, Option<Name>),
    /// Help in a practice game, which leaves the game as it is.
    Ask(Help, Ticked),
    /// `None` for a seat that no game has.
    Sit(Option<Seating>, WrongTurn),
    /// These three come with the viewer's seat, for a device that remembers none.
    Undo(Option<Seat>),
    StandIn(Option<Seat>),
    Rematch(Option<Seat>),
    Sent,
    Choose(Branch),
    Accept(Naming),
    /// The same from a page's form, which first asks whether a row of that name is the player's.
    AcceptIfNew(Naming),
    /// With no row, the link's own player.
    Claim(Option<EntryId>),
    Unclaim,
    Name(Option<Name>, Option<EntryId>),
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    CoachOn,
    CoachOff,
}

/// The hold checkboxes of a form, left to right. Unlike [`Holds`], all five may be ticked. It
/// displays as their places, such as `135`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticked(pub [bool; 5]);

impl Ticked {
    const PLACES: [char; 5] = ['1', '2', '3', '4', '5'];

    /// Ignores whatever is no place.
    pub fn from_places(places: &str) -> Self {
        Self(Self::PLACES.map(|place| places.contains(place)))
    }
}

impl fmt::Display for Ticked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Self::PLACES
            .iter()
            .zip(self.0)
            .filter(|&(_, is_ticked)| is_ticked)
            .try_for_each(|(place, _)| place.fmt(f))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMove {
    Five(FiveMove),
    Bloom(BloomMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FiveMove {
    Roll(Holds),
    Fill { category: Category, is_confirmed: bool, ticked: Ticked },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BloomMove {
    /// A quarter further than this.
    Rotate(Rotation),
    Place(Rotation, Cell),
    End,
}

#[derive(Deserialize)]
struct Fields {
    r#move: String,
    hold1: Flag,
    hold2: Flag,
    hold3: Flag,
    hold4: Flag,
    hold5: Flag,
    confirm: Option<String>,
    you: Option<String>,
    turn: Option<u8>,
    seat: Option<String>,
    result: Option<String>,
    ask: Flag,
    undo: Flag,
    /// The button that gives up the seat, in the form of those that take one.
    watch: Option<String>,
}

impl Action {
    pub fn parse(form: &Form) -> Result<Self, Problem> {
        let fields: Fields = form.parse()?;
        let row = || fields.result.as_deref().map(str::parse).transpose().map_err(|_| Problem::NoSuchResult);
        let seat =
            fields.seat.as_ref().and_then(|seat| Seat::ALL.get(seat.trim().parse::<usize>().ok()?).copied());
        let sit =
            |seating| Self::Sit(seating, if fields.undo.0 { WrongTurn::TakeBack } else { WrongTurn::Keep });
        Ok(match fields.r#move.as_str() {
            "seat" if fields.watch.is_some() => sit(Some(Seating::Watching)),
            "seat" => sit(seat.map(Seating::Seat)),
            "here" => sit(Some(Seating::Together)),
            "apart" => sit(Some(Seating::Apart)),
            "watch" => sit(Some(Seating::Watching)),
            "undo" => Self::Undo(seat),
            "stand-in" => Self::StandIn(seat),
            "sent" => Self::Sent,
            "prefer" => Self::Choose(Branch::Link),
            "keep" => Self::Choose(Branch::Saved),
            "hint" => Self::Ask(Help::Hint, fields.ticked()),
            "coach" => Self::Ask(Help::CoachOn, fields.ticked()),
            "no-coach" => Self::Ask(Help::CoachOff, fields.ticked()),
            "rematch" => Self::Rematch(seat),
            "accept" if fields.ask.0 => Self::AcceptIfNew(Naming::parse(fields.you.as_deref())?),
            "unclaim" => Self::Unclaim,
            "accept" => Self::Accept(Naming::parse(fields.you.as_deref())?),
            "claim" => Self::Claim(row()?),
            "name" => Self::Name(form::name(fields.you.as_deref().ok_or(Problem::Senseless)?)?, row()?),
            "remove" => Self::Remove,
            _ => Self::Move(fields.game_move()?, fields.you.and_then(|typed| Name::parse(&typed).ok()?)),
        })
    }
}

impl Fields {
    fn ticked(&self) -> Ticked {
        Ticked([self.hold1, self.hold2, self.hold3, self.hold4, self.hold5].map(|Flag(is_ticked)| is_ticked))
    }

    fn game_move(&self) -> Result<GameMove, Problem> {
        let word = self.r#move.as_str();
        let turn = || Rotation::new(self.turn.unwrap_or(0)).ok_or(Problem::Senseless);
        Ok(match (word, Category::from_slug(word), Cell::from_name(word)) {
            ("roll", ..) => GameMove::Five(FiveMove::Roll(
                Holds::from_flags(self.ticked().0).ok_or(five::Illegal::AllHeld)?,
            )),
            (_, Some(category), _) => GameMove::Five(FiveMove::Fill {
                category,
                is_confirmed: self.confirm.as_deref() == Some(word),
                ticked: self.ticked(),
            }),
            ("rotate", ..) => GameMove::Bloom(BloomMove::Rotate(turn()?)),
            ("end", ..) => GameMove::Bloom(BloomMove::End),
            (.., Some(cell)) => GameMove::Bloom(BloomMove::Place(turn()?, cell)),
            _ => return Err(Problem::Senseless),
        })
    }
}

/// Why an action did not lead on to its own result.
pub enum Stop {
    Problem(Problem),
    Refusal(Refusal),
    /// The link is not where the game stands on this device, which is here.
    Elsewhere(Destination),
}

impl<T: Into<Problem>> From<T> for Stop {
    fn from(problem: T) -> Self {
        Self::Problem(problem.into())
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

impl From<Destination> for Stop {
    fn from(destination: Destination) -> Self {
        Self::Elsewhere(destination)
    }
}

/// Where an action leads.
pub type Next = Result<Href, Stop>;
