//! The settings: flags and environment variables, checked before anything starts.

use std::ffi::{OsStr, OsString};
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use clap::Args;

use crate::http::Limits;
use crate::links::{Keyring, Secret, SecretTooShort};
use crate::play::{Moment, Zone};
use crate::routes::{BadPublicUrl, PublicUrl};
use crate::secret_file;
use crate::warnings::{QUOTES, Warning, is_quoted, unknown_variables};
use crate::words::{Language, Words};

const DEFAULT_LISTEN: &str = "127.0.0.1:8080";
// Secrets have no flags, because other users of a machine can read its command lines.
const SECRET: &str = "DICELINK_SECRET";
const OLD_SECRETS: &str = "DICELINK_OLD_SECRETS";
const MOST_IDLE_SECONDS: u32 = 86_400;
const MOST_CONNECTIONS: u32 = 1_000_000;
/// Open files that are not connections with a slot: each worker's own, and newcomers that wait for one.
const OTHER_OPEN_FILES: usize = 64;

/// The settings as they were given. They stay raw until checked, so that an empty variable can
/// count as unset and every error can name its fix.
#[derive(Debug, Args)]
pub struct Settings {
    /// Address to serve on [default: 127.0.0.1:8080]
    #[arg(long, env = "DICELINK_LISTEN", value_name = "ADDRESS:PORT", global = true)]
    listen: Option<OsString>,

    /// Origin of shared links; its path prefixes every route [default: what each request says]
    #[arg(long, env = "DICELINK_PUBLIC_URL", value_name = "URL")]
    public_url: Option<OsString>,

    /// Where the secret is kept; made when missing [default: in the user's data folder]
    #[arg(long, env = "DICELINK_SECRET_FILE", value_name = "PATH")]
    secret_file: Option<OsString>,

    /// A file of old secrets, one a line; they still open the links and cookies they signed
    #[arg(long, env = "DICELINK_OLD_SECRETS_FILE", value_name = "PATH")]
    old_secrets_file: Option<OsString>,

    /// Whose midnight starts a new daily, for players with no zone of their own [default: UTC]
    #[arg(long, env = "DICELINK_TIMEZONE", value_name = "ZONE")]
    timezone: Option<OsString>,

    /// The language for browsers that ask for none of ours [default: en]
    #[arg(long, env = "DICELINK_LANGUAGE", value_name = "TAG")]
    language: Option<OsString>,

    /// How long a connection may sit between requests; keep it above your proxy's [default: 120]
    #[arg(long, env = "DICELINK_IDLE_SECONDS", value_name = "SECONDS")]
    idle_seconds: Option<OsString>,

    /// Open connections; at the limit the longest idle makes room [default: 256, which fit in 64 MiB]
    #[arg(long, env = "DICELINK_MAX_CONNECTIONS", value_name = "COUNT")]
    max_connections: Option<OsString>,
}

