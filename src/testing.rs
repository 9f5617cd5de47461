//! What the unit tests of several modules share.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand_pcg::Pcg32;

use crate::links::{Keyring, Keys, Secret};
use crate::play::group::{Group, GroupId, Score};
use crate::play::history::{History, Journal, Played, Reviewed, Setting, Summary};
use crate::play::*;
use crate::rules::bloom::{Cell, Rotation, Rule};
use crate::rules::five::{BySeat, Holds};
use crate::strategy::bloom::careful_move;
use crate::strategy::five::{Lapse, Level};

/// 2026-12-25.
pub const TODAY: Day = Day(20_812);
pub const NOW: Moment = Moment(1_798_200_000);

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0xD1CE), failure_persistence: None, ..Config::default() }
}

/// The keys of the secret that signed the golden links.
pub fn keyring() -> Keyring {
    Keyring::new(&Secret::parse("0123456789abcdef0123456789abcdef").unwrap(), &[])
}

pub fn name_of_bytes(bytes: usize) -> Option<Name> {
    Name::restore(&"x".repeat(bytes), false)
}

pub fn entry(id: u32, name: Option<Name>, score: u32) -> Entry {
    Entry::new(Player { id: PlayerId(id), nickname: Nickname::first(name) }, score)
}

/// This many friends, each with a name of this length.
pub fn friends(seats: usize, name_bytes: usize) -> Friends {
    Friends::new(BySeat::new(vec![name_of_bytes(name_bytes); seats]).unwrap(), false)
}

/// One of many different names of this length.
pub fn numbered_name(number: usize, bytes: usize) -> Name {
    Name::restore(&format!("{number:x>bytes$}"), false).unwrap()
}

/// A group in which everyone has played both dailies on every day of 30 weeks, up to this Sunday.
pub fn busy_group(id: u32, members: usize, name_bytes: usize) -> Group {
    let (mut chance, sunday) = (Chance::new(id.into()), TODAY.monday().following_week()[6]);
    let mut group = Group::new(GroupId(id), Some(numbered_name(0, name_bytes)), sunday.back(209));
    let keys: Vec<_> = (0..members).map(|n| group.join(numbered_name(n, name_bytes)).unwrap()).collect();
    for day in (0..210).rev().map(|age| sunday.back(age)) {
        group.advance(day);
        for &key in &keys {
            for (kind, range) in [(Kind::Five, 90..580), (Kind::Bloom, 20..900)] {
                group.add_score(key, Score { kind, day, points: chance.within(range), is_on_time: true });
            }
        }
    }
    group
}

/// What so many browsers add up to, when each has met every rival in both dailies for 100 days
/// and played all else too.
pub fn busy_summary(browsers: u32, rivals: usize, name_bytes: usize) -> Summary {
    let (mut chance, mut all) = (Chance::new(7), Summary::default());
    for browser in 0..browsers {
        let journal = Journal { browser: Some(BrowserId(browser)), ..Journal::default() };
        let mut history = History { journal, ..History::default() };
        for day in (0..100).rev().map(|age| TODAY.back(age)) {
            let mut daily = |kind| {
                let name = |rival| Some(numbered_name(rival as usize, name_bytes));
                let rows = (1..).take(rivals).map(|id| entry(id, name(id - 1), chance.within(90..580)));
                let (deal, others) = (Deal::offered(kind, day), Standings::new(rows));
                Setting::Deal { deal, player: entry(0, None, 0).player, begun_by: None, others }
            };
            let computer = Setting::Computer { level: Level::ALL[usize::from(day.0 % 3)], score: 300 };
            let free_play = Setting::FreePlay(Rule::ALL[usize::from(day.0 % 2)]);
            for (number, setting) in (0..).zip([daily(Kind::Five), daily(Kind::Bloom), computer, free_play]) {
                let mut played = Played::new(
                    GameKey(number << 20 | u32::from(day.0)),
                    day,
                    chance.within(90..580),
                    setting,
                );
                played.key = played.deal().map_or(played.key, GameKey::of_deal);
                played.review = (number % 2 == 0).then_some(Reviewed {
                    luck: -9,
                    given_away: 40,
                    computers_luck: 7,
                    lapse: Lapse::from_code(99),
                });
                history.record(played, true);
            }
        }
        all.merge(history.summary(TODAY));
    }
    all
}

/// Seeded choices for the tests that play through weeks.
pub struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn within(&mut self, range: Range<u32>) -> u32 {
        range.start + self.0.next_u32() % (range.end - range.start)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }
}

/// Names in alphabets of one to four bytes a letter, or none.
pub fn any_name() -> impl Strategy<Value = Option<Name>> {
    prop_oneof!["[a-zé ]{0,9}", "[美مリ]{14,16}", "[а-я]{18,20}", "\\PC{0,12}"]
        .prop_map(|typed| Name::parse(&typed).unwrap_or(None))
}

/// A result of one of this many players.
pub fn any_entry(players: u32) -> impl Strategy<Value = Entry> {
    let renames = prop_oneof![4 => Just(1), 1 => any::<u8>()];
    let score = prop_oneof![4 => 100..300_u32, 1 => 0..1_u32 << 28];
    (0..players, any_name(), renames, score, proptest::option::weighted(0.2, 0..players)).prop_map(
        |(id, name, renames, score, begun_by)| Entry {
            player: Player { id: PlayerId(id), nickname: Nickname { name, renames } },
            score,
            begun_by: begun_by.map(PlayerId),
            given_away: None,
        },
    )
}

/// Makes the legal move that `choice` picks. From 128 up it rolls whenever it can.
pub fn step_five(five: &mut Five, choice: u8, keys: &Keys) {
    let game = five.position();
    match game.current().dice() {
        None => five.roll(Holds::NONE, keys).unwrap(),
        Some(_) if choice >= 128 && game.current().rolls_left() > 0 => {
            five.roll(Holds::from_bits(choice % 31).unwrap(), keys).unwrap();
        }
        Some(dice) => {
            let offers: Vec<_> = game.card(game.to_move()).offers(dice).collect();
            five.fill(offers[usize::from(choice) % offers.len()].0).unwrap();
        }
    }
}

/// Plays up to this many moves with three rolls a turn, which makes the longest links.
pub fn play_five(mut five: Five, moves: usize, keys: &Keys) -> Five {
    for _ in 0..moves {
        if !five.position().is_over() {
            step_five(&mut five, 200, keys);
        }
    }
    five
}

/// The rounds that each legal placement leads to.
pub fn placements(bloom: &Bloom, keys: &Keys) -> Vec<Bloom> {
    let attempt = |quarters, cell| {
        let mut next = bloom.clone();
        next.place(Rotation::new(quarters)?, cell, NOW, keys).ok().map(|()| next)
    };
    (0..4).flat_map(|quarters| Cell::all().filter_map(move |cell| attempt(quarters, cell))).collect()
}

/// Makes up to this many of the careful player's moves, with which most rounds of 50 reach their end.
pub fn play_fifty(bloom: &mut Bloom, moves: usize, keys: &Keys) {
    for _ in 0..moves {
        let round = bloom.round();
        if let Some(best) =
            careful_move(round.board(), Rule::Rows, round.piece()).filter(|_| !round.is_over())
        {
            bloom.place(best.rotation, best.cell, NOW, keys).unwrap();
        }
    }
}
