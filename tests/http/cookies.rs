//! A device's cookies are the only copy of its statistics. A host's ordinary mistakes cost nothing.

use crate::support::{Browser, Page, SECRET, Site, everywhere};

const OTHER_SECRET: &str = "another secret of thirty-two letters";
const HOUR: i32 = 3600;
/// 24 bytes.
const LONG_NAME: &str = "Анастасиюшка";

fn with_secrets(site: &Site, secrets: &[&'static str]) -> Site {
    site.replica(|options| options.secrets = secrets.to_vec())
}

fn end_daily_bloom(player: &mut Browser) -> Page {
    let round = player.start("game=bloom-daily");
    player.press(&round, "end")
}

#[test]
fn a_start_without_the_secret_costs_nothing_once_it_is_back() {
    everywhere(|site| {
        let mut player = site.browser();
        player.set(&[("you", "Ana")]);
        let score = player.play("game=daily").totals()[0];
        let practice = player.start("game=practice");

        let mistaken = with_secrets(site, &[OTHER_SECRET]);
        player.switch_to(&mistaken);
        assert_eq!(player.games_counted("five"), 0);
        player.play("game=daily");

        player.switch_to(site);
        assert_eq!((player.games_counted("five"), player.streaks()[0]), (1, 1));
        assert_eq!(player.visit("/daily").table(), [("Ana", score)]);
        assert!(player.lists(&practice.path));
    });
}

#[test]
fn two_instances_on_one_host_name_leave_each_other_alone_within_one_header() {
    everywhere(|site| {
        let sites = [site, &with_secrets(site, &[OTHER_SECRET])];
        let mut player = site.browser();
        player.most_cookie_bytes = 8000;
        for day in 0..16 {
            for site in sites {
                site.set_day(day);
                player.switch_to(site);
                player.play("game=daily");
                player.start(&format!("game=friend&you={LONG_NAME}&friend={LONG_NAME}"));
            }
        }
        for site in sites {
            player.switch_to(site);
            assert_eq!((player.games_counted("five"), player.streaks()[0]), (16, 16));
            assert_eq!(player.visit("/daily").state(), "over");
        }
    });
}

#[test]
fn an_instance_that_moves_under_a_prefix_keeps_its_players_games() {
    everywhere(|site| {
        let (old, new) = (site.replica(|at| at.base = ""), site.replica(|at| at.base = "/dice"));
        let mut player = old.browser();
        let game = player.start("game=friend&you=Ana&friend=Ben");
        let waiting = player.play_turn(&game);
        for day in 0..24 {
            let site = if day < 7 { &old } else { &new };
            site.set_day(day);
            player.switch_to(site);
            player.play("game=daily");
            end_daily_bloom(&mut player);
        }
        assert_eq!((player.games_counted("five"), player.streaks()), (24, vec![24, 24]));
        assert!(player.lists(&format!("/dice{}", waiting.game())));
    });
}

#[test]
fn a_third_secret_pushes_out_the_games_of_the_others_before_their_statistics() {
    everywhere(|site| {
        let root = site.replica(|options| options.base = "");
        let others = [OTHER_SECRET, "a third secret of thirty-two letters"]
            .map(|secret| site.replica(|options| (options.base, options.secrets) = ("/dice", vec![secret])));
        let mut player = root.browser();
        player.most_cookie_bytes = 8000;
        let mut sizes = Vec::new();
        for site in [&root, &others[0], &others[1]] {
            player.switch_to(site);
            end_daily_bloom(&mut player);
            for _ in 0..24 {
                player.start(&format!("game=friend&you={LONG_NAME}&friend={LONG_NAME}&friend2={LONG_NAME}"));
            }
            sizes.push(
                player.cookies.iter().map(|((_, name), value)| name.len() + value.len() + 3).sum::<usize>(),
            );
        }
        assert!(3 * sizes[0] > 8000, "the three never ran short of room: {sizes:?}");
        for site in [&root, &others[0], &others[1]] {
            player.switch_to(site);
            assert_eq!(player.games_counted("fifty"), 1);
        }
    });
}

#[test]
fn after_a_rotation_both_players_reach_one_rematch_that_outlives_the_old_secret() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let end = ana.play("game=friend&you=Ana&friend=Ben&together=on");
        let rotated = with_secrets(site, &[OTHER_SECRET, SECRET]);
        rotated.set_day(90);
        let rematches = [(&mut ana, 0), (&mut ben, 1)].map(|(player, seat)| {
            player.switch_to(&rotated);
            let result = player.open(&end.path);
            let result = player.take_seat(&result, seat);
            player.press(&result, "rematch")
        });
        assert_eq!(rematches[0].game(), rematches[1].game());

        let retired = with_secrets(site, &[OTHER_SECRET]);
        ben.switch_to(&retired);
        ana.switch_to(&retired);
        assert_eq!(ben.open(&end.path).status, 400);
        let turn = ana.open(ben.play_turn(&rematches[1]).sent());
        assert_eq!((turn.state(), turn.attr("data-you")), ("playing", "1"));
    });
}

