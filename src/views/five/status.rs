//! What the status line of a game under way says.

use super::summary;
use super::turns::{self, Told};
use crate::device::{Seats, Viewer};
use crate::play::{Five, Friends, Mode, Name};
use crate::rules::five::{BySeat, Position, Roll, Seat};
use crate::views::nouns;
use crate::words::{Sentence, Words};

/// The roll for a screen reader.
pub fn spoken_roll(say: &'static Words, position: &Position, dice: Roll) -> Sentence {
    say.rolled(turns::spoken(dice.0), position.current().rolls_left())
}

/// What can be done with the dice on the table.
pub fn after_roll(say: &'static Words, position: &Position, dice: Roll) -> Vec<Sentence> {
    let card = position.card(position.to_move());
    match card.joker(dice).and_then(|_| card.offers(dice).next()) {
        Some((category, points)) => {
            let limit = match points {
                _ if !category.is_upper() => say.joker_lower_box(),
                0 => say.joker_zero(),
                _ => say.joker_own_box(nouns::category(say, category)),
            };
            vec![if card.earns_extra(dice) { say.joker_with_extra() } else { say.joker() }, limit]
        }
        None if dice.five_alike().is_some() => vec![say.five_alike()],
        None if position.current().rolls_left() > 0 => vec![say.hold_or_pick()],
        None => vec![say.must_pick()],
    }
}

/// What has happened since the mover last played, and whose turn it is.
pub fn before_roll(
    say: &'static Words,
    five: &Five,
    names: &BySeat<Sentence>,
    viewer: Viewer,
) -> Vec<Sentence> {
    let position = five.position();
    if let Mode::Friend(friends) = &five.mode {
        return among_friends(say, five, friends, names, viewer);
    }
    let latest = &position.played()[position.played().len().saturating_sub(names.seats().len())..];
    let told = latest.iter().flat_map(|played| {
        let is_own = played.seat == Seat::FIRST && viewer != Viewer::Visitor;
        Told::new(say, position, played, (!is_own).then(|| &names[played.seat])).sentences
    });
    told.chain((position.round() == 0).then(|| say.how_to_begin())).collect()
}

/// With three or more, the turns are listed where the dice will be, and so are left out here.
fn among_friends(
    say: &'static Words,
    five: &Five,
    friends: &Friends,
    names: &BySeat<Sentence>,
    viewer: Viewer,
) -> Vec<Sentence> {
    let (position, is_for_two) = (five.position(), names.seats().len() == 2);
    let (mover, is_opening) = (position.to_move(), position.round() == 0);
    let is_invitation = is_opening && !friends.is_rematch() && !friends.is_together;
    let mut lines = Vec::new();
    if is_opening && friends.is_rematch() {
        lines.push(summary::last_game(say, five, names).unwrap_or_else(|| say.is_rematch()));
        lines.extend(summary::series(say, five, names).filter(|_| is_for_two));
    }
    match position.played().last().filter(|_| is_for_two) {
        Some(first) if is_invitation => {
            lines.push(say.invited_and_took(
                &names[first.seat],
                nouns::category(say, first.category),
                first.points,
            ));
        }
        Some(last) => lines.extend(Told::new(say, position, last, Some(&names[last.seat])).sentences),
        None if position.played().is_empty() && names_were_cut(friends) => lines.push(say.names_shortened()),
        None => {}
    }
    match viewer.seats() {
        Some(Seats::All { .. }) if !position.played().is_empty() => {}
        None if is_for_two => lines.push(say.roll_to_play_as(&names[mover])),
        None => lines.extend([say.turn_of(&names[mover]), say.roll_to_play_as(&names[mover])]),
        Some(_) => lines.push(say.your_turn(&names[mover])),
    }
    if !is_for_two {
        let is_last = position.played().len() + 1 == names.seats().len() * Position::ROUNDS;
        lines.extend((!is_last).then(|| say.next_player(&names[names.after(mover)])));
        lines.push(say.turn_number(position.round() + 1, Position::ROUNDS));
    } else if is_invitation && lines.len() < 2 {
        lines.push(say.how_to_begin());
    }
    lines
}

fn names_were_cut(friends: &Friends) -> bool {
    !friends.is_rematch() && friends.names.values().iter().flatten().any(Name::is_cut)
}
