//! How well two sets of games can be told apart: logistic regression, cross-validated.

const FOLDS: usize = 5;
const STEPS: usize = 400;
const LEARNING_RATE: f64 = 0.5;

struct Example<const N: usize> {
    features: [f64; N],
    is_first: bool,
}

/// The area under the ROC curve on held-out examples: a half if the sets look alike, 1 if they never do.
pub fn held_out_auc<const N: usize>(first: &[[f64; N]], second: &[[f64; N]]) -> f64 {
    let examples = standardized(first, second);
    let mut scores = [Vec::new(), Vec::new()];
    for fold in 0..FOLDS {
        let part = |held_out: bool| {
            let numbered = examples.iter().enumerate();
            numbered
                .filter(move |(index, _)| (index % FOLDS == fold) == held_out)
                .map(|(_, example)| example)
        };
        let model = Model::fit(&part(false).collect::<Vec<_>>());
        for example in part(true) {
            scores[usize::from(example.is_first)].push(model.logit(&example.features));
        }
    }
    auc(&scores[1], &scores[0])
}

/// The chance that a value from `high` exceeds one from `low`, a tie counting a half.
pub fn auc(high: &[f64], low: &[f64]) -> f64 {
    let pairs = high.iter().flat_map(|a| low.iter().map(move |b| f64::from(a.total_cmp(b) as i8)));
    0.5 + 0.5 * pairs.sum::<f64>() / (high.len() * low.len()) as f64
}

fn standardized<const N: usize>(first: &[[f64; N]], second: &[[f64; N]]) -> Vec<Example<N>> {
    let labelled = first.iter().map(|row| (row, true)).chain(second.iter().map(|row| (row, false)));
    let mut examples: Vec<_> =
        labelled.map(|(&features, is_first)| Example { features, is_first }).collect();
    let count = examples.len() as f64;
    for column in 0..N {
        let values = || examples.iter().map(|example| example.features[column]);
        let mean = values().sum::<f64>() / count;
        let spread = (values().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt();
        for example in &mut examples {
            example.features[column] = (example.features[column] - mean) / spread.max(1e-9);
        }
    }
    examples
}

struct Model<const N: usize> {
    weights: [f64; N],
    bias: f64,
}

impl<const N: usize> Model<N> {
    fn fit(examples: &[&Example<N>]) -> Self {
        let mut model = Self { weights: [0.0; N], bias: 0.0 };
        let rate = LEARNING_RATE / examples.len() as f64;
        for _ in 0..STEPS {
            let chance =
                |example: &Example<N>| 1.0 / (1.0 + (-model.logit(&example.features)).exp());
            let errors: Vec<f64> = examples
                .iter()
                .map(|example| f64::from(example.is_first) - chance(example))
                .collect();
            for (example, error) in examples.iter().zip(errors) {
                model.bias += rate * error;
                for (weight, feature) in model.weights.iter_mut().zip(example.features) {
                    *weight += rate * error * feature;
                }
            }
        }
        model
    }

    fn logit(&self, features: &[f64; N]) -> f64 {
        self.bias + self.weights.iter().zip(features).map(|(weight, x)| weight * x).sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_a_difference_only_where_there_is_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut sample =
            |shift: f64| -> Vec<_> { (0..200).map(|_| [rng.f64(), rng.f64() - shift]).collect() };
        assert!((held_out_auc(&sample(0.0), &sample(0.0)) - 0.5).abs() < 0.1);
        // Uniform values half their range apart are in order seven times in eight.
        assert!((held_out_auc(&sample(0.5), &sample(0.0)) - 0.875).abs() < 0.05);
    }
}
