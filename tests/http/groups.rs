//! Groups: joining, playing, sending and setting things right. The clock starts on Friday 25 December.

use crate::support::{Browser, Page, Site, at_the_root, everywhere};

mod weeks;

/// The offer to start a group from a result, outside its menu.
const OFFER: &str = ".half > .menu > [href*='/groups?from=']";

/// Starts a group, and gives its link.
fn found(site: &Site, player: &mut Browser, name: &str, you: &str) -> String {
    player.post(&format!("{}/groups", site.base), &format!("name={name}&you={you}")).sent().to_owned()
}

/// Joins as a newcomer does, and gives the group's page.
fn join(player: &mut Browser, link: &str, name: &str) -> Page {
    let invitation = player.open(link);
    player.submit(&invitation, ".join button[value=join]", &[("you", name)])
}

/// Taps one's own name, and gives the group's page.
fn pick(player: &mut Browser, link: &str, name: &str) -> Page {
    let invitation = player.open(link);
    player.press(&invitation, member(&invitation, name))
}

fn member<'p>(page: &'p Page, name: &str) -> &'p str {
    page.one(&format!("[data-member][data-name='{name}']")).attr("data-member").unwrap()
}

/// Two attributes of each element that has both, such as `Ana 3`.
fn rows(page: &Page, figure: &str) -> Vec<String> {
    let row = |row: scraper::ElementRef<'_>| {
        format!("{} {}", row.attr("data-name").unwrap(), row.attr(figure).unwrap())
    };
    page.all(&format!("[data-name][{figure}]")).map(row).collect()
}

fn members(page: &Page) -> Vec<&str> {
    let mut names: Vec<_> = page.all("[data-member]").filter_map(|row| row.attr("data-name")).collect();
    names.sort_unstable();
    names
}

fn played_today(page: &Page) -> Vec<&str> {
    page.all("[data-result]").filter_map(|row| row.attr("data-name")).collect()
}

/// The link behind a result's Send for one group.
fn link_for(result: &Page, group: &str) -> String {
    let link = result.one(&format!("[data-group='{group}']")).attr("data-share").unwrap();
    let link = link.trim_start_matches("http://");
    link[link.find('/').unwrap()..].to_owned()
}

/// Opens a group's link and plays the Daily Roll, with so many turns played badly. Gives the result.
fn play(player: &mut Browser, link: &str, slips: usize) -> Page {
    let page = player.open(link);
    play_from(player, &page, slips)
}

fn play_from(player: &mut Browser, page: &Page, slips: usize) -> Page {
    let game = player.press(page, "play");
    let slipped = (0..slips).fold(game, |page, _| player.play_turn_badly(&page));
    player.finish(&slipped)
}

/// Ana, Ben and Cy in one group, and its latest link.
fn family(site: &Site) -> ([Browser; 3], String) {
    let [mut ana, mut ben, mut cy] = [(); 3].map(|()| site.browser());
    let link = found(site, &mut ana, "Family", "Ana");
    let link = join(&mut ben, &link, "Ben").sent().to_owned();
    let link = join(&mut cy, &link, "Cy").sent().to_owned();
    ([ana, ben, cy], link)
}

#[test]
fn a_newcomer_is_asked_one_question_and_their_next_tap_is_play() {
    everywhere(|site| {
        let (mut ana, mut ben) = (site.browser(), site.browser());
        let link = found(site, &mut ana, "<b>Family", "Ana");
        let invitation = ben.open(&link);
        assert_eq!(invitation.text(".hero h2"), "Ana invites you to <b>Family");
        assert!(ben.cookies.is_empty() && !invitation.has("[data-share]"));

        let joined = join(&mut ben, &link, "Ben");
        assert_eq!(joined.one("button.big").attr("value"), Some("play"));
        let result = play_from(&mut ben, &joined, 0);
        assert_eq!(result.text(".send strong"), "Not sent yet.");
        let page = ana.open(&link_for(&result, "<b>Family"));
        assert_eq!(rows(&page, "data-result"), [format!("Ben {}", result.totals()[0])]);
        assert_eq!(page.text(".to-play"), "Still to play: you.");
        assert_eq!(ana.visit("/").attrs("data-group"), ["<b>Family"]);
        assert_eq!(ana.visit("/week").attr("data-group"), "<b>Family");

        ben.press(&result, "sent");
        assert_eq!(ben.open(&result.path).text(".send strong"), "Sent.");
        for file in ["picture.png", "code.svg"] {
            assert_eq!(ana.request("GET", &format!("{}/{file}", page.sent()), "", None).status(), 200);
        }
    });
}

#[test]
fn a_typed_name_that_is_taken_is_asked_about_and_a_thirteenth_member_is_refused() {
    at_the_root(|site| {
        let mut link = found(site, &mut site.browser(), "Family", "Zoë");
        let mut second = site.browser();
        let question = join(&mut second, &link, " ZOE\u{308} ");
        assert_eq!(question.text("h1"), "Are you Zoë?");
        assert_eq!(members(&second.submit(&question, "button.big", &[])), ["Zoë"]);

        for number in 2..=12 {
            link = join(&mut site.browser(), &link, &format!("Cousin {number}")).sent().to_owned();
        }
        for (form, cause) in
            [("you=Late", "full"), ("you=", "Type a name"), ("member=1", "not in this group")]
        {
            let refused = site.browser().post(&link, &format!("move=join&{form}"));
            assert!(refused.status == 422 && refused.text("[role=alert]").contains(cause), "{form}");
        }
    });
}

