//! What the server knows before any request, and the links that it opens and signs with that.

use std::sync::Arc;

use super::solver::Solver;
use crate::device::Randomness;
use crate::links::{Keyring, Keys, Link, Pack, Token};
use crate::play::group::{Group, GroupLink};
use crate::play::{Day, Deal, Moment, NameKey, Zone};
use crate::routes::{Href, PublicUrl, Route};
use crate::views::Refusal;
use crate::words::Words;

/// All that the server knows. None of it changes with a request.
pub struct Site {
    pub keyring: Keyring,
    pub public_url: Option<PublicUrl>,
    /// Whose midnight starts a daily for players who have no zone of their own.
    pub zone: Zone,
    /// Tells the time. Tests pass one that they can set.
    pub clock: Arc<dyn Fn() -> Moment + Send + Sync>,
    /// Tests pass a seeded stream, so that every run plays the same games.
    pub randomness: Randomness,
    pub solver: Solver,
    /// For browsers that ask for none of our languages.
    pub words: &'static Words,
}

/// A link whose signature and moves have been checked.
pub struct OpenLink {
    pub link: Link,
    /// The keys that signed it, which deal its dice and sign what follows from it.
    pub keys: Keys,
    pub token: String,
    pub href: Href,
}

impl Site {
    /// The path prefix: empty, or such as `/dice`.
    pub fn base(&self) -> &str {
        self.public_url.as_ref().map_or("", PublicUrl::base)
    }

    pub fn open(&self, token: &str) -> Result<OpenLink, Refusal> {
        let (link, keys) = Token::open(token, &self.keyring).map_err(Refusal::Link)?;
        if !self.has_begun(link.deal()) {
            return Err(Refusal::DayNotBegun);
        }
        Ok(OpenLink {
            link,
            keys: keys.clone(),
            token: token.to_owned(),
            href: self.href(Route::Link(token)),
        })
    }

    /// Signs a game or a challenge, and gives the path of its page.
    pub(super) fn link_to(&self, content: &impl Pack, keys: &Keys) -> Result<Href, Refusal> {
        let token = Token::seal(content, keys).map_err(Refusal::internal)?;
        Ok(self.href(Route::Link(token.as_str())))
    }

    /// A group's link is signed with the current secret, since it deals no dice.
    pub(super) fn link_to_group(&self, group: &Group, sender: Option<NameKey>) -> Result<Href, Refusal> {
        self.link_to(&GroupLink { group: group.clone(), sender }, self.keyring.current())
    }

    pub(super) fn href(&self, route: Route<'_>) -> Href {
        route.href(self.base())
    }

    /// False for a daily whose date has not yet come anywhere on Earth.
    pub(super) fn has_begun(&self, deal: Option<Deal>) -> bool {
        deal.and_then(Deal::day).is_none_or(|day| day <= Day::latest_anywhere((self.clock)()))
    }
}
