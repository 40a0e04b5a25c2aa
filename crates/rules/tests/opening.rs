//! Opening rules, and the ways in which a seated game ends.

use sparring_rules::opening::{
    Action, Decision, OpeningRule, Refusal, Seat, SeatedGame, Step, Zone,
};
use sparring_rules::{Color, Game, Point, Rule, Variant};

fn action(word: &str) -> Action {
    match word {
        "black" => Action::Take(Color::Black),
        "white" => Action::Take(Color::White),
        "two" => Action::PlaceTwo,
        "ten" => Action::OfferTen,
        "pass" => Action::Pass,
        _ => word.parse().map_or_else(|_| Action::Place(word.parse().unwrap()), Action::Name),
    }
}

/// The game after these actions, and the seat that took each, as A or B.
fn play(rule: OpeningRule, actions: &str) -> (SeatedGame, String) {
    let mut game = SeatedGame::new(Game::new(Variant::gomoku(Rule::Renju, 15).unwrap()), rule);
    let mut seats = String::new();
    for word in actions.split_whitespace() {
        seats.push(if game.actor() == Seat::First { 'A' } else { 'B' });
        game.apply(action(word)).unwrap_or_else(|refusal| panic!("{rule} {word}: {refusal}"));
    }
    (game, seats)
}

#[test]
fn each_rule_has_the_seats_act_in_its_order() {
    use OpeningRule::*;
    for (rule, actions, seats, stones) in [
        (Swap1, "a1 black b2", "ABA", 2),
        (Swap2, "h8 h9 j10 two a1 a2 white a3", "AAABBBAA", 6),
        (Pro, "h8 h9 k8 a1", "ABAB", 4),
        (Rif, "h8 h9 j10 black g7 a1 a2 a2 a3", "AAABABBAA", 6),
        (Soosyrv8, "h8 i9 j6 white g7 3 white a1 a2 a3 a2 a4", "AAABBBABBBAA", 6),
        (Taraguchi10, "h8 black h9 black j10 white k11 black l12 white a1", "ABABBAABBAA", 6),
        (
            Taraguchi10,
            "h8 white h9 black j10 white k11 ten a1 a2 a3 a4 a5 a6 a7 a8 a9 b1 a5 c1",
            "ABBAABBAAAAAAAAAAABB",
            6,
        ),
    ] {
        let (game, acted) = play(rule, actions);
        assert_eq!(
            (acted.as_str(), game.step(), game.game().moves().len()),
            (seats, None, stones),
            "{rule}"
        );
    }
}

#[test]
fn zones_and_offers_are_enforced() {
    use OpeningRule::*;
    let point = |name: &str| name.parse::<Point>().unwrap();
    for (rule, before, next, refusal) in [
        (Pro, "", "h9", Refusal::OutsideZone(Zone::Within(0))),
        (Pro, "h8 a1", "j10", Refusal::OutsideZone(Zone::Outside(2))),
        (Rif, "h8", "h10", Refusal::OutsideZone(Zone::Within(1))),
        (Rif, "h8 h9", "k8", Refusal::OutsideZone(Zone::Within(2))),
        (Rif, "h8 h9 h10", "two", Refusal::NoSuchChoice),
        (Rif, "h8 h9 h10 white h7 g8", "i8", Refusal::Equivalent(point("i8"), point("g8"))),
        (Rif, "h8 h9 i8 white i9 g8", "j8", Refusal::Equivalent(point("j8"), point("g8"))),
        (Rif, "h8 h9 i9 white i8 g7", "j10", Refusal::Equivalent(point("j10"), point("g7"))),
        (Rif, "h8 h9 i9 white i8 g7", "g7", Refusal::Equivalent(point("g7"), point("g7"))),
        (Rif, "h8 h9 h10 white g7 g8 i8", "a1", Refusal::NotOffered(point("a1"))),
        (Soosyrv8, "h8 h9 h10 white h7", "9", Refusal::NoSuchChoice),
        (Soosyrv8, "h8 h9 h10 white", "pass", Refusal::NoSuchChoice),
        (
            Taraguchi10,
            "h8 white h9 black j10 white k11 black",
            "m8",
            Refusal::OutsideZone(Zone::Within(4)),
        ),
    ] {
        assert_eq!(
            play(rule, before).0.apply(action(next)),
            Err(refusal),
            "{rule} {before} {next}"
        );
    }
}

#[test]
fn every_sequence_of_legal_actions_reaches_a_normal_game() {
    let mut random = fastrand::Rng::with_seed(1);
    for (rule, round) in
        OpeningRule::all().flat_map(|rule| (0..100).map(move |round| (rule, round)))
    {
        let size =
            [15, rule.smallest_board().into(), rule.smallest_board() as usize + 1][round % 3];
        let variant =
            Variant::gomoku(if size == 15 { Rule::Renju } else { Rule::Standard }, size).unwrap();
        let mut game = SeatedGame::new(Game::new(variant), rule);
        let choices = "black white two ten pass 0 1 2 5 8 9".split(' ').map(action);
        let mut all = Vec::from_iter(variant.points().map(Action::Place).chain(choices));
        for _ in 0..20 {
            if game.step().is_none() {
                break;
            }
            random.shuffle(&mut all);
            let before = game.clone();
            let is_accepted = |&&action: &&Action| {
                game.apply(action).inspect_err(|_| assert_eq!(game, before)).is_ok()
            };
            if let Action::Take(color) = all.iter().find(is_accepted).expect("stuck") {
                assert_eq!(game.color(before.actor()), *color);
            }
        }
        assert!(game.step().is_none() && !game.is_over() && !game.may_swap(), "{rule}");
        assert_eq!(game.color(game.actor()), game.game().turn());
    }
}

#[test]
fn two_passes_in_a_row_draw_at_renju_alone() {
    let (game, _) = play(OpeningRule::Free, "h8 h9 h10 pass a1 pass");
    assert!(!game.is_over());
    let (game, _) = play(OpeningRule::Free, "h8 h9 h10 pass pass");
    assert_eq!((game.decision(), game.winner()), (Some(Decision::Passed), None));
    assert!(!play(OpeningRule::Free, "h8 h9").0.may_pass());
    let mut freestyle = SeatedGame::new(Game::new(Variant::default()), OpeningRule::Free);
    "h8 h9 h10".split(' ').for_each(|word| freestyle.apply(action(word)).unwrap());
    assert_eq!(freestyle.apply(Action::Pass), Err(Refusal::NoSuchChoice));
}

#[test]
fn a_seat_may_resign_out_of_turn_and_loses_when_its_flag_falls() {
    let (start, _) = play(OpeningRule::Swap2, "h8");
    assert!(matches!(start.step(), Some(Step::Place { left: 2, .. })));
    for (end, winner) in
        [(Action::Resign(Seat::Second), Color::Black), (Action::Flag, Color::White)]
    {
        let mut game = start.clone();
        game.apply(end).unwrap();
        assert_eq!((game.winner(), game.step()), (Some(winner), None));
        assert!(game.apply(end).is_err());
    }
}
