//! Streams a log's entries.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::finds::{CUT, Found, OTHER_JSON};
use super::scan::Scanner;
use super::sides::{Sides, other};
use super::source::Source;
use super::{Body, Entry, Fidelity, HOW_TO_CAPTURE, Message, Notice, methods};
use crate::Error;
use crate::step::{INITIALIZE, PROMPT, opens_session};
use crate::transcript::{Header, Side};

/// Opens a file, or stdin for `-`. Gives its name in messages too.
pub fn open(path: &Path) -> Result<(String, impl BufRead + use<>), Error> {
    let (name, input): (String, Box<dyn Read>) = if path == Path::new("-") {
        ("stdin".into(), Box::new(io::stdin()))
    } else {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Error::unreadable(&name, error))?;
        (name, Box::new(file))
    };
    Ok((name, BufReader::with_capacity(256 << 10, input)))
}

/// How many entries a request without an id waits for the answer that gives it one.
const MOST_HELD: usize = 256;

/// An iterator over a log's entries, which holds only a few at a time. Call [`Reader::finish`] at its end.
pub struct Reader<R> {
    file: String,
    source: Source<R>,
    scanner: Scanner,
    sides: Sides,
    /// Entries with their sides. The first may be waiting for its id.
    held: VecDeque<Found>,
    is_done: bool,
    has_traffic: bool,
    has_stderr: bool,
    /// The gap ahead of an entry that was dropped.
    has_gap: bool,
    made_up_ids: u64,
}

impl<R: BufRead> Reader<R> {
    /// `file` is the log's name in messages.
    pub fn new(file: &str, input: R) -> Self {
        Self {
            file: file.to_owned(),
            source: Source::new(input),
            scanner: Scanner::default(),
            sides: Sides::default(),
            held: VecDeque::new(),
            is_done: false,
            has_traffic: false,
            has_stderr: false,
            has_gap: false,
            made_up_ids: 0,
        }
    }

    /// Whether a transcript's header has been read. Such a log was not picked or edited by a person.
    pub fn is_transcript(&self) -> bool {
        self.scanner.finds.header.transcript != 0
    }

    /// The header, and what was skipped. A log that gave no message is an error that says what it lacks.
    pub fn finish(self) -> Result<(Header, Vec<Notice>), Error> {
        let mut finds = self.scanner.finds;
        if self.has_traffic {
            if let Some(line) = self.source.first_not_utf8 {
                finds.tally.add("replaced bytes that are not UTF-8; save the file as UTF-8", line);
            }
            return Ok((finds.header, finds.tally.notices().collect()));
        }
        if let Some(line) = self.source.first_not_utf8 {
            return Err(Error::new(
                &self.file,
                Some(line),
                "this is not UTF-8; save the log as UTF-8 text",
            ));
        }
        let (line, lack) = match (finds.tally.first(CUT), finds.tally.first(OTHER_JSON)) {
            (Some(line), _) => (Some(line), "its only messages are cut short or damaged"),
            _ if self.has_stderr => (None, "it has only the agent's stderr"),
            (_, Some(line)) => (Some(line), "its objects are not JSON-RPC"),
            _ if finds.line == 0 => (None, "it is empty"),
            _ => (None, "it has no JSON-RPC bodies"),
        };
        let advice = finds.advice.map(|advice| format!("\n{advice}.")).unwrap_or_default();
        let cause = format!("the log has no ACP message: {lack}.{advice}\n{HOW_TO_CAPTURE}");
        Err(Error::new(&self.file, line, cause))
    }

