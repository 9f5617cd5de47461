//! The help page.

use dicelink::internals::{Language, Words};

use crate::support::at_the_root;

#[test]
fn help_opens_with_groups_and_a_turn_of_each_game_in_dice_and_the_rules_follow() {
    at_the_root(|site| {
        let help = site.browser().visit("/help");
        let sections: Vec<_> = help.all("section").filter_map(|section| section.attr("id")).collect();
        assert_eq!(
            sections[..7],
            ["groups", "five", "bloom", "people", "five-rules", "other-games", "bloom-rules"]
        );
        assert_eq!(help.texts("#five .d").concat(), ["55361", "55361", "55252"].concat());
        assert_eq!(help.texts("#five .kept").concat(), "5555");
        assert_eq!(help.text(".chosen-box b"), "25");
        let dice_on_board = |step| help.texts(&format!("#bloom li:nth-child({step}) .drawing .d:not(.gap)"));
        assert_eq!([1, 2, 3].map(|step| dice_on_board(step).concat()), ["255646", "25553646", "23646"]);
        assert_eq!((help.text("#bloom .fresh"), help.text(".points-won")), ("5".into(), "+15".into()));
        assert_eq!(help.texts(".kinds td + td"), ["12", "20", "18", "25", "30", "40", "50", "22"]);
        assert!(help.has("#iphone"));
    });
}

#[test]
fn a_box_or_button_that_is_renamed_is_renamed_in_help() {
    const NAMED: [&str; 12] = [
        "box-sixes",
        "box-full-house",
        "box-small-straight",
        "box-five-kind",
        "roll",
        "undo",
        "hint",
        "coach",
        "rotate",
        "end-round",
        "players",
        "personal-link",
    ];
    let english = Language::all()[0].source();
    at_the_root(|site| {
        for id in NAMED {
            let start = format!("\n{id} = ");
            let name = english.split_once(&start).unwrap().1.lines().next().unwrap();
            let source = english.replace(&format!("{start}{name}"), &format!("{start}Renamed"));
            let words = Box::leak(Box::new(Words::new("en", &source).unwrap()));
            let help = site.replica(|options| options.words = words).browser().visit("/help").text("main");
            assert!(help.contains("Renamed") && !help.replace("Daily Roll", "").contains(name), "{id}");
        }
    });
}

#[test]
fn help_refers_only_to_messages_that_exist_and_need_no_argument() {
    at_the_root(|site| {
        for language in Language::all() {
            let mut reader = site.browser();
            reader.headers.push(("accept-language", language.tag.to_owned()));
            // Fluent writes what it cannot resolve in braces.
            let help = reader.visit("/help").text("main");
            assert_eq!(
                help.split_once('{').and_then(|(_, rest)| rest.split('}').next()),
                None,
                "{}",
                language.tag
            );
        }
    });
}

#[test]
fn the_way_back_outlasts_a_change_of_language_and_leads_where_the_player_was() {
    crate::support::everywhere(|site| {
        let mut player = site.browser();
        let end = player.play("game=practice");
        let review = player.click(&end, "[href$=review]");
        let mut help = player.click(&review, ".to-help");
        for tag in ["de", "fr"] {
            let languages = player.click(&help, ".globe");
            help = player.submit(&languages, &format!("[value={tag}]"), &[]);
            assert_eq!(
                (help.attr("lang"), player.click(&help, ".way-back a").path),
                (tag, review.path.clone())
            );
        }
        assert!(!player.visit("/help?back=//elsewhere.example/g/x").has(".way-back"));
    });
}
