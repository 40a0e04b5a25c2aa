//! Prints a tree of at least N legal nodes as SGF, for timing the reader and the writer.
//!
//! `cargo run -p sparring-records --example large_tree -- N > tree.sgf`

use std::io::{BufWriter, Write, stdout};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const LINE: usize = 8;
    let nodes: usize = std::env::args().nth(1).ok_or("usage: large_tree N")?.parse()?;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut points: Vec<[char; 2]> =
        ('a'..='o').flat_map(|x| ('a'..='o').map(move |y| [x, y])).collect();
    let mut out = BufWriter::new(stdout().lock());
    write!(out, "(;GM[4]SZ[15]RU[renju]")?;
    // Every branch is two moves, then three variations of two more: too few for a foul to be followed.
    for _ in 0..nodes.div_ceil(LINE) {
        rng.shuffle(&mut points);
        let pair = |at: usize| {
            let ([a, b], [c, d]) = (points[at], points[at + 1]);
            format!(";B[{a}{b}];W[{c}{d}]")
        };
        writeln!(out, "({}C[a comment]({})({})({}))", pair(0), pair(2), pair(4), pair(6))?;
    }
    writeln!(out, ")")?;
    Ok(out.flush()?)
}
