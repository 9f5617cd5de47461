use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::links::{Keyring, Keys, Link, LinkError, Purpose, Secret, Token};
use crate::play::*;
use crate::rules::bloom::{Cell, Lie, Pop, Rotation, Rule};
use crate::rules::five::Seat;
use crate::strategy::{Computer, Level};
use crate::testing::*;

/// Past this, iMessage splits a link.
const MOST_CHARS: usize = 300;

fn any_name() -> impl Strategy<Value = Option<Name>> {
    prop_oneof!["[a-zé ]{0,9}", "[美مリ]{14,16}", "\\PC{0,12}"]
        .prop_map(|typed| Name::parse(&typed).unwrap_or(None))
}

fn any_daily() -> impl Strategy<Value = Daily> {
    let entry = (0..12_u32, any_name(), 0..1_u32 << Entry::SCORE_BITS)
        .prop_map(|(attempt, name, score)| Entry { attempt: AttemptId(attempt), name, score });
    (any::<u16>(), any_name(), vec(entry, 0..12)).prop_map(|(day, name, entries)| {
        let rivals = entries.into_iter().fold(Standings::default(), |table, entry| table.passed_on_by(entry));
        Daily { day: Day(day), name, rivals }
    })
}

fn any_mode() -> impl Strategy<Value = Mode> {
    let friends = (any_name(), any_name(), any::<[u8; 2]>()).prop_map(|(first, second, wins)| {
        Mode::Friend(Friends {
            names: [first, second].map(|name| name.unwrap_or(Name::stand_in(Seat::First))),
            wins,
        })
    });
    prop_oneof![
        Just(Mode::Practice),
        any_daily().prop_map(Mode::Daily),
        friends,
        select(&Level::ALL[..]).prop_map(Mode::Computer)
    ]
}

/// Checks that the link comes back whole from a short, plain token.
fn round_trip(link: &Link, keyring: &Keyring) -> Token {
    let token = Token::seal(link, keyring.current());
    assert_eq!(Token::open(token.as_str(), keyring).map(|(opened, _)| opened).as_ref(), Ok(link));
    assert!(token.as_str().len() <= MOST_CHARS, "{} characters", token.as_str().len());
    assert!(token.as_str().bytes().all(|byte| byte.is_ascii_alphanumeric()));
    token
}

fn round_trip_game(game: Game, keyring: &Keyring) -> Token {
    if let Some(challenge) = game.challenge() {
        round_trip(&Link::Challenge(challenge), keyring);
    }
    round_trip(&Link::Game(game), keyring)
}

fn error_of(text: &str, keyring: &Keyring) -> Option<LinkError> {
    Token::open(text, keyring).err()
}

