use askama::Template;
use askama::filters::HtmlSafe;

use super::Frame;

/// The ways to send a link.
#[derive(Template)]
#[template(path = "parts/share.html")]
pub struct Share {
    label: String,
    /// Our own words in it stay within GSM-7.
    message: String,
    url: String,
    is_loopback: bool,
}

impl HtmlSafe for Share {}

impl Share {
    pub fn new(frame: Frame<'_>, link: &str, label: String, message: String) -> Self {
        Self { label, message, url: [frame.origin, link].concat(), is_loopback: frame.is_loopback() }
    }

    /// The link goes last, where no punctuation can cling to it.
    fn text(&self) -> String {
        format!("{} {}", self.message, self.url)
    }
}
