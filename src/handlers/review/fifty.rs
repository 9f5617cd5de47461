//! The review of a round of 50, and trying one of its moves again.

use serde::Deserialize;

use super::{LESSONS, Reader};
use crate::handlers::reply::{Answer, Reply};
use crate::handlers::show::scene;
use crate::handlers::site::OpenLink;
use crate::handlers::visit::Visit;
use crate::play::{Bloom, Fifty, Game};
use crate::rules::bloom::{Cell, ROUND_PIECES, Rotation};
use crate::strategy::bloom::{Decision, Placement, View};
use crate::views::{
    BloomRetryPage, BloomReviewPage, Notice, Problem, Refusal, Retried, Scene, Spoilers, VerdictPage,
};

/// Numbers are read later, so that a bad one is refused and does not make the whole query read as none.
#[derive(Default, Deserialize)]
pub struct FiftyQuery {
    /// After how many moves both rounds' boards are shown.
    r#move: Option<String>,
    /// The piece to place again, from 1.
    piece: Option<String>,
    /// The quarters by which it has been turned.
    turn: Option<String>,
    /// The cell that is tried.
    r#try: Option<String>,
}

impl FiftyQuery {
    fn rotation(&self) -> Result<Rotation, Problem> {
        let quarters = self.turn.as_deref().unwrap_or("0");
        quarters.parse().ok().and_then(Rotation::new).ok_or(Problem::Senseless)
    }

    fn tried(&self, view: View) -> Result<Option<Decision>, Problem> {
        let (rotation, Some(cell)) = (self.rotation()?, &self.r#try) else { return Ok(None) };
        let cell = Cell::from_name(cell).ok_or(Problem::Senseless)?;
        Ok(Some(Decision::of(view, Placement { rotation, cell })?))
    }
}

pub(super) fn show(
    visit: Visit,
    opened: &OpenLink,
    game: &Game,
    (bloom, fifty): (&Bloom, &Fifty),
    query: &FiftyQuery,
    Reader { viewer, spoilers }: Reader,
) -> Result<Answer, Refusal> {
    let scene = scene(&visit, opened, game, viewer);
    if query.piece.is_some() || query.r#try.is_some() {
        let reply = retry(scene, fifty, query, spoilers)?;
        return Ok(visit.answer_without_changes(reply));
    }

    let asked = query.r#move.as_deref().map(move_number).transpose()?;
    let mut mistakes = Decision::mistakes(fifty.decisions());
    mistakes.truncate(LESSONS);
    let rounds = [fifty, &fifty.by_computer()];
    let page = Reply::render(&BloomReviewPage::new(&scene, bloom, &mistakes, rounds, asked, spoilers))?;
    visit.answer(Reply::Page(page))
}

/// A move without its answer, or the verdict on a placement.
fn retry(
    mut scene: Scene<'_>,
    fifty: &Fifty,
    query: &FiftyQuery,
    spoilers: Spoilers,
) -> Result<Reply, Refusal> {
    let number = query.piece.as_deref().and_then(|typed| typed.parse().ok());
    let found = fifty.decisions().find(|(view, _)| Some(view.number()) == number);
    let played = found.and_then(|(view, placement)| Decision::of(view, placement).ok());
    let played = played.ok_or_else(|| Refusal::NoSuchDecision(scene.link.clone()))?;
    let (view, turn) = (played.view, query.rotation().unwrap_or_default());
    match query.tried(view) {
        Ok(None) => Reply::render(&BloomRetryPage::new(&scene, fifty, view, turn, spoilers)).map(Reply::Page),
        Ok(Some(tried)) => {
            let mistakes = Decision::mistakes(fifty.decisions());
            let retried = Retried { played: &played, tried: &tried, mistakes: &mistakes };
            Reply::render(&VerdictPage::of_bloom(&scene, &retried, spoilers)).map(Reply::Page)
        }
        Err(problem) => {
            scene.frame.notices = vec![Notice::Problem(problem)];
            Reply::render(&BloomRetryPage::new(&scene, fifty, view, turn, spoilers)).map(Reply::Refused)
        }
    }
}

fn move_number(typed: &str) -> Result<usize, Refusal> {
    typed.parse().ok().filter(|&moves| moves <= ROUND_PIECES).ok_or(Refusal::NotFound)
}
