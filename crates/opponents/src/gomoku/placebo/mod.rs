//! The opponent that wants the person to win, and the win to feel earned.
//!
//! It is the honest level that suits the person, conditioned on losing a good game: each move is
//! drawn by that level's chance of playing it, times the chance that a good loss follows.

mod lookahead;
mod outlook;
mod plan;
mod room;

use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;
use sparring_rules::{Game, Point};

use super::{
    levels::honest_chances,
    situation::{Reach, Situation},
};
use crate::Rating;
use lookahead::Lookahead;
use plan::{Approach, Plan};
use room::Room;

/// What spoiling all of the person's room costs, in stones of delay. It counts once the urgency
/// is above the least, and for less when a defender is being led.
const ROOM_IN_STONES: f32 = 100.0;
const ROOM_IN_STONES_WHEN_LEADING: f32 = 20.0;
const LEAST_URGENCY_FOR_ROOM: f32 = 0.1;
/// On a full board its own rows may be all that is left to play on, so they count too, by this share.
const CROWDING: f32 = 0.2;
/// With fewer stones, no move is nearer to an ending than another.
const OPENING_STONES: u32 = 5;
/// A move this many logits behind gets no second look, unless the urgency is high.
const OUT_OF_THE_RUNNING: f32 = 2.5;

/// A closer look at the best few moves so far.
struct Round {
    moves: usize,
    samples: u32,
    replies: u32,
}

const CONTEST_ROUNDS: &[Round] =
    &[Round { moves: 6, samples: 3, replies: 2 }, Round { moves: 3, samples: 8, replies: 2 }];
const LEADING_ROUNDS: &[Round] = &[
    Round { moves: 40, samples: 3, replies: 1 },
    Round { moves: 8, samples: 3, replies: 2 },
    Round { moves: 3, samples: 3, replies: 3 },
];

/// A move that is still in the running.
struct Contender {
    point: Point,
    /// Its logit, plus the noise that makes taking the greatest a draw.
    prior: f32,
    value: f32,
}

impl Contender {
    fn score(&self) -> f32 {
        self.prior + self.value
    }
}

/// `mood` is from 0 to 1, and the same for a whole game.
pub fn placebo_move(
    game: &Game,
    person: &Rating,
    mood: f32,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Option<Point> {
    let room = Room::of(game.board(), !game.turn());
    let plan = Plan::new(game, person, mood, &room);
    let mut lookahead = Lookahead { situation: Situation::new(game), plan: &plan, rng: rng.fork() };
    let mut contenders = contenders(game, &room, &mut lookahead, rng, stop);

    let rounds = match plan.approach {
        Approach::Contest if lookahead.situation.stones() >= OPENING_STONES => CONTEST_ROUNDS,
        Approach::Lead => LEADING_ROUNDS,
        _ => &[],
    };
    for round in rounds {
        contenders.sort_by(|a, b| b.score().total_cmp(&a.score()));
        contenders.truncate(round.moves);
        if contenders.len() < 2 || stop.load(Ordering::Relaxed) {
            break;
        }
        // The same luck for every move, so that their differences are less noisy.
        let seed = rng.u64(..);
        for contender in &mut contenders {
            lookahead.rng.seed(seed);
            contender.value = lookahead.value(Some(contender.point), round.samples, round.replies);
        }
        let best = contenders.iter().map(Contender::score).fold(f32::MIN, f32::max);
        contenders.retain(|it| best - it.score() <= OUT_OF_THE_RUNNING + 10.0 * plan.urgency);
    }

    let best = contenders.iter().max_by(|a, b| a.score().total_cmp(&b.score()));
    best.map(|contender| contender.point).or_else(|| room::least_harmful(game))
}

/// The moves that it may play, each with its value at a glance.
fn contenders(
    game: &Game,
    room: &Room,
    lookahead: &mut Lookahead,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Vec<Contender> {
    let (plan, options) = (lookahead.plan, lookahead.situation.options(Reach::WithinTwo));
    let weights =
        lookahead.weights(&options, honest_chances(game, &options, plan.honest, rng, stop));
    let own_room = plan.is_out_of_room.then(|| Room::of(game.board(), game.turn()));
    let stones =
        if plan.approach == Approach::Lead { ROOM_IN_STONES_WHEN_LEADING } else { ROOM_IN_STONES };
    let cost_of_room = stones * (plan.urgency - LEAST_URGENCY_FOR_ROOM).max(0.0);
    let risky = room::risky_points(game);

    let points = options.candidates.iter().map(|candidate| candidate.point).zip(weights);
    let allowed = points.filter(|(point, weight)| *weight > 0.0 && !risky.contains(point));
    let contender = |(point, weight): (Point, f32)| {
        let crowding = own_room.as_ref().map_or(0.0, |own| CROWDING * own.share(point));
        let prior = weight.ln() + gumbel_noise(rng) - cost_of_room * (room.share(point) + crowding);
        Contender { point, prior, value: lookahead.value(Some(point), 1, 0) }
    };
    allowed.map(contender).collect()
}

/// Added to logits, it makes the greatest of them a draw from their softmax.
fn gumbel_noise(rng: &mut Rng) -> f32 {
    -(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln()
}
