//! Overlapping groups over 20 weeks, against a plain count of the scores that were made.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::play::history::{Played, Setting};
use crate::play::{Deal, GameKey, Profile, Standings};
use crate::testing::*;

const WEEKS: u16 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Habit {
    OwnPhone,
    BlocksCookies,
    /// Plays on the phone of the first person, who is in every group.
    Guest,
}

struct Person {
    name: Name,
    habit: Habit,
    /// Their date is one behind the first person's, the same, or one ahead.
    zone: u16,
    groups: Vec<usize>,
    profile: Profile,
}

struct World {
    chance: Chance,
    day: Day,
    people: Vec<Person>,
    /// Each group's links, in the order in which they were sent.
    chats: Vec<Vec<GroupLink>>,
    /// By group, game, day and person.
    scores: BTreeMap<(usize, Kind, Day, usize), u32>,
}

impl World {
    fn new(seed: u64) -> Self {
        let (mut chance, day) = (Chance::new(seed), TODAY.monday());
        let habits = [Habit::OwnPhone, Habit::OwnPhone, Habit::OwnPhone, Habit::BlocksCookies, Habit::Guest];
        let person = |number| Person {
            name: numbered_name(number, 5),
            habit: if number == 0 { Habit::OwnPhone } else { chance.pick(&habits) },
            zone: if number == 0 { 1 } else { chance.pick(&[0, 1, 1, 2]) },
            groups: if number < 2 { vec![0, 1] } else { chance.pick(&[vec![0], vec![0], vec![0, 1]]) },
            profile: Profile::default(),
        };
        let people = (0..2 + usize::try_from(seed % 11).unwrap()).map(person).collect();
        let chats =
            [0, 1].map(|id| vec![GroupLink { group: Group::new(GroupId(id), None, day), sender: None }]);
        let mut world = Self { chance, day, people, chats: chats.into(), scores: BTreeMap::new() };
        (0..world.people.len()).for_each(|person| world.join(person));
        world
    }

    /// The person whose browser is used.
    fn host_of(&self, person: usize) -> usize {
        if self.people[person].habit == Habit::Guest { 0 } else { person }
    }

    fn today_of(&self, person: usize) -> Day {
        Day(self.day.0 + self.people[self.host_of(person)].zone - 1)
    }

    /// Opens a chat's link, counted from its latest.
    fn open(&mut self, person: usize, chat: usize, age: usize) -> Group {
        let (today, host, links) = (self.today_of(person), self.host_of(person), &self.chats[chat]);
        self.people[host].profile.open(&links[links.len().saturating_sub(1 + age)], today)
    }

    fn send(&mut self, chat: usize, group: Group) {
        self.chats[chat].push(GroupLink { group, sender: None });
    }

    fn join_as(&mut self, person: usize, chat: usize, name: Name) {
        let (today, host, mut group) =
            (self.today_of(person), self.host_of(person), self.open(person, chat, 0));
        let key = group.join(name).unwrap();
        let group = self.people[host].profile.join(group, key, host != person, today);
        self.send(chat, group);
    }

    fn join(&mut self, person: usize) {
        for chat in self.people[person].groups.clone() {
            self.join_as(person, chat, self.people[person].name);
        }
        if self.people[person].habit == Habit::BlocksCookies {
            self.people[person].profile = Profile::default();
        }
    }

