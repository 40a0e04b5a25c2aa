//! A host and a guest, at one game.

use serde_json::{Value, json};
use sparring_play::Input;

use crate::disk::Disk;
use crate::host::{Tab, add_profile, command, play, throw, with_id};

struct Table {
    host: Tab,
    guest: Tab,
}

impl Table {
    fn new(mut setup: Value) -> Self {
        let mut host = Tab::hosting(Disk::new(0).served());
        host.ask(add_profile("Ann"));
        setup["opponent"] = json!("guest");
        let token = host.start(setup)["invitation"]["token"].as_str().unwrap().to_owned();
        let mut table = Self { guest: Tab::guest(&host.disk, &token), host };
        table.tell();
        table
    }

    /// As the server does after each write.
    fn tell(&mut self) {
        [&mut self.host, &mut self.guest].into_iter().for_each(|tab| tab.feed(Input::Changed));
    }

    #[track_caller]
    fn host(&mut self, command: Value) {
        self.host.send(command.clone());
        assert!(!self.host.refused, "{command}: {}", self.host.notice);
        self.tell();
    }

    #[track_caller]
    fn guest(&mut self, command: Value) {
        self.guest.send(command.clone());
        assert!(!self.guest.refused, "{command}: {}", self.guest.notice);
        self.tell();
    }

    fn play(&mut self, points: &str) {
        for point in points.split(' ') {
            let is_hosts = self.host.screen()["can_play"] == true;
            if is_hosts { self.host(play(point)) } else { self.guest(play(point)) }
        }
    }

    fn token(&self) -> String {
        self.host.screen()["invitation"]["token"].as_str().unwrap().to_owned()
    }
}

fn answer(accept: bool) -> Value {
    json!({"type": "answer", "accept": accept})
}

#[test]
fn each_moves_in_turn_and_sees_the_result_from_their_own_side() {
    let mut table = Table::new(json!({"game": "tictactoe"}));
    assert_eq!(table.host.screen()["invitation"]["is_accepted"], true);
    assert_eq!(table.guest.refusal(play("a1")), "not_your_turn");
    table.play("a1 b1 a2 b2 a3");
    assert_eq!(table.guest.stones(), table.host.stones());
    assert_eq!([&table.host, &table.guest].map(|tab| &tab.screen()["result"]), ["win", "loss"]);
    let history = table.host.history();
    assert_eq!(
        (&history["games"][0]["opponent"], &history["ratings"]),
        (&json!("guest"), &json!([]))
    );
}

