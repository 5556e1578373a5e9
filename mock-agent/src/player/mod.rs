//! The player: walks a scenario's steps and performs each.

pub(crate) mod ask;
mod bulk;
mod inbox;
mod manner;
mod output;
pub(crate) mod serve;
mod set;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};
use understudy_scenarios::step::{Action, CANCEL, PROMPT, Reaction, Step};
use understudy_scenarios::template::{self, Scope};
use understudy_scenarios::{Error, Place, Profile, Scenario};

use crate::guard::RawScan;
use crate::relocate::Relocation;
use crate::wire::{Interrupter, Streams, Wire};
use crate::{Ending, Note, Observation, Options, Stage, Subject, Watcher};

/// An agent that lingers does not outlive a client that never kills it by more than this.
const LONGEST_LINGER: Duration = Duration::from_secs(30);

/// One run of the mock agent.
pub struct Agent<'a> {
    scenario: &'a Scenario,
    profile: &'a Profile,
    options: Options,
    wire: Wire<'a>,
    stage: Option<Stage>,
    watcher: Option<&'a mut dyn Watcher>,
    relocation: Relocation,
    raw_scan: RawScan,
    variables: Variables,
    current: Current,
    /// The client's requests and notifications that nothing has looked at yet.
    inbox: VecDeque<Value>,
    /// Those that got the usual answer, or none, before a step asked for them.
    early: Vec<Value>,
    open: Vec<serve::Open>,
    asked: Vec<ask::Asked>,
    turn: Turn,
    last_manner: String,
    /// Counts what a step does beside sending notifications; a repeat whose steps do none of it can be copied.
    effects: u64,
    is_input_closed: bool,
    lingers: bool,
}

/// What a step hands down to the profile's steps that spell it out.
#[derive(Clone, Default)]
struct Current {
    place: Place,
    rule: Option<String>,
    reaction: Reaction,
    /// The prompt that `end` answers, and its patch for the result.
    to: Option<String>,
    patch: Option<Value>,
    /// The steps come from the profile, so they are templates even in a replay.
    in_profile: bool,
    depth: u8,
}

#[derive(Default)]
struct Turn {
    is_cancelled: bool,
    /// A step waits for the cancel, so the cancel does not cut the turn short.
    expects_cancel: bool,
    /// The client did not make the request with this name, so what leads up to its answer is left out.
    muted_until: Option<String>,
}

#[derive(Default)]
struct Variables {
    globals: Map<String, Value>,
    frames: Vec<Map<String, Value>>,
}

impl Scope for Variables {
    fn get(&self, name: &str) -> Option<&Value> {
        self.frames.iter().rev().chain([&self.globals]).find_map(|frame| frame.get(name))
    }
}

/// Why the steps stop early.
enum Stop {
    Closed,
    Exit(Ending),
    /// The user cancelled a turn that the scenario meant to finish.
    Cancelled,
    Skip,
    Fault(String),
}

impl From<String> for Stop {
    fn from(cause: String) -> Self {
        Self::Fault(cause)
    }
}

type Flow<T = ()> = Result<T, Stop>;

impl<'a> Agent<'a> {
    pub fn new(
        scenario: &'a Scenario,
        profile: &'a Profile,
        options: Options,
        mut streams: Streams<'a>,
    ) -> Self {
        // Only these variables, so that a scenario cannot read secrets out of the environment.
        let env = std::env::vars_os()
            .filter(|(name, _)| name.as_encoded_bytes().starts_with(b"UNDERSTUDY_"));
        let env: Map<_, _> =
            env.map(|(k, v)| (k.to_string_lossy().into(), v.to_string_lossy().into())).collect();
        let globals = [
            ("provider", json!(profile.name)),
            ("launch", json!({"args": options.client_arguments, "env": env})),
            ("version", json!(env!("CARGO_PKG_VERSION"))),
            ("client", json!({})),
        ];
        let counters =
            ["sessions", "requests", "turn", "message", "call"].map(|name| (name, json!(0)));
        let globals = globals
            .into_iter()
            .chain(counters)
            .map(|(name, value)| (name.to_owned(), value))
            .collect();
        Self {
            scenario,
            profile,
            options,
            watcher: streams.watcher.take(),
            wire: Wire::new(streams),
            stage: None,
            relocation: Relocation::default(),
            raw_scan: RawScan::default(),
            variables: Variables { globals, frames: Vec::new() },
            current: Current::default(),
            inbox: VecDeque::new(),
            early: Vec::new(),
            open: Vec::new(),
            asked: Vec::new(),
            turn: Turn::default(),
            last_manner: String::new(),
            effects: 0,
            is_input_closed: false,
            lingers: false,
        }
    }

