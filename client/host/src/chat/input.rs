//! Lines from stdin, with no thread.
//!
//! Stdin stays in blocking mode, since it often shares that flag with stdout and with the user's
//! shell. So every read is preceded by a check that it will not wait.

use std::io;
use std::os::fd::AsFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use tokio::net::unix::pipe;

const READ_SIZE: usize = 16 << 10;

pub struct Input {
    /// Only waited on, so it may as well be a terminal or a socket. `None` for a file or
    /// `/dev/null`: always ready.
    watched: Option<pipe::Receiver>,
    buffer: Vec<u8>,
    /// Where the next line starts, and how far it is known to go on.
    start: usize,
    searched: usize,
    ended: bool,
}

impl Input {
    pub fn new() -> Self {
        let watched = io::stdin()
            .as_fd()
            .try_clone_to_owned()
            .and_then(pipe::Receiver::from_owned_fd_unchecked)
            .ok();
        Self { watched, buffer: Vec::new(), start: 0, searched: 0, ended: false }
    }

    /// The next line without its line feed, or `None` at the end. Cancel safe.
    pub async fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        // Lets the runtime look at the agent now and then, however many lines are waiting.
        tokio::task::coop::consume_budget().await;
        loop {
            if let Some(offset) = memchr::memchr(b'\n', &self.buffer[self.searched..]) {
                let line = self.buffer[self.start..self.searched + offset].to_vec();
                self.searched += offset + 1;
                self.start = self.searched;
                return Ok(Some(line));
            }
            self.buffer.drain(..self.start);
            (self.start, self.searched) = (0, self.buffer.len());
            if self.ended {
                self.searched = 0;
                return Ok(Some(std::mem::take(&mut self.buffer)).filter(|line| !line.is_empty()));
            }
            self.ready().await?;
            self.buffer.reserve(READ_SIZE);
            self.ended =
                rustix::io::read(io::stdin(), rustix::buffer::spare_capacity(&mut self.buffer))?
                    == 0;
        }
    }

    async fn ready(&self) -> io::Result<()> {
        let Some(watched) = &self.watched else { return Ok(()) };
        let check = || {
            let look =
                || poll(&mut [PollFd::new(watched, PollFlags::IN)], Some(&Timespec::default()));
            if rustix::io::retry_on_intr(look)? == 0 {
                Err(io::ErrorKind::WouldBlock.into())
            } else {
                Ok(())
            }
        };
        loop {
            watched.readable().await?;
            match watched.try_io(check) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => return result,
            }
        }
    }
}
