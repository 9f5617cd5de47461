//! Which port the server takes, and that the health check looks there too.

use std::net::SocketAddr;

use crate::host::{Host, assert_mentions, complaint};

#[test]
fn port_is_served_and_checked_when_the_address_names_none() {
    for listen in ["", "127.0.0.1", "localhost"] {
        let host = Host::new();
        let server = host.serve(&[("DICELINK_LISTEN", listen), ("PORT", "0")]);
        let address: SocketAddr = server.address.parse().unwrap();
        assert!(address.ip().is_loopback() && address.port() != 8080, "{address}");

        let variables = [("DICELINK_LISTEN", listen), ("PORT", &address.port().to_string())];
        let health = host.command(&variables).arg("health").output().unwrap();
        assert!(health.status.success(), "{health:?}");
    }
}

#[test]
fn an_address_with_a_port_is_served_and_checked_whatever_port_says() {
    let host = Host::new();
    let other = host.serve(&[]);
    for port in [other.address.rsplit(':').next().unwrap(), "meant for another program"] {
        let server = host.serve(&[("DICELINK_LISTEN", "127.0.0.1:0"), ("PORT", port)]);
        assert_ne!(server.address, other.address);
        for arguments in [["health", "--listen", &server.address], ["--listen", &server.address, "health"]] {
            let health = host.command(&[("PORT", port)]).args(arguments).output().unwrap();
            assert!(health.status.success(), "{health:?}");
        }
    }
}

#[test]
fn a_bad_port_stops_start_up_and_the_health_check_with_its_name() {
    for port in ["http", "65536", "-1"] {
        let (host, variables) = (Host::new(), [("DICELINK_LISTEN", "127.0.0.1"), ("PORT", port)]);
        for command in [&mut host.command(&variables), host.command(&variables).arg("health")] {
            assert_mentions(&complaint(command), &["dicelink: PORT ", "such as 8080"]);
        }
        assert!(host.is_untouched());
    }
}
