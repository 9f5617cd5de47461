//! Cookies as signed values: read from a request, changed, and written back.
//!
//! A cookie that another secret signed may be another instance's, or ours under a secret that is
//! about to be restored. One of a later version is ours again when a rollback ends. Neither is read or
//! overwritten, or takes any of our room.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::label::{Label, Slot};
use super::{Failure, Surroundings};
use crate::links::{Keys, Pack, Purpose, Reader, Unpack, VERSION, Writer};

/// Several instances' worth. It bounds the work that one request can cause.
const MOST_READ: usize = 128;
/// Of a response's 3,000 bytes of headers, what the fixed ones leave for cookies and the address that it leads to.
pub const MOST_CHANGE_BYTES: usize = 2510;
/// What a `Set-Cookie` line takes beside its name, value and path.
const ATTRIBUTE_BYTES: usize = 74;
/// A cookie of version 1 may lie on any path above ours. It is deleted on this many of them.
const MOST_PATHS_TRIED: usize = 3;
/// The stamp of a cookie that the next page view renews.
const DUE: u8 = 0;

/// A cookie to set, or with no value to delete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub name: String,
    pub path: String,
    pub value: Option<String>,
}

impl Change {
    fn bytes(&self) -> usize {
        self.name.len() + self.path.len() + self.value.as_ref().map_or(0, String::len) + ATTRIBUTE_BYTES
    }
}

/// The order in which changes get a response's room. Whatever is left out, the next page makes again
/// from its link and from the changes that came before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Who the player is, and what a personal link has brought: no next page can make these again.
    Player,
    /// Before what needs the room, so that the budget holds between any two responses.
    Room,
    OpenGroup,
    History,
    /// After the history, so that no game is saved as finished and not counted.
    Game,
    OtherGroup,
    /// An older version's statistics and results go once all that replaces them is written.
    Upgrade,
    /// The line-up, the seats in dropped games, and what has been told.
    Extra,
    /// The rest of an older version's cookies.
    UpgradeOfExtras,
    Renewal,
}

enum Owner {
    Us(Keys),
    AnotherSecret,
    LaterVersion,
}

struct Cookie {
    name: String,
    value: String,
    slot: Slot,
    /// The segments of its path, if its name says.
    depth: Option<usize>,
    owner: Owner,
}

impl Cookie {
    /// What it takes in a `Cookie` header.
    fn bytes(&self) -> usize {
        self.name.len() + "=; ".len() + self.value.len()
    }

    fn keys(&self) -> Option<&Keys> {
        if let Owner::Us(keys) = &self.owner { Some(keys) } else { None }
    }
}

/// A value's version and stamp, unverified.
fn peek(value: &str) -> Option<(u8, u8)> {
    let mut start = [0; 3];
    URL_SAFE_NO_PAD.decode_slice(value.get(..4)?, &mut start).ok()?;
    Some((start[0], start[1]))
}

/// A verified cookie.
pub struct Content {
    pub keys: Keys,
    pub version: u8,
    /// Without its stamp, unless it is of an older version.
    pub body: Vec<u8>,
}

/// Changes that are sent together or not at all.
struct Batch {
    rank: Rank,
    slot: Option<Slot>,
    changes: Vec<Change>,
}

pub struct Jar {
    around: Surroundings,
    cookies: Vec<Cookie>,
    /// What other programs' cookies take of the header.
    other_bytes: usize,
    batches: Vec<Batch>,
    failure: Option<Failure>,
}

impl Jar {
    pub fn new(cookies: &[(String, String)], around: Surroundings) -> Self {
        let mut jar =
            Self { around, cookies: Vec::new(), other_bytes: 0, batches: Vec::new(), failure: None };
        for (name, value) in cookies {
            match (jar.cookies.len() < MOST_READ).then(|| jar.parse(name, value)).flatten() {
                Some(cookie) => jar.cookies.push(cookie),
                None => jar.other_bytes += name.len() + "=; ".len() + value.len(),
            }
        }
        jar
    }

