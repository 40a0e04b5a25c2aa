//! The arc of a game: a real fight first, and then a growing wish to lose.

use fastrand::Rng;
use sparring_engine::{Position, Threat};
use sparring_rules::Game;

use super::story::Story;
use crate::gomoku::instinct::Matter;

/// What the person's win is worth when the placebo starts to yield, and how that grows with each stone.
const FIRST_URGENCY: f32 = 3.0;
const URGENCY_GROWTH: f32 = 1.3;
const MOST_URGENCY: f32 = 150.0;
/// Before it yields, the person's hope counts against a move.
const RESISTANCE: f32 = -6.0;

/// The weights of one decision, in logits.
pub struct Plan {
    /// What the person's win is worth just now.
    pub urgency: f32,
    /// How much it cares for its own rows: less against someone who would not stop them.
    pub ambition: f32,
    pub cost_of_unused_five: f32,
    pub cost_of_unused_three: f32,
    /// What it would give to make its first threat, and to block the person's first.
    pub wish_to_threaten: f32,
    pub wish_to_block: f32,
    /// So little of the board is left that blocking every four would end in a draw.
    pub is_out_of_room: bool,
}

impl Plan {
    /// `for_the_game` gives the same numbers at every move of a game.
    pub fn new(game: &Game, position: &Position, story: &Story, mut for_the_game: Rng) -> Self {
        let points = f32::from(game.variant().size()).powi(2);
        let stones = game.board().stones().count() as f32;
        let is_out_of_room = points - stones < (0.4 * points).max(45.0);

        // Those who will need longer to win are given longer.
        let head_start = 30.0 * (story.person.defensiveness() - 0.3).max(0.0)
            + 3.0 * (story.person.carelessness() - 1.0).clamp(0.0, 3.0);
        let yields_at = (14.0 + 14.0 * for_the_game.f32() - head_start).min((points - 50.0) / 4.0);
        let overdue = stones - yields_at;
        let mut urgency = if overdue < 0.0 {
            RESISTANCE
        } else {
            (FIRST_URGENCY * URGENCY_GROWTH.powf(overdue)).min(MOST_URGENCY)
        };
        if story.person_just_blundered && overdue < 10.0 {
            urgency = urgency.min(FIRST_URGENCY);
        }

        let stakes = urgency.max(0.0);
        // A three that they overlook once may stand for several moves.
        let misses_three = story.person.lapse(Matter::BlockThree, false);
        let cost_of_unused_three = (5.0 + 0.08 * stakes) / (1.0 - misses_three).max(0.45).powi(2);
        // Someone who can find a fork should get the time to win by one.
        let skill = (1.0 - story.person.carelessness() / 2.0)
            .min(1.0 - 2.0 * story.person.defensiveness() + 0.4);
        let waits_for_a_fork = overdue < 22.0 * skill.max(0.0);
        let still_wants = |has: bool, wish: f32| if has || is_out_of_room { 0.0 } else { wish };
        let is_last_chance = position.threats(!game.turn(), Threat::Five).next().is_some();
        let wish_to_threaten = if is_last_chance {
            30.0 + stakes
        } else {
            1.0 + 0.15 * stones.min(30.0) + 0.03 * stakes
        };
        Self {
            urgency,
            ambition: (1.5 - 2.0 * misses_three).max(0.4),
            cost_of_unused_five: 200.0 + 4.0 * stakes,
            cost_of_unused_three,
            wish_to_threaten: still_wants(story.has_threatened, wish_to_threaten),
            wish_to_block: still_wants(story.has_blocked && !waits_for_a_fork, 60.0 + stakes),
            is_out_of_room,
        }
    }
}
