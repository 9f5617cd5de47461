use arrayvec::ArrayVec;

use super::{Game, Mode, Streak};
use crate::rules::five::{Outcome, Seat};

/// The count, sum and best of some games' scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub points: u64,
    pub best: u32,
}

impl Tally {
    /// To the nearest point; `None` before the first game.
    pub fn average(&self) -> Option<u64> {
        let games = u64::from(self.games);
        (self.points + games / 2).checked_div(games)
    }

    /// Counts a score and says whether it beat an earlier best.
    fn add(&mut self, score: u32) -> bool {
        let is_new_best = self.games > 0 && score > self.best;
        self.games += 1;
        self.points += u64::from(score);
        self.best = self.best.max(score);
        is_new_best
    }
}

/// The latest scores, oldest first.
pub type Recent = ArrayVec<u32, 10>;

/// The games against one kind of opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub won: u16,
    pub lost: u16,
    pub tied: u16,
}

impl Record {
    fn add(&mut self, outcome: Outcome, seat: Seat) {
        let count = match outcome {
            Outcome::Won(winner) if winner == seat => &mut self.won,
            Outcome::Won(_) => &mut self.lost,
            Outcome::Tie => &mut self.tied,
        };
        *count = count.saturating_add(1);
    }
}

/// One player's statistics, in a size that never grows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub five: Tally,
    /// By matching rule.
    pub bloom: [Tally; 2],
    /// By game.
    pub recent: [Recent; 2],
    /// By game.
    pub streaks: [Streak; 2],
    /// By level.
    pub against_computer: [Record; 3],
    pub against_friends: Record,
}

impl Stats {
    /// Counts a finished game for the player in `seat`, and says whether it is their new best.
    pub fn count(&mut self, game: &Game, seat: Seat) -> bool {
        let score = game.score(seat);
        let recent = &mut self.recent[game.kind().index()];
        if recent.is_full() {
            recent.remove(0);
        }
        recent.push(score);
        match game {
            Game::Bloom(bloom) => self.bloom[bloom.round().state().rule.index()].add(score),
            Game::Five(five) => {
                if let Some(outcome) = five.game().outcome() {
                    match five.mode {
                        Mode::Computer(level) => self.against_computer[level.index()].add(outcome, seat),
                        _ => self.against_friends.add(outcome, seat),
                    }
                }
                self.five.add(score)
            }
        }
    }
}
