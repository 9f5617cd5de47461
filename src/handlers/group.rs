//! A group's link: its page, and the questions that it asks before a change.

pub(super) mod moves;

use serde::Deserialize;

use super::arrival::as_viewer;
use super::form;
use super::reply::Reply;
use super::site::OpenLink;
use super::visit::Visit;
use crate::play::group::{Group, GroupLink, Joined, Membership};
use crate::play::{Day, Deal, Kind, NameKey};
use crate::routes::{Flag, Href};
use crate::views::{GroupPage, GroupQuestion, GroupQuestionPage, Notice, Problem, Refusal, slugs};

#[derive(Default, Deserialize)]
pub struct GroupQuery {
    /// `bloom` for the Daily Bloom.
    game: Option<String>,
    /// Any date in the week to show.
    of: Option<String>,
    /// With cookies blocked, the member that the visitor has said they are.
    r#as: Option<String>,
    /// The group has just been changed here.
    changed: Flag,
    /// Ask whether the member of this name is the visitor, or their `guest`.
    you: Option<String>,
    guest: Flag,
    /// Ask before striking out the score of a member and day, such as `7340033.2027-02-03`.
    strike: Option<String>,
    /// Ask before removing this member.
    remove: Option<String>,
    leave: Flag,
}

impl GroupQuery {
    pub(super) fn of_kind(kind: Option<Kind>) -> Self {
        Self { game: kind.map(|kind| slugs::KIND[kind].to_owned()), ..Self::default() }
    }

    pub(super) fn kind(&self) -> Kind {
        form::kind(self.game.as_deref())
    }

    /// `None` for what is no date.
    pub(super) fn day(&self, today: Day) -> Option<Day> {
        self.of.as_deref().map_or(Some(today), Day::parse)
    }

    /// A group's link, showing the same game and week.
    pub(super) fn carry(&self, link: Href) -> Href {
        let link = slugs::with_kind(link, self.kind());
        self.of.iter().fold(link, |link, day| link.with("of", day))
    }

    fn question(&self, group: &Group) -> Option<GroupQuestion> {
        let member = |key: &str| group.member(key.parse().ok()?).copied();
        if let Some(typed) = &self.you {
            let member = *group.called(form::name(typed).ok()??)?;
            return Some(GroupQuestion::Namesake { member, is_guest: self.guest.0 });
        }
        if let Some((key, day)) = self.strike.as_deref().and_then(|score| score.split_once('.')) {
            let (member, day) = (member(key)?, Day::parse(day)?);
            return Some(GroupQuestion::Strike {
                member,
                day,
                score: group.score(self.kind(), day, member.key)?,
            });
        }
        self.remove
            .as_deref()
            .and_then(member)
            .map(GroupQuestion::Remove)
            .or(self.leave.0.then_some(GroupQuestion::Leave))
    }
}

/// The link's group with all that the device knows, and who is looking at it.
fn open(visit: &mut Visit, link: &GroupLink, query: &GroupQuery) -> (Group, Option<Membership>) {
    let group = visit.device.open_group(link);
    // It counts only on the way from one of our pages, so an address that is passed on says nothing.
    let said =
        query.r#as.as_ref().filter(|_| !visit.device.has_cookies() && visit.browser.came_from.is_some());
    let assumed = said.and_then(|key| group.member(key.parse().ok()?));
    let assumed = assumed.map(|member| Membership::new(group.id, Some(member.key), visit.device.today()));
    let membership = visit.device.profile().membership(group.id).cloned().or(assumed);
    (group, membership)
}

/// The page of a group as it now stands, for this member.
pub(super) fn page_for(
    visit: &Visit,
    group: &Group,
    own: Option<NameKey>,
    query: &GroupQuery,
) -> Result<Href, Refusal> {
    let link = query.carry(visit.site.link_to_group(group, own)?);
    Ok(own.into_iter().fold(link, |link, key| as_viewer(visit, link, key)))
}

pub(super) fn show(
    visit: &mut Visit,
    opened: &OpenLink,
    link: &GroupLink,
    query: &GroupQuery,
    problem: Option<Problem>,
) -> Result<Reply, Refusal> {
    let (group, membership) = open(visit, link, query);
    let (today, kind, own) =
        (visit.device.today(), query.kind(), membership.as_ref().and_then(|known| known.member));
    let problem = problem.or(query.day(today).is_none().then_some(Problem::NoSuchDate));
    let notice = problem.clone().map(Notice::Problem).or(query.changed.0.then_some(Notice::GroupChanged));
    let frame = &visit.frame().with(notice);
    let assumed = own.filter(|_| !visit.device.has_cookies());
    let address = own.into_iter().fold(opened.href.clone(), |link, key| as_viewer(visit, link, key));
    if let Some(question) = query.question(&group).filter(|_| problem.is_none()) {
        let page = GroupQuestionPage { frame, group: &group, question, kind, back: query.carry(address) };
        return Reply::render(&page).map(Reply::Page);
    }
    let sender = membership.as_ref().and_then(|known| known.member.or(known.guests.first().copied()));
    let page = Reply::render(&GroupPage {
        frame,
        opened: &opened.href,
        address,
        assumed,
        outgoing: visit.site.link_to_group(&group, sender)?,
        sender: link.sender,
        joined: membership.as_ref().map(|membership| Joined { group: &group, membership }),
        group: &group,
        kind,
        monday: query.day(today).unwrap_or(today).min(today).monday(),
        today,
        own_days: today.week().map(|day| visit.device.known_contest(Deal::offered(kind, day))),
    })?;
    Ok(if problem.is_some() { Reply::Refused(page) } else { Reply::Page(page) })
}
