//! What is celebrated, and when.

use crate::support::{Page, at_the_root};

fn banner(page: &Page) -> Option<&str> {
    page.attrs("data-words").first().copied()
}

#[test]
fn five_alike_a_joker_a_straight_the_bonus_and_the_lead_each_have_their_moment() {
    at_the_root(|site| {
        let mut player = site.browser();
        let mut page = player.start("game=pad&you=Ana&friend=Ben");
        for (dice, slug, words) in [
            ("23456", "large-straight", Some("Large straight!")),
            ("66661", "sixes", None),
            ("11122", "full-house", None),
            ("11123", "ones", None),
            ("11123", "ones", None),
            ("55555", "five-kind", Some("Five of a kind!")),
            ("66661", "sixes", None),
            ("44444", "fours", Some("Joker!")),
        ] {
            page = player.post(page.game(), &format!("move={slug}&dice={dice}"));
            assert_eq!(banner(&page), words, "{dice} in {slug}");
        }
        let mut page = player.start("game=pad&you=Ana&friend=Ben");
        for (dice, slug, words) in [
            ("11112", "ones", None),
            ("11123", "ones", None),
            ("22213", "twos", None),
            ("22213", "twos", None),
            ("33312", "threes", None),
            ("33331", "threes", Some("Ben takes the lead!")),
        ] {
            page = player.post(page.game(), &format!("move={slug}&dice={dice}"));
            assert_eq!(banner(&page), words, "{dice} in {slug}");
        }
        let mut page = player.start("game=pad");
        for (dice, slug) in [("66661", "sixes"), ("55551", "fives"), ("44441", "fours"), ("11123", "ones")] {
            assert_eq!(banner(&page), None);
            page = player.post(page.game(), &format!("move={slug}&dice={dice}"));
        }
        assert_eq!(banner(&page), Some("Bonus!"));
    });
}

#[test]
fn a_roll_is_celebrated_as_it_lands_and_not_again_with_its_hint() {
    at_the_root(|site| {
        let mut player = site.browser_without_cookies();
        let mut rolls = std::iter::repeat_with(|| {
            let game = player.start("game=practice");
            player.press(&game, "roll")
        });
        let straight = rolls.find(|page| page.has("[value=large-straight][data-offer='40']")).unwrap();
        assert_eq!((banner(&straight), straight.attr("data-moment")), (Some("Large straight!"), "straight"));
        assert_eq!(banner(&player.press(&straight, "hint")), None);
    });
}

#[test]
fn so_are_a_new_best_and_a_round_number_of_days_in_a_row() {
    at_the_root(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice");
        player.finish_badly(&game);
        assert_eq!(banner(&player.play("game=practice")), Some("Your best score yet!"));
        for day in 0..8 {
            site.set_day(day);
            let round = player.start("game=bloom-daily");
            assert_eq!(banner(&player.press(&round, "end")), (day == 6).then_some("7 days in a row!"));
        }
    });
}