    /// Plays a daily, and sends it to each group from a link that may be a few messages old.
    fn play(&mut self, person: usize, kind: Kind) {
        let (day, points) = (self.today_of(person), self.chance.within(200..212));
        let (score, key) = (Score { kind, day, points, is_on_time: true }, self.people[person].name.key());
        if self.people[person].habit == Habit::OwnPhone {
            let (deal, player) = (Deal::offered(kind, day), entry(0, None, 0).player);
            let setting = Setting::Deal { deal, player, begun_by: None, others: Standings::default() };
            let history = &mut self.people[person].profile.history;
            history.record(Played::new(GameKey::of_deal(deal), day, points, setting), true);
            while history.journal.entries.len() > 16 && history.journal.retire_oldest(day) {}
        }
        for chat in self.people[person].groups.clone() {
            let age =
                if self.people[person].habit == Habit::BlocksCookies { 0 } else { self.chance.below(4) };
            if self.people[person].habit == Habit::Guest {
                self.open(person, chat, age);
                self.people[0].profile.add_guest_score(self.chats[chat][0].group.id, key, score);
            }
            let mut group = self.open(person, chat, age);
            if self.people[person].habit == Habit::BlocksCookies {
                group.add_score(key, score);
            }
            if day >= TODAY.monday() {
                self.scores.insert((chat, kind, day, person), points);
            }
            self.send(chat, group);
        }
    }

    /// A new phone's owner first picks another's name, and plays under it. Their own score stands once they pick again.
    fn replace_phone(&mut self, person: usize, kind: Kind) {
        self.people[person].profile = Profile::default();
        let chat = self.people[person].groups[0];
        self.join_as(person, chat, self.people[0].name);
        let (day, deal) = (self.today_of(person), Deal::offered(kind, self.today_of(person)));
        let player = entry(0, None, 0).player;
        let setting = Setting::Deal { deal, player, begun_by: None, others: Standings::default() };
        self.people[person]
            .profile
            .history
            .record(Played::new(GameKey::of_deal(deal), day, 7, setting), true);
        let group = self.open(person, chat, 0);
        self.send(chat, group);
        self.join(person);
        for &chat in &self.people[person].groups {
            self.scores.insert((chat, kind, day, person), 7);
        }
    }

    fn live_a_day(&mut self) {
        for person in 0..self.people.len() {
            for kind in Kind::BOTH {
                let can_be_lost = person > 0 && self.people[person].habit == Habit::OwnPhone;
                if self.today_of(person) < TODAY.monday() || self.chance.one_in(4) {
                } else if can_be_lost && self.chance.one_in(60) {
                    self.replace_phone(person, kind);
                } else {
                    self.play(person, kind);
                }
            }
            let (chat, age) = (self.people[person].groups[0], self.chance.below(300));
            self.open(person, chat, age);
        }
        self.day = self.day.next();
    }

    /// Everyone with a phone opens the last `messages` of their chats and sends, and then opens what was sent last.
    fn pass_links_round(&mut self, messages: usize) {
        let phones: Vec<_> =
            (0..self.people.len()).filter(|&n| self.people[n].habit == Habit::OwnPhone).collect();
        for is_sending in [true, false] {
            for &person in &phones {
                for chat in self.people[person].groups.clone() {
                    let ages = 0..if is_sending && person == 0 { messages } else { 1 };
                    let group = ages.map(|age| self.open(person, chat, age)).last().unwrap();
                    if is_sending {
                        self.send(chat, group);
                    }
                }
            }
        }
    }

    fn plain_champions(&self, chat: usize, kind: Kind, monday: Day) -> Vec<NameKey> {
        let mut points = BTreeMap::<_, usize>::new();
        for day in monday.following_week() {
            let scores = self.scores.range((chat, kind, day, 0)..(chat, kind, day, usize::MAX));
            for (&(.., person), score) in scores.clone() {
                let beaten = scores.clone().filter(|&(_, other)| other < score).count();
                *points.entry(self.people[person].name.key()).or_default() += 1 + beaten;
            }
        }
        let most = points.values().max().filter(|_| points.len() > 1);
        points.iter().filter(|&(_, own)| Some(own) == most).map(|(&key, _)| key).collect()
    }

    fn copies(&self, chat: usize) -> impl Iterator<Item = &Group> {
        self.people.iter().filter_map(move |person| person.profile.groups.get(&self.chats[chat][0].group.id))
    }
}

