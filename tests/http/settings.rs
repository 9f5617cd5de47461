use crate::support::{at_the_root, everywhere};

#[test]
fn settings_are_kept_on_the_device() {
    everywhere(|site| {
        let mut player = site.browser();
        let page = player.visit("/settings");
        assert!(!page.has("[name=time][checked], [name=sound][checked], script[src*=sound]"));
        let page = player.submit(
            &page,
            "form button",
            &[("theme", "dark"), ("sound", "on"), ("rule", "groups"), ("you", "Ana")],
        );
        assert_eq!((page.all("[checked]").count(), page.value("you")), (4, "Ana"));
        let round = player.start("game=bloom");
        assert!(round.has("html.dark script[src*=sound]"));
        assert_eq!(player.press(&round, "end").text(".title"), "Dice Bloom, Connected groups");
    });
}

#[test]
fn a_refused_form_keeps_what_was_typed_and_saves_nothing() {
    everywhere(|site| {
        let mut player = site.browser();
        let page = player.visit("/settings");
        let name = "A".repeat(21);
        let refused =
            player.submit(&page, "form button", &[("zone", "Asia/Kolkata"), ("you", &name), ("time", "on")]);
        assert_eq!(
            (refused.status, refused.text("[selected]"), refused.value("you")),
            (422, "Kolkata".into(), &*name)
        );
        assert!(refused.has("[name=time][checked]") && player.cookies.is_empty());
        for form in ["theme=pink", "rule=diagonals", "rule=rows&rule=groups", "zone=Atlantis", "lang=tlh"] {
            assert_eq!(player.post(&page.path, form).status, 422, "{form}");
        }
    });
}

#[test]
fn switching_the_rule_mid_round_needs_agreement_and_opens_a_fresh_round() {
    everywhere(|site| {
        for mut player in [site.browser(), site.browser_without_cookies()] {
            let round = player.start("game=bloom");
            let round = player.place(&round);
            let settings = player.click(&round, "[href$=settings]");
            let question = player.submit(&settings, "form button", &[("rule", "groups")]);
            assert_eq!(player.open(&question.path).text("main"), question.text("main"));
            assert_eq!(player.follow(&question, "No, go on with my round").path, round.path);
            let keeps_cookies = !player.cookies.is_empty();
            assert_eq!(player.start("game=bloom").text("h1").ends_with("Connected groups"), keeps_cookies);
            let fresh = player.press(&question, "groups");
            assert_eq!(fresh.attr("data-moves"), "0");
            assert_eq!(player.press(&fresh, "end").text(".title"), "Dice Bloom, Connected groups");
            assert_eq!(player.press(&round, "end").text(".title"), "Dice Bloom, Straight rows");
        }
    });
}

#[test]
fn the_scripts_zone_counts_until_the_player_chooses_one() {
    everywhere(|site| {
        let mut player = site.browser();
        let report = player.visit("/").attr("data-zone-url").to_owned();
        assert_eq!(player.request("POST", &report, "zone=Asia/Tokyo", None).status(), 200);
        let page = player.visit("/settings");
        let page = player.submit(&page, "form button", &[]);
        assert_eq!(
            (page.text("option"), page.attr("data-zone")),
            ("Automatic (Asia/Tokyo)".into(), "Asia/Tokyo")
        );
        let page = player.submit(&page, "form button", &[("zone", "Europe/Paris")]);
        assert!(!page.has("[data-zone]"));
        player.request("POST", &report, "zone=Asia/Tokyo", None);
        assert_eq!(player.visit("/settings").text("[selected]"), "Paris");
        assert_eq!(player.set(&[("zone", "")]).attr("data-zone"), "");
    });
}

#[test]
fn saving_says_whether_the_browser_kept_the_settings() {
    everywhere(|site| {
        for (mut player, words) in [
            (site.browser(), "Your settings are saved"),
            (site.browser_without_cookies(), "This browser blocks"),
        ] {
            let page = player.visit("/settings");
            assert!(player.submit(&page, "form button", &[]).text("[role=status]").starts_with(words));
        }
    });
}

#[test]
fn settings_outlive_a_secret_on_a_device_that_only_answers_links() {
    everywhere(|site| {
        const NEW: &str = "the secret that takes over from the first";
        let mut player = site.browser();
        let page = player.visit("/settings");
        player.submit(&page, "form button", &[("theme", "dark")]);
        let rotated = site.replica(|options| options.secrets.insert(0, NEW));
        player.switch_to(&rotated);
        player.press(&rotated.browser().start("game=friend"), "roll");
        let retired = site.replica(|options| options.secrets = vec![NEW]);
        player.switch_to(&retired);
        assert!(player.visit("/").has("html.dark"));
    });
}

