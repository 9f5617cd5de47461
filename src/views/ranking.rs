//! Players in order: the first three on a podium, and the rest in a list.

use askama::Template;
use askama::filters::HtmlSafe;

use super::slugs;
use crate::play::{EntryId, Seats};
use crate::rules::five::{BySeat, Seat, Totals};
use crate::words::{NamedEntry, Person, Sentence, Words};

const STEPS: usize = 3;

/// One player's place.
pub struct Rank {
    /// From 1. Equal scores share one.
    pub place: usize,
    pub label: Sentence,
    pub score: u32,
    pub is_own: bool,
    pub holder: Holder,
}

impl Rank {
    /// Best first, except that two players keep the order of the card's columns.
    pub fn of_seats(totals: &Totals, names: &BySeat<Person>, own: Option<Seats>) -> Vec<Self> {
        let is_pair = names.seats().len() == 2;
        let rank = |(seat, name): (Seat, &Person)| Self {
            place: totals.place(seat),
            label: name.label.clone(),
            score: totals[seat].into(),
            is_own: own == Some(Seats::One(seat)),
            holder: if is_pair { Holder::Total(seat) } else { Holder::Seat(seat) },
        };
        let mut ranks: Vec<_> = names.iter().map(rank).collect();
        if !is_pair {
            ranks.sort_by_key(|rank| rank.place);
        }
        ranks
    }

    pub fn of_entry(say: &Words, entry: &NamedEntry) -> Self {
        let &NamedEntry { id, player, ref name, place, is_own, given_away, played_best } = entry;
        let label = if is_own { name.as_own_row(say) } else { name.label.clone() };
        Self {
            place,
            label,
            score: id.score,
            is_own,
            holder: Holder::Entry {
                data_name: slugs::name(player.nickname.name),
                id,
                given_away,
                played_best,
            },
        }
    }
}

/// What a rank stands for, which decides its colour and its `data-` attributes.
pub enum Holder {
    Entry {
        data_name: String,
        id: EntryId,
        given_away: Option<u16>,
        played_best: bool,
    },
    /// A seat whose total the page gives nowhere else.
    Total(Seat),
    Seat(Seat),
    /// A player of whom the page has a fuller record.
    Summary,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Podium,
    List,
}

#[derive(Template)]
#[template(path = "parts/ranking.html")]
pub struct Ranking {
    say: &'static Words,
    shape: Shape,
    ranks: Vec<Rank>,
    left_out: usize,
}

impl HtmlSafe for Ranking {}

impl Ranking {
    /// The first three of `ranks`, best first. Two may come in either order.
    pub fn podium(say: &'static Words, ranks: impl IntoIterator<Item = Rank>) -> Self {
        Self { say, shape: Shape::Podium, ranks: ranks.into_iter().take(STEPS).collect(), left_out: 0 }
    }

    /// Those whom the podium has no room for. `left_out` more are known only by their number.
    pub fn rest(say: &'static Words, ranks: impl IntoIterator<Item = Rank>, left_out: usize) -> Option<Self> {
        let ranks: Vec<_> = ranks.into_iter().skip(STEPS).collect();
        (!ranks.is_empty() || left_out > 0).then_some(Self { say, shape: Shape::List, ranks, left_out })
    }
}
