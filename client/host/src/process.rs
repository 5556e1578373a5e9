//! Process groups and pipes: what the agent and its terminals have in common.

use std::io::{self, ErrorKind, PipeWriter};
use std::process::ExitStatus;
use std::time::Duration;

use understudy_client_core::{Command, Exit};
use understudy_platform::signal::{self, SIGKILL, SIGTERM};

use crate::system::{Members, Receiver};

/// What a pipe holds by default, so one read empties it.
pub const READ_SIZE: usize = 64 << 10;

/// Enough reads to empty the largest pipe, but not to follow a writer that never stops.
pub const DRAIN_READS: usize = 16;

/// The command with its folder and environment. The rest of the environment is inherited.
pub fn prepare(command: &Command) -> tokio::process::Command {
    let mut process = understudy_platform::process::command(&command.program);
    process.args(&command.args);
    place(process, command)
}

/// Gives a process the command's folder and environment.
pub fn place(mut process: std::process::Command, command: &Command) -> tokio::process::Command {
    process.current_dir(&command.cwd);
    for name in &command.env_remove {
        process.env_remove(name);
    }
    process.envs(command.env.iter().map(|(name, value)| (name, value)));
    process.into()
}

pub fn exit(status: Option<ExitStatus>) -> Exit {
    let name = |signal| signal::name(signal).map_or_else(|| signal.to_string(), str::to_owned);
    Exit {
        code: status.and_then(understudy_platform::exit_code),
        signal: status.and_then(signal::of).map(name),
    }
}

/// A process and all that it starts. Dropping this kills them.
pub struct Group(Members);

impl Group {
    pub fn spawn(command: tokio::process::Command) -> io::Result<Self> {
        Members::spawn(command).map(Self)
    }

    /// Waits for the first process only. Cancel safe.
    pub async fn wait(&mut self) -> Option<ExitStatus> {
        self.0.leader.inner_mut().wait().await.ok()
    }

    pub fn terminate(&mut self) {
        self.0.signal(SIGTERM);
    }

    pub fn kill(&mut self) {
        self.0.signal(SIGKILL);
    }

    /// Whether every process has ended and been reaped.
    pub fn is_empty(&mut self) -> bool {
        self.0.is_empty()
    }

    /// Gives what the first process left behind until `deadline` to end by itself, and then kills
    /// it.
    pub async fn outlast(mut self, deadline: tokio::time::Instant) {
        // They are not our children, so nothing tells us when they end.
        let mut pause = Duration::from_millis(1);
        while !self.is_empty() && tokio::time::Instant::now() < deadline {
            tokio::time::sleep_until(deadline.min(tokio::time::Instant::now() + pause)).await;
            pause = (pause * 2).min(Duration::from_millis(50));
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The reading end of a child's output.
pub struct Output(Option<Receiver>);

impl Output {
    /// Returns the child's end too.
    pub fn new() -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = understudy_platform::pipe::from_child()?;
        Ok((Self(Some(Receiver::from_file_unchecked(reader)?)), writer))
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Waits until a read is worth trying; for ever once the pipe has ended.
    pub async fn ready(&self) {
        match &self.0 {
            Some(pipe) => drop(pipe.readable().await),
            None => std::future::pending().await,
        }
    }

    /// Reads what the runtime knows to be there. `None` if there is nothing, for now or for good.
    pub fn read<'a>(&mut self, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
        let result = self.0.as_ref()?.try_read(buffer);
        self.length(result).map(|length| &buffer[..length])
    }

    /// Like `read`, but also finds what came since the runtime last looked.
    pub fn read_latest<'a>(&mut self, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
        let result = crate::system::read_latest(self.0.as_ref()?, buffer);
        self.length(result).map(|length| &buffer[..length])
    }

    fn length(&mut self, result: io::Result<usize>) -> Option<usize> {
        match result {
            Ok(length @ 1..) => return Some(length),
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            _ => self.0 = None,
        }
        None
    }
}
