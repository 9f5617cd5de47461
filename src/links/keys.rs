use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

/// The version of the byte formats, and the first byte of all that is signed.
const VERSION: u8 = 1;
const TAG_BYTES: usize = 16;

type HmacSha256 = Hmac<Sha256>;

/// The text that every key is derived from. It is never shown, not even by `Debug`.
#[derive(Clone)]
pub struct Secret(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a secret needs at least {} characters", Secret::FEWEST_CHARS)]
pub struct SecretTooShort;

impl Secret {
    const FEWEST_CHARS: usize = 32;

    /// Ignores the white space and byte order mark that editors and shells put round a secret.
    pub fn parse(text: &str) -> Result<Self, SecretTooShort> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        if text.chars().count() < Self::FEWEST_CHARS {
            return Err(SecretTooShort);
        }
        Ok(Self(text.to_owned()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// What a signature is for. Bytes signed for one purpose are worthless for another.
#[derive(Clone, Copy, Debug)]
pub enum Purpose<'a> {
    Link,
    /// The cookie of this name.
    Cookie(&'a str),
}

/// The three keys of one secret.
pub struct Keys {
    link: HmacSha256,
    cookie: HmacSha256,
    pub(super) dice: HmacSha256,
    fingerprint: String,
}

impl Keys {
    fn derive(secret: &Secret) -> Self {
        let root = keyed(secret.0.as_bytes());
        let derive = |label: &str| root.clone().chain_update(label).finalize().into_bytes();
        Self {
            link: keyed(&derive("dicelink link")),
            cookie: keyed(&derive("dicelink cookie")),
            dice: keyed(&derive("dicelink dice")),
            fingerprint: URL_SAFE_NO_PAD.encode(&derive("dicelink fingerprint")[..3]),
        }
    }

    /// Four characters that tell this secret from others and may be shown to anyone.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// The version, the body and their tag.
    pub fn sign(&self, purpose: Purpose<'_>, body: &[u8]) -> Vec<u8> {
        self.sign_as(VERSION, purpose, body)
    }

    pub(super) fn sign_as(&self, version: u8, purpose: Purpose<'_>, body: &[u8]) -> Vec<u8> {
        let mut signed = Vec::with_capacity(1 + body.len() + TAG_BYTES);
        signed.push(version);
        signed.extend_from_slice(body);
        let tag = self.mac(purpose, &signed).finalize().into_bytes();
        signed.extend_from_slice(&tag[..TAG_BYTES]);
        signed
    }

    fn mac(&self, purpose: Purpose<'_>, message: &[u8]) -> HmacSha256 {
        match purpose {
            Purpose::Link => self.link.clone(),
            Purpose::Cookie(name) => self.cookie.clone().chain_update(name).chain_update("="),
        }
        .chain_update(message)
    }
}

#[expect(clippy::expect_used, reason = "HMAC takes a key of any length")]
fn keyed(key: &[u8]) -> HmacSha256 {
    HmacSha256::new_from_slice(key).expect("any key length is valid")
}

/// Why signed bytes were not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unverified {
    BadSignature,
    UnknownVersion,
}

/// The keys of the current secret and of the old ones.
pub struct Keyring {
    current: Keys,
    old: Vec<Keys>,
}

impl Keyring {
    pub fn new(current: &Secret, old: &[Secret]) -> Self {
        Self { current: Keys::derive(current), old: old.iter().map(Keys::derive).collect() }
    }

    /// The keys that sign new games.
    pub fn current(&self) -> &Keys {
        &self.current
    }

    /// The keys of every secret, the current one first.
    pub fn all(&self) -> impl Iterator<Item = &Keys> {
        [&self.current].into_iter().chain(&self.old)
    }

    /// The body of what [`Keys::sign`] made, and the keys that signed it.
    pub fn verify<'b>(
        &self,
        purpose: Purpose<'_>,
        signed: &'b [u8],
    ) -> Result<(&'b [u8], &Keys), Unverified> {
        // The tag's length is fixed here, because `verify_truncated_left` accepts even one byte.
        let (message, tag) = signed.split_last_chunk::<TAG_BYTES>().ok_or(Unverified::BadSignature)?;
        let keys = self
            .all()
            .find(|keys| keys.mac(purpose, message).verify_truncated_left(tag).is_ok())
            .ok_or(Unverified::BadSignature)?;
        match message {
            [VERSION, body @ ..] => Ok((body, keys)),
            _ => Err(Unverified::UnknownVersion),
        }
    }
}
