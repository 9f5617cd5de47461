//! A device's groups, a line each, and the page that starts one.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::group::{Joined, WeekNews};
use crate::play::{Day, Kind, Name};
use crate::routes::{Href, Route};
use crate::views::{Frame, Notice, slugs};
use crate::words::{Person, Sentence, Words, nouns, weeks};

/// With more, a line gives their number.
const MOST_NAMED: usize = 2;

pub struct GroupLine {
    data_name: String,
    name: Sentence,
    state: Sentence,
    link: Href,
    /// Whether it names a champion.
    pub is_news: bool,
}

impl GroupLine {
    /// Who has just won, or else who has played today and who leads.
    pub fn new(say: &Words, joined: Joined<'_>, link: &Href, news: &[WeekNews], today: Day) -> Self {
        let (group, own) = (joined.group, joined.membership.member);
        let told = |&WeekNews { kind, monday, is_correction }: &WeekNews| {
            let result = weeks::won_by(say, weeks::champions(say, group, kind, monday, own));
            let result =
                say.game_and_news(nouns::daily(say, kind), result.unwrap_or_else(|| say.week_no_winner()));
            is_correction.then(|| say.week_changed()).into_iter().chain([result])
        };
        let has_played = |key| Kind::BOTH.into_iter().any(|kind| group.score(kind, today, key).is_some());
        let played = group.present().filter(|member| has_played(member.key));
        let played: Vec<_> = played.map(|member| weeks::member(say, member.key, member.name, own)).collect();
        let players = match played.len() {
            0 => say.nobody_has_played(),
            count if count == group.present().count() && count > 1 => say.everyone_has_played(),
            1..=MOST_NAMED => say.played_today(say.people(played)),
            count => say.count_played_today(count, group.present().count()),
        };
        let lead = |kind| Some((kind, weeks::leaders(say, &group.week(kind, today.monday()), today, own)?));
        let (kind, leaders) = Kind::BOTH.into_iter().find_map(lead).unzip();
        let (state, link) = match news.first() {
            Some(first) => (
                say.paragraph(news.iter().flat_map(told)),
                slugs::with_kind(link.clone(), first.kind).with("of", first.monday),
            ),
            None => (
                say.paragraph([players].into_iter().chain(leaders)),
                slugs::with_kind(link.clone(), kind.unwrap_or(Kind::Five)),
            ),
        };
        let name = weeks::group_name(say, group);
        Self { data_name: slugs::group(group), name, state, link, is_news: !news.is_empty() }
    }
}

#[derive(Template)]
#[template(path = "group/lines.html")]
pub struct GroupLines<'a>(pub &'a [GroupLine]);

impl HtmlSafe for GroupLines<'_> {}

#[derive(Template)]
#[template(path = "group/start.html")]
pub struct GroupsPage<'a> {
    pub frame: &'a Frame<'a>,
    pub lines: Vec<GroupLine>,
    /// The groups of which the device keeps only who it is.
    pub not_held: usize,
    /// What the form's fields hold.
    pub name: &'a str,
    pub you: String,
    /// The token of the link whose people it starts with, and those people.
    pub from: Option<&'a str>,
    pub others: Vec<Name>,
}

impl GroupsPage<'_> {
    fn starts_with(&self) -> Option<Sentence> {
        let say = self.frame.say;
        let others = self.others.iter().map(|&name| Person::named(say, name));
        (!self.others.is_empty()).then(|| say.group_starts_with(say.people(others)))
    }
}
