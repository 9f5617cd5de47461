//! Signed links, the values in cookies, and the dice behind both. `docs/links.md` describes the formats.

mod base62;
mod bits;
mod dice;
mod format;
mod keys;
pub mod older;
#[cfg(test)]
mod tests;
mod token;

pub use bits::{Pack, Reader, TooLarge, Unpack, Writer};
pub use format::{Link, SavedGame, fit_journal};
pub use keys::{DUEL_SECRET_BITS, Keyring, Keys, Purpose, Secret, SecretTooShort};
pub use token::{LinkError, Token};

/// The format that is written: the first byte of all that is signed. [`older`] reads those before it.
pub const VERSION: u8 = 4;