    fn parse(&self, name: &str, value: &str) -> Option<Cookie> {
        let (keyring, Label { slot, origin }) = (&self.around.keyring, Label::parse(name)?);
        let signer = || {
            let signed = URL_SAFE_NO_PAD.decode(value).ok()?;
            keyring.verify(Purpose::Cookie(name), &signed).map(|(.., keys)| keys)
        };
        let keys =
            origin.map_or_else(signer, |(_, named)| keyring.all().find(|keys| keys.fingerprint() == named));
        let is_later = peek(value).is_some_and(|(version, _)| version > VERSION);
        let owner = match keys {
            // One that only looks later is damaged, and must not block its slot for good.
            _ if is_later && (keys.is_none() || signer().is_some()) => Owner::LaterVersion,
            Some(keys) => Owner::Us(keys.clone()),
            None => Owner::AnotherSecret,
        };
        Some(Cookie {
            name: name.into(),
            value: value.into(),
            slot,
            depth: origin.map(|(depth, _)| depth),
            owner,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.cookies.is_empty()
    }

    /// The slots of our cookies, each once.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots: Vec<_> = self.ours().map(|cookie| cookie.slot).collect();
        slots.sort();
        slots.dedup();
        slots
    }

    pub fn game_slots(&self) -> Vec<Slot> {
        self.slots().into_iter().filter(|slot| slot.is_game()).collect()
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.copies(slot).next().is_some()
    }

    pub fn has_changes(&self) -> bool {
        !self.batches.is_empty()
    }

    /// What our cookies take of a `Cookie` header.
    pub fn own_bytes(&self) -> usize {
        self.ours().map(Cookie::bytes).sum()
    }

    /// The length of the next request's `Cookie` header.
    pub fn all_bytes(&self) -> usize {
        self.other_bytes + self.cookies.iter().map(Cookie::bytes).sum::<usize>()
    }

    /// Every copy of a slot that verifies. There are several if the device has met two of our
    /// secrets, or two of our paths, that knew nothing of each other.
    pub fn open(&self, slot: Slot) -> impl Iterator<Item = Content> {
        self.copies(slot).filter_map(|cookie| {
            let (keys, signed) = (cookie.keys()?.clone(), URL_SAFE_NO_PAD.decode(&cookie.value).ok()?);
            let (version, body) = keys.verify(Purpose::Cookie(&cookie.name), &signed)?;
            Some(Content { keys, version, body: body.get((version == VERSION).into()..)?.to_vec() })
        })
    }

    /// The same as values. Browsers send the oldest cookie of a path first.
    pub fn values<T: Unpack>(&self, slot: Slot) -> impl Iterator<Item = T> {
        let current = self.open(slot).filter(|content| content.version == VERSION);
        current.filter_map(|content| Reader::new(&content.body).whole(T::unpack))
    }

    /// Whether a slot should be written again though nothing in it changed: to outlast its expiry, or
    /// to be one cookie. All but a game should be under the current secret.
    pub fn is_stale(&self, slot: Slot) -> bool {
        self.copies(slot).enumerate().any(|(place, cookie)| {
            place > 0
                || (!slot.is_game() && cookie.keys() != Some(self.around.keyring.current()))
                || peek(&cookie.value) != Some((VERSION, self.stamp()))
        })
    }

    /// Writes a slot's one copy, on the path where it was found. An instance that has moved from `/`
    /// to `/dice` thus carries on with its cookies, and one that runs at both shares them.
    pub fn put(&mut self, rank: Rank, slot: Slot, keys: &Keys, value: &impl Pack) {
        let body = match Writer::pack(value) {
            Ok(body) => [vec![self.stamp()], body].concat(),
            Err(error) => return self.fail(error.into()),
        };
        let depth = self.copies(slot).filter_map(|cookie| cookie.depth).fold(self.depth(), usize::min);
        let name = Label::name(depth, keys, slot);
        if self.cookies.iter().any(|cookie| cookie.name == name && cookie.keys().is_none()) {
            return;
        }
        self.remove(rank, slot);
        let value = URL_SAFE_NO_PAD.encode(keys.sign(Purpose::Cookie(&name), &body));
        let change = self.change(name.clone(), depth, Some(value.clone()));
        self.send(rank, slot, vec![change]);
        self.cookies.push(Cookie { name, value, slot, depth: Some(depth), owner: Owner::Us(keys.clone()) });
    }

    pub fn remove(&mut self, rank: Rank, slot: Slot) {
        let changes = self.delete_where(|cookie| cookie.slot == slot && cookie.keys().is_some());
        self.send(rank, slot, changes);
    }

    /// Deletes what an upgrade has converted. The cookies that it reads `together` go together, because
    /// part of them would convert to something else.
    pub fn remove_older(&mut self, together: &[char]) {
        for (rank, is_together) in [(Rank::Upgrade, true), (Rank::UpgradeOfExtras, false)] {
            let is_due =
                |slot| matches!(slot, Slot::Older(letter) if together.contains(&letter) == is_together);
            let changes = self.delete_where(|cookie| is_due(cookie.slot) && cookie.keys().is_some());
            self.batches.extend((!changes.is_empty()).then_some(Batch { rank, slot: None, changes }));
        }
    }

    /// Deletes one cookie of another secret: games first, statistics last. Says whether there was one.
    pub fn remove_foreign(&mut self) -> bool {
        let is_statistics = |slot| [Slot::JOURNAL, Slot::TALLIES, Slot::Older('s')].contains(&slot);
        let foreign = self.cookies.iter().filter(|cookie| matches!(cookie.owner, Owner::AnotherSecret));
        let least = foreign.min_by_key(|cookie| (!cookie.slot.is_game(), is_statistics(cookie.slot)));
        let Some((name, slot)) = least.map(|cookie| (cookie.name.clone(), cookie.slot)) else { return false };
        let changes = self.delete_where(|cookie| cookie.name == name);
        self.batches.push(Batch { rank: Rank::Room, slot: Some(slot), changes });
        true
    }

    /// Whether there are changes of this rank, and the response has no room for them all beside its address.
    pub fn lacks_room_for(&self, rank: Rank, address_bytes: usize) -> bool {
        let so_far = self.batches.iter().filter(|batch| batch.rank <= rank).flat_map(|batch| &batch.changes);
        self.batches.iter().any(|batch| batch.rank == rank)
            && so_far.map(Change::bytes).sum::<usize>() + address_bytes > MOST_CHANGE_BYTES
    }

    pub fn fail(&mut self, failure: Failure) {
        self.failure = Some(failure);
    }

    /// As many changes as fit beside an address of this length.
    pub fn into_changes(mut self, address_bytes: usize) -> Result<Vec<Change>, Failure> {
        self.batches.sort_by_key(|batch| batch.rank);
        let mut bytes = address_bytes;
        let sent = self.batches.into_iter().take_while(|batch| {
            bytes += batch.changes.iter().map(Change::bytes).sum::<usize>();
            bytes <= MOST_CHANGE_BYTES
        });
        self.failure.map_or(Ok(sent.flat_map(|batch| batch.changes).collect()), Err)
    }

    fn ours(&self) -> impl Iterator<Item = &Cookie> {
        self.cookies.iter().filter(|cookie| cookie.keys().is_some())
    }

    fn copies(&self, slot: Slot) -> impl Iterator<Item = &Cookie> {
        self.ours().filter(move |cookie| cookie.slot == slot)
    }

    fn depth(&self) -> usize {
        self.around.base.matches('/').count()
    }

    /// Tells today's cookies from older ones. Safari may keep a cookie that a script's request set
    /// for only seven days, so such a one is due at once.
    fn stamp(&self) -> u8 {
        let today = self.around.host_zone.today(self.around.now);
        if self.around.is_script { DUE } else { 1 + (today.0 % 255).to_le_bytes()[0] }
    }

    fn delete_where(&mut self, is_doomed: impl Fn(&Cookie) -> bool) -> Vec<Change> {
        let (doomed, own): (Vec<_>, _) =
            (self.cookies.extract_if(.., |cookie| is_doomed(cookie)).collect(), self.depth());
        let deletions = |cookie: &Cookie| {
            let depths = cookie
                .depth
                .map_or_else(|| (0..own.min(MOST_PATHS_TRIED)).chain([own]).collect(), |depth| vec![depth]);
            depths.into_iter().map(|depth| self.change(cookie.name.clone(), depth, None)).collect::<Vec<_>>()
        };
        doomed.iter().flat_map(deletions).collect()
    }

    fn change(&self, name: String, depth: usize, value: Option<String>) -> Change {
        let base = &self.around.base;
        let end = base.match_indices('/').nth(depth).map_or(base.len(), |(start, _)| start);
        Change { name, path: if end == 0 { "/" } else { &base[..end] }.to_owned(), value }
    }

    /// Adds to the slot's batch, in which a later change of a cookie replaces an earlier one.
    fn send(&mut self, mut rank: Rank, slot: Slot, mut changes: Vec<Change>) {
        let slot = Some(slot);
        for earlier in self.batches.extract_if(.., |batch| batch.slot == slot).collect::<Vec<_>>() {
            let is_replaced =
                |old: &Change| changes.iter().any(|new| (&new.name, &new.path) == (&old.name, &old.path));
            let kept: Vec<_> = earlier.changes.into_iter().filter(|old| !is_replaced(old)).collect();
            changes.splice(..0, kept);
            rank = rank.min(earlier.rank);
        }
        self.batches.extend((!changes.is_empty()).then_some(Batch { rank, slot, changes }));
    }
}
