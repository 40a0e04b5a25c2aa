//! The searches behind one request, within the manager's limits.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use sparring_coach::{BALANCE_NODES, Balancing, DEFENCE_NODES, DefenceResult, balance, defences};
use sparring_engine::{Analysis, Engine, Limits};
use sparring_opponents::{Intent, Player};
use sparring_rules::opening::{Action, OpeningRule, SeatedGame};
use sparring_rules::{Game, Point};

use super::deadline::within;
use super::report::{Reporter, chance_of_score};
use super::request::Task;
use super::settings::Settings;

/// What a modest machine searches, for work that is planned in nodes.
const NODES_PER_MS: u64 = 200;
/// The most for one decision in an opening. Yixin-Board's default is 2,000 seconds a move, and it
/// does not show that the engine is thinking about an opening.
const OPENING_NODES: u64 = 1_000_000;
/// The most replies that get a win rate.
const DEFENCE_LINES: usize = 32;

pub struct Search<'a> {
    pub engine: &'a mut Engine,
    pub settings: &'a Settings,
    pub reporter: Reporter<'a>,
    pub blocked: Vec<Point>,
    pub seed: u64,
    /// When work began on the request.
    pub asked: Instant,
    pub stop: &'a AtomicBool,
}

impl Search<'_> {
    /// One move, or two that balance. There is none if the game is over.
    pub fn run(&mut self, task: Task, game: &Game) -> Vec<Point> {
        if game.legal_points().all(|point| self.blocked.contains(&point)) {
            self.blocked.clear();
        }
        match task {
            Task::Play => Vec::from_iter(self.play(game)),
            Task::Best(count) => Vec::from_iter(self.best(game, count)),
            Task::Defend => Vec::from_iter(self.defend(game)),
            Task::Balance { two_moves, score } => self.balance(game, two_moves, score),
        }
    }

    /// The next decision under an opening rule. It gets a third of the move, as another may follow.
    pub fn opening(&mut self, game: &SeatedGame) -> Vec<Action> {
        let most = if self.settings.is_yixin_board { OPENING_NODES } else { u64::MAX };
        let (time, nodes) = self.share(3);
        let nodes = nodes.unwrap_or(OPENING_NODES).min(most);
        let player = Player::with_intent(self.settings.intent, self.seed).opening_nodes(nodes);
        within(time, self.stop, |stop| {
            player.act_with(game, stop, || self.engine, &mut |_| {}).actions
        })
    }

    fn play(&mut self, game: &Game) -> Option<Point> {
        let Settings { intent, detail, .. } = *self.settings;
        if intent == Intent::Master && detail > 0 {
            return self.analyze(game, &self.limits().contempt(), true);
        }
        let player = Player::with_intent(intent, self.seed).limits(self.limits());
        let seated = SeatedGame::new(game.clone(), OpeningRule::Free);
        let reply = player.act_with(&seated, self.stop, || self.engine, &mut |_| {});
        if let [Action::Place(own)] = reply.actions[..]
            && !self.blocked.contains(&own)
        {
            return Some(own);
        }
        // Only the engine's search can leave moves out, and the protocol has no pass or resignation.
        self.engine.search_with(game, &self.limits(), self.stop, &mut |_| {}).best()
    }

    fn best(&mut self, game: &Game, count: usize) -> Option<Point> {
        self.analyze(game, &self.limits().lines(count), true)
    }

    /// Rules out the replies that lose by force in half of the time, and ranks the rest.
    fn defend(&mut self, game: &Game) -> Option<Point> {
        let (time, nodes) = self.share(2);
        let nodes = nodes.unwrap_or(u64::MAX).min(DEFENCE_NODES);
        let mut lost = BTreeSet::new();
        let replies = within(time, self.stop, |stop| {
            defences(game, nodes, stop, &mut |so_far| {
                for reply in so_far {
                    if reply.result == DefenceResult::Loses && lost.insert(reply.point) {
                        self.reporter.lost(reply.point);
                    }
                }
            })
        });
        self.reporter.defences(replies.as_deref());
        if game.legal_points().all(|point| lost.contains(&point) || self.blocked.contains(&point)) {
            lost.clear();
        }
        self.analyze(game, &self.limits().exclude(lost).lines(DEFENCE_LINES), false)
    }

    fn balance(&mut self, game: &Game, two_moves: bool, score: i32) -> Vec<Point> {
        let (time, nodes) = self.share(1);
        let nodes = nodes.unwrap_or(u64::MAX).min(BALANCE_NODES);
        let (target, mut round) = (chance_of_score(score), 0);
        let mut progress = |ranked: &[_]| {
            round += 1;
            self.reporter.balance_round(round, ranked);
        };
        let wanted = Balancing { two_moves, target, excluded: &self.blocked, nodes };
        let ranked =
            within(time, self.stop, |stop| balance(self.engine, game, wanted, stop, &mut progress));
        self.reporter.balance(&ranked);
        match ranked.into_iter().next() {
            Some(best) => best.moves,
            None => Vec::from_iter(self.best(game, 1)),
        }
    }

    /// Searches and reports. Each depth is put `in_words` too, or only shown on the board.
    fn analyze(&mut self, game: &Game, limits: &Limits, in_words: bool) -> Option<Point> {
        let mut progress = |so_far: &Analysis| self.reporter.progress(so_far, in_words);
        let analysis = self.engine.search_with(game, limits, self.stop, &mut progress);
        self.reporter.result(&analysis);
        analysis.best()
    }

    fn limits(&self) -> Limits {
        let limits = self.settings.limits(self.asked.elapsed());
        limits.seed(self.seed).exclude(self.blocked.iter().copied())
    }

    /// The time for one of `parts` parts of the move, and the nodes, unless depth alone limits it.
    fn share(&self, parts: u32) -> (Duration, Option<u64>) {
        let time = self.settings.limits(Duration::ZERO).planned_time();
        let by_time = time.map(|time| time.as_millis() as u64 * NODES_PER_MS);
        let nodes = by_time.into_iter().chain(self.settings.nodes).min();
        (time.map_or(Duration::MAX, |time| time / parts), nodes.map(|all| all / u64::from(parts)))
    }
}
