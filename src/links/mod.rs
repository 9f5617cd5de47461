//! Signed links and the dice behind them. `docs/links.md` describes every byte.

mod bits;
mod dice;
mod format;
mod keys;
#[cfg(test)]
mod tests;
mod token;

pub use bits::{Pack, Reader, Unpack, Writer};
pub use format::Link;
pub use keys::{Keyring, Keys, Purpose, Secret, SecretTooShort};
pub use token::{LinkError, Token};
