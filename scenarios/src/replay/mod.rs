//! Reads a transcript as a scenario: the client's requests become the user's acts, the rest the agent's steps.

mod chunk;
mod later_runs;
mod user;

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::BufReader;
use std::ops::Range;
use std::path::Path;

use serde_json::Value;

pub use self::user::reaction;
use crate::files::{self, ScratchPath};
use crate::step::{
    Action, CANCEL, Exchange, INITIALIZE, Message, NEW_SESSION, PROMPT, Recorded, Reply, Request,
    StandIn, Step,
};
use crate::transcript::{self, Header, Line, Reader, Side};
use crate::{Error, Evidence, Origin, Place, Scenario, implied, profile};

pub fn read(path: &Path, name: &str) -> Result<Scenario, Error> {
    let file = File::open(path).map_err(|error| Error::unreadable(name, error))?;
    let (mut reader, header) = Reader::open(name, BufReader::with_capacity(64 << 10, file))?;
    let mut replay = Replay::new(name);
    while let Some(line) = reader.next_line()? {
        replay.take(&line)?;
    }
    let is_eventful = |step: &Step| {
        matches!(step.action, Action::Exchange(_) | Action::Exit { on_close: false, .. })
    };
    if !replay.scenario.steps.iter().any(is_eventful) {
        let cause = "the transcript is truncated or one-sided: the client sends no request in it";
        return Err(Error::new(name, Some(1), cause));
    }
    let (mut scenario, cwd) = replay.finish(header)?;
    supply_handshake(&mut scenario);
    Ok(Scenario { origin: Origin::Transcript { path: path.to_owned(), cwd }, ..scenario })
}

/// Builds flat steps: each request has a name, by which a later step answers it or waits for it.
#[derive(Default)]
pub struct Replay {
    scenario: Scenario,
    /// The client's unanswered requests, by id: the step of each.
    open: HashMap<String, usize>,
    /// The same for the agent's.
    asked: HashMap<String, usize>,
    /// The step that created each terminal.
    terminals: HashMap<String, usize>,
    /// The terminals whose command is known to have ended.
    exited: HashSet<String>,
    /// Prompts that were sent after a cancel and before its turn had ended. A client may as well wait.
    deferred: Vec<(Place, Value)>,
    /// The id of a later run's `initialize`, until its answer has been passed over as well.
    later_handshake: Option<Value>,
    chunks: chunk::Chunks,
    cwd: Option<String>,
    agent_name: Option<String>,
    /// The steps will not be played, so a prompt needs no act that holds its text again.
    is_for_import: bool,
}

impl Replay {
    fn new(file: &str) -> Self {
        Self { scenario: Scenario { file: file.into(), ..Scenario::default() }, ..Self::default() }
    }

    pub fn for_import(file: &str) -> Self {
        Self { is_for_import: true, ..Self::new(file) }
    }

    fn take(&mut self, line: &Line) -> Result<(), Error> {
        let place = Place::Line(line.number);
        if let Some(span) = self.chunks.span(line.text) {
            self.hold(place, line.offset + span.start as u64..line.offset + span.end as u64);
            return Ok(());
        }
        let entry = line.entry()?;
        let message = entry.msg.map(|json| serde_json::from_str::<Value>(json.get()));
        match (message.transpose().map_err(|error| line.error(error))?, entry.text) {
            (Some(message), _) => self.message(place, entry.from, message),
            (_, Some(text)) => self.text(place, entry.from, &text),
            _ => self.exit(place, entry.from, entry.exit.unwrap_or_default()),
        }
        Ok(())
    }

    /// Takes what has no bearing on other steps. It stays where it is, at `span`, until it is needed.
    pub fn hold(&mut self, place: Place, span: Range<u64>) {
        match self.scenario.steps.last_mut() {
            Some(Step { action: Action::Recorded(spans), .. }) => spans.push(span),
            _ => self.push(place, Action::Recorded(vec![span])),
        }
    }

    pub fn message(&mut self, place: Place, from: Side, message: Value) {
        match from {
            Side::Client => self.client_message(place, message),
            Side::Agent => self.agent_message(place, message),
            Side::Stderr => self.push(place, Action::Stderr(message.to_string())),
        }
    }

    pub fn text(&mut self, place: Place, from: Side, text: &str) {
        match from {
            Side::Client => {}
            Side::Agent => match transcript::behind_escapes(text) {
                Some((escapes, message)) => {
                    self.push(place.clone(), Action::Raw(escapes.into()));
                    self.agent_message(place, message);
                }
                None => self.push(place, Action::Raw(format!("{text}\n").into())),
            },
            Side::Stderr => self.push(place, Action::Stderr(text.into())),
        }
    }

    pub fn exit(&mut self, place: Place, from: Side, code: i32) {
        if from != Side::Client {
            // With nothing owed to the client, the agent left because its stdin was closed.
            let on_close = self.open.is_empty()
                && self.scenario.steps.iter().any(|step| step.awaited().is_some());
            self.push(place, Action::Exit { code, on_close });
        }
    }

