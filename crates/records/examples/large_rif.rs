//! Prints a made-up RenjuNet database of N games, for timing its reader.
//!
//! `cargo run -p sparring-records --example large_rif -- N > games.rif`

use std::io::{BufWriter, Write, stdout};

use sparring_rules::{Game, Point, Rule, Variant};

const PLAYERS: usize = 10_000;
const TOURNAMENTS: usize = 3000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games: usize = std::env::args().nth(1).ok_or("usage: large_rif N")?.parse()?;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut out = BufWriter::new(stdout().lock());
    writeln!(out, r#"<database><rules><rule id="1" name="RIF" category="1"/></rules><players>"#)?;
    for id in 0..PLAYERS {
        writeln!(out, r#"<player id="{id}" name="Player" surname="{id}" native_name="棋手"/>"#)?;
    }
    writeln!(out, "</players><tournaments>")?;
    for id in 0..TOURNAMENTS {
        writeln!(out, r#"<tournament id="{id}" name="Tournament {id}" start="2026-01-01"/>"#)?;
    }
    writeln!(out, "</tournaments><games>")?;
    for id in 0..games {
        let mut game = Game::new(Variant::gomoku(Rule::Renju, 15)?);
        let (length, mut moves) = (rng.usize(15..=55), Vec::new());
        while moves.len() < length && game.outcome().is_none() {
            let point = Point::new(rng.u8(2..13), rng.u8(2..13));
            moves.extend(game.play(point).ok().map(|()| point.to_string()));
        }
        let [event, black, white] = [TOURNAMENTS, PLAYERS, PLAYERS].map(|count| rng.usize(..count));
        write!(out, r#"<game id="{id}" tournament="{event}" round="1" rule="1" black="{black}" "#)?;
        writeln!(out, r#"white="{white}" bresult="1" opening="7" alt="j10" swap="R">"#)?;
        writeln!(out, "<move>{}</move>\n</game>", moves.join(" "))?;
    }
    writeln!(out, "</games></database>")?;
    Ok(out.flush()?)
}
