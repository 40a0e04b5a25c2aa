//! A starter bot for Gomoku, on Sparring's rules and search. To try it:
//!
//! ```sh
//! cargo build --release --example gomoku_bot
//! sparring match gomoku target/release/examples/gomoku_bot --ladder
//! ```

use std::{error::Error, io};

use sparring_engine::{Engine, Limits};
use sparring_rules::{Game, Point, Rule, Variant};

fn choose(engine: &mut Engine, game: &Game) -> Option<Point> {
    engine.search(game, &Limits::default().nodes(300)).best()
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut engine, mut game) = (Engine::new(), Game::new(Variant::default()));
    for line in io::stdin().lines() {
        let line = line?;
        let size = game.variant().size();
        match line.split([' ', ',']).collect::<Vec<_>>()[..] {
            ["START", size] => {
                game = Game::new(Variant::gomoku(Rule::Freestyle, size.parse()?)?);
                println!("OK");
            }
            ["INFO", ..] => {}
            // The other side's move, or a stone between BOARD and DONE. Their y counts from the top.
            ["TURN", x, y] | [x, y, _] => {
                game.play(Point::new(x.parse()?, size - 1 - y.parse::<u8>()?))?;
            }
            _ => {}
        }
        if ["BEGIN", "TURN", "DONE"].iter().any(|request| line.starts_with(request)) {
            let point = choose(&mut engine, &game).ok_or("the game is over")?;
            game.play(point)?;
            println!("{},{}", point.column(), size - 1 - point.row());
        }
    }
    Ok(())
}
