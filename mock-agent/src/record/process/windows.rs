//! The recorded agent's process, in a job that ends with this process.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::windows::io::OwnedHandle;
use std::process::{Command, ExitStatus};

use understudy_platform::process::Group;

use super::Ends;

/// A running agent. It does not outlive this process.
pub struct Process {
    agent: Group,
    pipes: Option<[OwnedHandle; 3]>,
}

pub struct Route {
    from: File,
    to: File,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let ((stdin, input), (output, stdout), (errors, stderr)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        let pipes = Some([input.into(), output.into(), errors.into()]);
        Ok(Self { agent: Group::spawn_with(command, 0)?, pipes })
    }

    pub(super) fn routes(&mut self, ends: Ends) -> io::Result<[Route; 3]> {
        let [input, output, errors] =
            self.pipes.take().expect("`start` made the pipes").map(File::from);
        let routes = [(ends.input, input), (output, ends.output), (errors, ends.errors)];
        Ok(routes.map(|(from, to)| Route { from, to }))
    }

    /// The agent shares our console, and so has had each of its events already.
    pub(super) fn signaller(&self) -> impl Fn(i32) + use<> {
        |_| {}
    }

    /// Ends the agent's children too, which would hold its pipes open.
    pub(super) fn wait(mut self) -> io::Result<ExitStatus> {
        self.agent.wait_for_leader()?;
        self.agent.kill()
    }
}

impl Route {
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.from.read(buffer)
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.to.write_all(bytes)
    }
}
