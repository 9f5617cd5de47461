use super::{Notice, Problem};
use crate::assets::{Asset, Assets};
use crate::play::{Name, Preferences, Zone};
use crate::routes::{Href, Route};
use crate::words::Words;

/// What every page needs to know about the site and the visitor.
pub struct Frame<'a> {
    /// Such as `https://dice.example.com`.
    pub origin: &'a str,
    /// The path prefix: empty, or such as `/dice`.
    pub base: &'a str,
    pub preferences: &'a Preferences,
    pub assets: &'static Assets,
    pub say: &'static Words,
    pub notices: Vec<Notice>,
}

impl Frame<'_> {
    pub fn with(mut self, notices: impl IntoIterator<Item = Notice>) -> Self {
        self.notices.extend(notices);
        self
    }

    pub(super) fn href(&self, route: Route<'_>) -> Href {
        route.href(self.base)
    }

    pub(super) fn asset(&self, asset: &Asset) -> Href {
        self.href(Route::Asset(&asset.name))
    }

    /// Why the request was refused, if it was.
    pub(super) fn problem(&self) -> Option<&Problem> {
        self.notices.iter().find_map(|notice| match notice {
            Notice::Problem(problem) => Some(problem),
            _ => None,
        })
    }

    /// What a name field holds: a refused name as it was typed, or else `name`.
    pub(super) fn name_field(&self, name: Option<Name>) -> String {
        match self.problem() {
            Some(Problem::Name(typed) | Problem::MemberName(typed)) => typed.clone(),
            _ => name.map(|name| name.to_string()).unwrap_or_default(),
        }
    }

    /// Whether links made here point back at the computer that opens them.
    pub(super) fn is_loopback(&self) -> bool {
        let authority = self.origin.split_once("://").map_or("", |(_, authority)| authority);
        let host = match authority.strip_prefix('[') {
            Some(bracketed) => bracketed.split(']').next(),
            None => authority.split(':').next(),
        };
        host.is_some_and(|host| match host.parse::<std::net::IpAddr>() {
            Ok(address) => address.is_loopback() || address.is_unspecified(),
            Err(_) => host.rsplit('.').next() == Some("localhost"),
        })
    }

    /// The zone for the script to compare with the browser's; `None` once the player has chosen one.
    pub(super) fn zone_to_check(&self) -> Option<&str> {
        (!self.preferences.zone_is_chosen).then(|| self.preferences.zone.as_ref().map_or("", Zone::name))
    }
}
