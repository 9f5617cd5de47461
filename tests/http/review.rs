//! What a finished game of Dice Five teaches: luck and skill, reasons, and trying a choice again.

use crate::support::{Browser, Golden, Page, at_the_root, everywhere};

fn review(player: &mut Browser, end: &Page) -> Page {
    player.click(end, "[href$=review]")
}

fn golden_review(player: &mut Browser, title: &str) -> Page {
    player.visit(&format!("{}/review", Golden::titled(title).path.trim_end_matches("/review")))
}

/// The figures with one decimal in a text, in tenths.
fn tenths(text: &str) -> Vec<i64> {
    let words = text.split(' ').map(|word| word.trim_end_matches(['.', ',']).replace('−', "-"));
    words.filter(|word| word.contains('.')).filter_map(|word| word.replace('.', "").parse().ok()).collect()
}

/// The query that chooses what a lesson calls better, with the dice of its page.
fn answer(label: &str, retry: &Page) -> String {
    if let Some((_, name)) = label.split_once(" in ") {
        return format!("try={}", name.replace(" of a ", " ").replace(' ', "-").to_lowercase());
    }
    let mut wanted: Vec<_> = label.chars().filter(char::is_ascii_digit).collect();
    let dice = retry.dice();
    let holds = (1..).zip(dice.chars()).filter_map(|(place, face)| {
        wanted.remove(wanted.iter().position(|&kept| kept == face)?);
        Some(format!("&hold{place}=on"))
    });
    format!("try=roll{}", holds.collect::<Vec<_>>().concat())
}

#[test]
fn every_result_gives_the_reviews_luck_and_skill_and_says_who_played_better() {
    at_the_root(|site| {
        let mut player = site.browser();
        for (form, words) in [
            ("game=practice", "The choices gave away"),
            ("game=duel", "The choices gave away"),
            ("game=computer&level=hard", "played best"),
            ("game=friend&together=on", "played best"),
        ] {
            let end = player.play(form);
            let review = review(&mut player, &end);
            let figures = |page: &Page| -> Vec<_> {
                let names = ["data-seat", "data-luck", "data-given-away"];
                page.all("[data-luck]")
                    .map(|tag| names.map(|name| tag.attr(name).unwrap().to_owned()))
                    .collect()
            };
            assert_eq!((figures(&end), figures(&end).len()), (figures(&review), end.totals().len()));
            assert!(end.text(".luck").contains(words), "{}", end.text(".luck"));
        }
    });
}

#[test]
fn a_row_has_its_points_given_away_on_every_device_unless_its_format_is_older() {
    at_the_root(|site| {
        let (mut ana, mut ben) = (site.player("Ana"), site.browser_without_cookies());
        let anas = ana.play("game=daily");
        let game = ben.accept(anas.sent(), "Ben");
        let bens = ben.finish_badly(&game);
        let in_rows = |page: &Page| -> Vec<f64> {
            page.all("[data-result]")
                .map(|row| row.attr("data-given-away").unwrap().parse().unwrap())
                .collect()
        };
        let rows = in_rows(&bens);
        for (row, end) in rows.iter().zip([&anas, &bens]) {
            let exact: f64 = end.one("[data-luck]").attr("data-given-away").unwrap().parse().unwrap();
            assert!((row - exact).abs() <= 0.5, "{row} is not {exact}");
        }
        assert_eq!((rows.len(), in_rows(&site.browser().open(bens.sent()))), (2, rows.clone()));
        ana.open(&bens.path);
        assert_eq!(in_rows(&ana.open(anas.sent())), rows, "the cookies keep them");

        let old = site.browser().visit(&Golden::titled("version 2: challenge of a daily").path);
        assert!(old.has("[data-result]") && !old.has("[data-given-away]"));
    });
}

#[test]
fn each_mistake_is_tried_again_without_its_answer_and_leads_to_the_next() {
    everywhere(|site| {
        let mut player = site.browser();
        let end = player.play("game=practice");
        let review = review(&mut player, &end);
        let before = player.cookies.clone();
        let mut retry = player.click(&review, "[data-mistake] .big");
        let mut costs = Vec::new();
        assert_eq!(review.attrs("data-mistake").len(), 3);
        for id in review.attrs("data-mistake") {
            let lesson = |part| review.texts(&format!("[data-mistake='{id}'] {part}"));
            assert_eq!(format!("{}.{}", retry.value("turn"), retry.value("roll")), id);
            assert_eq!(retry.dice(), lesson(".roll-seen .d").concat());
            assert_eq!((retry.all("[data-box]").count() + 1).to_string(), retry.value("turn"));
            assert!(!retry.has(".reason, [data-cost], [name=move], [method=post]"));

            let [same, better] = [0, 1].map(|place| {
                player.open(&format!("{}&{}", retry.path, answer(&lesson("strong")[place], &retry)))
            });
            costs.extend(tenths(same.attr("data-cost")));
            assert_eq!(tenths(same.attr("data-cost")), tenths(&lesson("h2")[0]));
            assert_eq!(better.attr("data-cost"), "0.0");
            assert_eq!(
                [same.texts(".reason"), better.texts(".reason")],
                [lesson(".reason"), lesson(".reason")]
            );
            retry = player.click(&better, "[rel=next]");
        }
        assert!(costs.is_sorted_by(|a, b| a >= b) && player.cookies == before, "{costs:?}");
    });
}

