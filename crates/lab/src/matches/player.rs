//! The two kinds of player, and how the command line names them.

use std::{path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use sparring_engine::{Engine, Limits, internals::Tunables};
use sparring_matches::{Brain, Fault, Launcher, Thinking, board::Bot};
use sparring_rules::{Game, Point, Variant};

use crate::setup;

const BUILT_IN: &str = "builtin";
/// How long an engine may be silent, beyond its time for the move, before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(20);

/// A program and its options, such as `./pbrain-rival,time=100`.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub text: String,
    program: PathBuf,
    pub time: Option<Duration>,
    nodes: Option<u64>,
    threads: usize,
    network: Option<PathBuf>,
    tunables: Tunables,
}

impl FromStr for Spec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.split(',');
        let program = parts.next().unwrap_or_default();
        let mut spec =
            Self { text: text.into(), program: program.into(), threads: 1, ..Self::default() };
        for option in parts {
            let (name, value) =
                option.split_once('=').with_context(|| format!("{option} has no ="))?;
            let number =
                || value.parse::<u32>().with_context(|| format!("{option} needs a whole number"));
            match (name, spec.tunables.by_name(name)) {
                ("time", _) => spec.time = Some(Duration::from_millis(number()?.into())),
                ("nodes", _) => spec.nodes = Some(number()?.into()),
                ("threads", _) => spec.threads = number()? as usize,
                ("network", _) if program == BUILT_IN => spec.network = Some(value.into()),
                (_, Some(tunable)) if program == BUILT_IN => *tunable = value.parse()?,
                _ => bail!("{program} has no option {name}"),
            }
        }
        ensure!(spec.time.is_some() || spec.nodes.is_some(), "it needs time=MS or nodes=N");
        Ok(spec)
    }
}

impl Spec {
    pub fn launch(&self) -> Result<Box<dyn Bot>> {
        if self.program.as_os_str() != BUILT_IN {
            let (time, nodes, threads) = (self.time.unwrap_or(PATIENCE), self.nodes, self.threads);
            let thinking = Thinking { time, nodes, threads, patience: PATIENCE };
            let brain = Brain::launch(Launcher::new(&self.program, &[]), thinking);
            let brain =
                brain.with_context(|| format!("cannot start {}", self.program.display()))?;
            return Ok(Box::new(brain));
        }
        let (nodes, network) =
            (self.nodes.unwrap_or(u64::MAX), setup::network(self.network.as_deref())?);
        let mut engine = setup::engine(nodes, network, self.tunables.clone());
        engine.set_threads(self.threads);
        let time = self.time.unwrap_or(Duration::MAX);
        let limits = Limits::default().nodes(nodes).time(time).contempt();
        Ok(Box::new(BuiltIn { engine, limits }))
    }
}

/// This build's engine, in this process, for testing a network or a tunable.
struct BuiltIn {
    engine: Engine,
    limits: Limits,
}

impl Bot for BuiltIn {
    fn begin(&mut self, _: Variant, seed: u64) -> Result<(), Fault> {
        self.engine.clear();
        self.limits = self.limits.clone().seed(seed);
        Ok(())
    }

    fn reply(&mut self, game: &Game) -> Result<(Point, Duration), Fault> {
        let analysis = self.engine.search(game, &self.limits);
        Ok((analysis.best().ok_or(Fault::NoMove)?, analysis.elapsed))
    }
}
