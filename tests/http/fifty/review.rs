//! A round's costliest moves, trying them again, and the computer's round.

use super::round::{careful_daily, computers_daily, number};
use super::{DAILY, DUEL};
use crate::support::{Browser, Golden, Page, at_the_root, everywhere};

#[test]
fn each_move_shows_both_boards_and_scores_as_they_were() {
    at_the_root(|site| {
        let mut player = site.browser();
        let own = careful_daily(&mut player);
        let best = computers_daily(site, &own);
        let mut review = player.open(&format!("{}/review?move=0", own[50].path));
        assert!(review.has("#earlier[disabled]"));
        for moves in 0..=50 {
            let computer = best.get(moves).or(best.last()).unwrap();
            for name in ["board", "score"] {
                assert_eq!(review.attr(&format!("data-{name}")), own[moves].attr(&format!("data-{name}")));
                assert_eq!(review.attr(&format!("data-par-{name}")), computer.attr(&format!("data-{name}")));
            }
            let placed = moves.checked_sub(1).map_or(0, |before| own[before].attr("data-piece").len());
            assert_eq!(review.all("#boards figure:first-child .fresh").count(), placed);
            if moves < 50 {
                review = player.open(&format!(
                    "{}/review?move={}",
                    own[50].path,
                    review.one("#later").attr("value").unwrap()
                ));
            }
        }
        assert!(review.has("#later[disabled]"));
    });
}

#[test]
fn the_computers_round_is_under_a_fold_and_says_what_stopping_cost() {
    everywhere(|site| {
        let mut player = site.browser();
        let result = player.play(DAILY);
        let review = player.click(&result, "[href$=review]");
        let (score, par) = (number(&result, "data-score"), number(&result, "data-par"));
        assert_eq!(
            review.text("details:not([open]) h2"),
            format!("{} points behind the computer", par - score)
        );
        assert_eq!(review.texts(".legend li"), [format!("You {score}"), format!("Computer {par}")]);

        let at_stop = player.open(&format!("{}?move={}", review.path, result.attr("data-moves")));
        let later = par - number(&at_stop, "data-par-score");
        assert!(
            review
                .text(".hero")
                .ends_with(&format!("The computer played on, and scored {later} more points."))
        );
        let at_end = player.open(&format!("{}?move=50", review.path));
        assert_eq!(
            (at_end.attr("data-board"), number(&at_end, "data-par-score")),
            (result.attr("data-board"), par)
        );
    });
}

#[test]
fn only_a_finished_round_of_fifty_has_one_and_only_for_its_moves() {
    at_the_root(|site| {
        let mut player = site.browser();
        let round = player.start(DUEL);
        let early = player.open(&format!("{}/review?move=50", round.path));
        assert_eq!((early.status, early.has("[data-par-board], .drawing")), (409, false));
        let endless = player.start_endless("bloom-duel");
        let (result, endless) = (player.press(&round, "end"), player.press(&endless, "end"));
        for link in [result.sent(), &endless.path] {
            assert_eq!(player.open(&format!("{link}/review")).status, 404);
        }
        for (moves, status) in [("50", 200), ("51", 404), ("-1", 404), ("x", 404)] {
            assert_eq!(
                player.open(&format!("{}/review?move={moves}", result.path)).status,
                status,
                "{moves}"
            );
        }
    });
}

#[test]
fn a_par_from_a_round_that_ran_out_of_room_stays_and_is_shown_with_that_round() {
    at_the_root(|site| {
        let mut player = site.browser();
        let round =
            player.visit(&Golden::titled("version 3: duel of 50 in which the computer was stuck").path);
        let result = player.press(&round, "end");
        let review = player.open(&format!("{}/review?move=50", result.path));
        assert_eq!([result.attr("data-par"), review.attr("data-par-score")], [round.attr("data-par"); 2]);
        assert!(review.text("#boards figure + figure").contains("stopped"));

        let challenge = Golden::titled("version 3: challenge of a duel in which the computer was stuck").path;
        let answer = site.browser().accept(&format!("{}{challenge}", site.base), "Cy");
        assert_eq!(answer.attr("data-par"), round.attr("data-par"));
    });
}

/// The verdict on a placement that is spelt as `data-better` spells it.
fn verdict(player: &mut Browser, retry: &Page, placement: &str) -> Page {
    let (cell, turn) = placement.split_once(' ').unwrap();
    player.open(&format!("{}&try={cell}&turn={turn}", retry.path))
}

/// The placement of the outlined dice in a lesson's first drawing.
fn played(review: &Page, piece: &str, retry: &Page) -> String {
    let cells = review.all(&format!("[data-mistake='{piece}'] figure:first-child .d")).enumerate();
    let fresh: Vec<_> = cells.filter(|(_, die)| die.attr("class").unwrap().contains("fresh")).collect();
    let dice: String = fresh.iter().map(|&(_, die)| Page::text_of(die)).collect();
    let (at, is_down) = (fresh[0].0, fresh.last().unwrap().0 == fresh[0].0 + 5);
    let turn = u8::from(is_down) + 2 * u8::from(dice != retry.attr("data-piece"));
    format!("{}{} {turn}", &"abcde"[at % 5..=at % 5], at / 5 + 1)
}

