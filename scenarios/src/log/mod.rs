//! Reads any log of an ACP conversation: a transcript, an editor's debug log, or the text of a bug report.
//!
//! [`Reader`] streams the entries, and [`Log`] holds them all. Both give only what the text holds.
//! [`Log::complete`] then supplies what a replay needs and the text lacks.
//!
//! ```
//! use understudy_scenarios::log::{Fidelity, Log};
//! use understudy_scenarios::transcript::Side;
//!
//! let paste = r#"It hangs after this:
//! <-- {"jsonrpc":"2.0","method":"session/update","params":{"sessionId":"s","update":{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":"Hi"}}}}
//! "#;
//! let mut log = Log::read("issue.md", paste.as_bytes())?;
//! let entry = &log.entries[0];
//! assert_eq!((entry.line, entry.from), (2, Side::Agent));
//! assert_eq!(entry.message().and_then(|message| message.chunk()).unwrap().text, "Hi");
//!
//! log.complete()?;
//! assert_eq!(log.entries[0].fidelity, Fidelity::Supplied);
//! assert_eq!(log.entries[0].message().unwrap().method(), Some("initialize"));
//! # Ok::<(), understudy_scenarios::Error>(())
//! ```

mod complete;
mod fields;
mod finds;
mod formats;
mod literal;
mod message;
mod methods;
mod prefix;
mod reader;
mod scan;
mod sides;
mod source;
mod tally;

use std::fmt;
use std::io::BufRead;

pub use message::{Chunk, Message};
pub use reader::{Reader, open};

use crate::Error;
use crate::transcript::{Flaw, Header, Side};

/// How deep a message may nest. Its size is limited by [`crate::transcript::MAX_LINE_BYTES`].
pub const MAX_DEPTH: usize = 1000;

/// The same for one that is not JSON on a single line, which is read by recursion.
pub const MAX_LITERAL_DEPTH: usize = 128;

const HOW_TO_CAPTURE: &str = "To capture a whole conversation, set the editor's agent command to \
    `understudy record -o bug.jsonl -- AGENT...`.";

/// A whole conversation. It takes little more memory than its messages' text.
#[derive(Debug, Clone, Default)]
pub struct Log {
    /// The log's name in messages.
    pub file: String,
    /// A transcript's own header. For any other log, `cwd`, `agent` and `version` as its messages give them,
    /// and `transcript` is 0.
    pub header: Header,
    pub entries: Vec<Entry>,
    /// What was skipped or supplied, for the user to read.
    pub notices: Vec<Notice>,
}

/// One thing that crossed the wire.
#[derive(Debug, Clone)]
pub struct Entry {
    /// Where it starts in the source, from 1. A supplied entry has the line of its neighbour.
    pub line: usize,
    /// Milliseconds since the first entry, if the log has times.
    pub ms: Option<f64>,
    pub from: Side,
    /// The side is no guess. It is one for an extension method in a log without markers.
    pub is_side_certain: bool,
    pub body: Body,
    pub fidelity: Fidelity,
    /// Messages may be missing between the entry before and this one.
    pub follows_gap: bool,
    /// Only a transcript records this.
    pub flaw: Option<Flaw>,
}

#[derive(Debug, Clone)]
pub enum Body {
    /// A line of JSON. From a transcript it may be any JSON at all, such as `42` or a batch.
    Message(Message),
    /// A line of stderr, or a line of stdin or stdout that is not JSON.
    Text(String),
    /// The agent's exit code, or a signal as a negative number.
    Exit(i32),
}

/// How far an entry can be trusted to be what was sent, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fidelity {
    /// As it was sent, but for white space.
    Exact,
    /// Its params or result are as sent. The log drops or changes `jsonrpc` or `id`.
    Rewrapped,
    /// The log's notation loses types or fields, or the writer has edited it.
    Lossy,
    /// It had parts such as `{...}` or `[Object]`, which are dropped.
    Shortened,
    /// Not in the log: [`Log::complete`] made it up. Its values are no evidence of anything.
    Supplied,
}

/// A sentence for the user, such as "skipped a message that is cut short".
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct Notice {
    pub line: Option<usize>,
    pub text: String,
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.text),
            None => out.write_str(&self.text),
        }
    }
}

impl Entry {
    pub fn message(&self) -> Option<&Message> {
        match &self.body {
            Body::Message(message) => Some(message),
            _ => None,
        }
    }

    pub fn is_supplied(&self) -> bool {
        self.fidelity == Fidelity::Supplied
    }
}

impl Log {
    /// Reads a whole log; see [`open`] for a file or stdin. `file` is its name in messages.
    ///
    /// A text without any message is an error that says how to capture a better one.
    pub fn read(file: &str, input: impl BufRead) -> Result<Self, Error> {
        let mut reader = Reader::new(file, input);
        let entries = reader.by_ref().collect::<Result<_, _>>()?;
        let (header, notices) = reader.finish()?;
        Ok(Self { file: file.to_owned(), header, entries, notices })
    }

    /// Supplies what a replay needs and the log lacks, marks it [`Fidelity::Supplied`], and adds notices. Afterwards:
    ///
    /// - the log opens with `initialize`, and each session is opened before it is used;
    /// - each of the agent's responses follows its request, and each turn follows a prompt;
    /// - each of the agent's requests has an answer, and each of the client's too, so the last turn ends.
    ///
    /// What a transcript shows to have gone unanswered stays so, and so does all that was open when the agent exited.
    /// A log with nothing of the agent's to replay is an error that says what it lacks.
    pub fn complete(&mut self) -> Result<(), Error> {
        complete::complete(self)
    }
}
