use std::collections::HashSet;

use sparring_coach::{Reason, Verdict, review, review_last_move, review_with};
use sparring_engine::{Position, tictactoe};
use sparring_rules::{Color, Foul, Game, Point, Rule, Variant};

use crate::{RUN, gomoku, point, points};

fn last_move(rule: Rule, moves: &str) -> (Verdict, Option<Reason>) {
    let reviewed = review_last_move(&gomoku(rule, moves), &RUN).unwrap();
    (reviewed.verdict, reviewed.reason)
}

#[test]
fn an_ignored_three_is_named_with_its_stones() {
    for (moves, three) in [("h8 h9 i8 i9 j8 a1", "h8 i8 j8"), ("h8 h9 i8 i9 k8 a1", "h8 i8 k8")] {
        let reason = Reason::UnansweredThree { stones: points(three) };
        assert_eq!(last_move(Rule::Freestyle, moves).1, Some(reason));
    }
}

#[test]
fn an_ignored_four_is_a_fault_only_if_it_could_be_blocked() {
    let reason = Reason::UnblockedLine { point: point("l8"), stones: points("h8 i8 j8 k8") };
    assert_eq!(last_move(Rule::Freestyle, "h8 g8 i8 h9 j8 i9 k8 a1").1, Some(reason));
    assert_eq!(last_move(Rule::Freestyle, "h8 a1 i8 a3 j8 a5 k8 a7").1, None);
}

#[test]
fn a_missed_five_and_a_missed_win_by_fours_are_told_apart() {
    let five = Reason::MissedLine { point: point("l8"), stones: points("h8 i8 j8 k8") };
    let moves = "h8 g8 i8 a1 j8 a3 k8 a5 o15";
    assert_eq!(last_move(Rule::Freestyle, moves), (Verdict::MissedWin, Some(five)));

    let (verdict, reason) = last_move(Rule::Freestyle, "h8 h9 i8 i9 j8 a1 o15");
    assert_eq!(verdict, Verdict::MissedWin);
    assert!(
        matches!(reason, Some(Reason::MissedWin { fours_only: true, line }) if line.len() == 3)
    );
}

#[test]
fn every_way_of_winning_is_right() {
    for moves in ["g8", "k8", "k8 g8 l8", "k8 a7 g8", "k8 a7 l8"] {
        assert_eq!(last_move(Rule::Freestyle, &format!("h8 a1 i8 a3 j8 a5 {moves}")).1, None);
    }
}

#[test]
fn a_fork_is_named_with_both_its_lines() {
    let moves = "h8 g8 i8 g9 j8 g10 g7 a1 k9 o1 k10 a15";
    let fork = Reason::AllowedFork { point: point("k8"), stones: points("h8 i8 j8 k9 k10") };
    assert_eq!(last_move(Rule::Freestyle, moves).1, Some(fork));
}

#[test]
fn a_foul_is_a_blunder() {
    let foul = Some(Reason::Foul { foul: Foul::DoubleThree });
    assert_eq!(last_move(Rule::Renju, "h8 a1 i8 a3 j9 a5 j10 a7 j8"), (Verdict::Blunder, foul));
}

#[test]
fn a_review_reports_progress_finds_the_turn_and_can_be_stopped() {
    let game = gomoku(Rule::Freestyle, "h8 h9 i8 i9 j8 a1 o15 j9 o13 k9 l9 g9");
    let mut progress = Vec::new();
    let reviewed = review(&game, &RUN, &mut |done, total| progress.push((done, total))).unwrap();
    assert_eq!(progress, (1..=12).map(|done| (done, 12)).collect::<Vec<_>>());
    assert!(reviewed.turning_points.contains(&6));
    assert_eq!(reviewed.moves[11].black_chance(), 0.0);

    let puzzles = reviewed.puzzles(&game, Color::Black);
    assert_eq!(puzzles.len(), 1, "the same win was missed twice");
    assert_eq!(puzzles[0].moves(), 2);
    assert_eq!(reviewed.puzzles(&game, Color::White), []);

    assert_eq!(review(&game, &true.into(), &mut |_, _| {}), None);
    assert_eq!(review(&Game::new(game.variant()), &RUN, &mut |_, _| {}).unwrap().moves, []);
}

