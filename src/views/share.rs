//! The ways to send a link, and the text that each of them carries.

mod message;
mod sms;

use askama::Template;
use askama::filters::HtmlSafe;
use percent_encoding::{NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};

pub use message::{Message, Priority};

use super::Frame;
use crate::routes::Href;
use crate::words::Sentence;

#[derive(Template)]
#[template(path = "parts/share.html")]
pub struct Share<'a> {
    frame: &'a Frame<'a>,
    label: Sentence,
    full: Message,
    /// As much of `full` as an SMS has room for beside the link.
    message: String,
    url: String,
}

impl HtmlSafe for Share<'_> {}

impl<'a> Share<'a> {
    pub fn new(
        frame: &'a Frame<'a>,
        link: &Href,
        label: Sentence,
        message: &(impl Clone + Into<Message>),
    ) -> Self {
        let (full, url): (Message, _) = (message.clone().into(), [frame.origin, link.as_str()].concat());
        let message = full.shortened(frame.say, |text| sms::fits(frame.say, text, &url));
        Self { frame, label, full, message, url }
    }

    fn sms(&self) -> String {
        format!("sms:?&body={}", encoded(&self.with_link(&sms::spell(self.frame.say, &self.message))))
    }

    fn whatsapp(&self) -> String {
        format!("https://wa.me/?text={}", encoded(&self.text()))
    }

    fn e_mail(&self) -> String {
        format!(
            "mailto:?subject=dicelink&body={}",
            encoded(&self.with_link(&self.full.whole(self.frame.say)))
        )
    }

    /// What a share sheet is given.
    fn text(&self) -> String {
        self.with_link(&self.full.illustrated(self.frame.say))
    }

    /// What Copy puts on the clipboard: the link alone, unless there is a strip to show off.
    fn copied(&self) -> String {
        if self.full.has_strip() { self.text() } else { self.url.clone() }
    }

    /// The link goes last, where no punctuation can cling to it.
    fn with_link(&self, message: &str) -> String {
        if message.is_empty() { self.url.clone() } else { [message, " ", &self.url].concat() }
    }
}

fn encoded(text: &str) -> PercentEncode<'_> {
    utf8_percent_encode(text, NON_ALPHANUMERIC)
}
