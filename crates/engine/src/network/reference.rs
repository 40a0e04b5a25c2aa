//! The network in plain scalar arithmetic, straight from its weights: what every kernel must equal.

use fearless_simd::Level;
use sparring_rules::{Direction, Game, Point, Rule, Variant};

use super::{Estimate, Evaluator, Network, NetworkError, Regions, layout::*};
use crate::{
    board::{CellSet, Grid, Shapes},
    internals::{self, Feature, FeatureReader, Seen},
};

fn point_features(weights: &[i16], patterns: &[Feature]) -> [i32; LANES] {
    std::array::from_fn(|lane| {
        let lane_of =
            |pattern: &Feature| if pattern.is_movers { lane } else { (lane + CHANNELS) % LANES };
        let rows = patterns
            .iter()
            .flat_map(|pattern| pattern.rows.map(|row| weights[row + lane_of(pattern)]));
        (rows.sum::<i16>() - weights[THRESHOLDS][lane % CHANNELS]).clamp(0, FEATURE_MAX).into()
    })
}

fn sum(rows: impl Iterator<Item = [i32; LANES]>) -> [i32; LANES] {
    rows.fold([0; LANES], |sum, row| std::array::from_fn(|lane| sum[lane] + row[lane]))
}

fn pairs_of(region: [i32; LANES]) -> [i32; LANES] {
    let factors = region.map(|sum| (sum / i32::from(FACTOR_DIVISOR)).min(FACTOR_MAX.into()));
    std::array::from_fn(|lane| {
        factors[lane] * factors[(lane + PARTNER) % LANES] / i32::from(PAIR_ONE)
    })
}

fn dense(inputs: &[i32], weights: &[i16], biases: &[i16], floor: i16) -> Vec<i32> {
    let one = i32::from(DENSE_ONE);
    let output = |(to, &bias): (usize, &i16)| {
        let sum =
            dot(inputs, weights.iter().skip(to).step_by(biases.len()).map(|&weight| weight.into()));
        (sum + i32::from(bias) * one + one / 2)
            .div_euclid(one)
            .clamp(floor.into(), DENSE_MAX.into())
    };
    biases.iter().enumerate().map(output).collect()
}

fn dot(inputs: &[i32], weights: impl Iterator<Item = i32>) -> i32 {
    inputs.iter().zip(weights).map(|(input, weight)| input * weight).sum()
}

/// An empty point that sees something.
struct Spot {
    point: Point,
    shapes: Shapes,
    features: [i32; LANES],
}

/// The weighted sum of the features along the lines through `centre`.
fn surroundings(weights: &[i16], game: &Game, spots: &[Spot], centre: Point) -> [i32; LANES] {
    let mut rows = Vec::new();
    for (number, direction) in (0..).zip(Direction::ALL) {
        for steps in [-4, -3, -2, -1, 1, 2, 3, 4] {
            let at = |steps| game.variant().step(centre, direction, steps);
            let Some(spot) = spots.iter().find(|spot| Some(spot.point) == at(steps)) else {
                continue;
            };
            let [movers, others] = [game.turn(), !game.turn()].map(|color| {
                let holds =
                    |near| game.board().get(at(near * steps.signum()).unwrap()) == Some(color);
                usize::from((1..steps.abs()).any(holds))
            });
            if movers + others < 2 {
                let place = usize::from(number / 2) * 4 + steps.unsigned_abs() as usize - 1;
                let parts =
                    neighbour_rows(3 * place + movers + 2 * others, spot.shapes.along(number));
                rows.push(std::array::from_fn(|lane| {
                    let weight: i32 = parts.iter().map(|row| i32::from(weights[row + lane])).sum();
                    let unit = i32::from(FEATURE_ONE * FEATURE_ONE / SURROUNDINGS_ONE);
                    (spot.features[lane] * weight + unit / 2).div_euclid(unit)
                }));
            }
        }
    }
    sum(rows.into_iter())
}

/// Each point's logit, before refinement and after.
type Logits = Vec<(Point, [i32; 2])>;

