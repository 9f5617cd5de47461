//! The command line, and the wiring of a running server.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, Subcommand};
use time::UtcDateTime;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::config::{BadSetting, Config, Settings, unless_blank};
use crate::handlers::{Site, Solver};
use crate::http::{self, health};
use crate::links::Keys;
use crate::play::{Day, Moment, Zone};
use crate::secret_file;

/// How far off a new secret's first day is. That date begins at UTC+14, so a host has at least 34
/// hours to list the secret on every replica.
const DAYS_TO_ROTATE: u16 = 3;
const SECRETS_HELP: &str = "Secrets have no flags:
  DICELINK_SECRET       At least 32 characters; without it the secret file is used
  DICELINK_OLD_SECRETS  Comma-separated; they still open the links and cookies they signed";

/// Serves dice games that live in a link.
#[derive(Parser)]
#[command(version, after_help = SECRETS_HELP, mut_args = unless_blank)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Print a new secret, which takes over the dailies three days on
    Secret,
    /// Exit with 0 if the server on the configured port answers
    Health,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Setting(#[from] BadSetting),
    #[error("no healthy server at {0}: {1}")]
    Unhealthy(SocketAddr, io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs the `dicelink` command with this process's arguments and environment.
pub fn run() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("dicelink: {failure}");
            ExitCode::FAILURE
        }
    }
}

impl Cli {
    fn run(self) -> Result<(), Failure> {
        match self.command {
            None => start(self.settings),
            Some(Command::Secret) => Ok(print_secret(now())?),
            Some(Command::Health) => {
                let address = health::local_address(self.settings.address()?);
                health::check(address).map_err(|error| Failure::Unhealthy(address, error))
            }
        }
    }
}

/// Standard output has the secret alone, so that it can be sent to a file.
fn print_secret(now: Moment) -> io::Result<()> {
    let first_day = Day(Zone::UTC.today(now).0 + DAYS_TO_ROTATE);
    writeln!(io::stdout(), "{}", secret_file::generate(now, Some(first_day))?)?;
    writeln!(
        io::stderr(),
        "This secret's first day is {first_day}. If it replaces another, give it to every replica before that date begins anywhere, and list the other as old: that one still deals the earlier dailies. On a new server it works at once."
    )
}

/// The settings are the log's first line, and warnings follow it.
fn start(settings: Settings) -> Result<(), Failure> {
    let config = settings.check(now())?;
    start_log();
    log_settings(&config)?;
    for warning in &config.warnings {
        tracing::warn!("{warning}");
    }
    serve(config)
}

fn log_settings(config: &Config) -> io::Result<()> {
    let address = config.listener.local_addr()?;
    tracing::info!(
        version = %env!("CARGO_PKG_VERSION"),
        listen = %address,
        public_url = %config.public_url.as_ref().map_or("from each request".to_owned(), ToString::to_string),
        timezone = %config.zone.name(),
        language = %config.words.tag,
        secret = %config.secret_file.as_ref().map_or("from DICELINK_SECRET".into(), |path| path.to_string_lossy()),
        old_secrets = config.keyring.all().count() - 1,
        fingerprints = %config.keyring.all().map(Keys::fingerprint).collect::<Vec<_>>().join(","),
        deals_today = %config.keyring.dealer_of_day(config.zone.today(now())).fingerprint(),
        idle_seconds = config.limits.idle.as_secs(),
        max_connections = config.limits.connections,
        "starting"
    );
    Ok(())
}

fn serve(config: Config) -> Result<(), Failure> {
    let address = config.listener.local_addr()?;
    // A static binary opens /dev/urandom on first use and keeps it. Later, no descriptor may be free.
    getrandom::u64().map_err(io::Error::other)?;
    let home = config
        .public_url
        .as_ref()
        .map_or_else(|| format!("http://{}/", health::local_address(address)), ToString::to_string);
    let solver = Solver::default();
    solver.start()?;
    let site = Site {
        keyring: config.keyring,
        public_url: config.public_url,
        zone: config.zone,
        clock: Arc::new(now),
        randomness: Arc::new(getrandom::u64),
        solver,
        words: config.words,
    };
    actix_web::rt::System::new().block_on(async {
        let server = http::serve(site, config.listener, config.limits)?;
        // This runs after the server's first poll, which installs its signal handlers. So whoever
        // has read the line can stop the server cleanly.
        actix_web::rt::spawn(async move { writeln!(io::stdout(), "Play at {home}") });
        server.await
    })?;
    tracing::info!("stopped");
    Ok(())
}

/// Only our own lines and the listener's warnings are logged. Other crates' could quote a request.
fn start_log() {
    let targets =
        Targets::new().with_target("dicelink", Level::INFO).with_target("actix_server", Level::WARN);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    tracing_subscriber::registry().with(lines).with(targets).init();
}

fn now() -> Moment {
    Moment(u32::try_from(UtcDateTime::now().unix_timestamp()).unwrap_or_default())
}
