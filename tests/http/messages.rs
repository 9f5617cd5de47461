use dicelink::internals::{Language, Solver};
use percent_encoding::percent_decode_str;

use crate::support::{Browser, Page, Site, everywhere, tour};

/// The default alphabet of GSM 03.38, without its line breaks and its extension.
const GSM_7: &str = "@£$¥èéùìòÇØøÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?¡\
    ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà";
/// The languages that can be written in it.
const GSM_7_LANGUAGES: [&str; 6] = ["en", "es", "fr", "de", "nl", "pt-BR"];
const EIGHT_LETTERS: [&str; 12] = [
    "Benjamin", "Caroline", "Dominika", "Emmanuel", "Florence", "Giovanni", "Harrison", "Isabella",
    "Jonathan", "Kathleen", "Leonardo", "Margaret",
];
const SQUARES: [char; 3] = ['🟩', '🟨', '🟥'];

/// Friends who each have a phone and pass a game round, on `https://dice.example.com` unless the
/// site has an address of its own.
pub struct Party {
    phones: Vec<Browser>,
    turns: usize,
    /// The path of the latest link.
    pub link: String,
}

impl Party {
    pub fn start(site: &Site, names: &[&str]) -> Self {
        let fields = ["you", "friend", "friend2", "friend3", "friend4", "friend5"].into_iter().zip(names);
        let form = serde_urlencoded::to_string(fields.collect::<Vec<_>>()).unwrap();
        let mut phones: Vec<_> = names.iter().map(|_| phone(site)).collect();
        Self { link: phones[0].start(&format!("game=friend&{form}")).path, phones, turns: 0 }
    }

    /// Rolls this often, takes the best offer, and gives the page that sends the game on.
    pub fn take_turn(&mut self, rolls: usize) -> Page {
        let mover = self.turns % self.phones.len();
        let phone = &mut self.phones[mover];
        let page = phone.open(&self.link);
        let sent =
            take_offer(phone, &page, rolls, |offers| (0..offers.len()).max_by_key(|&at| offers[at]).unwrap());
        (self.link, self.turns) = (shared_path(&sent).to_owned(), self.turns + 1);
        sent
    }

    fn last_mover(&mut self) -> &mut Browser {
        let seat = (self.turns - 1) % self.phones.len();
        &mut self.phones[seat]
    }
}

/// Rolls this often, and fills the box that `choose` picks from the points on offer.
pub fn take_offer(player: &mut Browser, page: &Page, rolls: usize, choose: impl Fn(&[u32]) -> usize) -> Page {
    let rolled = (0..rolls).fold(page.clone(), |page, _| player.roll(&page));
    let (slugs, points): (Vec<_>, Vec<_>) = rolled.offers().into_iter().unzip();
    player.fill(&rolled, slugs[choose(&points)])
}

/// The path of the link that a page sends.
pub fn shared_path(page: &Page) -> &str {
    let (_, address) = page.attr("data-share").split_once("//").unwrap();
    &address[address.find('/').unwrap()..]
}

fn phone(site: &Site) -> Browser {
    let mut phone = site.browser();
    phone.headers =
        vec![("x-forwarded-proto", "https".into()), ("x-forwarded-host", "dice.example.com".into())];
    phone
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8().unwrap().into_owned()
}

fn address<'p>(page: &'p Page, start: &str) -> &'p str {
    &page.one(&format!("[href^='{start}']")).attr("href").unwrap()[start.len()..]
}

/// The SMS, which must be the same whether an app decodes its address once or as Android's stock
/// app does: decode, split at `&`, and decode as a form.
fn sms(page: &Page) -> String {
    let once = decoded(address(page, "sms:?&body="));
    let twice = decoded(&once.split('&').next().unwrap().replace('+', " "));
    assert!(once == twice && !once.contains('%'), "{once}");
    assert!(once.ends_with(page.attr("data-share")), "{once}");
    once
}

