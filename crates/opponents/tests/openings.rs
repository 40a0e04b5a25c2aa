//! The opponents under opening rules.

use std::collections::BTreeSet;

use sparring_engine::Engine;
use sparring_opponents::{Intent, Rating, Strength, choose_opening};
use sparring_rules::opening::{Action, OpeningRule, SeatedGame};
use sparring_rules::{Color, Game, Rule, Variant};

fn decide(game: &SeatedGame, intent: Intent, seed: u64) -> Vec<Action> {
    let mut engine = Engine::with_memory(1 << 20);
    choose_opening(&mut engine, game, intent, &Rating::default(), seed, 20_000, &false.into())
}

fn after(rule: OpeningRule, actions: &str) -> SeatedGame {
    let mut game = SeatedGame::new(Game::new(Variant::gomoku(Rule::Renju, 15).unwrap()), rule);
    for word in actions.split_whitespace() {
        game.apply(word.parse().map_or(Action::Take(Color::White), Action::Place)).unwrap();
    }
    game
}

#[test]
fn every_opponent_plays_every_role_of_every_rule() {
    for rule in OpeningRule::all() {
        for intent in [Intent::Master, Intent::Honest(Strength::new(1.0)), Intent::Placebo] {
            for (seed, (board_rule, size)) in
                (0..).zip([(Rule::Renju, 15), (Rule::Freestyle, rule.smallest_board())])
            {
                let variant = Variant::gomoku(board_rule, size.into()).unwrap();
                let mut game = SeatedGame::new(Game::new(variant), rule);
                while game.step().is_some() {
                    let (actor, actions) = (game.actor(), decide(&game, intent, seed));
                    assert!(!actions.is_empty(), "{rule} {intent:?}");
                    for action in actions {
                        assert_eq!(game.actor(), actor);
                        game.apply(action).unwrap();
                    }
                }
            }
        }
    }
}

#[test]
fn master_takes_the_better_side_and_keeps_the_worse_offer_and_the_placebo_does_not() {
    let kagetsu = after(OpeningRule::Rif, "h8 h9 i9");
    assert_eq!(decide(&kagetsu, Intent::Master, 0), [Action::Take(Color::Black)]);
    assert_eq!(decide(&kagetsu, Intent::Placebo, 0), [Action::Take(Color::White)]);
    let offered = after(OpeningRule::Rif, "h8 h9 i9 white g7 i10 a15");
    let keeps = |point: &str| [Action::Place(point.parse().unwrap())];
    assert_eq!(decide(&offered, Intent::Master, 0), keeps("a15"));
    assert_eq!(decide(&offered, Intent::Placebo, 0), keeps("i10"));
}

#[test]
fn master_names_more_moves_the_better_black_stands() {
    let named = |moves| match decide(&after(OpeningRule::Soosyrv8, moves), Intent::Master, 0)[..] {
        [Action::Name(count)] => count,
        _ => panic!("no number"),
    };
    assert!(named("h8 h9 i9 white a1") > named("h8 i9 f6 white h10"));
}

#[test]
fn master_varies_its_openings() {
    let start = after(OpeningRule::Soosyrv8, "");
    let opening = |seed| {
        let mut game = start.clone();
        decide(&start, Intent::Master, seed)
            .into_iter()
            .for_each(|action| game.apply(action).unwrap());
        sparring_rules::NamedOpening::of_game(game.game()).unwrap()
    };
    assert!(BTreeSet::from_iter((0..20).map(opening)).len() >= 3);
}
