//! A device's seat in a friend game: taking it, correcting it, and choosing between two branches.

use super::label::Slot;
use super::{Device, Saved, SavedCopy, Sitting, Viewer};
use crate::links::Keys;
use crate::play::{
    Five, FormerName, Game, Grounds, Listing, Mode, Name, News, Nickname, Notes, PutAside, Seats,
};
use crate::rules::five::Seat;

/// Who a device says that it plays for in a friend game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Seat(Seat),
    /// Everyone, round this phone.
    Together,
    /// Only its own player again.
    Apart,
    /// Nobody.
    Watching,
}

/// What becomes of a turn that was played in the seat which is given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongTurn {
    /// It stays, as when the phone is only handed over.
    Keep,
    TakeBack,
}

/// Which of two branches goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Link,
    Saved,
}

impl Device {
    /// Takes a seat in a friend game, or all of them, and gives the saved game as it then stands.
    pub fn seat(
        &mut self,
        sitting: &Sitting,
        seating: Seating,
        wrong_turn: WrongTurn,
    ) -> (Game, Option<Seats>) {
        let own = sitting.viewer.seats().map_or(sitting.game.to_move(), Seats::own);
        let seats = match seating {
            Seating::Seat(seat) => Some(Seats::One(seat)),
            Seating::Together => Some(Seats::All { own }),
            Seating::Apart => Some(Seats::One(own)),
            Seating::Watching => None,
        };
        let (before, keys, today) = (sitting.own_branch(), &sitting.keys, self.today());
        let Some(mut five) = before.five().cloned() else { return (before.clone(), seats) };
        let mut notes = sitting.notes().unwrap_or(Notes::new(None, false));
        // The others have had no link yet, or one that no longer stands.
        let mut is_news_to_others = notes.seats.is_some_and(Seats::are_all);
        if notes.seats.map(Seats::own) != seats.map(Seats::own) {
            if wrong_turn == WrongTurn::TakeBack && sitting.can_take_back_turn() {
                is_news_to_others = five.position().current().dice().is_none();
                take_back_turn(&mut five, keys, &mut notes, seats);
            }
            take_back_name(&mut five, &mut notes, seats, wrong_turn);
            notes.friend.taken_at = Some(five.move_count());
        }
        if let Mode::Friend(friends) = &mut five.mode {
            friends.is_together = seats.is_some_and(Seats::are_all);
        }
        let moving = seats.filter(|seats| seats.hold(five.position().to_move()));
        let resumed = moving.and_then(|seats| Some((notes.friend.put_aside?.played_in(&five, keys)?, seats)));
        if let Some((next, seats)) = &resumed {
            notes.friend = notes.friend.after_move(&five, next, *seats, today);
        }
        let (mut game, news) = (Game::Five(five), resumed.is_some().then_some(News::TurnCameBack));
        if let Some((next, _)) = resumed {
            let unplayed = std::mem::replace(&mut game, Game::Five(next));
            self.mark_finish(&unplayed, &mut game);
        }
        let can_send = matches!(seats, Some(Seats::One(own)) if game.is_over() || own != game.to_move());
        let unsent_since =
            notes.friend.unsent_since.or((is_news_to_others && !game.is_over()).then_some(today));
        (notes.friend.is_watching, notes.friend.unsent_since) =
            (seats.is_none(), unsent_since.filter(|_| can_send));
        self.save(&game, keys, Notes { seats, listing: Listing::Listed, news, ..notes });
        (game, seats)
    }

    /// Names the seat to move, and this device's own player if that is theirs. Gives the game as it then stands.
    pub fn rename_mover(&mut self, sitting: &Sitting, name: Option<Name>) -> Game {
        let (mut game, mover) = (sitting.game.clone(), sitting.game.to_move());
        let Some(friends) = game.friends_mut() else { return game };
        let former = FormerName(std::mem::replace(&mut friends.names[mover], name));
        let game = self.keep_move(sitting, game);
        if !matches!(sitting.viewer, Viewer::Player(seats) if seats.own() != mover) {
            self.rename(name, Nickname::default());
            Saved::amend(&mut self.jar, Slot::of(&game), |notes| {
                notes.friend.renamed_from.get_or_insert(former);
            });
        }
        game
    }

