//! From bytes to lines, and from a line to a JSON-RPC message (WIRE-7 to 10).

use std::{borrow::Cow, collections::BTreeMap};

use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use crate::{Failure, Role, json::Lenient, text::Chunk};

/// The longest line that the agent may send.
pub(crate) const LINE_LIMIT: usize = 128 << 20;

/// Cuts a stream into lines. Each byte is scanned once, and only a split line is copied.
#[derive(Default)]
pub(crate) struct Lines {
    partial: Vec<u8>,
    /// The rest of a line that was too long is being dropped.
    skipping: bool,
}

pub(crate) enum Line<'a> {
    Whole(Cow<'a, [u8]>),
    /// The first `limit` bytes of a longer line.
    TooLong(Vec<u8>),
}

impl Lines {
    /// Takes the next line off the front of `bytes`, or keeps what is left for later.
    pub fn next<'a>(&mut self, bytes: &mut &'a [u8], limit: usize) -> Option<Line<'a>> {
        while !bytes.is_empty() {
            let end = memchr::memchr(b'\n', bytes);
            let piece = &bytes[..end.unwrap_or(bytes.len())];
            *bytes = &bytes[end.map_or(bytes.len(), |end| end + 1)..];
            let room = limit - self.partial.len();
            if self.skipping {
                self.skipping = end.is_none();
            } else if piece.len() > room {
                self.skipping = end.is_none();
                self.partial.extend_from_slice(&piece[..room]);
                return Some(Line::TooLong(self.rest()));
            } else if end.is_some() && self.partial.is_empty() {
                return Some(Line::Whole(piece.into()));
            } else {
                self.partial.extend_from_slice(piece);
                if end.is_some() {
                    return Some(Line::Whole(self.rest().into()));
                }
            }
        }
        None
    }

    /// Takes the line that has no end yet.
    pub fn rest(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.partial)
    }
}

/// A line's text, with bad UTF-8 replaced.
pub(crate) fn decode(line: &[u8]) -> Cow<'_, str> {
    // The strict check is several times faster than the lossy one.
    std::str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Cow::Borrowed)
}

pub(crate) enum Message {
    Request { id: Value, method: String, params: Value },
    Notification { method: String, params: Value },
    Response { id: Value, result: Result<Value, Failure> },
}

impl Message {
    /// Members are read one by one, so that a request with unreadable params still gets an answer.
    pub fn parse(line: &str) -> Option<Self> {
        let members: BTreeMap<Cow<str>, &RawValue> = serde_json::from_str(unwrap(line)?).ok()?;
        let member = |name: &str| members.get(name).map(|raw| value(raw.get()));
        let id = member("id").filter(|id| id.is_number() || id.is_string() || id.is_null());
        // With a method it is never a response, whatever its id (BUG-6).
        if let Some(Value::String(method)) = member("method") {
            let params = member("params").unwrap_or_default();
            return Some(match id {
                Some(id) => Self::Request { id, method, params },
                None => Self::Notification { method, params },
            });
        }
        let result = match (member("error").filter(|error| !error.is_null()), member("result")) {
            (Some(error), _) => Err(failure(error)),
            (None, Some(result)) => Ok(result),
            (None, None) => Err(Failure::new("The agent answered with neither result nor error")),
        };
        Some(Self::Response { id: id?, result })
    }
}

fn failure(error: Value) -> Failure {
    Failure {
        message: error["message"].string().unwrap_or_else(|| crate::json::plain(&error)),
        code: error["code"].as_i64(),
        data: Some(error["data"].clone()).filter(|data| !data.is_null()),
    }
}

/// The JSON object of a line, without a byte order mark or the terminal escape sequences that
/// opencode 1.2.25 puts around it (BUG-1). A log line that merely quotes JSON has none.
pub(crate) fn unwrap(line: &str) -> Option<&str> {
    let is_noise = |text: &str| strip_ansi_escapes::strip_str(text).trim().is_empty();
    let line = line.trim_start_matches('\u{feff}').trim();
    let start = if line.starts_with('{') { 0 } else { line.find("{\"")? };
    let end = line.rfind('}').filter(|&end| end > start)? + 1;
    let clean = [&line[..start], &line[end..]].iter().all(|text| text.is_empty() || is_noise(text));
    clean.then(|| &line[start..end])
}

