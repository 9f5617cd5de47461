//! Who is looking. A link says where a game stands, but not who holds it: its player, the same
//! player in a second browser, an opponent, or a bystander in a group chat.
//!
//! [`decide`] answers that for GET and POST alike, and is pure.

use super::catching_up::{catch_up, played_elsewhere};
use super::saved::Saved;
use crate::links::Keys;
use crate::play::{Day, Deal, Entry, EntryId, Game, Notes, Progress, SeatNotes, Seats, Withdrawal};
use crate::rules::five::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The device remembers the game as its own.
    Player(Seats),
    /// Cookies are blocked, but they have just moved or said who they are. Nothing is saved.
    Assumed(Seats),
    /// Anyone else. They may play the seat to move.
    Visitor,
}

impl Viewer {
    pub fn seats(self) -> Option<Seats> {
        match self {
            Self::Player(seats) | Self::Assumed(seats) => Some(seats),
            Self::Visitor => None,
        }
    }

    /// Whether the seat to move is known to be played on another device.
    pub fn waits_in(self, game: &Game) -> bool {
        !game.is_over() && self.seats().is_some_and(|seats| !seats.hold(game.to_move()))
    }
}

/// How the visitor came to the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// From a message, a bookmark or any page that says nothing about them.
    Outside,
    /// With a form that they posted to it.
    Posting,
    /// Straight from starting the game, moving in it, or saying that they have this seat.
    AsSeat(Seat),
    /// Straight from saying that this result is theirs.
    AsResult(EntryId),
}

/// What a device remembers that bears on one game.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub has_cookies: bool,
    pub today: Day,
    /// What the game's slot holds: a state of it, or another attempt at the same deal.
    pub saved: Option<Saved>,
    /// The device's own result in the game's deal.
    pub result: Option<Entry>,
    /// For a finished game: the seat that has this browser's mark.
    pub marked: Option<Seat>,
    /// For a rematch: the seats that follow from those held in the game before.
    pub inherited: Option<Seats>,
    /// For a friend game that is not saved: the player's seats, here before it was dropped or on another browser.
    pub remembered: Option<Seats>,
    /// See [`Notes::is_due`].
    pub is_due: bool,
    /// For a game that was closed: its rematch.
    pub rematch: Option<Saved>,
}

/// Where a visitor is sent, because the link is not where its game stands on this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The saved game, with whatever the link has taught it.
    Game(Box<Saved>),
    /// The deal's table, which shows the player's result.
    Table(Deal),
}

/// A game together with who is looking at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    /// The link's game, with what the device knows better: its own player's name and seating.
    pub game: Game,
    pub keys: Keys,
    pub viewer: Viewer,
    pub copy: SavedCopy,
}

/// How the device's copy of the game stands to the one shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedCopy {
    None,
    Current(Notes),
    /// The game shown is to be saved, with these notes.
    Behind(Notes),
    /// Another branch of a friend game. It stays until the player has chosen.
    Parted(Box<Saved>),
}

impl Sitting {
    /// For a device that remembers no seat in the game: the one that its form says is the viewer's.
    pub fn or_in_seat(mut self, said: Option<Seat>) -> Self {
        let is_known = matches!(self.viewer, Viewer::Player(_));
        if let Some(seat) = said.filter(|seat| {
            !is_known && self.game.friends().is_some_and(|friends| friends.names.seats().contains(seat))
        }) {
            self.viewer = Viewer::Assumed(Seats::in_game(&self.game, seat));
        }
        self
    }

    /// Whether the viewer may take back the latest box: it is theirs, and they have seen no roll since.
    pub fn can_undo(&self) -> bool {
        let Game::Five(five) = &self.game else { return false };
        let has_seen_more = self.friend_notes().put_aside.is_some_and(|turn| turn.is_due_in(five))
            || matches!(self.copy, SavedCopy::Parted(_));
        let is_own =
            |seat| five.friends().is_none() || self.viewer.seats().is_some_and(|seats| seats.hold(seat));
        five.seat_to_undo().is_some_and(is_own) && !has_seen_more
    }

    /// Whether the viewer may take back what they have played, as played for the wrong player.
    pub fn can_take_back_turn(&self) -> bool {
        let played = self.notes().and_then(|notes| notes.seats).zip(self.own_branch().five());
        played.is_some_and(|(seats, five)| self.friend_notes().can_take_back(five, seats))
    }

    /// The game as the device goes on with it, unless its player chooses another branch.
    pub(super) fn own_branch(&self) -> &Game {
        if let SavedCopy::Parted(saved) = &self.copy { &saved.game } else { &self.game }
    }

    /// The seats that a device has saved say whether its game is on one phone, whatever the link says.
    pub(super) fn seat_as_saved(&mut self) {
        if let (Viewer::Player(seats), Some(friends)) = (self.viewer, self.game.friends_mut()) {
            friends.is_together = seats.are_all();
        }
    }

    /// The dice that the viewer had ticked in this very position.
    pub fn held(&self) -> Option<[bool; 5]> {
        let (moves, dice) = self.notes()?.held?;
        (moves == self.game.five()?.move_count()).then_some(dice)
    }

    pub fn friend_notes(&self) -> SeatNotes {
        self.notes().map(|notes| notes.friend).unwrap_or_default()
    }

    pub fn notes(&self) -> Option<Notes> {
        match &self.copy {
            SavedCopy::None => None,
            SavedCopy::Current(notes) | SavedCopy::Behind(notes) => Some(*notes),
            SavedCopy::Parted(saved) => Some(saved.notes),
        }
    }
}

