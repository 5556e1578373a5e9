//! The rules that an agent's messages must keep. Each is judged before the connection has learnt of it.

mod calls;
mod outline;
mod responses;

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::Value;

pub use self::outline::Outline;
use super::Checker;
use crate::judge::schema::Shape;

/// What is known of the agent's conduct on one connection.
#[derive(Default)]
pub struct Conduct {
    /// Every session that was opened, also if it has been closed since.
    sessions: HashMap<String, Session>,
    answered: HashSet<String>,
    released: HashSet<String>,
    /// The hashes of the layouts of keys that have been found to be ACP's.
    known_layouts: HashSet<u64>,
    /// The hashes of the outlines of updates that broke no rule.
    pub right_outlines: HashSet<u64>,
    /// Where the latest prompt to be answered was sent.
    pub last_finished_prompt: usize,
}

#[derive(Default)]
struct Session {
    phase: Phase,
    /// The hashes of the ids of the tool calls that were announced.
    tools: HashSet<u64>,
    /// Its tool calls may be from before this connection.
    has_history: bool,
}

#[derive(Default, Clone, Copy, PartialEq)]
enum Phase {
    #[default]
    Idle,
    Loaded,
    Running,
    /// The time of `session/cancel`, and whether the agent is known to have read it.
    Cancelling(Option<f64>, bool),
    Ended,
    Cancelled,
}

impl Conduct {
    /// Notes a request or notification from the client.
    pub fn client_call(&mut self, method: &str, params: &Value, ms: Option<f64>) {
        let Some(id) = params["sessionId"].as_str() else { return };
        let session = self.sessions.entry(id.to_owned()).or_default();
        match (method, session.phase) {
            ("session/prompt", _) => session.phase = Phase::Running,
            ("session/cancel", Phase::Running) => session.phase = Phase::Cancelling(ms, false),
            ("session/cancel", _) | (_, Phase::Running | Phase::Cancelling(..)) => {}
            // What the agent says next may be its reply to this, as with a change of mode.
            _ => session.phase = Phase::Idle,
        }
        session.has_history |= matches!(method, "session/load" | "session/resume");
    }

    /// The client has answered a request that a cancelled turn was waiting on, so the cancel has arrived too.
    pub fn cancel_has_arrived(&mut self, session: &Value) {
        let session = session.as_str().and_then(|id| self.sessions.get_mut(id));
        if let Some(Session { phase: Phase::Cancelling(_, has_arrived), .. }) = session {
            *has_arrived = true;
        }
    }
}

impl Checker {
    pub(super) fn judge_agent(&mut self, message: &Value, ms: Option<f64>) {
        if !message.is_object() {
            let what = if message.is_array() { "a batch" } else { "JSON that is no message" };
            return self.report("AGENT-1", format!("a line of stdout is {what}"));
        }
        if message["jsonrpc"] != "2.0" {
            self.report("AGENT-2", r#"a message lacks "jsonrpc":"2.0""#);
        }
        match message.get("method") {
            Some(Value::String(method)) => self.judge_call(method, message),
            Some(_) => self.report("AGENT-1", "a `method` is not a string"),
            None => self.judge_response(message, ms),
        }
    }

    /// `what` is worded only if it is needed.
    fn judge_shape(&mut self, shape: &Shape, value: &Value, what: impl Fn() -> String) {
        if let Some(violation) = shape.violation(value) {
            return self.report("AGENT-8", format!("{} breaks the schema: {violation}", what()));
        }
        let mut layout = DefaultHasher::new();
        shape.name.hash(&mut layout);
        hash_keys(value, &mut layout);
        if self.connection.conduct.known_layouts.contains(&layout.finish()) {
            return;
        }
        // These were in the schema, among its unstable parts. Agents still send them, and clients read them.
        let former = if shape.name == "PromptResponse" { "usage" } else { "models" };
        let mut value = std::borrow::Cow::Borrowed(value);
        if value.get(former).is_some() {
            value.to_mut().as_object_mut().map(|fields| fields.remove(former));
        }
        match shape.foreign_key(&value) {
            Some(key) => {
                self.report("AGENT-19", format!("{} has the key {key}, which is not ACP's", what()))
            }
            None => drop(self.connection.conduct.known_layouts.insert(layout.finish())),
        }
    }

    fn judge_paths<'a>(&mut self, paths: impl Iterator<Item = &'a Value>) {
        for path in paths.filter(|path| self.is_relative(path)).take(1).collect::<Vec<_>>() {
            self.report("AGENT-16", format!("the path {path} is not absolute"));
        }
    }
}

/// Looking for foreign keys is slow, and a long log has few layouts.
fn hash_keys(value: &Value, hasher: &mut DefaultHasher) {
    match value {
        Value::Object(fields) => {
            for (key, value) in fields {
                key.hash(hasher);
                if !matches!(&**key, "_meta" | "rawInput" | "rawOutput") {
                    hash_keys(value, hasher);
                }
            }
            hasher.write_u8(b'}');
        }
        Value::Array(items) => items.iter().for_each(|item| hash_keys(item, hasher)),
        _ => {}
    }
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