#[test]
fn settings_show_the_rule_of_the_round_that_they_came_from_and_ask_before_leaving_it() {
    everywhere(|site| {
        let mut player = site.browser();
        let round = player.start("game=bloom&rule=groups");
        let settings = player.click(&round, "[href$=settings]");
        assert!(settings.has("[value=groups][checked]"));
        let question = player.submit(&settings, "form button", &[("rule", "rows")]);
        assert_eq!(player.follow(&question, "No, go on with my round").path, round.path);
        let fresh = player.press(&question, "rows");
        assert_eq!(player.press(&fresh, "end").text(".title"), "Dice Bloom, Straight rows");
        assert_eq!(player.submit(&settings, "form button", &[("theme", "dark")]).path, round.path);
    });
}

#[test]
fn a_change_of_rule_from_a_daily_says_that_dailies_keep_theirs_and_leads_back_to_it() {
    everywhere(|site| {
        let mut player = site.browser();
        player.start("game=bloom");
        let daily = player.start("game=bloom-daily");
        let settings = player.click(&daily, "[href$=settings]");
        let question = player.submit(&settings, "form button", &[("rule", "groups")]);
        assert!(question.text("main").contains("Dailies and duels always use Straight rows"));
        assert_eq!(player.follow(&question, "No, go on with my round").path, daily.path);
        let settings = player.click(&daily, "[href$=settings]");
        assert!(settings.has("[value=groups][checked]"));
        assert_eq!(player.submit(&settings, "form button", &[]).path, daily.path);
    });
}

#[test]
fn zones_are_listed_by_what_their_clocks_show_and_any_known_name_can_be_posted() {
    everywhere(|site| {
        let mut player = site.browser();
        let page = player.visit("/settings");
        for (time, zone) in
            [("17:30", "Asia/Kolkata"), ("09:00", "America/Sao_Paulo"), ("04:00", "America/Los_Angeles")]
        {
            assert!(page.has(&format!("optgroup[label$='{time}'] [value='{zone}']")), "{zone}");
        }
        for (posted, shown) in [("new+york", "New York"), ("US/Eastern", "Eastern")] {
            assert_eq!(player.post(&page.path, &format!("zone={posted}")).text("[selected]"), shown);
        }
    });
}

#[test]
fn going_back_to_saved_settings_after_erasing_does_not_blame_the_browser() {
    everywhere(|site| {
        let mut player = site.browser();
        let saved = player.set(&[("you", "Ana")]);
        player.post(&format!("{}/stats/erase", site.base), "");
        let page = player.open(&saved.path);
        assert_eq!((page.value("you"), page.text("main").contains("blocks")), ("", false));
    });
}

#[test]
fn saving_during_a_round_changes_the_rule_only_if_that_was_changed() {
    at_the_root(|site| {
        for (own, of_round) in [("rows", "groups"), ("groups", "rows")] {
            let mut player = site.browser();
            player.set(&[("rule", own)]);
            let round = player.start(&format!("game=bloom&rule={of_round}"));
            let settings = player.click(&round, "[href$=settings]");
            assert_eq!(player.submit(&settings, "form button", &[("theme", "dark")]).path, round.path);
            assert!(player.visit("/settings").has(&format!("html.dark [value={own}][checked]")));
        }
    });
}

#[test]
fn saving_during_a_game_says_so_when_nothing_can_be_kept() {
    everywhere(|site| {
        let round = site.browser().start("game=bloom");
        let mut blocked = site.browser_without_cookies();
        let settings = blocked.click(&round, "[href$=settings]");
        for change in [("theme", "dark"), ("rule", "groups")] {
            let answer = blocked.submit(&settings, "form button", &[change]);
            assert!(answer.text("[role=status]").starts_with("This browser blocks"));
            assert!(answer.has(&format!("a[href='{}']", round.path)));
        }
        // A first visit has no cookies either, but keeps them.
        let kept = site.browser().submit(&settings, "form button", &[("theme", "dark")]);
        assert_eq!((&kept.path, kept.has("html.dark")), (&round.path, true));
    });
}

#[test]
fn sound_is_switched_from_a_games_menu_which_leads_back_to_the_game() {
    everywhere(|site| {
        let mut player = site.player("Ana");
        for start in ["game=practice", "game=bloom", "game=pad"] {
            let mut page = player.start(start);
            for wanted in ["on", ""] {
                let switched = player.submit(&page, ".game-menu [action$=sound] button", &[]);
                assert_eq!((&switched.path, switched.attr("data-sound")), (&page.path, wanted));
                page = switched;
            }
        }
        assert_eq!(player.visit("/settings").value("you"), "Ana");
    });
}
