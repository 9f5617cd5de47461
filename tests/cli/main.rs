//! The `dicelink` command as a host meets it: settings, the secret, logs and signals.

#![cfg(test)]
#![cfg(unix)]

mod connections;
mod deployed;
mod host;
mod mistakes;
mod ports;
mod rotation;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::thread;

use host::{Host, Response, SECRET, Server, assert_mentions, complaint, wait_for};

const OTHER_SECRET: &str = "another-secret-altogether-0123456789";
const DEFAULT_SECRET_FILE: &str = ".local/share/dicelink/secret";
const SETTINGS: [&str; 10] = [
    "DICELINK_LISTEN",
    "DICELINK_PUBLIC_URL",
    "DICELINK_SECRET",
    "DICELINK_SECRET_FILE",
    "DICELINK_OLD_SECRETS",
    "DICELINK_OLD_SECRETS_FILE",
    "DICELINK_TIMEZONE",
    "DICELINK_LANGUAGE",
    "DICELINK_IDLE_SECONDS",
    "DICELINK_MAX_CONNECTIONS",
];

#[test]
fn secret_prints_a_new_usable_secret_and_stores_nothing() {
    let host = Host::new();
    let secret = host.prints("secret");
    let random = |secret: &str| secret.trim().rsplit('.').next().unwrap().to_owned();
    assert_eq!(random(&secret).len(), 43);
    assert_ne!(random(&secret), random(&host.prints("secret")));
    assert_eq!(host.serve(&[("DICELINK_SECRET", &secret)]).get("/").status, 200);
    assert!(host.is_untouched());
}

#[test]
fn help_names_every_setting_and_shows_no_secret() {
    let help = Host::new().prints("--help");
    assert_mentions(&help, &SETTINGS);
    assert!(!help.contains(SECRET));
}

#[test]
fn version_is_the_crates() {
    assert_eq!(Host::new().prints("--version"), format!("dicelink {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn health_finds_the_server_on_the_configured_port_under_any_prefix() {
    let host = Host::new();
    let server = host.serve(&[("DICELINK_PUBLIC_URL", "https://example.com/dice")]);
    for listen in [server.address.clone(), server.address.replace("127.0.0.1", "0.0.0.0")] {
        let output = host.command(&[("DICELINK_LISTEN", &listen)]).arg("health").output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

#[test]
fn health_fails_on_a_server_that_is_unwell_or_silent() {
    for answer in ["HTTP/1.1 503 Service Unavailable\r\n\r\n", ""] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let unwell = thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            stream.write_all(answer.as_bytes()).unwrap();
            stream
        });
        let message = complaint(Host::new().command(&[]).args(["health", "--listen", &address]));
        assert_mentions(&message, &["no healthy server", &address]);
        unwell.join().unwrap();
    }
}

#[test]
fn a_bad_setting_stops_start_up_with_its_name_and_the_fix() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    for (name, value, fix) in [
        ("DICELINK_LISTEN", "8080", "belongs in PORT"),
        ("DICELINK_LISTEN", "127.0.0.1:99999", "such as 0.0.0.0 or 127.0.0.1:8080"),
        ("DICELINK_LISTEN", &taken.local_addr().unwrap().to_string(), "a free port"),
        ("DICELINK_PUBLIC_URL", "dice.example.com", "such as https://dice.example.com"),
        ("DICELINK_PUBLIC_URL", "https://me:hunter2@example.com", "such as https://dice.example.com"),
        ("DICELINK_PUBLIC_URL", "https://example.com/a;b", "letters, digits"),
        ("DICELINK_TIMEZONE", "Mars/Olympus", "such as Europe/Paris"),
        ("DICELINK_LANGUAGE", "Klingon", "one of en, es"),
        ("DICELINK_SECRET", "hunter2", "`dicelink secret`"),
        ("DICELINK_OLD_SECRETS", &format!("{SECRET},hunter2"), "`dicelink secret`"),
        ("DICELINK_SECRET_FILE", "/dev/null/secret", "set DICELINK_SECRET"),
        ("DICELINK_SECRET_FILE", ".", "set DICELINK_SECRET"),
        ("DICELINK_OLD_SECRETS_FILE", "missing", "one secret a line"),
        ("DICELINK_OLD_SECRETS_FILE", "~/old", "full path"),
        ("DICELINK_IDLE_SECONDS", "2m", "from 1 to 86400"),
        ("DICELINK_IDLE_SECONDS", "0", "from 1 to 86400"),
        ("DICELINK_IDLE_SECONDS", "120000", "from 1 to 86400"),
        ("DICELINK_MAX_CONNECTIONS", "0", "from 1 to"),
        ("DICELINK_MAX_CONNECTIONS", "-1", "from 1 to"),
    ] {
        let host = Host::new();
        let message = complaint(&mut host.command(&[(name, value)]));
        assert_mentions(&message, &[&format!(": {name} "), fix]);
        assert!(!message.contains("hunter2") && !message.contains(SECRET), "{message}");
        assert!(host.is_untouched(), "{name}={value} left a file behind");
    }
}

