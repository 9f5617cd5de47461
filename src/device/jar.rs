//! Our cookies as signed values: read from a request, changed, and written back.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::links::{Keyring, Keys, Pack, Purpose, Reader, Unpack, Writer};

/// What every name of ours starts with.
const PREFIX: &str = "dl";
const LONGEST_NAME: usize = 14;
/// Twice what a device can have of ours. It bounds the work that one request can cause.
const MOST_READ: usize = 64;

/// A cookie to set, or with no value to delete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub name: String,
    pub value: Option<String>,
}

pub struct Jar<'a> {
    keyring: &'a Keyring,
    cookies: Vec<(Cow<'a, str>, Cow<'a, [u8]>)>,
    changes: Vec<Change>,
}

impl<'a> Jar<'a> {
    /// Headers are split as bytes, so that another site's odd cookie cannot hide ours.
    pub fn new(headers: impl IntoIterator<Item = &'a [u8]>, keyring: &'a Keyring) -> Self {
        let pairs = headers.into_iter().flat_map(|header| header.split(|&byte| byte == b';'));
        Self { keyring, cookies: pairs.filter_map(ours).take(MOST_READ).collect(), changes: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.cookies.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.cookies.iter().any(|(known, _)| known == name)
    }

    /// Each cookie's name, with the bytes it takes in a `Cookie` header.
    pub fn sizes(&self) -> impl Iterator<Item = (&str, usize)> {
        self.cookies.iter().map(|(name, value)| (name.as_ref(), name.len() + "=; ".len() + value.len()))
    }

    /// Reads the verified body of a cookie. Two paths of one host can each send a cookie of one
    /// name; the first that we signed counts.
    pub fn open<T>(&self, name: &str, read: impl Fn(&[u8], &'a Keys) -> Option<T>) -> Option<T> {
        self.cookies.iter().filter(|(known, _)| known == name).find_map(|(_, value)| {
            let signed = URL_SAFE_NO_PAD.decode(value).ok()?;
            let (body, keys) = self.keyring.verify(Purpose::Cookie(name), &signed).ok()?;
            read(body, keys)
        })
    }

    pub fn get<T: Unpack>(&self, name: &str) -> Option<T> {
        self.open(name, |body, _| Reader::whole(body, T::unpack))
    }

    pub fn put(&mut self, name: &str, value: &impl Pack) {
        self.put_under(self.keyring.current(), name, value);
    }

    pub fn put_under(&mut self, keys: &Keys, name: &str, value: &impl Pack) {
        let value = URL_SAFE_NO_PAD.encode(keys.sign(Purpose::Cookie(name), &Writer::pack(value)));
        self.change(name, Some(value));
    }

    pub fn renew<T: Pack + Unpack>(&mut self, name: &str) {
        if let Some(value) = self.get::<T>(name) {
            self.put(name, &value);
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.change(name, None);
    }

    pub fn into_changes(self) -> Vec<Change> {
        self.changes
    }

    fn change(&mut self, name: &str, value: Option<String>) {
        self.cookies.retain(|(known, _)| known != name);
        if let Some(value) = &value {
            self.cookies.push((name.to_owned().into(), value.clone().into_bytes().into()));
        }
        self.changes.retain(|change| change.name != name);
        self.changes.push(Change { name: name.to_owned(), value });
    }
}

fn ours(pair: &[u8]) -> Option<(Cow<'_, str>, Cow<'_, [u8]>)> {
    let mut parts = pair.trim_ascii().splitn(2, |&byte| byte == b'=');
    let (name, value) = (str::from_utf8(parts.next()?).ok()?, parts.next()?);
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    (name.starts_with(PREFIX) && name.len() <= LONGEST_NAME && is_plain).then(|| (name.into(), value.into()))
}
