//! Where this site is: as configured, or as each request says.

use std::fmt;
use std::str::FromStr;

use actix_web::http::Uri;
use actix_web::http::header::{HOST, HeaderMap, HeaderName, ORIGIN, X_FORWARDED_HOST, X_FORWARDED_PROTO};

const SEC_FETCH_SITE: HeaderName = HeaderName::from_static("sec-fetch-site");
/// The prefix stands in every cookie's header, and those have a budget.
const LONGEST_BASE: usize = 64;
const LONGEST_HOST: usize = 260;

/// The address under which players reach the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    origin: String,
    base: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPublicUrl {
    #[error("it must be http:// or https://, a host, and at most a port and a path")]
    Shape,
    #[error("its path may have up to {LONGEST_BASE} letters, digits, and - _ . ~ between single slashes")]
    Path,
}

impl PublicUrl {
    /// Such as `https://dice.example.com`.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Empty, or such as `/dice`.
    pub fn base(&self) -> &str {
        &self.base
    }
}

impl FromStr for PublicUrl {
    type Err = BadPublicUrl;

    fn from_str(text: &str) -> Result<Self, BadPublicUrl> {
        let uri: Uri = text.parse().map_err(|_| BadPublicUrl::Shape)?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) = (uri.scheme_str(), uri.authority()) else {
            return Err(BadPublicUrl::Shape);
        };
        let has_bad_port = authority.port().is_none() && authority.host() != authority.as_str();
        if !is_host(authority.as_str()) || has_bad_port || text.contains(['?', '#']) {
            return Err(BadPublicUrl::Shape);
        }
        let base = uri.path().trim_end_matches('/');
        let is_plain = |segment: &str| {
            !segment.trim_matches('.').is_empty()
                && segment.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte))
        };
        if base.len() > LONGEST_BASE || !base.split('/').skip(1).all(is_plain) {
            return Err(BadPublicUrl::Path);
        }
        Ok(Self { origin: join(scheme, authority.as_str()), base: base.to_owned() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.base)
    }
}

/// The origin that a request was sent to, by its proxy's headers or else its own.
pub fn of_request(headers: &HeaderMap) -> String {
    // Each proxy of a chain appends its own value; the first is the browser's.
    let first = |name| Some(headers.get(name)?.to_str().ok()?.split(',').next()?.trim());
    let is_https = first(X_FORWARDED_PROTO).is_some_and(|scheme| scheme.eq_ignore_ascii_case("https"));
    let host = [X_FORWARDED_HOST, HOST].into_iter().filter_map(first).find(|host| is_host(host));
    join(if is_https { "https" } else { "http" }, host.unwrap_or("localhost"))
}

/// Whether another site made the browser send this request.
pub fn is_cross_site(headers: &HeaderMap, public_url: Option<&PublicUrl>) -> bool {
    if let Some(site) = headers.get(SEC_FETCH_SITE) {
        return site != "same-origin" && site != "none";
    }
    // Browsers send no `Sec-Fetch-Site` over plain http.
    headers.get(ORIGIN).is_some_and(|origin| {
        let is = |ours: &str| origin.as_bytes().eq_ignore_ascii_case(ours.as_bytes());
        !public_url.is_some_and(|url| is(url.origin())) && !is(&of_request(headers))
    })
}

/// Whether the text is a host, with or without a port.
fn is_host(text: &str) -> bool {
    (1..=LONGEST_HOST).contains(&text.len())
        && !text.starts_with(':')
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._:[]".contains(&byte))
}

/// An origin as browsers write it: in lower case and without a default port.
fn join(scheme: &str, host: &str) -> String {
    let default_port = if scheme == "https" { ":443" } else { ":80" };
    let mut origin = [scheme, "://", host.strip_suffix(default_port).unwrap_or(host)].concat();
    origin.make_ascii_lowercase();
    origin
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_tidied() {
        for (given, tidy) in [
            ("https://Dice.Example.com:443", "https://dice.example.com/"),
            ("http://[::1]:8080/games/dice/", "http://[::1]:8080/games/dice/"),
        ] {
            assert_eq!(given.parse::<PublicUrl>().unwrap().to_string(), tidy);
        }
    }

    #[test]
    fn a_public_url_that_could_break_links_or_cookies_is_refused() {
        for given in [
            "example.com",
            "ftp://example.com",
            "https://me@example.com",
            "https://example.com/?a",
            "https://example.com/#a",
            "https://example.com:99999",
            "https://:80",
        ] {
            assert_eq!(given.parse::<PublicUrl>(), Err(BadPublicUrl::Shape), "{given}");
        }
        for path in ["//dice", "/a;b", "/a/../b", "/a%20b", &"/a".repeat(33)] {
            assert_eq!(
                format!("https://example.com{path}").parse::<PublicUrl>(),
                Err(BadPublicUrl::Path),
                "{path}"
            );
        }
    }
}
