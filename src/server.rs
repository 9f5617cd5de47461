//! The HTTP server round the handlers.

use std::io;
use std::net::TcpListener;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::{HttpServer, web};
use socket2::SockRef;

use crate::handlers::{self, App};

/// How long a stop waits for requests under way. Docker kills after ten seconds.
const SHUTDOWN_SECONDS: u64 = 3;
/// How long a connection may take over a request's headers.
const HEADER_WAIT: Duration = Duration::from_secs(5);
/// How long a connection may sit between requests. The proxies in `docs/hosting.md` close theirs
/// sooner, so that they never send a move down one that is closing.
const IDLE_WAIT: Duration = Duration::from_secs(5);
/// Connections that may wait to be accepted. Past the standard library's 128, a burst would make
/// players wait for their system to try again.
const BACKLOG: i32 = 2048;

/// Serves on the listener until SIGTERM or SIGINT. There is no request log, because a path here is
/// someone's game.
pub fn serve(app: App, listener: TcpListener) -> io::Result<Server> {
    SockRef::from(&listener).listen(BACKLOG)?;
    let app = web::Data::new(app);
    let routes =
        move || actix_web::App::new().app_data(app.clone()).default_service(web::to(handlers::serve));
    let server = HttpServer::new(routes)
        .client_request_timeout(HEADER_WAIT)
        .keep_alive(IDLE_WAIT)
        .shutdown_timeout(SHUTDOWN_SECONDS)
        .tcp_nodelay(true)
        .listen(listener)?;
    Ok(server.run())
}
