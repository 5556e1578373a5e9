//! A log's lines, without what copying and quoting add to them.

use std::borrow::Cow;
use std::io::{BufRead, Read};

use crate::transcript::MAX_LINE_BYTES;

pub struct Source<R: ?Sized> {
    /// Whole lines that are read and not yet used up, each with a line feed.
    pub text: String,
    /// Why the reading stopped early, and on which line.
    pub failure: Option<(usize, String)>,
    pub first_not_utf8: Option<usize>,
    lines: usize,
    is_done: bool,
    bytes: Vec<u8>,
    input: R,
}

pub type AnySource<'a> = Source<dyn BufRead + 'a>;

impl<R: BufRead> Source<R> {
    pub fn new(input: R) -> Self {
        let (text, bytes) = (String::new(), Vec::new());
        Self { text, failure: None, first_not_utf8: None, lines: 0, is_done: false, bytes, input }
    }
}

impl AnySource<'_> {
    /// Appends one more line to `text`, if there is one.
    pub fn fill(&mut self) -> bool {
        if self.is_done {
            return false;
        }
        self.lines += 1;
        self.bytes.clear();
        let room = MAX_LINE_BYTES.saturating_sub(self.text.len());
        match Read::take(&mut self.input, room as u64).read_until(b'\n', &mut self.bytes) {
            Err(error) => self.stop(Some(format!("cannot read it: {error}"))),
            Ok(length) if length == room => self.stop(Some(format!(
                "a line or a message may have at most {} MiB",
                MAX_LINE_BYTES >> 20
            ))),
            Ok(0) => self.stop(None),
            Ok(_) => self.append(),
        }
        !self.is_done
    }

    /// The end of the line that `at` is in.
    pub fn line_end(&self, at: usize) -> usize {
        memchr::memchr(b'\n', &self.text.as_bytes()[at..]).map_or(self.text.len(), |end| at + end)
    }

    fn stop(&mut self, cause: Option<String>) {
        self.is_done = true;
        self.failure = cause.map(|cause| (self.lines, cause));
    }

    fn append(&mut self) {
        let line = str::from_utf8(&self.bytes).map(Cow::Borrowed).unwrap_or_else(|error| {
            // A file that is cut inside a character is only cut.
            if error.error_len().is_some() {
                self.first_not_utf8.get_or_insert(self.lines);
            }
            String::from_utf8_lossy(&self.bytes)
        });
        let line = without_escapes(line.trim_end_matches(['\n', '\r']));
        let line = line.trim_start_matches('\u{feff}');
        let mut start = 0;
        for end in memchr::memchr_iter(b'\r', line.as_bytes()).chain([line.len()]) {
            let mut line = &line[std::mem::replace(&mut start, end + 1)..end];
            while let Some(quoted) = line.strip_prefix("> ").or((line == ">").then_some("")) {
                line = quoted;
            }
            self.text.push_str(line);
            self.text.push('\n');
        }
    }
}

fn without_escapes(line: &str) -> Cow<'_, str> {
    let Some(last) = memchr::memrchr(0x1b, line.as_bytes()) else { return line.into() };
    // Stripping is slow, and most coloured logs colour only what precedes the message.
    let (head, rest) = line.split_at(line[last..].find('{').map_or(line.len(), |at| last + at));
    (strip_ansi_escapes::strip_str(head) + rest).into()
}
