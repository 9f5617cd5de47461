use std::net::TcpListener;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock, Mutex, mpsc};
use std::thread;

use actix_web::dev::ServerHandle;
use dicelink::internals::{self, Keyring, Limits, Moment, Secret, Solver, Words, Zone, serve};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::Browser;

/// The secret that signed the golden links.
pub const SECRET: &str = "0123456789abcdef0123456789abcdef";
/// 2026-12-25, 12:00 UTC.
const NOON: u32 = 1_798_200_000;

static SOLVER: LazyLock<Solver> = LazyLock::new(|| {
    let solver = Solver::default();
    solver.start().unwrap();
    solver
});

#[derive(Clone)]
pub struct Options {
    pub base: &'static str,
    /// The current secret, then the old ones.
    pub secrets: Vec<&'static str>,
    pub zone: &'static str,
    /// Replicas share it, so that no two make the same id.
    pub ids: Arc<Mutex<Pcg32>>,
    pub solver: Solver,
    pub words: &'static Words,
}

/// A running server with a clock that the test sets.
pub struct Site {
    pub origin: String,
    pub base: &'static str,
    pub options: Options,
    clock: Arc<AtomicU32>,
    handle: ServerHandle,
}

/// Runs a test against a site at the root, and against one under a path prefix.
pub fn everywhere(test: impl Fn(&Site)) {
    for base in ["", "/games/dice"] {
        test(&Site::under(base));
    }
}

/// Runs a long test in which no path plays a part.
pub fn at_the_root(test: impl Fn(&Site)) {
    test(&Site::under(""));
}

impl Site {
    fn under(base: &'static str) -> Self {
        let (secrets, solver) = (vec![SECRET], SOLVER.clone());
        let ids = Arc::new(Mutex::new(Pcg32::new(0xD1CE, base.len() as u64)));
        Self::start(Options { base, secrets, zone: "UTC", ids, solver, words: Words::english() })
    }

    pub fn start(options: Options) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let secrets: Vec<_> = options.secrets.iter().map(|text| Secret::parse(text).unwrap()).collect();
        let clock = Arc::new(AtomicU32::new(NOON));
        let (time, ids) = (Arc::clone(&clock), Arc::clone(&options.ids));
        let site = internals::Site {
            keyring: Keyring::new(&secrets[0], &secrets[1..]),
            public_url: (!options.base.is_empty())
                .then(|| format!("{origin}{}", options.base).parse().unwrap()),
            zone: Zone::named(options.zone).unwrap(),
            clock: Arc::new(move || Moment(time.load(Ordering::Relaxed))),
            randomness: Arc::new(move || Ok(ids.lock().unwrap().next_u64())),
            solver: options.solver.clone(),
            words: options.words,
        };
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            actix_web::rt::System::new().block_on(async {
                let server = serve(site, listener, Limits::DEFAULT).unwrap();
                sender.send(server.handle()).unwrap();
                server.await
            })
        });
        Self { origin, base: options.base, options, clock, handle: receiver.recv().unwrap() }
    }

    /// Another server with the same settings, but for what `change` does to them.
    pub fn replica(&self, change: impl FnOnce(&mut Options)) -> Self {
        let mut options = self.options.clone();
        change(&mut options);
        Self::start(options)
    }

    /// Sets the clock to this many seconds after noon, UTC, on 2026-12-25.
    pub fn set_clock(&self, seconds: i32) {
        self.clock.store(NOON.checked_add_signed(seconds).unwrap(), Ordering::Relaxed);
    }

    /// Sets the clock to noon of the day that lies this many after 2026-12-25.
    pub fn set_day(&self, days: i32) {
        self.set_clock(days * 24 * 3600);
    }

    pub fn browser(&self) -> Browser {
        Browser::new(self, true)
    }

    /// A browser whose player has set their name.
    pub fn player(&self, name: &str) -> Browser {
        let mut browser = self.browser();
        browser.set(&[("you", name)]);
        browser
    }

    pub fn browser_without_cookies(&self) -> Browser {
        Browser::new(self, false)
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        // The order to stop is sent at once; the future only waits for the end.
        drop(self.handle.stop(false));
    }
}