/// Two segments, unless the link alone needs three. On `dice.example.com` only the last round of six players can.
fn sms_room(page: &Page) -> usize {
    let link = page.attr("data-share");
    if link.len() <= 306 { 306 } else { 459 }
}

/// Opens the page again in each language. Outside GSM-7 the same length takes more segments.
fn assert_sms_fits(sender: &mut Browser, page: &Page) {
    for Language { tag, .. } in Language::all() {
        sender.headers.push(("accept-language", (*tag).to_owned()));
        let page = sender.open(&page.path);
        sender.headers.pop();
        assert_eq!(page.attr("lang"), *tag);
        let text = sms(&page);
        assert!(!GSM_7_LANGUAGES.contains(tag) || text.chars().all(|c| GSM_7.contains(c)), "{text}");
        assert!(text.chars().count() <= sms_room(&page), "{} characters: {text}", text.chars().count());
    }
}

/// What a share sheet is given, without the link that ends it.
fn told(page: &Page) -> &str {
    page.attr("data-text").strip_suffix(page.attr("data-share")).unwrap().trim_end()
}

fn squares(text: &str) -> String {
    text.chars().filter(|c| SQUARES.contains(c)).collect()
}

/// Plays the daily, from a challenge if one is given, always taking the offer at this place of the card.
fn play_daily(player: &mut Browser, challenge: Option<&Page>, name: &str, place: usize) -> Page {
    let game = match challenge {
        Some(sent) => player.post(shared_path(sent), "move=accept"),
        None => player.start("game=daily"),
    };
    let end =
        player.finish_by(&game, |player, page| take_offer(player, page, 1, |offers| place % offers.len()));
    player.post(&end.path, &format!("move=name&you={name}"))
}

#[test]
fn each_message_tells_the_turn_just_played_and_whose_turn_it_is() {
    everywhere(|site| {
        let names = ["Ana", "Ben"];
        let (mut party, mut crawler) = (Party::start(site, &names), site.browser_without_cookies());
        let mut before = [0, 0];
        for turn in 0..25 {
            let (sent, mover, next) = (party.take_turn(1), turn % 2, (turn + 1) % 2);
            let page = crawler.open(&party.link);
            let totals = [0, 1].map(|whose| {
                let total = sent.one(&format!("[data-seat='{whose}'][data-total]")).attr("data-total");
                total.unwrap().parse::<u32>().unwrap()
            });
            let scores = format!("Ana: {}, Ben: {}", totals[0], totals[1]);
            let call = format!("Your turn, {}", names[next]);
            let title = page.preview("title");
            let news = title
                .strip_prefix(&format!("{call}. "))
                .unwrap()
                .strip_suffix(&format!(" {scores}"))
                .unwrap();
            let (message, description) = (told(&sent), page.preview("description"));
            assert!(news.starts_with(names[mover]) && description.starts_with(news), "{description}");

            if turn == 0 {
                assert_eq!(message, format!("Ana invites you to play Dice Five. {news} {call}:"));
            } else {
                let ending =
                    format!("{scores}. Dice Five, turn {} of 13. {call}:", usize::div_ceil(turn, 2) + 1);
                assert!(message.starts_with(news) && message.ends_with(&ending), "{message}");
            }
            let has_overtaken = (before[mover]..totals[mover]).contains(&totals[next]) && totals[next] > 0;
            assert_eq!(
                [message, description].map(|text| text.contains("takes the lead")),
                [has_overtaken; 2]
            );
            if !message.contains("bonus") && !news.contains("rolled") {
                let expected = format!("{} scored {} in ", names[mover], totals[mover] - before[mover]);
                assert!(news.starts_with(&expected), "{news}");
            }
            before = totals;
        }
    });
}

