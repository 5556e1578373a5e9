//! The lines of a journal: those of a transcript, and between them the client's own notes.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use understudy_client_core::diff::Revision;
use understudy_client_core::{Event, SessionId};
use understudy_platform::fs::FileExt;

use super::Error;

pub const VERSION: u64 = 1;

/// How a note starts. A reader of the wire alone skips the lines that do.
pub const EVENT: &[u8] = br#"{"from":"event","#;
/// How a note starts that is part of the index.
pub const INDEX: &[u8] = br#"{"from":"index","#;

const HEADER: &[u8] = br#"{"transcript":1,"journal":"#;
const MAX_HEADER: usize = 64 << 10;

/// A line of the wire that grows past this is recorded in pieces, as text.
pub const MAX_LINE: usize = 256 << 20;

/// Where a line of the wire comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stream {
    Client,
    Agent,
    Stderr,
}

impl Stream {
    fn name(self) -> &'static str {
        ["client", "agent", "stderr"][self as usize]
    }
}

/// One client's stretch of a journal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    /// Milliseconds since 1970. The `ms` of the run's lines count from here.
    pub started: u64,
    /// The version of the client.
    pub client: String,
    /// The provider, or else what the agent calls itself, or else its program.
    pub agent: String,
    pub version: Option<String>,
    pub cwd: String,
}

/// A line of the client's own. It has one of `run`, `loading` and `event`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Note<E = Event> {
    /// In the index: how many bytes earlier the index line before this one starts.
    #[serde(skip_serializing)]
    pub back: Option<u64>,
    pub ms: u64,
    /// How many of the wire's lines, counting back from here, gave rise to the event.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub wire: usize,
    /// With `turn_ended`: how many files the turn changed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub changed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
    /// The agent has been asked to replay this session.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loading: Option<SessionId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<E>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Note<&Event> {
    pub fn at(ms: u64) -> Self {
        Self { back: None, ms, wire: 0, changed: 0, run: None, loading: None, event: None }
    }

    /// Its fields and the closing brace, to follow [`EVENT`] or [`INDEX`].
    pub fn fields(&self) -> String {
        let mut json = serde_json::to_string(self).expect("every key of a note is text");
        json.remove(0);
        json
    }
}

/// Starts a line of the wire, up to its `msg`, `text` or `exit`.
pub fn start_wire_line(line: &mut Vec<u8>, ms: u64, stream: Stream) {
    let _ = write!(line, r#"{{"ms":{ms},"from":"{}","#, stream.name());
}

pub fn header(run: &Run) -> String {
    let Run { agent, version, cwd, .. } = run;
    let about = "The reference client's journal.";
    json!({
        "transcript": 1, "journal": VERSION,
        "agent": agent, "version": version, "cwd": cwd, "about": about, "files": {},
    })
    .to_string()
}

/// Accepts a journal of this version, or as much of one as a killed client can leave.
pub fn check_header(file: &File, path: &Path) -> Result<(), Error> {
    let mut start = vec![0; MAX_HEADER];
    let length = file.read_at(&mut start, 0).map_err(Error::reading(path))?;
    let start = &start[..length];
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start();
    let end = memchr::memchr(b'\n', start);
    let header = serde_json::from_slice::<Value>(&start[..end.unwrap_or(start.len())]);
    let is_cut = end.is_none() && (start.starts_with(HEADER) || HEADER.starts_with(start));
    match header.ok().and_then(|header| header["journal"].as_u64()) {
        Some(version) if version > VERSION => Err(Error::Newer { path: path.into(), version }),
        None if !is_cut => Err(Error::Foreign { path: path.into() }),
        _ => Ok(()),
    }
}

/// The `changes` column counts paths, however many revisions each has (DIFF-6).
pub fn count_files(changes: &[Revision]) -> usize {
    changes.iter().map(|revision| &revision.diff.path).collect::<HashSet<_>>().len()
}
