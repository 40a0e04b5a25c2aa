use std::collections::HashSet;

use sparring_coach::{Answer, Puzzle, hint, judge};
use sparring_rules::{Rule, Variant};

use crate::{RUN, gomoku, played, point};

#[test]
fn the_shipped_puzzles_are_many_distinct_graded_and_winnable() {
    let puzzles = Puzzle::shipped();
    assert_eq!(puzzles.len(), include_str!("../../puzzles.txt").lines().count());
    assert_eq!(puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), puzzles.len());
    assert!(puzzles.is_sorted_by_key(Puzzle::grade));
    for grade in 1..=5 {
        assert!(puzzles.iter().filter(|puzzle| puzzle.grade() == grade).count() >= 60);
    }
    for puzzle in &puzzles {
        assert!(hint(&puzzle.game(), &RUN).is_some(), "{puzzle}");
    }
}

#[test]
fn the_hints_beat_the_longest_defence() {
    for puzzle in Puzzle::shipped().iter().step_by(25) {
        let mut game = puzzle.game();
        while game.outcome().is_none() {
            let point = hint(&game, &RUN).unwrap();
            let answer = judge(&game, point, &RUN).unwrap();
            game.play(point).unwrap();
            match answer {
                Answer::Defence(reply) => game.play(reply).unwrap(),
                answer => assert_eq!(answer, Answer::Solved, "{point} in {puzzle}"),
            }
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(puzzle.game().turn()));
    }
}

#[test]
fn any_winning_move_counts_and_no_other() {
    let game = gomoku(Rule::Freestyle, "h8 h9 i8 i9 j8 j9");
    let answer = |name| judge(&game, point(name), &RUN).unwrap();
    assert!(matches!([answer("g8"), answer("k8")], [Answer::Defence(_), Answer::Defence(_)]));
    for wrong in ["a1", "h8", "z26"] {
        assert_eq!(answer(wrong), Answer::Wrong);
    }
    assert_eq!(judge(&game, point("g8"), &true.into()), None);

    let idle = gomoku(Rule::Freestyle, "h8 a1 i8 a15 j8 o1 c4 o15 d4 o8");
    assert!(matches!(judge(&idle, point("e4"), &RUN), Some(Answer::Defence(_))), "a slower win");
}

#[test]
fn the_defence_puts_the_end_off_with_its_own_fours() {
    // Black's c10 makes two threes. White has a closed three on the first row.
    let game = gomoku(Rule::Freestyle, "c8 a1 c9 b1 d10 c1 e10 o15");
    let answer = judge(&game, point("c10"), &RUN).unwrap();
    assert!(matches!(answer, Answer::Defence(reply) if reply.row() == 0), "{answer:?}");
}

#[test]
fn tic_tac_toe_puzzles_are_exact() {
    let game = played(Variant::TIC_TAC_TOE, "b2 b3");
    assert_eq!(judge(&game, point("a1"), &RUN), Some(Answer::Defence(point("c3"))));
    assert_eq!(judge(&game, point("b1"), &RUN), Some(Answer::Wrong));
    let puzzle = Puzzle::find(&game, &RUN).unwrap();
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
}

#[test]
fn a_puzzle_of_format_one_opens_under_its_old_name() {
    let stored = r#""1 renju 15 white fours 2 a1,a3,a5,a7 h8,i8,j8""#;
    let puzzle: Puzzle = serde_json::from_str(stored).unwrap();
    assert_eq!((puzzle.id().as_str(), puzzle.grade()), ("fac6548d9c0e9c4f", 2));
    assert_eq!(serde_json::to_string(&puzzle).unwrap(), stored);

    for line in [
        "",
        "2 renju 15 white fours 2 a1 h8",
        "1 renju 19 white fours 2 a1 h8",
        "1 renju 15 white fours 2 a1 a1",
        "1 renju 15 white fours 2 a1 h8 i9",
        "1 freestyle 15 white fours 1 a1,a2,a3,a4,a5 -",
    ] {
        assert!(line.parse::<Puzzle>().is_err(), "{line}");
    }
}
