use std::borrow::Cow;

use actix_web::HttpRequest;
use actix_web::http::header::{COOKIE, HeaderValue, REFERER};

use super::refusal::Refusal;
use super::reply::Reply;
use super::route::Route;
use super::{App, origin};
use crate::device::Device;
use crate::links::{Keys, Link, Pack, Token};
use crate::play::{Day, Game, Moment, Zone};
use crate::views::{Assets, Frame};

/// One request, with the browser that sent it.
pub struct Visit<'a> {
    pub app: &'a App,
    pub request: &'a HttpRequest,
    pub device: Device<'a>,
    pub now: Moment,
    origin: Cow<'a, str>,
}

/// A link whose signature and moves have been checked.
pub struct Opened<'a> {
    pub link: Link,
    /// The keys that signed it, which deal its dice and sign what follows from it.
    pub keys: &'a Keys,
    /// The path of its page.
    pub path: String,
}

impl<'a> Visit<'a> {
    pub fn new(app: &'a App, request: &'a HttpRequest) -> Self {
        let headers = request.headers();
        let origin = app
            .public_url
            .as_ref()
            .map_or_else(|| origin::of_request(headers).into(), |url| url.origin().into());
        let device = Device::new(headers.get_all(COOKIE).map(HeaderValue::as_bytes), &app.keyring);
        Self { app, request, device, now: (app.clock)(), origin }
    }

    pub fn frame(&self) -> Frame<'_> {
        Frame {
            origin: &self.origin,
            base: self.app.base(),
            preferences: self.device.preferences(),
            assets: Assets::get(),
        }
    }

    pub fn zone(&self) -> &Zone {
        self.device.preferences().zone.as_ref().unwrap_or(&self.app.zone)
    }

    pub fn today(&self) -> Day {
        self.zone().today(self.now)
    }

    pub fn open(&self, token: &str) -> Result<Opened<'a>, Refusal> {
        let (link, keys) = Token::open(token, &self.app.keyring)?;
        if link.day().is_some_and(|day| day > Day::latest_anywhere(self.now)) {
            return Err(Refusal::DayNotBegun);
        }
        Ok(Opened { link, keys, path: self.path_of(token) })
    }

    /// Signs a game, challenge or profile, and gives the path of its page.
    pub fn link_to(&self, content: &impl Pack, keys: &Keys) -> String {
        self.path_of(Token::seal(content, keys).as_str())
    }

    fn path_of(&self, token: &str) -> String {
        [self.app.base(), "/g/", token].concat()
    }

    /// Redirects to a page of this site, such as `/stats`.
    pub fn redirect(&self, page: &str) -> Reply {
        Reply::Redirect([self.app.base(), page].concat())
    }

    /// The value of a query parameter that needs no decoding; empty if it has none.
    pub fn query(&self, name: &str) -> Option<&'a str> {
        let pairs =
            self.request.query_string().split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.into_iter().find_map(|(key, value)| (key == name).then_some(value))
    }

    /// The link that the visitor came from, with its token, if it was one of ours.
    pub fn previous(&self) -> Option<(Opened<'a>, Cow<'a, str>)> {
        let (_, address) = self.request.headers().get(REFERER)?.to_str().ok()?.split_once("://")?;
        let path = address.get(address.find('/')?..)?.split('?').next()?;
        match Route::parse(path, self.app.base())? {
            Route::Link(token, _) => Some((self.open(&token).ok()?, token)),
            _ => None,
        }
    }

    /// Whether the visitor has just made a move in this game, and did not come from a message. Where
    /// cookies are blocked, nothing else tells a game's player from the people it is sent to.
    pub fn has_just_played(&self, game: &Game) -> bool {
        let previous = self.previous().and_then(|(opened, _)| opened.link.into_game());
        previous.is_some_and(|previous| previous.id() == game.id() && previous != *game)
    }
}
