//! What this person notices and how they like to play, learned from their moves so far.

use std::array;

use sparring_engine::{Position, Threat};
use sparring_rules::{Color, Point};

use crate::gomoku::instinct::{self, Matter};

/// How often a stranger is taken to overlook each [`Matter`].
const USUAL_LAPSES: [f32; 4] = [0.08, 0.12, 0.25, 0.3];
/// How many observations that guess is worth.
const PRIOR_WEIGHT: f32 = 2.5;
/// A stranger's quiet moves, as made-up observations of each [`Style`].
const USUAL_STYLES: [f32; 4] = [0.35, 0.55, 0.25, 0.25];
/// The points among which a wandering stone is taken to fall.
const WANDERING_ROOM: f32 = 80.0;

/// The reason for a move when nothing presses.
#[derive(Clone, Copy)]
enum Style {
    Building,
    Balancing,
    Blocking,
    Wandering,
}

#[derive(Clone, Copy, Default)]
struct Record {
    chances: f32,
    lapses: f32,
}

pub struct Portrait {
    /// By matter, for straight rows and for diagonals.
    records: [[Record; 2]; 4],
    styles: [f32; 4],
}

impl Default for Portrait {
    fn default() -> Self {
        Self { records: Default::default(), styles: USUAL_STYLES }
    }
}

impl Portrait {
    /// Learns from the person's playing `point` in `position`.
    pub fn observe(&mut self, position: &Position, point: Point) {
        let mut is_quiet = true;
        for matter in Matter::ALL {
            let Some(first) = matter.points(position).next() else { continue };
            let saw_to_it = match matter {
                // A four of one's own, or a block from further off, also answers a three.
                Matter::BlockThree if is_quiet => position.replies().any(|reply| reply == point),
                _ => matter.points(position).any(|answer| answer == point),
            };
            let record = &mut self.records[matter as usize]
                [usize::from(matter.is_diagonal(position, first))];
            record.chances += 1.0;
            record.lapses += f32::from(!saw_to_it);
            if saw_to_it {
                return;
            }
            is_quiet = false;
        }
        let pulls = Pulls::among(position, lively_points(position));
        let blame = self.explain(pulls.shares(point), WANDERING_ROOM.recip());
        let total: f32 = blame.iter().sum();
        for (style, blame) in self.styles.iter_mut().zip(blame) {
            *style += blame / total;
        }
    }

    /// The share of their quiet moves that only block.
    pub fn defensiveness(&self) -> f32 {
        self.share(Style::Blocking)
    }

    /// The share of their quiet moves that build nothing of their own.
    pub fn passiveness(&self) -> f32 {
        self.share(Style::Blocking) + self.share(Style::Wandering)
    }

    /// How far they are someone who blocks every three and makes nothing of their own, from 0 to 1.
    pub fn must_be_led(&self) -> f32 {
        self.lapse(Matter::ExtendThree, false) * (1.0 - self.lapse(Matter::BlockThree, false))
    }

    /// Their lapses against a stranger's: 1 at first, and near 0 for someone who misses nothing.
    ///
    /// Not extending a three is left out, since a careful defender does not either.
    pub fn carelessness(&self) -> f32 {
        let heedless = |of: &Self| {
            (of.share(Style::Wandering) + 0.6 * of.share(Style::Building))
                * (1.0 - of.defensiveness()).powi(2)
        };
        let (mut lapses, mut expected) = (0.7 * heedless(self) / heedless(&Self::default()), 0.7);
        for matter in [Matter::MakeFive, Matter::BlockFour, Matter::BlockThree] {
            for record in self.records[matter as usize] {
                lapses += record.lapses;
                expected += record.chances * USUAL_LAPSES[matter as usize];
            }
        }
        lapses / expected
    }

