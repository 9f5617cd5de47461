//! From what a handler decided to an HTTP response: headers, cookies and compression.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, AcceptEncoding, Encoding, Header, HeaderName, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use askama::Template;
use flate2::Compression;

use super::refusal::Refusal;
use super::visit::Visit;
use crate::device::Change;
use crate::views::{Asset, gzip};

const POLICY: &str =
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// 400 days, the longest that browsers keep a cookie.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
/// Enough for a game's page to render without growing its buffer.
const PAGE_BYTES: usize = 8 * 1024;

pub type Answer = Result<Reply, Refusal>;

pub enum Reply {
    Page {
        status: StatusCode,
        html: String,
        allow: Option<&'static str>,
    },
    /// 303 to a path.
    Redirect(String),
    Asset {
        asset: &'static Asset,
        is_current: bool,
    },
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

    /// `is_private` keeps the page out of search engines.
    pub fn into_response(self, visit: Visit<'_>, is_private: bool) -> HttpResponse {
        let request = visit.request;
        let status = match self {
            Self::Page { status, .. } => status,
            Self::Redirect(_) => StatusCode::SEE_OTHER,
            Self::Asset { .. } | Self::Done => StatusCode::OK,
        };
        let mut response = HttpResponse::build(status);
        let caching = match self {
            Self::Asset { is_current: true, .. } => "public, max-age=31536000, immutable",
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
        // Whatever a handler did before it refused, the device stays as it was.
        if status.is_success() || status.is_redirection() {
            set_cookies(&mut response, visit);
        }
        match self {
            Self::Redirect(path) => response.insert_header((header::LOCATION, path)).finish(),
            Self::Done => set(&mut response, header::CONTENT_TYPE, "text/plain").body("ok\n"),
            Self::Page { html, allow, .. } => {
                if let Some(methods) = allow {
                    set(&mut response, header::ALLOW, methods);
                }
                set(&mut response, header::CONTENT_TYPE, "text/html; charset=utf-8");
                set(&mut response, header::VARY, "Accept-Encoding");
                match accepts_gzip(request).then(|| gzip(html.as_bytes(), Compression::default())).flatten() {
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

fn set_cookies(response: &mut HttpResponseBuilder, visit: Visit<'_>) {
    let secure = if visit.frame().origin.starts_with("https:") { "; Secure" } else { "" };
    let path = Some(visit.app.base()).filter(|base| !base.is_empty()).unwrap_or("/");
    for Change { name, value } in visit.device.into_changes() {
        let (value, seconds) = value.map_or((String::new(), 0), |value| (value, COOKIE_SECONDS));
        let cookie =
            format!("{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
        response.append_header((header::SET_COOKIE, cookie));
    }
}

fn accepts_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    request.headers().contains_key(header::ACCEPT_ENCODING)
        && AcceptEncoding::parse(request)
            .is_ok_and(|accepted| accepted.negotiate(offered.iter()) == Some(Encoding::gzip()))
}
