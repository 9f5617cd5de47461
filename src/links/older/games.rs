//! Games. They do not say who filled a last box, or on which day.

use super::{Version, results};
use crate::links::Reader;
use crate::links::format::friends::{SEAT_COUNTS, WINS_BITS, by_seat, read_series};
use crate::links::format::player::read_player;
use crate::links::format::{bloom, fifty, five, kind};
use crate::play::{
    Attempt, Deal, Dealer, Five, Friends, Game, GameId, Mode, Name, Player, PlayerId, Variant,
};
use crate::rules::five::{BySeat, Category, Seat};

pub fn game(version: Version, kind: u8, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Game> {
    let id = GameId(from.number(u64::BITS)?);
    let mode = match kind {
        kind::BLOOM => return bloom::read(id, None, from, dealer).map(Game::Bloom),
        kind::BLOOM_ATTEMPT => {
            let attempt = attempt(version, Variant::Endless, id, from)?;
            return bloom::read(id, Some(attempt), from, dealer).map(Game::Bloom);
        }
        kind::FIFTY => {
            return fifty::read(id, attempt(version, Variant::Fifty, id, from)?, from, dealer)
                .map(Game::Bloom);
        }
        kind::ATTEMPT => {
            let attempt = attempt(version, Variant::Five, id, from)?;
            let given_away = if version == Version::Three { results::given_away(from)? } else { None };
            Mode::Attempt(Attempt { given_away, ..attempt })
        }
        kind::FRIEND if version == Version::One => Mode::Friend(Box::new(two_friends(from)?)),
        kind::FRIEND => return among_friends(version, id, from, dealer).map(Game::Five),
        kind => five::read_mode(kind, from)?,
    };
    if version > Version::One {
        return five::read_moves(id, mode, from, dealer).map(Game::Five);
    }
    // It counted every game's turns as if it had two seats, and a box among all 13.
    let turns = from.number(five::turn_count_bits(2))?;
    five::replay(Five::new(id, mode), turns, |from, _| from.choice(&Category::ALL), from, dealer)
        .map(Game::Five)
}

/// Version 1 had only dailies, and no players: the low bits of the game's id stand for one.
fn attempt(version: Version, variant: Variant, id: GameId, from: &mut Reader<'_>) -> Option<Attempt> {
    let deal = Deal { variant, occasion: results::challenge_occasion(version, from)? };
    let (player, begun_by) = match version {
        Version::One => (Player { id: PlayerId::new(id.0), nickname: results::first_nickname(from)? }, None),
        _ => read_player(from)?,
    };
    Some(Attempt { begun_by, ..Attempt::new(deal, player, results::table(version, variant, from)?.0) })
}

/// Version 3 said whom the computer had played for, and whether in the latest turn, but not how often.
/// It is taken to have been once: in that turn, or else in their first.
fn among_friends(version: Version, id: GameId, from: &mut Reader<'_>, dealer: &impl Dealer) -> Option<Five> {
    let count = from.choice(&SEAT_COUNTS)?;
    let mut friends = Friends::new(by_seat(count, || from.value())?, from.flag()?);
    let (_began_under_version_1, is_rematch) = (from.flag()?, from.flag()?);
    if is_rematch {
        read_series(&mut friends, WINS_BITS + u32::from(version == Version::Two), from)?;
    }
    let has_stand_ins = version == Version::Three && (is_rematch || from.flag()?);
    let stood_in = by_seat(count, || if has_stand_ins { from.flag() } else { Some(false) })?;
    let mut five = five::read_moves(id, Mode::Friend(friends.clone().into()), from, dealer)?;
    let played = five.position().played();
    let last =
        played.last().map(|last| last.seat).filter(|&seat| five.position().can_undo() && stood_in[seat]);
    let was_last = last.is_some() && from.flag()?;
    for (seat, _) in
        stood_in.iter().filter(|&(seat, &has_stood_in)| has_stood_in && seat.index() < played.len())
    {
        friends.stood_in.add(if was_last && last == Some(seat) { played.len() - 1 } else { seat.index() });
    }
    five.mode = Mode::Friend(friends.into());
    Some(five)
}

/// A player who gave no name was stored under a stand-in, which went with them into a rematch.
fn two_friends(from: &mut Reader<'_>) -> Option<Friends> {
    const STAND_INS: [&str; 2] = ["Player 1", "Player 2"];
    let (first, second) = (results::first_nickname(from)?.name, results::first_nickname(from)?.name);
    let is = |name: Option<Name>, text: &str| name.is_some_and(|name| name.stored() == text);
    let is_swapped = is(first, STAND_INS[1]) || is(second, STAND_INS[0]);
    let names = BySeat::two(first, second)
        .map(|seat, &name| name.filter(|_| !is(name, STAND_INS[seat.index() ^ usize::from(is_swapped)])));
    Some(Friends {
        wins: BySeat::two(from.number(8)?, from.number(8)?).map(|_, &wins| Friends::MOST_WINS.min(wins)),
        first_was: if is_swapped { Seat::SECOND } else { Seat::FIRST },
        ..Friends::new(names, false)
    })
}
