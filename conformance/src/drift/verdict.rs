//! One scenario's check, from the real agent's wire to a result for the reports.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use understudy_mock_agent::{Note, Stage};
use understudy_reports::{Failure, Folder, Level, Outcome, Statement};
use understudy_scenarios::{Profile, Scenario};

use super::{AREA, Difference, Drift, Recording, Strictness, differences, infer};
use crate::{Case, Error, judge};

const AGREES: (&str, &str) = ("DRIFT-1", "The mock sends what the real agent sends.");
const PERFORMS: (&str, &str) =
    ("DRIFT-2", "The real agent performs the scenario on the stub model.");
const COVERS: (&str, &str) = ("DRIFT-3", "Each tool call and error in a recording is compared.");
const MOST_DIFFERENCES: usize = 50;
const MOST_RECORDING_BYTES: u64 = 256 << 20;

pub enum Check {
    /// The real agent is to play this case.
    Live(Case),
    Recorded(Box<Recorded>),
}

pub struct Recorded {
    case: Case,
    file: PathBuf,
    recording: Recording,
    strictness: Strictness,
    /// The tool calls and errors that are not compared.
    left_out: Vec<String>,
}

pub struct Checked {
    pub result: understudy_reports::Case,
    /// The agent's name and version.
    pub agent: Option<String>,
}

impl Check {
    /// The checks of a transcript, or of each in a folder.
    pub fn of_recordings(path: &Path, profile: &Profile) -> Result<Vec<Self>, Error> {
        let is_transcript = |file: &PathBuf| file.extension().is_some_and(|it| it == "jsonl");
        let mut files = match fs::read_dir(path) {
            Ok(entries) => {
                entries.flatten().map(|entry| entry.path()).filter(is_transcript).collect()
            }
            Err(_) => vec![path.to_owned()],
        };
        if files.is_empty() {
            return Err(bad(path, "no .jsonl file is in this folder"));
        }
        files.sort();
        files
            .into_iter()
            .map(|file| Ok(Self::Recorded(Box::new(Recorded::read(file, profile)?))))
            .collect()
    }

    pub fn case(&self) -> &Case {
        match self {
            Self::Live(case) => case,
            Self::Recorded(recorded) => &recorded.case,
        }
    }

    /// An agent that cannot get through this one would fail every other in the same way.
    pub fn is_plain_turn(&self) -> bool {
        self.case().id.starts_with("drift/plain-turn/")
    }

    pub fn run(
        &self,
        drift: &Drift,
        profile: &Profile,
        folder: Option<&Folder>,
    ) -> Result<Checked, Error> {
        let (case, suite, started) = (self.case(), &drift.suite, Instant::now());
        let mut result = self.blank(drift, profile);
        if let Some(reason) = suite.cast.misfit(case, suite.allow_commands) {
            result.reason = Some(reason);
            return Ok(Checked { result, agent: None });
        }
        let live;
        let (transcript, recording, strictness, trouble) = match self {
            Self::Recorded(it) => (read(&it.file)?, &it.recording, it.strictness, None),
            Self::Live(_) => {
                let (transcript, trouble) = play(drift, case)?;
                live = Recording::read(&case.id, &transcript[..])?;
                (transcript, &live, Strictness::Values, trouble)
            }
        };
        result.transcript =
            folder.map(|it| it.write_transcript(&case.id, &[&transcript])).transpose()?;
        result.failures = match trouble {
            Some(trouble) if self.is_plain_turn() => return Err(Error::Unplayable(trouble)),
            Some(trouble) => vec![unperformed(trouble)],
            None => {
                let found = differences(recording, &case.scenario, profile, strictness)?;
                found.into_iter().take(MOST_DIFFERENCES).map(disagreement).collect()
            }
        };
        result.outcome = if result.failures.is_empty() { Outcome::Passed } else { Outcome::Failed };
        result.seconds = started.elapsed().as_millis() as f64 / 1000.0;
        Ok(Checked { result, agent: recording.agent() })
    }

    /// An agent that has played one scenario and breaks off another has changed, which is a finding.
    pub fn broken_off(
        &self,
        drift: &Drift,
        profile: &Profile,
        error: Error,
    ) -> Result<Checked, Error> {
        let (Self::Live(_), Error::Unplayable(cause)) = (self, &error) else { return Err(error) };
        let mut result = self.blank(drift, profile);
        (result.outcome, result.failures) = (Outcome::Failed, vec![unperformed(cause.clone())]);
        Ok(Checked { result, agent: None })
    }

    fn blank(&self, drift: &Drift, profile: &Profile) -> understudy_reports::Case {
        let statement = Statement { level: Level::Compat, text: AGREES.1.into() };
        understudy_reports::Case {
            rules: vec![AGREES.0.into()],
            statements: [(AGREES.0.into(), statement)].into(),
            levels: vec![Level::Compat],
            reason: None,
            evidence: match self {
                Self::Live(_) => drift.suite.cast.evidence(),
                Self::Recorded(it) => Some(format!("the recording {}", it.file.display())),
            },
            warnings: match self {
                Self::Live(_) => Vec::new(),
                Self::Recorded(it) => it.left_out.iter().map(|what| uncompared(what)).collect(),
            },
            rerun: self.rerun(drift),
            ..judge::skipped(self.case(), profile, String::new())
        }
    }

