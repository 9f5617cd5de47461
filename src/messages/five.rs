//! A game of Dice Five as a chat shows it: its preview, and the message that it is sent with.

use std::cmp::Reverse;

use super::message::{Message, Priority};
use super::news;
use super::preview::Preview;
use crate::play::{Five, Friends, Mode, Pad};
use crate::rules::five::{BySeat, Outcome, Position, Seat, Totals};
use crate::words::{Person, Sentence, Words, nouns};

pub fn preview(say: &Words, five: &Five, names: &BySeat<Person>) -> Preview {
    // A box of a daily or a duel would give its dice away.
    let news =
        if five.friends().is_some() { news::sentences(say, five.position(), names) } else { Vec::new() };
    let title = title(say, five, names, news.first());
    Preview::new(say, &title, description(say, five, names, news), say.picture_five_game())
}

pub fn pad_preview(say: &Words, pad: &Pad, names: &BySeat<Person>) -> Preview {
    let (position, scores) = (pad.position(), ranked_scores(say, names, &pad.position().totals()));
    let title = match position.outcome() {
        Some(Outcome::Won(winner)) => say.title_won(&names[winner], scores),
        Some(Outcome::Tie) => say.title_tie(scores),
        None => say.game_and_news(say.pad(), scores),
    };
    Preview::new(say, &title, [say.pad_in_short()], say.picture_five_game())
}

/// What goes with the link of a pad that is full.
pub fn pad_result(say: &Words, pad: &Pad, names: &BySeat<Person>) -> Message {
    Message::default()
        .and(Priority::Top, verdict(say, pad.position(), names))
        .and(Priority::High, [say.scores_sentence(ranked_scores(say, names, &pad.position().totals()))])
        .and(Priority::Low, [say.message_see_result()])
}

pub fn review_preview(say: &Words, totals: &Totals, names: &BySeat<Person>) -> Preview {
    let title = match totals.values() {
        [total] => say.title_review_alone(total),
        _ => say.title_review(nouns::scores(say, names, totals)),
    };
    Preview::new(say, &title, [say.preview_review()], say.picture_five_game())
}

/// Some apps show no description, so a friend game's title tells the last turn too.
fn title(say: &Words, five: &Five, names: &BySeat<Person>, headline: Option<&Sentence>) -> Sentence {
    let position = five.position();
    let totals = position.totals();
    match (&five.mode, position.outcome()) {
        (_, Some(Outcome::Won(winner))) => say.title_won(&names[winner], ranked_scores(say, names, &totals)),
        (_, Some(Outcome::Tie)) => say.title_tie(ranked_scores(say, names, &totals)),
        (Mode::Friend(_), None) => {
            let call = say.your_turn(&names[position.to_move()]);
            say.paragraph(
                [call].into_iter().chain(headline.cloned()).chain([nouns::scores(say, names, &totals)]),
            )
        }
        _ if position.is_over() => say.title_points(totals[Seat::FIRST]),
        (mode, None) => say.title_turn(nouns::five_mode(say, mode), position.round() + 1, Position::ROUNDS),
    }
}

fn description(say: &Words, five: &Five, names: &BySeat<Person>, news: Vec<Sentence>) -> Vec<Sentence> {
    let position = five.position();
    let totals = position.totals();
    match (&five.mode, totals.values()) {
        _ if position.played().is_empty() => {
            let last = five.friends().and_then(|friends| friends.last_totals.as_ref());
            let last_game = last.map(|last| say.message_last_game(nouns::scores(say, names, last)));
            last_game.into_iter().chain([say.preview_five()]).collect()
        }
        (Mode::Friend(_), _) => {
            let standing = verdict(say, position, names).unwrap_or_else(|| turn_number(say, position));
            news_of_stand_in(say, five, names)
                .into_iter()
                .chain(news)
                .chain([standing, say.preview_open()])
                .collect()
        }
        _ if position.is_over() => vec![say.preview_five()],
        (_, [points]) => vec![say.preview_so_far(points), say.preview_five()],
        _ => vec![say.scores_sentence(nouns::scores(say, names, &totals)), say.preview_five()],
    }
}

/// Whom a friend game's link is sent to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    Mover,
    /// The others, because the turn is the sender's own or the game is over.
    Others,
}

