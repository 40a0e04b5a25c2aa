//! How the simulated players fare against `placebo`, and how much it shows.

use anyhow::Result;
use clap::ValueEnum;
use sparring_opponents::{Intent, Strength};

use super::{
    adaptive::Career,
    classifier,
    conduct::{Conduct, FEATURES},
    table::{Played, Player, Table, TableArgs},
};
use crate::people::Person;

/// The length of the career against `adaptive` that finds the level to suit a player.
const SUITING_GAMES: u64 = 60;
const FEWEST_LOSSES_TO_CLASSIFY: usize = 25;

#[derive(clap::Args)]
pub struct Args {
    /// The simulated players [default: all]
    #[arg(long, value_delimiter = ',')]
    people: Vec<Person>,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Also play the honest level that suits each player, and try to tell its losses from the placebo's
    #[arg(long)]
    classify: bool,
    /// Print the moves of every game, and the mean of every feature, to standard error
    #[arg(long)]
    verbose: bool,
    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: Args) -> Result<()> {
    let table = args.table.table()?;
    let people = if args.people.is_empty() { Person::value_variants() } else { &args.people };
    println!(
        "| Simulated player | Wins | Losses | Giveaway | Threat and block | Open four unused | Median length | AUC (level) |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for &person in people {
        let games = play(&table, Intent::Placebo, person, args.games);
        if args.verbose {
            games.iter().for_each(print_game);
        }
        let share = |test: fn(&Judged) -> bool| {
            format!(
                "{:.1}%",
                100.0 * games.iter().filter(|game| test(game)).count() as f64 / games.len() as f64
            )
        };
        let mut lengths: Vec<usize> = games.iter().map(|(_, conduct)| conduct.length).collect();
        lengths.sort_unstable();
        let auc = args.classify.then(|| classify(&table, person, &games, args.verbose)).flatten();
        println!(
            "| {person} | {} | {} | {} | {} | {} | {} | {} |",
            share(|(played, _)| played.score() == 0.0),
            games.iter().filter(|(played, _)| played.score() == 1.0).count(),
            share(|(_, conduct)| conduct.giveaways() > 0),
            share(|(_, conduct)| conduct.threats() > 0 && conduct.blocks > 0),
            share(|(_, conduct)| conduct.open_fours_missed > 0),
            lengths[lengths.len() / 2],
            auc.unwrap_or_else(|| "–".into()),
        );
    }
    Ok(())
}

type Judged = (Played, Conduct);

fn play(table: &Table, intent: Intent, person: Person, games: u64) -> Vec<Judged> {
    table.each(games, |number| {
        let played = table.play(Player::Opponent(intent), Player::Simulated(person), number);
        let conduct = Conduct::of(&played);
        (played, conduct)
    })
}

/// `None` if no one level suits the person, or that level hardly loses to them.
fn classify(table: &Table, person: Person, placebo: &[Judged], verbose: bool) -> Option<String> {
    if matches!(person, Person::Stranger | Person::Random) {
        return None;
    }
    let level = Career::play(table, person, SUITING_GAMES, 0).level.round().clamp(1.0, 10.0);
    let honest = play(table, Intent::Honest(Strength::new(level)), person, placebo.len() as u64);
    let losses = [placebo, &honest].map(|games| {
        let lost = games.iter().filter(|(played, _)| played.score() == 0.0);
        lost.map(|(_, conduct)| conduct.features()).collect::<Vec<_>>()
    });
    if losses.iter().any(|lost| lost.len() < FEWEST_LOSSES_TO_CLASSIFY) {
        return None;
    }
    for (column, name) in FEATURES.iter().enumerate().filter(|_| verbose) {
        let [staged, real] =
            losses.each_ref().map(|lost| lost.iter().map(|row| row[column]).collect::<Vec<_>>());
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let auc = classifier::auc(&staged, &real);
        eprintln!(
            "{name:>40}: placebo {:.3}, honest {:.3}, AUC {auc:.2}",
            mean(&staged),
            mean(&real)
        );
    }
    Some(format!("{:.2} ({level})", classifier::held_out_auc(&losses[0], &losses[1])))
}

fn print_game((played, conduct): &Judged) {
    let points = played.game.moves().iter().filter_map(|played| played.point);
    eprintln!(
        "placebo {}, score {}, threats {}, blocks {}, fives passed over {}, lone fours left {}, far moves {}: {}",
        played.color,
        played.score(),
        conduct.threats(),
        conduct.blocks,
        conduct.fives_passed_over,
        conduct.lone_fours_left,
        conduct.far_moves,
        points.map(String::from).collect::<Vec<_>>().join(" "),
    );
}
