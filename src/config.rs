//! The settings: flags and environment variables, checked before anything starts.

use std::ffi::{OsStr, OsString};
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;
use std::{env, io};

use crate::handlers::{BadPublicUrl, PublicUrl};
use crate::links::{Keyring, Secret, SecretTooShort};
use crate::play::Zone;
use crate::secret_file;

const DEFAULT_LISTEN: &str = "127.0.0.1:8080";

/// The settings as they were given. They stay raw until checked, so that an empty variable can
/// count as unset and every error can name its fix.
#[derive(Debug, clap::Args)]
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

    /// Whose midnight starts a new daily, for players with no zone of their own [default: UTC]
    #[arg(long, env = "DICELINK_TIMEZONE", value_name = "ZONE")]
    timezone: Option<OsString>,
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
    #[error("{0} is not usable: {1}. `dicelink secret` prints a good one.")]
    Secret(&'static str, SecretTooShort),
    #[error("{0} is not UTF-8 text. Set it again, in UTF-8.")]
    NotText(&'static str),
    #[error(
        "DICELINK_SECRET_FILE (--secret-file): {0}. Name a file that this user can write, or set DICELINK_SECRET to what `dicelink secret` prints."
    )]
    SecretFile(#[from] secret_file::Error),
}

/// The settings, checked. An address is checked by taking it.
pub struct Config {
    pub listener: TcpListener,
    pub public_url: Option<PublicUrl>,
    pub zone: Zone,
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
    pub fn check(&self) -> Result<Config, BadSetting> {
        let listen = self.listen()?;
        let public_url = given("DICELINK_PUBLIC_URL", self.public_url.as_deref())?;
        let public_url = public_url.map(str::parse).transpose().map_err(BadSetting::PublicUrl)?;
        let zone = match given("DICELINK_TIMEZONE", self.timezone.as_deref())? {
            Some(name) => Zone::named(name).ok_or_else(|| BadSetting::Timezone(name.to_owned()))?,
            None => Zone::UTC,
        };
        let old = old_secrets()?;
        let listener = TcpListener::bind(listen).map_err(|error| BadSetting::Bind(listen, error))?;
        let (secret, secret_file) = self.secret()?;
        Ok(Config {
            listener,
            public_url,
            zone,
            keyring: Keyring::new(&secret, &old),
            secret_file,
            old_secrets: old.len(),
        })
    }

    /// Secrets have no flags, because other users of a machine can read its command lines.
    fn secret(&self) -> Result<(Secret, Option<PathBuf>), BadSetting> {
        const NAME: &str = "DICELINK_SECRET";
        if let Some(text) = given(NAME, env::var_os(NAME).as_deref())? {
            return Ok((Secret::parse(text).map_err(|error| BadSetting::Secret(NAME, error))?, None));
        }
        let path = given("DICELINK_SECRET_FILE", self.secret_file.as_deref())?
            .map_or_else(secret_file::default_path, |path| Ok(path.into()))?;
        Ok((secret_file::read_or_create(&path)?, Some(path)))
    }
}

fn old_secrets() -> Result<Vec<Secret>, BadSetting> {
    const NAME: &str = "DICELINK_OLD_SECRETS";
    let list = env::var_os(NAME);
    let texts = given(NAME, list.as_deref())?.unwrap_or_default().split(',');
    let texts = texts.filter(|text| !text.trim().is_empty());
    texts.map(|text| Secret::parse(text).map_err(|error| BadSetting::Secret(NAME, error))).collect()
}

/// A setting's text, unless it is unset or blank.
fn given<'a>(name: &'static str, value: Option<&'a OsStr>) -> Result<Option<&'a str>, BadSetting> {
    let text = value.unwrap_or_default().to_str().ok_or(BadSetting::NotText(name))?.trim();
    Ok(Some(text).filter(|text| !text.is_empty()))
}
