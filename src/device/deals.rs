//! A device's part in dailies and duels: its one attempt at each, and the row that is its player's.

use super::jar::Rank;
use super::label::Slot;
use super::{Arrival, Destination, Device, Saved, Sitting};
use crate::links::Keys;
use crate::play::history::{Played, Row};
use crate::play::{
    Attempt, Contest, Deal, Entrant, Entry, Game, Listing, Name, News, Nickname, Notes, Party, Player,
    PlayerId, Standings,
};

impl Device {
    /// `carried` is the table of the link that is open, if one is.
    pub fn contest(&self, deal: Deal, carried: &Standings, arrival: Arrival) -> Contest {
        let (saved, history) = (Saved::read(&self.jar, Slot::of_deal(deal)), &self.profile().history);
        let attempt = saved.as_ref().and_then(|saved| saved.game.attempt());
        let ids =
            [self.preferences.player, attempt.map(|own| own.player.id), attempt.and_then(|own| own.begun_by)];
        let row_where = |is_own: &dyn Fn(&Entry) -> bool| carried.entries().iter().copied().find(is_own);
        let own = match (self.result(deal, saved.as_ref()), arrival) {
            // A group knows a score by its member's name, and not by the id on its row.
            (Some(own), _) => Some(
                row_where(&|row| row.is_like(&own)).filter(|_| history.result(deal).is_none()).unwrap_or(own),
            ),
            (None, Arrival::AsResult(row)) if !self.has_cookies => carried.find(row).copied(),
            (None, _) if saved.is_none() && history.journal.may_have_forgotten(deal.begun()) => {
                row_where(&|row| Some(row.player.id) == self.preferences.player)
            }
            (None, _) => None,
        };
        let mut contest =
            Contest::new(deal, carried, history.journal.of_deal(deal).and_then(Played::others), own);
        contest.is_claimed = history.claimed(deal).is_some();
        if own.is_none() {
            contest.entrant = match row_where(&|row| ids.iter().flatten().any(|&id| row.involves(id))) {
                Some(row) => Entrant::InDoubt(row.id()),
                None if saved.is_some_and(|saved| saved.game.is_begun()) => Entrant::UnderWay,
                None => Entrant::NotBegun,
            };
        }
        contest
    }

    /// What this device alone knows of a deal.
    pub fn known_contest(&self, deal: Deal) -> Contest {
        self.contest(deal, &Standings::default(), Arrival::Outside)
    }

    /// The game that gave the viewer's result, if this device still has it.
    pub fn own_game(&self, contest: &Contest) -> Option<Saved> {
        let own = contest.own()?.id();
        self.saved(Slot::of_deal(contest.deal))
            .filter(|saved| saved.game.entry().is_some_and(|entry| entry.id() == own))
    }

    /// Leads to this device's one attempt at a deal, which is begun if there is none. `answered` is the
    /// table of the link from which the player chose to play.
    pub fn attempt(&mut self, deal: Deal, keys: &Keys, answered: Standings, par: Option<u32>) -> Destination {
        let saved = self.saved(Slot::of_deal(deal));
        if let Some(result) = self.result(deal, saved.as_ref()) {
            let own = saved.filter(|saved| saved.game.entry().is_some_and(|entry| entry.id() == result.id()));
            return own.map_or(Destination::Table(deal), |saved| Destination::Game(saved.into()));
        }
        let attempt = Attempt::new(deal, self.player(), answered);
        self.resume(saved.as_ref(), attempt, par, keys)
    }

    /// The same for a guest, or for a member whose browser blocks cookies.
    pub fn attempt_in_party(&mut self, deal: Deal, keys: &Keys, player: Player, party: Party) -> Destination {
        let attempt = Attempt { party: Some(party), ..Attempt::new(deal, player, Standings::default()) };
        let saved = attempt.guest().and_then(|guest| self.saved(Slot::of_guest(deal, guest)));
        self.resume(saved.as_ref(), attempt, None, keys)
    }

