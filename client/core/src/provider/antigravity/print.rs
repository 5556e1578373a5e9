//! Print mode (`agy` 1.1.8 to 1.5.9) is a JSON stream of its own. This bridge plays an ACP agent
//! to the rest of the client, so the events are the same.
//!
//! The stream has no cancel and no settings: for both, the process is replaced by one that is
//! launched on the same conversation (AGY-6).

mod aftermath;

use std::collections::{HashMap, VecDeque};

use serde_json::{Value, json};

use self::aftermath::Aftermath;
use super::steps::Steps;
use crate::json::Lenient;
use crate::rpc::{METHOD_NOT_FOUND, error};
use crate::wire::Message;
use crate::{Command, Failure, Policy, Settings, Time};

const MODES: [&str; 3] = ["plan", "accept-edits", "auto"];

/// A mode is always given, since the default approves by itself (AGY-12).
pub(super) fn mode(policy: Option<Policy>) -> &'static &'static str {
    match policy {
        Some(Policy::Plan) => &MODES[0],
        Some(Policy::Bypass) => &MODES[2],
        _ => &MODES[1],
    }
}

/// What the bridge needs done.
pub(crate) enum Output {
    /// For the client, as if from an ACP agent.
    Message(Message),
    /// A line for the process.
    Send(Value),
    Launch(Command),
    Terminate,
    Warn(String),
    Read(String),
    Write(String, String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Off,
    /// Launched, and no `init` yet.
    Starting,
    Ready,
    /// Told to end. Whatever it still writes is dropped.
    Ending,
}

/// What waits for a process on the right conversation.
enum Need {
    Initialize(Value),
    /// With the id of the session to resume.
    Open(Value, Option<String>),
    /// The content of a message.
    Send(Value),
}

struct Turn {
    request: Value,
    session: String,
    steps: Steps,
    /// Only stderr tells that `--print-timeout` has cut the reply (AGY-10).
    timed_out: bool,
    /// Set once the result is in.
    aftermath: Option<Aftermath>,
}

pub(crate) struct Bridge {
    command: Command,
    home: Option<String>,
    settle: std::time::Duration,
    mode: String,
    /// Launches in plan mode whatever the mode is.
    read_only: bool,
    model: Option<String>,
    stage: Stage,
    /// The process was launched with other settings than the current ones.
    stale: bool,
    /// The conversation that the process is on, or is to be launched on.
    conversation: Option<String>,
    /// Each session's conversation: the same id, unless the agent has lost that one.
    sessions: HashMap<String, String>,
    /// A conversation that it would not start on.
    lost: Option<String>,
    need: Option<Need>,
    turn: Option<Turn>,
    messages_sent: u64,
    files: aftermath::Files,
    now: Time,
    output: VecDeque<Output>,
}

impl Bridge {
    pub fn new(settings: &Settings, mut command: Command) -> Self {
        let flags = ["--input-format", "stream-json", "--output-format", "stream-json"];
        command.args.extend(flags.map(Into::into));
        for folder in &settings.additional_directories {
            command.args.extend(["--add-dir".into(), folder.clone()]);
        }
        let mut output = VecDeque::new();
        if settings.policy == Some(Policy::Ask) && !settings.read_only {
            output.push_back(Output::Warn(
                "Print mode cannot ask: edits in the workspace pass unasked".into(),
            ));
        }
        Self {
            command,
            home: settings.agent_home.clone(),
            settle: std::time::Duration::from_millis(settings.timers.settle),
            mode: (*mode(settings.policy)).into(),
            read_only: settings.read_only,
            model: settings.model.clone(),
            stage: Stage::Off,
            stale: false,
            conversation: settings.reopen.as_ref().map(|id| id.as_str().into()),
            sessions: HashMap::new(),
            lost: None,
            need: None,
            turn: None,
            messages_sent: 0,
            files: aftermath::Files::default(),
            now: Time::ZERO,
            output,
        }
    }

    pub fn poll(&mut self) -> Option<Output> {
        self.output.pop_front()
    }

    fn respond(&mut self, id: Value, result: Result<Value, Failure>) {
        self.output.push_back(Output::Message(Message::Response { id, result }));
    }

    fn update(&mut self, update: Value) {
        let Some(turn) = &self.turn else { return };
        let (method, params) =
            ("session/update".into(), json!({"sessionId": turn.session, "update": update}));
        self.output.push_back(Output::Message(Message::Notification { method, params }));
    }

