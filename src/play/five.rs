use super::{Daily, Dealer, GameId, Name, Source};
use crate::rules::five::{self, Category, Holds, Illegal, Move, Outcome, Rows, Seat};
use crate::strategy::{Computer, Level};

/// Who plays a game of Dice Five, and for what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Practice,
    Daily(Daily),
    Friend(Friends),
    /// The person has the first seat.
    Computer(Level),
}

/// The two players of a friend game, by seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Friends {
    pub names: [Name; 2],
    /// The games of the series that each had won before this one.
    pub wins: [u8; 2],
}

impl Friends {
    /// The series once a game with this outcome is counted.
    pub fn after(mut self, outcome: Option<Outcome>) -> Self {
        if let Some(Outcome::Won(seat)) = outcome {
            self.wins[seat.index()] = self.wins[seat.index()].saturating_add(1);
        }
        self
    }
}

/// A game of Dice Five in one of its modes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Five {
    pub id: GameId,
    pub mode: Mode,
    game: five::Game,
}

impl Five {
    pub fn new(id: GameId, mode: Mode) -> Self {
        let game = match mode {
            Mode::Practice | Mode::Daily(_) => five::Game::solo(),
            Mode::Friend(_) | Mode::Computer(_) => five::Game::for_two(),
        };
        Self { id, mode, game }
    }

    pub fn game(&self) -> &five::Game {
        &self.game
    }

    pub fn roll(&mut self, holds: Holds, dealer: &impl Dealer) -> Result<(), Illegal> {
        self.game.roll(holds, &self.rows(dealer)).map(drop)
    }

    /// Fills a box. Against the computer, [`Five::play_turn_as`] must follow.
    pub fn fill(&mut self, category: Category) -> Result<(), Illegal> {
        self.game.fill(category)
    }

    /// Makes a turn's opening roll and then its `rerolls`, dealing its dice only once.
    pub fn replay_rolls(&mut self, rerolls: &[Holds], dealer: &impl Dealer) -> Result<(), Illegal> {
        let rows = self.rows(dealer);
        [Holds::NONE].iter().chain(rerolls).try_for_each(|&holds| self.game.roll(holds, &rows).map(drop))
    }

    /// Whether the mode lets a slipped tap be taken back. With an opponent it never does.
    pub fn allows_undo(&self) -> bool {
        matches!(self.mode, Mode::Practice | Mode::Daily(_))
    }

    pub fn undo(&mut self) -> Result<(), Illegal> {
        if self.allows_undo() { self.game.undo() } else { Err(Illegal::NoUndoWithOpponent) }
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.mode {
            Mode::Computer(level) if self.game.to_move() == Seat::Second => Some(level),
            _ => None,
        }
    }

    /// Lets the computer play the seat to move. It sees each roll only once it is made.
    pub fn play_turn_as(&mut self, computer: Computer<'_>, dealer: &impl Dealer) -> Result<(), Illegal> {
        let seat = self.game.to_move();
        let is_last_word = seat == Seat::Second && self.game.round() + 1 == five::Game::ROUNDS;
        let rival_final = is_last_word.then(|| self.game.card(Seat::First).total());
        let plan = computer.plan(self.game.card(seat), rival_final);
        let rows = self.rows(dealer);
        let mut dice = self.game.roll(Holds::NONE, &rows)?;
        loop {
            match plan.choose(dice, self.game.current().rolls_left()) {
                Move::Roll(holds) => dice = self.game.roll(holds, &rows)?,
                Move::Fill(category) => return self.game.fill(category),
            }
        }
    }

    /// What the computer scores with the dice of this daily; `None` in any other mode.
    pub fn daily_score_of(&self, computer: Computer<'_>, dealer: &impl Dealer) -> Option<u16> {
        let Mode::Daily(_) = self.mode else { return None };
        let mut attempt = Self::new(self.id, self.mode.clone());
        while !attempt.game.is_over() {
            attempt.play_turn_as(computer, dealer).ok()?;
        }
        Some(attempt.game.card(Seat::First).total())
    }

    /// The next game of a finished friend game's series, with the seats swapped.
    pub fn friend_rematch(&self, dealer: &impl Dealer) -> Option<Self> {
        let Mode::Friend(friends) = self.mode else { return None };
        let mut friends = friends.after(Some(self.game.outcome()?));
        friends.names.reverse();
        friends.wins.reverse();
        Some(Self::new(dealer.rematch_id(self.id), Mode::Friend(friends)))
    }

    fn rows(&self, dealer: &impl Dealer) -> Rows {
        let (source, history) = match &self.mode {
            Mode::Daily(daily) => (Source::Daily(daily.day), &[][..]),
            // With the moves in the seed, playing ahead alone does not show the real game's dice.
            Mode::Friend(_) => (Source::Game(self.id), self.game.played()),
            Mode::Practice | Mode::Computer(_) => (Source::Game(self.id), &[][..]),
        };
        dealer.rows(source, self.game.to_move(), self.game.round(), history)
    }
}
