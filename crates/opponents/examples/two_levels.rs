//! Plays level 2 against level 6.

use sparring_opponents::Player;
use sparring_rules::{Game, Outcome, Variant};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut players = [Player::new("level:2".parse()?, 1)?, Player::new("level:6".parse()?, 2)?];
    let mut game = Game::new(Variant::default());
    while let Some(point) = players[game.moves().len() % 2].choose(&game) {
        print!("{point} ");
        game.play(point)?;
    }
    println!("\nWinner: {:?}", game.outcome().and_then(Outcome::winner));
    Ok(())
}
