//! Cuts the bytes of a conversation into a transcript's entries, in memory.

use std::time::Instant;

use understudy_scenarios::transcript::{self, Flaw, MAX_LINE_BYTES, Side};

use super::Tap;
use crate::Ending;

/// A [`Tap`] that keeps a transcript's lines, without the header and without redaction.
pub struct Entries {
    lines: Vec<u8>,
    /// The start of each side's unfinished line.
    unfinished: [Vec<u8>; 3],
    started: Instant,
}

impl Default for Entries {
    fn default() -> Self {
        Self { lines: Vec::new(), unfinished: Default::default(), started: Instant::now() }
    }
}

impl Entries {
    /// The entries so far, as JSON lines.
    pub fn lines(&self) -> &[u8] {
        &self.lines
    }

    /// Adds the lines that were never finished, and the agent's end.
    pub fn end(&mut self, ending: Ending) {
        let ms = self.ms();
        for from in [Side::Client, Side::Stderr, Side::Agent] {
            let line = std::mem::take(&mut self.unfinished[from as usize]);
            if !line.is_empty() {
                self.add(ms, from, &line, Some(Flaw::Unterminated));
            }
        }
        let code = match ending {
            Ending::Code(code) => code,
            Ending::Signal(signal) => -signal,
        };
        transcript::write_exit(&mut self.lines, ms, code);
    }

    fn add(&mut self, ms: u64, from: Side, line: &[u8], flaw: Option<Flaw>) {
        let start = self.lines.len();
        if line.len() < MAX_LINE_BYTES {
            transcript::write_line(&mut self.lines, ms, from, line, flaw);
        }
        // One such entry would make the whole transcript unreadable.
        if !(1..=MAX_LINE_BYTES).contains(&(self.lines.len() - start)) {
            self.lines.truncate(start);
            let note = format!("[a line of over {} MiB is left out]", MAX_LINE_BYTES >> 20);
            transcript::write_line(&mut self.lines, ms, from, note.as_bytes(), flaw);
        }
    }

    fn keep(&mut self, from: Side, piece: &[u8]) {
        let unfinished = &mut self.unfinished[from as usize];
        unfinished.extend_from_slice(&piece[..piece.len().min(MAX_LINE_BYTES - unfinished.len())]);
    }

    fn ms(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }
}

impl Tap for Entries {
    fn bytes(&mut self, from: Side, bytes: &[u8]) {
        let (ms, mut start) = (self.ms(), 0);
        for end in memchr::memchr_iter(b'\n', bytes) {
            if self.unfinished[from as usize].is_empty() {
                self.add(ms, from, &bytes[start..end], None);
            } else {
                self.keep(from, &bytes[start..end]);
                let line = std::mem::take(&mut self.unfinished[from as usize]);
                self.add(ms, from, &line, None);
            }
            start = end + 1;
        }
        self.keep(from, &bytes[start..]);
    }
}