#[test]
fn it_opens_with_three_costly_moves_that_are_tried_again_on_the_players_own_board() {
    everywhere(|site| {
        let mut player = site.browser();
        let own = careful_daily(&mut player);
        let review = player.click(&own[50], "[href$=review]");
        let (cookies, mut costs) = (player.cookies.clone(), Vec::<f64>::new());
        let mut retry = player.click(&review, "[data-mistake] .big");
        for (piece, better) in review.attrs("data-mistake").into_iter().zip(review.attrs("data-better")) {
            let lesson = |part| review.text(&format!("[data-mistake='{piece}'] {part}"));
            let before = &own[piece.parse::<usize>().unwrap() - 1];
            for name in ["data-board", "data-piece", "data-next"] {
                assert_eq!(retry.attrs(name), before.attrs(name), "{name}");
            }
            assert!(!retry.has(".reason, .drawing, [data-cost], [data-better], [method=post]"));

            let same = verdict(&mut player, &retry, &played(&review, piece, &retry));
            let cost = same.attr("data-cost").parse().unwrap();
            let said: f64 = lesson("h2").split(' ').find_map(|word| word.parse().ok()).unwrap();
            assert!(lesson("h2").contains("about") && f64::abs(said - cost) < 0.56, "{said} {cost}");
            costs.push(cost);
            let mended = verdict(&mut player, &retry, better);
            assert_eq!(mended.attr("data-cost"), "0.0");
            assert_eq!(
                [same.text(".reason"), mended.text(".reason")],
                [lesson(".reason"), lesson(".reason")]
            );
            retry = player.click(&mended, "[rel=next]");
        }
        assert!(costs.len() == 3 && costs.is_sorted_by(|a, b| a >= b), "{costs:?}");
        assert_eq!(player.cookies, cookies);
    });
}

#[test]
fn the_computers_own_round_has_no_costly_move() {
    at_the_root(|site| {
        let own = careful_daily(&mut site.browser());
        let end = computers_daily(site, &own).pop().unwrap();
        let review = site.browser().open(&format!("{}/review", end.path));
        assert!(!review.has("[data-mistake]") && review.text("main").contains("Well played"));
    });
}

#[test]
fn a_piece_that_was_not_placed_is_not_found_and_one_that_does_not_fit_is_shown_again() {
    at_the_root(|site| {
        let mut player = site.browser();
        let mut page = player.start(DAILY);
        for cell in ["a1", "a2"] {
            page = player.press(&page, cell);
        }
        let result = player.press(&page, "end");
        let mut open = |query: &str| player.open(&format!("{}/review?{query}", result.path));
        for query in ["piece=0", "piece=3", "piece=51", "piece=x", "piece=", "try=a1", "piece=3&try=c3"] {
            assert_eq!(open(query).status, 404, "{query}");
        }
        // The second piece is a pair.
        for query in ["try=a1", "try=e3", "try=c5&turn=1", "try=f1", "try=", "try=c3&turn=4", "turn=x"] {
            let refused = open(&format!("piece=2&{query}"));
            assert_eq!(
                (refused.status, refused.has(".problem"), refused.has(".board")),
                (422, true, true),
                "{query}"
            );
        }
        assert_eq!(open("piece=2&try=e3&turn=1").status, 200);
        assert_eq!(open("piece=2&turn=1").attr("data-lie"), "down");
    });
}

#[test]
fn every_address_of_a_review_warns_someone_who_has_yet_to_play() {
    everywhere(|site| {
        for (form, queries) in [
            (DAILY, &["", "?move=7", "?piece=2", "?piece=2&try=e4&turn=1", "?piece=2&try=a1"][..]),
            ("game=daily", &["", "?turn=1&roll=1", "?turn=1&roll=1&try=roll"]),
        ] {
            let review = format!("{}/review", site.player("Ana").play(form).path);
            let mut friend = site.browser();
            let hidden = |page: &Page| [".d", ".spoilers:not([open]) .d"].map(|dice| page.all(dice).count());
            for query in queries {
                let page = friend.open(&format!("{review}{query}"));
                let [dice, behind_warning] = hidden(&page);
                assert!(dice > 0 && dice - page.all(".faces .d").count() == behind_warning, "{form} {query}");
            }
            let warned = friend.open(&review);
            let retry = friend.click(&warned, "[data-mistake] .big");
            assert_eq!([hidden(&retry)[1], hidden(&friend.follow(&retry, "Review"))[1]], [0, 0]);
            friend.play(form);
            assert!(!friend.open(&review).has(".spoilers"));
        }
    });
}

#[test]
fn a_reason_that_speaks_of_dashed_squares_has_some_even_where_dice_are_about_to_pop() {
    at_the_root(|site| {
        let mut on_popping_dice = 0;
        for _ in 0..40 {
            let mut player = site.browser();
            let result = player.play(DUEL);
            let review = player.click(&result, "[href$=review]");
            for piece in review.attrs("data-mistake") {
                let lesson = format!("[data-mistake='{piece}']");
                assert_eq!(review.text(&lesson).contains("dashed"), review.has(&format!("{lesson} .wanted")));
            }
            on_popping_dice += review.all(".kept.wanted").count();
        }
        assert!(on_popping_dice > 0);
    });
}
