//! The index: the few lines that sum a journal up, each of which says where the one before it is.
//!
//! It is read from the end of the file, so the time that takes goes with the number of turns and not
//! with their size. Where a line is not in the place that it is said to be, as in a journal that was
//! edited, a search finds it.

use std::fs::File;
use std::io;
use std::ops::Range;

use understudy_platform::fs::FileExt;

use super::format::{INDEX, Note};

const FIRST_READ: usize = 4 << 10;
const LARGEST_READ: usize = 256 << 10;

/// A line of the index.
pub struct Link {
    /// Its bytes in the file.
    pub span: Range<u64>,
    /// `None` if it is not JSON.
    pub note: Option<Note>,
}

/// The lines of the index, newest first. A last line that is cut short is left out, and so is one
/// that only a later release can read.
pub struct Links<'a> {
    file: &'a File,
    /// Everything from here on has been seen.
    end: u64,
    expected: Option<u64>,
}

impl<'a> Links<'a> {
    pub fn new(file: &'a File, length: u64) -> Self {
        Self { file, end: length, expected: None }
    }

    fn read(&mut self) -> io::Result<Option<Link>> {
        loop {
            let expected = self.expected.take().map(|start| self.line_at(start)).transpose()?;
            let (start, line) = match expected.flatten() {
                Some(found) => found,
                None => {
                    let Some(start) = last_line_start(self.file, self.end, INDEX)? else {
                        return Ok(None);
                    };
                    self.line_at(start)?.unwrap_or((start, Vec::new()))
                }
            };
            self.end = start;
            let span = start..start + line.len() as u64;
            match serde_json::from_slice::<Note>(&line) {
                Ok(note) => {
                    self.expected = note.back.and_then(|back| start.checked_sub(back));
                    return Ok(Some(Link { span, note: Some(note) }));
                }
                Err(error) if error.is_data() || !line.ends_with(b"\n") => {}
                Err(_) => return Ok(Some(Link { span, note: None })),
            }
        }
    }

    /// The line of the index that starts there, if one does.
    fn line_at(&self, start: u64) -> io::Result<Option<(u64, Vec<u8>)>> {
        let (mut line, mut size) = (Vec::new(), FIRST_READ);
        loop {
            let (known, at) = (line.len(), start + line.len() as u64);
            line.resize(known + (self.end - at).min(size as u64) as usize, 0);
            let read = self.file.read_at(&mut line[known..], at)?;
            let end = memchr::memchr(b'\n', &line[known..known + read]);
            line.truncate(known + end.map_or(read, |end| end + 1));
            if !line.starts_with(INDEX) {
                return Ok(None);
            } else if end.is_some() || read == 0 {
                return Ok(Some((start, line)));
            }
            size = LARGEST_READ.min(size * 4);
        }
    }
}

impl Iterator for Links<'_> {
    type Item = io::Result<Link>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Where the last line before `end` starts that begins with `prefix`. It is never the first line.
pub fn last_line_start(file: &File, mut end: u64, prefix: &[u8]) -> io::Result<Option<u64>> {
    let needle = [b"\n", prefix].concat();
    let finder = memchr::memmem::Finder::new(&needle);
    let (mut block, mut size) = (Vec::new(), FIRST_READ);
    loop {
        let start = end.saturating_sub(size as u64);
        block.resize((end - start) as usize, 0);
        // A client that has just opened the journal may have taken a cut line off its end.
        let read = file.read_at(&mut block, start)?;
        // Only the forward search uses vector instructions.
        if let Some(at) = finder.find_iter(&block[..read]).last() {
            return Ok(Some(start + at as u64 + 1));
        } else if start == 0 {
            return Ok(None);
        }
        (end, size) = (start + prefix.len() as u64, LARGEST_READ.min(size * 4));
    }
}
