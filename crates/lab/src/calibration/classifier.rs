//! How well two sets of games can be told apart, by logistic regression and by boosted trees.

const FOLDS: usize = 5;
const REGRESSION_STEPS: usize = 300;
const REGRESSION_RATE: f64 = 0.3;
/// Holds the weights back, as that many examples of no difference would.
const RIDGE: f64 = 15.0;
const TREES: usize = 120;
const TREE_DEPTH: u32 = 3;
const TREE_RATE: f64 = 0.06;
/// A leaf's examples must have this much curvature, of which each has at most a quarter.
const LEAST_LEAF: f64 = 3.0;
const BINS: usize = 24;

struct Example {
    /// Standardised.
    features: Vec<f64>,
    /// The quantile of each feature.
    bins: Vec<u8>,
    is_first: bool,
}

type Scorer = Box<dyn Fn(&Example) -> f64>;

/// The areas under the ROC curves of regression and of trees, on held-out examples: a half if the
/// sets look alike, 1 if they never do.
pub fn held_out_aucs(first: &[Vec<f64>], second: &[Vec<f64>]) -> [f64; 2] {
    let examples = examples(first, second);
    [regression, boosted_trees].map(|fit: fn(&[&Example]) -> Scorer| {
        let mut scores = [Vec::new(), Vec::new()];
        for fold in 0..FOLDS {
            let part = |held_out: bool| -> Vec<&Example> {
                let indices = (0..examples.len()).filter(|at| (at % FOLDS == fold) == held_out);
                indices.map(|at| &examples[at]).collect()
            };
            let score = fit(&part(false));
            for example in part(true) {
                scores[usize::from(example.is_first)].push(score(example));
            }
        }
        auc(&scores[1], &scores[0])
    })
}

/// The chance that a value from `high` exceeds one from `low`, a tie counting a half.
pub fn auc(high: &[f64], low: &[f64]) -> f64 {
    let pairs = high.iter().flat_map(|a| low.iter().map(move |b| f64::from(a.total_cmp(b) as i8)));
    0.5 + 0.5 * pairs.sum::<f64>() / (high.len() * low.len()) as f64
}

fn examples(first: &[Vec<f64>], second: &[Vec<f64>]) -> Vec<Example> {
    let labelled = first.iter().map(|row| (row, true)).chain(second.iter().map(|row| (row, false)));
    let example = |(row, is_first): (&Vec<f64>, _)| Example {
        features: row.clone(),
        bins: Vec::new(),
        is_first,
    };
    let mut examples: Vec<_> = labelled.map(example).collect();
    let count = examples.len();
    for column in 0..first[0].len() {
        let mut values: Vec<f64> = examples.iter().map(|it| it.features[column]).collect();
        values.sort_by(f64::total_cmp);
        let mean = values.iter().sum::<f64>() / count as f64;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        let spread = (squares / count as f64).sqrt().max(1e-9);
        for example in &mut examples {
            let value = example.features[column];
            // The middle rank among equals, so that a rare value gets a bin apart from a common one.
            let ranks =
                values.partition_point(|&v| v < value) + values.partition_point(|&v| v <= value);
            example.bins.push((ranks * BINS / (2 * count)) as u8);
            example.features[column] = (value - mean) / spread;
        }
    }
    examples
}

fn chance(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}

/// The log-odds of the first set, knowing nothing.
fn base_rate(examples: &[&Example]) -> f64 {
    let firsts = examples.iter().filter(|example| example.is_first).count();
    (firsts as f64 / (examples.len() - firsts) as f64).ln()
}

fn regression(examples: &[&Example]) -> Scorer {
    let logit = |weights: &[f64], example: &Example| {
        weights.iter().zip(&example.features).map(|(weight, x)| weight * x).sum::<f64>()
    };
    let (mut weights, mut bias) = (vec![0.0; examples[0].features.len()], base_rate(examples));
    let rate = REGRESSION_RATE / examples.len() as f64;
    for _ in 0..REGRESSION_STEPS {
        let error = |it: &&Example| f64::from(it.is_first) - chance(bias + logit(&weights, it));
        let errors: Vec<f64> = examples.iter().map(error).collect();
        weights.iter_mut().for_each(|weight| *weight *= 1.0 - rate * RIDGE);
        for (example, error) in examples.iter().zip(errors) {
            bias += rate * error;
            for (weight, feature) in weights.iter_mut().zip(&example.features) {
                *weight += rate * error * feature;
            }
        }
    }
    Box::new(move |example| bias + logit(&weights, example))
}

