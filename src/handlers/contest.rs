//! The table of results on a challenge's page and on a finished attempt's, with the link to send.

use super::visit::{Opened, Visit};
use crate::device::{Arrival, Contest, Sitting, Viewer};
use crate::play::{Challenge, Standings};
use crate::views::{ContestPanel, Frame, Refusal, Sending};

/// `None` unless the game is a finished daily or duel.
pub async fn of_game<'v>(
    visit: &Visit<'_>,
    opened: &'v Opened<'_>,
    frame: &'v Frame<'v>,
    sitting: &Sitting<'_>,
    arrival: Arrival,
) -> Result<Option<ContestPanel<'v>>, Refusal> {
    let Some(challenge) = sitting.game.challenge() else { return Ok(None) };
    let arrival =
        if sitting.viewer == Viewer::Visitor { arrival } else { Arrival::AsResult(challenge.sender) };
    panel(visit, opened, frame, &challenge, arrival).map(Some)
}

pub fn panel<'v>(
    visit: &Visit<'_>,
    opened: &'v Opened<'_>,
    frame: &'v Frame<'v>,
    carried: &Challenge,
    arrival: Arrival,
) -> Result<ContestPanel<'v>, Refusal> {
    let contest = visit.device.contest(carried.deal, &carried.standings, arrival);
    let sending = sending(visit, opened, &contest)?;
    Ok(ContestPanel::new(
        frame,
        &opened.href,
        contest,
        sending,
        visit.device.today(),
        visit.seconds_to_midnight(),
    ))
}

fn sending(visit: &Visit<'_>, opened: &Opened<'_>, contest: &Contest) -> Result<Sending, Refusal> {
    let mut challenge = contest.challenge().ok_or(Refusal::Internal)?;
    let page = visit.as_viewer(opened.href.clone(), challenge.sender);
    let alone = contest.own().filter(|_| visit.query.only.is_some());
    if let Some(&own) = alone {
        challenge = Challenge { standings: Standings::new([own]), ..challenge };
    }
    let other_page = if alone.is_some() { page } else { page.with_flag("only") };
    Ok(Sending {
        link: visit.link_to(&challenge, opened.keys)?,
        is_own_score_only: alone.is_some(),
        other_page,
    })
}
