//! The site's addresses: the path of each route, and the tidying of those that arrive damaged.

mod public_url;
mod query;

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub use public_url::{BadPublicUrl, PublicUrl, origin};
pub use query::{Flag, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route<'a> {
    Home,
    New,
    Daily,
    Pad,
    Groups,
    Week,
    Rivals,
    /// With the token.
    Link(&'a str),
    Help,
    Language,
    Settings,
    Zone,
    Sound,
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
    Code,
}

impl View {
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Game => "",
            Self::Send => "/send",
            Self::Review => "/review",
            Self::Picture => "/picture.png",
            Self::Code => "/code.svg",
        }
    }
}

/// Where styles, scripts and images lie under the prefix.
pub const ASSETS: &str = "/assets/";

/// A path of this site with its prefix, and perhaps a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Href(String);

impl Href {
    /// Another page of the link whose game this is the path of, with the same query.
    pub fn view(&self, view: View) -> Self {
        let (path, query) = self.0.split_at(self.0.find('?').unwrap_or(self.0.len()));
        Self([path, view.suffix(), query].concat())
    }

    /// Adds a query parameter that has no value.
    pub fn with_flag(&self, name: &str) -> Self {
        Self([self.as_str(), if self.0.contains('?') { "&" } else { "?" }, name].concat())
    }

    /// Adds a query parameter.
    pub fn with(&self, name: &str, value: impl fmt::Display) -> Self {
        self.with_flag(&serde_urlencoded::to_string([(name, value.to_string())]).unwrap_or_default())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Href {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Route<'_> {
    /// The route's path under a prefix, which is empty or such as `/dice`.
    pub fn href(self, base: &str) -> Href {
        let (path, name) = match self {
            Self::Home => ("/", ""),
            Self::New => ("/new", ""),
            Self::Daily => ("/daily", ""),
            Self::Pad => ("/pad", ""),
            Self::Groups => ("/groups", ""),
            Self::Week => ("/week", ""),
            Self::Rivals => ("/rivals", ""),
            Self::Link(token) => ("/g/", token),
            Self::Help => ("/help", ""),
            Self::Language => ("/language", ""),
            Self::Settings => ("/settings", ""),
            Self::Zone => ("/settings/zone", ""),
            Self::Sound => ("/settings/sound", ""),
            Self::SwitchRule => ("/settings/rule", ""),
            Self::Stats => ("/stats", ""),
            Self::Erase => ("/stats/erase", ""),
            Self::Health => ("/healthz", ""),
            Self::Asset(name) => (ASSETS, name),
        };
        Href(format!("{base}{path}{name}"))
    }
}

/// The address of a page that can be opened again, from its path and query under the prefix.
pub fn page(base: &str, address: &str) -> Option<Href> {
    const PAGES: [Route<'_>; 7] =
        [Route::Home, Route::Pad, Route::Groups, Route::Rivals, Route::Help, Route::Settings, Route::Stats];
    let address = tidy(address);
    let (path, _) = address.split_once('?')?;
    let is_page = token_in(path).is_some() || PAGES.iter().any(|page| page.href("").as_str() == path);
    is_page.then(|| Href(format!("{base}{}", address.trim_end_matches('?'))))
}

/// The token in an address under the prefix, if it is that of any page of a link.
pub fn token_in(address: &str) -> Option<&str> {
    address.strip_prefix(Route::Link("").href("").as_str())?.split(['/', '?']).next()
}

/// Mends a path and query under the prefix. It drops white space anywhere in the path, which line
/// wrapping adds, and punctuation at the end of either, which linkifiers take from the sentence
/// round a link: `/daily.` is `/daily`.
pub fn tidy(address: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let mut path = percent_decode_str(path).decode_utf8_lossy().into_owned();
    path.retain(|c| !c.is_whitespace());
    let path = match path.trim_end_matches(is_punctuation) {
        "" => "/",
        path => path,
    };
    let mut pairs: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap_or_default();
    if let Some((name, value)) = pairs.last_mut() {
        let end = if value.is_empty() { name } else { value };
        end.truncate(end.trim_end_matches(is_punctuation).len());
    }
    format!(
        "{}?{}",
        utf8_percent_encode(path, ESCAPED),
        serde_urlencoded::to_string(pairs).unwrap_or_default()
    )
}

fn is_punctuation(c: char) -> bool {
    !c.is_alphanumeric()
}
