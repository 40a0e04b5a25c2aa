use fastrand::Rng;
use sparring_rps::{Commitment, HabitKind, Habits, Markov, Memory, Reaction, Reader, Round};
use sparring_rules::{
    RoundResult,
    Throw::{self, Paper, Rock, Scissors},
};

fn random(rng: &mut Rng) -> Throw {
    Throw::ALL[usize::from(rng.u8(..3))]
}

fn computer_points(round: Round) -> f64 {
    f64::from(round.result() == RoundResult::Loss) - f64::from(round.result() == RoundResult::Win)
}

/// The reader's wins minus losses a throw against `player`, who sees the rounds so far.
fn gain(rounds: usize, mut player: impl FnMut(&[Round], &mut Rng) -> Throw) -> f64 {
    let (mut reader, mut rng) = (Reader::new(), Rng::with_seed(1));
    let mut played = vec![Round { person: Rock, computer: Rock }];
    for _ in 0..rounds {
        let computer = reader.winning_throw(rng.u64(..));
        let round = Round { person: player(&played, &mut rng), computer };
        reader.observe(round);
        played.push(round);
    }
    played.into_iter().map(computer_points).sum::<f64>() / rounds as f64
}

fn win_stay_lose_shift(last: Round) -> Throw {
    if last.result() == RoundResult::Win { last.person } else { last.person.beaten_by() }
}

#[test]
fn simple_rules_are_read_within_a_short_match() {
    let rules: [fn(Round) -> Throw; 5] = [
        |_| Scissors,
        |last| last.person.beats(),
        |last| last.computer,
        |last| last.computer.beaten_by(),
        win_stay_lose_shift,
    ];
    for (index, rule) in rules.into_iter().enumerate() {
        let gain = gain(40, |played, _| rule(played[played.len() - 1]));
        assert!(gain > 0.6, "rule {index}: {gain}");
    }
}

#[test]
fn a_long_sequence_is_recognised_when_it_comes_round() {
    let mut rng = Rng::with_seed(2);
    let sequence: Vec<_> = (0..100).map(|_| random(&mut rng)).collect();
    assert!(gain(500, |played, _| sequence[played.len() % 100]) > 0.65);
}

#[test]
fn a_learner_is_second_guessed() {
    let mut markov = Markov::new();
    let gain = gain(500, |played, _| {
        let Round { person, computer } = played[played.len() - 1];
        markov.observe(Round { person: computer, computer: person });
        let counts = markov.counts();
        Throw::ALL.into_iter().max_by_key(|&throw| counts[throw as usize]).unwrap().beaten_by()
    });
    assert!(gain > 0.5, "{gain}");
}

#[test]
fn a_change_of_style_is_followed_even_late_in_a_match() {
    let gain = gain(6000, |played, _| {
        let last = played[played.len() - 1];
        [Paper, last.computer, last.person.beats()][played.len() / 100 % 3]
    });
    assert!(gain > 0.85, "{gain}");
}

#[test]
fn a_player_with_a_copy_of_the_reader_gains_only_its_allowance() {
    const SAMPLES: u64 = 500;
    let (mut reader, mut rng, mut lead) = (Reader::new(), Rng::with_seed(1), 0.0);
    for _ in 0..1000 {
        let edge =
            |throw: Throw| reader.odds().of(throw.beats()) - reader.odds().of(throw.beaten_by());
        let planned = Throw::ALL.into_iter().max_by(|&a, &b| edge(a).total_cmp(&edge(b))).unwrap();
        let person = planned.beaten_by();
        // The mean of many throws leaves out the luck of the one that is played.
        let mut round = || Round { person, computer: reader.winning_throw(rng.u64(..)) };
        lead += (0..SAMPLES).map(|_| computer_points(round())).sum::<f64>() / SAMPLES as f64;
        let played = round();
        reader.observe(played);
    }
    // The bound is 8, and sampling adds about 1 either way.
    assert!((-11.0..0.0).contains(&lead), "{lead}");
}

