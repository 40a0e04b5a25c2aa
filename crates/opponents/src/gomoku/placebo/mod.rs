//! The opponent that wants the person to win, and the win to feel earned.
//!
//! Each move is drawn by how natural it looks plus what a [`Lookahead`] makes of it. That is nearly
//! how an honest player moves in those games that it goes on to lose: its usual choice, weighted by
//! the chance of the loss. The [`Plan`] turns that weight up as the game goes on, so the least
//! conspicuous errors come first: a quiet move, then a fork let through, and only then a three.

mod lookahead;
mod plan;
mod portrait;
mod room;
mod story;

use std::{collections::BTreeMap, sync::atomic::AtomicBool};

use fastrand::Rng;
use sparring_engine::{Position, Threat};
use sparring_rules::{Game, Point};

use super::{
    instinct::{self, Matter},
    levels,
};
use lookahead::Lookahead;
use plan::Plan;
use story::Story;

/// Turns [`instinct::appeal`] into logits.
const TASTE: f32 = 5.0;
const FOR_BLOCKING_A_THREE: f32 = 5.0;
const FOR_BLOCKING_A_FORK: f32 = 1.0;
const FOR_A_LAST_BLOCK: f32 = 12.0;
const FOR_THE_ENGINES_MOVE: f32 = 6.0;
const ENGINE_NODES: u64 = 1_500;

/// How many moves stay in the running for a look at 1, 2, … of the person's replies. A defender's
/// stones have to be led into line, which takes a longer look.
const SHORTLISTS: &[usize] = &[14];
const SHORTLISTS_FOR_A_DEFENDER: &[usize] = &[40, 10, 4];

pub fn placebo_move(
    game: &Game,
    for_the_game: Rng,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Option<Point> {
    let position = Position::new(game);
    let story = Story::of(game);
    let plan = Plan::new(game, &position, &story, for_the_game);
    let points = match &options(game, &position, &plan)[..] {
        [] => return game.legal_points().next(),
        &[only] => return Some(only),
        points => points.to_vec(),
    };

    let advice = advice(game, &story, &plan, rng, stop);
    let spoils =
        if plan.urgency > 0.0 { room::shares(game.board(), !game.turn()) } else { BTreeMap::new() };
    let prior = |point: Point| {
        let advised = if advice == Some(point) { FOR_THE_ENGINES_MOVE } else { 0.0 };
        let spoiled = spoils.get(&point).map_or(0.0, |share| share * plan.urgency);
        (
            point,
            naturalness(game, &position, &plan, point) + advised - spoiled + instinct::whim(rng),
        )
    };
    let mut running: Vec<(Point, f32)> = points.into_iter().map(prior).collect();

    let leads = plan.urgency > 0.0 && story.person.defensiveness() > 0.45;
    let shortlists = if leads { SHORTLISTS_FOR_A_DEFENDER } else { SHORTLISTS };
    let mut lookahead = Lookahead::new(position, &story.person, &plan);
    for (replies, &keep) in (0..).zip(shortlists.iter().chain(&[1])) {
        let judge = |(point, prior): (Point, f32)| {
            (prior + lookahead.value(point, replies), (point, prior))
        };
        let mut judged: Vec<_> = running.into_iter().map(judge).collect();
        judged.sort_by(|a, b| b.0.total_cmp(&a.0));
        running = judged.into_iter().take(keep).map(|(_, option)| option).collect();
    }
    running.first().map(|&(point, _)| point)
}

/// What is not up for discussion: no five, no stone far from the fight, and a lone four is blocked.
fn options(game: &Game, position: &Position, plan: &Plan) -> Vec<Point> {
    let is_no_five = |point| position.threat(point, game.turn()) != Threat::Five;
    let is_lone_four = position.threats(!game.turn(), Threat::Five).count() == 1;
    match Matter::BlockFour.points(position).next() {
        Some(block) if is_lone_four && is_no_five(block) && !plan.is_out_of_room => vec![block],
        _ => instinct::in_the_fight(game, position, is_no_five),
    }
}

/// The engine's move, against someone good enough to need it, unless the placebo is ahead already.
fn advice(
    game: &Game,
    story: &Story,
    plan: &Plan,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Option<Point> {
    let is_needed = game.board().stones().count() > 2
        && story.person.carelessness() <= 1.0
        && story.person.defensiveness() < 0.45
        && plan.urgency < 20.0;
    let line = is_needed.then(|| levels::calculate(game, ENGINE_NODES, rng, stop))??;
    (line.score.win_chance() < 0.7).then_some(line.point)
}

/// The logit of an honest player's choosing `point`, were it blind to its own wins.
fn naturalness(game: &Game, position: &Position, plan: &Plan, point: Point) -> f32 {
    let blocks = match position.threat(point, !game.turn()) {
        Threat::Five if plan.is_out_of_room => 0.0,
        Threat::Five => FOR_A_LAST_BLOCK,
        _ if story::blocks_a_three(position, point) => FOR_BLOCKING_A_THREE + plan.wish_to_block,
        Threat::FourThree | Threat::DoubleThree => FOR_BLOCKING_A_FORK,
        _ => 0.0,
    };
    let threatens = position.threat(point, game.turn()) >= Threat::OpenThree;
    TASTE * instinct::appeal(game, position, point, plan.ambition)
        + blocks
        + if threatens { plan.wish_to_threaten } else { 0.0 }
}
