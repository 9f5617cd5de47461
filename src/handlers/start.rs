//! Starting games, and leading a device to the one attempt that it has at a daily.

use serde::Deserialize;

use super::form::{self, Naming, Problem};
use super::pages;
use super::refusal::Refusal;
use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::device::Marks;
use crate::links::Keys;
use crate::play::{Bloom, Challenge, Daily, Day, Five, Friends, Game, GameId, Kind, Mode, Name, Standings};
use crate::rules::bloom::Rule;
use crate::rules::five::Seat;
use crate::strategy::Level;
use crate::views::FriendForm;

#[derive(Default, Deserialize)]
#[serde(default)]
struct NewForm {
    game: String,
    you: String,
    friend: String,
    level: String,
    rule: String,
}

/// What `POST /new` asks for.
#[derive(Debug)]
pub enum Start {
    Practice,
    Daily(Kind),
    Friend([Option<Name>; 2]),
    Computer(Level),
    /// With no rule, the device's own.
    Bloom(Option<Rule>),
}

impl Start {
    pub fn parse(form: &[u8]) -> Result<Self, Problem> {
        let form: NewForm = form::parse(form)?;
        Ok(match form.game.as_str() {
            "practice" => Self::Practice,
            "daily" => Self::Daily(Kind::Five),
            "friend" => Self::Friend([form::name(&form.you)?, form::name(&form.friend)?]),
            "computer" => Self::Computer(form::choice(&Level::ALL, Level::slug, &form.level)?),
            "bloom" if form.rule.is_empty() => Self::Bloom(None),
            "bloom" => Self::Bloom(Some(form::choice(&Rule::ALL, Rule::slug, &form.rule)?)),
            "bloom-daily" => Self::Daily(Kind::Bloom),
            _ => return Err(Problem::Senseless),
        })
    }
}

pub fn new_game(visit: &mut Visit<'_>, form: &[u8]) -> Answer {
    match Start::parse(form) {
        Ok(start) => launch(visit, &start),
        Err(problem @ Problem::Name(_)) => {
            let NewForm { you, friend, .. } = form::parse(form).unwrap_or_default();
            pages::home_again(visit, Some(FriendForm { you, friend, problem: problem.to_string() }), None)
        }
        Err(problem) => pages::home_again(visit, None, Some(problem.to_string())),
    }
}

pub fn todays_daily(visit: &mut Visit<'_>) -> Answer {
    launch(visit, &Start::Daily(Kind::Five))
}

pub fn launch(visit: &mut Visit<'_>, start: &Start) -> Answer {
    let keys = visit.app.keyring.current();
    let game = match *start {
        Start::Daily(kind) => {
            let nobody = Challenge { kind, day: visit.today(), standings: Standings::default() };
            return accept(visit, &nobody, Naming::Keep, keys).map(Reply::Redirect);
        }
        Start::Practice => Game::Five(Five::new(fresh_id()?, Mode::Practice)),
        Start::Computer(level) => Game::Five(Five::new(fresh_id()?, Mode::Computer(level))),
        Start::Friend(names) => {
            visit.device.change_preferences(|preferences| preferences.name = names[0].or(preferences.name));
            let names = Seat::BOTH.map(|seat| names[seat.index()].unwrap_or_else(|| Name::stand_in(seat)));
            Game::Five(Five::new(fresh_id()?, Mode::Friend(Friends { names, wins: [0, 0] })))
        }
        Start::Bloom(rule) => {
            let rule = rule.unwrap_or(visit.device.preferences().rule);
            Game::Bloom(Bloom::free(fresh_id()?, rule, visit.now, keys))
        }
    };
    Ok(Reply::Redirect(begin(visit, &game, keys)))
}

/// Saves a new game and gives its path.
pub fn begin(visit: &mut Visit<'_>, game: &Game, keys: &Keys) -> String {
    let today = visit.today();
    visit.device.save(game, keys, Marks::adopting(game, today), today);
    visit.link_to(game, keys)
}

/// The path of this device's attempt at the challenge's day, which is begun if there is none.
/// Either way the attempt learns the challenge's table.
pub fn accept(
    visit: &mut Visit<'_>,
    challenge: &Challenge,
    naming: Naming,
    keys: &Keys,
) -> Result<String, Refusal> {
    let Challenge { kind, day, ref standings } = *challenge;
    visit.device.change_preferences(|preferences| naming.apply(&mut preferences.name));
    if let Some(mut saved) = visit.device.attempt(kind, day) {
        if let Some(daily) = saved.game.daily_mut() {
            naming.apply(&mut daily.name);
            daily.rivals = standings.merged_with(&daily.rivals);
        }
        visit.device.save(&saved.game, saved.keys, saved.marks, visit.today());
        return Ok(visit.link_to(&saved.game, saved.keys));
    }
    if let Some(link) = result_link(visit, kind, day, standings, keys) {
        return Ok(link);
    }
    let daily = Daily { day, name: visit.device.preferences().name, rivals: standings.clone() };
    Ok(begin(visit, &Game::new_daily(kind, fresh_id()?, daily, visit.now, keys), keys))
}

/// The game as this device takes it over. People pass on the address of a daily that they have not
/// begun, so that becomes an attempt of the device's own. A browser that sent no cookie may be the
/// one it was begun in, and keeps it.
pub fn adopt(visit: &Visit<'_>, game: &Game, keys: &Keys) -> Result<Game, Refusal> {
    match game.daily() {
        Some(daily) if !game.is_begun() && !visit.device.is_blank() => {
            let daily = Daily { name: visit.device.preferences().name, ..daily.clone() };
            Ok(Game::new_daily(game.kind(), fresh_id()?, daily, visit.now, keys))
        }
        _ => Ok(game.clone()),
    }
}

/// For a daily that is not the one saved here: the path of the attempt or result that the device
/// has instead. A finished attempt of its own that was dropped from the pool leads nowhere else.
pub fn other_attempt(visit: &Visit<'_>, game: &Game, keys: &Keys) -> Option<String> {
    let (kind, daily) = (game.kind(), game.daily()?);
    if let Some(saved) = visit.device.attempt(kind, daily.day) {
        return Some(visit.link_to(&saved.game, saved.keys));
    }
    let is_that_result =
        game.is_over() && visit.device.result(kind, daily.day)?.attempt == game.id().attempt();
    result_link(visit, kind, daily.day, &daily.rivals, keys).filter(|_| !is_that_result)
}

/// For an earlier link of an attempt that was finished here and then dropped: the path of its result.
pub fn dropped_result(visit: &Visit<'_>, game: &Game, keys: &Keys) -> Option<String> {
    let result = visit.device.result(game.kind(), game.daily()?.day)?;
    (result.attempt == game.id().attempt()).then(|| other_attempt(visit, game, keys)).flatten()
}

/// A remembered result is shown as the challenge that it makes.
fn result_link(visit: &Visit<'_>, kind: Kind, day: Day, rivals: &Standings, keys: &Keys) -> Option<String> {
    let standings = rivals.passed_on_by(visit.device.result(kind, day)?);
    Some(visit.link_to(&Challenge { kind, day, standings }, keys))
}

pub fn fresh_id() -> Result<GameId, Refusal> {
    getrandom::u64().map(GameId).map_err(Refusal::internal)
}
