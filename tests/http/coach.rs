//! The coach of practice games.

use crate::support::{Browser, Page, at_the_root, everywhere};

fn is_coached(page: &Page) -> bool {
    page.one("[role=switch]").attr("aria-checked") == Some("true")
}

fn coached_game(player: &mut Browser) -> Page {
    let game = player.start("game=practice");
    player.press(&game, "coach")
}

fn cost(page: &Page) -> f64 {
    page.attr("data-cost").parse().unwrap()
}

#[test]
fn the_coach_charges_each_choice_what_the_review_does() {
    everywhere(|site| {
        for mut player in [site.browser(), site.browser_without_cookies()] {
            let (mut page, mut costs) = (coached_game(&mut player), Vec::new());
            while page.state() == "playing" {
                page = player.press(&page, "roll");
                assert!(is_coached(&page) && !page.has(".coach"), "an opening roll is no choice");
                page = player.submit(&page, "[value=roll]", &[("hold2", "on"), ("hold5", "on")]);
                costs.push(cost(&page));
                page = player.play_turn(&page);
                costs.push(cost(&page));
            }
            let review = player.open(&format!("{}/review", page.path.split('?').next().unwrap()));
            let given_away: f64 = review.attr("data-given-away").parse().unwrap();
            // Each of the 26 costs, and the review's sum, is rounded to two decimals.
            assert!((costs.iter().sum::<f64>() - given_away).abs() <= 27.0 * 0.005, "{costs:?} {given_away}");
        }
    });
}

#[test]
fn the_coach_names_the_move_that_the_hint_put_first() {
    everywhere(|site| {
        let mut player = site.browser_without_cookies();
        let game = coached_game(&mut player);
        let first = player.press(&game, "roll");
        let second = player.press(&first, "roll");
        let last = player.press(&second, "roll");
        let hinted = player.press(&last, "hint");
        let best = hinted.text(".hints span");
        let (mut praised, mut reasons) = (Vec::new(), Vec::new());
        for (slug, points) in last.offers() {
            let scored = player.fill(&hinted, slug);
            if scored.has(".coach.best") {
                assert!(!scored.has(".reason"));
                praised.push(format!("{points} in {}", last.text(&format!("[value={slug}] .box"))));
            } else {
                reasons.push(scored.text(".reason"));
                assert_eq!(scored.text(".coach strong"), best);
                assert!((scored.text(".coach b").parse::<f64>().unwrap() - cost(&scored)).abs() < 0.056);
            }
        }
        assert!(praised.contains(&best) && praised.len() < 13, "{best} {praised:?}");
        assert!(hinted.texts(".reason").iter().all(|reason| reasons.contains(reason)), "{reasons:?}");
    });
}

#[test]
fn the_coach_shows_the_dice_that_its_verdict_is_about() {
    at_the_root(|site| {
        let mut player = site.browser();
        let game = coached_game(&mut player);
        let first = player.press(&game, "roll");
        let second = player.submit(&first, "[value=roll]", &[("hold1", "on"), ("hold2", "on")]);
        let shown = |page: &Page, dice| page.texts(&format!(".coach > .keep {dice}")).concat();
        assert_eq!(
            (shown(&second, ".d"), shown(&second, ".kept")),
            (first.dice(), first.dice()[..2].to_owned())
        );
        assert_eq!(shown(&player.play_turn(&second), ".d"), second.dice());
    });
}

#[test]
fn the_switch_is_remembered_where_it_can_be_and_turns_off_again() {
    everywhere(|site| {
        for (mut player, remembers) in [(site.browser(), true), (site.browser_without_cookies(), false)] {
            let game = coached_game(&mut player);
            assert_eq!(game.path.contains("coach"), !remembers);
            assert_eq!(is_coached(&player.start("game=practice")), remembers);
            let scored = player.play_turn(&game);
            assert!(is_coached(&player.press(&scored, "undo")));
            let scored = player.play_turn(&game);
            let quiet = player.press(&scored, "no-coach");
            assert_eq!((scored.has(".coach"), quiet.has(".coach")), (true, false));
            assert!(!player.play_turn(&quiet).has(".coach") && !is_coached(&player.start("game=practice")));
        }
    });
}

#[test]
fn without_cookies_the_coach_outlasts_a_look_at_help_and_goes_on_to_the_next_game() {
    everywhere(|site| {
        let mut player = site.browser_without_cookies();
        let game = coached_game(&mut player);
        let help = player.click(&game, ".to-help");
        let mut page = player.click(&help, ".way-back a");
        assert!(is_coached(&page));
        while page.state() == "playing" {
            page = player.play_turn(&page);
        }
        assert!(is_coached(&player.submit(&page, "[value=practice]", &[])));
    });
}

#[test]
fn only_practice_has_a_coach() {
    everywhere(|site| {
        let mut player = site.browser();
        coached_game(&mut player);
        for mode in ["game=daily", "game=duel", "game=friend", "game=computer&level=easy"] {
            let game = player.start(mode);
            let first = player.press(&game, "roll");
            let second = player.press(&first, "roll");
            assert!(!player.open(&format!("{}?coach", second.path)).has(".coach, [role=switch]"), "{mode}");
            assert_eq!(player.post(&second.path, "move=coach").status, 422, "{mode}");
        }
    });
}
