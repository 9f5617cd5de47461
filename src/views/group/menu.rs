//! Changing a group's members and scores, under the page's one menu.

use askama::Template;
use askama::filters::HtmlSafe;

use super::GroupPage;
use crate::play::Name;
use crate::play::group::Member;
use crate::views::{Frame, Problem, slugs};
use crate::words::{Sentence, nouns};

#[derive(Template)]
#[template(path = "group/menu.html")]
pub struct GroupMenu<'a> {
    pub frame: &'a Frame<'a>,
    pub page: &'a GroupPage<'a>,
}

impl HtmlSafe for GroupMenu<'_> {}

impl GroupMenu<'_> {
    /// A refused name is in one of its fields.
    fn is_open(&self) -> bool {
        matches!(self.frame.problem(), Some(Problem::MemberName(_) | Problem::NoName | Problem::Name(_)))
    }

    fn group_name(&self) -> String {
        self.frame.name_field(self.page.group.name.name)
    }

    /// Empty, unless a name was refused.
    fn member_name(&self) -> String {
        self.frame.name_field(None::<Name>)
    }

    /// Each member's key and name.
    fn choices(&self, is_offered: impl Fn(&Member) -> bool) -> Vec<(String, Sentence)> {
        let rows = self.page.members().into_iter().filter(|row| is_offered(row.member));
        rows.map(|row| (row.member.key.to_string(), row.label.without_tags())).collect()
    }

    fn everyone(&self) -> Vec<(String, Sentence)> {
        let mut all = self.choices(|member| Some(member.key) == self.page.own());
        all.extend(self.others());
        all
    }

    fn others(&self) -> Vec<(String, Sentence)> {
        self.choices(|member| Some(member.key) != self.page.own())
    }

    /// The scores of the week that is shown, the latest day first.
    fn scores(&self) -> Vec<(String, Sentence)> {
        let (say, page) = (self.frame.say, self.page);
        let of_day = |day| {
            page.group.scores(page.kind, day).into_iter().map(move |(member, score)| {
                let label = say.name_and_score(nouns::row_label(say, member.name, false), score);
                (format!("{}.{day}", member.key), say.dated_game(label, nouns::date(say, day)).without_tags())
            })
        };
        page.monday.following_week().into_iter().rev().flat_map(of_day).collect()
    }
}
