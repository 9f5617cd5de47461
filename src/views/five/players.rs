//! The one menu about a friend game's players: who the viewer is, names, one phone or several, and
//! letting the computer play for someone who is away.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::{Five, Game, Seats};
use crate::routes::{Href, View};
use crate::rules::five::{BySeat, Seat};
use crate::views::{Frame, Problem, Question, Scene};
use crate::words::{Person, Sentence};

#[derive(Template)]
#[template(path = "five/players.html")]
pub struct PlayersMenu<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    /// Who the viewer is, after whom the site takes them for.
    question: Sentence,
    take_back: Option<TakeBack>,
    choices: Vec<(Seat, Sentence)>,
    turn: MenuTurn,
}

impl HtmlSafe for PlayersMenu<'_> {}

/// The offer to take back what the viewer played in that seat.
struct TakeBack {
    offer: Sentence,
    /// Unless they began the game.
    is_ticked: bool,
}

/// What the menu offers about the turn under way.
enum MenuTurn {
    /// It can be played here: its seat can be renamed, and the game sent on.
    Playable { name_label: Sentence, name: String, send_on: Href },
    /// It is this other player's.
    Awaited(Person),
    /// The game is over, or it is not settled which branch goes on.
    None,
}

impl<'a> PlayersMenu<'a> {
    /// `None` unless it is a friend game, or while the page itself asks who is there.
    pub fn new(scene: &'a Scene<'a>, five: &Five, names: &BySeat<Person>) -> Option<Self> {
        let (frame, held, friends) = (&scene.frame, scene.viewer.seats(), five.friends()?);
        if scene.question == Some(Question::Seat) {
            return None;
        }
        let (say, game, mover) = (frame.say, Game::Five(five.clone()), five.position().to_move());
        let guess = match held {
            Some(Seats::One(seat)) => Some(say.playing_as(&names[seat].label)),
            Some(Seats::All { .. }) => Some(say.playing_as_all()),
            None => scene.seat_notes.is_watching.then(|| say.watching()),
        };
        let question =
            guess.map_or_else(|| say.who_are_you(), |guess| say.paragraph([guess, say.which_player()]));
        let wrong_seat = held.filter(|_| scene.undoable.turn);
        let others = names.iter().filter(|&(seat, _)| held != Some(Seats::One(seat)));
        let turn = match held {
            _ if game.is_over() || scene.question.is_some() => MenuTurn::None,
            _ if scene.viewer.waits_in(&game) => MenuTurn::Awaited(names[mover].clone()),
            _ => MenuTurn::Playable {
                name_label: if held == Some(Seats::One(mover)) {
                    say.your_name()
                } else {
                    say.name_of(&names[mover])
                },
                name: frame.name_field(friends.names[mover]),
                send_on: scene.link.view(View::Send).with_flag("again"),
            },
        };
        Some(Self {
            frame,
            scene,
            question,
            take_back: wrong_seat.map(|seats| TakeBack {
                offer: say.take_back_turn(&names[seats.own()].label),
                is_ticked: scene.seat_notes.taken_at != Some(0),
            }),
            choices: others.map(|(seat, name)| (seat, say.i_am_name(&name.label))).collect(),
            turn,
        })
    }

    /// Whether one of its forms was refused.
    pub fn is_open(&self) -> bool {
        matches!(self.frame.problem(), Some(Problem::Name(_) | Problem::NoSuchSeat(_)))
    }

    /// The move that changes between one phone and several, with its label.
    fn phones(&self) -> Option<(&'static str, Sentence)> {
        match (&self.turn, self.scene.viewer.seats()) {
            (MenuTurn::None, _) => None,
            (_, Some(Seats::All { .. })) => Some(("apart", self.frame.say.play_apart())),
            _ => Some(("here", self.frame.say.play_together())),
        }
    }
}
