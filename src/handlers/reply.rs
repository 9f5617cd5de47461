//! From what a handler decided to an HTTP response: headers, cookies and compression.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, AcceptEncoding, Encoding, Header, HeaderName, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use askama::Template;

use crate::device::Change;
use crate::links::LinkError;
use crate::routes::Href;
use crate::views::{Asset, Frame, Refusal, RefusalPage, compress};

const POLICY: &str =
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// 400 days, the longest that browsers keep a cookie.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
/// Enough for a game's page to render without growing its buffer.
const PAGE_BYTES: usize = 16 * 1024;

pub type Answer = Result<Reply, Refusal>;

pub enum Reply {
    Page {
        status: StatusCode,
        html: String,
        allow: Option<&'static str>,
    },
    /// 303 to a path.
    Redirect(Href),
    Asset {
        asset: &'static Asset,
        is_current: bool,
    },
    /// A PNG that is the same for everyone.
    Picture(Vec<u8>),
    /// 200 with nothing to show.
    Done,
}

impl Reply {
    pub fn page(page: &impl Template) -> Answer {
        let mut html = String::with_capacity(PAGE_BYTES);
        page.render_into(&mut html).map_err(Refusal::internal)?;
        Ok(Self::Page { status: StatusCode::OK, html, allow: None })
    }

    /// Makes a page the answer to a forbidden move or a form that makes no sense.
    pub fn refused(mut self) -> Self {
        if let Self::Page { status, .. } = &mut self {
            *status = StatusCode::UNPROCESSABLE_ENTITY;
        }
        self
    }

    pub fn refusal(refusal: &Refusal, frame: &Frame<'_>) -> Self {
        let status = match refusal {
            Refusal::Link(LinkError::Damaged | LinkError::Newer) | Refusal::DayNotBegun => {
                StatusCode::BAD_REQUEST
            }
            Refusal::Link(LinkError::TooLong) => StatusCode::URI_TOO_LONG,
            Refusal::ReviewTooEarly(_) => StatusCode::CONFLICT,
            Refusal::NoReview(_) | Refusal::NotFound => StatusCode::NOT_FOUND,
            Refusal::WrongMethod(_) => StatusCode::METHOD_NOT_ALLOWED,
            Refusal::CrossSite => StatusCode::FORBIDDEN,
            Refusal::FormTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Refusal::FormIncomplete => StatusCode::REQUEST_TIMEOUT,
            Refusal::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let allow = if let Refusal::WrongMethod(methods) = refusal { Some(*methods) } else { None };
        Self::Page { status, allow, html: RefusalPage::new(frame, refusal).render().unwrap_or_default() }
    }

    pub fn is_page(&self) -> bool {
        matches!(self, Self::Page { .. })
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Page { status, .. } => *status,
            Self::Redirect(_) => StatusCode::SEE_OTHER,
            Self::Asset { .. } | Self::Picture(_) | Self::Done => StatusCode::OK,
        }
    }

    /// `is_private` keeps the page out of search engines.
    pub fn into_response(
        self,
        request: &HttpRequest,
        cookies: Cookies<'_>,
        landing: Option<Landing>,
        is_private: bool,
    ) -> HttpResponse {
        let mut response = HttpResponse::build(self.status());
        let caching = match self {
            Self::Asset { is_current: true, .. } => "public, max-age=31536000, immutable",
            Self::Picture(_) => "public, max-age=604800",
            // A CDN that rewrites pages would break the content security policy.
            Self::Page { .. } => "no-store, no-transform",
            _ => "no-store",
        };
        set(&mut response, header::CACHE_CONTROL, caching);
        set(&mut response, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        set(&mut response, header::CONTENT_SECURITY_POLICY, POLICY);
        // `no-referrer` would turn a form's `Origin` into `null`.
        set(&mut response, header::REFERRER_POLICY, "same-origin");
        if is_private {
            set(&mut response, HeaderName::from_static("x-robots-tag"), "noindex");
        }
        cookies.set(&mut response);
        if let Some(Landing { address, was_behind }) = landing {
            response.insert_header((header::CONTENT_LOCATION, address.as_str()));
            if was_behind {
                set(&mut response, HeaderName::from_static("dicelink-further"), "1");
            }
        }
        match self {
            Self::Redirect(path) => response.insert_header((header::LOCATION, path.as_str())).finish(),
            // An open connection would keep a buffer of the picture's size, and a crawler asks only once.
            Self::Picture(png) => {
                set(&mut response, header::CONTENT_TYPE, "image/png").force_close().body(png)
            }
            Self::Done => set(&mut response, header::CONTENT_TYPE, "text/plain").body("ok\n"),
            Self::Page { html, allow, .. } => {
                if let Some(methods) = allow {
                    set(&mut response, header::ALLOW, methods);
                }
                set(&mut response, header::CONTENT_TYPE, "text/html; charset=utf-8");
                set(&mut response, header::VARY, "Accept-Encoding, Accept-Language");
                match accepts_gzip(request).then(|| compress::page(html.as_bytes())).flatten() {
                    Some(gzipped) => set(&mut response, header::CONTENT_ENCODING, "gzip").body(gzipped),
                    None => response.body(html),
                }
            }
            Self::Asset { asset, .. } => {
                set(&mut response, header::CONTENT_TYPE, asset.content_type);
                set(&mut response, header::VARY, "Accept-Encoding");
                match asset.gzipped.as_deref().filter(|_| accepts_gzip(request)) {
                    Some(gzipped) => set(&mut response, header::CONTENT_ENCODING, "gzip").body(gzipped),
                    None => response.body(&*asset.bytes),
                }
            }
        }
    }
}

fn set<'r>(
    response: &'r mut HttpResponseBuilder,
    name: HeaderName,
    value: &'static str,
) -> &'r mut HttpResponseBuilder {
    response.insert_header((name, HeaderValue::from_static(value)))
}

/// Where a page stands that is sent in place of a redirect to it.
pub struct Landing {
    pub address: Href,
    /// Whether no move was made, because the game was further on than the page that sent it.
    pub was_behind: bool,
}

/// The changes to a device's cookies.
pub struct Cookies<'a> {
    pub changes: Vec<Change<'a>>,
    pub is_https: bool,
}

impl Cookies<'_> {
    fn set(self, response: &mut HttpResponseBuilder) {
        let secure = if self.is_https { "; Secure" } else { "" };
        for Change { name, path, value } in self.changes {
            let (value, seconds) = value.map_or((String::new(), 0), |value| (value, COOKIE_SECONDS));
            let cookie =
                format!("{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
            response.append_header((header::SET_COOKIE, cookie));
        }
    }
}

fn accepts_gzip(request: &HttpRequest) -> bool {
    let Some(accepted) = request.headers().get(header::ACCEPT_ENCODING) else { return false };
    let offered = [Encoding::gzip(), Encoding::identity()];
    // Every browser's list begins so, which spares parsing the rest.
    accepted.as_bytes().starts_with(b"gzip,")
        || AcceptEncoding::parse(request)
            .is_ok_and(|accepted| accepted.negotiate(offered.iter()) == Some(Encoding::gzip()))
}
