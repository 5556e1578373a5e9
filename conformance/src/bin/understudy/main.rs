//! The `understudy` command.

mod agent;
mod chat;
mod report;

mod test;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Test ACP clients against a mock of real coding agents.
///
/// Exit status: 0 passed, 1 failed, 2 could not run.
#[derive(Parser)]
#[command(name = "understudy", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run scenarios against a client, and give a verdict for each case
    Test(test::Arguments),
    /// Be the mock agent, on stdin and stdout
    Agent(agent::Arguments),
    /// Talk to any ACP agent through the reference client
    Chat(chat::Arguments),
    /// Merge the shards of a run, or compare runs
    Report(report::Arguments),
    /// Print the JSON Schema of the scenario format, for editors
    Schema,
}

const FAILED: u8 = 1;
const COULD_NOT_RUN: u8 = 2;

fn main() -> ExitCode {
    if let Some(played) = acp_understudy::mock::play_if_asked() {
        return played;
    }
    let outcome = match Cli::parse().command {
        Command::Test(arguments) => test::run(arguments),
        Command::Agent(arguments) => agent::run(arguments),
        Command::Chat(arguments) => chat::run(arguments),
        Command::Report(arguments) => report::run(arguments),

        Command::Schema => {
            let _ = writeln!(std::io::stdout(), "{:#}", understudy_scenarios::json_schema());
            Ok(ExitCode::SUCCESS)
        }
    };
    outcome.unwrap_or_else(|error| {
        let _ = writeln!(
            std::io::stderr(),
            "error: {}",
            understudy_reports::printable(&error.to_string())
        );
        COULD_NOT_RUN.into()
    })
}

/// Reads a command-line number of seconds.
fn seconds(text: &str) -> Result<std::time::Duration, String> {
    const A_DAY: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= A_DAY);
    seconds
        .map(std::time::Duration::from_secs_f64)
        .ok_or(format!("expected seconds above 0 and up to {A_DAY}"))
}