#[test]
fn any_visit_during_a_rotation_moves_statistics_name_and_results_to_the_new_secret() {
    everywhere(|site| {
        let mut player = site.browser();
        player.set(&[("you", "Ana")]);
        let score = player.play("game=daily").totals()[0];
        let (rotated, retired) =
            (with_secrets(site, &[OTHER_SECRET, SECRET]), with_secrets(site, &[OTHER_SECRET]));
        player.switch_to(&rotated);
        player.visit("/help");
        player.switch_to(&retired);
        assert_eq!((player.games_counted("five"), player.streaks()[0]), (1, 1));
        assert_eq!(player.visit("/daily").table(), [("Ana", score)]);
    });
}

#[test]
fn games_never_rolled_make_way_first_and_the_loss_of_one_in_progress_is_told_once() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=friend&you=Ana&friend=Ben");
        let unsent = player.play_turn(&game);
        for _ in 0..30 {
            assert!(!player.start("game=practice").has("[data-notice]"));
        }
        assert!(player.lists(unsent.game()));

        let (mut solos, mut notices) = (Vec::new(), Vec::new());
        for _ in 0..24 {
            let game = player.start("game=practice");
            notices.extend(game.attrs("data-notice").into_iter().map(str::to_owned));
            solos.push(player.press(&game, "roll"));
        }
        assert_eq!(notices, ["dropped"]);
        assert!(!solos[23].has("[data-notice]"));
        assert!(player.lists(unsent.game()) && !player.lists(&solos[0].path) && player.lists(&solos[1].path));
    });
}

#[test]
fn a_clock_that_ran_ahead_costs_that_one_result_at_most() {
    everywhere(|site| {
        let mut player = site.browser();
        for day in [0, 1, 2, 33, 3, 4] {
            site.set_day(day);
            end_daily_bloom(&mut player);
        }
        assert_eq!((player.streaks()[1], player.games_counted("fifty")), (5, 6));
    });
}

#[test]
fn a_date_that_a_flight_skipped_does_not_end_a_streak_and_one_that_was_missed_does() {
    everywhere(|site| {
        // 21:00 in Los Angeles on 25 December. 28 hours after the next day's, it is the 28th in Sydney.
        let evening = 17 * HOUR;
        for (hours_away, streak) in [(28, 3), (28 + 24, 1)] {
            let mut player = site.browser();
            site.set_clock(evening);
            player.set(&[("zone", "America/Los_Angeles")]);
            for hours in [0, 24] {
                site.set_clock(evening + hours * HOUR);
                end_daily_bloom(&mut player);
            }
            site.set_clock(evening + (24 + hours_away) * HOUR);
            player.set(&[("zone", "Australia/Sydney")]);
            assert_eq!(
                end_daily_bloom(&mut player).attr("data-day"),
                format!("2026-12-{}", 27 + hours_away / 24)
            );
            assert_eq!(player.streaks()[1], streak);
        }
    });
}

#[test]
fn a_page_view_renews_cookies_that_a_script_set_or_that_are_a_day_old() {
    everywhere(|site| {
        let mut player = site.browser();
        let renewed = |player: &mut Browser| {
            let response = player.request("GET", &format!("{}/help", site.base), "", None);
            response.headers().get_all("set-cookie").iter().count()
        };
        player.headers.push(("dicelink-script", "1".to_owned()));
        player.request("POST", &format!("{}/new", site.base), "game=daily", None);
        player.headers.clear();
        let cookies = player.cookies.len();
        assert_eq!((cookies, renewed(&mut player), renewed(&mut player)), (3, 3, 0));
        site.set_day(1);
        assert_eq!((renewed(&mut player), renewed(&mut player)), (3, 0));
    });
}

/// The test browser checks both budgets on every request.
#[test]
fn sixty_days_of_two_dailies_and_six_friend_games_lose_nothing() {
    everywhere(|site| {
        let (mut player, mut friend) = (site.browser(), site.browser_without_cookies());
        player.set(&[("you", LONG_NAME)]);
        let invite =
            |player: &mut Browser| player.start(&format!("game=friend&you={LONG_NAME}&friend=Максимильяно"));
        let mut games: Vec<_> = (0..6).map(|_| invite(&mut player)).collect();
        let mut finished = 0;
        for day in 0..60 {
            site.set_day(day);
            let mut pages = vec![player.play("game=daily"), end_daily_bloom(&mut player)];
            for game in &mut games {
                let sent = player.play_turn(game);
                let turn = friend.open(sent.sent());
                *game = player.open(friend.play_turn(&turn).game());
                assert_eq!(game.attr("data-you"), "0");
                pages.extend([sent, game.clone()]);
                if game.state() == "over" {
                    (finished, *game) = (finished + 1, invite(&mut player));
                }
            }
            assert!(!pages.iter().any(|page| page.has("[data-notice=dropped]")), "day {day}");
        }
        assert!(games.iter().all(|game| player.lists(&game.path)));
        assert_eq!((finished, player.games_counted("five"), player.games_counted("fifty")), (24, 84, 60));
        assert_eq!(player.streaks(), [60, 60]);
    });
}
