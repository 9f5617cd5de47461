//! The page on which a turn is played.

use askama::Template;

use super::attributes::FiveAttributes;
use super::bar::TotalsBar;
use super::card::{Card, InPlay};
use super::coach::CoachNote;
use super::dice::TrayDie;
use super::hints::HintList;
use super::players::PlayersMenu;
use super::question::SeatQuestion;
use super::recap::{Recap, Timing};
use super::status::{self, StatusLine};
use super::turns::{Showing, TurnReport};
use crate::messages::{self, Preview};
use crate::play::{Five, Mode};
use crate::routes::{Href, Route};
use crate::rules::five::{BySeat, Category, Illegal, Roll};
use crate::strategy::five::Hints;
use crate::views::cue::Cue;
use crate::views::preview::PreviewTags;
use crate::views::scene::VisitorPrompt;
use crate::views::{Frame, Notice, Problem, Question, Scene};
use crate::words::{Person, Sentence, nouns};

/// How a turn's controls stand, which the link does not say.
pub struct Controls {
    pub prompt: Prompt,
    /// The dice that were ticked when the page was asked for. They show as held, in place of those
    /// that were held for the latest roll.
    pub ticked: Option<[bool; 5]>,
    pub coach: Coach,
}

pub enum Coach {
    Off,
    /// With the address to post moves to, which keeps it on.
    On(Href),
}

/// What the page puts to the player before their next move.
pub enum Prompt {
    Nothing,
    /// This box would score 0, and waits for its second tap.
    ConfirmZero(Category),
    Hints(Hints),
}

#[derive(Template)]
#[template(path = "five/play.html")]
pub struct FivePage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    five: &'a Five,
    names: BySeat<Person>,
    /// The turns since the mover's last.
    latest_turns: Vec<TurnReport<'a>>,
    controls: Controls,
}

enum FiveStatus {
    Notices,
    /// What comes before the question of who is there.
    Introduction(Vec<Sentence>),
    VisitorPrompt(VisitorPrompt),
    Hints(HintList),
    Question(Sentence),
    Lines {
        spoken: Option<Sentence>,
        lines: Vec<StatusLine>,
    },
}

/// The small button beside Roll.
enum SideAction {
    Nothing,
    Undo,
    Hint,
    /// Shows the turns that the others have just played.
    LastTurn(Showing),
}

struct CoachSwitch {
    is_on: bool,
    /// The move that flips it. Each direction has its own, so that sending one twice does no harm.
    action: &'static str,
    /// For text browsers, which know nothing of `aria-checked`.
    state: Sentence,
}

impl<'a> FivePage<'a> {
    pub fn new(scene: &'a Scene<'a>, five: &'a Five, controls: Controls) -> Self {
        let (say, position) = (scene.frame.say, five.position());
        let names = nouns::seats(say, five, scene.viewer);
        let latest_turns = TurnReport::since(say, position, &names, position.to_move());
        Self { frame: &scene.frame, scene, five, names, latest_turns, controls }
    }

    fn form_action(&self) -> &Href {
        match &self.controls.coach {
            Coach::On(action) => action,
            Coach::Off => &self.scene.link,
        }
    }

    fn preview(&self) -> Preview {
        messages::five::preview(self.frame.say, self.five, &self.names)
    }

