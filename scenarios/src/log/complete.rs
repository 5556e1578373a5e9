//! Supplies what a replay needs and a log lacks.

mod pairs;
mod stand_ins;
mod supply;
mod tidy;

use std::collections::{HashSet, VecDeque};

use serde_json::{Value, json};

pub use self::stand_ins::usual_options;

use self::pairs::Role;
use super::fields::Fields;
use super::methods::{self, LOAD};
use super::tally::Tally;
use super::{Body, Entry, Fidelity, HOW_TO_CAPTURE, Log, Message};
use crate::Error;
use crate::step::{CANCEL, INITIALIZE, NEW_SESSION, PERMISSION, PROMPT, opens_session};
use crate::transcript::Side;

pub fn complete(log: &mut Log) -> Result<(), Error> {
    let has_gaps = |entries: &[Entry]| entries.iter().skip(1).any(|entry| entry.follows_gap);
    let is_transcript = log.header.transcript != 0 && !has_gaps(&log.entries);
    let mut tally = Tally::default();
    if let Some(lack) = tidy::lack(&log.entries) {
        let cause = format!("the log has nothing to replay: {lack}.\n{HOW_TO_CAPTURE}");
        return Err(Error::new(&log.file, None, cause));
    }
    if !is_transcript {
        tidy::interleave_halves(&mut log.entries, &mut tally);
        tidy::drop_quotations(&mut log.entries, &mut tally);
    }
    if log.header.cwd.is_none() {
        log.header.cwd = stand_ins::workspace(&log.entries);
    }
    let entries = &log.entries;
    let (roles, handshake) =
        rayon::join(|| pairs::roles(entries), || stand_ins::handshake(entries));
    let first =
        log.entries.iter().find(|entry| entry.from != Side::Stderr && entry.message().is_some());
    let has_messages = first.is_some();
    let is_whole = first.and_then(method_of) == Some(INITIALIZE)
        && (is_transcript || !has_gaps(&log.entries) && !pairs::shows_loss(&log.entries, &roles));
    let mut completion = Completion {
        has_messages,
        landmarks: pairs::landmarks(&log.entries, &roles),
        roles: roles.into(),
        handshake,
        done: Vec::with_capacity(log.entries.len() + 16),
        ahead: std::mem::take(&mut log.entries).into(),
        cwd: log.header.cwd.clone().unwrap_or_else(|| "/workspace".into()),
        is_transcript,
        is_whole,
        tally,
        ..Completion::default()
    };
    completion.run();
    log.entries = completion.done;
    log.notices.extend(completion.tally.notices());
    Ok(())
}

fn method_of(entry: &Entry) -> Option<&str> {
    entry.message()?.method()
}

#[derive(Default)]
struct Completion {
    ahead: VecDeque<Entry>,
    /// One for each entry ahead.
    roles: VecDeque<Role>,
    /// Where the prompts, handshakes and the agent's orphans are, counted from the end, the next one last.
    landmarks: Vec<usize>,
    done: Vec<Entry>,
    tally: Tally,
    cwd: String,
    /// The params of a supplied `initialize`, and its result.
    handshake: (Value, Value),
    is_transcript: bool,
    has_messages: bool,
    /// Nothing is missing before the end, so what looks odd did happen.
    is_whole: bool,
    is_initialized: bool,
    has_had_turn: bool,
    sessions: HashSet<String>,
    /// The session of the latest message.
    session: Option<String>,
    /// The client's unanswered requests.
    open: Vec<Open>,
    /// The agent's requests that the log has no answer to, and whether each has been cancelled.
    owed: Vec<(Value, bool)>,
    /// The place of the entry that is being taken.
    line: usize,
    ms: Option<f64>,
    supplied_ids: u32,
}

#[derive(Default)]
struct Open {
    id: String,
    method: String,
    session: Option<String>,
    is_answered_later: bool,
    /// Its answer is in the log under an id that was cut or lost.
    awaits_orphan: bool,
    is_supplied: bool,
    is_cancelled: bool,
}

impl Completion {
    fn run(&mut self) {
        while let Some((mut entry, role)) = self.next() {
            (self.line, self.ms) = (entry.line, entry.ms);
            if entry.fidelity >= Fidelity::Lossy && !self.patch(&mut entry, role) {
                self.tally.add("skipped a message that has too little left to replay", entry.line);
                continue;
            }
            let is_kept = match (&mut entry.body, entry.from) {
                (Body::Exit(_), _) => {
                    self.open.clear();
                    self.owed.clear();
                    true
                }
                (Body::Message(message), Side::Client) => self.client_message(message, role),
                (Body::Message(message), Side::Agent) => self.agent_message(message, role),
                (Body::Text(_), Side::Agent) if !self.has_messages => {
                    self.open_turn(false);
                    true
                }
                _ => true,
            };
            match is_kept {
                true => self.done.push(entry),
                false => self
                    .tally
                    .add("skipped a response to a request that is not in the log", entry.line),
            }
            if !self.is_whole {
                self.answer_open(|open| open.method != PROMPT);
            }
        }
        self.close_connection();
    }

    fn next(&mut self) -> Option<(Entry, Role)> {
        let next = self.ahead.front()?;
        if !self.is_transcript && next.from == Side::Agent && next.message().is_some() {
            self.answer_owed();
        }
        self.landmarks.pop_if(|left| *left == self.ahead.len());
        self.ahead.pop_front().zip(self.roles.pop_front())
    }

