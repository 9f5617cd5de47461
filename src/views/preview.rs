//! What a messaging app shows for a link.

use askama::Template;
use askama::filters::HtmlSafe;

use super::Frame;
use crate::play::Kind;
use crate::routes::{Href, Route};
use crate::words::Sentence;

pub struct Preview {
    title: Sentence,
    description: Sentence,
    kind: Kind,
}

/// A page's title and preview tags.
#[derive(Template)]
#[template(path = "parts/preview.html")]
pub struct Tags<'a> {
    frame: &'a Frame<'a>,
    preview: Preview,
    page: Href,
    picture: Href,
    is_private: bool,
}

impl HtmlSafe for Tags<'_> {}

impl Preview {
    pub fn new(frame: &Frame<'_>, kind: Kind, title: Sentence) -> Self {
        let description = match kind {
            Kind::Five => frame.say.preview_five(),
            Kind::Bloom => frame.say.preview_bloom(),
        };
        Self { title, description, kind }
    }

    pub fn tags<'a>(self, frame: &'a Frame<'a>, link: &Href) -> Tags<'a> {
        let picture = frame.asset(&frame.assets.previews[self.kind.index()]);
        Tags { frame, preview: self, page: link.clone(), picture, is_private: true }
    }
}

impl<'a> Tags<'a> {
    pub fn home(frame: &'a Frame<'a>) -> Self {
        let preview = Preview {
            title: frame.say.home_title(),
            description: frame.say.home_description(),
            kind: Kind::Five,
        };
        Self { is_private: false, ..preview.tags(frame, &frame.href(Route::Home)) }
    }
}
