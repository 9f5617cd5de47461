//! Reviews, and what the statistics keep of them.

use crate::support::{Browser, Golden, Page, everywhere};

fn review(player: &mut Browser, end: &Page) -> Page {
    player.click(end, "[href$=review]")
}

fn figures(page: &Page, name: &str) -> Vec<f64> {
    page.attrs(name).iter().map(|figure| figure.parse().unwrap()).collect()
}

/// The review's own figure has two decimals, so 12.50 may stand for one that rounds either way.
fn assert_rounds_to(kept: f64, reviewed: f64) {
    assert!((kept - reviewed).abs() <= 0.5, "{kept} is not {reviewed}");
}

#[test]
fn the_trend_has_the_reviews_figure_for_each_of_the_last_twenty_games_without_hints() {
    everywhere(|site| {
        let (mut player, mut reviewed) = (site.browser(), Vec::new());
        let modes = ["game=duel", "game=computer&level=easy", "game=friend&together=on"];
        for form in modes.into_iter().cycle().take(21).chain(["game=daily"]) {
            let end = player.play(form);
            reviewed.push(figures(&review(&mut player, &end), "data-given-away")[0]);
        }
        player.play("game=practice");
        let stats = player.visit("/stats");
        let trend = figures(&stats, "data-skill");
        assert_eq!(trend.len(), 20);
        trend.iter().zip(&reviewed[2..]).for_each(|(&kept, &reviewed)| assert_rounds_to(kept, reviewed));
        assert!(stats.text(".level").contains("Still learning"));

        let mut new_phone = site.browser();
        let question = new_phone.open(stats.sent());
        assert_eq!(figures(&new_phone.press(&question, "accept"), "data-skill"), trend);
    });
}

#[test]
fn statistics_keep_the_luck_of_the_player_and_of_the_computer() {
    everywhere(|site| {
        let mut player = site.browser();
        let end = player.play("game=computer&level=medium");
        let first = figures(&review(&mut player, &end), "data-luck");
        let kept = figures(&player.visit("/stats"), "data-luck");
        assert_eq!(kept.len(), 2);
        kept.iter().zip(first).for_each(|(&kept, reviewed)| assert_rounds_to(kept, reviewed));

        let end = player.play("game=practice");
        let second = figures(&review(&mut player, &end), "data-luck");
        let later = figures(&player.visit("/stats"), "data-luck");
        assert_rounds_to(later[0] - kept[0], second[0]);
        assert_rounds_to(later[1], kept[1]);
    });
}

#[test]
fn statistics_of_version_1_have_no_trend_yet_and_gain_one() {
    everywhere(|site| {
        let mut player = site.browser();
        for (name, value) in Golden::titled("cookie of statistics").cookies {
            player.set_cookie(site.base, &name, &value);
        }
        assert!(!player.visit("/stats").has("[data-skill], [data-luck]"));
        player.play("game=duel");
        assert_eq!((player.games_counted("five"), player.visit("/stats").attrs("data-skill").len()), (5, 1));
    });
}

#[test]
fn a_review_counts_the_dice_that_were_thrown_and_not_those_that_were_held() {
    everywhere(|site| {
        let mut phone = site.browser();
        let mut page = phone.start("game=friend&together=on");
        let mut counts = [[0; 6]; 2];
        for turn in 0..26 {
            for held in [0, turn % 5, 2].into_iter().take(1 + turn % 3) {
                let holds: String =
                    (1..=held).map(|place| format!("&hold{place}=on")).collect::<Vec<_>>().concat();
                page = phone.post(page.game(), &format!("move=roll{holds}"));
                page.dice()
                    .bytes()
                    .skip(held)
                    .for_each(|face| counts[turn % 2][usize::from(face - b'1')] += 1);
            }
            page = phone.play_turn(&page);
        }
        let expected = counts.map(|counts| counts.map(|count: u8| count.to_string()).join(" "));
        let review = review(&mut phone, &page);
        assert_eq!(review.attrs("data-faces"), expected);
        assert_eq!(review.texts(".faces dd").join(" "), expected.join(" "));
    });
}

#[test]
fn the_review_of_a_daily_folds_its_rolls_away_from_whoever_has_yet_to_play_it() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let end = ana.play("game=daily");
        let own = review(&mut ana, &end);
        let pasted = ben.open(&own.path);
        assert!(pasted.has(".spoilers .lesson") && !pasted.has("main > .turns, main > .lesson"));
        ben.play("game=daily");
        assert!(!own.has(".spoilers") && !ben.open(&own.path).has(".spoilers"));
    });
}

#[test]
fn statistics_name_a_habit_once_it_has_cost_most_in_two_games_and_say_whether_it_is_getting_rarer() {
    crate::support::at_the_root(|site| {
        let mut player = site.browser();
        // This player never rolls again.
        player.play("game=practice");
        assert!(!player.visit("/stats").has("[data-habit]"));
        for _ in 0..3 {
            player.play("game=duel");
        }
        let stats = player.visit("/stats");
        let habit = stats.text("[data-habit]");
        for part in ["scoring when another roll was better", "4 of your last 4 games", "not getting rarer"] {
            assert!(habit.contains(part), "{habit}");
        }
        let mut laptop = site.browser();
        let question = laptop.open(stats.sent());
        assert_eq!(laptop.press(&question, "accept").text("[data-habit]"), habit);
    });
}
