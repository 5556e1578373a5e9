//! The mock as the runner starts it. Whichever program holds the runner also plays the agent, through this.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use understudy_mock_agent::{Agent, Direction, Ending, Options, Streams};
use understudy_platform::signal::{self, SIGHUP, SIGINT, SIGTERM};
use understudy_platform::stdio::take_stdout;
use understudy_platform::{end_on_signals, pipe};
use understudy_scenarios::step::Action;
use understudy_scenarios::{Profile, Scenario};

use crate::{Case, Suite};

const AGENT: &str = "--understudy-agent";
#[cfg(feature = "cli")]
const REAL: &str = "--understudy-real";
pub(crate) const STAND_IN: &str = "--understudy-stand-in";
pub(crate) const VERSION: &str = "--understudy-version";

/// The signals that ask a process to end.
pub(crate) const ENDING: [i32; 3] = [SIGINT, SIGTERM, SIGHUP];

/// The agent's command for a case. A client may add arguments of its own.
pub(crate) fn command(suite: &Suite, case: &Case, socket: &Path) -> Vec<String> {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let commands = if suite.allow_commands { "commands" } else { "stand-ins" };
    let pace = if suite.timing { "timed" } else { "instant" };
    let (flag, settings) = (AGENT, vec![commands.to_owned(), pace.into()]);
    #[cfg(feature = "cli")]
    let (flag, settings) = match &suite.cast.real {
        Some(real) => (REAL, vec![serde_json::json!(real).to_string()]),
        None => (flag, settings),
    };
    let (source, profile) = (text(&case.source), suite.cast.source(case));
    [vec![text(&suite.understudy), flag.into(), source, profile, text(socket)], settings].concat()
}

/// Plays the agent, or a command's stand-in, if that is what this process was started for.
pub fn play_if_asked() -> Option<ExitCode> {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let arguments = crate::run::alias::expand(arguments);
    let played = match &arguments[..] {
        [flag, source, profile, socket, commands, pace, added @ ..] if flag == AGENT => {
            let options = Options {
                allow_commands: commands == "commands",
                client_arguments: added.to_vec(),
                ..options().ok()?
            };
            play(source, profile, Path::new(socket), pace == "timed", options)
        }
        #[cfg(feature = "cli")]
        [flag, source, profile, socket, real, ..] if flag == REAL => {
            play_real(source, profile, Path::new(socket), real)
        }
        [flag] if flag == VERSION => {
            println!(env!("CARGO_PKG_VERSION"));
            Ok(ExitCode::SUCCESS)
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

/// Many clients end an agent with SIGTERM, and its scratch folder and reports still have to be seen to.
pub fn on_signal(interrupt: impl Fn(i32) + Send + 'static) -> io::Result<()> {
    let tidy = move |signal| {
        interrupt(signal);
        // The mock may be stuck writing to a client that no longer reads.
        std::thread::sleep(Duration::from_secs(3));
    };
    end_on_signals(&ENDING, tidy).map(drop)
}

/// Ends this process as the scenario has it.
pub fn end(ending: Ending) -> ExitCode {
    match ending {
        Ending::Code(code) => (code as u8).into(),
        Ending::Signal(signal) => {
            signal::die_of(signal);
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
    let (mut scenario, profile) = (Scenario::find(source)?.0, Profile::find(profile)?);
    if is_timed {
        scenario.keep_timing()?;
    }
    let streams = join_runner(socket, &scenario, &mut options)?;
    Ok(end(Agent::new(&scenario, &profile, options, streams).play()?))
}

#[cfg(feature = "cli")]
fn play_real(
    source: &str,
    profile: &str,
    socket: &Path,
    command: &str,
) -> Result<ExitCode, Box<dyn std::error::Error>> {
    let command: crate::real::Command = serde_json::from_str(command)?;
    let (scenario, profile) = (crate::drift::find_scenario(source)?.0, Profile::find(profile)?);
    let mut options = options()?;
    let streams = join_runner(socket, &scenario, &mut options)?;
    Ok(end(command.play(&scenario, &profile, options, streams)?))
}

/// Connects to the runner, which gives the direction and takes the evidence.
fn join_runner<'a>(
    socket: &Path,
    scenario: &Scenario,
    options: &mut Options,
) -> Result<Streams<'a>, Box<dyn std::error::Error>> {
    let runner =
        pipe::connect(socket).map_err(|error| format!("cannot reach the runner: {error}"))?;
    let mut launches = String::new();
    if scenario.steps.iter().any(|step| matches!(step.action, Action::Restart)) {
        BufReader::new(&runner).read_line(&mut launches)?;
    }
    let scratch = socket.parent().unwrap_or(socket).to_owned();
    options.direction =
        Some(Direction { scratch, earlier_launches: launches.trim().parse().unwrap_or_default() });
    Ok(Streams { evidence: Some(Box::new(runner)), ..Streams::new(io::stdin(), take_stdout()?) })
}
