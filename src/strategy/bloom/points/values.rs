//! What a board is worth: the points that the pieces still to come are expected to make of it.

use std::sync::LazyLock;

use super::grid::{Grid, LINES};
use super::line::{Line, PATTERNS};
use crate::rules::bloom::ROUND_PIECES;

/// A larger move counts as this much, so that par is never staked on one huge pop.
const MOST_POINTS_COUNTED: i32 = 150;
/// With this many pieces left or fewer, it is time to cash in, and a second set of weights applies.
const ENDGAME_PIECES: usize = 8;

/// The weights of one line: for each face, one for each pattern.
type LineWeights = [[i32; PATTERNS]; 6];

/// The learnt numbers. All worth is in units of which [`Values::POINT`] make a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values {
    /// For each number of pieces left, the part of the worth that is the same on every board.
    baselines: [i32; ROUND_PIECES],
    /// Those of each line: before the endgame, then in it.
    weights: [Vec<LineWeights>; 2],
}

impl Values {
    /// Fine enough for the smallest steps of tuning, and leaves an `i32` room for 32,767 points.
    pub const POINT: i32 = 1 << 16;
    /// The worth of a piece that fits nowhere: no more points, and a penalty that keeps par steady.
    pub const STUCK: i32 = -60 * Self::POINT;

    /// Values that think nothing of any board.
    pub fn zero() -> Self {
        let lines = vec![[[0; PATTERNS]; 6]; LINES];
        Self { baselines: [0; ROUND_PIECES], weights: [lines.clone(), lines] }
    }

    /// The values that `examples/tune_bloom.rs` made.
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Values> = LazyLock::new(|| Values::from_bytes(include_bytes!("values.bin")));
        &TUNED
    }

    /// The values that `examples/tune_review.rs` made: what the tuned player gets from anyone's board.
    pub fn for_reviews() -> &'static Self {
        static LEARNT: LazyLock<Values> = LazyLock::new(|| Values::from_bytes(include_bytes!("review.bin")));
        &LEARNT
    }

    /// The worth of scoring these points now.
    pub fn of_points(points: u32) -> i32 {
        i32::try_from(points).unwrap_or(i32::MAX).min(MOST_POINTS_COUNTED) * Self::POINT
    }

    /// The worth of a board with so many pieces yet to place.
    pub fn of_grid(&self, grid: &Grid, left: usize) -> i32 {
        self.near(*grid, left)(grid)
    }

    /// The same for many boards that are one move from `start`. A move changes few lines, and only
    /// those are weighed again.
    pub(super) fn near(&self, start: Grid, left: usize) -> impl Fn(&Grid) -> i32 {
        let weights = &self.weights[stage(left)];
        let weigh = move |index: usize, line: Line| -> i32 {
            let by_face = weights[index].iter().zip(line.patterns());
            by_face.map(|(by_pattern, pattern)| by_pattern[usize::from(pattern)]).sum()
        };
        let before: [i32; LINES] = std::array::from_fn(|index| weigh(index, start.lines()[index]));
        let whole = self.baselines[left] + before.iter().sum::<i32>();
        move |grid| {
            let gains =
                grid.lines_changed(&start).map(|index| weigh(index, grid.lines()[index]) - before[index]);
            if left == 0 { 0 } else { whole + gains.sum::<i32>() }
        }
    }

    /// Moves the worth of a board towards `target`, each of its 60 weights by the error divided by
    /// `step_divisor`. Gives that error. A board that no piece follows stays at 0.
    pub fn learn(&mut self, grid: &Grid, left: usize, target: i32, step_divisor: i32) -> i32 {
        /// A baseline is one number beside 60, so it takes larger steps to keep up.
        const BASELINE_STEPS: i32 = 16;
        if left == 0 {
            return 0;
        }
        let error = target - self.of_grid(grid, left);
        let step = error / step_divisor;
        for (by_face, line) in self.weights[stage(left)].iter_mut().zip(grid.lines()) {
            for (by_pattern, pattern) in by_face.iter_mut().zip(line.patterns()) {
                by_pattern[usize::from(pattern)] += step;
            }
        }
        self.baselines[left] += BASELINE_STEPS * step;
        error
    }

    /// The baselines, then the weights, each as four little-endian bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights.iter().flatten().flatten().flatten();
        self.baselines.iter().chain(weights).flat_map(|number| number.to_le_bytes()).collect()
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut values = Self::zero();
        let weights = values.weights.iter_mut().flatten().flatten().flatten();
        for (number, &bytes) in values.baselines.iter_mut().chain(weights).zip(bytes.as_chunks().0) {
            *number = i32::from_le_bytes(bytes);
        }
        values
    }
}

fn stage(left: usize) -> usize {
    usize::from(left <= ENDGAME_PIECES)
}
