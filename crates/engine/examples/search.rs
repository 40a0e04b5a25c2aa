//! Prints the three best moves of a position.

use sparring_engine::{Engine, Limits};
use sparring_rules::{Error, Game, Variant};

fn main() -> Result<(), Error> {
    let mut game = Game::new(Variant::default());
    for point in "h8 i9 j8".split(' ') {
        game.play(point.parse()?)?;
    }
    let limits = Limits::default().nodes(50_000).lines(3);
    for line in Engine::new().search(&game, &limits).lines {
        println!("{}: {:.0}% to win", line.point, 100.0 * line.score.win_chance());
    }
    Ok(())
}
