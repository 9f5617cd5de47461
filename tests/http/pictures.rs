use std::collections::{HashMap, HashSet};
use std::io::Cursor;
use std::thread;

use png::{Decoder, Transformations};

use crate::messages::{Party, shared_path, take_offer};
use crate::support::{Browser, Page, everywhere};

const WIDTH: usize = 1200;
const HEIGHT: usize = 630;

/// Fetches the picture of a link's path, and checks what holds for every picture.
fn picture(browser: &mut Browser, link: &str) -> Vec<u8> {
    let response = browser.request("GET", &format!("{link}/picture.png"), "", None);
    let headers = response.headers();
    assert_eq!((response.status().as_u16(), headers["content-type"].to_str().unwrap()), (200, "image/png"));
    assert!(headers["cache-control"].to_str().unwrap().starts_with("public"));
    assert!(!headers.contains_key("set-cookie") && !headers.contains_key("vary"));
    assert!(response.body().len() < 100_000, "{} bytes for {link}", response.body().len());
    response.into_body()
}

/// The pixels that a square thumbnail keeps.
fn middle_square(file: &[u8]) -> Vec<[u8; 3]> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(
        (frame.width as usize, frame.height as usize, bytes.len()),
        (WIDTH, HEIGHT, 3 * WIDTH * HEIGHT)
    );
    bytes
        .as_chunks()
        .0
        .chunks(WIDTH)
        .flat_map(|row| &row[(WIDTH - HEIGHT) / 2..][..HEIGHT])
        .copied()
        .collect()
}

fn finish(player: &mut Browser, game: &Page) -> Page {
    if game.has("[data-board]") { player.finish_by(game, Browser::place) } else { player.finish(game) }
}

#[test]
fn every_kind_of_link_has_a_picture_of_its_own_which_its_page_names() {
    everywhere(|site| {
        let (mut player, mut links) = (site.browser(), Vec::new());
        for form in ["game=practice", "game=computer&level=easy", "game=bloom"] {
            let start = player.start(form);
            let moved =
                if start.has("[data-board]") { player.place(&start) } else { player.play_turn(&start) };
            links.extend([start.path, moved.path.clone(), finish(&mut player, &moved).path]);
        }
        let practice = player.start("game=practice");
        links.push(player.press(&practice, "roll").path);
        for game in ["daily", "duel", "bloom-daily", "bloom-duel"] {
            let (start, mut rival) = (player.start(&format!("game={game}")), site.browser());
            let end = finish(&mut player, &start);
            let invitation = rival.open(end.attr("data-share"));
            let answer = rival.press(&invitation, "accept");
            let table = finish(&mut rival, &answer);
            links.extend([start.path, end.path, answer.path, shared_path(&table).to_owned()]);
        }
        for seats in 3..=6 {
            let mut party = Party::start(site, &["Ana", "Ben", "Cy", "Di", "Ed", "Flo"][..seats]);
            links.push(party.link.clone());
            party.take_turn(1);
            links.push(party.link.clone());
            while party.take_turn(1).attrs("data-winner").is_empty() {}
            links.push(party.link);
        }

        let (mut crawler, mut seen) = (site.browser_without_cookies(), HashSet::new());
        for link in &links {
            assert_eq!(crawler.open(link).preview("image"), format!("{}{link}/picture.png", site.origin));
            let file = picture(&mut crawler, link);
            assert_eq!(middle_square(&file).len(), HEIGHT * HEIGHT);
            assert!(file == picture(&mut player, link), "{link} looks different to its player");
            assert!(seen.insert(file), "{link} has another link's picture");
        }
    });
}

