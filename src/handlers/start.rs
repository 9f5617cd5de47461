//! Starting games.

use serde::Deserialize;

use super::form::{self, Form};
use super::lane::SUMS;
use super::reply::{Answer, Reply};
use super::visit::Visit;
use super::{coach, home, pad};
use crate::play::{
    Bloom, Day, Deal, Five, Friends, Game, LineUp, Mode, Name, Nickname, Occasion, Pad, Standings, Variant,
    Zone,
};
use crate::routes::{Flag, Href, Query};
use crate::rules::bloom::Rule;
use crate::rules::five::{BySeat, Seat};
use crate::strategy::five::Level;
use crate::views::{LineUpForm, Problem, Refusal};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewForm {
    game: String,
    level: String,
    rule: String,
    day: String,
    you: String,
    friend: String,
    friend2: String,
    friend3: String,
    friend4: String,
    friend5: String,
    /// One too many. It is read so that it can be refused, and not lost without a word.
    friend6: String,
    together: Flag,
}

#[derive(Default, Deserialize)]
pub struct DailyQuery {
    /// The browser's time zone, for a first daily.
    zone: Option<String>,
}

/// What `POST /new` asks for.
#[derive(Debug)]
pub(super) enum Start {
    Practice,
    Daily(Variant, Day),
    Duel(Variant),
    Friend(Box<Friends>),
    Pad(Box<BySeat<Option<Name>>>),
    Computer(Level),
    /// With no rule, the device's own.
    Bloom(Option<Rule>),
}

pub async fn new_game(visit: Visit, form: Form) -> Result<Answer, Refusal> {
    let fields: NewForm = form.parse().unwrap_or_default();
    // A round of 50 begins with the computer playing it, for par.
    let needs_par = fields.game.starts_with("bloom-");
    SUMS.run_if(needs_par, async || begin(visit, fields)).await
}

fn begin(mut visit: Visit, fields: NewForm) -> Result<Answer, Refusal> {
    let reply = if fields.game == "friend" {
        match names(&fields, 2).map(|names| Friends::new(names, fields.together.0)) {
            Ok(friends) => Reply::Redirect(launch(&mut visit, Start::Friend(friends.into()))?),
            Err(problem) => home::refusing_line_up(&visit, fields.into_line_up(Some(problem)))?,
        }
    } else if fields.game == "pad" {
        match names(&fields, 1) {
            Ok(names) => Reply::Redirect(launch(&mut visit, Start::Pad(names.into()))?),
            Err(problem) => pad::refusing_line_up(&visit, fields.into_line_up(Some(problem)))?,
        }
    } else {
        match alone(&fields, visit.device.today()) {
            Ok(Start::Practice) => {
                let game = launch(&mut visit, Start::Practice)?;
                Reply::Redirect(coach::carry_from_previous_page(&visit, game))
            }
            Ok(start) => Reply::Redirect(launch(&mut visit, start)?),
            Err(problem) => home::refusing(&visit, problem)?,
        }
    };
    visit.answer(reply)
}

pub async fn todays_daily(mut visit: Visit, Query(query): Query<DailyQuery>) -> Result<Answer, Refusal> {
    if let Some(zone) = query.zone.as_deref().and_then(Zone::named) {
        visit.device.change_preferences(|preferences| preferences.learn_zone(zone));
    }
    let daily = Deal::daily(Variant::Five, visit.device.today());
    let game = attempt(&mut visit, daily)?;
    visit.answer(Reply::Redirect(game))
}

/// Saves a new game under the current secret, and gives its path.
pub(super) fn launch(visit: &mut Visit, start: Start) -> Result<Href, Refusal> {
    let (device, keys) = (&mut visit.device, visit.site.keyring.current());
    let game = match start {
        Start::Daily(variant, day) => return attempt(visit, Deal::daily(variant, day)),
        Start::Duel(variant) => {
            let occasion = Occasion::Duel(keys.duel_id(device.today(), device.random()));
            return attempt(visit, Deal { variant, occasion });
        }
        Start::Practice => Game::Five(Five::new(device.fresh_game_id(), Mode::Practice)),
        Start::Computer(level) => Game::Five(Five::new(device.fresh_game_id(), Mode::Computer(level))),
        Start::Friend(friends) => {
            if let Some(name) = friends.names[Seat::FIRST] {
                device.rename(Some(name), Nickname::default());
            }
            let others = friends.names.values()[1..].to_vec();
            *device.line_up = LineUp { others, is_together: friends.is_together };
            Game::Five(Five::new(device.fresh_game_id(), Mode::Friend(friends)))
        }
        Start::Pad(names) => {
            if let [you, others @ ..] = names.values()
                && !others.is_empty()
            {
                device.line_up.others = others.to_vec();
                device.change_preferences(|preferences| {
                    preferences.borrow_name(you.or(preferences.nickname.name));
                });
            }
            Game::Pad(Pad::new(device.fresh_game_id(), *names))
        }
        Start::Bloom(rule) => {
            let rule = rule.unwrap_or(device.preferences().rule);
            Game::Bloom(Bloom::free(device.fresh_game_id(), rule, visit.now, keys))
        }
    };
    device.begin(&game, keys);
    visit.site.link_to(&game, keys)
}

fn attempt(visit: &mut Visit, deal: Deal) -> Result<Href, Refusal> {
    let keys = match deal.occasion {
        Occasion::Daily(day) => visit.site.keyring.dealer_of_day(day),
        Occasion::Duel(_) => visit.site.keyring.current(),
    };
    let destination = visit.device.attempt(deal, keys, Standings::default(), None);
    visit.way_to(&destination, keys)
}

/// Any start but one with a line-up.
fn alone(fields: &NewForm, today: Day) -> Result<Start, Problem> {
    let day = || form::day_in_reach(Some(&fields.day), today);
    Ok(match fields.game.as_str() {
        "practice" => Start::Practice,
        "daily" => Start::Daily(Variant::Five, day()?),
        "bloom-daily" => Start::Daily(Variant::Fifty, day()?),
        "duel" => Start::Duel(Variant::Five),
        "bloom-duel" => Start::Duel(Variant::Fifty),
        "computer" => Start::Computer(form::choice(&Level::ALL, Level::slug, &fields.level)?),
        "bloom" if fields.rule.is_empty() => Start::Bloom(None),
        "bloom" => Start::Bloom(Some(form::choice(&Rule::ALL, Rule::slug, &fields.rule)?)),
        _ => return Err(Problem::Senseless),
    })
}

/// The first `seated` have a seat even with no name.
fn names(fields: &NewForm, seated: usize) -> Result<BySeat<Option<Name>>, Problem> {
    let typed =
        [&fields.you, &fields.friend, &fields.friend2, &fields.friend3, &fields.friend4, &fields.friend5];
    let mut names = Vec::new();
    for (place, typed) in typed.into_iter().enumerate() {
        names.extend(Some(form::name(typed)?).filter(|name| name.is_some() || place < seated));
    }
    let has_seventh = form::name(&fields.friend6)?.is_some();
    BySeat::new(names).filter(|_| !has_seventh).ok_or(Problem::TooManyPlayers)
}

impl NewForm {
    pub(super) fn into_line_up(self, problem: Option<Problem>) -> LineUpForm {
        LineUpForm {
            you: self.you,
            friend: self.friend,
            more: vec![self.friend2, self.friend3, self.friend4, self.friend5, self.friend6],
            is_together: self.together.0,
            problem,
        }
    }
}
