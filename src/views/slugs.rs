//! Values of form fields and `data-` attributes, which are the same in every language.

use crate::play::group::Group;
use crate::play::{ByKind, Kind, Name};
use crate::routes::Href;

/// The values of `game` that start a daily and a duel.
pub const DAILY: ByKind<&str> = ByKind { five: "daily", bloom: "bloom-daily" };
pub const DUEL: ByKind<&str> = ByKind { five: "duel", bloom: "bloom-duel" };

/// The values of `game` on a group's link, and of `data-kind` on the days in a row.
pub const KIND: ByKind<&str> = ByKind { five: "five", bloom: "bloom" };

/// A group's link that shows this game.
pub fn with_kind(link: Href, kind: Kind) -> Href {
    if kind == Kind::Five { link } else { link.with("game", KIND[kind]) }
}

/// The value of `data-name`.
pub fn name(name: Option<Name>) -> String {
    name.map_or_else(|| "A friend".to_owned(), |name| name.to_string())
}

/// The value of `data-group`.
pub fn group(group: &Group) -> String {
    group.name.name.map(|name| name.to_string()).unwrap_or_default()
}
