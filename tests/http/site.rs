//! Headers, assets, addresses and help.

use std::io::Read;

use crate::support::everywhere;

#[test]
fn a_game_is_private_uncached_and_free_of_inline_code() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice");
        let response = player.request("GET", &game.path, "", None);
        for (name, value) in [
            ("cache-control", "no-store, no-transform"),
            ("x-robots-tag", "noindex"),
            ("x-content-type-options", "nosniff"),
            ("referrer-policy", "same-origin"),
            (
                "content-security-policy",
                "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
            ),
        ] {
            assert_eq!(response.headers()[name], value);
        }
        assert!(!game.has("style, [style], script:not([src]), script[src*=bloom]"));
        assert_eq!(player.open(&format!("{}?move=roll", game.path)).dice(), "");
    });
}

#[test]
fn pages_and_assets_are_compressed_for_those_who_ask() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice");
        let assets = game.all("link, script").map(|tag| tag.attr("href").or(tag.attr("src")).unwrap());
        for path in assets.filter(|path| !path.contains(".png")).chain([game.path.as_str()]) {
            let [plain, packed] = ["gzip;q=0", "br, gzip"].map(|accepted| {
                player.headers = vec![("accept-encoding", accepted.to_owned())];
                player.request("GET", path, "", None)
            });
            let mut unpacked = Vec::new();
            flate2::read::GzDecoder::new(&packed.body()[..]).read_to_end(&mut unpacked).unwrap();
            assert_eq!((&unpacked, plain.status().as_u16()), (plain.body(), 200));
            assert_eq!(
                plain.headers()["cache-control"] == "public, max-age=31536000, immutable",
                path != game.path
            );
        }
        let stale = player.request("GET", &format!("{}/assets/app.0000000000.css", site.base), "", None);
        assert!(stale.status() == 200 && stale.headers()["cache-control"] == "no-store");
    });
}

#[test]
fn a_page_is_compressed_only_in_a_format_that_the_client_accepts() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice");
        for (accepted, expected) in [
            ("deflate,GZIP", Some("gzip")),
            ("br, zstd", None),
            ("gzip;q=0, zstd;q=0.5", None),
            ("zstd;q=0, gzip", Some("gzip")),
            ("zstd;q=0, br", None),
            ("gzip;q=0.1, identity", None),
            ("br, x-gzip-like", None),
            ("", None),
        ] {
            player.headers = vec![("accept-encoding", accepted.to_owned())];
            let response = player.request("GET", &game.path, "", None);
            let format = response.headers().get("content-encoding").map(|name| name.to_str().unwrap());
            assert_eq!(format, expected, "{accepted}");
            assert_eq!(response.body().starts_with(b"<!doctype"), expected.is_none(), "{accepted}");
        }
    });
}

#[test]
fn the_manifest_keeps_the_site_in_the_browser_and_its_icons_exist() {
    everywhere(|site| {
        let mut player = site.browser();
        let home = player.visit("/");
        let body =
            player.request("GET", home.one("[rel=manifest]").attr("href").unwrap(), "", None).into_body();
        let manifest: serde_json::Value = serde_json::from_slice(&body).unwrap();
        assert!(
            home.has("[rel=manifest][crossorigin=use-credentials]"),
            "a proxy's login cookie must go along"
        );
        assert_eq!(manifest["display"], "browser");
        for icon in [&manifest["icons"][0], &manifest["icons"][1]] {
            let response = player.request(
                "GET",
                &format!("{}/assets/{}", site.base, icon["src"].as_str().unwrap()),
                "",
                None,
            );
            assert_eq!(response.headers()["content-type"], "image/png");
        }
    });
}

#[test]
fn health_answers_at_the_root_and_under_the_prefix() {
    everywhere(|site| {
        for (method, path) in [("GET", "/healthz".to_owned()), ("HEAD", format!("{}/healthz", site.base))] {
            assert_eq!(site.browser().request(method, &path, "", None).status(), 200);
        }
    });
}

#[test]
fn shared_links_follow_the_proxys_headers_unless_a_public_url_is_set() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=friend");
        let sent = player.play_turn(&game);
        assert!(sent.text(".share .note").contains("DICELINK_PUBLIC_URL"));
        player.headers = vec![
            ("x-forwarded-proto", "https".into()),
            ("x-forwarded-host", "dice.example.com, inner".into()),
        ];
        let proxied = player.open(&sent.path);
        let follows = site.base.is_empty();
        let origin = if follows { "https://dice.example.com" } else { &site.origin };
        assert_eq!(proxied.attr("data-share"), format!("{origin}{}", sent.path.trim_end_matches("/send")));
        assert_eq!(proxied.has(".share .note"), !follows);
        let response = player.request("POST", &format!("{}/new", site.base), "game=practice", None);
        assert_eq!(response.headers()["set-cookie"].to_str().unwrap().contains("; Secure"), follows);
    });
}

#[test]
fn help_scores_its_examples_and_leads_back_to_the_game() {
    everywhere(|site| {
        let mut player = site.browser_without_cookies();
        let game = player.start("game=bloom");
        let help = player.follow(&game, "Help");
        assert_eq!(help.texts("figcaption b"), ["15", "48", "9", "0", "6", "0", "24", "18"]);
        assert_eq!(player.follow(&help, "Back to the game").path, game.path);
    });
}

#[test]
fn every_address_opens_with_the_punctuation_of_a_sentence_after_it() {
    everywhere(|site| {
        let mut player = site.browser();
        for address in ["", "/", "/daily", "/help", "/stats", "/settings", "/groups", "/rivals"] {
            let path = format!("{}{address}", site.base);
            let path = if path.is_empty() { "/" } else { &path };
            let clean = player.open(path);
            for end in [".", "),", "!%20", "%E3%80%82"] {
                let page = player.open(&format!("{path}{end}"));
                assert_eq!((page.status, page.text("title")), (200, clean.text("title")), "{address}{end}");
            }
        }
    });
}
