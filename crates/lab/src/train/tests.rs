use std::ops::Range;

use sparring_engine::{
    Engine, Position,
    internals::{
        self,
        layout::{self, HEADS, SECOND},
    },
};

use super::{
    data::Features,
    losses::{DRAW_SHARE, Losses, RANGE_SHARE, UNREFINED_SHARE},
    *,
};
use crate::selfplay::{self, shard::Record};

fn games(count: usize) -> Vec<Record> {
    let (mut engine, mut random) = (Engine::with_memory(1 << 16), Rng::with_seed(1));
    selfplay::play_games(&mut engine, count, 100, &mut random).unwrap()
}

fn samples_of(records: &[Record]) -> (Features, Vec<Sample>) {
    let (mut data, mut samples) = Default::default();
    records.iter().for_each(|record| Features::add_game(&mut data, record, &mut samples).unwrap());
    (data, samples)
}

#[test]
fn the_values_gradient_matches_finite_differences() {
    check_gradient(layout::VALUE_HEAD, 0.0);
}

#[test]
fn the_ranges_gradient_matches_finite_differences() {
    check_gradient(layout::RANGE_HEADS, RANGE_SHARE);
}

#[test]
fn the_draws_gradient_matches_finite_differences() {
    check_gradient(layout::DRAW_HEAD, 0.0);
}

/// With the other heads held still, as the range's loss is kept from pulling on the value.
fn check_gradient(heads: Range<usize>, range_share: f64) {
    let (data, mut samples) = samples_of(&games(1));
    samples.truncate(3);
    samples[0].is_drawn = true;
    let mut random = Rng::with_seed(2);
    let mut weights = Parameters::random(&mut random).rounded_weights();
    // Rounded weights put many sums exactly on a clip's corner, where there is no slope to match.
    weights.iter_mut().for_each(|weight| *weight += 0.02 * random.f32());
    for other in (0..HEADS).filter(|head| !heads.contains(head)) {
        weights[layout::HEAD_WEIGHTS][other * SECOND..][..SECOND].fill(0.0);
    }
    let of_heads = |block: Range<usize>, width: usize| {
        block.start + heads.start * width..block.start + heads.end * width
    };
    let mut gradient = vec![0.0; WEIGHT_COUNT];
    let smooth_pass = || {
        let mut pass = Pass::new(&data, 0.5, Losses::default());
        pass.pooling.is_smooth = true;
        pass
    };
    smooth_pass().run(&weights, &samples, Some(&mut gradient));
    for block in [
        layout::OUTLINE_ROWS,
        layout::SHAPE_ROWS,
        layout::THRESHOLDS,
        layout::RELATION_ROWS,
        layout::NEIGHBOUR_SHAPE_ROWS,
        layout::FIRST_WEIGHTS,
        layout::FIRST_BIASES,
        layout::SECOND_WEIGHTS,
        layout::SECOND_BIASES,
        of_heads(layout::HEAD_WEIGHTS, SECOND),
        of_heads(layout::HEAD_BIASES, 1),
        layout::REFINING_WEIGHTS,
        layout::REFINING_BIASES,
        layout::SCORING_WEIGHTS,
        layout::SCORING_BIASES,
        layout::POLICY_WEIGHTS,
        layout::POLICY_BIASES,
    ] {
        let steepest =
            block.max_by(|&a, &b| gradient[a].abs().total_cmp(&gradient[b].abs())).unwrap();
        let loss = |nudge: f32| {
            let (mut weights, mut pass) = (weights.clone(), smooth_pass());
            weights[steepest] += nudge;
            pass.run(&weights, &samples, None);
            let ([unrefined, refined], share) = (pass.losses.policy, f64::from(UNREFINED_SHARE));
            let policy = share * unrefined + (1.0 - share) * refined;
            let Losses { value, range, draw, .. } = pass.losses;
            value + range_share * range + DRAW_SHARE * draw + 0.5 * policy
        };
        let (numerical, exact) = ((loss(5e-4) - loss(-5e-4)) / 1e-3, f64::from(gradient[steepest]));
        assert!(
            (numerical / exact - 1.0).abs() < 0.03,
            "weight {steepest}: {numerical} against {exact}"
        );
    }
}

#[test]
fn the_engine_computes_what_was_trained() {
    let weights = Parameters::from_network(&setup::network(None).unwrap()).rounded_weights();
    let mut compared = 0;
    for record in games(12) {
        let first_turn = Record { turns: record.turns.into_iter().take(1).collect(), ..record };
        let quantised = internals::points(Position::new(&first_turn.opening).evaluate());
        let (data, samples) = samples_of(&[first_turn]);
        let mut pass = Pass::new(&data, 0.0, Losses::default());
        dispatch!(Level::new(), simd => pass.merge_rows(simd, &weights));
        for sample in &samples {
            let seen = dispatch!(Level::new(), simd => pass.forward(simd, &weights, sample));
            let float = seen.heads[0] * internals::POINTS_PER_LOGIT as f32;
            assert!((float - quantised as f32).abs() < 4.0, "{float} against {quantised}");
            compared += 1;
        }
    }
    assert!(compared >= 8);
}

#[test]
fn a_checkpoint_resumes_only_its_own_run() {
    let folder = tempfile::tempdir().unwrap();
    let checkpoint =
        |run: &str| Checkpoint { path: folder.path().join("checkpoint"), run: run.into() };
    let parameters = Parameters::random(&mut Rng::with_seed(3));
    checkpoint("first\n").save(2, &parameters).unwrap();
    assert!(checkpoint("first\n").load().unwrap() == Some((2, parameters)));
    assert!(checkpoint("second\n").load().is_err());
}
