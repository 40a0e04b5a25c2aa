//! The Gomoku engine against the slow referee.

use std::{collections::HashSet, sync::atomic::AtomicBool, time::Duration};

use fastrand::Rng;
use sparring_engine::{Engine, Limits, Position, Solution, Threat, WinKind, solve};
use sparring_rules::{Board, Color, Game, Outcome, Point, Rule, Variant};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn game(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Variant::gomoku(rule, 15).unwrap());
    moves.split_whitespace().for_each(|name| game.play(point(name)).unwrap());
    game
}

fn set_up(rule: Rule, black: &str, white: &str, turn: Color) -> Game {
    let mut board = Board::new(Variant::gomoku(rule, 15).unwrap());
    for (names, color) in [(black, Color::Black), (white, Color::White)] {
        names.split_whitespace().for_each(|name| board.place(point(name), color).unwrap());
    }
    Game::from_setup(board, turn).unwrap()
}

/// Stones crowded into a patch anywhere on the board, in a game that goes on.
fn crowded_game(random: &mut Rng, most_stones: u32, black_in_ten: u8) -> Game {
    let rule = Rule::ALL[random.usize(..3)];
    let size = if rule == Rule::Renju { 15 } else { random.u8(5..=22) };
    let mut board = Board::new(Variant::gomoku(rule, size.into()).unwrap());
    let patch = size.min(9);
    let (left, bottom) = (random.u8(..=size - patch), random.u8(..=size - patch));
    for _ in 0..random.u32(4..most_stones) {
        let point = Point::new(left + random.u8(..patch), bottom + random.u8(..patch));
        let color = if random.u8(..10) < black_in_ten { Color::Black } else { Color::White };
        if board.is_empty_at(point) && board.winning_line(point, color).is_none() {
            board.place(point, color).unwrap();
        }
    }
    let turn = if random.bool() { Color::Black } else { Color::White };
    let game = Game::from_setup(board, turn).unwrap();
    if game.outcome().is_none() { game } else { crowded_game(random, most_stones, black_in_ten) }
}

fn after(game: &Game, line: &[Point]) -> Game {
    let mut game = game.clone();
    line.iter().for_each(|&point| game.play(point).unwrap());
    game
}

fn winner(game: &Game) -> Option<Color> {
    game.outcome().and_then(Outcome::winner)
}

fn small_engine() -> Engine {
    Engine::with_memory(1 << 18)
}

#[test]
fn the_tables_agree_with_the_referee_on_fives_and_fouls() {
    let mut random = Rng::with_seed(1);
    let mut fouls = 0;
    for _ in 0..1_500 {
        let game = crowded_game(&mut random, 50, 8);
        let (board, position) = (game.board(), Position::new(&game));
        for point in board.empty_points() {
            assert_eq!(position.is_foul(point), board.foul(point).is_some(), "{point} in {game:?}");
            fouls += usize::from(position.is_foul(point));
            for color in [Color::Black, Color::White] {
                let is_five = position.threat(point, color) == Threat::Five;
                assert_eq!(
                    is_five,
                    board.winning_line(point, color).is_some(),
                    "{point} in {game:?}"
                );
            }
        }
    }
    assert!(fouls > 1_000, "only {fouls} fouls were compared");
}

fn readings(position: &Position, game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let at = |point| {
        (
            position.threat(point, Color::Black),
            position.threat(point, Color::White),
            position.policy(point),
        )
    };
    (position.key(), position.evaluate(), game.board().empty_points().map(at).collect::<Vec<_>>())
}

#[test]
fn playing_and_undoing_equals_a_rebuild() {
    let mut random = Rng::with_seed(2);
    for _ in 0..30 {
        let mut game = crowded_game(&mut random, 20, 5);
        let mut position = Position::new(&game);
        for _ in 0..60 {
            let candidates: Vec<_> = position.candidates().collect();
            if game.outcome().is_some() || random.u8(..3) == 0 {
                game.undo();
                position.undo();
            } else if random.u8(..10) == 0 {
                game.pass().unwrap();
                position.pass();
            } else {
                let point = random.choice(candidates).unwrap();
                game.play(point).unwrap();
                position.play(point);
            }
            if game.outcome().is_none() && random.bool() {
                assert_eq!(readings(&position, &game), readings(&Position::new(&game), &game));
            }
        }
    }
}

