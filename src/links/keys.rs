use std::fmt;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::VERSION;
use crate::play::{Day, DuelId, Moment};

const TAG_BYTES: usize = 16;
/// What a duel's id has beside its day.
const DUEL_BITS: u32 = 48;
/// The lowest bits of a duel's id tell which secret deals it.
pub const DUEL_SECRET_BITS: u32 = 12;

type HmacSha256 = Hmac<Sha256>;

/// The text that every key is derived from. It is never shown, not even by `Debug`.
///
/// Any text will do. One that dicelink made begins with its dates, as in
/// `from-2027-01-04.made-1798790400.…`, and they are part of it: another date is another secret.
#[derive(Clone)]
pub struct Secret(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a secret needs at least {} characters", Secret::FEWEST_CHARS)]
pub struct SecretTooShort;

impl Secret {
    const FEWEST_CHARS: usize = 32;

    pub fn parse(text: &str) -> Result<Self, SecretTooShort> {
        let text = Self::trim(text);
        if text.chars().count() < Self::FEWEST_CHARS {
            return Err(SecretTooShort);
        }
        Ok(Self(text.to_owned()))
    }

    /// Passes over the blank texts. An error comes with the index of its text.
    pub fn parse_each<'t>(
        texts: impl Iterator<Item = &'t str>,
    ) -> Result<Vec<Self>, (usize, SecretTooShort)> {
        let texts = texts.enumerate().filter(|(_, text)| !Self::trim(text).is_empty());
        texts.map(|(index, text)| Self::parse(text).map_err(|error| (index, error))).collect()
    }

    /// The white space and byte order mark that editors and shells put round a secret are no part of it.
    fn trim(text: &str) -> &str {
        text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
    }

    pub fn is_wrapped_in(&self, marks: &[char]) -> bool {
        self.0.starts_with(marks) && self.0.ends_with(marks)
    }

    /// The text of a new secret. With no `first_day` it never takes the dailies from an earlier one.
    pub fn compose(random: [u8; 32], made: Moment, first_day: Option<Day>) -> String {
        let from = first_day.map(|day| format!("from-{day}.")).unwrap_or_default();
        format!("{from}made-{}.{}", made.0, URL_SAFE_NO_PAD.encode(random))
    }

    fn dates(&self) -> Option<Dates> {
        let field = |label| self.0.split('.').find_map(|part| part.strip_prefix(label));
        Some(Dates { made: field("made-")?.parse().ok()?, first_day: field("from-").and_then(Day::parse) })
    }
}

/// What a secret says of itself. They sort oldest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Dates {
    /// In seconds since 1970.
    made: u32,
    /// The date of the first daily that it takes over.
    first_day: Option<Day>,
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

/// The three keys of one secret, and its fingerprint.
#[derive(Clone)]
pub struct Keys(Arc<Derived>);

struct Derived {
    link: HmacSha256,
    cookie: HmacSha256,
    dice: HmacSha256,
    fingerprint: String,
}

impl Keys {
    fn derive(secret: &Secret) -> Self {
        let root = keyed(secret.0.as_bytes());
        let derive = |label: &str| root.clone().chain_update(label).finalize().into_bytes();
        Self(Arc::new(Derived {
            link: keyed(&derive("dicelink link")),
            cookie: keyed(&derive("dicelink cookie")),
            dice: keyed(&derive("dicelink dice")),
            fingerprint: URL_SAFE_NO_PAD.encode(&derive("dicelink fingerprint")[..3]),
        }))
    }

    /// The HMAC that seeds the dice.
    pub(super) fn dice(&self) -> HmacSha256 {
        self.0.dice.clone()
    }

    /// Four characters that tell this secret from others and may be shown to anyone.
    pub fn fingerprint(&self) -> &str {
        &self.0.fingerprint
    }

    /// The version, the body and their tag.
    pub fn sign(&self, purpose: Purpose<'_>, body: &[u8]) -> Vec<u8> {
        self.sign_as(VERSION, purpose, body)
    }

    pub fn sign_as(&self, version: u8, purpose: Purpose<'_>, body: &[u8]) -> Vec<u8> {
        let mut signed = [&[version], body].concat();
        let tag = self.mac(purpose, &signed).finalize().into_bytes();
        signed.extend_from_slice(&tag[..TAG_BYTES]);
        signed
    }

