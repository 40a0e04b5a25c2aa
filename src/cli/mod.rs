//! The `sparring` command: one module for each subcommand, with its `Args` and its `run`.

mod completions;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::messages::{self, Language, tr};

#[derive(Parser)]
#[command(name = "sparring", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_enum, display_order = 100)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a completion script for a shell
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Completions(args) => completions::run(args),
        }
    }
}

/// Runs the `sparring` command with this process's arguments.
pub fn run() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => {
            if let Some(language) = cli.lang {
                messages::set_language(language);
            }
            cli.command.run()
        }
        Err(wrong_call) if wrong_call.use_stderr() => Err(one_line(&wrong_call)),
        Err(help) => help.print().map_err(Into::into),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            // With standard error closed too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "{}", tr!("error", cause = format!("{error:#}")));
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Clap's complaint and its tips, without the usage text.
fn one_line(error: &clap::Error) -> anyhow::Error {
    let text = error.to_string();
    let paragraphs: Vec<String> = (text.trim_start_matches("error: ").split("\n\n"))
        .take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"))
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    anyhow::Error::msg(paragraphs.join("; "))
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    (error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()))
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
