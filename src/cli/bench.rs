use std::io::{self, Write};

pub fn run() -> anyhow::Result<()> {
    let bench = sparring_engine::bench();
    let speed = u128::from(bench.nodes) * 1_000_000 / bench.elapsed.as_micros().max(1);
    Ok(writeln!(io::stdout(), "{} nodes {speed} nps", bench.nodes)?)
}