#[test]
fn a_square_thumbnail_changes_with_every_turn_and_has_every_seat_in_the_sites_colour() {
    // The first match is the plain `--chalk`.
    let tints = include_str!("../../assets/css/palette.css").split("-chalk: #").skip(2);
    let tints: Vec<_> =
        tints.map(|rest| u32::from_str_radix(&rest[..6], 16).unwrap().to_be_bytes()).collect();
    assert_eq!(tints.len(), 6);
    everywhere(|site| {
        for (names, turns) in [(&["Ana", "Ben"][..], 26), (&["Ana", "Ben", "Cy", "Di", "Ed", "Flo"], 7)] {
            let (mut party, mut crawler, mut last) = (Party::start(site, names), site.browser(), Vec::new());
            for _ in 0..turns {
                party.take_turn(1);
                let square = middle_square(&picture(&mut crawler, &party.link));
                for (seat, [_, tint @ ..]) in tints.iter().enumerate() {
                    let area = square.iter().filter(|&pixel| pixel == tint).count();
                    assert_eq!(area > 3000, seat < names.len(), "{area} pixels of seat {seat}");
                }
                assert!(square != last);
                last = square;
            }
        }
    });
}

#[test]
fn two_attempts_at_one_daily_with_equal_scores_have_the_same_picture() {
    everywhere(|site| {
        // Each attempt fills the boxes in another order. Some two of them soon tie.
        let mut by_score = HashMap::new();
        let mut attempts = (1..40).map(|stride| {
            let mut player = site.browser();
            let start = player.start("game=daily");
            player
                .finish_by(&start, |player, page| take_offer(player, page, 1, |offers| stride % offers.len()))
        });
        let tie = attempts.find_map(|end| Some((by_score.insert(end.totals()[0], end.clone())?, end)));
        let (first, second) = tie.unwrap();
        assert_ne!(first.attrs("data-points"), second.attrs("data-points"));

        let mut crawler = site.browser_without_cookies();
        let shared = picture(&mut crawler, &first.path);
        assert!(picture(&mut crawler, &second.path) == shared);
        assert!(picture(&mut crawler, shared_path(&second)) == shared);
        let other = by_score.values().find(|end| end.totals() != first.totals()).unwrap();
        assert!(middle_square(&picture(&mut crawler, &other.path)) != middle_square(&shared));
    });
}

#[test]
fn the_dice_and_pieces_of_a_daily_or_duel_never_reach_its_picture() {
    everywhere(|site| {
        for game in ["daily", "duel", "bloom-daily", "bloom-duel"] {
            let mut player = site.browser();
            let start = player.start(&format!("game={game}"));
            // Neither a first roll nor a first piece scores.
            let moved = if start.has("[data-board]") { player.place(&start) } else { player.roll(&start) };
            assert_ne!(start.path, moved.path);
            assert!(picture(&mut player, &start.path) == picture(&mut player, &moved.path), "{game}");
        }
    });
}

#[test]
fn a_personal_links_picture_tells_nothing_of_the_player() {
    everywhere(|site| {
        let mut player = site.browser();
        let [before, after] = [(); 2].map(|()| {
            let game = player.start("game=practice");
            player.finish(&game);
            shared_path(&player.visit("/stats")).to_owned()
        });
        assert_ne!(before, after);
        let [before, after] = [before, after].map(|link| middle_square(&picture(&mut player, &link)));
        assert!(before == after);
    });
}

#[test]
fn a_damaged_link_has_no_picture() {
    everywhere(|site| {
        let mut player = site.browser();
        let link = player.start("game=practice").path;
        let damaged = format!("{}/picture.png", &link[..link.len() - 1]);
        assert_eq!(player.request("GET", &damaged, "", None).status(), 400);
        assert_eq!(player.request("POST", &format!("{link}/picture.png"), "move=roll", None).status(), 405);
    });
}

#[test]
fn a_crowd_that_waits_for_pictures_gets_each_its_own() {
    everywhere(|site| {
        let mut player = site.browser();
        let mut round = player.start("game=bloom");
        let links = [(); 4].map(|()| {
            round = player.place(&round);
            (round.path.clone(), picture(&mut player, &round.path))
        });
        thread::scope(|scope| {
            for (link, expected) in links.iter().cycle().take(32) {
                scope.spawn(move || assert!(picture(&mut site.browser(), link) == *expected));
            }
        });
    });
}
