//! A real agent on the stub model, where the mock would be: by hand, or under the runner.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use understudy_mock_agent::model::{Launch, RealAgent};
use understudy_mock_agent::{Ending, Options, Streams};
use understudy_scenarios::{Origin, Profile, Scenario};

use crate::run::sweep;
use crate::{Case, Cast, Client, Error, Suite};

/// Real agents take seconds to start, and many more on a busy machine.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// An agent that fails this scenario would fail every other in the same way.
const PLAIN_TURN: &str = "core/plain-turn/generic";

const ON_WINDOWS: &str = "on Windows it cannot be kept from your own keys and settings; run this in WSL, or \
    record the agent and check the recording with `understudy drift PROVIDER --recordings FILE`";

/// A real agent's command, with all that is needed to start it from any folder and environment.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Command {
    pub(crate) given: String,
    words: Vec<String>,
    path: String,
    time_limit: Duration,
}

impl Command {
    /// Finds the program now: a client under test has the mock on its `PATH` under the agents' names.
    pub fn find(given: &str, profile: &Profile, timeout: Duration) -> Result<Self, Error> {
        let unplayable = |cause| Error::Unplayable(format!("the agent `{given}`: {cause}"));
        if cfg!(windows) {
            return Err(unplayable(ON_WINDOWS.into()));
        }
        if !profile.real().is_runnable() {
            return Err(unplayable(format!(
                "the profile {} has no `real.env` or `real.home` that would point it at the stub model; \
                 record the agent, and check the recording with `understudy drift PROVIDER --recordings FILE`",
                profile.name
            )));
        }
        let mut words = Client::parse_driver(given).map_err(unplayable)?.words;
        let program = which::which(&words[0]).ok().and_then(|it| std::path::absolute(it).ok());
        let missing = "it is missing; install it, and put it on the PATH or give its path";
        words[0] = program.ok_or_else(|| unplayable(missing.into()))?.to_string_lossy().into();
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = std::env::split_paths(&path).filter_map(|it| std::path::absolute(it).ok());
        let path = std::env::join_paths(folders).unwrap_or_default().to_string_lossy().into();
        // The agent has to be blamed before the runner's own limit blames the client.
        let time_limit = timeout - (timeout / 4).min(Duration::from_secs(3));
        Ok(Self { given: given.to_owned(), words, path, time_limit })
    }

    /// Plays a scenario, and leaves nothing running.
    pub fn play<'a>(
        &self,
        scenario: &'a Scenario,
        profile: &'a Profile,
        options: Options,
        streams: Streams<'a>,
    ) -> Result<Ending, Error> {
        let scratch = options.direction.as_ref().map(|direction| direction.scratch.clone());
        let home = tempfile::Builder::new()
            .prefix(".understudy-home-")
            .tempdir_in(scratch.unwrap_or_else(std::env::temp_dir))
            .map_err(Error::Scratch)?;
        let folder: PathBuf = home.path().canonicalize().map_err(Error::Scratch)?;
        let launch = Launch {
            command: self.words.clone(),
            path: self.path.clone(),
            env: [(sweep::MARK.into(), folder.to_string_lossy().into())].into(),
            home: folder.clone(),
            time_limit: self.time_limit,
        };
        let mut agent = RealAgent::new(scenario, profile, options, launch, streams);
        let interrupter = agent.interrupter();
        crate::mock::on_signal(move |signal| interrupter.signal(signal)).map_err(Error::Launch)?;
        let ending = agent.play();
        sweep::kill_strays(&folder, &[]);
        Ok(ending?)
    }
}

impl Cast {
    /// The real agent that this command starts, as this provider.
    pub fn real(provider: &str, command: &str, timeout: Duration) -> Result<Self, Error> {
        let mut cast = Self::of(provider)?;
        cast.real = cast.profile().map(|it| Command::find(command, it, timeout)).transpose()?;
        Ok(cast)
    }
}

/// Refuses a scenario that could make a real agent run anything.
pub fn check_trust(scenario: &Scenario, allow_commands: bool) -> Result<(), Error> {
    if scenario.origin == Origin::BuiltIn || allow_commands {
        return Ok(());
    }
    Err(Error::Unplayable(format!(
        "{}: a real agent runs commands itself, so it plays a scenario that is not built in only with --allow-commands",
        scenario.file
    )))
}

/// Finds out once, and not in every case, that a suite's real agent cannot run.
pub fn try_out(suite: &Suite) -> Result<(), Error> {
    let own = suite.scenarios.as_deref().map(Case::at).transpose()?;
    own.iter().flatten().try_for_each(|case| check_trust(&case.scenario, suite.allow_commands))?;
    let ours = Suite { client: Client::built_in(Path::new(&suite.understudy)), ..suite.clone() };
    let cases = suite.cast.select(Case::built_in(Some(PLAIN_TURN))?, false);
    cases.iter().try_for_each(|case| match crate::judge::stall::check(&ours.play(case)?) {
        Some(stall) => {
            Err(Error::Unplayable(format!("the agent cannot play a plain turn: {}", stall.message)))
        }
        None => Ok(()),
    })
}
