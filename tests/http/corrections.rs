//! What is taken back in a friend game reaches every phone, and no turn goes without a word.

use crate::mistakes::{start, three, to_the_end};
use crate::support::{Browser, Page, Site, at_the_root};

/// Ana, Ben, Cy and Dee, and the Send page of the turn that Dee has played for Ben.
fn dee_plays_for_ben(site: &Site) -> ([Browser; 4], String, Page) {
    let [mut ana, ben, cy, mut dee] = [(); 4].map(|()| site.browser());
    let game = start(&mut ana, 4);
    let for_ben = ana.play_turn(&game).sent().to_owned();
    let turn = dee.open(&for_ben);
    let wrong = dee.play_turn(&turn);
    let wrong = dee.press(&wrong, "sent");
    ([ana, ben, cy, dee], for_ben, wrong)
}

fn boxes(page: &Page) -> usize {
    page.attrs("data-box").len()
}

#[test]
fn a_turn_that_all_have_opened_is_taken_back_on_every_phone_and_its_player_plays_it() {
    at_the_root(|site| {
        for play in [Browser::play_turn, Browser::play_turn_badly] {
            let ([mut ana, mut ben, mut cy, mut dee], _, wrong) = dee_plays_for_ben(site);
            for phone in [&mut ana, &mut ben, &mut cy] {
                assert_eq!(boxes(&phone.open(wrong.sent())), 2);
            }
            let corrected = dee.take_seat(&wrong, 3);
            assert_eq!(corrected.text(".share .big"), "Send to Ben");
            for phone in [&mut ana, &mut ben, &mut cy] {
                let page = phone.open(corrected.sent());
                let told = page.text("[data-notice=taken-back]");
                assert_eq!(told, "Dee played Ben's turn 1 by mistake, and has taken it back.");
                assert_eq!((page.attr("data-turn"), boxes(&page)), ("1", 1));
            }
            for phone in [&mut ana, &mut dee] {
                let again = phone.open(wrong.sent());
                assert_eq!((boxes(&again), again.has("[data-notice=taken-back]")), (1, true));
            }
            let turn = ben.open(corrected.sent());
            let real = play(&mut ben, &turn);
            for phone in [&mut ana, &mut cy, &mut dee] {
                let page = phone.open(real.sent());
                assert_eq!((page.totals(), boxes(&page)), (real.totals(), 2));
                assert!(!page.has("[data-notice]"));
            }
        }
    });
}

#[test]
fn back_through_the_rolls_of_a_turn_that_was_taken_back_brings_none_of_them_back() {
    at_the_root(|site| {
        let ([_, _, mut cy], for_ben) = three(site);
        let turn = cy.open(&for_ben);
        let first = cy.roll(&turn);
        let second = cy.roll(&first);
        let wrong = cy.play_turn(&second);
        let corrected = cy.take_seat(&wrong, 2);
        for page in [&wrong, &second, &first, &turn] {
            assert_eq!(cy.open(&page.path).sent(), corrected.sent());
        }
    });
}

#[test]
fn a_player_who_made_the_same_moves_keeps_them_and_the_others_follow() {
    at_the_root(|site| {
        let ([_, mut ben, _, mut dee], for_ben, wrong) = dee_plays_for_ben(site);
        let turn = ben.open(&for_ben);
        let real = ben.play_turn(&turn);
        assert_eq!(real.sent(), wrong.sent());
        let corrected = dee.take_seat(&wrong, 3);
        let kept = ben.open(corrected.sent());
        assert!(kept.text("[data-notice=taken-back]").contains("Yours still counts"));
        assert_eq!(dee.open(kept.sent()).totals(), real.totals());
    });
}