#[test]
fn the_verdict_on_a_keep_has_its_odds() {
    at_the_root(|site| {
        let mut player = site.browser();
        let end = player.play("game=practice");
        let path = format!("{}/review?turn=13&roll=1", end.path);
        let last_box = player.open(&path).offers()[0].0.to_owned();
        let odds = player.open(&format!("{path}&try=roll")).attr("data-odds").to_owned();
        let (slug, percent) = odds.split_once(':').unwrap();
        assert!(slug == last_box && (1..=100).contains(&percent.parse::<u8>().unwrap()), "{odds}");
        assert!(!player.open(&format!("{path}&try={last_box}")).has("[data-odds]"));
    });
}

#[test]
fn a_decision_that_never_arose_is_not_found_and_a_forbidden_choice_shows_it_again() {
    at_the_root(|site| {
        let mut player = site.browser();
        let mut page = player.start("game=practice");
        for _ in 0..3 {
            page = player.press(&page, "roll");
        }
        page = player.fill(&page, "chance");
        let end = player.finish(&page);
        let mut open = |query| player.open(&format!("{}/review?{query}", end.path));
        for query in [
            "turn=2&roll=2",
            "turn=14&roll=1",
            "turn=0&roll=1",
            "turn=x&roll=1",
            "turn=1",
            "try=ones",
            "turn=1&roll=1&seat=1",
        ] {
            assert_eq!(open(query).status, 404, "{query}");
        }
        for query in [
            "turn=1&roll=3&try=roll",
            "turn=2&roll=1&try=chance",
            "turn=1&roll=1&try=a1",
            "turn=1&roll=1&try=roll&hold1&hold2&hold3&hold4&hold5",
        ] {
            let refused = open(query);
            assert_eq!(
                (refused.status, refused.has(".problem"), refused.dice().len()),
                (422, true, 5),
                "{query}"
            );
        }
    });
}

#[test]
fn a_0_is_named_with_its_box() {
    at_the_root(|site| {
        let mut player = site.browser();
        let game = player.visit("/daily");
        let end = player.finish_badly(&game);
        let zeros: Vec<_> = end.all("[data-points='0']").map(|tag| tag.attr("data-box").unwrap()).collect();
        let review = review(&mut player, &end);
        let retry = player.click(&review, "[data-mistake] .big");
        let chosen = review.text("[data-mistake] strong");
        assert!(chosen.starts_with("0 in ") && zeros.contains(&&answer(&chosen, &retry)[4..]), "{chosen}");
        assert_eq!(
            review.texts(".turns summary").iter().filter(|turn| turn.contains(" 0 in ")).count(),
            zeros.len()
        );
    });
}

#[test]
fn a_game_of_single_rolls_is_told_its_habit() {
    at_the_root(|site| {
        let mut player = site.browser();
        let end = player.play("game=daily");
        assert!(review(&mut player, &end).text(".habit").contains("when another roll was better"));
    });
}

#[test]
fn hards_turn_for_the_win_is_not_among_its_mistakes() {
    at_the_root(|site| {
        let mut player = site.browser();
        let review = golden_review(&mut player, "version 2: review in which Hard played to win");
        let hards = player.click(&review, ".whose [href$='seat=1']");
        assert_ne!(hards.attrs("data-given-away")[1], "0.00");
        assert!(!hards.has("[data-mistake], .habit") && hards.text(".hero p").contains("computer"));
        assert!(hards.text("[data-seat='1'] p").contains("as good as perfect"));
        assert_eq!(hards.texts("[data-seat='1'] .sum dd")[2], "0.0");
    });
}

#[test]
fn a_reviews_figures_add_up_as_printed() {
    at_the_root(|site| {
        let mut player = site.browser();
        let mut reviews = Vec::from(
            ["practice, finished", "version 2: review"].map(|title| golden_review(&mut player, title)),
        );
        for day in 0..4 {
            site.set_day(day);
            let end = player.play("game=daily");
            reviews.push(review(&mut player, &end));
        }
        for review in reviews {
            let all = |selector| tenths(&review.texts(selector).join(" "));
            let [new_game, luck, given_away, score] = all(".sum dd")[..] else {
                panic!("a sum has four rows")
            };
            assert_eq!(new_game + luck + given_away, score);
            assert_eq!(all(".turns summary small").iter().sum::<i64>(), -given_away);
            assert_eq!(all(".turns p small").iter().sum::<i64>(), -given_away);
            assert_eq!(all(".turns details > small").iter().step_by(2).sum::<i64>(), luck);
            for (cost, reason) in all(".lesson h2").into_iter().zip(review.texts(".reason")) {
                let is_trade = reason.contains(" less ");
                let parts =
                    tenths(&reason).into_iter().reduce(|a, b| if is_trade { (a - b).abs() } else { a + b });
                assert_eq!(parts, Some(cost), "{reason}");
            }
            assert!(!review.text("main").contains("−0.0"));
        }
    });
}
