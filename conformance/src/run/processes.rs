//! A case's processes, the client and the mocks that it starts, and all that they say.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use understudy_mock_agent::{Note, Stage};
use understudy_platform::pipe::{self, Listener};
use understudy_platform::process::{self, Group};
use understudy_scenarios::Place;

use super::flood::Traffic;
use super::pipes::{self, Lines, Outbox};
use super::{alias, sweep};
use crate::Error;
use crate::evidence::{Evidence, Stall, UserWait};

/// How long a process gets to end by itself once there is no reason for it to stay.
const GRACE: Duration = Duration::from_secs(2);

/// A child of the client may hold its stdout open, so its exit is also looked for this often.
const LOOK: Duration = Duration::from_millis(250);

const STDERR_BYTES_KEPT: usize = 16 << 10;

pub struct Processes {
    client: Group,
    is_driver: bool,
    stdin: Outbox,
    stdout: Lines,
    stderr: Lines,
    output: Vec<u8>,
    traffic: Traffic,
    listener: Listener,
    mocks: Vec<Mock>,
    scratch: PathBuf,
    /// What the mock notes from here on is no longer part of the story.
    is_cut_short: bool,
    has_exited: bool,
    pub evidence: Evidence,
}

struct Mock {
    evidence: Lines,
    pid: Option<u32>,
}

