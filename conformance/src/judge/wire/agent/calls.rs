//! The agent's requests and notifications.

use serde_json::Value;
use understudy_scenarios::step::{UPDATE, missing_capability, opens_session};

use super::{Phase, hash};
use crate::judge::schema;
use crate::judge::wire::{Checker, is_declared, items};

/// The kinds of update that need a client capability, by how their names start.
const UPDATE_GATES: [(&str, &str); 5] = [
    ("plan_", "/plan"),
    ("notice", "/session/notices"),
    ("compaction_", "/session/compaction"),
    ("subagent_", "/subagents"),
    ("session_message", "/subagents"),
];

impl Checker {
    pub(super) fn judge_call(&mut self, method: &str, message: &Value) {
        let (id, params) = (message.get("id"), &message["params"]);
        if let Some(id) = id.filter(|id| self.connection.asked.contains_key(&id.to_string())) {
            self.report("AGENT-7", format!("`{method}` has the id {id}, which is still open"));
        }
        let Some(shape) = schema::agent_params_of(method) else {
            if !method.starts_with(['_', '$']) {
                let message = format!(
                    "`{method}` is not one of the client's methods, and has no leading underscore"
                );
                self.report("AGENT-18", message);
            }
            return;
        };
        // `mcp/message` is both a request and a notification.
        if id.is_some() == shape.is_notification && method != "mcp/message" {
            let fault = if id.is_some() {
                "a notification, and has an id"
            } else {
                "a request, and has no id"
            };
            self.report("AGENT-6", format!("`{method}` is {fault}"));
        }
        let (update, kind) = (&params["update"], params["update"]["sessionUpdate"].as_str());
        self.judge_shape(shape, params, || match kind {
            Some(kind) => format!("an update of the kind `{kind}`"),
            None => format!("`{method}`"),
        });
        self.judge_capability(method, params);

        let call = params.get("toolCall").unwrap_or(update);
        let parts = items(&call["content"])
            .filter(|part| part["type"] == "diff")
            .chain(items(&call["locations"]));
        self.judge_paths(parts.map(|part| &part["path"]).chain([&params["path"], &params["cwd"]]));

        if let Some(terminal) = params["terminalId"].as_str() {
            if self.connection.conduct.released.contains(terminal) {
                self.report(
                    "AGENT-21",
                    format!("`{method}` names the terminal {terminal:?}, which was released"),
                );
            } else if method == "terminal/release" {
                self.connection.conduct.released.insert(terminal.to_owned());
            }
        } else if method == "terminal/create" {
            // The client may give an id out again.
            self.connection.conduct.released.clear();
        }
        if let Some(session) = params["sessionId"].as_str() {
            let kind = kind.filter(|_| method == UPDATE).unwrap_or_default();
            self.judge_order(session, kind, call["toolCallId"].as_str());
        }
        if let Some(child) =
            update["sessionId"].as_str().filter(|_| kind == Some("subagent_update"))
        {
            self.connection.conduct.sessions.entry(child.to_owned()).or_default();
        }
    }

    fn judge_capability(&mut self, method: &str, params: &Value) {
        if self.connection.client.is_null() {
            return;
        }
        let capabilities = &self.connection.client["clientCapabilities"];
        let kind = params["update"]["sessionUpdate"].as_str().unwrap_or_default();
        let mode = params["mode"]
            .as_str()
            .filter(|mode| method == "elicitation/create" && matches!(*mode, "form" | "url"));
        let gate = UPDATE_GATES.iter().find(|(start, _)| kind.starts_with(start));
        let gate = gate
            .map(|(_, pointer)| (*pointer).to_owned())
            .or(mode.map(|mode| format!("/elicitation/{mode}")));
        let gate = gate.filter(|pointer| !capabilities.pointer(pointer).is_some_and(is_declared));
        let missing = missing_capability(capabilities, method).map(str::to_owned);
        if let Some(missing) = missing.or(gate.map(|pointer| pointer[1..].replace('/', "."))) {
            let what = if kind.is_empty() { method } else { kind };
            self.report(
                "AGENT-15",
                format!("`{what}` was sent, and the client does not advertise `{missing}`"),
            );
        }
    }

    /// Whether a message comes in a session that exists, and at a time when it may. `kind` is empty for a request.
    pub(in crate::judge::wire) fn judge_order(&mut self, id: &str, kind: &str, tool: Option<&str>) {
        let connection = &mut self.connection;
        let Some(session) = connection.conduct.sessions.get_mut(id) else {
            // A session's first updates may come ahead of the response that names it.
            let is_opening = connection.open.values().any(|open| opens_session(&open.method));
            if !is_opening && !id.contains("...") && !id.contains('…') {
                self.report(
                    "AGENT-17",
                    format!("a message names the session {id:?}, which was never opened"),
                );
            }
            return;
        };
        let is_new = tool.is_some_and(|tool| session.tools.insert(hash(tool)));
        let is_unannounced = is_new && kind == "tool_call_update" && !session.has_history;
        let is_content =
            kind.ends_with("_message_chunk") || matches!(kind, "agent_thought_chunk" | "tool_call");
        let breach = match session.phase {
            Phase::Cancelled if is_content || kind == "tool_call_update" => {
                Some(("AGENT-12", "a cancelled turn's"))
            }
            Phase::Ended if is_content => Some(("AGENT-13", "the turn's")),
            Phase::Loaded if kind == "user_message_chunk" => Some(("AGENT-14", "the load's")),
            _ => None,
        };
        if let Some((rule, whose)) = breach {
            self.report(rule, format!("`{kind}` came after {whose} response"));
        }
        if let Some(tool) = tool.filter(|_| is_unannounced) {
            self.report(
                "AGENT-22",
                format!("the tool call {tool:?} was updated, and never announced"),
            );
        }
    }
}
