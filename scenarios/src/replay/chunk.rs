//! Finds the agent's text chunks, which are most of a long transcript, without building them.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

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
    #[serde(borrow)]
    content: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Content<'a> {
    #[serde(borrow)]
    text: &'a RawValue,
}

/// Remembers what stood before and after the last chunk's text, since the next mostly differs in nothing else.
#[derive(Default)]
pub struct Chunks {
    frame: Option<(String, String)>,
}

impl Chunks {
    /// Where the message stands in a line, if the line is a text chunk from the agent.
    pub fn span(&mut self, line: &str) -> Option<Range<usize>> {
        static KEY: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""msg":"#));
        // With `msg` last, as recorders write it, one pass both checks the message and finds its end.
        let start = KEY.find(line.as_bytes().get(..64)?)? + KEY.needle().len();
        let end = line.trim_ascii_end().strip_suffix('}')?.len();
        let json = line.get(start..end)?;
        // To some clients a carriage return ends a line, and what follows it could be a request.
        let is_chunk = memchr::memchr(b'\r', json.as_bytes()).is_none()
            && is_agents(&line[..start])
            && (self.is_in_frame(json) || self.learn_frame(json).is_some());
        is_chunk.then_some(start..end)
    }

    fn is_in_frame(&self, json: &str) -> bool {
        let frame = self.frame.as_ref();
        let text = frame.and_then(|(before, after)| json.strip_prefix(before)?.strip_suffix(after));
        text.is_some_and(|text| serde_json::from_str::<IgnoredAny>(text).is_ok())
    }

    fn learn_frame(&mut self, json: &str) -> Option<()> {
        let kinds = ["agent_message_chunk", "agent_thought_chunk", "user_message_chunk"];
        let is_chunk =
            |chunk: &Chunk| chunk.method == UPDATE && kinds.contains(&chunk.params.update.kind);
        let chunk = serde_json::from_str(json).ok().filter(is_chunk)?;
        // A chunk without text, such as an image, gives no frame.
        if let Some(content) = chunk.params.update.content
            && let Ok(Content { text }) = serde_json::from_str(content.get())
        {
            let start = text.get().as_ptr().addr() - json.as_ptr().addr();
            self.frame = Some((json[..start].into(), json[start + text.get().len()..].into()));
        }
        Some(())
    }
}

/// Whether an entry that starts like this, up to its message, is the agent's.
fn is_agents(head: &str) -> bool {
    let usual =
        head.strip_prefix(r#"{"ms":"#).and_then(|it| it.strip_suffix(r#","from":"agent","msg":"#));
    usual.is_some_and(|ms| serde_json::from_str::<f64>(ms).is_ok())
        || serde_json::from_str(&format!("{head}0}}"))
            .is_ok_and(|it: Entry<u8>| it.from == Side::Agent)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_another_text_passes_in_a_known_frame() {
        let message = |text: &str| {
            format!(
                r#"{{"jsonrpc":"2.0","method":"session/update","params":{{"update":{{"sessionUpdate":"agent_message_chunk","content":{{"text":{text}}}}}}}}}"#
            )
        };
        let mut chunks = Chunks::default();
        let mut found = |text: &str| {
            let line = format!("{{\"ms\":1.5,\"from\":\"agent\",\"msg\":{}}}\r\n", message(text));
            chunks.span(&line).map(|span| line[span].to_owned())
        };
        for text in [r#""One""#, r#""Two \"}\"""#] {
            assert_eq!(found(text), Some(message(text)));
        }
        let request = r#""a"}}},"id":1,"method":"terminal/create","params":{"a":{"b":{"c":"d""#;
        for text in [request, r#""cut"#, "", "\r\"a\""] {
            assert_eq!(found(text), None, "{text}");
        }
        let image = message("1").replace("text", "data");
        assert!(chunks.span(&format!(r#"{{"ms":2,"from":"agent","msg":{image}}}"#)).is_some());
    }
}
