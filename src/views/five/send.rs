//! The page of a friend game on a device whose turn it is not.

use askama::Template;

use super::attributes::FiveAttributes;
use super::bar::TotalsBar;
use super::card::FilledBoxes;
use super::players::PlayersMenu;
use super::question::SeatQuestion;
use super::series;
use super::turns::{Showing, TurnReport};
use crate::device::Viewer;
use crate::messages::five::Reader;
use crate::messages::{self, Preview};
use crate::play::Five;
use crate::play::Seats;
use crate::routes::{Href, Route};
use crate::rules::five::{BySeat, Position};
use crate::views::cue::Cue;
use crate::views::preview::PreviewTags;
use crate::views::share::Share;
use crate::views::{Frame, Notice, Scene};
use crate::words::{Person, Sentence, nouns};

#[derive(Template)]
#[template(path = "five/send.html")]
pub struct SendPage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    five: &'a Five,
    names: BySeat<Person>,
    /// The link of the game as the device knows it.
    outgoing: Href,
    role: Role,
}

/// Why the viewer is on this page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// They have played the last turn.
    Sender,
    /// They have a seat, and someone else has played since.
    Waiting,
    /// It is their turn, and they have asked to send the game anyway.
    Mover,
    /// They have no seat.
    Messenger,
}

impl<'a> SendPage<'a> {
    pub fn new(scene: &'a Scene<'a>, five: &'a Five, outgoing: Href) -> Self {
        let position = five.position();
        let last_mover = position.played().last().map(|played| played.seat);
        let role = match scene.viewer.seats() {
            Some(seats) if seats.hold(position.to_move()) => Role::Mover,
            Some(seats) if scene.is_to_send() || last_mover.is_some_and(|seat| seats.hold(seat)) => {
                Role::Sender
            }
            // With cookies blocked, they have just begun a rematch or let the computer play.
            Some(_) if scene.seat_to_carry().is_some() => Role::Sender,
            Some(_) => Role::Waiting,
            None => Role::Messenger,
        };
        let names = nouns::seats(scene.frame.say, five, scene.viewer);
        Self { frame: &scene.frame, scene, five, names, outgoing, role }
    }

    fn preview(&self) -> Preview {
        messages::five::preview(self.frame.say, self.five, &self.names)
    }

    fn bar(&self) -> TotalsBar<'_> {
        TotalsBar::new(self.frame, self.five.position(), None, &self.names)
    }

    fn boxes(&self) -> FilledBoxes<'_> {
        FilledBoxes::new(self.frame.say, self.five.position(), &self.names)
    }

    fn players(&self) -> Option<PlayersMenu<'_>> {
        PlayersMenu::new(self.scene, self.five, &self.names)
    }

    fn seat_question(&self) -> Option<SeatQuestion<'_>> {
        SeatQuestion::new(self.scene, self.five, &self.names)
    }

    /// The Players menu, where it is changed, is folded away at the foot of the page.
    fn playing_as(&self) -> Option<Sentence> {
        let Some(Seats::One(own)) = self.scene.viewer.seats() else { return None };
        self.names.is_crowd().then(|| self.frame.say.playing_as(&self.names[own].label))
    }

    /// Sending a game on from one phone leaves that phone with its own player.
    fn asks_if_sent(&self) -> bool {
        self.scene.is_to_send() || matches!(self.scene.viewer, Viewer::Player(Seats::All { .. }))
    }

    fn mover(&self) -> &Person {
        &self.names[self.five.position().to_move()]
    }

    /// What there is to say beside whose turn it is.
    fn lines(&self) -> Vec<Sentence> {
        let (say, position, names) = (self.frame.say, self.five.position(), &self.names);
        let is_crowd = names.is_crowd();
        let has_next = is_crowd && position.played().len() + 1 < names.seats().len() * Position::ROUNDS;
        let lines = [
            self.playing_as(),
            has_next.then(|| say.next_player(&names[names.after(position.to_move())])),
            is_crowd.then(|| say.turn_number(position.round() + 1, Position::ROUNDS)),
            series::last_game(say, self.five, names),
            series::standing(say, self.five, names),
        ];
        lines.into_iter().flatten().collect()
    }

    fn turns(&self) -> Vec<TurnReport<'_>> {
        let (say, position) = (self.frame.say, self.five.position());
        let seat = self.scene.viewer.seats().map_or(position.to_move(), Seats::own);
        // "Player 2" would not tell them that the turn was their own.
        let is_you = |seat| {
            self.scene.viewer.seats() == Some(Seats::One(seat))
                && self.five.friends().is_some_and(|friends| friends.names[seat].is_none())
        };
        let names = self.names.map(|seat, name| if is_you(seat) { Person::you(say) } else { name.clone() });
        TurnReport::since(say, position, &names, seat)
    }

    fn cue(&self) -> Cue {
        let position = self.five.position();
        let won_bonus = position.played().last().is_some_and(|last| position.earned_upper_bonus(last));
        let own = self.scene.viewer.seats().filter(|_| self.role == Role::Sender).map(Seats::own);
        match own {
            Some(_) if won_bonus => Cue::Bonus,
            _ => Cue::of_lead(position, |seat| (Some(seat) == own).then(|| self.names[seat].clone())),
        }
    }

    /// With cookies blocked nothing says when the link has been sent.
    fn may_be_unsent(&self) -> bool {
        self.scene.is_to_send() || self.scene.seat_to_carry().is_some()
    }

    fn offers_undo(&self) -> bool {
        self.scene.undoable.last_box && self.may_be_unsent()
    }

    fn share(&self) -> Share<'_> {
        let say = self.frame.say;
        let is_senders_turn = self.scene.viewer.seats() == Some(Seats::One(self.five.position().to_move()));
        let reader = if is_senders_turn { Reader::Others } else { Reader::Mover };
        let label = match self.role {
            Role::Mover => say.send_game(),
            Role::Waiting => say.send_reminder(self.mover()),
            Role::Sender if !self.may_be_unsent() => say.send_again(),
            Role::Sender | Role::Messenger => say.send_to(self.mover()),
        };
        Share::new(
            self.frame,
            &self.outgoing,
            label,
            messages::five::message(say, self.five, &self.names, reader),
        )
        .leading(!self.scene.leads_elsewhere())
    }
}