fn boosted_trees(examples: &[&Example]) -> Scorer {
    let base = base_rate(examples);
    let (mut logits, mut trees) = (vec![base; examples.len()], Vec::new());
    for _ in 0..TREES {
        let residuals = examples.iter().zip(&logits).map(|(&example, &logit)| {
            let chance = chance(logit);
            (example, [f64::from(example.is_first) - chance, chance * (1.0 - chance)])
        });
        let tree = Tree::grow(residuals.collect(), TREE_DEPTH);
        logits.iter_mut().zip(examples).for_each(|(logit, it)| *logit += tree.value(it));
        trees.push(tree);
    }
    Box::new(move |example| base + trees.iter().map(|tree| tree.value(example)).sum::<f64>())
}

enum Tree {
    Leaf(f64),
    Split { column: usize, last_left_bin: u8, sides: Box<[Tree; 2]> },
}

impl Tree {
    /// From each example's error and curvature, by Newton's method.
    fn grow(rows: Vec<(&Example, [f64; 2])>, depth: u32) -> Self {
        let add = |sum: [f64; 2], more: [f64; 2]| [sum[0] + more[0], sum[1] + more[1]];
        let gain = |[error, curvature]: [f64; 2]| error * error / (curvature + 1.0);
        let all = rows.iter().fold([0.0; 2], |sum, row| add(sum, row.1));
        let (mut most, mut best) = (gain(all), None);
        for column in (0..rows[0].0.bins.len()).filter(|_| depth > 0) {
            let mut bins = [[0.0; 2]; BINS];
            for (example, residual) in &rows {
                let bin = &mut bins[usize::from(example.bins[column])];
                *bin = add(*bin, *residual);
            }
            let mut left = [0.0; 2];
            for (bin, sum) in (0..).zip(bins) {
                left = add(left, sum);
                let right = add(all, left.map(|sum| -sum));
                if left[1].min(right[1]) >= LEAST_LEAF && gain(left) + gain(right) > most {
                    (most, best) = (gain(left) + gain(right), Some((column, bin)));
                }
            }
        }
        let Some((column, last_left_bin)) = best else {
            return Self::Leaf(TREE_RATE * all[0] / (all[1] + 1.0));
        };
        let (left, right) = rows.into_iter().partition(|row| row.0.bins[column] <= last_left_bin);
        let sides = Box::new([left, right].map(|side| Self::grow(side, depth - 1)));
        Self::Split { column, last_left_bin, sides }
    }

    fn value(&self, example: &Example) -> f64 {
        match self {
            Self::Leaf(value) => *value,
            Self::Split { column, last_left_bin, sides } => {
                sides[usize::from(example.bins[*column] > *last_left_bin)].value(example)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(seed: u64, shift: f64, width: f64) -> Vec<Vec<f64>> {
        let mut rng = fastrand::Rng::with_seed(seed);
        (0..300).map(|_| vec![rng.f64(), (rng.f64() - 0.5) * width + shift]).collect()
    }

    #[test]
    fn both_find_a_difference_only_where_there_is_one() {
        for auc in held_out_aucs(&sample(1, 0.0, 1.0), &sample(2, 0.0, 1.0)) {
            assert!((auc - 0.5).abs() < 0.07, "{auc}");
        }
        // Uniform values half their range apart are in order seven times in eight.
        for auc in held_out_aucs(&sample(1, 0.5, 1.0), &sample(2, 0.0, 1.0)) {
            assert!((auc - 0.875).abs() < 0.05, "{auc}");
        }
    }

    #[test]
    fn only_trees_find_a_difference_of_spread() {
        let [regression, trees] = held_out_aucs(&sample(1, 0.0, 4.0), &sample(2, 0.0, 1.0));
        assert!(regression < 0.6 && trees > 0.8, "{regression}, {trees}");
    }
}
