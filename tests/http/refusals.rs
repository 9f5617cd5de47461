//! The browser of these tests also checks that no refusal sets a cookie or earns a 5xx.

use crate::support::{Browser, Page, everywhere};

#[test]
fn links_survive_what_happens_to_them_on_their_way() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice");
        let game = player.press(&game, "roll");
        let token = game.path.rsplit('/').next().unwrap();
        let (head, tail) = token.split_at(token.len() / 2);
        for line in include_str!("../cases/links.txt").lines().filter(|line| !line.starts_with('#')) {
            let (verdict, pattern) = line.split_once("\t/g/").unwrap();
            let (shape, query) = pattern.split_at(pattern.find('?').unwrap_or(pattern.len()));
            let parts = shape.chars().map(|letter| match letter {
                'T' => token.to_owned(),
                'H' => head.to_owned(),
                'Z' => tail.to_owned(),
                other => other.to_string(),
            });
            let page = player.visit(&format!("/g/{}{query}", parts.collect::<String>()));
            if verdict == "open" {
                assert_eq!((page.status, page.dice()), (200, game.dice()), "{line}");
            } else {
                let text = page.text(".panel");
                assert!(
                    page.status == 400
                        && text.contains("cut short or changed")
                        && text.contains("secret key")
                        && text.contains("the game is not lost"),
                    "{line}"
                );
            }
        }
    });
}

#[test]
fn a_forbidden_move_or_senseless_form_shows_the_game_again() {
    everywhere(|site| {
        let mut player = site.browser();
        let expect_422 = |player: &mut Browser, page: &Page, form: &str, words: &str| {
            let refused = player.post(&page.path, form);
            assert_eq!(
                (refused.status, refused.dice(), refused.totals()),
                (422, page.dice(), page.totals()),
                "{form}"
            );
            assert!(refused.text("[role=alert]").contains(words), "{form}: {}", refused.text("[role=alert]"));
        };
        let start = player.start("game=daily");
        expect_422(&mut player, &start, "move=chance", "Tap Roll first");
        expect_422(&mut player, &start, "move=roll&hold1=on", "Tap Roll first");
        let page = player.press(&start, "roll");
        let page = player.press(&page, "chance");
        let page = player.press(&page, "roll");
        expect_422(&mut player, &page, "move=chance&confirm=chance", "Chance is already filled");
        expect_422(
            &mut player,
            &page,
            "move=roll&hold1=&hold2=&hold3=&hold4=&hold5=",
            "You are keeping all five dice",
        );
        let all_held = player.post(&page.path, "move=roll&hold1=&hold2=&hold3=&hold4=&hold5=");
        assert_eq!(all_held.all("[data-face][checked]").count(), 5);
        for form in [
            "x",
            "move=",
            "move=fly",
            "move=roll&move=ones",
            "move=%FF%00",
            "move=a1",
            "move=here",
            "move=accept",
            "move=name&you=Al",
            "move=remove",
        ] {
            expect_422(&mut player, &page, form, "That did not work");
        }
        let page = player.press(&page, "roll");
        let page = player.press(&page, "roll");
        expect_422(&mut player, &page, "move=roll", "No rolls are left");
        let end = player.finish(&page);
        expect_422(&mut player, &end, "move=roll", "This game is over");
        for form in ["x", "game=chess", "game=computer", "game=computer&level=expert", "game=bloom&rule=x"] {
            let refused = player.start(form);
            assert!(
                refused.status == 422 && refused.has("[role=alert]") && refused.has("[value=practice]"),
                "{form}"
            );
        }
    });
}

#[test]
fn other_refusals_have_their_status_and_a_way_on() {
    everywhere(|site| {
        let mut player = site.browser();
        let (game, round) = (player.start("game=practice"), player.start("game=bloom"));
        let stranger = site.replica(|options| options.secrets = vec!["the secret of some other dicelink"]);
        let padded = |bytes: usize| format!("move=roll&x={}", "y".repeat(bytes - 12));
        for (status, page) in [
            (400, player.open(&stranger.browser().start("game=practice").path)),
            (400, player.visit("/g/")),
            (400, player.visit("/g/%FF%FEa%00b")),
            (400, player.visit(&format!("/g/{}", "a".repeat(2048)))),
            (414, player.visit(&format!("/g/{}", "a".repeat(2049)))),
            (409, player.open(&format!("{}/review", game.path))),
            (404, player.open(&format!("{}/review", round.path))),
            (404, player.visit("/nowhere")),
            (404, player.visit("/assets/nothing.css")),
            (405, player.visit("/new")),
            (413, player.post(&game.path, &padded(4097))),
        ] {
            assert_eq!(page.status, status, "{}", page.path);
            assert!(page.has("h1") && page.has(&format!(".panel a[href='{}/']", site.base)));
        }
        assert_eq!(player.post(&game.path, &padded(4096)).status, 200);
    });
}

#[test]
fn a_cross_site_post_is_refused() {
    everywhere(|site| {
        let (ours, theirs) = (site.origin.as_str(), "https://elsewhere.example");
        for (fetch_site, origin, status) in [
            (None, None, 200),
            (None, Some(ours), 200),
            (None, Some(theirs), 403),
            (None, Some("null"), 403),
            (Some("same-origin"), Some(theirs), 200),
            (Some("none"), None, 200),
            (Some("same-site"), Some(ours), 403),
            (Some("cross-site"), None, 403),
        ] {
            let mut player = site.browser();
            let game = player.start("game=practice");
            let headers = [("sec-fetch-site", fetch_site), ("origin", origin)];
            player.headers =
                headers.into_iter().filter_map(|(name, value)| Some((name, value?.to_owned()))).collect();
            for page in [player.press(&game, "roll"), player.start("game=practice")] {
                assert_eq!(page.status, status, "{headers:?}");
                assert_eq!(page.text("main").contains("DICELINK_PUBLIC_URL"), status == 403);
            }
        }
    });
}

#[test]
fn a_damaged_cookie_never_blocks_a_page() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=friend&you=Ana");
        player.cookies.values_mut().for_each(|value| value.truncate(value.len() - 3));
        player.set_cookie(site.base, "dls", "\"%=");
        for page in ["/", "/stats", "/settings", "/daily"] {
            assert_eq!(player.visit(page).status, 200);
        }
        let rolled = player.press(&game, "roll");
        assert_eq!(player.open(&game.path).path, rolled.path);
    });
}
