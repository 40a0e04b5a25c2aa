//! Turns a few random numbers into a command that suits what a tab shows.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::child::answer;
use crate::host::Tab;

/// Every command's name, from the page's types.
pub static COMMANDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let types = include_str!("../../../../../web/js/messages.d.ts").split("export type ");
    let groups = types.filter(|text| text.split(' ').next().unwrap().ends_with("Command"));
    let names = groups.flat_map(|text| text.split("\"type\": \"").skip(1));
    names.map(|rest| rest.split('"').next().unwrap()).collect()
});
const RECORDS: [&str; 5] = [
    "h8 i9 g7 1-0\nh8 g9 i7 h9 0-1\nh8 h9",
    "(;GM[4]SZ[15]PB[甲];B[hh]C[centre](;W[ig];B[jf])(;W[hg];B[gg]))",
    "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[9];B[ee];W[dd])",
    "h8 i9 g7",
    "not a record",
];
const NAMES: [&str; 4] = ["Ann", "ann", "Bo", "\u{200b}"];
const POINTS: [&str; 9] = ["h8", "i9", "g7", "h9", "g8", "i8", "h7", "g9", "i7"];
const CELLS: [&str; 9] = ["b2", "a1", "c3", "a3", "c1", "a2", "c2", "b1", "b3"];

