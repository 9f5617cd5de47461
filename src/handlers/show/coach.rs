//! The coach of practice games. It keeps nothing: the latest choice is read from the link.

use crate::handlers::visit::Visit;
use crate::play::{Five, Mode};
use crate::routes::Href;
use crate::rules::Face;
use crate::rules::five::{Move, Position, Roll, Scorecard};
use crate::strategy::{Decision, Table};

/// Where cookies are blocked, this query flag stands in for the preference.
const FLAG: &str = "coach";

pub fn is_on(visit: &Visit<'_>, five: &Five) -> bool {
    five.mode == Mode::Practice && (visit.device.preferences().coach || visit.query.coach.is_some())
}

/// `href` with the flag, if the request came with it.
pub fn carry(visit: &Visit<'_>, five: &Five, href: Href) -> Href {
    if five.mode == Mode::Practice && visit.query.coach.is_some() { href.with_flag(FLAG) } else { href }
}

/// Saves the choice, and gives `href` as it must be to show it.
pub fn switch(visit: &mut Visit<'_>, turn_on: bool, href: Href) -> Href {
    visit.device.change_preferences(|preferences| preferences.coach = turn_on);
    if turn_on && !visit.device.has_cookies() { href.with_flag(FLAG) } else { href }
}

/// The choice that led to the position, judged. A turn's opening roll is no choice.
pub async fn latest_decision(visit: &Visit<'_>, five: &Five) -> Option<Decision> {
    let choice =
        Some(five).filter(|five| is_on(visit, five)).and_then(|five| Choice::latest(five.position()))?;
    choice.judge(visit.app.solver.table().await)
}

/// A move with what the player saw when they made it.
struct Choice {
    card: Scorecard,
    dice: Roll,
    rolls_left: usize,
    chosen: Move,
}

impl Choice {
    /// For a game of one player.
    fn latest(position: &Position) -> Option<Self> {
        let turn = position.current();
        if turn.dice().is_some() {
            let (dice, holds) = turn.steps().filter_map(|(dice, holds)| Some((dice, holds?))).last()?;
            let card = *position.card(position.to_move());
            return Some(Self { card, dice, rolls_left: turn.rolls_left() + 1, chosen: Move::Roll(holds) });
        }
        let (last, earlier) = position.played().split_last()?;
        let mut card = Scorecard::default();
        for played in earlier {
            card.fill(played.category, played.turn.dice()?).ok()?;
        }
        let (dice, rolls_left) = (last.turn.dice()?, last.turn.rolls_left());
        Some(Self { card, dice, rolls_left, chosen: Move::Fill(last.category) })
    }

    fn judge(&self, table: &Table) -> Option<Decision> {
        let Self { dice, rolls_left, chosen, .. } = *self;
        let moves = table.rank_moves(&self.card, dice, rolls_left);
        let (best, own) = (moves.first()?, moves.iter().find(|ranked| self.is_same_as(ranked.choice))?);
        let cost = best.value - own.value;
        Some(Decision { dice, rolls_left, chosen, best: if cost > 0.0 { best.choice } else { chosen }, cost })
    }

    /// Keeping either of two equal dice is one and the same move.
    fn is_same_as(&self, other: Move) -> bool {
        let faces = |holds| {
            let mut faces: Vec<_> = self.dice.kept(holds).map(Face::pips).collect();
            faces.sort_unstable();
            faces
        };
        match (self.chosen, other) {
            (Move::Roll(own), Move::Roll(other)) => faces(own) == faces(other),
            (own, other) => own == other,
        }
    }
}
