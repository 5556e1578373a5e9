//! One journal file, open for appending.
//!
//! A file has one writer at a time, which holds its lock, and bytes are only ever added. So
//! whenever the writer dies, all that it leaves behind is whole but for the last line.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;
use understudy_platform::fs::{FileExt, create_private_folder, open_log, resume_log};

use super::format::{self, EVENT, INDEX, Note, Run};
use super::index::{Links, last_line_start};
use super::{Error, store};

const BATCH_SIZE: usize = 128 << 10;

/// How much waits in memory for a full disk to have room again.
const MAX_UNWRITTEN: usize = 16 << 20;

/// How many clients can write one journal at the same time.
const MAX_WRITERS: usize = 256;

/// What a line is. A note is given by its [fields](Note::fields).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Wire,
    Event,
    Index,
}

pub struct Sink {
    pub path: PathBuf,
    /// `None` once the journal has been given up.
    file: Option<File>,
    batch: Vec<u8>,
    /// The length of the file, without the batch.
    written: u64,
    last_link: Option<u64>,
    is_failing: bool,
}

impl Sink {
    /// Opens the first of the journal's files that no other client is writing.
    pub fn open(journal: &Path) -> Result<Self, Error> {
        let unwritable = Error::writing(journal);
        if journal.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            // A device or a pipe has no past, and its mode is not ours to change.
            let file = File::options().append(true).open(journal).map_err(unwritable)?;
            return Ok(Self::new(journal.into(), file));
        }
        let folder = journal.parent().unwrap_or(journal);
        create_private_folder(folder).map_err(&unwritable)?;
        for path in store::parts(journal).take(MAX_WRITERS) {
            let Some(file) = open_log(&path).map_err(Error::writing(&path))? else { continue };
            format::check_header(&file, &path)?;
            let mut sink = Self::new(path, file);
            sink.take_over().map_err(Error::writing(&sink.path))?;
            return Ok(sink);
        }
        Err(unwritable(io::Error::other(format!("{MAX_WRITERS} other clients have it open"))))
    }

    fn new(path: PathBuf, file: File) -> Self {
        let file = Some(file);
        Self { path, file, batch: Vec::new(), written: 0, last_link: None, is_failing: false }
    }

    /// One that drops what it is given.
    pub fn closed(path: PathBuf) -> Self {
        Self { path, file: None, batch: Vec::new(), written: 0, last_link: None, is_failing: true }
    }

    /// Mends the end that the last writer left, and finds the end of the index.
    fn take_over(&mut self) -> io::Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        self.written = file.metadata()?.len();
        let whole = last_line_start(file, self.written, b"")?.unwrap_or(0);
        let mut rest = vec![0; (self.written - whole) as usize];
        file.read_exact_at(&mut rest, whole)?;
        if serde_json::from_slice::<IgnoredAny>(&rest).is_ok() {
            self.batch.push(b'\n');
        } else if !rest.is_empty() {
            file.set_len(whole)?;
            self.written = whole;
        }
        self.last_link = Links::new(file, self.written).next().transpose()?.map(|it| it.span.start);
        resume_log(file)
    }

    /// Starts this client's stretch of the file.
    pub fn begin(&mut self, run: &Run) {
        if self.written == 0 {
            self.push(Kind::Wire, format::header(run).as_bytes());
        }
        self.push(Kind::Index, Note { run: Some(run.clone()), ..Note::at(0) }.fields().as_bytes());
    }

    pub fn push(&mut self, kind: Kind, line: &[u8]) {
        if self.file.is_none() {
            return;
        }
        match kind {
            Kind::Wire => {}
            Kind::Event => self.batch.extend_from_slice(EVENT),
            Kind::Index => {
                let start = self.written + self.batch.len() as u64;
                self.batch.extend_from_slice(INDEX);
                if let Some(last) = self.last_link.replace(start) {
                    let _ = write!(self.batch, r#""back":{},"#, start - last);
                }
            }
        }
        self.batch.extend_from_slice(line);
        self.batch.push(b'\n');
    }

    pub fn is_full(&self) -> bool {
        self.batch.len() >= if self.is_failing { MAX_UNWRITTEN } else { BATCH_SIZE }
    }

    /// Writes the batch. What cannot be written is kept for the next time. An error is news for
    /// the user: writing has begun to fail, or has been given up.
    pub fn flush(&mut self) -> Result<(), String> {
        let Err(cause) = self.write() else {
            self.is_failing = self.file.is_none();
            self.batch.shrink_to(4 * BATCH_SIZE);
            return Ok(());
        };
        let error = Error::Write { path: self.path.clone(), cause };
        if self.batch.len() >= MAX_UNWRITTEN {
            *self = Self::closed(self.path.clone());
            Err(format!("{error}; the rest of this run is not kept"))
        } else if !std::mem::replace(&mut self.is_failing, true) {
            Err(format!("{error}; new turns are lost unless that changes before the client ends"))
        } else {
            Ok(())
        }
    }

    fn write(&mut self) -> io::Result<()> {
        while let Some(file) = self.file.as_mut().filter(|_| !self.batch.is_empty()) {
            match file.write(&self.batch) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(length) => {
                    self.written += length as u64;
                    self.batch.drain(..length);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn what_a_full_disk_refuses_is_written_once_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("journal.jsonl");
        let mut sink = Sink::open(&path).unwrap();
        let roomy = sink.file.replace(File::create("/dev/full").unwrap());
        sink.push(Kind::Wire, b"1");
        assert!(sink.flush().unwrap_err().contains("No space left"));
        sink.push(Kind::Wire, b"2");
        assert_eq!(sink.flush(), Ok(()), "the user is told once");
        sink.file = roomy;
        sink.flush().unwrap();
        assert_eq!(std::fs::read_to_string(path).unwrap(), "1\n2\n");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_disk_that_stays_full_does_not_fill_the_memory() {
        let mut sink = Sink::open("/dev/full".as_ref()).unwrap();
        sink.push(Kind::Wire, &vec![b' '; MAX_UNWRITTEN]);
        assert!(sink.flush().unwrap_err().contains("not kept"));
        sink.push(Kind::Wire, b"1");
        assert!(sink.batch.is_empty());
    }
}
