//! The ways about a review, in either game.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::device::Viewer;
use crate::routes::{Href, View};
use crate::rules::five::Seat;
use crate::views::Scene;

/// Whether the viewer could still play the same dice, and so is warned before they see them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoilers {
    Shown,
    Folded,
    /// They have opened the fold, on the page before this one.
    Unfolded,
}

/// The addresses that lead into a review, about it and back. With cookies blocked, each says whose game
/// it is. That counts only on the way from one of our pages, so it does no harm to pass one on.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{% if let Some(seat) = seat %}<input type="hidden" name="as" value="{{ seat.index() }}">{% endif %}"#
)]
pub struct Ways {
    link: Href,
    seat: Option<Seat>,
}

/// It displays as the same for a form, whose fields replace the query of its address.
impl HtmlSafe for Ways {}

impl Ways {
    pub fn of(scene: &Scene<'_>) -> Self {
        let seat = if let Viewer::Assumed(seats) = scene.viewer { Some(seats.own()) } else { None };
        Self { link: scene.link.clone(), seat }
    }

    pub fn result(&self) -> Href {
        self.with_seat(self.link.clone())
    }

    pub fn review(&self) -> Href {
        self.with_seat(self.link.view(View::Review))
    }

    fn with_seat(&self, href: Href) -> Href {
        match self.seat {
            Some(seat) => href.with("as", seat.index()),
            None => href,
        }
    }
}
