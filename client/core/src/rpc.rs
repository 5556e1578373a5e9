//! JSON-RPC in both directions: ids, answers, and which module takes which method.

use serde_json::{Value, json};

use crate::auth::Login;
use crate::config::Setting;
use crate::context::ForAct;
use crate::list::Listing;
use crate::open::Opening;
use crate::process::{Connection, Process};
use crate::stderr::excerpt;
use crate::wire::{self, ChunkLine, Message};
use crate::{Client, Effect, Failure, SessionId, Source, TurnId};

pub(crate) const METHOD_NOT_FOUND: i64 = -32601;
pub(crate) const INVALID_PARAMS: i64 = -32602;
pub(crate) const INTERNAL_ERROR: i64 = -32603;
pub(crate) const CANCELLED: i64 = -32800;
pub(crate) const AUTH_REQUIRED: i64 = -32000;
pub(crate) const NOT_FOUND: i64 = -32002;

pub(crate) fn error(code: i64, message: impl Into<String>) -> Failure {
    Failure { code: Some(code), ..Failure::new(message) }
}

pub(crate) fn invalid(message: impl Into<String>) -> Failure {
    error(INVALID_PARAMS, message)
}

/// A string that a request cannot do without.
pub(crate) fn required<'a>(params: &'a Value, name: &str) -> Result<&'a str, Failure> {
    params[name].as_str().ok_or_else(|| invalid(format!("`{name}` must be a string")))
}

/// A request of ours that has no answer yet, and what to do with the answer.
pub(crate) enum Pending {
    /// With the login that made the agent restart, if one did.
    Initialize(Option<Login>),
    Authenticate(Login),
    Open(Opening),
    List(Listing),
    Close {
        act: ForAct,
        session: SessionId,
    },
    Set(Setting),
    Prompt {
        session: SessionId,
        turn: TurnId,
    },
    Logout,
    /// The `request` act.
    Other {
        fork: bool,
    },
}

impl Pending {
    pub fn is_prompt(&self) -> bool {
        matches!(self, Self::Prompt { .. })
    }
}

impl Client {
    pub(crate) fn request(&mut self, method: &str, params: Value, pending: Pending) {
        if let Connection::Down(failure) = &self.connection {
            return self.answered(pending, Err(failure.clone()));
        }
        let id = self.next_request;
        self.next_request += 1;
        self.pending.insert(id, pending);
        self.send(json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}));
    }

    pub(crate) fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({"jsonrpc": "2.0", "method": method, "params": params}));
    }

    pub(crate) fn respond(&mut self, id: &Value, outcome: Result<Value, Failure>) {
        self.send(match outcome {
            Ok(result) => json!({"jsonrpc": "2.0", "id": id, "result": result}),
            Err(error) => json!({"jsonrpc": "2.0", "id": id, "error": error}),
        });
    }

    fn send(&mut self, message: Value) {
        match &mut self.bridge {
            Some(bridge) => bridge.client_sent(&message),
            None => self.write(&message),
        }
    }

    pub(crate) fn write(&mut self, message: &Value) {
        if !matches!(self.process, Process::Running) {
            return;
        }
        let line = format!("{message}\n").into_bytes();
        match self.cx.effects.back_mut() {
            Some(Effect::Send(bytes)) => bytes.extend(line),
            _ => self.cx.effects.push_back(Effect::Send(line)),
        }
    }

    pub(crate) fn receive_line(&mut self, line: &[u8]) {
        let line = wire::decode(line);
        if let Some(bridge) = &mut self.bridge {
            if !wire::unwrap(&line)
                .is_some_and(|json| bridge.agent_sent(&wire::value(json), self.cx.now))
            {
                self.stray_line(Source::Stdout, &line);
            }
        } else if let Some((session, chunk)) = ChunkLine::parse(&line)
            && let Some(session) = self.sessions.get_mut(session)
        {
            // Text unblocks nothing, so there is no need to advance.
            return session.chunk(&mut self.cx, chunk);
        } else if let Some(message) = Message::parse(&line) {
            self.receive(message);
        } else {
            self.stray_line(Source::Stdout, &line);
        }
        self.advance();
    }

    pub(crate) fn receive(&mut self, message: Message) {
        match message {
            Message::Notification { method, params } => self.notified(&method, params),
            // An update loses nothing by coming with an id.
            Message::Request { id, method, params } if method == "session/update" => {
                self.notified(&method, params);
                if !id.is_null() {
                    self.respond(&id, Ok(json!({})));
                }
            }
            Message::Request { id, method, params } => {
                if let Err(error) = self.serve(&id, &method, &params) {
                    if error.code != Some(METHOD_NOT_FOUND) {
                        self.cx.diagnose(Source::Protocol, format!("Refused {method}: {error}"));
                    }
                    self.respond(&id, Err(error));
                }
            }
            Message::Response { id, result } => {
                match id.as_u64().and_then(|id| self.pending.remove(&id)) {
                    Some(pending) => self.answered(pending, result),
                    None => {
                        let why =
                            result.err().map(|error| format!(": {error}")).unwrap_or_default();
                        let text = format!("Ignored an answer to the unknown request {id}{why}");
                        self.cx.diagnose(Source::Protocol, excerpt(&text));
                    }
                }
            }
        }
    }

    /// `Ok` means that the request has been answered, or will be.
    fn serve(&mut self, id: &Value, method: &str, params: &Value) -> Result<(), Failure> {
        let can = &self.capabilities;
        match method {
            "session/request_permission" => self.request_permission(id, params),
            "fs/read_text_file" if can.read() => self.read_file(id, params),
            "fs/write_text_file" if can.write() => self.write_file(id, params),
            "terminal/create" if can.terminal() => self.create_terminal(id, params),
            "terminal/output" | "terminal/wait_for_exit" | "terminal/kill" | "terminal/release"
                if can.terminal() =>
            {
                self.use_terminal(id, method, params)
            }
            "elicitation/create" if can.elicitation() => self.elicit(id, params),
            _ => self.extension(Some(id), method, params),
        }
    }

    pub(crate) fn answered(&mut self, pending: Pending, result: Result<Value, Failure>) {
        match pending {
            Pending::Initialize(login) => self.initialized(login, result),
            Pending::Authenticate(login) => self.logged_in(login, result.map(drop)),
            Pending::Open(opening) => self.opened(opening, result),
            Pending::List(listing) => self.page_listed(listing, result),
            Pending::Close { act, session } => self.closed(act, &session, result.map(drop)),
            Pending::Set(setting) => self.setting_answered(setting, result),
            Pending::Prompt { session, turn } => self.prompt_answered(&session, turn, result),
            Pending::Logout => self.cx.done(Some("logout"), result.map(drop)),
            Pending::Other { fork } => {
                if fork {
                    self.forked(result.as_ref().ok());
                }
                self.cx.done_with(Some("request"), result.map(Some));
            }
        }
    }
}
