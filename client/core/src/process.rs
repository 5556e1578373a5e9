//! The agent's process: starting, stopping and losing it (WIRE-11, 12; BUG-4).

use std::mem;

use crate::auth::Login;
use crate::client::Job;
use crate::context::Context;
use crate::provider::antigravity::print::{Bridge, Output};
use crate::session::Session;
use crate::{Client, Command, Effect, Event, Exit, Failure, ProviderId, Settings, Time};

/// Whether acts can reach the agent.
pub(crate) enum Connection {
    Handshake {
        by: Time,
    },
    Ready,
    /// The failure is what further acts get.
    Down(Failure),
}

/// Stopping takes up to three steps, since several agents outlive their stdin (GEMINI-27, CURSOR-37).
pub(crate) enum Process {
    Running,
    /// With the pipe that the agent has closed, if that is why.
    StdinClosed {
        until: Time,
        lost: Option<&'static str>,
    },
    Terminated {
        until: Time,
    },
    Killed,
    Gone,
}

/// What to do once the agent has exited.
pub(crate) enum Restart {
    Start(Box<Settings>),
    AfterLogin(Login),
}

impl Connection {
    pub fn deadline(&self) -> Option<Time> {
        if let Self::Handshake { by } = self { Some(*by) } else { None }
    }
}

impl Process {
    pub fn deadline(&self) -> Option<Time> {
        match self {
            Self::StdinClosed { until, .. } | Self::Terminated { until } => Some(*until),
            _ => None,
        }
    }
}

impl Context {
    /// The agent's command, as configured.
    pub fn command(&self) -> Command {
        let mut words = self.settings.agent.iter().cloned();
        let own_env = self.habits.env.iter().map(|&(name, value)| (name.into(), value.into()));
        let windows = !self.settings.cwd.starts_with('/');
        let removed = if windows { self.habits.windows_env_remove } else { &[] };
        Command {
            program: words.next().unwrap_or_default(),
            args: words.collect(),
            cwd: self.settings.cwd.clone(),
            env: self.settings.env.clone().into_iter().chain(own_env).collect(),
            env_remove: (removed.iter().map(|&name| name.into()))
                .chain(self.settings.env_remove.clone())
                .collect(),
        }
    }
}

impl Client {
    pub(crate) fn start(&mut self) {
        if let Err(error) = self.cx.settings.validate() {
            return self.cx.done(Some("start"), Err(Failure::new(error.to_string())));
        }
        if self.cx.habits.id == ProviderId::AntigravityPrint {
            self.bridge = Some(Bridge::new(&self.cx.settings, self.cx.command()));
        } else {
            self.launch(self.cx.command());
        }
        self.initialize(None);
    }

    /// Whether acts can reach the agent, now or after the handshake.
    pub fn is_connected(&self) -> bool {
        !matches!(self.connection, Connection::Down(_))
    }

    fn launch(&mut self, command: Command) {
        self.process = Process::Running;
        self.cx.effects.push_back(Effect::Launch(command));
    }

    /// Stops the agent if need be, and starts it again.
    pub(crate) fn restart(&mut self, restart: Restart) {
        self.give_up(Failure::new("The agent is restarting"));
        self.restart = Some(restart);
        if matches!(self.process, Process::Gone) {
            self.relaunch();
        }
    }

    fn relaunch(&mut self) {
        let Some(restart) = self.restart.take() else { return };
        for session in mem::take(&mut self.sessions).into_keys() {
            self.cx.emit(Event::SessionClosed { session });
        }
        self.current = None;
        match restart {
            Restart::AfterLogin(login) => {
                self.launch(self.cx.command());
                self.initialize(Some(login));
            }
            Restart::Start(settings) => {
                let old = mem::replace(self, Self::idle(Context::new(*settings, self.cx.now)));
                let Context { events, effects, jobs, last, .. } = old.cx;
                (self.cx.events, self.cx.effects) = (events, effects);
                (self.cx.jobs, self.cx.last) = (jobs, last);
                (self.deferred, self.finishing) = (old.deferred, old.finishing);
                (self.buffers, self.terminals_made) = (old.buffers, old.terminals_made);
                self.start();
            }
        }
    }

    /// Asks the agent to exit.
    pub(crate) fn stop(&mut self) {
        self.close_stdin(None);
    }

    /// An agent that is exiting closes its pipes too, so this is a fault only if it lives on.
    pub(crate) fn lost_pipe(&mut self, pipe: &'static str) {
        self.close_stdin(Some(pipe));
    }

    fn close_stdin(&mut self, lost: Option<&'static str>) {
        if matches!(self.process, Process::Running) {
            self.cx.effects.push_back(Effect::CloseStdin);
            let until = self.cx.after(self.cx.settings.timers.exit);
            self.process = Process::StdinClosed { until, lost };
        }
    }

