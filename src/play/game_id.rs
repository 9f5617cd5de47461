use super::{Day, Deal, Dealer, Game, Occasion};

/// Tells a game from every other, and says on which day it began.
///
/// It has a mark, the day and 32 random bits, so the day costs a link no room. An id from before
/// format version 3 is 64 random bits, and has no day. Two friends may tap Rematch on different days
/// and must reach one game, so only its [`number`](GameId::number) says which game it is, and deals its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub u64);

impl GameId {
    const MARK: u64 = 0xD1CE << 48;
    const MARK_BITS: u64 = 0xFFFF << 48;
    const DAY_BITS: u64 = 0xFFFF << 32;
    const RANDOM_BITS: u64 = 0xFFFF_FFFF;

    pub fn new(begun: Day, random: u64) -> Self {
        Self(Self::MARK | u64::from(begun.0) << 32 | random & Self::RANDOM_BITS)
    }

    pub fn begun(self) -> Option<Day> {
        let day = u16::try_from((self.0 & Self::DAY_BITS) >> 32).ok()?;
        (self.0 & Self::MARK_BITS == Self::MARK).then_some(Day(day))
    }

    /// The id of a friend game's rematch, made from what the dealer gives for it. That of an older
    /// format's game has no day, because a server of that version may already have made it.
    pub fn followed_by(self, dealt: Self, today: Day) -> Self {
        if self.begun().is_some() { Self::new(today, dealt.0) } else { dealt }
    }

    /// The id without its day.
    pub fn number(self) -> u64 {
        if self.begun().is_some() { self.0 & !Self::DAY_BITS } else { self.0 }
    }
}

/// Tells a finished or dropped game from the others of one player. All attempts at a deal share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKey(pub u32);

impl GameKey {
    pub const BITS: u32 = 24;

    /// A game goes by the id of its rematch, so that the rematch can find it: see [`GameKey::before`].
    pub fn of(game: &Game, dealer: &impl Dealer) -> Self {
        game.deal().map_or_else(|| Self::before(dealer.rematch_id(game.id())), Self::of_deal)
    }

    /// The key of the game whose rematch has this id.
    pub fn before(rematch: GameId) -> Self {
        Self::of_number(rematch.0)
    }

    pub fn of_deal(deal: Deal) -> Self {
        Self::of_number(match deal.occasion {
            Occasion::Daily(day) => (deal.variant as u64) << u16::BITS | u64::from(day.0),
            // The lowest bits are the same in all of a secret's duels.
            Occasion::Duel(id) => id.0 >> Self::BITS,
        })
    }

    fn of_number(number: u64) -> Self {
        Self(u32::try_from(number % (1 << Self::BITS)).unwrap_or_default())
    }
}
