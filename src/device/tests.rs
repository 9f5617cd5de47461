use std::collections::BTreeMap;

use super::*;
use crate::play::{Bloom, Five, Friends, GameId, Mode, Recent, Zone};
use crate::testing::*;

/// A browser's cookie store.
struct Browser {
    keyring: Keyring,
    cookies: BTreeMap<String, String>,
}

impl Browser {
    fn new() -> Self {
        Self { keyring: keyring(), cookies: BTreeMap::new() }
    }

    fn header(&self) -> String {
        self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("; ")
    }

    /// One request and its response. The budget is checked after each.
    fn visit<T>(&mut self, handle: impl FnOnce(&mut Device<'_>, &Keys) -> T) -> T {
        let header = self.header();
        let mut device = Device::new([header.as_bytes()], &self.keyring);
        let answer = handle(&mut device, self.keyring.current());
        for Change { name, value } in device.into_changes() {
            match value {
                Some(value) => self.cookies.insert(name, value),
                None => self.cookies.remove(&name),
            };
        }
        assert!(self.header().len() < 4000, "{} bytes", self.header().len());
        answer
    }

    fn save(&mut self, game: &Game, today: Day) {
        self.visit(|device, keys| device.save(game, keys, Marks::adopting(game, today), today));
    }

    fn ids(&mut self) -> Vec<u64> {
        self.visit(|device, _| device.games().iter().map(|saved| saved.game.id().0).collect())
    }
}

fn five(id: u64, mode: Mode, moves: usize) -> Game {
    Game::Five(play_five(Five::new(GameId(id), mode), moves, keyring().current()))
}

fn friend_game(id: u64, name_bytes: usize, moves: usize) -> Game {
    five(id, Mode::Friend(Friends { names: [name_of_bytes(name_bytes).unwrap(); 2], wins: [0; 2] }), moves)
}

/// The largest dailies of both games, finished or one move short of it.
fn dailies(day: Day, is_over: bool) -> [Game; 2] {
    let id = u64::from(day.0) * 2;
    let mut bloom = Bloom::daily(GameId(id + 1), largest_daily(day), NOW, keyring().current());
    if is_over {
        bloom.end(NOW).unwrap();
    }
    [five(id, Mode::Daily(largest_daily(day)), 51 + usize::from(is_over)), Game::Bloom(bloom)]
}

#[test]
fn ten_friend_games_fit_beside_the_largest_dailies_results_and_profile() {
    let mut browser = Browser::new();
    let zone = Zone::named("America/Argentina/ComodRivadavia");
    let preferences = Preferences { name: name_of_bytes(48), zone, ..Preferences::default() };
    let stats = Stats { recent: [Recent::from([1; 10]), Recent::from([1; 10])], ..Stats::default() };
    browser.visit(|device, _| device.replace_profile(Profile { preferences, stats }));
    let today = Day(TODAY.0 + 20);
    for game in (TODAY.0 - 13..=TODAY.0 + 2).flat_map(|day| dailies(Day(day), true)) {
        browser.save(&game, TODAY);
    }
    let outside_pool: usize =
        [PREFERENCES, STATS, RESULTS].iter().map(|&name| name.len() + 3 + browser.cookies[name].len()).sum();
    assert!(outside_pool + pool::ROOM_BYTES < 4000, "{outside_pool}");

    let open_dailies = (0..3).flat_map(|age| dailies(Day(today.0 - age), false));
    let games: Vec<_> = open_dailies.chain((0..10).map(|id| friend_game(id, 8, 103))).collect();
    for game in &games {
        browser.save(game, today);
    }
    assert_eq!(browser.ids(), games.iter().rev().map(|game| game.id().0).collect::<Vec<_>>());
}

#[test]
fn finished_games_leave_first_then_the_least_recently_played_and_never_an_open_daily() {
    let mut browser = Browser::new();
    let ([recent_daily, _], [old_daily, _]) =
        (dailies(Day(TODAY.0 - 2), false), dailies(Day(TODAY.0 - 3), false));
    let (revisited, finished) = (friend_game(1, 48, 9), friend_game(3, 48, 104));
    for game in [&recent_daily, &revisited, &old_daily, &friend_game(2, 48, 9), &finished, &revisited] {
        browser.save(game, TODAY);
    }
    let mut left = Vec::new();
    for id in 100..140 {
        let before = browser.ids();
        browser.save(&friend_game(id, 48, 9), TODAY);
        let after = browser.ids();
        left.extend(before.into_iter().rev().filter(|id| !after.contains(id)));
    }
    assert_eq!(left[..5], [3, old_daily.id().0, 2, 1, 100]);
    assert!(browser.ids().contains(&recent_daily.id().0));
}

#[test]
fn a_result_outlives_its_attempt_for_fourteen_days() {
    let mut browser = Browser::new();
    let [game, _] = dailies(TODAY, true);
    browser.save(&game, TODAY);
    browser.visit(|device, _| device.forget(&game));
    let score = |browser: &mut Browser| {
        browser.visit(|device, _| device.result(Kind::Five, TODAY).map(|entry| entry.score))
    };
    for (days_later, remembered) in [(13, game.entry().map(|entry| entry.score)), (14, None)] {
        let later = Day(TODAY.0 + days_later);
        browser.save(&dailies(later, true)[0], later);
        assert_eq!(score(&mut browser), remembered);
    }
}

#[test]
fn a_daily_counts_once_and_only_within_fourteen_days() {
    let mut browser = Browser::new();
    for (age, games) in [(14, 0), (13, 1), (13, 1), (0, 2)] {
        browser.save(&dailies(Day(TODAY.0 - age), true)[0], TODAY);
        assert_eq!(browser.visit(|device, _| device.stats().five.games), games, "{age} days old");
    }
}

#[test]
fn damaged_and_renamed_cookies_read_as_absent_and_leave_first() {
    let mut browser = Browser::new();
    browser.save(&friend_game(1, 8, 104), TODAY);
    let value = browser.cookies.values().next().unwrap().clone();
    let renamed = Slot::Game(GameId(2)).name();
    browser.cookies.extend([
        (renamed.clone(), value),
        (PREFERENCES.into(), "%%%".into()),
        ("other".into(), "é".into()),
    ]);
    assert_eq!(browser.ids(), [1]);
    assert_eq!(browser.visit(|device, _| device.preferences().clone()), Preferences::default());
    for id in 100..123 {
        browser.save(&five(id, Mode::Practice, 0), TODAY);
    }
    assert!(!browser.cookies.contains_key(&renamed) && browser.ids().contains(&1));
}