#[test]
fn where_links_go_round_within_the_week_after_every_champion_equals_a_plain_count() {
    for seed in [0, 3, 6, 10, 15] {
        let mut world = World::new(seed);
        let mut won = BTreeMap::<_, u16>::new();
        (0..3).for_each(|_| world.live_a_day());
        for monday in (0..WEEKS).map(|week| Day(TODAY.monday().0 + 7 * week)) {
            (0..7).for_each(|_| world.live_a_day());
            world.pass_links_round(20 * world.people.len());
            for (chat, kind) in [0, 1].into_iter().flat_map(|chat| Kind::BOTH.map(|kind| (chat, kind))) {
                let champions = world.plain_champions(chat, kind, monday);
                for &key in &champions {
                    *won.entry((chat, kind, key)).or_default() += 1;
                }
                for group in world.copies(chat) {
                    assert_eq!(group.champions(kind, monday), champions, "seed {seed}, {monday:?}");
                    for key in group.present().map(|member| member.key) {
                        let weeks = won.get(&(chat, kind, key)).copied().unwrap_or(0);
                        assert_eq!(
                            group.weeks_won(kind, world.day).by(key),
                            weeks,
                            "seed {seed}, {monday:?}"
                        );
                    }
                }
            }
        }
        let members = |chat| world.people.iter().filter(move |person| person.groups.contains(&chat));
        for chat in [0, 1] {
            let names: BTreeSet<_> = members(chat).map(|person| Some(person.name)).collect();
            assert!(
                world.copies(chat).all(|group| names == group.present().map(|member| member.name).collect())
            );
        }
    }
}

#[test]
fn whatever_was_missed_removed_or_renamed_devices_agree_once_they_have_each_others_latest_links() {
    for seed in [1, 4, 8, 21] {
        let mut world = World::new(seed);
        for day in 0..7 * WEEKS {
            world.live_a_day();
            // Most messages are lost, and some changes are made on a link that is weeks old.
            for links in &mut world.chats {
                let lost = world.chance.below(links.len().min(30));
                links.truncate(links.len() - lost);
            }
            let (person, age) = (world.chance.below(world.people.len()), world.chance.below(40));
            let (mut group, key) = (world.open(0, 0, age), world.people[person].name.key());
            let _: Result<_, Refused> = match day % 9 {
                0 => group.remove(key, world.day),
                1 => group.rename(key, numbered_name(day.into(), 9)),
                _ => group.join(world.people[person].name).map(drop),
            };
            world.send(0, group);
        }
        world.day = Day(world.day.0 + 3);
        (0..2).for_each(|_| world.pass_links_round(1));
        for chat in [0, 1] {
            let first = world.copies(chat).next().unwrap();
            assert!(world.copies(chat).all(|group| group == first), "seed {seed}");
        }
    }
}

#[test]
fn the_lowest_score_stands_and_a_value_that_is_struck_out_never_returns() {
    let mut group = Group::new(GroupId(1), None, TODAY);
    let key = group.join(numbered_name(1, 3)).unwrap();
    for points in [250, 180, 300] {
        group.add_score(key, Score { kind: Kind::Five, day: TODAY, points, is_on_time: true });
    }
    let before = group.clone();
    assert_eq!(group.score(Kind::Five, TODAY, key), Some(180));
    group.strike(key, Kind::Five, TODAY, 180);
    group.merge(before);
    assert_eq!(group.score(Kind::Five, TODAY, key), Some(250));
}

#[test]
fn joins_made_side_by_side_may_pass_twelve_and_all_stay() {
    let mut copies = [(); 2].map(|()| busy_group(1, 11, 4));
    for (number, group) in (20..).zip(&mut copies) {
        group.join(numbered_name(number, 4)).unwrap();
        assert_eq!(group.join(numbered_name(30, 4)), Err(Refused::Full));
    }
    let [mut group, other] = copies;
    group.merge(other);
    assert_eq!(group.present().count(), 13);
}
