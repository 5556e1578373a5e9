//! The transcript on disk: whole and redacted at every moment, since any of the three processes may be killed.
//!
//! Entries are appended as they come. The originals stay in memory, and when the header gains a field or a
//! secret turns out to stand in an earlier line, a new file is made from them and takes the old one's place.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::Value;
use understudy_platform::fs::FileExt;
use understudy_scenarios::Error;
use understudy_scenarios::output::{Output, cannot_write};
use understudy_scenarios::redact::{Item, Redactor};
use understudy_scenarios::transcript::{self, Entry, Header, Side};

use super::{Entries, Tap};
use crate::Ending;

/// Past this the conversation goes on unrecorded.
const MAX_BYTES: usize = 1 << 30;

/// The header's fields are looked for in this many of the first messages.
const OPENING: usize = 64;

/// Making the file anew may take this long in all, and a twentieth of the session on top.
const REWRITE_ALLOWANCE: Duration = Duration::from_millis(500);

/// A [`Tap`] that keeps a transcript in a file.
pub struct Recording {
    path: PathBuf,
    force: bool,
    file: Option<File>,
    length: u64,
    header: Header,
    has_session: bool,
    opening_left: usize,
    entries: Entries,
    /// How much of the entries has been dealt with.
    taken: usize,
    /// `None` if nothing is to be replaced.
    redactor: Option<Redactor>,
    is_stale: bool,
    /// Why the file lacks the latest entries.
    failure: Option<Error>,
    started: Instant,
    spent_rewriting: Duration,
}

/// What there is to tell when a recording has ended.
pub struct Summary {
    /// What was replaced, as lines for a person.
    pub replaced: Option<String>,
    /// Why the transcript is incomplete, if it is.
    pub failure: Option<Error>,
}

impl Recording {
    /// Checks that the file may be made, but makes it only at the first bytes or tick. `header` holds what is
    /// assumed until the conversation says otherwise.
    pub fn new(path: &Path, force: bool, redacts: bool, header: Header) -> Result<Self, Error> {
        match Output::open(path, force) {
            // A full disk costs the transcript, not the conversation.
            Err(error)
                if ![ErrorKind::StorageFull, ErrorKind::QuotaExceeded].contains(&error.kind()) =>
            {
                return Err(cannot_write(path, &error));
            }
            _ => {}
        }
        Ok(Self {
            path: path.to_owned(),
            force,
            file: None,
            length: 0,
            header: Header { transcript: transcript::VERSION, ..header },
            has_session: false,
            opening_left: OPENING,
            entries: Entries::default(),
            taken: 0,
            redactor: redacts.then(Redactor::default),
            is_stale: true,
            failure: None,
            started: Instant::now(),
            spent_rewriting: Duration::ZERO,
        })
    }

    pub fn finish(mut self, ending: Ending) -> Summary {
        let is_cut = self.is_full();
        self.entries.end(ending);
        self.append();
        if self.is_stale || self.failure.is_some() {
            self.rewrite();
        }
        let cut = format!("a transcript may have at most {} GiB", MAX_BYTES >> 30);
        let cut = is_cut.then(|| Error::new(&self.path.display().to_string(), None, cut));
        Summary {
            replaced: self.redactor.as_ref().map(Redactor::summary),
            failure: self.failure.or(cut),
        }
    }

    fn is_full(&self) -> bool {
        self.entries.lines().len() > MAX_BYTES
    }

    fn append(&mut self) {
        let new = transcript::lossy(&self.entries.lines()[self.taken..]);
        self.taken = self.entries.lines().len();
        for line in new.lines().take(self.opening_left) {
            let Ok(Entry { from, msg: Some(message), .. }) =
                serde_json::from_str::<Entry<Value>>(line)
            else {
                continue;
            };
            self.opening_left -= 1;
            let text = |value: &Value| value.as_str().map(str::to_owned);
            let (agent, cwd) = (&message["result"]["agentInfo"], text(&message["params"]["cwd"]));
            if from == Side::Agent && agent["name"].is_string() {
                (self.header.agent, self.header.version) =
                    (text(&agent["name"]), text(&agent["version"]));
                self.is_stale = true;
            } else if from == Side::Client
                && cwd.is_some()
                && !std::mem::replace(&mut self.has_session, true)
            {
                self.is_stale |= self.header.cwd != cwd;
                self.header.cwd = cwd;
            }
        }
        let bytes = redacted(new.lines(), self.redactor.as_mut());
        self.is_stale |= self.redactor.as_ref().is_some_and(Redactor::has_missed);
        if self.failure.is_none() {
            self.failure = self.write(&bytes).err().map(|error| cannot_write(&self.path, &error));
        }
    }

    fn rewrite(&mut self) {
        let began = Instant::now();
        self.redactor = self.redactor.take().map(|_| redactor_for_this_environment());
        let header = serde_json::to_string(&self.header).unwrap_or_default();
        let entries = transcript::lossy(self.entries.lines());
        let bytes = redacted([&*header].into_iter().chain(entries.lines()), self.redactor.as_mut());
        let output = Output::create(&self.path, self.force || self.file.is_some());
        self.failure = match output.and_then(|output| output.save(&bytes)) {
            Ok(file) => {
                (self.file, self.length) = (Some(file), bytes.len() as u64);
                None
            }
            Err(error) if self.file.is_none() => Some(error),
            // With no room for a second file, the first still must not keep a secret.
            Err(_) => {
                self.length = 0;
                let emptied = self.file.iter().try_for_each(|file| file.set_len(0));
                emptied
                    .and_then(|()| self.write(&bytes))
                    .err()
                    .map(|error| cannot_write(&self.path, &error))
            }
        };
        self.is_stale = false;
        self.spent_rewriting += began.elapsed();
    }

    /// If not all fits, the file keeps the whole lines that did.
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        let outcome = file.write_all_at(bytes, self.length);
        if outcome.is_ok() {
            self.length += bytes.len() as u64;
        } else {
            let written = file.metadata()?.len().saturating_sub(self.length) as usize;
            let whole =
                memchr::memrchr(b'\n', &bytes[..written.min(bytes.len())]).map_or(0, |end| end + 1);
            self.length += whole as u64;
            file.set_len(self.length)?;
        }
        outcome
    }
}

impl Tap for Recording {
    fn bytes(&mut self, from: Side, bytes: &[u8]) {
        if !self.is_full() {
            self.entries.bytes(from, bytes);
            self.append();
            self.tick();
        }
    }

    fn tick(&mut self) {
        if self.is_stale && self.spent_rewriting < REWRITE_ALLOWANCE + self.started.elapsed() / 20 {
            self.rewrite();
        }
    }
}

/// The agent inherits this environment, and may print any of it.
fn redactor_for_this_environment() -> Redactor {
    let mut redactor = Redactor::default();
    for (name, value) in std::env::vars_os() {
        redactor.learn_variable(&name.to_string_lossy(), &value.to_string_lossy());
    }
    redactor
}

fn redacted<'a>(lines: impl Iterator<Item = &'a str>, redactor: Option<&mut Redactor>) -> Vec<u8> {
    let mut items: Vec<Item> = lines.map(Item::json).collect();
    redactor.into_iter().for_each(|redactor| redactor.redact(&mut items));
    let mut bytes = Vec::with_capacity(items.iter().map(|item| item.text.len() + 1).sum());
    for item in items {
        bytes.extend_from_slice(item.text.as_bytes());
        bytes.push(b'\n');
    }
    bytes
}
