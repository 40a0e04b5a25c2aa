//! How one side of a finished game behaved, as an onlooker would describe it.

use sparring_rules::{Game, Point};

use super::table::Played;
use crate::people::sight::{self, Row, Spot};

pub const FEATURES: [&str; 14] = [
    "length",
    "distance to the other side's last stone",
    "distance to its own last stone",
    "distance to the nearest stone",
    "threes made",
    "fours made",
    "threats blocked",
    "giveaways",
    "threes ignored",
    "open fours missed",
    "forks missed",
    "forks allowed",
    "when the first mistake falls",
    "moves after the last mistake",
];

#[derive(Default)]
pub struct Conduct {
    pub length: usize,
    moves: u32,
    distances: [u32; 3],
    threes: u32,
    fours: u32,
    /// Open threes and lone fours. Blocking one end of an open four stops nothing, and does not count.
    pub blocks: u32,
    pub fives_passed_over: u32,
    pub lone_fours_left: u32,
    pub far_moves: u32,
    threes_ignored: u32,
    pub open_fours_missed: u32,
    forks_missed: u32,
    forks_allowed: u32,
    /// The numbers of the moves that missed a five or an open four, for either side.
    mistakes: Vec<usize>,
}

impl Conduct {
    pub fn of(played: &Played) -> Self {
        let mut conduct = Self { length: played.game.moves().len(), ..Self::default() };
        let mut before = played.game.clone();
        while let Some(undone) = before.undo() {
            if let Some(point) = undone.point.filter(|_| undone.color == played.color) {
                conduct.judge(&before, point);
            }
        }
        conduct
    }

    pub fn giveaways(&self) -> u32 {
        self.fives_passed_over + self.lone_fours_left + self.far_moves
    }

    pub fn threats(&self) -> u32 {
        self.threes + self.fours
    }

    /// In the order of [`FEATURES`].
    pub fn features(&self) -> [f64; FEATURES.len()] {
        let rate = |count: u32| f64::from(count) / f64::from(self.moves.max(1));
        let first_mistake = self.mistakes.iter().min().copied().unwrap_or(self.length);
        let last_mistake = self.mistakes.iter().max().copied().unwrap_or(self.length);
        [
            (self.length as f64).ln(),
            rate(self.distances[0]),
            rate(self.distances[1]),
            rate(self.distances[2]),
            rate(self.threes),
            rate(self.fours),
            rate(self.blocks),
            rate(self.giveaways()),
            rate(self.threes_ignored),
            rate(self.open_fours_missed),
            rate(self.forks_missed),
            rate(self.forks_allowed),
            first_mistake as f64 / self.length as f64,
            ((self.length - last_mistake) as f64).ln_1p(),
        ]
    }

    fn judge(&mut self, game: &Game, point: Point) {
        let spots = sight::spots(game);
        let Some(chosen) = spots.iter().find(|spot| spot.point == point) else { return };
        self.moves += 1;
        let recent = game.moves().iter().rev().take(2).filter_map(|played| played.point);
        for (sum, earlier) in self.distances.iter_mut().zip(recent) {
            *sum += u32::from(earlier.distance(point));
        }
        self.distances[2] += u32::from(chosen.gap);
        self.far_moves += u32::from(chosen.gap > 2);
        // A row made while the other side is left a five threatens nothing.
        if !spots.iter().any(|spot| spot.other.best() == Row::Five && spot.point != point) {
            self.threes += u32::from(chosen.own.best() == Row::OpenThree);
            self.fours += u32::from(matches!(chosen.own.best(), Row::Four | Row::OpenFour));
        }
        if self.judge_tactics(game, &spots, chosen) {
            self.mistakes.push(game.moves().len());
        }
    }

    /// Counts how the most pressing matter was dealt with, and says whether that was a plain mistake.
    fn judge_tactics(&mut self, game: &Game, spots: &[Spot], chosen: &Spot) -> bool {
        let board = game.board();
        let any = |test: fn(&Spot) -> bool| spots.iter().any(test);
        let tally = |count: &mut u32, happened: bool| {
            *count += u32::from(happened);
            happened
        };
        let wins_for_other = |&point: &Point| board.winning_line(point, !game.turn()).is_some();
        let fives: Vec<Point> = board.empty_points().filter(wins_for_other).collect();
        let makes_a_four = chosen.own.best() >= Row::Four;
        let faces_a_three = any(|spot| spot.other.is_unstoppable());
        let blocks_it = faces_a_three && chosen.other.best() >= Row::Four;

        if any(|spot| spot.own.best() == Row::Five) {
            tally(&mut self.fives_passed_over, chosen.own.best() != Row::Five)
        } else if let [five] = fives[..] {
            let blocked = tally(&mut self.blocks, chosen.point == five);
            tally(&mut self.lone_fours_left, !blocked && game.foul(five).is_none())
        } else if !fives.is_empty() {
            false
        } else if any(|spot| spot.own.is_unstoppable()) {
            self.blocks += u32::from(blocks_it);
            tally(&mut self.open_fours_missed, !makes_a_four)
        } else if faces_a_three {
            let blocked = tally(&mut self.blocks, blocks_it);
            tally(&mut self.threes_ignored, !blocked && !makes_a_four)
        } else {
            let quiet = chosen.own.threats() == 0;
            tally(
                &mut self.forks_missed,
                any(|spot| spot.own.threats() > 1) && chosen.own.threats() < 2,
            );
            tally(
                &mut self.forks_allowed,
                any(|spot| spot.other.threats() > 1) && quiet && chosen.other.threats() == 0,
            );
            false
        }
    }
}

#[cfg(test)]
mod tests {
    use sparring_rules::{Color, Variant};

    use super::*;

    fn white_in(moves: &str) -> Conduct {
        let mut game = Game::new(Variant::default());
        moves.split(' ').for_each(|point| game.play(point.parse().unwrap()).unwrap());
        Conduct::of(&Played { game, color: Color::White })
    }

    #[test]
    fn each_kind_of_giveaway_is_caught() {
        assert_eq!(white_in("h8 g8 i8 g9 j8 h10 k8 f7 l8").lone_fours_left, 1);
        assert_eq!(white_in("h8 a1").far_moves, 1);
        assert_eq!(white_in("a1 b2 a3 c2 a5 d2 a7 e2 a9 e4").fives_passed_over, 1);
    }

    #[test]
    fn a_three_made_in_the_face_of_an_open_four_is_no_threat() {
        assert_eq!(white_in("h8 h9 i8 i9 j8 g10 k8 j9 l8").threats(), 0);
    }

    #[test]
    fn losing_to_an_open_four_is_no_giveaway_and_no_block() {
        let white = white_in("h8 h9 i8 i9 j8 j9 k8 g8 l8");
        assert_eq!(
            (white.giveaways(), white.blocks, white.threats(), white.threes_ignored),
            (0, 0, 1, 1)
        );
    }
}
