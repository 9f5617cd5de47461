use serde::Deserialize;

use crate::support::{Browser, Page, everywhere};

fn invite(host: &mut Browser, you: &str, friend: &str) -> Page {
    let home = host.visit("/");
    host.submit(&home, "[value=friend]", &[("you", you), ("friend", friend)])
}

/// Trades links to the end, the first seat first, and gives the last Send page.
fn trade(players: &mut [&mut Browser; 2], start: &Page, pastes_address: bool) -> Page {
    let mut sent = players[0].play_turn(start);
    for turn in 1..26 {
        assert_eq!(sent.state(), "waiting");
        let player = &mut *players[turn % 2];
        let mut page = player.open(if pastes_address { &sent.path } else { sent.attr("data-share") });
        if page.state() == "waiting" {
            page = player.take_seat(&page, turn % 2);
        }
        assert_eq!((page.attrs("data-box").len(), page.attrs("data-roll")), (turn, sent.attrs("data-roll")));
        sent = player.play_turn(&page);
    }
    sent
}

#[test]
fn two_friends_trade_26_turns_and_both_see_who_won() {
    everywhere(|site| {
        for (keeps_cookies, pastes_address) in [(true, false), (true, true), (false, false), (false, true)] {
            let (mut ana, mut sam) = (Browser::new(site, keeps_cookies), Browser::new(site, keeps_cookies));
            let start = invite(&mut ana, "Ana", "Sam");
            let last = trade(&mut [&mut ana, &mut sam], &start, pastes_address);
            assert!(last.path.ends_with("/send"));
            let result = ana.open(last.attr("data-share"));
            let winner = ["1", "tie", "0"]
                [usize::try_from(last.totals()[0].cmp(&last.totals()[1]) as i8 + 1).unwrap()];
            for page in [&last, &result] {
                assert_eq!(
                    (page.state(), page.attr("data-winner"), page.attrs("data-roll").len()),
                    ("over", winner, 1)
                );
            }
        }
    });
}

#[test]
fn the_sender_cannot_stumble_into_the_friends_turn_but_can_share_the_phone() {
    everywhere(|site| {
        let mut ana = site.browser();
        let start = invite(&mut ana, "Ana", "Sam");
        let sent = ana.play_turn(&start);
        let link = sent.path.trim_end_matches("/send");
        assert_eq!(ana.open(link).path, sent.path);
        assert!(!sent.has("[data-asks]"));
        let refused = ana.post(link, "move=roll");
        assert_eq!((refused.status, refused.state()), (422, "waiting"));
        let shared = ana.press(&sent, "here");
        assert_eq!((shared.attr("data-you"), shared.state()), ("0 1", "playing"));
        assert_eq!(ana.press(&shared, "apart").path, sent.path);
        let shared = ana.press(&sent, "here");
        assert_eq!(ana.finish(&shared).attrs("data-box").len(), 26);
    });
}

#[test]
fn an_old_message_opens_the_newest_state_and_a_fork_says_so() {
    everywhere(|site| {
        let (mut ana, mut sam) = (site.browser(), site.browser());
        let start = invite(&mut ana, "Ana", "Sam");
        let message = ana.play_turn(&start).attr("data-share").to_owned();
        let turn = sam.open(&message);
        let rolled = sam.press(&turn, "roll");
        assert_eq!(sam.open(&message).path, rolled.path);
        let (reply, other_reply) = (sam.fill(&rolled, "chance"), site.browser().fill(&rolled, "ones"));
        let saved = ana.open(reply.attr("data-share"));
        assert_eq!(ana.open(&message).path, saved.path);

        let fork = ana.open(other_reply.attr("data-share"));
        assert_eq!((fork.status, fork.state()), (200, "playing"));
        assert_eq!((fork.attr("data-asks"), ana.open(&message).path), ("branch", saved.path));
        let played_on = ana.post(&fork.path, "move=roll");
        assert_eq!(ana.open(&message).path, played_on.path);
    });
}

#[test]
fn the_home_page_lists_ten_games_to_continue_send_again_or_remove() {
    everywhere(|site| {
        let mut ana = site.browser();
        let games: Vec<_> =
            (0..10).map(|number| invite(&mut ana, "Anastasi", &format!("Friend {number}"))).collect();
        let sent = ana.play_turn(&games[0]);
        trade(&mut [&mut ana, &mut site.browser()], &games[1], false);
        let home = ana.visit("/");
        let states = home.texts(".games small");
        assert_eq!(states[..8], ["It is your turn (1 of 13)"; 8]);
        assert_eq!(states[8..], ["You have played. Now send the link."; 2]);
        for (game, link) in [(&games[9], games[9].game()), (&sent, sent.sent())] {
            let entry = format!("form[action='{}']", game.game());
            assert_eq!(ana.click(&home, &format!("{entry} a")).sent(), link);
            assert!(!ana.submit(&home, &format!("{entry} [value=remove]"), &[]).has(&entry));
        }
        assert_eq!(ana.visit("/").texts(".games small").len(), 8);
    });
}

