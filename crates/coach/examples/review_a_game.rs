//! Reviews a short game, and says where it turned.

use std::sync::atomic::AtomicBool;

use sparring_coach::review;
use sparring_rules::{Error, Game, Variant};

fn main() -> Result<(), Error> {
    let mut game = Game::new(Variant::default());
    for point in "h8 h9 i8 i9 j8 a1 g8 f8 k8".split(' ') {
        game.play(point.parse()?)?;
    }
    let stop = AtomicBool::new(false);
    let review = review(&game, &stop, &mut |_done, _total| {}).expect("nothing stops it");
    for index in review.turning_points {
        let reviewed = &review.moves[index];
        println!("Move {}: {:?}, {:?}", index + 1, reviewed.verdict, reviewed.reason);
    }
    Ok(())
}
