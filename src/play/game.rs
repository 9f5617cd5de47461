use std::cmp::Ordering;

use super::group::Score;
use super::{
    Attempt, Bloom, BrowserId, Challenge, Day, Deal, Dealer, Entry, Fifty, Finisher, Five, Friends, GameId,
    Kind, Mode, Moment, Pad,
};
use crate::rules::five::Seat;

/// Where one state of a game stands against another state of the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Earlier,
    Same,
    Later,
    /// Neither leads to the other: two branches of a friend game, or two endings of any game.
    Forked,
}

/// Any game, for the code that saves and shares them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Five(Five),
    Bloom(Bloom),
    Pad(Pad),
}

impl Game {
    pub fn new_attempt(
        id: GameId,
        attempt: Attempt,
        par: Option<u32>,
        now: Moment,
        dealer: &impl Dealer,
    ) -> Self {
        match attempt.deal.kind() {
            Kind::Five => Self::Five(Five::new(id, Mode::Attempt(attempt))),
            Kind::Bloom => Self::Bloom(Bloom::dealt(id, attempt, par, now, dealer)),
        }
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Five(five) => five.id,
            Self::Bloom(bloom) => bloom.id,
            Self::Pad(pad) => pad.id,
        }
    }

    /// Whether both are states of one game.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.id().number() == other.id().number()
    }

    /// The day on which the game began, where its id or its deal tells.
    pub fn begun(&self) -> Option<Day> {
        self.id().begun().or_else(|| self.deal()?.begun())
    }

    pub fn seats(&self) -> &'static [Seat] {
        match self {
            Self::Five(five) => five.position().seats(),
            Self::Bloom(_) => &[Seat::FIRST],
            Self::Pad(pad) => pad.names.seats(),
        }
    }

    /// Whether a seat has filled its last box, or ended its round. On a pad nobody has, so it never counts.
    pub fn has_finished(&self, seat: Seat) -> bool {
        match self {
            Self::Five(five) => five.has_finished(seat),
            Self::Bloom(_) => self.is_over(),
            Self::Pad(_) => false,
        }
    }

    pub fn finisher(&self, seat: Seat) -> Option<Finisher> {
        match self {
            Self::Five(five) => five.finishers[seat],
            Self::Bloom(bloom) => bloom.finisher,
            Self::Pad(_) => None,
        }
    }

    pub fn set_finisher(&mut self, seat: Seat, finisher: Option<Finisher>) {
        match self {
            Self::Five(five) => five.finishers[seat] = finisher,
            Self::Bloom(bloom) => bloom.finisher = finisher,
            Self::Pad(_) => {}
        }
    }

    /// The first seat that has a browser's mark.
    pub fn seat_marked_by(&self, browser: BrowserId) -> Option<Seat> {
        let own = Some(Finisher::Browser(browser.mark(self.id())));
        self.seats().iter().copied().find(|&seat| self.finisher(seat) == own)
    }

    /// What a finished daily gives to a group.
    pub fn score_in_groups(&self) -> Option<Score> {
        let attempt = self.attempt()?;
        attempt.deal.score_in_groups(self.score(Seat::FIRST), self.begun()?, attempt.finished?)
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Five(five) => five.position().is_over(),
            Self::Bloom(bloom) => bloom.round().is_over(),
            Self::Pad(pad) => pad.position().is_over(),
        }
    }

    /// Whether any move has been made. A turned piece counts, because it is part of the link.
    pub fn is_begun(&self) -> bool {
        self.distance() > 0
            || matches!(self, Self::Bloom(bloom) if bloom.round().state().rotation.quarters() > 0)
    }

    /// The seat to move, which is the first in a game for one.
    pub fn to_move(&self) -> Seat {
        match self {
            Self::Five(five) => five.position().to_move(),
            Self::Bloom(_) => Seat::FIRST,
            Self::Pad(pad) => pad.position().to_move(),
        }
    }

    pub fn score(&self, seat: Seat) -> u32 {
        match self {
            Self::Five(five) => five.position().card(seat).total().into(),
            Self::Bloom(bloom) => bloom.round().state().score,
            Self::Pad(pad) => pad.position().card(seat).total().into(),
        }
    }

    pub fn five(&self) -> Option<&Five> {
        if let Self::Five(five) = self { Some(five) } else { None }
    }

    pub fn friends(&self) -> Option<&Friends> {
        self.five()?.friends()
    }

    pub fn friends_mut(&mut self) -> Option<&mut Friends> {
        match self {
            Self::Five(Five { mode: Mode::Friend(friends), .. }) => Some(friends),
            _ => None,
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Five(five) => five.attempt(),
            Self::Bloom(bloom) => bloom.attempt.as_ref(),
            Self::Pad(_) => None,
        }
    }

    pub fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        match self {
            Self::Five(Five { mode: Mode::Attempt(attempt), .. })
            | Self::Bloom(Bloom { attempt: Some(attempt), .. }) => Some(attempt),
            _ => None,
        }
    }

    pub fn deal(&self) -> Option<Deal> {
        self.attempt().map(|attempt| attempt.deal)
    }

    pub fn fifty(&self) -> Option<&Fifty> {
        if let Self::Bloom(bloom) = self { bloom.fifty() } else { None }
    }

    /// The result of a finished daily or duel.
    pub fn entry(&self) -> Option<Entry> {
        let Attempt { player, begun_by, given_away, .. } = *self.attempt().filter(|_| self.is_over())?;
        Some(Entry { player, begun_by, given_away, score: self.score(Seat::FIRST) })
    }

    /// The challenge that a finished daily or duel offers.
    pub fn challenge(&self) -> Option<Challenge> {
        let (attempt, entry) = (self.attempt()?, self.entry()?);
        let (standings, par) = (attempt.rivals.with([entry]), self.fifty().map(Fifty::par));
        Some(Challenge { deal: attempt.deal, standings, sender: entry.id(), par })
    }

    /// Compares two states of one game: a friend game by its moves, any other by the dice seen.
    /// Names are no progress.
    pub fn against(&self, other: &Self) -> Progress {
        if let Some((this, that)) = self.five().zip(other.five()).filter(|_| self.friends().is_some()) {
            return match (!this.leads_to(that), !that.leads_to(this)) {
                (false, false) => Progress::Same,
                (false, true) => Progress::Earlier,
                (true, false) => Progress::Later,
                (true, true) => Progress::Forked,
            };
        }
        match self.distance().cmp(&other.distance()) {
            Ordering::Less => Progress::Earlier,
            Ordering::Equal if self.is_over() && !self.ends_like(other) => Progress::Forked,
            Ordering::Equal => Progress::Same,
            Ordering::Greater => Progress::Later,
        }
    }

    /// How far the game has come, to compare with other states of it. A finished game is furthest,
    /// unless it is a pad, which can still be corrected.
    pub fn distance(&self) -> usize {
        match self {
            Self::Pad(pad) => pad.revision() as usize,
            _ if self.is_over() => usize::MAX,
            Self::Bloom(bloom) => bloom.round().state().moves as usize,
            Self::Five(five) => {
                let (played, rolls) = (five.position().played(), five.position().current().rolls_made());
                if five.friends().is_some() {
                    return played.len() * 4 + rolls;
                }
                // Only the person's rolls count, so that a box can be taken back, and a reply with it.
                let own = played.iter().filter(|done| done.seat == Seat::FIRST);
                own.map(|done| done.turn.rolls_made()).sum::<usize>() + rolls
            }
        }
    }

    /// See [`Five::learn_from`]. Nothing is taken back in Dice Bloom.
    pub fn learn_from(&mut self, other: &Five) {
        if let Self::Five(five) = self {
            five.learn_from(other);
        }
    }

    fn ends_like(&self, other: &Self) -> bool {
        let has_same_play = match (self, other) {
            (Self::Five(this), Self::Five(that)) => this.position() == that.position(),
            (Self::Bloom(this), Self::Bloom(that)) => this.round() == that.round(),
            (Self::Pad(this), Self::Pad(that)) => this == that,
            _ => false,
        };
        has_same_play && self.entry().map(|entry| entry.id()) == other.entry().map(|entry| entry.id())
    }
}
