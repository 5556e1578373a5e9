//! Holds a profile against its real agent: what the agent sends, beside what the mock sends to the same client.

mod infer;
mod recording;
mod replay;
mod shape;
mod verdict;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use include_dir::{Dir, include_dir};
use libtest_mimic::{Arguments, Trial};
use understudy_reports::{Folder, Report};
use understudy_scenarios::{Origin, Profile, Scenario};

pub use self::recording::Recording;
pub use self::shape::{Difference, Strictness};
use self::verdict::Check;
use crate::suite::Results;
use crate::{Case, Error, Suite, real};

static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/drift");

const AREA: &str = "drift";

/// As [`Scenario::find`], and also finds the scenarios that drift plays.
pub fn find_scenario(name: &str) -> Result<(Scenario, Option<&str>), understudy_scenarios::Error> {
    scenario(name).map_or_else(|| Scenario::find(name), |scenario| Ok((scenario?, None)))
}

/// One of the scenarios that drift plays, by its id, `drift/NAME`.
fn scenario(id: &str) -> Option<Result<Scenario, understudy_scenarios::Error>> {
    let name = id.strip_prefix(AREA)?.strip_prefix('/')?;
    let text = SCENARIOS.get_file(format!("{name}.yaml"))?.contents_utf8()?;
    let scenario = Scenario::from_yaml(&format!("conformance/{id}.yaml"), text);
    Some(scenario.map(|mut scenario| {
        scenario.origin = Origin::BuiltIn;
        scenario
    }))
}

/// Each way in which the mock, playing this scenario to the recorded client, differs from the recorded agent.
pub fn differences(
    recording: &Recording,
    scenario: &Scenario,
    profile: &Profile,
    strictness: Strictness,
) -> Result<Vec<Difference>, Error> {
    let mock = replay::play(recording, scenario, profile)?;
    Ok(shape::differences(recording, &mock, profile.real(), strictness))
}

/// A run of drift.
#[derive(Debug, Clone)]
pub struct Drift {
    /// Its cast has the profile and, unless there are recordings, the real agent.
    pub suite: Suite,
    /// A transcript or a folder of them, in place of a running agent.
    pub recordings: Option<PathBuf>,
}

impl Drift {
    /// Runs the checks that libtest's arguments select, and prints as libtest does.
    pub fn run(&self, arguments: &Arguments) -> Result<Report, Error> {
        let profile = self.profile()?;
        let mut checks = match &self.recordings {
            Some(path) => Check::of_recordings(path, profile)?,
            None => self.cases()?.into_iter().map(Check::Live).collect(),
        };
        checks
            .retain(|check| !arguments.is_filtered_out(&Trial::test(&check.case().id, || Ok(()))));
        let folder = self.suite.report.as_deref().filter(|_| !arguments.list);
        let folder = folder.map(Folder::create).transpose()?;
        // One check goes ahead, so that an agent that cannot run is not tried again and again.
        let first = checks.iter().position(Check::is_plain_turn).unwrap_or(0);
        let mut early = checks
            .get(first)
            .filter(|_| !arguments.list)
            .map(|check| check.run(self, profile, folder.as_ref()))
            .transpose()?;

        let shared = Arc::new((self.clone(), folder, Mutex::new((Results::default(), None))));
        let trial = |(at, check): (usize, Check)| {
            let (shared, early) = (shared.clone(), early.take_if(|_| at == first));
            Trial::ignorable_test(check.case().id.clone(), move || {
                let (drift, folder, results) = &*shared;
                let checked = drift.profile().and_then(|profile| match early {
                    Some(checked) => Ok(checked),
                    None => check
                        .run(drift, profile, folder.as_ref())
                        .or_else(|error| check.broken_off(drift, profile, error)),
                });
                let (results, agent) = &mut *results.lock().unwrap_or_else(PoisonError::into_inner);
                results.add(checked.map(|checked| {
                    *agent = agent.take().or(checked.agent);
                    checked.result
                }))
            })
        };
        let conclusion =
            libtest_mimic::run(arguments, checks.into_iter().enumerate().map(trial).collect());

        let (_, folder, results) = &*shared;
        let (results, agent): (Results, Option<String>) =
            std::mem::take(&mut *results.lock().unwrap_or_else(PoisonError::into_inner));
        let agent = agent.unwrap_or("the agent".into());
        let report =
            Report::new(&format!("{agent} against the profile {}", profile.name), results.cases);
        let has_panicked = conclusion.num_failed as usize > report.total.failed;
        let panic =
            has_panicked.then(|| Error::Unplayable("a scenario could not be compared".into()));
        if let Some(error) = results.error.or(panic) {
            return Err(error);
        }
        if let Some(folder) = folder.as_ref().filter(|_| !report.cases.is_empty()) {
            folder.write(&report)?;
        }
        Ok(report)
    }

    fn profile(&self) -> Result<&Profile, Error> {
        match self.suite.cast.profile() {
            Some(profile) if profile.stream.is_none() => Ok(profile),
            _ => {
                Err(Error::Unplayable("drift needs the profile of an agent that speaks ACP".into()))
            }
        }
    }

    fn cases(&self) -> Result<Vec<Case>, Error> {
        let Suite { scenarios, allow_commands, cast, .. } = &self.suite;
        let cases = scenarios.as_deref().map_or_else(built_in, Case::at)?;
        cases.iter().try_for_each(|case| real::check_trust(&case.scenario, *allow_commands))?;
        Ok(cast.select(cases, scenarios.is_none()))
    }
}

fn built_in() -> Result<Vec<Case>, understudy_scenarios::Error> {
    let mut cases = Vec::new();
    for file in SCENARIOS.files() {
        let id = Path::new(AREA).join(file.path().with_extension(""));
        let id = id.to_string_lossy();
        if let Some(scenario) = scenario(&id) {
            cases.extend(Case::of(scenario?, &id, (*id).into())?);
        }
    }
    Ok(cases)
}
