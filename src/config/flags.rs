//! The settings that have both a flag and a variable, as clap reads them.

use std::error::Error;
use std::ffi::OsStr;
use std::net::{Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::{env, io};

use clap::builder::{RangedU64ValueParser, TypedValueParser};
use clap::{Arg, Args, Command, value_parser};

use crate::http::Limits;
use crate::play::Zone;
use crate::routes::{BadPublicUrl, PublicUrl};
use crate::warnings::QUOTES;
use crate::words::Language;

const DEFAULT_PORT: u16 = 8080;

// A setting's help is also the advice for a bad value, so it says what a good one looks like.
#[derive(Args)]
pub struct Settings {
    /// Address to serve on, such as 0.0.0.0 or 127.0.0.1:8080; with no port, that of PORT or 8080
    #[arg(long, env = "DICELINK_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1", global = true)]
    #[arg(value_parser = Named(Listen::resolve))]
    pub(super) listen: Listen,

    /// Origin of shared links; its path prefixes every route [default: what each request says]
    #[arg(long, env = "DICELINK_PUBLIC_URL", value_name = "URL", value_parser = Named(public_url))]
    pub(super) public_url: Option<PublicUrl>,

    /// Where the secret is kept; made when missing, in a folder that must exist [default: in the user's data folder]
    #[arg(long, env = "DICELINK_SECRET_FILE", value_name = "PATH", value_parser = Named(path))]
    pub(super) secret_file: Option<PathBuf>,

    /// A file of old secrets, one a line; they still open the links and cookies they signed
    #[arg(long, env = "DICELINK_OLD_SECRETS_FILE", value_name = "PATH", value_parser = Named(path))]
    pub(super) old_secrets_file: Option<PathBuf>,

    /// The IANA zone, such as Europe/Paris, whose midnight starts a new daily for players with none of their own
    #[arg(long, env = "DICELINK_TIMEZONE", value_name = "ZONE", default_value = "UTC")]
    #[arg(value_parser = Named(|name: &str| Zone::named(name).ok_or("there is no such zone")))]
    pub(super) timezone: Zone,

    /// The language for browsers that ask for none of ours
    #[arg(long, env = "DICELINK_LANGUAGE", value_name = "TAG", default_value = "en")]
    #[arg(value_parser = Named(language))]
    pub(super) language: &'static Language,

    /// How long a connection may sit between requests, in seconds from 1 to 86400; keep it above your proxy's
    #[arg(long, env = "DICELINK_IDLE_SECONDS", value_name = "SECONDS")]
    #[arg(default_value_t = Limits::DEFAULT.idle.as_secs(), value_parser = Named(value_parser!(u64).range(1..=86_400)))]
    pub(super) idle_seconds: u64,

    /// Open connections, from 1 to 1000000; at the limit the longest idle makes room. The default fits in 64 MiB
    #[arg(long, env = "DICELINK_MAX_CONNECTIONS", value_name = "COUNT", default_value_t = Limits::DEFAULT.connections)]
    #[arg(value_parser = Named(RangedU64ValueParser::<usize>::from(1..=1_000_000)))]
    pub(super) max_connections: usize,
}

/// An address. If it was given with no port it has the default one, which `PORT` may replace.
#[derive(Clone, Copy)]
pub(super) struct Listen {
    pub address: SocketAddr,
    pub has_port: bool,
}

impl Listen {
    fn resolve(text: &str) -> io::Result<Self> {
        // The resolver would take 8080 for the address 0.0.31.144.
        if text.parse::<u32>().is_ok() {
            return Err(io::Error::other("a port alone belongs in PORT"));
        }
        let host = text.trim_matches(['[', ']']);
        let has_port = text.contains(':') && host.parse::<Ipv6Addr>().is_err();
        let mut addresses =
            if has_port { text.to_socket_addrs() } else { (host, DEFAULT_PORT).to_socket_addrs() }?;
        Ok(Self { address: addresses.next().ok_or(io::ErrorKind::AddrNotAvailable)?, has_port })
    }
}

fn public_url(text: &str) -> Result<PublicUrl, String> {
    let advice = "Give one such as https://dice.example.com or https://example.com/dice";
    text.parse().map_err(|error: BadPublicUrl| format!("{error}. {advice}"))
}

/// A unit file or an `--env-file` passes `~` and quotes on as they are. Taken at its word, such a
/// path would get a new secret.
fn path(text: &str) -> Result<PathBuf, String> {
    if (text.starts_with('~') || text.starts_with(QUOTES)) && !Path::new(text).exists() {
        return Err(format!("there is no file {text}. Give the full path, with no `~` and no quotes"));
    }
    Ok(text.into())
}

fn language(text: &str) -> Result<&'static Language, String> {
    // Hosts copy it from `LANG`, as in de_DE.UTF-8.
    Language::find(text.split('.').next().unwrap_or(text)).ok_or_else(|| {
        let tags: Vec<_> = Language::all().iter().map(|language| language.tag).collect();
        format!("it must be one of {}", tags.join(", "))
    })
}

/// Runs one of clap's parsers without the white space round a value, such as the CR of an
/// environment file. Its error names the variable too, and not the value, which may hold a password.
#[derive(Clone)]
struct Named<P>(P);

impl<P: TypedValueParser> TypedValueParser for Named<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        let value = value.to_str().map_or(value, |text| text.trim().as_ref());
        self.0.parse_ref(command, arg, value).map_err(|error| {
            let Some(arg) = arg else { return error };
            let variable = arg.get_env().map(|name| format!("{} or ", name.display())).unwrap_or_default();
            let cause = error.source().map_or_else(|| error.kind().to_string(), ToString::to_string);
            let help = arg.get_help().cloned().unwrap_or_default();
            clap::Error::raw(error.kind(), format!("{variable}{arg} is not usable: {cause}\n  {help}\n"))
        })
    }
}

/// Compose and hosting platforms pass on a setting that was left out as an empty variable.
pub fn unless_blank(arg: Arg) -> Arg {
    let value = arg.get_env().and_then(|name| env::var(name).ok());
    if value.is_some_and(|value| value.trim().is_empty()) { arg.env(None) } else { arg }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_come_with_a_port_or_alone() {
        for (text, address, has_port) in [
            ("0.0.0.0", "0.0.0.0:8080", false),
            ("0.0.0.0:81", "0.0.0.0:81", true),
            ("::", "[::]:8080", false),
            ("[::1]", "[::1]:8080", false),
            ("[::1]:81", "[::1]:81", true),
        ] {
            let listen = Listen::resolve(text).unwrap();
            assert_eq!((listen.address.to_string().as_str(), listen.has_port), (address, has_port), "{text}");
        }
    }
}
