//! Everything that a player reads, as whole Fluent messages from `assets/locales/`.

mod argument;
mod catalogue;
mod language;
mod locale;
pub mod nouns;
mod person;
pub mod rivalry;
mod scoreboard;
mod sentence;
mod tenths;
pub mod weeks;

pub use catalogue::Words;
pub use language::Language;
pub use person::Person;
pub use scoreboard::{NamedEntry, Scoreboard};
pub use sentence::Sentence;
pub use tenths::Tenths;
