//! Every game that a device's player finishes counts once, and looking at others' costs nothing.

use crate::support::{Browser, Page, at_the_root};

const OTHER_SECRET: &str = "another secret, of thirty-two bytes or more";

/// Plays a Bloom daily or duel for this many pieces, and ends it.
pub fn play_briefly(player: &mut Browser, round: &Page, pieces: usize) -> Page {
    let page = (0..pieces).fold(round.clone(), |page, _| player.place(&page));
    player.post(page.game(), "move=end")
}

/// Pushes every finished game out of the device's cookies.
fn crowd_out(player: &mut Browser) {
    for _ in 0..26 {
        let round = player.start("game=bloom&rule=groups");
        player.place(&round);
    }
}

#[test]
fn forty_friend_games_side_by_side_all_count_with_one_notice() {
    at_the_root(|site| {
        // The first twelve rounds are played elsewhere, to keep the test quick.
        let (mut ana, mut ben) = (site.player("Ana"), site.player("Ben"));
        let mut notices = 0;
        let mut turn = |player: &mut Browser, link: &str| {
            let page = player.open(link);
            let rolled = player.press(&page, "roll");
            let sent = player.play_turn(&rolled);
            notices +=
                [&page, &rolled, &sent].iter().filter(|page| page.has("[data-notice=dropped]")).count();
            sent.game().to_owned()
        };
        let last_round = |_| {
            let mut elsewhere = site.browser_without_cookies();
            let mut link = elsewhere.start("game=friend&you=Ana&friend=Ben").path;
            for _ in 0..24 {
                link = elsewhere.post_turn(&link);
            }
            link
        };
        let links: Vec<_> = (0..40).map(last_round).collect();
        let links: Vec<_> = links.iter().map(|link| turn(&mut ana, link)).collect();
        for link in &links {
            let end = ben.post_turn(link);
            assert_eq!(ana.open(&end).attr("data-you"), "0");
        }
        assert_eq!([ana.games_counted("five"), ben.games_counted("five")], [40, 40]);
        assert_eq!(notices, 1);
    });
}

#[test]
fn a_game_that_was_dropped_and_is_played_again_from_an_old_link_counts_once() {
    at_the_root(|site| {
        for (start, kind) in [("game=bloom&rule=rows", "rows"), ("game=bloom-duel", "fifty")] {
            let mut player = site.browser();
            let round = player.start(start);
            let old = player.place(&round);
            play_briefly(&mut player, &old, 0);
            // The second time, it has left the journal too.
            for games in [0, 90] {
                for _ in 0..games {
                    let round = player.start("game=bloom&rule=groups");
                    player.post(round.game(), "move=end");
                }
                crowd_out(&mut player);
                player.post(old.game(), "move=end");
                assert_eq!(player.games_counted(kind), 1, "{start}, {games}");
            }
        }
    });
}

#[test]
fn a_late_reply_to_a_duel_shows_the_players_own_row_and_counts_nothing() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.browser());
        let round = ana.start("game=bloom-duel");
        let challenge = play_briefly(&mut ana, &round, 1);
        let round = ben.accept(challenge.sent(), "Ben");
        let reply = play_briefly(&mut ben, &round, 1);
        for _ in 0..12 {
            let round = ana.start("game=bloom-duel");
            play_briefly(&mut ana, &round, 1);
        }
        crowd_out(&mut ana);
        let table = ana.open(reply.sent());
        assert_eq!(table.one("[data-own]").attr("data-name"), Some("Ana"));
        let own = table.one("[data-own]").attr("data-id").unwrap();
        ana.post(table.game(), &format!("move=claim&result={own}"));
        assert_eq!(ana.games_counted("fifty"), 13);
    });
}

