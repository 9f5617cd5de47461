//! Posted forms, and the fields that several of them have.

use serde::de::DeserializeOwned;

use crate::play::{Day, Kind, Name, NameTooLong, Nickname};
use crate::views::{Problem, slugs};

/// A request's body. A handler parses it itself, to show its own page again if it makes no sense.
#[derive(Default)]
pub struct Form(pub Vec<u8>);

impl Form {
    /// Unknown fields are ignored, and a repeated one is refused.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_urlencoded::from_bytes(&self.0).map_err(|_| Problem::Senseless)
    }
}

pub fn name(typed: &str) -> Result<Option<Name>, Problem> {
    Name::parse(typed).map_err(|NameTooLong| Problem::Name(typed.to_owned()))
}

/// The name of a member of a group, who must have one.
pub fn member_name(typed: Option<&str>) -> Result<Name, Problem> {
    let typed = typed.unwrap_or_default();
    let short = Name::parse(typed).ok().filter(|name| name.is_none_or(|name| name == name.short()));
    short.ok_or_else(|| Problem::MemberName(typed.to_owned()))?.ok_or(Problem::NoName)
}

/// The game that a group's `game` names.
pub fn kind(game: Option<&str>) -> Kind {
    if game.map(str::trim) == Some(slugs::KIND.bloom) { Kind::Bloom } else { Kind::Five }
}

/// The date of a daily: today, or one of the six days before.
pub fn day_in_reach(typed: Option<&str>, today: Day) -> Result<Day, Problem> {
    let typed = typed.filter(|typed| !typed.trim().is_empty());
    typed
        .map_or(Some(today), Day::parse)
        .filter(|day| today.week().contains(day))
        .ok_or(Problem::DayOutOfReach)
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

    pub fn apply(self, nickname: &mut Nickname) {
        if let Self::Set(name) = self {
            *nickname = nickname.renamed(name);
        }
    }
}
