//! A group is a job object. Nothing can leave one, and it ends with the process that made it.

use std::any::Any;
use std::ffi::OsStr;
use std::io;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitStatus};

use process_wrap::std::{
    ChildWrapper, CommandWrap, CreationFlags, JobObject, JobObjectChild, JobObjectHandle,
    KillOnDrop,
};

use super::signal::{self, SIGINT, SIGKILL, SIGTERM};

/// Keeps the console's Ctrl-C from a child.
pub const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// The standard library finds only `NAME.exe`, and npm installs `NAME.cmd`.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    which::which(&program).map_or_else(|_| Command::new(program), Command::new)
}

pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd.exe");
    // With `/s` it drops the outer quotes, and takes the rest as it is.
    shell.args(["/d", "/s", "/c"]).raw_arg(format!("\"{line}\""));
    shell
}

pub fn replace_with(command: &mut Command) -> io::Error {
    // Ctrl-C reaches the child too, and is the child's business.
    match signal::watch(&[SIGINT], |_| {}).and_then(|_| command.status()) {
        Ok(status) => std::process::exit(status.code().unwrap_or_default()),
        Err(error) => error,
    }
}

pub struct Group(Box<JobObjectChild>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        Self::spawn_with(command, CREATE_NEW_PROCESS_GROUP)
    }

    pub fn spawn_with(command: Command, creation_flags: u32) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        let child: Box<dyn Any> =
            command.wrap(CreationFlags(creation_flags)).wrap(KillOnDrop).wrap(JobObject).spawn()?;
        Ok(Self(child.downcast().expect("the job object is the outermost wrapper")))
    }

    pub fn job(&self) -> &JobObjectHandle {
        self.0.job_handle()
    }

    pub fn wait_for_leader(&mut self) -> io::Result<ExitStatus> {
        self.0.inner_mut().wait()
    }

    pub fn has_leader_exited(&mut self) -> bool {
        self.reap_leader().is_some()
    }

    pub fn reap_leader(&mut self) -> Option<ExitStatus> {
        self.0.inner_mut().try_wait().ok()?
    }

    pub fn terminate(&mut self) {
        let _ = self.job().terminate(signal::exit_code(SIGTERM));
    }

    pub fn kill_leader(&mut self) {
        let _ = self.kill();
    }

    /// Waits for them all, since a folder that one works in cannot be removed.
    pub fn kill(&mut self) -> io::Result<ExitStatus> {
        self.job().terminate(signal::exit_code(SIGKILL))?;
        self.0.wait()
    }
}

pub fn kill(_id: u32) -> bool {
    false
}

pub fn kill_strays(_variable: &str, _folder: &Path, _spared: &[u32]) -> Vec<String> {
    Vec::new()
}
