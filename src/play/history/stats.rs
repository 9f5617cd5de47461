//! What games add up to, in a size that is bounded. Every count saturates.

use super::Verdict;
use crate::play::{Bloom, Day};

/// The values of the latest `N` games with their days, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Latest<const N: usize>(pub Vec<(Day, u32)>);

impl<const N: usize> Latest<N> {
    pub fn values(&self) -> Vec<u32> {
        self.0.iter().map(|&(_, value)| value).collect()
    }

    pub fn note(&mut self, day: Day, value: u32) {
        self.0.insert(self.0.partition_point(|&(known, _)| known <= day), (day, value));
        if self.0.len() > N {
            self.0.remove(0);
        }
    }

    fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|&(day, value)| self.note(day, value));
    }

    /// Drops from several lists what their sum would not show.
    pub(super) fn keep_shown(mut lists: Vec<&mut Self>) {
        for _ in N..lists.iter().map(|list| list.0.len()).sum() {
            let oldest = lists.iter_mut().filter(|list| !list.0.is_empty()).min_by_key(|list| list.0[0].0);
            oldest.map(|list| list.0.remove(0));
        }
    }
}

/// The scores of one kind of game.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scores {
    pub games: u32,
    pub points: u64,
    pub best: u32,
    pub recent: Latest<10>,
}

impl Scores {
    /// The sum of points saturates here.
    pub const MOST_POINTS: u64 = 1 << 48;

    /// To the nearest point; `None` before the first game.
    pub fn average(&self) -> Option<u64> {
        let games = u64::from(self.games);
        (self.points + games / 2).checked_div(games)
    }

    pub(super) fn count(&mut self, day: Day, score: u32) {
        self.add(&Self { games: 1, points: score.into(), best: score, recent: Latest::default() });
        self.recent.note(day, score);
    }

    fn add(&mut self, other: &Self) {
        self.games = self.games.saturating_add(other.games);
        self.points = (self.points + other.points).min(Self::MOST_POINTS);
        self.best = self.best.max(other.best);
        self.recent.add(&other.recent);
    }
}

/// The games against one opponent, or one kind of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    pub won: u16,
    pub lost: u16,
    pub tied: u16,
}

impl Record {
    pub fn games(self) -> u32 {
        u32::from(self.won) + u32::from(self.lost) + u32::from(self.tied)
    }

    pub fn count(&mut self, verdict: Verdict) {
        let one_if = |wanted| u16::from(verdict == wanted);
        self.add(Self {
            won: one_if(Verdict::Won),
            lost: one_if(Verdict::Lost),
            tied: one_if(Verdict::Tied),
        });
    }

    pub fn add(&mut self, other: Self) {
        self.won = self.won.saturating_add(other.won);
        self.lost = self.lost.saturating_add(other.lost);
        self.tied = self.tied.saturating_add(other.tied);
    }
}

/// The luck of some games, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Luck {
    pub games: u32,
    /// Each game's is rounded first.
    pub points: i32,
}

impl Luck {
    /// `None` before the first game.
    pub fn per_game(self) -> Option<f64> {
        (self.games > 0).then(|| f64::from(self.points) / f64::from(self.games))
    }

    pub(super) fn add(&mut self, other: Self) {
        self.games = self.games.saturating_add(other.games);
        self.points = self.points.saturating_add(other.points);
    }
}

/// What the reviews of Dice Five add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skill {
    /// The points given away in each of the latest games without hints.
    pub given_away: Latest<20>,
    /// The [`Lapse::code`](crate::strategy::five::Lapse::code) of each of the latest games.
    pub lapses: Latest<10>,
    pub own_luck: Luck,
    pub computers_luck: Luck,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stats {
    pub five: Scores,
    pub fifty: Scores,
    /// Endless rounds, by matching rule.
    pub bloom: [Scores; 2],
    /// By level.
    pub against_computer: [Record; 3],
    pub against_friends: Record,
    pub skill: Skill,
}

impl Stats {
    /// The scores among which a round's belongs.
    pub fn of_round(&self, bloom: &Bloom) -> &Scores {
        if bloom.fifty().is_some() { &self.fifty } else { &self.bloom[bloom.round().state().rule.index()] }
    }

    pub fn all_scores(&self) -> [&Scores; 4] {
        [&self.five, &self.fifty, &self.bloom[0], &self.bloom[1]]
    }

    pub fn games(&self) -> u32 {
        self.all_scores().iter().fold(0, |games, scores| games.saturating_add(scores.games))
    }

    /// Adds other games than these.
    pub fn add(&mut self, other: &Self) {
        self.five.add(&other.five);
        self.fifty.add(&other.fifty);
        self.bloom.iter_mut().zip(&other.bloom).for_each(|(scores, more)| scores.add(more));
        self.against_computer
            .iter_mut()
            .zip(other.against_computer)
            .for_each(|(record, more)| record.add(more));
        self.against_friends.add(other.against_friends);
        self.skill.given_away.add(&other.skill.given_away);
        self.skill.lapses.add(&other.skill.lapses);
        self.skill.own_luck.add(other.skill.own_luck);
        self.skill.computers_luck.add(other.skill.computers_luck);
    }
}
