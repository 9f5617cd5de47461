use crate::support::{Browser, everywhere};

const HOUR: i32 = 3600;

fn day_of(player: &mut Browser) -> String {
    player.visit("/daily").attr("data-day").to_owned()
}

#[test]
fn a_date_fixes_the_dice_for_every_player_and_replica() {
    everywhere(|site| {
        let replica = site.replica(|_| {});
        let card = |mut player: Browser| {
            let game = player.visit("/daily");
            player.finish(&game).attrs("data-points").join(" ")
        };
        let today = card(site.browser());
        assert_eq!(card(replica.browser_without_cookies()), today);
        site.set_day(1);
        assert_ne!(card(site.browser()), today);
    });
}

#[test]
fn a_device_has_one_attempt() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.visit("/daily");
        let rolled = player.press(&game, "roll");
        let other_attempt = site.browser().visit("/daily");
        assert_eq!(player.visit("/daily").path, rolled.path);
        assert_eq!(player.start("game=daily").path, rolled.path);
        assert_eq!(player.press(&other_attempt, "roll").path, rolled.path);

        let mut newcomer = site.browser();
        let adopted = newcomer.press(&other_attempt, "roll");
        assert_eq!(newcomer.visit("/daily").path, adopted.path);
    });
}

#[test]
fn a_dropped_attempt_still_shows_its_result() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.visit("/daily");
        let score = player.finish(&game).totals()[0];
        for _ in 0..30 {
            player.start("game=practice");
        }
        for page in [player.visit("/daily"), player.open(&game.path), player.press(&game, "roll")] {
            assert_eq!((page.table(), page.has("[value=roll]")), (vec![("A friend", score)], false));
        }
        assert_eq!(player.visit("/").text("[value=daily] em"), format!("{score} points"));
    });
}

#[test]
fn midnight_is_the_players_own_or_else_the_hosts() {
    everywhere(|site| {
        let site = site.replica(|options| options.zone = "America/New_York");
        let (mut local, mut abroad) = (site.browser(), site.browser());
        abroad.set(&[("zone", "Asia/Tokyo")]);
        for (seconds, local_day, day_abroad) in [
            (3 * HOUR - 1, "2026-12-25", "2026-12-25"),
            (3 * HOUR, "2026-12-25", "2026-12-26"),
            (17 * HOUR, "2026-12-26", "2026-12-26"),
        ] {
            site.set_clock(seconds);
            assert_eq!(
                (day_of(&mut local), day_of(&mut abroad)),
                (local_day.to_owned(), day_abroad.to_owned())
            );
        }
        // The clocks go back on 2026-11-01, which began at 4:00 UTC.
        site.set_clock(-54 * 24 * HOUR - 8 * HOUR);
        assert_eq!(
            local.visit("/").text("#today .dim"),
            "Everyone gets the same dice. New ones in 25 h 0 min."
        );
    });
}

#[test]
fn a_game_begun_before_midnight_finishes_after_it_and_leaves_the_new_day_playable() {
    everywhere(|site| {
        let mut player = site.browser();
        site.set_clock(12 * HOUR - 60);
        let late = player.visit("/daily");
        site.set_clock(12 * HOUR + 60);
        let late = player.finish(&late);
        assert_eq!(late.attr("data-day"), "2026-12-25");
        let next = player.press(&late, "daily");
        assert_eq!((next.attr("data-day"), next.state()), ("2026-12-26", "playing"));
        let end = player.finish(&next);
        let other = player.press(&end, "bloom-daily");
        player.press(&other, "end");
        assert_eq!(player.open(&end.path).text(".next"), "The next Daily Roll starts in 23 h 59 min.");
        assert_eq!(player.visit("/stats").attr("data-streak"), "2");
    });
}

#[test]
fn no_link_or_setting_reaches_a_date_that_has_not_begun_anywhere() {
    everywhere(|site| {
        let mut player = site.browser();
        player.set(&[("zone", "Pacific/Kiritimati")]);
        site.set_clock(-2 * HOUR);
        let tomorrow = player.visit("/daily");
        assert_eq!(tomorrow.attr("data-day"), "2026-12-26");
        site.set_clock(-2 * HOUR - 1);
        assert_eq!(day_of(&mut player), "2026-12-25");
        assert_eq!((player.open(&tomorrow.path).status, player.press(&tomorrow, "roll").status), (400, 400));
    });
}

#[test]
fn the_address_of_a_daily_not_yet_begun_gives_each_device_its_own_attempt() {
    everywhere(|site| {
        let (mut ana, mut sam) = (site.browser(), site.browser());
        sam.set(&[("zone", "UTC")]);
        ana.start("game=friend&you=Ana");
        let pasted = ana.visit("/daily");
        let (anas, sams) = (ana.finish(&pasted), sam.finish_badly(&pasted));
        let verdict = sam.open(anas.attr("data-share"));
        assert_eq!(verdict.table(), [("Ana", anas.totals()[0]), ("A friend", sams.totals()[0])]);
    });
}
