//! `understudy record`.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use acp_understudy::mock;
use anyhow::{Result, anyhow};
use understudy_mock_agent::record::{Ends, Process, Proxy, Recording, Tap};
use understudy_platform::process;
use understudy_platform::signal::{
    self, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXFSZ,
};
use understudy_platform::stdio::{clone_stderr, take_stdin, take_stdout};
use understudy_reports::printable;
use understudy_scenarios::output::cannot_write;
use understudy_scenarios::transcript::Header;

#[derive(clap::Args)]
#[command(
    after_help = "Give this command to the editor in place of the agent's own. The exit status is the agent's.

Examples:
  understudy record -o bug.jsonl -- gemini --acp
  understudy record -o /tmp/sessions/ -- cursor-agent acp"
)]
pub struct Arguments {
    /// The transcript to write, or a folder in which each launch gets a new one
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Keep secrets, e-mail addresses and home folders as they are
    #[arg(long)]
    no_redact: bool,
    /// The agent's command and its arguments
    #[arg(last = true, required = true, value_name = "AGENT")]
    agent: Vec<OsString>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let program = Path::new(&arguments.agent[0]);
    let cannot_start = |error| anyhow!("{}: cannot start it: {error}", program.display());
    let mut command = process::command(program);
    command.args(&arguments.agent[1..]);
    // To log in, an editor runs the agent's command in a terminal, and what is typed there is not for a file.
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        tell("this is a terminal, not an editor, so the agent runs unrecorded");
        return Err(cannot_start(process::replace_with(&mut command)));
    }

    let path = transcript_path(&arguments.output)?;
    let header = Header {
        agent: program.file_name().map(|name| name.to_string_lossy().into_owned()),
        cwd: std::env::current_dir().ok().map(|cwd| cwd.to_string_lossy().into_owned()),
        ..Header::default()
    };
    let mut recording = Recording::new(&path, arguments.force, !arguments.no_redact, header)?;
    let proxy = Proxy::default();
    let agent = proxy.signaller();
    signal::watch(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXFSZ], move |signal| {
        // A limit on file size is met by the transcript, and is no concern of the agent's.
        if signal != SIGXFSZ {
            agent.signal(signal);
        }
    })?;
    let ends = Ends { errors: clone_stderr()?, input: take_stdin()?, output: take_stdout()? };
    let agent = Process::start(command).map_err(cannot_start)?;
    recording.tick();
    let (ending, recording) = proxy.relay(agent, ends, recording)?;

    let summary = recording.finish(ending);
    match summary.failure {
        Some(failure) => tell(&format!("the transcript is incomplete: {failure}")),
        None => tell(&format!("the transcript is in {}", path.display())),
    }
    let replaced =
        summary.replaced.unwrap_or("Nothing was replaced, so it may hold secrets.".into());
    replaced.lines().for_each(tell);
    Ok(mock::end(ending))
}

fn transcript_path(given: &Path) -> Result<PathBuf> {
    if !given.is_dir() && !given.to_string_lossy().ends_with(std::path::is_separator) {
        return Ok(given.to_owned());
    }
    std::fs::create_dir_all(given).map_err(|error| cannot_write(given, &error))?;
    let now = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S");
    Ok(given.join(format!("{now}-{}.jsonl", std::process::id())))
}

/// The editor may be gone, and a failure to say something must not change the exit status.
fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "understudy: {}", printable(line));
}
