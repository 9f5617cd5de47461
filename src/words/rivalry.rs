//! How a rivalry stands.

use std::cmp::Ordering;

use super::{Person, Sentence, Words};
use crate::play::history::{Record, Rival};

/// Such as "You lead Ana by 12–9 in games won."
pub fn record(say: &Words, rival: &Rival) -> Sentence {
    let (name, Record { won, lost, .. }) = (Person::named(say, rival.name), rival.record);
    match won.cmp(&lost) {
        Ordering::Greater => say.rival_behind(name, won, lost),
        Ordering::Less => say.rival_ahead(name, lost, won),
        Ordering::Equal if won == 0 => say.rival_untied(name),
        Ordering::Equal => say.rival_level(name, won),
    }
}