    /// The chance that they overlook `matter`. A lapse in the other kind of direction counts half.
    pub fn lapse(&self, matter: Matter, is_diagonal: bool) -> f32 {
        let direction = if is_diagonal { 1.3 } else { 0.8 };
        let mut guess = USUAL_LAPSES[matter as usize] * self.carelessness() * direction;
        if matter == Matter::ExtendThree {
            guess = guess.max(self.passiveness().powi(2));
        }
        let records = self.records[matter as usize];
        let (alike, unlike) =
            (records[usize::from(is_diagonal)], records[usize::from(!is_diagonal)]);
        let lapses = PRIOR_WEIGHT * guess.min(0.95) + alike.lapses + 0.5 * unlike.lapses;
        lapses / (PRIOR_WEIGHT + alike.chances + 0.5 * unlike.chances)
    }

    /// Their likelier moves in `position` with the chance of each, likeliest first. What is left of
    /// the whole goes to moves of no consequence.
    pub fn forecast(&self, position: &Position) -> Vec<(Point, f32)> {
        const NEGLIGIBLE: f32 = 0.1;
        let mut moves: Vec<(Point, f32)> = Vec::new();
        let mut add = |pulls: Pulls, chance: f32, wandering: f32| {
            for &(point, _) in &pulls.points {
                let chance =
                    chance * self.explain(pulls.shares(point), wandering).iter().sum::<f32>();
                match moves.iter_mut().find(|(known, _)| *known == point) {
                    Some((_, known)) => *known += chance,
                    None => moves.push((point, chance)),
                }
            }
        };
        let mut undecided = 1.0;
        for matter in Matter::ALL {
            let Some(first) = matter.points(position).next() else { continue };
            let lapse = self.lapse(matter, matter.is_diagonal(position, first));
            let pulls = Pulls::among(position, matter.points(position));
            let evenly = (pulls.points.len() as f32).recip();
            add(pulls, undecided * (1.0 - lapse), evenly);
            undecided *= lapse;
        }
        if undecided > NEGLIGIBLE {
            add(Pulls::among(position, lively_points(position)).strongest(), undecided, 0.0);
        }
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves
    }

    /// The chance of a move by way of each style, given its chance under each.
    fn explain(&self, [building, balancing, blocking]: [f32; 3], wandering: f32) -> [f32; 4] {
        [
            building * self.share(Style::Building),
            balancing * self.share(Style::Balancing),
            blocking * self.share(Style::Blocking),
            wandering * self.share(Style::Wandering),
        ]
    }

    fn share(&self, style: Style) -> f32 {
        self.styles[style as usize] / self.styles.iter().sum::<f32>()
    }
}

/// How strongly some points pull at someone who builds, who balances and who blocks.
struct Pulls {
    points: Vec<(Point, [f32; 3])>,
    totals: [f32; 3],
}

impl Pulls {
    fn among(position: &Position, points: impl Iterator<Item = Point>) -> Self {
        let person = position.turn();
        let mut pulls = Self { points: Vec::with_capacity(64), totals: [0.0; 3] };
        for point in points {
            let [own, other] =
                [person, !person].map(|color| 0.1 + instinct::promise(position, point, color));
            let pull = [own.powi(5), (own + other).powi(7), other.powi(7)];
            pulls.totals = array::from_fn(|style| pulls.totals[style] + pull[style]);
            pulls.points.push((point, pull));
        }
        pulls
    }

    /// Keeps the points worth a thought. Their shares stay as they were.
    fn strongest(mut self) -> Self {
        self.points.retain(|(_, pull)| {
            pull.iter().zip(self.totals).any(|(pull, total)| *pull > 0.05 * total)
        });
        self
    }

    fn shares(&self, point: Point) -> [f32; 3] {
        let found = self.points.iter().find(|(known, _)| *known == point);
        found.map_or([0.0; 3], |(_, pull)| array::from_fn(|style| pull[style] / self.totals[style]))
    }
}

/// The legal points where either side would build something.
fn lively_points(position: &Position) -> impl Iterator<Item = Point> {
    let mover: Color = position.turn();
    let only_theirs = move |&point: &Point| {
        position.threat(point, mover) == Threat::None && instinct::is_playable(position, point)
    };
    position
        .threats(mover, Threat::Building)
        .chain(position.threats(!mover, Threat::Building).filter(only_theirs))
}
