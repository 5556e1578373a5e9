//! The agent's responses to the client's requests.

use serde_json::{Value, json};
use understudy_scenarios::step::{INITIALIZE, NEW_SESSION, PROMPT, opens_session};

use super::Phase;
use crate::judge::schema;
use crate::judge::wire::answers::{form_faults, retyped};
use crate::judge::wire::requests::GATES;
use crate::judge::wire::{Checker, is_declared, items};

const STOP_REASONS: [&str; 5] =
    ["end_turn", "max_tokens", "max_turn_requests", "refusal", "cancelled"];

/// A turn that ends sooner than this after a cancel may have ended before the agent read it.
const CROSSING_MS: f64 = 250.0;

impl Checker {
    pub(super) fn judge_response(&mut self, response: &Value, ms: Option<f64>) {
        for (_, fault) in form_faults(response) {
            self.report("AGENT-3", fault);
        }
        let Some((method, session)) = self.judge_id(response) else { return };
        let (result, error) = (&response["result"], &response["error"]);
        if method == PROMPT {
            self.judge_ending(&session, response, ms);
        }
        if error["code"] == -32601 && self.has_to_serve(&method) {
            self.report("AGENT-20", format!("`{method}` was answered with -32601"));
        }
        if error.is_null() && response.get("result").is_some() {
            self.judge_result(&method, result);
            if opens_session(&method) {
                self.note_session(&method, result.get("sessionId").unwrap_or(&session));
            }
        }
    }

    /// The method and the session of the request that a response belongs to.
    fn judge_id(&mut self, response: &Value) -> Option<(String, Value)> {
        let (connection, id) = (&mut self.connection, response.get("id"));
        let key = id.map(Value::to_string).unwrap_or_default();
        let other_type = id.map(retyped).unwrap_or_default();
        // The connection closes a request only under its own id.
        let mistyped = (!connection.open.contains_key(&key))
            .then(|| connection.open.remove(&other_type))
            .flatten();
        let request = connection.open.get(&key).or(mistyped.as_ref());
        let found = request.map(|open| (open.method.clone(), open.params["sessionId"].clone()));
        if let Some(open) = request.filter(|open| open.method == PROMPT) {
            connection.conduct.last_finished_prompt = open.at;
        }
        let code = &response["error"]["code"];
        let fault = match id {
            _ if mistyped.is_some() => {
                format!("the request with id {other_type} was answered with id {key}")
            }
            _ if found.is_some() => {
                connection.conduct.answered.insert(key);
                return found;
            }
            Some(Value::Null) if *code == -32700 || *code == -32600 => return None,
            Some(_) if connection.conduct.answered.contains(&key) => {
                format!("request {key} was answered twice")
            }
            None | Some(Value::Null) => "a response has no id: was a notification answered?".into(),
            Some(_) => format!("a response has the id {key}, which no request had"),
        };
        self.report("AGENT-4", fault);
        if let Some(open) = mistyped {
            self.agent_answer(open, response);
        }
        // A result that says what it is can be judged without its request.
        let shape = [("stopReason", PROMPT), ("protocolVersion", INITIALIZE)];
        let told = shape.iter().find(|(key, _)| response["result"].get(key).is_some());
        found.or(told.map(|(_, method)| ((*method).to_owned(), Value::Null)))
    }

    fn judge_ending(&mut self, session: &Value, response: &Value, ms: Option<f64>) {
        let (reason, has_failed) =
            (&response["result"]["stopReason"], !response["error"].is_null());
        if !has_failed
            && response.get("result").is_some()
            && !STOP_REASONS.iter().any(|known| reason == known)
        {
            let reason = if reason.is_null() {
                "no stop reason".into()
            } else {
                format!("the stop reason {reason}")
            };
            self.report("AGENT-9", format!("a turn ended with {reason}"));
        }
        // With a second prompt open, there is no telling which turn a message belongs to.
        let is_turn = |open: &&super::super::Open| {
            open.method == PROMPT && open.params["sessionId"] == *session
        };
        let is_alone = self.connection.open.values().filter(is_turn).count() <= 1;
        let state = session.as_str().and_then(|id| self.connection.conduct.sessions.get_mut(id));
        let Some(state) = state.filter(|_| is_alone) else { return };
        let Phase::Cancelling(cancelled_at, has_arrived) =
            std::mem::replace(&mut state.phase, Phase::Ended)
        else {
            return;
        };
        let had_time = ms.zip(cancelled_at).is_some_and(|(now, then)| now - then >= CROSSING_MS);
        if *reason == "cancelled" {
            state.phase = Phase::Cancelled;
        } else if has_failed {
            self.report(
                "AGENT-10",
                format!("a cancelled turn ended with the error {}", response["error"]["code"]),
            );
        } else {
            let rule = if has_arrived || had_time { "AGENT-10" } else { "AGENT-11" };
            self.report(rule, format!("a cancelled turn ended with the stop reason {reason}"));
        }
    }

    fn has_to_serve(&self, method: &str) -> bool {
        let capabilities = &self.connection.agent["agentCapabilities"];
        let is_advertised = |gate: &(&str, &str, _)| {
            gate.0 == method && capabilities.pointer(gate.1).is_some_and(is_declared)
        };
        matches!(method, INITIALIZE | NEW_SESSION | PROMPT) || GATES.iter().any(is_advertised)
    }

    fn judge_result(&mut self, method: &str, result: &Value) {
        let Some(shape) = schema::agent_result_of(method) else { return };
        // The specification's own examples answer with null where the schema wants an empty object.
        let mut judged = if result.is_null() { json!({}) } else { result.clone() };
        if let (PROMPT, Value::Object(fields)) = (method, &mut judged) {
            // It has a rule of its own.
            fields.insert("stopReason".into(), "end_turn".into());
        }
        self.judge_shape(shape, &judged, || format!("the result of `{method}`"));
        self.judge_paths(items(&result["sessions"]).map(|session| &session["cwd"]));
        if method != INITIALIZE {
            return;
        }
        if result["agentInfo"].is_null() {
            self.report("AGENT-23", "the answer to `initialize` has no `agentInfo`");
        }
        let client = &self.connection.client;
        if !client.is_null()
            && !is_declared(&client["clientCapabilities"]["auth"]["terminal"])
            // Clients declared it so before ACP had the capability.
            && client["clientCapabilities"]["_meta"]["terminal-auth"] != true
            && let Some(login) =
                items(&result["authMethods"]).find(|login| login["type"] == "terminal")
        {
            let message = format!(
                "the terminal login {} is offered, and the client does not advertise `auth.terminal`",
                login["id"]
            );
            self.report("AGENT-15", message);
        }
    }

    fn note_session(&mut self, method: &str, id: &Value) {
        let Some(name) = id.as_str() else { return };
        if method == NEW_SESSION && self.connection.sessions.contains_key(name) {
            self.report("AGENT-17", format!("a new session got the id {id}, which another has"));
        }
        let session = self.connection.conduct.sessions.entry(name.to_owned()).or_default();
        session.has_history |= method != NEW_SESSION;
        if method == "session/load" && session.phase == Phase::Idle {
            session.phase = Phase::Loaded;
        }
    }
}