#[test]
fn the_evaluation_has_all_eight_symmetries() {
    let mut random = Rng::with_seed(3);
    for _ in 0..50 {
        let game = crowded_game(&mut random, 16, 5);
        let last = game.variant().size() - 1;
        let mirror = |point: Point| Point::new(last - point.column(), point.row());
        let transpose = |point: Point| Point::new(point.row(), point.column());
        for generator in [&mirror as &dyn Fn(Point) -> Point, &transpose] {
            let mut board = Board::new(game.variant());
            game.board()
                .stones()
                .for_each(|(point, color)| board.place(generator(point), color).unwrap());
            let image = Game::from_setup(board, game.turn()).unwrap();
            assert_eq!(Position::new(&image).evaluate(), Position::new(&game).evaluate());
        }
    }
}

#[test]
fn every_line_is_legal_and_every_mate_fits_the_board() {
    let mut random = Rng::with_seed(4);
    for _ in 0..300 {
        let game = crowded_game(&mut random, 70, 5);
        let limits = Limits::default().nodes(random.u64(..3_000)).lines(10);
        let lines = small_engine().search(&game, &limits).lines;
        assert!(!lines.is_empty() && lines.is_sorted_by(|a, b| a.score >= b.score), "{lines:?}");
        for line in lines {
            assert_eq!(game.foul(line.point), None);
            let end = after(&game, &line.pv);
            let plies = line.score.mate_in().unwrap_or(0);
            assert!(
                plies.unsigned_abs() as usize <= game.board().empty_points().count(),
                "{line:?} in {game:?}"
            );
            if let Some(winner) = winner(&end) {
                assert_eq!(winner == game.turn(), plies > 0, "{line:?} in {game:?}");
            }
        }
    }
}