#[test]
fn the_analysis_board_can_name_a_guest_in_any_language() {
    let mut table = Table::new(json!({"game": "gomoku"}));
    table.play("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    let id = table.host.screen()["id"].clone();
    let board = table.host.ask(with_id("analyze", &id));
    let named = json!([{"text": "Ann", "opponent": null}, {"text": "Guest", "opponent": "guest"}]);
    assert_eq!(board["players"], named);
}

#[test]
fn a_guest_has_their_seat_and_nothing_else() {
    let mut table = Table::new(json!({"game": "gomoku"}));
    let (id, profile) = (table.host.screen()["id"].clone(), table.host.view["profile"].clone());
    let names =
        ["home", "resume", "analyze", "studies", "export_all", "invite", "withdraw", "redo"];
    let others = [
        json!({"type": "history", "page": 0}),
        with_id("restore_profile", &profile),
        with_id("review", &id),
    ];
    for asked in names.map(command).into_iter().chain(others).chain([crate::host::hint()]) {
        assert_eq!(table.guest.refusal(asked), "not_now");
    }
    let seen = table.guest.view.to_string();
    assert!(!seen.contains("Ann") && !seen.contains(profile.as_str().unwrap()), "{seen}");
    assert!(!table.host.export().contains(&table.token()));
    assert_eq!(Tab::guest(&table.host.disk, &"0".repeat(32)).screen()["type"], "home");
}

#[test]
fn a_withdrawn_link_is_dead_and_a_new_one_goes_on_with_the_game() {
    let mut table = Table::new(json!({"game": "gomoku"}));
    let old = table.token();
    table.play("h8");
    // The guest has not heard of it yet.
    table.host.simply("withdraw");
    table.guest.send(play("i9"));
    assert_eq!((table.guest.refused, &table.guest.screen()["type"]), (true, &json!("home")));
    table.host(command("invite"));
    assert_eq!(Tab::guest(&table.host.disk, &old).screen()["type"], "home");
    table.guest = Tab::guest(&table.host.disk, &table.token());
    table.play("i9");
    assert_eq!(table.host.stones(), ["h8", "i9"]);

    let id = table.host.screen()["id"].clone();
    table.host(with_id("delete_game", &id));
    assert_eq!(table.guest.screen()["type"], "home");
    assert!(table.host.disk.keys("invitation/").is_empty());
}

#[test]
fn an_undo_and_a_draw_take_both_players() {
    let mut table = Table::new(json!({"game": "gomoku"}));
    table.play("h8 i9 g7");
    table.guest(command("undo"));
    assert_eq!(table.guest.refusal(answer(true)), "not_now");
    table.host(answer(false));
    assert_eq!(table.guest.screen()["invitation"]["declined"], "undo");
    table.guest(command("undo"));
    assert_eq!(
        (table.host.stones().len(), &table.host.screen()["invitation"]["to_answer"]),
        (3, &json!("undo"))
    );
    table.host(answer(true));
    assert_eq!(table.guest.stones(), ["h8"]);

    table.host(command("agree_draw"));
    table.play("j9");
    assert_eq!(table.guest.refusal(answer(true)), "not_now");
    table.guest(command("agree_draw"));
    assert!(table.host.screen()["result"].is_null());
    table.host(answer(true));
    assert_eq!(table.guest.screen()["result"], "draw");
}

#[test]
fn a_rematch_keeps_the_link_and_changes_seats() {
    let mut table = Table::new(json!({"game": "gomoku", "opening_rule": "swap2"}));
    let (token, first) = (table.token(), table.host.screen()["id"].clone());
    assert_eq!(table.guest.refusal(command("rematch")), "not_now");
    table.guest(command("resign"));
    table.guest(command("rematch"));
    assert_eq!(table.guest.screen()["id"], first);
    table.host(answer(true));
    assert_eq!((table.token(), &table.guest.screen()["can_play"]), (token, &json!(true)));
    table.play("h8 i9 g7");
    table.host(json!({"type": "choose", "choice": "black"}));
    assert_eq!(table.guest.screen()["you"], "white");
    table.guest(command("resign"));
    table.host(command("rematch"));
    table.guest(command("rematch"));
    assert_eq!((table.host.stones().len(), &table.host.screen()["can_play"]), (0, &json!(true)));
}

#[test]
fn neither_sees_the_others_throw_before_making_their_own() {
    let mut table = Table::new(json!({"game": "rps", "first_to": 2}));
    table.guest(throw("scissors"));
    assert_eq!(table.host.screen()["is_awaited"], true);
    assert!(
        !table.host.view.to_string().contains("scissors")
            && !table.host.export().contains("scissors")
    );
    assert_eq!(table.guest.refusal(throw("paper")), "not_your_turn");
    // The throw outlives a restart.
    table.guest = Tab::guest(&table.host.disk, &table.token());
    assert_eq!(table.guest.screen()["thrown"], "scissors");
    table.host(throw("rock"));
    assert_eq!(table.guest.screen()["last"]["result"], "loss");
    table.host(throw("paper"));
    assert!(!table.guest.view.to_string().contains("paper"));
    table.guest(throw("rock"));
    assert_eq!([&table.host, &table.guest].map(|tab| &tab.screen()["result"]), ["win", "loss"]);
}

#[test]
fn the_clocks_wait_for_both_and_then_for_nobody() {
    let clock = json!({"main_seconds": 10, "increment_seconds": 0});
    let mut table = Table::new(json!({"game": "gomoku", "clock": clock, "handicap": 2}));
    table.play("h8");
    assert!(table.host.sleep.is_none() && table.guest.sleep.is_none());
    table.play("a1");
    table.host(command("pause"));
    for _ in 0..4 {
        table.guest.wait();
        table.tell();
    }
    assert_eq!(
        table.host.screen()["board"]["ending"],
        json!({"type": "flagged", "winner": "white"})
    );
}

#[test]
fn only_a_server_that_others_can_reach_invites() {
    let mut tab = Tab::new();
    tab.simply("home");
    let invite = json!({"type": "new_game", "setup": {"game": "rps", "opponent": "guest"}});
    assert_eq!(tab.refusal(invite), "not_shared");
}
