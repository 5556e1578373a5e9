//! What any right client shows of the last turn. It follows from the agent's steps, never from the logged client.

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use super::literal::join;
use crate::yaml::Node;

/// Of a longer reply only the end is checked, so that the scenario does not hold it twice.
const LONGEST_REPLY: usize = 64 << 10;

/// Gemini CLI announces a change of mode as text, which a client may hide (GEMINI-13).
const MODE_MARKER: &str = "[MODE_UPDATE]";

/// The `shown` that an import gives to these written steps.
pub fn shown_after(steps: &[Value]) -> Option<Value> {
    let mut shown = Shown::default();
    steps.iter().for_each(|step| shown.take(&step.into()));
    shown.pattern()
}

pub struct Shown {
    /// `None` when right clients may differ on what the last turn is.
    turn: Option<Turn>,
    /// How many prompts wait for an `end` with their name.
    named_turns: usize,
    has_exited: bool,
}

#[derive(Default)]
struct Turn {
    /// The last unbroken run of text.
    reply: String,
    message_id: Option<String>,
    earlier_ids: HashSet<String>,
    /// Every client takes that run for a whole message.
    is_whole: bool,
    since_text: Since,
    is_cancelled: bool,
    end: Option<End>,
}

/// What has come since the last text.
#[derive(Default, Clone, Copy, PartialEq)]
enum Since {
    /// A tool call, or the start of the turn.
    #[default]
    Boundary,
    Nothing,
    /// Something that a client may or may not start a new message after.
    Doubt,
}

enum End {
    Stop(String),
    Error,
    Odd,
}

impl Default for Shown {
    /// Steps without a prompt are given one.
    fn default() -> Self {
        Self { turn: Some(Turn::default()), named_turns: 0, has_exited: false }
    }
}

impl Shown {
    pub fn take(&mut self, step: &Node) {
        let (verb, value) = match step.entries().first() {
            Some((verb, value)) => (&**verb, value),
            None => (step.as_str().unwrap_or_default(), &Node::Null),
        };
        let is_prompt =
            verb == "prompt" || verb == "await" && value.as_str() == Some("session/prompt");
        if is_prompt {
            self.turn = (verb == "prompt" && self.named_turns == 0).then(Turn::default);
            self.named_turns += usize::from(step.get("as").is_some());
        } else if verb == "end" && step.get("to").is_some() {
            self.named_turns = self.named_turns.saturating_sub(1);
        } else if verb == "exit" {
            self.has_exited = true;
        } else if [
            "initialize",
            "new_session",
            "load",
            "resume",
            "close",
            "delete",
            "logout",
            "authenticate",
            "list",
        ]
        .contains(&verb)
        {
            self.turn = None;
        }
        if let Some(turn) = self.turn.as_mut().filter(|turn| turn.end.is_none() && !is_prompt) {
            turn.take(verb, value, step);
        }
    }

    /// From here on, what has been said so far is not asked for.
    pub fn forget(&mut self) {
        self.turn.iter_mut().filter(|turn| turn.end.is_none()).for_each(Turn::forget);
    }

    pub fn pattern(&self) -> Option<Value> {
        if self.has_exited {
            return Some(json!({"exited": {"$present": true}}));
        }
        let turn = self.turn.as_ref()?;
        let mut shown = Map::new();
        let stop = match &turn.end {
            Some(End::Stop(stop)) => stop,
            Some(End::Error) if !turn.is_cancelled => {
                return Some(json!({"error": {"$present": true}}));
            }
            Some(_) => return None,
            None if turn.is_cancelled => "cancelled",
            None => "end_turn",
        };
        if !turn.reply.trim().is_empty() && !turn.is_cancelled {
            let reply = &turn.reply;
            shown.insert(
                "reply".into(),
                if turn.is_whole { json!(reply) } else { json!({"$contains": reply}) },
            );
        }
        shown.insert("stop".into(), stop.into());
        Some(shown.into())
    }
}

impl Turn {
    fn take(&mut self, verb: &str, value: &Node, step: &Node) {
        let params = step.get("params").unwrap_or(&Node::Null);
        let is_elsewhere = step.get("session").is_some();
        match (verb, value.as_str()) {
            ("say", _) if !is_elsewhere => {
                let chunks = if let Node::List(chunks) = value {
                    chunks
                } else {
                    std::slice::from_ref(value)
                };
                for text in chunks.iter().filter_map(Node::as_str) {
                    self.say(text, params.text("messageId"));
                }
            }
            ("update", Some("agent_message_chunk")) => {
                // Qwen Code sends empty chunks to carry usage (QWEN-8).
                let text = params.get("content").and_then(|content| content.text("text"));
                if text != Some("") {
                    self.forget();
                }
            }
            ("update", Some("tool_call")) if !is_elsewhere && params.get("_meta").is_none() => {
                self.since_text = Since::Boundary;
            }
            ("raw", Some(line)) if line.contains("agent_message_chunk") => self.forget(),
            ("notify", Some("session/update")) => self.forget(),
            // These show nothing, so they part no message.
            ("raw" | "stderr", _) => {}
            ("cancel", _) => self.is_cancelled = true,
            ("end", _) if step.get("error").is_some() => self.end = Some(End::Error),
            ("end", Some(stop)) => self.end = Some(End::Stop(stop.into())),
            ("end", None) => {
                let stop = if self.is_cancelled { "cancelled" } else { "end_turn" };
                self.end = Some(End::Stop(stop.into()));
            }
            ("respond", Some(to)) if to == "session/prompt" || to.starts_with("turn") => {
                self.end = Some(End::Odd);
            }
            _ if self.since_text == Since::Nothing => self.since_text = Since::Doubt,
            _ => {}
        }
    }

    fn say(&mut self, text: &str, message_id: Option<&str>) {
        let is_same_message = message_id == self.message_id.as_deref();
        if !is_same_message {
            let earlier = std::mem::replace(&mut self.message_id, message_id.map(str::to_owned));
            self.earlier_ids.extend(earlier);
        }
        // Text with an earlier message's id goes back into that message, which may then not be the last.
        if text.starts_with(MODE_MARKER)
            || message_id.is_some_and(|id| self.earlier_ids.contains(id))
        {
            return self.forget();
        }
        if self.since_text != Since::Nothing || !is_same_message {
            self.is_whole =
                self.since_text == Since::Boundary && !(is_same_message && message_id.is_some());
            self.reply.clear();
        }
        self.since_text = Since::Nothing;
        join(&mut self.reply, text);
        if self.reply.len() > LONGEST_REPLY {
            // No expression has a space in it.
            let tail = self.reply.len() - LONGEST_REPLY / 64;
            let space = memchr::memchr(b' ', &self.reply.as_bytes()[tail..]);
            self.reply.drain(..space.map_or(self.reply.len(), |at| tail + at));
            self.is_whole = false;
        }
    }

    /// Text has come that a client may or may not count as the reply.
    fn forget(&mut self) {
        self.reply.clear();
        self.since_text = Since::Doubt;
    }
}
