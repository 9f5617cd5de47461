//! Making a secret, and keeping it where a restart finds it.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::links::{Secret, SecretTooShort};
use crate::play::{Day, Moment};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this user has no data folder to keep a secret in")]
    NoDataFolder,
    #[error("cannot store a secret in {path}: {1}", path = .0.display())]
    Store(PathBuf, io::Error),
    #[error("cannot read {path}: {1}", path = .0.display())]
    Read(PathBuf, io::Error),
    #[error("{path} is not usable: {1}", path = .0.display())]
    TooShort(PathBuf, SecretTooShort),
}

/// The text of a secret with 256 random bits.
pub fn generate(now: Moment, first_day: Option<Day>) -> io::Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(io::Error::other)?;
    Ok(Secret::compose(bytes, now, first_day))
}

pub fn default_path() -> Result<PathBuf, Error> {
    let folders = etcetera::choose_base_strategy().map_err(|_| Error::NoDataFolder)?;
    Ok(folders.data_dir().join("dicelink").join("secret"))
}

/// Gives whether this call made the file. One that exists is never replaced, even if it is unusable:
/// links may depend on what it held.
pub fn create_if_missing(path: &Path, now: Moment) -> Result<bool, Error> {
    if path.exists() {
        return Ok(false);
    }
    create(path, now).map_err(|error| Error::Store(path.to_owned(), error))
}

pub fn read(path: &Path) -> Result<String, Error> {
    fs::read_to_string(path).map_err(|error| Error::Read(path.to_owned(), error))
}

/// The file appears whole and with mode 0600, or not at all. Of two replicas that start together on
/// one volume, the second reads the first's.
fn create(path: &Path, now: Moment) -> io::Result<bool> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    // No first day: if the host's secret has only gone missing, this one must not outrank it later.
    writeln!(file, "{}", generate(now, None)?)?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(failure) => Err(failure.error),
    }
}