    pub fn interrupter(&mut self) -> Interrupter {
        self.wire.interrupter()
    }

    /// Gives the interrupter later: after the first answer, and before there is a scratch folder to remove.
    pub fn with_interrupter(&mut self, take: impl FnOnce(Interrupter) + 'static) {
        self.wire.on_listening = Some(Box::new(take));
    }

    /// Plays the scenario, then answers the client until it leaves.
    pub fn play(mut self) -> Result<Ending, Error> {
        self.wire.note(&Note::Started { pid: std::process::id() });
        let outcome = match self.play_scenario().and_then(|()| self.serve_until_closed()) {
            Ok(()) | Err(Stop::Closed | Stop::Cancelled | Stop::Skip) => Ok(self.linger()),
            Err(Stop::Exit(ending)) => Ok(ending),
            Err(Stop::Fault(cause)) => {
                let error = self.scenario.error(&self.current.place, cause);
                self.wire.note(&Note::Fault { message: error.to_string() });
                self.refuse_open_requests(&error.to_string());
                Err(error)
            }
        };
        self.write_header();
        self.wire.record_exit(match outcome {
            Ok(Ending::Code(code)) => code,
            Ok(Ending::Signal(signal)) => -signal,
            Err(_) => 2,
        });
        if let (Some(watcher), Some(stage)) = (&mut self.watcher, &self.stage) {
            watcher.play_has_ended(stage);
        }
        match self.wire.transcript_error.take() {
            Some(error) => {
                Err(Error::new("--transcript", None, format!("cannot write it: {error}")))
            }
            None => outcome,
        }
    }

    fn play_scenario(&mut self) -> Flow {
        let mut steps = &self.scenario.steps[..];
        if let Some(direction) = self.options.direction.clone() {
            self.wire.listen();
            self.use_stage(Stage::in_scratch(&direction.scratch));
            for _ in 0..direction.earlier_launches {
                let restart = steps.iter().position(|step| matches!(step.action, Action::Restart));
                steps = &steps[restart.map_or(steps.len(), |at| at + 1)..];
            }
        }
        while let Some((step, rest)) = steps.split_first() {
            let next_prompt = || {
                rest.iter().position(|step| step.awaited() == Some(PROMPT)).unwrap_or(rest.len())
            };
            if any_step(std::slice::from_ref(step), |step| step.awaited() == Some(PROMPT)) {
                // A profile sends its constant figures all through a turn, so it has to know beforehand.
                let is_usage =
                    |step: &Step| matches!(&step.action, Action::Manner(it) if it.name == "usage");
                self.set("has_usage", any_step(&steps[..=next_prompt()], is_usage).into());
            }
            // A client may kill the mock as soon as it has read the last line, which the next step sends.
            let is_parting = |step: &Step| {
                matches!(step.action, Action::Stderr(_) | Action::Exit { on_close: false, .. })
            };
            if !self.has_open_prompt() && steps.iter().all(is_parting) && self.variable("turn") != 0
            {
                self.wire.note(&Note::Finished);
            }
            steps = rest;
            match self.play_step(step) {
                Ok(()) if step.awaited() == Some(PROMPT) => {
                    self.turn.expects_cancel =
                        any_step(&rest[..next_prompt()], |step| step.awaited() == Some(CANCEL));
                }
                Ok(()) => {}
                Err(Stop::Cancelled) => {
                    self.abandon_turn()?;
                    steps = &rest[next_prompt()..];
                }
                Err(Stop::Exit(ending))
                    if !rest.iter().any(|step| matches!(step.action, Action::Restart)) =>
                {
                    self.wire.flush();
                    self.wire.note(&Note::Finished);
                    return Err(Stop::Exit(ending));
                }
                Err(stop) => return Err(stop),
            }
        }
        self.finish()
    }

