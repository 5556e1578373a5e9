//! The state machine's surface: `handle_*` takes input, `poll_*` gives output.
//!
//! The work itself is in the modules named after it, each with its own `impl Client`.

use std::collections::{BTreeMap, HashMap, VecDeque};

use serde_json::Value;

use crate::ask::Ask;
use crate::auth::Login;
use crate::context::Context;
use crate::handshake::{Agent, Capabilities};
use crate::open::Opening;
use crate::process::{Connection, Process, Restart};
use crate::prompt::Prompt;
use crate::provider::antigravity::print::Bridge;
use crate::rpc::Pending;
use crate::session::{Child, Session};
use crate::stderr::Stderr;
use crate::terminal::Terminal;
use crate::wire::{LINE_LIMIT, Line, Lines};
use crate::{
    Act, AskId, CallId, Completion, Effect, EffectId, Event, Exit, Failure, SessionId, Settings,
    TerminalId, Time, files, policy,
};

/// One connection to one agent.
///
/// After each `handle_*` call, the host drains [`poll_effect`](Self::poll_effect) and
/// [`poll_event`](Self::poll_event), and sets its timer by [`poll_timeout`](Self::poll_timeout).
pub struct Client {
    pub(crate) cx: Context,
    pub(crate) capabilities: Capabilities,
    pub(crate) agent: Agent,
    pub(crate) connection: Connection,
    pub(crate) process: Process,
    pub(crate) restart: Option<Restart>,
    /// Stands between the client and an agent that does not speak ACP.
    pub(crate) bridge: Option<Bridge>,
    pub(crate) stdout: Lines,
    pub(crate) stderr: Stderr,

    pub(crate) next_request: u64,
    pub(crate) pending: BTreeMap<u64, Pending>,
    /// Acts that wait for the handshake.
    pub(crate) deferred: VecDeque<Act>,
    /// The user's acts have ended.
    pub(crate) finishing: bool,
    /// When to stop waiting for the last answers.
    pub(crate) finish_by: Option<Time>,
    /// A cancel went unanswered, so `start` may replace the agent.
    pub(crate) stuck: bool,

    pub(crate) sessions: BTreeMap<SessionId, Session>,
    pub(crate) current: Option<SessionId>,
    pub(crate) children: HashMap<SessionId, Child>,
    /// Prompts and relayed text that wait for a session to open.
    pub(crate) unplaced: Vec<Prompt>,
    pub(crate) unplaced_relay: Vec<String>,
    /// Notifications for a session that the agent has not named yet (BUG-14).
    pub(crate) early: Vec<(String, Value)>,
    /// What `/auth` retries.
    pub(crate) needs_login: Option<Opening>,

    pub(crate) asks: BTreeMap<AskId, Ask>,
    pub(crate) terminals: BTreeMap<TerminalId, Terminal>,
    pub(crate) terminals_made: u64,
    /// Unsaved text by path (FS-4).
    pub(crate) buffers: HashMap<String, String>,
}

/// Why an effect was asked for.
pub(crate) enum Job {
    Read(files::Read),
    Write(files::Write),
    /// The text of a file that a call is about to overwrite.
    Before {
        session: SessionId,
        call: CallId,
    },
    Check(AskId, policy::Check),
    Terminal {
        request: Value,
        terminal: TerminalId,
    },
    Login(Login),
    Complete {
        prefix: String,
    },
    Bridge,
    /// The earlier turns of a session to resume.
    History(Opening),
}

impl Client {
    /// Performs the `start` act: asks for the launch, and reports `done` after the handshake.
    /// Acts given before then wait for it.
    pub fn new(settings: Settings, now: Time) -> Self {
        let mut client = Self::idle(Context::new(settings, now));
        client.start();
        client.advance();
        client
    }

    pub(crate) fn idle(cx: Context) -> Self {
        Self {
            capabilities: Capabilities::new(&cx.settings),
            cx,
            agent: Agent::default(),
            connection: Connection::Down(Failure::new("The agent has not been started")),
            process: Process::Gone,
            restart: None,
            bridge: None,
            stdout: Lines::default(),
            stderr: Stderr::default(),
            next_request: 0,
            pending: BTreeMap::new(),
            deferred: VecDeque::new(),
            finishing: false,
            finish_by: None,
            stuck: false,
            sessions: BTreeMap::new(),
            current: None,
            children: HashMap::new(),
            unplaced: Vec::new(),
            unplaced_relay: Vec::new(),
            early: Vec::new(),
            needs_login: None,
            asks: BTreeMap::new(),
            terminals: BTreeMap::new(),
            terminals_made: 0,
            buffers: HashMap::new(),
        }
    }

    /// Takes an act of the user.
    pub fn handle_act(&mut self, act: Act, now: Time) {
        self.cx.now = now;
        self.deferred.push_back(act);
        self.advance();
    }

    /// The user's acts have ended: finishes the prompts in hand, then stops the agent.
    pub fn finish(&mut self, now: Time) {
        self.cx.now = now;
        self.finishing = true;
        self.cancel_asks(|ask| ask.shown);
        self.advance();
    }

