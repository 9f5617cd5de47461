//! Cookies of other versions than this one.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dicelink::internals::{Keyring, Purpose, Secret};

use crate::support::{Browser, Golden, SECRET, Site, at_the_root, everywhere};

fn with_cookies_of(site: &Site, title: &str) -> Browser {
    let mut player = site.browser();
    Golden::titled(title).cookies.iter().for_each(|(name, value)| player.set_cookie(site.base, name, value));
    player
}

fn figures(player: &mut Browser) -> [Vec<String>; 2] {
    [player.visit("/stats").texts("dl, table, .chart"), crate::rivals::records(player)]
}

#[test]
fn full_cookies_of_version_3_convert_together_and_keep_their_figures_as_the_old_ones_go() {
    at_the_root(|site| {
        let mut player = with_cookies_of(site, "version 3: full cookies, statistics");
        let first = figures(&mut player.clone());
        for day in 0..4 {
            site.set_day(day % 2);
            assert_eq!(figures(&mut player), first);
        }
        let is_older = |name: &str| !name.starts_with("dl-");
        assert!(
            !player.cookies.keys().any(|(_, name)| is_older(name) && name.len() == 8),
            "{:?}",
            player.cookies.keys()
        );
    });
}

#[test]
fn two_browsers_with_one_older_history_count_it_once() {
    everywhere(|site| {
        let [mut phone, mut laptop] =
            [(); 2].map(|()| with_cookies_of(site, "version 3: cookies of statistics"));
        let before = figures(&mut phone);
        let question = phone.open(laptop.visit("/stats").sent());
        phone.press(&question, "accept");
        assert_eq!(figures(&mut phone), before);
    });
}

#[test]
fn the_scores_that_version_3_held_are_a_group_that_is_sent_only_from_its_page() {
    everywhere(|site| {
        let mut player = with_cookies_of(site, "version 3: cookies of this week");
        let page = player.visit("/week");
        assert!(page.has("[data-member]") && page.has("[data-share]") && page.has("[value=name-group]"));
        site.set_day(1);
        assert!(!player.play("game=daily").has("[data-group]"));
    });
}

#[test]
fn a_cookie_of_a_later_version_is_neither_overwritten_nor_evicted() {
    everywhere(|site| {
        let mut player = site.player("Ana");
        player.play("game=daily");
        let keyring = Keyring::new(&Secret::parse(SECRET).unwrap(), &[]);
        for ((_, name), value) in &mut player.cookies {
            let signed = URL_SAFE_NO_PAD.decode(&*value).unwrap();
            let (version, body, keys) = keyring.verify(Purpose::Cookie(name), &signed).unwrap();
            *value = URL_SAFE_NO_PAD.encode(keys.sign_as(version + 1, Purpose::Cookie(name), body));
        }
        let later = player.cookies.clone();
        site.set_day(1);
        player.set(&[("you", "Ben")]);
        player.play("game=daily");
        (0..30).for_each(|_| drop(player.start("game=practice")));
        assert!(later.iter().all(|(name, value)| player.cookies.get(name) == Some(value)));
    });
}
