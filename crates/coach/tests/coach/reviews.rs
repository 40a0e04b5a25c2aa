use std::{collections::HashSet, mem::discriminant};

use std::sync::atomic::AtomicBool;

use sparring_coach::{
    Explanation, Reason, ReviewLimits, ReviewedMove, Shape, Verdict, review, review_last_move,
    threats,
};
use sparring_engine::{Position, Shape as Row, tictactoe};
use sparring_rules::{Color, Foul, Game, Point, Rule, Variant};

use crate::{
    RUN, careless_games, gomoku, played, point, points,
    referee::{after, fives, winner, winning_fours},
};

static QUICK: ReviewLimits = ReviewLimits { nodes: 500, stop: &RUN };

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

    assert_eq!(review(&game, &AtomicBool::new(true), &mut |_, _| {}), None);
    assert_eq!(review(&Game::new(game.variant()), &RUN, &mut |_, _| {}).unwrap().moves, []);
}

#[test]
fn a_move_has_one_verdict_in_a_review_and_in_a_second_try() {
    let moves = "k7 l8 k8 k6 j7 l7 k9 k10 l9 i6 m10 n11 j9 m9 i9 h9 j8 l6 j6 j10 j5";
    let mut game = gomoku(Rule::Standard, moves);
    for reviewed in review(&game, &RUN, &mut |_, _| {}).unwrap().moves.into_iter().rev() {
        assert_eq!(review_last_move(&game, &RUN), Some(reviewed));
        game.undo();
    }
}

#[test]
fn the_empty_board_has_its_real_value() {
    let reviewed = |moves| review(&gomoku(Rule::Freestyle, moves), &RUN, &mut |_, _| {}).unwrap();
    assert!(reviewed("a1").start_chance > 0.6);
    assert_eq!(reviewed("h8").start_chance, reviewed("h8").moves[0].black_chance());
}

#[test]
fn the_deciding_move_is_the_last_chance_that_the_loser_gave_up() {
    // White ignores a three, and so does black, who then loses.
    let game = gomoku(Rule::Freestyle, "h8 h9 i8 i9 j8 j9 o15 k9 l9 g9");
    assert_eq!(review(&game, QUICK, &mut |_, _| {}).unwrap().deciding_move, Some(6));
    let perfect = played(Variant::TIC_TAC_TOE, "b2 a1");
    assert_eq!(review(&perfect, &RUN, &mut |_, _| {}).unwrap().deciding_move, None);
}

#[test]
fn the_deciding_move_is_a_turning_point_even_in_a_game_that_was_going_badly() {
    let game = gomoku(Rule::Freestyle, "h8 h9 i8 i9 j8 a1 g8 f8 k8");
    let reviewed = review(&game, &RUN, &mut |_, _| {}).unwrap();
    assert_eq!((reviewed.deciding_move, reviewed.turning_points), (Some(5), vec![5]));
}

#[test]
fn no_move_decides_a_game_that_is_level_or_was_lost_already() {
    // Each side lets a win go, and the game is drawn.
    let drawn = played(Variant::TIC_TAC_TOE, "b2 a2 c2 a1 a3 c1 b1 b3 c3");
    let drawn = review(&drawn, &RUN, &mut |_, _| {}).unwrap();
    assert_eq!((drawn.turning_points.is_empty(), drawn.deciding_move), (false, None));
    let lost = gomoku(Rule::Freestyle, "h8 a1 i8 a15 i9 o1 j8 o15 k8 g8 l8");
    let lost = review(&lost, QUICK, &mut |_, _| {}).unwrap().excusing(6);
    assert_eq!((lost.moves[7].verdict, lost.deciding_move), (Verdict::Mistake, None));
}

#[test]
fn a_row_overlooked_twice_running_is_one_mistake() {
    // Black has a four on the top line, which neither side sees.
    let game = gomoku(Rule::Freestyle, "a15 h8 b15 a1 c15 o1 d15 o8 h3 l12 m4 c6");
    let review = review(&game, QUICK, &mut |_, _| {}).unwrap();
    let repeats: Vec<_> = (7..=12).filter(|&index| review.repeats_a_mistake(index)).collect();
    assert_eq!(repeats, [9, 10, 11]);
}

/// Checks that the side to move makes `shape` on `point`, and needs no stones but `stones` for it.
fn assert_makes(game: &Game, point: Point, shape: Shape, stones: &[Point]) {
    let (color, mut board) = (game.turn(), game.board().clone());
    assert!(!stones.is_empty() && stones.iter().all(|&stone| board.get(stone) == Some(color)));
    for (stone, _) in game.board().stones().filter(|it| it.1 == color && !stones.contains(&it.0)) {
        board.remove(stone);
    }
    for game in [game, &Game::from_setup(board, color).unwrap()] {
        let (rows, later) = (Position::new(game).shapes(point, color), after(game, &[point]));
        let count = |least| rows.iter().filter(|&&row| row >= least).count();
        let is_made = match shape {
            Shape::Two => count(Row::Two) > 0,
            Shape::OpenTwo => count(Row::OpenTwo) > 0,
            Shape::Three => count(Row::Three) > 0,
            Shape::DoubleTwo => count(Row::OpenTwo) > 1,
            Shape::OpenThree => !winning_fours(&later, color).is_empty(),
            Shape::Four => !fives(&later, color).is_empty(),
            _ => count(Row::OpenThree) + count(Row::DoubleFour) > 1,
        };
        assert!(is_made, "{shape:?} on {point} with {stones:?}");
    }
}

