//! Signed links and the dice behind them. `docs/links.md` describes every byte.

mod base62;
mod bits;
mod dice;
mod format;
mod keys;
#[cfg(test)]
mod tests;
mod token;

pub use bits::{Pack, Reader, TooLarge, Unpack, Varying, Version, Writer};
pub use format::{DUEL_SECRET_BITS, LEDGER_BYTES, Link, fit_names, player_id};
pub use keys::{Keyring, Keys, Purpose, Secret, SecretTooShort};
pub use token::{LinkError, Token};
