//! The client's pipes and the mocks' sockets, watched from one thread so that their order is known.

use std::io::{ErrorKind, Read, Write};
use std::time::Instant;

use understudy_platform::pipe::{self, Listener, Pipe};

/// One stream of lines.
pub struct Lines {
    source: Option<Pipe>,
    buffer: Vec<u8>,
    total: usize,
}

/// Bytes on their way to a reader that may be slow.
pub struct Outbox {
    sink: Option<Pipe>,
    unsent: Vec<u8>,
}

impl Lines {
    pub fn new(source: Pipe) -> Self {
        Self { source: Some(source), buffer: Vec::new(), total: 0 }
    }

    pub fn is_open(&self) -> bool {
        self.source.is_some()
    }

    pub fn total_read(&self) -> usize {
        self.total
    }

    /// What has come of a line that has not ended.
    pub fn take_rest(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.buffer)
    }

    /// The whole lines that have arrived, with their line ends. At the end of the stream, the rest too.
    pub fn read(&mut self) -> Vec<u8> {
        /// A flood must not keep the time limit from being looked at.
        const MOST_AT_ONCE: u64 = 1 << 20;
        let scanned = self.buffer.len();
        let read = self
            .source
            .as_ref()
            .map(|source| source.take(MOST_AT_ONCE).read_to_end(&mut self.buffer));
        self.total += self.buffer.len() - scanned;
        match read {
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => {}
            Some(Ok(length)) if length as u64 == MOST_AT_ONCE => {}
            _ => self.source = None,
        }
        let last_end = memchr::memrchr(b'\n', &self.buffer[scanned..]).map(|at| scanned + at + 1);
        let whole = if self.is_open() { last_end } else { Some(self.buffer.len()) };
        let Some(whole) = whole else { return Vec::new() };
        let rest = self.buffer.split_off(whole);
        std::mem::replace(&mut self.buffer, rest)
    }
}

impl Outbox {
    pub fn new(sink: Pipe) -> Self {
        Self { sink: Some(sink), unsent: Vec::new() }
    }

    pub fn push_line(&mut self, line: &str) {
        self.unsent.extend_from_slice(line.as_bytes());
        self.unsent.push(b'\n');
    }

    pub fn send(&mut self) {
        match self
            .sink
            .as_ref()
            .filter(|_| !self.unsent.is_empty())
            .map(|mut sink| sink.write(&self.unsent))
        {
            Some(Ok(length)) => drop(self.unsent.drain(..length)),
            Some(Err(error)) if error.kind() != ErrorKind::WouldBlock => self.close(),
            _ => {}
        }
    }

    pub fn close(&mut self) {
        self.sink = None;
    }
}

/// Sleeps until there is something to read or room to write, or until the deadline. False if it has seen nothing.
pub fn wait<'a>(
    listener: &'a Listener,
    streams: impl Iterator<Item = &'a Lines>,
    outbox: &Outbox,
    deadline: Instant,
) -> bool {
    let readers = streams.filter_map(|lines| lines.source.as_ref()).chain(super::sweep::alarm());
    let writer = outbox.sink.as_ref().filter(|_| !outbox.unsent.is_empty());
    pipe::wait(listener, readers, writer, deadline)
}

/// Splits bytes into lines that keep their ends.
pub fn split(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', bytes).map(|at| at + 1).chain([bytes.len()]);
    ends.map(move |end| &bytes[std::mem::replace(&mut start, end)..end])
        .filter(|line| !line.is_empty())
}
