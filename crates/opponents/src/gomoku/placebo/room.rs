//! Where the person can still make five, which decides the game on a small or crowded board.

use std::collections::BTreeMap;

use sparring_rules::{Board, Color, Direction, Point};

/// Each stone in a window of five makes it this much likelier to be completed.
const PER_STONE: f32 = 2.5;

/// For each empty point, the share of `color`'s possible fives that the other side's stone would spoil.
pub fn shares(board: &Board, color: Color) -> BTreeMap<Point, f32> {
    let variant = board.variant();
    let (mut shares, mut total) = (BTreeMap::new(), 0.0);
    for start in variant.points() {
        for direction in Direction::ALL {
            let at = |steps| variant.step(start, direction, steps);
            let holds =
                |steps, color| at(steps).is_some_and(|point| board.get(point) == Some(color));
            let would_overshoot =
                || !variant.rule().overline_wins(color) && (holds(-1, color) || holds(5, color));
            if at(4).is_none() || (0..5).any(|steps| holds(steps, !color)) || would_overshoot() {
                continue;
            }
            let weight = PER_STONE.powi((0..5).filter(|&steps| holds(steps, color)).count() as i32);
            total += weight;
            for point in (0..5).filter_map(at) {
                *shares.entry(point).or_default() += weight;
            }
        }
    }
    shares.values_mut().for_each(|share| *share /= total);
    shares
}
