//! The arc of a game: a real fight first, and then a growing wish to lose.

use std::ops::Range;

use fastrand::Rng;
use sparring_engine::{Position, Threat};
use sparring_rules::Game;

use super::{room::Room, story::Story};
use crate::gomoku::instinct::Matter;

/// The stones on the board when it starts to yield to someone who attacks.
const YIELDS_AT: Range<f32> = 13.0..25.0;
/// Until then, the person's hope counts against a move.
const RESISTANCE: f32 = -6.0;
/// What the person's win is worth at that moment, and how that grows with each stone.
const FIRST_URGENCY: f32 = 3.0;
const URGENCY_GROWTH: f32 = 1.35;
const MOST_URGENCY: f32 = 500.0;
/// For up to this many more stones it still blocks every three, so that a fork decides the game.
const WAIT_FOR_A_FORK: f32 = 16.0;
/// A first threat is worth a risk: it shows whether the person answers threes, and can be led.
const FIRST_THREAT: f32 = 45.0;
const FIRST_OPEN_TWO: f32 = 30.0;
/// Against someone who misses this share of threes, it holds back its threats the most.
const WARY_OF_MISSES: f32 = 0.2;
/// With fewer possible fives than this, or less of the board empty, a draw threatens.
const FEWEST_WINDOWS: usize = 16;
const LEAST_EMPTY_SHARE: f32 = 0.25;

/// The weights of one decision, in logits.
pub struct Plan {
    /// What the person's win is worth just now.
    pub urgency: f32,
    /// How much it cares for its own rows: less against someone who would not stop them.
    pub ambition: f32,
    pub cost_of_unused_five: f32,
    pub cost_of_unused_three: f32,
    /// What it would give to make its first threat, and until then to keep an open two for it.
    pub wish_to_threaten: f32,
    pub wish_to_prepare: f32,
    /// What it would give to block a three, when that is the person's first or comes too soon.
    pub wish_to_block: f32,
    /// So little room is left that blocking every four would end in a draw.
    pub is_out_of_room: bool,
}

impl Plan {
    /// `room` is the person's. `for_the_game` gives the same numbers at every move of a game.
    pub fn new(
        game: &Game,
        position: &Position,
        story: &Story,
        room: &Room,
        for_the_game: Rng,
    ) -> Self {
        let person = &story.person;
        let points = f32::from(game.variant().size()).powi(2);
        let stones = game.board().stones().count() as f32;
        let is_out_of_room =
            room.windows < FEWEST_WINDOWS || points - stones < LEAST_EMPTY_SHARE * points;
        let overdue = stones - yields_at(points, story, for_the_game);
        let urgency = urgency(overdue, story);
        // Whatever must hold against the urgency grows with it.
        let stakes = urgency.max(0.0);

        let misses_three = person.lapse(Matter::BlockThree, false);
        // One threat shows that it plays. More are for someone who will answer them.
        let wariness = (misses_three / WARY_OF_MISSES).powi(2).min(1.0);
        let restraint = 1.0 + wariness * if story.has_threatened { 7.5 } else { 1.5 };
        let moves_it_may_stand = (1.0 - misses_three).max(0.45).powi(-2);
        let cost_of_unused_three = (5.0 + 0.08 * stakes) * restraint * moves_it_may_stand;
        let skill = (1.0 - person.carelessness() / 2.0).min(1.4 - 2.0 * person.defensiveness());
        let must_block = !story.has_blocked || overdue < WAIT_FOR_A_FORK * skill.max(0.0);
        let faces = |threat| position.threats(!game.turn(), threat).next().is_some();
        // Racing the person's three is how learners lose, and leaves no time for a threat to go unused.
        let is_a_race = story.has_blocked && faces(Threat::WinningFour);
        let for_a_race = if is_a_race { 100.0 + stakes } else { 0.0 };
        let wants_a_threat = !story.has_threatened && !faces(Threat::Five);
        let when = |holds: bool, wish: f32| if holds && !is_out_of_room { wish } else { 0.0 };
        Self {
            urgency,
            ambition: (1.5 - 2.0 * misses_three).max(0.4),
            cost_of_unused_five: (200.0 + 5.0 * stakes) * (1.0 + 7.0 * wariness),
            cost_of_unused_three,
            wish_to_threaten: when(wants_a_threat, FIRST_THREAT + 0.4 * stakes + for_a_race),
            wish_to_prepare: when(wants_a_threat, FIRST_OPEN_TWO + 0.4 * stakes),
            // Losing at once would excuse an unused three, which is no reason to.
            wish_to_block: when(must_block, 60.0 + stakes + 3.0 * cost_of_unused_three),
            is_out_of_room,
        }
    }

    /// The urgency, once there is any.
    pub fn stakes(&self) -> f32 {
        self.urgency.max(0.0)
    }
}

/// Earlier for those who will need longer to win, and on a board too small for a long fight.
fn yields_at(points: f32, story: &Story, mut for_the_game: Rng) -> f32 {
    let usual = YIELDS_AT.start + (YIELDS_AT.end - YIELDS_AT.start) * for_the_game.f32();
    let person = &story.person;
    let head_start =
        50.0 * (person.passiveness() - 0.35).max(0.0) + 2.0 * person.carelessness().min(1.5);
    (usual - head_start).min((points - 50.0) / 4.0)
}

fn urgency(overdue: f32, story: &Story) -> f32 {
    /// For this many stones, a blunder of the person's puts off the placebo's own.
    const TACT: f32 = 10.0;
    match overdue {
        ..0.0 => RESISTANCE,
        ..TACT if story.person_just_blundered => FIRST_URGENCY,
        _ => (FIRST_URGENCY * URGENCY_GROWTH.powf(overdue)).min(MOST_URGENCY),
    }
}
