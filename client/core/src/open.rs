//! Opening and closing sessions (SESS, CHAT-2 to 5).

use std::mem;

use serde_json::{Value, json};

use crate::auth::Login;
use crate::client::Job;
use crate::context::ForAct;
use crate::json::Lenient;
use crate::rpc::{AUTH_REQUIRED, Pending};
use crate::session::Session;
use crate::turn::Verdict;
use crate::{
    Client, Completion, Effect, Event, Failure, Journal, Opened, PastTurn, SessionId, Time,
    TurnStatus,
};

/// An attempt to open a session.
pub(crate) struct Opening {
    act: ForAct,
    how: Opened,
    /// Known beforehand, unless the session is new.
    session: Option<SessionId>,
    /// The session to close afterwards, for `select`.
    replaces: Option<SessionId>,
    /// The same session as it was, to put back if loading fails (CHAT-5).
    previous: Option<Box<Session>>,
    /// For a resume, what the host's journal has of the session, once it has said.
    past: Option<Vec<PastTurn>>,
    /// If it fails, a new session opens instead.
    falls_back: bool,
    tried_login: bool,
    retried: bool,
    /// When to stop waiting for the answer.
    by: Time,
}

impl Opening {
    pub fn new(act: ForAct) -> Self {
        Self {
            act,
            how: Opened::New,
            session: None,
            replaces: None,
            previous: None,
            past: None,
            falls_back: false,
            tried_login: false,
            retried: false,
            by: Time::ZERO,
        }
    }

    fn earlier(act: ForAct, how: Opened, session: SessionId) -> Self {
        Self { how, session: Some(session), ..Self::new(act) }
    }
}

impl Client {
    fn openings(&self) -> impl Iterator<Item = &Opening> {
        let requests = self.pending.values().filter_map(|pending| match pending {
            Pending::Open(opening) => Some(opening),
            Pending::Authenticate(login) => login.retry.as_ref(),
            _ => None,
        });
        requests.chain(self.cx.jobs.values().filter_map(|job| match job {
            Job::Login(login) => login.retry.as_ref(),
            Job::History(opening) => Some(opening),
            _ => None,
        }))
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.openings().next().is_some()
    }

    /// When the first of the requests to open a session is overdue, and its id.
    pub(crate) fn open_deadline(&self) -> Option<(Time, u64)> {
        let deadline = |(id, pending): (&u64, &Pending)| match pending {
            Pending::Open(opening) => Some((opening.by, *id)),
            _ => None,
        };
        self.pending.iter().filter_map(deadline).min()
    }

    pub(crate) fn open_timeout(&mut self) {
        let overdue = self.open_deadline().filter(|(by, _)| *by <= self.cx.now);
        if let Some(pending) = overdue.and_then(|(_, id)| self.pending.remove(&id)) {
            let limit = self.cx.settings.timers.open;
            let message = format!("The agent did not open the session within {limit} ms");
            self.answered(pending, Err(Failure::new(message)));
        }
    }

    /// Whether the agent is about to name a session.
    pub(crate) fn expects_session(&self) -> bool {
        self.openings().any(|opening| opening.how == Opened::New)
            || self.pending.values().any(|it| matches!(it, Pending::Other { fork: true }))
    }

    /// Refuses while the user's own load is under way (CHAT-4).
    pub(crate) fn require_not_loading(&self) -> Result<(), Failure> {
        if self.openings().any(|opening| opening.how != Opened::New && !opening.falls_back) {
            return Err(Failure::new("A session is loading; wait for it"));
        }
        Ok(())
    }

    /// The best way that the agent has to open an earlier session.
    fn way_to_reopen(&self) -> Opened {
        let resumes =
            !self.agent.can("loadSession") && self.agent.can("sessionCapabilities.resume");
        if resumes { Opened::Resumed } else { Opened::Loaded }
    }

    pub(crate) fn open_earlier(&mut self, act: ForAct, how: Opened, session: SessionId) {
        self.open(Opening::earlier(act, how, session));
    }

    pub(crate) fn select(&mut self, act: ForAct, session: SessionId) -> Result<(), Failure> {
        self.require_not_loading()?;
        let replaces = self.current.clone().filter(|current| *current != session);
        let busy = self.session(None).is_ok_and(Session::is_busy);
        if busy || self.asks.values().any(|ask| ask.session == self.current) {
            return Err(Failure::new("Finish or cancel the turn before switching sessions"));
        }
        self.open(Opening { replaces, ..Opening::earlier(act, self.way_to_reopen(), session) });
        Ok(())
    }

