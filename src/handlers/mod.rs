//! The routes: open the link, ask the device, play the move, save, answer.

mod action;
mod bloom;
mod contest;
mod deals;
mod encoding;
mod form;
mod friends;
mod language;
mod moves;
mod onward;
mod origin;
mod pages;
mod picture;
mod reply;
mod review;
mod settings;
mod show;
mod solver;
mod start;
mod stats;
mod unread;
mod visit;

use std::sync::Arc;

use actix_http::{HttpMessage, Payload, Request};
use actix_web::HttpResponse;
use actix_web::http::Method;

pub use origin::{BadPublicUrl, PublicUrl};
pub use solver::Solver;

use self::reply::{Answer, Cookies, Reply};
use self::visit::Visit;
use crate::links::Keyring;
use crate::play::{Moment, Zone};
use crate::routes::{Route, View};
use crate::views::Refusal;
use crate::words::Words;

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
    /// For browsers that ask for none of our languages.
    pub words: &'static Words,
}

impl App {
    /// The path prefix: empty, or such as `/dice`.
    fn base(&self) -> &str {
        self.public_url.as_ref().map_or("", PublicUrl::base)
    }
}

/// Answers any request.
pub async fn serve(mut request: Request, app: &App) -> HttpResponse {
    let mut body = request.take_payload();
    let mut visit = Visit::new(app, &request);
    let route = Route::parse(request.path(), app.base());
    let is_private = matches!(route, Some(Route::Link(..)));
    let answer = match (route, request.method()) {
        (None, _) => Err(Refusal::NotFound),
        (Some(route), &Method::GET | &Method::HEAD) => get(&mut visit, route).await,
        (Some(route), &Method::POST) => post(&mut visit, route, &mut body).await,
        (Some(route), _) => Err(Refusal::WrongMethod(route.methods())),
    };
    let mut reply = answer.unwrap_or_else(|refusal| Reply::refusal(&refusal, &visit.frame()));
    let mut cookies = Cookies { changes: Vec::new(), is_https: visit.is_https() };
    // Whatever a handler did before it refused, the device stays as it was.
    if reply.status().is_success() || reply.status().is_redirection() {
        match visit.device.take_changes(reply.is_page()) {
            Ok(changes) => cookies.changes = changes,
            Err(failure) => reply = Reply::refusal(&Refusal::internal(failure), &visit.frame()),
        }
    }
    let mut landing = None;
    if let Reply::Redirect(target) = &reply
        && visit.is_script()
        && let Some(onward) = onward::follow(&mut visit, target, &cookies.changes).await
    {
        (reply, landing, cookies.changes) = (onward.page, Some(onward.address), onward.changes);
    }
    unread::hold(&request, body, reply.into_response(&request, cookies, landing, is_private))
}

async fn get(visit: &mut Visit<'_>, route: Route<'_>) -> Answer {
    match route {
        Route::Home => pages::home(visit),
        Route::Daily => start::todays_daily(visit),
        Route::Link(token, view) => {
            let opened = visit.open(&token)?;
            let answer = match view {
                View::Game => show::link(visit, &opened).await,
                View::Send => show::send(visit, &opened).await,
                View::Review => review::show(visit, &opened).await,
                View::Picture => picture::show(&opened).await,
            };
            visit.device.review_counted_game(visit.app.solver.table()).await;
            answer
        }
        Route::Week => pages::week(visit),
        Route::Help => pages::help(visit),
        Route::Settings => settings::show(visit),
        Route::Stats => stats::show(visit),
        Route::Health => Ok(Reply::Done),
        Route::Asset(name) => pages::asset(name),
        Route::New | Route::Zone | Route::SwitchRule | Route::Erase => {
            Err(Refusal::WrongMethod(route.methods()))
        }
    }
}

async fn post(visit: &mut Visit<'_>, route: Route<'_>, body: &mut Payload) -> Answer {
    if origin::is_cross_site(visit.request.headers(), visit.app.public_url.as_ref()) {
        return Err(Refusal::CrossSite);
    }
    let form = form::read(body).await?;
    match route {
        Route::New => start::new_game(visit, &form),
        Route::Link(token, View::Game) => {
            let opened = visit.open(&token)?;
            let answer = moves::play(visit, &opened, &form).await;
            visit.device.review_counted_game(visit.app.solver.table()).await;
            answer
        }
        Route::Week => pages::forget_player(visit, &form),
        Route::Settings => settings::save(visit, &form),
        Route::Zone => settings::learn_zone(visit, &form),
        Route::SwitchRule => settings::switch_rule(visit, &form),
        Route::Erase => Ok(stats::erase(visit)),
        _ => Err(Refusal::WrongMethod(route.methods())),
    }
}
