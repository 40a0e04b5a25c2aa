//! The engine on the analysis board.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::{Value, json};
use sparring_play::{Input, Resources, Worker};

use crate::host::{Tab, command};

fn board(moves: &str) -> Tab {
    let mut tab = Tab::new();
    tab.ask(json!({"type": "open_link", "link": format!("moves={moves}")}));
    tab
}

/// The best lines once the search has reached a small depth.
fn lines(tab: &mut Tab) -> Vec<Value> {
    let ((id, job), stop) = (tab.job.clone().unwrap(), AtomicBool::new(false));
    Worker::new().run(&job, &stop, &mut |report| {
        tab.feed(Input::Progress { id, report });
        stop.store(tab.screen()["depth"].as_u64() >= Some(3), Relaxed);
    });
    tab.screen()["lines"].as_array().unwrap().clone()
}

#[test]
fn there_are_up_to_twenty_lines_without_the_excluded_points() {
    let mut tab = board("h8i9h10");
    assert_eq!(tab.refusal(json!({"type": "lines", "count": 21})), "out_of_range");
    tab.ask(json!({"type": "lines", "count": 20}));
    let best = lines(&mut tab)[0]["point"].clone();
    tab.ask(json!({"type": "exclude", "points": [best]}));
    let rest = lines(&mut tab);
    assert!(rest.len() == 20 && rest.iter().all(|line| line["point"] != best));
    assert_eq!(tab.simply("undo")["excluded"], json!([]));
}

#[test]
fn threads_and_memory_are_within_what_the_host_has() {
    let mut tab = board("h8");
    let ask = json!({"type": "resources", "resources": {"threads": 2, "memory_mb": 4}});
    assert_eq!(tab.refusal(ask.clone()), "out_of_range");
    tab.feed(Input::Capacity { capacity: Resources::new(2, 64) });
    assert_eq!(tab.ask(ask)["resources"]["threads"], 2);
    assert!(lines(&mut tab).iter().all(|line| line["equivalents"] != json!([])));
}

#[test]
fn every_defence_is_marked_and_the_lines_then_go_on() {
    let mut tab = board("h8a1i8o1j8");
    let view = tab.simply("defences");
    let replies = view["defences"]["replies"].as_array().unwrap();
    let holding: Value = replies
        .iter()
        .filter(|reply| reply["result"] != "loses")
        .map(|reply| reply["point"].clone())
        .collect();
    assert_eq!(
        (replies.len(), holding, &view["searching"]),
        (220, json!(["g8", "k8"]), &json!(true))
    );
}

#[test]
fn a_question_can_be_stopped_and_goes_with_its_position() {
    let mut tab = board("h8h9");
    tab.send(json!({"type": "balance", "two_moves": true}));
    assert_eq!(tab.screen()["balance"]["searching"], true);
    tab.send(command("stop"));
    assert_eq!(
        (&tab.screen()["balance"]["searching"], &tab.screen()["searching"]),
        (&json!(false), &json!(true))
    );
    assert!(tab.simply("undo")["balance"].is_null());
}
