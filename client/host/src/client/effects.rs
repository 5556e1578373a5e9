//! Performing what the core asks for. Files are served at once, so the agent sees its requests done
//! in order.

use std::path::Path;

use tokio::sync::oneshot;
use tokio::time::Instant;
use understudy_client_core::{Command, Completion, Effect, EffectId, Event, TerminalId};

use super::{Client, StartError};
use crate::agent::Agent;
use crate::files::{self, Files, Found};
use crate::journal::{Recorder, Stream};
use crate::terminal::Terminal;
use crate::{login, paths, repository};

/// How much an agent may leave unread. We cannot stop reading it instead, as that could deadlock.
const MAX_BACKLOG: usize = 256 << 20;

impl Client {
    pub(super) fn perform_effects(&mut self) {
        self.collect(Recorder::note);
        while let Some(effect) = self.core.poll_effect() {
            let settings = self.core.settings();
            if !self.setup.serves(settings)
                && let Some(at) = self.offered.iter().position(|setup| setup.serves(settings))
            {
                self.setup = self.offered.remove(at);
            }
            self.perform(effect);
        }
        if let Some(agent) = &mut self.agent {
            agent.stdin.write();
            if std::mem::take(&mut agent.stdin.is_broken) {
                self.core.handle_stdin_end(self.now());
                self.perform_effects();
            }
        }
    }

    pub(super) fn perform(&mut self, effect: Effect) {
        if let Some((id, completion)) = self.begin(effect) {
            self.core.handle_completion(id, completion, self.now());
        }
        self.collect(Recorder::note);
    }

    /// Returns the result, if the effect has one and it is known already.
    fn begin(&mut self, effect: Effect) -> Option<(EffectId, Completion)> {
        let answer = |id, result: Result<Found, _>| {
            Some((id, result.map_or_else(files::Error::into, Found::into)))
        };
        match effect {
            Effect::Launch(command) => self.relaunch(command),
            Effect::Send(lines) => self.send(&lines),
            Effect::CloseStdin => self.agent.as_mut()?.stdin.close(),
            Effect::Terminate => {
                self.agent.as_mut()?.group.terminate();
                self.kill_at.get_or_insert(Instant::now() + self.setup.grace());
            }
            Effect::Kill => self.agent.as_mut()?.group.kill(),
            Effect::ReadFile { id, path } => return Some((id, self.read_file(&path))),
            Effect::WriteFile { id, path, text } => {
                let written = self.setup.files.write(&path, &text);
                let in_git = |file: &Found| {
                    file.path.split('/').any(|name| name.eq_ignore_ascii_case(".git"))
                };
                self.git_tampered |= written.as_ref().is_ok_and(in_git);
                return answer(id, written);
            }
            Effect::ReadAgentFile { id, path } => {
                return answer(id, self.in_agent_home(&path, Files::read));
            }
            Effect::WriteAgentFile { id, path, text } => {
                let written = self.in_agent_home(&path, |files, path| files.write(path, &text));
                return Some((id, written.map_or_else(Into::into, |_| Completion::Done)));
            }
            Effect::Resolve { id, paths } => {
                let resolved = paths.iter().map(|path| self.setup.files.resolve(path).ok());
                return Some((id, Completion::Resolved(resolved.collect())));
            }
            Effect::InspectRepository { id, .. } if self.git_tampered => {
                return Some((id, Completion::Repository { trusted: false }));
            }
            Effect::InspectRepository { id, cwd, commit } => {
                self.jobs.spawn(async move {
                    (
                        id,
                        Completion::Repository {
                            trusted: repository::is_trusted(Path::new(&cwd), commit).await,
                        },
                    )
                });
            }
            Effect::StartTerminal { id, terminal, command } => {
                return Some((id, self.start_terminal(terminal, command)));
            }
            Effect::KillTerminal { terminal } | Effect::ReleaseTerminal { terminal } => {
                self.terminals.remove(&terminal);
            }
            Effect::Login { id, command } => {
                self.login = Some(id);
                self.jobs.spawn(async move { (id, login::run(as_typed(command)).await) });
            }
            Effect::ReadHistory { id, session } => {
                let turns = self.journal.as_mut().map(|journal| journal.history(&session));
                return Some((id, Completion::History(turns.unwrap_or_default())));
            }
            Effect::ListPaths { id, cwd, prefix, limit } => {
                return Some((
                    id,
                    Completion::Paths(paths::complete(Path::new(&cwd), &prefix, limit)),
                ));
            }
        }
        None
    }

