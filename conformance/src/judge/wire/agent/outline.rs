//! An update without its free text. A long log has few outlines, and each needs the schema only once.

use std::hash::{DefaultHasher, Hasher};

pub struct Outline<'a> {
    pub hash: u64,
    pub session: &'a str,
    pub kind: &'a str,
    pub tool: Option<&'a str>,
}

/// The kinds of update whose only strings with a bearing on a rule are kept below.
const KINDS: [&str; 4] =
    ["tool_call", "tool_call_update", "agent_message_chunk", "agent_thought_chunk"];

impl<'a> Outline<'a> {
    /// `json` is a valid `session/update`.
    pub fn of(json: &'a str) -> Option<Self> {
        let (bytes, mut kept) = (json.as_bytes(), Vec::<u8>::with_capacity(512));
        let (mut at, mut depth, mut key, mut is_in_update) = (0, 0, "", false);
        let [mut session, mut kind, mut tool]: [Option<&str>; 3] = [None; 3];
        while let Some(&byte) = bytes.get(at) {
            at += 1;
            kept.extend((!byte.is_ascii_digit()).then_some(byte));
            match byte {
                b'{' | b'[' => depth += 1,
                b'}' | b']' => depth -= 1,
                _ => {}
            }
            if byte != b'"' {
                continue;
            }
            let end = string_end(bytes, at)?;
            let text = json.get(at..end)?;
            at = end + 1;
            if bytes[at..].trim_ascii_start().starts_with(b":") {
                key = text;
                is_in_update = if depth == 2 { key == "update" } else { is_in_update };
                kept.extend_from_slice(text.as_bytes());
                continue;
            }
            match (depth, key) {
                (2, "sessionId") => session = Some(text),
                (3, "sessionUpdate") if is_in_update => kind = Some(text),
                (3, "toolCallId") if is_in_update => tool = Some(text),
                _ => {}
            }
            let length = match key {
                "jsonrpc" | "sessionUpdate" | "type" | "kind" | "status" | "audience" => text.len(),
                // Enough to tell whether it is absolute.
                "path" => text.len().min(5),
                _ => 0,
            };
            kept.extend_from_slice(&text.as_bytes()[..length]);
        }
        let (session, kind) = (session?, kind?);
        let has_escapes = session.contains('\\') || tool.is_some_and(|tool| tool.contains('\\'));
        let mut hasher = DefaultHasher::new();
        hasher.write(&kept);
        (KINDS.contains(&kind) && !has_escapes).then_some(Self {
            hash: hasher.finish(),
            session,
            kind,
            tool,
        })
    }
}

fn string_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr::memchr2(b'"', b'\\', bytes.get(at..)?)?;
        if bytes[at] == b'"' {
            return Some(at);
        }
        at += 2;
    }
}