pub fn decide(
    game: &Game,
    keys: &Keys,
    mut memory: Memory,
    arrival: Arrival,
) -> Result<Sitting, Destination> {
    let visitor =
        Sitting { game: game.clone(), keys: keys.clone(), viewer: Viewer::Visitor, copy: SavedCopy::None };
    let mut sitting = match memory.saved.take_if(|saved| saved.game.is_same_game(game)) {
        Some(saved) => against_saved(visitor, saved, memory),
        None => unsaved(visitor, memory, arrival),
    }?;
    sitting.seat_as_saved();
    Ok(sitting)
}

/// On one device a game only moves forward, and a finished one never changes.
fn against_saved(mut sitting: Sitting, saved: Saved, memory: Memory) -> Result<Sitting, Destination> {
    let game = &sitting.game;
    if let Some(rematch) = memory.rematch.filter(|_| !game.is_over() && !saved.game.is_over()) {
        return Err(Destination::Game(rematch.into()));
    }
    let fives = game.five().cloned().zip(saved.game.five().cloned()).filter(|_| sitting.keys == saved.keys);
    let progress = match (game.against(&saved.game), &fives) {
        // Two taps on Rematch on either side of a change of secret give one id and different dice.
        _ if sitting.keys != saved.keys && game.distance() > saved.game.distance() => Progress::Later,
        _ if sitting.keys != saved.keys => Progress::Earlier,
        (_, Some((link, own))) if link.friends().is_some() => {
            return catch_up(sitting, saved, (link, own), memory.today);
        }
        (Progress::Same, Some((link, own)))
            if !game.is_over() && matches!(own.withdrawal_of(link), Some(Withdrawal::Whole(_))) =>
        {
            Progress::Earlier
        }
        (progress, _) => progress,
    };
    match (progress, game.deal()) {
        (Progress::Earlier, _) => return Err(Destination::Game(saved.into())),
        // Someone else may have played on from this device's link, so its table asks.
        (Progress::Later, Some(_)) if game.is_over() && memory.marked.is_none() => {
            return Ok(as_own_result(sitting, memory.result));
        }
        (Progress::Forked, _) => return Ok(as_own_result(sitting, memory.result)),
        (_, Some(deal)) if !game.is_over() && memory.result.is_some() => {
            return Err(Destination::Table(deal));
        }
        _ => {}
    }
    sitting.viewer = saved.notes.seats.map_or(Viewer::Visitor, Viewer::Player);
    if let Some((attempt, own)) = sitting.game.attempt_mut().zip(saved.game.attempt()) {
        (attempt.player, attempt.begun_by) = (own.player, own.begun_by);
    }
    if let Some((_, own)) = fives.filter(|_| !sitting.game.is_over()) {
        sitting.game.learn_from(&own);
    }
    sitting.copy = match progress {
        Progress::Same => SavedCopy::Current(saved.notes),
        _ => SavedCopy::Behind(Notes {
            news: None,
            friend: SeatNotes::default(),
            ..saved.notes.listed_again()
        }),
    };
    Ok(sitting)
}

/// A finished attempt that is not saved is the viewer's own if its row is.
fn as_own_result(mut sitting: Sitting, result: Option<Entry>) -> Sitting {
    if sitting.game.entry().zip(result).is_some_and(|(row, own)| row.id() == own.id()) {
        sitting.viewer = Viewer::Player(Seats::One(Seat::FIRST));
    }
    sitting
}

fn unsaved(mut sitting: Sitting, memory: Memory, arrival: Arrival) -> Result<Sitting, Destination> {
    let game = &sitting.game;
    let own_row = game.entry().map(|entry| entry.id());
    if let Some(attempt) = game.attempt().filter(|_| !game.is_over()) {
        // One attempt a device. Someone else's game under way may still be watched.
        let was_own = memory.result.is_some_and(|result| result.involves(attempt.player.id));
        if was_own || arrival == Arrival::Posting || !game.is_begun() {
            match memory.saved {
                Some(own) => return Err(Destination::Game(own.into())),
                None if memory.result.is_some() => return Err(Destination::Table(attempt.deal)),
                None => {}
            }
        }
    }
    let seat_count = game.seats().len();
    let marked = memory.marked.filter(|_| memory.result.is_none()).map(|seat| Seats::in_game(game, seat));
    let known_seats =
        memory.remembered.or(marked).or(memory.inherited).filter(|seats| seats.own().index() < seat_count);
    sitting.viewer = match (known_seats, arrival) {
        (Some(seats), _) => Viewer::Player(seats),
        _ if memory.has_cookies => Viewer::Visitor,
        (_, Arrival::Posting) => Viewer::Assumed(Seats::of_mover(game)),
        (_, Arrival::AsSeat(seat)) if seat.index() < seat_count => {
            Viewer::Assumed(Seats::in_game(game, seat))
        }
        (_, Arrival::AsResult(row)) if own_row == Some(row) => Viewer::Assumed(Seats::One(Seat::FIRST)),
        _ => Viewer::Visitor,
    };
    // Looking takes no seat, but an invitation is listed on the home page.
    if let Some(five) = game.five().filter(|five| five.friends().is_some() && !game.is_over()) {
        let news = played_elsewhere(five, None, memory.inherited.filter(|_| memory.remembered.is_none()));
        sitting.copy = SavedCopy::Behind(Notes { news, ..Notes::new(known_seats, memory.is_due) });
    }
    Ok(as_own_result(sitting, memory.result))
}
