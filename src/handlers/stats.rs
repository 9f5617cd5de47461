//! The statistics page, and erasing.

use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::routes::{Query, Route};
use crate::views::{StatsNews, StatsPage};

pub fn show(visit: &Visit<'_>) -> Answer {
    let profile = visit.device.profile();
    // An address outlives its news, as when Back returns to it after another game.
    let news = match visit.query {
        Query { erased: Some(_), .. } if profile.stats.games() == 0 => Some(StatsNews::Erased),
        Query { moved: Some(_), .. } if visit.device.has_cookies() => Some(StatsNews::Moved),
        Query { moved: Some(_), .. } => Some(StatsNews::NotKept),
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
