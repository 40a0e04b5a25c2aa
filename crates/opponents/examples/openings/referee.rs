//! What a point in an opening is worth, by longer searches than any opponent makes.

use std::collections::HashMap;

use sparring_engine::{Engine, Limits};
use sparring_rules::opening::{Action, Seat, SeatedGame, Step};
use sparring_rules::{Color, Game, Point};

/// For one position, and for a ranking of moves.
const NODES: u64 = 300_000;
const RANKING_NODES: u64 = 900_000;
/// How many fourth moves are tried against the offers that follow them.
const FOURTH_MOVES: usize = 4;

#[derive(Default)]
pub struct Referee {
    engine: Engine,
    /// The best moves and the mover's chance after each, by position and by how many were wanted.
    known: HashMap<(String, usize), Vec<(Point, f64)>>,
}

impl Referee {
    /// The chance of `seat` if both play the rest of the opening well. Stones that are still to be
    /// placed before a swap are taken to leave a level game.
    pub fn chance(&mut self, game: &SeatedGame, seat: Seat) -> f64 {
        let of_black =
            |chance| if game.color(seat) == Color::Black { chance } else { 1.0 - chance };
        let options: Vec<Action> = match game.step() {
            Some(Step::Choose { alternative }) => [Color::Black, Color::White]
                .map(Action::Take)
                .into_iter()
                .chain(alternative)
                .collect(),
            Some(Step::Name { most }) => (1..=most).map(Action::Name).collect(),
            Some(Step::Offer { left }) => return of_black(self.worst_offer(game, left)),
            Some(Step::Keep) => game.offers().iter().copied().map(Action::Place).collect(),
            Some(Step::Place { .. }) if game.may_swap() => return 0.5,
            Some(Step::Place { zone, .. }) => {
                let variant = game.game().variant();
                let outside = variant.points().filter(|&point| !zone.contains(point, variant));
                let tried = if game.game().moves().len() == 3 { FOURTH_MOVES } else { 1 };
                let limits = Limits::default().nodes(NODES).lines(tried).exclude(outside);
                let lines = self.search(game.game(), &limits, tried);
                lines.into_iter().map(|(point, _)| Action::Place(point)).collect()
            }
            _ => {
                let chance = self.search(game.game(), &Limits::default().nodes(NODES), 1)[0].1;
                return if game.color(seat) == game.game().turn() { chance } else { 1.0 - chance };
            }
        };
        let actor = game.actor();
        let best = options.into_iter().fold(0.0, |best: f64, action| {
            let mut after = game.clone();
            after.apply(action).expect("each option is legal");
            best.max(self.chance(&after, actor))
        });
        if seat == actor { best } else { 1.0 - best }
    }

    fn worst_offer(&mut self, game: &SeatedGame, count: u8) -> f64 {
        // Every number that may be named shares one ranking, in which a move may have a mirror image.
        let (lines, nodes) = match (game.named(), count) {
            (None, 2) => (4, NODES),
            _ => (20, RANKING_NODES),
        };
        let ranked = self.search(game.game(), &Limits::default().nodes(nodes).lines(lines), lines);
        let mut offering = game.clone();
        let distinct =
            ranked.into_iter().filter(|line| offering.apply(Action::Place(line.0)).is_ok());
        distinct.take(count.into()).last().expect("black has a move").1
    }

    fn search(&mut self, game: &Game, limits: &Limits, lines: usize) -> Vec<(Point, f64)> {
        let position = format!("{:?} {:?}", game.variant(), game.moves());
        let search = || {
            self.engine.clear();
            let found = self.engine.search(game, limits).lines;
            found.iter().map(|line| (line.point, line.score.win_chance())).collect()
        };
        self.known.entry((position, lines)).or_insert_with(search).clone()
    }
}