fn value_and_policy(weights: &[i16], game: &Game) -> Option<(Estimate, Logits)> {
    let mut spots = Vec::new();
    let role = FeatureReader::new(game).read(|Seen { point, shapes, features, .. }| {
        spots.push(Spot { point, shapes, features: point_features(weights, features) });
    })?;
    let regions = Regions::new(game.variant().size());
    let pairs: Vec<_> = regions
        .blocks()
        .map(|blocks| {
            let inside = spots.iter().filter(|spot| blocks.contains(&regions.block_of(spot.point)));
            pairs_of(sum(inside.map(|spot| spot.features)))
        })
        .collect();
    let totals = [sum(spots.iter().map(|spot| spot.features)), sum(pairs.iter().copied())];
    let stages = fullness(game.board().stones().count(), game.variant().points().count());
    let capped = totals.as_flattened().iter().map(|&total| total.min(DENSE_MAX.into()));
    let inputs: Vec<_> = capped.chain(stages.map(i32::from)).collect();
    let first = dense(
        &inputs,
        &weights[FIRST_WEIGHTS],
        &weights[FIRST_BIASES][role * HIDDEN..][..HIDDEN],
        0,
    );
    let second = dense(&first, &weights[SECOND_WEIGHTS], &weights[SECOND_BIASES], 0);
    let [for_points, for_regions] = [0, 1].map(|layer| {
        let biases = &weights[POLICY_BIASES][layer * LANES..][..LANES];
        dense(&first, &weights[POLICY_WEIGHTS][layer * HIDDEN * LANES..], biases, -DENSE_MAX)
    });
    let scoring = dense(&first, &weights[SCORING_WEIGHTS], &weights[SCORING_BIASES], -DENSE_MAX);

    let one = i32::from(DENSE_ONE);
    let heads = std::array::from_fn(|head| {
        let row = weights[HEAD_WEIGHTS][head * SECOND..].iter().map(|&weight| weight.into());
        dot(&second, row).div_euclid(one) + i32::from(weights[HEAD_BIASES][head])
    });
    let policy = spots.iter().map(|Spot { point, features, .. }| {
        let around = regions.around_blocks().nth(regions.block_of(*point)).unwrap().map(|region| {
            let unit = one * i32::from(PAIR_ONE / FEATURE_ONE);
            dot(&pairs[region], for_regions.iter().copied()).div_euclid(unit)
        });
        let own = dot(features, for_points.iter().copied()).div_euclid(one);
        let logit = own + around.iter().sum::<i32>();
        let own = features.map(|feature| feature * i32::from(OWN_FEATURE_FACTOR));
        let inputs = [own, surroundings(weights, game, &spots, *point)].concat();
        let outputs = dense(&inputs, &weights[REFINING_WEIGHTS], &weights[REFINING_BIASES], 0);
        let unit = one * one / i32::from(FEATURE_ONE);
        (*point, [logit, logit + dot(&outputs, scoring.iter().copied()).div_euclid(unit)])
    });
    Some((Estimate::new(heads), policy.collect()))
}

fn policies(evaluator: &mut Evaluator, grid: &Grid, cells: CellSet) -> Logits {
    let mut logits = Vec::new();
    evaluator.policy(grid, cells.clone(), |_, logit| logits.push(logit));
    let refined = evaluator.refined_policy(grid, cells, i16::MAX.into()).into_iter().zip(logits);
    refined.map(|((cell, refined), logit)| (cell.point(), [logit, refined])).collect()
}

#[test]
fn every_instruction_set_equals_the_scalar_reference() {
    let network = Network::embedded();
    let mut random = fastrand::Rng::with_seed(1);
    let mut compared = 0;
    for (rule, size) in [(Rule::Freestyle, 20), (Rule::Standard, 9), (Rule::Renju, 15)] {
        for (name, level) in [vec![("none", Level::fallback())], internals::levels()].concat() {
            let mut game = Game::new(Variant::gomoku(rule, size).unwrap());
            let mut grid = Grid::with_level(&game, level);
            let mut evaluator = Evaluator::new(&network, &grid);
            while game.outcome().is_none() && game.moves().len() < 50 {
                if let Some((value, policy)) = value_and_policy(network.weights(), &game) {
                    let cells = policy.iter().map(|&(point, _)| point.into()).collect();
                    let logits = policies(&mut evaluator, &grid, cells);
                    assert_eq!((evaluator.estimate(&grid), logits), (value, policy), "{name}");
                    compared += 1;
                }
                let cell = random.choice(grid.candidates().collect::<Vec<_>>()).unwrap();
                game.play(cell.point()).unwrap();
                grid.play(cell);
            }
        }
    }
    assert!(compared > 50);
}

#[test]
fn a_changed_file_is_refused() {
    let bytes = Network::embedded().to_bytes();
    assert!(Network::from_bytes(&bytes).is_ok());
    let error_with = |index: usize| {
        let mut bytes = bytes.clone();
        bytes[index] ^= 2;
        Network::from_bytes(&bytes).err()
    };
    assert_eq!(error_with(0), Some(NetworkError::NotANetwork));
    assert_eq!(error_with(4), Some(NetworkError::Version(7)));
    assert_eq!(error_with(5), Some(NetworkError::Rules));
    assert_eq!(error_with(1_000), Some(NetworkError::Damaged));
}
