//! The table at which a turn is played.

use askama::Template;

use super::card::Card;
use super::players::{Bar, SeatPicker, State};
use super::turns::{Choice, Replay, Told};
use super::{status, summary};
use crate::device::Seats;
use crate::play::{Five, Mode};
use crate::routes::{Href, Route, View};
use crate::rules::Face;
use crate::rules::five::{BySeat, Category, Illegal, Roll};
use crate::strategy::Ranked;
use crate::views::preview::Preview;
use crate::views::scene::{Cue, Trespass};
use crate::views::{Frame, Notice, Problem, Scene, nouns};
use crate::words::Sentence;

/// What the player has asked the page for.
#[derive(Debug, Default)]
pub enum Request {
    #[default]
    Nothing,
    /// This box would score 0, and waits for its second tap.
    Zero(Category),
    /// The best moves, best first.
    Hints(Vec<Ranked>),
}

#[derive(Template)]
#[template(path = "five/play.html")]
pub struct FivePage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    five: &'a Five,
    names: BySeat<Sentence>,
    request: Request,
}

enum Status {
    Notices,
    Trespass(Trespass),
    /// Each move with the final score to expect.
    Hints(Vec<(Choice, Sentence)>),
    /// Round one phone, the name of the next player stands out.
    HandOver {
        to: Sentence,
        lines: Vec<Sentence>,
    },
    Lines {
        spoken: Option<Sentence>,
        lines: Vec<Sentence>,
    },
}

/// What lies where the dice go.
enum Tray<'a> {
    Rolled(Vec<Die>),
    /// The one opponent's turn.
    Replay(Replay<'a>),
    /// Several opponents' turns.
    Turns(Vec<Told<'a>>),
    Empty,
}

struct Die {
    face: Face,
    is_held: bool,
    has_just_landed: bool,
}

/// The small button beside Roll.
enum SideAction<'a> {
    Nothing,
    Undo,
    Hint(Href),
    /// Opens the latest turns and, in a friend game, what concerns its players.
    Panel {
        label: Sentence,
        turns: Vec<Told<'a>>,
        friends: Option<FriendPanel<'a>>,
    },
}

struct FriendPanel<'a> {
    picker: SeatPicker<'a>,
    name_label: Sentence,
    name: String,
    /// The move that changes between one phone and several, with its label.
    regroup: (&'static str, Sentence),
    send_on: Href,
}

impl<'a> FivePage<'a> {
    pub fn new(scene: &'a Scene<'a>, five: &'a Five, request: Request) -> Self {
        Self {
            frame: &scene.frame,
            scene,
            five,
            names: nouns::seats(scene.frame.say, five, scene.viewer),
            request,
        }
    }

    fn preview(&self) -> Preview {
        summary::preview(self.frame, self.five, &self.names)
    }

