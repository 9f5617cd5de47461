//! From a path to a route.
//!
//! Paths are matched here and not by actix's patterns: links arrive with punctuation and line
//! breaks that must be forgiven, and running a regular expression over a token costs more than
//! verifying it.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route<'a> {
    Home,
    New,
    Daily,
    /// The token is not yet checked.
    Link(Cow<'a, str>, View),
    Help,
    Settings,
    Zone,
    SwitchRule,
    Stats,
    Erase,
    Health,
    Asset(&'a str),
}

/// The pages of one link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Game,
    Send,
    Review,
}

impl<'a> Route<'a> {
    pub fn parse(path: &'a str, base: &str) -> Option<Self> {
        if path == "/healthz" {
            return Some(Self::Health);
        }
        let path = path.strip_prefix(base)?;
        if let Some(rest) = path.strip_prefix("/g/") {
            return Some(Self::link(rest));
        }
        Some(match path.trim_end_matches('/') {
            "" => Self::Home,
            "/new" => Self::New,
            "/daily" => Self::Daily,
            "/help" => Self::Help,
            "/settings" => Self::Settings,
            "/settings/zone" => Self::Zone,
            "/settings/rule" => Self::SwitchRule,
            "/stats" => Self::Stats,
            "/stats/erase" => Self::Erase,
            "/healthz" => Self::Health,
            other => Self::Asset(other.strip_prefix("/assets/")?),
        })
    }

    /// The value of an `Allow` header.
    pub fn methods(&self) -> &'static str {
        match self {
            Self::New | Self::Zone | Self::SwitchRule | Self::Erase => "POST",
            Self::Link(_, View::Game) | Self::Settings => "GET, HEAD, POST",
            _ => "GET, HEAD",
        }
    }

    /// Drops white space anywhere, which line wrapping adds, and punctuation at the end, which
    /// linkifiers take from the sentence round a link.
    fn link(rest: &'a str) -> Self {
        if rest.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Self::Link(rest.into(), View::Game);
        }
        let mut text = percent_decode_str(rest).decode_utf8_lossy().into_owned();
        text.retain(|c| !c.is_whitespace());
        let text = text.trim_end_matches(|c: char| !c.is_alphanumeric());
        let (token, view) = match text.rsplit_once('/') {
            Some((token, "send")) => (token, View::Send),
            Some((token, "review")) => (token, View::Review),
            _ => (text, View::Game),
        };
        Self::Link(token.to_owned().into(), view)
    }
}
