//! `understudy check`.

use std::path::PathBuf;
use std::process::ExitCode;

use acp_understudy::judge::wire::check_log;
use anyhow::Result;
use understudy_reports::printable;
use understudy_scenarios::log;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy check bug.jsonl
  gh issue view 123 --comments | understudy check -
  understudy check zed-acp-log.json --json

Exit status: 0 no rule is broken, or only one of level `should`; 1 a rule is broken; 2 there is nothing to judge.")]
pub struct Arguments {
    /// A transcript, an editor's log or any text with messages in it; `-` for stdin
    log: PathBuf,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let (name, input) = log::open(&arguments.log)?;
    let verdict = check_log(&name, input)?;
    if arguments.json {
        crate::print(format!("{}\n", serde_json::to_string_pretty(&verdict)?).as_bytes())?;
    } else {
        for notice in &verdict.notices {
            eprintln!("note: {}", printable(&notice.to_string()));
        }
        crate::print(printable(&verdict.to_string()).as_bytes())?;
    }
    Ok(if verdict.passed { ExitCode::SUCCESS } else { crate::FAILED.into() })
}
