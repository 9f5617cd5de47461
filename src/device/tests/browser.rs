use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::device::*;
use crate::links::{Keyring, Keys};
use crate::play::*;
use crate::testing::*;

thread_local! {
    /// A test's browsers share one stream, so their ids differ from each other and repeat on every run.
    static IDS: RefCell<Pcg32> = RefCell::new(Pcg32::new(0xD1CE, 0));
}

/// A browser's cookie store.
pub struct Browser {
    pub keyring: Keyring,
    pub now: Moment,
    pub cookies: BTreeMap<String, String>,
}

impl Browser {
    pub fn new() -> Self {
        Self { keyring: keyring(), now: NOW, cookies: BTreeMap::new() }
    }

    pub fn header(&self) -> String {
        self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("; ")
    }

    /// One request and its response. The budget is checked after each.
    pub fn visit<T>(&mut self, handle: impl FnOnce(&mut Device, &Keys) -> T) -> T {
        let around = Surroundings {
            keyring: self.keyring.clone(),
            base: String::new(),
            host_zone: Zone::UTC,
            now: self.now,
            randomness: Arc::new(|| Ok(IDS.with_borrow_mut(Rng::next_u64))),
            values: Arc::default(),
            is_script: false,
        };
        let mut device = Device::new(&Vec::from_iter(self.cookies.clone()), around);
        let answer = handle(&mut device, self.keyring.current());
        let changes = device.into_changes(true, 0).unwrap();
        let line =
            |Change { name, value, .. }: &Change| name.len() + value.as_ref().map_or(0, String::len) + 75;
        assert!(changes.iter().map(line).sum::<usize>() < 2600, "{changes:?}");
        for Change { name, value, .. } in changes {
            match value {
                Some(value) => self.cookies.insert(name, value),
                None => self.cookies.remove(&name),
            };
        }
        let own = self.cookies.iter().filter(|(name, _)| name.contains(self.keyring.current().fingerprint()));
        let sizes: Vec<_> = own.map(|(name, value)| (name, name.len() + value.len() + 3)).collect();
        assert!(sizes.iter().map(|(_, bytes)| bytes).sum::<usize>() < 5000, "{sizes:?}");
        assert!(self.header().len() < 8000, "{} bytes", self.header().len());
        answer
    }

    pub fn save(&mut self, game: &Game) {
        self.visit(|device, keys| device.begin(game, keys));
    }

    /// Makes the move that leads from one state of a game to the next, and gives the link that follows.
    pub fn make_move(&mut self, from: &Game, to: Game) -> Game {
        self.visit(|device, keys| {
            let sitting = device.open_game(from, keys, Arrival::Posting).unwrap();
            device.keep_move(&sitting, to)
        })
    }

    pub fn open(&mut self, game: &Game) {
        self.visit(|device, keys| drop(device.open_game(game, keys, Arrival::Outside)));
    }

    pub fn profile(&mut self) -> Profile {
        self.visit(|device, _| device.profile().clone())
    }

    /// Sets the clock to noon of this day.
    pub fn set_day(&mut self, day: Day) {
        self.now = Moment(u32::from(day.0) * 86_400 + 43_200);
    }

    pub fn ids(&mut self) -> Vec<u64> {
        self.visit(|device, _| device.games().iter().map(|saved| saved.game.id().0).collect())
    }
}
