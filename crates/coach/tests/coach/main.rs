mod analysis;
mod puzzles;
mod reviews;

use std::sync::atomic::AtomicBool;

use sparring_rules::{Game, Point, Rule, Variant};

static RUN: AtomicBool = AtomicBool::new(false);

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn played(variant: Variant, moves: &str) -> Game {
    let mut game = Game::new(variant);
    points(moves).into_iter().for_each(|point| game.play(point).unwrap());
    game
}

fn gomoku(rule: Rule, moves: &str) -> Game {
    played(Variant::gomoku(rule, 15).unwrap(), moves)
}
