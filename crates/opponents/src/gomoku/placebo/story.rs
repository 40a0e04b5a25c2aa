//! The game so far, read again before every move so that nothing need be remembered.

use sparring_engine::{Position, Threat};
use sparring_rules::{Game, Point};

use super::portrait::Portrait;
use crate::gomoku::instinct::Matter;

pub struct Story {
    pub person: Portrait,
    /// Whether the placebo has made an open three or a four yet, and whether it has blocked one.
    pub has_threatened: bool,
    pub has_blocked: bool,
    /// Whether the person's last move let an open three or a four pass, theirs or the placebo's.
    pub person_just_blundered: bool,
}

impl Story {
    /// The placebo is the side to move.
    pub fn of(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let mut position = Position::new(&start);
        let mut story = Self {
            person: Portrait::default(),
            has_threatened: false,
            has_blocked: false,
            person_just_blundered: false,
        };
        for played in game.moves() {
            let Some(point) = played.point else {
                position.pass();
                continue;
            };
            if played.color == game.turn() {
                story.has_threatened |= position.threat(point, played.color) >= Threat::OpenThree;
                story.has_blocked |= Matter::BlockFour.points(&position).eq([point])
                    || blocks_a_three(&position, point);
            } else {
                story.person_just_blundered = !position.replies().any(|reply| reply == point)
                    && Matter::ALL.iter().any(|matter| matter.points(&position).next().is_some());
                story.person.observe(&position, point);
            }
            position.play(point);
        }
        story
    }
}

/// Whether `point` blocks an open three, in its gap or at either end.
pub fn blocks_a_three(position: &Position, point: Point) -> bool {
    let other = !position.turn();
    let has = |threat| position.threats(other, threat).next().is_some();
    let answers = || {
        position.threat(point, other) == Threat::WinningFour
            || position.replies().any(|reply| reply == point)
    };
    position.threat(point, other) >= Threat::Four
        && has(Threat::WinningFour)
        && !has(Threat::Five)
        && answers()
}
