//! Judges a position without moving a stone: the person's hope, and the placebo's exposure.

use sparring_engine::{Position, Shape, Threat};
use sparring_rules::{Color, Direction, Point};

use super::{plan::Plan, portrait::Portrait};
use crate::gomoku::instinct::{self, Matter};

/// The most hope that anything short of a four gives.
const MOST_FROM_ROWS: f32 = 0.85;
/// The chance that the person makes a given four, and so forces a given block.
const FORCES_A_BLOCK: f32 = 0.3;

pub struct Outlook<'a> {
    plan: &'a Plan,
    person: Color,
    /// The person's chances of taking a five, of making an open four and of not blocking a four.
    takes_five: f32,
    extends_three: f32,
    misses_four: f32,
    must_be_led: f32,
}

impl<'a> Outlook<'a> {
    pub fn new(person: Color, portrait: &Portrait, plan: &'a Plan) -> Self {
        let lapse = |matter| (portrait.lapse(matter, false) + portrait.lapse(matter, true)) / 2.0;
        Self {
            plan,
            person,
            takes_five: 1.0 - lapse(Matter::MakeFive),
            extends_three: 1.0 - lapse(Matter::ExtendThree),
            misses_four: lapse(Matter::BlockFour),
            must_be_led: portrait.must_be_led(),
        }
    }

    /// The cost, in logits, of what the placebo could make on its move and will not.
    pub fn exposure(&self, position: &Position) -> f32 {
        let placebo = !self.person;
        let five = self.plan.cost_of_unused_five;
        // Nobody expects an attack from someone who faces an open four.
        let is_excused = position.threats(self.person, Threat::Five).count() > 1;
        let three = if is_excused { 0.0 } else { self.plan.cost_of_unused_three };
        let cost = |point| {
            // Having to block here would make a four, wanted or not.
            let may_be_forced = position.threat(point, self.person) >= Threat::Four;
            let forced = if may_be_forced { FORCES_A_BLOCK * five } else { 0.0 };
            match position.threat(point, placebo) {
                Threat::Five => five,
                Threat::WinningFour => three + forced,
                Threat::FourThree => 0.2 * three + forced * self.misses_four,
                Threat::Four => 0.03 * three + forced * self.misses_four,
                _ => 0.15 * three,
            }
        };
        position.threats(placebo, Threat::DoubleThree).map(cost).sum()
    }

    /// How near the person is to a win, from 0 to 1.
    pub fn hope(&self, position: &Position) -> f32 {
        // Each threat that the placebo has in hand can put a defender's stone where it is wanted.
        let levers = position.threats(!self.person, Threat::OpenThree).take(8).count() as f32;
        let (mut fives, mut progress) = (0, 0.01 * levers * self.must_be_led);
        for point in position.threats(self.person, Threat::Building) {
            match position.threat(point, self.person) {
                Threat::Five => fives += 1,
                threat => progress += self.progress(position, point, threat),
            }
        }
        let from_rows = MOST_FROM_ROWS * (1.0 - (-progress).exp());
        let if_missed = match fives {
            0 => return from_rows,
            1 if !self.plan.is_out_of_room => from_rows,
            1 => 0.8,
            _ => 0.9,
        };
        self.takes_five + (1.0 - self.takes_five) * if_missed
    }

    /// What one of the person's points adds to their hope. A defender will play it only if it blocks
    /// something, so for them it counts by what the placebo has there.
    fn progress(&self, position: &Position, point: Point, threat: Threat) -> f32 {
        let row = |direction| match position.shape(point, self.person, direction) {
            Shape::OpenTwo => 0.0008,
            Shape::Three => 0.002,
            Shape::OpenThree => 0.04,
            Shape::Four if self.plan.is_out_of_room => 0.2,
            // A lone four will be blocked.
            Shape::Four => 0.003,
            _ => 0.0,
        };
        let rows: f32 = Direction::ALL.into_iter().map(row).sum();
        let combined = match threat {
            Threat::WinningFour => 0.4 + 0.8 * self.extends_three,
            Threat::FourThree | Threat::DoubleThree => 0.03 + 0.15 * self.extends_three,
            Threat::None | Threat::Building => return rows,
            _ => 0.0,
        };
        let lure = instinct::promise(position, point, !self.person) / 4.0;
        (rows + combined) * (1.0 + self.must_be_led * (lure - 0.5))
    }
}
