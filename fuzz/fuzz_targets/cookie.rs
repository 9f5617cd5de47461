//! The input is tried as a `Cookie` header, and as the body of each kind of cookie under a valid
//! signature. Neither may block a page.

#![no_main]

use std::fs;

use actix_web::http::StatusCode;
use actix_web::http::header::HeaderValue;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dicelink::internals::Purpose;
use dicelink_fuzz::{Browser, SITE};

/// Settings, statistics, own results, a game and two dailies, as version 1 named them.
const FIRST_NAMES: [&str; 6] = ["dlp", "dls", "dlr", "dlgAAAAAAAAAAA", "dldAAA", "dlbAAA"];
/// Every slot of versions 2 and 3.
const OLDER_SLOTS: &str = "p s x r v e w t a c k l n gAAAAAA uAAAAAA dAAA fAAA bAAA";
const SLOTS: &str = "p l n j t i s m gAAAAAA uAAAAAA kAAAAAA dAAA fAAA bAAA c00000000";
const PAGES: [&str; 7] = ["/", "/stats", "/settings", "/groups", "/week?of=2027-01-15", "/rivals", "/daily"];

/// Adds the cookies of a player with a rival and a group to the corpus. Mutation alone seldom reaches a body that is read.
fn seed() {
    let corpus = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/cookie");
    fs::create_dir_all(corpus).unwrap();
    let [mut ana, mut ben] = ["Ana", "Ben"].map(|name| {
        let mut browser = Browser::default();
        browser.post("/settings", format!("you={name}").as_bytes());
        browser.post("/new", b"game=bloom-daily");
        browser.post(&browser.link(), b"move=c3");
        browser.post(&browser.link(), b"move=end");
        browser
    });
    ana.get(&ben.link());
    ana.post("/groups", b"name=Family&you=Ana");
    ben.post("/new", b"game=friend&friend=Ana");
    ben.post(&ben.link(), b"move=roll");
    for (number, (name, value)) in ana.cookies.iter().chain(&ben.cookies).enumerate() {
        let signed = URL_SAFE_NO_PAD.decode(value).unwrap();
        let (_, body, _) = SITE.keyring.verify(Purpose::Cookie(name), &signed).unwrap();
        fs::write(format!("{corpus}/seed-{number}"), body).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: seed(), |input: &[u8]| {
    (1..=4).for_each(|version| try_signed(version, input));
});

fn try_signed(version: u8, input: &[u8]) {
    let mut browser = Browser { stray_cookies: HeaderValue::from_bytes(input).ok(), ..Browser::default() };
    let keys = SITE.keyring.current();
    let names = match version {
        1 => FIRST_NAMES.map(str::to_owned).to_vec(),
        2 | 3 => OLDER_SLOTS.split(' ').map(|slot| format!("dl0{}{slot}", keys.fingerprint())).collect(),
        _ => SLOTS.split(' ').map(|slot| format!("dl-0{}{slot}", keys.fingerprint())).collect(),
    };
    for name in names {
        let signed = keys.sign_as(version, Purpose::Cookie(&name), input);
        browser.cookies.insert(name, URL_SAFE_NO_PAD.encode(signed));
    }
    for path in PAGES {
        assert_eq!(browser.get(path), Some(StatusCode::OK), "{path}");
    }
    // Finishing a daily is what writes to the statistics and the results.
    assert_eq!(browser.post("/new", b"game=bloom-daily"), StatusCode::OK);
    browser.post(&browser.link(), b"move=end");
    assert_eq!(browser.get("/stats"), Some(StatusCode::OK));
}
