//! Stands between the client, the real agent and the stub model, and passes on what each says.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};
use understudy_scenarios::profile::Tokens;
use understudy_scenarios::step::{CANCEL, NEW_SESSION, PROMPT};
use understudy_scenarios::{Error, Place, Profile, Scenario, pattern};

use super::dialect::Piece;
use super::launch::{Launch, Process};
use super::requests::{Asked, ToolStep};
use super::server::{Request, Server};
use crate::wire::{Received, Wire};
use crate::{Ending, Interrupter, Note, Options, Stage, Streams, Watcher};

/// A child of the agent may hold its pipes open, so its exit is looked for this often.
const LOOK: Duration = Duration::from_millis(200);
const STDERR_LINES_KEPT: usize = 8;
const AUTHENTICATION_REQUIRED: i64 = -32000;

/// One run of a real agent through a scenario. To the client and the runner it looks like the mock.
pub struct RealAgent<'a> {
    pub(super) scenario: &'a Scenario,
    pub(super) profile: &'a Profile,
    pub(super) options: Options,
    pub(super) launch: Launch,
    pub(super) wire: Wire<'a>,
    pub(super) watcher: Option<&'a mut dyn Watcher>,
    pub(super) stage: Option<Stage>,
    pub(super) post: Post,
    events: Receiver<Event>,
    pub(super) running: Option<(Process, Server)>,
    started: Instant,
    stderr: VecDeque<String>,

    pub(super) variables: Map<String, Value>,
    pub(super) place: Place,
    pub(super) rule: Option<String>,
    /// The client's messages that no step has claimed.
    pub(super) inbox: Vec<Value>,
    /// The ids and methods of the client's requests that the agent has not answered.
    pub(super) open: Vec<(Value, String)>,
    pub(super) asked: Vec<Asked>,
    pub(super) tool: Option<ToolStep>,
    /// The conversation's requests to the model. The steps write the reply to the first.
    pub(super) requests: VecDeque<Request>,
    pub(super) turn: Turn,
    /// The agent's notifications since its last response.
    pub(super) afterwords: usize,
    pub(super) spent: Tokens,
    /// The files that the model has read or written.
    pub(super) known_files: BTreeSet<PathBuf>,
    /// Numbers the tool calls and the agent's requests.
    pub(super) counter: u64,
}

#[derive(Default)]
pub(super) struct Turn {
    /// The id of the prompt that the steps have claimed.
    pub prompt: Option<Value>,
    pub is_cancelled: bool,
    pub has_asked_model: bool,
    pub usage: Option<Tokens>,
    /// The end of the model's text, until the agent has passed it on.
    pub unheard: Option<char>,
}

pub(super) enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Model(Box<Request>),
}

/// Delivers events from other threads, through the one place where the relay sleeps.
#[derive(Clone)]
pub(super) struct Post(Sender<Event>, Interrupter);

impl Post {
    pub fn send(&self, event: Event) {
        let _ = self.0.send(event);
        self.1.wake();
    }
}

/// Why the steps stop early.
pub(super) enum Stop {
    Ended(Ending),
    Skip(String),
    Fault(String),
}

impl From<String> for Stop {
    fn from(cause: String) -> Self {
        Self::Fault(cause)
    }
}

pub(super) type Flow<T = ()> = Result<T, Stop>;

