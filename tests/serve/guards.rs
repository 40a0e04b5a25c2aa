//! Who is let in, and the stated limits.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::time::Duration;

use serde_json::json;
use tempfile::tempdir;
use tungstenite::Message;

use crate::{Server, new_game, play, serve, stones};

const LOCAL: &str = "Host: localhost\r\n";

fn status(response: String) -> String {
    response["HTTP/1.1 ".len()..][..3].to_owned()
}

#[test]
fn it_serves_the_page_and_nothing_else() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path());
    let page = server.get("/", LOCAL);
    assert!(page.contains("content-type: text/html; charset=utf-8") && page.contains("</html>"));
    assert!(
        page.contains("content-security-policy: default-src 'none'") && !page.contains("unsafe-")
    );
    assert!(server.get("/js/main.js", LOCAL).contains("content-type: text/javascript"));
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/js/messages.d.ts", "/js"] {
        assert_eq!(status(server.get(path, LOCAL)), "404", "{path}");
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path());
    for headers in [
        "",
        "Host: example.org\r\n",
        "Host: localhost.example.org\r\n",
        "Host: example.org@localhost\r\n",
        "Host: localhost\r\nOrigin: http://example.org\r\n",
        "Host: localhost\r\nOrigin: http://localhost:1\r\n",
        "Host: localhost\r\nOrigin: null\r\n",
    ] {
        for path in ["/", "/ws"] {
            assert_eq!(status(server.get(path, headers)), "403", "{headers}");
        }
    }
    assert_eq!(status(server.get("/", "Host: [::1]:8\r\nOrigin: http://[::1]:8\r\n")), "200");
}

#[test]
fn with_a_host_it_requires_the_token() {
    let home = tempdir().unwrap();
    let server = Server::run(serve(home.path(), &["--port", "0", "--host", "127.0.0.1"]));
    for path in ["/", "/ws", "/js/main.js", "/?token=", &server.path[..server.path.len() - 1]] {
        assert_eq!(status(server.get(path, LOCAL)), "403", "{path}");
    }
    assert_eq!(status(server.get(&server.path, "Host: example.org\r\n")), "403");
    let page = server.get(&server.path, LOCAL);
    let cookie = page.split("set-cookie: ").nth(1).unwrap().split(';').next().unwrap();
    assert_eq!(
        status(server.get("/js/main.js", &format!("{LOCAL}Cookie: a=b; {cookie}\r\n"))),
        "200"
    );
    assert_eq!(server.tab().ask(json!({"type": "resume"}))["type"], "home");
}

#[test]
fn a_port_in_use_gets_another_unless_it_was_asked_for() {
    let home = tempdir().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = serve(home.path(), &["--port", &port]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("port {port} is in use")));

    let other = tempdir().unwrap();
    let [first, second] = [&home, &other].map(|home| Server::run(serve(home.path(), &[])));
    assert_ne!(first.port, second.port);
}

#[test]
fn a_second_start_names_the_running_server_for_as_long_as_it_runs() {
    let home = tempdir().unwrap();
    let first = Server::run(serve(home.path(), &["--port", "0", "--host", "127.0.0.1"]));
    let mut second = Server::run(serve(home.path(), &[]));
    assert_eq!((second.port, &second.path), (first.port, &first.path));
    assert!(second.process.wait().unwrap().success());

    drop(first);
    let third = Server::run(serve(home.path(), &[]));
    assert_eq!(third.tab().ask(json!({"type": "resume"}))["type"], "home");
}