pub enum Heard<'a> {
    Note(&'a Note),
    /// The client sent the agent something.
    Message,
    AgentEnded,
    /// A line from a driver, other than a text chunk.
    Event(&'a [u8]),
}

impl Processes {
    pub fn start(
        command: io::Result<Command>,
        stage: &Stage,
        listener: Listener,
        is_driver: bool,
    ) -> Result<Self, Error> {
        let start = || {
            let ((acts, stdin), (output, stdout), (complaints, stderr)) =
                (pipe::to_child()?, pipe::from_child()?, pipe::from_child()?);
            let mut command = command?;
            command.current_dir(&stage.workspace).env(sweep::MARK, &stage.outside);
            command.stdin(stdin).stdout(stdout).stderr(stderr);
            let mut processes = Self {
                stdin: Outbox::new(acts),
                stdout: Lines::new(output),
                stderr: Lines::new(complaints),
                client: alias::spawn_safely(|| Group::spawn(command))?,
                is_driver,
                output: Vec::new(),
                traffic: Traffic::default(),
                listener,
                mocks: Vec::new(),
                scratch: stage.outside.clone(),
                is_cut_short: false,
                has_exited: false,
                evidence: Evidence::default(),
            };
            if !is_driver {
                processes.stdin.close();
            }
            Ok(processes)
        };
        start().map_err(Error::Launch)
    }

    pub fn send(&mut self, acts: &[Value]) {
        acts.iter().for_each(|act| self.stdin.push_line(&act.to_string()));
        self.stdin.send();
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub fn has_client_exited(&self) -> bool {
        self.has_exited || !self.stdout.is_open() && (self.is_driver || !self.stderr.is_open())
    }

    /// How many mocks have run, if none is running now.
    pub fn ended_agents(&self) -> usize {
        if self.is_any_mock_running() { 0 } else { self.mocks.len() }
    }

    /// Why the runner should not wait any longer.
    pub fn trouble(&self, deadline: Instant, timeout: Duration) -> Option<String> {
        if let Some(flood) = self.traffic.flood() {
            Some(flood)
        } else if sweep::is_interrupted() {
            Some("interrupted".into())
        } else {
            let extra = self.traffic.extra_time();
            (Instant::now() >= deadline + extra)
                .then(|| format!("timed out after {} s", (timeout + extra).as_secs_f64()))
        }
    }

    pub fn stall(&mut self, cause: String, user: Option<UserWait>) {
        self.evidence.stall = Some(Stall { cause, at: self.evidence.wire.len(), user });
        self.is_cut_short = true;
    }

    /// Ends the case without a verdict. Returns no cause for a stall.
    pub fn skip(&mut self, reason: String) -> Option<String> {
        self.evidence.notes.push((self.evidence.wire.len(), Note::Skip { reason }));
        self.is_cut_short = true;
        None
    }

    /// Closes the client's stdin, and ends whatever does not then end by itself.
    pub fn end(mut self, timeout: Duration, looks_for_strays: bool) -> Evidence {
        self.stdin.close();
        let patience = match (self.is_cut_short, self.is_driver && self.evidence.stall.is_none()) {
            (false, _) => timeout,
            (true, true) => GRACE,
            (true, false) => Duration::ZERO,
        };
        let deadline = Instant::now() + patience;
        self.listen_while(patience, |run| {
            !run.has_client_exited() && run.trouble(deadline, timeout).is_none()
        });
        if !self.has_client_exited() {
            if let Some(cause) = self.trouble(deadline, timeout).filter(|_| !self.is_cut_short) {
                let user = UserWait {
                    what: "the client to exit".into(),
                    place: Place::Implied,
                    rule: Some("WIRE-11".into()),
                };
                self.stall(cause, Some(user));
            }
            // This gives the client a chance to end its own children, which may be in other groups.
            self.client.terminate();
            self.listen_while(GRACE, |run| {
                !run.has_client_exited() && run.traffic.flood().is_none()
            });
        }
        self.listen_while(
            if self.is_cut_short { Duration::ZERO } else { GRACE },
            Self::is_any_mock_running,
        );
        self.evidence.left_agent_running = self.is_any_mock_running() && !self.is_cut_short;
        for pid in
            self.mocks.iter().filter(|mock| mock.evidence.is_open()).filter_map(|mock| mock.pid)
        {
            process::kill(pid);
        }
        self.client.kill_leader();
        if looks_for_strays || self.is_cut_short {
            let own = self.mocks.iter().filter_map(|mock| mock.pid).collect::<Vec<_>>();
            let strays = sweep::kill_strays(&self.scratch, &own);
            self.evidence.strays = if self.is_cut_short { Vec::new() } else { strays };
        }
        self.evidence.client_exit = self.client.kill().ok().filter(|_| !self.is_cut_short);
        self.output.append(&mut self.stdout.take_rest());
        if self.traffic.flood().is_some() {
            self.output = Vec::new();
        }
        self.add_stderr(&mut |stderr| stderr.take_rest());
        match self.is_driver {
            true => Evidence { events: Some(self.output), ..self.evidence },
            false => Evidence {
                output: Some(String::from_utf8_lossy(&self.output).into_owned()),
                ..self.evidence
            },
        }
    }

    fn listen_while(&mut self, patience: Duration, holds: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + patience;
        while holds(self) && Instant::now() < deadline {
            self.listen(deadline, &mut |_| {});
        }
    }

    pub fn listen(&mut self, deadline: Instant, hear: &mut dyn FnMut(Heard)) {
        let streams =
            self.mocks.iter().map(|mock| &mock.evidence).chain([&self.stdout, &self.stderr]);
        let until = (deadline + self.traffic.extra_time()).min(Instant::now() + LOOK);
        if !pipes::wait(&self.listener, streams, &self.stdin, until) {
            self.has_exited = self.client.has_leader_exited();
        }
        // The mock notes a thing before it sends it. So events are read first and handled last, and each finds
        // the notes that led to it.
        let output = self.stdout.read();
        while let Ok(socket) = self.listener.accept() {
            let _ = (&socket).write_all(format!("{}\n", self.mocks.len()).as_bytes());
            self.mocks.push(Mock { evidence: Lines::new(socket), pid: None });
        }
        (0..self.mocks.len()).for_each(|at| self.read_mock(at, hear));
        let is_for_director =
            |line: &&[u8]| line.starts_with(b"{") && !line.starts_with(br#"{"event":"text""#);
        if self.is_driver {
            pipes::split(&output).filter(is_for_director).for_each(|line| hear(Heard::Event(line)));
        }
        self.output.extend_from_slice(&output);
        self.add_stderr(&mut Lines::read);
        self.traffic.printed_bytes = self.stdout.total_read().max(self.stderr.total_read());
        self.traffic.wire_bytes = self.evidence.wire.len();
    }

    fn add_stderr(&mut self, read: &mut dyn FnMut(&mut Lines) -> Vec<u8>) {
        let kept = &mut self.evidence.client_stderr;
        kept.push_str(&String::from_utf8_lossy(&read(&mut self.stderr)));
        let excess = kept.len().saturating_sub(STDERR_BYTES_KEPT);
        kept.drain(..kept.ceil_char_boundary(excess));
    }

    fn read_mock(&mut self, at: usize, hear: &mut dyn FnMut(Heard)) {
        let mock = &mut self.mocks[at];
        if !mock.evidence.is_open() {
            return;
        }
        let from_client = memchr::memmem::Finder::new(br#","from":"client""#);
        let starts_terminal = memchr::memmem::Finder::new(br#""terminal/create""#);
        for line in pipes::split(&mock.evidence.read()).filter(|line| line.ends_with(b"\n")) {
            let is_note = line.starts_with(br#"{"note""#);
            match (!is_note || !self.is_cut_short).then(|| self.evidence.take_line(line)).flatten()
            {
                Some(Note::Started { pid }) => mock.pid = Some(*pid),
                Some(Note::Skip { .. } | Note::Fault { .. }) => self.is_cut_short = true,
                Some(note) => hear(Heard::Note(note)),
                None if from_client.find(&line[..line.len().min(48)]).is_some() => {
                    self.traffic.client_lines += 1;
                    hear(Heard::Message);
                }
                None => {
                    self.traffic.agent_lines += 1;
                    self.traffic.has_terminal |= starts_terminal.find(line).is_some();
                }
            }
        }
        if !mock.evidence.is_open() {
            hear(Heard::AgentEnded);
        }
    }

    fn is_any_mock_running(&self) -> bool {
        self.mocks.iter().any(|mock| mock.evidence.is_open())
    }
}
