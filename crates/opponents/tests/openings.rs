//! The opponents under opening rules.

use std::collections::BTreeSet;

use sparring_opponents::{Intent, Player, Strength};
use sparring_rules::opening::{Action, OpeningRule, SeatedGame, Step};
use sparring_rules::{Color, Game, NamedOpening, Rule, Variant};

fn decide(game: &SeatedGame, intent: Intent, seed: u64) -> Vec<Action> {
    Player::with_intent(intent, seed).opening_nodes(20_000).act(game, &false.into()).actions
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

/// The 26 openings that `master` begins with under `rule`, in so many games.
fn first_three(rule: OpeningRule, games: u64) -> BTreeSet<NamedOpening> {
    let opening = |seed| {
        let mut game = after(rule, "");
        while game.game().moves().len() < 3 {
            let actions = decide(&game, Intent::Master, seed);
            actions.into_iter().for_each(|action| game.apply(action).unwrap());
        }
        NamedOpening::of_game(game.game()).unwrap()
    };
    (0..games).map(opening).collect()
}

#[test]
fn master_varies_its_openings_where_a_later_swap_allows_it() {
    for rule in [OpeningRule::Soosyrv8, OpeningRule::Taraguchi10] {
        assert!(first_three(rule, 12).len() >= 7, "{rule}");
    }
}

#[test]
fn offers_are_distinct_and_near_even_when_the_search_is_stopped_or_resumed() {
    let mut game = after(OpeningRule::Taraguchi10, "h8 white h9 white h10 white h7");
    game.apply(Action::OfferTen).unwrap();
    game.apply(Action::Place("i9".parse().unwrap())).unwrap();
    let mut master = Player::with_intent(Intent::Master, 0).opening_nodes(1);
    for offer in master.act(&game, &true.into()).actions {
        game.apply(offer).unwrap();
    }
    let centre = game.game().variant().center();
    assert_eq!(game.step(), Some(Step::Keep));
    assert!(game.offers().iter().all(|offer| offer.distance(centre) <= 4));
}

#[test]
fn a_stronger_level_takes_the_better_colour_more_often() {
    let better_for_black = after(OpeningRule::Swap1, "d8");
    let right = |level| {
        let choice = |seed| decide(&better_for_black, Intent::Honest(Strength::new(level)), seed);
        (0..30).filter(|&seed| choice(seed) == [Action::Take(Color::Black)]).count()
    };
    assert!(right(1.0) < right(6.0), "{} {}", right(1.0), right(6.0));
}