    /// Takes bytes from the agent's stdout, split anywhere.
    pub fn handle_bytes(&mut self, mut bytes: &[u8], now: Time) {
        self.cx.now = now;
        while let Some(line) = self.stdout.next(&mut bytes, LINE_LIMIT) {
            match line {
                Line::Whole(line) => self.receive_line(&line),
                Line::TooLong(_) => {
                    let message = format!("The agent sent a line over {} MiB", LINE_LIMIT >> 20);
                    self.cx.warn(None, &message);
                    self.give_up(Failure::new(message));
                    self.advance();
                }
            }
        }
    }

    /// Takes bytes from the agent's stderr, split anywhere.
    pub fn handle_stderr(&mut self, bytes: &[u8]) {
        self.receive_stderr(bytes);
        self.advance();
    }

    /// The agent's stdout has ended. If the agent lives on, the client stops it.
    pub fn handle_stdout_end(&mut self, now: Time) {
        self.cx.now = now;
        let rest = self.stdout.rest();
        self.receive_line(&rest);
        self.lost_pipe("stdout");
    }

    /// The agent's stdin has refused a write. If the agent lives on, the client stops it.
    pub fn handle_stdin_end(&mut self, now: Time) {
        self.cx.now = now;
        self.lost_pipe("stdin");
    }

    /// The agent has exited, and all that it wrote has been handed in.
    pub fn handle_exit(&mut self, exit: Exit, now: Time) {
        self.cx.now = now;
        let rest = std::mem::take(&mut self.stdout).rest();
        self.receive_line(&rest);
        self.exited(exit);
        self.advance();
    }

    /// The agent could not be started. No exit follows.
    pub fn handle_launch_failure(&mut self, reason: &str, now: Time) {
        self.cx.now = now;
        self.process = Process::Gone;
        self.disconnect(Failure::new(reason));
        self.advance();
    }

    /// Takes the result of an effect.
    pub fn handle_completion(&mut self, id: EffectId, completion: Completion, now: Time) {
        self.cx.now = now;
        match self.cx.jobs.remove(&id) {
            Some(Job::Read(read)) => self.file_read(read, completion),
            Some(Job::Write(write)) => self.file_written(write, completion),
            Some(Job::Before { session, call }) => self.before_read(&session, &call, completion),
            Some(Job::Check(ask, check)) => self.checked(ask, check, completion),
            Some(Job::Terminal { request, terminal }) => {
                self.terminal_started(&request, &terminal, completion);
            }
            Some(Job::Login(login)) => self.login_ended(login, completion),
            Some(Job::Complete { prefix }) => self.paths_listed(&prefix, completion),
            Some(Job::History(opening)) => self.history_read(opening, completion),
            Some(Job::Bridge) => {
                self.bridge.iter_mut().for_each(|it| it.completed(&completion, now))
            }
            None => {}
        }
        self.advance();
    }

    /// Takes output of a terminal's command, split anywhere.
    pub fn handle_terminal_output(&mut self, terminal: &TerminalId, bytes: &[u8]) {
        self.terminal_wrote(terminal, bytes);
    }

    /// A terminal's command has exited, and all its output has been handed in.
    pub fn handle_terminal_exit(&mut self, terminal: &TerminalId, exit: Exit) {
        self.terminal_exited(terminal, exit);
    }

    /// Acts on the timers that are due. Calling it early does no harm.
    pub fn handle_timeout(&mut self, now: Time) {
        self.cx.now = now;
        self.process_timeout();
        self.open_timeout();
        let due = |session: &&Session| session.deadline().is_some_and(|at| at <= now);
        for id in self.sessions.values().filter(due).map(|it| it.id.clone()).collect::<Vec<_>>() {
            self.session_timeout(&id);
        }
        if let Some(bridge) = &mut self.bridge {
            bridge.timeout(now);
        }
        self.advance();
    }

    /// The next thing for the host to do.
    pub fn poll_effect(&mut self) -> Option<Effect> {
        self.cx.effects.pop_front()
    }

    /// The next thing to show.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.cx.events.pop_front()
    }

    /// When to call [`handle_timeout`](Self::handle_timeout).
    pub fn poll_timeout(&self) -> Option<Time> {
        let bridge = self.bridge.as_ref().and_then(Bridge::deadline);
        let open = self.open_deadline().map(|(by, _)| by);
        let own =
            [self.connection.deadline(), self.process.deadline(), self.finish_by, bridge, open];
        own.into_iter().flatten().chain(self.sessions.values().filter_map(Session::deadline)).min()
    }

    /// Whether [`finish`](Self::finish) is complete: the agent is gone and nothing more will happen.
    pub fn is_finished(&self) -> bool {
        let down =
            matches!((&self.connection, &self.process), (Connection::Down(_), Process::Gone));
        self.finishing && down && self.cx.jobs.is_empty()
    }

    /// Whether a prompt is running, or will run with no further act.
    pub fn has_prompts(&self) -> bool {
        let placing = !self.unplaced.is_empty() && self.is_opening();
        let waiting = !self.deferred.is_empty() || self.restart.is_some();
        placing || waiting || self.sessions.values().any(Session::is_busy)
    }

    /// The settings in force, which change when a later `start` takes effect.
    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    /// Does whatever the last input has made possible.
    pub(crate) fn advance(&mut self) {
        loop {
            self.start_turns();
            if self.pump_bridge() {
                continue;
            }
            let waiting = matches!(self.connection, Connection::Handshake { .. });
            if !waiting
                && self.restart.is_none()
                && let Some(act) = self.deferred.pop_front()
            {
                self.perform(act);
            } else if !self.wind_down() {
                break;
            }
        }
    }
}
