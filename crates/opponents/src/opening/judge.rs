//! Black's chance in an opening, allowing for the zones and offers that are still to come.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use sparring_engine::{Engine, Limits, Position};
use sparring_rules::opening::{Action, Refusal, SeatedGame, Step};
use sparring_rules::{Color, Point};

use super::after;
use super::proposals::{allowed_points, canonical};

/// How many of the engine's best moves are followed into the rest of the opening.
const STONES_TRIED: usize = 4;
/// Finding them gets one of so many shares of the nodes.
const SHARES: u64 = 4;
/// How many of the network's favourite moves are searched as offers.
const OFFERS_TRIED: usize = 32;

pub struct Judge<'a> {
    pub engine: &'a mut Engine,
    pub stop: &'a AtomicBool,
}

impl Judge<'_> {
    /// Stones that someone must place before a swap are judged as if they were ordinary moves.
    pub fn chance(&mut self, game: &SeatedGame, nodes: u64) -> f64 {
        let is_black = game.game().turn() == Color::Black;
        let best = match game.step() {
            Some(Step::Offer { left }) => self.offers(game, left, nodes).pop(),
            Some(Step::Place { .. }) if !game.may_swap() => {
                let stones = self.stones(game, nodes).into_iter();
                stones.reduce(|best, next| if (next.1 > best.1) == is_black { next } else { best })
            }
            _ => self.search(game, Limits::default(), nodes).pop(),
        };
        best.map_or(0.5, |(_, chance)| chance)
    }

    /// The likeliest stones in the zone, with black's chance after each.
    pub fn stones(&mut self, game: &SeatedGame, nodes: u64) -> Vec<(Point, f64)> {
        let (mut distinct, mut seen) = (allowed_points(game), BTreeSet::new());
        distinct.retain(|&point| seen.insert(canonical(after(game, Action::Place(point)).game())));
        let best = self.best_among(game, &distinct, STONES_TRIED, nodes / SHARES);
        let points = Vec::from_iter(best.into_iter().map(|(point, _)| point));
        self.after_each(game, &points, nodes - nodes / SHARES)
    }

    pub fn after_each(
        &mut self,
        game: &SeatedGame,
        points: &[Point],
        nodes: u64,
    ) -> Vec<(Point, f64)> {
        let judged = points.iter().map(|&point| {
            (point, self.chance(&after(game, Action::Place(point)), nodes / points.len() as u64))
        });
        judged.collect()
    }

    /// Black's best `count` moves of which no two are equivalent, best first.
    pub fn offers(&mut self, game: &SeatedGame, count: u8, nodes: u64) -> Vec<(Point, f64)> {
        let distinct = distinct_offers(game);
        let mut offers = self.best_among(game, &distinct, count.into(), nodes);
        // A search that is cut short ranks fewer, and then the network's order must do.
        let rest =
            distinct.into_iter().filter(|point| offers.iter().all(|known| known.0 != *point));
        offers.extend(Vec::from_iter(rest.map(|point| (point, 0.0))));
        offers.truncate(count.into());
        offers
    }

    fn best_among(
        &mut self,
        game: &SeatedGame,
        points: &[Point],
        count: usize,
        nodes: u64,
    ) -> Vec<(Point, f64)> {
        let others = game.game().variant().points().filter(|point| !points.contains(point));
        self.search(game, Limits::default().lines(count).exclude(others), nodes)
    }

    /// The mover's best moves, with black's chance after each.
    fn search(&mut self, game: &SeatedGame, limits: Limits, nodes: u64) -> Vec<(Point, f64)> {
        let (game, limits) = (game.game(), limits.nodes(nodes.max(1)));
        let lines = self.engine.search_with(game, &limits, self.stop, &mut |_| {}).lines;
        let of_black = |chance| if game.turn() == Color::Black { chance } else { 1.0 - chance };
        lines.iter().map(|line| (line.point, of_black(line.score.win_chance()))).collect()
    }
}

/// The network's favourite moves, best first, of which no two are equivalent.
fn distinct_offers(game: &SeatedGame) -> Vec<Point> {
    let position = Position::new(game.game());
    let mut ranked =
        Vec::from_iter(allowed_points(game).into_iter().map(|at| (at, position.policy(at))));
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    // Only the rules know what is equivalent, and they say so of a second offer.
    let mut offered = Vec::<(Point, SeatedGame)>::new();
    for (point, _) in ranked {
        let is_same = |(_, one): &(Point, SeatedGame)| {
            matches!(one.clone().apply(Action::Place(point)), Err(Refusal::Equivalent(..)))
        };
        let mut one = game.clone();
        if !offered.iter().any(is_same) && one.apply(Action::Place(point)).is_ok() {
            offered.push((point, one));
        }
        if offered.len() == OFFERS_TRIED {
            break;
        }
    }
    offered.into_iter().map(|(point, _)| point).collect()
}

#[cfg(test)]
mod tests {
    use sparring_rules::opening::OpeningRule;
    use sparring_rules::{Game, NamedOpening, Rule, Variant};

    use super::*;

    #[test]
    fn black_is_worse_off_where_it_is_left_its_second_best_fifth_move() {
        let chance = |rule, opening: NamedOpening| {
            let start = Game::new(Variant::gomoku(Rule::Renju, 15).unwrap());
            let mut game = SeatedGame::new(start, rule);
            opening.moves().into_iter().for_each(|it| game.apply(Action::Place(it)).unwrap());
            let mut judge = Judge { engine: &mut Engine::new(), stop: &false.into() };
            judge.chance(&after(&game, Action::Take(Color::Black)), 200_000)
        };
        let cost = |it| chance(OpeningRule::Soosyrv8, it) - chance(OpeningRule::Rif, it);
        let costs = Vec::from_iter(NamedOpening::all().map(cost));
        assert!(costs.iter().sum::<f64>() / costs.len() as f64 > 0.03, "{costs:?}");
        assert!(costs.iter().all(|&cost| cost > -0.1), "{costs:?}");
    }
}
