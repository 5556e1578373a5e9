//! `understudy stand-in`: what a client runs in place of a scenario's command.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Arguments {
    script: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let perform =
        |script: PathBuf| understudy_mock_agent::stand_in::perform(&script, std::io::stdout());
    Ok((arguments.script.map_or(Ok(0), perform)? as u8).into())
}
