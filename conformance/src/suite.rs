//! Runs cases in parallel under libtest-mimic, and writes the reports.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use libtest_mimic::{Arguments, Completion, Trial};
use understudy_mock_agent::Stage;
use understudy_reports::{Folder, Outcome, Report, Shard, printable};
use understudy_scenarios::{Profile, profile};

use crate::gate::Gate;
use crate::judge;
use crate::progress::Progress;
use crate::{Case, Cast, Client, Evidence};

/// Why a run could not be made. A failing case is not one of these.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Input(#[from] understudy_scenarios::Error),
    #[error("{0}")]
    Unplayable(String),
    #[error(transparent)]
    Report(#[from] understudy_reports::Error),
    #[error("cannot set up a scratch folder: {0}")]
    Scratch(io::Error),
    #[error("cannot start it: {0}")]
    Launch(io::Error),
    #[error("the client `{command}`: {cause}")]
    Client { command: String, cause: String },
}

/// A run's settings.
#[derive(Debug, Clone)]
pub struct Suite {
    /// The program that plays the agent: `understudy`, or one that calls [`mock::play_if_asked`](crate::mock).
    pub understudy: PathBuf,
    pub client: Client,
    /// Who plays the agent, if not the mock as each of a scenario's providers.
    pub cast: Cast,
    /// A YAML file, transcript or folder, in place of the built-in corpus.
    pub scenarios: Option<PathBuf>,
    pub allow_commands: bool,
    /// Replays transcripts at their recorded pace.
    pub timing: bool,
    /// The time limit of each case.
    pub timeout: Duration,
    pub report: Option<PathBuf>,
    /// The file of known failures, and of the cases that must keep running.
    pub baseline: Option<PathBuf>,
    /// Brings the baseline's entries for this run's cases up to date, in place of failing them.
    pub write_baseline: bool,
    /// The corpus version to pin, in place of the baseline's.
    pub corpus: Option<u32>,
    pub shard: Option<Shard>,
    /// A failure's rerun command is cargo's, since the settings are in a test's code.
    pub is_cargo_test: bool,
}

#[derive(Default)]
pub(crate) struct Results {
    pub cases: Vec<understudy_reports::Case>,
    pub error: Option<Error>,
}

