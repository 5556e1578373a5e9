//! The one connection to the editor: its handshake, its sessions and the prompt that is held open.

use std::collections::{HashMap, HashSet, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use serde_json::{Value, json};
use understudy_scenarios::step::{CANCEL, INITIALIZE, NEW_SESSION, PROMPT, UPDATE};
use understudy_scenarios::transcript::MAX_LINE_BYTES;

/// Above the ids that a case uses, so that a stray answer is never taken for one of theirs.
const FIRST_REQUEST_ID: u64 = 1000;

/// All that the tour waits for, in the order in which it happened.
pub enum Event {
    Editor(Vec<u8>),
    EditorLeft,
    Mock(Vec<u8>),
    Evidence(Vec<u8>),
    MockEnded,
}

/// What is left of an event once the connection has done its part.
pub enum Heard {
    /// An answer to the request that [`Editor::request`] gave this id.
    Answer(u64, Value),
    Cancel(Value),
    /// A line that is neither a call nor the first answer to a request of ours.
    Stray(Vec<u8>),
    Mock(Vec<u8>),
    Evidence(Vec<u8>),
    MockEnded,
    Nothing,
    TimedOut,
}

pub struct Editor {
    events: Receiver<Event>,
    pub sender: Sender<Event>,
    output: Box<dyn Write>,
    pub hello: Value,
    /// Each `session/new`, by the id that it got.
    sessions: HashMap<String, Value>,
    /// The prompt whose turn is running.
    pub prompt: Value,
    waiting: VecDeque<Value>,
    unanswered: HashSet<u64>,
    next_id: u64,
    pub is_cancelled: bool,
    pub has_left: bool,
}

/// The tour's answer to `initialize`. It offers nothing optional, so no editor manages sessions with it.
pub fn greeting() -> Value {
    json!({
        "protocolVersion": 1,
        "agentInfo": {"name": "understudy", "title": "Understudy tour", "version": env!("CARGO_PKG_VERSION")},
        "agentCapabilities": {},
        "authMethods": [],
    })
}

pub fn read_lines(input: impl Read, events: &Sender<Event>) {
    let mut input = BufReader::new(input);
    loop {
        let mut line = Vec::new();
        let read = input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line);
        if read.is_err() || !line.ends_with(b"\n") || events.send(Event::Editor(line)).is_err() {
            break;
        }
    }
    let _ = events.send(Event::EditorLeft);
}

impl Editor {
    pub fn new(sender: Sender<Event>, events: Receiver<Event>, output: Box<dyn Write>) -> Self {
        Self {
            events,
            sender,
            output,
            hello: Value::Null,
            sessions: HashMap::new(),
            prompt: Value::Null,
            waiting: VecDeque::new(),
            unanswered: HashSet::new(),
            next_id: FIRST_REQUEST_ID,
            is_cancelled: false,
            has_left: false,
        }
    }

    pub fn session(&self) -> &Value {
        &self.prompt["params"]["sessionId"]
    }

    /// The `session/new` behind the running turn.
    pub fn opening(&self) -> &Value {
        self.session().as_str().and_then(|id| self.sessions.get(id)).unwrap_or(&Value::Null)
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_cancelled || self.has_left
    }

    /// Waits for a prompt and starts its turn. False if the editor leaves first.
    pub fn start_turn(&mut self) -> bool {
        while !self.has_left {
            if let Some(prompt) = self.waiting.pop_front() {
                (self.prompt, self.is_cancelled) = (prompt, false);
                return true;
            }
            self.listen(None);
        }
        false
    }

    pub fn end_turn(&mut self) {
        let reason = if self.is_cancelled { "cancelled" } else { "end_turn" };
        let prompt = self.prompt.take();
        self.send(&json!({"jsonrpc": "2.0", "id": prompt["id"], "result": {"stopReason": reason}}));
    }

    pub fn send(&mut self, message: &Value) {
        let line = format!("{message}\n");
        self.has_left |=
            self.output.write_all(line.as_bytes()).and_then(|()| self.output.flush()).is_err();
    }

