//! Whether a profile or a study gets slower as it grows: `cargo bench --bench costs`.
//!
//! It times `sparring serve` from a command to its view, on a real data folder. The small case and
//! the large one take turns, so that both meet the same machine.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/serve/client.rs"]
mod client;

use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Map, Value, json};
use tempfile::{TempDir, tempdir};

use self::client::{Server, Tab, new_game, play};

const SAMPLES: usize = 101;
const PART_BYTES: usize = 8 << 20;

struct Device {
    tab: Tab,
    _server: Server,
    _home: TempDir,
}

impl Device {
    fn new() -> Self {
        let home = tempdir().unwrap();
        let server = Server::start(home.path());
        Self { tab: server.tab(), _server: server, _home: home }
    }

    /// With so many rated games of renju, in a backup of version 2, which needs no checksums.
    fn with_games(count: usize) -> Self {
        let moves = "h8 h9 i9 g7 i8 j8 i7 i6 i10 i11 g8 f8 j10 k11 h10 g10 k10 l10 resign";
        let actions = Vec::from_iter(moves.split(' ').map(|action| json!([action, 900])));
        let computer = json!({"computer": {"opponent": "level:3", "intent": {"honest": 3.0}}});
        let (mut documents, mut results) = (Map::new(), Map::new());
        for number in 0..count {
            let (id, at) = (format!("1a0{number:016x}"), 1_790_000_000_000 + number as u64);
            let board = json!({"rule": "renju", "size": 15, "actions": actions});
            let game = json!({
                "started": at, "changed": at, "seats": ["person", computer], "seed": 1,
                "contest": {"board": board},
            });
            documents.insert(format!("game/ann/{id}"), json!({"version": 2, "data": game}));
            let event = json!({"played": {"against": 3.0, "result": "loss"}});
            results.insert(id, json!({"at": at, "game": "gomoku", "event": event}));
        }
        documents.insert("results/ann/1a0".into(), json!({"version": 2, "data": results}));
        let backup = json!({"sparring": 2, "documents": documents}).to_string();

        let (mut device, began) = (Self::new(), Instant::now());
        for (index, part) in backup.as_bytes().chunks(PART_BYTES).enumerate() {
            let (offset, base64) = (index * PART_BYTES, BASE64_STANDARD.encode(part));
            let last = offset + part.len() == backup.len();
            device.tab.try_ask(
                json!({"type": "import_part", "offset": offset, "base64": base64, "last": last}),
            );
        }
        assert_eq!(device.tab.ask(json!({"type": "history", "page": 0}))["total"], count);
        println!("Importing {count} games, until History shows them: {:.1?}", began.elapsed());
        device
    }

    /// With a study that has had so many edits.
    fn with_edits(count: usize, edit: impl Fn(&mut Tab, usize) -> Duration) -> Self {
        let mut device = Self::new();
        device.tab.ask(json!({"type": "new_board", "rule": "freestyle", "size": 15}));
        device.tab.ask(json!({"type": "lines", "count": 0}));
        (0..count).for_each(|number| _ = edit(&mut device.tab, number));
        device
    }
}

fn time(tab: &mut Tab, command: Value) -> Duration {
    let began = Instant::now();
    tab.ask(command);
    began.elapsed()
}

/// Adds a new move to a tree that has four in each position.
fn add_a_move(tab: &mut Tab, number: usize) -> Duration {
    let parent = tab.ask(json!({"type": "goto", "node": number / 4}));
    let row = 1 + parent["at"].as_u64().unwrap();
    time(tab, play(&format!("{}{row}", ["a", "d", "h", "m"][number % 4])))
}

fn save_a_comment(tab: &mut Tab, number: usize) -> Duration {
    time(tab, json!({"type": "set_comment", "text": format!("{number:10000}")}))
}

fn compare(
    work: &str,
    devices: &mut [Device; 2],
    mut sample: impl FnMut(&mut Tab, usize, usize) -> Duration,
) {
    let mut times = [Vec::new(), Vec::new()];
    for number in 0..SAMPLES {
        (0..2).for_each(|case| times[case].push(sample(&mut devices[case].tab, case, number)));
    }
    let [small, large] = times.map(|mut times| {
        times.sort();
        1000.0 * times[SAMPLES / 2].as_secs_f64()
    });
    println!("{work}: {small:.2} ms and {large:.2} ms, or {:.2} times as long", large / small);
}

fn main() {
    let mut devices = [1_000, 50_000].map(Device::with_games);
    println!("Medians of {SAMPLES}, at 1,000 games and at 50,000");
    compare("History", &mut devices, |tab, _, _| time(tab, json!({"type": "history", "page": 0})));
    compare("Openings", &mut devices, |tab, _, _| time(tab, json!({"type": "openings"})));
    compare("Starting and finishing a game", &mut devices, |tab, _, _| {
        let start = new_game(json!({"game": "gomoku", "rule": "renju", "opponent": "level:3"}));
        time(tab, start) + time(tab, json!({"type": "resign"}))
    });

    println!("Medians of the {SAMPLES} edits around a study's 100th and its 5,000th");
    type Edit = fn(&mut Tab, usize) -> Duration;
    for (work, edit) in
        [("Adding a move", add_a_move as Edit), ("A comment of 10 KB", save_a_comment)]
    {
        let before = [100, 5_000].map(|count| count - SAMPLES / 2);
        let mut devices = before.map(|count| Device::with_edits(count, edit));
        compare(work, &mut devices, |tab, case, number| edit(tab, before[case] + number));
    }
}
