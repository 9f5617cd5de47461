//! One person's three browsers over 120 days, against a model that forgets nothing.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::browser::Browser;
use crate::device::*;
use crate::play::history::Record;
use crate::play::*;
use crate::rules::five::{BySeat, Seat};
use crate::testing::*;

/// What a message holds. It stays in its chat, to be opened again on any browser.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "it is a test's list")]
enum Message {
    Game(Game),
    Scores(Deal, Standings),
    Personal(Box<PersonalLink>),
}

/// A game that was finished on a browser: the player's score, and how it compares with each rival's.
struct Counted {
    browser: usize,
    deal: Option<Deal>,
    score: u32,
    met: BTreeMap<NameKey, Ordering>,
}

struct Person {
    chance: Chance,
    today: Day,
    browsers: [Browser; 3],
    chat: Vec<Message>,
    /// Messages that have yet to reach a browser, with the day on which they do.
    on_the_way: Vec<(Day, usize, Message)>,
    counted: Vec<Counted>,
    days: BTreeSet<Day>,
}

/// Plays on, with one roll a turn, until so many moves are left.
fn played_until(mut five: Five, moves_left: usize, chance: &mut Chance) -> Five {
    while five.move_count() + moves_left < 26 * five.position().seats().len() {
        step_five(&mut five, u8::try_from(chance.below(128)).unwrap(), keyring().current());
    }
    five
}

impl Person {
    fn new(seed: u64) -> Self {
        Self {
            chance: Chance::new(seed),
            today: TODAY,
            browsers: [(); 3].map(|()| Browser::new()),
            chat: Vec::new(),
            on_the_way: Vec::new(),
            counted: Vec::new(),
            days: BTreeSet::new(),
        }
    }

    fn deliver(&mut self, browser: usize, message: &Message) {
        let (number, browser) = (browser, &mut self.browsers[browser]);
        match message {
            Message::Game(game) => browser.open(game),
            Message::Scores(deal, table) => {
                let is_in_journal = browser.profile().history.journal.of_deal(*deal).is_some();
                browser.visit(|device, _| device.profile_mut().history.journal.see(*deal, table));
                let own =
                    self.counted.iter_mut().find(|game| (game.browser, game.deal) == (number, Some(*deal)));
                if let Some(game) = own.filter(|_| is_in_journal) {
                    for row in table.entries() {
                        let outcome = game.score.cmp(&row.score);
                        let known = game.met.entry(row.name().unwrap().key()).or_insert(outcome);
                        *known = outcome.min(*known);
                    }
                }
            }
            Message::Personal(link) => {
                let before = browser.profile().history.stats();
                browser.visit(|device, _| device.accept((**link).clone()));
                let after = browser.profile().history.stats();
                assert!(after.games() >= before.games());
            }
        }
    }

    fn send_late(&mut self, browser: usize, message: Message) {
        let day = Day(self.today.0 + u16::try_from(self.chance.below(3)).unwrap());
        self.on_the_way.push((day, browser, message));
    }

    /// Fills the box that leaves so many moves. One reply in four is lost, and then only the link is left.
    fn fill_last_box(&mut self, browser: usize, five: Five, moves_left: usize) -> Five {
        let before = played_until(five, moves_left + 1, &mut self.chance);
        let after = Game::Five(played_until(before.clone(), moves_left, &mut self.chance));
        let browser = &mut self.browsers[browser];
        let cookies = browser.cookies.clone();
        let link = browser.make_move(&Game::Five(before), after);
        if self.chance.one_in(4) {
            browser.cookies = cookies;
        }
        link.five().unwrap().clone()
    }

    fn play_daily(&mut self, browser: usize) {
        let deal = Deal::offered(Kind::Five, self.today);
        let begun = self.browsers[browser]
            .visit(|device, keys| device.attempt(deal, keys, Standings::default(), None));
        let Destination::Game(saved) = begun else { return };
        let Some(five) = saved.game.five().filter(|five| five.move_count() == 0) else { return };
        let end = Game::Five(self.fill_last_box(browser, five.clone(), 0));
        let score = end.score(Seat::FIRST);
        self.deliver(browser, &Message::Game(end.clone()));
        self.chat.push(Message::Game(end));
        self.days.insert(self.today);

        let first = self.chance.within(1..10);
        let row =
            |id| entry(id, Some(numbered_name(id as usize, 5)), self.chance.within(score - 2..score + 3));
        let table = Standings::new((first..first + 4).map(row));
        self.counted.push(Counted { browser, deal: Some(deal), score, met: BTreeMap::new() });
        self.send_late(browser, Message::Scores(deal, table));
    }

