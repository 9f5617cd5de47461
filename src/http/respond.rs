//! From what a handler decided to a response. Every status is chosen here.

use std::fmt;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{CACHE_CONTROL, CONTENT_TYPE, HeaderName, HeaderValue, LOCATION, VARY};
use actix_web::middleware::Next;
use actix_web::{Error, FromRequest, HttpRequest, HttpResponse, Responder, ResponseError};

use super::cookies;
use crate::handlers::{Answer, Reply, Visit};
use crate::links::LinkError;
use crate::views::{Refusal, RefusalPage};

const PAGE_HEADERS: [(HeaderName, &str); 3] = [
    (CONTENT_TYPE, "text/html; charset=utf-8"),
    // A CDN that rewrote pages would break the content security policy.
    (CACHE_CONTROL, "no-store, no-transform"),
    (VARY, "Accept-Language"),
];

impl Responder for Reply {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        let mut response = HttpResponse::Ok();
        response.insert_header((CACHE_CONTROL, "no-store"));
        match self {
            Self::Page(html) => with_page(response.finish(), html),
            Self::Refused(html) => {
                with_page(response.status(StatusCode::UNPROCESSABLE_ENTITY).finish(), html)
            }
            Self::Redirect(href) => {
                response.status(StatusCode::SEE_OTHER).insert_header((LOCATION, href.as_str())).finish()
            }
            Self::Asset(asset) => {
                response.extensions_mut().insert(asset);
                response
                    .insert_header((CACHE_CONTROL, "public, max-age=31536000, immutable"))
                    .content_type(asset.content_type)
                    .body(&*asset.bytes)
            }
            Self::OtherAsset(asset) => response.content_type(asset.content_type).body(&*asset.bytes),
            // An open connection would keep a buffer of the picture's size, and a crawler asks only once.
            Self::Picture(png) => response
                .insert_header((CACHE_CONTROL, "public, max-age=604800"))
                .content_type("image/png")
                .force_close()
                .body(png),
            Self::Code(svg) => response.content_type("image/svg+xml").body(svg),
            Self::Done => response.content_type("text/plain").body("ok\n"),
        }
    }
}

impl Responder for Answer {
    type Body = BoxBody;

    fn respond_to(self, request: &HttpRequest) -> HttpResponse {
        let mut response = self.reply.respond_to(request);
        let mut cookies = self.changes.into_iter().map(|change| cookies::to_set(change, &self.origin));
        match cookies.try_for_each(|cookie| response.add_cookie(&cookie)) {
            Ok(()) => response,
            Err(error) => HttpResponse::from_error(Refusal::internal(error)),
        }
    }
}

impl ResponseError for Refusal {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::Link(LinkError::Damaged | LinkError::Newer) | Self::DayNotBegun => StatusCode::BAD_REQUEST,
            Self::Link(LinkError::TooLong) => StatusCode::URI_TOO_LONG,
            Self::ReviewTooEarly(_) => StatusCode::CONFLICT,
            Self::NoReview(_) | Self::NoSuchDecision(_) | Self::NotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::CrossSite => StatusCode::FORBIDDEN,
            Self::FormTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::FormIncomplete => StatusCode::REQUEST_TIMEOUT,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// actix asks this of an error. What a player reads is the page of [`show_refusal`].
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.status_code().fmt(f)
    }
}

/// Gives a refusal its page, in the visitor's language and theme.
pub async fn show_refusal(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let (request, response) = next.call(request).await?.into_parts();
    let refusal = match response.error().and_then(Error::as_error) {
        Some(refusal) => refusal,
        // The router itself gives this one.
        None if response.status() == StatusCode::METHOD_NOT_ALLOWED => &Refusal::WrongMethod,
        None => return Ok(ServiceResponse::new(request, response)),
    };
    let visit = Visit::extract(&request).await?;
    let html = Reply::render(&RefusalPage::new(&visit.frame(), refusal))?;
    Ok(ServiceResponse::new(request, with_page(response, html)))
}

fn with_page(mut response: HttpResponse, mut html: String) -> HttpResponse {
    for (name, value) in PAGE_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    // actix sends a body from where it lies only if it has no spare room. Any other it copies into a
    // buffer that the connection keeps.
    html.shrink_to_fit();
    response.set_body(BoxBody::new(html))
}
