//! The games of a device: opening them, moving in them and saving them.

use std::cmp::Reverse;

use super::label::Slot;
use super::saved::order_of;
use super::viewer::{Memory, decide};
use super::{Arrival, Destination, Device, Saved, SavedCopy, Sitting, Viewer};
use crate::links::Keys;
use crate::play::{
    Attempt, Dealer, Fifty, Game, GameId, GameKey, Listing, Name, News, Nickname, Notes, Party, Progress,
    Seats,
};

impl Device {
    pub fn fresh_game_id(&mut self) -> GameId {
        GameId::new(self.today(), self.random())
    }

    /// Every saved game that is not hidden, the most recently played first.
    pub fn games(&self) -> Vec<Saved> {
        let saved = self.slots_by_recency().into_iter().filter_map(|slot| self.saved(slot));
        saved.filter(|saved| saved.notes.listing == Listing::Listed).collect()
    }

    pub fn has_saved(&self, game: &Game) -> bool {
        Saved::read(&self.jar, Slot::of(game)).is_some_and(|saved| saved.game.is_same_game(game))
    }

    /// Decides who is looking at a game, and keeps what its link has to tell: how far the game has come,
    /// that it is over, and the scores beside it.
    pub fn open_game(&mut self, game: &Game, keys: &Keys, arrival: Arrival) -> Result<Sitting, Destination> {
        let saved = self.saved(Slot::of(game));
        let mut memory = Memory { has_cookies: self.has_cookies, today: self.today(), ..Memory::default() };
        memory.marked = game.is_over().then(|| self.marked_seat(game)).flatten();
        let own_deal = game.attempt().filter(|attempt| attempt.guest().is_none()).map(|attempt| attempt.deal);
        memory.result = own_deal.and_then(|deal| self.result(deal, saved.as_ref()));
        match saved.as_ref().filter(|saved| saved.game.is_same_game(game)) {
            Some(copy) if copy.notes.listing == Listing::Closed => {
                memory.rematch = self
                    .saved(Slot::of_id(game.id().followed_by(copy.keys.rematch_id(game.id()), self.today())));
            }
            None if game.friends().is_some() => {
                memory.inherited = self.close_game_before(game);
                memory.remembered = self.seats_remembered(GameKey::of(game, keys));
                // A rematch whose id has no day is shown to be new by the game before it.
                let is_new =
                    memory.inherited.is_some() && memory.remembered.is_none() && game.begun().is_none();
                memory.is_due = is_new || self.is_due(game, keys);
            }
            _ => {}
        }
        memory.saved.clone_from(&saved);
        let mut sitting = decide(game, keys, memory, arrival).inspect_err(|destination| {
            if let Destination::Game(taught) = destination
                && taught.game.is_same_game(game)
                && saved.as_ref() != Some(taught)
            {
                self.save(&taught.game, &taught.keys, taught.notes);
            }
        })?;
        match sitting.copy {
            SavedCopy::Behind(mut notes) => {
                notes.is_due |= saved.is_some_and(|saved| self.uncount(&saved, &sitting.game));
                sitting.copy = SavedCopy::Current(self.save(&sitting.game, keys, notes));
            }
            SavedCopy::Current(_) | SavedCopy::None if game.is_over() => {
                self.count(&sitting.game, keys, sitting.notes(), None);
            }
            _ => {}
        }
        if let Some((deal, attempt)) = own_deal.zip(game.attempt()) {
            self.profile_mut().history.journal.see(deal, &attempt.rivals.with(game.entry()));
        }
        Ok(sitting)
    }

    /// As [`Device::open_game`], for what is no move and so applies to the newest state of a friend game.
    pub fn open_newest(&mut self, game: &Game, keys: &Keys) -> Result<Sitting, Destination> {
        match self.open_game(game, keys, Arrival::Posting) {
            Err(Destination::Game(saved)) if saved.game.is_same_game(game) => {
                self.open_game(&saved.game, &saved.keys, Arrival::Posting)
            }
            decision => decision,
        }
    }

