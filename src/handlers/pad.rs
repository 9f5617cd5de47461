//! A score pad: starting one, its page, and what is posted to it.

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::action::Next;
use super::form::Form;
use super::home;
use super::reply::{Answer, Reply};
use super::show::turn_away;
use super::site::OpenLink;
use super::start::NewForm;
use super::visit::Visit;
use crate::device::Arrival;
use crate::play::{Game, Pad};
use crate::routes::{Flag, Query, Route};
use crate::rules::five::{Category, Roll, Seat};
use crate::strategy::five::Hints;
use crate::views::{LineUpForm, Notice, PadPage, PadResultPage, PadStartPage, Problem, Prompt, Refusal};

#[derive(Default, Deserialize)]
pub struct PadQuery {
    /// The dice on the table.
    dice: Option<String>,
    /// With `hint`: how many are left.
    rolls: Option<String>,
    hint: Flag,
    /// The box that would score 0 and waits for its second tap.
    zero: Option<String>,
    /// List the filled boxes, to empty one.
    correct: Flag,
}

#[derive(Deserialize)]
struct Fields {
    r#move: String,
    dice: Option<String>,
    confirm: Option<String>,
    seat: Option<String>,
    r#box: Option<String>,
}

/// The form that starts one, with the names in its query or else the last line-up.
pub async fn start_page(visit: Visit, Query(named): Query<NewForm>) -> Result<Answer, Refusal> {
    let form = Some(named.into_line_up(None)).filter(|form| !form.you.is_empty());
    let line_up = form.unwrap_or_else(|| home::remembered_line_up(&visit));
    let page = Reply::render(&PadStartPage { frame: &visit.frame(), line_up })?;
    visit.answer(Reply::Page(page))
}

pub(super) fn refusing_line_up(visit: &Visit, line_up: LineUpForm) -> Result<Reply, Refusal> {
    Reply::render(&PadStartPage { frame: &visit.frame(), line_up }).map(Reply::Refused)
}

/// `refused` is a form that was posted, with the reason that it did not work.
pub(super) async fn show(
    visit: &mut Visit,
    opened: &OpenLink,
    pad: &Pad,
    query: &PadQuery,
    refused: Option<(&Form, Problem)>,
) -> Result<Reply, Refusal> {
    if let Err(destination) = visit.device.open_game(&Game::Pad(pad.clone()), &opened.keys, Arrival::Outside)
    {
        return turn_away(visit, opened, &destination);
    }
    let posted = refused.as_ref().and_then(|(form, _)| form.parse::<Fields>().ok()?.dice);
    let typed = posted.as_deref().or(query.dice.as_deref());
    let (dice, position) = (typed.map(roll), pad.position());
    let problem = refused.map(|(_, problem)| problem).or(dice.clone().and_then(Result::err));
    let dice = dice.and_then(Result::ok);
    let frame = &visit.frame().with(problem.clone().map(Notice::Problem));
    let page = if position.is_over() || query.correct.0 {
        Reply::render(&PadResultPage::new(frame, &opened.href, pad, query.correct.0))
    } else {
        let zero = query.zero.as_deref().and_then(Category::from_slug).zip(dice);
        let rolls = query.rolls.as_deref().and_then(|rolls| rolls.trim().parse().ok());
        let prompt = match (zero, dice.zip(rolls)) {
            (Some((category, dice)), _) if pad.offer(category, dice) == Ok(0) => {
                Prompt::ConfirmZero(category)
            }
            (_, Some((dice, rolls @ 0..=2))) if query.hint.0 => {
                let card = *position.card(position.to_move());
                Prompt::Hints(Hints::of(card, dice, rolls, visit.site.solver.values().await))
            }
            _ => Prompt::Nothing,
        };
        Reply::render(&PadPage::new(frame, &opened.href, pad, typed.unwrap_or_default(), dice, prompt))
    }?;
    Ok(if problem.is_some() { Reply::Refused(page) } else { Reply::Page(page) })
}

pub(super) fn act(visit: &mut Visit, opened: &OpenLink, pad: &Pad, form: &Form) -> Next {
    let fields: Fields = form.parse()?;
    let sitting = visit.device.open_game(&Game::Pad(pad.clone()), &opened.keys, Arrival::Posting)?;
    let mut next = pad.clone();
    let emptied = match fields.r#move.as_str() {
        "sent" => return Ok(opened.href.clone()),
        "remove" => {
            visit.device.hide(&sitting.game, &opened.keys);
            return Ok(visit.site.href(Route::Home));
        }
        "undo" => Some(next.undo().ok_or(Problem::EmptyBox)?),
        "clear" => {
            let seat = fields.seat.and_then(|seat| pad.names.seats().get(seat.trim().parse::<usize>().ok()?));
            let seat: Seat = *seat.ok_or(Problem::NoSuchSeat(pad.names.seats().len()))?;
            let category = fields.r#box.as_deref().and_then(Category::from_slug).ok_or(Problem::Senseless)?;
            Some(next.clear(seat, category).ok_or(Problem::EmptyBox)?)
        }
        slug => {
            let category = Category::from_slug(slug).ok_or(Problem::Senseless)?;
            let dice = roll(fields.dice.as_deref().unwrap_or_default())?;
            if pad.offer(category, dice)? == 0 && fields.confirm.as_deref() != Some(slug) {
                return Ok(opened.href.with("dice", dice).with("zero", slug));
            }
            next.fill(category, dice)?;
            None
        }
    };
    // The dice of an emptied box are back on the table, since often only the box was wrong.
    let dice =
        emptied.filter(|written| written.seat == next.position().to_move()).map(|written| written.dice);
    let next = visit.device.keep_move(&sitting, Game::Pad(next));
    Ok(dice.into_iter().fold(visit.site.link_to(&next, &opened.keys)?, |link, dice| link.with("dice", dice)))
}

/// Five faces, as any keyboard types them.
fn roll(typed: &str) -> Result<Roll, Problem> {
    let digit = |sign| match sign {
        '١'..='٦' => char::from_digit(sign as u32 - '٠' as u32, 10),
        _ if sign.is_whitespace() || ",.-、،".contains(sign) => None,
        _ => Some(sign),
    };
    Roll::parse(&typed.nfkc().filter_map(digit).collect::<String>()).ok_or(Problem::NotFiveDice)
}
