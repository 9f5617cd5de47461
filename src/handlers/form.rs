//! Reading forms.

use std::time::Duration;

use actix_http::Payload;
use actix_web::body::{BodyStream, to_bytes_limited};
use actix_web::rt::time::timeout;
use actix_web::web::Bytes;
use serde::de::DeserializeOwned;

use crate::play::{Name, NameTooLong, Nickname};
use crate::views::{Problem, Refusal};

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

    pub fn apply(self, nickname: &mut Nickname) {
        if let Self::Set(name) = self {
            *nickname = nickname.renamed(name);
        }
    }
}
