//! What every route and move costs inside the process, as a multiple of a game's page.
//!
//! Each runs with no cookies and with the fullest, on links that are played afresh for each run. "Holds"
//! is the time for which it keeps a worker from other requests, and "takes" also has its time in a lane.

#![expect(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::ServiceResponse;
use actix_web::rt::System;
use actix_web::test::{TestRequest, call_service, init_service};
use actix_web::web::Data;
use dicelink::internals::{Keyring, Moment, Secret, Site, Solver, Words, Zone, app};
use scraper::{Html, Selector};

const RUNS: usize = 41;
const SIX: &str =
    "you=Wilhelmina&friend=Maximilian&friend2=Alexandra&friend3=Bartholomew&friend4=Jo&friend5=Christopher";
static NOW: AtomicU32 = AtomicU32::new(1_798_200_000);

/// Gives a request's response, and for how long it held the worker.
type Server<'a> = &'a dyn Fn(TestRequest) -> (ServiceResponse<BoxBody>, Duration);

#[derive(Clone)]
struct Browser<'a> {
    server: Server<'a>,
    cookies: BTreeMap<String, String>,
    path: String,
    page: String,
}

impl<'a> Browser<'a> {
    fn new(server: Server<'a>) -> Self {
        Self { server, cookies: BTreeMap::new(), path: String::new(), page: String::new() }
    }

    /// A GET, or with a form a POST.
    fn request(&self, path: &str, form: &str) -> TestRequest {
        let cookies: Vec<_> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let request = if form.is_empty() { TestRequest::get() } else { TestRequest::post() };
        request.uri(path).insert_header(("cookie", cookies.join("; "))).set_payload(form.to_owned())
    }

    /// Follows redirects, and gives the path of the page that they end at.
    fn go(&mut self, path: &str, form: &str) -> String {
        let (response, _) = (self.server)(self.request(path, form));
        for cookie in response.response().cookies() {
            match cookie.value() {
                "" => self.cookies.remove(cookie.name()),
                value => self.cookies.insert(cookie.name().to_owned(), value.to_owned()),
            };
        }
        if let Some(next) = response.headers().get("location") {
            return self.go(next.to_str().unwrap(), "");
        }
        assert_eq!(response.status(), 200, "{path} {form}");
        let body = response.into_body().try_into_bytes().unwrap();
        self.page = String::from_utf8(body.into()).unwrap();
        path.split('?').next().unwrap().clone_into(&mut self.path);
        self.path.clone()
    }

    fn attr(&self, selector: &str, name: &str) -> Option<String> {
        let page = Html::parse_document(&self.page);
        Some(page.select(&Selector::parse(selector).unwrap()).next()?.attr(name)?.to_owned())
    }

    fn shared(&self) -> String {
        let link = self.attr("[data-share]", "data-share").unwrap();
        link[link.find("/g/").unwrap()..].to_owned()
    }

    /// The form of some legal move. `None` once the game is over.
    fn next_move(&self) -> Option<String> {
        self.attr("[data-status=playing]", "data-status")?;
        let fill = |slug: String, more| format!("move={slug}&confirm={slug}{more}");
        let on_pad = || Some(fill(self.attr("[data-table]", "value")?, "&dice=12356"));
        let in_box = || Some(fill(self.attr("[data-offer]", "value")?, ""));
        let on_cell = || Some(format!("move={}", self.attr(".cell button:not([disabled])", "value")?));
        let other = || Some(format!("move={}", self.attr("[value=rotate], [value=roll]", "value")?));
        on_pad().or_else(in_box).or_else(on_cell).or_else(other)
    }

    /// Plays the open game to its end, and gives each link on the way with the move that was made in it.
    fn finish(&mut self) -> Vec<(String, String)> {
        let mut steps = Vec::new();
        while let Some(form) = self.next_move() {
            steps.push((self.path.clone(), form.clone()));
            self.go(&self.path.clone(), &form);
        }
        steps
    }

    fn play(&mut self, path: &str, form: &str) -> String {
        self.go(path, form);
        self.finish();
        self.path.clone()
    }
}

/// A player of two groups of twelve who have played both dailies for eight days, with many games under way.
/// Gives a group's link too.
fn fullest(server: Server<'_>) -> (Browser<'_>, String) {
    let (mut player, mut friends) = (Browser::new(server), vec![Browser::new(server); 22]);
    let mut links = ["Family", "Work"].map(|name| player.go("/groups", &format!("name={name}&you=Ana")));
    for day in 0..8 {
        NOW.fetch_add(86_400, Ordering::Relaxed);
        for game in ["five", "bloom"] {
            for (number, friend) in friends.iter_mut().enumerate() {
                let link = &mut links[number % 2];
                if day == 0 {
                    friend.go(link, &format!("move=join&you=Friend {number}"));
                }
                friend.play(link, &format!("move=play&game={game}"));
                friend.go(link, "");
                *link = friend.shared();
            }
            player.play(&links[0], &format!("move=play&game={game}"));
        }
        for link in &links {
            player.go(link, "");
        }
    }
    for _ in 0..24 {
        let game = player.go("/new", "game=friend&you=Ana&friend=Ben");
        player.go(&game, "move=roll");
    }
    let [link, _] = links;
    (player, link)
}

