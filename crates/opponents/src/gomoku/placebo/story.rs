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
    /// Whether the person missed a five, or let a four or an open three stand: just now, and ever.
    pub person_just_blundered: bool,
    pub person_has_blundered: bool,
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
            person_has_blundered: false,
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
                story.person_just_blundered = is_a_blunder(&position, point);
                story.person_has_blundered |= story.person_just_blundered;
                story.person.observe(&position, point);
            }
            position.play(point);
        }
        story
    }
}

fn is_a_blunder(position: &Position, point: Point) -> bool {
    let is_pressing = |matter: Matter| matter.points(position).next().is_some();
    [Matter::MakeFive, Matter::BlockFour, Matter::BlockThree].into_iter().any(is_pressing)
        && position.replies().all(|reply| reply != point)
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

#[cfg(test)]
mod tests {
    use sparring_rules::Variant;

    use super::*;

    /// The person is black.
    fn story(moves: &str) -> Story {
        let mut game = Game::new(Variant::default());
        moves.split(' ').for_each(|point| game.play(point.parse().unwrap()).unwrap());
        Story::of(&game)
    }

    #[test]
    fn it_learns_whether_the_person_blocks_a_three() {
        let [blocked, missed] =
            ["k8", "b5"].map(|reply| story(&format!("b2 h8 d2 i8 b4 j8 {reply}")));
        assert!(blocked.has_threatened && !blocked.has_blocked);
        assert!(missed.person_just_blundered && !blocked.person_has_blundered);
        let lapse = |story: &Story| story.person.lapse(Matter::BlockThree, false);
        assert!(lapse(&missed) > 2.0 * lapse(&blocked));
    }

    #[test]
    fn it_tells_a_defender_from_a_builder() {
        let defender = story("b2 h8 i8 h9 h10 g9 f10 f9 e9").person;
        let builder = story("b2 h8 c3 h9 d2 k5 c4 l12 d3").person;
        assert!(defender.defensiveness() > 2.0 * builder.defensiveness());
    }
}
