//! Who is looking: addresses that are passed on, second browsers, and names that must stay.

use crate::support::{Browser, Page, everywhere};

/// Trades a two-player game until so many turns are played, and gives the last Send page.
fn trade(players: &mut [&mut Browser; 2], start: &Page, turns: usize) -> Page {
    let mut sent = players[0].play_turn(start);
    for turn in 1..turns {
        let page = players[turn % 2].open(sent.sent());
        sent = players[turn % 2].play_turn(&page);
    }
    sent
}

#[test]
fn a_newcomer_who_plays_the_address_of_an_unbegun_daily_is_a_player_of_their_own() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.browser());
        let address = ana.visit("/daily");
        let pasted = ben.open(&address.path);
        let (anas, bens) = (ana.finish(&address), ben.finish_badly(&pasted));
        let (high, low) = (anas.totals()[0], bens.totals()[0]);
        for (page, own) in [(ana.open(bens.sent()), high), (ben.open(anas.sent()), low)] {
            assert_eq!(page.table(), [("Ana", high), ("A friend", low)]);
            assert_eq!((page.own_result(), page.has(".verdict")), (Some(own), true));
        }
    });
}

#[test]
fn the_address_of_a_daily_under_way_says_whose_it_is_and_playing_on_gives_two_results() {
    everywhere(|site| {
        let (mut ana, mut ben, mut cy) = (site.player("Ana"), site.browser(), site.browser());
        let game = ana.visit("/daily");
        let address = ana.play_turns(&game, 3);

        let pasted = cy.open(&address.path);
        assert!(pasted.text("#status").contains("Ana"));
        assert_eq!(cy.press(&pasted, "accept").attrs("data-box").len(), 0);

        let pasted = ben.open(&address.path);
        let (anas, bens) = (ana.finish(&address), ben.finish_badly(&pasted));
        let (high, low) = (anas.totals()[0], bens.totals()[0]);
        for (page, own) in [(ana.open(bens.sent()), high), (ben.open(anas.sent()), low)] {
            assert_eq!(page.attrs("data-result"), [high, low].map(|score| score.to_string()));
            assert_eq!(page.own_result(), Some(own));
        }
    });
}

#[test]
fn a_daily_finished_in_a_second_browser_is_asked_about_and_its_score_never_changes() {
    everywhere(|site| {
        let (mut messenger, mut safari, mut ben) = (site.player("Ana"), site.browser(), site.browser());
        let game = messenger.visit("/daily");
        let midway = messenger.play_turns(&game, 5);
        let moved = safari.open(&midway.path);
        let anas = safari.finish(&moved);
        let score = anas.totals()[0];
        let game = ben.accept(anas.sent(), "Ben");
        let reply = ben.finish_badly(&game);

        let question = messenger.open(reply.sent());
        let mut stubborn = messenger.clone();
        let claimed = messenger.press(&question, "claim");
        assert_eq!((claimed.own_result(), claimed.table()[0]), (Some(score), ("Ana", score)));
        assert_eq!(messenger.open(&midway.path).own_result(), Some(score));

        let resumed = stubborn.press(&question, "accept");
        assert_eq!(resumed.attrs("data-box").len(), 5);
        let second = stubborn.finish_badly(&resumed);
        let scores: Vec<_> = ben.open(second.sent()).table().iter().map(|row| row.1).collect();
        assert_eq!(scores, [score, second.totals()[0], reply.totals()[0]]);
    });
}

#[test]
fn a_finished_daily_is_claimed_in_another_browser_with_its_name_and_invites_no_renaming_before() {
    everywhere(|site| {
        let anas = site.player("Ana").play("game=daily");
        let score = anas.totals()[0];
        for keeps_cookies in [true, false] {
            let mut other = Browser::new(site, keeps_cookies);
            let pasted = other.open(&anas.path);
            assert_eq!((pasted.own_result(), pasted.has("[value=name]")), (None, false));
            let claimed = other.claim(&pasted, pasted.attr("data-id"));
            assert_eq!((claimed.own_result(), claimed.table()), (Some(score), vec![("Ana", score)]));
            assert_eq!(site.browser().open(claimed.sent()).table(), [("Ana", score)]);
            assert_eq!(other.visit("/daily").own_result(), keeps_cookies.then_some(score));
            assert_eq!(other.post(&anas.path, "move=claim&result=1-1").status, 422);
        }
    });
}