    /// As [`Device::open_game`], for a move. A newcomer to a friend game plays on a phone of their own,
    /// and a turn that was put aside here comes back in place of the move.
    pub fn open_to_move(&mut self, game: &Game, keys: &Keys) -> Result<Sitting, Destination> {
        let mut sitting = self.open_game(game, keys, Arrival::Posting)?;
        if let (Viewer::Visitor, Some(friends)) = (sitting.viewer, sitting.game.friends_mut()) {
            friends.is_together = false;
        }
        let put_aside = sitting.friend_notes().put_aside.filter(|_| !sitting.viewer.waits_in(game));
        match put_aside.and_then(|turn| turn.played_in(sitting.game.five()?, keys)) {
            Some(five) => {
                let game = self.keep_move(&sitting, Game::Five(five));
                Saved::amend(&mut self.jar, Slot::of(&game), |notes| notes.news = Some(News::TurnCameBack));
                self.saved(Slot::of(&game)).map_or(Ok(sitting), |saved| Err(Destination::Game(saved.into())))
            }
            None => Ok(sitting),
        }
    }

    /// Whether the device knows a game to be over.
    pub fn has_finished(&self, game: &Game, keys: &Keys) -> bool {
        self.profile().history.journal.find(GameKey::of(game, keys)).is_some()
            || self.saved(Slot::of(game)).is_some_and(|own| own.game.is_same_game(game) && own.game.is_over())
    }

    /// Saves a game that this device's player starts.
    pub fn begin(&mut self, game: &Game, keys: &Keys) {
        self.save(game, keys, Notes::taking_up(game, true));
    }

    /// Leads to the rematch of a finished game, which is begun unless the device has it already.
    pub fn begin_rematch(&mut self, next: &Game, keys: &Keys) -> Result<Sitting, Destination> {
        if next.friends().is_none() && !self.has_saved(next) {
            self.begin(next, keys);
        }
        let is_new = !self.has_saved(next);
        let sitting = self.open_game(next, keys, Arrival::Outside)?;
        if is_new && sitting.viewer.waits_in(next) {
            let today = self.today();
            Saved::amend(&mut self.jar, Slot::of(next), |notes| notes.friend.unsent_since = Some(today));
        }
        Ok(sitting)
    }

    /// The game in which the viewer's move is to be made. People pass on the address of a daily
    /// that they have not begun, so that becomes a new attempt, under `name` if cookies are blocked.
    pub fn game_to_play(&mut self, sitting: &Sitting, name: Option<Name>) -> Game {
        match sitting.game.attempt() {
            Some(attempt) if !sitting.game.is_begun() && sitting.notes().is_none() => {
                let mut player = self.player();
                player.nickname = player.nickname.newer(Nickname::first(name));
                // Whoever accepted a challenge under a name may have gone on in another browser.
                if !attempt.rivals.entries().is_empty() {
                    player.nickname = player.nickname.or_borrowed(attempt.player.nickname);
                }
                let attempt = match attempt.party {
                    Some(Party::Guest { .. }) => attempt.clone(),
                    Some(Party::Carried { .. }) if !self.has_cookies => attempt.clone(),
                    _ => Attempt::new(attempt.deal, player, attempt.rivals.clone()),
                };
                let par = sitting.game.fifty().map(Fifty::par);
                Game::new_attempt(self.fresh_game_id(), attempt, par, self.around.now, &sitting.keys)
            }
            _ => sitting.game.clone(),
        }
    }

