//! How simulated learners fare against a child's animals, and in the teaching games of the course.

use anyhow::Result;
use sparring_coach::{WinningIdea, praise};
use sparring_opponents::{Animal, Focus, Intent, Quirk, Strength};
use sparring_rules::Game;

use super::{
    conduct::Conduct,
    table::{Contestant, Played, Table, TableArgs, percent},
};
use crate::people::SimulatedPlayer::{self, Beginner, Child, Club, Narrow, Tunnel};

/// They take turns at the table, and all accept "Look again".
const LEARNERS: [SimulatedPlayer; 5] = [Child, Tunnel, Narrow, Beginner, Club];
const FOCUSES: [Focus; 6] = [
    Focus::Five,
    Focus::BlockFour,
    Focus::OpenFour,
    Focus::BlockThree,
    Focus::Fork,
    Focus::Combination,
];

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: Args) -> Result<()> {
    let table = args.table.table()?;
    println!(
        "| Animal | Board | In character | Without the habit | Honest: decided | Won | Let me win: in character | Won |"
    );
    println!("{}|", "|---".repeat(8));
    for (level, Animal { quirk, board }) in (1_u8..).zip(Animal::ALL) {
        let (table, honest) = (table.resized(board)?, Intent::Honest(Strength::new(level.into())));
        let play = |intent, quirk| {
            games(&table, Contestant::InTheCourse(intent, quirk, None), &LEARNERS, args.games)
        };
        let [with, without, placebo] =
            [play(honest, Some(quirk)), play(honest, None), play(Intent::Placebo, Some(quirk))];
        let [liked, by_chance, liked_by_placebo] =
            [&with, &without, &placebo].map(|games| percent(&in_character(quirk, games), |&it| it));
        let decided = percent(&with, |it| it.winner().is_some());
        let [won, let_win] = [&with, &placebo].map(|games| percent(games, |it| it.score() == 0.0));
        println!(
            "| {quirk:?} | {board} | {liked} | {by_chance} | {decided} | {won} | {liked_by_placebo} | {let_win} |"
        );
    }
    println!(
        "\n| Focus | Won | Threats | By a row | By an open four | By more |\n{}|",
        "|---".repeat(6)
    );
    for focus in FOCUSES {
        let learner = if focus == Focus::Combination { Club } else { Beginner };
        let teacher = Contestant::InTheCourse(Intent::Placebo, None, Some(focus));
        let games = games(&table, teacher, &[learner], args.games / 2);
        let threats: usize = games.iter().map(|it| Conduct::of(it).threats).sum();
        let ideas = Vec::from_iter(games.iter().filter_map(|it| praise(&it.game, !it.color).idea));
        println!(
            "| {focus:?} | {} | {:.1} | {} | {} | {} |",
            percent(&games, |it| it.score() == 0.0),
            threats as f64 / games.len() as f64,
            percent(&ideas, |&it| it == WinningIdea::Row),
            percent(&ideas, |&it| it == WinningIdea::OpenFour),
            percent(&ideas, |&it| it > WinningIdea::OpenFour),
        );
    }
    Ok(())
}

/// The learner has black, as in the course.
fn games(
    table: &Table,
    rival: Contestant,
    learners: &[SimulatedPlayer],
    count: u64,
) -> Vec<Played> {
    table.each(count, |number| {
        let learner = Contestant::LookingAgain(learners[number as usize % learners.len()]);
        table.play(rival, learner, 2 * number + 1)
    })
}

/// For each of its moves at which it had the choice, whether it followed the habit.
fn in_character(quirk: Quirk, games: &[Played]) -> Vec<bool> {
    let mut choices = Vec::new();
    for played in games {
        let mut game = Game::new(played.game.variant());
        for point in played.game.moves().iter().filter_map(|it| it.point) {
            let replies = Vec::from_iter(sparring_engine::Position::new(&game).replies());
            let liked = || replies.iter().map(|&it| quirk.likes(&game, it));
            if game.turn() == played.color && liked().any(|it| it) && !liked().all(|it| it) {
                choices.push(quirk.likes(&game, point));
            }
            game.play(point).expect("the move was played");
        }
    }
    choices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_animal_keeps_its_habit_and_finishes_its_games_whoever_plays() {
        for (level, Animal { quirk, board }) in (1_u8..).zip(Animal::ALL) {
            let table = Table::standard().resized(board).unwrap();
            for intent in [Intent::Honest(Strength::new(level.into())), Intent::Placebo] {
                let animal = Contestant::InTheCourse(intent, Some(quirk), None);
                let games = games(&table, animal, &LEARNERS, 24);
                let choices = in_character(quirk, &games);
                assert!(2 * choices.iter().filter(|&&it| it).count() > choices.len(), "{quirk:?}");
                assert!(games.iter().filter(|it| it.winner().is_none()).count() <= 24 / 5);
                assert!(intent != Intent::Placebo || games.iter().all(|it| it.score() == 0.0));
            }
        }
    }

    #[test]
    fn a_teaching_game_is_won_by_its_idea() {
        use WinningIdea::*;
        for (focus, ideas) in
            [(Focus::OpenFour, OpenFour..=OpenFour), (Focus::Fork, DoubleThree..=RunOfFours)]
        {
            let teacher = Contestant::InTheCourse(Intent::Placebo, None, Some(focus));
            let games = games(&Table::standard(), teacher, &[Beginner], 24);
            let won_by = games.iter().filter_map(|it| praise(&it.game, !it.color).idea);
            assert!(won_by.filter(|idea| ideas.contains(idea)).count() >= 16, "{focus:?}");
        }
    }
}
