//! An expectimax search whose goal is the person's win: the placebo picks its moves, and the
//! person's follow their [`Portrait`].
//!
//! Values are in the logits in which moves are chosen: the person's hope of winning times the
//! urgency, less the cost of whatever the placebo would be seen to leave unused.

use sparring_engine::{Position, Shape, Threat};
use sparring_rules::{Color, Direction, Point};

use super::{plan::Plan, portrait::Portrait};
use crate::gomoku::instinct::{self, Matter};

/// A hope that is a move further off is worth this much of itself.
const PATIENCE: f32 = 0.93;
const REPLIES_FOLLOWED: usize = 3;
/// A line less likely than this is judged as it stands.
const WORTH_FOLLOWING: f32 = 0.2;

pub struct Lookahead<'a> {
    position: Position,
    portrait: &'a Portrait,
    plan: &'a Plan,
    person: Color,
    /// The person's chances of taking a five, and of making an open four, when they can.
    takes_five: f32,
    extends_three: f32,
    misses_four: f32,
}

impl<'a> Lookahead<'a> {
    /// The placebo is the side to move.
    pub fn new(position: Position, portrait: &'a Portrait, plan: &'a Plan) -> Self {
        let sees =
            |matter| 1.0 - (portrait.lapse(matter, false) + portrait.lapse(matter, true)) / 2.0;
        let (takes_five, extends_three) = (sees(Matter::MakeFive), sees(Matter::ExtendThree));
        let misses_four = 1.0 - sees(Matter::BlockFour);
        Self {
            person: !position.turn(),
            position,
            portrait,
            plan,
            takes_five,
            extends_three,
            misses_four,
        }
    }

    /// The value of playing `point`, looking `replies` of the person's moves ahead.
    pub fn value(&mut self, point: Point, replies: u32) -> f32 {
        self.after_own_move(point, replies, 1.0)
    }

    fn after_own_move(&mut self, point: Point, replies: u32, likelihood: f32) -> f32 {
        self.position.play(point);
        let value =
            if replies == 0 { self.at_a_glance() } else { self.expected(replies, likelihood) };
        self.position.undo();
        value
    }

    /// With the person to move and no look at how: a threat of ours costs as much as they may miss it.
    fn at_a_glance(&self) -> f32 {
        let missed = match self.count(!self.person, Threat::Five) {
            0 => self.portrait.lapse(Matter::BlockThree, true),
            1 => self.portrait.lapse(Matter::BlockFour, true),
            _ => 1.0,
        };
        self.plan.urgency * self.hope() - missed * self.exposure()
    }

    fn expected(&mut self, replies: u32, likelihood: f32) -> f32 {
        let (mut value, mut rest) = (0.0, 1.0);
        for (point, chance) in
            self.portrait.forecast(&self.position).into_iter().take(REPLIES_FOLLOWED)
        {
            rest -= chance;
            if self.position.threat(point, self.person) == Threat::Five {
                value += chance * self.plan.urgency;
                continue;
            }
            self.position.play(point);
            value += chance * self.best(replies - 1, likelihood * chance);
            self.position.undo();
        }
        value + rest * self.as_it_stands()
    }

    /// With the placebo to move. Only its forced blocks and its threats are tried: for the rest, some
    /// harmless move is taken to exist.
    fn best(&mut self, replies: u32, likelihood: f32) -> f32 {
        let placebo = !self.person;
        let standing = self.as_it_stands();
        if self.count(placebo, Threat::Five) > 0 {
            return standing;
        }
        let replies = if likelihood < WORTH_FOLLOWING { 0 } else { replies };
        if self.count(self.person, Threat::Five) > 0 {
            let block =
                Matter::BlockFour.points(&self.position).next().filter(|_| self.must_block());
            return block.map_or(standing, |block| {
                PATIENCE * self.after_own_move(block, replies, likelihood)
            });
        }
        let mut best = standing;
        if replies > 0 {
            for point in self.position.threats(placebo, Threat::OpenThree) {
                if matches!(self.position.threat(point, placebo), Threat::OpenThree | Threat::Four)
                {
                    let value = self.after_own_move(point, replies, likelihood);
                    best = best.max(value.min(PATIENCE * value) - self.exposure());
                }
            }
        }
        best
    }

    fn as_it_stands(&self) -> f32 {
        PATIENCE * self.plan.urgency * self.hope() - self.exposure()
    }

    fn must_block(&self) -> bool {
        self.count(self.person, Threat::Five) == 1 && !self.plan.is_out_of_room
    }

    /// The cost of what the placebo could make on its move, and will not.
    fn exposure(&self) -> f32 {
        let placebo = !self.person;
        let Plan { cost_of_unused_five: five, cost_of_unused_three: three, .. } = *self.plan;
        // Nobody expects an attack from someone who faces an open four.
        let three = if self.count(self.person, Threat::Five) > 1 { 0.0 } else { three };
        let cost = |point| {
            let threat = self.position.threat(point, placebo);
            // Having to block here would make a four, wanted or not.
            let may_be_forced = self.position.threat(point, self.person) >= Threat::Four;
            let forced = if may_be_forced { 0.3 * five } else { 0.0 };
            match threat {
                Threat::Five => five,
                Threat::WinningFour => three + forced,
                Threat::FourThree => 0.2 * three + forced * self.misses_four,
                Threat::Four => 0.03 * three + forced * self.misses_four,
                _ => 0.15 * three,
            }
        };
        self.position.threats(placebo, Threat::DoubleThree).map(cost).sum()
    }

    /// How near the person is to a win, from 0 to 1.
    fn hope(&self) -> f32 {
        let (mut fives, mut promise) = (0, 0.0);
        for point in self.position.threats(self.person, Threat::Building) {
            match self.position.threat(point, self.person) {
                Threat::Five => fives += 1,
                threat => promise += self.promise(point, threat),
            }
        }
        let from_rows = 0.85 * (1.0 - (-promise).exp());
        let next_time = match fives {
            0 => return from_rows,
            1 if !self.plan.is_out_of_room => from_rows,
            1 => 0.8,
            _ => 0.9,
        };
        self.takes_five + (1.0 - self.takes_five) * next_time
    }

    /// What one of the person's points adds to their hope. A defender will play it only if it blocks
    /// something, so for them it counts by what the placebo has there.
    fn promise(&self, point: Point, threat: Threat) -> f32 {
        let row = |direction| match self.position.shape(point, self.person, direction) {
            Shape::OpenTwo => 0.0008,
            Shape::Three => 0.002,
            Shape::OpenThree => 0.025,
            Shape::Four if self.plan.is_out_of_room => 0.2,
            Shape::Four => 0.01,
            _ => 0.0,
        };
        let rows: f32 = Direction::ALL.into_iter().map(row).sum();
        let combined = match threat {
            Threat::WinningFour => 0.2 + 0.8 * self.extends_three,
            Threat::FourThree | Threat::DoubleThree => 0.03 + 0.15 * self.extends_three,
            Threat::None | Threat::Building => return rows,
            _ => 0.0,
        };
        let lure = instinct::promise(&self.position, point, !self.person) / 6.0;
        (rows + combined) * (1.0 + self.portrait.defensiveness() * (lure - 0.5))
    }

    fn count(&self, color: Color, at_least: Threat) -> usize {
        self.position.threats(color, at_least).count()
    }
}