/// A bad setting, with its name and the fix. No message holds a secret.
#[derive(Debug, thiserror::Error)]
pub enum BadSetting {
    #[error(
        "DICELINK_LISTEN (--listen) is {0:?}. Give an address and a port, such as 127.0.0.1:8080 or [::]:8080."
    )]
    Listen(String),
    #[error(
        "DICELINK_LISTEN (--listen): cannot listen on {0}: {1}. Give a free port on an address of this machine."
    )]
    Bind(SocketAddr, io::Error),
    #[error(
        "DICELINK_PUBLIC_URL (--public-url) is not usable: {0}. Give one such as https://dice.example.com or https://example.com/dice."
    )]
    PublicUrl(BadPublicUrl),
    #[error("DICELINK_TIMEZONE (--timezone) is {0:?}. Give an IANA zone, such as Europe/Paris or UTC.")]
    Timezone(String),
    #[error("DICELINK_LANGUAGE (--language) is {:?}. Give one of {}.", .0, language_tags())]
    Language(String),
    #[error("{0} is not usable: {1}. `dicelink secret` prints a good one.")]
    Secret(&'static str, SecretTooShort),
    #[error("{0} is not UTF-8 text. Set it again, in UTF-8.")]
    NotText(&'static str),
    #[error(
        "DICELINK_SECRET_FILE (--secret-file): {0}. Name a file that this user can write, or set DICELINK_SECRET to what `dicelink secret` prints."
    )]
    SecretFile(#[from] secret_file::Error),
    #[error(
        "DICELINK_OLD_SECRETS_FILE (--old-secrets-file): cannot read {path}: {1}. Name a UTF-8 text file with one secret a line.",
        path = .0.display()
    )]
    OldSecretsFile(PathBuf, io::Error),
    #[error(
        "DICELINK_OLD_SECRETS_FILE (--old-secrets-file): line {0} is not usable: {1}. Give one secret a line, and nothing else."
    )]
    OldSecretsLine(usize, SecretTooShort),
    #[error(
        "{setting} is {1}, and there is no such file: only a shell expands `~`. Give the full path, such as /home/you/secret.",
        setting = with_flag(.0)
    )]
    TildeInPath(&'static str, String),
    #[error(
        "{setting} is {1}, and there is no such file: the quotes count as part of the path. Give it without them.",
        setting = with_flag(.0)
    )]
    QuotedPath(&'static str, String),
    #[error("{} is {text:?}. Give a whole number from 1 to {most}.", with_flag(.name))]
    Number { name: &'static str, text: String, most: u32 },
}

/// The settings, checked. An address is checked by taking it.
pub struct Config {
    pub listener: TcpListener,
    pub limits: Limits,
    pub public_url: Option<PublicUrl>,
    pub zone: Zone,
    pub words: &'static Words,
    pub keyring: Keyring,
    /// `None` if the secret came from the environment.
    pub secret_file: Option<PathBuf>,
    pub old_secrets: usize,
}

impl Settings {
    pub fn listen(&self) -> Result<SocketAddr, BadSetting> {
        let text = given("DICELINK_LISTEN", self.listen.as_deref())?.unwrap_or(DEFAULT_LISTEN);
        let address = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
        address.ok_or_else(|| BadSetting::Listen(text.to_owned()))
    }

    /// The secret comes last, so that a start that fails for another reason leaves no file behind.
    /// `warnings` is filled on failure too, since a misspelt variable may be its cause.
    pub fn check(&self, now: Moment, warnings: &mut Vec<Warning>) -> Result<Config, BadSetting> {
        warnings.extend(unknown_variables(&variables()));
        let listen = self.listen()?;
        let public_url = given("DICELINK_PUBLIC_URL", self.public_url.as_deref())?;
        let public_url = public_url.map(str::parse).transpose().map_err(BadSetting::PublicUrl)?;
        let zone = match given("DICELINK_TIMEZONE", self.timezone.as_deref())? {
            Some(name) => Zone::named(name).ok_or_else(|| BadSetting::Timezone(name.to_owned()))?,
            None => Zone::UTC,
        };
        let words = match given("DICELINK_LANGUAGE", self.language.as_deref())? {
            Some(text) => {
                // Hosts copy it from `LANG`, as in de_DE.UTF-8.
                let tag = text.split('.').next().unwrap_or(text);
                Language::find(tag).ok_or_else(|| BadSetting::Language(text.to_owned()))?.words()
            }
            None => Words::english(),
        };
        let limits = self.limits(warnings)?;
        let old = self.old_secrets(warnings)?;
        let listener = TcpListener::bind(listen).map_err(|error| BadSetting::Bind(listen, error))?;
        let (secret, secret_file) = self.secret(now, warnings)?;
        Ok(Config {
            listener,
            limits,
            public_url,
            zone,
            words,
            keyring: Keyring::new(&secret, &old),
            secret_file,
            old_secrets: old.len(),
        })
    }

    fn secret(
        &self,
        now: Moment,
        warnings: &mut Vec<Warning>,
    ) -> Result<(Secret, Option<PathBuf>), BadSetting> {
        if let Some(text) = given(SECRET, env::var_os(SECRET).as_deref())? {
            warnings.extend(is_quoted(text).then_some(Warning::Quoted(SECRET)));
            return Ok((Secret::parse(text).map_err(|error| BadSetting::Secret(SECRET, error))?, None));
        }
        let path = path("DICELINK_SECRET_FILE", self.secret_file.as_deref())?;
        let path = path.map_or_else(secret_file::default_path, Ok)?;
        if secret_file::create_if_missing(&path, now)? {
            warnings.push(Warning::NewSecret(path.clone()));
        }
        let text = secret_file::read(&path)?;
        warnings.extend(is_quoted(&text).then_some(Warning::Quoted("the secret file")));
        let secret =
            Secret::parse(&text).map_err(|error| secret_file::Error::TooShort(path.clone(), error))?;
        Ok((secret, Some(path)))
    }

    /// Those of the variable, then those of the file.
    fn old_secrets(&self, warnings: &mut Vec<Warning>) -> Result<Vec<Secret>, BadSetting> {
        let mut secrets = listed_old_secrets(warnings)?;
        let Some(path) = path("DICELINK_OLD_SECRETS_FILE", self.old_secrets_file.as_deref())? else {
            return Ok(secrets);
        };
        let text = fs::read_to_string(&path).map_err(|error| BadSetting::OldSecretsFile(path, error))?;
        warnings.extend(text.lines().any(is_quoted).then_some(Warning::Quoted("the file of old secrets")));
        let lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines());
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            secrets.push(Secret::parse(line).map_err(|error| BadSetting::OldSecretsLine(number, error))?);
        }
        Ok(secrets)
    }

    fn limits(&self, warnings: &mut Vec<Warning>) -> Result<Limits, BadSetting> {
        let idle = number("DICELINK_IDLE_SECONDS", self.idle_seconds.as_deref(), MOST_IDLE_SECONDS)?;
        let wanted = number("DICELINK_MAX_CONNECTIONS", self.max_connections.as_deref(), MOST_CONNECTIONS)?;
        let wanted = wanted.map_or(Limits::DEFAULT.connections, |count| count as usize);
        // Out of files, the server could not accept the newcomer for which it would make room.
        let needed = wanted + OTHER_OPEN_FILES;
        let open_files = rlimit::increase_nofile_limit(needed as u64).ok();
        let open_files = open_files.and_then(|count| count.try_into().ok()).unwrap_or(needed);
        let connections = open_files.saturating_sub(OTHER_OPEN_FILES).clamp(1, wanted);
        warnings.extend((connections < wanted).then_some(Warning::FewOpenFiles { connections, needed }));
        let idle = idle.map_or(Limits::DEFAULT.idle, |seconds| Duration::from_secs(seconds.into()));
        Ok(Limits { idle, connections })
    }
}

