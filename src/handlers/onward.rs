//! One round trip for a move. The site's script is not sent a redirect but the page that it leads
//! to, with that page's address in `Content-Location`.

use actix_web::http::StatusCode;

use super::reply::Reply;
use super::visit::Visit;
use crate::device::Change;
use crate::routes::{Href, Query, Route, View};

/// A move can lead to the saved game, and that to its Send page.
const MOST_REDIRECTS: usize = 4;

/// The end of a redirect, with the cookies of the whole way.
pub struct Onward<'a> {
    pub page: Reply,
    pub address: Href,
    pub changes: Vec<Change<'a>>,
}

/// Makes the requests that the browser would make after a redirect that came with `changes`. `None`
/// leaves them to the browser: they end in no page, or their cookies overfill one response.
///
/// A request with no cookies is taken to come from a browser that blocks them, because any other
/// was given one when the script reported its time zone. Such a browser is sent only `changes`: if
/// it does keep them, the view of a stranger must not overwrite its move.
pub async fn follow<'a>(visit: &mut Visit<'a>, target: &Href, changes: &[Change<'a>]) -> Option<Onward<'a>> {
    let keeps_cookies = visit.device.has_cookies();
    visit.was_behind = was_behind(visit);
    let (mut address, mut changes) = (target.clone(), changes.to_vec());
    for _ in 0..MOST_REDIRECTS {
        let resource = address.as_str().split('#').next()?;
        let (path, query) = resource.split_once('?').unwrap_or((resource, ""));
        visit.query = Query::parse(query);
        if keeps_cookies {
            visit.device.come_back(std::mem::take(&mut changes));
        } else {
            visit.device.come_back_empty();
        }
        let reply = super::get(visit, Route::parse(path, visit.app.base())?).await.ok()?;
        if keeps_cookies {
            changes = visit.device.take_changes(reply.is_page()).ok()?;
        }
        match reply {
            Reply::Redirect(next) => address = next,
            Reply::Page { status: StatusCode::OK, .. } if Change::fit(&changes) => {
                return Some(Onward { page: reply, address, changes });
            }
            _ => return None,
        }
    }
    None
}

/// Whether the request was turned away to a later state of the game that it was made in.
fn was_behind(visit: &Visit<'_>) -> bool {
    visit.sent_to_saved().is_some_and(|saved| match Route::parse(visit.request.path(), visit.app.base()) {
        Some(Route::Link(token, View::Game)) => visit
            .open(&token)
            .ok()
            .and_then(|opened| opened.link.into_game())
            .is_some_and(|game| game.id() == saved),
        _ => false,
    })
}
