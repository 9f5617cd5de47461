//! What a host is told who has lost, mistyped or misquoted a setting.

use std::fs;
use std::os::unix::fs::symlink;

use crate::host::{Host, SECRET, Server, assert_mentions, complaint};
use crate::{DEFAULT_SECRET_FILE, OTHER_SECRET};

fn warnings(server: Server) -> Vec<String> {
    server.stop().lines().filter(|line| line.contains(" WARN ")).map(str::to_owned).collect()
}

#[track_caller]
fn only_warning(server: Server) -> String {
    let [warning] = warnings(server).try_into().unwrap();
    assert!(!warning.contains(SECRET) && !warning.contains(OTHER_SECRET), "{warning}");
    warning
}

fn fingerprints(server: &Server) -> Vec<String> {
    server.setting("fingerprints").split(',').map(str::to_owned).collect()
}

#[test]
fn a_new_secret_is_announced_whenever_one_is_made_and_only_then() {
    let host = Host::new();
    let file = host.path(DEFAULT_SECRET_FILE);
    for _ in ["the first start", "after the file is lost"] {
        assert_mentions(&only_warning(host.serve(&[])), &["NEW SECRET", file.to_str().unwrap(), "restore"]);
        assert_eq!(warnings(host.serve(&[])), [""; 0]);
        fs::remove_file(&file).unwrap();
    }
}

#[test]
fn fingerprints_tell_secrets_apart_wherever_they_come_from_with_the_current_one_first() {
    let host = Host::new();
    fs::write(host.path("secret"), format!("{SECRET}\n")).unwrap();
    let first = fingerprints(&host.serve(&[("DICELINK_SECRET_FILE", "secret")]));
    let other = fingerprints(&host.serve(&[("DICELINK_SECRET", OTHER_SECRET)]));
    let both = host.serve(&[("DICELINK_SECRET", OTHER_SECRET), ("DICELINK_OLD_SECRETS", SECRET)]);

    assert_ne!(first, other);
    assert_eq!(first.concat().len(), 4);
    assert_eq!(fingerprints(&both), [other, first].concat());
}

#[test]
fn quotes_round_a_secret_earn_a_warning_and_stay_part_of_it() {
    let host = Host::new();
    let bare = host.serve(&[("DICELINK_SECRET", SECRET)]);
    for quoted in [format!("\"{SECRET}\""), format!("'{SECRET}'"), format!("“{SECRET}”")] {
        fs::write(host.path("secret"), format!("\u{FEFF}{quoted}\r\n")).unwrap();
        let old_secrets = format!("{OTHER_SECRET}, {quoted}");
        let by_variable = host.serve(&[("DICELINK_SECRET", &quoted)]);
        let by_file = host.serve(&[("DICELINK_SECRET_FILE", "secret")]);
        let as_old = host.serve(&[("DICELINK_SECRET", SECRET), ("DICELINK_OLD_SECRETS", &old_secrets)]);
        let in_old_file = host.serve(&[("DICELINK_SECRET", SECRET), ("DICELINK_OLD_SECRETS_FILE", "secret")]);

        let game = by_variable.new_game();
        let statuses = [&by_file, &as_old, &in_old_file, &bare].map(|server| server.get(&game).status);
        assert_eq!(statuses, [200, 200, 200, 400]);
        assert_mentions(&only_warning(in_old_file), &["the file of old secrets holds", "quotes"]);
        assert_mentions(&only_warning(by_variable), &["DICELINK_SECRET holds", "quotes"]);
        assert_mentions(&only_warning(by_file), &["the secret file holds", "quotes"]);
        assert_mentions(&only_warning(as_old), &["DICELINK_OLD_SECRETS holds", "quotes"]);
    }
}

#[test]
fn quotes_round_the_whole_list_of_old_secrets_earn_a_warning() {
    let list = format!("\"{OTHER_SECRET},{SECRET}\"");
    let server = Host::new().serve(&[("DICELINK_SECRET", SECRET), ("DICELINK_OLD_SECRETS", &list)]);
    assert_mentions(&only_warning(server), &["DICELINK_OLD_SECRETS holds", "quotes"]);
}

#[test]
fn a_secret_that_merely_contains_a_quote_earns_no_warning() {
    for secret in [format!("'{SECRET}"), format!("{SECRET}\""), format!("a'{SECRET}'z")] {
        assert_eq!(warnings(Host::new().serve(&[("DICELINK_SECRET", &secret)])), [""; 0]);
    }
}

#[test]
fn a_secret_path_that_needed_a_shell_stops_start_up_unless_that_file_exists() {
    for path in ["~/secret", "~dice/secret", "\"/data/secret\"", "'secret'"] {
        let host = Host::new();
        let variables = [("DICELINK_SECRET_FILE", path)];
        assert_mentions(
            &complaint(&mut host.command(&variables)),
            &["DICELINK_SECRET_FILE ", path, "full path"],
        );
        assert!(host.is_untouched(), "{path} left a file behind");

        fs::create_dir_all(host.path(path).parent().unwrap()).unwrap();
        fs::write(host.path(path), SECRET).unwrap();
        let game = host.serve(&[("DICELINK_SECRET", SECRET)]).new_game();
        assert_eq!(host.serve(&variables).get(&game).status, 200);
    }
}

#[test]
fn a_mistyped_folder_for_the_secret_stops_start_up_and_is_not_made() {
    let host = Host::new();
    for path in [host.path("dta/secret"), "dta/secret".into(), "dta/dicelink/secret".into()] {
        let message = complaint(host.command(&[]).env("DICELINK_SECRET_FILE", &path));
        let cause = format!("there is no folder {}.", path.parent().unwrap().display());
        assert_mentions(&message, &["DICELINK_SECRET_FILE", &cause]);
        assert!(host.is_untouched(), "{} left a file behind", path.display());
    }
}

#[test]
fn a_link_to_a_secret_that_has_gone_stops_start_up_and_is_not_replaced() {
    let host = Host::new();
    symlink("unmounted/secret", host.path("secret")).unwrap();
    assert_mentions(&complaint(&mut host.command(&[("DICELINK_SECRET_FILE", "secret")])), &["cannot read"]);
    assert!(host.path("secret").is_symlink());
}
