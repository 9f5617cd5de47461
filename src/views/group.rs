//! A group's page: today's scores, the week, the champions and the members.

mod badge;
mod join;
mod list;
mod menu;
mod question;
mod send;

use std::cmp::Reverse;

use askama::Template;

pub(super) use self::badge::Badge;
use self::badge::Cup;
use self::join::NameList;
pub use self::list::{GroupLine, GroupLines, GroupsPage};
use self::menu::GroupMenu;
pub use self::question::{GroupQuestion, GroupQuestionPage};
pub use self::send::{GroupResult, GroupSend};
use super::cue::Cue;
use super::day_strip::{DayState, DayStrip};
use super::preview::PreviewTags;
use super::share::Share;
use super::week::WeekTable;
use super::{Frame, LineUpForm, Notice, slugs};
use crate::messages;
use crate::play::group::{Group, Joined, Member, Season, Week};
use crate::play::{Contest, Day, Entrant, Kind, NameKey};
use crate::routes::{Href, Route};
use crate::words::{Person, Sentence, nouns, weeks};

#[derive(Template)]
#[template(path = "group/page.html")]
pub struct GroupPage<'a> {
    pub frame: &'a Frame<'a>,
    /// The link that was opened.
    pub opened: &'a Href,
    /// The same, saying who is looking where cookies cannot.
    pub address: Href,
    /// The member that the viewer has said they are, where cookies are blocked.
    pub assumed: Option<NameKey>,
    /// The group's link, with all that the device knows.
    pub outgoing: Href,
    /// Whoever sent the link that was opened.
    pub sender: Option<NameKey>,
    /// `None` for a newcomer.
    pub joined: Option<Joined<'a>>,
    pub group: &'a Group,
    pub kind: Kind,
    /// That of the week that is shown.
    pub monday: Day,
    pub today: Day,
    /// The device's last seven dailies of that game, today's last.
    pub own_days: [Contest; 7],
}

/// A member in a list.
struct MemberRow<'a> {
    member: &'a Member,
    badge: Badge,
    label: Sentence,
    is_own: bool,
}

/// A daily that someone on this device has yet to play.
struct Play {
    /// `None` for the device's own player.
    guest: Option<NameKey>,
    label: Sentence,
}

/// A week on the shelf.
struct WonWeek {
    cup: Cup,
    monday: Day,
    data_champions: String,
    names: Sentence,
    page: Href,
}

impl<'a> GroupPage<'a> {
    fn own(&self) -> Option<NameKey> {
        self.joined?.own().map(|own| own.key)
    }

    /// Whether nobody here is a member, so that the page asks who is there.
    fn is_newcomer(&self) -> bool {
        self.joined.is_none_or(|joined| joined.players().next().is_none())
    }

    fn is_this_week(&self) -> bool {
        self.monday == self.today.monday()
    }

    fn name(&self) -> Sentence {
        weeks::group_name(self.frame.say, self.group)
    }