#[test]
fn black_moves_on_when_its_only_block_is_a_foul() {
    let game = game(Rule::Renju, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    assert!(game.foul(point("g7")).is_some());
    for stopped in [false, true] {
        let analysis =
            small_engine().search_with(&game, &Limits::default(), &stopped.into(), &mut |_| {});
        assert!(game.legal_points().any(|legal| Some(legal) == analysis.best()));
        assert_eq!(analysis.lines[0].score.mate_in(), Some(-2));
    }
}

#[test]
fn it_wins_or_blocks_even_with_no_time() {
    let instant = Limits::default().nodes(0).time(Duration::ZERO);
    let four = "h8 g8 i8 a1 j8 a3 k8";
    assert_eq!(
        small_engine().search(&game(Rule::Freestyle, four), &instant).best(),
        Some(point("l8"))
    );
    let missed = game(Rule::Standard, &format!("{four} a5"));
    let line = &small_engine().search(&missed, &instant).lines[0];
    assert_eq!((line.point, line.score.mate_in()), (point("l8"), Some(1)));
}

#[test]
fn excluded_moves_are_left_out() {
    let game = game(Rule::Freestyle, "h8 g8 i8 a1 j8 a3 k8 a5");
    let best_without = |points: Vec<Point>| {
        small_engine().search(&game, &Limits::default().nodes(500).exclude(points)).best()
    };
    assert!(best_without(vec![point("l8")]).is_some_and(|best| best != point("l8")));
    let far = point("o14");
    assert_eq!(
        best_without(game.legal_points().filter(|&other| other != far).collect()),
        Some(far)
    );
    assert_eq!(best_without(game.legal_points().collect()), None);
}

#[test]
fn a_seed_repeats_a_search_and_other_seeds_vary_it() {
    let reply = |seed| {
        small_engine()
            .search(&game(Rule::Freestyle, "h8"), &Limits::default().nodes(2_000).seed(seed))
            .lines
    };
    assert_eq!(reply(7), reply(7));
    assert!((0..20).map(|seed| reply(seed)[0].point).collect::<HashSet<_>>().len() > 2);
}

#[test]
fn several_threads_find_a_win_too() {
    let mut engine = small_engine();
    engine.set_threads(3);
    let game = game(Rule::Freestyle, "h8 a1 i8 a5 j9 a9 j10 o1");
    assert!(
        engine.search(&game, &Limits::default().nodes(50_000)).lines[0].score.mate_in() > Some(0)
    );
}

#[test]
fn threads_that_share_out_the_root_still_give_distinct_lines_in_order() {
    let mut engine = small_engine();
    engine.set_threads(4);
    let game = game(Rule::Renju, "h8 h9 h6 i10 i6 g8 j11 g6");
    let lines = engine.search(&game, &Limits::default().depth(8).lines(4)).lines;
    assert_eq!(lines.iter().map(|line| line.point).collect::<HashSet<_>>().len(), 4);
    assert!(lines.is_sorted_by(|better, worse| better.score >= worse.score));
}

#[test]
fn it_fills_the_smallest_board_and_opens_the_largest() {
    let mut game = Game::new(Variant::gomoku(Rule::Standard, 5).unwrap());
    while let Some(point) = small_engine().search(&game, &Limits::default().nodes(2_000)).best() {
        game.play(point).unwrap();
    }
    assert_eq!(game.outcome(), Some(&Outcome::Draw));
    let largest = Game::new(Variant::gomoku(Rule::Freestyle, 22).unwrap());
    assert_eq!(
        small_engine().search(&largest, &Limits::default().nodes(500)).best(),
        Some(point("l12"))
    );
}

fn solved(game: &Game, nodes: u64) -> Solution {
    let solution = solve(game, &Limits::default().nodes(nodes), &GO_ON);
    if let Solution::Win { line, .. } = &solution {
        assert_eq!(winner(&after(game, line)), Some(game.turn()), "{line:?} in {game:?}");
    }
    solution
}

#[test]
fn solved_lines_end_in_the_movers_five() {
    let mut random = Rng::with_seed(5);
    let solutions: Vec<_> =
        (0..300).map(|_| solved(&crowded_game(&mut random, 36, 5), 3_000)).collect();
    for expected in [WinKind::Vcf, WinKind::Vct] {
        let is_expected = |solution: &&Solution| matches!(solution, Solution::Win { kind, .. } if *kind == expected);
        assert!(solutions.iter().filter(is_expected).count() >= 10);
    }
}

#[test]
fn white_wins_by_forcing_black_onto_a_foul() {
    let position = |rule| set_up(rule, "h8 f6 f7 h7 g2", "g3 g4 g5 a1", Color::White);
    let Solution::Win { kind, line } = solved(&position(Rule::Renju), 1_000) else {
        panic!("no win")
    };
    assert_eq!((kind, line[0], line[2]), (WinKind::Vcf, point("g6"), point("g7")));
    assert_eq!(solved(&position(Rule::Freestyle), 100_000), Solution::None);
}

#[test]
fn a_counter_four_spoils_a_four_three() {
    let (black, white) = ("e8 f8 g8 h6 h7", "d8 i9 i10 i11");
    let kind = |white| match solved(&set_up(Rule::Freestyle, black, white, Color::Black), 20_000) {
        Solution::Win { kind, .. } => Some(kind),
        _ => None,
    };
    assert_eq!(kind("d8"), Some(WinKind::Vcf));
    assert_ne!(kind(white), Some(WinKind::Vcf));
}

#[test]
fn the_solver_tells_no_win_from_no_budget() {
    assert_eq!(solved(&game(Rule::Freestyle, "h8 i9"), 1_000), Solution::None);
    assert_eq!(solved(&game(Rule::Freestyle, "h8 a1 i8 a5 j9 a9 j10 o1"), 0), Solution::Unknown);
}

#[test]
#[ignore = "needs SPARRING_TEST_DATA, a folder that holds renju/mates.tsv"]
fn solves_the_table_of_mates() {
    let folder = std::env::var("SPARRING_TEST_DATA").unwrap();
    let table = std::fs::read_to_string(format!("{folder}/renju/mates.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let turn = if row[2] == "black" { Color::Black } else { Color::White };
        let solution = solved(&set_up(Rule::Renju, row[3], row[4], turn), 2_000_000);
        let expected = if row[1] == "VCF" { WinKind::Vcf } else { WinKind::Vct };
        assert!(
            matches!(solution, Solution::Win { kind, .. } if kind == expected),
            "{}: {solution:?}",
            row[0]
        );
    }
}

/// Each position of a long, level game of the engine against itself.
fn long_game() -> Vec<Game> {
    let play = |seed| {
        let (mut engine, start) = (small_engine(), game(Rule::Freestyle, "d4 e4 f2"));
        let next = |game: &Game| {
            let best = engine.search(game, &Limits::default().nodes(1_000).seed(seed)).best()?;
            Some(after(game, &[best]))
        };
        std::iter::successors(Some(start), next).collect::<Vec<_>>()
    };
    (0..100).map(play).find(|games| winner(games.last().unwrap()).is_none()).unwrap()
}

#[test]
fn contempt_changes_the_moves_but_a_draw_is_still_reported_as_even() {
    let (games, plain) = (long_game(), Limits::default().nodes(2_000));
    let best = |game: &Game, limits: Limits| small_engine().search(game, &limits).lines.remove(0);
    let differs = |game: &&Game| {
        best(game, plain.clone().contempt()).point != best(game, plain.clone()).point
    };
    let open = &games[60..120];
    assert!(open.iter().filter(differs).count() > open.len() / 10);
    let blocked = &games[150..games.len() - 1];
    for limits in [plain.clone(), plain.clone().contempt()] {
        let error = |game| (best(game, limits.clone()).score.win_chance() - 0.5).abs();
        let mean = blocked.iter().map(error).sum::<f64>() / blocked.len() as f64;
        assert!(mean < 0.02, "{mean} with {limits:?}");
    }
}
