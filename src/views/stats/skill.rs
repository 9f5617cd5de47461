//! The part of the statistics that sets skill apart from luck.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::history::{Luck, Skill};
use crate::strategy::five::{Lapse, Rarity};
use crate::views::chart::Scale;
use crate::views::review::habit;
use crate::words::{Sentence, Words};

/// The latest games, which set the level and are compared with the ones before.
const RECENT_GAMES: usize = 5;
/// Points a game by which the latest games must differ from the others to be called a trend.
const CLEAR_CHANGE: f64 = 3.0;

#[derive(Template)]
#[template(path = "stats/skill.html")]
pub struct SkillPanel<'a> {
    pub say: &'static Words,
    pub skill: &'a Skill,
}

impl HtmlSafe for SkillPanel<'_> {}

struct RecentPlay {
    level: Sentence,
    lines: Vec<Sentence>,
}

struct Dot {
    x: u32,
    y: f64,
    points: u32,
}

struct LuckRow {
    slug: &'static str,
    luck: Luck,
    label: Sentence,
    figure: Sentence,
    verdict: Sentence,
}

impl SkillPanel<'_> {
    /// `None` before the first game without hints.
    fn recent_play(&self) -> Option<RecentPlay> {
        let (say, games) = (self.say, self.skill.given_away.values());
        let (before, latest) = games.split_at(games.len().saturating_sub(RECENT_GAMES));
        let average = mean(latest)?;
        let level = match average {
            ..5.0 => say.skill_master(),
            ..12.0 => say.skill_expert(),
            ..30.0 => say.skill_strong(),
            ..60.0 => say.skill_steady(),
            _ => say.skill_learning(),
        };
        let trend =
            mean(before).filter(|_| before.len() >= RECENT_GAMES).map(|earlier| match average - earlier {
                change if change.abs() <= CLEAR_CHANGE => say.trend_steady(),
                ..0.0 => say.trend_better(say.decimal(earlier)),
                _ => say.trend_worse(say.decimal(earlier)),
            });
        let lines =
            [say.skill_average(say.decimal(average), latest.len())].into_iter().chain(trend).collect();
        Some(RecentPlay { level, lines })
    }

    fn habit(&self) -> Option<Sentence> {
        let games: Vec<_> = self.skill.lapses.values().into_iter().map(Lapse::from_code).collect();
        habit::across_games(self.say, &games)
    }

    fn scale(&self) -> Scale {
        Scale::covering(self.skill.given_away.values().into_iter().map(f64::from).chain([0.0]), 10.0)
    }

    fn dots(&self) -> Vec<Dot> {
        let (scale, games) = (self.scale(), self.skill.given_away.values());
        let places = (40..).step_by(266 / (games.len().max(2) - 1));
        places.zip(games).map(|(x, points)| Dot { x, y: scale.y(points.into()), points }).collect()
    }

    fn spoken(&self) -> Sentence {
        let games: Vec<_> = self.skill.given_away.values().iter().map(u32::to_string).collect();
        self.say.skill_spoken(games.join(" "))
    }

    fn lucks(&self) -> Vec<LuckRow> {
        let say = self.say;
        let row = |slug, luck: Luck, label| {
            let figure = say.luck_per_game(say.signed(luck.per_game()?), luck.games);
            let verdict = match Rarity::of_luck(luck.points.into(), luck.games) {
                Rarity::Ordinary => say.luck_ordinary(),
                Rarity::Uncommon => say.luck_uncommon(),
                Rarity::Rare => say.luck_rare(),
            };
            Some(LuckRow { slug, luck, label, figure, verdict })
        };
        let own = row("own", self.skill.own_luck, say.own_luck());
        own.into_iter().chain(row("computer", self.skill.computers_luck, say.computers_luck())).collect()
    }
}

fn mean(games: &[u32]) -> Option<f64> {
    let count = u32::try_from(games.len()).ok().filter(|&count| count > 0)?;
    Some(games.iter().copied().map(f64::from).sum::<f64>() / f64::from(count))
}
