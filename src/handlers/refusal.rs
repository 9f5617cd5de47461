//! Every way to turn a request down with a page of its own, and its status.
//!
//! A forbidden move is not among them: it shows its game again, see [`Reply::refused`].

use actix_web::http::StatusCode;
use askama::Template;

use super::reply::Reply;
use crate::links::LinkError;
use crate::views::{Frame, RefusalPage};

#[derive(Debug)]
pub enum Refusal {
    Link(LinkError),
    DayNotBegun,
    /// With the game's link.
    ReviewTooEarly(String),
    /// With the link that has no such page.
    NoSuchView(String),
    NotFound,
    /// With the methods that the route has.
    WrongMethod(&'static str),
    CrossSite,
    FormTooLarge,
    FormIncomplete,
    /// The operating system or a template failed. No input causes it.
    Internal,
}

impl From<LinkError> for Refusal {
    fn from(error: LinkError) -> Self {
        Self::Link(error)
    }
}

impl Refusal {
    pub fn internal(error: impl std::error::Error) -> Self {
        tracing::error!(%error, "a request failed");
        Self::Internal
    }

    pub fn into_reply(self, frame: Frame<'_>) -> Reply {
        let (status, title, explanation) = self.describe();
        let (back, allow) = match &self {
            Self::ReviewTooEarly(link) | Self::NoSuchView(link) => (Some(link.as_str()), None),
            Self::WrongMethod(methods) => (None, Some(*methods)),
            _ => (None, None),
        };
        let html = RefusalPage { frame, title, explanation, back }
            .render()
            .unwrap_or_else(|_| explanation.to_owned());
        Reply::Page { status, html, allow }
    }

    fn describe(&self) -> (StatusCode, &'static str, &'static str) {
        match self {
            Self::Link(LinkError::Damaged) => (
                StatusCode::BAD_REQUEST,
                "This link does not open",
                "It arrived incomplete or changed, or it comes from another server. Ask for it again, and open the whole link. Games saved on this device are safe on the home page.",
            ),
            Self::Link(LinkError::Newer) => (
                StatusCode::BAD_REQUEST,
                "This link is too new",
                "It was made by a newer version of dicelink. Try again in a few minutes, or ask the host to upgrade.",
            ),
            Self::Link(LinkError::TooLong) => (
                StatusCode::URI_TOO_LONG,
                "This link is too long",
                "No game has a link this long, so other text has joined it. Ask for it again.",
            ),
            Self::DayNotBegun => (
                StatusCode::BAD_REQUEST,
                "That day has not begun",
                "This link is for a date that has not begun anywhere. Open it again on its day.",
            ),
            Self::ReviewTooEarly(_) => (
                StatusCode::CONFLICT,
                "The game is not over",
                "The review opens once the last box is filled.",
            ),
            Self::NoSuchView(_) => {
                (StatusCode::NOT_FOUND, "There is no review", "Only finished games of Dice Five have one.")
            }
            Self::NotFound => (
                StatusCode::NOT_FOUND,
                "There is no such page",
                "Check the address, or start from the home page.",
            ),
            Self::WrongMethod(_) => (
                StatusCode::METHOD_NOT_ALLOWED,
                "This address does not work that way",
                "It was asked with the wrong method. Use the buttons on the site's own pages.",
            ),
            Self::CrossSite => (
                StatusCode::FORBIDDEN,
                "That came from another site",
                "Moves are taken only from this site's own pages, so nothing was changed. If you host this site behind a proxy and see this in normal play, set DICELINK_PUBLIC_URL to the address that players use.",
            ),
            Self::FormTooLarge => (
                StatusCode::PAYLOAD_TOO_LARGE,
                "That form is too large",
                "A form may be up to 4 KiB. Nothing was changed. Go back, shorten what you typed and try again.",
            ),
            Self::FormIncomplete => (
                StatusCode::REQUEST_TIMEOUT,
                "The form did not arrive",
                "The connection was too slow or broke off. Nothing was changed, so go back and try again.",
            ),
            Self::Internal => (
                StatusCode::INTERNAL_SERVER_ERROR,
                "Something went wrong here",
                "Your game is safe in its link. Go back and try again.",
            ),
        }
    }
}
