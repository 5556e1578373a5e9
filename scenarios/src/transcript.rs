//! Transcripts: a header, then one JSON line for each thing that crossed the wire.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{BufRead, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::Error;

pub const VERSION: u32 = 1;

/// The longest line of a transcript, and of the wire.
pub const MAX_LINE_BYTES: usize = 128 << 20;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Header {
    pub transcript: u32,
    #[serde(default)]
    pub agent: Option<String>,
    #[serde(default)]
    pub version: Option<String>,
    /// The workspace at the time.
    #[serde(default)]
    pub cwd: Option<String>,
    #[serde(default)]
    pub about: Option<String>,
    /// The text of the workspace's files at the start.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Client,
    Agent,
    Stderr,
}

/// What was wrong with a line's bytes, which its text cannot show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    NotUtf8,
    Unterminated,
}

/// One line of a transcript. It has one of `msg`, `text` and `exit`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry<'a, M = &'a RawValue> {
    #[serde(default)]
    pub ms: f64,
    pub from: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub msg: Option<M>,
    /// A line that is not JSON.
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub text: Option<Cow<'a, str>>,
    /// An exit code, or a signal as a negative number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exit: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flaw: Option<Flaw>,
}

impl Header {
    /// Why there is nothing to judge or replay, if the wire is not ACP. Any verdict would be false.
    pub fn other_protocol(&self) -> Option<&'static str> {
        let cause = "this is the stream of Antigravity's print mode, which is not ACP, \
                     so it cannot be checked, imported or replayed; `understudy review` shows its turns";
        (self.agent.as_deref() == Some("antigravity:print")).then_some(cause)
    }
}

impl Side {
    pub fn name(self) -> &'static str {
        match self {
            Self::Client => "client",
            Self::Agent => "agent",
            Self::Stderr => "stderr",
        }
    }
}

/// Appends an entry for a line that is known to be JSON, without parsing or rebuilding it.
pub fn write_message(out: &mut Vec<u8>, ms: u64, from: Side, json: &[u8]) {
    let _ = write!(out, r#"{{"ms":{ms},"from":"{}","msg":"#, from.name());
    out.extend_from_slice(json);
    out.extend_from_slice(b"}\n");
}

/// [`String::from_utf8_lossy`], which is several times slower on text that is right.
pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from)
}

