use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use sparring_records::Format;

use super::position::Rules;
use crate::messages::{Explain, tr};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Pos,
    Psq,
    Sgf,
}

#[derive(clap::Args)]
pub struct Args {
    /// A record in any format, or - for standard input
    file: PathBuf,

    /// The format to write
    #[arg(long, value_enum, ignore_case = true)]
    to: Target,

    /// Write to this file, wholly or not at all
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let format = match args.to {
        Target::Pos => Format::Pos,
        Target::Psq => Format::Psq,
        Target::Sgf => Format::Sgf,
    };
    let written = sparring_records::write(&args.rules.read(&args.file)?, format);
    match args.output.filter(|path| path != Path::new("-")) {
        Some(path) => replace(&path, &written.text).with_context(|| path.display().to_string())?,
        None => io::stdout().write_all(written.text.as_bytes())?,
    }
    if !written.dropped.is_empty() {
        let losses: Vec<String> = written.dropped.iter().map(Explain::explain).collect();
        super::note(&tr!("dropped", list = losses.join(&tr!("list-separator"))));
    }
    Ok(())
}

/// Writes beside `path` and then renames, so that a failure leaves what was there.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, text);
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // `create_new` gives the permissions of any new file, where a temporary one's are private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(metadata) = existing {
        if metadata.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
