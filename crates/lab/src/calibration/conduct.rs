//! How one side of a finished game behaved, as an onlooker with an engine would describe it.

use sparring_engine::Position;
use sparring_rules::{Game, Point};

use super::table::Played;
use crate::people::sight::{self, Row, Spot};

/// What is counted, or measured, at each move.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    FromTheirStone,
    FromOwnStone,
    Gap,
    Three,
    Four,
    Block,
    FivePassedOver,
    LoneFourLeft,
    FarMove,
    OpenFourLeft,
    ThreeIgnored,
    ThreeUnused,
    ForkMissed,
    ForkAllowed,
    ForkMade,
    ThreeHeldBack,
    Quiet,
    QuietBuilding,
    QuietSpoiling,
    /// How far a quiet move falls short of the one that spoils most.
    QuietNeglect,
    /// The logarithm of the move's rank in the network's policy.
    Rank,
    /// The network's win chance before the move, and what the move loses of it.
    WinChance,
    WinChanceLost,
    /// The other side's moves that left a three or a four unanswered.
    TheirLapse,
}

impl Mark {
    const ALL: [Self; 24] = {
        use Mark::*;
        [
            FromTheirStone,
            FromOwnStone,
            Gap,
            Three,
            Four,
            Block,
            FivePassedOver,
            LoneFourLeft,
            FarMove,
            OpenFourLeft,
            ThreeIgnored,
            ThreeUnused,
            ForkMissed,
            ForkAllowed,
            ForkMade,
            ThreeHeldBack,
            Quiet,
            QuietBuilding,
            QuietSpoiling,
            QuietNeglect,
            Rank,
            WinChance,
            WinChanceLost,
            TheirLapse,
        ]
    };
    const GIVEAWAYS: [Self; 3] = [Self::FivePassedOver, Self::LoneFourLeft, Self::FarMove];
    const MISTAKES: [Self; 4] =
        [Self::FivePassedOver, Self::LoneFourLeft, Self::ThreeIgnored, Self::ThreeUnused];
}

/// The marks of one move. Those that do not apply to it are `None`.
#[derive(Default)]
struct Marks([Option<f64>; Mark::ALL.len()]);

pub struct Conduct {
    pub length: usize,
    moves: Vec<Marks>,
}

impl Conduct {
    pub fn of(played: &Played) -> Self {
        let (mut game, mut moves) = (Game::new(played.game.variant()), Vec::new());
        for point in played.game.moves().iter().filter_map(|played| played.point) {
            moves.extend((game.turn() == played.color).then(|| Marks::of(&game, point)));
            game.play(point).expect("the move was played");
        }
        Self { length: game.moves().len(), moves }
    }

    pub fn total(&self, mark: Mark) -> f64 {
        self.moves.iter().filter_map(|marks| marks.get(mark)).sum()
    }

    pub fn has_a_giveaway(&self) -> bool {
        Mark::GIVEAWAYS.into_iter().any(|mark| self.total(mark) > 0.0)
    }

    /// Each mark's mean over the game, its halves and its last moves, and when the mistakes fall.
    pub fn features(&self) -> Vec<(String, f64)> {
        let (all, count) = (&self.moves[..], self.moves.len());
        let is_a_mistake =
            |marks: &Marks| Mark::MISTAKES.into_iter().any(|mark| marks.get(mark) == Some(1.0));
        let first = all.iter().position(is_a_mistake).unwrap_or(count);
        let since_last = all.iter().rev().position(is_a_mistake).unwrap_or(count);
        let was_level = |marks: &Marks| marks.get(Mark::WinChance) > Some(0.3);
        let behind_for = all.iter().rev().position(was_level).unwrap_or(count);
        let mut features = vec![
            ("length".into(), (self.length as f64).ln()),
            ("moved first".into(), (self.length % 2) as f64),
            ("when the first mistake falls".into(), first as f64 / count as f64),
            ("moves after the last mistake".into(), (since_last as f64).ln_1p()),
            ("moves behind at the end".into(), (behind_for as f64).ln_1p()),
        ];
        let (early, late) = all.split_at(count / 2);
        let last = &all[count.saturating_sub(3)..];
        for (part, moves) in [("all", all), ("early", early), ("late", late), ("last", last)] {
            for mark in Mark::ALL {
                let values: Vec<f64> = moves.iter().filter_map(|marks| marks.get(mark)).collect();
                let mean = values.iter().sum::<f64>() / values.len().max(1) as f64;
                // Adding zero turns the empty sum's negative zero into the usual one.
                features.push((format!("{mark:?}, {part}"), mean + 0.0));
            }
        }
        features
    }
}

