//! A device's seat in a friend game: taking it, correcting it, and choosing between two branches.

use super::label::Slot;
use super::{Destination, Device, Saved, SavedCopy, Sitting, Viewer};
use crate::links::Keys;
use crate::play::{FormerName, Game, GameKey, Listing, Name, Nickname, Notes, SeatNotes, Seats, TakenBack};
use crate::rules::five::{Move, Seat};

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

impl Device {
    /// Takes a seat in a friend game, or all of them, and gives the game as it then stands.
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
        let (mut game, keys) = (sitting.game.clone(), &sitting.keys);
        let mut notes = sitting.notes().unwrap_or(Notes::new(None, false));
        if notes.seats.map(Seats::own) != seats.map(Seats::own)
            && !matches!(sitting.copy, SavedCopy::Ahead(_))
        {
            leave_seat(&mut game, keys, &mut notes, seats, wrong_turn);
            notes.friend.taken_at = Some(game.moves().count());
        }
        if seats.is_some_and(|seats| seats.hold(game.to_move())) {
            bring_back_turn(&mut game, keys, &mut notes.friend);
        }
        if let Some(friends) = game.friends_mut() {
            friends.is_together = seats.is_some_and(Seats::are_all);
        }
        let is_to_send =
            |_: &_| matches!(seats, Some(Seats::One(own)) if game.is_over() || own != game.to_move());
        notes.friend = SeatNotes {
            is_watching: seats.is_none(),
            unsent_since: notes.friend.unsent_since.filter(is_to_send),
            ..notes.friend
        };
        self.keep(sitting, &game, Notes { seats, listing: Listing::Listed, news: None, ..notes });
        (game, seats)
    }

    /// Stops a visitor from playing a turn again that they took back: it comes back instead.
    pub fn refuse_second_try(&mut self, sitting: &Sitting) -> Result<(), Destination> {
        if sitting.viewer == Viewer::Visitor
            && matches!(sitting.friend_notes().taken_back, Some(TakenBack::Turn(_)))
        {
            self.seat(sitting, Seating::Seat(sitting.game.to_move()), WrongTurn::Keep);
            return self
                .saved(Slot::of(&sitting.game))
                .map_or(Ok(()), |saved| Err(Destination::Game(saved.into())));
        }
        Ok(())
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

    pub fn note_sent(&mut self, sitting: &Sitting) {
        if matches!(sitting.copy, SavedCopy::Current(notes) if notes.friend.unsent_since.is_some()) {
            Saved::amend(&mut self.jar, Slot::of(&sitting.game), |notes| notes.friend.unsent_since = None);
        }
    }

    /// Saves the branch that is shown in place of one that is further on.
    pub fn prefer(&mut self, sitting: &Sitting) {
        if let SavedCopy::Ahead(saved) = &sitting.copy {
            let mut notes = Notes { listing: Listing::Listed, news: None, ..saved.notes };
            notes.is_due |=
                self.profile_mut().history.journal.withdraw(GameKey::of(&saved.game, &saved.keys));
            notes.friend =
                SeatNotes { parting_turn: None, ..notes.friend.after_link(&saved.game, &sitting.game) };
            self.save(&sitting.game, &sitting.keys, notes);
        }
    }
}

/// Takes back what was done in the seat that is given up: its turn if that is wanted, and its new
/// name unless the turn stays and the name is not plainly the new seat's.
fn leave_seat(game: &mut Game, keys: &Keys, notes: &mut Notes, new: Option<Seats>, wrong_turn: WrongTurn) {
    let Some(old) = notes.seats else { return };
    let turn = notes.friend.own_turn(game, old).filter(|_| wrong_turn == WrongTurn::TakeBack);
    if let (Game::Five(five), Some(turn), Some(moves)) = (&mut *game, turn, notes.friend.taken_at)
        && let Ok(earlier) = five.rewound(moves, keys)
    {
        *five = earlier;
        if let Some(friends) = game.friends_mut() {
            friends.stood_in_last = notes.friend.follows_stand_in;
        }
        (notes.friend.taken_back, notes.friend.unsent_since) = (Some(TakenBack::Turn(turn)), None);
    }
    let is_unplayed = notes.friend.taken_at == Some(game.moves().count());
    let (Some(FormerName(former)), Some(friends)) = (notes.friend.renamed_from.take(), game.friends_mut())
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

/// Plays a turn again that was put aside. The same moves get the same dice.
fn bring_back_turn(game: &mut Game, keys: &Keys, notes: &mut SeatNotes) {
    if let (Game::Five(five), Some(TakenBack::Turn(turn))) = (game, notes.taken_back) {
        let play = |choice: Move| five.play(choice, keys);
        if turn.into_iter().flatten().try_for_each(play).is_ok() {
            notes.taken_back = None;
        }
    }
}
