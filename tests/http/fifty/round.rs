//! A round from its first screen to its result.

use dicelink::internals::bloom::{
    Board, Piece, Placement, ROUND_PIECES, Rule, careful_move, play_for_points,
};

use super::{DAILY, DUEL};
use crate::support::{Browser, Page, Site, at_the_root};

pub fn number(page: &Page, name: &str) -> u32 {
    page.attr(name).parse().unwrap()
}

fn piece(page: &Page) -> Piece {
    let [first, second, ..] = Board::from_drawing(page.attr("data-piece")).0;
    Piece { first: first.unwrap(), second }
}

fn make(player: &mut Browser, page: &Page, Placement { cell, rotation }: Placement) -> Page {
    player.post(&page.path, &format!("move={cell}&turn={}", rotation.quarters()))
}

/// Every page of today's daily as the careful player plays it, which places all its pieces.
pub fn careful_daily(player: &mut Browser) -> Vec<Page> {
    let mut pages = vec![player.start(DAILY)];
    while let Some(page) = pages.last().filter(|page| page.state() == "playing") {
        let best = careful_move(&Board::from_drawing(page.attr("data-board")), Rule::Rows, piece(page));
        pages.push(make(player, page, best.unwrap()));
    }
    assert_eq!(pages.len(), ROUND_PIECES + 1);
    pages
}

/// Every page of the same daily, with the moves that the computer makes of the pieces on those pages.
pub fn computers_daily(site: &Site, seen: &[Page]) -> Vec<Page> {
    let mut player = site.browser();
    let mut pages = vec![player.start(DAILY)];
    for placement in play_for_points(&std::array::from_fn(|moves| piece(&seen[moves]))).moves {
        pages.push(make(&mut player, pages.last().unwrap(), placement));
    }
    pages
}

#[test]
fn each_screen_counts_down_and_shows_the_next_piece_and_par_until_all_are_placed() {
    at_the_root(|site| {
        let mut player = site.browser();
        let pages = careful_daily(&mut player);
        let (par, result) = (pages[0].attr("data-par"), &pages[ROUND_PIECES]);
        for (left, pair) in (1..=50).rev().zip(pages.windows(2)) {
            let (page, next) = (&pair[0], pair[1].attr("data-piece"));
            assert_eq!(
                (number(page, "data-left"), page.text(".counts span + span b")),
                (left, left.to_string())
            );
            assert_eq!((page.attrs("data-next").concat(), page.has("[data-next]")), (next.into(), left > 1));
            assert_eq!(page.texts(".coming .d").concat(), next);
            assert_eq!((page.attr("data-par"), page.text(".target b")), (par, par.into()));
            assert!(!page.has("[data-end], [data-medal], .hint"));
        }
        assert_eq!(["data-left", "data-end", "data-par"].map(|name| result.attr(name)), ["0", "placed", par]);
        assert_eq!(result.text(".final h2"), "All 50 pieces placed");
        assert_eq!(player.post(&result.path, "move=a1").status, 422);
        assert_eq!(player.open(&pages[20].path).path, result.path);
        assert_eq!(player.games_counted("fifty"), 1);
    });
}

#[test]
fn par_is_the_computers_score_and_medals_are_measured_against_it() {
    at_the_root(|site| {
        let careful = careful_daily(&mut site.browser());
        let best = computers_daily(site, &careful);
        let (par, gold) = (number(&careful[0], "data-par"), best.last().unwrap());
        assert_eq!((number(gold, "data-score"), gold.attr("data-medal")), (par, "gold"));
        assert_eq!(gold.texts(".hero .tags span"), ["Gold medal"]);
        assert_eq!(gold.text(".final").matches(&par.to_string()).count(), 1);

        let (needed, bronze) = ((3 * par).div_ceil(4), careful.last().unwrap());
        let short = needed - number(bronze, "data-score");
        assert_eq!(bronze.attr("data-medal"), "bronze");
        assert_eq!(
            bronze.text(".achievement"),
            format!("Bronze medal You needed {short} more points for silver.")
        );

        let winning = best.iter().find(|page| number(page, "data-score") >= needed).unwrap();
        assert!(winning.text("#status").contains("That wins silver!"));
        assert_eq!(winning.text(".goal"), format!("Gold at {par}"));
        let silver = site.browser().post(&winning.path, "move=end");
        assert_eq!((silver.attr("data-end"), silver.attr("data-medal")), ("ended", "silver"));
        assert_eq!(silver.attrs("data-at").len() - silver.all(".ladder .won").count(), 2);
    });
}

#[test]
fn a_round_that_stops_early_says_why_and_what_bronze_needed() {
    at_the_root(|site| {
        let mut player = site.browser();
        let stuck = player.play(DAILY);
        let (moves, left) = (number(&stuck, "data-moves"), number(&stuck, "data-left"));
        assert_eq!((stuck.attr("data-end"), stuck.attr("data-medal"), moves + left), ("stuck", "none", 50));
        assert_eq!(stuck.text(".final h2"), format!("No room left after {moves} moves"));
        assert!(stuck.text(".achievement").contains(&format!("all 50 pieces, and {left} were left.")));
        let short = number(&stuck, "data-par") - number(&stuck, "data-score");
        assert!(stuck.text(".par").ends_with(&format!("scored {short} points less.")));

        let duel = player.start(DUEL);
        let duel = player.place(&duel);
        let ended = player.press(&duel, "end");
        assert_eq!(
            (ended.attr("data-end"), ended.text(".final h2")),
            ("ended", "Ended early, after 1 move".into())
        );
    });
}

#[test]
fn the_message_has_a_plant_for_every_five_moves_and_an_sms_has_none() {
    at_the_root(|site| {
        let result = site.browser().play(DAILY);
        let lines: Vec<_> = result.attr("data-text").lines().collect();
        let bare = 10 - number(&result, "data-moves").div_ceil(5) as usize;
        assert_eq!((lines[1].chars().count(), lines[1].matches('⬛').count()), (10, bare));
        assert_eq!(lines[2], format!("No medal this time. The computer scored {}.", result.attr("data-par")));
        assert!(result.attr("data-message").is_ascii());
    });
}

#[test]
fn only_a_first_round_shows_what_a_long_row_is_worth_and_only_until_it_scores() {
    at_the_root(|site| {
        let mut player = site.browser();
        let pages = careful_daily(&mut player);
        assert_eq!(pages[0].texts(".worth > span"), ["555 555 +30", "55555 +60"]);
        for page in &pages {
            assert_eq!(page.has(".worth"), number(page, "data-score") == 0);
        }
        assert!(!player.start(DUEL).has(".worth"));
    });
}

#[test]
fn the_home_page_has_the_same_count_as_the_round() {
    at_the_root(|site| {
        for (form, count, listed) in
            [("game=bloom", "Moves 2", "after 2 moves"), (DUEL, "Pieces left 48", "48 pieces left")]
        {
            let mut player = site.browser();
            let round = (0..2).fold(player.start(form), |page, _| player.place(&page));
            assert_eq!(round.text(".counts span + span"), count);
            assert!(player.visit("/").text(".games").contains(listed), "{listed}");
        }
    });
}

#[test]
fn a_missed_day_says_which_it_is() {
    at_the_root(|site| {
        let mut player = site.browser();
        assert!(player.start(&format!("{DAILY}&day=2026-12-23")).text("#status").contains("23 December"));
        assert!(!player.start(DAILY).text("#status").contains("December"));
    });
}
