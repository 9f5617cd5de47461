//! A week of one daily, from Monday to Sunday, and who wins it.

use std::cmp::Reverse;

use crate::play::{Day, Kind, Name, NameKey};

/// One person's week.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub key: NameKey,
    pub name: Option<Name>,
    /// Monday's first.
    pub scores: [Option<u32>; 7],
    /// For each day, one for playing and one for each player with a lower score.
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Week {
    pub kind: Kind,
    pub monday: Day,
    /// Those who have played, the most points first.
    pub places: Vec<Place>,
    /// Whether the points were counted from all the scores. If not, nobody can be said to lead.
    pub is_exact: bool,
    /// How many people, with fewer points, the week's link had no room for.
    pub left_out: usize,
}

impl Week {
    /// Counts the points.
    pub fn new(kind: Kind, monday: Day, mut places: Vec<Place>) -> Self {
        let all: Vec<_> = places.iter().map(|place| place.scores).collect();
        let earned = |(day, score): (usize, &Option<u32>)| {
            let is_beaten = |other: &[Option<u32>; 7]| other[day].is_some() && other[day] < *score;
            u32::from(score.is_some()) + all.iter().map(|other| u32::from(is_beaten(other))).sum::<u32>()
        };
        for place in &mut places {
            place.points = place.scores.iter().enumerate().map(earned).sum();
        }
        places.retain(|place| place.points > 0);
        places.sort_by_key(|place| (Reverse(place.points), place.name, place.key));
        Self { kind, monday, places, is_exact: true, left_out: 0 }
    }

    pub fn days(&self) -> [Day; 7] {
        self.monday.following_week()
    }

    pub fn sunday(&self) -> Day {
        self.days()[6]
    }

    pub fn has_ended(&self, today: Day) -> bool {
        self.sunday() < today
    }

    /// How many people have played.
    pub fn count(&self) -> usize {
        self.places.len() + self.left_out
    }

    /// Those with the most points. There are none in a week of one player, or where scores are missing.
    pub fn leaders(&self) -> &[Place] {
        let most = self.places.first().filter(|_| self.is_exact && self.count() > 1).map(|best| best.points);
        &self.places[..self.places.partition_point(|place| Some(place.points) == most)]
    }

    /// In their order, which no rename changes.
    pub fn leader_keys(&self) -> Vec<NameKey> {
        let mut keys: Vec<_> = self.leaders().iter().map(|place| place.key).collect();
        keys.sort();
        keys
    }

    /// The place of a number of points, from 1. Equal points share one.
    pub fn rank(&self, points: u32) -> usize {
        1 + self.places.iter().filter(|place| place.points > points).count()
    }

    pub fn place_of(&self, key: Option<NameKey>) -> Option<&Place> {
        self.places.iter().find(|place| Some(place.key) == key)
    }

    pub fn has_scores(&self) -> bool {
        self.places.iter().any(|place| place.scores.iter().any(Option::is_some))
    }
}