/// Guesses by history matching, second-guesses, and follows the guess that has lately scored best.
#[test]
fn a_program_in_the_manner_of_iocaine_powder_is_outread() {
    let (mut guesses, mut scores) = (vec![Rock; 12], [0.0; 12]);
    let gain = gain(1000, |played, _| {
        let last = played.len() - 1;
        for (score, guess) in scores.iter_mut().zip(&guesses) {
            let round = Round { person: guess.beaten_by(), ..played[last] };
            *score = 0.85 * *score - computer_points(round);
        }
        guesses.clear();
        for side in [|round: Round| round.person, |round: Round| round.computer] {
            let agree = |end: usize| {
                (0..=end).take_while(|n| side(played[end - n]) == side(played[last - n])).count()
            };
            let sequel = played[(0..last).max_by_key(|&end| agree(end)).map_or(0, |end| end + 1)];
            guesses.extend(
                [sequel.person, sequel.computer].map(|t| [t, t.beats(), t.beaten_by()]).concat(),
            );
        }
        guesses[(0..12).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap()].beaten_by()
    });
    assert!(gain > 0.15, "{gain}");
}

#[test]
fn the_odds_are_odds_and_the_opening_varies() {
    let (mut reader, mut rng) = (Reader::new(), Rng::with_seed(3));
    let openings: Vec<_> = (0..100).map(|seed| reader.winning_throw(seed)).collect();
    assert!(Throw::ALL.iter().all(|throw| openings.contains(throw)));
    for round in 0..3000 {
        let odds = Throw::ALL.map(|throw| reader.odds().of(throw));
        assert!(odds.iter().all(|&chance| chance > 0.0));
        assert!((odds.iter().sum::<f32>() - 1.0).abs() < 1e-5);
        let person = if round < 2000 { Rock } else { random(&mut rng) };
        reader.observe(Round { person, computer: Paper });
    }
}

#[test]
fn markov_counts_from_one_and_draws_in_proportion() {
    let mut markov = Markov::new();
    assert_eq!(markov.counts(), [1, 1, 1]);
    let round = Round { person: Rock, computer: Rock };
    markov.observe(round);
    assert_eq!(markov.counts(), [1, 1, 1], "the first round has a context of its own");
    (0..5).for_each(|_| markov.observe(round));
    assert_eq!(markov.counts(), [6, 1, 1]);
    let papers = (0..8000).filter(|&seed| markov.winning_throw(seed) == Paper).count();
    assert!((5850..6150).contains(&papers), "{papers}");
    markov.observe(Round { person: Rock, computer: Paper });
    assert_eq!(markov.counts(), [1, 1, 1]);
}

#[test]
fn markov_shows_its_table_and_its_draw() {
    let mut markov = Markov::new();
    let round = Round { person: Paper, computer: Rock };
    (0..3).for_each(|_| markov.observe(round));
    let learnt: Vec<_> = markov.table().into_iter().filter(|row| row.counts != [1; 3]).collect();
    let learnt: Vec<_> = learnt.iter().map(|row| (row.after, row.counts, row.is_in_use)).collect();
    assert_eq!(learnt, [(None, [1, 2, 1], false), (Some(round), [1, 3, 1], true)]);
    assert_eq!(markov.table().len(), 10);
    for seed in 0..50 {
        let draw = markov.draw(seed);
        assert_eq!(draw.prediction, [Rock, Paper, Paper, Paper, Scissors][draw.ticket as usize]);
        assert_eq!((draw.tickets, draw.prediction.beaten_by()), (5, markov.winning_throw(seed)));
    }
}

fn habits(rounds: usize, mut rule: impl FnMut(Round, &mut Rng) -> Throw) -> Habits {
    let (mut habits, mut rng) = (Habits::default(), Rng::with_seed(4));
    let mut last = Round { person: Rock, computer: Rock };
    for _ in 0..rounds {
        last = Round { person: rule(last, &mut rng), computer: random(&mut rng) };
        habits.observe(last);
    }
    habits
}

