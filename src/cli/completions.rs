use std::io::{self, Write};

use clap::CommandFactory;

#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // The generator panics if it cannot write, so it is not given the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "sparring", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
