//! How a group's week stands, in the words that pages and messages share. `own` is the member who is
//! called "you".

use super::{Person, Sentence, Words, nouns};
use crate::play::group::{Group, Week};
use crate::play::{Day, Kind, Name, NameKey};

pub fn group_name(say: &Words, group: &Group) -> Sentence {
    group.name.name.map_or_else(|| say.group_unnamed(), Sentence::name)
}

pub fn member(say: &Words, key: NameKey, name: Option<Name>, own: Option<NameKey>) -> Person {
    match name {
        _ if own == Some(key) => Person::you(say),
        Some(name) => Person::named(say, name),
        None => Person::friend(say),
    }
}

/// Such as "Daily Roll, 21 December to 27 December".
pub fn title(say: &Words, kind: Kind, monday: Day) -> Sentence {
    say.week_title(
        nouns::daily(say, kind),
        nouns::date(say, monday),
        nouns::date(say, monday.following_week()[6]),
    )
}

/// Who leads or has won. `None` where nobody can be said to.
pub fn leaders(say: &Words, week: &Week, today: Day, own: Option<NameKey>) -> Option<Sentence> {
    let leaders: Vec<_> =
        week.leaders().iter().map(|place| member(say, place.key, place.name, own)).collect();
    match &leaders[..] {
        _ if week.has_ended(today) => won_by(say, leaders),
        [] => None,
        [only] => Some(say.week_led_by(only)),
        _ => Some(say.week_led_by_several(say.people(leaders))),
    }
}

/// Those who won a group's week that has ended.
pub fn champions(say: &Words, group: &Group, kind: Kind, monday: Day, own: Option<NameKey>) -> Vec<Person> {
    group.champions(kind, monday).into_iter().map(|key| member(say, key, group.name_of(key), own)).collect()
}

pub fn won_by(say: &Words, champions: Vec<Person>) -> Option<Sentence> {
    match &champions[..] {
        [] => None,
        [only] => Some(say.week_won_by(only)),
        _ => Some(say.week_won_by_several(say.people(champions))),
    }
}

/// Who won the week before today's. It is news on Monday and Tuesday.
pub fn last_champions(
    say: &Words,
    group: &Group,
    kind: Kind,
    today: Day,
    own: Option<NameKey>,
) -> Option<Sentence> {
    let champions = champions(say, group, kind, today.monday().back(7), own);
    match &champions[..] {
        _ if today.monday().age(today) > 1 => None,
        [] => None,
        [only] => Some(say.last_week_won_by(only)),
        _ => Some(say.last_week_won_by_several(say.people(champions))),
    }
}

/// Where the viewer stands, and what is left to play for.
pub fn own_place(say: &Words, week: &Week, today: Day, own: Option<NameKey>) -> Vec<Sentence> {
    let behind =
        week.place_of(own).zip(week.leaders().first()).filter(|(own, best)| own.points < best.points);
    let place = behind.map(|(own, _)| say.week_place(say.ordinal(week.rank(own.points)), week.count()));
    let is_under_way = (week.monday..=week.sunday()).contains(&today);
    place.into_iter().chain(is_under_way.then(|| say.week_days_left(today.age(week.sunday())))).collect()
}
