//! One round trip for a move. The site's script is not sent a redirect but the page that it leads
//! to, with that page's address in `Content-Location`.

use actix_web::body::BoxBody;
use actix_web::cookie::Cookie;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{
    CONTENT_LOCATION, COOKIE, HeaderMap, HeaderName, HeaderValue, LOCATION, SET_COOKIE,
};
use actix_web::http::{Method, StatusCode, Uri};
use actix_web::middleware::Next;
use actix_web::{Error, HttpRequest, HttpResponse};

use super::cookies;
use crate::device::{MOST_CHANGE_BYTES, is_our_cookie};
use crate::handlers::show::BEHIND;

/// A move can lead to the saved game, and that to its Send page.
const MOST_REDIRECTS: usize = 4;
const SCRIPT: &str = "dicelink-script";
static FOLLOWED: HeaderValue = HeaderValue::from_static("followed");

/// Whether the site's own script made the request.
pub fn is_script(headers: &HeaderMap) -> bool {
    headers.contains_key(SCRIPT)
}

/// Whether the request is one that is made here, after a redirect.
pub fn is_followed(headers: &HeaderMap) -> bool {
    headers.get(SCRIPT) == Some(&FOLLOWED)
}

/// Makes the requests that the browser would make after a 303. If they end in no page, or
/// their cookies overfill one response, the redirect is left to the browser after all.
///
/// A request with no cookies is taken to come from a browser that blocks them, because any other
/// was given one when the script reported its time zone. Such a browser is sent only the first
/// answer's cookies: if it does keep them, the view of a stranger must not overwrite its move.
pub async fn follow_redirects(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let (mut request, first) = next.call(request).await?.into_parts();
    let is_move = first.status() == StatusCode::SEE_OTHER && is_script(request.headers());
    let mut location = first.headers().get(LOCATION).filter(|_| is_move).cloned();
    let mut changes: Vec<_> = first.cookies().map(Cookie::into_owned).collect();
    let keeps_cookies = cookies::read(request.headers()).iter().any(|(name, _)| is_our_cookie(name));
    for _ in 0..MOST_REDIRECTS {
        let Some(uri) = location.and_then(|location| Uri::try_from(location.as_bytes()).ok()) else { break };
        let kept = if keeps_cookies { &changes[..] } else { &[] };
        let mut response;
        (request, response) = next.call(request_for(request, uri.clone(), kept)?).await?.into_parts();
        for change in response.cookies().filter(|_| keeps_cookies) {
            changes.retain(|earlier| (earlier.name(), earlier.path()) != (change.name(), change.path()));
            changes.push(change.into_owned());
        }
        if response.status() == StatusCode::OK && fit(&changes, &uri) {
            land(&mut response, &uri, &changes)?;
            return Ok(ServiceResponse::new(request, response));
        }
        location = response.headers().get(LOCATION).cloned();
    }
    Ok(ServiceResponse::new(request, first))
}

/// Gives a request another address, to be routed from the start.
pub fn readdress(request: &mut ServiceRequest, uri: Uri) {
    request.match_info_mut().reset();
    request.match_info_mut().get_mut().update(&uri);
    request.head_mut().uri = uri;
}

/// The GET that the browser would send next, having kept `changes`.
fn request_for(previous: HttpRequest, uri: Uri, changes: &[Cookie<'_>]) -> Result<ServiceRequest, Error> {
    let mut cookies = cookies::read(previous.headers());
    for change in changes {
        cookies.retain(|(name, _)| name != change.name());
        if !change.value().is_empty() {
            cookies.push((change.name().to_owned(), change.value().to_owned()));
        }
    }
    let pairs: Vec<_> = cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let mut request = ServiceRequest::from_request(previous);
    request.headers_mut().insert(COOKIE, HeaderValue::from_bytes(pairs.join("; ").as_bytes())?);
    request.headers_mut().insert(HeaderName::from_static(SCRIPT), FOLLOWED.clone());
    request.head_mut().method = Method::GET;
    readdress(&mut request, uri);
    Ok(request)
}

fn fit(changes: &[Cookie<'_>], address: &Uri) -> bool {
    let line_bytes = |change: &Cookie<'_>| format!("{SET_COOKIE}: {change}\r\n").len();
    changes.iter().map(line_bytes).sum::<usize>() + address.to_string().len() <= MOST_CHANGE_BYTES
}

/// Gives the page at the end of the way its address, and the cookies of the whole way.
fn land(page: &mut HttpResponse, uri: &Uri, changes: &[Cookie<'_>]) -> Result<(), Error> {
    // That flag is news for this one showing, and a reload must not repeat it.
    let address = if uri.query() == Some(BEHIND) { uri.path().to_owned() } else { uri.to_string() };
    page.headers_mut().insert(CONTENT_LOCATION, address.try_into()?);
    page.headers_mut().remove(SET_COOKIE);
    Ok(changes.iter().try_for_each(|change| page.add_cookie(change))?)
}
