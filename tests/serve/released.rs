//! Programs written against release 0.1 keep working.
//!
//! The two files were recorded from that release, and must never be recorded again. Today's answers
//! must hold all that its answers held, and may hold more.

use std::collections::HashMap;

use serde_json::{Value, json};
use tempfile::tempdir;
use tungstenite::Message;

use crate::Server;

const SOCKET: &str = include_str!("socket-0.1.jsonl");
const COMMANDS: &str = include_str!("commands-0.1.jsonl");
/// Fields that depend on the time, on chance, or on the strength of a search or a level, and
/// the numbers of nodes, which hold only while a board is open.
const VARYING: [&str; 12] = [
    "started",
    "commitment",
    "time_ms",
    "depth",
    "nodes",
    "searching",
    "rating",
    "ratings",
    "name",
    "detail",
    "pv",
    "node",
];

/// Compares answers, and learns which of today's ids stands for each recorded one.
#[derive(Default)]
struct Comparison {
    ids: HashMap<String, String>,
}

impl Comparison {
    /// Unless `exact`, values may differ and only their types are compared.
    #[track_caller]
    fn check(&mut self, path: &str, old: &Value, new: &Value, exact: bool) {
        match (old, new) {
            (Value::Object(old), Value::Object(new)) => {
                // Another kind of reason, say, has other fields.
                if !exact
                    && ["code", "type"]
                        .iter()
                        .any(|tag| path.contains('[') && old.get(*tag) != new.get(*tag))
                {
                    return;
                }
                for (name, value) in old {
                    let path = format!("{path}.{name}");
                    let varies = VARYING.contains(&name.as_str()) && !path.contains(".profiles[");
                    let is_tag = matches!(name.as_str(), "code" | "type") && !path.contains('[');
                    let is_searched = name == "lines" && old.get("values") == Some(&Value::Null);
                    let found = new.get(name).unwrap_or_else(|| panic!("{path} is gone"));
                    self.check(&path, value, found, is_tag || (exact && !varies && !is_searched));
                }
            }
            (Value::Array(old), Value::Array(new)) => {
                assert!(!exact || old.len() == new.len(), "{path} was {old:?}, and is {new:?}");
                for (index, (old, new)) in old.iter().zip(new).enumerate() {
                    self.check(&format!("{path}[{index}]"), old, new, exact);
                }
            }
            (Value::String(old), Value::String(new)) if is_id(old) => {
                assert_eq!(self.ids.entry(old.clone()).or_insert(new.clone()), new, "{path}");
            }
            (Value::Number(old), Value::Number(new)) if exact => {
                assert_eq!(old.as_f64(), new.as_f64(), "{path}");
            }
            _ if exact => assert_eq!(old, new, "{path}"),
            (Value::Null, _) | (_, Value::Null) => {}
            _ => assert!(std::mem::discriminant(old) == std::mem::discriminant(new), "{path}"),
        }
    }
}

fn is_id(text: &str) -> bool {
    text.len() == 19 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn is_busy(screen: &Value) -> bool {
    let is_reviewing = screen["type"] == "review" && screen["moves"] == json!([]);
    let states = [&screen["attempt"], &screen["state"], &screen["solution"]];
    let is_waiting = |state: &Value| {
        matches!(state["type"].as_str(), Some("judging" | "thinking" | "searching"))
    };
    screen["thinking"] == true
        || screen["hinting"] == true
        || is_reviewing
        || states.into_iter().any(is_waiting)
}

fn lines(recording: &str) -> impl Iterator<Item = (usize, Value)> {
    (1..).zip(recording.lines().map(|line| serde_json::from_str(line).unwrap()))
}

#[test]
fn its_conversation_over_the_socket_goes_the_same_way() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path());
    let (mut socket, mut comparison) = (server.tab().socket, Comparison::default());
    for (number, mut recorded) in lines(SOCKET) {
        if let Some(id) = recorded["send"]["id"].as_str() {
            recorded["send"]["id"] = json!(comparison.ids[id]);
        }
        socket.send(Message::text(recorded["send"].to_string())).unwrap();
        let mut answer = json!({"send": recorded["send"], "exact": recorded["exact"]});
        while answer["view"]["handled"] != number || is_busy(&answer["view"]["screen"]) {
            if let Message::Text(text) = socket.read().unwrap() {
                let mut message: Value = serde_json::from_str(&text).unwrap();
                let kind = message["type"].as_str().unwrap().to_owned();
                answer[&kind] = message[&kind].take();
            }
        }
        recorded["send"].take();
        answer["send"].take();
        comparison.check(&format!("line {number}"), &recorded, &answer, recorded["exact"] == true);
    }
}

#[test]
fn its_commands_print_the_same_json() {
    for (number, recorded) in lines(COMMANDS) {
        let args = recorded["args"].as_array().unwrap().iter().filter_map(Value::as_str);
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_sparring"));
        let run = command.args(args).write_stdin(recorded["input"].as_str().unwrap()).assert();
        let output = serde_json::from_slice(&run.success().get_output().stdout).unwrap();
        let path = format!("line {number}");
        Comparison::default().check(&path, &recorded["output"], &output, recorded["exact"] == true);
    }
}
