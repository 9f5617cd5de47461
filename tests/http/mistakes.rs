//! What can be taken back in a game with an opponent: a box, an absence, a seat and a branch.

use crate::support::{Browser, Page, Site, at_the_root};

const NAMES: [&str; 6] = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo"];

/// A game for so many, started by Ana on this browser.
pub fn start(ana: &mut Browser, players: usize) -> Page {
    let fields = ["you", "friend", "friend2", "friend3", "friend4", "friend5"];
    let names = fields.iter().zip(&NAMES[..players]).map(|(field, name)| format!("&{field}={name}"));
    ana.start(&format!("game=friend{}", names.collect::<String>()))
}

/// Three phones, and the link with which Ana asks Ben to play.
pub fn three(site: &Site) -> ([Browser; 3], String) {
    let mut phones = [(); 3].map(|()| site.browser());
    let game = start(&mut phones[0], 3);
    let for_ben = phones[0].play_turn(&game).sent().to_owned();
    (phones, for_ben)
}

/// Plays to the end by text, the first seat well and the second badly, and gives the last page.
pub fn to_the_end(players: &mut [&mut Browser; 2], start: &Page) -> Page {
    let mut sent = players[0].play_turn(start);
    for turn in 1..26 {
        let player = &mut *players[turn % 2];
        let page = player.open(sent.sent());
        sent = if turn % 2 == 0 { player.play_turn(&page) } else { player.play_turn_badly(&page) };
    }
    sent
}

fn turn_of(page: &Page) -> (String, Vec<&str>, Vec<&str>) {
    (page.dice(), page.attrs("data-rolls-left"), page.attrs("data-box"))
}

#[test]
fn undo_gives_back_the_same_dice_by_text_on_one_phone_and_against_the_computer() {
    at_the_root(|site| {
        for keeps_cookies in [true, false] {
            for form in ["game=friend", "game=friend&together=on", "game=computer&level=medium"] {
                let mut ana = Browser::new(site, keeps_cookies);
                let game = ana.start(form);
                let rolled = ana.press(&game, "roll");
                let rolled = ana.press(&rolled, "roll");
                let slipped = ana.fill(&rolled, "chance");
                let undone = ana.press(&slipped, "undo");
                assert_eq!(turn_of(&undone), turn_of(&rolled), "{form}");
                let meant = ana.fill(&undone, "ones");
                assert_eq!(meant.attrs("data-box")[0], "ones", "{form}");
                assert_eq!(
                    meant.attrs("data-roll").last().filter(|_| form.contains("computer")),
                    slipped.attrs("data-roll").last().filter(|_| form.contains("computer"))
                );
            }
        }
    });
}

#[test]
fn no_box_comes_back_once_this_device_has_seen_a_later_roll() {
    at_the_root(|site| {
        for form in ["game=friend&together=on", "game=computer&level=easy"] {
            let mut ana = site.browser();
            let game = ana.start(form);
            let scored = ana.play_turn(&game);
            let peeked = ana.press(&scored, "roll");
            assert!(!peeked.has("[value=undo]"));
            assert_eq!(ana.post(scored.game(), "move=undo").game(), peeked.game(), "{form}");
        }

        // Ana plays Ben's seat to see his dice, takes that back, and would now fill another box.
        let ([mut ana, ..], for_ben) = three(site);
        let waiting = ana.open(&for_ben);
        let as_ben = ana.take_seat(&waiting, 1);
        let peeked = ana.press(&as_ben, "roll");
        let back = ana.take_seat(&peeked, 0);
        assert_eq!((back.attr("data-turn"), back.totals()), ("1", waiting.totals()));
        assert_eq!(ana.post(back.game(), "move=undo").status, 422);
        assert_eq!(turn_of(&ana.take_seat(&back, 1)), turn_of(&peeked), "the roll comes back with the seat");
    });
}

