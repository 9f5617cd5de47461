//! Dice Five for two to six, by text or round one phone.

use crate::support::{Browser, Page, everywhere};

const SIX: &str = "game=friend&you=Ana&friend=Ben&friend2=Cy&friend3=Di&friend4=Ed&friend5=Flo";
const THREE: &str = "game=friend&you=Ana&friend=Ben&friend2=Cy";

fn record(player: &mut Browser) -> Vec<String> {
    player.visit("/stats").texts("[data-record=friends] td")
}

/// Everyone opens every link. Gives each player's last page.
fn play_by_text(players: &mut [Browser], start: &Page) -> Vec<Page> {
    let mut sent = players[0].play_turn(start);
    for turn in 1.. {
        let pages: Vec<_> = players.iter_mut().map(|player| player.open(sent.sent())).collect();
        if pages[0].state() == "over" {
            return pages;
        }
        let mover = turn % players.len();
        for (seat, page) in pages.iter().enumerate() {
            assert_eq!((page.attr("data-turn"), page.totals()), (mover.to_string().as_str(), sent.totals()));
            // Until their first move, a player is a visitor who may take the waiting seat.
            let has_seat = seat < turn;
            assert_eq!(page.attrs("data-you"), Vec::from_iter(has_seat.then(|| seat.to_string())));
            assert_eq!(page.state(), if seat == mover || !has_seat { "playing" } else { "waiting" });
        }
        sent = players[mover].play_turn(&pages[mover]);
    }
    unreachable!()
}

#[test]
fn three_play_by_text_agree_on_the_result_and_move_up_a_seat_for_the_rematch() {
    everywhere(|site| {
        let mut players = [(); 3].map(|()| site.browser());
        let start = players[0].start(THREE);
        let ends = play_by_text(&mut players, &start);
        let totals = ends[0].totals();
        let best = *totals.iter().max().unwrap();
        let winners: Vec<_> = (0..3).filter(|&seat| totals[seat] == best).collect();
        let winner = if winners.len() > 1 { "tie".to_owned() } else { winners[0].to_string() };
        let mut rematches = Vec::new();
        for (seat, (player, end)) in players.iter_mut().zip(&ends).enumerate() {
            assert_eq!((end.attr("data-winner"), end.attrs("data-box").len()), (winner.as_str(), 39));
            let expected = match (totals[seat] == best, winners.len()) {
                (true, 1) => ["1", "0", "0"],
                (true, _) => ["0", "0", "1"],
                (false, _) => ["0", "1", "0"],
            };
            assert_eq!(record(player), expected);
            let rematch = player.press(end, "rematch");
            assert_eq!(rematch.attr("data-you"), ((seat + 2) % 3).to_string());
            assert_eq!(rematch.names(), ["Ben", "Cy", "Ana"]);
            rematches.push(rematch.game().to_owned());
        }
        assert!(rematches.iter().all(|game| *game == rematches[0]));
        assert_eq!(players[0].click(&ends[0], "[href$=review]").attrs("data-faces").len(), 3);
    });
}

#[test]
fn whoever_opens_a_link_sees_who_is_next_and_every_turn_since_their_own() {
    everywhere(|site| {
        let mut players = [(); 6].map(|()| site.browser());
        let mut page = players[0].start(SIX);
        for turn in 0..4 {
            let sent = players[turn].play_turn(&page);
            page = players[turn + 1].open(sent.sent());
        }
        let anas = players[0].open(&page.path);
        let told = anas.text("#status");
        assert!(
            ["Ben scored", "Cy scored", "Di scored", "Ed", "Flo"].iter().all(|words| told.contains(words)),
            "{told}"
        );
        assert_eq!(players[0].post(&page.path, "move=roll").status, 422);
        let flos = players[5].take_seat(&page, 5);
        assert_eq!((flos.state(), flos.attr("data-you")), ("waiting", "5"));
        assert!(!players[5].press(&flos, "watch").has("[data-you]"));
    });
}

