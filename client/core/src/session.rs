//! One session's state, and how acts and messages find their session.

use std::collections::VecDeque;

use crate::card::Cards;
use crate::config::{Config, Wish};
use crate::context::Context;
use crate::files::Touched;
use crate::history::Replay;
use crate::prompt::Prompt;
use crate::rpc::{invalid, required};
use crate::text::Messages;
use crate::turn::{Stage, Turn};
use crate::{CallId, Client, Failure, Opened, PlanEntry, Policy, SessionId, Time, TurnId, Usage};

pub(crate) struct Session {
    pub id: SessionId,
    /// False until the agent has answered the load or resume.
    pub open: bool,
    pub config: Config,
    /// Starts as the setting; approving a plan changes it.
    pub policy: Option<Policy>,
    /// What the client still has to set, the first of it in flight. Prompts wait for these.
    pub wishes: VecDeque<Wish>,
    pub queue: VecDeque<Prompt>,
    pub preamble_due: bool,
    pub relay: Vec<String>,
    /// The running turn, or else the last.
    pub turn: Option<Turn>,
    /// The turn of each prompt so far.
    pub prompts: Vec<TurnId>,
    pub replay: Option<Replay>,
    pub messages: Messages,
    pub cards: Cards,
    pub touched: Touched,
    /// The task list with its ids, for an agent that sends only what has changed.
    pub todos: Vec<(String, PlanEntry)>,
    /// The session's running totals, for an agent that reports those. `None` if unknown.
    pub totals: Option<Usage>,
}

/// A subagent that has a session id of its own (CURSOR-9).
#[derive(Clone)]
pub(crate) struct Child {
    pub parent: SessionId,
    pub call: CallId,
}

impl Session {
    pub fn new(id: SessionId, how: Opened, cx: &Context) -> Self {
        Self {
            id,
            open: false,
            config: Config::default(),
            policy: cx.settings.policy,
            wishes: VecDeque::new(),
            queue: VecDeque::new(),
            preamble_due: false,
            relay: Vec::new(),
            turn: None,
            prompts: Vec::new(),
            replay: (how == Opened::Loaded).then(Replay::default),
            messages: Messages::default(),
            cards: Cards::default(),
            touched: Touched::default(),
            todos: Vec::new(),
            totals: (how == Opened::New).then(Usage::default),
        }
    }

    /// The turn that has started and not ended, even one rebuilt from history.
    pub fn open_turn(&self) -> Option<TurnId> {
        self.turn.as_ref().filter(|turn| turn.stage != Stage::Ended).map(|turn| turn.id)
    }

    /// The turn that the agent is working on, or that waits for the user's answers.
    pub fn live_turn(&mut self) -> Option<&mut Turn> {
        self.turn.as_mut().filter(|turn| turn.is_live())
    }

    pub fn is_busy(&self) -> bool {
        self.turn.as_ref().is_some_and(Turn::is_live) || !self.queue.is_empty()
    }

    pub fn is_cancelling(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.is_live() && turn.cancel_by.is_some())
    }

    /// Plan mode is the client's job where the agent has none (POLICY-6).
    pub fn plans_by_instruction(&self, cx: &Context) -> bool {
        self.policy == Some(Policy::Plan) && cx.habits.lacks_plan_mode
    }

    pub fn deadline(&self) -> Option<Time> {
        let cancel = self.turn.as_ref().filter(|turn| turn.is_live()).and_then(|it| it.cancel_by);
        cancel.or(self.replay.as_ref().and_then(|replay| replay.settles_at))
    }
}

impl Client {
    /// The open session that an act is about.
    pub(crate) fn session(&self, id: Option<&SessionId>) -> Result<&Session, Failure> {
        let id = id.or(self.current.as_ref()).ok_or_else(|| Failure::new("No session is open"))?;
        match self.sessions.get(id) {
            Some(session) if session.open => Ok(session),
            Some(_) => Err(Failure::new(format!("Session `{id}` is loading; wait for it"))),
            None => Err(Failure::new(format!("Session `{id}` is not open"))),
        }
    }

    /// The session that a message of the agent's belongs in, with the call of its subagent.
    pub(crate) fn route(&self, id: &str) -> Option<(SessionId, Option<CallId>)> {
        match self.sessions.get(id) {
            Some(session) => Some((session.id.clone(), None)),
            None => self.children.get(id).map(|it| (it.parent.clone(), Some(it.call.clone()))),
        }
    }

    /// The session of a request, which has to be known (FS-10).
    pub(crate) fn requester(&self, params: &serde_json::Value) -> Result<SessionId, Failure> {
        let id = required(params, "sessionId")?;
        let known = self.route(id).map(|(session, _)| session);
        known.ok_or_else(|| invalid(format!("There is no session `{id}`")))
    }

    pub(crate) fn session_timeout(&mut self, id: &SessionId) {
        match self.sessions.get_mut(id) {
            Some(session) if session.replay.is_some() => session.end_replay(&mut self.cx),
            _ => self.cancel_unanswered(id),
        }
    }
}