    /// Round one phone there is none, because everyone saw the turn.
    fn recap(&self) -> Option<Recap<'_>> {
        Recap::new(self.frame.say, self.five.position(), &self.names, &self.latest_turns)
            .filter(|_| !self.is_together())
    }

    /// The timing of the recap's last turn, for which the rest of the page waits.
    fn last_timing(recap: Option<&Recap<'_>>) -> Option<Timing> {
        recap?.timed().last().map(|(timing, _)| timing)
    }

    fn bar(&self, recap: Option<&Recap<'_>>) -> TotalsBar<'_> {
        TotalsBar::in_play(self.frame, self.five, &self.names, recap)
    }

    fn card(&self, recap: Option<&Recap<'_>>) -> Card<'_> {
        let position = self.five.position();
        let in_play =
            InPlay { asking: self.asking(), pending: recap.and(position.played().last()), typed: None };
        Card::new(self.frame.say, position, &self.names, Some(in_play))
    }

    fn is_rolled(&self) -> bool {
        self.five.position().current().dice().is_some()
    }

    fn asking(&self) -> Option<Category> {
        if let Prompt::ConfirmZero(category) = self.controls.prompt { Some(category) } else { None }
    }

    fn rolls_left(&self) -> usize {
        self.five.position().current().rolls_left()
    }

    fn is_date_a_guess(&self) -> bool {
        self.five.attempt().is_some_and(|attempt| self.scene.is_date_a_guess(attempt))
    }

    fn status(&self) -> FiveStatus {
        let (say, position) = (self.frame.say, self.five.position());
        match (
            &self.controls.prompt,
            self.scene.visitor_prompt(self.five.attempt()),
            position.current().dice(),
        ) {
            (Prompt::ConfirmZero(category), ..) => {
                FiveStatus::Question(say.ask_zero(nouns::category(say, *category)))
            }
            (Prompt::Hints(hints), ..) => FiveStatus::Hints(HintList::new(say, hints)),
            _ if self.frame.notices.iter().any(|notice| !matches!(notice, Notice::StoodIn(_))) => {
                FiveStatus::Notices
            }
            _ if self.scene.question == Some(Question::Seat) => {
                FiveStatus::Introduction(status::before_question(say, self.five, &self.names))
            }
            (_, Some(prompt), _) => FiveStatus::VisitorPrompt(prompt),
            (.., Some(dice)) => FiveStatus::Lines {
                spoken: Some(status::spoken_roll(say, position, dice)),
                lines: self.after_roll(dice).into_iter().map(StatusLine::Now).collect(),
            },
            (.., None) => FiveStatus::Lines {
                spoken: self.hand_over(),
                lines: status::before_roll(say, self.five, &self.names, self.scene),
            },
        }
    }

    /// Where the header is too narrow for whole names, or the phone goes round, it names the mover.
    fn after_roll(&self, dice: Roll) -> Vec<Sentence> {
        let (say, position) = (self.frame.say, self.five.position());
        status::special_roll(say, position.card(position.to_move()), dice).unwrap_or_else(|| {
            let names_mover = self.is_crowd() || self.is_together();
            let mover = names_mover.then(|| say.turn_of(&self.names[position.to_move()]));
            mover.into_iter().chain([status::ordinary_roll(say, position, dice)]).collect()
        })
    }

    fn hand_over(&self) -> Option<Sentence> {
        let position = self.five.position();
        (self.is_together() && !position.played().is_empty())
            .then(|| self.frame.say.pass_phone(&self.names[position.to_move()]))
    }

    /// Whether the status has hints or the coach's verdict, which must stay in view.
    fn has_advice(&self) -> bool {
        match self.controls.prompt {
            Prompt::Hints(_) => true,
            Prompt::ConfirmZero(_) => false,
            Prompt::Nothing => self.scene.coached_choice.is_some(),
        }
    }

    fn dice(&self) -> Option<Vec<TrayDie>> {
        let turn = self.five.position().current();
        let was_refused = self.frame.problem() == Some(&Problem::Five(Illegal::AllHeld));
        let on_table = |(place, face)| {
            let is_kept = turn.held().contains(place);
            let is_held = was_refused || self.controls.ticked.map_or(is_kept, |ticked| ticked[place]);
            TrayDie { face, is_held, has_just_landed: !is_kept && self.is_first_showing() }
        };
        Some(turn.dice()?.0.into_iter().enumerate().map(on_table).collect())
    }

    fn side_action(&self) -> SideAction {
        let position = self.five.position();
        match &self.five.mode {
            // Among friends it is beside the hand-over, and this place has the last turn.
            _ if self.scene.undoable.last_box && self.five.friends().is_none() => SideAction::Undo,
            Mode::Practice => SideAction::Hint,
            Mode::Computer(_) | Mode::Friend(_) if !position.played().is_empty() => {
                SideAction::LastTurn(if self.recap().is_some() { Showing::Repeat } else { Showing::WithData })
            }
            _ => SideAction::Nothing,
        }
    }

    fn coach_switch(&self) -> Option<CoachSwitch> {
        let (say, is_on) = (self.frame.say, matches!(self.controls.coach, Coach::On(_)));
        (self.five.mode == Mode::Practice).then(|| {
            let (action, state) =
                if is_on { ("no-coach", say.coach_is_on()) } else { ("coach", say.coach_is_off()) };
            CoachSwitch { is_on, action, state }
        })
    }

    fn players(&self) -> Option<PlayersMenu<'_>> {
        PlayersMenu::new(self.scene, self.five, &self.names)
    }

    fn seat_question(&self) -> Option<SeatQuestion<'_>> {
        SeatQuestion::new(self.scene, self.five, &self.names)
    }

    fn is_crowd(&self) -> bool {
        self.names.is_crowd()
    }

    fn is_together(&self) -> bool {
        self.scene.is_together()
    }

    /// After a hint, a refusal or a flip of the coach's switch, the dice have been seen already.
    fn is_first_showing(&self) -> bool {
        self.frame.problem().is_none()
            && matches!(self.controls.prompt, Prompt::Nothing)
            && self.controls.ticked.is_none()
    }

    fn cue(&self) -> Cue {
        let position = self.five.position();
        // The computer's reply comes with the person's own box, which is the one to celebrate.
        let own = position.played().iter().nth_back(usize::from(matches!(self.five.mode, Mode::Computer(_))));
        let is_own = |seat| self.scene.viewer.seats().is_some_and(|seats| seats.hold(seat));
        match (position.current().dice(), own) {
            _ if !self.is_first_showing() => Cue::Nothing,
            (Some(dice), _) => Cue::of_roll(position.card(position.to_move()), dice),
            (None, Some(played)) if is_own(played.seat) && position.earned_upper_bonus(played) => Cue::Bonus,
            (None, Some(_)) => Cue::of_lead(position, |seat| is_own(seat).then(|| self.names[seat].clone())),
            (None, None) => Cue::Nothing,
        }
    }
}
