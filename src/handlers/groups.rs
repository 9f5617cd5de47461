//! A device's groups, and starting one.

use serde::Deserialize;

use super::form::{self, Form};
use super::group::{GroupQuery, page_for};
use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::device::Arrival;
use crate::links::Link;
use crate::play::group::{Group, GroupId, Joined, Score, WeekNews};
use crate::play::{Contest, Day, Entry, Name};
use crate::routes::{Href, Query, Route};
use crate::views::{GroupLine, GroupsPage, Notice, Problem, Refusal};

/// The form, and the query of the page that shows it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewGroup {
    name: String,
    you: Option<String>,
    /// The token of a daily's link, whose people and scores the group starts with.
    from: Option<String>,
}

pub async fn show(visit: Visit, Query(form): Query<NewGroup>) -> Result<Answer, Refusal> {
    let page = page(&visit, &form, None)?;
    visit.answer(Reply::Page(page))
}

pub async fn start(mut visit: Visit, form: Form) -> Result<Answer, Refusal> {
    let form: NewGroup = form.parse().unwrap_or_default();
    let names = form::name(&form.name)
        .and_then(|name| Ok((name.ok_or(Problem::NoGroupName)?, form::member_name(form.you.as_deref())?)));
    let reply = match names {
        Ok((name, you)) => Reply::Redirect(found(&mut visit, name, you, &form)?),
        Err(problem) => Reply::Refused(page(&visit, &form, Some(problem))?),
    };
    visit.answer(reply)
}

/// Leads to that week of the group that was opened last, or else to the page that starts one.
pub async fn week(visit: Visit, Query(query): Query<GroupQuery>) -> Result<Answer, Refusal> {
    let reply = match visit.device.profile().joined().next() {
        Some(joined) => {
            Reply::Redirect(query.carry(visit.site.link_to_group(joined.group, joined.membership.member)?))
        }
        None if query.day(visit.device.today()).is_none() => {
            Reply::Refused(page(&visit, &NewGroup::default(), Some(Problem::NoSuchDate))?)
        }
        None => Reply::Redirect(visit.site.href(Route::Groups)),
    };
    Ok(visit.answer_without_changes(reply))
}

fn found(visit: &mut Visit, name: Name, you: Name, form: &NewGroup) -> Result<Href, Refusal> {
    let today = visit.device.today();
    let [a, b, c, d, ..] = visit.device.random().to_le_bytes();
    let mut group = Group::new(GroupId(u32::from_le_bytes([a, b, c, d])), Some(name), today);
    let own = group.join(you).map_err(|_| Refusal::Internal)?;
    let thread = thread(visit, form);
    if let Some((contest, day)) = &thread {
        let (kind, is_on_time) = (contest.deal.kind(), day.age(today) <= 1);
        for row in contest.thread.entries() {
            let member = if contest.own() == Some(row) {
                Some(own)
            } else {
                row.name().and_then(|name| group.join(name).ok())
            };
            if let Some(key) = member {
                group.add_score(key, Score { kind, day: *day, points: row.score, is_on_time });
            }
        }
    }
    visit.name_if_nameless(you);
    let group = visit.device.join_group(group, own, false);
    let query = GroupQuery::of_kind(thread.map(|(contest, _)| contest.deal.kind()));
    page_for(visit, &group, Some(own), &query)
}

/// The scores of the link that the group is started from, and their day. With cookies blocked, its
/// sender is the one who starts the group.
fn thread(visit: &Visit, form: &NewGroup) -> Option<(Contest, Day)> {
    let Link::Challenge(challenge) = visit.site.open(form.from.as_deref()?).ok()?.link else { return None };
    let contest =
        visit.device.contest(challenge.deal, &challenge.standings, Arrival::AsResult(challenge.sender));
    Some((contest, challenge.deal.day_in_groups()?))
}

fn page(visit: &Visit, form: &NewGroup, problem: Option<Problem>) -> Result<String, Refusal> {
    let (frame, profile) = (&visit.frame().with(problem.map(Notice::Problem)), visit.device.profile());
    let thread = thread(visit, form).map(|(contest, _)| contest);
    let own_name =
        thread.as_ref().and_then(|contest| contest.own()?.name()).or(frame.preferences.nickname.name);
    let others = thread
        .iter()
        .flat_map(|contest| contest.thread.entries().iter().filter(|&row| contest.own() != Some(row)));
    Reply::render(&GroupsPage {
        frame,
        lines: lines(visit, &[])?,
        not_held: profile.memberships.len() - profile.groups.len(),
        name: &form.name,
        you: form.you.clone().or(own_name.map(|name| name.to_string())).unwrap_or_default(),
        from: form.from.as_deref().filter(|_| thread.is_some()),
        others: others.filter_map(Entry::name).collect(),
    })
}

/// One line for each group that the device holds.
pub(super) fn lines(visit: &Visit, news: &[(GroupId, WeekNews)]) -> Result<Vec<GroupLine>, Refusal> {
    let line = |joined: Joined<'_>| {
        let link = visit.site.link_to_group(joined.group, joined.membership.member)?;
        let news: Vec<_> =
            news.iter().filter(|(id, _)| *id == joined.group.id).map(|&(_, news)| news).collect();
        Ok(GroupLine::new(visit.frame().say, joined, &link, &news, visit.device.today()))
    };
    visit.device.profile().joined().map(line).collect()
}
