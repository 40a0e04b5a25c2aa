//! What holds of every puzzle and of every position in a lesson.

use sparring_coach::{Exercise, Flaw, Goal, Judgement, Theme, internals::room, threats};
use sparring_engine::{Position, Shape};
use sparring_rules::{Game, Point, Rule, Variant};

use crate::{
    RUN,
    referee::{after, fives, solved, winner, winning_fours, with_turn},
};

/// Follows the hints to the end, and returns the moves of both sides.
pub fn play_out(Exercise { id, game, goal, .. }: &Exercise) -> Vec<Point> {
    let (mut line, mut goal) = (Vec::new(), *goal);
    loop {
        let now = after(game, &line);
        let point =
            goal.advise(&now, &RUN).unwrap_or_else(|| panic!("{id}: no hint after {line:?}")).point;
        line.push(point);
        match goal.judge(&now, point, &RUN).unwrap() {
            Judgement::Solved => return line,
            Judgement::Continue { reply, goal: left } => (goal, _) = (left, line.push(reply)),
            wrong => panic!("{id}: {line:?} is {wrong:?}"),
        }
    }
}

/// Whether `line`, which solves the position, shows `theme`.
pub fn shows(theme: Theme, game: &Game, line: &[Point]) -> bool {
    let (me, other, point) = (game.turn(), !game.turn(), line[0]);
    let later = after(game, &[point]);
    let made = threats(&later).into_iter().filter(|threat| threat.stones.contains(&point));
    let (fours, threes): (Vec<_>, Vec<_>) = made.partition(|threat| threat.stones.len() > 3);
    let three = threats(game).into_iter().find(|threat| threat.color == other);
    let blocks = three.map_or(Vec::new(), |three| three.blocks);
    let holds = |&point: &Point| solved(&after(game, &[point])).is_none();
    let danger = || solved(&with_turn(game, other));
    let mut attacks = (1..line.len()).step_by(2).map(|plies| after(game, &line[..plies]));
    let fours_only = attacks.all(|game| !fives(&game, me).is_empty());
    let wins = winner(game, line) == Some(me);
    let is_calm = fives(game, other).is_empty() && winning_fours(game, other).is_empty();
    let is_safe = || solved(&after(game, line)).is_none();
    match (theme, line.len()) {
        (Theme::Five, 1) => wins,
        (Theme::OpenFour, 3) => {
            let ends = fives(&later, me);
            let closes_a_row = |&end: &Point| {
                sparring_rules::Direction::ALL.into_iter().any(|direction| {
                    let at = |steps| game.variant().step(end, direction, steps);
                    let row = Vec::from_iter((1..5).filter_map(at));
                    row.contains(&point)
                        && row.iter().all(|&stone| later.board().get(stone) == Some(me))
                        && at(5).is_some_and(|far| ends.contains(&far))
                })
            };
            wins && ends.iter().any(closes_a_row)
        }
        (Theme::DoubleFour, 3) => wins && fours.len() >= 2,
        (Theme::DoubleThree, 5) => wins && fours.is_empty() && threes.len() >= 2,
        (Theme::FourThree, 5) => wins && fours.len() == 1 && !threes.is_empty(),
        (Theme::Fours, 5..) => wins && fours_only,
        (Theme::Threats, 5..) => wins && !fours_only,
        (Theme::FoulTrap, plies @ 3..) => {
            let trapped = after(game, &line[..plies - 2]);
            wins && matches!(fives(&trapped, me)[..], [five] if trapped.foul(five).is_some())
        }
        (Theme::Foul, plies) => {
            let goal = Goal::Win { moves: plies.div_ceil(2) as u8 };
            let free = without_fouls(game);
            let tempts = |point| is_right(&goal.judge(&free, point, &RUN).unwrap());
            wins && game.forbidden_points().any(|(point, _)| tempts(point))
        }
        (Theme::BlockFour, 1) => fives(game, other) == [point] && is_safe(),
        (Theme::BlockThree, 1) => !is_calm && blocks.len() >= 2 && blocks.iter().all(holds),
        (Theme::WhichEnd, 1) => blocks.len() >= 2 && blocks.into_iter().filter(holds).eq([point]),
        (Theme::StopFork, 1) => {
            let mut forks = Position::new(game).threats(other, sparring_engine::Threat::OpenThree);
            let is_fork = |point| {
                let forked = threats(&after(&with_turn(game, other), &[point]));
                forked.iter().filter(|threat| threat.stones.contains(&point)).count() >= 2
            };
            danger().is_some() && forks.any(is_fork) && is_safe()
        }
        (Theme::StopAttack, 1) => is_calm && danger().is_some() && is_safe(),
        (Theme::CounterFour, _) => {
            let is_four = |&point: &Point| !fives(&after(game, &[point]), me).is_empty();
            let mut plain = game.legal_points().filter(|point| !is_four(point));
            is_four(&point) && is_safe() && !plain.any(|point| holds(&point))
        }
        (Theme::OpenThree, 1) => {
            winning_fours(game, me).is_empty() && !winning_fours(&later, me).is_empty()
        }
        (Theme::Twos, 1) => {
            let rows = Position::new(game).shapes(point, me);
            rows.iter().filter(|&&row| row == Shape::OpenTwo).count() >= 2
        }
        (Theme::OpenTwo | Theme::Centre, 1) => {
            let is_central = point.distance(game.variant().center()) <= 1;
            let mut lines = sparring_rules::Direction::ALL.into_iter();
            let joins = lines.any(|line| {
                let beside = [-1, 1].map(|steps| game.variant().step(point, line, steps));
                Position::new(game).shape(point, me, line) == Shape::OpenTwo
                    && beside.into_iter().flatten().any(|it| game.board().get(it) == Some(me))
            });
            joins && (theme == Theme::OpenTwo || is_central)
        }
        (Theme::BlockTwo, 1) => threes_for(&with_turn(game, other)) > 0 && threes_for(&later) == 0,
        (Theme::BlockAndBuild, 1) => {
            let rows = Position::new(game).shapes(point, me);
            blocks.contains(&point)
                && rows.iter().any(|it| matches!(it, Shape::OpenTwo | Shape::OpenThree))
        }
        (Theme::KeepTheMove, 1) => {
            let keeps = |&block: &Point| threes_for(&after(&later, &[block])) > 0;
            threes.len() == 1 && threes[0].blocks.iter().all(keeps)
        }
        (Theme::SaveFours, 1) => {
            let again = with_turn(&later, me);
            let is_a_four_three = |it| {
                let made = threats(&after(&again, &[it]))
                    .into_iter()
                    .filter(|threat| threat.stones.contains(&it));
                made.map(|threat| threat.stones.len()).filter(|&length| length >= 3).sum::<usize>()
                    >= 7
            };
            let mut next = Position::new(&again).threats(me, sparring_engine::Threat::Four);
            fours.is_empty() && threes.is_empty() && next.any(is_a_four_three)
        }
        (Theme::Room, 1) => {
            let mut others = Position::new(game).threats(me, sparring_engine::Threat::OpenThree);
            threes.len() == 1 && others.all(|it| room(game, it) <= room(game, point))
        }
        _ => false,
    }
}

