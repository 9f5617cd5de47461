//! The pages that belong to no game: home, help, statistics and assets.

use super::refusal::Refusal;
use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::play::Kind;
use crate::views::{Assets, DailyTile, FriendForm, HelpPage, HomePage, SavedGame, StatsPage, Wait};

pub fn home(visit: &Visit<'_>) -> Answer {
    Reply::page(&home_page(visit))
}

/// The home page after one of its forms was refused.
pub fn home_again(visit: &Visit<'_>, refused: Option<FriendForm>, problem: Option<String>) -> Answer {
    Reply::page(&HomePage { refused, problem, ..home_page(visit) }).map(Reply::refused)
}

fn home_page<'v>(visit: &'v Visit<'_>) -> HomePage<'v> {
    let (device, today) = (&visit.device, visit.today());
    let listed =
        device.games().into_iter().filter(|saved| !saved.game.is_over() || saved.game.friends().is_some());
    let games = listed.map(|saved| SavedGame {
        link: visit.link_to(&saved.game, saved.keys),
        is_own_turn: saved.marks.holds(saved.game.to_move()),
        game: saved.game,
    });
    let streaks = device.stats().streaks;
    HomePage {
        frame: visit.frame(),
        games: games.collect(),
        today,
        to_midnight: Wait(visit.zone().seconds_to_midnight(visit.now)),
        dailies: Kind::BOTH.map(|kind| DailyTile {
            kind,
            is_begun: device.attempt(kind, today).is_some(),
            score: device.result(kind, today).map(|entry| entry.score),
            streak: streaks[kind.index()].current(today),
        }),
        refused: None,
        problem: None,
    }
}

pub fn help(visit: &Visit<'_>) -> Answer {
    Reply::page(&HelpPage { frame: visit.frame(), back: visit.previous().map(|(opened, _)| opened.path) })
}

pub fn stats(visit: &Visit<'_>) -> Answer {
    let profile = visit.device.profile();
    let transfer_link = visit.link_to(&profile, visit.app.keyring.current());
    Reply::page(&StatsPage {
        frame: visit.frame(),
        profile: &profile,
        today: visit.today(),
        transfer_link: &transfer_link,
    })
}

pub fn erase(visit: &mut Visit<'_>) -> Reply {
    visit.device.erase_profile();
    visit.redirect("/stats")
}

pub fn asset(name: &str) -> Answer {
    let asset = Assets::get().find(name).ok_or(Refusal::NotFound)?;
    Ok(Reply::Asset { asset, is_current: asset.name == name })
}
