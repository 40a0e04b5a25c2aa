//! Times what a study board does with a renju tree of N nodes, in CPU time as Linux counts it.
//! Given a file instead, it gives the time and the memory that reading it takes.
//!
//! `cargo run --release -p sparring-records --example speed -- N|FILE`

use std::error::Error;
use std::fmt::Write;
use std::hint::black_box;

use fastrand::Rng;
use sparring_records::{
    Encoding, Format, Hints, NodeId, PositionIndex, Record, read, read_each, read_trusted, write,
    write_renlib,
};
use sparring_rules::{Color, Game, Point, Rule, Variant};

/// Writes `nodes` moves near the centre after `game`. Half of the positions have variations, and a
/// tenth have a comment.
fn grow(game: &mut Game, mut nodes: usize, rng: &mut Rng, sgf: &mut String) {
    let branches = if rng.bool() && game.moves().len() < 30 { 1 } else { rng.usize(2..=4) };
    for left in (1..=branches.min(nodes)).rev() {
        let share = nodes / left;
        nodes -= share;
        let side = if game.turn() == Color::Black { 'B' } else { 'W' };
        let point = loop {
            let point = Point::new(rng.u8(2..13), rng.u8(2..13));
            match game.play(point) {
                Ok(()) if game.outcome().is_none() => break point,
                Ok(()) => drop(game.undo()),
                Err(_) => {}
            }
        };
        let [column, row] = [b'a' + point.column(), b'o' - point.row()].map(char::from);
        let comment = if rng.u8(..10) == 0 { "C[黑棋必胜 sure win]" } else { "" };
        let _ = write!(sgf, "(;{side}[{column}{row}]{comment}");
        grow(game, share - 1, rng, sgf);
        sgf.push(')');
        game.undo();
    }
}

/// Prints the mean time of `runs` calls, and returns the last result.
fn time<T>(name: &str, runs: usize, mut work: impl FnMut() -> T) -> T {
    let nanoseconds = || -> f64 {
        let stat = std::fs::read_to_string("/proc/thread-self/schedstat").expect("this is Linux");
        stat.split(' ').next().and_then(|field| field.parse().ok()).expect("a number comes first")
    };
    let start = nanoseconds();
    let result = (0..runs).map(|_| black_box(work())).last().expect("there is a run");
    println!("{name:<12}{:>10.3} ms", (nanoseconds() - start) / 1e6 / runs as f64);
    result
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = std::env::args().nth(1).ok_or("usage: speed N|FILE")?;
    argument.parse().map_or_else(|_| time_file(&argument), time_tree)
}

fn time_file(path: &str) -> Result<(), Box<dyn Error>> {
    let print_peak = || -> std::io::Result<()> {
        let status = std::fs::read_to_string("/proc/self/status")?;
        println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
        Ok(())
    };
    let bytes = std::fs::read(path)?;
    let streamed = time("read_each", 1, || read_each(&bytes, Hints::default(), |_, _| {}));
    print_peak()?;
    streamed?;
    let games = time("read", 1, || read(&bytes, Hints::default()))?;
    println!(
        "{} games, {} nodes",
        games.len(),
        games.iter().map(Record::node_count).sum::<usize>()
    );
    Ok(print_peak()?)
}

fn time_tree(nodes: usize) -> Result<(), Box<dyn Error>> {
    const STEPS: usize = 5000;
    let runs = (1_000_000 / nodes.max(1)).clamp(1, 100);
    let mut rng = Rng::with_seed(1);
    let mut sgf = "(;RU[renju]".to_owned();
    grow(&mut Game::new(Variant::gomoku(Rule::Renju, 15)?), nodes, &mut rng, &mut sgf);
    let mut games = read((sgf + ")").as_bytes(), Hints::default())?;

    let sgf = time("write SGF", runs, || write(&games, Format::Sgf).text);
    time("read SGF", runs, || read(sgf.as_bytes(), Hints::default()))?;
    time("trusted", runs, || read_trusted(&sgf))?;
    let library = time("write .lib", runs, || write_renlib(&games, Encoding::UTF_8).bytes);
    time("read .lib", runs, || read(&library, Hints::default()))?;
    println!("SGF {} bytes, .lib {} bytes", sgf.len(), library.len());

    let record = &mut games[0];
    time("search", runs, || record.search("no such words").count());
    let mut index = time("index", runs, || PositionIndex::new(record));
    let any_node = |_| record.node(rng.usize(..=nodes)).unwrap_or(NodeId::ROOT);
    let mut visits = (0..STEPS).map(any_node).collect::<Vec<_>>().into_iter().cycle();
    time("step", STEPS, || {
        let game = record.game_at(visits.next()?);
        Some(index.look_up(record, &game).moves.len())
    });
    time("edit, undo", STEPS, || {
        let node = visits.next()?;
        let (_, undo) = record.edit(|record| {
            record.set_comment(node, "a comment");
            record.promote(node);
            let played = record.play(node, Some(Point::new(0, 0)));
            record.remove(node);
            played
        });
        Some(record.undo(undo))
    });
    Ok(())
}
