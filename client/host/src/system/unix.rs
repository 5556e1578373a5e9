//! Processes, pipes, signals and stdin, as tokio has them on Unix.

use std::io::{self, ErrorKind};
use std::os::fd::AsFd;

use process_wrap::tokio::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, test_kill_process_group};
pub use tokio::net::unix::pipe::{Receiver, Sender};
use tokio::signal::unix::{Signal, SignalKind, signal};

/// The processes of a group.
pub struct Members {
    pub leader: Box<dyn ChildWrapper>,
    /// Forgotten once the group is empty, as it can then go to a stranger, who must get no signal.
    id: Option<Pid>,
}

impl Members {
    pub fn spawn(command: tokio::process::Command) -> io::Result<Self> {
        let leader = CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn()?;
        let id = leader.id().and_then(|id| Pid::from_raw(id.try_into().ok()?));
        Ok(Self { leader, id })
    }

    pub fn signal(&mut self, signal: i32) {
        self.id = self.id.filter(|_| self.leader.signal(signal).is_ok());
    }

    pub fn is_empty(&mut self) -> bool {
        self.id = self.id.filter(|&id| test_kill_process_group(id).is_ok());
        self.id.is_none()
    }
}

/// Reads without asking the runtime whether there is anything.
pub fn read_latest(pipe: &Receiver, buffer: &mut [u8]) -> io::Result<usize> {
    Ok(rustix::io::read(pipe, buffer)?)
}

pub type Interrupts = Signal;
pub type Stops = (Signal, Signal, Signal);

pub fn signals() -> io::Result<(Interrupts, Stops)> {
    let kinds = [SignalKind::terminate(), SignalKind::hangup(), SignalKind::quit()];
    let [terminate, hangup, quit] = kinds.map(signal);
    Ok((signal(SignalKind::interrupt())?, (terminate?, hangup?, quit?)))
}

/// Stdin, with no thread. It stays in blocking mode, since it often shares that flag with stdout and
/// with the user's shell. So every read is preceded by a check that it will not wait.
pub struct Stdin {
    /// Only waited on, so it may as well be a terminal or a socket. `None` for a file or
    /// `/dev/null`: always ready.
    watched: Option<Receiver>,
}

impl Stdin {
    pub fn new() -> Self {
        let copy = io::stdin().as_fd().try_clone_to_owned();
        Self { watched: copy.and_then(Receiver::from_owned_fd_unchecked).ok() }
    }

    /// Adds to a buffer that has room to spare, and says how much. Cancel safe.
    pub async fn read(&mut self, buffer: &mut Vec<u8>) -> io::Result<usize> {
        self.ready().await?;
        Ok(rustix::io::read(io::stdin(), rustix::buffer::spare_capacity(buffer))?)
    }

    async fn ready(&self) -> io::Result<()> {
        let Some(watched) = &self.watched else { return Ok(()) };
        let check = || {
            let look =
                || poll(&mut [PollFd::new(watched, PollFlags::IN)], Some(&Timespec::default()));
            if rustix::io::retry_on_intr(look)? == 0 {
                Err(ErrorKind::WouldBlock.into())
            } else {
                Ok(())
            }
        };
        loop {
            watched.readable().await?;
            match watched.try_io(check) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                result => return result,
            }
        }
    }
}
