//! `fs/*` requests. The host opens files behind the fence; this is all the rest (FS, FENCE-7, 8, 11).

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use crate::client::Job;
use crate::context::Context;
use crate::diff::Diff;
use crate::json::Lenient;
use crate::rpc::{INTERNAL_ERROR, NOT_FOUND, error, invalid, required};
use crate::session::Session;
use crate::{CallId, Client, Completion, Effect, Failure, SessionId};

pub(crate) struct Read {
    request: Value,
    session: SessionId,
    path: String,
    line: Option<u64>,
    limit: Option<u64>,
}

pub(crate) struct Write {
    request: Value,
    session: SessionId,
    path: String,
    text: String,
}

/// What a session's `fs/*` requests have shown, by normal path.
#[derive(Default)]
pub(crate) struct Touched {
    requested: HashSet<String>,
    empty: HashSet<String>,
    /// The old and new text of writes that no call has claimed yet.
    writes: HashMap<String, (Option<String>, String)>,
}

impl Touched {
    pub fn was_empty(&self, path: &str) -> bool {
        self.empty.contains(path)
    }

    pub fn take_write(&mut self, path: &str) -> Option<Diff> {
        self.writes.remove(path).map(|(old, new)| Diff::new(path.into(), old, new))
    }

    fn found(&mut self, path: &str, text: Option<&str>) {
        match text {
            Some("") => self.empty.insert(path.into()),
            _ => self.empty.remove(path),
        };
    }
}

impl Session {
    /// Warns once if the agent has used a file without the client (FENCE-11).
    pub fn check_reach(&self, cx: &mut Context, id: &CallId) {
        let call = self.cards.get(id).filter(|call| {
            matches!(call.kind.as_str(), "read" | "edit" | "delete") && call.status == "completed"
        });
        if cx.is_fenced()
            && !cx.warned_unfenced
            && let Some(path) = call.and_then(|call| call.path(cx))
            && !self.touched.requested.contains(&path)
        {
            cx.warned_unfenced = true;
            let message =
                format!("The agent reached `{path}` by itself, so the fence does not hold it");
            cx.warn(Some(&self.id), message);
        }
    }
}

fn optional_count(params: &Value, name: &str) -> Result<Option<u64>, Failure> {
    match &params[name] {
        Value::Null => Ok(None),
        value => {
            value.count().map(Some).ok_or_else(|| invalid(format!("`{name}` must be a count")))
        }
    }
}

/// `limit` lines from `line` on, with their line ends. Line 0 acts as 1.
fn excerpt(text: &str, line: Option<u64>, limit: Option<u64>) -> String {
    let size = |count: u64| usize::try_from(count).unwrap_or(usize::MAX);
    let lines = text.split_inclusive('\n').skip(size(line.unwrap_or(1).saturating_sub(1)));
    lines.take(size(limit.unwrap_or(u64::MAX))).collect()
}

impl Client {
    fn normal_path(&self, path: &str) -> Result<String, Failure> {
        let normal = self.cx.fence.as_ref().and_then(|fence| fence.normalize(path).ok());
        normal.ok_or_else(|| invalid(format!("`{path}` is not a valid absolute path")))
    }

    /// The session of a file request, and its path in normal form.
    fn file_request(&mut self, params: &Value) -> Result<(SessionId, String), Failure> {
        let (id, path) = (self.requester(params)?, self.normal_path(required(params, "path")?)?);
        if let Some(session) = self.sessions.get_mut(&id).filter(|_| self.cx.is_fenced()) {
            session.touched.requested.insert(path.clone());
        }
        Ok((id, path))
    }

    /// Tells the user as well as the agent, which may garble the reason (GEMINI-4).
    pub(crate) fn refuse(
        &mut self,
        session: &SessionId,
        request: &Value,
        what: &str,
        failure: Failure,
    ) {
        self.cx.warn(Some(session), format!("The agent could not {what}: {failure}"));
        self.respond(request, Err(failure));
    }

    pub(crate) fn read_file(&mut self, request: &Value, params: &Value) -> Result<(), Failure> {
        let (line, limit) = (optional_count(params, "line")?, optional_count(params, "limit")?);
        let (session, path) = self.file_request(params)?;
        let read = Read { request: request.clone(), session, path: path.clone(), line, limit };
        // Even a file with unsaved text has to pass the fence first.
        self.cx.ask_host(Job::Read(read), |id| Effect::ReadFile { id, path });
        Ok(())
    }

    pub(crate) fn file_read(&mut self, read: Read, completion: Completion) {
        let Read { request, session, path, line, limit } = read;
        let Completion::File { path: resolved, text } = completion else {
            return self.refuse(&session, &request, "read a file", completion.failure());
        };
        let unsaved = self.buffers.get(&path).or_else(|| self.buffers.get(&resolved));
        let text = unsaved.or(text.as_ref()).map(String::as_str);
        if let Some(session) = self.sessions.get_mut(&session) {
            session.touched.found(&path, text);
        }
        let result = match text.or(self.cx.habits.reads_missing_as_empty.then_some("")) {
            Some(text) => Ok(json!({"content": excerpt(text, line, limit)})),
            None => Err(error(NOT_FOUND, format!("There is no file `{path}`"))),
        };
        self.respond(&request, result);
    }

    pub(crate) fn write_file(&mut self, request: &Value, params: &Value) -> Result<(), Failure> {
        let text = required(params, "content")?.to_owned();
        let (session, path) = self.file_request(params)?;
        let plans = self.sessions.get(&session).is_some_and(|it| it.plans_by_instruction(&self.cx));
        if self.cx.settings.read_only || plans {
            self.refuse(&session, request, "write a file", invalid("the session is read-only"));
            return Ok(());
        }
        let write =
            Write { request: request.clone(), session, path: path.clone(), text: text.clone() };
        self.cx.ask_host(Job::Write(write), |id| Effect::WriteFile { id, path, text });
        Ok(())
    }

    pub(crate) fn file_written(&mut self, write: Write, completion: Completion) {
        let Write { request, session, path, text } = write;
        let Completion::File { path: resolved, text: old } = completion else {
            return self.refuse(&session, &request, "write a file", completion.failure());
        };
        // The unsaved text is what the agent has just edited; kept, it would hide the edit.
        let unsaved = self.buffers.remove(&path).or(self.buffers.remove(&resolved));
        if let Some(Session { touched, .. }) = self.sessions.get_mut(&session) {
            let old = unsaved.or(old);
            touched.found(&path, old.as_deref());
            touched.writes.insert(path, (old, text));
        }
        self.respond(&request, Ok(json!({})));
    }

    /// The `buffer` act.
    pub(crate) fn set_buffer(&mut self, path: &str, text: Option<String>) -> Result<(), Failure> {
        let path = self.cx.absolute(path);
        self.normal_path(&path)?;
        match text {
            Some(text) => self.buffers.insert(path, text),
            None => self.buffers.remove(&path),
        };
        Ok(())
    }
}

impl Completion {
    /// Why an effect did not give what was asked for.
    pub(crate) fn reason(self) -> String {
        match self {
            Self::Refused(reason) | Self::Failed(reason) => reason,
            _ => "the host gave the wrong kind of result".into(),
        }
    }

    /// The same, as an error for the agent. It is never -32000, which asks for a login (FENCE-7).
    pub(crate) fn failure(self) -> Failure {
        match self {
            Self::Refused(reason) => invalid(reason),
            other => error(INTERNAL_ERROR, other.reason()),
        }
    }
}
