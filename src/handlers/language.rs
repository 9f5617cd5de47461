//! The list of languages, which leads back to the page that it was opened from.

use serde::Deserialize;

use super::form::Form;
use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::routes::{self, Href, Query, Route};
use crate::views::{Frame, LanguagePage, Notice, Problem, Refusal};
use crate::words::Language;

/// The form, and the query of the page that checks whether the choice was kept.
#[derive(Default, Deserialize)]
pub struct Choice {
    /// Empty to follow the browser.
    lang: Option<String>,
    /// The path and query, under the prefix, of the page to return to.
    back: Option<String>,
}

pub async fn show(visit: Visit, Query(choice): Query<Choice>) -> Result<Answer, Refusal> {
    let back = choice.back.as_deref().or(visit.browser.came_from.as_deref());
    let reply = match choice.lang.as_deref().and_then(Language::find) {
        Some(_) if visit.device.has_cookies() => Reply::Redirect(way_back(&visit, back)),
        // Whoever has just chosen it can read why it did not last.
        Some(lost) => {
            let frame = Frame { say: lost.words(), ..visit.frame() };
            Reply::Page(page(&visit, &frame.with([Notice::LanguageNotKept]), back)?)
        }
        None => Reply::Page(page(&visit, &visit.frame(), back)?),
    };
    visit.answer(reply)
}

pub async fn choose(mut visit: Visit, form: Form) -> Result<Answer, Refusal> {
    let Choice { lang, back } = form.parse().unwrap_or_default();
    let reply = match lang.as_deref().ok_or(Problem::Senseless).and_then(parse) {
        Ok(language) => {
            let next = match language {
                // Only the next request can tell a first visit from a browser that blocks cookies.
                Some(tag) if !visit.device.has_cookies() => {
                    visit.site.href(Route::Language).with("lang", tag).with("back", back.unwrap_or_default())
                }
                _ => way_back(&visit, back.as_deref()),
            };
            visit.device.change_preferences(|preferences| preferences.language = language.map(Into::into));
            Reply::Redirect(next)
        }
        Err(problem) => {
            Reply::Refused(page(&visit, &visit.frame().with([Notice::Problem(problem)]), back.as_deref())?)
        }
    };
    visit.answer(reply)
}

/// Our tag for a `lang` field's language. `None` follows the browser.
pub(super) fn parse(field: &str) -> Result<Option<&'static str>, Problem> {
    match field.trim() {
        "" => Ok(None),
        tag => Ok(Some(Language::find(tag).ok_or(Problem::Senseless)?.tag)),
    }
}

pub(super) fn way_back(visit: &Visit, back: Option<&str>) -> Href {
    back.and_then(|back| routes::page(visit.site.base(), back))
        .unwrap_or_else(|| visit.site.href(Route::Home))
}

fn page(visit: &Visit, frame: &Frame<'_>, back: Option<&str>) -> Result<String, Refusal> {
    Reply::render(&LanguagePage { frame, back: back.unwrap_or_default(), way_back: way_back(visit, back) })
}
