//! The `understudy` command.

mod agent;
mod chat;
mod check;
mod completions;
mod destination;
mod diagnostics;
mod drift;
mod import;
mod record;
mod report;
mod review;
mod shrink;
mod test;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Test ACP clients against a mock of real coding agents.
///
/// Exit status: 0 passed, 1 failed, 2 could not run.
#[derive(Parser)]
#[command(name = "understudy", version, mut_subcommand("test", |it| it.defer(test_arguments)))]
#[command(after_help = "Examples:
  understudy test --report understudy-report
  understudy test --client 'my-client --agent {agent} {prompt}'
  understudy agent diff/edit-one-line --as gemini
  understudy chat gemini

Each subcommand's --help has more.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Only the subcommand that is called gets its arguments built, since every case starts this program twice.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Run scenarios against a client, and give a verdict for each case
    Test(test::Arguments),
    /// Be the mock agent, on stdin and stdout
    Agent(agent::Arguments),
    /// Sit between an editor and a real agent, and write a transcript
    Record(record::Arguments),
    /// Compare a real agent, on a stub model or in a recording, with its profile
    Drift(drift::Arguments),
    /// Say which side broke which rule in a log or a transcript
    Check(check::Arguments),
    /// Talk to any ACP agent through the reference client
    Chat(chat::Arguments),
    /// Browse the past turns of a chat, their raw messages and their diffs
    Review(review::Arguments),
    /// Print versions and the client's latest faults, for a bug report
    Diagnostics(diagnostics::Arguments),
    /// Turn a log or a bug report into a scenario
    Import(import::Arguments),
    /// Cut a failing scenario down to what makes it fail
    Shrink(shrink::Arguments),
    /// Merge the shards of a run, or compare runs
    Report(report::Arguments),
    /// Print the JSON Schema of the scenario format, for editors
    #[command(after_help = "Examples:\n  understudy schema > scenario.schema.json")]
    Schema,
    /// Print a script that completes this command in a shell
    Completions(completions::Arguments),
}

/// The help can be tidied only once the arguments are there, and libtest's bring a summary of their own.
fn test_arguments(command: clap::Command) -> clap::Command {
    let about = command.get_about().cloned().unwrap_or_default();
    let command = <test::Arguments as clap::Args>::augment_args(command);
    test::tidy_help(command).about(about).long_about(None)
}

const FAILED: u8 = 1;
const COULD_NOT_RUN: u8 = 2;

fn main() -> ExitCode {
    if let Some(played) = acp_understudy::mock::play_if_asked() {
        return played;
    }
    exit_quietly_on_a_closed_pipe();
    let outcome = match Cli::parse().command {
        Command::Test(arguments) => test::run(arguments),
        Command::Agent(arguments) => agent::run(arguments),
        Command::Drift(arguments) => drift::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Chat(arguments) => chat::run(arguments),
        Command::Record(arguments) => record::run(arguments),
        Command::Review(arguments) => review::run(arguments),
        Command::Diagnostics(arguments) => diagnostics::run(arguments),
        Command::Import(arguments) => import::run(arguments),
        Command::Shrink(arguments) => shrink::run(arguments),
        Command::Report(arguments) => report::run(arguments),
        Command::Schema => print(format!("{:#}\n", understudy_scenarios::json_schema()).as_bytes())
            .map(|()| ExitCode::SUCCESS),
        Command::Completions(arguments) => completions::run(arguments),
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

/// Writes a subcommand's whole output. A reader that has left, as `head` does, has seen enough.
fn print(output: &[u8]) -> anyhow::Result<()> {
    match std::io::stdout().write_all(output) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            anyhow::bail!("cannot write to stdout: {error}")
        }
        _ => Ok(()),
    }
}

/// libtest-mimic and `eprintln!` panic when their output has no reader, as after `2>&1 | head`.
fn exit_quietly_on_a_closed_pipe() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if understudy_platform::stdio::tells_of_broken_pipe(&panic.to_string()) {
            std::process::exit(COULD_NOT_RUN.into());
        }
        report(panic);
    }));
}

/// Reads the value of an option that takes a command.
fn command(option: &str, text: &str) -> anyhow::Result<Vec<String>> {
    acp_understudy::split_command(text)
        .map_err(|cause| anyhow::anyhow!("{option} `{text}`: {cause}"))
}

/// Reads a command-line number of seconds.
fn seconds(text: &str) -> Result<std::time::Duration, String> {
    const A_DAY: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= A_DAY);
    seconds
        .map(std::time::Duration::from_secs_f64)
        .ok_or(format!("expected seconds above 0 and up to {A_DAY}"))
}
