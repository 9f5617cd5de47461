//! Starting games.

use serde::Deserialize;

use super::form::{self, Form};
use super::reply::{Answer, Reply};
use super::visit::Visit;
use super::{coach, home};
use crate::play::{
    Bloom, Day, Deal, Five, Friends, Game, LineUp, Mode, Nickname, Occasion, Standings, Variant, Zone,
};
use crate::routes::{Flag, Href, Query};
use crate::rules::bloom::Rule;
use crate::rules::five::{BySeat, Seat};
use crate::strategy::five::Level;
use crate::views::{LineUpForm, Problem, Refusal};

#[derive(Default, Deserialize)]
#[serde(default)]
struct NewForm {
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
    Computer(Level),
    /// With no rule, the device's own.
    Bloom(Option<Rule>),
}

pub async fn new_game(mut visit: Visit, form: Form) -> Result<Answer, Refusal> {
    let fields: NewForm = form.parse().unwrap_or_default();
    let reply = if fields.game == "friend" {
        match friends(&fields) {
            Ok(friends) => Reply::Redirect(launch(&mut visit, Start::Friend(friends.into()))?),
            Err(problem) => home::refusing_line_up(&visit, as_typed(fields, problem))?,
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

/// Any start but a friend game's.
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

/// The first two have a seat even with no name.
fn friends(fields: &NewForm) -> Result<Friends, Problem> {
    let mut names = vec![form::name(&fields.you)?, form::name(&fields.friend)?];
    for name in [&fields.friend2, &fields.friend3, &fields.friend4, &fields.friend5] {
        names.extend(form::name(name)?.map(Some));
    }
    let has_seventh = form::name(&fields.friend6)?.is_some();
    let names = BySeat::new(names).filter(|_| !has_seventh).ok_or(Problem::TooManyPlayers)?;
    Ok(Friends::new(names, fields.together.0))
}

fn as_typed(fields: NewForm, problem: Problem) -> LineUpForm {
    LineUpForm {
        you: fields.you,
        friend: fields.friend,
        more: vec![fields.friend2, fields.friend3, fields.friend4, fields.friend5, fields.friend6],
        is_together: fields.together.0,
        problem: Some(problem),
    }
}
