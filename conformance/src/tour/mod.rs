//! The tour: an agent that leads a person through the cases that fit one live session in an editor.

mod editor;
mod person;
mod relay;
mod route;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant, SystemTime};

use serde_json::json;
use understudy_mock_agent::{Note, Observation, Subject};
use understudy_reports::{Case as Verdict, Folder, Outcome, Report};
use understudy_scenarios::Place;

use self::editor::{Editor, Event};
use self::person::Person;
use self::relay::Relay;
use self::route::Stop;
use crate::judge::{self, Standard};

const WELCOME: &str = "This tour tests the editor's side of ACP. The first cases need nothing from you. \
    After them, do what each 👉 says; a wrong click only skips a case. Stop pauses the tour, and any message resumes it.";

const RERUN: &str = "understudy agent --tour";

/// Stands for the display in the evidence.
const SEEN: &str = "seen by the person";

/// Why a tour could not go on. A failing case is not one of these.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Route(#[from] understudy_scenarios::Error),
    #[error(transparent)]
    Report(#[from] understudy_reports::Error),
    #[error("{}: cannot make a scratch folder in it: {source}", folder.display())]
    Scratch { folder: PathBuf, source: io::Error },
}

pub struct Tour {
    /// Where the reports go, if not into a new folder among the user's state.
    pub report: Option<PathBuf>,
    /// How long a case waits for the editor, or for the person to press stop.
    pub patience: Duration,
    events: (Sender<Event>, Receiver<Event>),
}

impl Default for Tour {
    fn default() -> Self {
        Self { report: None, patience: Duration::from_secs(30), events: mpsc::channel() }
    }
}

impl Tour {
    /// Ends the tour from another thread, as if the editor had left.
    pub fn stopper(&self) -> impl Fn() + Send + 'static {
        let events = self.events.0.clone();
        move || drop(events.send(Event::EditorLeft))
    }

    /// Is the agent on these streams until the editor leaves.
    pub fn lead(
        self,
        input: impl Read + Send + 'static,
        output: impl Write + 'static,
    ) -> Result<(), Error> {
        let given = self.report.map(|path| std::path::absolute(&path).unwrap_or(path));
        let folder = given.as_deref().map(Folder::create).transpose()?;
        let (sender, events) = self.events;
        let lines = sender.clone();
        std::thread::spawn(move || editor::read_lines(input, &lines));
        let mut editor = Editor::new(sender, events, Box::new(output));
        // Editors start agents that nobody talks to, and those leave nothing behind.
        if !editor.start_turn() {
            return Ok(());
        }
        let folder = folder.map_or_else(|| Folder::create(&default_folder()), Ok);
        let outcome = folder.map_err(Error::from).and_then(|folder| {
            let route = route::read()?;
            let verdicts = route.iter().map(|stop| skipped(stop, "the tour did not get here"));
            let (verdicts, person) = (verdicts.collect(), Person::default());
            let (editor, patience) = (&mut editor, self.patience);
            Guide { editor, person, folder, patience, verdicts, plays: 0 }.walk(&route)
        });
        if let Err(error) = &outcome {
            editor.say(&format!("The tour cannot go on: {error}"));
            editor.end_turn();
        }
        outcome
    }
}

struct Guide<'a> {
    editor: &'a mut Editor,
    person: Person,
    folder: Folder,
    patience: Duration,
    /// One for each stop of the route.
    verdicts: Vec<Verdict>,
    plays: usize,
}

