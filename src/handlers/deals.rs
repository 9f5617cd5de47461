//! What is posted to a daily, a duel or a challenge and is no move: accepting, claiming and naming.

use super::action::Next;
use super::arrival::as_viewer;
use super::form::Naming;
use super::site::OpenLink;
use super::visit::Visit;
use crate::device::Arrival;
use crate::links::Link;
use crate::play::{Challenge, Contest, Entrant, Entry, EntryId, Name, Player};
use crate::rules::five::Seat;
use crate::views::Problem;

/// Leads to this device's attempt at the link's deal.
pub fn accept(visit: &mut Visit, opened: &OpenLink, naming: Naming) -> Next {
    let (deal, table) = opened.link.table().ok_or(Problem::Senseless)?;
    if matches!(&opened.link, Link::Game(game) if !game.is_over() && visit.device.has_saved(game)) {
        return Err(Problem::Senseless.into());
    }
    visit.device.change_preferences(|preferences| naming.apply(&mut preferences.nickname));
    // A player who has finished sees the link's scores beside their own.
    if table.count() > 0 && visit.device.known_contest(deal).own().is_some() {
        let challenge =
            visit.device.contest(deal, &table, Arrival::Outside).challenge().ok_or(Problem::Senseless)?;
        return Ok(visit.site.link_to(&Challenge { par: opened.link.par(), ..challenge }, &opened.keys)?);
    }
    let destination = visit.device.attempt(deal, &opened.keys, table, opened.link.par());
    Ok(visit.way_to(&destination, &opened.keys)?)
}

/// As [`accept`], unless the table has a row under the player's name. That may be their own, from
/// another browser, so they are asked first.
pub fn accept_if_new(visit: &mut Visit, opened: &OpenLink, naming: Naming) -> Next {
    let (deal, table) = opened.link.table().ok_or(Problem::Senseless)?;
    let contest = visit.device.contest(deal, &table, Arrival::Outside);
    let mut nickname = visit.device.preferences().nickname;
    naming.apply(&mut nickname);
    let namesake = |name: Name| {
        let row = contest
            .standings
            .entries()
            .iter()
            .find(|row| row.name().is_some_and(|known| known.key() == name.key()))?;
        Some(opened.href.with("you", name).with("claim", row.id()))
    };
    match nickname.name.and_then(namesake).filter(|_| contest.entrant == Entrant::NotBegun) {
        Some(question) => Ok(question),
        None => accept(visit, opened, naming),
    }
}

/// With cookies blocked a claim is only in the address, so the plain link takes it back.
pub fn unclaim(visit: &mut Visit, opened: &OpenLink) -> Next {
    let (deal, table) = opened.link.table().ok_or(Problem::Senseless)?;
    if visit.device.unclaim(deal, &table) || !visit.device.has_cookies() {
        Ok(opened.href.clone())
    } else {
        Err(Problem::NoClaim.into())
    }
}

/// "That was me", of a row or of the game that the link holds.
pub fn claim(visit: &mut Visit, opened: &OpenLink, row: Option<EntryId>) -> Next {
    let game = if let Link::Game(game) = &opened.link { Some(game) } else { None };
    if let Some(game) = game.filter(|game| row.is_none() && game.deal().is_some() && !game.is_over()) {
        let sitting = visit.device.open_game(game, &opened.keys, Arrival::Posting)?;
        visit.device.claim_attempt(&sitting);
        return Ok(as_viewer(visit, opened.href.clone(), Seat::FIRST.index()));
    }
    let (contest, row) = find_row(visit, opened, row)?;
    if contest.own() != Some(&row) {
        visit.device.claim_result(contest.deal, row);
    }
    Ok(as_viewer(visit, opened.href.clone(), row.id()))
}

/// Names a result's player. If that is not this device's own, only the link that follows has the name.
pub fn rename(visit: &mut Visit, opened: &OpenLink, name: Option<Name>, row: Option<EntryId>) -> Next {
    let (contest, row) = find_row(visit, opened, row)?;
    let nickname = if contest.entrant == Entrant::Finished(row.id()) {
        visit.device.rename(name, row.player.nickname)
    } else {
        row.player.nickname.renamed(name)
    };
    let player = Player { nickname, ..row.player };
    let link = match opened.link.clone() {
        Link::Game(mut game) if game.entry().is_some_and(|entry| entry.id() == row.id()) => {
            game.attempt_mut().ok_or(Problem::Senseless)?.player = player;
            visit.site.link_to(&game, &opened.keys)?
        }
        _ => {
            let standings = contest.thread.with([Entry { player, ..row }]);
            let challenge =
                Challenge { deal: contest.deal, standings, sender: row.id(), par: opened.link.par() };
            visit.site.link_to(&challenge, &opened.keys)?
        }
    };
    Ok(as_viewer(visit, link, row.id()))
}

/// The link's table as this device sees it, and the row asked for, or else that of the link's game.
fn find_row(visit: &Visit, opened: &OpenLink, row: Option<EntryId>) -> Result<(Contest, Entry), Problem> {
    let (deal, table) = opened.link.table().ok_or(Problem::Senseless)?;
    let of_game =
        if let Link::Game(game) = &opened.link { game.entry().map(|entry| entry.id()) } else { None };
    let contest = visit.device.contest(deal, &table, Arrival::Outside);
    let row =
        *contest.standings.find(row.or(of_game).ok_or(Problem::Senseless)?).ok_or(Problem::NoSuchResult)?;
    Ok((contest, row))
}
