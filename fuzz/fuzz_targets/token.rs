//! The input is tried as the text of a link, and then as a body under a valid signature.

#![no_main]

use std::fs;

use actix_web::http::StatusCode;
use dicelink::fuzzing::{Link, Purpose, Token};
use dicelink_fuzz::{APP, Browser};

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MOVES: [&str; 9] =
    ["roll&hold2=on", "chance", "undo", "here", "rematch", "accept&you=Sam", "name&you=Sam", "c3", "end"];

const GAMES: [&str; 5] = ["practice", "daily", "friend", "computer&level=easy", "bloom-daily"];
const BOXES: &str = "ones twos threes fours fives sixes three-kind four-kind full-house small-straight \
                     large-straight five-kind chance";

/// Adds every turn of real games to the corpus. Mutation alone does not reach a game's end.
fn seed() {
    let corpus = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/token");
    fs::create_dir_all(corpus).unwrap();
    for (number, game) in GAMES.into_iter().enumerate() {
        let mut browser = Browser::default();
        browser.post("/new", format!("game={game}").as_bytes());
        // Each box comes twice, for two seats. A move that the game does not allow is refused.
        for (turn, slug) in BOXES.split(' ').flat_map(|slug| [slug; 2]).enumerate() {
            for word in ["here", "roll", &format!("{slug}&confirm={slug}"), "c3"] {
                browser.post(&browser.link(), format!("move={word}").as_bytes());
            }
            let signed = base_x::decode(ALPHABET, browser.link().trim_start_matches("/g/")).unwrap();
            let (body, _) = APP.keyring.verify(Purpose::Link, &signed).unwrap();
            fs::write(format!("{corpus}/seed-{number}-{turn}"), body).unwrap();
        }
    }
}

libfuzzer_sys::fuzz_target!(init: seed(), |input: &[u8]| {
    if let Ok(text) = str::from_utf8(input) {
        assert!(Token::open(text, &APP.keyring).is_err(), "an unsigned token opened");
        let status = Browser::default().get(&format!("/g/{text}"));
        assert!(matches!(status, None | Some(StatusCode::BAD_REQUEST | StatusCode::URI_TOO_LONG)));
    }

    let token = base_x::encode(ALPHABET, &APP.keyring.current().sign(Purpose::Link, input));
    let Ok((link, keys)) = Token::open(&token, &APP.keyring) else {
        return;
    };
    let resealed = Token::seal(&link, keys);
    assert_eq!(Token::open(resealed.as_str(), &APP.keyring).unwrap().0, link);
    // A transfer is read leniently: a time zone that this version does not know is left out.
    assert!(resealed.as_str() == token || matches!(link, Link::Transfer(_)), "one state has two tokens");
    for view in ["?hint", "/send", "/review"] {
        Browser::default().get(&format!("/g/{token}{view}"));
    }
    let path = format!("/g/{token}");
    let opens = Browser::default().get(&path) == Some(StatusCode::OK);
    for word in MOVES {
        let status = Browser::default().post(&path, format!("move={word}").as_bytes());
        assert!(!opens || status != StatusCode::BAD_REQUEST, "{word} led to a link that does not open");
    }
});