    pub fn update(&mut self, update: Value) {
        let params = json!({"sessionId": self.session(), "update": update});
        self.send(&json!({"jsonrpc": "2.0", "method": UPDATE, "params": params}));
    }

    /// Writes a paragraph in the chat.
    pub fn say(&mut self, text: &str) {
        let content = json!({"type": "text", "text": format!("\n\n{text}\n\n")});
        self.update(json!({"sessionUpdate": "agent_message_chunk", "content": content}));
    }

    /// Sends a request under an id that is new on this connection.
    pub fn request(&mut self, mut message: Value) -> u64 {
        let id = self.next_id;
        self.next_id += 1;
        self.unanswered.insert(id);
        message["id"] = if message["id"].is_string() { id.to_string().into() } else { id.into() };
        self.send(&message);
        id
    }

    pub fn listen(&mut self, deadline: Option<Instant>) -> Heard {
        let event = match deadline {
            Some(at) => self.events.recv_timeout(at.saturating_duration_since(Instant::now())).ok(),
            None => self.events.recv().ok(),
        };
        match event {
            None => Heard::TimedOut,
            Some(Event::Editor(line)) => self.take(line),
            Some(Event::EditorLeft) => {
                self.has_left = true;
                Heard::Nothing
            }
            Some(Event::Mock(line)) => Heard::Mock(line),
            Some(Event::Evidence(line)) => Heard::Evidence(line),
            Some(Event::MockEnded) => Heard::MockEnded,
        }
    }

    fn take(&mut self, line: Vec<u8>) -> Heard {
        let message: Value = serde_json::from_slice(&line).unwrap_or_default();
        let (id, session) = (&message["id"], &message["params"]["sessionId"]);
        let Some(method) = message["method"].as_str() else {
            let id = id.as_u64().or_else(|| id.as_str()?.parse().ok());
            return match id.filter(|id| self.unanswered.remove(id)) {
                Some(id) => Heard::Answer(id, message),
                None => Heard::Stray(line),
            };
        };
        let error = |code: i32, text: &str| ("error", json!({"code": code, "message": text}));
        let (key, body) = match method {
            CANCEL if !self.prompt.is_null() && session == self.session() => {
                self.is_cancelled = true;
                return Heard::Cancel(message);
            }
            _ if message.get("id").is_none() => return Heard::Nothing,
            INITIALIZE => {
                self.hello = message.clone();
                ("result", greeting())
            }
            _ if self.hello.is_null() => error(-32600, "`initialize` comes first."),
            NEW_SESSION => {
                let session = format!("tour-{}-{}", std::process::id(), self.sessions.len() + 1);
                self.sessions.insert(session.clone(), without_secrets(message.clone()));
                ("result", json!({"sessionId": session}))
            }
            PROMPT if !session.as_str().is_some_and(|id| self.sessions.contains_key(id)) => {
                error(-32602, "No such session.")
            }
            PROMPT if !self.prompt.is_null() && session != self.session() => {
                error(-32603, "The tour is running in another thread.")
            }
            PROMPT => {
                self.waiting.push_back(message);
                return Heard::Nothing;
            }
            _ => error(-32601, "Method not found"),
        };
        self.send(&json!({"jsonrpc": "2.0", "id": id, key: body}));
        Heard::Nothing
    }
}

/// An editor hands each agent the person's MCP servers, keys included, and reports get passed around.
fn without_secrets(mut opening: Value) -> Value {
    fn blank(value: &mut Value) {
        match value {
            Value::String(text) => *text = "removed".into(),
            Value::Array(items) => items.iter_mut().for_each(blank),
            Value::Object(fields) => fields.values_mut().for_each(blank),
            _ => {}
        }
    }
    let servers = opening.pointer_mut("/params/mcpServers").and_then(Value::as_array_mut);
    for server in servers.into_iter().flatten() {
        for key in ["args", "env", "headers", "url"] {
            server.get_mut(key).into_iter().for_each(blank);
        }
    }
    opening
}
