//! What each move of a round of 50 gave away, judged from what its player could see.

use super::points::best_move;
use super::{Caution, Forecast, Landing, Placement, View};
use crate::rules::bloom::{Illegal, Rule};

/// One way to place a piece, and what is expected of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub landing: Landing,
    pub forecast: Forecast,
}

impl Choice {
    fn of(view: &View, placement: Placement) -> Result<Self, Illegal> {
        let landing = placement.land(&view.board, view.piece, Rule::Rows)?;
        Ok(Self { landing, forecast: Forecast::of(view, placement) })
    }
}

/// What a player did with one piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub view: View,
    pub chosen: Choice,
    /// The points player's move, or the chosen one if that promises as much.
    pub best: Choice,
}

impl Decision {
    /// The forecasts are estimates, and one that is lower by less than this is too close to call.
    const TOO_CLOSE: f64 = 3.0;

    pub fn of(view: View, placement: Placement) -> Result<Self, Illegal> {
        let chosen = Choice::of(&view, placement)?;
        let own = Choice::of(&view, best_move(&view, Caution::default()).unwrap_or(placement))?;
        let best = if own.forecast.points() > chosen.forecast.points() { own } else { chosen };
        Ok(Self { view, chosen, best })
    }

    /// The points that the chosen move is expected to give away.
    pub fn cost(&self) -> f64 {
        self.best.forecast.points() - self.chosen.forecast.points()
    }

    pub fn is_mistake(&self) -> bool {
        self.cost() >= Self::TOO_CLOSE
    }

    /// The mistakes among these moves, costliest first.
    pub fn mistakes(moves: impl IntoIterator<Item = (View, Placement)>) -> Vec<Self> {
        let decisions = moves.into_iter().filter_map(|(view, placement)| Self::of(view, placement).ok());
        let mut mistakes: Vec<_> = decisions.filter(Self::is_mistake).collect();
        mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        mistakes
    }
}