#[test]
fn an_unsent_wrong_turn_gives_way_to_the_real_one_when_the_seat_is_corrected() {
    at_the_root(|site| {
        let ([mut ana, mut ben, mut cy], for_ben) = three(site);
        let (wrong, real) = (cy.open(&for_ben), ben.open(&for_ben));
        let (wrong, real) = (cy.play_turn_badly(&wrong), ben.play_turn(&real));
        assert_ne!(wrong.totals(), real.totals());
        let met = cy.open(real.sent());
        assert!(met.has("[data-asks=branch] [name=undo][checked]"));
        let own_turn = cy.take_seat(&met, 2);
        assert_eq!((own_turn.totals(), own_turn.has("[data-asks]")), (real.totals(), false));
        let next = cy.play_turn(&own_turn);
        for phone in [&mut ana, &mut ben] {
            let page = phone.open(next.sent());
            assert_eq!((page.totals()[1], page.has("[data-notice]")), (real.totals()[1], false));
        }
    });
}

#[test]
fn a_watcher_takes_the_turn_back_and_gets_no_second_try_at_it() {
    at_the_root(|site| {
        let ([mut ana, _, _, mut dee], _, wrong) = dee_plays_for_ben(site);
        ana.open(wrong.sent());
        assert_eq!(boxes(&dee.clone().post(wrong.game(), "move=watch&undo=on")), 1);
        assert_eq!(boxes(&dee.clone().post(wrong.game(), "move=watch")), 2);
        let watching = dee.press(&wrong, "watch");
        assert_eq!((boxes(&watching), watching.has("[data-you], [data-asks]")), (1, false));
        assert!(dee.lists(watching.game()) && !dee.visit("/").has(".games em"));
        assert!(
            ana.open(watching.sent()).text("[data-notice=taken-back]").starts_with("A friend played Ben's")
        );
        let again = dee.post(watching.game(), "move=roll");
        assert_eq!((again.totals(), again.attr("data-notice")), (wrong.totals(), "came-back"));
    });
}

#[test]
fn whoever_played_on_from_a_turn_that_was_taken_back_is_asked_and_the_answer_travels() {
    at_the_root(|site| {
        for (answer, turns) in [("prefer", 1), ("keep", 3)] {
            let ([mut ana, _, mut cy, mut dee], _, wrong) = dee_plays_for_ben(site);
            let turn = cy.open(wrong.sent());
            let played_on = cy.play_turn(&turn);
            ana.open(played_on.sent());
            let corrected = dee.take_seat(&wrong, 3);
            assert_eq!(dee.open(played_on.sent()).attr("data-asks"), "branch");
            let asked = cy.open(corrected.sent());
            let words = asked.text("[data-asks=branch] [data-notice]");
            assert!(
                words.starts_with("Dee played Ben's turn 1") && words.contains("then 1 more turn"),
                "{words}"
            );
            let chosen = cy.press(&asked, answer);
            assert!(chosen.has("[value=sent]"), "the answer is to be sent");
            for phone in [&mut ana, &mut dee] {
                let page = phone.open(chosen.sent());
                assert_eq!((boxes(&page), page.has("[data-asks]")), (turns, false));
            }
            assert_eq!(ana.open(chosen.sent()).has("[data-notice=taken-back]"), answer == "prefer");
        }
    });
}

#[test]
fn a_further_link_that_lacks_a_turn_played_here_asks_and_offers_no_roll() {
    at_the_root(|site| {
        let ([_, mut ben, mut cy], for_ben) = three(site);
        let (own, other) = (ben.open(&for_ben), cy.open(&for_ben));
        let (own, mut further) = (ben.play_turn(&own), cy.play_turn_badly(&other));
        for seat in [2, 0] {
            let turn = cy.hand_to(&further, seat);
            further = cy.play_turn(&turn);
        }
        let asked = ben.open(further.sent());
        assert_eq!((asked.attr("data-asks"), asked.attr("data-notice")), ("branch", "further-branch"));
        assert!(!asked.has("[value=roll]"));
        assert_eq!(ben.open(&for_ben).totals(), own.totals(), "nothing is dropped before he answers");
    });
}

