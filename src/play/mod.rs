//! A game as people play it: its mode and players, dailies and duels, a player's history, and groups.
//!
//! Nothing here reads a clock or holds a key. The time and the dice are passed in.

mod appraisal;
mod bloom;
mod calendar;
mod contest;
mod deal;
mod dealer;
mod digest;
mod fifty;
mod finisher;
mod five;
mod friends;
mod game;
mod game_id;
pub mod group;
pub mod history;
mod kind;
mod name;
mod notes;
mod pad;
mod preferences;
mod profile;
mod seat_notes;
mod seats;
mod standings;
mod take_backs;
mod turn_news;
mod variant;

pub use appraisal::{Appraisal, whole_points};
pub use bloom::{Bloom, FiftyRecord, Stopwatch};
pub use calendar::{Day, Moment, Zone};
pub use contest::{Contest, Entrant};
pub use deal::{Attempt, Challenge, Deal, DuelId, Occasion, Party};
pub use dealer::{Dealer, Source};
pub use digest::digest;
pub use fifty::Fifty;
pub use finisher::{BrowserId, Finisher, Mark};
pub use five::{Five, Mode};
pub use friends::{Friends, LineUp};
pub use game::{Game, Progress};
pub use game_id::{GameId, GameKey};
pub use kind::{ByKind, Kind};
pub use name::{Name, NameKey, NameTooLong, Nickname};
pub use notes::{Listing, News, Notes, Told};
pub use pad::{OpenTurn, Pad, Written};
pub use preferences::{Preferences, Theme};
pub use profile::{PersonalLink, Profile};
pub use seat_notes::{FormerName, PutAside, SeatNotes};
pub use seats::{KnownSeats, Seats};
pub use standings::{Entry, EntryId, Player, PlayerId, Standings};
pub use take_backs::{Grounds, TakeBack, Withdrawal};
pub use turn_news::{LeadChange, TurnNews};
pub use variant::Variant;
