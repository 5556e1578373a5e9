//! The loop that joins the state machine to the agent's process, the disk and the clock.

mod effects;
mod record;
mod setup;

use std::collections::{HashMap, VecDeque};
use std::future::poll_fn;
use std::io;
use std::process::ExitStatus;
use std::task::Poll;

use tokio::sync::{mpsc, oneshot};
use tokio::task::{self, JoinSet};
use tokio::time::{Instant, sleep_until};
use understudy_client_core::{
    self as core, Act, Completion, EffectId, Event, Journal, Settings, TerminalId, Time,
};

use crate::agent::{Agent, Ready};
use crate::journal::{self, Recorder, Stream};
use crate::process::{self, DRAIN_READS, Output, READ_SIZE};
use crate::terminal::Report;
use setup::Setup;

/// Why no agent could be started.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Settings(#[from] core::SettingsError),
    /// The workspace, or a folder of the fence, is not usable.
    #[error("{0}")]
    Folder(String),
    #[error("cannot start the agent `{command}`: {cause}")]
    Launch { command: String, cause: io::Error },
    /// The file of the `journal` setting cannot be used, and has been left as it was.
    #[error(transparent)]
    Journal(#[from] journal::Error),
}

/// A running agent, and all that it has asked for. Dropping this kills the agent and its terminals.
///
/// It works only while [`next_event`](Self::next_event) is awaited, so a slow reader slows the
/// agent down and nothing piles up. It needs a tokio runtime with I/O and time; one thread is
/// enough.
pub struct Client {
    core: core::Client,
    epoch: Instant,
    setup: Setup,
    /// From later `start` acts. The core takes one up only when the old agent is gone, if at all.
    offered: Vec<Setup>,
    agent: Option<Agent>,
    journal: Option<Recorder>,
    /// What it was opened by.
    journal_setting: Option<Journal>,
    buffer: Vec<u8>,
    /// The bytes of files that are read and not yet sent. `None` once they were too many.
    unsent_text: Option<usize>,
    /// Events that the journal has yet to see, and those that the user has.
    fresh: Vec<Event>,
    events: VecDeque<Event>,
    /// Dropping an entry ends that terminal.
    terminals: HashMap<TerminalId, oneshot::Sender<()>>,
    reporter: mpsc::Sender<Report>,
    reports: mpsc::Receiver<Report>,
    /// Tasks that last as long as a process group does.
    groups: JoinSet<()>,
    jobs: JoinSet<(EffectId, Completion)>,
    login: Option<EffectId>,
    /// The agent has written into a `.git`, so git may now run a program of its choosing.
    git_tampered: bool,
    terminating: bool,
    kill_at: Option<Instant>,
}

impl Client {
    /// Launches the agent. The `done` event of `start` follows the handshake; acts given before
    /// then wait for it.
    pub fn start(mut settings: Settings) -> Result<Self, StartError> {
        settings.journal.get_or_insert(Journal::Enabled(true));
        let setup = Setup::new(&settings)?;
        let (reporter, reports) = mpsc::channel(4);
        let mut client = Self {
            core: core::Client::new(settings, Time::ZERO),
            epoch: Instant::now(),
            setup,
            offered: Vec::new(),
            agent: None,
            journal: None,
            journal_setting: None,
            buffer: vec![0; READ_SIZE],
            unsent_text: Some(0),
            fresh: Vec::new(),
            events: VecDeque::new(),
            terminals: HashMap::new(),
            reporter,
            reports,
            groups: JoinSet::new(),
            jobs: JoinSet::new(),
            login: None,
            git_tampered: false,
            terminating: false,
            kill_at: None,
        };
        // The launch comes first, so that a misspelt command leaves no journal behind.
        while client.agent.is_none()
            && let Some(effect) = client.core.poll_effect()
        {
            match effect {
                core::Effect::Launch(command) => client.agent = Some(effects::launch(command)?),
                effect => client.perform(effect),
            }
        }
        match client.open_journal() {
            // Nobody has asked for the default journal, so the chat can go on without.
            Err(error @ journal::Error::NoHome) => client.warn_of_no_journal(error.to_string()),
            opened => opened?,
        }
        client.perform_effects();
        Ok(client)
    }

    /// Takes an act, after whatever the agent has already written. It gets exactly one
    /// [`Event::Done`].
    pub fn act(&mut self, mut act: Act) {
        self.catch_up();
        if let Act::Start(settings) = &mut act {
            settings.journal = settings.journal.take().or_else(|| self.journal_setting.clone());
            match Setup::new(settings) {
                Ok(setup) => self.offered.push(setup),
                Err(error) => {
                    self.fresh.push(Event::refused(act.name(), error.to_string()));
                    return self.collect(Recorder::note);
                }
            }
        }
        self.core.handle_act(act, self.now());
        self.perform_effects();
    }

    /// No more acts will come: finishes the prompts in hand, cancels what waits for the user, and
    /// ends the agent.
    pub fn finish(&mut self) {
        self.catch_up();
        self.core.finish(self.now());
        self.perform_effects();
    }

    /// Like [`finish`](Self::finish), but sends SIGTERM to the agent and its terminals now.
    pub fn terminate(&mut self) {
        self.terminating = true;
        self.finish();
        self.terminals.clear();
        self.jobs.abort_all();
        if let Some(agent) = &mut self.agent {
            agent.stdin.abandon();
            agent.group.terminate();
            self.kill_at.get_or_insert(Instant::now() + self.setup.grace());
        }
    }

