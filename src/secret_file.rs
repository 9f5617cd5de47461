//! Making a secret, and keeping it where a restart finds it.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::links::{Secret, SecretTooShort};
use crate::play::{Day, Moment};

/// Each message ends with a fix, to which the caller adds the one that needs no file.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this user has no data folder to keep a secret in. Name a file that this user can write")]
    NoDataFolder,
    #[error(
        "there is no folder {}. Correct the path, make the folder if this is a first start",
        .0.display()
    )]
    NoFolder(PathBuf),
    #[error(
        "a secret made in {path} would be lost with this container, and every link with it. Mount a volume there, as in `docker run -v dicelink:{path}`",
        path = .0.display()
    )]
    NoVolume(PathBuf),
    #[error("cannot store a secret in {path}: {1}. Name a file that this user can write", path = .0.display())]
    Store(PathBuf, io::Error),
    #[error("cannot read {path}: {1}. Name a text file that this user can read", path = .0.display())]
    Read(PathBuf, io::Error),
    #[error("{path} is not usable: {1}. Restore it", path = .0.display())]
    TooShort(PathBuf, SecretTooShort),
}

/// The text of a secret with 256 random bits.
pub fn generate(now: Moment, first_day: Option<Day>) -> io::Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(io::Error::other)?;
    Ok(Secret::compose(bytes, now, first_day))
}

/// Makes the folder too. One that a host names is never made, since it may be mistyped.
pub fn prepare_default_path() -> Result<PathBuf, Error> {
    let folder =
        etcetera::choose_base_strategy().map_err(|_| Error::NoDataFolder)?.data_dir().join("dicelink");
    fs::create_dir_all(&folder).map_err(|error| Error::Store(folder.clone(), error))?;
    Ok(folder.join("secret"))
}

/// Gives whether this call made the file. One that exists is never replaced, even if it is unusable:
/// links may depend on what it held. None is made below `volume` unless something is mounted there.
pub fn create_if_missing(path: &Path, volume: Option<&Path>, now: Moment) -> Result<bool, Error> {
    if path.try_exists().map_err(|error| Error::Read(path.to_owned(), error))? {
        return Ok(false);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let folder = folder.canonicalize().map_err(|_| Error::NoFolder(folder.to_owned()))?;
    if let Some(volume) = volume
        && folder.starts_with(volume)
        && !is_on_volume(&folder, volume)?
    {
        return Err(Error::NoVolume(volume.to_owned()));
    }
    create(path, &folder, now).map_err(|error| Error::Store(path.to_owned(), error))
}

pub fn read(path: &Path) -> Result<Secret, Error> {
    let text = fs::read_to_string(path).map_err(|error| Error::Read(path.to_owned(), error))?;
    Secret::parse(&text).map_err(|error| Error::TooShort(path.to_owned(), error))
}

/// The image cannot just leave the folder out: a new volume takes its owner from it.
fn is_on_volume(folder: &Path, volume: &Path) -> Result<bool, Error> {
    const MOUNTS: &str = "/proc/self/mounts";
    let mounts = fs::read_to_string(MOUNTS).map_err(|error| Error::Read(MOUNTS.into(), error))?;
    let mut points = mounts.lines().filter_map(|mount| mount.split(' ').nth(1)).map(Path::new);
    Ok(points.any(|point| point.starts_with(volume) && folder.starts_with(point)))
}

/// The file appears whole and with mode 0600, or not at all. Of two replicas that start together on
/// one volume, the second reads the first's.
fn create(path: &Path, folder: &Path, now: Moment) -> io::Result<bool> {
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
