//! The HTTP server round the handlers.

use std::io;
use std::net::TcpListener;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::{HttpServer, web};

use crate::handlers::{self, App};

/// How long a stop waits for requests under way. Docker kills after ten seconds.
const SHUTDOWN_SECONDS: u64 = 3;
/// How long a new connection may take to send its request's headers.
const HEADER_WAIT: Duration = Duration::from_secs(5);

/// Serves on the listener until SIGTERM or SIGINT. There is no request log, because a path here is
/// someone's game.
pub fn serve(app: App, listener: TcpListener) -> io::Result<Server> {
    let app = web::Data::new(app);
    let routes =
        move || actix_web::App::new().app_data(app.clone()).default_service(web::to(handlers::serve));
    let server = HttpServer::new(routes)
        .client_request_timeout(HEADER_WAIT)
        .shutdown_timeout(SHUTDOWN_SECONDS)
        .tcp_nodelay(true)
        .listen(listener)?;
    Ok(server.run())
}
