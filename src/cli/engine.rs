use sparring_opponents::Opponent;
use sparring_rules::Rule;

use super::options::{self, Search};
use crate::gomocup::{self, Settings};

#[derive(clap::Args)]
pub struct Args {
    /// master, level:1 to level:10, adaptive or placebo
    #[arg(long, default_value = "master")]
    opponent: Opponent,

    /// freestyle, standard or renju, until the manager names another
    #[arg(long, default_value_t)]
    rule: Rule,

    #[command(flatten)]
    search: Search,
}

pub fn run(Args { opponent, rule, search }: Args) -> anyhow::Result<()> {
    let mut settings = Settings::new(options::intent(opponent)?, rule);
    settings.turn_time = search.time();
    settings.nodes = search.nodes;
    settings.threads = search.threads.into();
    settings.seed = search.seed;
    Ok(gomocup::serve(settings)?)
}