/// Checks a reason against the slow referee. `before` and `after` are either side of the move.
fn assert_true(reason: &Reason, before: &Game, after: &Game) {
    let owns = |game: &Game, stones: &[Point]| {
        assert!(stones.iter().all(|&stone| game.board().get(stone) == Some(game.turn())));
    };
    let wins = |game: &Game, line: &[Point]| {
        let mut end = game.clone();
        for &point in line.iter() {
            // A block that is a foul ends the game a move early.
            if end.outcome().is_none() {
                end.play(point).unwrap();
            }
        }
        assert_eq!(end.outcome().and_then(|outcome| outcome.winner()), Some(game.turn()));
    };
    match reason {
        Reason::MissedLine { point, stones } => {
            owns(before, stones);
            wins(before, &[*point]);
        }
        Reason::UnblockedLine { point, stones } => {
            owns(after, stones);
            wins(after, &[*point]);
        }
        Reason::MissedWin { line, .. } => wins(before, line),
        Reason::AllowedWin { line, .. } => wins(after, line),
        Reason::UnansweredThree { stones } => {
            owns(after, stones);
            assert_eq!(stones.len(), 3);
        }
        Reason::AllowedFork { stones, .. } => {
            owns(after, stones);
            assert!(stones.len() >= 2);
        }
        Reason::Weaker { best } => assert!(before.legal_points().any(|point| point == *best)),
        Reason::Foul { foul } => assert_eq!(before.foul(after.last_point().unwrap()), Some(*foul)),
        _ => unreachable!(),
    }
}

#[test]
fn the_claims_about_careless_games_are_true() {
    let (mut rng, mut reasons) = (fastrand::Rng::with_seed(1), 0);
    let boards =
        [(Rule::Freestyle, 5), (Rule::Standard, 9), (Rule::Renju, 15), (Rule::Freestyle, 22)];
    for (rule, size) in boards.repeat(2) {
        let mut game = Game::new(Variant::gomoku(rule, size).unwrap());
        while game.outcome().is_none() && game.moves().len() < 40 {
            let near = |point: &Point| point.distance(game.variant().center()) <= 3;
            let choices: Vec<_> = Position::new(&game).candidates().filter(near).collect();
            match rng.choice(choices).filter(|_| rng.u8(..20) > 0) {
                Some(point) => game.play(point).unwrap(),
                None => game.pass().unwrap(),
            }
        }
        for reviewed in review_with(&game, 500, &RUN, &mut |_, _| {}).unwrap().moves.iter().rev() {
            let after = game.clone();
            game.undo();
            assert!((0.0..=1.0).contains(&reviewed.win_chance));
            let is_fine = matches!(reviewed.verdict, Verdict::Best | Verdict::Good);
            assert_eq!(reviewed.reason.is_none(), is_fine);
            if let Some(reason) = &reviewed.reason {
                assert_ne!(reviewed.best, reviewed.point);
                assert_true(reason, &game, &after);
                reasons += 1;
            }
        }
    }
    assert!(reasons > 50);
}

#[test]
fn tic_tac_toe_is_judged_exactly_after_every_move_there_is() {
    let (mut games, mut seen) = (vec![Game::new(Variant::TIC_TAC_TOE)], HashSet::new());
    while let Some(game) = games.pop() {
        let lines = tictactoe::analyze(&game);
        for line in &lines {
            let mut after = game.clone();
            after.play(line.point).unwrap();
            let reviewed = review_last_move(&after, &RUN).unwrap();
            assert_eq!(reviewed.win_chance, line.win_chance());
            assert_eq!(reviewed.reason.is_some(), line.value < lines[0].value);
            assert!(reviewed.verdict == Verdict::Best || !line.is_as_good_as(&lines[0]));
            reviewed.reason.inspect(|reason| assert_true(reason, &game, &after));
            if seen.insert(after.board().clone()) {
                games.push(after);
            }
        }
    }
    assert_eq!(seen.len(), 5477);
}
