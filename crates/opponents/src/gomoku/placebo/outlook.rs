//! Judges a position, with the person to move, without playing on.

use sparring_engine::{Position, Shape, Threat};
use sparring_rules::Point;

use super::{
    lookahead::RARITY,
    plan::{Approach, Plan},
};
use crate::gomoku::situation::Matter;

/// The chance that the person makes a given four, and so forces a given block.
const FORCES_A_BLOCK: f32 = 0.6;
/// What an open three counts for beside that: the person may make a split four of it.
const SPLITS_THE_FOUR: f32 = 0.5;
/// What a single stone of theirs counts for, if they miss every four.
const FORCES_ONE_LATER: f32 = 0.08;
/// The chance that a three of the placebo's is still there a move after the person missed it.
const STILL_THERE: f32 = 0.8;
/// The stones that a person needs to win from nothing, and that a defender needs.
const USUAL_WAIT: f32 = 16.0;
const DEFENDERS_WAIT: f32 = 36.0;
/// The share of those that each logit of the person's lead takes off, by the network's value.
const PER_LOGIT_OF_LEAD: f32 = 0.15;
/// A win that seems this many stones away may well not come.
const UNCERTAIN_WAIT: f32 = 9.0;

/// The cost of the points on which the placebo may have to block, and so make a four of its own.
pub fn danger(position: &Position, plan: &Plan) -> f32 {
    let person = position.turn();
    let is_forced = |point| match position.threat(point, person) {
        Threat::Four | Threat::FourThree => 1.0,
        Threat::WinningFour => plan.misses_a_five.max(SPLITS_THE_FOUR),
        Threat::Five => plan.misses_a_five,
        Threat::OpenThree | Threat::DoubleThree => plan.misses_a_four,
        Threat::None => 0.0,
        Threat::Building => FORCES_ONE_LATER * plan.misses_a_four.powi(4),
    };
    let blocks: f32 = position.threats(!person, Threat::Four).map(is_forced).sum();
    FORCES_A_BLOCK * blocks * plan.misses_a_four * plan.giveaway
}

/// The value at the end of a line.
pub fn estimate(position: &Position, stones: u32, plan: &Plan) -> f32 {
    let wait = wait(position, plan);
    let likely = (1.0 - wait / UNCERTAIN_WAIT).max(0.0);
    plan.ending(stones as f32 + wait, likely) - exposure(position, plan)
}

/// The cost of the placebo's threats, which it cannot use if the person misses them.
fn exposure(position: &Position, plan: &Plan) -> f32 {
    let count = |threat| position.threats(!position.turn(), threat).count();
    match count(Threat::Five) {
        0 if count(Threat::WinningFour) == 0 => 0.0,
        0 => {
            let rarity = -RARITY * plan.honest.lapse(Matter::ExtendThree, 0.5).ln();
            let moves_unused = plan.misses_a_three / (1.0 - STILL_THERE * plan.misses_a_three);
            moves_unused * (plan.unused_three + rarity)
        }
        1 => plan.giveaway * plan.misses_a_four / 2.0,
        _ => plan.giveaway,
    }
}

/// How many more stones the person will need to win, by how well they stand.
fn wait(position: &Position, plan: &Plan) -> f32 {
    let person = position.turn();
    let points = position.threats(person, Threat::OpenThree);
    let promise = |point| match position.threat(point, person) {
        Threat::Five => 8.0,
        Threat::WinningFour => 0.8,
        Threat::FourThree | Threat::DoubleThree => 0.2,
        Threat::Four if plan.is_out_of_room => 0.2,
        // A lone four will be blocked.
        Threat::Four => 0.01,
        _ => 0.05,
    };
    match plan.approach {
        Approach::Wait => USUAL_WAIT / (1.0 + points.map(promise).sum::<f32>()),
        Approach::Contest => {
            let chance = position.evaluate().win_chance().clamp(0.5, 0.995) as f32;
            let by_value = (chance / (1.0 - chance)).powf(-PER_LOGIT_OF_LEAD);
            by_value * USUAL_WAIT / (1.0 + points.map(promise).sum::<f32>())
        }
        Approach::Lead => {
            // Each threat in hand can put a defender's stone where it is wanted.
            let levers = 0.01 * position.threats(!person, Threat::OpenThree).take(8).count() as f32;
            let lured: f32 = points.map(|point| promise(point) * lure(position, point)).sum();
            DEFENDERS_WAIT / (1.0 + lured + levers)
        }
    }
}

/// How much a defender wants `point`, for the placebo's rows through it.
fn lure(position: &Position, point: Point) -> f32 {
    let of_a_row = |shape| match shape {
        Shape::OpenFour | Shape::Five => 3.0,
        Shape::OpenThree | Shape::Four => 1.5,
        Shape::OpenTwo | Shape::Three => 0.7,
        Shape::Two => 0.2,
        _ => 0.0,
    };
    0.5 + position.shapes(point, !position.turn()).into_iter().map(of_a_row).sum::<f32>()
}