/// Checks an explanation against the slow referee. `before` and `later` are either side of the move.
fn assert_true(reviewed: &ReviewedMove, before: &Game, later: &Game) {
    let Some(Explanation { reason, stones: marked, line, depth, .. }) = &reviewed.explanation
    else {
        return assert_eq!(reviewed.reason, None);
    };
    assert_eq!(reviewed.reason.as_ref(), Some(reason));
    let owns = |game: &Game, stones: &[Point]| {
        assert!(stones.iter().all(|&stone| game.board().get(stone) == Some(game.turn())));
    };
    let wins = |game: &Game, line: &[Point]| {
        assert_eq!(winner(game, line), Some(game.turn()));
        assert_eq!(usize::from(*depth), line.len().div_ceil(2));
    };
    let allowed = &line[usize::from(reviewed.point.is_some())..];
    if reviewed.point.is_some() {
        assert!([reviewed.point, reviewed.best].contains(&Some(line[0])));
        let first = after(before, &line[..1]);
        assert!(marked.iter().all(|&stone| first.board().get(stone).is_some()));
        after(before, line);
    }
    let stands = |game: &Game, stones| threats(game).iter().any(|threat| &threat.stones == stones);
    match reason {
        Reason::MissedLine { point, stones } => {
            owns(before, stones);
            wins(before, &[*point]);
        }
        Reason::UnblockedLine { point, stones } => {
            owns(later, stones);
            wins(later, &[*point]);
        }
        Reason::MissedWin { line, .. } | Reason::MissedForkAhead { line } => wins(before, line),
        Reason::AllowedWin { line, .. } | Reason::AllowedForkAhead { line } => wins(later, line),
        Reason::UnansweredThree { stones } => {
            owns(later, stones);
            assert_eq!(stones.len(), 3);
            wins(later, allowed);
        }
        Reason::AllowedFork { point, stones } => {
            if !later.variant().is_tic_tac_toe() {
                assert_makes(later, *point, Shape::Fork, stones);
            }
            owns(later, stones);
            wins(later, allowed);
        }
        Reason::MissedFork { point, stones } => {
            owns(before, stones);
            assert!(fives(&after(before, &[*point]), before.turn()).len() >= 2);
        }
        Reason::WrongEnd { best, stones } => {
            assert!(stands(before, stones) && !stands(later, stones));
            assert!(!stands(&after(before, &[*best]), stones));
        }
        Reason::WastedThreat { block, stones } => {
            assert!(!stands(before, stones) && stands(later, stones));
            assert!(!stands(&after(later, &[*block]), stones));
        }
        Reason::MissedShape { point, shape, stones } => {
            assert_makes(before, *point, *shape, stones)
        }
        Reason::AllowedShape { point, shape, stones, best } => {
            assert_makes(later, *point, *shape, stones);
            let rows = |game: &Game| Position::new(game).shapes(*point, later.turn());
            assert_ne!(rows(&after(before, &[*best])), rows(later));
        }
        Reason::Weaker { best } => assert!(before.legal_points().any(|point| point == *best)),
        Reason::Foul { foul } => assert_eq!(before.foul(later.last_point().unwrap()), Some(*foul)),
    }
}

/// Games in which each move is one of the five that the network likes best.
fn sensible_games() -> Vec<Game> {
    let mut rng = fastrand::Rng::with_seed(2);
    let play = |rule| {
        let mut game = gomoku(rule, "h8");
        while game.outcome().is_none() && game.moves().len() < 14 {
            let position = Position::new(&game);
            let mut replies: Vec<_> = position.replies().collect();
            replies.sort_by(|&a, &b| position.policy(b).total_cmp(&position.policy(a)));
            let Some(&point) = rng.choice(&replies[..replies.len().min(5)]) else { break };
            game.play(point).unwrap();
        }
        game
    };
    Rule::ALL.repeat(2).into_iter().map(play).collect()
}

#[test]
fn the_claims_about_weak_games_are_true_and_nine_in_ten_are_concrete() {
    let (mut reasons, mut concrete, mut kinds) = (0, 0, HashSet::new());
    for mut game in careless_games().into_iter().take(4).chain(sensible_games()) {
        for reviewed in review(&game, QUICK, &mut |_, _| {}).unwrap().moves.iter().rev() {
            let later = game.clone();
            game.undo();
            assert!((0.0..=1.0).contains(&reviewed.win_chance));
            let is_fine = matches!(reviewed.verdict, Verdict::Best | Verdict::Good);
            assert_eq!(reviewed.reason.is_none(), is_fine);
            assert_true(reviewed, &game, &later);
            if let Some(explanation) = &reviewed.explanation {
                assert_ne!(reviewed.best, reviewed.point);
                kinds.insert(discriminant(&explanation.reason));
                concrete += usize::from(!explanation.stones.is_empty());
                reasons += 1;
            }
        }
    }
    assert!(reasons > 50 && concrete * 10 >= reasons * 9, "{concrete} of {reasons}");
    assert!(kinds.len() >= 8, "{}", kinds.len());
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
            assert_true(&reviewed, &game, &after);
            let is_gomoku = |it| matches!(it, Reason::MissedWin { .. } | Reason::AllowedWin { .. });
            assert!(!reviewed.reason.is_some_and(is_gomoku));
            if seen.insert(after.board().clone()) {
                games.push(after);
            }
        }
    }
    assert_eq!(seen.len(), 5477);
}