    /// Takes what the client would have sent to an ACP agent.
    pub fn client_sent(&mut self, message: &Value) {
        let (id, params) = (message["id"].clone(), &message["params"]);
        let session = params["sessionId"].string();
        let busy = self.turn.is_some() || self.need.is_some();
        match message["method"].text() {
            "" => self.user_answered(&message["result"]),
            "initialize" => self.ensure(self.conversation.clone(), Need::Initialize(id)),
            "session/cancel"
                if self.turn.as_ref().map(|turn| &turn.session) == session.as_ref() =>
            {
                self.cancel()
            }
            "session/new" | "session/resume" | "session/prompt" if busy => {
                self.respond(id, Err(Failure::new("Print mode does one thing at a time")));
            }
            "session/new" => {
                // The conversation that came with the launch serves, unless it is taken.
                let taken = |id: &String| self.sessions.values().any(|it| it == id);
                self.ensure(
                    self.conversation.clone().filter(|id| !taken(id)),
                    Need::Open(id, None),
                );
            }
            "session/resume" if session == self.lost => {
                self.respond(id, Err(Failure::new("The agent does not know it")))
            }
            "session/resume" => self.ensure(session.clone(), Need::Open(id, session)),
            "session/prompt" => {
                self.prompt(id, session.unwrap_or_default(), params["prompt"].items())
            }
            method @ ("session/set_mode" | "session/set_model") => {
                match method {
                    "session/set_mode" => self.mode = params["modeId"].text().into(),
                    _ => self.model = params["modelId"].string(),
                }
                self.stale = true;
                self.respond(id, Ok(json!({})));
            }
            _ if id.is_null() => {}
            _ => self.respond(id, Err(error(METHOD_NOT_FOUND, "Print mode has no such method"))),
        }
    }

    fn prompt(&mut self, request: Value, session: String, blocks: &[Value]) {
        let text =
            |block: &Value| block["text"].string().or(block["uri"].string()).unwrap_or_default();
        let content = match blocks {
            [only] => text(only).into(),
            _ => blocks.iter().map(|block| json!({"type": "text", "text": text(block)})).collect(),
        };
        self.turn = Some(Turn {
            request,
            session,
            steps: Steps::default(),
            timed_out: false,
            aftermath: None,
        });
        self.say(content);
    }

    /// Sends a message within the turn.
    fn say(&mut self, content: Value) {
        let conversation =
            self.turn.as_ref().and_then(|turn| self.sessions.get(&turn.session)).cloned();
        self.ensure(conversation, Need::Send(content));
    }

    /// Meets a need, with a new process if the present one will not do.
    fn ensure(&mut self, conversation: Option<String>, need: Need) {
        let fits = conversation.is_some() && conversation == self.conversation && !self.stale;
        (self.conversation, self.need) = (conversation, Some(need));
        match self.stage {
            Stage::Ready if fits => self.meet_need(),
            Stage::Off => self.launch(),
            _ => self.end_process(),
        }
    }

    /// Launches if that was put off for the sake of the agent's settings.
    fn resume(&mut self) {
        if self.stage == Stage::Off && self.need.is_some() {
            self.launch();
        }
    }

    fn launch(&mut self) {
        // It reads its rules as it starts.
        if self.has_chores() {
            return;
        }
        let mut command = self.command.clone();
        let mode = if self.read_only { MODES[0].into() } else { self.mode.clone() };
        for (flag, value) in [
            ("--mode", Some(mode)),
            ("--model", self.model.clone()),
            ("--conversation", self.conversation.clone()),
        ] {
            command.args.extend(value.into_iter().flat_map(|value| [flag.into(), value]));
        }
        // `-p` takes a value, and would swallow the next flag (AGY-1).
        command.args.push("-p=".into());
        (self.stage, self.stale) = (Stage::Starting, false);
        self.output.push_back(Output::Launch(command));
    }

    fn end_process(&mut self) {
        if matches!(self.stage, Stage::Starting | Stage::Ready) {
            self.stage = Stage::Ending;
            self.output.push_back(Output::Terminate);
        }
    }

    fn cancel(&mut self) {
        self.need = None;
        if self.turn.as_ref().is_some_and(|turn| turn.aftermath.is_none()) {
            self.end_process();
        }
        self.end_turn(Ok(json!({"stopReason": "cancelled"})));
    }

