use std::thread;

use dicelink::internals::Solver;

use crate::support::{Page, everywhere};

/// Checks that each seat's score is 254.59 + luck − points given away.
fn assert_adds_up(review: &Page, totals: &[u32]) {
    let numbers =
        |name| review.attrs(name).iter().map(|number| number.parse().unwrap()).collect::<Vec<f64>>();
    let (luck, given_away) = (numbers("data-luck"), numbers("data-given-away"));
    assert_eq!((luck.len(), review.all(".turns details").count()), (totals.len(), 13 * totals.len()));
    for (seat, &total) in totals.iter().enumerate() {
        assert!(
            (254.59 + luck[seat] - given_away[seat] - f64::from(total)).abs() < 0.02
                && given_away[seat] >= 0.0
        );
    }
}

#[test]
fn the_computers_total_starts_from_where_it_stood_and_its_turn_can_be_seen_again() {
    everywhere(|site| {
        let mut player = site.browser();
        let mut page = player.start("game=computer&level=hard");
        for _ in 1..13 {
            let before = page.totals()[1];
            page = player.play_turn(&page);
            assert_eq!(page.one("[data-total][data-before]").attr("data-before"), Some(&*before.to_string()));
            let rolled = player.press(&page, "roll");
            assert_eq!(rolled.texts(".again .replay li"), page.texts(".recap [data-roll]"));
            assert_eq!(
                (rolled.attrs("data-roll"), rolled.has(".afterwards")),
                (page.attrs("data-roll"), false)
            );
            page = rolled;
        }
    });
}

#[test]
fn each_level_replies_to_every_turn_and_shows_its_rolls() {
    everywhere(|site| {
        let mut player = site.browser();
        for level in ["easy", "medium", "hard"] {
            let home = player.visit("/");
            let mut page = player.press(&home, level);
            for turn in 1..=13 {
                page = player.play_turn(&page);
                assert_eq!(page.all("[data-seat='1'][data-box]").count(), turn);
                let (rolls, kept) = (page.attrs("data-roll"), page.attrs("data-kept"));
                assert!((1..=3).contains(&rolls.len()) && kept.last() == Some(&""));
                for (pair, kept) in rolls.windows(2).zip(kept) {
                    let count = |dice: &str, face| dice.matches(face).count();
                    assert!(
                        kept.chars()
                            .all(|face| pair.iter().all(|roll| count(roll, face) >= count(kept, face)))
                    );
                }
            }
            assert!(page.state() == "over" && page.has("[data-winner]"));
            assert_adds_up(&player.follow(&page, "See what could have scored more"), &page.totals());
            let rematch = player.press(&page, "rematch");
            assert_eq!(
                (rematch.totals(), rematch.text("h1").to_lowercase().contains(level)),
                (vec![0, 0], true)
            );
        }
    });
}

#[test]
fn a_player_who_follows_every_hint_gives_nothing_away() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice");
        let end = player.finish_by(&game, |player, page| {
            if !page.has("[data-face]") {
                return player.press(page, "roll");
            }
            let best = player.press(page, "hint").text(".hints span");
            if !best.starts_with("Keep") && !best.starts_with("Roll") {
                let (_, name) = best.split_once(" in ").unwrap();
                return player.fill(page, &name.replace(" of a ", " ").replace(' ', "-").to_lowercase());
            }
            let mut wanted: Vec<_> = best.chars().filter(char::is_ascii_digit).collect();
            let holds: Vec<_> = (1..)
                .zip(page.dice().chars())
                .filter_map(|(place, face)| {
                    wanted.remove(wanted.iter().position(|&kept| kept == face)?);
                    Some(format!("&hold{place}=on"))
                })
                .collect();
            player.post(&page.path, &format!("move=roll{}", holds.concat()))
        });
        let review = player.follow(&end, "See what could have scored more");
        assert_eq!((review.attr("data-given-away"), review.has(".lesson")), ("0.00", false));
        assert_adds_up(&review, &end.totals());
    });
}

#[test]
fn a_dailys_review_needs_only_the_link_and_shows_hards_score() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.visit("/daily");
        let ends = [player.finish_badly(&game), site.browser().finish(&game)];
        let [bad, better] = ends.each_ref().map(|end| site.browser().open(&format!("{}/review", end.path)));
        assert_adds_up(&bad, &ends[0].totals());
        assert_eq!((bad.all(".lesson").count(), bad.attr("points").split(' ').count()), (3, 14));
        assert_eq!(bad.attr("data-hard-score"), better.attr("data-hard-score"));
        assert!(bad.attr("data-hard-score").parse::<u32>().unwrap() > ends[1].totals()[0]);
    });
}

#[test]
fn only_pages_that_need_the_solver_wait_for_it_and_they_block_no_worker() {
    everywhere(|site| {
        let solver = Solver::default();
        let cold = site.replica(|options| options.solver = solver.clone());
        let mut player = cold.browser();
        let hard = player.start("game=computer&level=hard");
        let link = player.press(&hard, "roll").path;
        thread::scope(|scope| {
            let workers = thread::available_parallelism().unwrap().get();
            let fill = || cold.browser().post(&link, "move=chance").path;
            let waiting: Vec<_> = (0..2 * workers).map(|_| scope.spawn(fill)).collect();
            let medium = player.start("game=computer&level=medium");
            // The last box is left out: it waits too, to count the game's skill in the statistics.
            let last_turn = (1..13).fold(medium, |page, _| player.play_turn(&page));
            assert_eq!(last_turn.all("[data-box]").count(), 24);
            assert!(waiting.iter().all(|request| !request.is_finished()));
            solver.start().unwrap();
            let warm = site.browser().post(&link, "move=chance").path;
            assert!(waiting.into_iter().all(|request| request.join().unwrap() == warm));
        });
    });
}

#[test]
fn on_another_phone_the_person_is_neither_you_nor_a_friend() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=computer&level=easy");
        let opened = site.browser().open(&player.play_turn(&game).path);
        assert!(opened.text("#status").starts_with("Player 1 scored") && opened.names()[0] == "Player 1");
    });
}