/// Who has to act for a wait to end.
#[derive(Clone, Copy)]
pub(super) enum Awaited<'a> {
    Client(&'a str),
    Agent(&'a str),
}

impl<'a> RealAgent<'a> {
    pub fn new(
        scenario: &'a Scenario,
        profile: &'a Profile,
        options: Options,
        launch: Launch,
        mut streams: Streams<'a>,
    ) -> Self {
        let (watcher, mut wire) = (streams.watcher.take(), Wire::new(streams));
        let (sender, events) = mpsc::channel();
        Self {
            scenario,
            profile,
            options,
            launch,
            post: Post(sender, wire.interrupter()),
            wire,
            watcher,
            stage: None,
            events,
            running: None,
            started: Instant::now(),
            stderr: VecDeque::new(),
            variables: Map::from_iter([("provider".into(), profile.name.as_str().into())]),
            place: Place::Implied,
            rule: None,
            inbox: Vec::new(),
            open: Vec::new(),
            asked: Vec::new(),
            tool: None,
            requests: VecDeque::new(),
            turn: Turn::default(),
            afterwords: 0,
            spent: Tokens::default(),
            known_files: BTreeSet::new(),
            counter: 0,
        }
    }

    pub fn interrupter(&mut self) -> Interrupter {
        self.wire.interrupter()
    }

    /// Plays the scenario, then passes messages on until the client leaves.
    pub fn play(mut self) -> Result<Ending, Error> {
        self.wire.note(&Note::Started { pid: std::process::id() });
        let Err(stop) = self.start().and_then(|()| self.play_scenario());
        self.running = None;
        let outcome = match stop {
            Stop::Ended(ending) => Ok(ending),
            Stop::Skip(reason) => {
                self.wire.note(&Note::Skip { reason });
                Ok(Ending::Code(0))
            }
            Stop::Fault(cause) => {
                let error = self.scenario.error(&self.place, cause);
                self.wire.note(&Note::Fault { message: error.to_string() });
                for (id, _) in std::mem::take(&mut self.open) {
                    let error = json!({"code": -32603, "message": error.to_string()});
                    let answer = json!({"jsonrpc": "2.0", "id": id, "error": error});
                    self.wire.send(answer.to_string().as_bytes());
                }
                Err(error)
            }
        };
        self.write_header();
        self.wire.flush();
        if let (Some(watcher), Some(stage)) = (&mut self.watcher, &self.stage) {
            watcher.play_has_ended(stage);
        }
        outcome
    }

    pub(super) fn is_directed(&self) -> bool {
        self.options.direction.is_some()
    }

    pub(super) fn open_prompts(&self) -> usize {
        self.open.iter().filter(|(_, method)| method == PROMPT).count()
    }

    /// Passes messages on until `is_met`.
    pub(super) fn wait(&mut self, awaited: Awaited, is_met: impl Fn(&Self) -> bool) -> Flow {
        let (mut since, mut announced) = (Instant::now(), None);
        while !is_met(self) {
            let client_owes = match awaited {
                Awaited::Client(what) => Some(what.to_owned()),
                Awaited::Agent(_) => self.owed_answer()?,
            };
            if client_owes.is_some() {
                since = Instant::now();
            } else if let Awaited::Agent(what) = awaited {
                let limit = self.launch.time_limit;
                if (if self.is_directed() { self.started } else { since }).elapsed() > limit {
                    let seconds = limit.as_secs_f32();
                    return Err(self.blame(&format!("did not {what} within {seconds:.1} s")));
                }
            }
            if let Some(what) = client_owes.filter(|what| announced.as_ref() != Some(what)) {
                announced = Some(what.clone());
                let (place, rule) = (self.place.clone(), self.rule.clone());
                self.wire.note(&Note::Waiting { place, rule, what });
            }
            self.pass_one_on()?;
        }
        if announced.is_some() {
            self.wire.note(&Note::Resumed);
        }
        Ok(())
    }

    fn pass_one_on(&mut self) -> Flow {
        // Looked at first, so that the agent's last words have had time to arrive.
        let ending = self.running.as_mut().and_then(|(process, _)| process.ending());
        match self.wire.receive(Some(Instant::now() + LOOK)) {
            Received::Closed => Err(Stop::Ended(Ending::Code(0))),
            Received::Signal(signal) => Err(Stop::Ended(Ending::Signal(signal))),
            Received::Message(message) => self.take_from_client(message),
            Received::Nothing => match (self.events.try_recv(), ending) {
                (Ok(Event::Stdout(line)), _) => self.take_from_agent(&line),
                (Ok(Event::Model(request)), _) => self.take_model_request(*request),
                (Ok(Event::Stderr(line)), _) => {
                    let line = String::from_utf8_lossy(&line);
                    self.wire.send_stderr(&line);
                    self.stderr.push_back(excerpt(line.trim_end()));
                    self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_LINES_KEPT));
                    Ok(())
                }
                (Err(_), Some(ending)) => Err(self.blame(&format!("crashed: it {ending}"))),
                (Err(_), None) => Ok(()),
            },
        }
    }

    /// A fault that is the agent's, with the end of its stderr.
    fn blame(&self, what: &str) -> Stop {
        let lines: String = self.stderr.iter().map(|line| format!("\n  {line}")).collect();
        let heading = if lines.is_empty() { "" } else { "\nits stderr ends:" };
        Stop::Fault(format!("the agent {what}{heading}{lines}"))
    }

    fn take_from_client(&mut self, message: Value) -> Flow {
        if let Some(method) = message["method"].as_str() {
            self.open.extend(message.get("id").map(|id| (id.clone(), method.to_owned())));
            self.turn.is_cancelled |= method == CANCEL && self.open_prompts() > 0;
            self.inbox.push(message.clone());
        }
        if let Some(cwd) = message["params"]["cwd"].as_str().filter(|_| self.stage.is_none()) {
            self.set_stage(Path::new(cwd))?;
        }
        if let Some((process, _)) = self.running.as_ref().filter(|_| !message.is_null()) {
            process.send(&message);
        }
        if message["method"].is_null() {
            self.take_answer(message);
        }
        Ok(())
    }

    fn take_from_agent(&mut self, line: &[u8]) -> Flow {
        let message: Value = serde_json::from_slice(line).unwrap_or_default();
        match (message["method"].as_str(), message.get("id")) {
            (Some(method), Some(id)) => self.take_request(id, method, &message["params"]),
            (None, Some(id)) => self.take_response(id, &message)?,
            (Some(_), None) => {
                self.afterwords += 1;
                let update = &message["params"]["update"];
                if update["sessionUpdate"] == "agent_message_chunk" {
                    let text = update["content"]["text"].as_str().unwrap_or_default();
                    self.turn.unheard.take_if(|last| text.trim_end().ends_with(*last));
                }
            }
            (None, None) => {}
        }
        self.wire.send_raw(line);
        Ok(())
    }

    fn take_response(&mut self, id: &Value, response: &Value) -> Flow {
        let Some(at) = self.open.iter().position(|(open, _)| open == id) else { return Ok(()) };
        let (method, error) = (self.open[at].1.as_str(), &response["error"]);
        let words = || excerpt(&error.to_string());
        if error["code"] == AUTHENTICATION_REQUIRED {
            let advice = "the profile's `real` must give it a dummy key";
            return Err(
                format!("the agent demands a login in `{method}`: {}; {advice}", words()).into()
            );
        }
        let is_expected = self.turn.has_asked_model || self.turn.is_cancelled;
        if !error.is_null() && (method == NEW_SESSION || method == PROMPT && !is_expected) {
            let what = format!("failed `{method}` without asking the stub model: {}", words());
            return Err(self.blame(&what));
        }
        if let Some(session) = response.pointer("/result/sessionId") {
            self.variables.insert("session".into(), session.clone());
        }
        if method == PROMPT {
            self.requests.clear();
        }
        self.afterwords = 0;
        self.open.remove(at);
        Ok(())
    }

    fn take_model_request(&mut self, mut request: Request) -> Flow {
        let mut seen = json!({"path": request.path});
        seen["body"] = request.body.take();
        let asides = &self.profile.real().asides;
        let aside = asides.iter().find(|aside| pattern::matches(&aside.when, &seen));
        request.body = seen["body"].take();
        if let Some(aside) = aside {
            request.send(Piece::Text(aside.say.clone()));
            request.finish(Tokens::default());
        } else if !request.tools().is_empty() && self.open_prompts() > 0 {
            self.turn.has_asked_model = true;
            self.requests.push_back(request);
        } else if request.tools().is_empty() || !self.turn.is_cancelled {
            return Err(unforeseen(&request));
        }
        Ok(())
    }
}

pub(super) fn unforeseen(request: &Request) -> Stop {
    let (path, tools, news) = (&request.path, request.tools().len(), request.news());
    Stop::Fault(format!(
        "the agent made a model request that the script did not foresee: {path} with {tools} tools and {}; if it is a side request, add it to `real.asides` in the profile",
        excerpt(&news)
    ))
}

fn excerpt(text: &str) -> String {
    const LONGEST: usize = 300;
    text.char_indices()
        .nth(LONGEST)
        .map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
