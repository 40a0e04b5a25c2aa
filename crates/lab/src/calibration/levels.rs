//! Measures the ladder of levels, and fits it to the strength that stored ratings refer to.

use std::{
    f64::consts::LN_10,
    path::{Path, PathBuf},
};

use anyhow::Result;
use sparring_opponents::{Intent, Strength, internals};
use sparring_rules::{Game, Rule, Variant};

use super::conduct::Conduct;
use super::table::{Contestant, Played, Table, TableArgs, percent};
use crate::jobs;
use crate::people::SimulatedPlayer;

/// The panels that the levels below 5, and the rest, are measured against. None of these players
/// uses the network, so they stay as they are.
const PANELS: [&[SimulatedPlayer]; 2] = {
    use SimulatedPlayer::*;
    [&[Scatterer, Tunnel, Beginner, Narrow, Child, Greedy], &[Club, Shallow]]
};
/// What levels 0 to 10 of release 0.1.0 score against their panels, at freestyle 15x15.
const ANCHORS: [f64; 11] =
    [0.133, 0.197, 0.421, 0.692, 0.818, 0.166, 0.331, 0.558, 0.74, 0.884, 0.965];
const ELO_PER_LEVEL: f64 = 145.0;
/// How much of the drift each pass of the fit takes out. The last ones average the noise away.
const FITTING_PASSES: [f64; 3] = [1.0, 0.7, 0.5];
/// The anchors alone would put levels 4 and 5 nearly together, since their panels differ.
const LEAST_STEP: f64 = 0.25;
/// Below this skill, level 6 would lose too many games to a plain three.
const LEAST_SKILL_OF_LEVEL_6: f64 = 4.95;
/// So many moves of people's games follow an opening rule, and are not compared.
const OPENING_MOVES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// The games of each level against its panel. It plays half as many against itself, and
    /// against the level below
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u64).range(6..))]
    games: u64,
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7,8,9,10", value_parser = clap::value_parser!(u8).range(1..=10))]
    levels: Vec<u8>,
    /// Renju games between people, one a line, whose moves the levels should often pick
    #[arg(long, value_name = "FILE")]
    people: Option<PathBuf>,
    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: Args) -> Result<()> {
    let table = args.table.table()?;
    let people = args.people.as_deref().map(read_games).transpose()?.unwrap_or_default();
    println!(
        "| Level | Elo from its anchor | Lost games with a three left | Games with a five missed \
         | Threats | Draws against itself | Score against the level below | People's moves |"
    );
    println!("{}|", "|---".repeat(8));
    for level in args.levels.into_iter().map(usize::from) {
        let [this, below] = [level, level - 1].map(|level| honest(level as f64));
        let games = against_the_panel(&table, level, this, args.games);
        let conducts = Vec::from_iter(games.iter().map(|it| (it.score(), Conduct::of(it))));
        let lost = Vec::from_iter(conducts.iter().filter(|(score, _)| *score == 0.0));
        let threats: usize = conducts.iter().map(|(_, it)| it.threats).sum();
        let mirror = table.each(args.games / 2, |number| table.play(this, this, number).score());
        println!(
            "| {level} | {:+.0} | {} | {} | {:.1} | {} | {:.0}% | {} |",
            drift(level, &games),
            percent(&lost, |(_, it)| it.left_a_three),
            percent(&conducts, |(_, it)| it.passed_over_a_five),
            threats as f64 / games.len() as f64,
            percent(&mirror, |&score| score == 0.5),
            100.0 * table.score(this, below, args.games / 2),
            if people.is_empty() { "–".into() } else { agreement(&table, this, &people) },
        );
    }
    Ok(())
}

/// Renju games, one a line. Words that are no points are passed over, and a game ends at a bad move.
fn read_games(path: &Path) -> Result<Vec<Game>> {
    let start = Game::new(Variant::gomoku(Rule::Renju, 15)?);
    let read = |line: &str| {
        let mut game = start.clone();
        let mut points = line.split_whitespace().filter_map(|word| word.parse().ok());
        points.try_for_each(|point| game.play(point)).ok();
        game
    };
    Ok(String::from_utf8_lossy(&jobs::read(path)?).lines().map(read).collect())
}