    fn place(&mut self, mut found: Found) {
        if found.lacks_id {
            self.name_at_once(&mut found);
        }
        let entry = &mut found.entry;
        entry.follows_gap |= std::mem::take(&mut self.has_gap);
        if !self.sides.place(entry, found.marker) {
            self.has_gap = entry.follows_gap;
            let what = if entry.message().is_some() { OTHER_JSON } else { super::finds::PROSE };
            return self.scanner.finds.tally.add(what, entry.line);
        }
        self.has_stderr |= entry.from == Side::Stderr;
        self.has_traffic |= entry.from != Side::Stderr;
        if let Body::Message(message) = &entry.body {
            if self.source.first_not_utf8.is_some() && message.json().contains('\u{fffd}') {
                entry.fidelity = entry.fidelity.max(Fidelity::Lossy);
            }
            learn(&mut self.scanner.finds.header, message);
            if message.method().is_none() && self.held.front().is_some_and(|first| first.lacks_id) {
                self.name_request(entry);
            }
        }
        self.held.push_back(found);
    }

    /// Gives an id to a message that the log has without one, unless a later answer may tell it.
    fn name_at_once(&mut self, found: &mut Found) {
        let Body::Message(message) = &mut found.entry.body else { return };
        let id = match message.method() {
            Some(method) if methods::sender(method) == Some(Side::Agent) => return,
            Some(_) => None,
            None => {
                let method = message.answers().unwrap_or(PROMPT);
                methods::sender(method).and_then(|asker| self.sides.open_id(asker, method))
            }
        };
        let id = id.map(str::to_owned).unwrap_or_else(|| self.made_up_id());
        *message = message.with_id(&id);
        found.lacks_id = false;
    }

    /// avante.nvim logs the agent's requests without ids, and the client's answers with them.
    fn name_request(&mut self, answer: &Entry) {
        let Some((id, shape)) = answer.message().and_then(|it| Some((it.id()?, it.answers())))
        else {
            return;
        };
        let fits = |found: &Found| {
            let method = found.entry.message().and_then(Message::method);
            found.lacks_id
                && found.entry.from == other(answer.from)
                && (shape.is_none() || shape == method)
        };
        // The latest, since earlier ones may have failed unlogged; but of several in a row, the first.
        let Some(last) = self.held.iter().rposition(fits) else { return };
        let first = (0..=last).rev().take_while(|&at| fits(&self.held[at])).last().unwrap_or(last);
        let request = &mut self.held[first];
        if let Body::Message(message) = &mut request.entry.body {
            (*message, request.lacks_id) = (message.with_id(id), false);
        }
    }

    /// Far above the ids that programs count to, so that it meets none of the log's own.
    fn made_up_id(&mut self) -> String {
        self.made_up_ids += 1;
        (1_000_000 + self.made_up_ids).to_string()
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((line, cause)) =
                self.scanner.finds.failure.take().or(self.source.failure.take())
            {
                self.is_done = true;
                self.held.clear();
                self.scanner.finds.queue.clear();
                return Some(Err(Error::new(&self.file, Some(line), cause)));
            }
            if self.held.front().is_some_and(|first| !first.lacks_id) || self.held.len() > MOST_HELD
            {
                break;
            }
            match self.scanner.finds.queue.pop_front() {
                Some(found) => self.place(found),
                None if self.is_done => break,
                None => self.is_done = !self.scanner.step(&mut self.source),
            }
        }
        let Found { mut entry, lacks_id, .. } = self.held.pop_front()?;
        if let (Body::Message(message), true) = (&mut entry.body, lacks_id) {
            *message = message.with_id(&self.made_up_id());
        }
        Some(Ok(entry))
    }
}

/// Fills in what the header lacks.
fn learn(header: &mut Header, message: &Message) {
    let text = |value: &serde_json::Value| value.as_str().map(str::to_owned);
    match message.method() {
        Some(method) if header.cwd.is_none() && opens_session(method) => {
            header.cwd =
                text(&message.value()["params"]["cwd"]).filter(|cwd| cwd.contains(['/', '\\']));
        }
        None if header.agent.is_none()
            && message.json().contains("agentInfo")
            && message.answers() == Some(INITIALIZE) =>
        {
            let info = &message.value()["result"]["agentInfo"];
            (header.agent, header.version) = (text(&info["name"]), text(&info["version"]));
        }
        _ => {}
    }
}
