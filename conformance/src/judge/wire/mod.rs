//! The rules that every message from a client must keep, whatever the scenario. A log is judged by the agent's too.

mod agent;
mod answers;
mod log;
mod requests;

use std::collections::{HashMap, HashSet};

use serde_json::Value;
use understudy_scenarios::step::{INITIALIZE, PROMPT, UPDATE, opens_session};
use understudy_scenarios::transcript::{Flaw, Side};

pub use self::log::check_log;
use super::Finding;
use super::message::{self, Item, Line};

/// The rules that are checked here, in every case.
pub const RULES: &[&str] = &[
    "AUTH-1",
    "AUTH-2",
    "AUTH-5",
    "AUTH-8",
    "BUG-27",
    "CANCEL-2",
    "CONF-2",
    "CONF-3",
    "CONTENT-1",
    "CONTENT-2",
    "CONTENT-3",
    "CONTENT-4",
    "ELICIT-2",
    "ELICIT-3",
    "ERR-1",
    "ERR-2",
    "ERR-4",
    "EXT-1",
    "EXT-2",
    "INIT-1",
    "INIT-2",
    "INIT-4",
    "INIT-6",
    "INIT-8",
    "MCP-1",
    "MCP-2",
    "MCP-3",
    "MCP-4",
    "MODE-1",
    "PERM-2",
    "PERM-3",
    "PROMPT-1",
    "PROMPT-3",
    "RPC-1",
    "RPC-2",
    "RPC-3",
    "RPC-4",
    "RPC-5",
    "RPC-6",
    "RPC-7",
    "RPC-8",
    "RPC-9",
    "SESS-1",
    "SESS-2",
    "SESS-3",
    "SESS-4",
    "SESS-6",
    "SESS-7",
    "SESS-8",
    "SESS-9",
    "SESS-10",
    "SESS-14",
    "SESS-18",
    "SESS-20",
    "SESS-25",
    "WIRE-1",
    "WIRE-2",
    "WIRE-3",
    "WIRE-4",
];

/// Those that no choice of words could have kept: the client should not have made the request at all.
const FORBIDS_THE_REQUEST: &[&str] = &[
    "AUTH-1",
    "AUTH-2",
    "AUTH-5",
    "AUTH-8",
    "CONF-2",
    "CONTENT-1",
    "CONTENT-2",
    "CONTENT-3",
    "CONTENT-4",
    "EXT-2",
    "INIT-1",
    "INIT-4",
    "MODE-1",
    "PROMPT-1",
    "PROMPT-3",
    "SESS-3",
    "SESS-4",
    "SESS-6",
    "SESS-7",
    "SESS-8",
    "SESS-9",
    "SESS-18",
];

/// Every breach in a wire, given as transcript lines.
pub fn check(wire: &[u8]) -> Vec<Finding> {
    Checker::run(message::read_without_chunks(wire), false)
}

/// The first request in a recording that a right client would not have made. It may start in mid-conversation.
pub fn first_wrong_request(recording: &[u8]) -> Option<Finding> {
    wrong_requests(message::read_without_chunks(recording)).into_iter().next()
}

pub(crate) fn wrong_requests<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Finding> {
    let is_forbidden = |finding: &Finding| {
        finding.rule.as_deref().is_some_and(|rule| FORBIDS_THE_REQUEST.contains(&rule))
    };
    Checker::run(lines, true).into_iter().filter(is_forbidden).collect()
}

#[derive(Default)]
struct Checker {
    findings: Vec<Finding>,
    /// The end of the line that is being judged; in a log, its number.
    at: usize,
    ms: Option<f64>,
    /// A person may have edited the messages.
    is_paste: bool,
    /// Only the rules that forbid a request are of interest.
    seeks_wrong_requests: bool,
    connection: Connection,
}

/// What both sides know, from one `initialize` to the next.
#[derive(Default)]
struct Connection {
    /// The params of `initialize`, and its result.
    client: Value,
    agent: Value,
    sessions: HashMap<String, Session>,
    cursors: HashSet<String>,
    /// The client's unanswered requests, by id.
    open: HashMap<String, Open>,
    /// The agent's, oldest first, since it may use an id twice.
    asked: HashMap<String, Vec<Open>>,
    answered: HashSet<String>,
    /// The agent has sent something unreadable, which the client may complain of.
    has_garbled: bool,
    /// The handshake is not on the wire, so nothing is known of what it allows.
    is_partial: bool,
    conduct: agent::Conduct,
}

#[derive(Default)]
struct Session {
    modes: Value,
    options: Value,
}

struct Open {
    method: String,
    params: Value,
    /// The client has cancelled this request's session since.
    is_cancelled: bool,
    at: usize,
    ms: Option<f64>,
}

