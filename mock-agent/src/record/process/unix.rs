//! The recorded agent's process, which stays in the client's process group.

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::OwnedFd;
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Signal, kill_process};

use super::Ends;

/// A running agent. It does not outlive this process.
pub struct Process {
    agent: Child,
    watchdog: io::Result<Child>,
    /// A child of the agent's may hold its pipes open for ever, so the routes are told of its end by this one.
    life: (PipeReader, PipeWriter),
}

/// The way of one stream, from one side to the other.
pub struct Route {
    from: OwnedFd,
    to: OwnedFd,
    is_from_agent: bool,
    has_ended: PipeReader,
    /// What there is left to read, once the agent has ended.
    left: Option<u64>,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let life = io::pipe()?;
        let agent =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        Ok(Self { watchdog: watch(agent.id()), agent, life })
    }

    /// For stdin, stdout and stderr. Call it once.
    pub(super) fn routes(&mut self, ends: Ends) -> io::Result<[Route; 3]> {
        let route = |from, to, is_from_agent| -> io::Result<_> {
            Ok(Route { from, to, is_from_agent, has_ended: self.life.0.try_clone()?, left: None })
        };
        let piped = "`start` made the pipes";
        Ok([
            route(ends.input.into(), self.agent.stdin.take().expect(piped).into(), false)?,
            route(self.agent.stdout.take().expect(piped).into(), ends.output.into(), true)?,
            route(self.agent.stderr.take().expect(piped).into(), ends.errors.into(), true)?,
        ])
    }

    pub(super) fn signaller(&self) -> impl Fn(i32) + use<> {
        let pid = Pid::from_child(&self.agent);
        move |signal| {
            let _ = Signal::from_named_raw(signal).map(|signal| kill_process(pid, signal));
        }
    }

    /// Afterwards the routes end with what the agent has written.
    pub(super) fn wait(mut self) -> io::Result<ExitStatus> {
        let status = self.agent.wait();
        if let Ok(watchdog) = &mut self.watchdog {
            let _ = watchdog.kill().and_then(|()| watchdog.wait());
        }
        status
    }
}

/// SIGKILL cannot be passed on, so a shell waits for this process to vanish and then kills the agent.
fn watch(agent: u32) -> io::Result<Child> {
    let script = format!("trap '' HUP INT QUIT TERM USR1 USR2; read -r _; kill -9 {agent}");
    let mut shell = understudy_platform::process::shell(&script);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

impl Route {
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.left != Some(0) {
            let mut ready = [
                PollFd::new(&self.from, PollFlags::IN),
                PollFd::new(&self.has_ended, PollFlags::IN),
            ];
            retry_on_intr(|| poll(&mut ready, None))?;
            if self.left.is_none() && !ready[1].revents().is_empty() {
                let written = self.is_from_agent.then(|| rustix::io::ioctl_fionread(&self.from));
                self.left = Some(written.transpose()?.unwrap_or(0));
                continue;
            }
            let length = match rustix::io::read(&self.from, &mut *buffer) {
                Err(Errno::AGAIN | Errno::INTR) => continue,
                length => length?,
            };
            self.left = self.left.map(|left| left.saturating_sub(length as u64));
            return Ok(length);
        }
        Ok(0)
    }

    /// A client may hand over a stream that does not block.
    pub fn write_all(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            match retry_on_intr(|| rustix::io::write(&self.to, bytes)) {
                Err(Errno::AGAIN) => {
                    retry_on_intr(|| poll(&mut [PollFd::new(&self.to, PollFlags::OUT)], None))?;
                }
                written => bytes = &bytes[written?..],
            }
        }
        Ok(())
    }
}
