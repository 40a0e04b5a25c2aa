//! The opponent that wants the person to win, and to earn it, as a teacher does.
//!
//! It reads its [`pupil`], and its [`plan`] chooses the [`idea`] by which they will win. It stops
//! everything easier, and sets them problems. Among natural moves it takes those that leave their
//! rows [`room`] to meet, by a short [`lookahead`].

mod idea;
mod lookahead;
mod plan;
mod pupil;
mod room;

use fastrand::Rng;
use sparring_engine::{Position, Shape, Threat};
use sparring_rules::{Game, Point};

use super::quirk::{self, Quirk};
use super::situation::{Candidate, Matter, Situation};
use super::traits::Traits;
use crate::Rating;
use idea::Idea;
use lookahead::Lookahead;
pub use plan::Focus;
use plan::Plan;
use pupil::{Pupil, USUAL_SKILL};
use room::Room;

/// What it would cost, for each logit of lean, to take all the room of someone who needs it all.
const ROOM: f32 = 90.0;
/// What its own room through a point costs, in stakes, against someone who misses every four: their
/// threats may force it to fill that room.
const OWN_ROOM: f32 = 10.0;
/// An open four is left alone for someone who misses this share of their fives, since blocking one
/// end would oblige it to block the other.
const NEEDS_TIME: f32 = 0.35;
/// It plays within so many points of the person's stones, or they would see it drift off.
const NEAR: u8 = 3;
/// So many of the best moves at a glance get a closer look.
const SHORTLIST: usize = 8;

/// What stays the same for a whole game.
pub struct Terms {
    pub person: Rating,
    pub take_backs: bool,
    /// From 0 to 1.
    pub mood: f32,
    pub quirk: Option<Quirk>,
    pub focus: Option<Focus>,
}

pub fn placebo_move(game: &Game, terms: &Terms, rng: &mut Rng) -> Option<Point> {
    let [room, own_room] = [!game.turn(), game.turn()].map(|color| Room::of(game.board(), color));
    let mut plan = Plan::new(game, Pupil::read(game, terms.take_backs), terms, &room);
    let mut situation = Situation::new(game);
    if terms.quirk.is_some_and(|quirk| quirk.overlooks(game, situation.position())) {
        plan.leave_a_three();
    }
    let mut allowed = allowed(game, &mut situation, &plan);
    if let Some(quirk) = terms.quirk.filter(|&it| plan.allows(it) && rng.f32() < quirk::STRENGTH) {
        prefer(&mut allowed, |it| quirk.likes_in(game, situation.position(), it.point));
    }
    let mut lookahead = Lookahead { situation, plan: &plan };

    let natural = Traits::of_level(USUAL_SKILL);
    let judge = |candidate: &Candidate| {
        let point = candidate.point;
        let crowding = crowding(point, &plan, &room, &own_room);
        let prior = natural.logit(candidate) - crowding + gumbel_noise(rng);
        (point, prior, prior + lookahead.glance(Some(point)))
    };
    let mut judged = Vec::from_iter(allowed.iter().map(judge));
    judged.sort_by(|a, b| b.2.total_cmp(&a.2));

    // The same luck for every move, so that their differences are less noisy.
    let closer = |&(point, prior, _): &(Point, f32, f32)| {
        (point, prior + lookahead.after_a_reply(point, &mut rng.clone()))
    };
    let best = judged.iter().take(SHORTLIST).map(closer).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(point, _)| point).or_else(|| room::least_harmful(game))
}

/// The moves that keep its guarantees and its plan. Each step gives way to those before it.
fn allowed(game: &Game, situation: &mut Situation, plan: &Plan) -> Vec<Candidate> {
    let (mut moves, risky) = (situation.judged_options().candidates, room::risky_points(game));
    moves.retain(|it| it.makes != Shape::Five && !risky.contains(&it.point));
    defend(&mut moves, situation.position_mut(), plan, game.last_point());
    if plan.owes_a_problem {
        let made = |it: &Candidate| situation.position().threat(it.point, game.turn());
        prefer(&mut moves, |it| made(it) <= plan.problem);
        prefer(&mut moves, |it| made(it) == plan.problem);
        prefer(&mut moves, |it| it.makes >= Shape::Three || plan.problem < Threat::Four);
        prefer(&mut moves, |it| it.makes >= Shape::OpenTwo);
    }
    if plan.idea >= Idea::Fork {
        let theirs = Vec::from_iter(game.board().stones().filter(|&(_, it)| it != game.turn()));
        prefer(&mut moves, |it| theirs.iter().any(|(at, _)| at.distance(it.point) <= NEAR));
    }
    moves
}

/// Keeps the moves that stop everything easier than the plan's idea, without coming close to a win.
fn defend(moves: &mut Vec<Candidate>, position: &mut Position, plan: &Plan, last: Option<Point>) {
    let blocks = idea::blocks(position, plan.idea).unwrap_or_default();
    let made = |point| position.threat(point, position.turn());
    let is_a_block = |it: &Candidate| blocks.contains(&it.point);
    let too_strong = if plan.pupil.answers { Threat::WinningFour } else { Threat::Four };
    match position.threats(!position.turn(), Threat::Five).count() {
        // Better to leave a three open than to be seen to pass over a five.
        0 => {
            prefer(moves, |it| made(it.point) < too_strong);
            prefer(moves, is_a_block);
        }
        1 => prefer(moves, is_a_block),
        _ if plan.pupil.misses(Matter::MakeFive) > NEEDS_TIME
            || blocks.iter().any(|&block| made(block) >= Threat::Four) =>
        {
            prefer(moves, |it| !is_a_block(it) && made(it.point) < Threat::Four);
        }
        // It leaves them the end that they are looking at.
        _ => {
            let farthest = blocks.iter().max_by_key(|block| last.map(|it| it.distance(**block)));
            prefer(moves, is_a_block);
            prefer(moves, |it| Some(&it.point) == farthest);
        }
    }
}

/// Keeps only the moves that pass `test`, if any do.
fn prefer(moves: &mut Vec<Candidate>, test: impl Fn(&Candidate) -> bool) {
    if moves.iter().any(&test) {
        moves.retain(test);
    }
}

/// What a stone costs by taking the person's room, and by lining up with the placebo's own.
fn crowding(point: Point, plan: &Plan, room: &Room, own_room: &Room) -> f32 {
    let misses = plan.risk(Matter::BlockFour);
    // Someone who only blocks goes where they are led, and has no use for room elsewhere.
    plan.lean * ROOM * (plan.pupil.drive + misses) * room.share(point)
        + plan.stakes() * OWN_ROOM * misses * own_room.through(point)
}

/// Added to logits, it makes the greatest of them a draw from their softmax.
fn gumbel_noise(rng: &mut Rng) -> f32 {
    -(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln()
}