impl Checker {
    fn run<'a>(lines: impl Iterator<Item = Line<'a>>, seeks_wrong_requests: bool) -> Vec<Finding> {
        let mut checker = Self { seeks_wrong_requests, ..Self::default() };
        checker.connection.is_partial = seeks_wrong_requests;
        for line in lines {
            checker.at = line.end;
            match (line.from, line.item) {
                (Side::Client, item) => checker.client_line(item, line.flaw),
                (Side::Agent, Item::Json(message)) => checker.agent_message(message),
                (Side::Agent, Item::Glued(message)) => {
                    checker.connection.has_garbled = true;
                    checker.agent_message(message);
                }
                (Side::Agent, Item::Text(_)) => checker.connection.has_garbled = true,
                _ => {}
            }
        }
        checker.findings.sort_by_key(|finding| finding.at);
        checker.findings
    }

    fn report(&mut self, rule: &str, message: impl Into<String>) {
        let is_listed = RULES.contains(&rule) || rule.starts_with(crate::rules::AGENT);
        debug_assert!(is_listed, "{rule} is missing from RULES");
        let message = message.into();
        self.findings.push(Finding {
            rule: Some(rule.into()),
            message,
            at: Some(self.at),
            ..Finding::default()
        });
    }

    /// A recording may come from any system, so a Windows path counts as absolute everywhere.
    fn is_relative(&self, path: &Value) -> bool {
        let Some(path) = path.as_str() else { return false };
        // People hide their folders as `~/project`, `<home>/project` or `.../project`.
        let is_hidden =
            path.starts_with(['~', '<', '[', '$', '%', '*', '…']) || path.starts_with("...");
        let is_absolute = matches!(
            path.as_bytes(),
            [b'/', ..] | [b'\\', b'\\', ..] | [_, b':', b'\\' | b'/', ..]
        );
        !(is_absolute || is_hidden && self.is_paste)
    }

    fn client_line(&mut self, item: Item, flaw: Option<Flaw>) {
        match flaw {
            Some(Flaw::NotUtf8) => self.report("WIRE-1", "a line is not UTF-8"),
            Some(Flaw::Unterminated) => {
                return self.report("WIRE-2", "the last line has no line feed");
            }
            None => {}
        }
        match item {
            Item::Json(Value::Array(_)) => self.report("WIRE-4", "a line is a batch of messages"),
            Item::Json(message @ Value::Object(_)) => {
                if message["jsonrpc"] != "2.0" {
                    self.report("RPC-1", r#"a message lacks "jsonrpc":"2.0""#);
                }
                if message.get("method").is_some() {
                    self.client_call(&message)
                } else {
                    self.client_answer(&message)
                }
            }
            Item::Text(text) if text.trim() == "{" => {
                self.report("WIRE-2", "a message runs over several lines")
            }
            Item::Text(text) if text.trim().is_empty() => {}
            Item::Json(_) | Item::Text(_) => {
                self.report("WIRE-3", "a line is not a JSON-RPC message")
            }
            Item::Chunk(_) | Item::Glued(_) | Item::Exit(_) => {}
        }
    }

    fn agent_message(&mut self, mut message: Value) {
        let connection = &mut self.connection;
        connection.has_garbled |=
            message["jsonrpc"] != "2.0" || message.get("method").is_some_and(|m| !m.is_string());
        let id = message.get("id").map(Value::to_string);
        match (message["method"].as_str().map(str::to_owned), id) {
            (Some(method), Some(id)) => {
                let asked = Open {
                    method,
                    params: message["params"].take(),
                    is_cancelled: false,
                    at: self.at,
                    ms: self.ms,
                };
                connection.asked.entry(id).or_default().push(asked);
            }
            (Some(method), None) if method == UPDATE => {
                let params = &message["params"];
                connection.learn(&params["sessionId"], &params["update"], false);
            }
            (Some(_), None) => {}
            (None, id) => match id.and_then(|id| connection.open.remove(&id)) {
                Some(open) => self.agent_answer(open, &message),
                None => connection.has_garbled = true,
            },
        }
    }

    fn agent_answer(&mut self, open: Open, answer: &Value) {
        let Some(result) = answer.get("result").filter(|_| answer["error"].is_null()) else {
            // A name without an underscore is not the client's choice if it is the one that the agent serves.
            if answer["error"]["code"] == -32601 && requests::is_made_up(&open.method) {
                let now = std::mem::replace(&mut self.at, open.at);
                self.report(
                    "EXT-2",
                    format!(
                        "`{}` is not an ACP method, and has no leading underscore",
                        open.method
                    ),
                );
                self.at = now;
            }
            return;
        };
        let connection = &mut self.connection;
        let session = result.get("sessionId").unwrap_or(&open.params["sessionId"]);
        match &*open.method {
            INITIALIZE => connection.agent = result.clone(),
            "session/list" => {
                connection.cursors.extend(result["nextCursor"].as_str().map(str::to_owned))
            }
            "session/close" | "session/delete" => {
                drop(session.as_str().map(|id| connection.sessions.remove(id)))
            }
            method => connection.learn(session, result, opens_session(method)),
        }
    }
}

impl Connection {
    /// Notes a session's modes and config options from a result or an update.
    fn learn(&mut self, session: &Value, news: &Value, opens: bool) {
        let Some(id) = session.as_str().filter(|id| opens || self.sessions.contains_key(*id))
        else {
            return;
        };
        let session = self.sessions.entry(id.to_owned()).or_default();
        for (known, key) in [(&mut session.modes, "modes"), (&mut session.options, "configOptions")]
        {
            if !news[key].is_null() {
                *known = news[key].clone();
            }
        }
    }

    fn has_turn(&self, session: &Value) -> bool {
        self.open.values().any(|open| {
            open.method == PROMPT && open.params["sessionId"] == *session && !open.is_cancelled
        })
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// A capability is `true`, or an object.
fn is_declared(capability: &Value) -> bool {
    *capability == true || capability.is_object()
}