fn language_tags() -> String {
    Language::all().iter().map(|language| language.tag).collect::<Vec<_>>().join(", ")
}

/// The name of every variable that is a setting.
fn variables() -> Vec<String> {
    let flags = Settings::augment_args(clap::Command::default());
    let with_flags = flags.get_arguments().filter_map(|flag| flag.get_env()?.to_str());
    with_flags.chain([SECRET, OLD_SECRETS]).map(str::to_owned).collect()
}

fn listed_old_secrets(warnings: &mut Vec<Warning>) -> Result<Vec<Secret>, BadSetting> {
    let list = env::var_os(OLD_SECRETS);
    let list = given(OLD_SECRETS, list.as_deref())?.unwrap_or_default();
    if is_quoted(list) || list.split(',').any(is_quoted) {
        warnings.push(Warning::Quoted(OLD_SECRETS));
    }
    let texts = list.split(',').filter(|text| !text.trim().is_empty());
    texts.map(|text| Secret::parse(text).map_err(|error| BadSetting::Secret(OLD_SECRETS, error))).collect()
}

/// A unit file or an `--env-file` passes `~` and quotes on as they are. Taken at its word, such a
/// path would get a new secret, in a folder named `~`.
fn path(name: &'static str, value: Option<&OsStr>) -> Result<Option<PathBuf>, BadSetting> {
    match given(name, value)? {
        Some(path) if Path::new(path).exists() => Ok(Some(path.into())),
        Some(path) if path.starts_with('~') => Err(BadSetting::TildeInPath(name, path.to_owned())),
        Some(path) if path.starts_with(QUOTES) => Err(BadSetting::QuotedPath(name, path.to_owned())),
        path => Ok(path.map(PathBuf::from)),
    }
}

fn number(name: &'static str, value: Option<&OsStr>, most: u32) -> Result<Option<u32>, BadSetting> {
    let Some(text) = given(name, value)? else { return Ok(None) };
    match text.parse() {
        Ok(number) if (1..=most).contains(&number) => Ok(Some(number)),
        _ => Err(BadSetting::Number { name, text: text.to_owned(), most }),
    }
}

/// Such as `DICELINK_SECRET_FILE (--secret-file)`.
fn with_flag(name: &str) -> String {
    format!("{name} (--{})", name.trim_start_matches("DICELINK_").to_lowercase().replace('_', "-"))
}

/// A setting's text, unless it is unset or blank.
fn given<'a>(name: &'static str, value: Option<&'a OsStr>) -> Result<Option<&'a str>, BadSetting> {
    let text = value.unwrap_or_default().to_str().ok_or(BadSetting::NotText(name))?.trim();
    Ok(Some(text).filter(|text| !text.is_empty()))
}