#[test]
fn a_wrong_seat_is_corrected_with_one_tap_on_every_page_of_the_game() {
    everywhere(|site| {
        let (mut ana, mut ben, mut second) = (site.browser(), site.browser(), site.browser());
        let start = ana.start("game=friend&you=Ana&friend=Ben");
        let invitation = second.open(ana.clone().play_turn(&start).sent());
        let rolled = second.press(&invitation, "roll");
        assert_eq!(rolled.attr("data-you"), "1");
        let corrected = second.clone().take_seat(&rolled, 0);
        assert_eq!((corrected.attr("data-you"), corrected.state()), ("0", "waiting"));

        let last = trade(&mut [&mut ana, &mut ben], &start, 26);
        let result = second.open(last.sent());
        assert_eq!((result.state(), result.attr("data-you")), ("over", "1"));
        let rematch = second.clone().press(&result, "rematch");
        assert_eq!(rematch.attr("data-you"), "0");
        assert_eq!(second.clone().take_seat(&rematch, 1).attr("data-you"), "1");
        let result = second.take_seat(&result, 0);
        assert_eq!(second.press(&result, "rematch").attr("data-you"), "1");
    });
}

#[test]
fn a_player_whose_turn_was_taken_for_them_is_told() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let start = ana.start("game=friend&you=Ana&friend=Ben");
        let sent = trade(&mut [&mut ana, &mut ben], &start, 2);
        let turn = ana.open(sent.sent());
        let honest = ana.play_turn(&turn);
        assert!(!ben.clone().open(honest.sent()).has("[data-notice]"));

        let both = ana.press(&honest, "here");
        let later = ana.play_turns(&both, 2);
        let page = ben.open(&later.path);
        assert_eq!((page.attr("data-notice"), page.attr("data-you")), ("played-elsewhere", "1"));
        assert!(!ben.press(&page, "roll").has("[data-notice]"));
    });
}

#[test]
fn a_name_that_was_saved_stays_when_the_invitation_is_tapped_again() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let start = ana.start("game=friend&you=Ana");
        let invitation = ana.play_turn(&start);
        let turn = ben.open(invitation.sent());
        ben.submit(&turn, "[value=name]", &[("you", "Ben")]);
        let again = ben.open(invitation.sent());
        assert_eq!(again.names(), ["Ana", "Ben"]);
        assert_eq!(ana.open(ben.play_turn(&again).sent()).names(), ["Ana", "Ben"]);
    });
}

#[test]
fn a_name_set_in_settings_during_a_daily_is_in_its_link() {
    everywhere(|site| {
        let mut ana = site.browser();
        let game = ana.visit("/daily");
        let midway = ana.play_turn(&game);
        ana.set(&[("you", "Ana")]);
        let end = ana.finish(&midway);
        for link in [end.sent(), &end.path] {
            assert_eq!(site.browser().open(link).attrs("data-name"), ["Ana"]);
        }
    });
}

#[test]
fn a_removed_game_still_only_moves_forward() {
    everywhere(|site| {
        let mut player = site.browser();
        let first = player.start("game=computer&level=easy");
        let third = (0..3).fold(first.clone(), |page, _| player.press(&page, "roll"));
        player.post(&third.path, "move=remove");
        assert!(!player.lists(&third.path));
        assert_eq!(player.open(&first.path).path, third.path);
    });
}

#[test]
fn of_two_branches_the_chosen_one_leads() {
    everywhere(|site| {
        let (mut ana, mut ben, mut second) = (site.browser(), site.browser(), site.browser());
        let start = ana.start("game=friend&you=Ana&friend=Ben");
        let rolled = ana.press(&start, "roll");
        let abandoned = ana.fill(&rolled, "chance");
        let other = second.fill(&rolled, "ones");
        let turn = ben.open(other.sent());
        let later = trade(&mut [&mut ben, &mut second], &turn, 5);

        let page = ana.open(later.sent());
        assert_eq!((page.state(), page.attr("data-notice")), ("playing", "further-branch"));
        let chosen = ana.press(&page, "prefer");
        assert_eq!((chosen.totals(), &ana.open(&start.path).path), (later.totals(), &chosen.path));
        let stale = ana.open(abandoned.sent());
        assert_eq!((stale.attr("data-notice"), &stale.path), ("taken-back", &chosen.path));
    });
}

