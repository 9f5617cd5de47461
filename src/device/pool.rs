//! The room that a device's cookies share, and which of them leaves when it runs short.

use super::Device;
use super::jar::Rank;
use super::label::Slot;
use super::saved::{Saved, order_of};
use crate::play::{Day, Deal, Friends, Game, GameKey, Listing, Seats};

/// What one instance's cookies may take, less the room to note a dropped game's seat and to tell of it.
const MOST_BYTES: usize = 4880;
/// nginx refuses a header of 8 KB.
const MOST_HEADER_BYTES: usize = 7880;
/// Keeps the home page short, and the cookie count far below what browsers allow.
const MOST_GAMES: usize = 24;
/// So many games in progress outlast the groups, which their next links bring back.
const FEWEST_GAMES: usize = 5;
/// An unfinished daily is the last to go while it is within this many days of today.
const DAILY_GRACE_DAYS: u16 = 2;

/// The order in which games make way. Within each step the least recently played goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Unreadable,
    Hidden,
    NeverRolled,
    Finished,
    Watched,
    Solo,
    WithPeople,
    OpenDaily,
    JustSaved,
}

impl Device {
    /// Drops games and groups until the cookies are within their limits.
    pub(super) fn make_room(&mut self) {
        let has_too_many = |device: &Self| device.jar.game_slots().len() > MOST_GAMES;
        let is_over = |device: &Self| device.jar.own_bytes() > MOST_BYTES || has_too_many(device);
        let mut leaving =
            if is_over(self) { self.order_of_leaving() } else { Vec::new() }.into_iter().peekable();
        while is_over(self) {
            let is_spare = leaving.len() > FEWEST_GAMES
                || leaving.peek().is_some_and(|&(worth, _)| worth <= Worth::Finished);
            if is_spare || !self.drop_group() {
                let Some((worth, slot)) = leaving.next() else { break };
                self.drop_game(slot, worth);
            }
        }
        while self.jar.all_bytes() > MOST_HEADER_BYTES && self.jar.remove_foreign() {}
    }

    fn order_of_leaving(&self) -> Vec<(Worth, Slot)> {
        let worth_of = |slot| match Saved::read(&self.jar, slot).map(|saved| worth(&saved, self.today())) {
            None => Worth::Unreadable,
            // Looking at other people's games must not push out one's own.
            Some(worth) if Some(slot) != self.just_saved || worth == Worth::Watched => worth,
            Some(_) => Worth::JustSaved,
        };
        let mut games: Vec<_> =
            self.jar.game_slots().into_iter().map(|slot| (worth_of(slot), slot)).collect();
        games.sort_by_cached_key(|&(worth, slot)| (worth, order_of(&self.jar, slot)));
        games
    }

    /// Drops the group that was opened longest ago, and keeps who the device is in it. Says whether there was one.
    fn drop_group(&mut self) -> bool {
        let held = self.profile().joined().map(|joined| joined.group.id);
        let Some(id) = held.filter(|&id| Some(id) != self.just_opened).last() else { return false };
        self.profile_mut().groups.remove(&id);
        self.jar.remove(Rank::Room, Slot::Group(id));
        true
    }

    fn drop_game(&mut self, slot: Slot, worth: Worth) {
        let (saved, today) = (Saved::read(&self.jar, slot), self.today());
        self.jar.remove(Rank::Room, slot);
        let Some(Saved { game, keys, notes }) = saved else { return };
        if game.friends().is_some() && !game.is_over() && notes.listing != Listing::Closed {
            self.profile_mut().seats.set(GameKey::of(&game, &keys), notes.seats);
        }
        if (worth >= Worth::Watched && !game.is_over()) || (worth == Worth::NeverRolled && has_people(&game))
        {
            self.told.note_loss(today);
        }
    }
}

fn worth(Saved { game, notes, .. }: &Saved, today: Day) -> Worth {
    let day = game.deal().and_then(Deal::day);
    let is_unsent = notes.is_to_send(game, today);
    match notes.seats {
        _ if notes.listing != Listing::Listed => Worth::Hidden,
        Some(Seats::One(_)) if is_unsent => Worth::WithPeople,
        _ if game.is_over() => Worth::Finished,
        _ if day.is_some_and(|day| day.0.abs_diff(today.0) <= DAILY_GRACE_DAYS) => Worth::OpenDaily,
        None => Worth::Watched,
        _ if !game.is_begun() && !game.friends().is_some_and(Friends::is_rematch) => Worth::NeverRolled,
        _ if has_people(game) => Worth::WithPeople,
        _ => Worth::Solo,
    }
}

fn has_people(game: &Game) -> bool {
    game.friends().is_some()
        || matches!(game, Game::Pad(_))
        || game.deal().is_some_and(|deal| deal.day().is_none())
}
