//! The input is tried as the text of a link, and then as a body of each version under a valid signature.

#![no_main]

use std::fs;

use actix_web::http::StatusCode;
use dicelink::internals::{Link, Purpose, Token};
use dicelink_fuzz::{Browser, SITE};

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MOVES: [&str; 20] = [
    "join&you=Sam",
    "play",
    "leave",
    "keep",
    "chance&dice=12345",
    "unclaim",
    "stand-in&seat=0",
    "seat&seat=1&undo=on",
    "prefer",
    "seat&seat=2",
    "claim",
    "roll&hold2=on",
    "chance",
    "undo",
    "here",
    "rematch",
    "accept&you=Sam",
    "name&you=Sam",
    "c3",
    "end",
];

const GAMES: [&str; 8] = [
    "practice",
    "daily",
    "duel",
    "friend",
    "friend&friend2=C&friend3=D&together",
    "computer&level=easy",
    "bloom-daily",
    "bloom",
];
const BOXES: &str = "ones twos threes fours fives sixes three-kind four-kind full-house small-straight \
                     large-straight five-kind chance";

/// Adds every turn of real games to the corpus. Mutation alone does not reach a game's end.
fn seed() {
    let corpus = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/token");
    fs::create_dir_all(corpus).unwrap();
    for (number, game) in GAMES.into_iter().enumerate() {
        let mut browser = Browser::default();
        browser.post("/new", format!("game={game}").as_bytes());
        // Each box comes once for each seat. A move that the game does not allow is refused.
        for (turn, slug) in BOXES.split(' ').flat_map(|slug| [slug; 4]).enumerate() {
            for word in ["here", "roll", &format!("{slug}&confirm={slug}"), "c3"] {
                browser.post(&browser.link(), format!("move={word}").as_bytes());
            }
            fs::write(format!("{corpus}/seed-{number}-{turn}"), body_of(&browser.link())).unwrap();
        }
        browser.post("/groups", b"name=Family&you=Ana");
        fs::write(format!("{corpus}/seed-{number}-group"), body_of(&browser.link())).unwrap();
    }
}

fn body_of(link: &str) -> Vec<u8> {
    let signed = base_x::decode(ALPHABET, &link.trim_start_matches("/g/").replace('-', "")).unwrap();
    SITE.keyring.verify(Purpose::Link, &signed).unwrap().1.to_vec()
}

libfuzzer_sys::fuzz_target!(init: seed(), |input: &[u8]| {
    if let Ok(text) = str::from_utf8(input) {
        assert!(Token::open(text, &SITE.keyring).is_err(), "an unsigned token opened");
        // With a slash it would be the address of another page.
        let status = Browser::default().get(&format!("/g/x{}", text.replace('/', "")));
        assert!(matches!(status, None | Some(StatusCode::BAD_REQUEST | StatusCode::URI_TOO_LONG)));
    }

    (1..=4).for_each(|version| try_signed(version, input));
});

fn try_signed(version: u8, body: &[u8]) {
    let token = base_x::encode(ALPHABET, &SITE.keyring.current().sign_as(version, Purpose::Link, body));
    let Ok((link, keys)) = Token::open(&token, &SITE.keyring) else {
        return;
    };
    if let Link::Game(game) = &link {
        // Signing again may shorten a table, but nothing else.
        let again = Token::open(Token::seal(game, keys).unwrap().as_str(), &SITE.keyring).unwrap().0;
        assert!(again == link || link.deal().is_some(), "a link changed when it was signed again");
    }
    for view in ["?hint", "/send", "/review", "/review?turn=2&roll=1&try=roll", "/review?move=9"] {
        Browser::default().get(&format!("/g/{token}{view}"));
    }
    // Drawing is slow, so only some inputs pay for it.
    if body.len().is_multiple_of(8) {
        Browser::default().get(&format!("/g/{token}/picture.png"));
    }
    let path = format!("/g/{token}");
    let opens = Browser::default().get(&path) == Some(StatusCode::OK);
    for word in MOVES {
        let status = Browser::default().post(&path, format!("move={word}").as_bytes());
        assert!(!opens || status != StatusCode::BAD_REQUEST, "{word} led to a link that does not open");
    }
}
