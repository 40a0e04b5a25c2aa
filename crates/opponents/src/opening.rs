//! Every opponent's part in an opening rule.
//!
//! All of them reason alike, from black's chances. They differ in how far they search, and in how
//! much they misjudge what they find.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use sparring_engine::{Engine, Limits, Position};
use sparring_rules::opening::{Action, SeatedGame, Step};
use sparring_rules::{Color, Game, Point};

use crate::{Intent, Rating, choose_move_against};

/// The nodes for one decision at level 0, and what each level multiplies them by.
const FEWEST_NODES: f64 = 400.0;
const NODES_PER_LEVEL: f64 = 1.7;
/// The most by which level 0 misjudges a chance, and the share of that left at each further level.
const GREATEST_ERROR: f64 = 0.4;
const ERROR_PER_LEVEL: f64 = 0.72;
/// Even `master` errs a little, which varies its openings.
const MASTER_ERROR: f64 = 0.02;
/// Stones before a swap are drawn at random so many times, and the most level are searched.
const PROPOSALS: usize = 60;
const SHORTLIST: usize = 8;
/// They lie this near to the stones already down.
const REACH: u8 = 3;
/// How far from level three stones may be before taking a side beats adding two more.
const CLEAR_EDGE: f64 = 0.08;

/// What the seat that is to act does next under the opening rule: one action, or all the stones or
/// offers that it owes in a row. It is empty if the opening is over.
///
/// `master` spends about `nodes`, and the others their own amount. The placebo opens like a player
/// of the person's strength, but leaves them the better side and the better move.
pub fn choose_opening(
    engine: &mut Engine,
    game: &SeatedGame,
    intent: Intent,
    person: &Rating,
    seed: u64,
    nodes: u64,
    stop: &AtomicBool,
) -> Vec<Action> {
    let level = intent.strength().unwrap_or(person.even_match()).level();
    let (nodes, error) = match intent {
        Intent::Master => (nodes, MASTER_ERROR),
        _ => (
            (FEWEST_NODES * NODES_PER_LEVEL.powf(level)) as u64,
            GREATEST_ERROR * ERROR_PER_LEVEL.powf(level),
        ),
    };
    let rng = Rng::with_seed(seed.wrapping_add(game.game().moves().len() as u64));
    let mut opener =
        Opener { engine, stop, rng, nodes, error, wants_to_lose: intent == Intent::Placebo };
    match game.step() {
        Some(Step::Place { left, zone }) => {
            let mut after = game.clone();
            let proposal = opener.proposal(&mut after, left);
            if matches!(after.step(), Some(Step::Choose { .. })) {
                return opener.level_stones(game, left).unwrap_or(proposal);
            }
            // Nobody swaps right after it, so it is an ordinary move if the zone allows that.
            let limits = Limits::default().nodes(nodes);
            let own = choose_move_against(
                opener.engine,
                game.game(),
                intent,
                person,
                seed,
                &limits,
                stop,
            );
            let own = own
                .map(|choice| choice.point)
                .filter(|&point| zone.contains(point, game.game().variant()));
            own.map(|point| vec![Action::Place(point)])
                .or_else(|| opener.best_in_zone(game))
                .unwrap_or(proposal)
        }
        Some(Step::Choose { alternative }) => vec![opener.choose(game, alternative)],
        Some(Step::Name { most }) => vec![opener.name(game, most)],
        Some(Step::Offer { left }) => {
            opener.offers(game, left).into_iter().map(|(point, _)| Action::Place(point)).collect()
        }
        Some(Step::Keep) => Vec::from_iter(opener.best_of(game, game.offers()).map(Action::Place)),
        _ => Vec::new(),
    }
}

struct Opener<'a> {
    engine: &'a mut Engine,
    stop: &'a AtomicBool,
    rng: Rng,
    nodes: u64,
    error: f64,
    wants_to_lose: bool,
}