#[test]
fn a_rematch_tells_the_result_that_was_never_sent_and_closes_the_old_game() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let start = ana.start("game=friend&you=Ana&friend=Ben");
        let last = trade(&mut [&mut ana, &mut ben], &start, 26);
        let waiting = ana.open(&start.path);
        assert!(ana.lists(waiting.game()));
        let rematch = ben.press(&last, "rematch");
        let page = ana.open(ben.play_turn(&rematch).sent());
        let [anas, bens] = last.totals()[..] else { panic!() };
        assert!(page.text("main").contains(&format!("Ben: {bens}, Ana: {anas}")));
        assert_eq!((page.attr("data-you"), ana.games_counted("five")), ("1", 1));
        assert!(!ana.lists(waiting.game()) && ana.lists(&page.path));
        ana.open(last.sent());
        assert_eq!(ana.games_counted("five"), 1);
    });
}

#[test]
fn players_with_no_name_or_the_same_keep_their_labels_in_a_rematch() {
    everywhere(|site| {
        for (names, labels) in
            [("", ["Player 1", "Player 2"]), ("&you=Sam&friend=Sam", ["Sam (1)", "Sam (2)"])]
        {
            let mut phone = site.browser();
            let start = phone.start(&format!("game=friend&together=on{names}"));
            assert_eq!(start.names(), labels);
            let end = phone.finish(&start);
            assert_eq!(phone.press(&end, "rematch").names(), [labels[1], labels[0]]);
        }
    });
}

#[test]
fn unnamed_players_of_a_daily_are_numbered_for_others_and_are_you_and_a_friend_to_each_other() {
    everywhere(|site| {
        let high = site.browser().play("game=daily");
        let mut loser = site.browser();
        let game = loser.accept(high.sent(), "");
        let low = loser.finish_badly(&game);
        let page = site.browser().open(low.sent());
        let winner = page.text("[data-id] span");
        assert!(page.text("h1").starts_with(&winner), "{winner}");
        assert!(winner.starts_with("Friend "), "{winner}");
        assert_eq!(loser.open(low.sent()).texts("[data-id] span"), ["A friend", "You"]);
        assert!(
            low.text("h1").starts_with("Your friend beat you")
                && high.text("title").starts_with("You scored")
        );
    });
}

#[test]
fn only_the_winner_is_cheered() {
    everywhere(|site| {
        let mut blocked = site.browser_without_cookies();
        let game = blocked.start("game=computer&level=hard");
        let lost = blocked.finish_badly(&game);
        assert_eq!((lost.attr("data-winner"), lost.attr("data-moment")), ("1", "over"));

        let mut games = std::iter::repeat_with(|| site.browser().play("game=computer&level=easy"));
        let won = games.find(|end| end.attr("data-winner") == "0").unwrap();
        assert_eq!(won.attr("data-moment"), "win");
        let page = site.browser().open(&won.path);
        assert_eq!((page.attr("data-winner"), page.attr("data-moment")), ("0", "over"));
        assert!(!page.has(".confetti") && !page.text("h1").contains("You"));
    });
}

#[test]
fn an_opened_invitation_is_listed_and_takes_no_seat() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let start = ana.start("game=friend&you=Ana&friend=Ben");
        let invitation = ben.open(ana.play_turn(&start).sent());
        assert!(ben.lists(&invitation.path));
        assert!(!ben.open(&invitation.path).has("[data-you]"));
    });
}

#[test]
fn a_name_that_shows_nothing_is_no_name() {
    everywhere(|site| {
        let game = site.browser().start("game=friend&you=%E2%80%8B&friend=%E3%85%A4&friend2=%E2%80%8B");
        assert_eq!(game.names(), ["Player 1", "Player 2"]);
    });
}
