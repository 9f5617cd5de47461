//! A player's statistics, and the page that says what a personal link will add to them.

mod skill;

use askama::Template;

use self::skill::SkillPanel;
use super::chart::Scale;
use super::day_strip::{DayState, DayStrip};
use super::preview::PreviewTags;
use super::share::Share;
use super::{Frame, Notice, slugs};
use crate::messages::Preview;
use crate::play::history::{Latest, Record, Rival, Stats, Streak};
use crate::play::{ByKind, Contest, Day, Kind, Name};
use crate::routes::{Href, Route};
use crate::rules::bloom::Rule;
use crate::strategy::five::Level;
use crate::words::{Person, Sentence, nouns};

#[derive(Template)]
#[template(path = "stats.html")]
pub struct StatsPage<'a> {
    pub frame: &'a Frame<'a>,
    pub stats: Stats,
    pub streaks: ByKind<Streak>,
    /// The last seven dailies, today's last.
    pub own_days: ByKind<[Contest; 7]>,
    pub is_in_group: bool,
    pub today: Day,
    pub personal_link: Href,
    /// Whether that is short enough for a QR code.
    pub has_code: bool,
    pub rivals: Vec<Rival>,
    pub news: Option<StatsNews>,
}

/// What has just happened to the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatsNews {
    Erased,
    Added,
    /// They were added in a browser that blocks cookies.
    NotKept,
}

/// A bar of the chart of recent scores.
struct ScoreBar {
    left: u32,
    top: f64,
    height: f64,
    /// Short enough for the bar's width.
    label: String,
    label_x: u32,
    label_y: f64,
}

impl StatsPage<'_> {
    fn skill(&self) -> SkillPanel<'_> {
        SkillPanel { say: self.frame.say, skill: &self.stats.skill }
    }

    fn has_runs(&self) -> bool {
        self.streaks.iter().any(|streak| streak.longest > 0)
    }

    /// Whether a game against the computer or a friend has been finished.
    fn has_matches(&self) -> bool {
        let mut records = self.stats.against_computer.iter().chain([&self.stats.against_friends]);
        records.any(|record| record.games() > 0)
    }

    fn has_played(&self, kind: Kind) -> bool {
        match kind {
            Kind::Five => self.stats.five.games > 0 || self.has_matches(),
            Kind::Bloom => self.stats.bloom.iter().chain([&self.stats.fifty]).any(|scores| scores.games > 0),
        }
    }

    fn against_rivals(&self) -> Record {
        let mut total = Record::default();
        self.rivals.iter().for_each(|rival| total.add(rival.record));
        total
    }

    fn confirmation(&self) -> Option<Sentence> {
        Some(match self.news? {
            StatsNews::Erased => self.frame.say.erased(),
            StatsNews::Added => self.frame.say.personal_added(),
            StatsNews::NotKept => self.frame.say.personal_not_kept(),
        })
    }

    fn bars(&self, recent: &Latest<10>) -> Vec<ScoreBar> {
        let scale = Scale::covering(recent.values().into_iter().map(f64::from).chain([0.0]), 10.0);
        let label = |score: u32| match score {
            ..10_000 => score.to_string(),
            _ => self.frame.say.thousands(score / 1000).plain(),
        };
        let bar = |(left, score): (u32, u32)| {
            let top = scale.y(score.into());
            // The bars stand just below the scale, so that a score of 0 still shows.
            let height = Scale::BOTTOM + 2.0 - top;
            ScoreBar { left, top, height, label: label(score), label_x: left + 12, label_y: top - 4.0 }
        };
        (4..).step_by(32).zip(recent.values()).map(bar).collect()
    }

    fn spoken(&self, recent: &Latest<10>) -> Sentence {
        self.frame
            .say
            .recent_scores_spoken(recent.values().iter().map(u32::to_string).collect::<Vec<_>>().join(" "))
    }

    fn strip(&self, kind: Kind) -> DayStrip {
        let counts_from = if self.is_in_group { self.today.monday() } else { Day::default() };
        DayStrip {
            say: self.frame.say,
            action: self.frame.href(Route::New),
            fields: vec![("game", slugs::DAILY[kind].to_owned())],
            days: self.own_days[kind]
                .iter()
                .filter_map(|contest| DayState::of(contest, counts_from))
                .collect(),
        }
    }

    fn share(&self) -> Share<'_> {
        let say = self.frame.say;
        Share::new(self.frame, &self.personal_link, say.send_to_myself(), say.message_personal().into())
            .with_code(self.has_code)
    }
}

/// How much a browser knows of its player.
#[derive(Clone, Copy)]
pub struct Size {
    pub games: u32,
    pub rivals: usize,
    pub groups: usize,
    /// For each game.
    pub days_in_a_row: [u16; 2],
}

#[derive(Template)]
#[template(path = "personal_link.html")]
pub struct PersonalLinkPage<'a> {
    pub frame: &'a Frame<'a>,
    pub link: &'a Href,
    /// That of the link's player.
    pub name: Option<Name>,
    pub before: Size,
    pub after: Size,
}

impl PersonalLinkPage<'_> {
    /// Whose link it is, unless it has this browser's own name.
    fn owner(&self) -> Option<Sentence> {
        let (say, name) = (self.frame.say, self.name?);
        match self.frame.preferences.nickname.name {
            None => Some(say.personal_owner(Person::named(say, name))),
            Some(own) if own.key() == name.key() => None,
            Some(own) => Some(say.personal_other_owner(Person::named(say, name), Person::named(say, own))),
        }
    }

    fn additions(&self) -> Vec<Sentence> {
        let (say, before, after) = (self.frame.say, self.before, self.after);
        let games = (after.games > before.games).then(|| match before.games {
            0 => say.game_and_news(say.games(), say.number(after.games)),
            _ => say.adds_games(after.games - before.games, after.games),
        });
        let runs = Kind::BOTH.into_iter().zip(after.days_in_a_row).zip(before.days_in_a_row);
        let runs = runs.filter(|&((_, after), before)| after > before);
        let runs = runs.map(|((kind, days), _)| say.game_and_news(nouns::daily(say, kind), say.streak(days)));
        let rivals = (after.rivals > before.rivals).then(|| say.adds_rivals(after.rivals - before.rivals));
        let groups = (after.groups > before.groups).then(|| say.adds_groups(after.groups - before.groups));
        games.into_iter().chain(runs).chain(rivals).chain(groups).collect()
    }
}
