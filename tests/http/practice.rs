use std::collections::HashSet;

use crate::support::{Page, SECRET, everywhere};

#[test]
fn a_practice_game_runs_from_the_home_page_to_a_total_that_adds_up() {
    everywhere(|site| {
        for mut player in [site.browser(), site.browser_without_cookies()] {
            let home = player.visit("/");
            let start = player.press(&home, "practice");
            assert_eq!((start.state(), start.dice().as_str(), start.totals()), ("playing", "", vec![0]));
            let end = player.finish(&start);
            let points: Vec<u32> =
                end.attrs("data-points").iter().map(|points| points.parse().unwrap()).collect();
            let bonus = if points[..6].iter().sum::<u32>() >= 63 { 35 } else { 0 };
            let extra: u32 = end.texts(".extra").iter().map(|extra| extra.parse::<u32>().unwrap()).sum();
            assert_eq!((points.len(), end.totals()), (13, vec![points.iter().sum::<u32>() + bonus + extra]));
            assert_eq!(player.press(&end, "practice").totals(), [0]);
            assert!(player.press(&end, "bloom").has("[data-board]"));
        }
    });
}

#[test]
fn every_practice_game_has_fresh_dice() {
    everywhere(|site| {
        let mut player = site.browser();
        let mut first_roll = |_| {
            let game = player.start("game=practice");
            player.press(&game, "roll").dice()
        };
        assert!((0..10).map(&mut first_roll).collect::<HashSet<_>>().len() >= 7);
    });
}

#[test]
fn held_dice_stay_and_come_back_held_until_the_rolls_run_out() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice");
        let first = player.press(&game, "roll");
        let second = player.submit(&first, "[value=roll]", &[("hold1", "on"), ("hold2", "on")]);
        let reloaded = player.open(&second.path);
        assert_eq!((&reloaded.dice(), &reloaded.dice()[..2]), (&second.dice(), &first.dice()[..2]));
        assert_eq!(
            reloaded.all("[checked]").map(|die| die.attr("name").unwrap()).collect::<Vec<_>>(),
            ["hold1", "hold2"]
        );
        let third = player.submit(&second, "[value=roll]", &[("hold2", "")]);
        assert_eq!(third.dice()[..1], first.dice()[..1]);
        assert_eq!(
            (third.all("[data-face][disabled]").count(), third.has("[value=roll][disabled]")),
            (5, true)
        );
    });
}

#[test]
fn holds_outlast_a_hint_the_zero_question_and_the_coach_switch() {
    let held =
        |page: &Page| page.all("[checked]").map(|die| &die.attr("name").unwrap()[4..]).collect::<String>();
    everywhere(|site| {
        for mut player in [site.browser(), site.browser_without_cookies()] {
            let game = player.start("game=practice");
            let first = player.press(&game, "roll");
            let second = player.submit(&first, "[value=roll]", &[("hold1", "on"), ("hold2", "on")]);
            let all = ["hold3", "hold4", "hold5"].map(|die| (die, "on"));
            for (taps, expected) in [
                (&[("hold1", ""), ("hold5", "on")][..], "25"),
                (&[("hold1", ""), ("hold2", "")], ""),
                (&all, "12345"),
            ] {
                let mut page = player.submit(&second, "[value=hint]", taps);
                assert_eq!((held(&page).as_str(), page.has(".hints")), (expected, true));
                for button in ["[data-offer='0']", "[role=switch]", "[value=hint]"] {
                    page = player.submit(&page, button, &[]);
                    assert_eq!((held(&page).as_str(), page.dice()), (expected, second.dice()), "{button}");
                    assert!(!page.has(".rolled"), "the dice tumble again");
                }
            }
            assert_eq!(held(&player.open(&format!("{}?hold=0x39", second.path))), "3");
        }
    });
}

#[test]
fn a_second_server_deals_the_same_dice_and_an_old_secret_keeps_its_games() {
    everywhere(|site| {
        const NEW: &str = "another secret, at least as long as the first";
        let start = site.browser().start("game=practice");
        let end = site.browser().finish(&start);
        for secrets in [vec![SECRET], vec![NEW, SECRET]] {
            let replica = site.replica(|options| options.secrets = secrets);
            assert_eq!(replica.browser().finish(&start).attrs("data-points"), end.attrs("data-points"));
        }

        let mut player = site.browser();
        let saved = player.press(&start, "roll");
        let rotated = site.replica(|options| options.secrets = vec![NEW, SECRET]);
        player.switch_to(&rotated);
        assert_eq!(player.open(&start.path).path, saved.path);
        let fresh = player.start("game=practice");
        let retired = site.replica(|options| options.secrets = vec![NEW]);
        player.switch_to(&retired);
        assert_eq!((player.open(&saved.path).status, player.open(&fresh.path).status), (400, 200));
    });
}