#[test]
fn a_guests_link_opens_their_seat_and_no_more() {
    let home = tempdir().unwrap();
    let server = Server::run(serve(home.path(), &["--port", "0", "--host", "127.0.0.1"]));
    let mut host = server.tab();
    let game = host.ask(new_game(json!({"game": "gomoku", "opponent": "guest"})));
    let token = game["invitation"]["token"].as_str().unwrap();
    let link = format!("/guest/{token}/");
    let page = server.get(&link, LOCAL);
    assert!(page.contains("</html>") && !page.contains("set-cookie"));
    for path in [format!("/qr/{token}"), format!("/?token={token}"), "/guest/x/".into()] {
        assert_eq!(status(server.get(&path, LOCAL)), "403", "{path}");
    }

    let refresh = json!({"type": "refresh"});
    let mut guest = server.tab_at(&format!("{link}ws")).unwrap();
    guest.ask(refresh.clone());
    host.ask(play("h8"));
    while stones(&guest.next_view().unwrap()["screen"]).is_empty() {}
    for refused in ["export_all", "history", "analyze"] {
        assert_eq!(guest.try_ask(json!({"type": refused})).unwrap()["refused"], true, "{refused}");
    }
    let mut stranger = server.tab_at(&format!("/guest/{}/ws", "0".repeat(32))).unwrap();
    assert_eq!(stranger.try_ask(refresh).unwrap()["screen"]["type"], "home");
    assert_eq!(stranger.try_ask(play("i9")).unwrap()["refused"], true);
}

#[test]
fn a_message_over_the_limit_is_refused_before_it_is_read() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path());
    let mut tab = server.tab();
    let header = [&[0x81, 0xff], &(45_u64 << 20).to_be_bytes()[..], &[0; 4]].concat();
    tab.socket.get_mut().write_all(&header).unwrap();
    let Message::Close(Some(close)) = tab.socket.read().unwrap() else { panic!("still open") };
    assert!(close.reason.contains("too long"), "{close}");
}

// Other systems allow a process too few open files by default.
#[cfg(target_os = "linux")]
#[test]
fn pages_and_connections_are_limited() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path());
    let tabs: Vec<_> = (0..256).map(|_| server.tab()).collect();
    assert!(server.try_tab().is_none());
    let idle: Vec<_> = (0..256).map(|_| server.connect()).collect();
    let mut refused = server.connect();
    refused.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    assert_eq!(refused.read(&mut [0]).unwrap(), 0);

    drop((tabs, idle));
    let retry = || {
        server.try_tab().or_else(|| {
            std::thread::sleep(Duration::from_millis(50));
            None
        })
    };
    assert!((0..400).any(|_| retry().is_some()));
}

#[test]
fn a_closed_tab_cancels_its_search() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path());
    // Left to run, these would hold every search thread for longer than the last tab waits.
    for _ in 0..40 {
        let mut tab = server.tab();
        tab.ask(new_game(json!({"game": "gomoku", "opponent": "master", "time_ms": 30_000, "opening_rule": "swap2", "color": "white"})));
    }
    let mut tab = server.tab();
    tab.ask(new_game(json!({"game": "tictactoe", "opponent": "master"})));
    tab.ask(play("a1"));
    tab.socket.get_ref().set_read_timeout(Some(Duration::from_secs(19))).unwrap();
    assert!(std::iter::from_fn(|| tab.next_view()).any(|view| view["screen"]["thinking"] == false));
}

#[test]
fn headers_that_trickle_in_are_cut_off() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path());
    let mut stream = server.connect();
    stream.write_all(b"GET / HTTP/1.1\r\nX-Slow: ").unwrap();
    let is_closed = |_| {
        std::thread::sleep(Duration::from_millis(250));
        stream.write_all(b"a").is_err()
    };
    assert!((0..400).any(is_closed));
}

#[test]
fn a_move_does_not_wait_for_analysis() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path());
    let open_board = |_| {
        let mut board = server.tab();
        board.ask(json!({"type": "open_link", "link": "moves=h8i9"}));
        board
    };
    let boards: Vec<_> = (0..8).map(open_board).collect();
    let mut tab = server.tab();
    tab.ask(new_game(json!({"game": "gomoku", "opponent": "level:1"})));
    tab.ask(play("h8"));
    assert!(std::iter::from_fn(|| tab.next_view()).any(|view| view["screen"]["thinking"] == false));
    for mut board in boards {
        assert_eq!(board.ask(json!({"type": "refresh"}))["searching"], true);
    }
}
