//! A group as a chat shows it: the message that its link is sent with, and its preview.

use super::message::{Message, Priority};
use super::preview::Preview;
use super::strip::Strip;
use crate::play::group::{Group, Week};
use crate::play::{Day, Deal, Kind, NameKey};
use crate::words::{Sentence, Words, nouns, weeks};

pub fn preview(say: &Words, group: &Group, kind: Kind, today: Day) -> Preview {
    let (name, week) = (weeks::group_name(say, group), group.week(kind, today.monday()));
    let news = weeks::leaders(say, &week, today, None)
        .or_else(|| weeks::last_champions(say, group, kind, today, None));
    let title = say.game_and_news(name, news.unwrap_or_else(|| nouns::daily(say, kind)));
    Preview::new(
        say,
        &title,
        points(say, &week).into_iter().chain([say.preview_group()]),
        say.picture_scores(),
    )
}

/// That of a link which holds one week.
pub fn week_preview(say: &Words, week: &Week, today: Day) -> Preview {
    let title =
        weeks::leaders(say, week, today, None).unwrap_or_else(|| weeks::title(say, week.kind, week.monday));
    Preview::new(say, &title, points(say, week), say.picture_scores())
}

/// It leads with the score of `player` in that daily, if they have one. `strip` is that game's.
pub fn message(
    say: &Words,
    group: &Group,
    player: Option<NameKey>,
    (kind, day): (Kind, Day),
    today: Day,
    strip: Option<&Strip>,
) -> Message {
    let (name, week) = (weeks::group_name(say, group), group.week(kind, today.monday()));
    let scored = player.and_then(|key| {
        Some((weeks::member(say, key, group.name_of(key), None), group.score(kind, day, key)?))
    });
    let game = nouns::deal(say, Deal::offered(kind, day));
    let opening = match scored {
        Some((player, score)) => say.message_their_score(say.dated_game(name, game), player, score),
        None => say.message_group(name),
    };
    let is_waited_for = |key| group.score(kind, today, key).is_none();
    let waiting: Vec<_> = group.present().filter(|member| is_waited_for(member.key)).collect();
    let has_begun = !waiting.is_empty() && waiting.len() < group.present().count();
    let waiting = waiting.into_iter().map(|member| weeks::member(say, member.key, member.name, None));
    Message::default()
        .and(Priority::Top, [opening])
        .and(Priority::High, weeks::last_champions(say, group, kind, today, None))
        .and(Priority::Always, weeks::leaders(say, &week, today, None))
        .and(Priority::Low, points(say, &week))
        .and(Priority::Low, has_begun.then(|| say.yet_to_play(say.people(waiting))))
        .and(Priority::Medium, [say.message_see_scores()])
        .with_strip(strip.map(|strip| strip.lines(say)))
}

fn points(say: &Words, week: &Week) -> Option<Sentence> {
    let each = week
        .places
        .iter()
        .map(|place| weeks::member(say, place.key, place.name, None).with_score(say, place.points));
    (week.places.len() > 1).then(|| say.message_week_points(say.short_list(each)))
}