    /// Makes a message that has lost parts fit to replay, if enough is left.
    fn patch(&mut self, entry: &mut Entry, role: Role) -> bool {
        let Some(message) = entry.message().filter(|message| message.chunk().is_none()) else {
            return true;
        };
        let asked = self
            .open
            .iter()
            .find(|open| entry.from == Side::Agent && Some(&*open.id) == message.id());
        let answers = asked.map(|open| open.method.clone()).filter(|_| role == Role::Answer);
        let (mut value, session) = (message.value(), self.likely_session());
        let before = value.clone();
        let is_fit = stand_ins::fill_in(&mut value, answers.as_deref(), &session, &self.cwd);
        if value != before {
            entry.body = Body::Message((&value).into());
            self.tally
                .add("supplied parts that a message needs and the log leaves out", entry.line);
        }
        is_fit
    }

    fn client_message(&mut self, message: &Message, role: Role) -> bool {
        let Some(method) = message.method() else { return role == Role::Answer || self.is_whole };
        let session = session_of(message);
        if method == INITIALIZE {
            self.close_connection();
            self.is_initialized = true;
        }
        self.initialize();
        match &session {
            Some(session) if opens_session(method) => drop(self.sessions.insert(session.clone())),
            Some(session) if !self.is_whole => self.open_session(session),
            _ => {}
        }
        if method == PROMPT && !self.is_whole {
            self.answer_owed();
            self.answer_open(|open| open.session == session);
        }
        if method == CANCEL {
            self.open_turn(false);
            let cancelled = self.open.iter_mut().filter(|open| open.session == session);
            cancelled.for_each(|open| open.is_cancelled = true);
            self.owed.iter_mut().for_each(|(_, is_cancelled)| *is_cancelled = true);
        }
        self.has_had_turn |= method == PROMPT;
        self.session = session.clone().or(self.session.take());
        if let (Some(id), Role::Request { is_answered }) = (message.id(), role) {
            let (id, method) = (id.to_owned(), method.to_owned());
            let awaits_orphan = !is_answered
                && method == PROMPT
                && self.orphan_ahead().is_some_and(|it| it.1 == Some(PROMPT));
            let is_answered_later = is_answered || awaits_orphan;
            self.open.push(Open {
                id,
                method,
                session,
                is_answered_later,
                awaits_orphan,
                ..Open::default()
            });
        }
        true
    }

    fn agent_message(&mut self, message: &mut Message, role: Role) -> bool {
        let Some(method) = message.method() else { return self.agent_answer(message, role) };
        let is_in_turn = self.open.iter().any(|open| matches!(&*open.method, PROMPT | LOAD));
        if !is_in_turn && !self.is_whole {
            self.initialize();
            self.session = session_of(message).or(self.session.take());
            let kind = update_kind(message).unwrap_or_default();
            let is_content =
                kind.ends_with("_chunk") || kind.starts_with("tool_call") || kind == "plan";
            let is_loaded = kind == "user_message_chunk" && self.load_ahead();
            if !is_loaded && (is_content || methods::is_request(method)) {
                self.open_turn(method == PERMISSION);
            } else if let Some(session) = session_of(message) {
                self.open_session(&session);
            }
        }
        if role == (Role::Request { is_answered: false }) {
            self.owed.push((message.value(), false));
        }
        true
    }

    fn agent_answer(&mut self, answer: &mut Message, role: Role) -> bool {
        let Some(id) = answer.id().filter(|id| *id != "null").map(str::to_owned) else {
            self.initialize();
            return true;
        };
        let is_open = |open: &Open| open.id == id;
        if role == Role::Orphan && !self.open.iter().any(is_open) {
            let value = answer.value();
            let needs_login =
                value["error"]["code"] == -32000 && self.sessions.is_empty() && self.is_initialized;
            let failed = value.get("error").map(|_| if needs_login { NEW_SESSION } else { PROMPT });
            let turn = self.open.iter().find(|open| open.method == PROMPT);
            match (answer.answers().or(failed), turn) {
                _ if self.is_whole => return true,
                (Some(PROMPT), Some(turn)) if turn.awaits_orphan => {
                    *answer = answer.with_id(&turn.id);
                }
                (Some(INITIALIZE), _) => {
                    self.close_connection();
                    self.is_initialized = true;
                    self.ask(Some(id), INITIALIZE, self.handshake.0.clone());
                }
                (Some(NEW_SESSION), _) => {
                    self.initialize();
                    self.ask(Some(id), NEW_SESSION, json!({"cwd": self.cwd, "mcpServers": []}));
                }
                (Some(PROMPT), None) => self.prompt(Some(id)),
                // Where the log has the start and the turn's own end, a stray response is the agent's doing.
                (_, turn) => {
                    return turn
                        .is_some_and(|turn| turn.is_answered_later && self.supplied_ids == 0);
                }
            }
        }
        if let Some(at) = self.open.iter().position(|open| Some(&*open.id) == answer.id())
            && opens_session(&self.open.remove(at).method)
            && let Some(session) = answer.value()["result"]["sessionId"].as_str()
        {
            self.sessions.insert(session.to_owned());
            self.session = Some(session.to_owned());
        }
        true
    }
}

fn session_of(message: &Message) -> Option<String> {
    Fields::of(message.params()?)?.parse("sessionId")
}

fn update_kind(message: &Message) -> Option<String> {
    Fields::of(Fields::of(message.params()?)?.get("update")?)?.parse("sessionUpdate")
}
