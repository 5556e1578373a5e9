//! `understudy test`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use acp_understudy::Suite;
use anyhow::{Result, bail};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  understudy test --report understudy-report
  understudy test fence
  understudy test --scenarios bug.yaml")]
pub struct Arguments {
    /// A YAML scenario, a transcript or a folder of them, in place of the built-in corpus
    #[arg(long, value_name = "PATH")]
    scenarios: Option<PathBuf>,
    /// Write report.json, junit.xml, summary.md and each case's transcript here
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// The time limit of each case [default: 20]
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    timeout: Option<Duration>,
    /// Run the commands in scenarios that are not built in, in place of stand-ins
    #[arg(long)]
    allow_commands: bool,
    #[command(flatten, next_help_heading = "Test harness options")]
    libtest: acp_understudy::Arguments,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { scenarios, report, timeout, allow_commands, libtest } = arguments;
    if libtest.test_threads == Some(0) {
        bail!("--test-threads must be at least 1");
    }
    exit_quietly_on_a_closed_pipe();
    let timeout = timeout.unwrap_or(Suite::DEFAULT_TIMEOUT);
    let suite = Suite {
        scenarios,
        report,
        timeout,
        allow_commands,
        ..Suite::new(std::env::current_exe()?)
    };
    let report = suite.run(&libtest)?;
    if libtest.list {
        return Ok(ExitCode::SUCCESS);
    }
    if let Some(folder) = &suite.report {
        eprintln!("reports are in {}", folder.display());
    }
    match (report.total.passed + report.total.failed, &libtest.filter) {
        (0, Some(filter)) if report.cases.is_empty() => {
            bail!("no case matches `{filter}`; --list has the ids")
        }
        (0, _) => bail!("no case ran"),
        _ if report.has_passed() => Ok(ExitCode::SUCCESS),
        _ => Ok(crate::FAILED.into()),
    }
}

/// libtest-mimic panics when its output has no reader, as after `| head`.
fn exit_quietly_on_a_closed_pipe() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic.to_string().contains("BrokenPipe") {
            std::process::exit(crate::COULD_NOT_RUN.into());
        }
        report(panic);
    }));
}
