//! The client's requests: those that a step waits for, and the rest.

use serde_json::{Map, Value, json};
use understudy_scenarios::profile::Answer;
use understudy_scenarios::step::{
    CANCEL, Exchange, INITIALIZE, NEW_SESSION, PROMPT, Reply, opens_session,
};
use understudy_scenarios::template;

use super::{Agent, Current, Flow, Stop, Turn};
use crate::{Note, Subject};

pub const EPILOGUE: &str = "This scenario has ended. Start the agent again to play it once more.";

/// A request of the client's that has no answer yet.
pub(super) struct Open {
    name: Option<String>,
    method: String,
    id: Value,
    session: Value,
}

impl<'a> Agent<'a> {
    pub(super) fn exchange(&mut self, exchange: &'a Exchange, names_session: bool) -> Flow {
        let method = exchange.method.as_str();
        if self.profile.stream.is_some() && method != PROMPT {
            return self.exchange_in_stream(exchange);
        }
        if exchange.is_optional && self.is_directed() {
            return Ok(());
        }
        // A user's act in the middle of a turn is written with `act`, so any other follows the turn's end.
        let follows_turn = method == PROMPT || exchange.act.is_some() && method != CANCEL;
        if follows_turn && !self.scenario.is_transcript() {
            self.end_open_turns(false)?;
        }
        let is_cancelled_already =
            method == CANCEL && self.early.iter().any(|message| message["method"] == CANCEL);
        let act = exchange.act.as_ref().filter(|_| self.is_directed() && !is_cancelled_already);
        if let Some(act) = act {
            self.cue(act, true, names_session)?;
        }
        let awaited = self.await_message(method, act.is_none());
        if matches!(awaited, Err(Stop::Closed)) && exchange.act.is_some() && !self.is_directed() {
            self.wire.note(&Note::Skip { reason: format!("the user left without a `{method}`") });
        }
        let Some(message) = awaited? else {
            if exchange.is_optional {
                return Ok(());
            }
            self.notice(&format!("the client did not send `{method}`; playing on"));
            self.wire.note(&Note::Skip { reason: format!("the client did not send `{method}`") });
            self.turn.muted_until = exchange.name.clone().filter(|_| self.scenario.is_transcript());
            return Ok(());
        };
        if let Some(recorded) = &exchange.recorded {
            self.relocation.alias("sessionId", &recorded.session, &message["params"]["sessionId"]);
            self.relocation.alias("requestId", &recorded.id, &message["id"]);
        }
        let is_answered = message["answered"] == true;
        let params = message["params"].clone();
        if is_answered {
            self.set("request", json!({"id": message["id"], "params": params}));
        } else {
            self.admit(message, exchange.name.clone())?;
        }
        if let Some(expect) = &exchange.expect {
            self.observe(Subject::Params(method.to_owned()), self.render(expect)?, params);
        }
        match (method, &exchange.reply) {
            (CANCEL, _) => self.turn.is_cancelled = true,
            (PROMPT, _) => self.hook("turn")?,
            _ => {}
        }
        self.play_steps(&exchange.during)?;
        match &exchange.reply {
            // A `hang` among the steps leaves nothing open.
            Some(reply) if !is_answered && !self.open.is_empty() => {
                self.respond(exchange.name.as_deref().unwrap_or(method), reply)
            }
            _ => Ok(()),
        }
    }

    /// An agent that does not speak ACP has no handshake, but may announce itself where one would be.
    fn exchange_in_stream(&mut self, exchange: &'a Exchange) -> Flow {
        match &*exchange.method {
            INITIALIZE => {
                self.set_stage(None)?;
                self.play_steps(&exchange.during)?;
                self.hook("start")
            }
            NEW_SESSION => Ok(()),
            method => self.skip(format!("{} has no `{method}`", self.profile.name)),
        }
    }

    /// Asks the runner for an act of the user.
    pub(super) fn cue(&mut self, act: &Value, awaited: bool, names_session: bool) -> Flow {
        let mut act = self.render(act)?;
        // A list would pass for an act with some JSON readers, and the runner would not see which.
        if !act["act"].is_string() {
            return Err("`act` needs the act's name".to_owned().into());
        }
        if names_session {
            act["session"] = self.variable("session").clone();
        }
        if let (Some(guard), Some(path)) = (self.guard(), act["path"].as_str()) {
            act["path"] = guard.confine(path, false, true).into();
        }
        let open_prompts = self.open.iter().filter(|open| open.method == PROMPT).count();
        let (Current { place, rule, .. }, open_requests) =
            (self.current.clone(), self.open.len() - open_prompts);
        // The user acts on what the agent has said, so that has to be in the pipe first.
        self.wire.flush_output();
        self.wire.note(&Note::Act { act, place, rule, awaited, open_prompts, open_requests });
        Ok(())
    }