#[test]
fn a_zero_needs_a_second_tap_on_the_same_box() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=daily");
        let rolled = player.press(&game, "roll");
        let zeros: Vec<_> =
            rolled.offers().into_iter().filter(|offer| offer.1 == 0).map(|offer| offer.0).collect();
        let asked = player.press(&rolled, zeros[0]);
        let asked_again = player.press(&asked, zeros[1]);
        for (page, slug) in [(&asked, zeros[0]), (&asked_again, zeros[1])] {
            assert_eq!(
                (page.status, page.dice(), page.value("confirm"), page.has("[data-box]")),
                (200, rolled.dice(), slug, false)
            );
        }
        let scored = player.press(&asked_again, zeros[1]);
        assert_eq!((scored.attr("data-box"), scored.attr("data-points")), (zeros[1], "0"));
    });
}

#[test]
fn back_is_no_way_to_try_another_hold() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice");
        let first = player.press(&game, "roll");
        let second = player.press(&first, "roll");
        assert_eq!(player.open(&first.path).path, second.path);
        assert_eq!(player.submit(&first, "[value=roll]", &[("hold1", "on")]).path, second.path);
        let end = player.finish(&second);
        assert_eq!(player.open(&second.path).path, end.path);
    });
}

#[test]
fn the_home_page_continues_each_game_where_it_stands() {
    everywhere(|site| {
        let mut player = site.browser();
        let older = player.start("game=practice");
        let newer = player.start("game=practice");
        let played_elsewhere = site.browser().play_turn(&older);
        player.open(&played_elsewhere.path);
        let home = player.visit("/");
        let links: Vec<_> = home.all(".games li > a").map(|link| link.attr("href").unwrap()).collect();
        assert_eq!(links, [&played_elsewhere.path, &newer.path]);

        let mut onlooker = site.browser();
        onlooker.open(&newer.path);
        assert!(onlooker.cookies.is_empty());
    });
}

#[test]
fn undo_takes_a_box_back_until_new_dice_are_seen() {
    everywhere(|site| {
        for mode in ["game=practice", "game=daily"] {
            let mut player = site.browser();
            let game = player.start(mode);
            let rolled = player.press(&game, "roll");
            let scored = player.press(&rolled, "chance");
            assert_eq!(player.press(&scored, "undo").path, rolled.path);
            let scored = player.press(&rolled, "chance");
            let next = player.press(&scored, "roll");
            assert_eq!(player.press(&scored, "undo").path, next.path);
            assert_eq!(player.post(&next.path, "move=undo").status, 422);
            let end = player.finish(&next);
            assert_eq!(player.post(&end.path, "move=undo").status, 422);
        }
    });
}

#[test]
fn only_practice_has_hints() {
    everywhere(|site| {
        let mut player = site.browser();
        for (mode, hints) in
            [("game=practice", 3), ("game=daily", 0), ("game=friend", 0), ("game=computer&level=easy", 0)]
        {
            let game = player.start(mode);
            let rolled = player.press(&game, "roll");
            assert_eq!(rolled.has("button[value=hint]"), hints > 0);
            assert_eq!(player.post(&rolled.path, "move=hint").status, if hints > 0 { 200 } else { 422 });
            let hinted = player.open(&format!("{}?hint", rolled.path));
            let cost = |text: &String| match text.strip_prefix("gives away ") {
                Some(points) => points.parse().unwrap(),
                None if text == "just as good" => 0.0,
                None => panic!("{text}"),
            };
            let costs: Vec<f64> = hinted.texts(".hints .why:not([open]) small").iter().map(cost).collect();
            let lines = hinted.texts(".hints > p");
            assert_eq!((lines.len() + costs.len(), hinted.dice()), (hints, rolled.dice()));
            assert!(costs.is_sorted() && lines.iter().all(|line| line.len() < 30 && !line.contains('%')));
        }
    });
}

#[test]
fn dice_that_were_kept_for_a_hint_are_still_kept_on_the_way_back_from_home() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice");
        let rolled = player.press(&game, "roll");
        player.submit(&rolled, "[value=hint]", &[("hold2", "on"), ("hold4", "on")]);
        let home = player.visit("/");
        let back = player.click(&home, ".games a");
        let kept: Vec<_> = back.all("[data-face][checked]").filter_map(|die| die.attr("name")).collect();
        assert_eq!(kept, ["hold2", "hold4"]);
        assert!(!player.play_turn(&back).has("[checked]"));
    });
}
