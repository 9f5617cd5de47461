//! What the status line of a game under way says.

use super::turns::TurnReport;
use super::{dice, series};
use crate::device::Viewer;
use crate::messages;
use crate::play::{Five, Friends, Mode, Seats};
use crate::rules::five::{BySeat, PlayedTurn, Position, Roll, Scorecard, Seat};
use crate::views::Scene;
use crate::words::{Person, Sentence, Words, nouns};

/// A sentence of the status line.
pub enum StatusLine {
    Now(Sentence),
    /// It waits for the recap, because it would give away how an opponent's turn ends.
    AfterRecap(Sentence),
}

/// The roll for a screen reader.
pub fn spoken_roll(say: &'static Words, position: &Position, dice: Roll) -> Sentence {
    say.rolled(dice::spoken(dice.0), position.current().rolls_left())
}

/// What can be done with the dice on the table. `None` if there is nothing unusual to say.
pub fn special_roll(say: &'static Words, card: &Scorecard, dice: Roll) -> Option<Vec<Sentence>> {
    let Some((category, points)) = card.joker(dice).and_then(|_| card.offers(dice).next()) else {
        return dice.five_alike().map(|_| vec![say.five_alike()]);
    };
    let limit = match points {
        _ if !category.is_upper() => say.joker_lower_box(),
        0 => say.joker_zero(),
        _ => say.joker_own_box(nouns::category(say, category)),
    };
    Some(vec![if card.earns_extra(dice) { say.joker_with_extra() } else { say.joker() }, limit])
}

pub fn ordinary_roll(say: &'static Words, position: &Position, dice: Roll) -> Sentence {
    match position.current().rolls_left() {
        1.. => say.keep_or_score(),
        0 if position.card(position.to_move()).offers(dice).all(|(_, points)| points == 0) => {
            say.nothing_fits()
        }
        0 => say.must_pick(),
    }
}

/// What comes before the question of who is there.
pub fn before_question(say: &'static Words, five: &Five, names: &BySeat<Person>) -> Vec<Sentence> {
    let position = five.position();
    let is_invitation = position.round() == 0 && !five.friends().is_some_and(Friends::is_rematch);
    let opening = is_invitation.then(|| say.invited_by(&names[Seat::FIRST]));
    let stood_in = messages::five::stood_in(say, five, names, position.played().len().saturating_sub(1));
    opening.into_iter().chain(stood_in).chain([say.turn_of(&names[position.to_move()])]).collect()
}

/// What has happened since the mover last played, and whose turn it is.
pub fn before_roll(
    say: &'static Words,
    five: &Five,
    names: &BySeat<Person>,
    scene: &Scene<'_>,
) -> Vec<StatusLine> {
    let position = five.position();
    if let Mode::Friend(friends) = &five.mode {
        return among_friends(say, five, friends, names, scene);
    }
    let latest = &position.played()[position.played().len().saturating_sub(names.seats().len())..];
    let told = latest.iter().flat_map(|played| {
        let line = if played.seat == Seat::FIRST { StatusLine::Now } else { StatusLine::AfterRecap };
        TurnReport::new(say, position, played, &names[played.seat]).sentences.into_iter().map(line)
    });
    told.chain((position.round() == 0).then(|| StatusLine::Now(say.how_to_begin()))).collect()
}

fn among_friends(
    say: &'static Words,
    five: &Five,
    friends: &Friends,
    names: &BySeat<Person>,
    scene: &Scene<'_>,
) -> Vec<StatusLine> {
    let (position, viewer, is_for_two) = (five.position(), scene.viewer, names.seats().len() == 2);
    let (mover, is_opening) = (position.to_move(), position.round() == 0);
    let is_invitation = is_opening && !friends.is_rematch() && !friends.is_together;
    let is_together = viewer.seats().is_some_and(Seats::are_all);
    let since_own = position.played().len().saturating_sub(names.seats().len());
    let stood_in = messages::five::stood_in(say, five, names, since_own);
    if viewer == Viewer::Visitor
        && is_invitation
        && !position.played().is_empty()
        && !scene.seat_notes.is_watching
    {
        let welcome = [say.invited_by(&names[Seat::FIRST]), say.newcomers_turn(&names[mover])];
        return stood_in.into_iter().chain(welcome).map(StatusLine::Now).collect();
    }
    let mut lines = Vec::from_iter(stood_in.map(StatusLine::Now));
    if is_opening && friends.is_rematch() {
        lines.push(StatusLine::Now(series::last_game(say, five, names).unwrap_or_else(|| say.is_rematch())));
        lines.extend(series::standing(say, five, names).filter(|_| is_for_two).map(StatusLine::Now));
    }
    let told = |last: &PlayedTurn| TurnReport::new(say, position, last, &names[last.seat]).sentences;
    match position.played().last() {
        Some(last) if is_together => lines.extend(told(last).into_iter().map(StatusLine::Now)),
        Some(_) if five.last_stood_in().is_some() => {}
        Some(last) if is_for_two => lines.extend(told(last).into_iter().map(StatusLine::AfterRecap)),
        // The turns of three or more are listed where the dice will be.
        _ => {}
    }
    let mut rest = match viewer.seats() {
        Some(_) if is_together && !position.played().is_empty() => vec![],
        Some(_) => vec![say.your_turn(&names[mover])],
        None if scene.seat_notes.is_watching => vec![say.turn_of(&names[mover])],
        None if is_for_two => vec![say.roll_to_play_as(&names[mover])],
        None => vec![say.turn_of_anyone(&names[mover])],
    };
    if !is_for_two {
        let is_last = position.played().len() + 1 == names.seats().len() * Position::ROUNDS;
        rest.extend((!is_last && !is_together).then(|| say.next_player(&names[names.after(mover)])));
        rest.push(say.turn_number(position.round() + 1, Position::ROUNDS));
    } else if is_invitation && lines.is_empty() {
        rest.push(say.how_to_begin());
    }
    lines.extend(rest.into_iter().map(StatusLine::Now));
    lines
}