    /// The version and body of what [`Keys::sign`] made.
    pub fn verify<'b>(&self, purpose: Purpose<'_>, signed: &'b [u8]) -> Option<(u8, &'b [u8])> {
        // The tag's length is fixed here, because `verify_truncated_left` accepts even one byte.
        let (message, tag) = signed.split_last_chunk::<TAG_BYTES>()?;
        self.mac(purpose, message).verify_truncated_left(tag).ok()?;
        message.split_first().map(|(&version, body)| (version, body))
    }

    /// A new duel's id. It bears this secret's mark, because a device keeps a duel's results longer
    /// than any link of it, and a link made from those must deal the same dice.
    pub fn duel_id(&self, today: Day, random: u64) -> DuelId {
        let number = (random << DUEL_SECRET_BITS | self.duel_mark()) % (1 << DUEL_BITS);
        DuelId(u64::from(today.0) << DUEL_BITS | number)
    }

    fn duel_mark(&self) -> u64 {
        self.0.fingerprint.bytes().fold(0, |mark, byte| mark * 67 + u64::from(byte)) % (1 << DUEL_SECRET_BITS)
    }

    fn mac(&self, purpose: Purpose<'_>, message: &[u8]) -> HmacSha256 {
        match purpose {
            Purpose::Link => self.0.link.clone(),
            Purpose::Cookie(name) => self.0.cookie.clone().chain_update(name).chain_update("="),
        }
        .chain_update(message)
    }
}

/// Two secrets of one keyring share a fingerprint by a chance of one in 16 million.
impl PartialEq for Keys {
    fn eq(&self, other: &Self) -> bool {
        self.0.fingerprint == other.0.fingerprint
    }
}

impl Eq for Keys {}

impl fmt::Debug for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Keys({})", self.0.fingerprint)
    }
}

#[expect(clippy::expect_used, reason = "HMAC takes a key of any length")]
fn keyed(key: &[u8]) -> HmacSha256 {
    HmacSha256::new_from_slice(key).expect("any key length is valid")
}

/// The keys of the current secret and of the old ones.
#[derive(Clone)]
pub struct Keyring {
    current: Listed,
    old: Vec<Listed>,
}

/// One secret of a keyring.
#[derive(Clone)]
struct Listed {
    keys: Keys,
    dates: Option<Dates>,
}

impl Listed {
    fn new(secret: &Secret) -> Self {
        Self { keys: Keys::derive(secret), dates: secret.dates() }
    }

    fn first_day(&self) -> Option<Day> {
        self.dates?.first_day
    }

    /// Sorts secrets as they were made, however they are listed. The undated come first, as equals.
    fn seniority(&self) -> Option<(Dates, &str)> {
        Some((self.dates?, self.keys.fingerprint()))
    }
}

impl Keyring {
    pub fn new(current: &Secret, old: &[Secret]) -> Self {
        Self { current: Listed::new(current), old: old.iter().map(Listed::new).collect() }
    }

    /// The keys that sign all that is new, except an attempt at a daily.
    pub fn current(&self) -> &Keys {
        &self.current.keys
    }

    /// The keys of every secret, the current one first.
    pub fn all(&self) -> impl Iterator<Item = &Keys> {
        self.listed().map(|secret| &secret.keys)
    }

    fn listed(&self) -> impl Iterator<Item = &Listed> {
        [&self.current].into_iter().chain(&self.old)
    }

    /// The keys that deal the dailies of a date: those of the secret whose first day came last, and
    /// before any has come, those of the oldest secret. So listing a newer secret changes no date
    /// before its first day, and making it the current one changes none at all.
    ///
    /// Only the list can tell undated secrets apart, and of those the first deals.
    pub fn dealer_of_day(&self, day: Day) -> &Keys {
        let begun = self.listed().filter(|secret| secret.first_day().is_some_and(|first| first <= day));
        let latest = begun.max_by_key(|secret| (secret.first_day(), secret.seniority()));
        let oldest = || self.listed().min_by_key(|secret| secret.seniority());
        &latest.or_else(oldest).unwrap_or(&self.current).keys
    }

    /// The keys that deal a duel; `None` once their secret is retired.
    pub fn dealer_of(&self, duel: DuelId) -> Option<&Keys> {
        self.all().find(|keys| keys.duel_mark() == duel.0 % (1 << DUEL_SECRET_BITS))
    }

