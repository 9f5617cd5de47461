//! A group's weeks and champions.

use super::{family, found, join, link_for, members, pick, play, played_today, rows};
use crate::support::{Browser, Page, at_the_root};

/// Each plays from the link of the one before, with so many turns played badly. Gives the last link.
fn play_round<'b>(link: &str, players: impl IntoIterator<Item = (&'b mut Browser, usize)>) -> String {
    players
        .into_iter()
        .fold(link.to_owned(), |link, (player, slips)| link_for(&play(player, &link, slips), "Family"))
}

fn champions(page: &Page) -> Vec<&str> {
    page.all("[data-champion]").filter_map(|row| row.attr("data-name")).collect()
}

#[test]
fn a_player_in_two_groups_plays_once_and_neither_learns_a_name_from_the_other() {
    at_the_root(|site| {
        let [mut ana, mut mum, mut boss] = [(); 3].map(|()| site.browser());
        let mut home = join(&mut mum, &found(site, &mut ana, "Family", "Ana"), "Mum").sent().to_owned();
        let mut work = join(&mut boss, &found(site, &mut ana, "Work", "Ana"), "Boss").sent().to_owned();
        for day in 0..3 {
            site.set_day(day);
            ana.open(&link_for(&play(&mut boss, &work, 0), "Work"));
            let result = play(&mut ana, &link_for(&play(&mut mum, &home, 13), "Family"), 6);
            [home, work] = ["Family", "Work"].map(|group| link_for(&result, group));
        }
        site.set_day(3);
        for (player, link, champion, stranger) in
            [(&mut mum, &home, "Ana", "Boss"), (&mut boss, &work, "Boss", "Mum")]
        {
            assert_eq!(champions(&player.open(&format!("{link}?of=2026-12-25"))), [champion]);
            for page in [player.visit("/"), player.visit("/rivals"), player.open(link)] {
                assert!(!page.text("html").contains(stranger), "{}", page.path);
            }
        }
        assert_eq!(ana.games_counted("five"), 3);
        assert_eq!(ana.visit("/rivals").attrs("data-rival"), ["Boss", "Mum"]);
    });
}

#[test]
fn whoever_missed_every_reply_is_told_the_true_champion_and_that_it_has_changed() {
    at_the_root(|site| {
        let ([mut ana, mut ben, mut cy], link) = family(site);
        let friday = play_round(&link, [(&mut ben, 13), (&mut ana, 0)]);
        let mut link = friday.clone();
        for day in [1, 2] {
            site.set_day(day);
            link = play_round(&link, [(&mut ben, 13), (&mut cy, 0)]);
        }
        site.set_day(3);
        assert!(ana.visit("/").text("[data-group]").contains("You won"));

        site.set_day(5);
        let page = ana.open(&format!("{link}?of=2026-12-27"));
        assert_eq!(champions(&page), ["Cy"]);
        assert_eq!(rows(&page, "data-week-points"), ["Cy 4", "Ben 3", "Ana 2"]);
        assert!(rows(&page, "data-weeks").iter().all(|row| row == "Cy 1" || row.ends_with(" 0")));
        let news = ana.visit("/").text("[data-group]");
        assert!(news.contains("Cy won") && news.contains("has changed the result"), "{news}");
        assert!(!ana.visit("/").text("[data-group]").contains("has changed the result"));
        assert_eq!(ana.open(&friday).attrs("data-champions"), ["Cy"]);
    });
}

#[test]
fn only_a_page_that_a_person_sees_uses_up_the_news_and_both_games_share_one_line() {
    at_the_root(|site| {
        let ([mut ana, mut ben, _], link) = family(site);
        let link = play_round(&link, [(&mut ana, 0), (&mut ben, 13)]);
        let [_, bens] = [&mut ana, &mut ben].map(|player| {
            let round = player.post(&link, "move=play&game=bloom");
            player.press(&round, "end")
        });
        ana.open(&link_for(&bens, "Family"));
        site.set_day(3);
        ana.request("HEAD", "/", "", None);
        for header in [("sec-purpose", "prefetch"), ("sec-fetch-dest", "empty"), ("dicelink-script", "1")] {
            ana.headers = vec![(header.0, header.1.to_owned())];
            ana.visit("/");
        }
        ana.headers.clear();
        let home = ana.visit("/");
        let news = home.text(".champion");
        assert!(
            home.all(".champion").count() == 1 && news.contains("Roll") && news.contains("Bloom"),
            "{news}"
        );
        assert!(!ana.visit("/").has(".champion"));
    });
}

#[test]
fn a_missed_day_counts_within_its_week_and_the_strip_says_beforehand_which_days_do() {
    at_the_root(|site| {
        let ([mut ana, ..], link) = family(site);
        site.set_day(6);
        let page = ana.open(&link);
        let late: Vec<_> = page.all(".days .late").filter_map(|day| day.attr("value")).collect();
        assert_eq!(late, ["2026-12-25", "2026-12-26", "2026-12-27"]);
        assert!(page.text(".days p").contains("no longer count in a group"));
        for day in ["2026-12-27", "2026-12-28"] {
            let game = ana.press(&page, day);
            ana.finish(&game);
        }
        assert_eq!(rows(&ana.open(&link), "data-week-points"), ["Ana 1"]);
        assert_eq!(rows(&ana.visit("/week?of=2026-12-27"), "data-week-points"), [""; 0]);
    });
}

#[test]
fn the_next_link_gives_a_new_phone_the_whole_week_and_any_browser_the_champions_of_a_month_ago() {
    at_the_root(|site| {
        let ([mut ana, mut ben, _], mut link) = family(site);
        link = play_round(&link, [(&mut ana, 0), (&mut ben, 13)]);
        site.set_day(1);
        let mut new_phone = site.browser();
        assert_eq!(rows(&pick(&mut new_phone, &link, "Ana"), "data-week-points"), ["Ana 2", "Ben 1"]);
        link = play_round(&link, [(&mut new_phone, 0), (&mut ben, 13)]);
        assert_eq!(new_phone.streaks(), [2, 0]);

        site.set_day(35);
        link = play_round(&link, [(&mut ben, 0)]);
        let mut stranger = site.browser_without_cookies();
        let page = stranger.open(&link);
        assert_eq!(
            (page.attrs("data-monday"), page.attrs("data-champions")),
            (vec!["2026-12-21"], vec!["Ana"])
        );
        assert_eq!((members(&page), played_today(&page)), (vec!["Ana", "Ben", "Cy"], vec!["Ben"]));
        assert_eq!(champions(&stranger.open(&format!("{link}?of=2026-12-23"))), ["Ana"]);
        assert_eq!(champions(&ben.visit("/week?of=2026-12-23")), ["Ana"]);
        assert_eq!(ben.visit("/rivals").attr("data-weeks"), "1");

        site.set_day(42);
        assert_eq!(ben.open(&link).attrs("data-monday"), ["2026-12-21"], "a week of one has no winner");
        for date in ["23.12.2026", "2026-13-01", ""] {
            let refused = stranger.open(&format!("{link}?of={date}"));
            assert!(refused.status == 422 && refused.text("[role=alert]").contains("2026-12-23"), "{date}");
        }
    });
}
