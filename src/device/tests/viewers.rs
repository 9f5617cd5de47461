//! The decision of who is looking, as a table.

use crate::device::viewer::{Memory, decide};
use crate::device::*;
use crate::play::*;
use crate::rules::five::Seat;
use crate::testing::*;

const ANA: Seats = Seats::One(Seat::FIRST);
const BEN: Seats = Seats::One(Seat::SECOND);

/// Plays moves that each roll, or from 0 to 127 pick a box.
fn played(id: u64, mode: Mode, choices: &[u8]) -> Game {
    let mut five = Five::new(GameId(id), mode);
    for &choice in choices {
        step_five(&mut five, choice, keyring().current());
    }
    Game::Five(five)
}

fn friend(choices: &[u8]) -> Game {
    played(1, Mode::Friend(friends(2, 3).into()), choices)
}

fn undone(game: &Game) -> Game {
    let mut five = game.five().unwrap().clone();
    five.undo().unwrap();
    Game::Five(five)
}

/// Game `id` of the daily, by the player of the same id.
fn daily(id: u32, choices: &[u8]) -> Game {
    let attempt =
        Attempt::new(Deal::daily(Variant::Five, TODAY), entry(id, None, 0).player, Standings::default());
    played(id.into(), Mode::Attempt(attempt), choices)
}

/// A decision in a few words.
fn summary(decision: &Result<Sitting, Destination>) -> String {
    let sitting = match decision {
        Err(Destination::Game(_)) => return "to the saved game".to_owned(),
        Err(Destination::Table(_)) => return "to the table".to_owned(),
        Ok(sitting) => sitting,
    };
    let viewer = match sitting.viewer {
        Viewer::Player(seats) => format!("player {}", seats.own().index()),
        Viewer::Assumed(seats) => format!("assumed {}", seats.own().index()),
        Viewer::Visitor => "visitor".to_owned(),
    };
    match sitting.copy {
        SavedCopy::None | SavedCopy::Current(_) => viewer,
        SavedCopy::Behind(Notes { news: None, .. }) => format!("{viewer}, saves"),
        SavedCopy::Behind(Notes { news: Some(news), .. }) => format!("{viewer}, saves, {news:?}"),
        SavedCopy::Parted(_) => format!("{viewer}, asks"),
    }
}

#[test]
#[rustfmt::skip]
#[expect(clippy::large_stack_arrays, reason = "it is a test's table")]
fn who_is_looking_follows_from_the_link_the_memory_and_the_arrival() {
    use Arrival::{AsResult, AsSeat, Outside, Posting};
    let keyring = keyring();
    let keys = keyring.current();
    let blank = Memory::default;
    let known = || Memory { has_cookies: true, ..blank() };
    let saved = |game, seats| Memory { saved: Some(Saved { game, keys: keys.clone(), notes: Notes::new(seats, true) }), ..known() };
    let (ana, ben) = (|game| saved(game, Some(ANA)), |game| saved(game, Some(BEN)));
    let (ending, other_ending) = (|| daily(1, &[0; 26]), || daily(1, &[1; 26]));
    let scored = || Memory { result: ending().entry(), ..known() };
    let claimed = Memory { result: ending().entry(), ..ana(daily(1, &[0])) };
    let marked = |memory| Memory { marked: Some(Seat::FIRST), ..memory };
    let heir = Memory { inherited: Some(BEN), ..known() };
    let row = ending().entry().unwrap().id();

    for (case, link, memory, arrival, expected) in [
        ("an invitation", friend(&[0; 2]), known(), Outside, "visitor, saves"),
        ("a stranger's result", friend(&[0; 52]), known(), Outside, "visitor"),
        ("a watched game", friend(&[0; 2]), saved(friend(&[0; 2]), None), Outside, "visitor"),
        ("a reply", friend(&[0; 4]), ana(friend(&[0; 2])), Outside, "player 0, saves"),
        ("an old message", friend(&[0; 2]), ana(friend(&[0; 4])), Posting, "to the saved game"),
        ("one's turn taken", friend(&[0; 6]), ana(friend(&[0; 2])), Outside, "player 0, saves, PlayedElsewhere"),
        ("a further branch", friend(&[0, 1, 0]), ben(friend(&[0; 2])), Outside, "player 1, asks"),
        ("a shorter branch", friend(&[0, 1]), ben(friend(&[0; 3])), Outside, "player 1, asks"),
        ("a box that was undone here", friend(&[0; 2]), ana(undone(&friend(&[0; 2]))), Outside, "to the saved game"),
        ("the same in a daily", daily(1, &[0; 2]), ana(undone(&daily(1, &[0; 2]))), Outside, "to the saved game"),
        ("a box that was undone elsewhere", undone(&friend(&[0; 2])), ben(friend(&[0; 2])), Outside,
            "player 1, saves, TakenBack { by: Some(Seat(0)), cause: Mistake, turn: 0 }"),
        ("an Undo that came too late", undone(&friend(&[0; 2])), ben(friend(&[0; 4])), Outside, "player 1, asks"),
        ("a reply to an undone box", friend(&[0; 4]), ana(undone(&friend(&[0; 2]))), Outside, "player 0, asks"),
        ("a rematch", friend(&[0; 2]), heir, Outside, "player 1, saves"),
        ("a move with no cookies", friend(&[0; 2]), blank(), AsSeat(Seat::FIRST), "assumed 0, saves"),
        ("a seat that is not there", friend(&[0; 2]), blank(), AsSeat(Seat::ALL[2]), "visitor, saves"),
        ("cookies outrank the arrival", daily(1, &[0]), known(), AsSeat(Seat::FIRST), "visitor"),
        ("another's daily", daily(2, &[0]), ana(daily(1, &[0])), Outside, "visitor"),
        ("a move in it", daily(2, &[0]), ana(daily(1, &[0])), Posting, "to the saved game"),
        ("another's unbegun daily", daily(2, &[]), scored(), Outside, "to the table"),
        ("one's dropped daily", daily(1, &[0]), scored(), Outside, "to the table"),
        ("one's dropped result", ending(), scored(), Outside, "player 0"),
        ("one's daily, further on", daily(1, &[0; 3]), ana(daily(1, &[0])), Outside, "player 0, saves"),
        ("one's daily, finished elsewhere", ending(), ana(daily(1, &[0])), Outside, "visitor"),
        ("one's daily, whose last reply was lost", ending(), marked(ana(daily(1, &[0]))), Outside, "player 0, saves"),
        ("a result with one's mark", friend(&[0; 52]), marked(known()), Outside, "player 0"),
        ("playing on after a claim", daily(1, &[0]), claimed, Posting, "to the table"),
        ("a second ending", other_ending(), ana(ending()), Outside, "visitor"),
        ("a claim with no cookies", ending(), blank(), AsResult(row), "assumed 0"),
        ("a claim of another row", other_ending(), blank(), AsResult(row), "visitor"),
    ] {
        assert_eq!(summary(&decide(&link, keys, memory, arrival)), expected, "{case}");
    }
}
