use crate::support::{Browser, Page, everywhere};

fn finish_as(player: &mut Browser, form: &str, name: &str) -> Page {
    let game = player.start(form);
    let end =
        if game.has("[data-board]") { player.finish_by(&game, Browser::place) } else { player.finish(&game) };
    player.submit(&end, "[value=name]", &[("you", name)])
}

fn accept(player: &mut Browser, link: &str, name: &str) -> Page {
    let invitation = player.open(link);
    player.submit(&invitation, "[value=accept]", &[("you", name)])
}

#[test]
fn a_challenge_goes_round_three_players_and_tells_everyone_who_won() {
    everywhere(|site| {
        for (keeps_cookies, pastes_address) in [(true, false), (true, true), (false, false), (false, true)] {
            let link = |page: &Page| {
                if pastes_address { page.path.clone() } else { page.attr("data-share").to_owned() }
            };
            let [mut ana, mut sam, mut lee] = [(); 3].map(|()| Browser::new(site, keeps_cookies));
            let anas = finish_as(&mut ana, "game=daily", "Ana");
            let game = accept(&mut sam, &link(&anas), "Sam");
            let sams = sam.finish_badly(&game);
            let (high, low) = (anas.totals()[0], sams.totals()[0]);
            assert_eq!(sams.text(".verdict"), format!("Ana beat you, {high} to {low}"));
            let challenger = if keeps_cookies { "You" } else { "Ana" };
            assert_eq!(
                ana.open(&link(&sams)).text(".verdict"),
                format!("{challenger} beat Sam, {high} to {low}")
            );

            let game = accept(&mut lee, &link(&sams), "Lee");
            let lees = lee.finish(&game);
            assert_eq!(lees.text(".verdict"), format!("2 players share the lead with {high}"));
            for page in [&lees, &ana.open(&link(&lees)), &sam.open(&link(&lees))] {
                let mut table = page.table();
                assert_eq!(table.pop(), Some(("Sam", low)));
                table.sort_unstable();
                assert_eq!(table, [("Ana", high), ("Lee", high)]);
            }
        }
    });
}

#[test]
fn a_challenge_holds_no_spoilers_and_a_pasted_address_folds_them_away() {
    everywhere(|site| {
        let anas = finish_as(&mut site.browser(), "game=daily", "Ana");
        let mut visitor = site.browser();
        let invitation = visitor.open(anas.attr("data-share"));
        assert_eq!(
            invitation.preview("title"),
            format!("Ana scored {}: Daily Roll, 25 December", anas.totals()[0])
        );
        assert!(!invitation.has("[data-box], [data-face]") && !anas.has(".spoilers"));
        let pasted = visitor.open(&anas.path);
        assert_eq!(pasted.all("details:not([open]) :is([data-box], [href$=review])").count(), 14);
        assert_eq!(
            (pasted.totals(), pasted.text("[value=accept]")),
            (anas.totals(), "Play the same dice".to_owned())
        );
        assert!(visitor.cookies.is_empty(), "looking at a deal stores nothing");
        finish_as(&mut visitor, "game=daily", "Sam");
        assert!(!visitor.open(&anas.path).has(".spoilers"));
    });
}

#[test]
fn someone_who_has_played_sees_the_verdict_at_once_and_someone_midway_keeps_their_attempt() {
    everywhere(|site| {
        let anas = finish_as(&mut site.browser(), "game=daily", "Ana");
        let (link, score) = (anas.attr("data-share"), anas.totals()[0]);
        let mut sam = site.browser();
        finish_as(&mut sam, "game=daily", "Sam");
        let verdict = sam.open(link);
        assert_eq!(verdict.text(".verdict"), format!("You and Ana both scored {score}"));
        assert_eq!(site.browser().open(verdict.attr("data-share")).table(), [("Ana", score), ("Sam", score)]);

        let mut lee = site.browser();
        let game = lee.visit("/daily");
        let midway = lee.play_turn(&game);
        let resumed = accept(&mut lee, link, "Lee");
        assert_eq!(resumed.attrs("data-box"), midway.attrs("data-box"));
        assert_eq!(lee.finish(&resumed).table(), [("Ana", score), ("Lee", score)]);
    });
}

#[test]
fn an_older_days_challenge_has_that_days_dice_and_leaves_today_alone() {
    everywhere(|site| {
        let anas = finish_as(&mut site.browser(), "game=daily", "Ana");
        site.set_day(3);
        let mut sam = site.browser();
        let today = sam.visit("/daily");
        let today = sam.press(&today, "roll");
        let old = accept(&mut sam, anas.attr("data-share"), "Sam");
        let old = sam.finish(&old);
        assert_eq!(
            (old.attr("data-day"), old.attrs("data-points")),
            ("2026-12-25", anas.attrs("data-points"))
        );
        let resumed = sam.visit("/daily");
        assert_eq!((resumed.attr("data-day"), resumed.dice()), ("2026-12-28", today.dice()));
        assert_eq!(sam.visit("/").value("you"), "Sam");
    });
}

#[test]
fn a_bloom_challenge_grows_to_twelve_results_and_keeps_its_sender() {
    everywhere(|site| {
        let first = finish_as(&mut site.browser(), "game=bloom-daily", "Player 0");
        let mut link = first.attr("data-share").to_owned();
        for number in 1..14 {
            let (mut player, name) = (site.browser(), format!("Player {number}"));
            let game = accept(&mut player, &link, &name);
            player.press(&game, "end").attr("data-share").clone_into(&mut link);
            let passed_on = site.browser().open(&link);
            let table = passed_on.table();
            assert!(table.len() == (number + 1).min(12) && table.contains(&(name.as_str(), 0)), "{table:?}");
            assert_eq!(
                passed_on.attrs("data-left-out"),
                Vec::from_iter((number > 11).then(|| (number - 11).to_string()))
            );
            assert_eq!(table[0], ("Player 0", first.attr("data-score").parse().unwrap()));
        }
    });
}

#[test]
fn a_challenge_keeps_the_secret_it_began_with() {
    everywhere(|site| {
        let anas = finish_as(&mut site.browser(), "game=daily", "Ana");
        let rotated = site.replica(|options| options.secrets.insert(0, "a new secret of thirty-two letters"));
        let mut sam = rotated.browser();
        let game = accept(&mut sam, anas.attr("data-share").strip_prefix(&site.origin).unwrap(), "Sam");
        assert_eq!(sam.finish(&game).attrs("data-points"), anas.attrs("data-points"));
        assert_ne!(
            finish_as(&mut rotated.browser(), "game=daily", "Lee").attrs("data-points"),
            anas.attrs("data-points")
        );
    });
}

#[test]
fn without_cookies_a_visitor_stays_a_visitor_and_the_player_can_still_sign() {
    everywhere(|site| {
        let mut player = site.browser_without_cookies();
        let end = finish_as(&mut player, "game=daily", "Ana");
        let pasted = player.open(&end.path);
        let review = player.follow(&pasted, "See what could have scored more");
        let back = player.follow(&review, "Back to the result");
        assert!(back.has(".spoilers") && back.has("[value=accept]"));
        assert!(!back.has("[value=name]"));
        let claimed = player.claim(&back, back.attr("data-id"));
        assert_eq!((claimed.has("[data-own]"), claimed.value("you")), (true, "Ana"));
        let signed = player.submit(&claimed, "[value=name]", &[("you", "Anna")]);
        assert_eq!((signed.has(".spoilers"), signed.value("you")), (false, "Anna"));
    });
}
