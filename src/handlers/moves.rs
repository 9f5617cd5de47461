//! A form posted to a link: one action, then a redirect to the link that results.

use super::action::{Action, BloomMove, FiveMove, GameMove, Help, Outcome, Stop, Ticked};
use super::reply::{Answer, Reply};
use super::show::coach;
use super::visit::{Opened, Visit};
use super::{deals, friends, show};
use crate::device::{Arrival, Decision, Sitting};
use crate::links::{Keys, Link};
use crate::play::{Bloom, Five, Game, Mode, Moment, Name};
use crate::routes::{Href, Route, View};
use crate::rules::bloom::Rotation;
use crate::rules::five::Seat;
use crate::views::Problem;

pub async fn play<'a>(visit: &mut Visit<'a>, opened: &Opened<'a>, form: &[u8]) -> Answer {
    match act(visit, opened, form).await {
        Ok(href) | Err(Stop::Elsewhere(href)) => Ok(Reply::Redirect(href)),
        Err(Stop::Problem(problem)) => show::refused(visit, opened, problem).await,
        Err(Stop::Refusal(refusal)) => Err(refusal),
    }
}

async fn act<'a>(visit: &mut Visit<'a>, opened: &Opened<'a>, form: &[u8]) -> Outcome {
    match (&opened.link, Action::parse(form)?) {
        (Link::Transfer(profile), Action::Accept(_)) => {
            visit.device.replace_profile((**profile).clone());
            Ok(visit.href(&Route::Stats).with_flag("moved"))
        }
        (_, Action::Accept(naming)) => deals::accept(visit, opened, naming),
        (_, Action::Claim(row)) => deals::claim(visit, opened, row),
        (Link::Game(game), Action::Name(name, _)) if game.friends().is_some() => {
            let sitting = sit_down(visit, game, opened.keys)?;
            friends::rename(visit, &sitting, name)
        }
        (_, Action::Name(name, row)) => deals::rename(visit, opened, name, row),
        (Link::Game(game), Action::Remove) if game.deal().is_none_or(|deal| deal.day().is_none()) => {
            visit.device.hide(game);
            Ok(visit.href(&Route::Home))
        }
        (Link::Game(game), Action::Sit(seating)) => friends::sit(visit, game, opened.keys, seating),
        (Link::Game(game), Action::Rematch) => {
            let sitting = sit_down(visit, game, opened.keys)?;
            friends::rematch(visit, &sitting)
        }
        (Link::Game(game @ Game::Five(five)), Action::Ask(help, ticked)) if five.mode == Mode::Practice => {
            sit_down(visit, game, opened.keys)?;
            Ok(ask(visit, opened, five, help, ticked))
        }
        (Link::Game(game), Action::Move(step, name)) => {
            let sitting = sit_down(visit, game, opened.keys)?;
            make_move(visit, opened, &sitting, step, name).await
        }
        _ => Err(Problem::Senseless.into()),
    }
}

/// Asks the device who is posting, and stops if the game stands elsewhere for them.
pub fn sit_down<'a>(visit: &mut Visit<'a>, game: &Game, keys: &'a Keys) -> Result<Sitting<'a>, Stop> {
    match visit.device.look(game, keys, Arrival::Posting) {
        Decision::Show(sitting) => Ok(sitting),
        Decision::GoTo(destination) => Err(Stop::Elsewhere(visit.way_to(&destination, keys)?)),
    }
}

/// Leads back to the same turn, with the same dice held.
fn ask(visit: &mut Visit<'_>, opened: &Opened<'_>, five: &Five, help: Help, ticked: Ticked) -> Href {
    let href = match help {
        Help::Hint => coach::carry(visit, five, opened.href.with_flag("hint")),
        Help::CoachOn | Help::CoachOff => {
            let href = visit.as_viewer(opened.href.clone(), Seat::FIRST.index());
            coach::switch(visit, help == Help::CoachOn, href)
        }
    };
    href.with("hold", ticked)
}

async fn make_move<'a>(
    visit: &mut Visit<'a>,
    opened: &Opened<'a>,
    sitting: &Sitting<'a>,
    step: GameMove,
    name: Option<Name>,
) -> Outcome {
    if sitting.viewer.waits_in(&sitting.game) {
        return Err(Problem::OtherSeat.into());
    }
    let mut game = visit.device.game_to_play(sitting, name);
    match (&mut game, step) {
        (Game::Five(five), GameMove::Five(FiveMove::Fill { category, is_confirmed: false, ticked }))
            if five.position().offer(category) == Ok(0) =>
        {
            return Ok(
                coach::carry(visit, five, opened.href.with("zero", category.slug())).with("hold", ticked)
            );
        }
        (Game::Five(five), GameMove::Five(step)) => move_five(visit, five, step, sitting.keys).await?,
        (Game::Bloom(bloom), GameMove::Bloom(step)) => move_bloom(bloom, step, visit.now, sitting.keys)?,
        _ => return Err(Problem::Senseless.into()),
    }
    let game = visit.device.keep_move(sitting, game);
    let href = visit.link_to(&game, sitting.keys)?;
    let ends_turn = matches!(step, GameMove::Five(FiveMove::Fill { .. }));
    Ok(match &game {
        _ if ends_turn && game.friends().is_some_and(|friends| !friends.is_together) => href.view(View::Send),
        Game::Five(five) => coach::carry(visit, five, href),
        Game::Bloom(_) => href,
    })
}

async fn move_five(visit: &Visit<'_>, five: &mut Five, step: FiveMove, keys: &Keys) -> Result<(), Problem> {
    match step {
        FiveMove::Roll(holds) => five.roll(holds, keys)?,
        FiveMove::Fill { category, .. } => five.fill(category)?,
        FiveMove::Undo => five.undo()?,
    }
    if let Some(level) = five.computer_to_move() {
        five.play_turn_as(visit.app.solver.computer(level).await, keys)?;
    }
    Ok(())
}

fn move_bloom(bloom: &mut Bloom, step: BloomMove, now: Moment, keys: &Keys) -> Result<(), Problem> {
    Ok(match step {
        BloomMove::Rotate => bloom.rotate(Rotation::QUARTER),
        BloomMove::Place(turn, cell) => bloom.place(turn, cell, now, keys),
        BloomMove::End => bloom.end(now),
    }?)
}