    fn push(&mut self, place: Place, action: Action) {
        self.scenario.steps.push(Step::new(place, action));
    }

    fn client_message(&mut self, place: Place, message: Value) {
        let Some(method) = message["method"].as_str() else {
            return self.client_answer(message);
        };
        if method == INITIALIZE && self.joins_run(&place, &message) {
            return;
        }
        let params = &message["params"];
        self.cwd = self.cwd.take().or_else(|| params["cwd"].as_str().map(str::to_owned));
        if method == INITIALIZE {
            let declared =
                params.get("clientCapabilities").filter(|capabilities| capabilities.is_object());
            self.scenario.client.capabilities =
                Some(declared.cloned().unwrap_or_else(|| serde_json::json!({})));
        }
        let steps = &self.scenario.steps;
        let is_about_session = |step: &Step, method: &str| match &step.action {
            Action::Exchange(sent) if sent.method == method => {
                sent.recorded.as_ref().is_some_and(|sent| sent.session == params["sessionId"])
            }
            _ => false,
        };
        let turn = self.open.values().find(|&&at| is_about_session(&steps[at], PROMPT));
        let is_cancelled =
            turn.is_some_and(|&at| steps[at..].iter().any(|step| is_about_session(step, CANCEL)));
        if method == PROMPT && is_cancelled {
            return self.deferred.push((place, message));
        }
        let is_request = message.get("id").is_some() && method != CANCEL;
        // A client is free not to cancel twice or when idle, and no agent waits for other notifications.
        if !is_request && (method != CANCEL || turn.is_none() || is_cancelled) {
            return;
        }
        let name = is_request.then(|| format!("#{}", steps.len()));
        if is_request {
            self.open.insert(message["id"].to_string(), steps.len());
        }
        let act =
            if self.is_for_import && method == PROMPT { None } else { user::act(method, params) };
        let (id, session) = (message["id"].clone(), params["sessionId"].clone());
        let recorded = Some(Recorded { id, session, params: params.to_string() });
        let exchange =
            Exchange { act, method: method.into(), name, recorded, ..Exchange::default() };
        self.push(place, Action::Exchange(Box::new(exchange)));
    }

    fn client_answer(&mut self, mut answer: Value) {
        let Some(at) = self.asked.remove(&answer["id"].to_string()) else { return };
        let cancelled = self.scenario.steps[at..].iter().any(|step| step.awaited() == Some(CANCEL));
        let result = &answer["result"];
        if let Some(terminal) = result["terminalId"].as_str() {
            self.terminals.insert(terminal.to_owned(), at);
        }
        let Action::Send(message) = &self.scenario.steps[at].action else { return };
        let params = message.params.as_ref().unwrap_or(&Value::Null);
        let reaction = user::reaction(&message.method, params, &answer, cancelled);
        if let Some(terminal) = params["terminalId"].as_str().map(str::to_owned)
            && self
                .stand_in(&terminal)
                .is_some_and(|stand_in| user::learn_command(stand_in, result))
        {
            self.exited.insert(terminal);
        }
        if let Some(request) = self.request(at) {
            request.reaction = reaction;
            request.recorded = Some(answer.get_mut("result").map(Value::take).unwrap_or_default());
        }
        let wait = Action::Wait { name: format!("#{at}"), expect: None };
        self.push(self.scenario.steps[at].place.clone(), wait);
    }

    fn request(&mut self, at: usize) -> Option<&mut Request> {
        let Action::Send(message) = &mut self.scenario.steps[at].action else { return None };
        message.request.as_mut()
    }

    fn stand_in(&mut self, terminal: &str) -> Option<&mut StandIn> {
        Some(self.request(*self.terminals.get(terminal)?)?.stand_in.get_or_insert_default())
    }

    fn agent_message(&mut self, place: Place, mut message: Value) {
        let is_plain = |keys: &[&str]| {
            let plain_keys = |fields: &serde_json::Map<_, _>| {
                fields.keys().all(|key: &String| keys.contains(&&**key))
            };
            message["jsonrpc"] == "2.0" && message.as_object().is_some_and(plain_keys)
        };
        if let Some(method) = message["method"].as_str().map(str::to_owned) {
            if !is_plain(&["jsonrpc", "id", "method", "params"]) && !reaches_the_machine(&method) {
                return self.push(place, Action::Raw(format!("{message}\n").into()));
            }
            let terminal =
                message["params"]["terminalId"].as_str().filter(|id| !self.exited.contains(*id));
            if let Some(stand_in) =
                terminal.filter(|_| method == "terminal/kill").and_then(|id| self.stand_in(id))
            {
                stand_in.runs_on = true;
            }
            let request = message.get("id").map(|id| {
                let at = self.scenario.steps.len();
                self.asked.insert(id.to_string(), at);
                let reaction = user::reaction(&method, &message["params"], &Value::Null, false);
                let (id, name) = (Some(id.clone()), Some(format!("#{at}")));
                Request { id, name, reaction, in_background: true, ..Request::default() }
            });
            let params = message.get_mut("params").map(Value::take);
            let force = !was_advertised(&self.scenario, &method);
            let sent = Message { method, params, request, force };
            return self.push(place, Action::Send(Box::new(sent)));
        }
        if self.later_handshake.take_if(|id| *id == message["id"]).is_some() {
            return;
        }
        let asked_at = message.get("id").and_then(|id| self.open.remove(&id.to_string()));
        let Some(asked_at) = asked_at else {
            return self.push(place, Action::Raw(format!("{message}\n").into()));
        };
        let reply = match message.get_mut("error") {
            Some(error) if !error.is_null() => Reply::Error(error.take()),
            _ => Reply::Result(message["result"].take()),
        };
        let method = self.scenario.steps[asked_at].awaited().unwrap_or_default();
        if let Reply::Result(result) = &reply
            && method != PROMPT
        {
            self.agent_name = self
                .agent_name
                .take()
                .or_else(|| result["agentInfo"]["name"].as_str().map(str::to_owned));
            self.scenario.answers.entry(method.to_owned()).or_insert_with(|| reply.clone());
        }
        self.push(place, Action::Respond { to: format!("#{asked_at}"), reply });
        for (place, prompt) in std::mem::take(&mut self.deferred) {
            self.client_message(place, prompt);
        }
    }