    /// A link that is sent on from one phone is for separate ones.
    pub fn note_sent(&mut self, sitting: &Sitting) {
        let SavedCopy::Current(notes) = sitting.copy else { return };
        let is_parting = notes.seats.is_some_and(Seats::are_all) && !sitting.game.is_over();
        if is_parting {
            self.seat(sitting, Seating::Apart, WrongTurn::Keep);
        }
        if is_parting || notes.friend.unsent_since.is_some() {
            Saved::amend(&mut self.jar, Slot::of(&sitting.game), |notes| notes.friend.unsent_since = None);
        }
    }

    /// Settles a parting, and gives the game that goes on. Its link tells the others, so it is to be sent.
    pub fn choose(&mut self, sitting: &Sitting, branch: Branch) -> Game {
        let mut game = sitting.game.clone();
        let SavedCopy::Parted(saved) = &sitting.copy else { return game };
        let mut notes = saved.notes;
        if branch == Branch::Link {
            notes = self.leave_saved_branch(sitting, &mut game).unwrap_or(notes);
        } else if let (Game::Five(link), Game::Five(mut own)) = (&game, saved.game.clone()) {
            own.prevail_over(link, notes.seats.map(Seats::own));
            game = Game::Five(own);
        }
        let is_to_send = notes.seats.is_some_and(|seats| game.is_over() || !seats.hold(game.to_move()));
        notes.friend.unsent_since = is_to_send.then(|| self.today());
        self.save(&game, &sitting.keys, Notes { listing: Listing::Listed, news: None, ..notes });
        game
    }

    /// Has `next`, which is the game shown or follows from it, withdraw a saved branch that has parted
    /// from that. Gives the notes that go on with it.
    pub(super) fn leave_saved_branch(&mut self, sitting: &Sitting, next: &mut Game) -> Option<Notes> {
        let mut notes = sitting.notes()?;
        if let (SavedCopy::Parted(saved), Game::Five(next)) = (&sitting.copy, next) {
            let (own, link) = saved.game.five().zip(sitting.game.five())?;
            next.prevail_over(own, notes.seats.map(Seats::own));
            notes.is_due |= self.uncount(saved, &sitting.game);
            notes.friend = notes.friend.after_link(own, link);
        }
        Some(notes)
    }
}

/// Goes back to where the seat was taken, with a mark that has the other phones do the same.
fn take_back_turn(five: &mut Five, keys: &Keys, notes: &mut Notes, new: Option<Seats>) {
    let Some(Ok(earlier)) = notes.friend.taken_at.map(|moves| five.rewound(moves, keys)) else { return };
    let wrong = std::mem::replace(five, earlier);
    five.withdraw(&wrong, new.map(Seats::own), Grounds::Mistake);
    notes.friend.put_aside = Some(PutAside::of(&wrong, wrong.move_count()));
    (notes.friend.played_until, notes.friend.unsent_since) = (0, None);
}

/// Takes back the name given to the seat that is left, unless its turn stays and the name is not plainly
/// the new seat's.
fn take_back_name(five: &mut Five, notes: &mut Notes, new: Option<Seats>, wrong_turn: WrongTurn) {
    let Some(old) = notes.seats else { return };
    let is_unplayed = notes.friend.taken_at == Some(five.move_count());
    let (Some(FormerName(former)), Mode::Friend(friends)) =
        (notes.friend.renamed_from.take(), &mut five.mode)
    else {
        return;
    };
    let typed = friends.names[old.own()];
    let is_new_seats = new.is_some_and(|new| friends.names[new.own()] == typed);
    if is_unplayed || is_new_seats || wrong_turn == WrongTurn::TakeBack {
        friends.names[old.own()] = former;
        if let Some(new) = new {
            friends.names[new.own()] = friends.names[new.own()].or(typed);
        }
    }
}