#[test]
fn a_setting_that_is_not_text_stops_start_up_with_its_name() {
    for name in SETTINGS {
        let message = complaint(Host::new().command(&[]).env(name, OsStr::from_bytes(&[0xFF; 40])));
        assert_mentions(&message, &[&format!(": {name} "), "UTF-8"]);
    }
}

#[test]
fn empty_variables_count_as_unset() {
    let host = Host::new();
    // The default port may be someone else's, so the address comes from its flag.
    let mut command = host.command(&SETTINGS.map(|name| (name, "")));
    let server = Server::start(command.args(["--listen", "127.0.0.1:0"]));
    let defaults =
        ["public_url=from each request", "timezone=UTC", "language=en", "old_secrets=0", DEFAULT_SECRET_FILE];
    assert_mentions(&server.settings, &defaults);
    assert_mentions(&server.settings, &["idle_seconds=120 ", "max_connections=256\n"]);
    assert_eq!(server.greeting, format!("Play at http://{}/\n", server.address));
}

#[test]
fn white_space_round_a_value_is_no_part_of_it() {
    let host = Host::new();
    fs::write(host.path("secret"), SECRET).unwrap();
    let server = host.serve(&[
        ("DICELINK_SECRET_FILE", "secret\r"),
        ("DICELINK_TIMEZONE", " Europe/Paris\r"),
        ("DICELINK_IDLE_SECONDS", "30\r"),
        ("DICELINK_PUBLIC_URL", "\r"),
    ]);
    assert_mentions(&server.settings, &["secret=secret ", "timezone=Europe/Paris ", "idle_seconds=30 "]);
}

#[test]
fn start_up_logs_the_effective_settings_and_a_flag_beats_its_variable() {
    let host = Host::new();
    let mut command = host.command(&[
        ("DICELINK_PUBLIC_URL", "https://Example.com:443/dice"),
        ("DICELINK_TIMEZONE", "Europe/Paris"),
        ("DICELINK_LANGUAGE", "pt_PT.UTF-8"),
        ("DICELINK_SECRET", SECRET),
        ("DICELINK_OLD_SECRETS", OTHER_SECRET),
    ]);
    let server = Server::start(command.args(["--timezone", "Asia/Tokyo"]));
    let url = "public_url=https://example.com/dice/";
    assert_mentions(
        &server.settings,
        &[url, "timezone=Asia/Tokyo", "language=pt-BR", "from DICELINK_SECRET", "old_secrets=1"],
    );
    assert_eq!(server.greeting, "Play at https://example.com/dice/\n");
}

