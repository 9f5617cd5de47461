//! The settings: flags and environment variables, checked before anything starts.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::{env, io};

use crate::handlers::{BadPublicUrl, PublicUrl};
use crate::links::{Keyring, Secret, SecretTooShort};
use crate::play::Zone;
use crate::secret_file;

const DEFAULT_LISTEN: &str = "127.0.0.1:8080";

/// The settings as they were given. They are text until checked, so that an empty variable can
/// count as unset and every error can name its fix.
#[derive(Debug, clap::Args)]
pub struct Settings {
    /// Address to serve on [default: 127.0.0.1:8080]
    #[arg(long, env = "DICELINK_LISTEN", value_name = "ADDRESS:PORT", global = true)]
    listen: Option<String>,

    /// Origin of shared links; its path prefixes every route [default: what each request says]
    #[arg(long, env = "DICELINK_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,

    /// Where the secret is kept; made when missing [default: in the user's data folder]
    #[arg(long, env = "DICELINK_SECRET_FILE", value_name = "PATH")]
    secret_file: Option<String>,

    /// Whose midnight starts a new daily, for players with no zone of their own [default: UTC]
    #[arg(long, env = "DICELINK_TIMEZONE", value_name = "ZONE")]
    timezone: Option<String>,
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
    #[error("{0} is not UTF-8 text. `dicelink secret` prints a good secret.")]
    NotText(&'static str),
    #[error(
        "DICELINK_SECRET_FILE (--secret-file): {0}. Name a file that this user can write, or set DICELINK_SECRET to what `dicelink secret` prints."
    )]
    SecretFile(#[from] secret_file::Error),
}

/// The settings, checked.
pub struct Config {
    pub listen: SocketAddr,
    pub public_url: Option<PublicUrl>,
    pub zone: Zone,
    pub keyring: Keyring,
    /// `None` if the secret came from the environment.
    pub secret_file: Option<PathBuf>,
    pub old_secrets: usize,
}

impl Settings {
    pub fn listen(&self) -> Result<SocketAddr, BadSetting> {
        let text = given(self.listen.as_deref()).unwrap_or(DEFAULT_LISTEN);
        let address = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
        address.ok_or_else(|| BadSetting::Listen(text.to_owned()))
    }

    /// The secret comes last, so that a start that fails for another reason leaves no file behind.
    pub fn check(&self) -> Result<Config, BadSetting> {
        let listen = self.listen()?;
        let public_url =
            given(self.public_url.as_deref()).map(str::parse).transpose().map_err(BadSetting::PublicUrl)?;
        let zone = match given(self.timezone.as_deref()) {
            Some(name) => Zone::named(name).ok_or_else(|| BadSetting::Timezone(name.to_owned()))?,
            None => Zone::UTC,
        };
        let old = old_secrets()?;
        let (secret, secret_file) = self.secret()?;
        Ok(Config {
            listen,
            public_url,
            zone,
            keyring: Keyring::new(&secret, &old),
            secret_file,
            old_secrets: old.len(),
        })
    }

    fn secret(&self) -> Result<(Secret, Option<PathBuf>), BadSetting> {
        const NAME: &str = "DICELINK_SECRET";
        if let Some(text) = given(Some(&variable(NAME)?)) {
            return Ok((Secret::parse(text).map_err(|error| BadSetting::Secret(NAME, error))?, None));
        }
        let path = given(self.secret_file.as_deref())
            .map_or_else(secret_file::default_path, |path| Ok(path.into()))?;
        Ok((secret_file::read_or_create(&path)?, Some(path)))
    }
}

fn old_secrets() -> Result<Vec<Secret>, BadSetting> {
    const NAME: &str = "DICELINK_OLD_SECRETS";
    let list = variable(NAME)?;
    let texts = list.split(',').filter_map(|text| given(Some(text)));
    texts.map(|text| Secret::parse(text).map_err(|error| BadSetting::Secret(NAME, error))).collect()
}

/// Secrets have no flags, because other users of a machine can read its command lines.
fn variable(name: &'static str) -> Result<String, BadSetting> {
    env::var_os(name).unwrap_or_default().into_string().map_err(|_| BadSetting::NotText(name))
}

fn given(text: Option<&str>) -> Option<&str> {
    text.map(str::trim).filter(|text| !text.is_empty())
}