impl Guide<'_> {
    fn walk(&mut self, route: &[Stop]) -> Result<(), Error> {
        let place = format!("The reports are in `{}`", self.folder.path().display());
        self.editor.say(&format!("{WELCOME}\n\n{place}, and are updated after each case."));
        for (at, stop) in route.iter().enumerate() {
            // Some editors cancel the turn at each refusal, so a case is not tried for ever.
            for _ in 0..2 {
                self.verdicts[at] = skipped(stop, "the tour was interrupted during this case");
                self.write()?;
                if !self.resume() {
                    return Ok(());
                }
                let heading = format!("**{} of {}** `{}`", at + 1, route.len(), stop.case.id);
                if let Some(verdict) = self.visit(stop, &heading)? {
                    self.verdicts[at] = verdict;
                    break;
                }
            }
            if self.editor.has_left {
                return self.write().map(drop);
            }
        }
        let verdict = format!("{}\n\n{place}.", summary(&self.write()?));
        loop {
            self.editor.say(&verdict);
            self.editor.end_turn();
            if !self.editor.start_turn() {
                return Ok(());
            }
        }
    }

    /// After a cancel, ends the turn and waits for the next. False if the editor has left.
    fn resume(&mut self) -> bool {
        if self.editor.is_cancelled {
            self.editor.say("The tour is paused. Send any message to go on.");
            self.editor.end_turn();
            self.editor.start_turn();
        }
        !self.editor.has_left
    }

    /// Plays and judges one case. `None` if it was interrupted.
    fn visit(&mut self, stop: &Stop, heading: &str) -> Result<Option<Verdict>, Error> {
        let started = Instant::now();
        let cwd = self.editor.opening()["params"]["cwd"].as_str().filter(|cwd| !cwd.is_empty());
        let cwd = PathBuf::from(cwd.unwrap_or("."));
        if let Some(reason) = self.obstacle(stop, &cwd) {
            return Ok(Some(skipped(stop, &reason)));
        }
        let no_scratch = |source| Error::Scratch { folder: cwd.clone(), source };
        // The mock would take an empty folder itself for its workspace, and leave its files to the next case.
        let _filler = tempfile::Builder::new()
            .prefix(".understudy-")
            .tempfile_in(&cwd)
            .map_err(no_scratch)?;
        self.editor.say(&format!("{heading}: {}", stop.case.scenario.about));
        if stop.expects_cancel() {
            self.editor.say(
                "👉 Choose nothing here. Press the editor's stop button, then send any message.",
            );
        }
        self.plays += 1;
        let prefix = format!("t{}-", self.plays);
        let mut relay = Relay::start(stop, self.editor, &mut self.person, prefix, self.patience)
            .map_err(no_scratch)?;
        relay.run();
        let mut is_interrupted = relay.editor.has_left || relay.is_abandoned;
        if let Some(look) = stop.look.as_ref().filter(|_| !is_interrupted && !relay.is_skipped()) {
            match relay.person.confirm(relay.editor, &look.question) {
                Some(is_seen) => relay.note(Note::Observed(Observation {
                    place: Place::Implied,
                    rule: Some(look.rule.clone()),
                    subject: Subject::Value,
                    expected: json!({SEEN: true}),
                    actual: json!({SEEN: is_seen}),
                })),
                None if relay.editor.is_interrupted() => is_interrupted = true,
                None => relay
                    .note(Note::Skip { reason: "nobody could tell what the editor shows".into() }),
            }
        }
        let answers = relay.answers.take();
        let mut evidence = relay.finish();
        if is_interrupted {
            return Ok(None);
        }
        if let Some(fault) = evidence.fault() {
            return Ok(Some(skipped(stop, fault)));
        }
        let judged =
            |evidence: &_| judge::judge(&stop.case, &stop.profile, evidence, Standard::ThirdParty);
        let mut verdict = judged(&evidence);
        // Only the person knows whether they or the editor got a form's answer wrong.
        if let Some(answers) = answers.filter(|_| verdict.outcome == Outcome::Failed)
            && self.person.confirm(self.editor, &format!("Did you answer exactly {answers}?"))
                != Some(true)
        {
            let reason = "the answer was not the one asked for".into();
            evidence.notes.push((evidence.wire.len(), Note::Skip { reason }));
            verdict = judged(&evidence);
        }
        for failure in verdict.failures.iter_mut().chain(&mut verdict.warnings) {
            if let Some(look) = &stop.look
                && failure.diff.take_if(|diff| diff.contains(SEEN)).is_some()
            {
                failure.message = format!("the person answered no to: {}", look.question);
            }
        }
        verdict.transcript = Some(crate::write_transcript(&self.folder, &stop.case, &evidence)?);
        verdict.rerun = RERUN.into();
        verdict.seconds = started.elapsed().as_millis() as f64 / 1000.0;
        self.editor.say(&outcome(&verdict));
        Ok(Some(verdict))
    }

    /// Why a case cannot be played with this editor.
    fn obstacle(&self, stop: &Stop, cwd: &Path) -> Option<String> {
        let capabilities = &self.editor.hello["params"]["clientCapabilities"];
        if let Some(capability) = stop.missing_capability(capabilities) {
            return Some(format!("the client does not advertise `{capability}`"));
        }
        if let Some(reason) = understudy_mock_agent::system_misfit(&stop.case.scenario) {
            return Some(reason);
        }
        let holds_outside = stop.case.area == "fence"
            && std::env::temp_dir().canonicalize().ok()?.starts_with(cwd.canonicalize().ok()?);
        holds_outside
            .then(|| "the project holds the temporary folder, so that is not outside it".into())
    }

    fn write(&self) -> Result<Report, Error> {
        let info = &self.editor.hello["params"]["clientInfo"];
        let name = info["name"].as_str().unwrap_or("an unnamed client");
        let client = format!("{name} {}", info["version"].as_str().unwrap_or_default());
        let report = Report::new(client.trim_end(), self.verdicts.clone());
        self.folder.write(&report)?;
        Ok(report)
    }
}

fn skipped(stop: &Stop, reason: &str) -> Verdict {
    Verdict { rerun: RERUN.into(), ..judge::skipped(&stop.case, &stop.profile, reason.into()) }
}

fn outcome(verdict: &Verdict) -> String {
    match (verdict.failures.first(), verdict.warnings.first(), &verdict.reason) {
        (Some(it), ..) => format!("Failed {} ({}): {}", it.rule, it.level.name(), it.statement),
        (_, _, Some(reason)) => format!("Skipped: {reason}."),
        (_, Some(it), _) => format!("Passed, with a warning for {}: {}", it.rule, it.statement),
        _ => "Passed.".into(),
    }
}

fn summary(report: &Report) -> String {
    let failed = report.cases.iter().filter(|case| case.outcome == Outcome::Failed);
    let failed: String =
        failed.map(|case| format!("\n- `{}`: {}", case.id, outcome(case))).collect();
    format!("**The tour is over: {}.**\n{failed}", report.total)
}

/// A new folder for each tour, outside any project.
fn default_folder() -> PathBuf {
    let state = dirs::state_dir().or_else(dirs::data_local_dir);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let name = format!("understudy/tours/{now}-{}", std::process::id());
    state.unwrap_or_else(std::env::temp_dir).join(name)
}