    fn terminate(&mut self) {
        if matches!(self.process, Process::Running | Process::StdinClosed { .. }) {
            self.cx.effects.push_back(Effect::Terminate);
            self.process =
                Process::Terminated { until: self.cx.after(self.cx.settings.timers.kill) };
        }
    }

    /// Fails all that waits on the agent, and stops it.
    pub(crate) fn give_up(&mut self, failure: Failure) {
        self.stop();
        self.disconnect(failure);
    }

    pub(crate) fn process_timeout(&mut self) {
        let now = self.cx.now;
        match self.process {
            Process::StdinClosed { until, lost } if until <= now => {
                if let Some(pipe) = lost {
                    self.cx.warn(
                        None,
                        format!("The agent has closed its {pipe}, so it is being stopped"),
                    );
                }
                self.terminate();
            }
            Process::Terminated { until } if until <= now => {
                self.cx.effects.push_back(Effect::Kill);
                self.process = Process::Killed;
            }
            _ => {}
        }
        if self.connection.deadline().is_some_and(|by| by <= now) {
            let limit = self.cx.settings.timers.handshake;
            let message = format!("The agent did not answer `initialize` within {limit} ms");
            self.give_up(Failure::new(message));
        }
    }

    pub(crate) fn exited(&mut self, exit: Exit) {
        if matches!(mem::replace(&mut self.process, Process::Gone), Process::Gone) {
            return;
        }
        let stderr = self.end_stderr();
        let mut message = format!("The agent exited with {exit}");
        if let Some(stderr) = &stderr {
            message = format!("{message}:\n{stderr}");
        }
        let failure = Failure::new(message);
        if let Some(bridge) = &mut self.bridge {
            // The bridge replaces the process as it needs to, and the connection outlives that.
            let planned = bridge.exited(failure);
            while self.pump_bridge() {}
            if planned {
                return;
            }
        } else {
            self.disconnect(failure);
        }
        self.cx.emit(Event::Exited { exit, stderr });
        self.relaunch();
    }

    /// Ends all that depends on the agent. It is harmless to repeat.
    pub(crate) fn disconnect(&mut self, failure: Failure) {
        if self.is_connected() {
            self.connection = Connection::Down(failure.clone());
        }
        (self.bridge, self.finish_by, self.needs_login) = (None, None, None);
        self.cancel_asks(|_| true);
        while let Some((_, pending)) = self.pending.pop_first() {
            self.answered(pending, Err(failure.clone()));
        }
        let mut unsent = mem::take(&mut self.unplaced).len();
        for session in self.sessions.values_mut() {
            unsent += mem::take(&mut session.queue).len();
            session.end_replay(&mut self.cx);
            session.close_open_calls(&mut self.cx, None, crate::Outcome::Unfinished);
        }
        if unsent > 0 {
            self.cx.warn_of(None, &format!("{unsent} queued prompt(s) were not sent"), failure);
        }
        self.release_terminals(None);
    }

    /// After `finish`, stops the agent once it has nothing left to do. Says whether it just did.
    pub(crate) fn wind_down(&mut self) -> bool {
        if !self.finishing || !matches!(self.connection, Connection::Ready) {
            return false;
        }
        let working = self.sessions.values().any(Session::is_busy)
            || self
                .cx
                .jobs
                .values()
                .any(|job| matches!(job, Job::Login(_) | Job::Bridge | Job::History(_)));
        let awaited = self.pending.values().any(|pending| !pending.is_prompt());
        if working || (awaited && !self.unplaced.is_empty()) {
            self.finish_by = None;
            return false;
        }
        // An answer that never comes must not keep the client alive.
        if awaited || self.sessions.values().any(|session| session.replay.is_some()) {
            let by = self.cx.after(self.cx.settings.timers.cancel);
            if self.cx.now < *self.finish_by.get_or_insert(by) {
                return false;
            }
        }
        self.finish_by = None;
        self.stop();
        let gone = matches!(self.process, Process::Gone);
        if gone {
            self.disconnect(Failure::new("The client has finished"));
        }
        gone
    }

    /// Carries out one thing that the bridge asks for. Says whether there was one.
    pub(crate) fn pump_bridge(&mut self) -> bool {
        let Some(output) = self.bridge.as_mut().and_then(Bridge::poll) else {
            return false;
        };
        match output {
            Output::Message(message) => self.receive(message),
            Output::Send(line) => self.write(&line),
            Output::Launch(command) => self.launch(command),
            Output::Terminate => self.terminate(),
            Output::Warn(message) => self.cx.warn(None, message),
            Output::Read(path) => {
                self.cx.ask_host(Job::Bridge, |id| Effect::ReadAgentFile { id, path });
            }
            Output::Write(path, text) => {
                self.cx.ask_host(Job::Bridge, |id| Effect::WriteAgentFile { id, path, text });
            }
        }
        true
    }
}
