//! `understudy shrink`.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use acp_understudy::shrink::{self, Event};
use acp_understudy::{Client, Suite};
use anyhow::Result;
use understudy_reports::printable;
use understudy_scenarios::Scenario;

use crate::destination::{Destination, steps};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy shrink bug.yaml -o small.yaml --client 'my-client --agent {agent} {prompt}'
  understudy shrink session.jsonl -o small.yaml --driver ./my-driver
  understudy shrink issue.md --client acpx --rule RPC-2")]
pub struct Arguments {
    /// A YAML scenario, a built-in scenario's id, a transcript or a log; `-` for a log on stdin
    scenario: String,
    #[command(flatten)]
    destination: Destination,
    /// The command-line client that it fails on, as for `test` [default: the reference client]
    #[arg(long, value_name = "COMMAND", value_parser = Client::parse_command)]
    client: Option<Client>,
    /// The driver of the client that it fails on
    #[arg(long, value_name = "COMMAND", value_parser = Client::parse_driver, conflicts_with = "client")]
    driver: Option<Client>,
    /// The failure to keep, if there are several [default: the first that a plain turn does not have]
    #[arg(long, value_name = "ID")]
    rule: Option<String>,
    /// The time limit of the first run and the last; the runs between get what they need [default: 20]
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    timeout: Option<Duration>,
    /// Run the scenario's commands, in place of stand-ins
    #[arg(long)]
    allow_commands: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments {
        scenario: given,
        mut destination,
        client,
        driver,
        rule,
        timeout,
        allow_commands,
    } = arguments;
    destination.check()?;
    let scenario = if is_scenario(&given) {
        let (mut scenario, provider) = Scenario::find(&given)?;
        scenario.providers.retain(|name| provider.is_none_or(|provider| name == provider));
        scenario
    } else {
        Scenario::from_yaml(&given, &destination.import(Path::new(&given))?.yaml)?
    };
    let timeout = timeout.unwrap_or(Suite::DEFAULT_TIMEOUT);
    let mut suite = Suite { timeout, allow_commands, ..Suite::new(std::env::current_exe()?) };
    suite.client = client.or(driver).unwrap_or(suite.client);
    acp_understudy::tidy_up_on_signals()?;

    let started = Instant::now();
    let is_terminal = io::stderr().is_terminal();
    let erase = if is_terminal { "\r\x1b[K" } else { "" };
    let shrunk = shrink::shrink(&suite, &scenario, rule.as_deref(), &mut |event| match event {
        Event::Note(text) => eprintln!("{erase}{}", printable(&text)),
        Event::Tried { runs, size } if is_terminal => {
            eprint!("{erase}run {runs}: {}, {} bytes", steps(size.steps), size.bytes);
        }
        Event::Tried { .. } => {}
        Event::Smaller { runs, size, yaml } => {
            if !is_terminal {
                eprintln!("run {runs}: {}, {} bytes", steps(size.steps), size.bytes);
            }
            // Ctrl-C then leaves the smallest so far. A file that was there before waits for the final one.
            if destination.file().is_some_and(|path| destination.is_ours || !path.exists()) {
                destination.is_ours |= destination.save(yaml).is_ok();
            }
        }
    });
    eprint!("{erase}");
    if let (Err(_), true, Some(unconfirmed)) = (&shrunk, destination.is_ours, destination.file()) {
        std::fs::remove_file(unconfirmed)?;
    }
    let shrunk = shrunk?;
    destination.save(&shrunk.yaml)?;
    eprintln!(
        "Shrank {} ({} bytes) to {} ({} bytes) in {} runs and {:.1} s. It still breaks {}.",
        steps(shrunk.before.steps),
        shrunk.before.bytes,
        steps(shrunk.after.steps),
        shrunk.after.bytes,
        shrunk.runs,
        started.elapsed().as_secs_f64(),
        shrunk.rule,
    );
    destination.say_how_to_run("it", &suite.flags());
    Ok(ExitCode::SUCCESS)
}

/// Anything else is read as a log.
fn is_scenario(given: &str) -> bool {
    let path = Path::new(given);
    match path.extension() {
        Some(extension) => ["yaml", "yml"].iter().any(|it| extension.eq_ignore_ascii_case(it)),
        None => given != "-" && !path.exists(),
    }
}
