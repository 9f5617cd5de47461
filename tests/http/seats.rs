//! A friend game asks who is there, gives each phone its own player, and leads on after sending.

use crate::mistakes::{start, three, to_the_end};
use crate::support::{Browser, at_the_root};

#[test]
fn a_game_for_three_asks_before_it_offers_roll_and_one_tap_answers() {
    at_the_root(|site| {
        let (_, for_ben) = three(site);
        for keeps_cookies in [true, false] {
            for (seat, state) in [(1, "playing"), (2, "waiting")] {
                let mut phone = Browser::new(site, keeps_cookies);
                let asked = phone.open(&for_ben);
                assert_eq!(
                    (asked.attr("data-asks"), asked.state(), asked.attr("data-turn")),
                    ("seat", "playing", "1")
                );
                assert!(!asked.has("[value=roll], .big"));
                let page = phone.take_seat(&asked, seat);
                assert_eq!(
                    (page.state(), page.has("[data-asks]"), page.has("[value=roll]")),
                    (state, false, seat == 1)
                );
            }
            let mut watcher = Browser::new(site, keeps_cookies);
            let asked = watcher.open(&for_ben);
            assert!(!watcher.press(&asked, "watch").has("[data-asks], [value=roll]"));
        }
        assert_eq!(site.browser().post(&for_ben, "move=roll").attr("data-you"), "1");
    });
}

#[test]
fn a_browser_with_neither_cookies_nor_referer_gets_past_the_question() {
    at_the_root(|site| {
        let (mut phone, for_ben) = (site.browser_without_cookies(), three(site).1);
        for form in ["move=seat&seat=1", "move=roll"] {
            assert!(phone.post(&for_ben, form).has("[value=roll]"), "{form}");
        }
    });
}

#[test]
fn the_seat_with_the_devices_name_is_suggested_and_a_game_for_two_does_not_ask() {
    at_the_root(|site| {
        let ([mut ana, _, mut cy], for_ben) = three(site);
        cy.start("game=friend&you=CY");
        assert_eq!(cy.open(&for_ben).texts(".big"), ["I am Cy"]);
        let game = start(&mut ana, 2);
        let turn = cy.open(ana.play_turn(&game).sent());
        assert!(turn.has(".big[value=roll]") && !turn.has("[data-asks]"));
    });
}

#[test]
fn going_from_one_phone_to_several_leaves_a_link_to_send() {
    at_the_root(|site| {
        let mut ana = site.browser();
        let game = ana.start("game=friend&you=Ana&friend=Ben&together=on");
        let bens_turn = ana.play_turn(&game);
        assert_eq!(ana.press(&bens_turn, "apart").text(".share .big"), "Send to Ben");
        assert!(ana.visit("/").text("a:has(.big)").contains("Now send the link"));
    });
}

#[test]
fn a_game_that_is_sent_on_from_one_phone_leaves_each_phone_its_own_player() {
    at_the_root(|site| {
        for (is_from_menu, says_sent) in [(true, true), (true, false), (false, false)] {
            let (mut ana, mut ben) = (site.browser(), site.browser());
            let game = ana.start("game=friend&you=Ana&friend=Ben&together=on");
            let bens_turn = ana.play_turn(&game);
            let send = ana.follow(&bens_turn, "Send the link to someone else");
            if says_sent {
                assert_eq!(ana.press(&send, "sent").attr("data-you"), "0");
            }
            let turn = ben.open(if is_from_menu { send.sent() } else { &bens_turn.path });
            assert_eq!(ben.post(turn.game(), "move=undo").status, 422);
            let played = ben.play_turn(&turn);
            assert_eq!((played.attr("data-you"), played.state()), ("1", "waiting"));
            let back = ana.open(played.sent());
            assert_eq!((back.attr("data-you"), back.has("[data-notice]")), ("0", false));
            assert_eq!(ana.post(back.game(), "move=undo").status, 422);
        }
    });
}

#[test]
fn with_cookies_blocked_a_reloaded_send_page_and_a_rematch_ask() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.browser_without_cookies(), site.browser_without_cookies());
        let game = start(&mut ana, 2);
        let sent = ana.play_turn(&game);
        let reloaded = ana.open(&sent.path);
        assert_eq!((reloaded.attr("data-asks"), reloaded.has(".big")), ("seat", false));
        assert_eq!(ana.take_seat(&reloaded, 0).text(".big"), "Send to Ben");

        let end = to_the_end(&mut [&mut ana, &mut ben], &game);
        let result = ana.open(end.sent());
        let rematch = ana.press(&result, "rematch");
        assert_eq!((rematch.attr("data-asks"), rematch.has(".big")), ("seat", false));
        assert_eq!(ana.take_seat(&rematch, 1).text(".big"), "Send to Ben");
    });
}

#[test]
fn once_a_turn_has_gone_the_page_leads_to_the_next_game_that_waits() {
    at_the_root(|site| {
        let mut ana = site.browser();
        let other = ana.start("game=friend&you=Ana&friend=Lee");
        ana.start("game=practice");
        let game = start(&mut ana, 2);
        let unsent = ana.play_turn(&game);
        assert!(unsent.has(".onward[hidden]") && unsent.texts(".big") == ["Send to Ben"]);
        let sent = ana.press(&unsent, "sent");
        assert_eq!(sent.texts(".big"), ["Next game waiting for you Ana: 0, Lee: 0"]);
        let next = ana.click(&sent, ".onward");
        assert_eq!(next.path, other.path);
        assert!(!ana.play_turn(&next).has(".onward"));
    });
}

#[test]
fn a_rematch_with_the_computer_from_an_older_result_is_a_game_to_play() {
    at_the_root(|site| {
        let mut ana = site.browser();
        let first = ana.play("game=computer&level=easy");
        let rematch = ana.press(&first, "rematch");
        ana.finish(&rematch);
        let again = ana.press(&first, "rematch");
        assert_eq!((again.state(), again.totals()), ("playing", vec![0, 0]));
    });
}