    /// Opens a session for the prompts that have none, unless one is on its way.
    pub(crate) fn open_for_prompts(&mut self) {
        if self.unplaced.is_empty() || self.is_opening() {
            return;
        }
        let opening = match self.cx.settings.reopen.take() {
            Some(id) => {
                Opening { falls_back: true, ..Opening::earlier(None, self.way_to_reopen(), id) }
            }
            None => self.needs_login.take().unwrap_or_else(|| Opening::new(None)),
        };
        self.open(opening);
    }

    pub(crate) fn open(&mut self, mut opening: Opening) {
        let (method, allowed) = match opening.how {
            Opened::New => ("session/new", Ok(())),
            Opened::Loaded => ("session/load", self.agent.require("loadSession")),
            Opened::Resumed => ("session/resume", self.agent.require("sessionCapabilities.resume")),
        };
        if let Err(failure) = allowed {
            return self.open_failed(opening, failure);
        }
        if let Some(id) = opening.session.clone() {
            if self.sessions.get(&id).is_some_and(|session| session.is_busy() || !session.open) {
                let failure = Failure::new(format!("Session `{id}` is busy; wait for it"));
                return self.open_failed(opening, failure);
            }
            let has_journal =
                matches!(self.cx.settings.journal, Some(Journal::Enabled(true) | Journal::File(_)));
            if has_journal && opening.how == Opened::Resumed && opening.past.is_none() {
                let read = |effect| Effect::ReadHistory { id: effect, session: id };
                return self.cx.ask_host(Job::History(opening), read);
            }
            // History comes before the answer, so the session has to exist by then (BUG-15).
            let session = Session::new(id.clone(), opening.how, &self.cx);
            opening.previous = self.sessions.insert(id, session).map(|mut previous| {
                previous.end_replay(&mut self.cx);
                Box::new(previous)
            });
        }
        opening.by = self.cx.after(self.cx.settings.timers.open);
        let mut params = json!({"cwd": self.cx.settings.cwd, "mcpServers": self.mcp_servers()});
        let roots = self.additional_directories();
        if !roots.is_empty() {
            params["additionalDirectories"] = roots.into();
        }
        match (&opening.session, self.cx.provider.session_meta()) {
            (Some(id), _) => params["sessionId"] = id.as_str().into(),
            (None, Some(meta)) => params["_meta"] = meta,
            (None, None) => {}
        }
        self.request(method, params, Pending::Open(opening));
    }

    pub(crate) fn history_read(&mut self, opening: Opening, completion: Completion) {
        let past = if let Completion::History(turns) = completion { turns } else { Vec::new() };
        self.open(Opening { past: Some(past), ..opening });
    }

    /// The extra roots to send: no duplicates, and not the workspace (SESS-10, SESS-25).
    fn additional_directories(&mut self) -> Vec<String> {
        let workspace = self.cx.absolute(&self.cx.settings.cwd);
        let mut roots = Vec::new();
        for root in &self.cx.settings.additional_directories {
            let root = self.cx.absolute(root);
            if root != workspace && !roots.contains(&root) {
                roots.push(root);
            }
        }
        if !roots.is_empty() && !self.agent.can("sessionCapabilities.additionalDirectories") {
            self.cx
                .warn(None, "The agent takes no additional directories, so it is not told of them");
            roots.clear();
        }
        roots
    }

    pub(crate) fn opened(&mut self, mut opening: Opening, result: Result<Value, Failure>) {
        let named = result.and_then(|answer| {
            let id =
                opening.session.clone().or_else(|| answer["sessionId"].as_str().map(Into::into));
            Ok((id.ok_or_else(|| Failure::new("The agent's answer names no session"))?, answer))
        });
        match named {
            Ok((id, answer)) => {
                if let Some(session) = self.sessions.get_mut(&id).filter(|it| !it.open)
                    && let Some(past) = opening.past
                {
                    session.retell(&mut self.cx, past);
                }
                self.adopt(&id, opening.how, &answer, true);
                self.cx.done(opening.act, Ok(()));
                if let Some(old) = opening.replaces {
                    self.leave(old);
                }
            }
            Err(failure) => {
                // Another answer may have opened the same session meanwhile.
                let is_open = |id: &&SessionId| self.sessions.get(*id).is_some_and(|it| it.open);
                if let Some(id) = opening.session.as_ref().filter(|id| !is_open(id)) {
                    if let Some(mut failed) = self.sessions.remove(id) {
                        failed.abandon_replay(&mut self.cx);
                    }
                    self.sessions.extend(opening.previous.take().map(|it| (id.clone(), *it)));
                }
                self.retry_or_fail(opening, failure);
            }
        }
        self.replay_early();
    }

