//! A form posted to a link: one action, then a redirect to the link that results.

use super::action::{Action, BloomMove, FiveMove, GameMove, Help, Next, Stop};
use super::arrival::as_viewer;
use super::form::Form;
use super::group::{self, GroupQuery};
use super::lane::SUMS;
use super::reply::{Answer, Reply};
use super::show::{self, LinkQuery};
use super::site::OpenLink;
use super::solver::Solver;
use super::visit::Visit;
use super::{coach, deals, friends, pad};
use crate::device::{Arrival, Sitting};
use crate::links::{Keys, Link};
use crate::play::{Bloom, Five, Game, Mode, Moment, Name};
use crate::routes::{Flag, Href, Query, Route, View};
use crate::rules::bloom::Rotation;
use crate::rules::five::{Position, Seat};
use crate::views::{Problem, Refusal};

/// A move is made at once, unless it may end a game of Dice Five, which is then reviewed.
pub async fn post(
    visit: Visit,
    opened: OpenLink,
    query: Query<LinkQuery>,
    group_query: Query<GroupQuery>,
    form: Form,
) -> Result<Answer, Refusal> {
    let is_heavy = match &opened.link {
        Link::Game(Game::Five(five)) => five.position().round() + 1 >= Position::ROUNDS,
        Link::Game(game) => game.is_over(),
        _ => true,
    };
    SUMS.run_if(is_heavy, async || answer(visit, opened, query, group_query, form).await).await
}

async fn answer(
    mut visit: Visit,
    opened: OpenLink,
    Query(query): Query<LinkQuery>,
    Query(group_query): Query<GroupQuery>,
    form: Form,
) -> Result<Answer, Refusal> {
    let outcome = match &opened.link {
        Link::Group(link) => group::moves::act(&mut visit, &opened, link, &group_query, &form),
        Link::Game(Game::Pad(pad)) => pad::act(&mut visit, &opened, pad, &form),
        _ => act(&mut visit, &opened, query.coach, &form).await,
    };
    let reply = match outcome {
        Ok(next) => Reply::Redirect(next),
        Err(Stop::Elsewhere(destination)) => show::turn_away(&visit, &opened, &destination)?,
        Err(Stop::Problem(problem)) => match &opened.link {
            Link::Group(link) => group::show(&mut visit, &opened, link, &group_query, Some(problem))?,
            Link::Game(Game::Pad(pad)) => {
                pad::show(&mut visit, &opened, pad, &<_>::default(), Some((&form, problem))).await?
            }
            _ => show::refused(&mut visit, &opened, &query, problem).await?,
        },
        Err(Stop::Refusal(refusal)) => return Err(refusal),
    };
    visit.answer(reply)
}

async fn act(visit: &mut Visit, opened: &OpenLink, coach: Flag, form: &Form) -> Next {
    let keys = &opened.keys;
    match (&opened.link, Action::parse(form)?) {
        (Link::Game(game), Action::Move(step, name)) => {
            let sitting = visit.device.open_to_move(game, keys)?;
            make_move(visit, opened, &sitting, step, name, coach).await
        }
        (Link::Game(game @ Game::Five(five)), Action::Ask(help, ticked)) if five.mode == Mode::Practice => {
            let sitting = visit.device.open_game(game, keys, Arrival::Posting)?;
            visit.device.note_held(&sitting, ticked.0);
            Ok(ask(visit, opened, five, help, coach).with("hold", ticked))
        }
        (Link::Game(game), Action::Sit(seating, wrong_turn)) => {
            friends::sit(visit, game, keys, seating, wrong_turn)
        }
        (Link::Game(game @ Game::Five(_)), Action::Undo(seat)) => {
            let sitting = friends::sit_as(visit, game, keys, seat)?;
            undo(visit, &sitting, coach)
        }
        (Link::Game(game), Action::StandIn(seat)) => friends::stand_in(visit, game, keys, seat),
        (Link::Game(game), Action::Choose(branch)) => friends::choose(visit, game, keys, branch),
        (_, Action::Sent) => friends::note_sent(visit, opened),
        (Link::Game(game), Action::Name(name, _)) if game.friends().is_some() => {
            friends::rename(visit, game, keys, name)
        }
        (Link::Game(game), Action::Rematch(seat)) => friends::rematch(visit, game, keys, seat),
        (Link::Game(game), Action::Remove) if game.deal().is_none_or(|deal| deal.day().is_none()) => {
            visit.device.hide(game, keys);
            Ok(visit.site.href(Route::Home))
        }
        (Link::Personal(link), Action::Accept(_)) => {
            visit.device.accept((**link).clone());
            Ok(visit.site.href(Route::Stats).with_flag("added"))
        }
        (_, Action::Accept(naming)) => deals::accept(visit, opened, naming),
        (_, Action::AcceptIfNew(naming)) => deals::accept_if_new(visit, opened, naming),
        (_, Action::Unclaim) => deals::unclaim(visit, opened),
        (_, Action::Claim(row)) => deals::claim(visit, opened, row),
        (_, Action::Name(name, row)) => deals::rename(visit, opened, name, row),
        _ => Err(Problem::Senseless.into()),
    }
}

