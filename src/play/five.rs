use super::{Attempt, Day, Dealer, Finisher, Friends, GameId, Grounds, Source, TakeBack};
use crate::rules::five::{BySeat, Category, Holds, Illegal, Move, Position, Rows, Seat};
use crate::strategy::five::{Computer, Level};

/// Who plays a game of Dice Five, and for what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Practice,
    /// A daily or a duel.
    Attempt(Attempt),
    Friend(Box<Friends>),
    /// The person has the first seat.
    Computer(Level),
}

/// A game of Dice Five in one of its modes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Five {
    pub id: GameId,
    pub mode: Mode,
    /// Who filled each seat's last box, where that is known.
    pub finishers: BySeat<Option<Finisher>>,
    /// The marks of the latest states that were taken back, oldest first.
    pub take_backs: Vec<TakeBack>,
    position: Position,
}

impl Five {
    pub fn new(id: GameId, mode: Mode) -> Self {
        let position = match &mode {
            Mode::Practice | Mode::Attempt(_) => Position::solo(),
            Mode::Computer(_) => Position::new(&BySeat::two((), ())),
            Mode::Friend(friends) => Position::new(&friends.names),
        };
        Self { id, mode, finishers: position.totals().map(|_, _| None), take_backs: Vec::new(), position }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn roll(&mut self, holds: Holds, dealer: &impl Dealer) -> Result<(), Illegal> {
        self.position.roll(holds, &self.rows(dealer)).map(drop)
    }

    pub fn play(&mut self, choice: Move, dealer: &impl Dealer) -> Result<(), Illegal> {
        match choice {
            Move::Roll(holds) => self.roll(holds, dealer),
            Move::Fill(category) => self.fill(category),
        }
    }

    /// The game as it stood after this many moves.
    pub fn rewound(&self, moves: usize, dealer: &impl Dealer) -> Result<Self, Illegal> {
        let mut earlier = Self::new(self.id, self.mode.clone());
        self.position.moves().take(moves).try_for_each(|(_, choice)| earlier.play(choice, dealer))?;
        earlier.finishers =
            self.finishers.map(|seat, finisher| finisher.filter(|_| earlier.has_finished(seat)));
        earlier.take_backs.clone_from(&self.take_backs);
        if let Mode::Friend(friends) = &mut earlier.mode {
            friends.stood_in = friends.stood_in.before(earlier.position.played().len());
        }
        Ok(earlier)
    }

    pub fn move_count(&self) -> usize {
        self.position.moves().count()
    }

    /// The turn, counted over all seats from 0, and the seat of each move.
    pub fn moves_by_turn(&self) -> impl Iterator<Item = (usize, Seat)> {
        self.position.moves().scan(0, |turn, (seat, choice)| {
            let next = *turn + usize::from(matches!(choice, Move::Fill(_)));
            Some((std::mem::replace(turn, next), seat))
        })
    }

    /// How many moves two states of one game begin with alike.
    pub fn shared_moves(&self, other: &Self) -> usize {
        self.position.moves().zip(other.position.moves()).take_while(|(this, that)| this == that).count()
    }

    /// Whether another state of this game has all of this one's moves.
    pub fn leads_to(&self, other: &Self) -> bool {
        self.shared_moves(other) == self.move_count()
    }

    /// The first turn in which two states of one game differ, counted over all seats from 0.
    pub fn parting_turn(&self, other: &Self) -> usize {
        let shared = self.position.moves().take(self.shared_moves(other));
        shared.filter(|(_, choice)| matches!(choice, Move::Fill(_))).count()
    }

    /// The seat of the latest turn that has ended, if the computer played that for them.
    pub fn last_stood_in(&self) -> Option<Seat> {
        let (last, earlier) = self.position.played().split_last()?;
        self.friends()?.stood_in.has(earlier.len()).then_some(last.seat)
    }

    /// Whether a seat has filled its last box.
    pub fn has_finished(&self, seat: Seat) -> bool {
        self.position.card(seat).empty_boxes().next().is_none()
    }

    /// Fills a box. Against the computer, [`Five::play_turn_as`] must follow.
    pub fn fill(&mut self, category: Category) -> Result<(), Illegal> {
        self.position.fill(category)
    }

    /// Makes a turn's opening roll and then its `rerolls`, dealing its dice only once.
    pub fn replay_rolls(&mut self, rerolls: &[Holds], dealer: &impl Dealer) -> Result<(), Illegal> {
        let rows = self.rows(dealer);
        [Holds::NONE].iter().chain(rerolls).try_for_each(|&holds| self.position.roll(holds, &rows).map(drop))
    }

    /// The seat whose box can be taken back: nobody has rolled since but the computer, in its reply.
    /// A stand-in's box stays, since the others have seen its dice.
    pub fn seat_to_undo(&self) -> Option<Seat> {
        match &self.mode {
            _ if !self.position.can_undo() => None,
            Mode::Friend(_) if self.last_stood_in().is_some() => None,
            Mode::Friend(_) => self.position.played().last().map(|played| played.seat),
            _ => Some(Seat::FIRST),
        }
    }

    /// Takes back that box, and the computer's reply to it, which is later played with the same dice.
    pub fn undo(&mut self) -> Result<(), Illegal> {
        if self.position.can_undo() && self.seat_to_undo().is_none() {
            return Err(Illegal::NothingToUndo);
        }
        let undone = self.clone();
        self.position.undo()?;
        self.finishers[self.position.to_move()] = None;
        if self.computer_to_move().is_some() {
            self.position.unroll();
            self.position.undo()?;
        }
        self.withdraw(&undone, Some(self.position.to_move()), Grounds::Mistake);
        Ok(())
    }

    /// Lets the computer play what is left of an absent friend's turn.
    pub fn stand_in(&mut self, dealer: &impl Dealer) -> Result<(), Illegal> {
        let turn = self.position.played().len();
        self.play_turn_as(Computer::Medium, dealer)?;
        if let Mode::Friend(friends) = &mut self.mode {
            friends.stood_in.add(turn);
        }
        Ok(())
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.mode {
            Mode::Computer(level) if self.position.to_move() == Seat::SECOND => Some(level),
            _ => None,
        }
    }

    /// Lets the computer play the seat to move. It sees each roll only once it is made.
    pub fn play_turn_as(&mut self, computer: Computer<'_>, dealer: &impl Dealer) -> Result<(), Illegal> {
        let seat = self.position.to_move();
        let is_last_word = seat == Seat::SECOND && self.position.round() + 1 == Position::ROUNDS;
        let rival_final = is_last_word.then(|| self.position.card(Seat::FIRST).total());
        let plan = computer.plan(self.position.card(seat), rival_final);
        let rows = self.rows(dealer);
        let mut dice =
            self.position.current().dice().map_or_else(|| self.position.roll(Holds::NONE, &rows), Ok)?;
        loop {
            match plan.choose(dice, self.position.current().rolls_left()) {
                Move::Roll(holds) => dice = self.position.roll(holds, &rows)?,
                Move::Fill(category) => {
                    self.position.fill(category)?;
                    self.finishers[seat] = self.has_finished(seat).then_some(Finisher::Computer);
                    return Ok(());
                }
            }
        }
    }

    /// What the computer scores with the dice of this daily or duel; `None` in any other mode.
    pub fn score_of(&self, computer: Computer<'_>, dealer: &impl Dealer) -> Option<u16> {
        let Mode::Attempt(_) = self.mode else { return None };
        let mut attempt = Self::new(self.id, self.mode.clone());
        while !attempt.position.is_over() {
            attempt.play_turn_as(computer, dealer).ok()?;
        }
        Some(attempt.position.card(Seat::FIRST).total())
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.mode {
            Mode::Attempt(attempt) => Some(attempt),
            _ => None,
        }
    }

    pub fn friends(&self) -> Option<&Friends> {
        match &self.mode {
            Mode::Friend(friends) => Some(friends),
            _ => None,
        }
    }

    /// The game that follows a finished one with opponents. It is the same however often it is asked
    /// for, and by whom. `dealer` is the finished game's.
    pub fn rematch(&self, today: Day, dealer: &impl Dealer) -> Option<Self> {
        let next = dealer.rematch_id(self.id);
        match &self.mode {
            _ if !self.position.is_over() => None,
            Mode::Practice | Mode::Attempt(_) => None,
            Mode::Computer(_) => Some(Self::new(GameId::new(today, next.0), self.mode.clone())),
            Mode::Friend(friends) => {
                let id = self.id.followed_by(next, today);
                Some(Self::new(id, Mode::Friend(friends.rematch(self.position.totals()).into())))
            }
        }
    }

    fn rows(&self, dealer: &impl Dealer) -> Rows {
        let (source, history) = match &self.mode {
            Mode::Attempt(attempt) => (Source::Deal(attempt.deal.occasion), &[][..]),
            // With the moves in the seed, playing ahead alone does not show the real game's dice.
            Mode::Friend(_) => (Source::Game(self.id), self.position.played()),
            Mode::Practice | Mode::Computer(_) => (Source::Game(self.id), &[][..]),
        };
        dealer.rows(source, self.position.to_move(), self.position.round(), history)
    }
}
