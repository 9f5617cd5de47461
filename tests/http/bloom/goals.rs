//! Hints, par, medals and the best score.

use dicelink::internals::bloom::{Board, Piece, Rule, careful_move};

use super::number;
use crate::support::{Browser, Golden, Page, at_the_root, everywhere};

/// Makes the computer's move, as worked out here from what the page shows.
fn play_carefully(player: &mut Browser, page: &Page) -> Page {
    let [first, second, ..] = Board::from_drawing(page.attr("data-piece")).0;
    let board = Board::from_drawing(page.attr("data-board"));
    let best = careful_move(&board, Rule::Rows, Piece { first: first.unwrap(), second }).unwrap();
    player.post(&page.path, &format!("move={}&turn={}", best.cell, best.rotation.quarters()))
}

fn play_until(player: &mut Browser, mut page: Page, is_done: impl Fn(&Page) -> bool) -> Page {
    while !is_done(&page) {
        page = play_carefully(player, &page);
    }
    page
}

fn careful_daily(player: &mut Browser, moves: usize) -> Page {
    let start = player.start_endless("bloom-daily");
    play_until(player, start, |page| number(page, "data-moves") == moves)
}

/// Each die that the hint draws, with its cell.
fn hinted(page: &Page) -> Vec<(usize, char)> {
    let selector = scraper::Selector::parse(".hinted .d").unwrap();
    let dice = page.all(".cell").map(|cell| cell.select(&selector).next());
    dice.enumerate().filter_map(|(place, die)| Some((place, die?.attr("class")?.chars().last()?))).collect()
}

#[test]
fn a_hint_turns_the_tray_so_that_its_button_and_its_cell_both_play_it() {
    everywhere(|site| {
        let mut player = site.browser_without_cookies();
        let (mut page, mut times_turned) = (player.visit(&Golden::titled("bloom").path), 0);
        for _ in 0..12 {
            let hint = player.follow(&page, "Hint");
            assert!(hint.attr("data-board") == page.attr("data-board") && !hint.has(".flower"));
            let dice = hinted(&hint);
            assert_eq!(dice.iter().map(|&(_, die)| die).collect::<String>(), hint.attr("data-piece"));
            if let [(first, _), (second, _)] = dice[..] {
                assert_eq!(hint.attr("data-lie"), if second - first == 1 { "across" } else { "down" });
                assert_ne!(player.press(&hint, "rotate").attr("data-lie"), hint.attr("data-lie"));
            }
            assert!(hint.text("#status .advice").contains("outline"));
            times_turned += usize::from(hint.value("turn") != "0");

            let (taken, cell) =
                (player.submit(&hint, "#hint", &[]), hint.one("#hint").attr("value").unwrap());
            assert_eq!(player.submit(&hint, &format!(".board [value={cell}]"), &[]).path, taken.path);
            for (place, die) in dice {
                let cell = taken.all(".cell").nth(place).unwrap();
                assert!(cell.html().contains(&format!("d f{die}")), "{}", cell.html());
                let name = &Page::text_of(cell)[..2];
                let spoken = format!("{} on {name}", die.to_string().replace('J', "joker"));
                assert!(hint.text("#status").contains(&spoken), "{}", hint.text("#status"));
            }
            page = if taken.attr("data-piece").len() == 2 { player.press(&taken, "rotate") } else { taken };
        }
        assert!(times_turned > 0);
    });
}

#[test]
fn a_hint_leaves_a_pair_as_it_was_turned_when_no_other_way_is_better() {
    at_the_root(|site| {
        let mut player = site.browser();
        let mut rounds = std::iter::repeat_with(|| player.start("game=bloom"));
        // On an empty board every turn is as good as any other.
        let page = rounds.find(|page| page.attr("data-piece").len() == 2).unwrap();
        for turn in ["0", "1", "2", "3"] {
            assert_eq!(player.open(&format!("{}?hint&turn={turn}", page.path)).value("turn"), turn);
        }
    });
}

#[test]
fn connected_groups_has_no_medals_and_only_settings_offer_it() {
    at_the_root(|site| {
        let mut player = site.browser();
        assert!(!player.visit("/").text("main").contains("Connected groups"));
        let round = player.start("game=bloom&rule=groups");
        for page in [player.press(&round, "end"), round] {
            assert!(!page.has(".rosette, [data-medal]") && !page.text("main").contains("medal"));
        }
    });
}

#[test]
fn endless_dailies_and_duels_have_no_hint_and_no_par_until_they_end() {
    everywhere(|site| {
        for game in ["bloom-daily", "bloom-duel"] {
            let mut player = site.browser();
            let page = player.start_endless(game);
            let asked = player.open(&format!("{}?hint", page.path));
            assert!(!asked.has(".hint, .hinted, [data-par]"));
            assert_eq!(asked.text("main"), page.text("main"));
        }
    });
}

#[test]
fn a_free_round_has_no_par() {
    everywhere(|site| {
        let mut player = site.browser();
        let page = player.start("game=bloom");
        assert!(!player.finish_by(&page, Browser::place).has("[data-par], .par"));
    });
}