/// Each request's name, path and form. The first is a game's page.
fn cases(server: Server<'_>, full: &Browser<'_>, group: &str) -> Vec<(String, String, String)> {
    let mut cases = Vec::new();
    let mut add =
        |name: &str, path: &str, form: &str| cases.push((name.to_owned(), path.to_owned(), form.to_owned()));
    let six = |game| format!("game={game}&together=on&{SIX}");
    for (name, start, views) in [
        (
            "two friends",
            "game=friend&together=on".to_owned(),
            &["/send?again", "/review", "/code.svg", "/picture.png"][..],
        ),
        ("six friends", six("friend"), &["/review", "/review?turn=1&roll=1&try=roll", "/code.svg"]),
        ("practice", "game=practice".to_owned(), &["/review?turn=1&roll=1"]),
        ("Hard", "game=computer&level=hard".to_owned(), &[]),
        ("duel", "game=duel".to_owned(), &[]),
        ("pad of six", six("pad"), &["?correct"]),
        ("free play", "game=bloom".to_owned(), &["/picture.png"]),
        ("round of 50", "game=bloom-duel".to_owned(), &["/review", "/review?move=9", "/review?piece=2"]),
    ] {
        let mut player = Browser::new(server);
        player.go("/new", &start);
        let steps = player.finish();
        let ((late, late_move), (last, last_move)) =
            (&steps[(steps.len() * 3 / 4) | 1], steps.last().unwrap());
        add(&format!("{name}: page"), late, "");
        add(&format!("{name}: start"), "/new", &start);
        add(&format!("{name}: early move"), &steps[1].0, &steps[1].1);
        add(&format!("{name}: late move"), late, late_move);
        add(&format!("{name}: last move"), last, last_move);
        add(&format!("{name}: result"), &player.path, "");
        if ["practice", "pad of six", "free play"].contains(&name) {
            add(&format!("{name}: hint"), &format!("{}?hint&dice=12356&rolls=2", steps[1].0), "");
        }
        for view in views {
            add(&format!("{name}: {view}"), &format!("{}{view}", player.path), "");
        }
        if name == "duel" || name == "round of 50" {
            add(&format!("{name}: challenge"), &player.shared(), "");
            add(&format!("{name}: accept"), &player.shared(), "move=accept");
        }
    }
    for path in [
        "/",
        "/stats",
        "/rivals",
        "/groups",
        "/week",
        "/pad",
        "/daily",
        "/help",
        "/settings",
        "/language",
        "/healthz",
    ] {
        add(path, path, "");
    }
    for (path, form) in [
        ("/groups", "name=New&you=Ana"),
        ("/settings", "theme=dark"),
        ("/language", "lang=de"),
        ("/stats/erase", "x"),
    ] {
        add(&format!("POST {path}"), path, form);
    }
    for view in ["", "/code.svg", "/picture.png"] {
        add(&format!("group of 12: {view}"), &format!("{group}{view}"), "");
    }
    add("group of 12: join", group, "move=join&you=Ana");
    let mut full = full.clone();
    full.go("/stats", "");
    add("personal link", &full.shared(), "");
    add("personal link: accept", &full.shared(), "move=accept");
    add("stylesheet", &full.attr("[rel=stylesheet]", "href").unwrap(), "");
    cases
}

/// The median seconds that a request holds the worker, and that it takes.
fn time(browser: &Browser<'_>, path: &str, form: &str) -> [f64; 2] {
    let run = |_| {
        let (request, started) =
            (browser.request(path, form).insert_header(("accept-encoding", "gzip")), Instant::now());
        let (response, held) = (browser.server)(request);
        assert!(response.status().as_u16() < 400, "{path} {form}");
        [held, started.elapsed()]
    };
    let mut runs: Vec<_> = (0..RUNS).map(run).collect();
    [0, 1].map(|which| runs.select_nth_unstable_by_key(RUNS / 2, |run| run[which]).1[which].as_secs_f64())
}

fn main() {
    let solver = Solver::default();
    solver.start().unwrap();
    let site = Site {
        keyring: Keyring::new(&Secret::parse(&format!("{:032}", getrandom::u64().unwrap())).unwrap(), &[]),
        public_url: None,
        zone: Zone::UTC,
        clock: Arc::new(|| Moment(NOW.load(Ordering::Relaxed))),
        randomness: Arc::new(getrandom::u64),
        solver,
        words: Words::english(),
    };
    let system = System::new();
    let service = system.block_on(init_service(app(Data::new(site))));
    let server = |request: TestRequest| {
        let (mut answer, mut held) = (pin!(call_service(&service, request.to_request())), Duration::ZERO);
        let response = system.block_on(poll_fn(|context| {
            let started = Instant::now();
            let state = answer.as_mut().poll(context);
            held += started.elapsed();
            state
        }));
        (response.map_into_boxed_body(), held)
    };

    let (full, group) = fullest(&server);
    let (browsers, cases) = ([Browser::new(&server), full.clone()], cases(&server, &full, &group));
    let mut rows = Vec::new();
    for (name, path, form) in &cases {
        // The unit is timed beside each case, since a machine's speed drifts.
        let unit = time(&browsers[0], &cases[0].1, "")[0];
        let [[held, taken], [held_full, taken_full]] =
            browsers.each_ref().map(|browser| time(browser, path, form));
        rows.push(([held, held_full, taken, taken_full].map(|seconds| seconds / unit), name));
    }
    rows.sort_by(|(a, _), (b, _)| b[0].max(b[1]).total_cmp(&a[0].max(a[1])));
    let cookie_bytes: usize = full.cookies.iter().map(|(name, value)| name.len() + value.len() + 3).sum();
    println!(
        "A game's page takes {:.0} µs. The fullest cookies have {cookie_bytes} bytes.",
        1e6 * time(&browsers[0], &cases[0].1, "")[0]
    );
    println!("{:>8}{:>8}{:>8}{:>8}", "holds", "fullest", "takes", "fullest");
    for ([held, held_full, taken, taken_full], name) in rows {
        println!("{held:8.1}{held_full:8.1}{taken:8.1}{taken_full:8.1}  {name}");
    }
}