#[test]
fn the_secret_file_is_made_once_for_its_owner_alone_and_a_restart_rolls_the_same_dice() {
    let host = Host::new();
    let file = host.path(DEFAULT_SECRET_FILE);
    let server = host.serve(&[]);
    let game = server.new_game();
    let (dice, secret) = (server.roll(&game), fs::read_to_string(&file).unwrap());
    assert!(!server.stop().contains(secret.trim()));

    assert_eq!(host.serve(&[]).roll(&game), dice);
    assert_eq!(fs::read_to_string(&file).unwrap(), secret);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(fs::read_dir(file.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn replicas_that_start_together_on_one_volume_agree_on_a_secret() {
    let host = Host::new();
    let replicas = thread::scope(|scope| {
        let start = || host.serve(&[("DICELINK_SECRET_FILE", "secret")]);
        [scope.spawn(start), scope.spawn(start)].map(|replica| replica.join().unwrap())
    });
    let game = replicas[0].new_game();
    assert_eq!(replicas[0].roll(&game), replicas[1].roll(&game));
    assert_eq!(replicas.map(Server::stop).concat().matches("NEW SECRET").count(), 1);
}

#[test]
fn a_secret_file_from_an_editor_is_the_same_secret_as_the_variable() {
    let host = Host::new();
    fs::write(host.path("secret"), format!("\u{FEFF} {SECRET}\t\r\n\r\n")).unwrap();
    let by_file = host.serve(&[("DICELINK_SECRET_FILE", "secret")]);
    let by_variable = host.serve(&[("DICELINK_SECRET", SECRET)]);
    let game = by_file.new_game();
    assert_eq!(by_file.roll(&game), by_variable.roll(&game));
}

#[test]
fn an_unusable_secret_file_stops_start_up_and_is_not_replaced() {
    for content in [&b""[..], b"hunter2\n", &[0xFF; 40]] {
        let host = Host::new();
        fs::write(host.path("secret"), content).unwrap();
        let message = complaint(&mut host.command(&[("DICELINK_SECRET_FILE", "secret")]));
        assert_mentions(&message, &["DICELINK_SECRET_FILE", "`dicelink secret`"]);
        assert!(!message.contains("hunter2"));
        assert_eq!(fs::read(host.path("secret")).unwrap(), content);
    }
}

#[test]
fn no_game_repeats_another_even_on_a_replica() {
    let host = Host::new();
    let servers = [(); 2].map(|()| host.serve(&[("DICELINK_SECRET", SECRET)]));
    let games: BTreeSet<_> =
        servers.iter().flat_map(|server| [server.new_game(), server.new_game()]).collect();
    assert_eq!(games.len(), 4, "{games:?}");
}

#[test]
fn nothing_about_players_or_secrets_is_logged_even_after_malformed_requests() {
    let host = Host::new();
    let server = host.serve(&[("DICELINK_SECRET", SECRET), ("DICELINK_OLD_SECRETS", OTHER_SECRET)]);
    let forwarded = "X-Forwarded-For: 192.0.2.77\r\n";
    let started = server.request("POST", "/new", forwarded, "game=friend&you=Zebedee&friend=Quilla");
    let game = started.header("location");
    server.roll(game);
    assert_eq!(server.request("GET", &format!("{game}x"), forwarded, "").status, 400);
    assert_eq!(server.request("POST", game, forwarded, "move=Zebedee").status, 422);
    for malformed in [
        format!("GET {game} HTTP/9.9\r\n\r\n"),
        format!("GET {game} Zebedee HTTP/1.1\r\n\r\n"),
        format!("GET {game} HTTP/1.1\r\nHost: a\r\nZebedee\0: 1\r\n\r\n"),
        format!("POST {game} HTTP/1.1\r\nHost: a\r\nContent-Length: Zebedee\r\n\r\n"),
        format!("POST {game} HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: Zebedee\r\n\r\n"),
    ] {
        assert_eq!(Response::read(server.send(malformed.as_bytes())).status, 400, "{malformed:?}");
    }
    drop(server.begin_form("you=Zebedee"));

    let address = server.address.clone();
    let log = server.stop().replace(&address, "");
    assert_mentions(&log, &["starting", "stopped"]);
    for private in [SECRET, OTHER_SECRET, &game[3..23], "Zebedee", "Quilla", "192.0.2.77", "127.0.0.1"] {
        assert!(!log.contains(private), "{private} is in {log}");
    }
}

#[test]
fn a_chunked_body_that_never_ends_does_not_keep_its_connection() {
    let host = Host::new();
    let server = host.serve(&[]);
    let request = server.send(b"GET /healthz HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n");
    assert_eq!(Response::read(request).header("connection"), "close");
}

#[test]
fn sigterm_finishes_a_request_under_way() {
    let (host, form) = (Host::new(), "game=practice");
    let mut server = host.serve(&[]);
    let mut request = server.begin_form(form);
    server.signal("TERM");
    wait_for("the listener to close", || TcpStream::connect(&server.address).err());
    request.write_all(form.as_bytes()).unwrap();
    assert_eq!(Response::read(request).status, 303);
    assert_eq!(server.process.exit_code(), Some(0));
}

#[test]
fn sigterm_does_not_wait_for_a_request_that_never_ends() {
    let host = Host::new();
    let server = host.serve(&[]);
    let _stalled = server.begin_form("game=practice");
    assert_mentions(&server.stop(), &["stopped"]);
}

#[test]
fn a_signal_straight_after_the_greeting_is_a_clean_stop() {
    for signal in ["TERM", "INT"] {
        let host = Host::new();
        let mut server = host.serve(&[]);
        server.signal(signal);
        assert_eq!(server.process.exit_code(), Some(0), "SIG{signal}");
    }
}