#[test]
fn a_habit_is_told_once_with_its_counts() {
    let told = |habits: Habits| -> Vec<_> {
        habits.report().iter().map(|habit| (habit.kind, habit.times, habit.out_of)).collect()
    };
    assert_eq!(told(habits(12, |_, _| Paper)), [(HabitKind::Favours { throw: Paper }, 12, 12)]);
    for (rule, reaction) in [
        ((|last| last.person.beaten_by()) as fn(Round) -> Throw, Reaction::StepUp),
        (|last| last.computer, Reaction::Copy),
    ] {
        let kind = HabitKind::Reacts { after: None, reaction };
        assert_eq!(told(habits(40, |last, _| rule(last))), [(kind, 39, 39)]);
    }

    let switches = |last: Round, rng: &mut Rng| match last.result() {
        RoundResult::Loss if rng.bool() => last.person.beats(),
        RoundResult::Loss => last.person.beaten_by(),
        _ => random(rng),
    };
    let (kind, times, out_of) = told(habits(150, switches))[0];
    let after = Some(RoundResult::Loss);
    assert_eq!((kind, times), (HabitKind::Reacts { after, reaction: Reaction::Switch }, out_of));
}

#[test]
fn a_random_player_is_seldom_told_of_a_habit_however_often_they_look() {
    let mut rng = Rng::with_seed(5);
    let accused = (0..400).filter(|_| {
        let mut habits = Habits::default();
        (0..200).any(|_| {
            habits.observe(Round { person: random(&mut rng), computer: random(&mut rng) });
            !habits.report().is_empty()
        })
    });
    assert!(accused.count() <= 400 / 20);
}

#[test]
fn a_memory_of_version_one_opens() {
    let stored = r#"{"version":1,"matches":["RPSS","PR"]}"#;
    let memory: Memory = serde_json::from_str(stored).unwrap();
    assert_eq!(memory.matches().last().unwrap(), [Round { person: Paper, computer: Rock }]);
    assert_eq!(memory.rounds(), 3);
    assert_eq!(serde_json::to_string(&memory).unwrap(), stored);

    for (stored, cause) in [
        (r#"{"version":2}"#, "version 2"),
        (r#"{"version":1,"matches":["RP","RPS"]}"#, "match 2"),
        (r#"{"version":1,"matches":["R布"]}"#, "match 1"),
    ] {
        assert!(serde_json::from_str::<Memory>(stored).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_memory_keeps_only_the_latest_rounds() {
    let mut memory = Memory::default();
    let lengths = |memory: &Memory| memory.matches().map(<[Round]>::len).collect::<Vec<_>>();
    for rounds in [100, 0, 600, 700] {
        memory.remember(&vec![Round { person: Rock, computer: Paper }; rounds]);
    }
    assert_eq!(lengths(&memory), [300, 700]);
    memory.remember(&[Round { person: Paper, computer: Paper }; 5000]);
    assert_eq!(lengths(&memory), [Memory::MAX_ROUNDS]);
}

#[test]
fn a_commitment_is_what_sha256sum_prints_and_binds_the_throw() {
    let sealed = Commitment::new(Scissors, std::array::from_fn(|index| index as u8));
    assert_eq!(sealed.message(), "scissors:000102030405060708090a0b0c0d0e0f");
    assert_eq!(sealed.digest(), "3289a8c4461037aed0ec97570296d5bcc575038b3d19f2d6e2621dd22d5213ff");
    assert!(Commitment::verify(&sealed.digest(), &sealed.message()));
    assert!(!Commitment::verify(&sealed.digest(), &format!("rock:{}", sealed.nonce())));
}

/// These games were in the fit, so this only shows that the prior still matches the reader's cues.
#[test]
#[ignore = "needs SPARRING_TEST_DATA, a folder with rps/brockbank_adaptive_bots.csv"]
fn the_shipped_prior_reads_logged_people_early() {
    let folder = std::env::var("SPARRING_TEST_DATA").unwrap();
    let log = std::fs::read_to_string(format!("{folder}/rps/brockbank_adaptive_bots.csv")).unwrap();
    let rows: Vec<Vec<_>> = log.lines().skip(1).map(|line| line.split(',').collect()).collect();
    let (mut rng, mut points) = (Rng::with_seed(6), Vec::new());
    for game in rows.chunk_by(|a, b| a[0] == b[0]) {
        let mut reader = Reader::new();
        for row in &game[..30] {
            let logged =
                Round { person: row[2].parse().unwrap(), computer: row[3].parse().unwrap() };
            let computer = reader.winning_throw(rng.u64(..));
            points.push(computer_points(Round { computer, ..logged }));
            reader.observe(logged);
        }
    }
    let gain = points.iter().sum::<f64>() / points.len() as f64;
    assert!(gain > 0.24, "{gain}");
}
