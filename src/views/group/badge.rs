//! A member's colour and initial, which are the same on every phone.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::group::{Group, Member};
use crate::play::{Name, NameKey};

const HUES: usize = 6;

#[derive(Template)]
#[template(path = "group/badge.html")]
pub struct Badge {
    hue: usize,
    /// Once the hues are taken, they come again in another shape.
    is_square: bool,
    initial: String,
}

impl HtmlSafe for Badge {}

impl Badge {
    /// A member's key picks their hue. If someone before them has it, they take the next that is free.
    pub fn of(group: &Group, member: &Member) -> Self {
        let (mut taken, mut own) = (Vec::new(), 0);
        for other in group.present().filter(|other| other.key < member.key).chain([member]) {
            let round = taken.len() / HUES * HUES;
            let mut places = (0..HUES).map(|step| round + (other.key.0 as usize + step) % HUES);
            own = places.find(|place| !taken.contains(place)).unwrap_or(round);
            taken.push(own);
        }
        Self {
            hue: own % HUES,
            is_square: own >= HUES,
            initial: member.name.map(Name::initial).unwrap_or_default(),
        }
    }
}

/// A cup with the badges of those who won it.
#[derive(Template)]
#[template(path = "group/cup.html")]
pub struct Cup(Vec<Badge>);

impl HtmlSafe for Cup {}

impl Cup {
    const MOST_ENGRAVED: usize = 3;

    pub fn of(group: &Group, champions: &[NameKey]) -> Self {
        Self(champions.iter().filter_map(|&key| Some(Badge::of(group, group.member(key)?))).collect())
    }
}
