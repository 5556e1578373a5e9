//! `understudy drift`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use acp_understudy::drift::Drift;
use acp_understudy::{Cast, Suite, real};
use anyhow::{Result, bail};
use understudy_reports::printable;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy drift gemini -- gemini --acp
  understudy drift qwen edit --report out -- qwen --acp
  understudy drift my-agent.yaml --recordings out/transcripts
  understudy drift cursor --recordings cursor.jsonl")]
pub struct Arguments {
    /// gemini, qwen, vibe or a profile file; with --recordings, any provider
    provider: String,
    /// Only the scenarios with this text in their id
    filter: Option<String>,
    /// In place of an agent, check a transcript of one, or a folder of them
    #[arg(long, value_name = "PATH", conflicts_with_all = ["agent", "scenarios", "timeout"])]
    recordings: Option<PathBuf>,
    /// A YAML scenario or a folder of them, in place of the built-in ones
    #[arg(long, value_name = "PATH")]
    scenarios: Option<PathBuf>,
    /// Let the agent play scenarios that are not built in, and run their commands
    #[arg(long)]
    allow_commands: bool,
    /// Write index.html, the other reports and the agent's transcripts here
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// The time limit of each scenario [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    timeout: Option<Duration>,
    /// How many agents run at once
    #[arg(long, value_name = "N", default_value = "1")]
    test_threads: NonZeroUsize,
    /// The command that starts the real agent on stdio
    #[arg(last = true, required_unless_present = "recordings")]
    agent: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { provider, filter, recordings, scenarios, allow_commands, report, .. } =
        arguments;
    let timeout = arguments.timeout.unwrap_or(real::DEFAULT_TIMEOUT);
    let cast = match recordings {
        Some(_) => Cast::of(&provider)?,
        None => Cast::real(
            &provider,
            &shlex::try_join(arguments.agent.iter().map(String::as_str))?,
            timeout,
        )?,
    };
    let suite = Suite {
        cast,
        scenarios,
        allow_commands,
        report,
        timeout,
        ..Suite::new(std::env::current_exe()?)
    };
    let test_threads = Some(arguments.test_threads.get());
    let libtest = acp_understudy::Arguments { filter, test_threads, ..Default::default() };
    acp_understudy::tidy_up_on_signals()?;
    let drift = Drift { suite, recordings };
    let report = drift.run(&libtest)?;
    for case in &report.cases {
        for warning in &case.warnings {
            eprintln!("warning: {}", printable(&format!("{}: {}", case.id, warning.message)));
        }
    }
    if let Some(folder) = &drift.suite.report {
        eprintln!("reports are in {}", folder.display());
    }
    if report.total.ran() == 0 {
        bail!("no scenario was compared");
    }
    let verdict = if report.has_passed() { "they agree" } else { "they differ" };
    eprintln!("{}: {verdict}", printable(&report.client));
    Ok(if report.has_passed() { ExitCode::SUCCESS } else { crate::FAILED.into() })
}
