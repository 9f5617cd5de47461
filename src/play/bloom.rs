use super::{Attempt, Dealer, Fifty, Finisher, GameId, Moment, Source, Variant};
use crate::rules::bloom::{Cell, Illegal, Rotation, Round, Rule, Snapshot};
use crate::strategy::bloom::{Ladder, Par, Placement, careful_move_from, par};

/// The time played in a round. A pause counts for [`Stopwatch::LONGEST_PAUSE`] at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopwatch {
    /// Seconds played up to the latest move.
    pub seconds: u32,
    pub last_move: Moment,
}

impl Stopwatch {
    pub const LONGEST_PAUSE: u32 = 120;

    fn started(now: Moment) -> Self {
        Self { seconds: 0, last_move: now }
    }

    /// The seconds played, with the pause since the latest move.
    pub fn reading(self, now: Moment) -> u32 {
        self.seconds.saturating_add(now.0.saturating_sub(self.last_move.0).min(Self::LONGEST_PAUSE))
    }

    fn lap(&mut self, now: Moment) {
        *self = Self { seconds: self.reading(now), last_move: now };
    }
}

/// What a link holds of a round of 50. All else follows from its deal's pieces.
pub struct FiftyRecord {
    pub par: u32,
    pub moves: Vec<Placement>,
    /// Of the piece in the tray.
    pub rotation: Rotation,
    /// Whether the player chose to stop.
    pub ended: bool,
}

/// A round of Dice Bloom, free or an attempt at a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bloom {
    pub id: GameId,
    pub attempt: Option<Attempt>,
    /// Who ended the round, where that is known.
    pub finisher: Option<Finisher>,
    round: Round,
    stopwatch: Stopwatch,
    /// `None` for an endless round.
    fifty: Option<Fifty>,
}

impl Bloom {
    pub fn free(id: GameId, rule: Rule, now: Moment, dealer: &impl Dealer) -> Self {
        Self::endless(id, None, rule, now, dealer)
    }

    /// Dailies and duels are played under Straight rows.
    /// `par` is that of a round of 50, where it is known.
    pub fn dealt(id: GameId, attempt: Attempt, par: Option<u32>, now: Moment, dealer: &impl Dealer) -> Self {
        if attempt.deal.variant != Variant::Fifty {
            return Self::endless(id, Some(attempt), Rule::Rows, now, dealer);
        }
        let occasion = attempt.deal.occasion;
        let fifty =
            Fifty::new(occasion, par.unwrap_or_else(|| Fifty::par_of(occasion, dealer)), Vec::new(), dealer);
        let (round, stopwatch) = (Round::of_fifty(fifty.piece_after(0)), Stopwatch::started(now));
        Self { id, attempt: Some(attempt), finisher: None, round, stopwatch, fifty: Some(fifty) }
    }

    fn endless(id: GameId, attempt: Option<Attempt>, rule: Rule, now: Moment, dealer: &impl Dealer) -> Self {
        let round = Round::new(rule, dealer.piece(source(id, attempt.as_ref()), 0));
        Self { id, attempt, finisher: None, round, stopwatch: Stopwatch::started(now), fifty: None }
    }

    /// Resumes an endless round. `None` if its parts contradict each other.
    pub fn restore(
        id: GameId,
        attempt: Option<Attempt>,
        state: Snapshot,
        stopwatch: Stopwatch,
        dealer: &impl Dealer,
    ) -> Option<Self> {
        let round = Round::restore(state, dealer.piece(source(id, attempt.as_ref()), state.moves))?;
        (attempt.is_none() || state.rule == Rule::Rows).then_some(Self {
            id,
            attempt,
            finisher: None,
            round,
            stopwatch,
            fifty: None,
        })
    }

    /// Resumes a round of 50 by making its moves again. `None` unless all of them are legal.
    pub fn replay(
        id: GameId,
        attempt: Attempt,
        record: FiftyRecord,
        stopwatch: Stopwatch,
        dealer: &impl Dealer,
    ) -> Option<Self> {
        let fifty = Fifty::new(attempt.deal.occasion, record.par, record.moves, dealer);
        let mut round = fifty.latest()?;
        if record.rotation != Rotation::default() {
            round.rotate(record.rotation).ok()?;
        }
        if record.ended {
            round.end().ok()?;
        }
        Some(Self { id, attempt: Some(attempt), finisher: None, round, stopwatch, fifty: Some(fifty) })
    }

    pub fn fifty(&self) -> Option<&Fifty> {
        self.fifty.as_ref()
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    /// `None` under Connected groups, where even fair play lasts too long for a medal to mean much.
    pub fn ladder(&self) -> Option<Ladder> {
        match &self.fifty {
            Some(fifty) => Some(Ladder::Fifty { par: fifty.par() }),
            None => (self.round.state().rule == Rule::Rows).then_some(Ladder::Endless),
        }
    }

    /// The careful player's move, with the piece after `turn` if that is as good as any way. Dailies
    /// and duels have no hints, because their scores are compared.
    pub fn hint(&self, turn: Rotation) -> Option<Placement> {
        if self.attempt.is_some() || self.round.is_over() {
            return None;
        }
        let &Snapshot { rule, rotation, .. } = self.round.state();
        careful_move_from(self.round.board(), rule, self.round.dealt_piece(), rotation.then(turn))
    }

    /// What the careful player makes of the pieces of an endless daily or duel that is over.
    pub fn endless_par(&self, dealer: &impl Dealer) -> Option<Par> {
        let attempt = self.attempt.as_ref().filter(|_| self.fifty.is_none() && self.round.is_over())?;
        let source = source(self.id, Some(attempt));
        Some(par(self.round.state().moves, |moves| dealer.piece(source, moves)))
    }

    pub fn rotate(&mut self, by: Rotation) -> Result<(), Illegal> {
        self.round.rotate(by)
    }

    /// Turns the piece and places it, or does neither.
    pub fn place(
        &mut self,
        turn: Rotation,
        cell: Cell,
        now: Moment,
        dealer: &impl Dealer,
    ) -> Result<(), Illegal> {
        let mut round = self.round.clone();
        round.rotate(turn)?;
        let Snapshot { rotation, moves, .. } = *round.state();
        match &mut self.fifty {
            Some(fifty) => {
                round.place(cell, fifty.piece_after(moves + 1))?;
                fifty.note(Placement { rotation, cell });
            }
            None => round.place(cell, dealer.piece(source(self.id, self.attempt.as_ref()), moves + 1))?,
        }
        self.round = round;
        self.stopwatch.lap(now);
        Ok(())
    }

    pub fn end(&mut self, now: Moment) -> Result<(), Illegal> {
        self.round.end()?;
        self.stopwatch.lap(now);
        Ok(())
    }
}

/// What deals an endless round.
fn source(id: GameId, attempt: Option<&Attempt>) -> Source {
    attempt.map_or(Source::Game(id), |attempt| Source::Deal(attempt.deal.occasion))
}