/// Null if it cannot be read at all, as when it nests too deeply.
pub(crate) fn value(json: &str) -> Value {
    serde_json::from_str(json)
        .or_else(|_| serde_json::from_str(&replace_lone_surrogates(json)))
        .unwrap_or_default()
}

/// An agent written in JavaScript can cut a string inside an emoji.
fn replace_lone_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut repaired = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(at) = rest.find('\\') {
        repaired.push_str(&rest[..at]);
        rest = &rest[at..];
        let (length, lone) = match (unit(rest), rest.get(6..).and_then(unit)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => (12, false),
            (Some(0xd800..=0xdfff), _) => (6, true),
            _ => (if rest.starts_with("\\\\") { 2 } else { 1 }, false),
        };
        repaired.push_str(if lone { "\\ufffd" } else { &rest[..length] });
        rest = &rest[length..];
    }
    repaired + rest
}

/// A text chunk, which is nearly all that an agent sends, read in one pass with no `Value` tree.
/// A line that does not fit this shape exactly goes through [`Message::parse`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChunkLine<'a> {
    #[serde(rename = "jsonrpc")]
    _version: &'a str,
    #[serde(rename = "method")]
    _method: UpdateMethod,
    #[serde(borrow)]
    params: ChunkParams<'a>,
}

#[derive(Deserialize)]
enum UpdateMethod {
    #[serde(rename = "session/update")]
    Update,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ChunkParams<'a> {
    session_id: &'a str,
    #[serde(borrow)]
    update: ChunkUpdate<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ChunkUpdate<'a> {
    #[serde(deserialize_with = "role")]
    session_update: Role,
    content: TextBlock,
    #[serde(borrow)]
    message_id: Option<&'a str>,
    #[serde(rename = "_meta", default)]
    meta: Value,
}

#[derive(Deserialize)]
struct TextBlock {
    #[serde(rename = "type")]
    _kind: TextKind,
    text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum TextKind {
    Text,
}

fn role<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Role, D::Error> {
    role_of(<&str>::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("no chunk"))
}

/// Whose chunks an update kind carries.
pub(crate) fn role_of(kind: &str) -> Option<Role> {
    match kind {
        "agent_message_chunk" => Some(Role::Agent),
        "agent_thought_chunk" => Some(Role::Thought),
        "user_message_chunk" => Some(Role::User),
        _ => None,
    }
}

impl<'a> ChunkLine<'a> {
    /// The session's id and the chunk.
    pub fn parse(line: &'a str) -> Option<(&'a str, Chunk<'a>)> {
        let ChunkParams { session_id, update } = serde_json::from_str::<Self>(line).ok()?.params;
        let chunk = Chunk {
            role: update.session_update,
            text: update.content.text,
            name: update.message_id,
            meta: update.meta,
            parent: None,
        };
        Some((session_id, chunk))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_reported_once_and_the_next_is_whole() {
        for size in 1..12 {
            let mut lines = Lines::default();
            let mut seen = Vec::new();
            for mut piece in b"abcd\nabcdefg\nx\n".chunks(size) {
                while let Some(line) = lines.next(&mut piece, 4) {
                    seen.push(match line {
                        Line::Whole(line) => decode(&line).into_owned(),
                        Line::TooLong(start) => format!("{}…", decode(&start)),
                    });
                }
            }
            assert_eq!(seen, ["abcd", "abcd…", "x"], "in pieces of {size}");
        }
    }

    #[test]
    fn escapes_around_a_message_are_dropped_but_a_log_prefix_is_not() {
        assert_eq!(unwrap("\x1b]0;title\x07{\"id\":1}\x1b[0m\r"), Some("{\"id\":1}"));
        assert_eq!(unwrap("sent {\"id\":1}"), None);
    }

    #[test]
    fn only_lone_surrogates_are_replaced() {
        assert_eq!(value(r#""\ud83d\ude00 \ud83d \\ud83d""#), "😀 \u{fffd} \\ud83d");
    }
}