    fn finish(&mut self) -> Flow {
        match self.await_outstanding().and_then(|()| self.end_open_turns(true)) {
            Err(Stop::Cancelled) => self.abandon_turn()?,
            other => other?,
        }
        // A client may kill the mock as soon as it has read the last line.
        self.wire.note(&Note::Finished);
        self.wire.flush();
        Ok(())
    }

    fn play_steps(&mut self, steps: &'a [Step]) -> Flow {
        steps.iter().try_for_each(|step| self.play_step(step))
    }

    fn play_step(&mut self, step: &'a Step) -> Flow {
        let outer = self.current.clone();
        if !self.current.in_profile {
            self.current.place = step.place.clone();
        }
        // The scenario knows better than the profile what it is testing.
        if step.rule.is_some() && !(self.current.in_profile && self.current.rule.is_some()) {
            self.current.rule.clone_from(&step.rule);
        }
        if let Some(condition) = &step.condition
            && !template::holds(condition, &self.variables)?
        {
            self.current = outer;
            return Ok(());
        }
        let session =
            step.session.as_deref().map(|session| self.render_text(session)).transpose()?;
        let frame =
            session.map(|session| ("session".to_owned(), session.into())).into_iter().collect();
        if step.split.is_some() {
            self.wire.split.clone_from(&step.split);
            self.effects += 1;
        }
        self.with_frame(frame, |agent| agent.perform(step))?;
        if let Some(text) =
            step.split.as_ref().filter(|_| self.wire.split.take().is_some() && self.is_directed())
        {
            return Err(format!(
                "`split` needs the text `{text}`, which is in no line of this step"
            )
            .into());
        }
        self.current = outer;
        Ok(())
    }

    fn perform(&mut self, step: &'a Step) -> Flow {
        self.take_arrivals()?;
        if let Some(name) = &self.turn.muted_until {
            match &step.action {
                Action::Exchange(_) | Action::Exit { .. } => self.turn.muted_until = None,
                Action::Respond { to, .. } if to == name => self.turn.muted_until = None,
                Action::Respond { .. } => {}
                _ => return Ok(()),
            }
        }
        match &step.action {
            Action::Send(message) if message.request.is_none() => return self.notify(message),
            Action::Manner(manner) => return self.manner(manner),
            Action::Branch { condition, then, otherwise } => {
                return self.play_steps(if template::holds(condition, &self.variables)? {
                    then
                } else {
                    otherwise
                });
            }
            Action::Send(message) => self.request(message)?,
            Action::Exchange(exchange) => self.exchange(exchange, step.session.is_some())?,
            Action::Act(act) => self.cue(act, false, step.session.is_some())?,
            Action::React { to, reaction } => self.react(to.as_deref(), reaction),
            Action::Respond { to, reply } => self.respond(to, reply)?,
            Action::Wait { name, expect } => self.wait(name, expect.as_ref())?,
            Action::Repeat { times, steps } => self.repeat(*times, steps)?,
            Action::Each { items, steps } => {
                for item in items {
                    let frame = Map::from_iter([("item".to_owned(), self.render(item)?)]);
                    self.with_frame(frame, |agent| agent.play_steps(steps))?;
                }
            }
            Action::Recorded(spans) => self.send_recorded(spans)?,
            Action::Let(assigned) => {
                let values = self.render(assigned)?;
                for name in assigned.as_object().into_iter().flat_map(Map::keys) {
                    self.set(name, values[name].clone());
                }
            }
            Action::Check { actual, expect } => {
                self.observe(Subject::Value, self.render(expect)?, self.render(actual)?)
            }
            Action::Files(files) => self.change_files(files)?,
            Action::Raw(raw) => self.send_raw(raw)?,
            Action::Stderr(text) => {
                let text = self.render_text(text)?;
                self.wire.send_stderr(&text);
            }
            Action::Pause { milliseconds } => self.pause(Duration::from_millis(*milliseconds))?,
            Action::Hang if self.is_directed() => self.open.clear(),
            Action::Hang => self.pause(self.options.patience)?,
            Action::CloseStdout => self.wire.close_output(),
            Action::Linger => self.lingers = true,
            Action::Skip(reason) => self.skip(reason.clone())?,
            Action::Exit { code, on_close } => return self.exit(*code, *on_close),
            Action::Restart if self.is_directed() => {
                self.open.clear();
                self.serve_until("the client to start the agent again", |_| false)?;
            }
            Action::Restart => {}
        }
        self.effects += 1;
        Ok(())
    }