#[test]
fn round_one_phone_there_is_no_send_page_and_each_turn_names_its_player() {
    everywhere(|site| {
        for keeps_cookies in [true, false] {
            let mut phone = Browser::new(site, keeps_cookies);
            let mut page = phone.start(&format!("{SIX}&together=on"));
            if !keeps_cookies {
                // No page of ours led here, so nothing says that this is the phone that began the game.
                page = phone.press(&page, "here");
            }
            let names = page.names();
            for turn in 1..78 {
                page = phone.play_turn(&page);
                assert_eq!((page.state(), page.attr("data-you")), ("playing", "0 1 2 3 4 5"));
                assert!(page.text(".handover").contains(&names[turn % 6]));
            }
            let end = phone.play_turn(&page);
            assert_eq!((end.state(), end.attrs("data-box").len()), ("over", 78));
        }
    });
}

#[test]
fn a_table_goes_from_one_phone_to_several_and_back() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let start = ana.start(&format!("{THREE}&together=on"));
        let bens_turn = ana.play_turn(&start);
        let apart = ana.press(&bens_turn, "apart");
        assert_eq!((apart.state(), apart.attr("data-you")), ("waiting", "0"));
        let turn = ben.open(apart.sent());
        let sent = ben.play_turn(&turn);
        assert_eq!((sent.state(), sent.attr("data-you")), ("waiting", "1"));
        let waiting = ana.open(sent.sent());
        let together = ana.press(&waiting, "here");
        assert_eq!((together.attr("data-turn"), together.attr("data-you")), ("2", "0 1 2"));
        assert_eq!(ben.open(&together.path).attr("data-you"), "1");
    });
}

#[test]
fn the_last_line_up_is_remembered_and_an_empty_name_takes_no_seat() {
    everywhere(|site| {
        let mut host = site.browser();
        let home = host.visit("/");
        let typed = [("you", "Ana"), ("friend", "Ben"), ("friend3", " Di "), ("together", "on")];
        assert_eq!(host.submit(&home, "[value=friend]", &typed).names(), ["Ana", "Ben", "Di"]);
        let home = host.visit("/");
        let again = host.press(&home, "friend");
        assert_eq!(
            (again.names(), again.attr("data-you")),
            (["Ana", "Ben", "Di"].map(String::from).to_vec(), "0 1 2")
        );
    });
}

#[test]
fn a_seventh_name_or_a_seat_that_does_not_exist_is_refused_with_the_reason() {
    everywhere(|site| {
        let mut host = site.browser();
        let refused = host.start(&format!("{SIX}&friend6=Gus&together=on"));
        assert_eq!((refused.status, refused.has("[name=together][checked]")), (422, true));
        assert!(refused.text("[role=alert]").contains('6'));
        assert_eq!(["you", "friend5", "friend6"].map(|field| refused.value(field)), ["Ana", "Flo", "Gus"]);

        let game = host.start(THREE);
        for seat in ["3", "6", "-1", "Ana", ""] {
            let refused = host.post(&game.path, &format!("move=seat&seat={seat}"));
            assert_eq!((refused.status, refused.attr("data-you")), (422, "0"));
            assert!(refused.text("[role=alert]").contains('3'));
        }
    });
}

#[test]
fn a_name_that_is_too_long_is_pointed_out_among_six() {
    everywhere(|site| {
        let refused = site.browser().start(&SIX.replace("Di", "%3Cb%3EBartholomew+Featherstonehaugh"));
        let alert = refused.text("[role=alert]");
        assert!(alert.starts_with("Player 4 (“<b>Barthol…”): That name is too long."), "{alert}");
    });
}

#[test]
fn only_the_documented_fields_give_seats() {
    everywhere(|site| {
        let mut host = site.browser();
        for extra in ["friend0=Zed", "friend1=Zed", "friend02=Zed", "friend%2B2=Zed", "friend7=Zed"] {
            assert_eq!(
                host.start(&format!("game=friend&you=Ana&friend=Ben&{extra}")).names(),
                ["Ana", "Ben"]
            );
        }
        for extra in ["friend2=Cy&friend2=Zed", "friend6=Zed"] {
            assert_eq!(host.start(&format!("game=friend&you=Ana&friend=Ben&{extra}")).status, 422, "{extra}");
        }
    });
}
