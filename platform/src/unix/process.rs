//! Starting programs, and ending them with all that they have started.

use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};

/// A command for a program that a user has named.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    Command::new(program)
}

/// A command that has the system's shell run a line.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

/// Runs the command in this process's place, and returns only if it cannot.
pub fn replace_with(command: &mut Command) -> io::Error {
    command.exec()
}

/// A process and those that it starts.
pub struct Group(Child);

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(Self)
    }

    fn id(&self) -> Pid {
        Pid::from_child(&self.0)
    }

    pub fn has_leader_exited(&mut self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        waitid(WaitId::Pid(self.id()), options).is_ok_and(|status| status.is_some())
    }

    /// The leader's status, if it has exited.
    pub fn reap_leader(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok()?
    }

    /// Asks them all to end, or ends them where there is no asking.
    pub fn terminate(&mut self) {
        let _ = kill_process_group(self.id(), Signal::TERM);
    }

    /// Returns once the leader is dead. The others may be too.
    pub fn kill_leader(&mut self) {
        // Until it is reaped, it keeps its group's id from being used again.
        let _ = kill_process(self.id(), Signal::KILL);
        let _ = waitid(WaitId::Pid(self.id()), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
    }

    /// Kills them all, and gives the leader's status. Call it once.
    pub fn kill(&mut self) -> io::Result<ExitStatus> {
        let _ = kill_process_group(self.id(), Signal::KILL);
        self.0.wait()
    }
}

/// Kills a process that may have left its [`Group`], and says whether it was there.
pub fn kill(id: u32) -> bool {
    let pid = id.try_into().ok().and_then(Pid::from_raw);
    pid.is_some_and(|pid| kill_process(pid, Signal::KILL).is_ok())
}

/// Kills the processes that work in a folder or have it as the value of `variable`, in any group, and returns their
/// names. Only Linux can list them.
pub fn kill_strays(variable: &str, folder: &Path, spared: &[u32]) -> Vec<String> {
    let mark = [variable.as_bytes(), b"=", folder.as_os_str().as_encoded_bytes(), b"\0"].concat();
    let kill_if_stray = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok().filter(|id| !spared.contains(id))?;
        let is_marked = || {
            std::fs::read(entry.path().join("environ"))
                .is_ok_and(|env| memchr::memmem::find(&env, &mark).is_some())
        };
        // Some clients clean their children's environment.
        let is_stray = entry
            .path()
            .join("cwd")
            .read_link()
            .is_ok_and(|cwd| cwd.starts_with(folder) || is_marked());
        let name = is_stray.then(|| std::fs::read_to_string(entry.path().join("comm")).ok())??;
        kill(id).then(|| name.trim().to_owned())
    };
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(kill_if_stray).collect()
}
