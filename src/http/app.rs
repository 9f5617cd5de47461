//! The routing table, and the middleware round it.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::Uri;
use actix_web::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use actix_web::middleware::{DefaultHeaders, Next, from_fn};
use actix_web::web::{self, Data, ServiceConfig, post};
use actix_web::{App, Error, guard};

use super::{compress, follow, form, moved, origin, respond};
use crate::handlers::{
    Site, groups, home, language, moves, pad, pages, picture, review, rivals, settings, show, start, stats,
};
use crate::links::LinkError;
use crate::routes::{self, Route, View};
use crate::views::Refusal;

const POLICY: &str =
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// The site as an actix application. A request meets the middleware from the last to the first.
pub fn app(
    site: Data<Site>,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody>,
        Error = Error,
        InitError = (),
    >,
> {
    let safety_headers = DefaultHeaders::new()
        .add((X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .add((CONTENT_SECURITY_POLICY, POLICY))
        // `no-referrer` would turn a form's `Origin` into `null`.
        .add((REFERRER_POLICY, "same-origin"));
    App::new()
        .service(resource(Route::Health).route(get().to(pages::health)))
        .service(web::scope(site.base()).configure(routes))
        .default_service(web::to(moved::redirect_under_prefix))
        .app_data(site)
        .wrap(from_fn(follow::follow_redirects))
        .wrap(from_fn(tidy_address))
        .wrap(from_fn(origin::refuse_cross_site))
        .wrap(from_fn(form::read_form))
        .wrap(from_fn(respond::show_refusal))
        .wrap(from_fn(compress::gzip))
        .wrap(safety_headers)
}

fn routes(site: &mut ServiceConfig) {
    let view = |view: View| web::resource(view.suffix());
    let damaged = || refuse(|| Refusal::Link(LinkError::Damaged));
    let link = web::scope(Route::Link("{token}").href("").as_str())
        .service(view(View::Game).route(get().to(show::link)).route(post().to(moves::post)))
        .service(view(View::Send).route(get().to(show::send)))
        .service(view(View::Review).route(get().to(review::show)))
        .service(view(View::Picture).route(get().to(picture::show)))
        .service(view(View::Code).route(get().to(picture::code)))
        .default_service(damaged())
        .wrap(DefaultHeaders::new().add(("x-robots-tag", "noindex")));
    site.service(resource(Route::Home).route(get().to(home::show)))
        .service(resource(Route::New).route(post().to(start::new_game)))
        .service(resource(Route::Daily).route(get().to(start::todays_daily)))
        .service(resource(Route::Pad).route(get().to(pad::start_page)))
        .service(resource(Route::Groups).route(get().to(groups::show)).route(post().to(groups::start)))
        .service(resource(Route::Week).route(get().to(groups::week)))
        .service(resource(Route::Rivals).route(get().to(rivals::show)).route(post().to(rivals::remove)))
        .service(resource(Route::Help).route(get().to(pages::help)))
        .service(resource(Route::Language).route(get().to(language::show)).route(post().to(language::choose)))
        .service(resource(Route::Settings).route(get().to(settings::show)).route(post().to(settings::save)))
        .service(resource(Route::Zone).route(post().to(settings::learn_zone)))
        .service(resource(Route::Sound).route(post().to(settings::switch_sound)))
        .service(resource(Route::SwitchRule).route(post().to(settings::switch_rule)))
        .service(resource(Route::Stats).route(get().to(stats::show)))
        .service(resource(Route::Erase).route(post().to(stats::erase)))
        .service(resource(Route::Health).route(get().to(pages::health)))
        .service(link)
        // A link that has lost all of its token.
        .route("/g", damaged())
        .service(resource(Route::Asset("{name}")).route(get().to(pages::asset)));
}

fn resource(route: Route<'_>) -> actix_web::Resource {
    web::resource(route.href("").as_str())
}

/// GET, and HEAD with it: link previews and mail scanners send both.
fn get() -> actix_web::Route {
    web::route().guard(guard::Any(guard::Get()).or(guard::Head()))
}

fn refuse(refusal: fn() -> Refusal) -> actix_web::Route {
    web::to(move || async move { Err::<&str, _>(refusal()) })
}

/// Routes a request by its address as it was before a message damaged it.
async fn tidy_address(
    site: Data<Site>,
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let address = request.uri().path_and_query().and_then(|all| all.as_str().strip_prefix(site.base()));
    let tidy = address.and_then(|address| [site.base(), &routes::tidy(address)].concat().parse::<Uri>().ok());
    if let Some(uri) = tidy {
        follow::readdress(&mut request, uri);
    }
    next.call(request).await
}
