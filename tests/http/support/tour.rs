//! A page of every kind. The players' names have no Latin letter, and no word of any page is read.

use super::{Browser, Page, Site};

pub fn tour(site: &Site) -> Vec<Page> {
    let (mut player, mut pages) = (site.browser(), Vec::new());
    let path = |page: &str| format!("{}{page}", site.base);
    for page in
        ["/", "/stats", "/groups", "/settings?saved", "/help", "/language", "/nowhere", "/new", "/g/cutshort"]
    {
        pages.push(player.visit(page));
    }
    for form in ["game=chess", "game=daily&day=0", &format!("game=friend&you={}", "я".repeat(30))] {
        pages.push(player.start(form));
    }
    player.set(&[("you", "Аня"), ("time", "on")]);
    let six = "game=friend&friend=Боря&friend2=Вера&friend3=Вера&friend4=Дима&friend5=Ева";
    for form in ["game=practice", "game=computer&level=hard", "game=daily", "game=duel", "game=friend", six] {
        five(site, &mut player, form, &mut pages);
    }
    for form in ["game=bloom&rule=groups", "game=bloom-daily", "game=bloom-duel"] {
        let mut page = player.start(form);
        pages.push(player.open(&format!("{}?hint", page.path)));
        while page.state() == "playing" {
            pages.extend([player.post(&page.path, "move=z9"), site.browser().open(&page.path)]);
            page = player.place(&page);
            pages.push(page.clone());
        }
        for query in ["", "piece=2", "piece=2&try=a1", "piece=2&try=d4"] {
            pages.push(player.open(&format!("{}/review?{query}", page.path)));
        }
        rivals(site, &mut player, &page, &mut pages);
    }
    group(site, &mut player, &mut pages);
    pad(&mut player, &mut pages);
    let round = player.start("game=bloom");
    pages.push(
        player.post(&path("/settings"), &format!("rule=groups&back={}", &round.path[path("/g/").len()..])),
    );
    for page in ["/", "/stats", "/groups"] {
        pages.push(player.visit(page));
    }
    pages.push(site.browser().open(player.visit("/stats").sent()));
    pages.push(player.post(&path("/stats/erase"), ""));
    pages
}

/// A group's pages, from its start to its first champion.
fn group(site: &Site, player: &mut Browser, pages: &mut Vec<Page>) {
    let (groups, mut friend) = (format!("{}/groups", site.base), site.browser());
    let begun = player.post(&groups, "name=Семья&you=Аня");
    pages.extend([player.post(&groups, "name=&you="), friend.open(begun.sent()), begun.clone()]);
    pages.push(friend.post(begun.sent(), "move=join&ask=on&you=аня"));
    let joined = friend.post(begun.sent(), "move=join&you=Гоша");
    let game = friend.press(&joined, "play");
    let result = friend.finish_badly(&game);
    let page = player.open(result.sent());
    let member = page.one("[data-member][data-name=Гоша]").attr("data-member").unwrap();
    for query in ["leave", "game=bloom", &format!("remove={member}"), &format!("strike={member}.2026-12-25")]
    {
        pages.push(player.open(&format!("{}?{query}", page.game())));
    }
    pages.extend([player.post(page.game(), "move=join&guest=on&you=Ева"), joined, result, page.clone()]);
    site.set_day(3);
    pages.extend([player.visit("/"), player.open(page.game()), player.visit("/week?of=2026-12-25")]);
    site.set_day(0);
}

fn pad(player: &mut Browser, pages: &mut Vec<Page>) {
    let mut page = player.start("game=pad&you=Аня&friend=Боря&friend2=Вера");
    pages.extend([player.visit("/pad"), player.post(page.game(), "move=undo"), page.clone()]);
    while page.state() == "playing" {
        for query in ["dice=7", "dice=12346&zero=five-kind", "dice=12346&rolls=1&hint", "correct"] {
            pages.push(player.open(&format!("{}?{query}", page.game())));
        }
        let typed = player.open(&format!("{}?dice=33333", page.game()));
        page = player.fill(&typed, typed.offers().last().unwrap().0);
    }
    pages.push(page);
}

fn five(site: &Site, player: &mut Browser, form: &str, pages: &mut Vec<Page>) {
    let mut page = player.start(form);
    if page.has("[value=coach]") {
        page = player.press(&page, "coach");
    }
    pages.extend([player.post(page.game(), "move=ones"), player.open(&format!("{}/review", page.game()))]);
    while page.state() != "over" {
        pages.extend([page.clone(), site.browser().open(&page.path)]);
        if page.state() == "waiting" {
            page = player.press(&page, "here");
        }
        page = player.press(&page, "roll");
        pages.extend([page.clone(), player.open(&format!("{}?hint", page.game()))]);
        if let Some((slug, _)) = page.offers().into_iter().find(|&(_, points)| points == 0) {
            pages.push(player.press(&page, slug));
        }
        page = player.play_turn(&page);
    }
    pages.extend([
        page.clone(),
        player.click(&page, "[href$=review]"),
        player.open(&format!("{}/send", page.game())),
    ]);
    for query in ["turn=1&roll=1", "turn=1&roll=1&try=roll", "turn=1&roll=1&try=ones", "turn=0"] {
        pages.push(player.open(&format!("{}/review?{query}", page.game())));
    }
    if page.has("[value=rematch]") {
        pages.push(player.press(&page, "rematch"));
    }
    rivals(site, player, &page, pages);
}

/// Others open a result, and if it is a challenge, take it up.
fn rivals(site: &Site, player: &mut Browser, end: &Page, pages: &mut Vec<Page>) {
    pages.push(site.browser().open(&end.path));
    for name in ["", "Гоша"].into_iter().filter(|_| end.has("[data-result]")) {
        let mut rival = site.browser();
        pages.push(rival.open(end.sent()));
        let game = rival.accept(end.sent(), name);
        let reply = rival.finish_either(&game);
        let table = player.open(reply.sent());
        pages.push(player.click(&table, "a[href*='?claim']"));
        pages.extend([table, game, reply, player.visit("/rivals")]);
    }
}
