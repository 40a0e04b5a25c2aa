//! Rock-paper-scissors over a pipe.

use crate::{run, stdout};

fn throws(args: &str, input: &str) -> String {
    stdout(&format!("rps-bot {args}"), input).replace('\n', "")
}

#[test]
fn it_throws_first_and_after_each_line() {
    assert_eq!(throws("--seed 1", "").len(), 1);
    let thrown = throws("--seed 1", &"R\n".repeat(30));
    assert_eq!((thrown.len(), &thrown[21..]), (31, "PPPPPPPPPP"));
    assert!(throws("--opponent placebo", &"R\n".repeat(30)).ends_with("SSSSS"));
}

#[test]
fn every_spelling_of_a_throw_is_that_throw() {
    let plain = throws("--seed 1", &"S\n".repeat(10));
    assert_eq!(throws("--seed 1", &"s\r\nS\nScissors\n剪刀\n３\n".repeat(2)), plain);
}

#[test]
fn a_second_throw_replaces_the_bots_own() {
    // The other side copies the throw that was logged for the bot, which follows no pattern.
    let mut rng = fastrand::Rng::with_seed(1);
    let logged: Vec<_> = (0..60).map(|_| rng.usize(..3)).collect();
    let letter = |throw: usize| ['R', 'P', 'S'][throw % 3];
    let line = |pair: &[usize]| format!("{} {}\n", letter(pair[0]), letter(pair[1]));
    let thrown = throws("--seed 1", &logged.windows(2).map(line).collect::<String>());
    assert!(thrown.ends_with(&logged[40..].iter().map(|t| letter(t + 1)).collect::<String>()));
}

#[test]
fn new_forgets_the_match() {
    let after = |throw: &str| {
        throws("--seed 1", &format!("{}new\nP\nS\nS\nR\n", throw.repeat(40))).split_off(41)
    };
    assert_eq!(after("R\n"), after("S\n"));
}

#[test]
fn junk_is_named_with_its_line() {
    for (input, cause) in [("R\nlizard\n", "line 2: \"lizard\""), ("R P S\n", "line 1: write")] {
        let output = run("rps-bot", input);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}
