//! Saying who one is in a daily or a duel, and taking it back.

use crate::counting::play_briefly;
use crate::support::{Browser, Page, Site, at_the_root, everywhere};

/// The result page of a Daily Bloom.
fn daily_by(player: &mut Browser, pieces: usize) -> Page {
    let round = player.start("game=bloom-daily");
    play_briefly(player, &round, pieces)
}

fn anas_challenge(site: &Site) -> String {
    daily_by(&mut site.player("Ana"), 2).sent().to_owned()
}

/// The name in Settings, the statistics without their link, and the viewer's own row in a table.
fn identity(player: &mut Browser, link: &str) -> (String, Vec<String>, Vec<String>) {
    let own =
        player.open(link).all("[data-own]").map(|row| row.attr("data-id").unwrap().to_owned()).collect();
    (
        player.visit("/settings").value("you").to_owned(),
        player.visit("/stats").texts("dl, table, .chart"),
        own,
    )
}

#[test]
fn a_claim_is_asked_about_and_all_of_it_can_be_taken_back() {
    everywhere(|site| {
        let link = anas_challenge(site);
        // Ben has not played, has begun, or has finished.
        for pieces in [None, Some(1), Some(2)] {
            let mut ben = site.player("Ben");
            let own = pieces.map(|pieces| match pieces {
                1 => {
                    let round = ben.start("game=bloom-daily");
                    ben.place(&round)
                }
                _ => daily_by(&mut ben, 1),
            });
            let before = identity(&mut ben, &link);
            let table = ben.open(&link);
            let row = table.one("[data-name=Ana]").attr("data-id").unwrap();
            let question = ben.click(&table, &format!("a[href$='claim={row}']"));
            assert!(question.text("main").contains("You can undo this"));
            assert_eq!(identity(&mut ben, &link), before, "the question changes nothing");

            let claimed = ben.press(&question, "claim");
            assert_eq!(claimed.one("[data-own]").attr("data-name"), Some("Ana"));
            assert_eq!(
                (ben.games_counted("fifty"), ben.visit("/settings").value("you")),
                (u32::from(pieces == Some(2)), "Ben")
            );

            let undone = ben.press(&claimed, "unclaim");
            assert_eq!(identity(&mut ben, &link), before);
            assert_eq!(ben.post(undone.game(), "move=unclaim").status, 422);
            let daily = ben.start("game=bloom-daily");
            assert_eq!(daily.attr("data-moves"), own.as_ref().map_or("0", |own| own.attr("data-moves")));
        }
    });
}

#[test]
fn games_played_since_a_claim_stay_the_players_own_when_it_is_taken_back() {
    at_the_root(|site| {
        let (link, mut ben) = (anas_challenge(site), site.player("Ben"));
        let round = ben.start("game=bloom-duel");
        let earlier = play_briefly(&mut ben, &round, 1);
        let table = ben.open(&link);
        let anas_id = table.attr("data-id").split('-').next().unwrap();
        ben.claim(&table, table.attr("data-id"));
        assert_eq!(ben.open(&earlier.path).attrs("data-name"), ["Ben"]);

        let round = ben.start("game=bloom-duel");
        play_briefly(&mut ben, &round, 1);
        ben.post(&link, "move=unclaim");
        assert_eq!((ben.games_counted("fifty"), ben.streaks()), (2, vec![0, 0]));
        let home = ben.visit("/");
        let later = ben.click(&home, ".games a");
        assert!(later.game() != earlier.game() && !later.attr("data-id").starts_with(anas_id));
        assert_eq!(later.attrs("data-name"), ["Ben"]);
        daily_by(&mut ben, 1);
        assert_eq!(ben.games_counted("fifty"), 3);
    });
}

#[test]
fn wrong_claims_touch_only_their_rows_and_each_can_be_taken_back_the_next_day() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.browser());
        let links =
            [daily_by(&mut ana, 2), site.player("Cy").play("game=daily")].map(|end| end.sent().to_owned());
        for link in &links {
            let table = ben.open(link);
            ben.claim(&table, table.attr("data-id"));
        }
        assert_eq!((ben.streaks(), ben.games_counted("five")), (vec![1, 1], 0));
        site.set_day(1);
        for link in &links {
            let claimed = ben.open(link);
            assert_eq!(ben.press(&claimed, "unclaim").own_result(), None);
        }
        assert_eq!((ben.streaks(), ben.visit("/settings").value("you")), (vec![0, 0], ""));
        daily_by(&mut ana, 3);
        let both = ana.open(daily_by(&mut ben, 1).sent());
        assert_eq!((both.table().len(), both.all("[data-own]").count()), (2, 1));
    });
}

#[test]
fn so_can_the_claim_of_a_game_under_way() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.player("Ben"));
        let game = ana.start("game=daily");
        let rolled = ana.press(&game, "roll");
        let watched = ben.open(&rolled.path);
        let claimed = ben.claim(&watched, "");
        assert_eq!(ben.start("game=daily").dice(), rolled.dice());
        ben.press(&claimed, "unclaim");
        assert_eq!(
            (ben.visit("/settings").value("you"), ben.start("game=daily").dice()),
            ("Ben", String::new())
        );
    });
}

#[test]
fn a_name_given_with_accept_goes_along_to_another_browser() {
    everywhere(|site| {
        let accepted = site.browser().accept(&anas_challenge(site), "Ben");
        let mut usual = site.browser();
        usual.set(&[("theme", "dark")]);
        let round = usual.open(&accepted.path);
        assert_eq!(play_briefly(&mut usual, &round, 1).one("[data-own]").attr("data-name"), Some("Ben"));
    });
}

#[test]
fn accepting_under_a_name_that_the_table_has_asks_whether_that_was_them() {
    everywhere(|site| {
        let link = anas_challenge(site);
        for new_browser in [Site::browser, Site::browser_without_cookies] {
            let (mut same, mut namesake) = (new_browser(site), new_browser(site));
            let question = same.accept(&link, " ana");
            assert_eq!(same.press(&question, "claim").all("[data-own]").count(), 1);
            let question = namesake.accept(&link, "Ana");
            assert_eq!(namesake.press(&question, "accept").state(), "playing");
            assert_eq!(new_browser(site).post(&link, "move=accept&you=Ana").state(), "playing");
        }
    });
}

#[test]
fn a_reloaded_daily_is_not_called_someone_elses_where_cookies_are_blocked() {
    everywhere(|site| {
        let mut player = site.browser_without_cookies();
        let game = player.start("game=daily");
        let rolled = player.press(&game, "roll");
        assert!(player.open(&rolled.path).text(".asks").starts_with("Someone has already begun this game."));
    });
}

#[test]
fn a_second_player_with_no_name_is_nudged_and_can_send_all_the_same() {
    everywhere(|site| {
        let first = daily_by(&mut site.browser(), 1);
        let mut second = site.browser();
        let round = second.accept(first.sent(), "");
        let second = play_briefly(&mut second, &round, 1);
        let is_nudged = |page: &Page| page.text("main").contains("no name either");
        assert!(!is_nudged(&first) && is_nudged(&second));
        assert!(second.has("[data-autosave] [name=you]") && second.has("[data-share]"));
    });
}

#[test]
fn a_name_is_not_cut_in_a_link() {
    everywhere(|site| {
        let name = "عبد الرحمن بن خالد";
        let link = daily_by(&mut site.player(name), 1).sent().to_owned();
        let mut ben = site.player("Ben");
        let round = ben.accept(&link, "Ben");
        let reply = play_briefly(&mut ben, &round, 1);
        assert!(site.browser().open(reply.sent()).attrs("data-name").contains(&name));
    });
}
