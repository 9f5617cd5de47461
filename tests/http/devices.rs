//! Several devices open, play, claim and pass on the links of two games in a seeded, random order.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::support::{Browser, Page, Site, everywhere};

const SEEDS: u64 = 3;
const STEPS: usize = 400;

struct Device {
    browser: Browser,
    has_cookies: bool,
    /// The boxes filled in its saved friend game, and in its own daily.
    progress: [usize; 2],
    result: Option<u32>,
}

struct Chat {
    random: Pcg32,
    /// Every link and address that was passed on, oldest first: the friend game's, then the daily's.
    links: [Vec<String>; 2],
    /// The links of finished games, each with the totals that it first showed.
    finished: Vec<(String, Vec<u32>)>,
    devices: Vec<Device>,
}

impl Chat {
    fn new(site: &Site, seed: u64) -> Self {
        let device = |has_cookies| Device {
            browser: Browser::new(site, has_cookies),
            has_cookies,
            progress: [0, 0],
            result: None,
        };
        let mut devices = Vec::from([true, true, true, false].map(device));
        let links = ["game=friend&you=Ana&friend=Ben", "game=daily"]
            .map(|form| vec![devices[0].browser.start(form).path]);
        Self { random: Pcg32::new(seed, 0), links, finished: Vec::new(), devices }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    /// Someone opens a link, mostly a recent one, does something with it and passes the page on.
    fn step(&mut self) {
        let (who, game, deed) = (self.below(self.devices.len()), self.below(2), self.below(10));
        let reach = if self.below(5) == 0 { usize::MAX } else { 2 };
        let back = self.below(self.links[game].len().min(reach));
        let pick = self.below(60);
        let device = &mut self.devices[who];
        let (player, link) = (&mut device.browser, self.links[game].iter().nth_back(back).unwrap());
        let mut page = player.open(link);
        if page.has("[data-asks=branch]") {
            let is_further = page.attr("data-notice") == "further-branch";
            page = player.press(&page, if is_further { "prefer" } else { "keep" });
        }
        let rows = page.attrs("data-id");
        let next = match deed {
            0 if game == 0 => sit(player, &page, &(pick % 2).to_string()),
            0 if !rows.is_empty() => {
                device.result = None;
                player.post(page.game(), &format!("move=claim&result={}", rows[pick % rows.len()]))
            }
            1 if game == 0 => {
                player.post(page.game(), "move=remove");
                page.clone()
            }
            2 if page.has("[value=roll]:not([disabled])") => player.press(&page, "roll"),
            _ if page.has("[data-status=playing]") => take_any_box(player, &page, pick),
            _ if page.has("[value=accept]") => player.press(&page, "accept"),
            _ => page.clone(),
        };
        assert_eq!(next.status, 200);
        if next.has("[data-status=over]") {
            self.finished.push((next.game().to_owned(), next.totals()));
        }
        let passed =
            if next.has("[data-share]") && pick.is_multiple_of(2) { next.sent() } else { &next.path };
        if !self.links[game].iter().any(|link| link == passed) {
            self.links[game].push(passed.to_owned());
        }
        self.check(who);
    }

    /// Looks with copies of the device, which leave it as it is.
    fn check(&mut self, who: usize) {
        let device = &mut self.devices[who];
        let (mut probe, first_link) = (device.browser.clone(), &self.links[0][0]);
        let friends = probe.open(if device.has_cookies { first_link } else { self.links[0].last().unwrap() });
        if friends.state() != "over" {
            let seat = friends.attr("data-turn");
            let turn = sit(&mut probe, &friends, seat);
            assert_eq!((turn.state(), turn.attr("data-you")), ("playing", seat), "no way to the turn");
        }
        if !device.has_cookies {
            return;
        }
        let daily = device.browser.clone().visit("/daily");
        assert!(daily.has("[data-status=playing], [value=accept], [data-own]"), "no way to the daily");
        let is_in_play = daily.has("[data-status=playing]");
        let progress =
            [friends.attrs("data-box").len(), if is_in_play { daily.attrs("data-box").len() } else { 13 }];
        assert!(progress[0] >= device.progress[0], "the friend game went backwards");
        assert!(progress[1] >= device.progress[1], "the daily went backwards");
        device.progress = [progress[0], if is_in_play { progress[1] } else { device.progress[1] }];
        assert!(device.result.is_none_or(|score| daily.own_result() == Some(score)), "a result changed");
        device.result = daily.own_result();

        let finished = u32::from(friends.state() == "over") + u32::from(device.result.is_some());
        assert!(probe.games_counted("five") <= finished, "a game counted twice");
    }
}

fn sit(player: &mut Browser, page: &Page, seat: &str) -> Page {
    if page.attrs("data-you") == [seat] { page.clone() } else { player.hand_to(page, seat.parse().unwrap()) }
}

fn take_any_box(player: &mut Browser, page: &Page, pick: usize) -> Page {
    let rolled = if page.has("[data-offer]") { page.clone() } else { player.press(page, "roll") };
    let offers = rolled.offers();
    // A move in someone else's daily leads to the device's own attempt, wherever that stands.
    let Some((slug, _)) = offers.get(pick % offers.len().max(1)) else { return rolled };
    player.fill(&rolled, slug)
}

#[test]
fn whatever_people_do_results_stand_games_move_on_and_count_once() {
    everywhere(|site| {
        let mut endings = [0, 0];
        for seed in 0..SEEDS {
            let mut chat = Chat::new(site, seed + SEEDS * site.base.len() as u64);
            (0..STEPS).for_each(|_| chat.step());
            for (link, totals) in &chat.finished {
                assert_eq!(&site.browser().open(link).totals(), totals);
                endings[totals.len() - 1] += 1;
            }
        }
        assert!(endings.iter().all(|&count| count > 0), "too few steps to finish both games: {endings:?}");
    });
}

#[test]
fn a_game_for_one_that_went_on_in_another_browser_opens_where_it_got_to() {
    everywhere(|site| {
        for form in ["game=practice", "game=bloom", "game=bloom-duel"] {
            let (mut here, mut there) = (site.browser(), site.browser());
            let step = if form.contains("bloom") { Browser::place } else { Browser::play_turn };
            let start = here.start(form);
            let begun = step(&mut here, &start);
            let opened = there.open(begun.game());
            let further = step(&mut there, &opened);
            assert_eq!(here.open(further.game()).game(), further.game(), "{form}");
        }
    });
}
