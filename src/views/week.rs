//! A week from Monday to Sunday: its table, and the page of a link that holds nothing else.

use askama::Template;
use askama::filters::HtmlSafe;

use super::group::Badge;
use super::preview::PreviewTags;
use super::ranking::{Holder, Rank, Ranking};
use super::{Frame, Notice, slugs};
use crate::messages;
use crate::play::group::{Group, Place, Week};
use crate::play::{Day, NameKey};
use crate::routes::{Href, Route};
use crate::words::{Sentence, Words, nouns, weeks};

#[derive(Template)]
#[template(path = "parts/week_table.html")]
pub struct WeekTable<'a> {
    pub say: &'static Words,
    pub week: &'a Week,
    /// `None` for a link that holds only the week.
    pub group: Option<&'a Group>,
    pub own: Option<NameKey>,
    pub today: Day,
}

impl HtmlSafe for WeekTable<'_> {}

struct WeekLine<'w> {
    place: &'w Place,
    badge: Option<Badge>,
    label: Sentence,
    is_own: bool,
    is_champion: bool,
    /// Each day's score, and whether it was the best of two or more.
    days: Vec<Option<(u32, bool)>>,
}

impl WeekTable<'_> {
    /// That of a week that has been won.
    pub(super) fn podium(&self) -> Option<Ranking> {
        let rank = |line: WeekLine<'_>| Rank {
            place: self.week.rank(line.place.points),
            label: line.label,
            score: line.place.points,
            is_own: false,
            holder: Holder::Summary,
        };
        self.is_won().then(|| Ranking::podium(self.say, self.lines().into_iter().map(rank)))
    }

    fn is_won(&self) -> bool {
        self.week.has_ended(self.today) && !self.week.leaders().is_empty()
    }

    /// How many of the week's days have begun, or have a score from a zone that is ahead.
    fn days_begun(&self) -> usize {
        let has_begun = |&(place, day): &(usize, Day)| {
            day <= self.today || self.week.places.iter().any(|row| row.scores[place].is_some())
        };
        self.week.days().into_iter().enumerate().filter(has_begun).count()
    }

    fn lines(&self) -> Vec<WeekLine<'_>> {
        let (say, week) = (self.say, self.week);
        let day = |(day, score): (usize, Option<u32>)| {
            let all: Vec<_> = week.places.iter().filter_map(|place| place.scores[day]).collect();
            score.map(|score| {
                (score, week.left_out == 0 && all.len() > 1 && all.iter().all(|&other| other <= score))
            })
        };
        let lines = week.places.iter().map(|place| {
            let is_own = Some(place.key) == self.own;
            WeekLine {
                place,
                badge: self.group.and_then(|group| Some(Badge::of(group, group.member(place.key)?))),
                label: nouns::row_label(say, place.name, is_own),
                is_own,
                is_champion: self.is_won() && week.rank(place.points) == 1,
                days: place.scores.into_iter().enumerate().map(day).filter(|_| week.has_scores()).collect(),
            }
        });
        lines.collect()
    }

    fn weekdays(&self) -> impl Iterator<Item = Sentence> {
        self.week
            .days()
            .into_iter()
            .filter(|_| self.week.has_scores())
            .map(|day| nouns::weekday(self.say, day))
    }
}

#[derive(Template)]
#[template(path = "week.html")]
pub struct WeekPage<'a> {
    pub frame: &'a Frame<'a>,
    pub link: &'a Href,
    pub week: &'a Week,
    pub today: Day,
}

impl WeekPage<'_> {
    fn preview(&self) -> PreviewTags<'_> {
        PreviewTags::new(
            self.frame,
            self.link,
            messages::group::week_preview(self.frame.say, self.week, self.today),
        )
    }

    fn table(&self) -> WeekTable<'_> {
        WeekTable { say: self.frame.say, week: self.week, group: None, own: None, today: self.today }
    }
}
