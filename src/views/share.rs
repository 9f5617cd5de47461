//! The ways to send a link.

use askama::Template;
use askama::filters::HtmlSafe;

use super::Frame;
use crate::messages::{Message, Outgoing};
use crate::routes::{Href, View};
use crate::words::Sentence;

#[derive(Template)]
#[template(path = "parts/share.html")]
pub struct Share<'a> {
    frame: &'a Frame<'a>,
    label: Sentence,
    outgoing: Outgoing,
    code: Option<Href>,
    /// The name of the group that it goes to, on a page that has a Send for each.
    group: Option<String>,
    /// Whether Send is the page's gold button.
    leads: bool,
}

impl HtmlSafe for Share<'_> {}

impl<'a> Share<'a> {
    pub fn new(frame: &'a Frame<'a>, link: &Href, label: Sentence, message: Message) -> Self {
        let url = format!("{}{link}", frame.origin);
        Self {
            frame,
            label,
            code: Some(link.view(View::Code)),
            group: None,
            leads: true,
            outgoing: Outgoing { say: frame.say, message, url },
        }
    }

    pub fn with_code(self, has_code: bool) -> Self {
        Self { code: self.code.filter(|_| has_code), ..self }
    }

    pub fn leading(self, leads: bool) -> Self {
        Self { leads, ..self }
    }

    pub fn for_group(self, name: String) -> Self {
        Self { group: Some(name), ..self }
    }
}
