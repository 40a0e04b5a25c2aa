use sparring_rps::Commitment;

use crate::{run, sparring, stdout};

fn play(args: &str, moves: &str) -> String {
    stdout(&format!("play {args}"), moves.replace(' ', "\n"))
}

/// Asserts that `said` has these parts, in this order.
pub fn assert_says(said: &str, parts: &[&str]) {
    parts.iter().fold(said, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no \"{part}\" in the end of:\n{said}")).1
    });
}

#[test]
fn a_five_ends_the_game_and_an_undo_takes_it_back() {
    let said = play("gomoku --two-players", "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5 undo undo l8 a5");
    assert_says(&said, &["White wins.", "Black to move.", "Black wins.", "already over"]);
}

#[test]
fn the_opening_option_names_a_rule() {
    let said = play("gomoku --two-players --opening pro", "a1 h8");
    assert_says(&said, &["does not allow a stone there", "Player 2 is to act"]);
}

#[test]
fn an_overline_is_explained_under_each_rule() {
    for (rule, verdict) in [
        ("freestyle", "Black wins."),
        ("standard", "Six or more in a row do not win"),
        ("renju", "h8 is forbidden for Black: overline"),
    ] {
        let args = format!("gomoku --two-players --rule {rule}");
        assert_says(&play(&args, "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8"), &[verdict]);
    }
}

#[test]
fn a_refused_line_gets_one_message_and_changes_nothing() {
    let args = "tictactoe --opponent master --seed 1";
    let (clean, dirty) = (play(args, "b2"), play(args, "b2 b2 d4 what redo"));
    let complaints: Vec<&str> = dirty.strip_prefix(&clean).unwrap().lines().collect();
    assert_eq!(complaints.len(), 4);
    assert_says(&dirty, &["b2 is already occupied", "d4 is off the 3x3", "\"what\"", "no move"]);
    assert!(run("play tictactoe", b"\xff\0\n".repeat(3)).status.success());
}

#[test]
fn the_computer_plays_either_side_to_the_end() {
    let squares = "a1 a2 a3 b1 b2 b3 c1 c2 c3";
    let said = play("tictactoe --opponent master --color white", squares);
    assert_says(&said, &["You play O.", "The computer plays", "Your move."]);
    assert!(said.contains("The computer wins.") || said.contains("It's a draw."), "{said}");
    let said = play("gomoku --size 9 --nodes 500 --opponent master", "e5 hint resign");
    assert_says(&said, &["The computer plays", "Hint: ", "Black resigned.", "The computer wins."]);
}

#[test]
fn a_game_resumes_for_the_person_who_left_it() {
    let home = tempfile::tempdir().unwrap();
    let play = |args: &str| {
        let mut command = sparring(&format!("play tictactoe --two-players {args}"));
        let output = command.env("SPARRING_HOME", home.path()).write_stdin("b2").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    play("--profile Ann__Lee");
    assert!(!play("--profile Bo --resume").contains("occupied"));
    assert!(play("--profile ann__lee --resume").contains("b2 is already occupied"));
}

#[test]
fn every_spelling_of_a_throw_counts_and_junk_does_not() {
    let said = play("rps --opponent markov", "s S Scissors lizard 剪刀 ３ why");
    assert_eq!(said.matches("You threw scissors,").count(), 5);
    assert_says(&said, &["\"lizard\" is not a throw", "Round 6.", "The counts behind that"]);
    assert!(!said.contains("Round 7."));
}

#[test]
fn each_throw_is_sealed_before_the_round_and_opened_after_it() {
    let said = play("rps --opponent master", &"r ".repeat(30));
    let seals = said.lines().filter(|line| line.len() == 64 && !line.contains(' '));
    let openings = said.lines().filter_map(|line| line.split_once("was the SHA-256 of "));
    let kept = seals.zip(openings).filter(|(seal, (_, opening))| Commitment::verify(seal, opening));
    assert_eq!(kept.count(), 30);
    assert_says(&said, &["How I read you", "30 times out of 30"]);
}

#[test]
fn a_wrong_call_starts_no_game() {
    for args in
        ["gomoku --opponent markov", "rps --size 9", "tictactoe --first-to 3", "rps --first-to 0"]
    {
        let output = run(&format!("play {args}"), "");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args}");
    }
}

#[cfg(unix)]
#[test]
fn a_request_to_terminate_gives_the_terminal_back() {
    let home = tempfile::tempdir().unwrap();
    // The inner shell says its process id, which the game then takes over.
    let script = r#"stty rows 30 cols 80
        sh -c 'echo $$; exec "$0" play tictactoe --two-players --lang en' "$0"
        echo "status $?"; stty -a"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_sparring")]).env("SPARRING_HOME", home.path());
    let mut terminal = rexpect::session::spawn_command(shell, Some(60_000)).unwrap();
    let kill = format!("kill -TERM {}", terminal.read_line().unwrap());
    terminal.exp_string("quit").unwrap();
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let [no_mouse, cursor, main_screen] = ["\x1b[?1000l", "\x1b[?25h", "\x1b[?1049l"];
    let said = terminal.exp_eof().unwrap();
    assert_says(&said, &[no_mouse, cursor, main_screen, "status 143", " icanon"]);
}