#[test]
fn only_whoever_filled_a_box_takes_it_back_and_a_late_undo_asks() {
    at_the_root(|site| {
        let ([mut ana, mut ben, _], for_ben) = three(site);
        let turn = ben.open(&for_ben);
        let refused = ben.post(&for_ben, "move=undo");
        assert!(refused.status == 422 && refused.text(".problem").starts_with("Only the player who scored"));
        let for_cy = ben.play_turn(&turn);

        let undone = ana.post(&for_ben, "move=undo");
        assert_eq!(ana.open(&for_ben).game(), undone.game(), "her own old message is out of date");
        ana.play_turn_badly(&undone);
        let shown = ana.open(for_cy.sent());
        assert!(
            shown.text("[data-asks=branch] [data-notice]").contains("Ana undid the box scored in turn 1.")
        );
        assert_eq!(ana.press(&shown, "prefer").totals(), for_cy.totals());
    });
}

#[test]
fn the_computer_plays_one_turn_for_someone_away_and_everyone_is_told() {
    at_the_root(|site| {
        for keeps_cookies in [true, false] {
            let [mut ana, mut ben, mut cy] = [(); 3].map(|()| Browser::new(site, keeps_cookies));
            let game = start(&mut ana, 3);
            let waiting = ana.play_turn(&game);
            assert!(waiting.text(".question").contains("play this one turn for Ben."));
            let sent = ana.press(&waiting, "stand-in");
            assert_eq!(
                (sent.attr("data-turn"), sent.attr("data-you"), sent.attr("data-stood-in")),
                ("2", "0", "1")
            );
            assert!(sent.attr("data-text").starts_with("The computer played Ben's turn."));
            assert_eq!(ana.post(sent.game(), "move=undo&seat=1").status, 422);

            let turn = cy.open(sent.sent());
            assert!(turn.text("main").contains("The computer played Ben's turn."));
            let sent = cy.play_turn(&turn);
            let turn = ana.open(sent.sent());
            let sent = ana.play_turn(&turn);
            let turn = ben.open(sent.sent());
            let back = ben.play_turn(&turn);
            assert_eq!((back.attr("data-you"), back.attrs("data-box").len()), ("1", 5));
            assert!(back.text("main").contains("The computer has played 1 of Ben's turns."));
        }
    });
}

#[test]
fn only_another_player_of_a_friend_game_calls_the_stand_in() {
    at_the_root(|site| {
        let ([mut ana, mut ben, mut stranger], for_ben) = three(site);
        let turn = ben.open(&for_ben);
        let rolled = ben.roll(&turn);
        let practice = ana.start("game=practice");
        for (who, link) in [(&mut ben, rolled.game()), (&mut stranger, &for_ben), (&mut ana, practice.game())]
        {
            let refused = who.post(link, "move=stand-in");
            assert!(refused.status == 422 && refused.text(".problem").starts_with("Only another player"));
        }
    });
}

#[test]
fn a_game_with_a_stand_in_is_no_meeting_with_whoever_was_away() {
    at_the_root(|site| {
        let ([mut ana, _, mut cy], mut link) = three(site);
        for round in 0..13 {
            let for_cy = ana.post(&link, "move=stand-in");
            let turn = cy.open(for_cy.sent());
            let sent = cy.play_turn(&turn);
            let turn = ana.open(sent.sent());
            if round < 12 {
                ana.play_turn(&turn).sent().clone_into(&mut link);
            }
        }
        assert_eq!((ana.games_counted("five"), ana.visit("/rivals").attrs("data-rival")), (1, vec!["Cy"]));
    });
}