    /// The next event, or `None` once the client has finished and no process is left. Cancel safe.
    pub async fn next_event(&mut self) -> Option<Event> {
        loop {
            if let Some(event) = self.try_event() {
                return Some(event);
            }
            if !self.advance().await {
                return None;
            }
        }
    }

    /// One step of [`next_event`](Self::next_event), for a caller that has to see a login coming:
    /// that starts only in a later step. `false` is the end. Cancel safe.
    pub async fn advance(&mut self) -> bool {
        if self.agent.is_none() && (self.terminating || self.core.is_finished()) {
            self.terminals.clear();
            if self.groups.is_empty() && self.reports.is_empty() {
                return false;
            }
        }
        self.step().await;
        true
    }

    /// The next event, if it is there already.
    pub fn try_event(&mut self) -> Option<Event> {
        // Not in the journal, since that is what has failed.
        let failure = || {
            Some(Event::Warning { session: None, message: self.journal.as_mut()?.take_warning()? })
        };
        self.events.pop_front().or_else(failure)
    }

    /// Whether a prompt is running, or will run with no further act.
    pub fn has_prompts(&self) -> bool {
        self.core.has_prompts()
    }

    /// Whether the agent has ended, so that only a `start` act is of use.
    pub fn is_over(&self) -> bool {
        self.agent.is_none() && !self.core.is_connected()
    }

    /// Whether a login is using the user's terminal, which the caller should then leave alone.
    pub fn is_logging_in(&self) -> bool {
        self.login.is_some()
    }

    fn now(&self) -> Time {
        self.epoch.elapsed()
    }

    /// Waits for something to happen, and hands it to the core.
    async fn step(&mut self) {
        // Otherwise an agent that never pauses would keep every other task from running.
        task::coop::consume_budget().await;
        let deadline = self.core.poll_timeout().and_then(|time| self.epoch.checked_add(time));
        let deadline = deadline.into_iter().chain(self.kill_at).min();
        tokio::select! {
            biased;
            Some(report) = self.reports.recv() => match report {
                Report::Output(id, bytes) => self.core.handle_terminal_output(&id, &bytes),
                Report::Exit(id, exit) => self.core.handle_terminal_exit(&id, exit),
            },
            Some(Ok((id, completion))) = self.jobs.join_next() => {
                self.login.take_if(|login| *login == id);
                self.core.handle_completion(id, completion, self.now());
            }
            Some(ready) = async { Some(self.agent.as_mut()?.ready().await) } => {
                if let Ready::Exited(status) = ready {
                    self.bury(status);
                }
            }
            Some(_) = self.groups.join_next() => {}
            () = sleep_until(deadline.unwrap_or(self.epoch)), if deadline.is_some() => {}
            // Reached only when there is nothing else to do.
            () = poll_fn(|_| {
                let Some(journal) = &mut self.journal else { return Poll::Pending };
                journal.flush();
                if journal.has_warning() { Poll::Ready(()) } else { Poll::Pending }
            }) => {}
        }
        self.read(Output::read);
        if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            // An answer that is already in the pipe is not late.
            self.catch_up();
            self.core.handle_timeout(self.now());
            if let (Some(_), Some(agent)) =
                (self.kill_at.take_if(|at| *at <= Instant::now()), &mut self.agent)
            {
                agent.group.kill();
            }
        }
        self.perform_effects();
    }

    /// Reads once from each of the agent's pipes, and says whether there was anything.
    fn read(&mut self, read: for<'a> fn(&mut Output, &'a mut [u8]) -> Option<&'a [u8]>) -> bool {
        let Some(agent) = &mut self.agent else { return false };
        let was_open = agent.stdout.is_open();
        let mut found = false;
        for stream in [Stream::Stderr, Stream::Agent] {
            let mut buffer = std::mem::take(&mut self.buffer);
            let pipe = self.agent.as_mut().map(|agent| match stream {
                Stream::Stderr => &mut agent.stderr,
                _ => &mut agent.stdout,
            });
            if let Some(bytes) = pipe.and_then(|pipe| read(pipe, &mut buffer)) {
                self.take_in(stream, bytes);
                found = true;
            }
            self.buffer = buffer;
        }
        if was_open && self.agent.as_ref().is_some_and(|agent| !agent.stdout.is_open()) {
            self.core.handle_stdout_end(self.now());
            self.collect(|journal, events| journal.end_line(Stream::Agent, events));
        }
        found
    }

    /// Takes in all that the agent has written so far.
    fn catch_up(&mut self) {
        for _ in 0..DRAIN_READS {
            if !self.read(Output::read_latest) {
                break;
            }
            self.perform_effects();
        }
    }

    /// Reports the agent's exit after its last output. A child of it may hold the pipes, so their
    /// end is not awaited.
    fn bury(&mut self, status: Option<ExitStatus>) {
        self.catch_up();
        let Some(Agent { mut group, .. }) = self.agent.take() else { return };
        group.terminate();
        self.groups.spawn(
            group.outlast(self.kill_at.take().unwrap_or(Instant::now() + self.setup.grace())),
        );
        self.core.handle_exit(process::exit(status), self.now());
        self.collect(|journal, events| journal.record_exit(status, events));
    }
}
