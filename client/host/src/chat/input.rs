//! Lines from stdin.

use std::io;

use crate::system::Stdin;

const READ_SIZE: usize = 16 << 10;

pub struct Input {
    stdin: Stdin,
    buffer: Vec<u8>,
    /// Where the next line starts, and how far it is known to go on.
    start: usize,
    searched: usize,
    ended: bool,
}

impl Input {
    pub fn new() -> Self {
        Self { stdin: Stdin::new(), buffer: Vec::new(), start: 0, searched: 0, ended: false }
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
            self.buffer.reserve(READ_SIZE);
            self.ended = self.stdin.read(&mut self.buffer).await? == 0;
        }
    }
}