    fn rerun(&self, Drift { suite, .. }: &Drift) -> String {
        let provider = suite.cast.arguments().into_iter().nth(1).unwrap_or_default();
        let mut words = vec!["understudy".to_owned(), "drift".into(), provider];
        match self {
            Self::Recorded(it) => {
                words.extend(["--recordings".into(), it.file.display().to_string()])
            }
            Self::Live(case) => words.push(case.id.clone()),
        }
        words.extend(
            suite.scenarios.iter().flat_map(|it| ["--scenarios".into(), it.display().to_string()]),
        );
        words.extend(suite.allow_commands.then(|| "--allow-commands".into()));
        let command = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
        suite.cast.real.iter().fold(command, |command, real| format!("{command} -- {}", real.given))
    }
}

impl Recorded {
    /// Its scenario is the YAML file beside it, or the one that drift named it after, or else is worked out.
    fn read(file: PathBuf, profile: &Profile) -> Result<Self, Error> {
        let name = file.display().to_string();
        let mut recording = Recording::read(&name, &read(&file)?[..])?;
        if !recording.messages.iter().any(|it| it.method == "initialize" && it.is_answer()) {
            return Err(bad(
                &file,
                "it has no answered `initialize`, so it is no whole ACP conversation",
            ));
        }
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let played =
            stem.rsplit_once('.').map(|(id, _)| id.replacen('.', "/", 1)).unwrap_or_default();
        let beside = file.with_extension("yaml");
        let mut left_out = Vec::new();
        let (id, scenario, strictness) = match super::scenario(&played) {
            _ if beside.is_file() => (None, Scenario::from_file(&beside)?, Strictness::Shapes),
            Some(scenario) => (Some(played), scenario?, Strictness::Values),
            None => {
                let (mut scenario, uncompared) = infer::scenario(&name, &mut recording)?;
                scenario.about = format!(
                    "The steps are worked out from the recording, or given in {}.",
                    beside.display()
                );
                left_out = uncompared;
                (
                    None,
                    scenario,
                    if left_out.is_empty() { Strictness::Shapes } else { Strictness::Outline },
                )
            }
        };
        let case = Case {
            id: format!("{}/{}", id.unwrap_or(format!("recording/{stem}")), profile.name)
                .replace(char::is_control, "_"),
            area: AREA.into(),
            profile: profile.name.clone(),
            scenario: Arc::new(scenario),
            source: file.clone(),
        };
        Ok(Self { case, file, recording, strictness, left_out })
    }
}

/// The real agent's transcript, and why it did not get to the end, if it did not.
fn play(drift: &Drift, case: &Case) -> Result<(Vec<u8>, Option<String>), Error> {
    let evidence = drift.suite.play(case)?;
    let skip = evidence.notes.iter().find_map(|(_, note)| match note {
        Note::Skip { reason } => Some(reason.clone()),
        _ => None,
    });
    let trouble = skip.or_else(|| judge::stall::check(&evidence).map(|stall| stall.message));
    let mut header = Stage::header(evidence.stage().as_ref(), &case.scenario, &case.profile);
    (header.agent, header.version) = (Some(case.profile.clone()), None);
    let header = serde_json::to_vec(&header).unwrap_or_default();
    Ok(([&header[..], b"\n", &evidence.wire].concat(), trouble))
}

fn read(file: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|it| it.take(MOST_RECORDING_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            understudy_scenarios::Error::unreadable(&file.display().to_string(), error)
        })?;
    if bytes.len() as u64 > MOST_RECORDING_BYTES {
        let cause = format!("a recording may have at most {} MiB", MOST_RECORDING_BYTES >> 20);
        return Err(bad(file, &cause));
    }
    Ok(bytes)
}

fn bad(path: &Path, cause: &str) -> Error {
    understudy_scenarios::Error::new(&path.display().to_string(), None, cause).into()
}

fn disagreement(Difference { message, line, diff }: Difference) -> Failure {
    let fix = "The mock's message stands as the expected one. Change the profile to send what the real agent sent. \
               If the value differs from run to run, add its key to `real.varies`.";
    Failure { diff: Some(diff), entry: line, ..failure(AGREES, message, fix) }
}

fn unperformed(cause: String) -> Failure {
    let fix = "Bring the profile's `real` key up to date with this release's settings, tools and side requests.";
    failure(PERFORMS, cause, fix)
}

fn uncompared(what: &str) -> Failure {
    let message = format!("no verb stands for {what}, so it is not compared");
    let fix =
        "If it is an MCP call or a subagent, write the steps in a scenario beside the recording.";
    Failure { level: Level::Should, ..failure(COVERS, message, fix) }
}

fn failure((rule, statement): (&str, &str), message: String, fix: &str) -> Failure {
    Failure {
        rule: rule.into(),
        level: Level::Compat,
        statement: statement.into(),
        message,
        line: None,
        step: None,
        diff: None,
        entry: None,
        fix: Some(fix.into()),
    }
}