/// A command's name, or `go_on` for whatever the screen invites, and a number to pick its arguments.
#[derive(Clone, Debug)]
pub struct Wish(pub &'static str, pub usize);

impl Wish {
    pub fn any() -> BoxedStrategy<Self> {
        let name = prop_oneof![5 => Just("go_on"), 1 => select(&["new_game", "resume", "analyze", "resign", "unlock"][..]), 5 => select(&COMMANDS[..])];
        (name, 0..10_000_usize).prop_map(|(name, number)| Self(name, number)).boxed()
    }

    /// The explorer and the drill lie several commands deep, where few walks would come by chance.
    pub fn among_studies() -> BoxedStrategy<Self> {
        const WAYS_IN: [&str; 6] =
            ["open_record", "open_record", "open_study", "explore", "goto", "drill"];
        let name =
            prop_oneof![6 => Just("go_on"), 4 => select(&WAYS_IN[..]), 1 => select(&COMMANDS[..])];
        (name, 0..10_000_usize).prop_map(|(name, number)| Self(name, number)).boxed()
    }

    /// A game with a guest needs a few commands in a row, too.
    pub fn with_a_guest() -> BoxedStrategy<Self> {
        const AT_THE_TABLE: [&str; 8] = [
            "invite_guest",
            "invite_guest",
            "undo",
            "agree_draw",
            "resign",
            "rematch",
            "answer",
            "invite",
        ];
        let name = prop_oneof![8 => Just("go_on"), 3 => select(&AT_THE_TABLE[..]), 1 => select(&COMMANDS[..])];
        (name, 0..10_000_usize).prop_map(|(name, number)| Self(name, number)).boxed()
    }

    /// `backups` are the files that have been exported so far.
    pub fn command(&self, tab: &Tab, backups: &[String]) -> Value {
        let (view, disk, plan) = (&tab.view, &tab.disk, &tab.answer["plan"]);
        let (screen, mut random) = (&view["screen"], fastrand::Rng::with_seed(self.1 as u64));
        let name = match self.0 {
            "go_on" if plan.is_object() => "finish_import",
            "go_on" if screen["invitation"]["to_answer"].is_string() => "answer",
            "invite_guest" => {
                let game = ["gomoku", "tictactoe", "rps"][self.1 % 3];
                let clock = (self.1.is_multiple_of(4))
                    .then(|| json!({"main_seconds": 4, "increment_seconds": 1}));
                let setup =
                    json!({"game": game, "opponent": "guest", "first_to": 2, "clock": clock});
                return json!({"type": "new_game", "setup": setup});
            }
            "go_on" => invited(screen, &mut random),
            name => name,
        };
        let mut pick = |options: Value| match options.as_array().unwrap() {
            none if none.is_empty() => json!("missing"),
            options => options[random.usize(..options.len())].clone(),
        };
        // Any profile's, and now and then one that this tab could not have seen.
        let ids = |kind: &str| -> Value {
            disk.keys(kind).iter().map(|key| key.rsplit('/').next().unwrap()).collect()
        };
        let hint = &screen.get("exercise").unwrap_or(screen)["advice"]["point"];
        let hint = screen["state"].get("answer").unwrap_or(hint);
        let point = match (hint, screen["board"]["size"] == 3) {
            (Value::Null, true) => pick(json!(CELLS)),
            (Value::Null, false) => pick(json!(POINTS)),
            (hint, _) => hint.clone(),
        };
        let game = pick(json!([null, ids("game/")]));
        let game = if game.is_array() { pick(game) } else { game };
        let (on, color) = (pick(json!([true, false, false])), pick(json!(["black", "white"])));
        let base64 = |text: Value| BASE64_STANDARD.encode(text.as_str().unwrap());
        let mut command = match name {
            "new_game" => json!({"setup": pick(setups())}),
            "resume" | "analyze" | "review" | "thinking" => json!({"id": game}),
            "export" => {
                json!({"id": game, "format": pick(json!(["sgf", "psq", "pos", "lib"])), "encoding": pick(json!([null, "gbk", "none"]))})
            }
            "delete_game" => json!({"id": pick(ids("game/"))}),
            "play" | "set_stone" => json!({"point": point, "color": color}),
            "set_turn" | "resign_as" | "drill" => json!({"color": color}),
            "choose" => {
                json!({"choice": pick(json!(["black", "white", "place_two", "offer_ten"]))})
            }
            "throw" => json!({"throw": pick(json!(["rock", "paper", "scissors"]))}),
            "guess" => json!({"placebo": pick(json!([null, true, false]))}),
            "show_values" | "coach" | "set_bookmark" => json!({"on": on}),
            "lesson" => {
                json!({"id": pick(json!([null, "five", "fouls", "none"])), "step": pick(json!([0, 1, 3, 9]))})
            }
            "answer" => json!({"accept": on == false}),
            "open_move_link" => json!({"link": pick(json!([screen["link"], "1.2.3"]))}),
            "next_step" => json!({"stage": pick(json!([null, "five", "room", "quiet"]))}),
            "take_step" => {
                let kind = pick(json!(["lesson", "puzzles", "game", "match"]));
                json!({"step": {"type": kind, "theme": pick(json!(["five", "fours", "fork"])), "chapter": pick(json!([0, 2, 9]))}})
            }
            "next_puzzle" => json!({"theme": pick(json!([null, "block_four", "quiet"]))}),
            "set_child" => {
                json!({"opponent": pick(json!([null, "honest", "adaptive", "placebo"]))})
            }
            "unlock" => pick(json!([{"answer": 1}, answer(view), answer(view)])),
            "add_profile" | "switch_profile" | "restore_profile" | "rename_profile"
            | "delete_profile" => {
                json!({"id": pick(ids("profile/")), "name": pick(json!(NAMES))})
            }
            "open_study" | "rename_study" | "delete_study" => {
                let link = pick(json!([
                    null,
                    null,
                    screen["origin"]["link"],
                    "moves=h8i9&game=1&node=0.1"
                ]));
                json!({"id": pick(ids("study/")), "name": pick(json!(NAMES)), "link": link})
            }
            "merge_profiles" => {
                json!({"from": pick(ids("profile/")), "into": pick(ids("profile/"))})
            }
            "finish_import" => {
                let arriving = &plan["profiles"][0]["profile"]["id"];
                let joins = match (arriving.as_str(), &plan["may_join"][0]) {
                    (Some(from), into @ Value::String(_)) if color == "black" => {
                        json!({from: into})
                    }
                    _ => json!({}),
                };
                json!({"choices": {"joins": joins, "leave_out_deleted": on}})
            }
            "advise" => json!({"step": pick(json!([0, 1, 3, 3, 3]))}),
            "import_part" => {
                let file = json!(backups[self.1 % backups.len()]);
                json!({"base64": base64(file), "offset": 0, "last": on != true, "preview": color == "black"})
            }
            "open_record" => json!({"base64": base64(pick(json!(RECORDS)))}),
            "set_comment" | "set_label" | "search_comments" => {
                json!({"point": point, "text": pick(json!(["", "c", "a]\\b"]))})
            }
            "set_mark" => json!({"point": point, "mark": pick(json!([null, "circle", "cross"]))}),
            "set_rule" => json!({"rule": pick(json!(["renju", "standard"])), "confirmed": on}),
            "filter_games" => {
                let filter = json!([
                    {"player": "甲", "list": "all"},
                    {"color": color, "result": "won", "order": "newest"},
                    {"since": "2020", "opening": "D4"},
                    {"until": "never"},
                ]);
                json!({"filter": pick(filter), "page": 1})
            }
            "explore" => {
                let study = pick(ids("study/"));
                json!({"source": pick(json!([null, "games", study, study]))})
            }
            "export_listed_games" => json!({"format": pick(json!(["sgf", "psq", "pos", "lib"]))}),
            "follow" => json!({"point": pick(json!([null, point, point]))}),
            "unfold" => json!({"path": [point, pick(json!(CELLS))]}),
            "exclude" => json!({"points": [point]}),
            "balance" => json!({"two_moves": false}),
            "resources" => json!({"resources": {"threads": pick(json!([1, 2])), "memory_mb": 1}}),
            "open_link" => {
                json!({"link": pick(json!(["moves=h8i9&at=1", "size=3&moves=b2a1", "black=h8"]))})
            }
            "new_board" => json!({"rule": "freestyle", "size": pick(json!([3, 9, 15]))}),
            "play_on" => json!({"opponent": pick(json!([null, "level:1", "surprise"]))}),
            _ => {
                let small = pick(json!([0, 1, 1, 2, 3]));
                let fields = [
                    ("history", "page"),
                    ("select_game", "index"),
                    ("open_listed_game", "index"),
                    ("goto", "node"),
                    ("reorder", "index"),
                    ("lines", "count"),
                    ("name_offers", "count"),
                    ("try_again", "number"),
                ];
                fields
                    .iter()
                    .find(|field| field.0 == name)
                    .map_or(json!({}), |field| json!({field.1: small}))
            }
        };
        command["type"] = json!(name);
        command
    }
}

/// What leads further into whatever the screen is for.
fn invited(screen: &Value, random: &mut fastrand::Rng) -> &'static str {
    let is_over = !screen["board"]["ending"].is_null() || !screen["result"].is_null();
    let options: &[_] = match screen["type"].as_str().unwrap_or_default() {
        "game" if screen["surprise"]["type"] == "asking" => &["guess", "guess", "history"],
        "game" if screen["look_again"]["is_offered"] == true => &["undo", "stop", "play"],
        "game" if is_over => &["rematch", "review", "undo"],
        "game" if screen["step"]["type"] == "choose" => &["choose"],
        "game" if screen["step"]["type"] == "name" => &["name_offers"],
        "rps" if !is_over => &["throw"],
        "game" if screen["blunder"].is_object() => &["undo", "stop"],
        "puzzles" => &["puzzle", "next_puzzle"],
        "thinking" => &["unfold", "goto", "resume"],
        "lessons" => &["lesson"],
        "lesson" => &["advise", "play", "play", "lesson"],
        "puzzle" if screen["advice"]["point"].is_null() => &["advise"],
        "drill" if screen["state"]["type"] == "done" => &["drill", "drill", "play_on", "analyze"],
        "drill" => &["play", "play", "advise"],
        "analysis" if screen["path"][1].is_object() && random.u8(..6) == 0 => &["drill"],
        "analysis" if screen["explorer"]["found"].is_object() && random.bool() => {
            &["follow", "open_listed_game", "filter_games", "find_novelty", "export_listed_games"]
        }
        "analysis" => {
            &["play", "play", "play", "undo", "set_comment", "promote", "undo_edit", "redo_edit"]
        }
        "game" | "puzzle" => &["play"],
        _ => &["new_game", "new_game", "analyze", "resume"],
    };
    options[random.usize(..options.len())]
}

