//! The record against each rival.

use crate::support::{Browser, Golden, Page, at_the_root, everywhere};

/// Each rival's name, with the games won, lost and tied against them.
pub fn records(player: &mut Browser) -> Vec<String> {
    let page = player.visit("/rivals");
    let fields = ["data-rival", "data-won", "data-lost", "data-tied"];
    page.all("[data-rival]").map(|row| fields.map(|field| row.attr(field).unwrap()).join(" ")).collect()
}

/// Ends a round of 50 at once. Everyone who does so ties, with 0.
fn give_up(player: &mut Browser, round: &Page) -> Page {
    player.post(round.game(), "move=end")
}

/// Plays a duel of 50 that ends in a tie, and gives the reply.
fn tie_a_duel(first: &mut Browser, second: &mut Browser) -> Page {
    let round = first.start("game=bloom-duel");
    let challenge = give_up(first, &round);
    let round = second.post(challenge.sent(), "move=accept");
    let reply = give_up(second, &round);
    first.open(reply.sent());
    reply
}

#[test]
fn a_duel_adds_to_both_records_once_and_each_page_says_so() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.player("Ben"));
        let challenge = ana.play("game=duel");
        assert!(!ana.visit("/").has(".totals"));
        let game = ben.accept(challenge.sent(), "Ben");
        let reply = ben.finish_badly(&game);
        assert_eq!(reply.text(".totals"), "Ana leads you by 1–0 in games won.");
        for page in [ana.open(reply.sent()), ana.open(reply.sent()), ana.visit("/")] {
            assert_eq!(page.text(".totals"), "You lead Ben by 1–0 in games won.");
        }
        assert_eq!([records(&mut ana), records(&mut ben)], [["Ben 1 0 0"], ["Ana 0 1 0"]]);
        let stats = ana.visit("/stats");
        assert_eq!(stats.texts("[data-record=rivals] dd"), ["1", "0", "0"]);
        assert_eq!(stats.texts("[data-record=friends] td"), ["0", "0", "0"]);

        let rivals = ana.click(&stats, "[data-record=rivals] a");
        assert_eq!(ana.press(&rivals, "friend").names(), ["Ana", "Ben"]);
        assert_eq!(ana.press(&rivals, "duel").state(), "playing");
    });
}

#[test]
fn a_friend_game_joins_the_rival_of_that_name_unless_it_is_on_one_phone() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.player("Ben"));
        tie_a_duel(&mut ana, &mut ben);
        let mut link = ana.start("game=friend&you=Ana&friend=Ben").path;
        for _ in 0..13 {
            link = ben.post_turn(&ana.post_turn(&link));
        }
        let end = ana.open(&link);
        let [first, second] = end.totals()[..] else { panic!() };
        let (won, lost, tied) =
            (u8::from(first > second), u8::from(first < second), 1 + u8::from(first == second));
        assert!(end.text(".totals").contains("Ben"));
        ana.play("game=friend&you=Ana&friend=Ben&together=on");
        assert_eq!(records(&mut ana), [format!("Ben {won} {lost} {tied}")]);
        assert_eq!(records(&mut ben), [format!("Ana {lost} {won} {tied}")]);
    });
}

#[test]
fn the_record_outlasts_the_results_and_late_replies_add_nothing() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.player("Ben"));
        let replies: Vec<_> = (0..12).map(|_| tie_a_duel(&mut ana, &mut ben)).collect();
        for reply in &replies {
            ana.open(reply.sent());
            ben.open(&reply.path);
        }
        assert_eq!([records(&mut ana), records(&mut ben)], [["Ben 0 0 12"], ["Ana 0 0 12"]]);
    });
}

#[test]
fn a_player_is_a_rival_once_they_have_a_name_and_an_endless_round_is_no_meeting() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.browser());
        let reply = tie_a_duel(&mut ana, &mut ben);
        assert_eq!(records(&mut ana), [""; 0]);
        ana.open(ben.submit(&reply, "[value=name]", &[("you", "<b>Ben")]).sent());
        let [bens, _] = [&mut ben, &mut ana].map(|player| {
            let round = player.start_endless("bloom-daily");
            give_up(player, &round)
        });
        ana.open(bens.sent());
        assert_eq!(records(&mut ana), ["<b>Ben 0 0 1"]);
    });
}

#[test]
fn a_rival_who_is_removed_stays_away_until_the_next_meeting() {
    everywhere(|site| {
        let (mut ana, mut ben, mut cy) = (site.player("Ana"), site.player("Ben"), site.player("Cy"));
        let reply = tie_a_duel(&mut ana, &mut ben);
        tie_a_duel(&mut ana, &mut cy);
        let rivals = ana.visit("/rivals");
        ana.submit(&rivals, "[data-rival=Ben] [name=forget]", &[]);
        ana.open(reply.sent());
        assert_eq!(records(&mut ana), ["Cy 0 0 1"]);
        tie_a_duel(&mut ana, &mut ben);
        assert_eq!(records(&mut ana), ["Ben 0 0 1", "Cy 0 0 1"]);
        assert_eq!(ana.post(&rivals.path, "forget=Ben").status, 422);
        ana.post(&format!("{}/stats/erase", site.base), "x");
        assert_eq!(records(&mut ana), [""; 0]);
    });
}

#[test]
fn the_record_moves_to_a_new_phone_where_nothing_counts_again() {
    at_the_root(|site| {
        let (mut old, mut new, mut ben, mut cy) =
            (site.player("Ana"), site.browser(), site.player("Ben"), site.player("Cy"));
        let reply = tie_a_duel(&mut old, &mut ben);
        let question = new.open(old.visit("/stats").sent());
        new.press(&question, "accept");
        assert_eq!(records(&mut new), ["Ben 0 0 1"]);
        let round = cy.post(reply.sent(), "move=accept");
        let late = give_up(&mut cy, &round);
        new.open(late.sent());
        assert_eq!(records(&mut new), ["Ben 0 0 1"], "the browser that played counts the meeting");
        old.open(late.sent());
        let question = new.open(old.visit("/stats").sent());
        new.press(&question, "accept");
        assert_eq!(records(&mut new), ["Ben 0 0 1", "Cy 0 0 1"]);
    });
}

#[test]
fn a_claim_brings_no_rivals() {
    at_the_root(|site| {
        let reply = tie_a_duel(&mut site.player("Ana"), &mut site.player("Ben"));
        let mut cy = site.player("Cy");
        let table = cy.open(reply.sent());
        cy.claim(&table, table.one("[data-name=Ana]").attr("data-id").unwrap());
        assert_eq!(records(&mut cy), [""; 0]);
    });
}

#[test]
fn the_record_starts_from_what_a_device_of_version_2_holds() {
    everywhere(|site| {
        let mut player = site.browser();
        let golden = Golden::titled("version 2: rivals from before there were any");
        golden.cookies.iter().for_each(|(name, value)| player.set_cookie(site.base, name, value));
        let first = records(&mut player);
        assert_eq!(first.len(), 2);
        // Each view writes some of the cookies anew.
        for day in 1..4 {
            site.set_day(day);
            assert_eq!(records(&mut player), first);
        }
    });
}
