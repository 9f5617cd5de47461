//! The statistics page, and erasing.

use serde::Deserialize;

use super::form;
use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::routes::Route;
use crate::views::{StatsNews, StatsPage};

/// What has just been done, for the page to confirm.
#[derive(Default, Deserialize)]
struct Flags {
    erased: Option<String>,
    moved: Option<String>,
}

pub fn show(visit: &Visit<'_>) -> Answer {
    let profile = visit.device.profile();
    let flags: Flags = form::parse(visit.request.query_string().as_bytes()).unwrap_or_default();
    // An address outlives its news, as when Back returns to it after another game.
    let news = match flags {
        Flags { erased: Some(_), .. } if profile.stats.games() == 0 => Some(StatsNews::Erased),
        Flags { moved: Some(_), .. } if visit.device.has_cookies() => Some(StatsNews::Moved),
        Flags { moved: Some(_), .. } => Some(StatsNews::NotKept),
        _ => None,
    };
    let transfer_link = visit.link_to(&profile, visit.app.keyring.current())?;
    Reply::page(&StatsPage {
        frame: &visit.frame(),
        profile: &profile,
        today: visit.device.today(),
        transfer_link,
        news,
    })
}

pub fn erase(visit: &mut Visit<'_>) -> Reply {
    visit.device.erase_profile();
    Reply::Redirect(visit.href(&Route::Stats).with_flag("erased"))
}
