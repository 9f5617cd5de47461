use crate::support::{Browser, everywhere};

fn tally(player: &mut Browser, of: &str) -> Vec<String> {
    player.visit("/stats").texts(&format!("[data-tally={of}] dd"))
}

fn finish_daily(player: &mut Browser) {
    let game = player.start("game=bloom-daily");
    player.press(&game, "end");
}

fn streak(player: &mut Browser) -> Vec<String> {
    player.visit("/stats").texts(".runs dd").split_off(2)
}

#[test]
fn a_game_counts_once_and_somebody_elses_never() {
    everywhere(|site| {
        let (mut ana, mut sam) = (site.browser(), site.browser());
        let (first, second) = (ana.start("game=practice"), ana.start("game=daily"));
        let (low, high) = (ana.finish_badly(&first), ana.finish(&second));
        assert_eq!(
            (low.has(".tags strong"), high.text(".tags strong")),
            (false, "Your best score yet!".to_owned())
        );
        for player in [&mut ana, &mut sam] {
            player.open(&low.path);
            player.open(&high.path);
            player.post(&high.path, "move=name&you=Lee");
        }
        let (low, high) = (low.totals()[0], high.totals()[0]);
        assert_eq!(
            tally(&mut ana, "five"),
            [2, high, (low + high).div_ceil(2)].map(|number| number.to_string())
        );
        assert_eq!(ana.visit("/stats").texts(".chart:not(.trend) text"), [low.to_string(), high.to_string()]);
        assert_eq!(tally(&mut sam, "five"), ["0"]);
        assert_eq!(sam.visit("/daily").state(), "playing");
    });
}

#[test]
fn the_record_is_kept_by_level_and_blooms_best_by_rule() {
    everywhere(|site| {
        let mut player = site.browser();
        let game = player.start("game=computer&level=hard");
        assert_eq!(player.finish_badly(&game).attr("data-winner"), "1");
        let round = player.start("game=bloom&rule=groups");
        let score = player.finish_by(&round, Browser::place).attr("data-score").to_owned();
        let stats = player.visit("/stats");
        assert_eq!(stats.texts("[data-record=hard] td"), ["0", "1", "0"]);
        assert_eq!(stats.texts("[data-record=easy] td"), ["0", "0", "0"]);
        assert_eq!(tally(&mut player, "groups"), ["1", &score, &score]);
        assert_eq!(tally(&mut player, "rows")[0], "0");
    });
}

#[test]
fn a_friend_game_counts_on_each_device_for_its_own_player() {
    everywhere(|site| {
        let mut players = [site.browser(), site.browser()];
        let mut page = players[0].start("game=friend");
        for turn in 0..26 {
            let sent = players[turn % 2].play_turn(&page);
            page = players[(turn + 1) % 2].open(sent.attr("data-share"));
        }
        for (player, total) in players.iter_mut().zip(page.totals()) {
            player.open(&page.path);
            assert_eq!(tally(player, "five")[..2], ["1", &total.to_string()]);
        }
    });
}

#[test]
fn a_skipped_or_abandoned_day_ends_a_streak_and_a_late_challenge_does_not_mend_it() {
    everywhere(|site| {
        let mut player = site.browser();
        for day in 0..3 {
            site.set_day(day);
            finish_daily(&mut player);
        }
        site.set_day(3);
        assert_eq!(streak(&mut player), ["3", "3"]);
        let mut friend = site.browser();
        let game = friend.start("game=bloom-daily");
        let challenge = friend.press(&game, "end");
        site.set_day(4);
        assert_eq!(streak(&mut player), ["0", "3"]);
        let late = player.post(&challenge.path, "move=accept");
        player.press(&late, "end");
        finish_daily(&mut player);
        assert_eq!(streak(&mut player), ["1", "3"]);
        site.set_day(5);
        player.start("game=bloom-daily");
        site.set_day(6);
        assert_eq!(streak(&mut player), ["0", "3"]);
    });
}

#[test]
fn a_personal_link_adds_statistics_and_settings_after_a_confirmation_and_erase_removes_them() {
    everywhere(|site| {
        let (mut old, mut new) = (site.browser(), site.browser());
        finish_daily(&mut old);
        let settings = old.visit("/settings");
        old.submit(&settings, "form button", &[("theme", "dark"), ("you", "Ana")]);
        let question = new.open(old.visit("/stats").attr("data-share"));
        assert!(new.cookies.is_empty());
        let stats = new.press(&question, "accept");
        assert!(stats.has("html.dark") && stats.text("[role=status]").contains("Added."));
        assert_eq!(new.start("game=bloom-daily").table(), [("Ana", 0)]);
        assert_eq!((tally(&mut new, "fifty")[0].as_str(), streak(&mut new)[0].as_str()), ("1", "1"));

        let erased = new.submit(&stats, "[action$=erase] button", &[]);
        assert!(erased.has("html.system") && erased.text("[role=status]").contains("erased"));
        assert_eq!((tally(&mut new, "fifty")[0].as_str(), new.visit("/").value("you")), ("0", ""));
    });
}

#[test]
fn each_rule_has_a_chart_of_its_own_and_a_mode_that_was_never_played_is_not_shown() {
    everywhere(|site| {
        let mut player = site.browser();
        let scores = ["rows", "groups", "rows", "groups"]
            .map(|rule| player.play(&format!("game=bloom&rule={rule}")).attr("data-score").to_owned());
        let stats = player.visit("/stats");
        for (first, rule) in ["rows", "groups"].into_iter().enumerate() {
            let chart = stats.texts(&format!("[data-tally={rule}] ~ .chart text"));
            assert_eq!(chart, [scores[first].as_str(), &scores[first + 2]]);
        }
        assert!(stats.has("[hidden] [data-tally=five]") && stats.has("[hidden] > [data-tally=fifty]"));
    });
}
