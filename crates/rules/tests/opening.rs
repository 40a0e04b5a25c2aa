//! Opening rules, under random actions.

use sparring_rules::opening::{Action, OpeningRule, Seat, SeatedGame};
use sparring_rules::{Color, Game, Point, Variant};

fn random_action(random: &mut fastrand::Rng) -> Action {
    match random.u8(..5) {
        0 => Action::Take(Color::Black),
        1 => Action::Take(Color::White),
        2 => Action::PlaceTwo,
        _ => Action::Place(Point::new(random.u8(6..9), random.u8(6..9))),
    }
}

#[test]
fn swap2_always_reaches_a_normal_game_and_the_chooser_gets_the_colour_taken() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut stone_counts = std::collections::BTreeSet::new();
    for _ in 0..200 {
        let mut game = SeatedGame::new(Game::new(Variant::default()), OpeningRule::Swap2);
        for _ in 0..500 {
            let (before, action) = (game.clone(), random_action(&mut random));
            match (game.apply(action), action) {
                (Err(_), _) => assert_eq!(game, before),
                (Ok(()), Action::Take(color)) => assert_eq!(game.color(before.actor()), color),
                (Ok(()), _) => {}
            }
            if game.step().is_none() {
                break;
            }
        }
        assert_eq!((game.step(), game.color(game.actor())), (None, Color::White));
        stone_counts.insert(game.game().moves().len());
    }
    assert_eq!(Vec::from_iter(stone_counts), [3, 5]);
}

#[test]
fn a_seat_may_resign_out_of_turn_and_only_once() {
    let mut game = SeatedGame::new(Game::new(Variant::default()), OpeningRule::Free);
    game.apply(Action::Resign(Seat::Second)).unwrap();
    assert_eq!(game.winner(), Some(Color::Black));
    assert!(game.apply(Action::Resign(Seat::First)).is_err());
}