#[test]
fn three_people_on_a_dailys_link_are_offered_a_group_that_has_their_scores() {
    at_the_root(|site| {
        let (mut result, mut player) = (site.player("Ana").play("game=daily"), site.browser());
        for name in ["Ben", "Cy"] {
            assert!(!result.has(OFFER));
            player = site.browser();
            let game = player.accept(result.sent(), name);
            result = player.finish_badly(&game);
        }
        let form = player.click(&result, OFFER);
        let page = player.submit(&form, "button.big", &[("name", "Family")]);
        assert_eq!(played_today(&page), ["Ana", "Ben", "Cy"]);
    });
}

#[test]
fn picking_ones_name_on_a_new_phone_shows_ones_score_and_copies_nothing() {
    at_the_root(|site| {
        let ([mut ana, ..], link) = family(site);
        let result = play(&mut ana, &link, 0);
        let mut new_phone = site.browser();
        let page = pick(&mut new_phone, &link_for(&result, "Family"), "Ana");
        assert_eq!(page.own_result(), result.own_result());
        assert_eq!(new_phone.visit("/daily").own_result(), result.own_result());
        assert_eq!((new_phone.streaks(), new_phone.games_counted("five")), (vec![1, 0], 0));

        new_phone.post(page.game(), "move=leave");
        assert_eq!((new_phone.streaks(), new_phone.visit("/daily").state()), (vec![0, 0], "playing"));
    });
}

#[test]
fn a_guest_plays_on_a_parents_phone_and_touches_only_the_group() {
    everywhere(|site| {
        let ([mut ana, mut ben, _], link) = family(site);
        let other_group = found(site, &mut ana, "Work", "Ana");
        let page = ana.post(&link, "move=join&you=Kid&guest=on");
        let game = ana.post(page.game(), &format!("move=play&member={}", member(&page, "Kid")));
        let kids = ana.finish_badly(&game);
        assert_eq!(kids.attrs("data-group"), ["Family"]);
        assert_eq!((ana.games_counted("five"), ana.streaks()), (0, vec![0, 0]));

        let own = play(&mut ana, &link, 0);
        assert_eq!(played_today(&ben.open(&link_for(&own, "Family"))), ["Ana", "Kid"]);
        assert_eq!((played_today(&ana.open(&other_group)), ana.games_counted("five")), (vec!["Ana"], 1));
    });
}

#[test]
fn a_friend_who_keeps_no_cookies_is_one_member() {
    everywhere(|site| {
        let (mut ana, mut gran) = (site.browser(), site.browser_without_cookies());
        let link = found(site, &mut ana, "Family", "Ana");
        let mut page = join(&mut gran, &link, "Gran");
        for day in 1..3 {
            let link = link_for(&play_from(&mut gran, &page, 0), "Family");
            site.set_day(day);
            page = pick(&mut gran, ana.open(&link).sent(), "Gran");
        }
        let page = ana.open(&link);
        assert_eq!(
            (members(&page), rows(&page, "data-week-points")),
            (vec!["Ana", "Gran"], vec!["Gran 2".into()])
        );
    });
}

#[test]
fn a_wrong_name_a_strike_a_rename_and_a_removal_reach_every_phone_and_old_links_undo_none() {
    at_the_root(|site| {
        let ([mut ana, mut ben, _], link) = family(site);
        let mut cys_tablet = site.browser();
        let page = pick(&mut cys_tablet, &link, "Ben");
        let wrong = link_for(&play_from(&mut cys_tablet, &page, 0), "Family");
        assert_eq!(played_today(&ana.open(&wrong)), ["Ben"]);

        let (ben_key, cy_key) = (member(&page, "Ben"), member(&page, "Cy"));
        let mut change = |form: &str| {
            let changed = cys_tablet.post(&wrong, form);
            assert_eq!(changed.status, 200, "{form}");
            [&mut ben, &mut ana].map(|player| {
                player.open(changed.sent());
                player.open(&wrong)
            })
        };
        assert!(
            change(&format!("move=join&member={cy_key}")).iter().all(|page| played_today(page) == ["Cy"])
        );
        let struck = change(&format!("move=strike&member={cy_key}&day=2026-12-25"));
        assert!(struck.iter().all(|page| played_today(page).is_empty()));
        assert!(change("move=name&you=Cyrus").iter().all(|page| members(page) == ["Ana", "Ben", "Cyrus"]));
        let [bens, anas] = change(&format!("move=remove-member&member={ben_key}"));
        assert_eq!(
            (members(&anas), bens.text(".hero h2")),
            (vec!["Ana", "Cyrus"], "You are no longer in Family".into())
        );
    });
}
