//! `understudy import`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use crate::destination::{Destination, steps};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy import issue.md -o bug.yaml
  pbpaste | understudy import - -o bug.yaml
  understudy import session.jsonl | less")]
pub struct Arguments {
    /// A transcript, an editor's log or the text of a bug report; `-` for stdin
    log: PathBuf,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Arguments { log, destination }: Arguments) -> Result<ExitCode> {
    destination.check()?;
    let imported = destination.import(&log)?;
    destination.save(&imported.yaml)?;
    destination.say_how_to_run(&steps(imported.steps), &[]);
    Ok(ExitCode::SUCCESS)
}
