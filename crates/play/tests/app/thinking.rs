//! "How it thinks".

use serde_json::{Value, json};

use crate::host::{Tab, throw};

fn unfold(path: &str) -> Value {
    json!({"type": "unfold", "path": Vec::from_iter(path.split_whitespace())})
}

fn sum(level: &Value, part: impl Fn(&Value) -> &Value) -> f64 {
    level.as_array().unwrap().iter().filter_map(|item| part(item).as_f64()).sum()
}

#[test]
fn the_tree_unfolds_to_an_ending_and_looking_unrates_the_game() {
    let mut tab = Tab::playing(json!({"game": "tictactoe", "opponent": "master"}));
    let first = tab.simply("thinking")["tree"]["levels"][0].clone();
    assert_eq!(1.0 + sum(&first, |branch| &branch["nodes"]), 549_946.0);
    assert!(sum(&first, |branch| &branch["visit"]["nodes"]) < 20_000.0);
    assert_eq!(
        (&first[0]["visit"]["at_most"], &first[1]["visit"]["at_most"]),
        (&json!(false), &json!(true))
    );

    let levels =
        |tab: &mut Tab, path| tab.ask(unfold(path))["tree"]["levels"].as_array().unwrap().clone();
    let deep = levels(&mut tab, "a1 b1 a2 b2 a3");
    assert_eq!(deep.len(), 5);
    assert!(
        deep[4].as_array().unwrap().iter().any(|end| end["point"] == "a3" && end["nodes"] == 1)
    );
    assert_eq!(levels(&mut tab, "a1 c3")[..2], deep[..2]);
    assert_eq!(tab.refusal(unfold("a1 a1")), "occupied");
    assert_eq!(tab.simply("resume")["rated"], false);
}

#[test]
fn the_policy_adds_up_and_the_search_blocks_a_three() {
    let mut tab = Tab::playing(json!({"game": "gomoku"}));
    assert_eq!(tab.simply("thinking")["impression"]["lines"][0]["point"], "h8");
    tab.simply("resume");
    tab.play("h8 a1 i8 a15 j8");
    let impression = &tab.simply("thinking")["impression"];
    assert!((sum(&impression["policy"], |point| &point["chance"]) - 1.0).abs() < 1e-9);
    assert!(["g8", "k8"].contains(&impression["policy"][0]["point"].as_str().unwrap()));
    assert_eq!(impression["searching"], false);
    assert_eq!(tab.ask(json!({"type": "goto", "node": 2}))["board"]["last"], "a1");
}

#[test]
fn markovs_draw_is_the_one_behind_its_throw() {
    let mut tab = Tab::playing(json!({"game": "rps", "opponent": "markov"}));
    assert!(tab.screen()["reading"]["markov"]["draw"].is_null());
    for round in 1..=20 {
        let view = tab.ask(throw("rock"));
        let (markov, rocks) = (&view["reading"]["markov"], view["reading"]["counts"][0].as_u64());
        assert_eq!(markov["draw"]["ticket"].as_u64() < rocks, view["last"]["theirs"] == "paper");
        assert_eq!(sum(&markov["rows"], |row| &row["counts"][0]), f64::from(10 + round));
        let in_use = markov["rows"].as_array().unwrap().iter().find(|row| row["in_use"] == true);
        assert_eq!(in_use.unwrap()["after"], json!(["rock", view["last"]["theirs"]]));
    }
}
