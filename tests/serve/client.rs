//! Starts the server, and talks to it as a page does.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

pub fn serve(home: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparring"));
    command.args(["serve", "--no-open", "--lang", "en"]).args(args).env("SPARRING_HOME", home);
    command
}

/// Killed when dropped.
pub struct Server {
    pub process: Child,
    pub port: u16,
    /// What follows the address in its link.
    pub path: String,
}

impl Server {
    pub fn start(home: &Path) -> Self {
        Self::run(serve(home, &["--port", "0"]))
    }

    pub fn run(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (_, link) = line.split_once("http://127.0.0.1:").unwrap();
        let (port, path) = link.split_at(link.find('/').unwrap());
        Self { process, port: port.parse().unwrap(), path: path.to_owned() }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(100))).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The whole response. `headers` end in CRLF.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (self.connect(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    pub fn try_tab(&self) -> Option<Tab> {
        self.tab_at(&format!("/ws{}", &self.path[1..]))
    }

    pub fn tab_at(&self, path: &str) -> Option<Tab> {
        let url = format!("ws://127.0.0.1:{}{path}", self.port);
        Some(Tab { socket: tungstenite::client(url, self.connect()).ok()?.0, sent: 0 })
    }

    pub fn tab(&self) -> Tab {
        self.try_tab().unwrap()
    }

    /// Kills it, and returns what it wrote to standard error.
    pub fn complaints(mut self) -> String {
        self.process.kill().unwrap();
        std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Tab {
    pub socket: WebSocket<TcpStream>,
    sent: u32,
}

impl Tab {
    /// `None` once the connection is gone.
    pub fn next_view(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                let mut message: Value = serde_json::from_str(&text).unwrap();
                if message["type"] == "view" {
                    return Some(message["view"].take());
                }
            }
        }
    }

    pub fn try_send(&mut self, message: Message) -> Option<Value> {
        self.socket.send(message).ok()?;
        self.sent += 1;
        let sent = self.sent;
        std::iter::from_fn(|| self.next_view()).find(|view| view["handled"] == sent)
    }

    pub fn try_ask(&mut self, command: Value) -> Option<Value> {
        self.try_send(Message::text(command.to_string()))
    }

    /// The screen after a command that must be accepted and saved.
    #[track_caller]
    pub fn ask(&mut self, command: Value) -> Value {
        let mut view = self.try_ask(command).unwrap();
        assert_eq!([&view["notice"], &view["storage"]], [&Value::Null; 2]);
        view["screen"].take()
    }

    /// The text of the file that a command sends.
    pub fn download(&mut self, command: Value) -> Value {
        self.socket.send(Message::text(command.to_string())).unwrap();
        self.sent += 1;
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                let mut message: Value = serde_json::from_str(&text).unwrap();
                if message["type"] == "file" {
                    return message["file"]["text"].take();
                }
            }
        }
    }
}

pub fn new_game(setup: Value) -> Value {
    json!({"type": "new_game", "setup": setup})
}

pub fn play(point: &str) -> Value {
    json!({"type": "play", "point": point})
}

pub fn stones(screen: &Value) -> Vec<String> {
    let stones = screen["board"]["stones"].as_array().unwrap();
    stones.iter().map(|stone| stone["point"].as_str().unwrap().to_owned()).collect()
}
