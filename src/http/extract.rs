//! From a request to the arguments of a handler.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::Method;
use actix_web::http::header::{ACCEPT_LANGUAGE, Quality, QualityItem, from_comma_delimited};
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use serde::de::DeserializeOwned;

use super::{cookies, follow, origin};
use crate::handlers::{Browser, OpenLink, Site, Visit};
use crate::routes::Query;
use crate::views::Refusal;
use crate::words::Language;

/// Bounds the work that one `Accept-Language` can cause. Browsers send a handful.
const MOST_LANGUAGES: usize = 16;

impl FromRequest for Visit {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(site(request).map(|site| {
            let browser = Browser {
                origin: origin::of_site(site, request),
                cookies: cookies::read(request.headers()),
                language: language(request),
                came_from: origin::referring_page(site, request),
                is_script: follow::is_script(request.headers()),
                is_seen: is_seen(request),
            };
            Self::new(site.clone().into_inner(), browser)
        }))
    }
}

impl FromRequest for OpenLink {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(site(request).and_then(|site| site.open(request.match_info().query("token"))))
    }
}

impl<T: DeserializeOwned + Default> FromRequest for Query<T> {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self::parse(request.query_string())))
    }
}

fn site(request: &HttpRequest) -> Result<&Data<Site>, Refusal> {
    request.app_data().ok_or(Refusal::Internal)
}

/// Link previews send HEAD, browsers and the site's scripts say when they fetch ahead, and a script
/// shows a page that it fetches only if that follows a move.
fn is_seen(request: &HttpRequest) -> bool {
    let headers = request.headers();
    let is_ahead = ["sec-purpose", "purpose"].into_iter().any(|name| headers.contains_key(name));
    let is_fetched =
        follow::is_script(headers) || headers.get("sec-fetch-dest").is_some_and(|dest| dest == "empty");
    request.method() != Method::HEAD && !is_ahead && (!is_fetched || follow::is_followed(headers))
}

/// The browser's favourite among our languages. Tags are read as text, since some apps write `pt_BR`.
fn language(request: &HttpRequest) -> Option<&'static Language> {
    let mut accepted: Vec<QualityItem<String>> =
        from_comma_delimited(request.headers().get_all(ACCEPT_LANGUAGE)).ok()?;
    accepted.truncate(MOST_LANGUAGES);
    accepted.sort_by_key(|tag| Reverse(tag.quality));
    accepted.iter().filter(|tag| tag.quality > Quality::ZERO).find_map(|tag| Language::find(&tag.item))
}
