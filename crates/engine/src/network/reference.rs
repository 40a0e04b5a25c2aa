//! The network in plain scalar arithmetic, straight from its weights: what every kernel must equal.

use sparring_rules::{Game, Point, Rule, Variant};

use super::{Evaluator, Network, NetworkError, Regions, layout::*};
use crate::{
    board::Grid,
    score::{MAX_ESTIMATE, POINTS_PER_LOGIT},
    workshop::{self, Feature, FeatureReader},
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

fn value_and_policy(weights: &[i16], game: &Game) -> Option<(i32, Vec<(Point, i32)>)> {
    let mut points = Vec::new();
    let role = FeatureReader::new(game)
        .read(|point, _, seen| points.push((point, point_features(weights, seen))))?;
    let regions = Regions::new(game.variant().size());
    let pairs: Vec<_> = regions
        .blocks()
        .map(|blocks| {
            let inside =
                points.iter().filter(|(point, _)| blocks.contains(&regions.block_of(*point)));
            pairs_of(sum(inside.map(|&(_, features)| features)))
        })
        .collect();
    let totals = [sum(points.iter().map(|&(_, features)| features)), sum(pairs.iter().copied())];
    let inputs: Vec<_> = totals.concat().iter().map(|&total| total.min(DENSE_MAX.into())).collect();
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

    let one = i32::from(DENSE_ONE);
    let sum = dot(&second, weights[VALUE_WEIGHTS].iter().map(|&weight| weight.into()));
    let logit = sum.div_euclid(one) + i32::from(weights[VALUE_BIAS.start]);
    let policy = points.iter().map(|(point, features)| {
        let around = regions.around_blocks().nth(regions.block_of(*point)).unwrap().map(|region| {
            let unit = one * i32::from(PAIR_ONE / FEATURE_ONE);
            dot(&pairs[region], for_regions.iter().copied()).div_euclid(unit)
        });
        let own = dot(features, for_points.iter().copied()).div_euclid(one);
        (*point, own + around.iter().sum::<i32>())
    });
    Some(((logit * POINTS_PER_LOGIT / one).clamp(-MAX_ESTIMATE, MAX_ESTIMATE), policy.collect()))
}

#[test]
fn every_instruction_set_equals_the_scalar_reference() {
    let network = Network::embedded();
    let mut random = fastrand::Rng::with_seed(1);
    let mut compared = 0;
    for (rule, size) in [(Rule::Freestyle, 20), (Rule::Standard, 9), (Rule::Renju, 15)] {
        for (name, level) in workshop::levels() {
            let mut game = Game::new(Variant::gomoku(rule, size).unwrap());
            let mut grid = Grid::with_level(&game, level);
            let mut evaluator = Evaluator::new(&network, &grid);
            while game.outcome().is_none() && game.moves().len() < 50 {
                if let Some((value, policy)) = value_and_policy(network.weights(), &game) {
                    let mut logits = Vec::new();
                    let cells = policy.iter().map(|&(point, _)| point.into()).collect();
                    evaluator
                        .policy(&grid, cells, |cell, logit| logits.push((cell.point(), logit)));
                    assert_eq!((evaluator.value(&grid), logits), (value, policy), "{name}");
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
    assert_eq!(error_with(4), Some(NetworkError::Version(0)));
    assert_eq!(error_with(5), Some(NetworkError::Rules));
    assert_eq!(error_with(1_000), Some(NetworkError::Damaged));
}
