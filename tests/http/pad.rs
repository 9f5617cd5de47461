//! The score pad for real dice.

use crate::support::{Browser, Page, Site, at_the_root, everywhere};

fn type_in(player: &mut Browser, page: &Page, dice: &str) -> Page {
    player.open(&format!("{}?{}", page.game(), serde_urlencoded::to_string([("dice", dice)]).unwrap()))
}

fn write(player: &mut Browser, page: &Page, dice: &str, slug: &str) -> Page {
    let typed = type_in(player, page, dice);
    player.fill(&typed, slug)
}

#[test]
fn typed_dice_get_the_offers_and_the_result_of_the_same_dice_in_a_game_and_count_for_nothing() {
    everywhere(|site| {
        for new_browser in [Site::browser, Site::browser_without_cookies] {
            let (mut player, mut scorer) = (site.browser(), new_browser(site));
            let names = "you=Ana&friend=Ben&friend2=Cy";
            let mut game = player.start(&format!("game=friend&together=on&{names}"));
            let mut pad = scorer.start(&format!("game=pad&{names}"));
            while game.state() == "playing" {
                let rolled = player.press(&game, "roll");
                let typed = type_in(&mut scorer, &pad, &rolled.dice());
                assert_eq!(
                    (typed.offers(), typed.attr("data-turn")),
                    (rolled.offers(), rolled.attr("data-turn"))
                );
                let slug = rolled.offers()[0].0;
                (game, pad) = (player.fill(&rolled, slug), scorer.fill(&typed, slug));
            }
            for name in ["data-status", "data-winner", "data-points", "data-total"] {
                assert_eq!(pad.attrs(name), game.attrs(name), "{name}");
            }
            for end in [&game, &pad] {
                assert_eq!(site.browser().open(end.sent()).totals(), game.totals());
                assert!(
                    end.attr("data-message").contains("wins Dice Five by"),
                    "{}",
                    end.attr("data-message")
                );
                assert_eq!(
                    player.request("GET", &format!("{}/picture.png", end.sent()), "", None).status(),
                    200
                );
            }
            assert_eq!(
                (scorer.games_counted("five"), scorer.visit("/rivals").has("[data-rival]")),
                (0, false)
            );
            assert_eq!(scorer.press(&pad, "pad").names(), ["Ana", "Ben", "Cy"]);
        }
    });
}

#[test]
fn dice_may_be_typed_in_any_way_and_what_is_not_five_faces_is_named_and_kept() {
    at_the_root(|site| {
        let mut player = site.browser();
        let pad = player.start("game=pad");
        let plain = type_in(&mut player, &pad, "35512");
        for dice in [" 3 5 5 1 2", "3,5, 5,1,2", "３５５１２", "٣٥٥١٢"] {
            assert_eq!(type_in(&mut player, &pad, dice).offers(), plain.offers(), "{dice}");
        }
        for dice in ["3551", "355123", "35517", "35510", "<b>5", ""] {
            let posted = player.post(pad.game(), &format!("move=chance&dice={dice}"));
            for refused in [type_in(&mut player, &pad, dice), posted] {
                assert!(
                    refused.status == 422 && refused.text("[role=alert]").contains("not five dice"),
                    "{dice}"
                );
                assert_eq!((refused.value("dice"), refused.totals()), (dice, vec![0]));
            }
        }
        let asked = player.post(pad.game(), "move=sixes&dice=35512");
        assert!(asked.has(".ask[value=sixes]") && !asked.has("[data-points]"));
    });
}

#[test]
fn a_slip_is_put_right_rounds_later_and_undo_goes_back_as_far_as_asked() {
    everywhere(|site| {
        let mut player = site.browser();
        let start = player.start("game=pad&you=Ana&friend=Ben");
        let mut page = start.clone();
        for (dice, slug) in
            [("44444", "chance"), ("12345", "large-straight"), ("66666", "sixes"), ("11123", "ones")]
        {
            page = write(&mut player, &page, dice, slug);
        }
        assert_eq!(page.totals(), [50, 43]);
        let boxes = player.click(&page, "[href$=correct]");
        let emptied = player.press(&boxes, "chance");
        assert_eq!(
            (emptied.attr("data-turn"), emptied.value("dice"), emptied.totals()),
            ("0", "44444", vec![30, 43])
        );
        page = player.press(&emptied, "five-kind");
        assert_eq!(page.totals(), [180, 43]);
        assert_eq!(player.open(&start.path).path, page.path, "the pad is saved");
        assert!(player.lists(&page.path));

        for totals in [[30, 43], [30, 40], [0, 40], [0, 0]] {
            page = player.press(&page, "undo");
            assert_eq!(page.totals(), totals);
        }
        for form in ["move=undo", "move=clear&seat=0&box=ones", "move=clear&seat=2&box=ones", "move=roll"] {
            assert_eq!(player.post(page.game(), form).status, 422, "{form}");
        }
    });
}

#[test]
fn advice_is_given_only_when_it_is_asked_for_and_says_why() {
    at_the_root(|site| {
        let mut player = site.browser();
        let pad = player.start("game=pad&you=Ana");
        assert!(!type_in(&mut player, &pad, "35512").has("[data-keep]"));
        for (dice, rolls, kept) in [("35512", 2, "55"), ("61626", 1, "666"), ("23456", 2, "23456")] {
            let advised = player.open(&format!("{}?dice={dice}&rolls={rolls}&hint", pad.path));
            assert_eq!((advised.attr("data-keep"), advised.has(".why .reason")), (kept, true), "{dice}");
        }
    });
}

#[test]
fn the_form_has_a_groups_names_or_the_last_line_up_and_keeps_what_it_refuses() {
    at_the_root(|site| {
        let mut ben = site.browser();
        let group = site.browser().post("/groups", "name=Family&you=Ana");
        let joined = ben.post(group.sent(), "move=join&you=Ben");
        let form = ben.click(&joined, "[href^='/pad']");
        assert_eq!(ben.submit(&form, "[value=pad]", &[("friend2", "Cy")]).names(), ["Ben", "Ana", "Cy"]);
        let again = ben.visit("/pad");
        assert_eq!(["you", "friend", "friend2"].map(|field| again.value(field)), ["Ben", "Ana", "Cy"]);

        let long = "x".repeat(30);
        let refused = ben.submit(&again, "[value=pad]", &[("friend", &long)]);
        assert_eq!(
            (refused.status, refused.value("friend"), refused.has("[value=pad]")),
            (422, long.as_str(), true)
        );
    });
}
