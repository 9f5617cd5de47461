use askama::Template;
use askama::filters::HtmlSafe;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Frame;
use crate::routes::Href;
use crate::words::Sentence;

/// The ways to send a link.
#[derive(Template)]
#[template(path = "parts/share.html")]
pub struct Share<'a> {
    frame: &'a Frame<'a>,
    label: Sentence,
    message: String,
    url: String,
}

impl HtmlSafe for Share<'_> {}

impl<'a> Share<'a> {
    pub fn new(frame: &'a Frame<'a>, link: &Href, label: Sentence, message: &Sentence) -> Self {
        Self { frame, label, message: message.plain(), url: [frame.origin, link.as_str()].concat() }
    }

    fn sms(&self) -> String {
        format!("sms:?&body={}", self.encoded())
    }

    fn whatsapp(&self) -> String {
        format!("https://wa.me/?text={}", self.encoded())
    }

    fn e_mail(&self) -> String {
        format!("mailto:?subject=dicelink&body={}", self.encoded())
    }

    /// What a share sheet is given. The link goes last, where no punctuation can cling to it.
    fn text(&self) -> String {
        format!("{} {}", self.message, self.url)
    }

    /// What Copy puts on the clipboard.
    fn copied(&self) -> &str {
        &self.url
    }

    fn encoded(&self) -> String {
        utf8_percent_encode(&self.text(), NON_ALPHANUMERIC).to_string()
    }
}