    /// The scenario, and the folder that stands for the workspace in it.
    pub fn finish(self, header: Header) -> Result<(Scenario, String), Error> {
        let mut scenario = self.scenario;
        if let Some(cause) = header.other_protocol() {
            return Err(Error::new(&scenario.file, Some(1), cause));
        }
        let cwd = header.cwd.or(self.cwd).unwrap_or_default();
        for (name, text) in header.files {
            if let Some(name) = scratch_name(&name, &cwd) {
                let name = ScratchPath::new(&name);
                let name = name.map_err(|cause| Error::new(&scenario.file, Some(1), cause))?;
                scenario.files.insert(name, Some(files::File::Text(text)));
            }
        }
        let agent = header.agent.or(self.agent_name);
        let provider = recognise(agent.as_deref(), &scenario);
        let agent = agent.unwrap_or_else(|| "an unnamed agent".into());
        let scenario = Scenario {
            is_replay: true,
            about: header.about.unwrap_or_default(),
            area: Some("replay".into()),
            evidence: Some(Evidence::Recording(
                format!("{agent} {}", header.version.unwrap_or_default()).trim().into(),
            )),
            providers: vec![provider.into()],
            ..scenario
        };
        Ok((scenario, cwd))
    }
}

pub fn was_advertised(scenario: &Scenario, method: &str) -> bool {
    let capabilities = scenario.client.capabilities.as_ref();
    capabilities.is_none_or(|declared| crate::step::missing_capability(declared, method).is_none())
}

/// What a scenario calls a recorded file. A replay does without those that could run commands, such as git's.
pub fn scratch_name(recorded: &str, cwd: &str) -> Option<String> {
    let path = files::normalize(Path::new(recorded));
    let name = match path.strip_prefix(cwd) {
        Ok(inside) if !inside.has_root() => inside.display().to_string(),
        _ if path.has_root() => format!("../{}{}", files::ELSEWHERE, path.display()),
        _ => recorded.to_owned(),
    };
    Some(name).filter(|name| !Path::new(name).iter().any(files::names_commands))
}

/// The provider that an agent's name gives away. Some have none, and then their logins or their own methods do.
fn recognise(agent: Option<&str>, scenario: &Scenario) -> &'static str {
    let logins = match scenario.answers.get(INITIALIZE) {
        Some(Reply::Result(handshake)) => handshake["authMethods"].as_array(),
        _ => None,
    };
    let logins = logins.into_iter().flatten().filter_map(|login| login["id"].as_str());
    let methods = scenario.steps.iter().filter_map(|step| match &step.action {
        Action::Send(message) => Some(&*message.method),
        _ => None,
    });
    let named = |clue: &str| {
        let clue = clue.to_lowercase();
        profile::providers().find(|provider| clue.contains(provider))
    };
    agent.map_or_else(|| logins.chain(methods).find_map(named), named).unwrap_or(profile::GENERIC)
}

/// A recording that starts in mid-conversation gets the usual handshake, and a session for its first prompt.
fn supply_handshake(scenario: &mut Scenario) {
    let steps = &mut scenario.steps;
    let Some(first) = steps.iter().position(|step| step.awaited().is_some()) else { return };
    let Action::Exchange(exchange) = &steps[first].action else { return };
    if exchange.method == PROMPT {
        let session = exchange.recorded.as_ref().map(|prompt| prompt.session.clone());
        scenario.answers.insert(
            NEW_SESSION.into(),
            Reply::Usual(Some(serde_json::json!({"sessionId": session}))),
        );
        steps.insert(0, implied::new_session());
    }
    if !steps.iter().any(|step| step.awaited() == Some(INITIALIZE)) {
        steps.insert(0, implied::exchange(INITIALIZE, None));
    }
}

/// The mock has to see into these to keep them safe, whatever else is odd about them.
fn reaches_the_machine(method: &str) -> bool {
    method.starts_with("fs/") || method.starts_with("terminal/")
}