    /// A game for two and its rematch. The player may then find that they sat in the other seat.
    fn play_friend(&mut self, browser: usize) {
        let names = [numbered_name(0, 5), numbered_name(self.chance.below(12) + 1, 5)];
        let id = self.browsers[browser].visit(|device, _| device.fresh_game_id());
        let friends = Friends::new(BySeat::two(Some(names[0]), Some(names[1])), false);
        let five = Five::new(id, Mode::Friend(friends.into()));
        self.browsers[browser].save(&Game::Five(five.clone()));
        let sent = self.fill_last_box(browser, five, 2);
        let end = played_until(sent.clone(), 0, &mut self.chance);
        let (mut own, mut other) = (Seat::FIRST, Seat::SECOND);
        match self.chance.below(3) {
            0 => {
                self.browsers[browser].visit(|device, keys| {
                    let sitting = device.open_newest(&Game::Five(end.clone()), keys).unwrap();
                    device.seat(&sitting, Seating::Seat(Seat::SECOND), WrongTurn::Keep);
                });
                (own, other) = (other, own);
            }
            // The rematch comes before the game's last turn does.
            1 => {
                let rematch = end.rematch(self.today, keyring().current()).unwrap();
                self.browsers[browser].open(&Game::Five(sent.clone()));
                self.browsers[browser].open(&Game::Five(rematch.clone()));
                let last = Game::Five(self.fill_last_box(browser, rematch, 0));
                self.note_friend_game(browser, &last, Seat::SECOND, Seat::FIRST);
                self.deliver(browser, &Message::Game(last));
            }
            _ => {}
        }
        self.chat.push(Message::Game(Game::Five(sent)));
        self.note_friend_game(browser, &Game::Five(end), own, other);
    }

    fn note_friend_game(&mut self, browser: usize, end: &Game, own: Seat, other: Seat) {
        let (score, rival) = (end.score(own), end.friends().unwrap().names[other].unwrap());
        self.counted.push(Counted {
            browser,
            deal: None,
            score,
            met: [(rival.key(), score.cmp(&end.score(other)))].into(),
        });
        self.send_late(browser, Message::Game(end.clone()));
    }

    /// Says "That was me" of somebody's row, and takes that back.
    fn claim_wrongly(&mut self, browser: usize) {
        let Message::Scores(deal, table) = self.chance.pick(&self.chat) else { return };
        let browser = &mut self.browsers[browser];
        browser.visit(|device, _| device.claim_result(deal, table.entries()[0]));
        browser.visit(|device, _| device.unclaim(deal, &table));
    }

    fn share(&mut self, from: usize) -> Message {
        Message::Personal(Box::new(self.browsers[from].visit(|device, _| device.personal_link())))
    }

    fn begin_day(&mut self, day: Day) {
        self.today = day;
        self.browsers.iter_mut().for_each(|browser| browser.set_day(day));
        for (_, browser, message) in
            self.on_the_way.extract_if(.., |(due, ..)| *due <= day).collect::<Vec<_>>()
        {
            if let Message::Scores(deal, _) = message {
                assert!(self.browsers[browser].profile().history.journal.of_deal(deal).is_some());
            }
            self.deliver(browser, &message);
            self.chat.push(message);
        }
    }

    fn act(&mut self) {
        let browser = self.chance.below(3);
        match self.chance.below(8) {
            0 | 1 => self.play_daily(browser),
            2 => self.play_friend(browser),
            3 => {
                let link = self.share(browser);
                self.chat.push(link.clone());
                let to = self.chance.below(3);
                self.deliver(to, &link);
            }
            _ if self.chat.is_empty() => {}
            4 => self.claim_wrongly(browser),
            _ => {
                let message = self.chance.pick(&self.chat);
                self.deliver(browser, &message);
            }
        }
        let games = self.browsers[browser].profile().history.stats().five.games;
        assert!(games as usize <= self.counted.len(), "{games} games on {:?}", self.today);
    }
}

#[test]
fn three_browsers_that_swap_links_count_each_game_and_meeting_once() {
    for seed in 0..4 {
        let mut person = Person::new(seed);
        for age in (3..123).rev() {
            person.begin_day(TODAY.back(age));
            (0..8).for_each(|_| person.act());
        }
        person.begin_day(TODAY);
        for (from, to) in [(0, 1), (1, 2), (2, 0), (0, 1)] {
            let link = person.share(from);
            person.deliver(to, &link);
        }

        let scores = || person.counted.iter().map(|game| game.score);
        let mut records = BTreeMap::<_, Record>::new();
        for (&rival, &outcome) in person.counted.iter().flat_map(|game| &game.met) {
            records.entry(rival).or_default().count(outcome.into());
        }
        for (number, browser) in person.browsers.iter_mut().enumerate() {
            let history = browser.profile().history;
            let (five, own) = (history.stats().five, &history.journal);
            let played_here = person.counted.iter().filter(|game| game.browser == number).count();
            assert!(own.horizon.is_some(), "the journal never filled");
            assert_eq!(own.past_stats.games() as usize + own.entries.len(), played_here, "seed {seed}");
            assert_eq!(
                (five.games as usize, five.points, Some(five.best)),
                (scores().count(), scores().map(u64::from).sum(), scores().max()),
                "seed {seed}"
            );
            let shown = history.rivals().list.into_iter().map(|rival| (rival.key, rival.record));
            assert_eq!(shown.collect::<BTreeMap<_, _>>(), records, "seed {seed}");
            let streak = history.streak(Kind::Five);
            assert!(
                (0..30).map(|age| TODAY.back(age)).all(|day| streak.has(day) == person.days.contains(&day))
            );
        }
    }
}
