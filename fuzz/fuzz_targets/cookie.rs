//! The input is tried as a `Cookie` header, and as the body of each kind of cookie under a valid
//! signature. Neither may block a page.

#![no_main]

use actix_web::http::StatusCode;
use actix_web::http::header::HeaderValue;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dicelink::fuzzing::Purpose;
use dicelink_fuzz::{APP, Browser};

/// Settings, statistics, results, a game, and two dailies.
const NAMES: [&str; 6] = ["dlp", "dls", "dlr", "dlgAAAAAAAAAAA", "dldAAA", "dlbAAA"];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut browser = Browser { stray_cookies: HeaderValue::from_bytes(input).ok(), ..Browser::default() };
    for name in NAMES {
        let signed = APP.keyring.current().sign(Purpose::Cookie(name), input);
        browser.cookies.insert(name.to_owned(), URL_SAFE_NO_PAD.encode(signed));
    }
    for path in ["/", "/stats", "/settings", "/daily"] {
        assert_eq!(browser.get(path), Some(StatusCode::OK), "{path}");
    }
    // Finishing a daily is what writes to the statistics and the results.
    assert_eq!(browser.post("/new", b"game=bloom-daily"), StatusCode::OK);
    browser.post(&browser.link(), b"move=end");
    assert_eq!(browser.get("/stats"), Some(StatusCode::OK));
});
