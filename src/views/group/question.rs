//! The question before a change to a group that others will see, or that cannot be taken back.

use askama::Template;

use crate::play::group::{Group, Member};
use crate::play::{Day, Deal, Kind};
use crate::routes::{Href, Route};
use crate::views::{Frame, Notice, slugs};
use crate::words::{Sentence, nouns, weeks};

#[derive(Clone, Copy)]
pub enum GroupQuestion {
    /// Whether the member whose name was typed is the viewer, or their guest.
    Namesake {
        member: Member,
        is_guest: bool,
    },
    Strike {
        member: Member,
        day: Day,
        score: u32,
    },
    Remove(Member),
    Leave,
}

#[derive(Template)]
#[template(path = "group/question.html")]
pub struct GroupQuestionPage<'a> {
    pub frame: &'a Frame<'a>,
    pub group: &'a Group,
    pub question: GroupQuestion,
    pub kind: Kind,
    /// The group's page, where a yes is posted too.
    pub back: Href,
}

struct Asked {
    heading: Sentence,
    explanation: Sentence,
    yes: Sentence,
    no: Sentence,
    /// The hidden fields of a yes.
    fields: Vec<(&'static str, String)>,
}

impl GroupQuestionPage<'_> {
    fn asked(&self) -> Asked {
        let (say, group) = (self.frame.say, weeks::group_name(self.frame.say, self.group));
        let person = |member: Member| weeks::member(say, member.key, member.name, None);
        let about =
            |word: &str, member: Member| vec![("move", word.to_owned()), ("member", member.key.to_string())];
        let (heading, explanation, yes, fields) = match self.question {
            GroupQuestion::Namesake { member, is_guest: false } => (
                say.namesake_question(person(member)),
                say.namesake_about(group),
                say.namesake_yes(),
                about("join", member),
            ),
            GroupQuestion::Namesake { member, is_guest: true } => {
                let fields = [about("join", member), vec![("guest", "on".to_owned())]].concat();
                (say.guest_question(person(member)), say.namesake_about(group), say.guest_yes(), fields)
            }
            GroupQuestion::Strike { member, day, score } => {
                let fields = [
                    about("strike", member),
                    vec![("day", day.to_string()), ("game", slugs::KIND[self.kind].to_owned())],
                ];
                let score = say.message_their_score(
                    nouns::deal(say, Deal::offered(self.kind, day)),
                    person(member),
                    score,
                );
                (
                    say.strike_question(),
                    say.paragraph([score, say.strike_about()]),
                    say.strike_yes(),
                    fields.concat(),
                )
            }
            GroupQuestion::Remove(member) => (
                say.remove_question(person(member)),
                say.remove_member_about(),
                say.remove_name(person(member)),
                about("remove-member", member),
            ),
            GroupQuestion::Leave => (
                say.leave_question(group),
                say.leave_about(),
                say.leave_yes(),
                vec![("move", "leave".to_owned())],
            ),
        };
        let no = if let GroupQuestion::Namesake { .. } = self.question {
            say.namesake_no()
        } else {
            say.go_back()
        };
        Asked { heading, explanation, yes, no, fields }
    }
}
