//! What the site's script is sent: the page that a redirect leads to, in the same round trip.

use std::sync::{Arc, Mutex};

use rand_pcg::Pcg32;
use ureq::http::Response;

use crate::support::{Browser, Page, Site, everywhere};

fn header<'r>(response: &'r Response<Vec<u8>>, name: &str) -> Option<&'r str> {
    response.headers().get(name).map(|value| value.to_str().unwrap())
}

fn link_of(page: &Page) -> &str {
    page.path.split('?').next().unwrap().trim_end_matches("/send")
}

fn post_by_script(browser: &mut Browser, page: &Page, form: &str) -> Response<Vec<u8>> {
    browser.headers.push(("dicelink-script", "1".to_owned()));
    let response = browser.request("POST", link_of(page), form, Some(page));
    browser.headers.pop();
    response
}

/// A player whose every form is also posted plainly, from a copy of their browser.
struct Twins {
    scripted: Browser,
    plain: Browser,
    /// The site's random ids, which are wound back so that both posts draw the same.
    ids: Arc<Mutex<Pcg32>>,
}

impl Twins {
    fn both_kinds(site: &Site) -> [Self; 2] {
        [Site::browser, Site::browser_without_cookies].map(|browser| Self {
            scripted: browser(site),
            plain: browser(site),
            ids: site.options.ids.clone(),
        })
    }

    fn post(&mut self, page: &Page, form: &str) -> Page {
        self.plain.cookies.clone_from(&self.scripted.cookies);
        let ids = self.ids.lock().unwrap().clone();
        let mut followed = self.plain.request("POST", link_of(page), form, Some(page));
        assert_eq!(followed.status(), 303, "{form}");
        let mut address = String::new();
        while let Some(location) = header(&followed, "location") {
            location.clone_into(&mut address);
            followed = self.plain.request("GET", address.split('#').next().unwrap(), "", Some(page));
        }

        *self.ids.lock().unwrap() = ids;
        let answer = post_by_script(&mut self.scripted, page, form);
        assert_eq!(answer.status(), 200, "{form}");
        assert_eq!(header(&answer, "content-location"), Some(address.as_str()), "{form}");
        assert_eq!(str::from_utf8(answer.body()), str::from_utf8(followed.body()), "{form}");
        assert!(self.scripted.cookies.keys().eq(self.plain.cookies.keys()), "{form}");
        Page::new(address, &answer)
    }

    /// Takes the first box on offer, which is often a 0 that asks first.
    fn play_turn(&mut self, page: &Page) -> Page {
        let rolled = if page.has("[data-face]") { page.clone() } else { self.post(page, "move=roll") };
        let slug = rolled.offers()[0].0;
        let next = self.post(&rolled, &format!("move={slug}"));
        if next.has("input[name=confirm]") {
            self.post(&next, &format!("move={slug}&confirm={slug}"))
        } else {
            next
        }
    }
}

#[test]
fn every_move_of_a_game_gets_the_page_that_its_redirect_leads_to() {
    everywhere(|site| {
        for start in ["game=practice", "game=computer&level=easy", "game=daily", "game=friend&together=on"] {
            for mut twins in Twins::both_kinds(site) {
                let mut page = twins.scripted.start(start);
                while page.state() == "playing" {
                    page = twins.play_turn(&page);
                }
                assert_eq!(page.state(), "over");
            }
        }
    });
}

#[test]
fn so_do_a_turn_that_is_to_be_sent_and_a_change_of_seat() {
    everywhere(|site| {
        for mut twins in Twins::both_kinds(site) {
            let fresh = twins.scripted.start("game=friend&you=Ana&friend=Ben&friend2=Cy");
            let sent = twins.play_turn(&fresh);
            assert_eq!((sent.state(), sent.attr("data-you")), ("waiting", "0"));
            let seated = twins.post(&sent, "move=seat&seat=1");
            assert_eq!((seated.state(), seated.attr("data-you")), ("playing", "1"));
        }
    });
}

#[test]
fn so_do_a_piece_the_end_of_a_round_and_a_name() {
    everywhere(|site| {
        for (kind, mut twins) in Twins::both_kinds(site).into_iter().enumerate() {
            let fresh = twins.scripted.start("game=bloom-daily");
            let begun = twins.scripted.press(&fresh, "a1");
            let placed = twins.post(&begun, "move=c3");
            let over = twins.post(&placed, "move=end");
            let named = twins.post(&over, "move=name&you=Ana");
            assert_eq!(named.attrs("data-name"), ["Ana"], "browser {kind}");
        }
    });
}

#[test]
fn a_move_made_on_an_old_page_gets_the_saved_game_and_is_told_so() {
    everywhere(|site| {
        let mut browser = site.browser();
        let fresh = browser.start("game=practice");
        let rolled = browser.press(&fresh, "roll");
        let answer = post_by_script(&mut browser, &fresh, "move=roll");
        assert_eq!(header(&answer, "content-location"), Some(rolled.path.as_str()));
        assert_eq!(Page::new(rolled.path, &answer).attrs("data-notice"), ["page-was-behind"]);
    });
}

#[test]
fn a_refused_move_is_a_refusal_at_the_same_address() {
    everywhere(|site| {
        let mut browser = site.browser();
        let fresh = browser.start("game=practice");
        let answer = post_by_script(&mut browser, &fresh, "move=chance");
        assert_eq!((answer.status().as_u16(), header(&answer, "content-location")), (422, None));
    });
}

#[test]
fn a_first_move_from_a_browser_that_had_no_cookie_keeps_its_seat() {
    everywhere(|site| {
        let invitation = site.browser().start("game=friend&you=Ana&friend=Ben");
        let mut browser = site.browser();
        let answer = post_by_script(&mut browser, &invitation, "move=roll");
        assert_eq!(browser.open(header(&answer, "content-location").unwrap()).attr("data-you"), "0");
    });
}

/// [`Browser::request`] fails on a response or a `Cookie` header that is over its budget.
#[test]
fn a_device_full_of_games_stays_within_its_budgets_when_the_secret_changes() {
    everywhere(|site| {
        let mut browser = site.browser();
        for _ in 0..30 {
            let fresh = browser.start("game=friend&you=Alexandrina&friend=Bartholomew&friend2=Christabel");
            browser.press(&fresh, "roll");
        }
        let fresh = browser.start("game=bloom-daily");
        let begun = browser.press(&fresh, "a1");
        let rotated =
            site.replica(|options| options.secrets.insert(0, "another secret, of thirty-two bytes or more"));
        browser.switch_to(&rotated);

        let answer = post_by_script(&mut browser, &begun, "move=end");
        let address = header(&answer, "content-location").unwrap();
        assert_eq!(Page::new(address.to_owned(), &answer).state(), "over");
        assert_eq!(browser.open(&begun.path).state(), "over");
    });
}
