//! Each line of the input is a form. It is posted to every route that takes one, to a group and to a game, which
//! moves on when the form is a move. The input's length picks the game's mode.

#![no_main]

use actix_web::http::StatusCode;
use dicelink_fuzz::Browser;

const ROUTES: [&str; 7] =
    ["/new", "/groups", "/rivals", "/language", "/settings", "/settings/zone", "/settings/rule"];
const GAMES: [&str; 9] = [
    "duel",
    "pad&friend=B",
    "friend&friend2=C",
    "practice",
    "daily",
    "friend",
    "computer&level=medium",
    "bloom",
    "bloom-daily",
];
const ANSWERS: [StatusCode; 3] =
    [StatusCode::OK, StatusCode::UNPROCESSABLE_ENTITY, StatusCode::PAYLOAD_TOO_LARGE];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut browser = Browser::default();
    browser.post("/groups", b"name=Family&you=Ana");
    let group = browser.link();
    browser.post("/new", format!("game={}", GAMES[input.len() % GAMES.len()]).as_bytes());
    let mut game = browser.link();
    for form in input.split(|&byte| byte == b'\n').take(32) {
        for route in ROUTES.into_iter().chain([group.as_str(), game.as_str()]) {
            let status = browser.post(route, form);
            assert!(ANSWERS.contains(&status), "{status} from {route}");
        }
        if browser.path.starts_with("/g/") {
            game = browser.link();
        }
    }
});
