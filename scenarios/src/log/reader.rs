//! Streams a log's entries.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::fields::Fields;
use super::{Body, Entry, Fidelity, Message, Notice};
use crate::Error;
use crate::transcript::{self, Header, Side};

/// Opens a file, or stdin for `-`. Gives its name in messages too.
pub fn open(path: &Path) -> Result<(String, impl BufRead + use<>), Error> {
    let (name, input): (String, Box<dyn Read>) = if path == Path::new("-") {
        ("stdin".into(), Box::new(io::stdin()))
    } else {
        let name = path.display().to_string();
        let file = File::open(path)
            .map_err(|error| Error::new(&name, None, format!("cannot read it: {error}")))?;
        (name, Box::new(file))
    };
    Ok((name, BufReader::with_capacity(256 << 10, input)))
}

/// An iterator over a log's entries, which holds only a few at a time. Call [`Reader::finish`] at its end.
pub struct Reader<R> {
    file: String,
    lines: std::iter::Enumerate<io::Lines<R>>,
    header: Header,
    asked: HashSet<String>,
}

impl<R: BufRead> Reader<R> {
    /// `file` is the log's name in messages.
    pub fn new(file: &str, input: R) -> Self {
        let lines = input.lines().enumerate();
        Self { file: file.to_owned(), lines, header: Header::default(), asked: HashSet::new() }
    }

    /// The header, and what was skipped.
    pub fn finish(self) -> Result<(Header, Vec<Notice>), Error> {
        Ok((self.header, Vec::new()))
    }

    fn entry(&mut self, line: usize, text: &str) -> Option<Entry> {
        let json = text[text.find('{')?..].trim_end();
        let fields = Fields::of(json)?;
        let (fidelity, follows_gap) = (Fidelity::Exact, false);
        if fields.get("transcript").is_some() {
            self.header = serde_json::from_str(json).ok()?;
            return None;
        }
        if let Ok(entry) = serde_json::from_str::<transcript::Entry>(json) {
            let message = entry.msg.map(|json| Body::Message(Message::new(json.get())));
            let text = entry.text.map(|text| Body::Text(text.into()));
            let body = message.or(text).or(entry.exit.map(Body::Exit))?;
            let (ms, from, flaw) = (Some(entry.ms), entry.from, entry.flaw);
            return Some(Entry { line, ms, from, body, fidelity, follows_gap, flaw });
        }
        fields.get("jsonrpc")?;
        let message = Message::with_fields(json, &fields);
        let agents =
            ["session/update", "session/request_p", "fs/", "terminal/", "elicitation/", "_"];
        let from = match message.method() {
            Some(method) if agents.iter().any(|start| method.starts_with(start)) => {
                self.asked.extend(message.id().map(str::to_owned));
                Side::Agent
            }
            None if !self.asked.remove(message.id()?) => Side::Agent,
            _ => Side::Client,
        };
        let body = Body::Message(message);
        Some(Entry { line, ms: None, from, body, fidelity, follows_gap, flaw: None })
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.lines.next()? {
                (at, Err(error)) => return Some(Err(Error::new(&self.file, Some(at + 1), error))),
                (at, Ok(text)) => {
                    if let Some(entry) = self.entry(at + 1, &text) {
                        return Some(Ok(entry));
                    }
                }
            }
        }
    }
}