    /// "That was me", of a row. A player with no name borrows the row's.
    pub fn claim_result(&mut self, deal: Deal, row: Entry) {
        self.profile_mut().history.claim(Row { deal, id: row.id() });
        if self.preferences.nickname.name.is_none() {
            self.preferences.borrow_name(row.name());
        }
    }

    /// The same of an unfinished attempt, which then goes on here.
    pub fn claim_attempt(&mut self, sitting: &Sitting) {
        if sitting.notes().is_none() {
            self.keep_move(sitting, sitting.game.clone());
            Saved::amend(&mut self.jar, Slot::of(&sitting.game), |notes| notes.news = Some(News::Claimed));
        }
    }

    /// Takes back the claim in a deal, with the name that it lent. Says whether there was one.
    pub fn unclaim(&mut self, deal: Deal, table: &Standings) -> bool {
        let (slot, row) = (Slot::of_deal(deal), self.profile().history.claimed(deal));
        let is_claimed = |saved: &Saved| match saved.game.entry() {
            Some(entry) => Some(entry.id()) == row,
            None => saved.notes.news == Some(News::Claimed),
        };
        let has_game = Saved::read(&self.jar, slot).as_ref().is_some_and(is_claimed);
        if has_game {
            self.jar.remove(Rank::Game, slot);
        }
        let lent = row.and_then(|row| table.find(row)).map(Entry::name);
        if row.is_some() && lent.is_none_or(|name| name == self.preferences.nickname.name) {
            self.preferences.borrow_name(None);
        }
        self.profile_mut().history.unclaim(deal);
        has_game || row.is_some()
    }

    /// Names this device's player. `seen` is what a link calls them, which the new name must outrank.
    pub fn rename(&mut self, name: Option<Name>, seen: Nickname) -> Nickname {
        self.preferences.nickname = self.preferences.nickname.newer(seen).renamed(name);
        self.preferences.nickname
    }

    /// This device's player, who is given an id if they have none.
    pub(super) fn player(&mut self) -> Player {
        let id = self.preferences.player.unwrap_or_else(|| PlayerId::new(self.random()));
        Player { id: *self.preferences.player.insert(id), nickname: self.preferences.nickname }
    }

    /// The player's row in a deal, under their newest name. A row that they have claimed may be someone
    /// else's after all, so there any name that it has elsewhere outranks theirs.
    pub(super) fn result(&self, deal: Deal, saved: Option<&Saved>) -> Option<Entry> {
        let (profile, nickname) = (self.profile(), self.preferences.nickname);
        let is_claimed = profile.history.claimed(deal).is_some();
        let played = saved.and_then(|saved| saved.game.entry()).filter(|_| !is_claimed);
        let Some(mut own) = played.or_else(|| profile.history.result(deal)) else {
            return profile.result_in_groups(deal);
        };
        let known = own.player.nickname;
        own.player.nickname = if is_claimed { known.or_borrowed(nickname) } else { known.newer(nickname) };
        Some(own)
    }

    /// Goes on with the saved attempt, or begins `new`. A daily carries the link that was answered last,
    /// and a duel all that were.
    fn resume(&mut self, saved: Option<&Saved>, new: Attempt, par: Option<u32>, keys: &Keys) -> Destination {
        let mut own = saved.cloned().unwrap_or_else(|| {
            let game = Game::new_attempt(self.fresh_game_id(), new.clone(), par, self.around.now, keys);
            Saved { notes: Notes::taking_up(&game, true), game, keys: keys.clone() }
        });
        if let Some(attempt) = own.game.attempt_mut().filter(|_| new.rivals.count() > 0) {
            attempt.rivals =
                if new.deal.day().is_some() { new.rivals } else { new.rivals.merged(&attempt.rivals) };
        }
        own.notes.listing = Listing::Listed;
        if saved != Some(&own) {
            self.save(&own.game, &own.keys, own.notes);
        }
        Destination::Game(own.into())
    }
}