    fn end_turn(&mut self, mut result: Result<Value, Failure>) {
        let Some(turn) = self.turn.take() else { return };
        result.iter_mut().for_each(|result| result["usage"] = turn.steps.usage());
        self.revoke_one_time_rules();
        self.respond(turn.request, result);
    }

    fn meet_need(&mut self) {
        let conversation = self.conversation.clone().unwrap_or_default();
        match self.need.take() {
            Some(Need::Initialize(id)) => {
                let capabilities =
                    json!({"sessionCapabilities": {"resume": {}, "additionalDirectories": {}}});
                let agent = json!({"name": "antigravity"});
                self.respond(id, Ok(json!({"protocolVersion": 1, "agentInfo": agent, "agentCapabilities": capabilities})));
            }
            Some(Need::Open(id, session)) => {
                let session = session.unwrap_or_else(|| conversation.clone());
                self.sessions.insert(session.clone(), conversation);
                let modes = json!({"currentModeId": self.mode, "availableModes": MODES.map(|id| json!({"id": id}))});
                self.respond(id, Ok(json!({"sessionId": session, "modes": modes, "models": {"currentModelId": self.model}})));
            }
            Some(Need::Send(content)) => {
                let Some(turn) = &mut self.turn else { return };
                self.messages_sent += 1;
                self.sessions.insert(turn.session.clone(), conversation.clone());
                turn.steps.next_round(self.messages_sent, conversation);
                self.output.push_back(Output::Send(
                    json!({"event": "user", "message": {"content": content}}),
                ));
            }
            None => {}
        }
    }

    /// Takes a line from the process. Says whether it was part of the stream.
    pub fn agent_sent(&mut self, line: &Value, now: Time) -> bool {
        self.now = now;
        let running = self.turn.as_mut().filter(|turn| turn.aftermath.is_none());
        match (self.stage, line["event"].text(), running) {
            (Stage::Starting, "init", _) => {
                // From here only: a failed result can have an empty id (AGY-9).
                let named = line.first_text(&["conversation_id"]).map(Into::into);
                self.conversation =
                    named.or(self.conversation.take()).or(Some("conversation".into()));
                self.model = line["init"]["model"].string().or(self.model.take());
                self.stage = Stage::Ready;
                self.meet_need();
            }
            (Stage::Ready, "step_update", Some(turn)) => {
                turn.steps
                    .take(&line["step_update"])
                    .into_iter()
                    .for_each(|update| self.update(update));
            }
            (Stage::Ready, "result", Some(_)) => self.conclude(&line["result"]),
            (Stage::Starting, "result", _) => {
                self.output.extend(
                    line["result"].first_text(&["error"]).map(|it| Output::Warn(it.into())),
                );
            }
            (_, event, _) => return !event.is_empty(),
        }
        true
    }

    pub fn stderr(&mut self, line: &str) {
        if let Some(turn) = self.turn.as_mut().filter(|_| line.contains("print timeout after")) {
            turn.timed_out = true;
            self.stop_waiting_for_stderr();
        }
    }

    /// Says whether the exit was the bridge's own doing, or is made up for.
    pub fn exited(&mut self, failure: Failure) -> bool {
        let stage = std::mem::replace(&mut self.stage, Stage::Off);
        // It exits at once on a conversation that it does not know (AGY-9).
        let lost = self.conversation.take_if(|_| stage == Stage::Starting);
        let planned = stage == Stage::Ending || lost.is_some();
        if let Some(id) = &lost {
            self.output.push_back(Output::Warn(format!(
                "The agent cannot continue `{id}`, so it starts afresh"
            )));
            self.lost = lost;
        }
        match self.need.take() {
            Some(Need::Open(id, Some(_))) if stage == Stage::Starting => {
                self.respond(id, Err(failure))
            }
            Some(need) if planned => {
                self.need = Some(need);
                self.launch();
            }
            Some(Need::Initialize(id) | Need::Open(id, _)) => self.respond(id, Err(failure)),
            // After the result, the turn no longer needs the process.
            _ if self.turn.as_ref().is_some_and(|turn| turn.aftermath.is_some()) => {
                self.stop_waiting_for_stderr()
            }
            _ => self.end_turn(Err(failure)),
        }
        planned
    }
}
