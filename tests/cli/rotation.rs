//! A new secret, and the old ones that stay listed beside it.

use std::fs;

use time::{Date, Duration, UtcDateTime};

use crate::host::{Host, SECRET, Server, assert_mentions, complaint};
use crate::{DEFAULT_SECRET_FILE, OTHER_SECRET};

fn today() -> Date {
    UtcDateTime::now().date()
}

/// The first roll of a date's daily.
fn daily(server: &Server, date: Date) -> String {
    server.roll(&server.post("/new", &format!("game=daily&day={date}")))
}

#[test]
fn secret_says_that_its_first_day_is_three_days_on_and_prints_nothing_else_to_standard_output() {
    let before = today();
    let output = Host::new().command(&[]).arg("secret").output().unwrap();
    let [secret, note] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());

    // Midnight may have passed meanwhile.
    let days = [before, today()].map(|date| (date + Duration::days(3)).to_string());
    let first_day = days.iter().find(|day| secret.starts_with(&format!("from-{day}."))).expect(&secret);
    assert_eq!(secret.split_whitespace().count(), 1);
    assert_mentions(&note, &["first day", first_day]);
}

#[test]
fn neither_step_of_a_rotation_changes_the_dailies_so_far() {
    let (host, date) = (Host::new(), today());
    let before = host.serve(&[]);
    let (old, new) = (fs::read_to_string(host.path(DEFAULT_SECRET_FILE)).unwrap(), host.prints("secret"));
    for (current, listed) in [(&old, &new), (&new, &old)] {
        let during = host.serve(&[("DICELINK_SECRET", current), ("DICELINK_OLD_SECRETS", listed)]);
        for date in [date, date - Duration::days(5)] {
            assert_eq!(daily(&during, date), daily(&before, date));
        }
        assert_eq!(during.setting("deals_today"), before.setting("fingerprints"));
    }
}

#[test]
fn a_secret_that_was_made_while_the_right_one_was_missing_takes_over_no_daily() {
    let (host, date) = (Host::new(), today());
    let stray_game = host.serve(&[]).new_game();
    let right = host.serve(&[("DICELINK_SECRET", SECRET)]);
    let restored =
        host.serve(&[("DICELINK_SECRET", SECRET), ("DICELINK_OLD_SECRETS_FILE", DEFAULT_SECRET_FILE)]);
    assert_eq!(restored.get(&stray_game).status, 200);
    assert_eq!(daily(&restored, date), daily(&right, date));
}

#[test]
fn an_old_secret_keeps_its_games_going_and_signs_no_new_ones() {
    let host = Host::new();
    let before = host.serve(&[("DICELINK_SECRET", SECRET)]);
    let old_secrets = format!("{}, {SECRET},", "x".repeat(32));
    let during = host.serve(&[("DICELINK_SECRET", OTHER_SECRET), ("DICELINK_OLD_SECRETS", &old_secrets)]);
    let after = host.serve(&[("DICELINK_SECRET", OTHER_SECRET)]);
    let (old_game, new_game) = (before.new_game(), during.new_game());

    assert_eq!(during.roll(&old_game), before.roll(&old_game));
    assert_eq!(during.roll(&new_game), after.roll(&new_game));
    assert_eq!(after.get(&old_game).status, 400);
    assert_eq!(before.get(&new_game).status, 400);
}

#[test]
fn old_secrets_come_from_a_file_too_whatever_its_line_ends_and_blank_lines() {
    let host = Host::new();
    let secrets = [SECRET, "a secret, with a comma, that no list could hold", &"x".repeat(32)];
    let [first, second, listed] = secrets;
    fs::write(host.path("old"), format!("\u{FEFF}\r\n \t\r\n\n{first}\r  {second}")).unwrap();
    let server = host.serve(&[
        ("DICELINK_SECRET", OTHER_SECRET),
        ("DICELINK_OLD_SECRETS_FILE", "old"),
        ("DICELINK_OLD_SECRETS", listed),
    ]);
    for secret in secrets {
        let before = host.serve(&[("DICELINK_SECRET", secret)]);
        let game = before.new_game();
        assert_eq!(server.roll(&game), before.roll(&game));
    }
    assert_mentions(&server.settings, &["old_secrets=3"]);
}

#[test]
fn a_file_of_old_secrets_may_be_empty() {
    let host = Host::new();
    fs::write(host.path("old"), "").unwrap();
    assert_eq!(host.serve(&[("DICELINK_OLD_SECRETS_FILE", "old")]).setting("old_secrets"), "0");
}

#[test]
fn a_bad_line_of_old_secrets_is_named_by_its_number_whatever_ends_the_lines() {
    for end in ["\n", "\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
        let host = Host::new();
        fs::write(host.path("old"), [SECRET, "", "hunter2", ""].join(end)).unwrap();
        let message = complaint(&mut host.command(&[("DICELINK_OLD_SECRETS_FILE", "old")]));
        assert_mentions(&message, &["DICELINK_OLD_SECRETS_FILE", "line 3"]);
        assert!(!message.contains("hunter2") && !message.contains(SECRET), "{message}");
    }
}
