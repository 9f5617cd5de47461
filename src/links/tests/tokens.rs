use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::links::{Keyring, Keys, Link, LinkError, Purpose, Secret, Token, TooLarge, VERSION, Writer};
use crate::play::*;
use crate::rules::bloom::{Cell, Lie, Pop, Rotation, Rule};
use crate::rules::five::{BySeat, Seat};
use crate::strategy::five::{Computer, Level};
use crate::testing::*;

fn any_deal(variant: Variant) -> impl Strategy<Value = Deal> {
    let occasion = prop_oneof![
        any::<u16>().prop_map(|day| Occasion::Daily(Day(day))),
        (0..1_u64 << 48).prop_map(|id| Occasion::Duel(DuelId(id)))
    ];
    occasion.prop_map(move |occasion| Deal { variant, occasion })
}

fn any_attempt(variant: Variant) -> impl Strategy<Value = Attempt> {
    (any_deal(variant), any_entry(12), vec(any_entry(40), 0..12)).prop_map(|(deal, own, rivals)| Attempt {
        begun_by: own.begun_by,
        ..Attempt::new(deal, own.player, Standings::new(rivals))
    })
}

fn any_friends(seats: usize) -> impl Strategy<Value = Friends> {
    let series =
        (vec(0..=Friends::MOST_WINS, seats), proptest::option::of(vec(0..=1575_u16, seats)), 0..seats);
    (vec(any_name(), seats), series, any::<bool>()).prop_map(
        move |(names, (wins, totals, first), is_together)| Friends {
            wins: BySeat::new(wins).unwrap(),
            last_totals: totals.and_then(BySeat::new),
            first_was: Seat::ALL[first],
            ..Friends::new(BySeat::new(names).unwrap(), is_together)
        },
    )
}

fn any_mode() -> impl Strategy<Value = Mode> {
    prop_oneof![
        Just(Mode::Practice),
        any_attempt(Variant::Five).prop_map(Mode::Attempt),
        select(&Level::ALL[..]).prop_map(Mode::Computer)
    ]
}

pub fn body_of(link: &Link) -> Vec<u8> {
    match link {
        Link::Game(game) => Writer::pack(game),
        Link::Challenge(challenge) => Writer::pack(challenge),
        Link::Personal(personal) => Writer::pack(&**personal),
        Link::Group(group) => Writer::pack(&**group),
        Link::Week(_) => panic!("no week is written"),
    }
    .unwrap()
}

/// Checks that the link comes back whole, from a token that no messaging app breaks.
pub fn round_trip(link: &Link, keyring: &Keyring) -> Token {
    let token = Token::of(&keyring.current().sign(Purpose::Link, &body_of(link)));
    assert_eq!(Token::open(token.as_str(), keyring).map(|(opened, _)| opened).as_ref(), Ok(link));
    let is_plain =
        |run: &str| (1..=250).contains(&run.len()) && run.bytes().all(|byte| byte.is_ascii_alphanumeric());
    assert!(token.as_str().split('-').all(is_plain), "{token}");
    token
}

fn round_trip_game(game: Game, keyring: &Keyring) -> Token {
    if let Some(challenge) = game.challenge() {
        round_trip(&Link::Challenge(challenge), keyring);
    }
    round_trip(&Link::Game(game), keyring)
}

/// Plays a game to its end, and checks every state on the way.
fn round_trip_each_state(mut five: Five, choices: &[u8]) {
    let keyring = keyring();
    round_trip_game(Game::Five(five.clone()), &keyring);
    for &choice in choices.iter().cycle() {
        step_five(&mut five, choice, keyring.current());
        if five.computer_to_move().is_some() {
            five.play_turn_as(Computer::Easy, keyring.current()).unwrap();
        }
        round_trip_game(Game::Five(five.clone()), &keyring);
        if five.position().is_over() {
            break;
        }
    }
}

fn error_of(text: &str, keyring: &Keyring) -> Option<LinkError> {
    Token::open(text, keyring).err()
}

