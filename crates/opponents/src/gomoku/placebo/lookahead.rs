//! Plays both models forward, to judge how likely a move makes a good win for the person.
//!
//! A value is the logarithm of that chance. The placebo chooses its own moves, so their chances
//! are added up. It cannot count on the person's luck, so theirs are averaged as logarithms.

use fastrand::Rng;
use sparring_engine::{Shape, Threat};
use sparring_rules::Point;

use super::{
    outlook,
    plan::{Approach, Plan},
};
use crate::gomoku::{
    levels::draw,
    situation::{Matter, Options, Reach, Situation},
};

/// What it counts for that an honest player seldom passes up a win. At 1, the averaging over the
/// person's replies makes the placebo more timid than an honest loser.
pub const RARITY: f32 = 0.5;
/// So few lines are sampled that a missed four may not be among them. This share of its expected
/// cost is therefore charged in advance.
const FOUR_IN_ADVANCE: f32 = 0.3;
/// The weight of a move that is played only for want of any other.
const LAST_RESORT: f32 = 1e-15;
const THREATS_TRIED: usize = 6;

pub struct Lookahead<'a> {
    pub situation: Situation,
    pub plan: &'a Plan,
    pub rng: Rng,
}

impl Lookahead<'_> {
    /// The value of the placebo's move, from `samples` lines with so many of the person's `replies`.
    pub fn value(&mut self, point: Option<Point>, samples: u32, replies: u32) -> f32 {
        self.situation.play(point);
        let danger = outlook::danger(self.situation.position(), self.plan);
        let value = match replies {
            0 => outlook::estimate(self.situation.position(), self.situation.stones(), self.plan),
            _ => self.persons_turn(samples, replies - 1),
        };
        self.situation.undo();
        value - danger
    }

    /// An honest player's `chances`, less those of moves that win, may win, or give the game away.
    pub fn weights(&self, options: &Options, mut chances: Vec<f32>) -> Vec<f32> {
        let plan = self.plan;
        let four = options.alarm(Matter::BlockFour);
        let must_block = four.is_some_and(|four| plan.must_block(four.points.count()));
        let dares_a_four = (-FOUR_IN_ADVANCE * plan.giveaway * plan.misses_a_four).exp();
        for (chance, candidate) in chances.iter_mut().zip(&options.candidates) {
            let sees_to = |matter| options.sees_to(matter, candidate.point);
            *chance *= match candidate.makes {
                Shape::Five => 0.0,
                _ if must_block => f32::from(sees_to(Matter::BlockFour)),
                _ if sees_to(Matter::ExtendThree) => LAST_RESORT,
                Shape::Four => dares_a_four.max(LAST_RESORT),
                _ => 1.0,
            };
        }
        chances
    }

    fn persons_turn(&mut self, samples: u32, replies: u32) -> f32 {
        let options = self.situation.options(Reach::Touching);
        let drawn = draw(&self.plan.person.policy(&options), samples, &mut self.rng);
        let mut value = if drawn.is_empty() { -self.plan.giveaway } else { 0.0 };
        for (index, count) in drawn {
            let reply = options.candidates[index].point;
            self.situation.play(Some(reply));
            let outcome = if options.sees_to(Matter::MakeFive, reply) {
                self.plan.ending(self.situation.stones() as f32, 1.0)
            } else {
                self.own_turn(count, replies)
            };
            self.situation.undo();
            value += outcome * count as f32 / samples as f32;
        }
        value
    }

    fn own_turn(&mut self, samples: u32, replies: u32) -> f32 {
        let pressing = self.situation.alarms().first().map(|alarm| alarm.matter);
        let seen_to_pass_up = match pressing {
            Some(Matter::MakeFive) => self.plan.giveaway,
            Some(Matter::ExtendThree) => self.plan.unused_three,
            Some(Matter::BlockFour) => 0.0,
            _ if self.plan.approach == Approach::Lead => return self.lead(samples, replies),
            _ => 0.0,
        };
        let options = self.situation.options(Reach::Touching);
        let weights = self.weights(&options, self.plan.honest.policy(&options));
        let drawn = draw(&weights, samples, &mut self.rng);
        if drawn.is_empty() {
            return -2.0 * self.plan.giveaway;
        }
        let outcome = |(index, count): (usize, u32)| {
            let value = self.value(Some(options.candidates[index].point), count, replies);
            value + (count as f32 / samples as f32).ln()
        };
        let outcomes: Vec<f32> = drawn.into_iter().map(outcome).collect();
        let most = outcomes.iter().copied().fold(f32::MIN, f32::max);
        let mean = most + outcomes.iter().map(|outcome| (outcome - most).exp()).sum::<f32>().ln();
        mean + RARITY * weights.iter().sum::<f32>().ln() - seen_to_pass_up
    }

    /// The best of its threats and of a pass, which stands for some harmless move.
    fn lead(&mut self, samples: u32, replies: u32) -> f32 {
        let position = self.situation.position();
        let is_plain = |&point: &Point| {
            matches!(position.threat(point, position.turn()), Threat::OpenThree | Threat::Four)
        };
        let threats = position.threats(position.turn(), Threat::OpenThree).filter(is_plain);
        let threats: Vec<Point> =
            threats.take(if replies > 0 { THREATS_TRIED } else { 0 }).collect();
        let waiting = self.value(None, samples, 0) - 2.0 * self.plan.urgency;
        threats.into_iter().map(|it| self.value(Some(it), samples, replies)).fold(waiting, f32::max)
    }
}
