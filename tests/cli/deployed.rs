//! The server as the image, Compose and the systemd unit start it.

use std::collections::BTreeSet;
use std::fs;

use crate::SETTINGS;
use crate::host::{Host, SECRET, Server, assert_mentions, complaint};

const DOCKERFILE: &str = include_str!("../../Dockerfile");
const UNIT: &str = include_str!("../../deploy/dicelink@.service");

/// The words that follow `start` on a line of the file.
fn words_after<'f>(file: &'f str, start: &str) -> impl Iterator<Item = &'f str> {
    file.lines().filter_map(move |line| line.strip_prefix(start)).flat_map(str::split_whitespace)
}

/// The image's variables, with this folder for `/data` and loopback for every interface.
#[cfg(target_os = "linux")]
fn image(host: &Host, data: &std::path::Path) -> std::process::Command {
    let mut command = host.command(&[("PORT", "0")]);
    for (name, value) in words_after(DOCKERFILE, "ENV ").filter_map(|pair| pair.split_once('=')) {
        command.env(name, value.replace("/data", data.to_str().unwrap()).replace("0.0.0.0", "127.0.0.1"));
    }
    command
}

#[cfg(target_os = "linux")]
#[test]
fn the_image_makes_no_secret_without_a_volume_and_names_both_fixes() {
    // It would hand the container an unnamed volume, which the next container does not get.
    assert_eq!(words_after(DOCKERFILE, "VOLUME").next(), None);
    let host = Host::new();
    let data = host.path("").canonicalize().unwrap();
    let message = complaint(&mut image(&host, &data));
    assert_mentions(&message, &["Mount a volume", data.to_str().unwrap(), "set DICELINK_SECRET "]);
    assert!(host.is_untouched());

    let game = Server::start(image(&host, &data).env("DICELINK_SECRET", SECRET)).new_game();
    fs::write(data.join("secret"), SECRET).unwrap();
    assert_eq!(Server::start(&mut image(&host, &data)).get(&game).status, 200);
}

#[cfg(target_os = "linux")]
#[test]
fn the_image_makes_its_secret_on_a_volume_and_takes_the_platforms_port() {
    // The one mount that every user may write to.
    let volume = std::path::Path::new("/dev/shm").canonicalize().unwrap();
    let folder = tempfile::TempDir::new_in(&volume).unwrap();
    let file = folder.path().join("secret");
    let server = Server::start(image(&Host::new(), &volume).env("DICELINK_SECRET_FILE", &file));
    assert!(file.exists());
    assert!(!server.address.ends_with(":8080"), "{}", server.address);
}

#[test]
fn a_systemd_replica_keeps_its_own_port_whatever_the_environment_file_says() {
    let host = Host::new();
    let first = host.serve(&[("DICELINK_SECRET", SECRET)]);
    let port = first.address.rsplit(':').next().unwrap();
    // The file's variables replace those of the unit.
    let mut second = host.command(&[("DICELINK_LISTEN", &first.address), ("PORT", port)]);
    second.args(words_after(UNIT, "ExecStart=").skip(1).map(|word| word.replace("%i", "0")));
    assert_ne!(Server::start(&mut second).address, first.address);
}

#[test]
fn compose_passes_on_every_setting_that_help_names() {
    let help = Host::new().prints("--help");
    let words = help.split(|c: char| !c.is_ascii_uppercase() && c != '_');
    let named: BTreeSet<_> = words.filter(|word| word.starts_with("DICELINK_")).collect();
    assert_eq!(named, SETTINGS.into());
    for name in named {
        assert_mentions(include_str!("../../compose.yaml"), &[&format!("  {name}: \"${{{name}:-")]);
    }
}