#[test]
fn an_undone_box_stays_undone_after_back_in_every_kind_of_game() {
    at_the_root(|site| {
        for form in ["friend", "friend&together=on", "computer&level=easy", "practice", "daily"] {
            let mut ana = site.browser();
            let game = ana.start(&format!("game={form}"));
            let mut page = ana.roll(&game);
            // The same box twice, since a link is not withdrawn by a mark that it carries.
            for _ in 0..2 {
                let slipped = ana.fill(&page, "chance");
                assert_ne!(boxes(&ana.open(&slipped.path)), 0, "{form}");
                page = ana.press(&slipped, "undo");
                let back = ana.open(&slipped.path);
                assert_eq!((boxes(&back), back.dice()), (0, page.dice()), "{form}");
            }
        }
    });
}

#[test]
fn a_last_box_that_is_taken_back_counts_where_it_is_filled_again() {
    at_the_root(|site| {
        let [mut ana, mut ben, mut cy] = [(); 3].map(|()| site.browser());
        let game = start(&mut ana, 2);
        let mut sent = ana.play_turn(&game);
        for turn in 1..24 {
            let player = if turn % 2 == 0 { &mut ana } else { &mut ben };
            let page = player.open(sent.sent());
            sent = player.play_turn(&page);
        }
        let turn = cy.open(sent.sent());
        let wrong = cy.play_turn(&turn);
        ben.open(wrong.sent());
        let corrected = cy.press(&wrong, "watch");
        let turn = ana.open(corrected.sent());
        let real = ana.play_turn(&turn);
        assert_eq!(real.totals(), wrong.totals());
        ben.open(real.sent());
        let turn = ben.open(wrong.sent());
        let end = ben.play_turn(&turn);
        let counted = [ana, ben, cy].map(|mut phone| {
            phone.open(end.sent());
            phone.visit("/stats").attrs("data-games").contains(&"1")
        });
        assert_eq!(counted, [true, true, false]);
    });
}

#[test]
fn the_computers_turns_are_counted_and_earn_nobody_praise() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let mut page = start(&mut ana, 2);
        for round in 0..13 {
            let waiting = ana.play_turn_badly(&page);
            page = if matches!(round, 5 | 12) {
                let turn = ben.open(waiting.sent());
                let own = ben.play_turn(&turn);
                assert_eq!(own.attr("data-text").contains("computer"), round == 12);
                ana.open(own.sent())
            } else {
                ana.press(&waiting, "stand-in")
            };
        }
        assert_eq!(page.text("[data-notice=stood-in]"), "The computer has played 11 of Ben's turns.");
        assert_eq!(page.attr("data-winner"), "1");
        assert!(page.text(".luck").contains("nobody is named the best player"));
    });
}

#[test]
fn after_a_stand_in_a_player_is_still_told_when_a_person_plays_their_turn() {
    at_the_root(|site| {
        let [mut ana, mut ben, mut other] = [(); 3].map(|()| site.browser());
        let game = start(&mut ana, 2);
        let waiting = ana.play_turn(&game);
        ben.post(waiting.game(), "move=seat&seat=1");
        let turn = ana.press(&waiting, "stand-in");
        let sent = ana.play_turn(&turn);
        assert!(!ben.open(sent.sent()).has("[data-notice=played-elsewhere]"));
        let turn = other.open(sent.sent());
        assert!(ben.open(other.play_turn(&turn).sent()).has("[data-notice=played-elsewhere]"));
    });
}

#[test]
fn a_chosen_ending_replaces_the_one_that_was_counted() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let game = start(&mut ana, 2);
        let mut earlier = (ana.clone(), ben.clone());
        let first = to_the_end(&mut [&mut ana, &mut ben], &game);
        ana.open(first.sent());
        let turn = earlier.0.roll(&game);
        let turn = earlier.0.roll(&turn);
        let second = to_the_end(&mut [&mut earlier.0, &mut earlier.1], &turn);
        assert_ne!(first.totals()[0], second.totals()[0]);
        let asked = ana.open(second.sent());
        ana.press(&asked, "prefer");
        let figures = ana.visit("/stats").texts("[data-tally=five] dd");
        assert!(figures[0] == "1" && figures.contains(&second.totals()[0].to_string()), "{figures:?}");
    });
}