#[test]
fn two_copies_of_one_history_stay_one() {
    at_the_root(|site| {
        let rotated = site.replica(|options| options.secrets.insert(0, OTHER_SECRET));
        let moved = site.replica(|options| options.base = "/dice");
        for other in [&rotated, &moved] {
            let mut player = site.browser();
            let round = player.start("game=bloom");
            play_briefly(&mut player, &round, 1);
            // Two tabs have the same cookies, and the answer to the one on the old replica comes last.
            let mut slow_tab = player.clone();
            player.switch_to(other);
            let round = player.start("game=bloom");
            play_briefly(&mut player, &round, 1);
            let stale = std::mem::take(&mut slow_tab.cookies).into_iter();
            player
                .cookies
                .extend(stale.filter(|(name, _)| !player.cookies.contains_key(name)).collect::<Vec<_>>());
            assert_eq!([player.games_counted("rows"), player.games_counted("rows")], [2, 2]);
        }
    });
}

#[test]
fn a_last_box_that_is_filled_on_a_second_phone_counts_there() {
    at_the_root(|site| {
        for start in ["game=practice", "game=daily", "game=computer&level=easy"] {
            let (mut first, mut second) = (site.browser(), site.player("Ana"));
            let link = (0..12).fold(first.start(start).path, |link, _| first.post_turn(&link));
            second.post_box(&first.post(&link, "move=roll"));
            assert_eq!([first.games_counted("five"), second.games_counted("five")], [0, 1], "{start}");
        }
    });
}

/// Rolls three times a turn, keeping the fives and sixes, and takes the best offer.
fn finish_well(player: &mut Browser, game: &Page) -> Page {
    player.finish_by(game, |player, page| {
        let mut page = player.press(page, "roll");
        for _ in 0..2 {
            let dice = page.dice();
            let held = dice.char_indices().filter(|&(_, face)| face > '4').take(4);
            let holds: Vec<_> = held.map(|(place, _)| format!("&hold{}=on", place + 1)).collect();
            page = player.post(page.game(), &format!("move=roll{}", holds.concat()));
        }
        player.play_turn(&page)
    })
}

#[test]
fn only_the_best_score_is_called_a_new_best() {
    at_the_root(|site| {
        let mut player = site.browser();
        // Dailies have fixed dice, so these three scores are known to rise.
        let mut ends = Vec::new();
        for (day, finish) in [Browser::finish_badly, Browser::finish, finish_well].into_iter().enumerate() {
            site.set_day(day.try_into().unwrap());
            let game = player.start("game=daily");
            ends.push(finish(&mut player, &game));
        }
        assert!(ends.is_sorted_by_key(Page::totals));
        let is_best = |page: &Page| page.text("main").contains("Your best score yet!");
        assert_eq!(ends.iter().map(is_best).collect::<Vec<_>>(), [false, true, true]);
        assert_eq!(
            ends.iter().map(|end| is_best(&player.open(&end.path))).collect::<Vec<_>>(),
            [false, false, true]
        );
    });
}

#[test]
fn rematch_back_rematch_is_one_game_even_a_day_later() {
    at_the_root(|site| {
        let mut player = site.browser();
        let end = player.play("game=computer&level=easy");
        let rematch = player.press(&end, "rematch");
        let rolled = player.press(&rematch, "roll");
        site.set_day(1);
        assert_eq!(player.press(&end, "rematch").path, rolled.path);
    });
}

#[test]
fn recent_results_and_tomorrows_daily_are_on_the_home_page() {
    at_the_root(|site| {
        let mut player = site.player("Ana");
        let starts = ["game=bloom-daily", "game=bloom"].into_iter().chain(["game=bloom-duel"; 5]);
        let mut games = Vec::new();
        for start in starts {
            let round = player.start(start);
            games.push(play_briefly(&mut player, &round, 1).path);
        }
        site.set_day(1);
        let mut friend = site.browser();
        friend.set(&[("zone", "Pacific/Kiritimati")]);
        let tomorrows = friend.start("game=daily");
        let begun = player.post(tomorrows.game(), "move=accept");
        for game in games.iter().chain([&begun.path]) {
            assert!(player.lists(game), "{game}");
        }
        let listed = player.visit("/").text(&format!("a[href='{}']", begun.path));
        assert!(listed.contains("27 Dec"), "{listed}");
    });
}