    /// Saves the state that the viewer's move has led to, and gives the game to link to. A move in
    /// another branch than the saved one chooses that branch.
    pub fn keep_move(&mut self, sitting: &Sitting, mut next: Game) -> Game {
        self.mark_finish(&sitting.game, &mut next);
        let is_due = sitting.notes().is_none()
            && (!next.is_same_game(&sitting.game) || self.is_due(&sitting.game, &sitting.keys));
        let taken_up = Notes::taking_up(&sitting.game, is_due);
        let known = self.leave_saved_branch(sitting, &mut next);
        let mut notes =
            Notes { listing: Listing::Listed, news: None, held: None, ..known.unwrap_or(taken_up) };
        if notes.seats.is_none() {
            notes.friend.taken_at = taken_up.friend.taken_at;
        }
        let known = sitting.notes().and_then(|notes| notes.seats).or(sitting.viewer.seats());
        let seats = *notes.seats.insert(known.unwrap_or(Seats::of_mover(&sitting.game)));
        if let Some((before, next)) =
            sitting.game.five().zip(next.five()).filter(|_| next.friends().is_some())
        {
            notes.friend = notes.friend.after_move(before, next, seats, self.today());
        }
        let mut own = next.clone();
        if sitting.notes().is_none() {
            // With cookies blocked every move looks like a stranger's, so the link stays as it is.
            // If the cookie does come back, it says whose game this now is.
            if let Some(attempt) = own.attempt_mut().filter(|_| self.has_cookies || !next.is_over()) {
                attempt.pass_to(self.player());
            }
            if self.has_cookies {
                next.clone_from(&own);
            }
        }
        self.save(&own, &sitting.keys, notes);
        next
    }

    /// Keeps the dice that are ticked in a saved game, for a player who leaves its page and comes back.
    pub fn note_held(&mut self, sitting: &Sitting, dice: [bool; 5]) {
        if let (SavedCopy::Current(_), Some(five)) = (&sitting.copy, sitting.game.five()) {
            Saved::amend(&mut self.jar, Slot::of(&sitting.game), |notes| {
                notes.held = Some((five.move_count(), dice));
            });
        }
    }

    /// Takes a game off the home page. It still only moves forward, and is the first to be dropped.
    pub fn hide(&mut self, game: &Game, keys: &Keys) {
        self.profile_mut().history.journal.hide(GameKey::of(game, keys));
        Saved::amend(&mut self.jar, Slot::of(game), |notes| notes.listing = Listing::Removed);
    }

    fn slots_by_recency(&self) -> Vec<Slot> {
        let mut slots = self.jar.game_slots();
        slots.sort_by_cached_key(|&slot| Reverse(order_of(&self.jar, slot)));
        slots
    }

    pub(super) fn saved(&self, slot: Slot) -> Option<Saved> {
        Saved::read(&self.jar, slot).map(|saved| self.with_own_name(saved))
    }

    /// Saves a state of a game, counts it if it is over, and gives its notes as they then stand.
    pub(super) fn save(&mut self, game: &Game, keys: &Keys, mut notes: Notes) -> Notes {
        // The id comes before the first last box, so that games which end side by side get one mark.
        if notes.seats.is_some() && !self.jar.has(Slot::JOURNAL) {
            self.browser();
        }
        if game.is_over() {
            self.count(game, keys, Some(notes), None);
            notes.is_due = false;
        }
        // The device keeps its player's name and its groups once, not in each game.
        let mut bare = game.clone();
        if let Some(attempt) = bare.attempt_mut().filter(|attempt| attempt.guest().is_none()) {
            (attempt.rivals, attempt.party) = (attempt.rivals.clone().with_short_names(), None);
            if attempt.player.nickname == self.preferences.nickname {
                attempt.player.nickname = Nickname::default();
            }
        }
        Saved::write(&mut self.jar, bare, keys, notes);
        self.just_saved = Some(Slot::of(game));
        notes
    }

    /// Takes a finished friend game out of the history as another branch replaces it. Says whether it was there.
    pub(super) fn uncount(&mut self, saved: &Saved, next: &Game) -> bool {
        saved.game.is_over()
            && next.friends().is_some()
            && saved.game.is_same_game(next)
            && saved.game.against(next) != Progress::Same
            && self.profile_mut().history.journal.withdraw(GameKey::of(&saved.game, &saved.keys))
    }

    /// Gives a saved attempt the name that its player has today.
    fn with_own_name(&self, mut saved: Saved) -> Saved {
        if let Some(attempt) = saved.game.attempt_mut().filter(|attempt| attempt.guest().is_none()) {
            attempt.player.nickname = attempt.player.nickname.newer(self.preferences.nickname);
        }
        saved
    }
}