    fn relaunch(&mut self, command: Command) {
        if self.terminating {
            return self.core.handle_launch_failure("the client is stopping", self.now());
        }
        self.unsent_text = Some(0);
        self.follow_journal_setting();
        match launch(command) {
            Ok(agent) => self.agent = Some(agent),
            Err(error) => self.core.handle_launch_failure(&error.to_string(), self.now()),
        }
    }

    /// Requests that come together are answered in one `Send`, so their files count before it comes.
    fn read_file(&mut self, path: &str) -> Completion {
        self.unsent_text = self.unsent_text.filter(|&unsent| !self.kill_if_behind(unsent));
        let Some(unsent) = &mut self.unsent_text else {
            return Completion::Failed("too much is unread".into());
        };
        let found = self.setup.files.read(path);
        *unsent += found.iter().flat_map(|file| &file.text).map(String::len).sum::<usize>();
        found.map_or_else(Into::into, Into::into)
    }

    /// Says whether the agent has left too much unread, with these bytes still to come.
    fn kill_if_behind(&mut self, unsent: usize) -> bool {
        let Some(agent) = &mut self.agent else { return unsent > MAX_BACKLOG };
        let is_behind = agent.stdin.backlog() + unsent > MAX_BACKLOG;
        if is_behind {
            agent.stdin.abandon();
            agent.group.kill();
            let message =
                format!("the agent was killed, as it left over {} MiB unread", MAX_BACKLOG >> 20);
            self.fresh.push(Event::Warning { session: None, message });
        }
        is_behind
    }

    fn send(&mut self, lines: &[u8]) {
        self.unsent_text = Some(0);
        self.kill_if_behind(0);
        let Some(agent) = &mut self.agent else { return };
        agent.stdin.queue(lines);
        if let Some(journal) = &mut self.journal {
            let lines = lines.split_inclusive(|byte| *byte == b'\n');
            lines.for_each(|line| journal.record(Stream::Client, line, &mut []));
        }
    }

    /// The agent chooses parts of these paths, so its home is a fence of its own.
    fn in_agent_home(
        &self,
        path: &str,
        access: impl FnOnce(&Files, &str) -> Result<Found, files::Error>,
    ) -> Result<Found, files::Error> {
        let home = self.setup.settings.agent_home.as_deref().unwrap_or_default();
        access(&Files::new(home, &[], &[])?, &Path::new(home).join(path).to_string_lossy())
    }

    fn start_terminal(&mut self, id: TerminalId, command: Command) -> Completion {
        if self.terminating {
            return Completion::Failed("the client is stopping".into());
        }
        let program = command.program.clone();
        let started = match self.setup.files.folder(&command.cwd) {
            Ok(cwd) => Terminal::start(Command { cwd, ..command }),
            Err(refusal) => return refusal.into(),
        };
        match started {
            Ok(terminal) => {
                let (stopper, stop) = oneshot::channel();
                self.terminals.insert(id.clone(), stopper);
                self.groups.spawn(terminal.run(
                    id,
                    self.reporter.clone(),
                    stop,
                    self.setup.grace(),
                ));
                Completion::Done
            }
            Err(error) => Completion::Failed(format!("cannot start `{program}`: {error}")),
        }
    }
}

pub(super) fn launch(command: Command) -> Result<Agent, StartError> {
    let program = command.program.clone();
    Agent::launch(&as_typed(command))
        .map_err(|cause| StartError::Launch { command: program, cause })
}

/// A user who types `./agent` means the folder they are in, which need not be the workspace.
fn as_typed(mut command: Command) -> Command {
    if command.program.contains(std::path::is_separator)
        && let Ok(program) = std::path::absolute(&command.program)
    {
        command.program = program.to_string_lossy().into_owned();
    }
    command
}