#[test]
fn a_turn_played_in_the_wrong_seat_is_taken_back_with_the_seat() {
    at_the_root(|site| {
        for fills_a_box in [true, false] {
            let ([_, mut ben, mut cy], for_ben) = three(site);
            let turn = cy.open(&for_ben);
            let rolled = cy.roll(&turn);
            let wrong = if fills_a_box { cy.play_turn_badly(&rolled) } else { rolled };
            assert!(wrong.text("label:has([name=undo][checked])").contains("played as Ben by mistake"));
            let corrected = cy.take_seat(&wrong, 2);
            assert_eq!((corrected.attr("data-you"), corrected.attr("data-turn")), ("2", "1"));
            assert_eq!(corrected.totals(), turn.totals());

            let turn = ben.open(&for_ben);
            let real = ben.play_turn(&turn);
            let own_turn = cy.open(real.sent());
            assert_eq!((own_turn.game(), own_turn.state()), (real.sent(), "playing"));
            assert!(!own_turn.has("[data-notice]"));
        }
    });
}

#[test]
fn a_turn_stays_when_the_phone_is_only_handed_over() {
    at_the_root(|site| {
        let ([_, mut phone, _], for_ben) = three(site);
        let turn = phone.open(&for_ben);
        let played = phone.play_turn(&turn);
        let handed = phone.hand_to(&played, 2);
        assert_eq!((handed.game(), handed.attr("data-you")), (played.game(), "2"));
    });
}

#[test]
fn a_name_given_in_the_wrong_seat_is_taken_back_too() {
    at_the_root(|site| {
        let ([_, _, mut cy], for_ben) = three(site);
        let turn = cy.open(&for_ben);
        let turn = cy.take_seat(&turn, 1);
        let renamed = cy.submit(&turn, "[value=name]", &[("you", "Cyril")]);
        assert_eq!(renamed.names(), ["Ana", "Cyril", "Cy"]);
        assert_eq!(cy.take_seat(&renamed, 2).names(), ["Ana", "Ben", "Cy"]);
    });
}

#[test]
fn two_branches_show_whose_turn_differs_and_either_can_be_chosen() {
    at_the_root(|site| {
        let ([mut ana, mut ben, mut cy], for_ben) = three(site);
        let turn = cy.open(&for_ben);
        let rolled = cy.roll(&turn);
        let (wrong, real) = (cy.fill(&rolled, "ones"), ben.fill(&rolled, "chance"));
        ana.open(wrong.sent());
        let met = ana.open(real.sent());
        let words = met.text("[data-notice=saved-is-further]");
        for part in ["Ben's turn 1 was played twice", "in Chance. In your saved game", "in Ones"] {
            assert!(words.contains(part), "{words}");
        }
        assert_eq!(ana.clone().press(&met, "keep").totals(), wrong.totals());
        let chosen = ana.press(&met, "prefer");
        assert!(!chosen.has("[data-notice]"));
        assert_eq!(ana.open(&for_ben).totals(), real.totals());
    });
}

#[test]
fn the_statistics_and_the_record_follow_a_corrected_seat() {
    at_the_root(|site| {
        let (mut ana, mut ben, mut third) = (site.browser(), site.browser(), site.browser());
        let game = start(&mut ana, 2);
        let end = to_the_end(&mut [&mut ana, &mut ben], &game);
        let result = ana.open(end.sent());
        let figures = |phone: &mut Browser| {
            let rivals = phone.visit("/rivals");
            (
                phone.visit("/stats").texts("[data-tally=five] dd, [data-record] td"),
                rivals.texts(".rival h2, .rival dd"),
            )
        };
        let (as_ana, as_ben) = (figures(&mut ana), figures(&mut ben));
        assert_ne!(as_ana, as_ben);
        let swapped = ana.take_seat(&result, 1);
        assert_eq!(figures(&mut ana), as_ben);
        ana.take_seat(&swapped, 0);
        assert_eq!(figures(&mut ana), as_ana);

        let watched = third.open(end.sent());
        third.take_seat(&watched, 0);
        assert_eq!(third.games_counted("five"), 0, "looking on and naming a seat is not playing");
    });
}

