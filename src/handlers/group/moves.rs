//! What is posted to a group's link. A change goes into the link that follows, whose page then stores it.

use serde::Deserialize;

use super::{GroupQuery, open, page_for};
use crate::handlers::action::Next;
use crate::handlers::form::{self, Form};
use crate::handlers::site::OpenLink;
use crate::handlers::visit::Visit;
use crate::play::group::{Group, GroupLink, Member, Membership, Refused};
use crate::play::{Day, Deal, NameKey, Party, Standings};
use crate::routes::{Flag, Route};
use crate::views::Problem;

#[derive(Deserialize)]
struct Fields {
    r#move: String,
    you: Option<String>,
    /// The group's own.
    name: Option<String>,
    member: Option<String>,
    guest: Flag,
    /// From a page's form, which first asks whether a member of that name is the player.
    ask: Flag,
    game: Option<String>,
    day: Option<String>,
}

impl Fields {
    /// The member that the form names, or else `own`.
    fn member(&self, group: &Group, own: Option<NameKey>) -> Result<Member, Refused> {
        let key = self.member.as_ref().map_or(own, |key| key.trim().parse().ok());
        key.and_then(|key| group.member(key)).copied().ok_or(Refused::NoSuchMember)
    }
}

pub fn act(visit: &mut Visit, opened: &OpenLink, link: &GroupLink, query: &GroupQuery, form: &Form) -> Next {
    let fields: Fields = form.parse()?;
    let (mut group, membership) = open(visit, link, query);
    let (today, own) = (visit.device.today(), membership.as_ref().and_then(|known| known.member));
    let kind = form::kind(fields.game.as_deref());
    match fields.r#move.as_str() {
        "join" => return join(visit, opened, group, own, &fields, query),
        "play" => return play(visit, group, membership.as_ref(), &fields),
        "sent" => {
            visit.device.profile_mut().note_sent(&group, today);
            return Ok(page_for(visit, &group, own, query)?);
        }
        "leave" => {
            if own.is_some_and(|own| group.name_of(own) == visit.device.preferences().nickname.name) {
                visit.device.change_preferences(|preferences| preferences.borrow_name(None));
            }
            visit.device.profile_mut().leave(group.id);
            return Ok(visit.site.href(Route::Groups));
        }
        "strike" => {
            let (key, day) = (fields.member(&group, None)?.key, fields.day.as_deref().and_then(Day::parse));
            let (day, points) =
                day.and_then(|day| Some((day, group.score(kind, day, key)?))).ok_or(Refused::NoSuchScore)?;
            group.strike(key, kind, day, points);
        }
        "remove-member" => group.remove(fields.member(&group, None)?.key, today)?,
        "name" => group.rename(fields.member(&group, own)?.key, form::member_name(fields.you.as_deref())?)?,
        "name-group" => {
            let name = form::name(fields.name.as_deref().unwrap_or_default())?.ok_or(Problem::NoGroupName)?;
            group.name = group.name.renamed(Some(name));
        }
        _ => return Err(Problem::Senseless.into()),
    }
    let group = visit.device.open_group(&GroupLink { group, sender: None });
    let query = GroupQuery { of: query.of.clone(), ..GroupQuery::of_kind(Some(kind.max(query.kind()))) };
    Ok(page_for(visit, &group, own, &query)?.with_flag("changed"))
}

fn join(
    visit: &mut Visit,
    opened: &OpenLink,
    mut group: Group,
    own: Option<NameKey>,
    fields: &Fields,
    query: &GroupQuery,
) -> Next {
    let is_guest = fields.guest.0;
    let key = if fields.member.is_some() {
        fields.member(&group, None)?.key
    } else {
        let name = form::member_name(fields.you.as_deref())?;
        let namesake = group.called(name).map(|member| member.key);
        if fields.ask.0 && namesake.is_some() && namesake != own {
            let question =
                query.r#as.iter().fold(query.carry(opened.href.clone()), |link, key| link.with("as", key));
            return Ok(if is_guest { question.with_flag("guest") } else { question }.with("you", name));
        }
        if !is_guest && namesake.is_none() {
            visit.name_if_nameless(name);
        }
        group.join(name)?
    };
    let group = visit.device.join_group(group, key, is_guest);
    Ok(page_for(visit, &group, if is_guest { own } else { Some(key) }, query)?)
}

/// Leads to an attempt at a daily, unless the group has that member's score.
fn play(visit: &mut Visit, mut group: Group, membership: Option<&Membership>, fields: &Fields) -> Next {
    let (today, own) = (visit.device.today(), membership.and_then(|known| known.member));
    let member = fields
        .member(&group, own)
        .map_err(|refused| fields.member.as_ref().map_or(Problem::NotInGroup, |_| refused.into()))?;
    let (kind, day) = (form::kind(fields.game.as_deref()), form::day_in_reach(fields.day.as_deref(), today)?);
    let (deal, keys) = (Deal::offered(kind, day), visit.site.keyring.dealer_of_day(day).clone());
    if membership.is_none() {
        group = visit.device.join_group(group, member.key, false);
    }
    let party = match membership {
        _ if !visit.device.has_cookies() => {
            Party::Carried { group: Box::new(group.clone()), member: member.key }
        }
        Some(known) if known.guests.contains(&member.key) => {
            Party::Guest { group: group.id, member: member.key }
        }
        Some(_) if own != Some(member.key) => return Err(Problem::NotInGroup.into()),
        _ => {
            let destination = visit.device.attempt(deal, &keys, Standings::default(), None);
            return Ok(visit.way_to(&destination, &keys)?);
        }
    };
    if group.score(kind, day, member.key).is_some() {
        return Ok(page_for(visit, &group, own.or(Some(member.key)), &GroupQuery::of_kind(Some(kind)))?);
    }
    let destination = visit.device.attempt_in_party(deal, &keys, member.as_player(), party);
    Ok(visit.way_to(&destination, &keys)?)
}
