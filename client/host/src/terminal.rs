//! A command that runs for the agent (SHELL-1 to 5).

use std::io;
use std::path::{Path, is_separator};
use std::process::Stdio;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use understudy_client_core::{Command, Exit, TerminalId};

use crate::process::{self, DRAIN_READS, Group, Output, READ_SIZE};

pub enum Report {
    Output(TerminalId, Vec<u8>),
    Exit(TerminalId, Exit),
}

pub struct Terminal {
    group: Group,
    output: Output,
}

impl Terminal {
    /// `command.cwd` must have passed the fence.
    pub fn start(mut command: Command) -> io::Result<Self> {
        let file = Path::new(&command.cwd).join(&command.program);
        let mut process = if command.program.contains(is_separator) && file.is_file() {
            command.program = file.to_string_lossy().into_owned();
            process::prepare(&command)
        } else if command.args.is_empty() {
            // CodeBuddy, Kimi CLI and Devin put a whole shell line in `command` (BUG-28).
            process::place(understudy_platform::process::shell(&command.program), &command)
        } else {
            process::prepare(&command)
        };
        let (output, writer) = Output::new()?;
        process.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        Ok(Self { group: Group::spawn(process)?, output })
    }

    /// Reports the output and then the exit. Dropping the other end of `stop` ends the whole group,
    /// even after that.
    pub async fn run(
        mut self,
        id: TerminalId,
        reports: mpsc::Sender<Report>,
        mut stop: oneshot::Receiver<()>,
        grace: Duration,
    ) {
        let mut buffer = vec![0; READ_SIZE];
        let send = |bytes: &[u8]| reports.send(Report::Output(id.clone(), bytes.to_vec()));
        let (mut deadline, mut killed) = (None, false);
        let status = loop {
            tokio::select! {
                biased;
                status = self.group.wait() => break status,
                _ = &mut stop, if deadline.is_none() => {
                    self.group.terminate();
                    deadline = Some(Instant::now() + grace);
                }
                () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() && !killed => {
                    self.group.kill();
                    killed = true;
                }
                () = self.output.ready() => {
                    if let Some(bytes) = self.output.read(&mut buffer) {
                        drop(send(bytes).await);
                    }
                }
            }
        };
        // All that the command wrote is in the pipe by now, though a child of it may keep the pipe
        // open.
        for _ in 0..DRAIN_READS {
            let Some(bytes) = self.output.read_latest(&mut buffer) else { break };
            drop(send(bytes).await);
        }
        drop(reports.send(Report::Exit(id.clone(), process::exit(status))).await);

        while deadline.is_none() && !self.group.is_empty() {
            tokio::select! {
                _ = &mut stop => {
                    self.group.terminate();
                    deadline = Some(Instant::now() + grace);
                }
                // A child left in the background would block on a full pipe.
                () = self.output.ready() => {
                    self.output.read(&mut buffer);
                    tokio::task::yield_now().await;
                }
            }
        }
        self.group.outlast(deadline.unwrap_or_else(Instant::now)).await;
    }
}
