//! The language that a request is answered in.

use actix_http::{HttpMessage, Request};
use actix_web::http::header::{self, AcceptLanguage, Header, LanguageTag, Preference, Quality};

use crate::play::Preferences;
use crate::words::{Language, Words};

/// Bounds the work that one header can cause. Browsers send a handful.
const MOST_TAGS: usize = 16;

/// The one chosen in Settings, or else the browser's favourite among ours, or else `fallback`.
pub fn words_for(request: &Request, preferences: &Preferences, fallback: &'static Words) -> &'static Words {
    let chosen = preferences.language.as_deref().and_then(Language::find);
    chosen.or_else(|| of_browser(request)).map_or(fallback, Language::words)
}

fn of_browser(request: &Request) -> Option<&'static Language> {
    // A first tag with no weight is the favourite. If we have its language, the rest need no parsing.
    let first = request.headers().get(header::ACCEPT_LANGUAGE)?.to_str().ok()?.split(',').next()?;
    if !first.contains(';')
        && let Some(language) =
            Language::all().iter().find(|ours| ours.tag.split('-').next() == first.split('-').next())
    {
        return Some(language);
    }
    let mut accepted = AcceptLanguage::parse(request).ok()?;
    accepted.truncate(MOST_TAGS);
    accepted.retain(|tag| tag.quality > Quality::ZERO);
    Language::best_of(
        accepted.ranked().into_iter().filter_map(Preference::into_item).map(LanguageTag::into_string),
    )
}
