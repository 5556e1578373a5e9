//! The agent's process and its three pipes.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::process::ExitStatus;

use understudy_client_core::Command;

use crate::process::{self, Group, Output};
use crate::system::Sender;

pub struct Agent {
    pub group: Group,
    pub stdin: Input,
    pub stdout: Output,
    pub stderr: Output,
}

/// Why [`Agent::ready`] returned.
pub enum Ready {
    Pipes,
    Exited(Option<ExitStatus>),
}

impl Agent {
    pub fn launch(command: &Command) -> io::Result<Self> {
        let (writer, reader) = understudy_platform::pipe::to_child()?;
        let pipe = Some(Sender::from_file_unchecked(writer)?);
        let ((stdout, out), (stderr, err)) = (Output::new()?, Output::new()?);
        let mut process = process::prepare(command);
        process.stdin(reader).stdout(out).stderr(err);
        let stdin = Input { pipe, backlog: VecDeque::new(), closing: false, is_broken: false };
        Ok(Self { group: Group::spawn(process)?, stdin, stdout, stderr })
    }

    /// Cancel safe.
    pub async fn ready(&mut self) -> Ready {
        tokio::select! {
            biased;
            // First, so that a child of the agent cannot hide its exit by writing without a pause.
            status = self.group.wait() => Ready::Exited(status),
            () = self.stdout.ready() => Ready::Pipes,
            () = self.stderr.ready() => Ready::Pipes,
            () = self.stdin.ready() => Ready::Pipes,
        }
    }
}

/// The agent's stdin. Writing never waits, because an agent may not read until its own output has
/// been taken.
pub struct Input {
    pipe: Option<Sender>,
    backlog: VecDeque<u8>,
    closing: bool,
    /// The agent has closed its end, and the core has yet to hear of it.
    pub is_broken: bool,
}

impl Input {
    pub fn queue(&mut self, bytes: &[u8]) {
        if self.pipe.is_some() {
            self.backlog.extend(bytes);
        }
    }

    /// How many bytes the agent has yet to take.
    pub fn backlog(&self) -> usize {
        self.backlog.len()
    }

    /// Closes the pipe once the backlog is written.
    pub fn close(&mut self) {
        self.closing = true;
        self.write();
    }

    /// Closes the pipe now.
    pub fn abandon(&mut self) {
        (self.pipe, self.backlog) = (None, VecDeque::new());
    }

    /// Writes as much as the pipe takes.
    pub fn write(&mut self) {
        while let Some(pipe) = self.pipe.as_ref().filter(|_| !self.backlog.is_empty()) {
            match pipe.try_write(self.backlog.as_slices().0) {
                Ok(written) => drop(self.backlog.drain(..written)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                Err(_) => {
                    self.is_broken = true;
                    self.abandon();
                }
            }
        }
        if self.closing {
            self.abandon();
        }
    }

    async fn ready(&self) {
        match &self.pipe {
            Some(pipe) if !self.backlog.is_empty() => drop(pipe.writable().await),
            _ => std::future::pending().await,
        }
    }
}
