//! The opponent that wants the person to win, and the win to feel earned.
//!
//! Each move is drawn by how natural it looks plus what a [`Lookahead`] makes of it. That is nearly
//! how an honest player moves in those games that it goes on to lose: its usual choice, weighted by
//! the chance of the loss. The [`Plan`] turns that weight up as the game goes on, so the least
//! conspicuous errors come first: a quiet move, then a fork let through, and only then a three.

mod lookahead;
mod outlook;
mod plan;
mod portrait;
mod room;
mod second;
mod story;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use sparring_engine::{Position, Threat};
use sparring_rules::{Game, Point};

use super::instinct::{self, Matter};
use lookahead::Lookahead;
use plan::Plan;
use room::Room;
use story::Story;

/// Turns [`instinct::appeal`] into logits.
const TASTE: f32 = 5.0;
const FOR_BLOCKING_A_FORK: f32 = 1.0;
const FOR_BLOCKING_A_THREE: f32 = 5.0;
/// People block one end of an open four, for all the good it does.
const FOR_A_LAST_BLOCK: f32 = 12.0;

/// How many moves stay in the running after a look at 0, 1, 2, … of the person's replies. A
/// defender's stones have to be led into line, which takes a longer look.
const SHORTLISTS: &[usize] = &[14, 4];
const SHORTLISTS_FOR_A_DEFENDER: &[usize] = &[40, 10, 4, 1];
/// A runner-up within this many logits of the best move may stand in for it.
const CLOSE_ENOUGH: f32 = 12.0;

pub fn placebo_move(
    game: &Game,
    for_the_game: Rng,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Option<Point> {
    let position = Position::new(game);
    let story = Story::of(game);
    let [own_room, room] = [game.turn(), !game.turn()].map(|color| Room::of(game.board(), color));
    let plan = Plan::new(game, &position, &story, &room, for_the_game);
    let points = options(game, &position, &plan);
    if points.len() < 2 {
        return points.first().copied().or_else(|| game.legal_points().next());
    }

    let advice = second::advice(game, &story, &plan, rng, stop);
    let prior = |point: Point| {
        let advised =
            advice.filter(|advice| advice.point == point).map_or(0.0, |advice| advice.weight);
        // On a full board, its own rows may be all that is left to play on.
        let crowding = if plan.is_out_of_room { 0.2 * own_room.share(point) } else { 0.0 };
        // What a block of an open four spoils is for the lookahead to judge: mostly, nothing.
        let is_a_last_block =
            !plan.is_out_of_room && position.threat(point, !game.turn()) == Threat::Five;
        let share = if is_a_last_block { 0.0 } else { room.share(point) };
        let spoiled = plan.stakes() * (1.5 * share + crowding);
        (
            point,
            naturalness(game, &position, &plan, point) + advised - spoiled + instinct::whim(rng),
        )
    };
    let priors = points.into_iter().map(prior).collect();
    second::vet(game, &story, &finalists(priors, position, &story, &plan), rng, stop)
}

/// The best few by prior and lookahead together, best first.
fn finalists(
    priors: Vec<(Point, f32)>,
    position: Position,
    story: &Story,
    plan: &Plan,
) -> Vec<Point> {
    let leads = plan.urgency > 0.0 && story.person.must_be_led() > 0.35;
    let shortlists = if leads { SHORTLISTS_FOR_A_DEFENDER } else { SHORTLISTS };
    let mut lookahead = Lookahead::new(position, &story.person, plan);
    let mut running: Vec<_> =
        priors.into_iter().map(|(point, prior)| Candidate { point, prior, value: prior }).collect();
    for (replies, &keep) in (0..).zip(shortlists) {
        for candidate in &mut running {
            candidate.value = candidate.prior + lookahead.value(candidate.point, replies);
        }
        running.sort_by(|a, b| b.value.total_cmp(&a.value));
        running.truncate(keep);
    }
    let close =
        running.iter().take_while(|candidate| running[0].value - candidate.value < CLOSE_ENOUGH);
    close.map(|candidate| candidate.point).collect()
}

struct Candidate {
    point: Point,
    prior: f32,
    value: f32,
}

/// What is not up for discussion: no five, now or for want of other points; no stone far from the
/// fight; and a lone four is blocked.
fn options(game: &Game, position: &Position, plan: &Plan) -> Vec<Point> {
    let is_no_five = |point| position.threat(point, game.turn()) != Threat::Five;
    let is_lone_four = position.threats(!game.turn(), Threat::Five).count() == 1;
    let points = match Matter::BlockFour.points(position).next() {
        Some(block) if is_lone_four && is_no_five(block) && !plan.is_out_of_room => vec![block],
        _ => instinct::in_the_fight(game, position, is_no_five),
    };
    let mut scratch = position.clone();
    let (risky, safe): (Vec<_>, Vec<_>) =
        points.into_iter().partition(|&point| room::risks_winning(&mut scratch, point));
    if safe.is_empty() { risky } else { safe }
}

/// The logit of an honest player's choosing `point`, were it blind to its own wins.
fn naturalness(game: &Game, position: &Position, plan: &Plan, point: Point) -> f32 {
    let blocking = match position.threat(point, !game.turn()) {
        Threat::Five if plan.is_out_of_room => 0.0,
        Threat::Five => FOR_A_LAST_BLOCK + 0.06 * plan.stakes(),
        _ if story::blocks_a_three(position, point) => FOR_BLOCKING_A_THREE + plan.wish_to_block,
        Threat::FourThree | Threat::DoubleThree => FOR_BLOCKING_A_FORK,
        _ => 0.0,
    };
    let threatens = position.threat(point, game.turn()) >= Threat::OpenThree;
    let threatening = if threatens { plan.wish_to_threaten } else { 0.0 };
    // The harmless points lie away from the action, so staying near it takes an effort.
    let straying = (TASTE + 0.04 * plan.stakes()) * instinct::remoteness(game, point);
    TASTE * instinct::appeal(game, position, point, plan.ambition) + blocking + threatening
        - straying
}