    /// Notes a message from the client, and what it tells about the client.
    fn admit(&mut self, mut message: Value, name: Option<String>) -> Flow {
        let (method, params) =
            (message["method"].as_str().unwrap_or_default().to_owned(), message["params"].take());
        if params["cwd"].is_string() || method == PROMPT {
            self.set_stage(params["cwd"].as_str())?;
        }
        match &*method {
            INITIALIZE => {
                self.set("client", params.get("clientCapabilities").cloned().unwrap_or(json!({})))
            }
            PROMPT => {
                (self.turn, self.last_manner) = (Turn::default(), String::new());
                self.early.clear();
                self.count("turn");
                self.set("prompt", params["prompt"].clone());
            }
            NEW_SESSION | "session/fork" => drop(self.count("sessions")),
            _ => {}
        }
        let session = params["sessionId"].clone();
        if !session.is_null() && (method == PROMPT || opens_session(&method)) {
            self.set("session", session.clone());
        }
        self.set("request", json!({"id": message["id"], "params": params}));
        if let Some(id) = message.get_mut("id").map(Value::take) {
            self.open.push(Open { name, method: method.clone(), id, session });
        }
        if method == NEW_SESSION {
            // Updates may name the session before the answer does.
            let usual = self.usual_body(NEW_SESSION)?;
            self.set("session", usual["result"]["sessionId"].clone());
        }
        Ok(())
    }

    pub(super) fn respond(&mut self, to: &str, reply: &Reply) -> Flow {
        let named = self.current.to.clone().filter(|_| to == PROMPT);
        let to = named.as_deref().unwrap_or(to);
        let by_name = self.open.iter().position(|open| open.name.as_deref() == Some(to));
        let Some(at) = by_name.or_else(|| self.open.iter().rposition(|open| open.method == to))
        else {
            // By hand the client may have left the request out, and one that came early has had its answer.
            let is_expected = !self.is_directed() || self.scenario.is_replay;
            return if is_expected {
                Ok(())
            } else {
                Err(format!("no request `{to}` is open here").into())
            };
        };
        let Open { method, id, .. } = self.open.remove(at);
        if self.profile.stream.is_some() {
            return Ok(());
        }
        let mut body = match reply {
            Reply::Result(result) => json!({"result": self.render(result)?}),
            Reply::Error(error) => json!({"error": self.render(error)?}),
            Reply::Usual(_) if method == PROMPT => json!({"result": {"stopReason": "end_turn"}}),
            Reply::Usual(_) => self.usual_body(&method)?,
        };
        let patch =
            if let Reply::Usual(Some(patch)) = reply { Some(self.render(patch)?) } else { None };
        if let Some(patch) =
            patch.or_else(|| self.current.patch.clone().filter(|_| method == PROMPT))
        {
            let result = match (self.scenario.is_replay, &*method) {
                (false, _) => merged(body["result"].take(), patch),
                (true, PROMPT) => merged_exactly(body["result"].take(), patch),
                (true, _) => patch,
            };
            body = json!({"result": result});
        }
        if opens_session(&method) && body["result"]["sessionId"].is_string() {
            self.set("session", body["result"]["sessionId"].clone());
        }
        let has_habits = matches!(reply, Reply::Usual(_)) && !self.scenario.is_replay;
        let habits: Option<&'a Answer> = self.profile.answer(&method).filter(|_| has_habits);
        self.in_profile(Map::new(), |agent| {
            agent.play_steps(habits.map_or(&[], |habits| &habits.before))
        })?;
        self.send(merged_exactly(json!({"jsonrpc": "2.0", "id": id}), body), None)?;
        self.in_profile(Map::new(), |agent| {
            agent.play_steps(habits.map_or(&[], |habits| &habits.after))
        })
    }

    /// The `result` or `error` that the scenario, or else the profile, has for a method.
    fn usual_body(&self, method: &str) -> Flow<Value> {
        let in_profile = |template| template::render(template, &self.variables);
        let mut body = match self.profile.answer(method) {
            Some(Answer { error: Some(error), .. }) => json!({"error": in_profile(error)?}),
            Some(Answer { result, .. }) => {
                json!({"result": result.as_ref().map_or(Ok(json!({})), in_profile)?})
            }
            None => json!({"error": {"code": -32601, "message": "Method not found"}}),
        };
        match self.scenario.answers.get(method) {
            Some(Reply::Usual(Some(patch))) => {
                body = json!({"result": merged(body["result"].take(), self.render(patch)?)})
            }
            Some(Reply::Result(recorded)) => {
                // A recording has one id, and each new session needs its own.
                let fresh = body["result"]["sessionId"].take();
                body = json!({"result": self.render(recorded)?});
                if method == NEW_SESSION
                    && *self.variable("sessions") != 1
                    && body["result"].is_object()
                {
                    body["result"]["sessionId"] = fresh;
                }
            }
            _ => {}
        }
        Ok(body)
    }

