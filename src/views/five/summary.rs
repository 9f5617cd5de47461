//! A game in a line or two: its title, its series, and the message that it is sent with.

use crate::play::{Five, Friends, Kind, Mode};
use crate::rules::five::{BySeat, Outcome, Position, Seat};
use crate::views::preview::Preview;
use crate::views::{Frame, nouns};
use crate::words::{Sentence, Words};

pub fn preview(frame: &Frame<'_>, five: &Five, names: &BySeat<Sentence>) -> Preview {
    Preview::new(frame, Kind::Five, title(frame.say, five, names))
}

fn title(say: &'static Words, five: &Five, names: &BySeat<Sentence>) -> Sentence {
    let position = five.position();
    let scores = || nouns::scores(say, names, &position.totals());
    match (&five.mode, position.outcome()) {
        (_, Some(Outcome::Won(winner))) => say.title_won(&names[winner], scores()),
        (_, Some(Outcome::Tie)) => say.title_tie(scores()),
        (Mode::Friend(_), None) => say.title_your_turn(&names[position.to_move()], scores()),
        _ if position.is_over() => say.title_points(position.card(Seat::FIRST).total()),
        (mode, None) => say.title_turn(nouns::five_mode(say, mode), position.round() + 1, Position::ROUNDS),
    }
}

/// What goes with a friend game's link.
pub fn message(say: &'static Words, five: &Five, names: &BySeat<Sentence>) -> Sentence {
    let position = five.position();
    let mover = &names[position.to_move()];
    let is_rematch = five.friends().is_some_and(Friends::is_rematch);
    match (five.friends().and_then(|friends| friends.last_totals.as_ref()), position.played().len()) {
        (Some(totals), 0 | 1) => say.message_rematch(nouns::scores(say, names, totals), mover),
        (_, 0) => say.message_new(nouns::list(say, names.values()[1..].iter().cloned()), mover),
        (_, 1) if !is_rematch => say.message_invite(&names[Seat::FIRST], mover),
        _ => say.message_state(title(say, five, names)),
    }
}

/// In a rematch's first round, how the game before ended. Its last link may never have been sent.
pub fn last_game(say: &'static Words, five: &Five, names: &BySeat<Sentence>) -> Option<Sentence> {
    let totals = five.friends().filter(|_| five.position().round() == 0)?.last_totals.as_ref()?;
    Some(say.last_game(nouns::scores(say, names, totals)))
}

/// The wins of a friend game's series, once there are any.
pub fn series(say: &'static Words, five: &Five, names: &BySeat<Sentence>) -> Option<Sentence> {
    let wins = five.friends()?.wins_after(five.position().outcome());
    let winners = wins.iter().filter(|&(_, &wins)| wins > 0);
    Some(match *wins.values() {
        _ if wins.values().iter().all(|&wins| wins == 0) => return None,
        [first, second] if first == second => say.series_level(first),
        [first, second] if first > second => say.series_lead(&names[Seat::FIRST], first, second),
        [first, second] => say.series_lead(&names[Seat::SECOND], second, first),
        _ => say.series_wins(nouns::list(
            say,
            winners.map(|(seat, wins)| say.name_and_score(&names[seat], wins)),
        )),
    })
}