#[test]
fn a_finished_games_title_names_the_winner_and_its_review_has_a_preview() {
    let golden = include_str!("../cases/golden.jsonl").lines().find(|line| line.contains("friend, finished"));
    let golden: serde_json::Value = serde_json::from_str(golden.unwrap()).unwrap();
    everywhere(|site| {
        let (mut crawler, path) = (site.browser_without_cookies(), golden["path"].as_str().unwrap());
        let (result, review) = (crawler.visit(path), crawler.visit(&format!("{path}/review")));
        assert_eq!(result.preview("title"), "Zoë won! Zoë: 183, 美咲: 161");
        let sent = crawler.visit(&format!("{path}/send"));
        let ending = "Zoë wins Dice Five by 22 points! Zoë: 183, 美咲: 161. See the result, or play again:";
        assert!(told(&sent).starts_with("美咲 ") && told(&sent).ends_with(ending), "{}", told(&sent));
        assert_eq!(review.preview("title"), "Luck or skill? Zoë: 183, 美咲: 161");
        assert_eq!(review.preview("url"), format!("{}/review", result.preview("url")));
        assert_eq!(review.preview("image"), result.preview("image"));
    });
}

#[test]
fn the_home_page_has_a_fixed_picture() {
    everywhere(|site| {
        let mut crawler = site.browser_without_cookies();
        let page = crawler.visit("/");
        assert_eq!(page.preview("url"), format!("{}{}/", site.origin, site.base));
        let picture = page.preview("image").strip_prefix(&site.origin).unwrap();
        assert!(picture.contains("/assets/five."), "{picture}");
        assert_eq!(crawler.request("GET", picture, "", None).status(), 200);
    });
}

#[test]
fn every_sms_of_two_to_six_players_fits_two_segments() {
    everywhere(|site| {
        for seats in 2..=6 {
            let mut party = Party::start(site, &EIGHT_LETTERS[..seats]);
            // Three rolls a turn make the longest links.
            for turn in 1..13 * seats {
                let sent = party.take_turn(3);
                assert_sms_fits(party.last_mover(), &sent);
                let call = format!("Your turn, {}:", EIGHT_LETTERS[turn % seats]);
                assert!(told(&sent).ends_with(&call));
                let has_room = call.len() + 1 + sent.attr("data-share").len() <= sms_room(&sent);
                assert_eq!(sent.attr("data-message").ends_with(&call), has_room);
                assert!(seats > 2 || sent.attr("data-message").contains(EIGHT_LETTERS[(turn - 1) % 2]));
            }
            let result = party.take_turn(3);
            assert_sms_fits(party.last_mover(), &result);
        }
    });
}

#[test]
fn no_name_can_cut_the_link_off_an_sms() {
    everywhere(|site| {
        for (name, in_sms) in [
            ("Mum & Dad", "Mum and Dad"),
            ("100%", "100 percent"),
            ("a+b", "a plus b"),
            ("%26%", "percent 26 percent"),
            ("&body=?#", "and body=?#"),
            ("O’Brien", "O'Brien"),
        ] {
            let mut party = Party::start(site, &["Ana", name]);
            let sent = party.take_turn(1);
            assert!(sms(&sent).contains(&format!("Your turn, {in_sms}: http")), "{}", sms(&sent));
            assert!(told(&sent).ends_with(&format!("Your turn, {name}:")));
            assert_sms_fits(party.last_mover(), &sent);
        }
    });
}

#[test]
fn a_table_names_its_leader_and_the_senders_place_within_two_segments() {
    everywhere(|site| {
        let (mut last, mut crawler) = (None, site.browser_without_cookies());
        for (earlier, name) in EIGHT_LETTERS.into_iter().enumerate() {
            let mut sender = phone(site);
            let sent = play_daily(&mut sender, last.as_ref(), name, earlier);
            assert_sms_fits(&mut sender, &sent);
            let challenge = crawler.open(shared_path(&sent));
            let (table, message, title) = (challenge.table(), told(&sent), challenge.preview("title"));
            let ((leader, best), score) = (table[0], sent.totals()[0]);
            let place = 1 + table.iter().filter(|row| row.1 > score).count();
            assert!(title.contains(leader) && title.contains(&best.to_string()), "{title}");
            if earlier == 0 {
                assert!(message.starts_with(&format!("Daily Roll, 25 December: I scored {score}.\n")));
            } else if place == 1 {
                assert!(
                    message.contains(&format!("I scored {score} and am 1st of {}.", table.len())),
                    "{message}"
                );
            } else {
                assert!(message.contains(&format!("I scored {score} and am {place}")), "{message}");
                assert!(message.contains(&format!(" of {}. {leader}", table.len())), "{message}");
                assert!(challenge.preview("description").starts_with(&format!("{name} is {place}")));
            }
            last = Some(sent);
        }
    });
}

