//! Reading forms, and the one that every move is posted with.

use std::time::Duration;

use actix_web::body::{BodyStream, to_bytes_limited};
use actix_web::rt::time::timeout;
use actix_web::web::{Bytes, Payload};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::refusal::Refusal;
use crate::play::{Name, NameTooLong};
use crate::rules::bloom::{self, Cell, Rotation};
use crate::rules::five::{self, Category, Holds};
use crate::views::Notice;

const MOST_BYTES: usize = 4096;
/// A client that trickles its form does not keep its connection for longer.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub async fn read(body: &mut Payload) -> Result<Bytes, Refusal> {
    match timeout(LONGEST_WAIT, to_bytes_limited(BodyStream::new(body), MOST_BYTES)).await {
        Ok(Ok(Ok(bytes))) => Ok(bytes),
        Ok(Err(_)) => Err(Refusal::FormTooLarge),
        Ok(Ok(Err(_))) | Err(_) => Err(Refusal::FormIncomplete),
    }
}

/// Why a form is shown again, in words a player can read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("That request made no sense here, so nothing was changed.")]
    Senseless,
    #[error(transparent)]
    Five(#[from] five::Illegal),
    #[error(transparent)]
    Bloom(#[from] bloom::Illegal),
    #[error("It is your friend's turn.")]
    OtherSeat,
    /// With the name as it was typed.
    #[error("{NameTooLong}")]
    Name(String),
    #[error("That time zone is not known. Try a large city near you, such as Paris or America/Chicago.")]
    Zone,
}

impl From<Problem> for Notice {
    fn from(problem: Problem) -> Self {
        let text = problem.to_string();
        let all_held = problem == Problem::Five(five::Illegal::AllHeld);
        let typed_name = if let Problem::Name(typed) = problem { Some(typed) } else { None };
        Self { problem: Some(text), typed_name, all_held, fork: None }
    }
}

/// Unknown fields are ignored, and a repeated one is refused.
pub fn parse<T: DeserializeOwned>(form: &[u8]) -> Result<T, Problem> {
    serde_urlencoded::from_bytes(form).map_err(|_| Problem::Senseless)
}

pub fn name(typed: &str) -> Result<Option<Name>, Problem> {
    Name::parse(typed).map_err(|NameTooLong| Problem::Name(typed.to_owned()))
}

/// The option that has this slug.
pub fn choice<T: Copy>(options: &[T], slug_of: fn(T) -> &'static str, slug: &str) -> Result<T, Problem> {
    options.iter().copied().find(|&option| slug_of(option) == slug).ok_or(Problem::Senseless)
}

/// What a form's optional `you` field asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Keep,
    Set(Option<Name>),
}

impl Naming {
    pub fn parse(typed: Option<&str>) -> Result<Self, Problem> {
        typed.map_or(Ok(Self::Keep), |typed| name(typed).map(Self::Set))
    }

    pub fn apply(self, name: &mut Option<Name>) {
        if let Self::Set(new) = self {
            *name = new;
        }
    }
}

/// What a form posted to a link asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Roll(Holds),
    Fill {
        category: Category,
        is_confirmed: bool,
    },
    Undo,
    /// Whether both seats are to be played on this device.
    Share(bool),
    Rematch,
    Accept(Naming),
    Name(Option<Name>),
    Remove,
    Rotate,
    Place(Rotation, Cell),
    End,
}

/// A checkbox is present or absent; `serde_urlencoded` does not read its `on` as a bool.
#[derive(Deserialize)]
struct MoveForm {
    r#move: String,
    hold1: Option<String>,
    hold2: Option<String>,
    hold3: Option<String>,
    hold4: Option<String>,
    hold5: Option<String>,
    confirm: Option<String>,
    you: Option<String>,
    turn: Option<u8>,
}

impl Action {
    pub fn parse(form: &[u8]) -> Result<Self, Problem> {
        let form: MoveForm = parse(form)?;
        Ok(match form.r#move.as_str() {
            "roll" => {
                let held =
                    [form.hold1, form.hold2, form.hold3, form.hold4, form.hold5].map(|hold| hold.is_some());
                Self::Roll(Holds::from_flags(held).ok_or(five::Illegal::AllHeld)?)
            }
            "undo" => Self::Undo,
            "here" => Self::Share(true),
            "apart" => Self::Share(false),
            "rematch" => Self::Rematch,
            "accept" => Self::Accept(Naming::parse(form.you.as_deref())?),
            "name" => Self::Name(name(&form.you.ok_or(Problem::Senseless)?)?),
            "remove" => Self::Remove,
            "rotate" => Self::Rotate,
            "end" => Self::End,
            word => match (Category::from_slug(word), Cell::from_name(word)) {
                (Some(category), _) => {
                    Self::Fill { category, is_confirmed: form.confirm.as_deref() == Some(word) }
                }
                (_, Some(cell)) => {
                    Self::Place(Rotation::new(form.turn.unwrap_or(0)).ok_or(Problem::Senseless)?, cell)
                }
                _ => return Err(Problem::Senseless),
            },
        })
    }
}