#[test]
fn a_rematch_swaps_seats_carries_the_series_and_is_one_game_for_both() {
    everywhere(|site| {
        let (mut ana, mut sam) = (site.browser(), site.browser());
        let start = invite(&mut ana, "Ana", "Sam");
        let last = trade(&mut [&mut ana, &mut sam], &start, false);
        let result = ana.open(last.attr("data-share"));
        assert_eq!(ana.visit("/").texts(".games small"), ["Finished, 25 December"]);
        let (anas, sams) = (ana.press(&result, "rematch"), sam.press(&last, "rematch"));
        assert_eq!(
            (anas.state(), sams.state(), &anas.path),
            ("waiting", "playing", &format!("{}/send", sams.path))
        );
        assert_eq!(sams.texts(".chip:not(.round) > span"), ["Sam", "Ana"]);
        let series = match result.attr("data-winner") {
            "0" => "Ana leads 1–0 in games won. ",
            "1" => "Sam leads 1–0 in games won. ",
            _ => "",
        };
        let [anas, sams_total] = result.totals()[..] else { panic!() };
        assert_eq!(
            sams.text("#status"),
            format!("Last game – Sam: {sams_total}, Ana: {anas}. {series}Your turn, Sam.")
        );
        let rolled = sam.press(&sams, "roll");
        assert_eq!(sam.press(&last, "rematch").path, rolled.path);
        assert_eq!(sam.post(&rolled.path, "move=rematch").status, 422);
    });
}

#[test]
fn a_preview_names_the_players_and_takes_no_seat() {
    everywhere(|site| {
        let mut ana = site.browser();
        let start = invite(&mut ana, "Ana", "Sam");
        let sent = ana.play_turn(&start);
        let mut crawler = site.browser();
        let page = crawler.open(sent.attr("data-share"));
        assert!(page.preview("title").ends_with(&format!("Ana: {}, Sam: 0", sent.totals()[0])));
        assert_eq!((page.preview("url"), page.dice().as_str()), (sent.attr("data-share"), ""));
        assert_eq!(crawler.request("HEAD", &page.path, "", None).status(), 200);
        assert!(!page.has("[data-you]"));
    });
}

#[test]
fn the_invited_player_can_correct_their_name() {
    everywhere(|site| {
        let (mut ana, mut sam) = (site.browser(), site.browser());
        let start = invite(&mut ana, "Ana", "Sma");
        let turn = sam.open(ana.play_turn(&start).attr("data-share"));
        assert!(turn.text("#status").starts_with("Ana invited you"));
        let refused = sam.submit(&turn, "[value=name]", &[("you", &"S".repeat(21))]);
        assert_eq!((refused.status, refused.value("you")), (422, "S".repeat(21).as_str()));
        let renamed = sam.submit(&refused, "[value=name]", &[("you", "Sam")]);
        let back = ana.open(sam.play_turn(&renamed).attr("data-share"));
        assert_eq!(
            (back.texts(".chip:not(.round) > span"), back.has(".note")),
            (vec!["Ana".to_owned(), "Sam".to_owned()], false)
        );
    });
}

#[test]
fn names_are_tidied_stay_text_and_are_told_apart() {
    #[derive(Deserialize)]
    struct Cases {
        shown_as: Vec<(String, String)>,
        refused: Vec<String>,
    }
    let cases: Cases = serde_json::from_str(include_str!("../cases/names.json")).unwrap();
    everywhere(|site| {
        let mut host = site.browser();
        for (typed, shown) in &cases.shown_as {
            let game = invite(&mut host, typed, "");
            assert_eq!(game.texts(".chip:not(.round) > span"), [shown, "Player 2"]);
            assert_eq!((game.value("you"), game.has("bdi *")), (shown.as_str(), false));
            assert!(game.preview("title").contains(shown));
        }
        for typed in &cases.refused {
            let form = invite(&mut host, "Ana", typed);
            assert_eq!((form.status, form.value("you"), form.value("friend")), (422, "Ana", typed.as_str()));
            assert!(form.text("[role=alert]").contains("Use 20 letters at most"));
        }
        assert_eq!(invite(&mut host, "", " ").texts(".chip:not(.round) > span"), ["Player 1", "Player 2"]);
        assert_eq!(invite(&mut host, "Sam", "Sam").texts(".chip:not(.round) > span"), ["Sam (1)", "Sam (2)"]);
        assert_eq!(
            invite(&mut host, "Al", "مريم").preview("title"),
            "Your turn, \u{2068}Al\u{2069}. \u{2068}Al\u{2069}: 0, \u{2068}مريم\u{2069}: 0"
        );
    });
}
