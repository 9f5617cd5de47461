//! What a client that speaks HTTP by hand gets back.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use dicelink::internals::Solver;

use crate::support::{Site, at_the_root, everywhere};

/// A read fails, rather than hangs, if the server neither answers nor hangs up.
fn connect(site: &Site) -> TcpStream {
    let socket = TcpStream::connect(site.origin.trim_start_matches("http://")).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    socket
}

/// Sends some bytes, and gives the status of each answer until the server hangs up.
fn statuses(site: &Site, bytes: &[u8]) -> Vec<u16> {
    let mut socket = connect(site);
    socket.write_all(bytes).unwrap();
    let mut answers = Vec::new();
    socket.read_to_end(&mut answers).unwrap();
    let answers = String::from_utf8_lossy(&answers);
    answers.split("HTTP/1.1 ").skip(1).map(|answer| answer[..3].parse().unwrap()).collect()
}

fn post(site: &Site, headers: &str, body: &str) -> String {
    format!("POST {}/new HTTP/1.1\r\nHost: a\r\n{headers}\r\n\r\n{body}", site.base)
}

#[test]
fn headers_that_never_end_get_one_answer() {
    everywhere(|site| assert_eq!(statuses(site, b"GET / HTTP/1.1\r\nHost: a\r\nAcc"), [408]));
}

#[test]
fn a_form_is_answered_whatever_blank_lines_it_holds_and_so_is_the_request_behind_it() {
    everywhere(|site| {
        for line in ["\n", "\r\n", "a\n\n", "a\r\n\r\n"] {
            let form = format!("game=practice&x={}", line.repeat(500));
            let whole = post(site, &format!("Content-Length: {}", form.len()), &form);
            let chunks = format!("{:x}\r\n{form}\r\n0\r\n\r\n", form.len());
            let chunked = post(site, "Transfer-Encoding: chunked\r\nConnection: close", &chunks);
            assert_eq!(statuses(site, (whole + &chunked).as_bytes()), [303, 303], "{line:?}");
        }
    });
}

#[test]
fn a_form_that_is_too_large_is_refused_before_its_end_and_the_connection_closed() {
    everywhere(|site| {
        let declared = post(site, "Content-Length: 900000000", "game=");
        let chunked = post(site, "Transfer-Encoding: chunked", &format!("ffff\r\n{}", "a".repeat(5000)));
        let under_way = declared.clone() + &"a".repeat(100_000);
        let expecting = post(site, "Content-Length: 900000000\r\nExpect: 100-continue", "");
        assert_eq!(statuses(site, expecting.as_bytes()), [100, 413]);
        for request in [declared, chunked, under_way] {
            assert_eq!(statuses(site, request.as_bytes()), [413]);
        }
    });
}

#[test]
fn long_headers_end_their_connection_and_those_past_32_kib_are_refused() {
    everywhere(|site| {
        let with_headers_of = |bytes: usize| {
            let padding = bytes - post(site, "Content-Length: 13\r\nCookie: a=", "").len();
            post(site, &format!("Content-Length: 13\r\nCookie: a={}", "a".repeat(padding)), "game=practice")
        };
        let longest = with_headers_of(32_768);
        assert_eq!(statuses(site, longest.as_bytes()), [303]);
        assert_eq!(statuses(site, (with_headers_of(16_000).repeat(3) + &longest).as_bytes()), [303; 4]);
        for bytes in [32_769, 200_000] {
            assert_eq!(statuses(site, with_headers_of(bytes).as_bytes()), [431]);
        }
        let many_lines = post(site, &format!("Cookie: a={}\r\n", "a".repeat(4000)).repeat(10), "");
        assert_eq!(statuses(site, (with_headers_of(100) + &many_lines).as_bytes()), [303, 431]);
        assert_eq!(statuses(site, "\r\n".repeat(20_000).as_bytes()), [431]);
        let long_address = format!("GET {}/g/{} HTTP/1.1\r\nHost: a\r\n\r\n", site.base, "a".repeat(60_000));
        assert_eq!(statuses(site, long_address.as_bytes()), [414]);
    });
}

#[test]
fn a_request_that_has_to_wait_is_dropped_when_its_client_hangs_up() {
    at_the_root(|site| {
        let never_ready = site.replica(|options| options.solver = Solver::default());
        let game = site.browser().start("game=computer&level=hard");
        let rolled = site.browser_without_cookies().post(&game.path, "move=roll").path;
        let mut socket = connect(&never_ready);
        write!(socket, "POST {rolled} HTTP/1.1\r\nHost: a\r\nContent-Length: 11\r\n\r\nmove=chance").unwrap();
        socket.shutdown(Shutdown::Write).unwrap();
        assert_eq!(io::read_to_string(socket).unwrap(), "");
    });
}

#[test]
fn a_link_from_before_the_site_had_a_prefix_leads_under_it() {
    at_the_root(|site| {
        let mut player = site.browser();
        let game = player.start("game=practice").path;
        let moved = site.replica(|options| options.base = "/dice");
        player.switch_to(&moved);
        for (method, old, new) in [
            ("GET", "/", "/"),
            ("GET", "/daily.", "/daily"),
            ("GET", &format!("{game})."), &game),
            ("GET", "/groups?name=Home", "/groups?name=Home"),
            ("HEAD", &format!("{game}/picture.png"), &format!("{game}/picture.png")),
            ("POST", &game, &game),
        ] {
            let response = player.request(method, old, if method == "POST" { "move=roll" } else { "" }, None);
            assert_eq!(response.status(), 307, "{old}");
            assert_eq!(response.headers()["location"], format!("/dice{new}"));
        }
        assert_eq!(player.request("GET", &format!("/dice{game}"), "", None).status(), 200);
        for nowhere in ["/nowhere", "/dice/nowhere", "//example.com/"] {
            assert_eq!(player.request("GET", nowhere, "", None).status(), 404, "{nowhere}");
        }
        // Followed inside the server, the redirect would lose the move.
        player.headers = vec![("dicelink-script", "1".to_owned())];
        assert_eq!(player.request("POST", &game, "move=roll", None).status(), 307);
    });
}

#[test]
fn another_programs_odd_cookie_does_not_hide_ours() {
    everywhere(|site| {
        let mut player = site.browser();
        let fresh = player.start("game=practice");
        player.press(&fresh, "roll");
        let ours: Vec<_> =
            player.cookies.iter().map(|((_, name), value)| format!("{name}={value}")).collect();
        let head = format!("GET {} HTTP/1.1\r\nHost: a\r\nConnection: close\r\nCookie: ", fresh.path);
        let request =
            [head.as_bytes(), b"odd=\xFF; nameless; ", ours.join("; ").as_bytes(), b"\r\n\r\n"].concat();
        assert_eq!(statuses(site, &request), [303]);
    });
}

#[test]
fn a_wrong_method_is_told_the_right_ones() {
    everywhere(|site| {
        let mut player = site.browser();
        for (method, path, allowed) in [("GET", "/new", "POST"), ("PUT", "/settings", "GET, HEAD, POST")] {
            let response = player.request(method, &format!("{}{path}", site.base), "", None);
            assert_eq!(
                (response.status().as_u16(), &response.headers()["allow"]),
                (405, &allowed.parse().unwrap())
            );
        }
    });
}
