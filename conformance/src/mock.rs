//! The mock as the runner starts it. Whichever program holds the runner also plays the agent, through this.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::ExitCode;

use understudy_mock_agent::{Agent, Direction, Ending, Options, Streams};
use understudy_scenarios::step::Action;
use understudy_scenarios::{Profile, Scenario};

use crate::{Case, Suite};

const AGENT: &str = "--understudy-agent";
const STAND_IN: &str = "--understudy-stand-in";

/// The agent's command for a case. A client may add arguments of its own.
pub(crate) fn command(suite: &Suite, case: &Case, socket: &Path) -> Vec<String> {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let commands = if suite.allow_commands { "commands" } else { "stand-ins" };
    vec![
        text(&suite.understudy),
        AGENT.into(),
        text(&case.source),
        case.profile.clone(),
        text(socket),
        commands.into(),
        if suite.timing { "timed" } else { "instant" }.into(),
    ]
}

/// Plays the agent, or a command's stand-in, if that is what this process was started for.
pub fn play_if_asked() -> Option<ExitCode> {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let played = match &arguments[..] {
        [flag, source, profile, socket, commands, pace, added @ ..] if flag == AGENT => {
            let options = Options {
                allow_commands: commands == "commands",
                client_arguments: added.to_vec(),
                ..options().ok()?
            };
            play(source, profile, Path::new(socket), pace == "timed", options)
        }
        [flag] if flag == STAND_IN => Ok(ExitCode::SUCCESS),
        [flag, script] if flag == STAND_IN => {
            let code = understudy_mock_agent::stand_in::perform(Path::new(script), io::stdout());
            code.map(|code| (code as u8).into()).map_err(Into::into)
        }
        _ => return None,
    };
    Some(played.unwrap_or_else(|error| {
        eprintln!("error: {}", understudy_reports::printable(&error.to_string()));
        2.into()
    }))
}

/// The mock's options, with this program as the stand-in for commands.
pub fn options() -> io::Result<Options> {
    let stand_in = vec![std::env::current_exe()?.to_string_lossy().into_owned(), STAND_IN.into()];
    Ok(Options { stand_in, ..Options::default() })
}

/// The only handle on the real stdout, unbuffered, so that dropping it closes the pipe.
pub fn take_stdout() -> io::Result<File> {
    let stdout = io::stdout().as_fd().try_clone_to_owned()?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    Ok(stdout.into())
}

/// Ends this process as the scenario has it.
pub fn end(ending: Ending) -> ExitCode {
    match ending {
        Ending::Code(code) => (code as u8).into(),
        Ending::Signal(signal) => {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            ExitCode::FAILURE
        }
    }
}

fn play(
    source: &str,
    profile: &str,
    socket: &Path,
    is_timed: bool,
    mut options: Options,
) -> Result<ExitCode, Box<dyn std::error::Error>> {
    let (mut scenario, profile) = (Scenario::find(source)?.0, Profile::named(profile)?);
    if is_timed {
        scenario.keep_timing()?;
    }
    let runner =
        UnixStream::connect(socket).map_err(|error| format!("cannot reach the runner: {error}"))?;
    let mut launches = String::new();
    if scenario.steps.iter().any(|step| matches!(step.action, Action::Restart)) {
        BufReader::new(&runner).read_line(&mut launches)?;
    }
    let scratch = socket.parent().unwrap_or(socket).to_owned();
    options.direction =
        Some(Direction { scratch, earlier_launches: launches.trim().parse().unwrap_or_default() });
    let streams =
        Streams { evidence: Some(Box::new(runner)), ..Streams::new(io::stdin(), take_stdout()?) };
    Ok(end(Agent::new(&scenario, &profile, options, streams).play()?))
}
