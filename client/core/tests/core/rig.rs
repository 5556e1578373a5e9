//! A host with a disk in memory, and the means to speak as the agent or the user.

use std::collections::BTreeMap;
use std::mem;

use serde_json::{Value, json};
use understudy_client_core::{Client, Command, Completion, Effect, Exit, Time};

pub struct Rig {
    pub client: Client,
    pub now: Time,
    pub files: BTreeMap<String, String>,
    /// Links, from a path to its target.
    pub links: BTreeMap<String, String>,
    pub sent: Vec<Value>,
    pub events: Vec<Value>,
    /// The effects that the rig does not carry out by itself.
    pub effects: Vec<Effect>,
}

impl Rig {
    /// A client that has sent `initialize`.
    pub fn new(mut settings: Value) -> Self {
        (settings["agent"], settings["cwd"]) = (json!(["agent"]), json!("/p"));
        let mut rig = Self {
            client: Client::new(serde_json::from_value(settings).unwrap(), Time::ZERO),
            now: Time::ZERO,
            files: BTreeMap::new(),
            links: BTreeMap::new(),
            sent: Vec::new(),
            events: Vec::new(),
            effects: Vec::new(),
        };
        rig.drain();
        rig
    }

    pub fn connected(settings: Value) -> Self {
        let mut rig = Self::new(settings);
        let can = json!({"loadSession": true, "sessionCapabilities": {"list": {}, "close": {}}});
        let methods = json!([{"id": "key", "name": "Key"}, {"id": "tty", "name": "TTY", "type": "terminal", "args": ["--login"]}]);
        rig.reply(
            "initialize",
            json!({"protocolVersion": 1, "agentCapabilities": can, "authMethods": methods}),
        );
        rig
    }

    /// A client whose prompt in session `s` has no answer yet.
    pub fn in_turn(settings: Value) -> Self {
        let mut rig = Self::connected(settings);
        rig.act(json!({"act": "prompt", "text": "Go"}));
        rig.reply("session/new", json!({"sessionId": "s"}));
        rig
    }

    pub fn drain(&mut self) {
        while let Some(effect) = self.client.poll_effect() {
            let (id, completion) = match effect {
                Effect::Send(bytes) => {
                    let lines = std::str::from_utf8(&bytes).unwrap().lines();
                    self.sent.extend(lines.map(|line| line.parse::<Value>().unwrap()));
                    continue;
                }
                Effect::ReadFile { id, path } | Effect::ReadAgentFile { id, path } => {
                    (id, Completion::File { text: self.files.get(&path).cloned(), path })
                }
                Effect::WriteFile { id, path, text } => {
                    (id, Completion::File { text: self.files.insert(path.clone(), text), path })
                }
                Effect::WriteAgentFile { id, path, text } => {
                    self.files.insert(path, text);
                    (id, Completion::Done)
                }
                Effect::Resolve { id, paths } => {
                    let follow = |path| Some(self.links.get(&path).cloned().unwrap_or(path));
                    (id, Completion::Resolved(paths.into_iter().map(follow).collect()))
                }
                Effect::InspectRepository { id, .. } => {
                    (id, Completion::Repository { trusted: true })
                }
                Effect::StartTerminal { id, .. } => (id, Completion::Done),
                Effect::ListPaths { id, .. } => (id, Completion::Paths(Vec::new())),
                other => {
                    self.effects.push(other);
                    continue;
                }
            };
            self.client.handle_completion(id, completion, self.now);
        }
        while let Some(event) = self.client.poll_event() {
            self.events.push(serde_json::to_value(event).unwrap());
        }
    }

    pub fn act(&mut self, act: Value) {
        self.client.handle_act(serde_json::from_value(act).unwrap(), self.now);
        self.drain();
    }

    pub fn line(&mut self, line: Value) {
        self.client.handle_bytes(format!("{line}\n").as_bytes(), self.now);
        self.drain();
    }

    /// Moves the clock on to the client's next deadline.
    pub fn wait(&mut self) {
        self.now = self.client.poll_timeout().expect("a timer");
        self.client.handle_timeout(self.now);
        self.drain();
    }

    pub fn exit(&mut self, code: i32) {
        self.client.handle_exit(Exit { code: Some(code), signal: None }, self.now);
        self.drain();
    }

    /// Every message that the client has sent with this method.
    pub fn calls(&self, method: &str) -> Vec<&Value> {
        self.sent.iter().filter(|message| message["method"] == method).collect()
    }

    fn last_id(&self, method: &str) -> Value {
        self.calls(method).last().unwrap_or_else(|| panic!("no {method} was sent"))["id"].clone()
    }

    pub fn reply(&mut self, method: &str, result: Value) {
        self.line(json!({"jsonrpc": "2.0", "id": self.last_id(method), "result": result}));
    }

    pub fn fail(&mut self, method: &str, code: i64, message: &str) {
        let error = json!({"code": code, "message": message});
        self.line(json!({"jsonrpc": "2.0", "id": self.last_id(method), "error": error}));
    }

    /// Ends the turn, and gives its `turn_ended`.
    pub fn end(&mut self) -> Value {
        self.reply("session/prompt", json!({"stopReason": "end_turn"}));
        self.last("turn_ended")
    }

    pub fn update(&mut self, kind: &str, mut update: Value) {
        update["sessionUpdate"] = kind.into();
        let params = json!({"sessionId": "s", "update": update});
        self.line(json!({"jsonrpc": "2.0", "method": "session/update", "params": params}));
    }

    pub fn say(&mut self, text: &str) {
        self.update("agent_message_chunk", json!({"content": {"type": "text", "text": text}}));
    }

    pub fn request(&mut self, id: &str, method: &str, mut params: Value) {
        params["sessionId"] = "s".into();
        self.line(json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}));
    }

    /// Asks permission with the options `no`, `always` and `yes`. The request's id is the call's.
    pub fn permission(&mut self, id: &str, mut call: Value) {
        call["toolCallId"] = id.into();
        let options = [("no", "reject_once"), ("always", "allow_always"), ("yes", "allow_once")]
            .map(|(id, kind)| json!({"optionId": id, "name": id, "kind": kind}));
        self.request(
            id,
            "session/request_permission",
            json!({"toolCall": call, "options": options}),
        );
    }

    /// The client's answer to a request, or null if it has not answered.
    pub fn answer(&self, id: &str) -> Value {
        let mut answers = self.sent.iter().filter(|message| message["id"] == id);
        let answer = answers.next().cloned().unwrap_or_default();
        assert_eq!(answers.next(), None, "{id} was answered twice");
        answer
    }

    pub fn all(&self, event: &str) -> Vec<&Value> {
        self.events.iter().filter(|it| it["event"] == event).collect()
    }

    /// The last such event, or null.
    pub fn last(&self, event: &str) -> Value {
        self.all(event).pop().cloned().unwrap_or_default()
    }

    /// The launches since the last call.
    pub fn launches(&mut self) -> Vec<Command> {
        let launch =
            |effect| if let Effect::Launch(command) = effect { Some(command) } else { None };
        mem::take(&mut self.effects).into_iter().filter_map(launch).collect()
    }
}
