//! Pipes to other processes that one thread can serve, since our ends never block.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// Our end. A read finds all that has been written so far, or fails with `WouldBlock`, as a write does without room.
pub type Pipe = File;

fn nonblocking(fd: impl Into<OwnedFd>) -> io::Result<Pipe> {
    let fd = fd.into();
    rustix::io::ioctl_fionbio(&fd, true)?;
    Ok(fd.into())
}

/// For a child's stdout or stderr.
pub fn from_child() -> io::Result<(Pipe, PipeWriter)> {
    let (reader, writer) = io::pipe()?;
    Ok((nonblocking(reader)?, writer))
}

/// For a child's stdin.
pub fn to_child() -> io::Result<(Pipe, PipeReader)> {
    let (reader, writer) = io::pipe()?;
    Ok((nonblocking(writer)?, reader))
}

/// Takes connections from processes that know its path.
pub struct Listener(UnixListener);

impl Listener {
    pub fn bind(path: &Path) -> io::Result<Self> {
        let listener = UnixListener::bind(path)?;
        listener.set_nonblocking(true)?;
        Ok(Self(listener))
    }

    /// Fails with `WouldBlock` if nobody is waiting.
    pub fn accept(&self) -> io::Result<Pipe> {
        nonblocking(self.0.accept()?.0)
    }
}

/// The other end of a [`Listener`]'s pipe. This one blocks.
pub fn connect(path: &Path) -> io::Result<UnixStream> {
    UnixStream::connect(path)
}

/// Sleeps until there may be something to accept or read, or room to write. Returns false if it has seen none of
/// these, as at the deadline.
pub fn wait<'a>(
    listener: &'a Listener,
    readers: impl Iterator<Item = &'a Pipe>,
    writer: Option<&Pipe>,
    deadline: Instant,
) -> bool {
    let readable = readers.map(AsFd::as_fd).chain([listener.0.as_fd()]);
    let mut watched: Vec<PollFd> =
        readable.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN)).collect();
    watched.extend(writer.map(|writer| PollFd::new(writer, PollFlags::OUT)));
    let timeout = Timespec::try_from(deadline.saturating_duration_since(Instant::now())).ok();
    // An interrupted wait is just a short one.
    poll(&mut watched, timeout.as_ref()) != Ok(0)
}
