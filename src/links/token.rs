use std::cmp::Ordering;
use std::fmt;

use super::{Keyring, Keys, Link, Pack, Purpose, Reader, TooLarge, VERSION, Writer, base62, older};

/// iMessage and Signal are reported to break a link at a run of about 300 letters and digits.
const LONGEST_RUN: usize = 250;

/// The part of a link after `/g/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token(String);

/// Why a token does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    /// Cut short, altered, or signed by another server. A signature cannot tell which.
    Damaged,
    /// Signed with one of our secrets, in a format that this version does not know.
    Newer,
}

impl Token {
    /// Longer text is refused unread: decoding takes quadratic time.
    pub const MOST_CHARS: usize = 2048;
    /// With the version, the tag and the hyphens, a body of this many bytes makes [`Token::MOST_CHARS`].
    pub(super) const MOST_BYTES: usize = 1501;

    pub fn seal(content: &impl Pack, keys: &Keys) -> Result<Self, TooLarge> {
        let body = Writer::pack(content)?;
        (body.len() <= Self::MOST_BYTES).then(|| Self::of(&keys.sign(Purpose::Link, &body))).ok_or(TooLarge)
    }

    pub(super) fn of(signed: &[u8]) -> Self {
        let mut text = base62::encode(signed);
        for end in (LONGEST_RUN..text.len()).step_by(LONGEST_RUN).rev() {
            text.insert(end, '-');
        }
        Self(text)
    }

    /// What the token holds, and the keys that signed it, which deal its dice and sign what follows.
    pub fn open<'k>(text: &str, keyring: &'k Keyring) -> Result<(Link, &'k Keys), LinkError> {
        if text.len() > Self::MOST_CHARS {
            return Err(LinkError::TooLong);
        }
        let signed = base62::decode(&text.replace('-', "")).ok_or(LinkError::Damaged)?;
        let (version, body, keys) = keyring.verify(Purpose::Link, &signed).ok_or(LinkError::Damaged)?;
        let link = match version.cmp(&VERSION) {
            Ordering::Less => older::link(version, body, keys),
            Ordering::Equal => Reader::new(body).whole(|from| Link::read(from, keys)),
            Ordering::Greater => None,
        };
        Ok((link.ok_or(LinkError::Newer)?, keys))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