#[test]
fn par_is_the_careful_score_after_as_many_moves_and_is_the_same_on_every_replica() {
    everywhere(|site| {
        let (mut careless, mut careful) = (site.browser(), site.browser());
        let start = careless.start_endless("bloom-daily");
        let result = careless.finish_by(&start, Browser::place);
        let (moves, par) = (number(&result, "data-moves"), number(&result, "data-par"));
        let rival = careful_daily(&mut careful, moves);
        assert_eq!(par, number(&rival, "data-score"));
        assert_eq!(
            result.text(".par"),
            format!(
                "Par is {par}: what the computer scores in {moves} moves with the same pieces. \
                 This round scored {} points less.",
                par - number(&result, "data-score")
            )
        );
        assert!(careful.press(&rival, "end").text(".par").ends_with("This round scored the same."));

        let replica = site.replica(|_| {});
        assert_eq!(number(&replica.browser().open(&result.path), "data-par"), par);
    });
}

#[test]
fn a_duel_has_a_par_of_its_own_pieces() {
    everywhere(|site| {
        let mut player = site.browser();
        let start = player.start_endless("bloom-duel");
        let page = play_until(&mut player, start, |page| number(page, "data-score") > 0);
        assert_eq!(player.press(&page, "end").attr("data-par"), page.attr("data-score"));
    });
}

#[test]
fn par_stops_at_500_moves_and_says_so() {
    everywhere(|site| {
        let mut player = site.browser();
        let at_limit = careful_daily(&mut player, 500);
        let par = number(&at_limit, "data-score");
        let later = play_until(&mut player, at_limit, |page| number(page, "data-score") > par);
        assert_eq!(later.text(".goal"), "Gold medal");
        let result = player.press(&later, "end");
        assert_eq!(number(&result, "data-par"), par);
        let moves = number(&result, "data-moves");
        let ending =
            format!("after 500 moves and this round had {moves}, so the two scores cannot be compared.");
        assert!(result.text(".par").ends_with(&ending), "{}", result.text(".par"));
        assert_eq!(result.text(".achievement"), "Gold medal");
    });
}

#[test]
fn the_next_medal_is_in_view_and_the_result_says_how_far_off_it_was() {
    everywhere(|site| {
        let mut player = site.browser();
        let start = player.start_endless("bloom-daily");
        assert_eq!(start.text(".goal"), "Bronze at 100");
        let page = play_until(&mut player, start, |page| page.text("#status").contains("That wins bronze!"));
        let score = number(&page, "data-score");
        assert!((100..500).contains(&score));
        assert_eq!(page.text(".goal"), "Silver at 500");
        assert!(page.has(&format!("progress[value='{score}'][max='500']")));
        let page = play_until(&mut player, page, |page| number(page, "data-score") > score);
        assert!(!page.text("#status").contains("bronze"));

        let result = player.press(&page, "end");
        let gap = 500 - number(&result, "data-score");
        assert_eq!(
            result.text(".achievement"),
            format!("Bronze medal You needed {gap} more points for silver.")
        );
        assert_eq!(result.attr("data-medal"), "bronze");
        assert_eq!(result.text(".hero .tags"), "Bronze medal");
        assert!(!site.browser().open(&result.path).has(".hero .tags"));
    });
}

#[test]
fn a_round_is_measured_against_its_own_players_best_under_its_own_rule() {
    everywhere(|site| {
        let mut player = site.browser();
        let page = careful_daily(&mut player, 10);
        let best = number(&page, "data-score");
        player.press(&page, "end");
        assert_eq!(player.start("game=bloom&rule=groups").text(".goal"), "");

        let page = player.start("game=bloom&rule=rows");
        assert_eq!(page.text(".goal b"), format!("Best {best}"));
        assert_eq!(
            player.press(&page, "end").text(".achievement"),
            format!(
                "No medal this time You needed 100 more points for bronze. You scored {best} points less than your best, {best}."
            )
        );

        let mut friend = site.browser();
        let page = friend.start("game=bloom");
        let theirs = friend.press(&page, "end");
        assert!(!player.open(&theirs.path).text(".achievement").contains("best"));

        let page = player.start("game=bloom&rule=rows");
        let page = play_until(&mut player, page, |page| number(page, "data-score") > best);
        assert_eq!(page.text(".goal b"), "Your best score yet!");
        assert!(!player.press(&page, "end").text(".achievement").contains("best"));
    });
}

#[test]
fn each_popped_die_blooms_and_a_larger_pop_has_more_petals() {
    everywhere(|site| {
        let mut player = site.browser();
        let mut page = player.start_endless("bloom-daily");
        let mut petals_by_size = std::collections::BTreeMap::new();
        while petals_by_size.len() < 3 {
            let before = page;
            page = play_carefully(&mut player, &before);
            let [dice, points] =
                ["data-popped", "data-score"].map(|name| number(&page, name) - number(&before, name));
            assert_eq!(page.all(".flower").count(), dice);
            if let Some(petals) = page.all(".flower > i").count().checked_div(dice) {
                assert_eq!(page.attrs("data-gain"), [format!("+{points}")]);
                assert!(page.has(".flower + .gain"));
                petals_by_size.insert(dice.min(5), petals);
            }
        }
        assert_eq!(Vec::from_iter(petals_by_size), [(3, 5), (4, 7), (5, 10)]);
    });
}
