use std::collections::HashSet;

use sparring_coach::{
    Exercise, Goal, Judgement, Lesson, Picture, Stage, Theme, ThreatKind, advise, internals::Check,
    lessons, puzzles, stages, threats,
};
use sparring_rules::{Point, Rule};

use crate::{
    RUN,
    exercises::{check_move, is_right, play_out, shows},
    referee::{after, fives, solved, with_turn},
};

#[test]
fn the_path_is_long_small_and_teaches_every_puzzle_theme() {
    assert_eq!(lessons().iter().map(|lesson| lesson.id).collect::<HashSet<_>>().len(), 27);
    let mut ids: HashSet<_> = puzzles().iter().map(|puzzle| &puzzle.id).collect();
    for Lesson { id, picture, exercises, .. } in lessons() {
        assert!((3..=5).contains(&exercises.len()), "{id}");
        assert!(exercises.iter().all(|exercise| ids.insert(&exercise.id)), "{id}");
        for game in exercises.iter().map(|exercise| &exercise.game).chain([&picture.game]) {
            let is_central = |(point, _)| game.variant().center().distance(point) <= 4;
            assert!(game.board().stones().all(is_central), "{id}");
        }
    }
    assert!(puzzles().iter().all(|puzzle| puzzle.theme.lesson().is_some()));
    assert_eq!(Theme::Fork.lesson(), None);
}

#[test]
fn every_stage_has_a_lesson_and_puzzles_that_a_child_can_tap() {
    for stage in stages() {
        let is_small = |it: &&Exercise| it.theme == stage.theme && it.game.variant().size() <= 11;
        assert!(
            stage.lessons().count() > 0 && puzzles().iter().filter(is_small).count() >= 9,
            "{stage:?}"
        );
    }
    let outside = lessons().iter().filter(|lesson| Stage::of(lesson.theme).is_none());
    assert!(outside.map(|lesson| lesson.picture.game.variant().rule()).all(|it| it == Rule::Renju));
}

#[test]
fn the_engine_prefers_each_technique_to_what_a_learner_would_play_instead() {
    // The two oldest only drill the eye, on a board where any move holds.
    let checked = lessons().iter().filter(|it| !matches!(it.id, "open-three" | "twos"));
    for lesson in checked.filter(|it| matches!(it.exercises[0].goal, Goal::Use { .. })) {
        for game in lesson.exercises.iter().map(|it| &it.game).chain([&lesson.picture.game]) {
            let check = Check::of(lesson.theme, game).unwrap();
            assert!(check.holds(), "{}: {check:?}", lesson.id);
        }
    }
}

#[test]
fn every_position_shows_its_theme_in_the_stated_moves() {
    for Lesson { id, exercises, .. } in lessons() {
        for exercise @ Exercise { game, goal, theme, .. } in exercises {
            let line = play_out(exercise);
            assert!(shows(*theme, game, &line), "{id}: {line:?}");
            if let Goal::Win { moves } = *goal {
                assert_eq!(line.len().div_ceil(2), usize::from(moves), "{id}");
            }
            assert!(*goal != Goal::Defend || solved(game).is_none(), "{id}: {line:?}");
            assert!(*id != "win-first" || !fives(game, !game.turn()).is_empty());
        }
    }
}

#[test]
fn every_answer_that_is_accepted_is_right_and_most_moves_are_wrong() {
    let mut rng = fastrand::Rng::with_seed(1);
    for Lesson { id, exercises, .. } in lessons() {
        for exercise @ Exercise { game, goal, .. } in exercises {
            let is_shown = |&point: &Point| game.variant().center().distance(point) <= 4;
            let points = game.board().empty_points().filter(is_shown);
            let (right, wrong): (Vec<_>, Vec<_>) =
                points.partition(|&point| is_right(&goal.judge(game, point, &RUN).unwrap()));
            assert!(!right.is_empty() && wrong.len() > 3 * right.len(), "{id}: {right:?}");
            assert!(right.into_iter().all(|point| check_move(exercise, point)));
            assert!(!rng.choose_multiple(wrong, 3).into_iter().any(|it| check_move(exercise, it)));
        }
    }
}

/// Plays `moves` in a lesson's picture, and the hints after them. They must show the lesson's theme.
fn assert_solves(Lesson { id, theme, picture, exercises, .. }: &Lesson, moves: &[Point]) {
    let (mut rest, mut line) = (exercises[0].clone(), Vec::new());
    rest.game = picture.game.clone();
    if let Goal::Win { moves } = &mut rest.goal {
        *moves = solved(&rest.game).unwrap();
    }
    for &point in moves {
        line.push(point);
        match rest.goal.judge(&rest.game, point, &RUN).unwrap() {
            Judgement::Continue { reply, goal } => {
                line.push(reply);
                (rest.game, rest.goal) = (after(&picture.game, &line), goal);
            }
            judgement => assert_eq!(judgement, Judgement::Solved, "{id}: {line:?}"),
        }
    }
    if line.len() % 2 == 0 {
        line.extend(play_out(&rest));
    }
    assert!(shows(*theme, &picture.game, &line), "{id}: {line:?}");
}

#[test]
fn every_picture_shows_what_its_lesson_says() {
    for lesson @ Lesson { id, theme, picture, exercises, .. } in lessons() {
        let Picture { game, stones, points, .. } = picture;
        let is_defence = exercises[0].goal == Goal::Defend && *theme != Theme::CounterFour
            || *theme == Theme::BlockTwo;
        let owner = if is_defence { !game.turn() } else { game.turn() };
        assert!(stones.iter().all(|&stone| game.board().get(stone) == Some(owner)), "{id}");
        match theme {
            Theme::Foul => {
                let (forbidden, fouls): (HashSet<_>, HashSet<_>) = game.forbidden_points().unzip();
                assert_eq!((forbidden, fouls.len()), (points.iter().copied().collect(), 3));
            }
            Theme::FoulTrap => {
                assert_solves(lesson, &points[..1]);
                assert_eq!(fives(&after(game, &points[..1]), game.turn()), points[1..]);
            }
            Theme::Fours | Theme::Threats => assert_solves(lesson, points),
            _ => points.iter().for_each(|&point| assert_solves(lesson, &[point])),
        }
        let faced = threats(game).into_iter().find(|threat| threat.color != game.turn());
        let faced = faced.map(|threat| (threat.kind, threat.blocks));
        let danger = || advise(&with_turn(game, !game.turn()), &RUN).unwrap();
        match *id {
            "win-first" => assert!(matches!(faced, Some((ThreatKind::Four, _)))),
            "block-three" => assert_eq!(faced, Some((ThreatKind::OpenThree, points.clone()))),
            "broken-three" => assert_eq!(faced, Some((ThreatKind::BrokenThree, points.clone()))),
            "stop-fork" => {
                assert_eq!((danger().theme, danger().point), (Theme::DoubleThree, points[0]))
            }
            "stop-fours" => {
                assert!(danger().theme == Theme::Fours && danger().line.contains(&points[0]))
            }
            _ => {}
        }
    }
}
