//! The review of a finished game of Dice Five, and trying one of its decisions again.

use serde::Deserialize;

use super::{LESSONS, Reader};
use crate::device::{Sitting, Viewer};
use crate::handlers::reply::{Answer, Reply};
use crate::handlers::show::scene;
use crate::handlers::site::OpenLink;
use crate::handlers::visit::Visit;
use crate::play::{Appraisal, Five, Game, Seats};
use crate::routes::Flag;
use crate::rules::five::{Category, Holds, Illegal, Move, Seat};
use crate::strategy::five::{Computer, Decision, Habit, Lesson, ValueTable};
use crate::views::{
    Notice, Problem, Refusal, Retried, RetryPage, ReviewPage, Scene, Spoilers, Teaching, VerdictPage,
};

/// Numbers are read later, so that a bad one is refused and does not make the whole query read as none.
#[derive(Default, Deserialize)]
pub struct FiveQuery {
    /// The player whose choices are shown. Without it, the viewer.
    seat: Option<String>,
    /// With `roll`, the decision to try again. Both count from 1.
    turn: Option<String>,
    roll: Option<String>,
    /// The box that is tried, or `roll` with the dice to keep.
    r#try: Option<String>,
    hold1: Flag,
    hold2: Flag,
    hold3: Flag,
    hold4: Flag,
    hold5: Flag,
}

impl FiveQuery {
    fn is_retry(&self) -> bool {
        self.turn.is_some() || self.roll.is_some() || self.r#try.is_some()
    }

    /// `None` for a seat that the game does not have.
    fn seat(&self, five: &Five, own: Seat) -> Option<Seat> {
        let Some(seat) = &self.seat else { return Some(own) };
        five.position().seats().get(seat.parse::<usize>().ok()?).copied()
    }

    fn turn_and_roll(&self) -> Option<(usize, usize)> {
        Some((self.turn.as_ref()?.parse().ok()?, self.roll.as_ref()?.parse().ok()?))
    }

    fn tried(&self, played: &Decision, table: &ValueTable) -> Result<Option<Decision>, Problem> {
        let ticked = [self.hold1, self.hold2, self.hold3, self.hold4, self.hold5].map(|Flag(is_on)| is_on);
        let choice = match self.r#try.as_deref() {
            None => return Ok(None),
            Some("roll") => Move::Roll(Holds::from_flags(ticked).ok_or(Illegal::AllHeld)?),
            Some(slug) => Move::Fill(Category::from_slug(slug).ok_or(Problem::Senseless)?),
        };
        Ok(Some(played.with_choice(choice, table)?))
    }
}

pub(super) async fn show(
    visit: Visit,
    opened: &OpenLink,
    game: &Game,
    five: &Five,
    query: &FiveQuery,
    Reader { viewer, spoilers }: Reader,
) -> Result<Answer, Refusal> {
    let table = visit.site.solver.values().await;
    let (scene, appraisal) = (scene(&visit, opened, game, viewer), Appraisal::of(five, table));
    let own = viewer.seats().map_or(Seat::FIRST, Seats::own);
    if query.is_retry() {
        let seat = query.seat(five, own).ok_or_else(|| Refusal::NoSuchDecision(opened.href.clone()))?;
        let reply = retry(scene, five, &appraisal, seat, query, table, spoilers)?;
        return Ok(visit.answer_without_changes(reply));
    }

    let seat = query.seat(five, own).unwrap_or(own);
    let mistakes = appraisal.mistakes(seat);
    let teaching = Teaching {
        seat,
        lessons: mistakes.iter().take(LESSONS).map(|&mistake| Lesson::of(mistake, table)).collect(),
        habit: Habit::among(&mistakes, table),
        hard_score: five.score_of(Computer::Hard(table), &opened.keys),
    };
    let page = Reply::render(&ReviewPage::new(&scene, five, &appraisal, teaching, spoilers))?;
    visit.answer(Reply::Page(page))
}

/// A decision without its answer, or the verdict on a choice.
fn retry(
    mut scene: Scene<'_>,
    five: &Five,
    appraisal: &Appraisal,
    seat: Seat,
    query: &FiveQuery,
    table: &ValueTable,
    spoilers: Spoilers,
) -> Result<Reply, Refusal> {
    let found = query.turn_and_roll().and_then(|(turn, roll)| {
        let mut decisions = appraisal.reviews[seat].turns.iter().flat_map(|turn| &turn.decisions);
        let played = decisions.find(|decision| decision.turn_and_roll() == (turn, roll))?;
        Some((played, five.position().rewound(seat, turn, roll)?))
    });
    let (played, position) = found.ok_or_else(|| Refusal::NoSuchDecision(scene.link.clone()))?;
    match query.tried(played, table) {
        Ok(None) => {
            Reply::render(&RetryPage::new(&scene, five, seat, played, position, spoilers)).map(Reply::Page)
        }
        Ok(Some(tried)) => {
            let retried = Retried { played, tried: &tried, mistakes: &appraisal.mistakes(seat) };
            Reply::render(&VerdictPage::of_five(&scene, seat, &retried, table, spoilers)).map(Reply::Page)
        }
        Err(problem) => {
            scene.frame.notices = vec![Notice::Problem(problem)];
            Reply::render(&RetryPage::new(&scene, five, seat, played, position, spoilers)).map(Reply::Refused)
        }
    }
}

/// `None` unless the game is a finished one of Dice Five. Someone else's daily or duel is a challenge,
/// which a messaging app fetches in a hurry, so it does without if the solver is not ready.
pub async fn appraise(visit: &Visit, sitting: &Sitting) -> Option<Appraisal> {
    let (Game::Five(five), true) = (&sitting.game, sitting.game.is_over()) else { return None };
    let solver = &visit.site.solver;
    let is_challenge = five.attempt().is_some() && sitting.viewer == Viewer::Visitor;
    Some(Appraisal::of(five, if is_challenge { solver.values_if_ready()? } else { solver.values().await }))
}
