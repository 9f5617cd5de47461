//! The room that all saved games share, and which of them leaves when it runs short.

use std::cmp::Reverse;

use super::jar::Jar;
use super::saved::{Header, Marks, Saved, Slot};
use crate::links::{Keys, Reader};
use crate::play::{Day, Game};

/// What is left of 4,000 bytes when the cookies that are not games are at their largest.
pub const ROOM_BYTES: usize = 3350;
/// Keeps the home page short, and the cookie count far below what browsers allow.
const MOST_GAMES: usize = 24;
/// Keeps one response's headers under 3,000 bytes. The largest game displaces six of the smallest.
const MOST_DROPPED_AT_ONCE: usize = 8;
/// An unfinished daily is kept while it is this many days old or younger.
const DAILY_GRACE_DAYS: u16 = 2;

/// The order in which cookies make way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Unreadable,
    Finished { order: u32 },
    Unfinished { order: u32 },
}

pub fn games<'k>(jar: &Jar<'k>) -> Vec<Saved<'k>> {
    let mut games: Vec<_> = slots(jar).filter_map(|(name, _)| Saved::read(jar, name)).collect();
    games.sort_by_key(|saved| Reverse(saved.order));
    games.dedup_by_key(|saved| saved.game.id());
    games
}

/// Saves a game as the most recently played, and drops others if that takes the pool over its limits.
pub fn store(jar: &mut Jar<'_>, game: &Game, keys: &Keys, marks: Marks, today: Day) {
    let headers = slots(jar).filter_map(|(name, _)| jar.open(name, |body, _| Reader::start::<Header>(body)));
    let order = headers.map(|header| header.order.saturating_add(1)).max().unwrap_or(0);
    let stored = Slot::of(game).name();
    jar.put_under(keys, &stored, &(Header { order, marks }, game));
    if fits(jar) {
        return;
    }
    let mut droppable: Vec<_> = slots(jar)
        .filter(|&(name, _)| name != stored)
        .filter_map(|(name, _)| Some((worth(jar, name, today)?, name.to_owned())))
        .collect();
    droppable.sort();
    for (_, name) in droppable.iter().take(MOST_DROPPED_AT_ONCE) {
        jar.remove(name);
        if fits(jar) {
            break;
        }
    }
}

fn slots<'j>(jar: &'j Jar<'_>) -> impl Iterator<Item = (&'j str, usize)> {
    jar.sizes().filter(|(name, _)| Slot::is_name(name))
}

fn fits(jar: &Jar<'_>) -> bool {
    slots(jar).count() <= MOST_GAMES && slots(jar).map(|(_, bytes)| bytes).sum::<usize>() <= ROOM_BYTES
}

/// `None` for a game that must stay.
fn worth(jar: &Jar<'_>, name: &str, today: Day) -> Option<Worth> {
    match Saved::read(jar, name) {
        None => Some(Worth::Unreadable),
        Some(Saved { game, order, .. }) if game.is_over() => Some(Worth::Finished { order }),
        Some(Saved { game, .. })
            if game.daily().is_some_and(|daily| daily.day.age(today) <= DAILY_GRACE_DAYS) =>
        {
            None
        }
        Some(Saved { order, .. }) => Some(Worth::Unfinished { order }),
    }
}
