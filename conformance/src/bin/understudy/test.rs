//! `understudy test`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use acp_understudy::{Cast, Client, Suite, real};
use anyhow::{Result, bail};
use clap::builder::Resettable;

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  understudy test --report understudy-report
  understudy test fence
  understudy test --client 'my-client --agent {agent} {prompt}'
  understudy test --client acpx --baseline baseline.yaml --write-baseline
  understudy test --as my-agent.yaml
  understudy test --as gemini --real 'gemini --acp'
  understudy test --scenarios bug.yaml")]
pub struct Arguments {
    /// Test this command-line client: acpx, acpx-deny, yopo, or a command with {agent} and perhaps {prompt} and {workspace}
    #[arg(long, value_name = "COMMAND", value_parser = Client::parse_command)]
    client: Option<Client>,
    /// Test the client behind this driver, a command that speaks the JSON interface
    #[arg(long, value_name = "COMMAND", value_parser = Client::parse_driver, conflicts_with = "client")]
    driver: Option<Client>,
    /// Play only this provider, or in the manner of this profile file
    #[arg(long = "as", value_name = "PROVIDER")]
    provider: Option<String>,
    /// Put this real agent in the mock's place, on a stub model, for the scenarios that it can perform
    #[arg(long, value_name = "COMMAND", requires = "provider")]
    real: Option<String>,
    /// A YAML scenario, a transcript or a folder of them, in place of the built-in corpus
    #[arg(long, value_name = "PATH")]
    scenarios: Option<PathBuf>,
    /// Write index.html, report.json, junit.xml, summary.md and each case's transcript here
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// The time limit of each case [default: 20; 60 with --real]
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    timeout: Option<Duration>,
    /// Run the commands in scenarios that are not built in, in place of stand-ins
    #[arg(long)]
    allow_commands: bool,
    /// Replay a transcript at the pace at which it was recorded, and not at once
    #[arg(long)]
    timing: bool,
    /// Expect the failures that this file lists, and fail on any difference from it
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write this run's results into the baseline, keeping its reasons and its other cases
    #[arg(long, requires = "baseline")]
    write_baseline: bool,
    /// Leave out cases and rules that came after this corpus version [default: the baseline's, or the latest]
    #[arg(long, value_name = "N")]
    corpus: Option<u32>,
    /// Run only the Ith of N parts; `understudy report` merges them
    #[arg(long, value_name = "I/N")]
    shard: Option<acp_understudy::Shard>,
    #[command(flatten, next_help_heading = "Test harness options")]
    libtest: acp_understudy::Arguments,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments {
        client, driver, scenarios, report, timeout, allow_commands, mut libtest, ..
    } = arguments;
    if libtest.test_threads == Some(0) {
        bail!("--test-threads must be at least 1");
    }
    let is_real = arguments.real.is_some();
    let timeout =
        timeout.unwrap_or(if is_real { real::DEFAULT_TIMEOUT } else { Suite::DEFAULT_TIMEOUT });
    let cast = match (&arguments.provider, &arguments.real) {
        (Some(provider), Some(command)) => Cast::real(provider, command, timeout)?,
        (Some(provider), None) => Cast::of(provider)?,
        (None, _) => Cast::default(),
    };
    let mut suite = Suite {
        cast,
        scenarios,
        report,
        timeout,
        allow_commands,
        timing: arguments.timing,
        baseline: arguments.baseline,
        write_baseline: arguments.write_baseline,
        corpus: arguments.corpus,
        shard: arguments.shard,
        ..Suite::new(std::env::current_exe()?)
    };
    let is_other_client = client.is_some() || driver.is_some();
    suite.client = client.or(driver).unwrap_or(suite.client);
    acp_understudy::tidy_up_on_signals()?;
    if is_real && !libtest.list {
        real::try_out(&suite)?;
        // A real agent keeps a core busy while it starts.
        libtest.test_threads.get_or_insert(1);
    }
    let report = suite.run(&libtest)?;
    if libtest.list {
        return Ok(ExitCode::SUCCESS);
    }
    if report.cases.len() > 1 && (is_other_client || report.total.failed > 1) {
        eprint!("{}", report.digest());
    }
    if let Some(folder) = suite.report.as_ref().filter(|_| !report.cases.is_empty()) {
        eprintln!("reports are in {}", folder.display());
    }
    if let Some(baseline) = &suite.baseline {
        eprintln!("against {}: {}", baseline.display(), report.total);
    }
    match (report.total.ran(), &libtest.filter) {
        (0, _) if report.cases.is_empty() && suite.shard.is_some() => {
            bail!("no case is in this shard; use fewer shards or a wider filter")
        }
        (0, Some(filter)) if report.cases.is_empty() && Path::new(filter).is_file() => {
            bail!("no case matches `{filter}`; to run that file, put --scenarios before it")
        }
        (0, Some(filter)) if report.cases.is_empty() => {
            bail!("no case matches `{filter}`; --list has the ids")
        }
        (0, _) => bail!("no case ran"),
        _ if report.has_passed() => Ok(ExitCode::SUCCESS),
        _ => Ok(crate::FAILED.into()),
    }
}

/// libtest's flags bring a layout of the help that lacks the command's name, and some flags that do nothing here.
pub fn tidy_help(command: clap::Command) -> clap::Command {
    let idle = [
        "include_ignored",
        "ignored",
        "test",
        "bench",
        "nocapture",
        "show_output",
        "unstable_flags",
    ];
    let command = idle.into_iter().fold(command, |it, id| it.mut_arg(id, |flag| flag.hide(true)));
    command.help_template(Resettable::Reset).mut_arg("filter", |filter| {
        filter
            .help_heading(None)
            .help("Only the cases with this text in their id, such as an area or a provider")
    })
}