    fn preview(&self) -> PreviewTags<'_> {
        let preview = messages::group::preview(self.frame.say, self.group, self.kind, self.today);
        PreviewTags::new(self.frame, &slugs::with_kind(self.opened.clone(), self.kind), preview)
    }

    /// This page for another game or week.
    fn page_of(&self, kind: Kind, monday: Day) -> Href {
        let page = slugs::with_kind(self.address.clone(), kind);
        if monday == self.today.monday() { page } else { page.with("of", monday) }
    }

    /// Where the page's forms post.
    fn action(&self) -> Href {
        self.page_of(self.kind, self.monday)
    }

    fn person(&self, member: &Member) -> Person {
        weeks::member(self.frame.say, member.key, member.name, None)
    }

    fn row(&self, member: &'a Member) -> MemberRow<'a> {
        let is_own = Some(member.key) == self.own();
        let label = nouns::row_label(self.frame.say, member.name, is_own);
        MemberRow { member, badge: Badge::of(self.group, member), label, is_own }
    }

    /// By name.
    fn members(&self) -> Vec<MemberRow<'a>> {
        let mut members: Vec<_> = self.group.present().map(|member| self.row(member)).collect();
        members.sort_by_key(|row| row.member.name);
        members
    }

    /// The form of a score pad, with the viewer and as many others as it has room for.
    fn pad(&self) -> Href {
        let mut members = self.members();
        members.sort_by_key(|row| !row.is_own);
        let names = LineUpForm::FIELDS.into_iter().zip(members.iter().filter_map(|row| row.member.name));
        names.fold(self.frame.href(Route::Pad), |href, (field, name)| href.with(field, name))
    }

    fn todays_scores(&self) -> Vec<(MemberRow<'a>, u32)> {
        self.group
            .scores(self.kind, self.today)
            .into_iter()
            .map(|(member, score)| (self.row(member), score))
            .collect()
    }

    fn is_alone(&self) -> bool {
        self.group.present().count() < 2
    }

    /// Those who have no score today.
    fn waiting(&self) -> Vec<MemberRow<'a>> {
        let mut members = self.members();
        members.retain(|row| self.is_to_play(row.member));
        members
    }

    fn yet_to_play(&self) -> Option<Sentence> {
        let (say, waiting) = (self.frame.say, self.waiting());
        let person = |row: &MemberRow<'_>| weeks::member(say, row.member.key, row.member.name, self.own());
        Some(match waiting.len() {
            _ if self.is_alone() && !self.is_newcomer() => say.group_alone(),
            0 if self.is_alone() => return None,
            0 => say.everyone_has_played(),
            all if all == self.group.present().count() => say.nobody_has_played(),
            _ => say.yet_to_play(say.people(waiting.iter().map(person))),
        })
    }

    fn is_to_play(&self, member: &Member) -> bool {
        self.group.score(self.kind, self.today, member.key).is_none()
    }

    fn own_play(&self) -> Option<Play> {
        let say = self.frame.say;
        self.joined?.own().filter(|own| self.is_to_play(own))?;
        let label = match self.own_days[6].entrant {
            Entrant::Finished(_) => return None,
            Entrant::UnderWay => say.play_on(),
            _ => say.todays_daily(nouns::daily(say, self.kind)),
        };
        Some(Play { guest: None, label })
    }

    fn guests_plays(&self) -> Vec<Play> {
        let guests = self.joined.into_iter().flat_map(Joined::guests).filter(|guest| self.is_to_play(guest));
        guests
            .map(|guest| Play { guest: Some(guest.key), label: self.frame.say.play_as(self.person(guest)) })
            .collect()
    }

    /// Whether the next thing to do is to send the link, and not to play.
    fn is_send_next(&self) -> bool {
        let has_changed = self.frame.notices.contains(&Notice::GroupChanged);
        let is_due = if self.is_this_week() {
            self.is_alone() || self.own_play().is_none()
        } else {
            // An older week is no news, and the message does not speak of it.
            self.monday == self.today.monday().back(7)
        };
        !self.is_newcomer() && (has_changed || is_due)
    }

    /// Whether a score that was played here today has yet to go to the group.
    fn is_unsent(&self) -> bool {
        let is_due = |joined: Joined<'_>, kind| {
            joined.membership.sent[kind] != self.today
                && joined.players().any(|member| self.group.score(kind, self.today, member.key).is_some())
        };
        let kept = self.joined.filter(|_| self.assumed.is_none());
        kept.is_some_and(|joined| Kind::BOTH.into_iter().any(|kind| is_due(joined, kind)))
    }

    fn share(&self) -> Option<Share<'_>> {
        let (say, sender) = (self.frame.say, self.joined?.membership.member);
        let message =
            messages::group::message(say, self.group, sender, (self.kind, self.today), self.today, None);
        let label =
            if self.is_alone() { say.invite_to_group(self.name()) } else { say.send_to_group(self.name()) };
        Some(Share::new(self.frame, &slugs::with_kind(self.outgoing.clone(), self.kind), label, message))
    }

    fn week(&self) -> Week {
        self.group.week(self.kind, self.monday)
    }

    fn table<'w>(&'w self, week: &'w Week) -> WeekTable<'w> {
        WeekTable { say: self.frame.say, week, group: Some(self.group), own: self.own(), today: self.today }
    }

    /// Who won the week that is shown; on this week's first days, who won the last.
    fn triumph(&self) -> Option<Sentence> {
        let (say, own) = (self.frame.say, self.own());
        if self.is_this_week() {
            weeks::last_champions(say, self.group, self.kind, self.today, own).filter(|_| !self.is_newcomer())
        } else {
            weeks::won_by(say, weeks::champions(say, self.group, self.kind, self.monday, own))
        }
    }

    fn cup(&self) -> Cup {
        Cup::of(self.group, &self.group.champions(self.kind, self.monday))
    }

    /// The winners of a closed week, of which the group has no table.
    fn closed_champions(&self, week: &Week) -> Vec<MemberRow<'a>> {
        let keys = self.group.champions(self.kind, self.monday);
        let champions =
            self.group.members.iter().filter(|member| week.count() == 0 && keys.contains(&member.key));
        champions.map(|member| self.row(member)).collect()
    }

    /// What a week has to say where it has no winner yet.
    fn standing(&self, week: &Week) -> Vec<Sentence> {
        let say = self.frame.say;
        let headline = match week.count() {
            _ if !self.is_this_week() && self.triumph().is_some() => None,
            _ if !self.is_this_week() && self.monday < self.group.monday.back(7 * Season::SHELF_WEEKS) => {
                Some(say.week_forgotten())
            }
            0 | 1 if !self.is_this_week() => Some(say.week_no_winner()),
            _ => weeks::leaders(say, week, self.today, self.own()),
        };
        headline.into_iter().chain(weeks::own_place(say, week, self.today, self.own())).collect()
    }

    fn cue(&self) -> Cue {
        let monday = if self.is_this_week() { self.monday.back(7) } else { self.monday };
        let has_won = self.own().is_some_and(|own| self.group.champions(self.kind, monday).contains(&own));
        if self.triumph().is_some() && (has_won || !self.is_this_week()) { Cue::Win } else { Cue::Nothing }
    }

    /// `None` unless the player has missed a day, or could make one up.
    fn strip(&self) -> Option<DayStrip> {
        let own = self.own().filter(|_| self.is_this_week())?;
        let state =
            |(day, state)| (day, self.group.score(self.kind, day, own).map_or(state, DayState::Scored));
        let days: Vec<_> = self
            .own_days
            .iter()
            .filter_map(|contest| DayState::of(contest, self.monday))
            .map(state)
            .collect();
        let has_gap =
            days.iter().any(|&(day, state)| day < self.today && !matches!(state, DayState::Scored(_)));
        let member = self.assumed.map(|key| ("member", key.to_string()));
        let fields = [("move", "play".to_owned()), ("game", slugs::KIND[self.kind].to_owned())]
            .into_iter()
            .chain(member);
        has_gap.then(|| DayStrip {
            say: self.frame.say,
            action: self.action(),
            fields: fields.collect(),
            days,
        })
    }

    fn shelf(&self) -> Vec<WonWeek> {
        let (say, group) = (self.frame.say, self.group);
        let cup = |(monday, keys): (Day, Vec<NameKey>)| {
            let mut names: Vec<_> = keys.iter().map(|&key| group.name_of(key)).collect();
            names.sort();
            WonWeek {
                cup: Cup::of(group, &keys),
                monday,
                data_champions: names.iter().map(|&name| slugs::name(name)).collect::<Vec<_>>().join(","),
                names: say.short_list(names.into_iter().map(|name| nouns::row_label(say, name, false))),
                page: self.page_of(self.kind, monday),
            }
        };
        group.shelf(self.kind, self.today).into_iter().map(cup).collect()
    }

    /// Each member with their weeks won and days in a row, the most successful first.
    fn records(&self) -> Vec<(MemberRow<'a>, u16, u16)> {
        let won = self.group.weeks_won(self.kind, self.today);
        let record = |row: MemberRow<'a>| {
            let key = row.member.key;
            (row, won.by(key), self.group.streak(self.kind, key).current(self.today))
        };
        let mut records: Vec<_> = self.members().into_iter().map(record).collect();
        records.sort_by_key(|&(_, weeks, run)| Reverse((weeks, run)));
        records
    }

    /// Whether anyone has a week won, or days in a row, to show.
    fn has_records(&self) -> bool {
        self.records().iter().any(|&(_, weeks, run)| weeks > 0 || run > 1)
    }

    fn best(&self) -> Option<Sentence> {
        let (say, best) = (self.frame.say, self.group.best(self.kind)?);
        let holder = nouns::row_label(say, self.group.name_of(best.member), false);
        Some(say.group_best(best.points, holder, nouns::date(say, best.day.0)))
    }

    fn menu(&self) -> GroupMenu<'_> {
        GroupMenu { frame: self.frame, page: self }
    }
}
