//! One request, with the browser that sent it.

use std::sync::Arc;

use super::reply::{Answer, Reply};
use super::site::{OpenLink, Site};
use crate::assets::Assets;
use crate::device::{Destination, Device, Surroundings};
use crate::links::Keys;
use crate::play::group::{GroupId, WeekNews};
use crate::play::history::{Meeting, Rival};
use crate::play::{Deal, Kind, Moment, Name, Nickname};
use crate::routes::{self, Href};
use crate::views::{Frame, Notice, Refusal};
use crate::words::Language;

/// What a request's headers say.
pub struct Browser {
    /// Where it reaches the site, such as `https://dice.example.com`.
    pub origin: String,
    /// Names and values, other programs' too.
    pub cookies: Vec<(String, String)>,
    pub language: Option<&'static Language>,
    /// The path and query, under the prefix, of the page that it came from, if that was one of ours.
    pub came_from: Option<String>,
    /// Whether the site's own script made the request.
    pub is_script: bool,
    /// Whether a person will see the page, and it is not fetched ahead or in the background.
    pub is_seen: bool,
}

pub struct Visit {
    pub(super) site: Arc<Site>,
    pub(super) browser: Browser,
    pub(super) device: Device,
    pub(super) now: Moment,
}

impl Visit {
    pub fn new(site: Arc<Site>, browser: Browser) -> Self {
        let now = (site.clock)();
        let around = Surroundings {
            keyring: site.keyring.clone(),
            base: site.base().to_owned(),
            host_zone: site.zone.clone(),
            now,
            randomness: Arc::clone(&site.randomness),
            values: site.solver.table(),
            is_script: browser.is_script,
        };
        Self { device: Device::new(&browser.cookies, around), site, browser, now }
    }

    pub fn frame(&self) -> Frame<'_> {
        let preferences = self.device.preferences();
        let language = preferences.language.as_deref().and_then(Language::find).or(self.browser.language);
        Frame {
            origin: &self.browser.origin,
            base: self.site.base(),
            preferences,
            assets: Assets::get(),
            say: language.map_or(self.site.words, Language::words),
            notices: self.device.told.is_loss_news.then_some(Notice::GameDropped).into_iter().collect(),
        }
    }

    /// Ends the visit. Whatever a handler did before it refused a form, the device stays as it was.
    pub(super) fn answer(mut self, reply: Reply) -> Result<Answer, Refusal> {
        let changes = match &reply {
            Reply::Refused(_) => Ok(Vec::new()),
            Reply::Page(_) => {
                self.device.told.is_loss_news &= !self.browser.is_seen;
                self.device.into_changes(true, 0)
            }
            Reply::Redirect(next) => self.device.into_changes(false, next.as_str().len()),
            _ => self.device.into_changes(false, 0),
        };
        Ok(Answer { reply, changes: changes.map_err(Refusal::internal)?, origin: self.browser.origin })
    }

    /// What the groups have to tell. Only a page that a person sees uses it up.
    pub(super) fn take_week_news(&mut self) -> Vec<(GroupId, WeekNews)> {
        let today = self.device.today();
        if self.browser.is_seen { self.device.profile_mut().take_news(today) } else { Vec::new() }
    }

    /// The offer of the personal link, once at each round number of days in a row.
    pub(super) fn take_milestone(&mut self) -> Option<Notice> {
        let (profile, today) = (self.device.profile(), self.device.today());
        let days = Kind::BOTH.map(|kind| profile.history.streak(kind).current(today)).into_iter().max()?;
        (self.browser.is_seen && self.device.told.reach(days)).then_some(Notice::Milestone(days))
    }

    /// The rivals, the most often met first, and the weeks that the player has won.
    pub(super) fn rivals(&self) -> (Vec<Rival>, u16) {
        self.device.profile().rivals(self.device.today())
    }

    pub(super) fn rivals_among(&self, meetings: &[Meeting]) -> Vec<Rival> {
        let rivals = if meetings.is_empty() { Vec::new() } else { self.rivals().0 };
        rivals.into_iter().filter(|rival| meetings.iter().any(|meeting| meeting.key == rival.key)).collect()
    }

    pub(super) fn name_if_nameless(&mut self, name: Name) {
        if self.device.preferences().nickname.renames == 0 {
            self.device.change_preferences(|preferences| preferences.nickname = Nickname::first(Some(name)));
        }
    }

    /// Ends the visit and leaves the device as it was.
    pub(super) fn answer_without_changes(self, reply: Reply) -> Answer {
        Answer { reply, changes: Vec::new(), origin: self.browser.origin }
    }

    pub(super) fn seconds_to_midnight(&self) -> i64 {
        self.device.zone().seconds_to_midnight(self.now)
    }

    /// The path of where the device wants the visitor to go. `keys` sign a table.
    pub(super) fn way_to(&self, destination: &Destination, keys: &Keys) -> Result<Href, Refusal> {
        match destination {
            Destination::Game(saved) => self.site.link_to(&saved.game, &saved.keys),
            Destination::Table(deal) => self.way_to_scores(*deal, keys),
        }
    }

    /// The path of the player's result in a deal.
    pub(super) fn way_to_scores(&self, deal: Deal, keys: &Keys) -> Result<Href, Refusal> {
        self.site.link_to(&self.device.known_contest(deal).challenge().ok_or(Refusal::Internal)?, keys)
    }

    /// The link that the visitor came from, if it was one of ours.
    pub(super) fn previous_link(&self) -> Option<OpenLink> {
        self.site.open(routes::token_in(self.browser.came_from.as_deref()?)?).ok()
    }
}
