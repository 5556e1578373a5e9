//! The agent's stderr, and stray lines on its stdout, as diagnostics (JOURNAL-4, WIRE-6, WIRE-9).

use std::collections::VecDeque;

use crate::provider::antigravity;
use crate::wire::{self, Line, Lines};
use crate::{Client, Source};

/// A diagnostic is cut after this many bytes.
const LENGTH: usize = 16 << 10;
/// How many lines an exit is reported with.
const TAIL: usize = 20;

#[derive(Default)]
pub(crate) struct Stderr {
    lines: Lines,
    tail: VecDeque<String>,
}

/// The start of a text that may be huge.
pub(crate) fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(LENGTH)]
}

impl Client {
    pub(crate) fn receive_stderr(&mut self, mut bytes: &[u8]) {
        while let Some(line) = self.stderr.lines.next(&mut bytes, LENGTH) {
            match line {
                Line::Whole(line) => self.stderr_line(&line),
                Line::TooLong(start) => self.stderr_line(&start),
            }
        }
    }

    /// Ends the stream, and gives its last lines.
    pub(crate) fn end_stderr(&mut self) -> Option<String> {
        let rest = self.stderr.lines.rest();
        self.stderr_line(&rest);
        let tail = Vec::from(std::mem::take(&mut self.stderr).tail).join("\n");
        Some(self.cx.redact(tail)).filter(|tail| !tail.is_empty())
    }

    fn stderr_line(&mut self, line: &[u8]) {
        let line = wire::decode(line);
        if let Some(bridge) = &mut self.bridge {
            bridge.stderr(&line);
        }
        if self.stray_line(Source::Stderr, &line) {
            if self.stderr.tail.len() == TAIL {
                self.stderr.tail.pop_front();
            }
            self.stderr.tail.push_back(line.trim_end().into());
        }
    }

    /// Reports a line that is not a message. Says whether it became a diagnostic.
    pub(crate) fn stray_line(&mut self, source: Source, line: &str) -> bool {
        let line = line.trim_end();
        let sign_in = antigravity::is_sign_in_line(line);
        if sign_in {
            // The user has to see it, and diagnostics get pasted into bug reports.
            self.cx.warn(None, line);
        } else if !line.is_empty() {
            self.cx.diagnose(source, excerpt(line));
        }
        !sign_in && !line.is_empty()
    }
}