    fn retry_or_fail(&mut self, opening: Opening, failure: Failure) {
        let passing = self.cx.habits.passing_failure.is_some_and(|it| failure.words().contains(it));
        let method = self.cx.settings.auth_method.clone();
        // The code alone decides: agents list methods even when no login is needed (BUG-13).
        match (failure.code == Some(AUTH_REQUIRED), method) {
            // Only once, since `authenticate` can succeed and change nothing (GEMINI-24).
            (true, Some(method)) if !opening.tried_login => {
                let retry = Opening { tried_login: true, ..opening };
                self.log_in(&method, Login::new(None, Some(retry)));
            }
            (true, _) => self.await_login(opening, failure),
            _ if passing && !opening.retried => self.open(Opening { retried: true, ..opening }),
            _ => self.open_failed(opening, failure),
        }
    }

    /// Leaves the login to the user. Queued prompts wait for it.
    pub(crate) fn await_login(&mut self, opening: Opening, failure: Failure) {
        if !self.is_connected() {
            return self.open_failed(opening, failure);
        }
        self.ask_for_login(failure.message.clone());
        match opening.act {
            Some(_) => self.cx.done(opening.act, Err(failure)),
            None => self.cx.warn_of(None, "No session could be opened", failure),
        }
        self.needs_login = Some(Opening { act: None, ..opening });
    }

    fn open_failed(&mut self, opening: Opening, failure: Failure) {
        if opening.falls_back && self.is_connected() {
            self.cx.warn_of(
                None,
                "The earlier session is not available, so a new one opens",
                failure,
            );
            return self.open(Opening::new(None));
        }
        let drops_prompts = !self.is_opening() && !mem::take(&mut self.unplaced).is_empty();
        if drops_prompts || opening.act.is_none() {
            self.cx.warn_of(None, "No session could be opened", failure.clone());
        }
        self.cx.done(opening.act, Err(failure));
    }

    pub(crate) fn forked(&mut self, answer: Option<&Value>) {
        if let Some(answer) = answer.filter(|answer| answer["sessionId"].is_string()) {
            self.adopt(&answer["sessionId"].text().into(), Opened::New, answer, false);
        }
        self.replay_early();
    }

    /// Makes a session the open, current one. A fork is new, but not `fresh`.
    fn adopt(&mut self, id: &SessionId, how: Opened, answer: &Value, fresh: bool) {
        let cx = &mut self.cx;
        let session = self.sessions.entry(id.clone());
        let session = session.or_insert_with(|| Session::new(id.clone(), how, cx));
        session.open = true;
        session.preamble_due = fresh && how == Opened::New;
        session.config.take_answer(answer);
        session.load_answered(cx);
        session.queue.extend(self.unplaced.drain(..));
        session.relay.append(&mut self.unplaced_relay);
        cx.emit(Event::SessionOpened { session: id.clone(), how });
        session.show_state(cx);
        (self.current, self.needs_login, cx.settings.reopen) = (Some(id.clone()), None, None);
        self.replay_early();
        self.set_up(id);
    }

    /// Closes a session that the user has moved on from, if only on this side.
    fn leave(&mut self, session: SessionId) {
        if self.close(None, session.clone()).is_err() {
            self.closed(None, &session, Ok(()));
        }
    }

    pub(crate) fn close(&mut self, act: ForAct, session: SessionId) -> Result<(), Failure> {
        self.end_session(act, "close", session)
    }

    pub(crate) fn delete(&mut self, act: ForAct, session: SessionId) -> Result<(), Failure> {
        self.end_session(act, "delete", session)
    }

    fn end_session(&mut self, act: ForAct, verb: &str, session: SessionId) -> Result<(), Failure> {
        self.agent.require(&format!("sessionCapabilities.{verb}"))?;
        if let Some(open) = self.sessions.get_mut(&session) {
            open.queue.clear();
        }
        let (params, id) = (json!({"sessionId": session}), session.clone());
        self.request(&format!("session/{verb}"), params, Pending::Close { act, session });
        // An agent may not finish closing while it waits for us.
        self.cancel_asks(|ask| ask.session.as_ref() == Some(&id));
        Ok(())
    }

    pub(crate) fn closed(&mut self, act: ForAct, id: &SessionId, outcome: Result<(), Failure>) {
        if let (None, Err(failure)) = (act, &outcome) {
            self.cx.warn_of(Some(id), "The previous session was not closed", failure.clone());
        }
        if outcome.is_ok() {
            self.cancel_asks(|ask| ask.session.as_ref() == Some(id));
            self.release_terminals(Some(id));
            self.children.retain(|_, child| child.parent != *id);
            if let Some(mut session) = self.sessions.remove(id) {
                session.abandon_replay(&mut self.cx);
                session.end_turn(&mut self.cx, Verdict::new(TurnStatus::Cancelled));
                self.cx.emit(Event::SessionClosed { session: id.clone() });
            }
            self.current.take_if(|current| current == id);
        }
        self.cx.done(act, outcome);
    }
}