fn setups() -> Value {
    json!([
        {"game": "tictactoe", "opponent": "level:1"},
        {"game": "tictactoe", "opponent": "adaptive", "color": "white"},
        {"game": "tictactoe", "opponent": "master"},
        {"game": "tictactoe", "opponent": "placebo"},
        {"game": "tictactoe", "opponent": "placebo", "color": "white", "second_chances": true},
        {"game": "tictactoe", "opponent": "surprise"},
        {"game": "rps", "opponent": "placebo", "first_to": 1, "second_chances": true},
        {"game": "tictactoe"},
        {"game": "tictactoe", "opponent": "link"},
        {"game": "gomoku", "opponent": "friend", "handicap": 2},
        {"game": "gomoku", "opponent": "guest", "opening_rule": "swap2"},
        {"game": "tictactoe", "opponent": "level:4", "coach": true},
        {"game": "gomoku", "opponent": "level:1", "size": 9},
        {"game": "gomoku", "opponent": "master"},
        {"game": "gomoku", "opponent": "master", "time_ms": 1},
        {"game": "gomoku", "opening_rule": "swap2", "rule": "renju"},
        {"game": "gomoku", "opponent": "level:1", "rule": "renju", "opening_rule": "soosyrv8"},
        {"game": "gomoku", "rule": "renju", "opening_rule": "taraguchi10", "opening": "D4"},
        {"game": "tictactoe", "opponent": "level:2", "clock": {"main_seconds": 4, "increment_seconds": 1}},
        {"game": "rps", "opponent": "level:3", "first_to": 2},
        {"game": "rps", "opponent": "markov"},
    ])
}