/// Checks a game from outside: by its own sums, and by making each of its moves again.
fn assert_legal(game: &Game, keys: &Keys) {
    match game {
        Game::Five(five) => {
            let mut again = Five::new(five.id, five.mode.clone());
            for step in five.game().moves() {
                match step {
                    crate::rules::five::Move::Roll(holds) => again.roll(holds, keys).unwrap(),
                    crate::rules::five::Move::Fill(category) => again.fill(category).unwrap(),
                }
            }
            assert_eq!((&again, five.computer_to_move()), (five, None));
        }
        Game::Bloom(bloom) => {
            let (round, state) = (bloom.round(), bloom.round().state());
            assert_eq!(Pop::find(round.board(), state.rule).count(), 0);
            assert!((state.moves..=2 * state.moves).contains(&(state.popped + round.board().dice_count())));
            assert_eq!(placements(bloom, keys).is_empty(), round.is_over());
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_state_of_a_dice_five_game_survives_its_token(id: u64, mode in any_mode(), choices in vec(any::<u8>(), 104)) {
        let keyring = keyring();
        let mut five = Five::new(GameId(id), mode);
        round_trip_game(Game::Five(five.clone()), &keyring);
        for choice in choices {
            step_five(&mut five, choice, keyring.current());
            if five.computer_to_move().is_some() {
                five.play_turn_as(Computer::Easy, keyring.current()).unwrap();
            }
            round_trip_game(Game::Five(five.clone()), &keyring);
            if five.game().is_over() {
                break;
            }
        }
        prop_assert!(five.game().is_over());
    }

    #[test]
    fn every_state_of_a_bloom_round_survives_its_token(
        id: u64,
        daily in proptest::option::of(any_daily()),
        rule in select(&Rule::ALL[..]),
        choices in vec(any::<usize>(), 30),
    ) {
        let keyring = keyring();
        let keys = keyring.current();
        let mut bloom = match daily {
            Some(daily) => Bloom::daily(GameId(id), daily, NOW, keys),
            None => Bloom::free(GameId(id), rule, NOW, keys),
        };
        for choice in choices {
            match (choice % 20, placements(&bloom, keys)) {
                (_, options) if options.is_empty() => break,
                (0, _) => bloom.end(NOW).unwrap(),
                (1..4, _) => bloom.rotate(Rotation::QUARTER).unwrap(),
                (_, options) => bloom = options[choice % options.len()].clone(),
            }
            round_trip_game(Game::Bloom(bloom.clone()), &keyring);
        }
    }

    #[test]
    fn a_friend_link_with_eight_byte_names_fits_one_sms(id: u64, wins: [u8; 2], choices in vec(100..=255_u8, 104)) {
        let keyring = keyring();
        let mut five = Five::new(GameId(id), Mode::Friend(Friends { names: [name_of_bytes(8).unwrap(); 2], wins }));
        for choice in choices {
            if !five.game().is_over() {
                step_five(&mut five, choice, keyring.current());
            }
            let link = format!("https://dice.example.com/g/{}", Token::seal(&Game::Five(five.clone()), keyring.current()));
            prop_assert!(link.len() <= 160, "{link}");
        }
    }

    #[test]
    fn no_altered_shortened_or_lengthened_token_opens(id: u64, moves in 0..52_usize, other in "[0-9A-Za-z]") {
        let keyring = keyring();
        let five = play_five(Five::new(GameId(id), Mode::Practice), moves, keyring.current());
        let token = Token::seal(&Game::Five(five), keyring.current()).as_str().to_owned();
        for at in 0..token.len() {
            let (head, tail) = token.split_at(at);
            let rest = &tail[1..];
            for text in [head.to_owned(), rest.to_owned(), format!("{head}{rest}"), format!("{head}{other}{rest}"), format!("{head}{other}{tail}"), format!("0{token}")] {
                prop_assert!(text == token || error_of(&text, &keyring) == Some(LinkError::Damaged), "{text}");
            }
        }
    }
}

/// Random bytes almost never parse, so most of these bodies are real ones with a few bits flipped.
#[test]
fn any_signed_bytes_give_an_error_or_a_legal_game_with_one_token() {
    let keyring = keyring();
    let keys = keyring.current();
    let bodies: Vec<Vec<u8>> =
        golden_links().iter().map(|(_, link)| crate::links::Writer::pack(link)).collect();
    let flipped = (select(bodies), vec(any::<usize>(), 1..4)).prop_map(|(mut body, bits)| {
        let length = body.len();
        for bit in bits {
            body[bit / 8 % length] ^= 1 << (bit % 8);
        }
        body
    });
    let opened = std::cell::Cell::new(0);
    proptest!(seeded(6000), |(body in prop_oneof![1 => vec(any::<u8>(), 0..230), 3 => flipped])| {
        let token = Token::of(&keys.sign(Purpose::Link, &body));
        if let Ok((Link::Game(game), _)) = Token::open(token.as_str(), &keyring) {
            assert_legal(&game, keys);
            prop_assert_eq!(Token::seal(&game, keys), token);
            opened.set(opened.get() + 1);
        }
    });
    assert!(opened.get() > 500, "only {} bodies opened", opened.get());
}

fn golden_links() -> Vec<(String, Link)> {
    let cases = include_str!("../../../tests/cases/golden.jsonl").lines();
    let paths = cases.map(|line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["path"].as_str().unwrap().to_owned()
    });
    let tokens = paths.filter_map(|path| Some(path.strip_prefix("/g/")?.to_owned()));
    tokens.map(|token| (token.clone(), Token::open(&token, &keyring()).unwrap().0)).collect()
}

#[test]
fn golden_links_are_written_as_they_are_read() {
    let links = golden_links();
    assert!(links.len() >= 9, "one of each kind");
    for (token, link) in links {
        assert_eq!(Token::seal(&link, keyring().current()).as_str(), token);
    }
}

#[test]
fn the_largest_link_of_each_kind_fits() {
    let keyring = keyring();
    let (keys, id) = (keyring.current(), GameId(u64::MAX));
    let friends = Friends { names: [name_of_bytes(Name::MOST_BYTES).unwrap(); 2], wins: [255; 2] };
    for mode in [Mode::Daily(largest_daily(TODAY)), Mode::Friend(friends)] {
        round_trip_game(Game::Five(play_five(Five::new(id, mode), 104, keys)), &keyring);
    }
    round_trip_game(Game::Bloom(Bloom::daily(id, largest_daily(TODAY), NOW, keys)), &keyring);

    let longest_zone = jiff::tz::db().available().max_by_key(|name| name.as_str().len()).unwrap();
    let preferences = Preferences {
        name: Some(friends.names[0]),
        zone: Zone::named(longest_zone.as_str()),
        ..Preferences::default()
    };
    let stats =
        Stats { recent: [Recent::from([1575; 10]), Recent::from([4_000_000; 10])], ..Stats::default() };
    round_trip(&Link::Transfer(Profile { preferences, stats }), &keyring);
}

#[test]
fn a_round_of_ten_thousand_moves_keeps_its_link_length() {
    let keyring = keyring();
    let keys = keyring.current();
    // Few dice, and equal ones side by side.
    let clutter = |bloom: &Bloom| {
        let board = bloom.round().board();
        let pairs = Cell::all().flat_map(|cell| {
            [Lie::Across, Lie::Down].map(|lie| (board.get(cell), cell.next(lie).map(|next| board.get(next))))
        });
        let edges = pairs.map(|pair| match pair {
            (Some(this), Some(Some(that))) if this == that => -4,
            (Some(_), Some(Some(_))) => 1,
            _ => 0,
        });
        i64::from(board.dice_count()) * 4
            + edges.sum::<i64>()
            + if bloom.round().is_over() { 1000 } else { 0 }
    };
    let mut bloom = Bloom::free(GameId(1), Rule::Groups, NOW, keys);
    let first = round_trip_game(Game::Bloom(bloom.clone()), &keyring);
    // A stuck line of play backs up and takes its next best placement.
    let mut untried: Vec<Bloom> = Vec::new();
    while bloom.round().state().moves < 10_000 {
        let mut options = placements(&bloom, keys);
        options.sort_by_cached_key(|option| -clutter(option));
        untried.extend(options.into_iter().rev().take(2).rev());
        bloom = untried.pop().unwrap();
    }
    assert!(bloom.round().state().score > 30_000);
    assert_eq!(round_trip_game(Game::Bloom(bloom), &keyring).as_str().len(), first.as_str().len());
}

#[test]
fn a_token_opens_only_with_its_own_secret_purpose_and_version() {
    let (ours, other) = (keyring(), Secret::parse(&"z".repeat(32)).unwrap());
    let game = Game::Five(Five::new(GameId(7), Mode::Practice));
    let body = crate::links::Writer::pack(&game);
    let signed_by = |version, purpose| Token::of(&ours.current().sign_as(version, purpose, &body));
    assert_eq!(error_of(signed_by(1, Purpose::Link).as_str(), &ours), None);
    assert_eq!(
        error_of(signed_by(1, Purpose::Link).as_str(), &Keyring::new(&other, &[])),
        Some(LinkError::Damaged)
    );
    assert_eq!(error_of(signed_by(1, Purpose::Cookie("")).as_str(), &ours), Some(LinkError::Damaged));
    assert_eq!(error_of(signed_by(2, Purpose::Link).as_str(), &ours), Some(LinkError::Newer));
    assert_eq!(error_of(&"a".repeat(1024), &ours), Some(LinkError::Damaged));
    assert_eq!(error_of(&"a".repeat(1025), &ours), Some(LinkError::TooLong));
}