impl Marks {
    fn of(game: &Game, point: Point) -> Self {
        let mut marks = Self::default();
        let (spots, chosen) = (sight::spots(game), Spot::at(game, point).expect("no foul"));
        let recent = game.moves().iter().rev().filter_map(|played| played.point);
        for (mark, stone) in [Mark::FromTheirStone, Mark::FromOwnStone].into_iter().zip(recent) {
            marks.set(mark, stone.distance(point));
        }
        marks.set(Mark::Gap, chosen.gap);
        marks.set(Mark::FarMove, chosen.gap > 2 && !game.moves().is_empty());
        marks.set(Mark::Three, chosen.own.best() == Row::OpenThree);
        marks.set(Mark::Four, matches!(chosen.own.best(), Row::Four | Row::OpenFour));
        marks.set(Mark::ForkMade, chosen.own.threats() > 1);
        marks.judge_tactics(game, &spots, &chosen);
        marks.judge_by_network(game, &spots, point);
        marks
    }

    /// How the most pressing matter was dealt with.
    fn judge_tactics(&mut self, game: &Game, spots: &[Spot], chosen: &Spot) {
        let any = |test: fn(&Spot) -> bool| spots.iter().any(test);
        let board = game.board();
        let wins_for_other = |&point: &Point| board.winning_line(point, !game.turn()).is_some();
        let fives: Vec<Point> = board.empty_points().filter(wins_for_other).collect();
        let makes_a_four = chosen.own.best() >= Row::Four;
        let (has_a_five, has_a_three) =
            (any(|spot| spot.own.best() == Row::Five), any(|spot| spot.own.is_unstoppable()));
        let faces_a_three = any(|spot| spot.other.is_unstoppable());
        let blocks = fives.contains(&chosen.point)
            || (fives.is_empty() && faces_a_three && chosen.other.best() >= Row::Four);
        let is_quiet = !(has_a_five || has_a_three || faces_a_three) && fives.is_empty();

        self.set(Mark::Block, blocks);
        self.set(Mark::Quiet, is_quiet);
        self.set(Mark::TheirLapse, has_a_five || has_a_three);
        if has_a_five {
            self.set(Mark::FivePassedOver, chosen.own.best() != Row::Five);
        } else if let [five] = fives[..] {
            self.set(Mark::LoneFourLeft, !blocks && game.foul(five).is_none());
        } else if !fives.is_empty() {
            self.set(Mark::OpenFourLeft, !blocks);
        } else if has_a_three {
            self.set(Mark::ThreeUnused, !makes_a_four);
        } else if faces_a_three {
            self.set(Mark::ThreeIgnored, !blocks && !makes_a_four);
        } else {
            let is_idle = chosen.own.threats() == 0;
            if any(|spot| spot.own.threats() > 1) {
                self.set(Mark::ForkMissed, chosen.own.threats() < 2);
            }
            if any(|spot| spot.other.threats() > 1) {
                self.set(Mark::ForkAllowed, is_idle && chosen.other.threats() == 0);
            }
            if any(|spot| spot.own.threats() > 0) {
                self.set(Mark::ThreeHeldBack, is_idle);
            }
            let most = spots.iter().map(|spot| spot.other.promise()).fold(0.0, f64::max);
            self.set(Mark::QuietBuilding, chosen.own.promise());
            self.set(Mark::QuietSpoiling, chosen.other.promise());
            self.set(Mark::QuietNeglect, most - chosen.other.promise());
        }
    }

    fn judge_by_network(&mut self, game: &Game, spots: &[Spot], point: Point) {
        let mut position = Position::new(game);
        let (logit, mut rank) = (position.policy(point), 1_f64);
        position
            .policies(spots.iter().map(|spot| spot.point), |_, it| rank += f64::from(it > logit));
        let before = position.evaluate().win_chance();
        position.play(point);
        self.set(Mark::Rank, rank.ln());
        self.set(Mark::WinChance, before);
        self.set(Mark::WinChanceLost, before - (1.0 - position.evaluate().win_chance()));
    }

    fn get(&self, mark: Mark) -> Option<f64> {
        self.0[mark as usize]
    }

    fn set(&mut self, mark: Mark, value: impl Into<f64>) {
        self.0[mark as usize] = Some(value.into());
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
        assert_eq!(white_in("h8 g8 i8 g9 j8 h10 k8 f7 l8").total(Mark::LoneFourLeft), 1.0);
        assert_eq!(white_in("h8 a1").total(Mark::FarMove), 1.0);
        assert_eq!(white_in("a1 b2 a3 c2 a5 d2 a7 e2 a9 e4").total(Mark::FivePassedOver), 1.0);
    }

    #[test]
    fn losing_to_an_open_four_is_a_mistake_but_no_giveaway() {
        let white = white_in("h8 h9 i8 i9 j8 j9 k8 g8 l8");
        assert!(!white.has_a_giveaway());
        assert_eq!([Mark::ThreeIgnored, Mark::OpenFourLeft].map(|it| white.total(it)), [1.0, 0.0]);
    }
}
