//! Counting a finished game. The browser whose mark it has does so whenever it sees it, and the
//! journal takes each game once.

use super::label::Slot;
use super::{Device, Saved};
use crate::links::Keys;
use crate::play::history::{Played, Reviewed};
use crate::play::{Attempt, BrowserId, Finisher, Game, GameKey, Listing, Notes, Seats};
use crate::rules::five::{Seat, Totals};

impl Device {
    /// This browser's id, which it is given if it has none.
    pub(super) fn browser(&mut self) -> BrowserId {
        let id = self.profile().history.journal.browser.unwrap_or_else(|| BrowserId::new(self.random()));
        *self.profile_mut().history.journal.browser.insert(id)
    }

    /// Marks the seat whose last box the player has just filled.
    pub(super) fn mark_finish(&mut self, before: &Game, next: &mut Game) {
        let seat = before.to_move();
        if next.has_finished(seat) && !before.has_finished(seat) && next.finisher(seat).is_none() {
            next.set_finisher(seat, Some(Finisher::Browser(self.browser().mark(next.id()))));
            if let Some(attempt) = next.attempt_mut() {
                attempt.finished = Some(self.today());
            }
        }
    }

    pub(super) fn marked_seat(&self, game: &Game) -> Option<Seat> {
        game.seat_marked_by(self.profile().history.journal.browser?)
    }

    /// Whether a game that is not saved here is known to be new to the history.
    pub(super) fn is_due(&self, game: &Game, keys: &Keys) -> bool {
        let journal = &self.profile().history.journal;
        !game.is_over()
            && journal.find(GameKey::of(game, keys)).is_none()
            && !journal.may_have_forgotten(game.begun())
    }

    /// Counts a finished game if it is this browser's, or corrects its entry. `totals` are those of a
    /// friend game whose last turn has not arrived.
    pub(super) fn count(&mut self, game: &Game, keys: &Keys, notes: Option<Notes>, totals: Option<&Totals>) {
        let (marked, key, today) = (self.marked_seat(game), GameKey::of(game, keys), self.today());
        if let Some((group, guest)) = game.attempt().and_then(Attempt::guest) {
            if let Some(score) = game.score_in_groups().filter(|_| marked.is_some()) {
                self.just_opened = Some(group);
                self.profile_mut().add_guest_score(group, guest, score);
            }
            return;
        }
        let known = self.profile().history.journal.find(key);
        let seats_known = known.filter(|_| game.friends().is_some()).map(Played::seats);
        let seats = match notes {
            Some(notes) if notes.seats.is_some() || notes.friend.is_watching => notes.seats,
            _ => seats_known.unwrap_or(marked.map(|seat| Seats::in_game(game, seat))),
        };
        let is_due = notes.is_some_and(|notes| notes.is_due);
        // Where a link does not say who filled a last box, it counts where it was being played.
        let is_unmarked =
            |seats: Seats| game.has_finished(seats.own()) && game.finisher(seats.own()).is_none();
        if marked.is_none() && seats_known.is_none() && !(is_due && seats.is_some_and(is_unmarked)) {
            return;
        }
        let seats = seats.filter(|seats| game.finisher(seats.own()) != Some(Finisher::Computer));
        let mut played = match (game, totals) {
            (Game::Five(five), Some(totals)) => Played::among_friends(five, totals, key, seats, today),
            _ => Played::of(game, key, seats, today),
        };
        let same = known.filter(|known| (known.score, known.seats()) == (played.score, played.seats()));
        played.review = same.and_then(|known| known.review).or_else(|| match game {
            Game::Five(five) => Some(Reviewed::of(five, seats?.own(), self.around.values.get()?)),
            _ => None,
        });
        self.profile_mut().history.record(played, is_due);
        self.profile_mut().reconcile(today);
    }

    /// If `game` is the rematch of one known here, closes that one and gives the seats that follow.
    /// The rematch carries its totals, so it counts even if its last turn never arrived.
    pub(super) fn close_game_before(&mut self, game: &Game) -> Option<Seats> {
        let friends = game.friends().filter(|friends| friends.is_rematch())?;
        let key = GameKey::before(game.id());
        let mut saved = self.jar.game_slots().into_iter().filter_map(|slot| Saved::read(&self.jar, slot));
        let is_before = |saved: &Saved| {
            GameKey::of(&saved.game, &saved.keys) == key && saved.game.seats() == game.seats()
        };
        let seats = match saved.find(is_before) {
            Some(before) => {
                if let Some(totals) = friends.last_totals.as_ref().filter(|_| !before.game.is_over()) {
                    let totals = totals.map(|seat, _| totals[totals.before(seat)]);
                    self.count(&before.game, &before.keys, Some(before.notes), Some(&totals));
                }
                Saved::amend(&mut self.jar, Slot::of(&before.game), |notes| {
                    (notes.listing, notes.is_due) = (Listing::Closed, false);
                });
                before.notes.seats
            }
            None => self.seats_remembered(key),
        };
        seats.filter(|seats| game.seats().contains(&seats.own())).map(|seats| seats.moved_up(friends))
    }

    /// The seats that were held in a game that is not saved here.
    pub(super) fn seats_remembered(&self, key: GameKey) -> Option<Seats> {
        let profile = self.profile();
        profile.history.journal.find(key).map_or_else(|| profile.seats.find(key), Played::seats)
    }
}