/// How often `player` picks the move that was played in `games`.
fn agreement(table: &Table, player: Contestant, games: &[Game]) -> String {
    let of_one = |number: u64| {
        let (mut game, mut choose) = (games[number as usize].clone(), player.sit_down(number));
        let mut agreed = Vec::new();
        while let Some(undone) = game.undo().filter(|_| game.moves().len() >= OPENING_MOVES) {
            agreed.push(choose(&game) == undone.point);
        }
        agreed
    };
    percent(&table.each(games.len() as u64, of_one).concat(), |&agreed| agreed)
}

fn honest(level: f64) -> Contestant {
    Contestant::Opponent(Intent::Honest(Strength::new(level)))
}

/// About so many `games` of `player` against the panel of `level`.
fn against_the_panel(table: &Table, level: usize, player: Contestant, games: u64) -> Vec<Played> {
    let panel = PANELS[usize::from(level >= 5)];
    let against = |&person| {
        let play = |number| table.play(player, Contestant::Simulated(person), number);
        table.each(games / panel.len() as u64, play)
    };
    panel.iter().flat_map(against).collect()
}

/// By how many Elo the player of these `games` is stronger than `level` should be.
fn drift(level: usize, games: &[Played]) -> f64 {
    let elo = |score: f64| {
        let score = score.clamp(0.005, 0.995);
        400.0 / LN_10 * (score / (1.0 - score)).ln()
    };
    elo(games.iter().map(Played::score).sum::<f64>() / games.len() as f64) - elo(ANCHORS[level])
}

/// The skills of levels 0 to 13. Beyond level 10, each is one more than the last.
pub fn fit(table: &Table, games: u64) -> [f64; 14] {
    let mut skills: [f64; 11] =
        std::array::from_fn(|level| internals::skill(Strength::new(level as f64)).into());
    for (pass, damping) in (0..).zip(FITTING_PASSES) {
        let table = table.reseeded(pass);
        let drifts: [f64; 11] = std::array::from_fn(|level| {
            let player = Contestant::Skilled(skills[level] as f32);
            drift(level, &against_the_panel(&table, level, player, games))
        });
        println!("Elo from the anchors: {}", drifts.map(|elo| format!("{elo:+.0}")).join(" "));
        // A point of skill is worth about a level.
        for (skill, drift) in skills.iter_mut().zip(smoothed(drifts)) {
            *skill -= damping * drift / ELO_PER_LEVEL;
        }
    }
    skills[6] = skills[6].max(LEAST_SKILL_OF_LEVEL_6);
    let mut below = f64::MIN;
    std::array::from_fn(|level| {
        below = skills.get(level).map_or(below + 1.0, |skill| skill.max(below + LEAST_STEP));
        below
    })
}

/// Neighbouring levels drift together, so each one's games also steady the others.
fn smoothed(values: [f64; 11]) -> [f64; 11] {
    std::array::from_fn(|at| {
        (values[at.saturating_sub(1)] + 2.0 * values[at] + values[(at + 1).min(10)]) / 4.0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If a change to the engine fails this, run `promote`.
    #[test]
    fn the_levels_keep_the_strength_that_ratings_refer_to() {
        let table = Table::standard();
        for level in 1..=10 {
            // Level 10 loses so seldom that 600 games would leave an error of 40 Elo.
            let count = if level == 10 { 1_800 } else { 600 };
            let games = against_the_panel(&table, level, honest(level as f64), count);
            let drift = drift(level, &games);
            assert!(drift.abs() < 75.0, "level {level} is {drift:+.0} Elo from its anchor");
        }
    }

    #[test]
    fn from_level_6_a_game_is_seldom_lost_to_a_plain_three() {
        let club = Contestant::Simulated(SimulatedPlayer::Club);
        let table = Table::standard();
        let mut games = table.each(200, |number| table.play(honest(6.0), club, number));
        games.retain(|it| it.score() == 0.0);
        let ignored = games.iter().filter(|it| Conduct::of(it).left_a_three).count();
        assert!(100 * ignored <= 15 * games.len(), "{ignored} of {}", games.len());
    }

    #[test]
    fn the_levels_finish_their_games() {
        let table = Table::standard();
        for level in [2.0, 4.0, 6.0].map(honest) {
            let scores = table.each(100, |number| table.play(level, level, number).score());
            assert!(scores.iter().filter(|&&score| score == 0.5).count() <= 10);
        }
    }
}
