//! Puts the missing requests and answers in.

use serde_json::{Value, json};

use super::{Completion, Open, method_of, session_of, stand_ins};
use crate::log::methods::LOAD;
use crate::log::{Body, Entry, Fidelity, Message};
use crate::step::{INITIALIZE, NEW_SESSION, PROMPT, opens_session};
use crate::transcript::Side;

/// How many entries ahead a stand-in looks for a hint of what the real message said.
const LOOK_AHEAD: usize = 200;

impl Completion {
    /// The id of the agent's next response that has no request, and its method if its shape tells.
    pub(super) fn orphan_ahead(&self) -> Option<(String, Option<&'static str>)> {
        let landmark = self.landmarks.last()?;
        let entry = &self.ahead[self.ahead.len() - landmark];
        let message = entry.message().filter(|_| entry.from == Side::Agent && !self.is_whole)?;
        Some((message.id()?.to_owned(), message.answers().or(message.is_error().then_some(PROMPT))))
    }

    /// A user's words from the agent are a session's history, if a response to a load follows them.
    pub(super) fn load_ahead(&mut self) -> bool {
        let Some((id, None | Some(LOAD))) = self.orphan_ahead() else { return false };
        let session = self.likely_session();
        self.ask(Some(id), LOAD, json!({"sessionId": session, "cwd": self.cwd, "mcpServers": []}));
        self.sessions.insert(session);
        true
    }

    /// Starts the turn that a message belongs to, unless it really came outside of any.
    pub(super) fn open_turn(&mut self, is_needed: bool) {
        if self.is_whole || self.open.iter().any(|open| open.method == PROMPT) {
            return;
        }
        let is_prompted_later = || self.ahead.iter().any(|entry| method_of(entry) == Some(PROMPT));
        match self.orphan_ahead() {
            Some((id, Some(PROMPT))) => self.prompt(Some(id)),
            _ if is_needed => self.prompt(None),
            _ if self.has_had_turn => {}
            _ if self.sessions.is_empty() || !is_prompted_later() => self.prompt(None),
            _ => self.has_had_turn = true,
        }
    }

    pub(super) fn likely_session(&self) -> String {
        let ahead = || self.ahead.iter().take(LOOK_AHEAD).find_map(|it| session_of(it.message()?));
        self.session.clone().or_else(ahead).unwrap_or_else(|| "session-1".into())
    }

    pub(super) fn prompt(&mut self, id: Option<String>) {
        let session = self.likely_session();
        self.open_session(&session);
        self.has_had_turn = true;
        self.ask(id, PROMPT, json!({"sessionId": session, "prompt": stand_ins::prompt()}));
    }

    pub(super) fn initialize(&mut self) {
        if !std::mem::replace(&mut self.is_initialized, true) {
            self.ask(None, INITIALIZE, self.handshake.0.clone());
            self.answer_open(|open| open.method == INITIALIZE);
        }
    }

    pub(super) fn open_session(&mut self, session: &str) {
        self.initialize();
        self.session = Some(session.to_owned());
        if self.open.iter().any(|open| opens_session(&open.method))
            || !self.sessions.insert(session.to_owned())
        {
            return;
        }
        // An agent may send a session's first updates ahead of the response that names it.
        let id = self.orphan_ahead().filter(|it| it.1 == Some(NEW_SESSION)).map(|it| it.0);
        self.ask(id, NEW_SESSION, json!({"cwd": self.cwd, "mcpServers": []}));
        self.answer_open(|open| open.method == NEW_SESSION);
    }

    /// Supplies a request from the client. With an id, its response is in the log.
    pub(super) fn ask(&mut self, id: Option<String>, method: &str, params: Value) {
        let is_answered_later = id.is_some();
        self.supplied_ids += 1;
        let id = id.unwrap_or_else(|| (2_000_000 + self.supplied_ids).to_string());
        let session = params["sessionId"].as_str().map(str::to_owned);
        let what = match method {
            INITIALIZE => "supplied `initialize`",
            PROMPT => "supplied a prompt",
            _ => "supplied the opening of a session",
        };
        let (name, params) = (json!(method).to_string(), params.to_string());
        self.supply(
            what,
            Side::Client,
            &[("id", Some(&id)), ("method", Some(&name)), ("params", Some(&params))],
        );
        self.open.push(Open {
            id,
            method: method.into(),
            session,
            is_answered_later,
            is_supplied: true,
            ..Open::default()
        });
    }

    /// Supplies the agent's answers to those of the client's requests that the log has none for.
    pub(super) fn answer_open(&mut self, is_due: impl Fn(&Open) -> bool) {
        while let Some(at) =
            self.open.iter().position(|open| !open.is_answered_later && is_due(open))
        {
            let open = self.open.remove(at);
            let (what, result) = match &*open.method {
                INITIALIZE => {
                    ("supplied the agent's answer to `initialize`", self.handshake.1.clone())
                }
                PROMPT if open.is_cancelled => {
                    ("supplied the end of a turn", json!({"stopReason": "cancelled"}))
                }
                PROMPT => ("supplied the end of a turn", json!({"stopReason": "end_turn"})),
                NEW_SESSION | "session/fork" => {
                    let mut named = self
                        .ahead
                        .iter()
                        .take(LOOK_AHEAD)
                        .filter_map(|it| session_of(it.message()?));
                    let session = named.find(|it| !open.is_supplied && !self.sessions.contains(it));
                    let session = session.unwrap_or_else(|| self.likely_session());
                    self.sessions.insert(session.clone());
                    ("supplied the agent's answer to `session/new`", json!({"sessionId": session}))
                }
                "session/list" => ("supplied an answer from the agent", json!({"sessions": []})),
                _ => ("supplied an answer from the agent", json!({})),
            };
            self.supply(
                what,
                Side::Agent,
                &[("id", Some(&open.id)), ("result", Some(&result.to_string()))],
            );
        }
    }

    pub(super) fn answer_owed(&mut self) {
        for (request, is_cancelled) in std::mem::take(&mut self.owed) {
            let later = self.ahead.iter().take(LOOK_AHEAD).filter_map(Entry::message);
            let (key, answer) = stand_ins::answer(&request, is_cancelled, later);
            let (id, answer) = (request["id"].to_string(), answer.to_string());
            self.supply(
                "supplied an answer from the client",
                Side::Client,
                &[("id", Some(&id)), (key, Some(&answer))],
            );
        }
    }

    pub(super) fn close_connection(&mut self) {
        if !self.is_transcript || !self.open.is_empty() {
            self.answer_owed();
        }
        self.open.iter_mut().for_each(|open| open.is_answered_later = false);
        self.answer_open(|_| true);
        self.owed.clear();
        self.sessions.clear();
        (self.session, self.has_had_turn) = (None, false);
    }

    fn supply(&mut self, what: &'static str, from: Side, parts: &[(&str, Option<&str>)]) {
        self.tally.add(what, self.line);
        self.done.push(Entry {
            line: self.line,
            ms: self.ms,
            from,
            is_side_certain: true,
            body: Body::Message(Message::of_parts(parts)),
            fidelity: Fidelity::Supplied,
            follows_gap: false,
            flaw: None,
        });
    }
}
