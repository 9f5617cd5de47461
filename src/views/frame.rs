use super::Assets;
use crate::play::{Kind, Preferences, Zone};

/// What every page needs to know about the site and the visitor.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// Such as `https://dice.example.com`.
    pub origin: &'a str,
    /// The path prefix: empty, or such as `/dice`.
    pub base: &'a str,
    pub preferences: &'a Preferences,
    pub assets: &'static Assets,
}

impl Frame<'_> {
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

    pub(super) fn remembered_name(&self) -> &str {
        self.preferences.name.as_ref().map_or("", |name| name.as_str())
    }
}

/// What a page says beyond the state of its link.
#[derive(Clone, Debug, Default)]
pub struct Notice {
    /// Why the request was refused.
    pub problem: Option<String>,
    /// A refused name, to put back into its field.
    pub typed_name: Option<String>,
    /// Whether the refused roll had every die held, so that they come back held.
    pub all_held: bool,
    /// The link saved on this device, if the game shown has forked from it.
    pub fork: Option<String>,
}

/// What a messaging app shows for a link.
pub struct Preview {
    pub kind: Kind,
    pub title: String,
}

impl Preview {
    pub fn description(&self) -> &'static str {
        match self.kind {
            Kind::Five => "Dice Five: five dice, 13 boxes. Tap to open; no app or account needed.",
            Kind::Bloom => "Dice Bloom: place dice, pop three alike. Tap to open; no app or account needed.",
        }
    }
}
