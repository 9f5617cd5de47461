//! What stays and what goes when a device's cookies run short of room.

use super::browser::Browser;
use crate::device::label::{Label, Slot};
use crate::links::{Keyring, Secret};
use crate::play::group::GroupLink;
use crate::play::*;
use crate::testing::*;

fn five(id: u64, mode: Mode, moves: usize) -> Game {
    Game::Five(play_five(Five::new(GameId(id), mode), moves, keyring().current()))
}

fn friend_game(id: u64, name_bytes: usize, moves: usize) -> Game {
    five(id, Mode::Friend(friends(2, name_bytes).into()), moves)
}

/// The attempts at both games with these dice, finished or one move short of it.
fn attempts(occasion: Occasion, is_over: bool) -> [Game; 2] {
    let id = 2 * match occasion {
        Occasion::Daily(day) => day.0.into(),
        Occasion::Duel(id) => id.0,
    };
    let attempt = |variant| {
        // No two duels share an id.
        let occasion = match (occasion, variant) {
            (Occasion::Duel(id), Variant::Fifty) => Occasion::Duel(DuelId(id.0 + (1 << 30))),
            _ => occasion,
        };
        Attempt::new(Deal { variant, occasion }, entry(99, name_of_bytes(48), 0).player, Standings::default())
    };
    let mut bloom = Bloom::dealt(GameId(id + 1), attempt(Variant::Fifty), None, NOW, keyring().current());
    play_fifty(&mut bloom, 49 + usize::from(is_over), keyring().current());
    [five(id, Mode::Attempt(attempt(Variant::Five)), 51 + usize::from(is_over)), Game::Bloom(bloom)]
}

fn dailies(day: Day, is_over: bool) -> [Game; 2] {
    attempts(Occasion::Daily(day), is_over)
}

#[test]
fn a_full_history_leaves_room_for_24_members_and_five_games() {
    let mut browser = Browser::new();
    let link = PersonalLink { history: busy_summary(2, 24, 8), ..PersonalLink::default() };
    browser.visit(|device, _| device.accept(link));
    for age in (0..40).rev() {
        browser.set_day(TODAY.back(age));
        for game in dailies(TODAY.back(age), true) {
            browser.save(&game);
        }
    }
    let groups = [1, 2].map(|id| busy_group(id, 12, 8));
    for group in &groups {
        browser.visit(|device, _| device.join_group(group.clone(), group.members[0].key, false));
    }
    let games: Vec<_> = (0..5).map(|id| friend_game(id, 8, 103)).collect();
    for game in &games {
        browser.save(game);
    }

    let profile = browser.profile();
    assert_eq!((profile.groups.len(), profile.history.rivals().list.len()), (2, 24));
    assert_eq!(profile.history.journal.entries.len(), 60);
    assert!(games.iter().all(|game| browser.ids().contains(&game.id().0)));
}

/// [`Browser::visit`] checks the budgets after each step.
#[test]
fn short_of_room_a_device_keeps_who_it_is_in_a_group_and_the_next_link_brings_the_rest() {
    let mut browser = Browser::new();
    let link = PersonalLink { history: busy_summary(4, 24, 24), ..PersonalLink::default() };
    browser.visit(|device, _| device.accept(link));
    let groups = [1, 2, 3, 4].map(|id| busy_group(id, 12, 24));
    for group in &groups {
        browser.visit(|device, _| device.join_group(group.clone(), group.members[0].key, false));
    }
    let profile = browser.profile();
    assert_eq!(profile.memberships.len(), 4);
    assert!(profile.groups.contains_key(&groups[3].id) && !profile.groups.contains_key(&groups[0].id));

    browser.visit(|device, _| device.open_group(&GroupLink { group: groups[0].clone(), sender: None }));
    assert_eq!(browser.profile().groups.get(&groups[0].id), Some(&groups[0]));
}

