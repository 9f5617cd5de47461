use crate::support::everywhere;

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
        assert_eq!((page.all("[checked]").count(), page.value("you")), (3, "Ana"));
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
        let refused =
            player.submit(&page, "form button", &[("zone", "Atlantis"), ("you", "Ana"), ("time", "on")]);
        assert_eq!((refused.status, refused.value("zone"), refused.value("you")), (422, "Atlantis", "Ana"));
        assert!(refused.has("[name=time][checked]") && player.cookies.is_empty());
        for form in ["theme=pink", "rule=diagonals", "rule=rows&rule=groups"] {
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
            let settings = player.follow(&round, "Settings");
            let question = player.submit(&settings, "form button", &[("rule", "groups")]);
            assert_eq!(player.follow(&question, "Keep my round").path, round.path);
            assert!(player.visit("/settings").has("[value=rows][checked]"));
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
        assert_eq!((page.value("zone"), page.attr("data-zone")), ("Asia/Tokyo", "Asia/Tokyo"));
        let page = player.submit(&page, "form button", &[("zone", "Paris")]);
        assert!(!page.has("[data-zone]"));
        player.request("POST", &report, "zone=Asia/Tokyo", None);
        assert_eq!(player.visit("/settings").value("zone"), "Europe/Paris");
    });
}

#[test]
fn saving_says_whether_the_browser_kept_the_settings() {
    everywhere(|site| {
        for (mut player, words) in
            [(site.browser(), "Saved"), (site.browser_without_cookies(), "This browser blocks")]
        {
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
