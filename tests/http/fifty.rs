//! The round of 50 pieces.

use crate::support::{Browser, Page, at_the_root};

mod review;
mod round;

const DAILY: &str = "game=bloom-daily";
const DUEL: &str = "game=bloom-duel";

fn is_fifty(page: &Page) -> bool {
    page.has("main[data-left]")
}

#[test]
fn a_daily_and_a_duel_are_rounds_of_fifty() {
    at_the_root(|site| {
        for game in ["game=bloom-daily", "game=bloom-duel"] {
            let mut player = site.browser();
            for more in ["", "&pieces=50"] {
                assert_eq!(player.start(&format!("{game}{more}")).attr("data-left"), "50");
            }
        }
    });
}

#[test]
fn every_page_offers_the_round_of_fifty() {
    at_the_root(|site| {
        let mut player = site.browser();
        let (home, stats) = (player.visit("/"), player.visit("/stats"));
        let endless = player.start_endless("bloom-duel");
        let duel = player.finish_either(&endless);
        for (page, button) in [
            (&home, "[value=bloom-daily]"),
            (&home, "[value=bloom-duel]"),
            (&stats, "[data-kind=bloom] [value='2026-12-22']"),
            (&duel, "[value=bloom-duel]"),
        ] {
            assert!(is_fifty(&player.submit(page, button, &[])) && !page.has("[name=pieces]"), "{button}");
        }
        assert!(!is_fifty(&player.press(&home, "bloom")));
    });
}

#[test]
fn it_shares_a_streak_with_the_endless_daily_and_no_piece_table_or_tally() {
    at_the_root(|site| {
        let (mut ana, mut sam) = (site.player("Ana"), site.player("Sam"));
        let endless = ana.start_endless("bloom-daily");
        let endless = ana.finish_either(&endless);
        sam.open(endless.sent());

        let fifty = sam.play(DAILY);
        assert_ne!(fifty.attr("data-board"), endless.attr("data-board"));
        assert_eq!(fifty.attrs("data-name"), ["Sam"]);
        assert_eq!(["fifty", "rows"].map(|tally| sam.games_counted(tally)), [1, 0]);

        assert_eq!(ana.streaks(), [0, 1]);
        ana.play(DAILY);
        assert_eq!(["fifty", "rows"].map(|tally| ana.games_counted(tally)), [1, 1]);
        assert_eq!(ana.streaks(), [0, 1]);
    });
}

#[test]
fn a_challenge_has_the_same_pieces_and_par_with_or_without_cookies() {
    at_the_root(|site| {
        for form in [DAILY, DUEL] {
            let result = site.player("Ana").play(form);
            for mut friend in [site.browser(), site.browser_without_cookies()] {
                assert_eq!(friend.open(result.sent()).attr("data-par"), result.attr("data-par"));
                let round = friend.accept(result.sent(), "Sam");
                let reply = friend.finish_by(&round, Browser::place);
                for name in ["data-par", "data-board", "data-score", "data-left"] {
                    assert_eq!(reply.attr(name), result.attr(name), "{name}");
                }
                assert_eq!(reply.table().len(), 2);
            }
        }
    });
}