impl Suite {
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);

    /// The built-in corpus against the client inside this `understudy` binary.
    pub fn new(understudy: impl Into<PathBuf>) -> Self {
        let understudy = understudy.into();
        Self {
            client: Client::built_in(&understudy),
            understudy,
            cast: Cast::default(),
            scenarios: None,
            allow_commands: false,
            timing: false,
            timeout: Self::DEFAULT_TIMEOUT,
            report: None,
            baseline: None,
            write_baseline: false,
            corpus: None,
            shard: None,
            is_cargo_test: false,
        }
    }

    /// Runs or lists the cases that libtest's arguments select, and prints as libtest does.
    pub fn run(&self, arguments: &Arguments) -> Result<Report, Error> {
        let cases = match &self.scenarios {
            Some(path) => Case::at(path)?,
            None => Case::built_in(arguments.filter.as_deref().filter(|_| arguments.exact))?,
        };
        let cases = self.cast.select(cases, self.scenarios.is_none());
        let (gate, mut cases) = Gate::open(self, arguments, cases)?;
        if !arguments.list && arguments.test_threads != Some(1) {
            cases.sort_by_cached_key(|case| !case.is_long());
        }
        if !arguments.list && gate.total > 0 {
            self.client.abilities(self)?;
        }
        let mut profiles = BTreeMap::new();
        for case in &cases {
            if !profiles.contains_key(&case.profile) {
                profiles.insert(case.profile.clone(), Profile::find(&self.cast.source(case))?);
            }
        }
        let gone = gate.gone.clone().into_iter().map(|id| (id, None));
        let cases = cases.into_iter().map(|case| (case.id.clone(), Some(case))).chain(gone);
        let progress = Progress::start(gate.total);
        let shared = Arc::new((self.clone(), profiles, gate, Mutex::new(Results::default())));
        let trial = |(id, case): (String, Option<Case>)| {
            let (shared, progress) = (shared.clone(), progress.clone());
            Trial::ignorable_test(id.clone(), move || {
                let (suite, profiles, gate, results) = &*shared;
                let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
                if matches!(results().error, Some(Error::Report(_))) {
                    return Ok(Completion::ignored_with("the report cannot be written"));
                }
                let result = case.map_or(Ok(Gate::gone_case(&id)), |case| {
                    suite.run_case(&case, &profiles[&case.profile], gate.folder.as_ref())
                });
                let result = result.map(|case| gate.check(case));
                progress.advance();
                results().add(result)
            })
        };
        // A case spends most of its time waiting for two other processes.
        let threads = std::thread::available_parallelism().map_or(4, |cores| cores.get() * 4);
        let arguments = Arguments {
            test_threads: arguments.test_threads.or(Some(threads)),
            ..arguments.clone()
        };
        let conclusion = libtest_mimic::run(&arguments, cases.map(trial).collect());

        let (_, _, gate, results) = &*shared;
        let Results { cases, error } =
            std::mem::take(&mut *results.lock().unwrap_or_else(PoisonError::into_inner));
        let mut report = Report::new(&self.client_name(), cases);
        let has_panicked = conclusion.num_failed as usize > report.total.failed;
        gate.close(&mut report, error.is_none() && !has_panicked)?;
        error
            .or(has_panicked.then(|| Error::Unplayable("a case could not be judged".into())))
            .map_or(Ok(report), Err)
    }

    /// Plays one case and returns the evidence, without judging it.
    pub fn play(&self, case: &Case) -> Result<Evidence, Error> {
        let evidence = crate::run::run(self, case, Some(self.client.abilities(self)?))?;
        self.client.mention_strays(&evidence.strays);
        evidence.fault().map(|fault| Error::Unplayable(fault.to_owned())).map_or(Ok(evidence), Err)
    }

    /// Plays and judges one case, and writes its transcript if there is a folder for it.
    pub fn run_case(
        &self,
        case: &Case,
        profile: &Profile,
        folder: Option<&Folder>,
    ) -> Result<understudy_reports::Case, Error> {
        let started = Instant::now();
        let abilities = self.client.abilities(self)?;
        if let Some(reason) = judge::unrepeatable(&case.scenario)?
            .or_else(|| understudy_mock_agent::system_misfit(&case.scenario))
            .or_else(|| abilities.misfit(case, profile))
            .or_else(|| self.cast.misfit(case, self.allow_commands))
        {
            return Ok(understudy_reports::Case {
                rerun: self.rerun(case),
                ..judge::skipped(case, profile, reason)
            });
        }
        let mut evidence = self.play(case)?;
        let mut result = judge::judge(case, profile, &evidence, abilities.standard());
        let gave_up = result.outcome == Outcome::Passed && judge::has_given_up(&evidence);
        if (result.outcome == Outcome::Failed || gave_up)
            && !abilities.reference
            && case.profile != profile::GENERIC
            && self.client.trips_over(self, &case.profile, abilities)
        {
            evidence.trips_over_provider = true;
            result = judge::judge(case, profile, &evidence, abilities.standard());
        }
        result.evidence = self.cast.evidence().or(result.evidence);
        result.transcript =
            folder.map(|folder| write_transcript(folder, case, &evidence)).transpose()?;
        (result.rerun, result.seconds) =
            (self.rerun(case), started.elapsed().as_millis() as f64 / 1000.0);
        Ok(result)
    }

    fn client_name(&self) -> String {
        self.client.name()
    }

    fn rerun(&self, case: &Case) -> String {
        if self.is_cargo_test {
            return shlex::try_join(["cargo", "test", "--", "--exact", &case.id])
                .unwrap_or_default();
        }
        let mut words =
            vec!["understudy".to_owned(), "test".into(), "--exact".into(), case.id.clone()];
        words.extend(
            self.scenarios
                .iter()
                .flat_map(|path| ["--scenarios".into(), path.display().to_string()]),
        );
        words.extend(self.flags());
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }

    /// The command-line flags that give this client and these settings.
    pub fn flags(&self) -> Vec<String> {
        let mut words = Vec::from_iter(self.client.arguments().into_iter().flatten());
        words.extend(self.cast.arguments());
        words.extend(self.allow_commands.then(|| "--allow-commands".into()));
        words.extend(self.timing.then(|| "--timing".into()));
        if self.timeout != Self::DEFAULT_TIMEOUT {
            words.extend(["--timeout".into(), self.timeout.as_secs_f64().to_string()]);
        }
        words
    }
}

/// Writes a case's transcript into a report's folder, and returns its path from there.
pub fn write_transcript(
    folder: &Folder,
    case: &Case,
    evidence: &Evidence,
) -> Result<String, understudy_reports::Error> {
    let header = Stage::header(evidence.stage().as_ref(), &case.scenario, &case.profile);
    folder.write_transcript(
        &case.id,
        &[&serde_json::to_vec(&header).unwrap_or_default(), b"\n", &evidence.wire],
    )
}

impl Results {
    pub fn add(
        &mut self,
        result: Result<understudy_reports::Case, Error>,
    ) -> Result<Completion, libtest_mimic::Failed> {
        let case = result.map_err(|error| {
            let message = printable(&error.to_string());
            self.error.get_or_insert(error);
            message
        })?;
        let completion = match case.outcome {
            Outcome::Failed => Err(case.explain().into()),
            Outcome::Skipped => {
                Ok(Completion::ignored_with(printable(case.reason.as_deref().unwrap_or_default())))
            }
            Outcome::ExpectedFailure => {
                let reason = printable(case.reason.as_deref().unwrap_or_default());
                Ok(Completion::ignored_with(format!(
                    "expected failure: {}",
                    reason.replace('\n', " ")
                )))
            }
            Outcome::Passed => Ok(Completion::Completed),
        };
        self.cases.push(case);
        completion
    }
}
