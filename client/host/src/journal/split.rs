//! Keeps a credential out of the journal when an agent streams it in pieces.

use std::ops::Range;

use serde_json::Value;
use understudy_client_core::Text;

use super::secrets::{REDACTED, Secrets};

/// A line of the agent's that gave rise to this text and nothing else.
pub struct Chunk {
    pub ms: u64,
    pub line: Vec<u8>,
    pub text: Text,
}

/// The latest chunks, while they end in what may be the start of a credential.
#[derive(Default)]
pub struct Undecided(Vec<Chunk>);

impl Undecided {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the next chunk, and gives those that are safe to write.
    pub fn take(&mut self, chunk: Chunk, secrets: &Secrets) -> Vec<Chunk> {
        self.0.push(chunk);
        let mut text = self.text();
        for secret in secrets.spellings() {
            let found: Vec<_> = text.match_indices(secret).map(|(at, _)| at).collect();
            if !found.is_empty() {
                self.cut(&found.iter().map(|&at| at..at + secret.len()).collect::<Vec<_>>());
                text = self.text();
            }
        }
        let mut unsafe_bytes = secrets.start_at_end_of(&text);
        let held = self.0.iter().rev().take_while(|chunk| {
            let is_unsafe = unsafe_bytes > 0;
            unsafe_bytes = unsafe_bytes.saturating_sub(chunk.text.text.len());
            is_unsafe
        });
        let safe = self.0.len() - held.count();
        self.0.drain(..safe).collect()
    }

    /// Gives them all, since something else has come.
    pub fn release(&mut self) -> Vec<Chunk> {
        std::mem::take(&mut self.0)
    }

    fn text(&self) -> String {
        self.0.iter().map(|chunk| &*chunk.text.text).collect()
    }

    /// Takes these places out of the joined text. The mark goes into the chunk where each starts.
    fn cut(&mut self, places: &[Range<usize>]) {
        let mut start = 0;
        for chunk in &mut self.0 {
            let old = &chunk.text.text;
            let (end, mut new, mut copied) = (start + old.len(), String::new(), 0);
            for place in places.iter().filter(|place| place.start < end && place.end > start) {
                if place.start >= start {
                    new.extend([&old[copied..place.start - start], REDACTED]);
                }
                copied = place.end.min(end) - start;
            }
            if copied > 0 {
                chunk.set_text(new + &old[copied..]);
            }
            start = end;
        }
    }
}

impl Chunk {
    fn set_text(&mut self, new: String) {
        let mut message: Value = serde_json::from_slice(&self.line).unwrap_or_default();
        let text = message.pointer_mut("/params/update/content/text");
        match text {
            Some(text) => *text = new.as_str().into(),
            None => replace(&mut message, &self.text.text, &new),
        }
        (self.line, self.text.text) = (message.to_string().into(), new);
    }
}

/// For a wire that is not ACP.
fn replace(value: &mut Value, old: &str, new: &str) {
    match value {
        Value::String(text) if text == old => *text = new.into(),
        Value::Object(fields) => fields.values_mut().for_each(|field| replace(field, old, new)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use understudy_client_core::{Event, Journal, Settings};

    use super::super::{Recorder, Stream};
    use super::*;

    /// The text on the journal's wire and in its events, after chunks that each come with a pause.
    fn kept(pieces: &[&str]) -> (Vec<String>, String) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("journal.jsonl");
        let mut settings = Settings::new(["agent"], "/p");
        settings.journal = Some(Journal::File(path.to_string_lossy().into()));
        settings.mcp_servers = vec![json!({"env": [{"name": "TOKEN", "value": "ta-ta-é\"71"}]})];
        let mut recorder = Recorder::open(&settings).unwrap().unwrap();
        for text in pieces.iter().filter(|text| !text.is_empty()) {
            let line = json!({"params": {"update": {"content": {"text": text}}}});
            let event = json!({"session": "s", "message": 1, "role": "agent", "text": text});
            let mut events = [Event::Text(serde_json::from_value(event).unwrap())];
            recorder.record(Stream::Agent, format!("{line}\n").as_bytes(), &mut events);
            recorder.record(Stream::Stderr, b"busy\n", &mut []);
            recorder.flush();
        }
        drop(recorder);
        let journal = std::fs::read_to_string(path).unwrap();
        let texts = |at: &str| -> Vec<String> {
            let lines = journal.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            lines.filter_map(|line| Some(line.pointer(at)?.as_str()?.into())).collect()
        };
        (texts("/msg/params/update/content/text"), texts("/event/text").concat())
    }

    #[test]
    fn a_credential_goes_however_it_is_split() {
        let said = "ta-ta-ta-é\"71 or ta-ta-é\"71ta";
        let places: Vec<_> = said.char_indices().map(|(at, _)| at).collect();
        for (index, &first) in places.iter().enumerate() {
            for &second in &places[index..] {
                let (wire, events) = kept(&[&said[..first], &said[first..second], &said[second..]]);
                assert_eq!(wire.concat(), "ta-[redacted] or [redacted]ta", "{first} {second}");
                assert_eq!(events, wire.concat());
            }
        }
    }

    #[test]
    fn text_that_only_starts_like_one_is_kept_as_it_came() {
        let pieces = ["It is ta", "-ta", "-no. A t"];
        assert_eq!(kept(&pieces), (pieces.map(String::from).into(), pieces.concat()));
    }
}