async fn make_move(
    visit: &mut Visit,
    opened: &OpenLink,
    sitting: &Sitting,
    step: GameMove,
    name: Option<Name>,
    coach: Flag,
) -> Next {
    if sitting.viewer.waits_in(&sitting.game) {
        return Err(Problem::OtherSeat.into());
    }
    let mut game = visit.device.game_to_play(sitting, name);
    match (&mut game, step) {
        (Game::Five(five), GameMove::Five(FiveMove::Fill { category, is_confirmed: false, ticked }))
            if five.position().offer(category) == Ok(0) =>
        {
            visit.device.note_held(sitting, ticked.0);
            return Ok(
                coach::carry(five, coach, opened.href.with("zero", category.slug())).with("hold", ticked)
            );
        }
        (Game::Five(five), GameMove::Five(step)) => {
            move_five(five, step, &sitting.keys, &visit.site.solver).await?;
        }
        (Game::Bloom(bloom), GameMove::Bloom(step)) => move_bloom(bloom, step, visit.now, &sitting.keys)?,
        _ => return Err(Problem::Senseless.into()),
    }
    let game = visit.device.keep_move(sitting, game);
    let href = visit.site.link_to(&game, &sitting.keys)?;
    let ends_turn = matches!(step, GameMove::Five(FiveMove::Fill { .. }));
    Ok(match &game {
        _ if ends_turn && game.friends().is_some_and(|friends| !friends.is_together) => href.view(View::Send),
        Game::Five(five) => coach::carry(five, coach, href),
        _ => href,
    })
}

fn undo(visit: &mut Visit, sitting: &Sitting, coach: Flag) -> Next {
    let Game::Five(mut five) = sitting.game.clone() else { return Err(Problem::Senseless.into()) };
    five.undo()?;
    if !sitting.can_undo() {
        return Err(Problem::NotYourBox.into());
    }
    let mut game = visit.device.keep_move(sitting, Game::Five(five.clone()));
    // With nobody to tell, the mark stays in the saved game, and the address is the one before the box.
    if let (Game::Five(undone), Some(before), None) = (&mut game, sitting.game.five(), five.friends()) {
        undone.take_backs.clone_from(&before.take_backs);
    }
    let href = coach::carry(&five, coach, visit.site.link_to(&game, &sitting.keys)?);
    Ok(if game.friends().is_some() { as_viewer(visit, href, game.to_move().index()) } else { href })
}

async fn move_five(five: &mut Five, step: FiveMove, keys: &Keys, solver: &Solver) -> Result<(), Problem> {
    match step {
        FiveMove::Roll(holds) => five.roll(holds, keys)?,
        FiveMove::Fill { category, .. } => five.fill(category)?,
    }
    if let Some(level) = five.computer_to_move() {
        five.play_turn_as(solver.computer(level).await, keys)?;
    }
    if five.position().is_over() {
        five.note_given_away(solver.values().await);
    }
    Ok(())
}

fn move_bloom(bloom: &mut Bloom, step: BloomMove, now: Moment, keys: &Keys) -> Result<(), Problem> {
    Ok(match step {
        BloomMove::Rotate(turn) => bloom.rotate(turn.then(Rotation::QUARTER)),
        BloomMove::Place(turn, cell) => bloom.place(turn, cell, now, keys),
        BloomMove::End => bloom.end(now),
    }?)
}

/// Leads back to the same turn.
fn ask(visit: &mut Visit, opened: &OpenLink, five: &Five, help: Help, coach: Flag) -> Href {
    match help {
        Help::Hint => coach::carry(five, coach, opened.href.with_flag("hint")),
        Help::CoachOn | Help::CoachOff => {
            let href = as_viewer(visit, opened.href.clone(), Seat::FIRST.index());
            coach::switch(visit, help == Help::CoachOn, href)
        }
    }
}