/// What the computer has played for each seat whose turn it has played since turn `since`, counted over
/// all seats from 0.
pub fn stood_in(say: &Words, five: &Five, names: &BySeat<Person>, since: usize) -> Option<Sentence> {
    let friends = five.friends()?;
    let is_news =
        |&seat: &Seat| friends.turns_of(seat).any(|turn| turn >= since && friends.stood_in.has(turn));
    let mut sentences = Vec::new();
    for seat in friends.seats_stood_in_for().filter(is_news) {
        let (turns, is_last) = (friends.turns_stood_in(seat), five.last_stood_in() == Some(seat));
        sentences.extend(is_last.then(|| say.stood_in_last(&names[seat])));
        sentences.extend((turns > 1 || !is_last).then(|| say.stood_in_count(&names[seat], turns)));
    }
    (!sentences.is_empty()).then(|| say.paragraph(sentences))
}

/// A message tells the latest turn, so it speaks of the computer only if that was its turn, or with the result.
fn news_of_stand_in(say: &Words, five: &Five, names: &BySeat<Person>) -> Option<Sentence> {
    if five.position().is_over() {
        return stood_in(say, five, names, 0);
    }
    five.last_stood_in().map(|seat| say.stood_in_last(&names[seat]))
}

/// What goes with a friend game's link.
pub fn message(say: &Words, five: &Five, names: &BySeat<Person>, reader: Reader) -> Message {
    let opening = Message::default().and(Priority::Top, news_of_stand_in(say, five, names));
    let position = five.position();
    let (totals, mover) = (position.totals(), &names[position.to_move()]);
    let news = news::sentences(say, position, names);
    if let Some(verdict) = verdict(say, position, names) {
        return opening
            .and(Priority::Medium, news)
            .and(Priority::Top, [verdict])
            .and(Priority::High, [say.scores_sentence(ranked_scores(say, names, &totals))])
            .and(Priority::Low, [say.message_see_result()]);
    }
    let call = (reader == Reader::Others).then(|| say.message_follow(mover));
    let last_totals = five.friends().and_then(|friends| friends.last_totals.as_ref());
    let is_rematch = five.friends().is_some_and(Friends::is_rematch);
    let message = match (last_totals, position.played().len()) {
        (Some(last), 0 | 1) => opening
            .and(Priority::High, [say.message_rematch()])
            .and(Priority::High, [say.message_last_game(nouns::scores(say, names, last))])
            .and(Priority::Medium, news),
        (_, 0) => {
            let others = say.people(names.values()[1..].iter().cloned());
            return opening
                .and(Priority::High, [say.message_new(others)])
                .and(Priority::Top, [call.unwrap_or_else(|| say.message_you_start(mover))]);
        }
        (_, 1) if !is_rematch => {
            opening.and(Priority::High, [say.message_invite(&names[Seat::FIRST])]).and(Priority::Medium, news)
        }
        _ => opening
            .and(Priority::High, news)
            .and(Priority::Low, [say.scores_sentence(nouns::scores(say, names, &totals))])
            .and(Priority::Medium, [turn_number(say, position)]),
    };
    message.and(Priority::Top, [call.unwrap_or_else(|| say.message_your_turn(mover))])
}

fn turn_number(say: &Words, position: &Position) -> Sentence {
    say.message_turn(position.round() + 1, Position::ROUNDS)
}

fn verdict(say: &Words, position: &Position, names: &BySeat<Person>) -> Option<Sentence> {
    let (outcome, totals) = (position.outcome()?, position.totals());
    let [first, second, ..] = ranked(&totals)[..] else { return None };
    Some(match outcome {
        Outcome::Won(winner) => say.message_won(&names[winner], totals[first] - totals[second]),
        Outcome::Tie => say.message_tie(totals[first]),
    })
}

/// Such as "Sam: 78, Ana: 57": the best first, as on a podium.
fn ranked_scores(say: &Words, names: &BySeat<Person>, totals: &Totals) -> Sentence {
    say.short_list(ranked(totals).into_iter().map(|seat| names[seat].with_score(say, totals[seat])))
}

fn ranked(totals: &Totals) -> Vec<Seat> {
    let mut seats = totals.seats().to_vec();
    seats.sort_by_key(|&seat| Reverse(totals[seat]));
    seats
}
