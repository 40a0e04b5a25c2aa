use sparring_opponents::rps::Player;
use sparring_rps::{Memory, Round};
use sparring_rules::{RoundResult, Throw};

/// The computer's lead after each round, against a simulated person who mostly steps up.
fn leads(opponent: &str, rounds: usize) -> Vec<i32> {
    let mut player = Player::new(opponent.parse().unwrap(), &Memory::default());
    let (mut rng, mut person, mut lead) = (fastrand::Rng::with_seed(1), Throw::Rock, 0);
    let mut play = || {
        person =
            if rng.u8(..10) < 7 { person.beaten_by() } else { rng.choice(Throw::ALL).unwrap() };
        let round = Round { person, computer: player.choose(rng.u64(..)).throw };
        player.observe(round);
        lead += i32::from(round.result() == RoundResult::Loss);
        lead -= i32::from(round.result() == RoundResult::Win);
        lead
    };
    (0..rounds).map(|_| play()).collect()
}

#[test]
fn each_intent_shows_in_the_score() {
    let gain = |opponent| f64::from(leads(opponent, 2000)[1999]) / 2000.0;
    for (opponent, expected) in [
        ("placebo", -0.7),
        ("level:1", 0.0),
        ("level:4", 0.23),
        ("level:7", 0.47),
        ("level:10", 0.7),
        ("master", 0.7),
        ("markov", 0.48),
    ] {
        let gain = gain(opponent);
        assert!((gain - expected).abs() < 0.06, "{opponent}: {gain}");
    }
}

#[test]
fn adaptive_holds_the_score_near_even() {
    assert!(leads("adaptive", 1000).iter().all(|lead| lead.abs() <= 7));
}

#[test]
fn a_remembered_person_is_read_from_the_first_throw() {
    let mut memory = Memory::default();
    memory.remember(&[Round { person: Throw::Scissors, computer: Throw::Paper }; 30]);
    let master = Player::new("master".parse().unwrap(), &memory);
    assert!((0..20).all(|seed| master.choose(seed).throw == Throw::Rock));
    assert_eq!(master.habits()[0].times, 30);
    let markov = Player::new("markov".parse().unwrap(), &memory);
    assert_eq!(markov.choose(0).counts, Some([1, 1, 1]));
}
