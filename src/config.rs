//! The settings, checked before anything starts.

mod flags;

use std::env::{self, VarError};
use std::net::{SocketAddr, TcpListener};
use std::num::ParseIntError;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

pub use flags::{Settings, unless_blank};

use crate::http::Limits;
use crate::links::{Keyring, Secret, SecretTooShort};
use crate::play::{Moment, Zone};
use crate::routes::PublicUrl;
use crate::secret_file;
use crate::warnings::Warning;
use crate::words::Words;

// Secrets have no flags, because other users of a machine can read its command lines.
const SECRET: &str = "DICELINK_SECRET";
const OLD_SECRETS: &str = "DICELINK_OLD_SECRETS";
/// The image sets it to the one folder that can outlast a container.
const VOLUME: &str = "DICELINK_VOLUME";
const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// Open files that are not connections with a slot: each worker's own, and newcomers that wait for one.
const OTHER_OPEN_FILES: usize = 64;

/// A bad setting that clap cannot see, with its name and the fix. No message holds a secret.
#[derive(Debug, thiserror::Error)]
pub enum BadSetting {
    #[error("PORT is not usable: {0}. Give a number up to 65535, such as 8080.")]
    Port(ParseIntError),
    #[error(
        "DICELINK_LISTEN (--listen) or PORT: cannot listen on {0}: {1}. Give a free port on an address of this machine."
    )]
    Bind(SocketAddr, io::Error),
    #[error("{0} is not usable: {1}. `dicelink secret` prints a good one.")]
    Secret(&'static str, SecretTooShort),
    #[error("{0} is not UTF-8 text. Set it again, in UTF-8.")]
    NotText(&'static str),
    #[error(
        "DICELINK_SECRET_FILE (--secret-file): {0}, or set DICELINK_SECRET to what `dicelink secret` prints."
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
    pub warnings: Vec<Warning>,
}

impl Settings {
    /// `PORT` is read only when it is needed, since it may be meant for another program.
    pub fn address(&self) -> Result<SocketAddr, BadSetting> {
        let mut address = self.listen.address;
        if !self.listen.has_port
            && let Some(port) = variable("PORT")?
        {
            address.set_port(port.parse().map_err(BadSetting::Port)?);
        }
        Ok(address)
    }

    /// The secret comes last, so that a start that fails for another reason leaves no file behind.
    pub fn check(self, now: Moment) -> Result<Config, BadSetting> {
        let mut warnings = Vec::new();
        let limits = self.limits(&mut warnings);
        let old = self.old_secrets(&mut warnings)?;
        let address = self.address()?;
        let listener = TcpListener::bind(address).map_err(|error| BadSetting::Bind(address, error))?;
        let (secret, secret_file) = self.secret(now, &mut warnings)?;
        Ok(Config {
            listener,
            limits,
            public_url: self.public_url,
            zone: self.timezone,
            words: self.language.words(),
            keyring: Keyring::new(&secret, &old),
            secret_file,
            warnings,
        })
    }

    fn secret(
        &self,
        now: Moment,
        warnings: &mut Vec<Warning>,
    ) -> Result<(Secret, Option<PathBuf>), BadSetting> {
        if let Some(text) = variable(SECRET)? {
            let secret = Secret::parse(&text).map_err(|error| BadSetting::Secret(SECRET, error))?;
            warnings.extend(Warning::of_quotes(SECRET, [&secret]));
            return Ok((secret, None));
        }
        let path = self.secret_file.clone().map_or_else(secret_file::prepare_default_path, Ok)?;
        let volume = variable(VOLUME)?.map(PathBuf::from);
        if secret_file::create_if_missing(&path, volume.as_deref(), now)? {
            warnings.push(Warning::NewSecret(path.clone()));
        }
        let secret = secret_file::read(&path)?;
        warnings.extend(Warning::of_quotes("the secret file", [&secret]));
        Ok((secret, Some(path)))
    }

    /// Those of the variable, then those of the file.
    fn old_secrets(&self, warnings: &mut Vec<Warning>) -> Result<Vec<Secret>, BadSetting> {
        let list = variable(OLD_SECRETS)?.unwrap_or_default();
        let mut secrets = Secret::parse_each(list.split(','))
            .map_err(|(_, error)| BadSetting::Secret(OLD_SECRETS, error))?;
        let as_one = Secret::parse(&list).ok();
        warnings.extend(Warning::of_quotes(OLD_SECRETS, secrets.iter().chain(&as_one)));

        if let Some(path) = &self.old_secrets_file {
            let text =
                fs::read_to_string(path).map_err(|error| BadSetting::OldSecretsFile(path.clone(), error))?;
            let lines = Secret::parse_each(text.replace("\r\n", "\n").split(LINE_ENDS))
                .map_err(|(index, error)| BadSetting::OldSecretsLine(index + 1, error))?;
            warnings.extend(Warning::of_quotes("the file of old secrets", &lines));
            secrets.extend(lines);
        }
        Ok(secrets)
    }

    fn limits(&self, warnings: &mut Vec<Warning>) -> Limits {
        let wanted = self.max_connections;
        // Out of files, the server could not accept the newcomer for which it would make room.
        let needed = wanted + OTHER_OPEN_FILES;
        let open_files = rlimit::increase_nofile_limit(needed as u64).ok();
        let open_files = open_files.and_then(|count| count.try_into().ok()).unwrap_or(needed);
        let connections = open_files.saturating_sub(OTHER_OPEN_FILES).clamp(1, wanted);
        warnings.extend((connections < wanted).then_some(Warning::FewOpenFiles { connections, needed }));
        Limits { idle: Duration::from_secs(self.idle_seconds), connections }
    }
}

/// The text of a variable that has no flag, unless it is unset or blank.
fn variable(name: &'static str) -> Result<Option<String>, BadSetting> {
    match env::var(name) {
        Err(VarError::NotUnicode(_)) => Err(BadSetting::NotText(name)),
        text => Ok(text.ok().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())),
    }
}