    fn exit(&mut self, code: i32, on_close: bool) -> Flow {
        if on_close {
            self.finish()?;
            self.serve_until_closed()?;
        }
        Err(Stop::Exit(if code < 0 {
            Ending::Signal(code.saturating_neg())
        } else {
            Ending::Code(code)
        }))
    }

    fn linger(&mut self) -> Ending {
        let deadline = Instant::now() + LONGEST_LINGER;
        while self.lingers && Instant::now() < deadline {
            if let Err(Stop::Exit(ending)) = self.receive(Some(deadline)) {
                return ending;
            }
        }
        Ending::Code(0)
    }

    fn is_directed(&self) -> bool {
        self.options.direction.is_some()
    }

    fn is_literal(&self) -> bool {
        self.scenario.is_transcript() && !self.current.in_profile
    }

    fn render(&self, value: &Value) -> Flow<Value> {
        let mut value = if self.is_literal() {
            value.clone()
        } else {
            template::render(value, &self.variables)?
        };
        self.relocation.value(&mut value);
        Ok(value)
    }

    fn render_text(&self, text: &str) -> Flow<String> {
        Ok(if self.is_literal() {
            text.to_owned()
        } else {
            template::render_text(text, &self.variables)?
        })
    }

    fn with_frame<T>(
        &mut self,
        frame: Map<String, Value>,
        play: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<T> {
        self.variables.frames.push(frame);
        let outcome = play(self);
        self.variables.frames.pop();
        outcome
    }

    fn variable(&self, name: &str) -> &Value {
        self.variables.get(name).unwrap_or(&Value::Null)
    }

    fn set(&mut self, name: &str, value: Value) {
        self.variables.globals.insert(name.to_owned(), value);
    }

    /// Adds one to a counter, and returns what it was.
    fn count(&mut self, name: &str) -> u64 {
        let count = self.variables.globals.get(name).and_then(Value::as_u64).unwrap_or_default();
        self.set(name, (count + 1).into());
        self.effects += 1;
        count
    }

    fn observe(&mut self, subject: Subject, expected: Value, actual: Value) {
        let Current { place, rule, .. } = self.current.clone();
        self.wire.note(&Note::Observed(Observation { place, rule, subject, expected, actual }));
    }

    /// Under a runner the case ends here. By hand the step is left out and the rest is played.
    fn skip(&mut self, reason: String) -> Flow {
        self.notice(&format!("leaving out a step: {reason}"));
        self.wire.note(&Note::Skip { reason });
        if self.is_directed() { Err(Stop::Skip) } else { Ok(()) }
    }

    /// Tells a person what the mock is doing. A runner has the notes.
    fn notice(&mut self, text: &str) {
        if !self.is_directed() {
            let text: String = text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
            let _ = std::io::Write::write_all(
                &mut std::io::stderr(),
                format!("understudy: {text}\n").as_bytes(),
            );
        }
    }
}

/// Whether one of the steps, or a step inside one, is of the kind.
fn any_step(steps: &[Step], is_of_kind: impl Fn(&Step) -> bool) -> bool {
    Step::walk(steps, &mut |step| if is_of_kind(step) { Err(()) } else { Ok(()) }).is_err()
}