/// How many open threes the side to move could make.
fn threes_for(game: &Game) -> usize {
    let position = Position::new(game);
    game.legal_points()
        .filter(|&it| position.shapes(it, game.turn()).contains(&Shape::OpenThree))
        .count()
}

fn without_fouls(game: &Game) -> Game {
    let mut board = sparring_rules::Board::new(Variant::gomoku(Rule::Freestyle, 15).unwrap());
    game.board().stones().for_each(|(point, color)| board.place(point, color).unwrap());
    Game::from_setup(board, game.turn()).unwrap()
}

pub fn is_right(judgement: &Judgement) -> bool {
    !matches!(judgement, Judgement::Wrong { .. })
}

/// Judges a first move, and checks the judgement. It returns whether the move is right.
pub fn check_move(Exercise { id, game, goal, .. }: &Exercise, point: Point) -> bool {
    let (judgement, later) = (goal.judge(game, point, &RUN).unwrap(), after(game, &[point]));
    // The solver's length is the shortest only for wins of one or two moves.
    let wins_in = |game: &Game, most: u8| solved(game).is_some_and(|it| it <= most || most > 2);
    // After a four of the defender's, the solver's proof may start only beyond the next defence.
    let is_lost =
        |line: &[Point]| solved(&later).or_else(|| solved(&after(game, &line[..3]))).is_some();
    let is_true = match (&judgement, *goal) {
        (Judgement::Solved, Goal::Win { .. }) => winner(game, &[point]) == Some(game.turn()),
        (Judgement::Continue { goal, .. }, Goal::Win { moves }) => {
            let mut replies = Position::new(&later).replies();
            *goal == Goal::Win { moves: moves - 1 }
                && replies.all(|reply| wins_in(&after(&later, &[reply]), moves - 1))
        }
        (Judgement::Solved | Judgement::Continue { .. }, _) => solved(&later).is_none(),
        (Judgement::Wrong { flaw, line, explanation }, goal) => {
            assert_eq!((line[0], explanation.is_some()), (point, *flaw == Flaw::Loses));
            match (flaw, goal) {
                (Flaw::Loses, _) => {
                    winner(game, line) == Some(!game.turn())
                        && (later.outcome().is_some() || is_lost(line))
                }
                (Flaw::TooSlow | Flaw::Defended, Goal::Win { moves }) => {
                    solved(&after(game, line)).is_none_or(|needed| needed >= moves)
                }
                (Flaw::NoShape, Goal::Use { theme }) => !shows(theme, game, line),
                _ => false,
            }
        }
    };
    assert!(is_true, "{id}: {point} is {judgement:?}");
    is_right(&judgement)
}