    /// Gives the usual answer to each request ahead of the `awaited` one. Prompts wait for their step.
    pub(super) fn serve_unscripted(&mut self, awaited: Option<&str>) -> Flow {
        let is_awaited = |message: &Value| message["method"].as_str() == awaited;
        while let Some(at) =
            self.inbox.iter().take_while(|m| !is_awaited(m)).position(|m| m["method"] != PROMPT)
        {
            // A cancel behind a prompt that has not started yet is meant for that prompt.
            if self.inbox[at]["method"] == CANCEL && at > 0 && !self.has_open_prompt() {
                break;
            }
            let Some(message) = self.inbox.remove(at) else { break };
            let method = message["method"].as_str().unwrap_or_default().to_owned();
            let is_request = message.get("id").is_some();
            let session = self.has_open_prompt().then(|| self.variable("session").clone());
            let outer = std::mem::take(&mut self.current);
            self.early.push(message.clone());
            self.admit(message, None)?;
            if is_request {
                self.respond(&method, &Reply::Usual(None))?;
            }
            self.current = outer;
            if let Some(session) = session {
                self.set("session", session);
            }
        }
        Ok(())
    }

    /// After the last step: every request still gets an answer, prompts too.
    pub(super) fn serve_until_closed(&mut self) -> Flow {
        loop {
            self.current = Current::default();
            let prompt = match self.await_message(PROMPT, false) {
                Ok(Some(prompt)) => prompt,
                Ok(None) | Err(Stop::Closed) => return Ok(()),
                Err(stop) => return Err(stop),
            };
            self.admit(prompt, None)?;
            self.turn.expects_cancel = true;
            self.play_manner("say", json!({"text": EPILOGUE}))?;
            self.end_open_turns(true)?;
        }
    }

    /// Ends the turns that no step has ended. One with a name is left to its own step until the very end.
    pub(super) fn end_open_turns(&mut self, named_too: bool) -> Flow {
        let is_due = |open: &&Open| open.method == PROMPT && (named_too || open.name.is_none());
        let due: Vec<_> = self
            .open
            .iter()
            .filter(is_due)
            .map(|open| (open.name.clone(), open.session.clone()))
            .collect();
        for (to, session) in due {
            let outer = std::mem::replace(&mut self.current.to, to);
            let session =
                Some(("session".to_owned(), session)).filter(|(_, session)| !session.is_null());
            self.with_frame(session.into_iter().collect(), |agent| {
                agent.play_manner("end", json!({}))
            })?;
            self.current.to = outer;
        }
        if named_too {
            while let Some(open) = self.open.last() {
                self.respond(&open.method.clone(), &Reply::Usual(None))?;
            }
        }
        Ok(())
    }

    /// Ends a turn that the user cancelled against the script.
    pub(super) fn abandon_turn(&mut self) -> Flow {
        self.current = Current::default();
        self.turn = Turn { is_cancelled: true, expects_cancel: true, muted_until: None };
        self.wire.note(&Note::Skip { reason: "the user cancelled the turn".into() });
        self.forget_requests();
        self.end_open_turns(true)
    }

    pub(super) fn refuse_open_requests(&mut self, cause: &str) {
        self.wire.split = None;
        if !self.wire.unfinished_line().is_empty() {
            self.wire.send_raw(b"\n");
        }
        for Open { id, .. } in std::mem::take(&mut self.open) {
            let error =
                json!({"jsonrpc": "2.0", "id": id, "error": {"code": -32603, "message": cause}});
            self.wire.send(error.to_string().as_bytes());
        }
    }

    pub(super) fn has_open_prompt(&self) -> bool {
        self.open.iter().any(|open| open.method == PROMPT)
    }
}

/// JSON merge patch (RFC 7386).
fn merged(base: Value, patch: Value) -> Value {
    let Value::Object(patch) = patch else { return patch };
    let mut base = if let Value::Object(base) = base { base } else { Map::new() };
    for (key, value) in patch {
        if value.is_null() {
            base.shift_remove(&key);
        } else {
            let slot = base.entry(key).or_insert(Value::Null);
            *slot = merged(slot.take(), value);
        }
    }
    base.into()
}

/// Adds the fields of `more`, nulls included.
fn merged_exactly(mut base: Value, more: Value) -> Value {
    if let (Some(base), Value::Object(more)) = (base.as_object_mut(), more) {
        base.extend(more);
    }
    base
}
