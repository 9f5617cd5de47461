//! A page's title, and the tags from which a messaging app makes its preview.

use askama::Template;
use askama::filters::HtmlSafe;

use super::Frame;
use crate::messages::Preview;
use crate::pictures;
use crate::routes::{Href, Route, View};

#[derive(Template)]
#[template(path = "parts/preview.html")]
pub struct PreviewTags<'a> {
    frame: &'a Frame<'a>,
    preview: Preview,
    page: Href,
    picture: Href,
    robots: Robots,
}

impl HtmlSafe for PreviewTags<'_> {}

/// Whether search engines may list the page.
enum Robots {
    Index,
    NoIndex,
}

impl<'a> PreviewTags<'a> {
    /// For a link's own page.
    pub fn new(frame: &'a Frame<'a>, link: &Href, preview: Preview) -> Self {
        Self {
            frame,
            preview,
            page: link.clone(),
            picture: link.view(View::Picture),
            robots: Robots::NoIndex,
        }
    }

    /// `link` is the game's.
    pub fn review(frame: &'a Frame<'a>, link: &Href, preview: Preview) -> Self {
        Self { page: link.view(View::Review), ..Self::new(frame, link, preview) }
    }

    pub fn home(frame: &'a Frame<'a>) -> Self {
        let (page, picture) = (frame.href(Route::Home), frame.asset(&frame.assets.five_preview));
        Self { frame, preview: Preview::home(frame.say), page, picture, robots: Robots::Index }
    }
}
