//! The site's addresses: from a path to a route, and back.
//!
//! Paths are matched here and not by actix's patterns: links arrive with punctuation and line
//! breaks that must be forgiven, and running a regular expression over a token costs more than
//! verifying it.

mod query;

use std::borrow::Cow;
use std::fmt;

use percent_encoding::percent_decode_str;

pub use query::Query;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route<'a> {
    Home,
    New,
    Daily,
    Week,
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
    Picture,
}

impl View {
    fn suffix(self) -> &'static str {
        match self {
            Self::Game => "",
            Self::Send => "/send",
            Self::Review => "/review",
            Self::Picture => "/picture.png",
        }
    }
}

/// The routes that have one path each.
const FIXED: [(Route<'static>, &str); 11] = [
    (Route::Home, "/"),
    (Route::New, "/new"),
    (Route::Daily, "/daily"),
    (Route::Week, "/week"),
    (Route::Help, "/help"),
    (Route::Settings, "/settings"),
    (Route::Zone, "/settings/zone"),
    (Route::SwitchRule, "/settings/rule"),
    (Route::Stats, "/stats"),
    (Route::Erase, "/stats/erase"),
    (Route::Health, "/healthz"),
];

/// Where styles, scripts and images lie under the prefix.
pub const ASSETS: &str = "/assets/";

/// A path of this site with its prefix, and perhaps a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Href(String);

impl Href {
    /// Another page of the link whose game this is the path of.
    pub fn view(&self, view: View) -> Self {
        Self([&self.0, view.suffix()].concat())
    }

    /// Adds a query parameter that has no value.
    pub fn with_flag(&self, name: &str) -> Self {
        Self([self.as_str(), if self.0.contains('?') { "&" } else { "?" }, name].concat())
    }

    /// Adds a query parameter whose value needs no encoding.
    pub fn with(&self, name: &str, value: impl fmt::Display) -> Self {
        self.with_flag(&format!("{name}={value}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Href> for String {
    fn from(href: Href) -> Self {
        href.0
    }
}

impl fmt::Display for Href {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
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
        let path = path.trim_end_matches('/');
        let fixed = FIXED.iter().find(|(_, fixed)| fixed.trim_end_matches('/') == path);
        fixed.map(|(route, _)| route.clone()).or_else(|| path.strip_prefix(ASSETS).map(Self::Asset))
    }

    /// The route's path under a prefix, which is empty or such as `/dice`.
    pub fn href(&self, base: &str) -> Href {
        Href(match self {
            Self::Link(token, view) => [base, "/g/", token, view.suffix()].concat(),
            Self::Asset(name) => [base, ASSETS, name].concat(),
            _ => {
                [base, FIXED.iter().find(|(route, _)| route == self).map_or("/", |&(_, path)| path)].concat()
            }
        })
    }

    /// The value of an `Allow` header.
    pub fn methods(&self) -> &'static str {
        match self {
            Self::New | Self::Zone | Self::SwitchRule | Self::Erase => "POST",
            Self::Link(_, View::Game) | Self::Settings | Self::Week => "GET, HEAD, POST",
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
            Some((token, "picture.png")) => (token, View::Picture),
            _ => (text, View::Game),
        };
        Self::Link(token.to_owned().into(), view)
    }
}
