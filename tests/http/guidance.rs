//! Pages tell a newcomer what has happened and what comes next.

use crate::support::at_the_root;

#[test]
fn the_sender_of_a_turn_is_told_that_it_was_theirs_and_what_to_wait_for() {
    at_the_root(|site| {
        let mut ana = site.browser();
        let game = ana.start("game=friend");
        let played = ana.play_turn(&game);
        assert!(played.text(".told p").starts_with("You scored"));
        assert_eq!(played.text("[data-message]"), "Send to your friend");
        assert!(!played.attr("data-message").contains("You scored"));

        let sent = ana.press(&played, "sent");
        assert_eq!(sent.text("[data-message]"), "Send again");
        assert_eq!(sent.text(".next"), "When it is your turn again, a friend will send you a new link.");
    });
}

#[test]
fn an_invited_player_is_not_called_a_watcher_until_they_say_so() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let game = ana.start("game=friend");
        let invitation = ben.open(ana.play_turn(&game).sent());
        assert!(invitation.text(".seating form").starts_with("Which player are you?"));
        let seated = ben.take_seat(&invitation, 1);
        assert!(ben.press(&seated, "watch").text(".seating form").starts_with("You are only watching."));
    });
}

#[test]
fn the_answer_to_a_duel_is_addressed_to_whoever_began_it() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.browser());
        let game = ben.accept(ana.play("game=duel").sent(), "Ben");
        let answer = ben.finish_badly(&game);
        assert_eq!(answer.text("[data-message]"), "Send my score to Ana");
        assert_eq!(ana.open(answer.sent()).text("[data-message]"), "Send everyone's scores");
    });
}

#[test]
fn a_last_roll_that_fits_no_box_says_so() {
    at_the_root(|site| {
        let mut ana = site.browser();
        let mut page = ana.start("game=daily");
        let mut seen = Vec::new();
        while page.state() == "playing" {
            for _ in 0..3 {
                page = ana.press(&page, "roll");
            }
            let is_hopeless = page.offers().iter().all(|&(_, points)| points == 0);
            assert_eq!(page.text("#status").contains("No box fits these dice."), is_hopeless);
            seen.push(is_hopeless);
            let best = page.offers().into_iter().max_by_key(|&(_, points)| points).unwrap().0.to_owned();
            page = ana.fill(&page, &best);
        }
        assert!(seen.contains(&true) && seen.contains(&false));
    });
}