#[test]
fn the_strip_grades_each_turn_and_goes_everywhere_but_into_the_sms() {
    everywhere(|site| {
        let sent = play_daily(&mut phone(site), None, "Ana", 0);
        let text = sent.attr("data-text");
        assert_eq!(
            told(&sent),
            "Daily Roll, 25 December: I scored 29.\n🟥🟥🟥🟥🟥🟥🟥🟥🟥🟥🟥🟨🟥\nI played 0 of 13 turns well.\nPlay the same dice, and beat my score:"
        );
        assert_eq!(
            [sent.attr("data-copy-text"), &decoded(address(&sent, "https://api.whatsapp.com/send?text="))],
            [text; 2]
        );
        assert_eq!(squares(&sms(&sent)), "");
    });
}

#[test]
fn the_strip_is_always_the_senders_own() {
    everywhere(|site| {
        let (mut ana, mut ben) = (phone(site), site.browser_without_cookies());
        let anas = play_daily(&mut ana, None, "Ana", 0);
        let invitation = ben.open(shared_path(&anas));
        let game = ben.press(&invitation, "accept");
        let bens = ben.finish(&game);
        let [own, other] = [&anas, &bens].map(|page| squares(told(page)));
        assert!(own != other && other.chars().count() == 13);
        for link in [shared_path(&bens), &bens.path] {
            assert_eq!(squares(told(&ana.open(link))), own);
        }
        // A visitor has no game to grade, and nor has a phone that claims a row of a challenge.
        let mut other_phone = phone(site);
        let challenge = other_phone.open(shared_path(&anas));
        let claimed = other_phone.claim(&challenge, challenge.attr("data-id"));
        for page in [phone(site).open(&bens.path), claimed] {
            assert_eq!(squares(told(&page)), "");
            assert_eq!(page.attr("data-copy-text"), page.attr("data-share"));
        }
    });
}

#[test]
fn a_crawler_does_not_wait_for_the_solver() {
    everywhere(|site| {
        let sent = play_daily(&mut phone(site), None, "Ana", 0);
        let cold = site.replica(|options| options.solver = Solver::default());
        for link in [shared_path(&sent), &sent.path] {
            assert!(cold.browser().open(link).preview("title").starts_with("Ana scored"));
        }
    });
}

#[test]
fn every_preview_describes_its_picture() {
    everywhere(|site| {
        let pages: Vec<_> = tour(site).into_iter().filter(|page| page.has("[property='og:image']")).collect();
        assert!(pages.len() > 10 && pages.iter().all(|page| page.preview("image:alt").len() > 10));
    });
}

#[test]
fn a_message_keeps_its_direction_and_line_is_offered_in_japanese() {
    everywhere(|site| {
        let mut party = Party::start(site, &["مريم", "Ben"]);
        let sent = party.take_turn(1);
        assert!(told(&sent).starts_with('\u{200E}') && !sent.has("[href^='https://line.me']"));
        assert!(sent.all("bdi").all(|name| name.attr("translate") == Some("no")) && sent.has("bdi"));
        party.last_mover().headers.push(("accept-language", "ja".into()));
        let sent = party.last_mover().open(&sent.path);
        assert_eq!(decoded(address(&sent, "https://line.me/R/share?text=")), sent.attr("data-text"));
    });
}
