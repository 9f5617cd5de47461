//! The scores of one daily or duel, outside groups.

use crate::support::{Browser, Golden, Page, everywhere};

const RUSSIAN: [&str; 8] = [
    "Александра Смирнова",
    "Константин Кузнецов",
    "Екатерина Васильева",
    "Владислав Михайлов",
    "Анастасия Новикова",
    "Святослав Фёдоров",
    "Маргарита Морозова",
    "Вячеслав Алексеев",
];

/// Plays so many turns badly and the rest well, so that players of one deal get different scores.
fn finish_after_slips(player: &mut Browser, game: &Page, slips: usize) -> Page {
    let slipped = (0..slips).fold(game.clone(), |page, _| player.play_turn_badly(&page));
    player.finish(&slipped)
}

fn scores(page: &Page) -> Vec<u32> {
    page.table().iter().map(|row| row.1).collect()
}

#[test]
fn a_dailys_link_carries_its_own_thread_and_the_players_page_shows_every_score_seen() {
    everywhere(|site| {
        for form in ["game=daily", "game=bloom-daily"] {
            let [mum, boss] = ["Mum", "Boss"].map(|name| site.player(name).play(form));
            let mut ana = site.browser();
            let game = ana.accept(mum.sent(), "Ana");
            let end = ana.finish_either(&game);
            let names = |page: &Page| {
                let mut names: Vec<_> = page.attrs("data-name").into_iter().map(str::to_owned).collect();
                names.sort();
                names
            };
            let at_work = ana.open(boss.sent());
            assert_eq!(names(&at_work), ["Ana", "Boss", "Mum"]);
            assert_eq!(names(&site.browser().open(at_work.sent())), ["Ana", "Boss"]);
            assert_eq!(names(&site.browser().open(ana.open(&end.path).sent())), ["Ana", "Mum"]);
        }
    });
}

#[test]
fn with_cookies_blocked_a_link_passed_from_one_to_the_next_gathers_eight_long_names() {
    everywhere(|site| {
        let first = site.browser_without_cookies().play("game=daily");
        let mut link = site
            .browser_without_cookies()
            .post(&first.path, "move=name&you=Александра Смирнова")
            .game()
            .to_owned();
        let mut expected = vec![first.totals()[0]];
        for (slips, name) in RUSSIAN.iter().enumerate().skip(1) {
            let mut player = site.browser_without_cookies();
            let game = player.accept(&link, name);
            let end = finish_after_slips(&mut player, &game, slips);
            expected.push(end.totals()[0]);
            end.sent().clone_into(&mut link);
        }
        let page = site.browser().open(&link);
        expected.sort_by_key(|&score| std::cmp::Reverse(score));
        assert_eq!((scores(&page), page.has("[data-left-out]")), (expected, false));
        assert!(RUSSIAN.iter().all(|name| page.attrs("data-name").contains(name)));
    });
}

#[test]
fn a_page_leads_with_the_winner_and_shows_a_newcomer_no_dice() {
    everywhere(|site| {
        let best = site.player("Ana").play("game=daily");
        let mut link = best.sent().to_owned();
        for (name, slips) in [("Ben", 6), ("Cy", 13)] {
            let mut player = site.browser();
            let game = player.accept(&link, name);
            let end = finish_after_slips(&mut player, &game, slips);
            assert!(end.text("h1").starts_with("Ana"));
            end.sent().clone_into(&mut link);
        }
        let page = site.browser().open(&link);
        assert!(page.text("h1").starts_with("Ana") && !page.has("[data-face], [data-box], [data-own]"));
    });
}

#[test]
fn a_player_can_send_their_own_score_alone() {
    everywhere(|site| {
        let (mut ana, bens) = (site.player("Ana"), site.player("Ben").play("game=daily"));
        ana.play("game=daily");
        let both = ana.open(bens.sent());
        let alone = ana.click(&both, "[href$=only]");
        assert_eq!(site.browser().open(alone.sent()).attrs("data-name"), ["Ana"]);
        assert_eq!(alone.table().len(), 2);
    });
}

#[test]
fn a_missed_day_of_the_last_week_is_played_once_and_mends_no_streak() {
    everywhere(|site| {
        let mut player = site.browser();
        let on_its_day = site.browser().play("game=daily");
        for day in [-1, 1] {
            site.set_day(day);
            player.play("game=daily");
        }
        let strip = player.visit("/stats");
        assert_eq!(strip.all("[data-kind=five] button[name=day]").count(), 7);
        let missed = player.press(&strip, "2026-12-25");
        assert!(missed.text("header").contains("25 December"));
        let missed = player.press(&missed, "roll");
        assert!(player.visit("/stats").text("[value='2026-12-25']").ends_with("Continue"));
        let late = player.finish(&missed);
        assert_eq!(late.attrs("data-points"), on_its_day.attrs("data-points"));
        assert_eq!(player.press(&strip, "2026-12-25").path, late.path);
        assert_eq!((player.streaks()[0], player.games_counted("five")), (1, 3));
        assert!(player.visit("/stats").text("[value='2026-12-25']").ends_with(&late.totals()[0].to_string()));

        assert_eq!(player.start("game=bloom-daily&day=2026-12-20").attr("data-day"), "2026-12-20");
        for day in ["2026-12-19", "2026-12-27", "yesterday"] {
            let refused = player.start(&format!("game=daily&day={day}"));
            assert_eq!((refused.status, refused.has("[role=alert]")), (422, true));
        }
    });
}

#[test]
fn a_duel_is_a_match_in_two_messages_with_one_attempt_a_device() {
    everywhere(|site| {
        for (form, same) in [("duel", "data-points"), ("bloom-duel", "data-board")] {
            let (mut ana, mut ben) = (site.player("Ana"), site.browser());
            let anas = ana.play(&format!("game={form}"));
            let game = ben.accept(anas.sent(), "Ben");
            let hinted = ben.open(&format!("{}?hint", game.path));
            assert_eq!((hinted.text("main"), game.has("[data-day]")), (game.text("main"), false));
            let bens = ben.finish_either(&game);
            assert_eq!(bens.attrs(same), anas.attrs(same));
            assert_eq!(ben.post(anas.sent(), "move=accept").own_result(), bens.own_result());
            let reply = ana.open(bens.sent());
            let own = ana.follow(&reply, "See my game");
            assert_eq!(
                (reply.table(), own.table(), own.attrs(same)),
                (bens.table(), bens.table(), anas.attrs(same))
            );
            assert!(ana.lists(&own.path));
            assert_eq!((bens.table().len(), bens.has("[href$=review]")), (2, true));

            let another = ben.press(&bens, form);
            let another = ben.finish_either(&another);
            assert_ne!(another.attrs(same), bens.attrs(same));
            assert_eq!((another.table().len(), ben.streaks()), (1, vec![0, 0]));
        }
    });
}

#[test]
fn challenges_and_cookies_of_version_1_join_the_table() {
    everywhere(|site| {
        let old = site.browser().visit(&Golden::titled("challenge of a daily").path);
        let mut player = site.browser();
        for (name, value) in Golden::titled("cookie of daily results, daily").cookies {
            player.set_cookie(site.base, &name, &value);
        }
        let own = player.visit("/daily").own_result().unwrap();
        player.open(&old.path);
        let newcomer = site.player("Newcomer").play("game=daily");
        let all = player.open(newcomer.sent());
        assert_eq!(old.table(), [("Sam", 103), ("Zoë", own)]);
        assert_eq!(all.table(), [("Newcomer", newcomer.totals()[0]), ("Sam", 103), ("A friend", own)]);
    });
}