/// Appends an entry for any line, given without its line end.
pub fn write_line(out: &mut Vec<u8>, ms: u64, from: Side, line: &[u8], flaw: Option<Flaw>) {
    let text = lossy(line);
    let flaw = flaw.or(matches!(text, Cow::Owned(_)).then_some(Flaw::NotUtf8));
    // A bare `null` would read back as no message at all.
    let is_message = |json: &&RawValue| {
        from != Side::Stderr && json.get() != "null" && !json.get().contains('\r')
    };
    let _ = write!(out, r#"{{"ms":{ms},"from":"{}","#, from.name());
    let _ = match serde_json::from_str::<&RawValue>(&text).ok().filter(is_message) {
        Some(json) => write!(out, r#""msg":{json}"#),
        None => write!(out, r#""text":{}"#, serde_json::Value::from(&*text)),
    };
    if let Some(flaw) = flaw {
        let _ = write!(out, r#","flaw":{}"#, serde_json::json!(flaw));
    }
    out.extend_from_slice(b"}\n");
}

pub fn write_exit(out: &mut Vec<u8>, ms: u64, code: i32) {
    let _ = writeln!(out, r#"{{"ms":{ms},"from":"agent","exit":{code}}}"#);
}

/// The terminal escapes and the message in a line where an agent has glued the two together.
pub fn behind_escapes(line: &str) -> Option<(&str, serde_json::Value)> {
    let (escapes, json) = line.split_at(line.find("{\"").filter(|_| line.starts_with('\x1b'))?);
    Some((escapes, serde_json::from_str(json).ok()?))
}

/// Tells a transcript from a YAML scenario by its name or its first bytes.
pub(crate) fn is_transcript(path: &Path, start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    let first_line =
        start.trim_start_matches('\u{feff}').trim_start().lines().next().unwrap_or_default();
    path.extension().is_some_and(|extension| extension == "jsonl" || extension == "ndjson")
        || first_line.starts_with('{') && first_line.contains("\"transcript\"")
}

/// Whether a line of the reference client's journal is one of the client's own notes, which never
/// crossed the wire.
pub fn is_journal_note(line: &[u8]) -> bool {
    line.starts_with(br#"{"from":"event","#) || line.starts_with(br#"{"from":"index","#)
}

/// Reads a transcript line by line, holding one line at a time.
pub struct Reader<'a, R> {
    file: &'a str,
    input: R,
    line: Vec<u8>,
    number: usize,
    offset: u64,
    /// The reference client's journal has the client's notes between the wire's lines, and its last
    /// line is cut short if the client was killed while it wrote.
    is_journal: bool,
}

/// A line that is not blank, and where it stands in its file.
pub struct Line<'a> {
    file: &'a str,
    pub text: &'a str,
    pub number: usize,
    pub offset: u64,
    is_cut: bool,
}

impl<'a, R: BufRead> Reader<'a, R> {
    /// Reads the header. `file` is the transcript's name in messages.
    pub fn open(file: &'a str, input: R) -> Result<(Self, Header), Error> {
        let mut reader =
            Self { file, input, line: Vec::new(), number: 0, offset: 0, is_journal: false };
        let line = reader
            .next_line()?
            .ok_or_else(|| Error::new(file, Some(1), "the transcript is empty"))?;
        let fields = line.parse::<serde_json::Value>().map_err(|error| {
            line.error(format!(
                "{}; for a pasted or damaged log, use `understudy import`",
                error.cause
            ))
        })?;
        match fields["transcript"].as_u64() {
            Some(version) if version == u64::from(VERSION) => {}
            Some(version) => {
                let cause = format!(
                    "this is transcript version {version}, and this release reads version {VERSION}"
                );
                return Err(line.error(format!("{cause}; upgrade Understudy")));
            }
            None => {
                return Err(
                    line.error(r#"a transcript starts with a header such as {"transcript":1}"#)
                );
            }
        }
        let header = line.parse()?;
        reader.is_journal = fields["journal"].is_u64();
        Ok((reader, header))
    }

    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let bom = "\u{feff}".as_bytes();
        loop {
            self.offset += self.line.len() as u64;
            self.number += 1;
            self.line.clear();
            let read = self
                .input
                .by_ref()
                .take(MAX_LINE_BYTES as u64 + 1)
                .read_until(b'\n', &mut self.line);
            match read.map_err(|error| self.error(format!("cannot read it: {error}")))? {
                0 => return Ok(None),
                length if length > MAX_LINE_BYTES => {
                    return Err(
                        self.error(format!("a line may have at most {} MiB", MAX_LINE_BYTES >> 20))
                    );
                }
                _ if self.is_journal
                    && (is_journal_note(&self.line) || is_cut_short(&self.line)) => {}
                _ if self.line.strip_prefix(bom).unwrap_or(&self.line).trim_ascii().is_empty() => {}
                _ => break,
            }
        }
        let skipped = if self.line.starts_with(bom) { bom.len() } else { 0 };
        let is_cut = !self.line.ends_with(b"\n");
        let text = std::str::from_utf8(&self.line[skipped..]).map_err(|error| {
            match error.error_len() {
                None if is_cut => self.error(CUT),
                _ => self.error("this is not UTF-8; save the file as UTF-8"),
            }
        })?;
        Ok(Some(Line {
            file: self.file,
            text,
            number: self.number,
            offset: self.offset + skipped as u64,
            is_cut,
        }))
    }

    fn error(&self, cause: impl ToString) -> Error {
        Error::new(self.file, Some(self.number), cause)
    }
}

fn is_cut_short(line: &[u8]) -> bool {
    !line.ends_with(b"\n") && serde_json::from_slice::<serde::de::IgnoredAny>(line).is_err()
}

const CUT: &str = "the transcript is truncated in the middle of this line";

impl<'a> Line<'a> {
    pub fn parse<T: Deserialize<'a>>(&self) -> Result<T, Error> {
        serde_json::from_str(self.text.trim_ascii_end()).map_err(|error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            match (error.is_eof(), self.is_cut) {
                (true, true) => self.error(CUT),
                (true, false) => self.error(format!(
                    "this line is truncated, or its JSON runs over several ({cause})"
                )),
                (false, _) => self.error(format!("{cause} (column {})", error.column())),
            }
        })
    }

    pub fn entry(&self) -> Result<Entry<'a>, Error> {
        let entry: Entry = self.parse()?;
        if entry.msg.is_none() && entry.text.is_none() && entry.exit.is_none() {
            return Err(self.error("an entry needs one of `msg`, `text` and `exit`"));
        }
        Ok(entry)
    }

    pub fn error(&self, cause: impl ToString) -> Error {
        Error::new(self.file, Some(self.number), cause)
    }
}
