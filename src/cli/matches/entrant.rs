//! A player as the command line names it.

use std::io::{self, Write};

use anyhow::{Context, anyhow, bail};
use sparring_matches::{Launcher, Stream};
use sparring_opponents::Opponent;

use super::faults::printable;
use crate::messages::tr;

pub struct Entrant {
    /// Safe to print.
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Opponent(Opponent),
    Program(Launcher),
}

impl Entrant {
    /// A command line is split at spaces and quotes as a shell would, but nothing is expanded.
    pub fn parse(text: &str, is_verbose: bool) -> anyhow::Result<Self> {
        if let Ok(opponent) = text.parse::<Opponent>() {
            return Ok(opponent.into());
        }
        let name = printable(text.trim());
        // On Windows a backslash is part of a path, and escapes nothing.
        let words = shlex::split(&text.replace('\\', if cfg!(windows) { r"\\" } else { r"\" }));
        let words = words.with_context(|| tr!("match-open-quote", name = &name))?;
        let Some((program, arguments)) = words.split_first() else { bail!(tr!("match-no-player")) };
        let mut launcher = Launcher::new(program, arguments);
        if is_verbose {
            let name = name.clone();
            launcher = launcher.listen(move |stream, line| {
                let sign = match stream {
                    Stream::Input => '<',
                    Stream::Output => '>',
                    Stream::Errors => '!',
                };
                let _ = writeln!(io::stderr(), "{name} {sign} {}", printable(line));
            });
        }
        Ok(Self { name, kind: Kind::Program(launcher) })
    }

    pub fn cannot_start(&self, error: io::Error) -> anyhow::Error {
        anyhow!(match error.kind() {
            io::ErrorKind::NotFound => tr!("match-not-found", name = &self.name),
            _ => tr!("match-cannot-start", name = &self.name, cause = error.to_string()),
        })
    }
}

impl From<Opponent> for Entrant {
    fn from(opponent: Opponent) -> Self {
        Self { name: opponent.to_string(), kind: Kind::Opponent(opponent) }
    }
}
