use sparring_rules::Throw;

use crate::{Odds, Round};

const ORDERS: usize = 4;
/// Contexts are made of the person's throws, the computer's, or both.
const VIEWS: usize = 3;
const COUNT_DECAY: f32 = 0.9;
const RECORD_DECAY: f32 = 0.97;

/// Mixes context counts of several orders, and their rotations, by their recent record.
#[derive(Clone, Debug)]
pub struct Reader {
    tables: Vec<Table>,
    last: [usize; ORDERS],
}

#[derive(Clone, Debug)]
struct Table {
    order: usize,
    view: usize,
    counts: Vec<[f32; 3]>,
    record: [f32; 3],
}

impl Table {
    fn context(&self, last: &[usize]) -> usize {
        let symbol = |round: usize| [round / 3, round % 3, round][self.view];
        last[..self.order].iter().fold(0, |context, &round| context * 9 + symbol(round))
    }

    fn odds(&self, last: &[usize], rotation: usize) -> Odds {
        let mut counts = self.counts[self.context(last)].map(|count| count + 0.1);
        counts.rotate_right(rotation);
        Odds::in_proportion_to(counts)
    }
}

impl Reader {
    pub fn new() -> Self {
        let table = |index: usize| {
            let (order, view) = (index / VIEWS, index % VIEWS);
            let counts = vec![[0.0; 3]; 9_usize.pow(order as u32)];
            Table { order, view, counts, record: [0.0; 3] }
        };
        Self { tables: (0..ORDERS * VIEWS).map(table).collect(), last: [0; ORDERS] }
    }

    pub fn observe(&mut self, round: Round) {
        for table in &mut self.tables {
            for rotation in 0..3 {
                let given = table.odds(&self.last, rotation).of(round.person) - 1.0 / 3.0;
                table.record[rotation] = table.record[rotation] * RECORD_DECAY + given;
            }
            let context = table.context(&self.last);
            table.counts[context] = table.counts[context].map(|count| count * COUNT_DECAY);
            table.counts[context][round.person as usize] += 1.0;
        }
        self.last.rotate_right(1);
        self.last[0] = round.index();
    }

    /// The odds of the person's next throw.
    pub fn odds(&self) -> Odds {
        let mut mixed = [0.0; 3];
        for table in &self.tables {
            for (rotation, record) in table.record.iter().enumerate() {
                let odds = table.odds(&self.last, rotation);
                for throw in Throw::ALL {
                    mixed[throw as usize] += record.exp() * odds.of(throw);
                }
            }
        }
        Odds::in_proportion_to(mixed)
    }

    /// The throw that does best against the person. `seed` should be fresh for each round.
    pub fn winning_throw(&self, seed: u64) -> Throw {
        self.throw(1.0, seed)
    }

    /// The throw that does worst against the person.
    pub fn losing_throw(&self, seed: u64) -> Throw {
        self.throw(-1.0, seed)
    }

    fn throw(&self, sign: f32, seed: u64) -> Throw {
        let (odds, mut rng) = (self.odds(), fastrand::Rng::with_seed(seed));
        let values = Throw::ALL.map(|throw| (sign * odds.gain(throw) + 0.05 * rng.f32(), throw));
        values.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Throw::Rock, |best| best.1)
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}