/// Checks a game from outside: by its own sums, and by making each of its moves again.
fn assert_legal(game: &Game, keys: &Keys) {
    match game {
        Game::Pad(pad) => assert_eq!(pad.position().played().len(), pad.boxes().len()),
        Game::Five(five) => {
            let mut again = Five::new(five.id, five.mode.clone());
            for (_, step) in five.position().moves() {
                match step {
                    crate::rules::five::Move::Roll(holds) => again.roll(holds, keys).unwrap(),
                    crate::rules::five::Move::Fill(category) => again.fill(category).unwrap(),
                }
            }
            assert_eq!((again.position(), five.computer_to_move()), (five.position(), None));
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
        round_trip_each_state(Five::new(GameId(id), mode), &choices);
    }

    #[test]
    fn every_state_of_a_bloom_round_survives_its_token(
        id: u64,
        attempt in proptest::option::of(prop_oneof![any_attempt(Variant::Endless), any_attempt(Variant::Fifty)]),
        rule in select(&Rule::ALL[..]),
        choices in vec(any::<usize>(), 30),
    ) {
        let keyring = keyring();
        let keys = keyring.current();
        let mut bloom = match attempt {
            Some(attempt) => Bloom::dealt(GameId(id), attempt, None, NOW, keys),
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
    fn a_friend_link_with_eight_byte_names_fits_one_sms(id: u64, wins in [0..=Friends::MOST_WINS, 0..=Friends::MOST_WINS], choices in vec(128..=255_u8, 104)) {
        let keyring = keyring();
        let series = Friends { wins: BySeat::two(wins[0], wins[1]), last_totals: Some(BySeat::two(1575, 1575)), ..friends(2, 8) };
        let mut five = Five::new(GameId::new(TODAY, id), Mode::Friend(series.into()));
        // The longest there is: three rolls a turn, every mark, and a stand-in for both.
        for choice in choices {
            step_five(&mut five, choice, keyring.current());
            five.withdraw(&five.clone(), None, Grounds::Choice);
            if let (Some(last), Mode::Friend(friends)) = (five.position().played().len().checked_sub(1).filter(|&last| last < 2), &mut five.mode) {
                friends.stood_in.add(last);
            }
            round_trip_game(Game::Five(five.clone()), &keyring);
            let link = format!("https://dice.example.com/g/{}", Token::seal(&Game::Five(five.clone()), keyring.current()).unwrap());
            prop_assert!(link.len() <= 160, "{link}");
        }
    }

    #[test]
    fn no_altered_shortened_or_lengthened_token_opens(id: u64, moves in 0..52_usize, other in "[0-9A-Za-z]") {
        let keyring = keyring();
        let five = play_five(Five::new(GameId(id), Mode::Practice), moves, keyring.current());
        let token = Token::seal(&Game::Five(five), keyring.current()).unwrap().as_str().to_owned();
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
fn any_signed_bytes_give_an_error_or_a_legal_game_that_can_be_signed_again() {
    let keyring = keyring();
    let keys = keyring.current();
    let bodies: Vec<Vec<u8>> = golden_links().iter().map(body_of).collect();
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
            prop_assert!(Token::seal(&game, keys).is_ok());
            opened.set(opened.get() + 1);
        }
    });
    assert!(opened.get() > 500, "only {} bodies opened", opened.get());
}

/// All but those of weeks, which are no longer written.
fn golden_links() -> Vec<Link> {
    let cases = include_str!("../../../tests/cases/golden.jsonl").lines();
    let paths = cases.map(|line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["path"].as_str().unwrap().to_owned()
    });
    let tokens =
        paths.filter_map(|path| Some(path.strip_prefix("/g/")?.split(['/', '?']).next()?.to_owned()));
    let links = tokens.map(|token| Token::open(&token, &keyring()).unwrap().0);
    links.filter(|link| !matches!(link, Link::Week(_))).collect()
}

#[test]
fn golden_links_of_any_version_are_written_in_the_current_one_and_lose_nothing() {
    let links = golden_links();
    assert!(links.len() >= 9, "one of each kind");
    for link in links {
        round_trip(&link, &keyring());
    }
}

#[test]
fn a_token_of_any_length_has_a_hyphen_after_every_250_characters_and_none_at_its_end() {
    let token_of = |bytes| Token::of(&[vec![VERSION], vec![0xFF; bytes + 16]].concat());
    for bytes in 0..=Token::MOST_BYTES {
        let token = token_of(bytes);
        let runs: Vec<_> = token.as_str().split('-').map(str::len).collect();
        let (last, full) = runs.split_last().unwrap();
        assert!(full.iter().all(|&run| run == 250) && (1..=250).contains(last), "{runs:?}");
    }
    assert!(token_of(Token::MOST_BYTES).as_str().len() <= Token::MOST_CHARS);
}

#[test]
fn a_table_keeps_twelve_whole_results_and_its_sender_and_counts_the_rest() {
    let row = |id: u32| Entry {
        given_away: Some(100),
        ..entry(id, Some(numbered_name(id as usize, 48)), 200 + id)
    };
    let challenge = |standings| Challenge {
        deal: Deal::daily(Variant::Five, TODAY),
        standings,
        sender: row(0).id(),
        par: None,
    };
    let token = Token::seal(&challenge(Standings::new((0..15).map(row))), keyring().current()).unwrap();
    let kept = Standings::new((4..15).chain([0]).map(row)).lacking(3);
    assert_eq!(round_trip(&Link::Challenge(challenge(kept)), &keyring()), token);
    let unbroken = token.as_str().replace('-', "");
    assert_eq!(
        Token::open(&unbroken, &keyring()).unwrap().0,
        Token::open(token.as_str(), &keyring()).unwrap().0
    );
}

#[test]
fn any_legal_game_of_two_to_six_survives_its_token_whatever_the_names() {
    for seats in 2..=Seat::MOST {
        proptest!(seeded(10), |(id: u64, friends in any_friends(seats), choices in vec(any::<u8>(), 104))| {
            round_trip_each_state(Five::new(GameId(id), Mode::Friend(friends.into())), &choices);
        });
    }
}

#[test]
fn the_largest_friend_game_keeps_every_name_whole() {
    let keyring = keyring();
    for seats in 2..=Seat::MOST {
        let mut friends = friends(seats, Name::MOST_BYTES);
        friends.last_totals = Some(friends.names.map(|_, _| 1575));
        let five = play_five(
            Five::new(GameId(u64::MAX), Mode::Friend(friends.into())),
            52 * seats,
            keyring.current(),
        );
        assert!(five.position().is_over());
        round_trip_game(Game::Five(five), &keyring);
    }
}

#[test]
fn a_value_too_large_for_its_field_is_an_error() {
    let keyring = keyring();
    let seal = |friends: Friends| {
        Token::seal(&Game::Five(Five::new(GameId(1), Mode::Friend(friends.into()))), keyring.current())
    };
    assert_eq!(seal(Friends { last_totals: Some(BySeat::two(2048, 0)), ..friends(2, 8) }), Err(TooLarge));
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
    let body = Writer::pack(&game).unwrap();
    let signed_by = |version, purpose| Token::of(&ours.current().sign_as(version, purpose, &body));
    assert_eq!(error_of(signed_by(VERSION, Purpose::Link).as_str(), &ours), None);
    assert_eq!(
        error_of(signed_by(VERSION, Purpose::Link).as_str(), &Keyring::new(&other, &[])),
        Some(LinkError::Damaged)
    );
    assert_eq!(error_of(signed_by(VERSION, Purpose::Cookie("")).as_str(), &ours), Some(LinkError::Damaged));
    assert_eq!(error_of(signed_by(VERSION + 1, Purpose::Link).as_str(), &ours), Some(LinkError::Newer));
    // A 1 straight after a body begins what a later release may add.
    for (marker, error) in [(true, None), (false, Some(LinkError::Newer))] {
        let longer = Writer::pack(&(game.clone(), Later(marker))).unwrap();
        let token = Token::of(&ours.current().sign(Purpose::Link, &longer));
        assert_eq!(error_of(token.as_str(), &ours), error);
    }
    assert_eq!(error_of(&"a".repeat(2048), &ours), Some(LinkError::Damaged));
    assert_eq!(error_of(&"a".repeat(2049), &ours), Some(LinkError::TooLong));
}

/// One bit, and then a field that this version does not know.
struct Later(bool);

impl crate::links::Pack for Later {
    fn pack(&self, out: &mut Writer) {
        out.flag(self.0);
        out.number(16, 0xABCD_u16);
    }
}
