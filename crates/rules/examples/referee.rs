//! Finds the point that renju forbids to Black.

use sparring_rules::{Error, Game, Rule, Variant};

fn main() -> Result<(), Error> {
    let mut game = Game::new(Variant::gomoku(Rule::Renju, 15)?);
    for point in "h8 a1 i8 a3 j9 a5 j10 a7".split(' ') {
        game.play(point.parse()?)?;
    }
    for (point, foul) in game.forbidden_points() {
        println!("{point} is forbidden: {foul:?}");
    }
    Ok(())
}
