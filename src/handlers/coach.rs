//! The coach of practice games. It keeps nothing: the latest choice is read from the link.

use serde::Deserialize;

use super::visit::Visit;
use crate::play::{Five, Mode};
use crate::routes::{Flag, Href, Query};
use crate::strategy::five::{Decision, Lesson};

/// Where cookies are blocked, this query flag stands in for the preference.
const FLAG: &str = "coach";

pub fn is_on(visit: &Visit, five: &Five, Flag(is_in_address): Flag) -> bool {
    five.mode == Mode::Practice && (visit.device.preferences().coach || is_in_address)
}

/// `None` where no choice led to the game's position.
pub async fn latest_choice(visit: &Visit, five: &Five) -> Option<Lesson> {
    let table = visit.site.solver.values().await;
    Decision::latest(five.position(), table).map(|decision| Lesson::of(decision, table))
}

/// `href` with the flag, if the request came with it.
pub fn carry(five: &Five, Flag(is_in_address): Flag, href: Href) -> Href {
    if five.mode == Mode::Practice && is_in_address { href.with_flag(FLAG) } else { href }
}

/// `href` with the flag, if the page before this one had it, for the next game.
pub fn carry_from_previous_page(visit: &Visit, href: Href) -> Href {
    #[derive(Default, Deserialize)]
    struct CoachQuery {
        coach: Flag,
    }

    let query = visit.browser.came_from.as_deref().and_then(|address| address.split_once('?'));
    let Query(CoachQuery { coach }) = Query::parse(query.map_or("", |(_, query)| query));
    if coach.0 { href.with_flag(FLAG) } else { href }
}

/// Saves the choice, and gives `href` as it must be to show it.
pub fn switch(visit: &mut Visit, turn_on: bool, href: Href) -> Href {
    visit.device.change_preferences(|preferences| preferences.coach = turn_on);
    if turn_on && !visit.device.has_cookies() { href.with_flag(FLAG) } else { href }
}