    fn bar(&self) -> Bar<'_> {
        Bar::new(self.frame, self.five, &self.names, true)
    }

    fn card(&self) -> Card<'_> {
        Card::to_play(self.frame.say, self.five.position(), &self.names, self.asking())
    }

    fn asking(&self) -> Option<Category> {
        if let Request::Zero(category) = self.request { Some(category) } else { None }
    }

    fn rolls_left(&self) -> usize {
        self.five.position().current().rolls_left()
    }

    fn is_date_a_guess(&self) -> bool {
        self.five.attempt().is_some_and(|attempt| self.scene.is_date_a_guess(attempt))
    }

    fn status(&self) -> Status {
        let (say, position) = (self.frame.say, self.five.position());
        let lines = |spoken, lines| Status::Lines { spoken, lines };
        match (&self.request, self.scene.trespass(self.five.attempt()), position.current().dice()) {
            (Request::Zero(category), ..) => lines(None, vec![say.ask_zero(nouns::category(say, *category))]),
            (Request::Hints(hints), _, Some(dice)) => Status::Hints(self.hints(hints, dice)),
            _ if !self.frame.notices.is_empty() => Status::Notices,
            (_, Some(trespass), _) => Status::Trespass(trespass),
            (.., Some(dice)) => {
                lines(Some(status::spoken_roll(say, position, dice)), status::after_roll(say, position, dice))
            }
            (.., None) => {
                let told = status::before_roll(say, self.five, &self.names, self.scene.viewer);
                if self.is_together() && !position.played().is_empty() {
                    return Status::HandOver {
                        to: say.pass_phone(&self.names[position.to_move()]),
                        lines: told,
                    };
                }
                lines(None, told)
            }
        }
    }

    fn hints(&self, hints: &[Ranked], dice: Roll) -> Vec<(Choice, Sentence)> {
        let say = self.frame.say;
        hints
            .iter()
            .map(|hint| (Choice::new(say, dice, hint.choice), say.expect(format!("{:.1}", hint.value))))
            .collect()
    }

    fn tray(&self) -> Tray<'_> {
        let position = self.five.position();
        let was_refused = self.frame.problem() == Some(&Problem::Five(Illegal::AllHeld));
        let on_table = |(place, face)| {
            let is_kept = position.current().held().contains(place);
            Die { face, is_held: is_kept || was_refused, has_just_landed: !is_kept && self.is_news() }
        };
        match (position.current().dice(), position.played().last(), position.seats().len()) {
            (Some(dice), ..) => Tray::Rolled(dice.0.into_iter().enumerate().map(on_table).collect()),
            (None, Some(played), 2) => Tray::Replay(Replay { say: self.frame.say, played }),
            (None, Some(_), 3..) => Tray::Turns(self.latest_turns()),
            _ => Tray::Empty,
        }
    }

    fn side(&self) -> SideAction<'_> {
        let (say, position) = (self.frame.say, self.five.position());
        let is_rolled = position.current().dice().is_some();
        let has_turns_to_show = !position.played().is_empty() && (is_rolled || position.seats().len() > 2);
        let turns = || if has_turns_to_show { self.latest_turns() } else { Vec::new() };
        match &self.five.mode {
            _ if self.five.allows_undo() && position.can_undo() => SideAction::Undo,
            Mode::Practice if is_rolled => SideAction::Hint(self.scene.link.with_flag("hint")),
            Mode::Computer(_) if has_turns_to_show => {
                SideAction::Panel { label: say.last_turn(), turns: turns(), friends: None }
            }
            Mode::Friend(_) => {
                let label = if self.is_together() { say.players() } else { say.i_am() };
                SideAction::Panel { label, turns: turns(), friends: self.friend_panel() }
            }
            _ => SideAction::Nothing,
        }
    }

    fn friend_panel(&self) -> Option<FriendPanel<'_>> {
        let (say, mover) = (self.frame.say, self.five.position().to_move());
        let is_own = self.scene.viewer.seats() == Some(Seats::One(mover));
        Some(FriendPanel {
            picker: SeatPicker::new(self.scene, self.five, &self.names)?,
            name_label: if is_own { say.your_name() } else { say.name_of(&self.names[mover]) },
            name: self.frame.name_field(self.five.friends()?.names[mover]),
            regroup: if self.is_together() {
                ("apart", say.play_apart())
            } else {
                ("here", say.play_together())
            },
            send_on: self.scene.link.view(View::Send).with_flag("again"),
        })
    }

    fn is_panel_open(&self) -> bool {
        matches!(self.frame.problem(), Some(Problem::Name(_) | Problem::NoSuchSeat(_)))
    }

    fn is_together(&self) -> bool {
        self.scene.viewer.seats().is_some_and(Seats::are_all)
    }

    fn latest_turns(&self) -> Vec<Told<'_>> {
        Told::since(self.frame.say, self.five.position(), &self.names, self.five.position().to_move())
    }

    /// After a hint or a refusal, the dice have been seen already.
    fn is_news(&self) -> bool {
        self.frame.problem().is_none() && matches!(self.request, Request::Nothing)
    }

    fn cue(&self) -> Cue {
        let position = self.five.position();
        // The computer's reply comes with the person's own box, which is the one to celebrate.
        let own = position.played().iter().nth_back(usize::from(matches!(self.five.mode, Mode::Computer(_))));
        match (position.current().dice(), own) {
            _ if !self.is_news() => Cue::Nothing,
            (Some(dice), _) if dice.five_alike().is_some() => Cue::FiveAlike,
            (Some(_), _) => Cue::Roll,
            (None, Some(played)) if Told::new(self.frame.say, position, played, None).won_bonus => Cue::Bonus,
            (None, Some(_)) => Cue::Score,
            (None, None) => Cue::Nothing,
        }
    }
}
