//! Settings that the server can start with, but that are probably a mistake.

use std::path::PathBuf;

use crate::links::Secret;

/// The curled ones come with text pasted from a word processor or a chat.
pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// A line for the log. None holds a secret.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error(
        "MADE A NEW SECRET in {}. On a first start, back it up. Otherwise the earlier secret is missing: its links and players' statistics will not open until you restore it.",
        .0.display()
    )]
    NewSecret(PathBuf),
    #[error(
        "{0} holds a secret wrapped in quotes, which count as part of it. Removing them makes another secret; to keep the games that this one signed, list it with its quotes in DICELINK_OLD_SECRETS."
    )]
    Quoted(&'static str),
    #[error(
        "the limit on open files leaves room for only {connections} connections. Raise it to {needed}, or lower DICELINK_MAX_CONNECTIONS."
    )]
    FewOpenFiles { connections: usize, needed: usize },
}

impl Warning {
    /// `source` says where the secrets were given.
    pub fn of_quotes<'s>(
        source: &'static str,
        secrets: impl IntoIterator<Item = &'s Secret>,
    ) -> Option<Self> {
        secrets.into_iter().any(|secret| secret.is_wrapped_in(&QUOTES)).then_some(Self::Quoted(source))
    }
}