#[test]
fn games_leave_in_the_order_of_what_they_are_worth_and_never_an_open_daily() {
    let mut browser = Browser::new();
    let [open_daily, _] = dailies(TODAY.back(2), false);
    let (revisited, removed, unsent) =
        (friend_game(1, 48, 9), friend_game(7, 48, 9), friend_game(3, 48, 103));
    let (solo, finished, unrolled) =
        (five(4, Mode::Practice, 9), five(5, Mode::Practice, 52), five(6, Mode::Practice, 0));
    for game in [&open_daily, &revisited, &friend_game(2, 48, 9), &unsent] {
        browser.save(game);
    }
    browser.make_move(&unsent, friend_game(3, 48, 104));
    for game in [&revisited, &solo, &finished, &unrolled, &removed] {
        browser.save(game);
    }
    browser.visit(|device, keys| device.hide(&removed, keys));

    let mut left = Vec::new();
    for id in 100..140 {
        browser.save(&friend_game(id, 48, 9));
        let kept = |id: &u64| {
            browser.cookies.contains_key(&Label::name(0, keyring().current(), Slot::of_id(GameId(*id))))
        };
        let gone: Vec<_> =
            [7, 6, 5, 4, 2, 3, 1].into_iter().filter(|id| !kept(id) && !left.contains(id)).collect();
        left.extend(gone);
        assert_eq!(browser.visit(|device, _| device.told.is_loss_news), left.contains(&4));
    }
    assert_eq!(left, [7, 6, 5, 4, 2, 3, 1]);
    assert!(browser.ids().contains(&open_daily.id().0));
}

#[test]
fn a_result_outlives_its_attempt_and_counts_once() {
    let mut browser = Browser::new();
    for (age, games) in [(14, 1), (13, 2), (13, 2), (0, 3)] {
        let [game, _] = dailies(TODAY.back(age), true);
        browser.save(&game);
        browser.cookies.remove(&Label::name(0, keyring().current(), Slot::of(&game))).unwrap();
        let score =
            browser.visit(|device, _| device.known_contest(game.deal().unwrap()).own().map(|own| own.score));
        assert_eq!(score, game.entry().map(|entry| entry.score));
        assert_eq!(browser.profile().history.stats().five.games, games, "{age} days old");
    }
}

#[test]
fn damaged_and_renamed_cookies_read_as_absent_and_leave_first() {
    let mut browser = Browser::new();
    browser.save(&friend_game(1, 8, 9));
    let value = browser.cookies[&Label::name(0, keyring().current(), Slot::of_id(GameId(1)))].clone();
    let [renamed, settings] =
        [Slot::of_id(GameId(2)), Slot::PREFERENCES].map(|slot| Label::name(0, keyring().current(), slot));
    browser.cookies.extend([
        (renamed.clone(), value),
        (settings, "%%%".into()),
        ("other".into(), "é".into()),
    ]);
    assert_eq!(browser.ids(), [1]);
    assert_eq!(browser.visit(|device, _| device.preferences().clone()), Preferences::default());
    for id in 100..123 {
        browser.save(&five(id, Mode::Practice, 0));
    }
    assert!(!browser.cookies.contains_key(&renamed) && browser.ids().len() == 24);
}

#[test]
fn at_the_limit_of_a_header_other_secrets_lose_games_and_keep_statistics() {
    let mut browser = Browser::new();
    let keyring_of = |letter: &str| Keyring::new(&Secret::parse(&letter.repeat(32)).unwrap(), &[]);
    for letter in ["a", "b", "c"] {
        browser.keyring = keyring_of(letter);
        let keyring = keyring_of(letter);
        for id in 0..30 {
            let mode = Mode::Friend(friends(2, 48).into());
            browser.save(&Game::Five(play_five(Five::new(GameId(id), mode), 104, keyring.current())));
        }
    }
    assert!(browser.header().len() > 7700);
    for letter in ["a", "b", "c"] {
        browser.keyring = keyring_of(letter);
        assert_eq!(browser.profile().history.stats().five.games, 30);
    }
}
