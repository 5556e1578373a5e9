//! Finds the agent's text chunks, which are most of a long transcript, without building them.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::step::UPDATE;
use crate::transcript::{Entry, Side};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chunk<'a> {
    #[serde(rename = "jsonrpc")]
    _version: IgnoredAny,
    method: &'a str,
    #[serde(borrow)]
    params: ChunkParams<'a>,
}

#[derive(Deserialize)]
struct ChunkParams<'a> {
    #[serde(borrow)]
    update: ChunkUpdate<'a>,
}

#[derive(Deserialize)]
struct ChunkUpdate<'a> {
    #[serde(rename = "sessionUpdate")]
    kind: &'a str,
}

/// Where the message stands in a line, if the line is a text chunk from the agent.
pub fn span(line: &str) -> Option<std::ops::Range<usize>> {
    let is_chunk = |chunk: &Chunk| {
        let kinds = ["agent_message_chunk", "agent_thought_chunk", "user_message_chunk"];
        chunk.method == UPDATE && kinds.contains(&chunk.params.update.kind)
    };
    // With `msg` last, as recorders write it, one pass both checks the message and finds its end.
    let start = memchr::memmem::find(line.as_bytes().get(..64)?, br#""msg":"#)? + r#""msg":"#.len();
    let end = line.trim_ascii_end().strip_suffix('}')?.len();
    // To some clients a carriage return ends a line, and what follows it could be a request.
    let json = line.get(start..end).filter(|json| !json.contains('\r'))?;
    serde_json::from_str(json).ok().filter(is_chunk)?;
    let mut head = [0; 72];
    head[..start].copy_from_slice(&line.as_bytes()[..start]);
    head[start..start + 2].copy_from_slice(b"0}");
    let head: Entry<u8> = serde_json::from_slice(&head[..start + 2]).ok()?;
    (head.from == Side::Agent).then_some(start..end)
}
