//! How the simulated players score against `adaptive`.

use anyhow::Result;
use clap::ValueEnum;
use sparring_opponents::{Intent, Rating};

use super::table::{Player, Table, TableArgs};
use crate::people::Person;

/// The games before the tenth, in which the rating is still finding the person.
const PLACEMENT_GAMES: u64 = 9;

#[derive(clap::Args)]
pub struct Args {
    /// The simulated players [default: all]
    #[arg(long, value_delimiter = ',')]
    people: Vec<Person>,
    /// How many times each starts as a newcomer
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    careers: u64,
    /// The games in a career
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(10..))]
    games: u64,
    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: Args) -> Result<()> {
    let table = args.table.table()?;
    let people = if args.people.is_empty() { Person::value_variants() } else { &args.people };
    println!("| Simulated player | Score from the tenth game on | Level reached |\n|---|---|---|");
    for &person in people {
        let careers =
            table.each(args.careers, |number| Career::play(&table, person, args.games, number));
        let mean =
            |of: fn(&Career) -> f64| careers.iter().map(of).sum::<f64>() / args.careers as f64;
        println!(
            "| {person} | {:.1}% | {:.1} |",
            100.0 * mean(|career| career.score),
            mean(|career| career.level)
        );
    }
    Ok(())
}

/// A newcomer's games against `adaptive`, as means over those after the placement games.
pub struct Career {
    pub score: f64,
    pub level: f64,
}

impl Career {
    pub fn play(table: &Table, person: Person, games: u64, number: u64) -> Self {
        let (mut rating, mut career) = (Rating::default(), Self { score: 0.0, level: 0.0 });
        for game in 0..games {
            let strength = rating.even_match();
            let rival = Player::Opponent(Intent::Honest(strength));
            let score = table.play(Player::Simulated(person), rival, number * games + game).score();
            rating.record(strength, score);
            if game >= PLACEMENT_GAMES {
                career.score += score / (games - PLACEMENT_GAMES) as f64;
                career.level += strength.level() / (games - PLACEMENT_GAMES) as f64;
            }
        }
        career
    }
}
