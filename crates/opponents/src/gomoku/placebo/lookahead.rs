//! An expectimax search whose goal is the person's win: the placebo picks its moves, and the
//! person's follow their [`Portrait`].
//!
//! Values are in the logits in which moves are chosen: the person's hope of winning times the
//! urgency, less the cost of whatever the placebo would be seen to leave unused.

use sparring_engine::{Position, Threat};
use sparring_rules::{Color, Point};

use super::{outlook::Outlook, plan::Plan, portrait::Portrait};
use crate::gomoku::instinct::Matter;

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
    outlook: Outlook<'a>,
}

impl<'a> Lookahead<'a> {
    /// The placebo is the side to move.
    pub fn new(position: Position, portrait: &'a Portrait, plan: &'a Plan) -> Self {
        let person = !position.turn();
        Self { position, portrait, plan, person, outlook: Outlook::new(person, portrait, plan) }
    }

    /// The value of playing `point`, looking `replies` of the person's moves ahead.
    pub fn value(&mut self, point: Point, replies: u32) -> f32 {
        let placebo = !self.person;
        self.position.play(point);
        let is_prepared = self.count(placebo, Threat::OpenThree) > 0;
        self.position.undo();
        self.after_own_move(point, replies, 1.0)
            + f32::from(is_prepared) * self.plan.wish_to_prepare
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
        self.plan.urgency * self.outlook.hope(&self.position)
            - missed * self.outlook.exposure(&self.position)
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
        let fives = self.count(self.person, Threat::Five);
        if fives > 0 {
            let must_block = fives == 1 && !self.plan.is_out_of_room;
            let block = Matter::BlockFour.points(&self.position).next().filter(|_| must_block);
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
                    best = best
                        .max(value.min(PATIENCE * value) - self.outlook.exposure(&self.position));
                }
            }
        }
        best
    }

    fn as_it_stands(&self) -> f32 {
        PATIENCE * self.plan.urgency * self.outlook.hope(&self.position)
            - self.outlook.exposure(&self.position)
    }

    fn count(&self, color: Color, at_least: Threat) -> usize {
        self.position.threats(color, at_least).count()
    }
}
