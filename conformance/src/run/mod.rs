//! Runs one case: sets the stage, starts the client, which starts the mock, and gathers the evidence.

#[cfg_attr(unix, path = "alias/unix.rs")]
#[cfg_attr(windows, path = "alias/windows.rs")]
pub(crate) mod alias;
mod director;
mod flood;
mod launch;
pub(crate) mod pipes;
mod processes;
pub(crate) mod sweep;

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::TempDir;
use understudy_mock_agent::{Note, Stage};
use understudy_platform::pipe::Listener;
use understudy_platform::{path, process};
use understudy_scenarios::Place;
use understudy_scenarios::step::{Action, Reaction};

use self::director::Director;
use self::processes::{Heard, Processes};
pub use self::sweep::tidy_up_on_signals;
use crate::client::{Abilities, Kind};
use crate::evidence::{Disk, Evidence, UserWait};
use crate::{Case, Error, Suite, mock};

/// `abilities` is `None` for the case that finds them out.
pub fn run(suite: &Suite, case: &Case, abilities: Option<&Abilities>) -> Result<Evidence, Error> {
    let _running = sweep::Running::begin();
    let (_scratch, stage, socket) = scratch()?;
    let case = &with_a_file(case, &stage).map_err(Error::Scratch)?;
    let scenario = &case.scenario;
    let bad_scenario = |key, cause| scenario.error(&Place::key(key), cause);
    stage.furnish(scenario, suite.allow_commands).map_err(|cause| bad_scenario("files", cause))?;
    let before = Disk::off_limits(scenario, &stage);
    let listener = Listener::bind(&socket).map_err(Error::Scratch)?;
    let (agent, words) = (mock::command(suite, case, &socket), &suite.client.words);

    let mut processes;
    if suite.client.kind == Kind::Driver {
        let start = launch::start_act(case, &stage, &agent)
            .map_err(|cause| bad_scenario("client", cause))?;
        processes = Processes::start(command(words), &stage, listener, true)?;
        let restarts =
            scenario.steps.iter().filter(|step| matches!(step.action, Action::Restart)).count();
        drive(&mut processes, Director::new(start, scenario.is_replay), suite.timeout, restarts);
    } else {
        let command = launch::black_box(words, case, &stage, &agent);
        processes = match Processes::start(command, &stage, listener, false) {
            // The client has started before, so this is about the prompt: a batch file takes no line break.
            Err(Error::Launch(error)) if abilities.is_some() && is_about_arguments(&error) => {
                let reason = format!("its prompt cannot be put on this command line: {error}");
                return Ok(Evidence {
                    notes: vec![(0, Note::Skip { reason })],
                    ..Evidence::default()
                });
            }
            started => started?,
        };
        // A replay goes on the same way whichever option the client picks.
        watch(&mut processes, abilities.filter(|_| !scenario.is_replay), suite.timeout);
    }
    // Looking through all processes takes time, which the built-in client is spared.
    let mut evidence = processes.end(suite.timeout, !suite.client.is_built_in());
    evidence.disk = Disk::read(scenario, &stage, &before);
    evidence.client = abilities.cloned().unwrap_or_default();
    Ok(evidence)
}

fn is_about_arguments(error: &io::Error) -> bool {
    let kinds = [io::ErrorKind::InvalidInput, io::ErrorKind::InvalidFilename];
    cfg!(windows) && kinds.contains(&error.kind())
}

/// The mock reads its scenario from a file, so one that has none gets one that lasts as long as the case.
fn with_a_file(case: &Case, stage: &Stage) -> io::Result<Case> {
    let mut case = case.clone();
    if case.source.as_os_str().is_empty() {
        case.source = stage.outside.join(".understudy-scenario.yaml");
        std::fs::write(&case.source, case.scenario.yaml())?;
    }
    Ok(case)
}

/// Asks a driver what it can do.
pub fn describe(suite: &Suite) -> Result<Evidence, Error> {
    let _running = sweep::Running::begin();
    let (_scratch, stage, socket) = scratch()?;
    std::fs::create_dir(&stage.workspace).map_err(Error::Scratch)?;
    let listener = Listener::bind(&socket).map_err(Error::Scratch)?;
    let mut processes = Processes::start(command(&suite.client.words), &stage, listener, true)?;
    processes.send(&[json!({"act": "describe"})]);
    Ok(processes.end(suite.timeout, true))
}

fn scratch() -> Result<(TempDir, Stage, PathBuf), Error> {
    let scratch =
        tempfile::Builder::new().prefix("understudy-").tempdir().map_err(Error::Scratch)?;
    let stage = Stage::in_scratch(&path::canonicalize(scratch.path()).map_err(Error::Scratch)?);
    let socket = stage.outside.join(".understudy-director");
    Ok((scratch, stage, socket))
}

fn command(words: &[String]) -> io::Result<Command> {
    let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = process::command(program);
    command.args(arguments);
    Ok(command)
}

/// Performs the user's acts through a driver until the scenario is over.
fn drive(processes: &mut Processes, mut director: Director, timeout: Duration, restarts: usize) {
    let deadline = Instant::now() + timeout;
    let cause = loop {
        processes.send(&director.due_acts());
        if let Some(reason) = director.unsupported.take() {
            break processes.skip(reason);
        } else if let Some(refusal) = director.refusal.take() {
            break Some(refusal);
        } else if director.is_done() || processes.is_cut_short() {
            break None;
        } else if processes.has_client_exited() {
            break Some("the client exited".into());
        } else if processes.ended_agents() > restarts && !director.is_finished() {
            break Some("the client ended the agent".into());
        } else if let Some(cause) = processes.trouble(deadline, timeout) {
            break Some(cause);
        }
        processes.listen(deadline, &mut |heard| match heard {
            Heard::Note(note) => director.take_note(note),
            Heard::Message => director.client_has_sent(),
            Heard::AgentEnded => director.agent_has_gone(),
            Heard::Event(line) => {
                director.take_event(serde_json::from_slice(line).unwrap_or_default())
            }
        });
    };
    cause.into_iter().for_each(|cause| processes.stall(cause, director.waiting_for()));
    processes.evidence.choices = director.choices;
}

/// Lets a command-line client run until it exits, or until the scenario needs a user that it cannot be.
fn watch(processes: &mut Processes, abilities: Option<&Abilities>, timeout: Duration) {
    let deadline = Instant::now() + timeout;
    let habits = abilities.and_then(|abilities| abilities.habits.as_ref());
    let (mut misfit, mut is_finished) = (None, false);
    while !processes.has_client_exited() && !processes.is_cut_short() {
        if let Some(cause) = processes.trouble(deadline, timeout) {
            let user =
                UserWait { what: "the client to exit".into(), place: Place::Implied, rule: None };
            return processes.stall(cause, is_finished.then_some(user));
        }
        processes.listen(deadline, &mut |heard| {
            let cannot =
                |is_for_user, reaction: &Reaction| habits?.cannot_react(is_for_user, reaction);
            match heard {
                Heard::Note(Note::Ask { is_for_user, reaction, .. }) => {
                    misfit = misfit.take().or(cannot(*is_for_user, reaction))
                }
                Heard::Note(Note::React { .. }) => {
                    misfit = Some("it needs the user to act, which only a --driver can give".into())
                }
                Heard::Note(Note::Finished) => is_finished = true,
                _ => {}
            }
        });
        if let Some(reason) = misfit.take() {
            processes.skip(reason);
        }
    }
}
