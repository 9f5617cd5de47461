//! One history for a person: it merges across their browsers, and counts nothing twice.

use crate::counting::play_briefly;
use crate::rivals::records;
use crate::support::{Browser, Page, at_the_root};

fn play(player: &mut Browser, form: &str) -> Page {
    let round = player.start(form);
    play_briefly(player, &round, 0)
}

fn personal_link(player: &mut Browser) -> String {
    player.visit("/stats").sent().to_owned()
}

fn accept(player: &mut Browser, link: &str) -> Page {
    let question = player.open(link);
    player.press(&question, "accept")
}

/// Plays the day's Daily Bloom, and opens each friend's answer.
fn meet(player: &mut Browser, friends: &mut [Browser]) {
    let challenge = play(player, "game=bloom-daily");
    for friend in friends {
        let round = friend.post(challenge.sent(), "move=accept");
        player.open(play_briefly(friend, &round, 0).sent());
    }
}

#[test]
fn a_personal_link_says_what_it_adds_and_an_old_an_empty_or_ones_own_changes_nothing() {
    at_the_root(|site| {
        let (mut phone, mut laptop) = (site.player("Ana"), site.player("Ann"));
        play(&mut phone, "game=bloom");
        let old = personal_link(&mut phone);
        (1..12).for_each(|_| drop(play(&mut phone, "game=bloom")));
        (0..3).for_each(|_| drop(play(&mut laptop, "game=bloom")));
        play(&mut laptop, "game=bloom-daily");

        let link = personal_link(&mut phone);
        let question = laptop.open(&link).text("main");
        assert!(question.contains("12 more games") && question.contains("Ana"), "{question}");
        let merged = accept(&mut laptop, &link).texts("dl, table, .chart");
        assert_eq!((laptop.games_counted("rows"), laptop.streaks()), (15, vec![0, 1]));

        for link in [link, old, personal_link(&mut site.browser()), personal_link(&mut laptop)] {
            assert_eq!(accept(&mut laptop, &link).texts("dl, table, .chart"), merged);
        }
        assert_eq!(laptop.visit("/settings").value("you"), "Ann");
        assert_eq!(
            accept(&mut phone, &personal_link(&mut laptop)).attrs("data-games"),
            ["0", "1", "15", "0"]
        );
    });
}

#[test]
fn nine_days_against_a_friend_stay_nine_meetings_however_often_the_history_goes_back_and_forth() {
    at_the_root(|site| {
        let (mut phone, mut laptop, mut friends) = (site.player("Ana"), site.browser(), [site.player("Ben")]);
        for day in 0..9 {
            site.set_day(day);
            meet(&mut phone, &mut friends);
        }
        for _ in 0..3 {
            accept(&mut laptop, &personal_link(&mut phone));
            accept(&mut phone, &personal_link(&mut laptop));
            assert_eq!([records(&mut phone), records(&mut laptop)], [["Ben 0 0 9"]; 2]);
        }
    });
}

#[test]
fn a_day_on_the_laptop_leaves_no_gap_and_the_personal_link_is_offered_once_at_7_and_at_30_days() {
    at_the_root(|site| {
        let (mut phone, mut laptop, mut offered) = (site.browser(), site.browser(), Vec::new());
        for day in 1..=39 {
            site.set_day(day);
            let player = if day == 38 { &mut laptop } else { &mut phone };
            for page in [play(player, "game=bloom-daily"), player.visit("/")] {
                offered.extend(page.has("[data-notice=milestone]").then_some(day));
            }
        }
        assert_eq!((offered, phone.streaks()), (vec![7, 30], vec![0, 1]));
        let (phones, laptops) = (personal_link(&mut phone), personal_link(&mut laptop));
        for (player, link) in [(&mut phone, laptops), (&mut laptop, phones)] {
            accept(player, &link);
            assert_eq!((player.streaks()[1], player.games_counted("fifty")), (39, 39));
        }
    });
}

#[test]
fn fourteen_friends_records_are_each_whole_since_their_date_and_no_link_has_a_long_run() {
    at_the_root(|site| {
        let mut ana = site.player("Ana");
        let mut friends: Vec<_> = (0..14).map(|number| site.player(&format!("Colleague {number}"))).collect();
        for day in 0..16 {
            site.set_day(day);
            meet(&mut ana, &mut friends);
        }
        let rivals = ana.visit("/rivals");
        assert_eq!(
            (rivals.attrs("data-tied"), rivals.attrs("data-since")),
            (vec!["16"; 14], vec!["2026-12-25"; 14])
        );
        let link = personal_link(&mut ana);
        assert!(link.len() > 300 && link.split(['/', '-']).all(|run| run.len() <= 250), "{link}");
        let mut laptop = site.browser();
        accept(&mut laptop, &link);
        assert_eq!(records(&mut laptop), records(&mut ana));
    });
}

#[test]
fn a_game_counts_under_one_name_when_a_rival_renames_and_the_player_corrects_their_seat() {
    at_the_root(|site| {
        let [mut ana, mut ben, mut cy] = ["Ana", "Ben", "Cy"].map(|name| site.player(name));
        let mut link = ana.start("game=friend&you=Ana&friend=Ben&friend2=Cy").path;
        for round in 0..13 {
            link = ana.post_turn(&link);
            if round == 12 {
                link = ben.post(&link, "move=name&you=Benny").game().to_owned();
            }
            link = cy.post_turn(&ben.post_turn(&link));
        }
        ana.open(&link);
        ana.post(&link, "move=seat&seat=2");
        let rivals = ana.visit("/rivals");
        assert_eq!(rivals.attrs("data-rival"), ["Ana", "Benny"]);
        let meetings =
            ["data-won", "data-lost", "data-tied"].map(|name| rivals.attrs(name).concat()).concat();
        assert_eq!((meetings.matches('1').count(), ana.games_counted("five")), (2, 1));
    });
}

#[test]
fn games_whose_replies_overtook_each_other_count_once_they_are_opened_again() {
    at_the_root(|site| {
        let mut player = site.browser();
        let rounds = [(); 3].map(|()| player.start("game=bloom"));
        // Three tabs send the same cookies, and a reply to Help lands last of all.
        let ends = rounds.map(|round| player.clone().post(round.game(), "move=end"));
        assert_eq!(player.games_counted("rows"), 0);
        for end in ends.iter().chain(&ends) {
            player.open(&end.path);
        }
        assert_eq!(player.games_counted("rows"), 3);
    });
}

#[test]
fn ten_duels_that_are_answered_later_all_count() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.player("Ben"));
        for challenge in [(); 10].map(|()| play(&mut ana, "game=bloom-duel")) {
            let round = ben.post(challenge.sent(), "move=accept");
            ana.open(play_briefly(&mut ben, &round, 0).sent());
        }
        assert_eq!(records(&mut ana), ["Ben 0 0 10"]);
    });
}

#[test]
fn a_finished_game_is_listed_with_its_date_opponent_and_score_after_its_link_has_been_dropped() {
    at_the_root(|site| {
        let mut ana = site.player("Ana");
        let ends = ["game=computer&level=hard", "game=friend&you=Ana&friend=Ben&together=on"]
            .map(|form| ana.play(form));
        site.set_day(9);
        for _ in 0..26 {
            let round = ana.start("game=bloom");
            ana.place(&round);
        }
        let lines = ana.visit("/").texts(".games li");
        for (end, opponent) in ends.iter().zip(["Hard", "Ben"]) {
            let parts = ["25 December", opponent, &end.totals()[0].to_string()];
            assert!(lines.iter().any(|line| parts.iter().all(|part| line.contains(part))), "{lines:?}");
        }
    });
}
