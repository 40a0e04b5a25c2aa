//! The shortest win, where there is one of a few moves.
//!
//! The solver prefers fours, and its first proof may be roundabout. A learner is shown the plainest
//! win, and held to a puzzle's length, so this search deepens one move at a time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sparring_engine::{Position, Threat};
use sparring_rules::{Game, Point};

use crate::shape::can_make;

/// The longest win that is looked for, in the winner's moves.
pub const SHORT_MOVES: u8 = 4;
const NODES: u32 = 100_000;

/// The moves of both sides in the shortest win within `moves`, against the longest defence.
pub fn short_win(game: &Game, moves: u8, stop: &AtomicBool) -> Option<Vec<Point>> {
    let mut search = Search { position: Position::new(game), nodes: 0, stop };
    let (mut moves, mut attack) = search.shortest(moves.min(SHORT_MOVES), None)?;
    let mut line = vec![attack];
    while moves > 1 {
        search.position.play(attack);
        let mut longest: Option<(u8, Point, Point)> = None;
        for defence in likeliest_defences(&search.position) {
            let known = longest.map(|(.., attack)| attack);
            let (needed, attack) = search.after(defence, |next| next.shortest(moves - 1, known))?;
            if longest.is_none_or(|(most, ..)| needed > most) {
                longest = Some((needed, defence, attack));
            }
            if needed == moves - 1 {
                break;
            }
        }
        let defence;
        (moves, defence, attack) = longest?;
        search.position.play(defence);
        line.extend([defence, attack]);
    }
    Some(line)
}

/// The moves that may hold out longest, as a player would try them: the best blocks first, and fours
/// last. Where all moves lose alike, it is one that blocks something.
pub fn likeliest_defences(position: &Position) -> Vec<Point> {
    let mover = position.turn();
    let mut ranked = Vec::new();
    position.policies(position.replies(), |point, logit| {
        ranked.push((position.threat(point, mover) >= Threat::Four, -logit, point));
    });
    ranked.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    if ranked.is_empty() {
        let legal: Vec<_> = position.candidates().collect();
        let urgent = legal.into_iter().max_by_key(|&point| position.threat(point, !mover));
        return Vec::from_iter(urgent);
    }
    ranked.into_iter().map(|(.., point)| point).collect()
}

struct Search<'a> {
    position: Position,
    nodes: u32,
    stop: &'a AtomicBool,
}

impl Search<'_> {
    fn shortest(&mut self, moves: u8, likely: Option<Point>) -> Option<(u8, Point)> {
        (1..=moves).find_map(|moves| Some((moves, self.win(moves, likely)?)))
    }

    /// The first move of a win within `moves`. The `likely` one is tried first.
    fn win(&mut self, moves: u8, likely: Option<Point>) -> Option<Point> {
        let by_fours = self.position.vcf(2 * u32::from(moves) - 1);
        if by_fours.is_some() || moves <= 2 || self.nodes >= NODES || self.stop.load(Relaxed) {
            return by_fours;
        }
        let mover = self.position.turn();
        let mut tries: Vec<_> = if can_make(&self.position, !mover, Threat::WinningFour) {
            self.position.replies().collect()
        } else {
            self.position.threats(mover, Threat::Building).collect()
        };
        if let Some(index) = tries.iter().position(|&point| Some(point) == likely) {
            tries.swap(0, index);
        }
        tries.into_iter().find(|&point| self.after(point, |next| next.is_lost(moves - 1)))
    }

    /// Whether every move loses within `moves` of the other side's.
    fn is_lost(&mut self, moves: u8) -> bool {
        let mover = self.position.turn();
        if can_make(&self.position, mover, Threat::Five) {
            return false;
        }
        self.position.pass();
        let threat = self.win(moves, None);
        self.position.undo();
        let Some(threat) = threat else { return false };
        let mut replies: Vec<_> = self.position.replies().collect();
        replies.sort_by_key(|reply| reply.distance(threat));
        let mut loses = |reply| self.after(reply, |next| next.win(moves, Some(threat)).is_some());
        replies.into_iter().all(&mut loses)
    }

    fn after<T>(&mut self, point: Point, search: impl FnOnce(&mut Self) -> T) -> T {
        self.nodes += 1;
        self.position.play(point);
        let found = search(self);
        self.position.undo();
        found
    }
}