    /// The version and body of what any of the keys signed, and those keys.
    pub fn verify<'b>(&self, purpose: Purpose<'_>, signed: &'b [u8]) -> Option<(u8, &'b [u8], &Keys)> {
        self.all().find_map(|keys| keys.verify(purpose, signed).map(|(version, body)| (version, body, keys)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: u32 = 60 * 60;

    /// Made this many hours after day 0 began. `name` is all that is random about it.
    fn made(name: u8, hour: u32, first_day: Option<u16>) -> Secret {
        Secret::parse(&Secret::compose([name; 32], Moment(hour * HOUR), first_day.map(Day))).unwrap()
    }

    fn undated(name: &str) -> Secret {
        Secret::parse(&name.repeat(32)).unwrap()
    }

    /// For each of days 0 to 7, the place in `secrets` of its dealer. `order` lists them, the current first.
    fn dealers(secrets: &[Secret], order: &[usize]) -> [usize; 8] {
        let listed: Vec<_> = order.iter().map(|&place| secrets[place].clone()).collect();
        let keyring = Keyring::new(&listed[0], &listed[1..]);
        [0, 1, 2, 3, 4, 5, 6, 7].map(|day| {
            let dealer = keyring.dealer_of_day(Day(day));
            secrets.iter().position(|secret| Keys::derive(secret) == *dealer).unwrap()
        })
    }

    #[track_caller]
    fn dealers_in_any_order(secrets: &[Secret; 3]) -> [usize; 8] {
        let first = dealers(secrets, &[0, 1, 2]);
        for order in [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            assert_eq!(dealers(secrets, &order), first, "{order:?}");
        }
        first
    }

    #[test]
    fn a_secret_alone_deals_every_date_even_before_its_first_day() {
        for secret in [undated("a"), made(0, 1, None), made(0, 1, Some(3))] {
            assert_eq!(dealers(&[secret], &[0]), [0; 8]);
        }
    }

    #[test]
    fn both_steps_of_a_rotation_hand_over_on_the_first_day() {
        for old in [undated("a"), made(0, 1, None), made(0, 48, None), made(0, 1, Some(3))] {
            let secrets = [old, made(1, 48, Some(5))];
            for step in [[0, 1], [1, 0]] {
                assert_eq!(dealers(&secrets, &step), [0, 0, 0, 0, 0, 1, 1, 1]);
            }
        }
    }

    #[test]
    fn a_second_rotation_changes_no_date_before_its_own_first_day() {
        let after = |hour, first_day| {
            dealers_in_any_order(&[undated("a"), made(1, 1, Some(3)), made(2, hour, Some(first_day))])
        };
        assert_eq!(after(25, 4), [0, 0, 0, 1, 2, 2, 2, 2]);
        assert_eq!(after(2, 3), [0, 0, 0, 2, 2, 2, 2, 2]);
    }

    #[test]
    fn secrets_of_one_second_deal_alike_however_they_are_listed() {
        for first_day in [None, Some(3)] {
            dealers_in_any_order(&[0, 1, 2].map(|name| made(name, 1, first_day)));
        }
    }

    #[test]
    fn a_secret_that_a_server_made_when_its_own_was_missing_deals_nothing() {
        for right in [undated("a"), made(0, 1, None), made(0, 1, Some(3))] {
            let (stray, next) = (made(1, 2, None), made(2, 72, Some(6)));
            assert_eq!(dealers_in_any_order(&[right, stray, next]), [0, 0, 0, 0, 0, 0, 2, 2]);
        }
    }

    #[test]
    fn of_undated_secrets_the_current_one_deals_or_else_the_first_of_the_old() {
        let secrets = [undated("a"), undated("b"), made(2, 1, Some(3))];
        assert_eq!(dealers(&secrets, &[0, 1]), [0; 8]);
        assert_eq!(dealers(&secrets, &[1, 0]), [1; 8]);
        for step in [[1, 2, 0], [2, 1, 0]] {
            assert_eq!(dealers(&secrets, &step), [1, 1, 1, 2, 2, 2, 2, 2]);
        }
    }

    #[test]
    fn a_hosts_own_secret_is_undated_though_it_holds_a_date() {
        for start in ["1970-01-03.", "from-1970-01-03.", "made-in-1970."] {
            let secrets = [undated("a"), Secret::parse(&format!("{start}{}", "b".repeat(32))).unwrap()];
            assert_eq!(dealers(&secrets, &[0, 1]), [0; 8], "{start}");
            assert_eq!(dealers(&secrets, &[1, 0]), [1; 8], "{start}");
        }
    }
}
