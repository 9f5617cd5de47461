//! The routes: open the link, check it against the device, play the move, save, answer.

mod form;
mod moves;
mod origin;
mod pages;
mod refusal;
mod reply;
mod route;
mod settings;
mod show;
mod solver;
mod start;
mod unread;
mod visit;

use std::sync::Arc;

use actix_web::http::Method;
use actix_web::{HttpRequest, HttpResponse, web};

pub use origin::{BadPublicUrl, PublicUrl};
pub use solver::Solver;

use self::refusal::Refusal;
use self::reply::{Answer, Reply};
use self::route::{Route, View};
use self::visit::Visit;
use crate::links::Keyring;
use crate::play::{Moment, Zone};

/// Tells the time. Tests pass one that they can set.
pub type Clock = Arc<dyn Fn() -> Moment + Send + Sync>;

/// All that the server knows. None of it changes with a request.
pub struct App {
    pub keyring: Keyring,
    pub public_url: Option<PublicUrl>,
    /// Whose midnight starts a daily for players who have no zone of their own.
    pub zone: Zone,
    pub clock: Clock,
    pub solver: Solver,
}

impl App {
    /// The path prefix: empty, or such as `/dice`.
    fn base(&self) -> &str {
        self.public_url.as_ref().map_or("", PublicUrl::base)
    }
}

/// Answers any request.
pub async fn serve(request: HttpRequest, mut body: web::Payload, app: web::Data<App>) -> HttpResponse {
    let mut visit = Visit::new(&app, &request);
    let route = Route::parse(request.path(), app.base());
    let is_private = matches!(route, Some(Route::Link(..)));
    let answer = match (route, request.method()) {
        (None, _) => Err(Refusal::NotFound),
        (Some(route), &Method::GET | &Method::HEAD) => get(&mut visit, route).await,
        (Some(route), &Method::POST) => post(&mut visit, route, &mut body).await,
        (Some(route), _) => Err(Refusal::WrongMethod(route.methods())),
    };
    let reply = answer.unwrap_or_else(|refusal| refusal.into_reply(visit.frame()));
    unread::hold(&request, body, reply.into_response(visit, is_private))
}

async fn get(visit: &mut Visit<'_>, route: Route<'_>) -> Answer {
    match route {
        Route::Home => pages::home(visit),
        Route::Daily => start::todays_daily(visit),
        Route::Link(token, view) => {
            let opened = visit.open(&token)?;
            match view {
                View::Game => show::link(visit, &opened).await,
                View::Send => show::send(visit, &opened),
                View::Review => show::review(visit, &opened).await,
            }
        }
        Route::Help => pages::help(visit),
        Route::Settings => settings::show(visit),
        Route::Stats => pages::stats(visit),
        Route::Health => Ok(Reply::Done),
        Route::Asset(name) => pages::asset(name),
        Route::New | Route::Zone | Route::SwitchRule | Route::Erase => {
            Err(Refusal::WrongMethod(route.methods()))
        }
    }
}

async fn post(visit: &mut Visit<'_>, route: Route<'_>, body: &mut web::Payload) -> Answer {
    if origin::is_cross_site(visit.request.headers(), visit.app.public_url.as_ref()) {
        return Err(Refusal::CrossSite);
    }
    let form = form::read(body).await?;
    match route {
        Route::New => start::new_game(visit, &form),
        Route::Link(token, View::Game) => {
            let opened = visit.open(&token)?;
            moves::play(visit, &opened, &form).await
        }
        Route::Settings => settings::save(visit, &form),
        Route::Zone => settings::learn_zone(visit, &form),
        Route::SwitchRule => settings::switch_rule(visit, &form),
        Route::Erase => Ok(pages::erase(visit)),
        _ => Err(Refusal::WrongMethod(route.methods())),
    }
}
