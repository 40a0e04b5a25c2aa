//! Positions and limits that the engine once got wrong, and the bench's node count.

use std::sync::atomic::AtomicBool;

use sparring_engine::{Engine, Limits, Position, Solution, bench, solve};
use sparring_rules::{Board, Color, Game, Point, Rule, Variant};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn renju(black: &str, white: &str) -> Game {
    let mut board = Board::new(Variant::gomoku(Rule::Renju, 15).unwrap());
    for (names, color) in [(black, Color::Black), (white, Color::White)] {
        names.split(' ').for_each(|name| board.place(point(name), color).unwrap());
    }
    Game::from_setup(board, Color::Black).unwrap()
}

fn middle_game() -> Game {
    let mut game = Game::new(Variant::default());
    let moves = "n9 g10 l13 m12 i10 h11 l10 j11 k11 i12 j13 k10".split(' ');
    moves.for_each(|name| game.play(point(name)).unwrap());
    game
}

/// A change to the search or the network updates this number. A refactor must not.
#[test]
fn the_bench_searches_the_same_nodes() {
    assert_eq!(bench().nodes, include!("bench_nodes.in"));
}

#[test]
fn a_defence_may_make_the_winning_four_a_foul() {
    let mut game =
        renju("h6 h7 f8 g8 k9 l9 m9 j10 k11", "i6 i7 n9 j11 k12 m13 k7 i5 d10 l6 i11 d4 n7 g9");
    let lines = Engine::new().search(&game, &Limits::default().nodes(50_000).lines(3)).lines;
    let claims_win = |line: &sparring_engine::Line| line.score.mate_in() > Some(0);
    assert!(!lines.iter().any(|line| line.point == point("i8") && claims_win(line)), "{lines:?}");
    game.play(point("i8")).unwrap();
    assert!(Position::new(&game).replies().any(|reply| reply == point("j9")));
}

#[test]
fn a_threat_may_be_a_stone_that_makes_no_shape() {
    let game = renju("i10 g9 h9 g8 h8 h7 g6", "g10 h10 f9 i9 f7 i7 i6");
    let solution = solve(&game, &Limits::default().nodes(100_000), &AtomicBool::new(false));
    assert!(matches!(solution, Solution::Win { .. }), "{solution:?}");
}

#[test]
fn a_long_search_finds_a_win_by_unlikely_fours_for_either_side() {
    let mut game = Game::new(Variant::default());
    let moves =
        "a10 a7 b11 d10 e11 f10 d11 c11 g10 e9 f8 c10 c9 h9 g11 h11 e10 h10 h8 g8 g12 g13 c12 f9";
    moves.split(' ').for_each(|name| game.play(point(name)).unwrap());
    let limits = Limits::default().nodes(200_000);
    let win = Engine::new().search(&game, &limits).lines.remove(0);
    assert_eq!(win.score.mate_in(), Some(win.pv.len() as i32), "{win:?}");

    game.undo();
    let others = game.legal_points().filter(|&other| other != point("f9"));
    let loss = Engine::new().search(&game, &limits.exclude(others)).lines.remove(0);
    assert_eq!(loss.score.mate_in(), Some(-(loss.pv.len() as i32)), "{loss:?}");
}

#[test]
fn the_best_line_is_whole_wherever_the_search_stops() {
    for nodes in (4_000..=60_000).step_by(8_000) {
        let analysis = Engine::new().search(&middle_game(), &Limits::default().nodes(nodes));
        assert!(2 * analysis.lines[0].pv.len() >= analysis.depth as usize, "{analysis:?}");
    }
}

#[test]
fn many_threads_keep_a_limit_on_nodes() {
    let mut engine = Engine::new();
    engine.set_threads(256);
    for nodes in [1_000, 20_000] {
        let searched = engine.search(&middle_game(), &Limits::default().nodes(nodes)).nodes;
        assert!(searched <= nodes + nodes / 10, "{searched} nodes for {nodes}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_table_is_not_written_before_it_is_used() {
    let mut engine = Engine::with_memory(2 << 30);
    engine.search(&middle_game(), &Limits::default().nodes(50));
    engine.clear();
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kilobytes: u64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kilobytes < 1 << 20, "{kilobytes} KB");
}
