//! Questions as a tagged block in the reply, for agents with no tool to ask with (QUESTION-1 to 3).

use std::mem;

use serde_json::Value;

use super::{Field, Form, transcript};

/// What the model is told in a session's first prompt.
pub(crate) fn instruction(tag: &str) -> String {
    let example =
        r#"{"questions":[{"question":"Which one?","options":["A","B"],"multiSelect":false}]}"#;
    format!(
        "To ask the user something, end your turn with <{tag}>{example}</{tag}>. The answers come as the next message."
    )
}

pub(crate) fn form(fields: Vec<Field>) -> Form {
    Form::new(fields, |fields, _| transcript(fields).into())
}

pub(crate) enum Piece {
    Text(String),
    /// A valid block, tags included, and what it asks.
    Block(String, Vec<Field>),
}

/// Splits one message into text and blocks, however it is cut into chunks.
pub(crate) struct Scanner {
    open: String,
    close: String,
    /// A block so far, or a tail that could begin one.
    held: String,
}

impl Scanner {
    pub fn new(tag: &str) -> Self {
        Self { open: format!("<{tag}>"), close: format!("</{tag}>"), held: String::new() }
    }

    pub fn push(&mut self, chunk: &str) -> Vec<Piece> {
        // A closing tag that is new ends in this chunk.
        let mut unsearched = self.held.len().saturating_sub(self.close.len());
        let mut text = mem::take(&mut self.held);
        text.push_str(chunk);
        let (mut pieces, mut done) = (Vec::new(), 0);
        loop {
            let rest = &text[done..];
            let start = done + rest.find(&self.open).unwrap_or_else(|| self.possible_start(rest));
            if start != done {
                pieces.push(Piece::Text(text[done..start].into()));
            }
            done = start;
            unsearched = unsearched.max(start);
            let close = memchr::memmem::find(&text.as_bytes()[unsearched..], self.close.as_bytes());
            let Some(close) = close.map(|at| unsearched + at) else { break };
            done = close + self.close.len();
            let block = text[start..done].to_owned();
            pieces.push(match read(&text[start + self.open.len()..close]) {
                Some(fields) => Piece::Block(block, fields),
                None => Piece::Text(block),
            });
        }
        text.drain(..done);
        self.held = text;
        pieces
    }

    /// Where the tail that could still become the opening tag begins.
    fn possible_start(&self, text: &str) -> usize {
        text.rfind('<').filter(|&at| self.open.starts_with(&text[at..])).unwrap_or(text.len())
    }

    /// What never became a block.
    pub fn finish(self) -> Option<String> {
        Some(self.held).filter(|held| !held.is_empty())
    }
}

/// `None` if the block is not valid or asks nothing.
fn read(body: &str) -> Option<Vec<Field>> {
    let body = body.trim();
    let fenced = body.strip_prefix("```").and_then(|body| body.strip_suffix("```"));
    let json = fenced.map_or(body, |body| body.trim_start_matches(char::is_alphabetic));
    let value: Value = serde_json::from_str(json).ok()?;
    let fields = Field::read_all(value.as_array().or(value["questions"].as_array())?);
    (!fields.is_empty()).then_some(fields)
}