impl Opener<'_> {
    fn level_stones(&mut self, game: &SeatedGame, count: u8) -> Option<Vec<Action>> {
        let mut proposals = Vec::new();
        for _ in 0..PROPOSALS {
            let mut after = game.clone();
            let actions = self.proposal(&mut after, count);
            if !proposals.iter().any(|(known, _, _)| *known == actions) {
                let edge = (Position::new(after.game()).evaluate().win_chance() - 0.5).abs();
                proposals.push((actions, after, edge));
            }
        }
        proposals.sort_by(|a, b| a.2.total_cmp(&b.2));
        proposals.truncate(SHORTLIST);
        let searched = proposals.into_iter().map(|(actions, after, _)| {
            (actions, (self.black_chance(after.game(), SHORTLIST) - 0.5).abs())
        });
        least(searched)
    }

    /// Plays `count` legal stones at random.
    fn proposal(&mut self, game: &mut SeatedGame, count: u8) -> Vec<Action> {
        let mut place = |_| {
            let action = Action::Place(self.rng.choice(near_points(game))?);
            game.apply(action).ok().map(|()| action)
        };
        (0..count).filter_map(&mut place).collect()
    }

    fn best_in_zone(&mut self, game: &SeatedGame) -> Option<Vec<Action>> {
        let (position, mut points) = (Position::new(game.game()), near_points(game));
        points.sort_by(|&a, &b| position.policy(b).total_cmp(&position.policy(a)));
        points.truncate(SHORTLIST);
        self.best_of(game, &points).map(|point| vec![Action::Place(point)])
    }

    /// The point that suits the seat that is to act, whichever colour the stone has.
    fn best_of(&mut self, game: &SeatedGame, points: &[Point]) -> Option<Point> {
        let wants_black_ahead = (game.color(game.actor()) == Color::Black) != self.wants_to_lose;
        least(points.iter().filter_map(|&point| {
            let mut after = game.game().clone();
            after.play(point).ok()?;
            let chance = self.black_chance(&after, points.len());
            Some((point, if wants_black_ahead { -chance } else { chance }))
        }))
    }

    fn choose(&mut self, game: &SeatedGame, alternative: Option<Action>) -> Action {
        let after = |action| {
            let mut after = game.clone();
            after.apply(action).map_or(game.clone(), |()| after)
        };
        let chance = self.outlook(&after(Action::Take(Color::Black)));
        match alternative {
            Some(Action::PlaceTwo) if (chance - 0.5).abs() < CLEAR_EDGE => Action::PlaceTwo,
            // Otherwise the other seat may swap once more, and can count on a level game.
            Some(Action::OfferTen)
                if !self.wants_to_lose && self.outlook(&after(Action::OfferTen)) > 0.5 =>
            {
                Action::OfferTen
            }
            _ if (chance > 0.5) != self.wants_to_lose => Action::Take(Color::Black),
            _ => Action::Take(Color::White),
        }
    }

    /// The other seat may swap next, so the worst of that many offers should leave a level game.
    fn name(&mut self, game: &SeatedGame, most: u8) -> Action {
        let mut offering = game.clone();
        let _ =
            [Action::Name(most), Action::Take(Color::Black)].map(|action| offering.apply(action));
        let edges = (1..)
            .zip(self.offers(&offering, most))
            .map(|(count, (_, chance))| (count, (chance - 0.5).abs()));
        Action::Name(least(edges).unwrap_or(1))
    }

    /// Black's chance once any moves that it must offer have been cut down to the worst.
    fn outlook(&mut self, game: &SeatedGame) -> f64 {
        match game.step() {
            Some(Step::Offer { left }) => {
                self.offers(game, left).last().map_or(0.0, |&(_, chance)| chance)
            }
            _ => self.black_chance(game.game(), 1),
        }
    }

    /// The best `count` moves of which no two are equivalent, with black's chance after each.
    fn offers(&mut self, game: &SeatedGame, count: u8) -> Vec<(Point, f64)> {
        // Each move may have a mirror image, and a few more leave room for misjudging.
        let limits = Limits::default().nodes(self.nodes).lines(2 * usize::from(count) + 2);
        let lines = self.engine.search_with(game.game(), &limits, self.stop, &mut |_| {}).lines;
        let mut ranked = Vec::from_iter(
            lines.iter().map(|line| (line.point, self.misjudge(line.score.win_chance()))),
        );
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let rest = near_points(game)
            .into_iter()
            .chain(game.game().legal_points())
            .map(|point| (point, 0.0));
        let mut offering = game.clone();
        let accepted = ranked
            .into_iter()
            .chain(rest)
            .filter(|&(point, _)| offering.apply(Action::Place(point)).is_ok());
        accepted.take(count.into()).collect()
    }

    /// With one of `parts` shares of the nodes.
    fn black_chance(&mut self, game: &Game, parts: usize) -> f64 {
        let limits = Limits::default().nodes((self.nodes / parts as u64).max(1));
        let analysis = self.engine.search_with(game, &limits, self.stop, &mut |_| {});
        let chance = analysis.lines.first().map_or(0.5, |line| line.score.win_chance());
        self.misjudge(if game.turn() == Color::Black { chance } else { 1.0 - chance })
    }

    fn misjudge(&mut self, chance: f64) -> f64 {
        chance + self.error * (self.rng.f64() - self.rng.f64())
    }
}

/// The points that the rule allows next, near the stones if any of them are.
fn near_points(game: &SeatedGame) -> Vec<Point> {
    let (board, variant) = (game.game().board(), game.game().variant());
    let is_allowed = |point: &Point| match game.step() {
        Some(Step::Place { zone, .. }) => zone.contains(*point, variant),
        _ => true,
    };
    let (allowed, stones) = (
        Vec::from_iter(game.game().legal_points().filter(is_allowed)),
        Vec::from_iter(board.stones()),
    );
    let is_near = |point: &Point| stones.iter().any(|(stone, _)| stone.distance(*point) <= REACH);
    let near = Vec::from_iter(allowed.iter().copied().filter(is_near));
    if near.is_empty() { allowed } else { near }
}

fn least<T>(scored: impl Iterator<Item = (T, f64)>) -> Option<T> {
    scored.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}