#[test]
fn an_unsent_turn_waits_for_its_player_until_it_is_sent_or_answered() {
    at_the_root(|site| {
        for says_so in [true, false] {
            let ([mut ana, mut ben, _], for_ben) = three(site);
            let is_waiting = |ana: &mut Browser| ana.visit("/").text("main").contains("Now send the link");
            assert!(is_waiting(&mut ana));
            let home = ana.visit("/");
            let send = ana.click(&home, "a:has(.big)");
            assert_eq!(send.sent(), for_ben);
            if says_so {
                assert!(!ana.press(&send, "sent").has("[value=sent], [value=undo]"));
            } else {
                let turn = ben.open(&for_ben);
                ana.open(ben.play_turn(&turn).sent());
            }
            assert!(!is_waiting(&mut ana));
        }
    });
}

#[test]
fn send_comes_before_rematch_until_the_result_has_gone() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let game = start(&mut ana, 2);
        let end = to_the_end(&mut [&mut ana, &mut ben], &game);
        for page in [&end, &ben.open(end.game())] {
            assert!(page.has(".share a.big") && !page.has(".big[value=rematch]"));
        }
        assert!(ana.open(end.sent()).has(".big[value=rematch]"));
        ben.press(&end, "sent");
        assert!(ben.open(end.game()).has(".big[value=rematch]"));
    });
}

#[test]
fn with_cookies_blocked_a_rematch_knows_the_viewer_and_parting_asks() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.browser_without_cookies(), site.browser_without_cookies());
        let game = start(&mut ana, 2);
        let end = to_the_end(&mut [&mut ana, &mut ben], &game);
        let rematch = ben.press(&end, "rematch");
        assert_eq!((rematch.attr("data-you"), rematch.state()), ("0", "playing"));
        let result = ana.open(end.sent());
        let result = ana.take_seat(&result, 0);
        let rematch = ana.press(&result, "rematch");
        assert_eq!((rematch.attr("data-you"), rematch.state()), ("1", "waiting"));

        let together = ana.start("game=friend&together=on");
        let together = ana.play_turn(&together);
        let apart = ana.press(&together, "apart");
        assert!(!apart.has("[data-you]") && apart.has("[data-asks=seat]"));
    });
}

#[test]
fn the_words_fit_a_newcomer_a_watcher_and_the_readers_of_ones_own_turn() {
    at_the_root(|site| {
        let ([mut ana, mut ben, mut cy], for_ben) = three(site);
        let first = ben.open(&for_ben).text("#status");
        assert!(
            first.starts_with("Ana invited you to Dice Five. It is Ben's turn. Which player are you?"),
            "{first}"
        );

        let watching = cy.post(&for_ben, "move=watch");
        assert!(!watching.text("main").contains("invited you"));
        assert!(!cy.open(&format!("{for_ben}/send")).has("[data-asks]"));

        let own_turn = start(&mut ana, 3);
        let send = ana.follow(&own_turn, "Send the link to someone else");
        assert!(send.attr("data-text").contains("It is Ana's turn. Follow the game:"));
    });
}

#[test]
fn the_link_of_a_game_for_two_fits_one_sms_with_stand_ins_and_in_a_rematch() {
    at_the_root(|site| {
        let mut ana = site.browser();
        let mut page = ana.start("game=friend&you=Alexandrinas&friend=Alexandrinas");
        for _ in 0..2 {
            while page.state() != "over" {
                page = if page.state() == "playing" {
                    ana.play_turn(&page)
                } else {
                    ana.press(&page, "stand-in")
                };
                assert!(format!("https://dice.example.com{}", page.game()).len() <= 160, "{}", page.path);
            }
            page = ana.press(&page, "rematch");
        }
    });
}

#[test]
fn every_page_that_sends_a_link_has_its_qr_code() {
    at_the_root(|site| {
        let ([mut ana, ..], for_ben) = three(site);
        ana.play("game=daily");
        for page in [ana.open(&for_ben), ana.start("game=daily"), ana.visit("/stats")] {
            let code = page.one(".code img").attr("src").unwrap();
            assert_eq!(code, format!("{}/code.svg", page.sent()));
            let answer = ana.request("GET", code, "", None);
            assert_eq!(answer.headers()["content-type"], "image/svg+xml");
        }
    });
}
