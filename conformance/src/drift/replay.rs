//! Plays a scenario on the mock, to a client that sends what the recorded client sent.

use std::collections::{HashMap, VecDeque};
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use serde_json::{Value, json};
use understudy_mock_agent::{Agent, Direction, Options, Stage, Streams};
use understudy_platform::path;
use understudy_scenarios::files::{File, ScratchPath};
use understudy_scenarios::step::CANCEL;
use understudy_scenarios::transcript::Side;
use understudy_scenarios::{Profile, Scenario};

use super::recording::{Message, Recording};
use crate::Error;

/// The mock answers at once, unless it waits for something that the recorded client never sent.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

pub fn play(
    recording: &Recording,
    scenario: &Scenario,
    profile: &Profile,
) -> Result<Recording, Error> {
    let scratch = tempfile::tempdir().map_err(Error::Scratch)?;
    let scratch = path::with_slashes(path::canonicalize(scratch.path()).map_err(Error::Scratch)?);
    let mut scenario = scenario.clone();
    for (path, text) in &recording.header.files {
        let file = Some(File::Text(text.replace("${", "$${")));
        if let Ok(path) = ScratchPath::new(path) {
            scenario.files.entry(path).or_insert(file);
        }
    }
    Stage::in_scratch(&scratch).furnish(&scenario, true).map_err(Error::Unplayable)?;

    let (sender, lines) = mpsc::channel();
    let opened = |it: &Message| {
        Some((it.body["id"].to_string(), it.body.pointer("/result/sessionId")?.to_string()))
    };
    let mut client = Client {
        script: recording.sent_by(Side::Client).filter(|it| it.body.is_object()).collect(),
        opened: recording.sent_by(Side::Agent).filter_map(opened).collect(),
        sessions: HashMap::new(),
        moved: recording.scratch().map(|old| (old, scratch.to_string_lossy().into_owned())),
        mock: Some(sender),
        unread: Vec::new(),
    };
    client.send_next_request();
    let mut transcript = Vec::new();
    let streams = Streams {
        transcript: Some(Box::new(&mut transcript)),
        evidence: Some(Box::new(&mut client)),
        ..Streams::new(Input { lines, unread: VecDeque::new() }, io::sink())
    };
    // This client runs nothing, so no command needs a stand-in.
    let direction = Some(Direction { scratch, earlier_launches: 0 });
    let options = Options { direction, allow_commands: true, ..Options::default() };
    Agent::new(&scenario, profile, options, streams).play()?;
    Ok(Recording::read("the mock's transcript", &transcript[..])?)
}

struct Input {
    lines: Receiver<String>,
    unread: VecDeque<u8>,
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            self.unread
                .extend(self.lines.recv_timeout(LONGEST_SILENCE).unwrap_or_default().bytes());
        }
        self.unread.read(buffer)
    }
}

/// Follows the mock's evidence, and reacts to each line as it is written.
struct Client<'a> {
    script: VecDeque<&'a Message>,
    /// The session that each of the client's requests opened in the recording, and what the mock calls each.
    opened: HashMap<String, String>,
    sessions: HashMap<String, Value>,
    /// The scratch folder of the recording, if it had one, and the mock's.
    moved: Option<(&'a str, String)>,
    mock: Option<Sender<String>>,
    unread: Vec<u8>,
}

fn is_request(message: &Message) -> bool {
    !message.is_answer() && message.body.get("id").is_some()
}

impl Client<'_> {
    fn take(&mut self, entry: &Value) {
        let message = &entry["msg"];
        match (message.get("id").filter(|_| entry["from"] == "agent"), message["method"].as_str()) {
            (Some(id), Some(method)) => self.answer(id, method),
            (Some(id), None) => {
                let recorded = self.opened.remove(&id.to_string());
                self.sessions.extend(recorded.zip(message.pointer("/result/sessionId").cloned()));
                self.send_next_request();
            }
            (None, _) if entry["what"].as_str().is_some_and(|what| what.contains(CANCEL)) => {
                self.send_notifications(self.in_turn().count())
            }
            (None, _) => {}
        }
    }

    /// What the recorded client sent before its next request.
    fn in_turn(&self) -> impl Iterator<Item = &&Message> {
        self.script.iter().take_while(|message| !is_request(message))
    }

    /// Gives the next recorded answer for this method, or an error if the real agent made no such request.
    fn answer(&mut self, id: &Value, method: &str) {
        let at = self.in_turn().position(|it| it.is_answer() && it.method == method);
        let unknown =
            json!({"jsonrpc": "2.0", "error": {"code": -32601, "message": "Not recorded"}});
        let recorded = at.and_then(|at| self.script.remove(at));
        let mut answer = recorded.map_or(unknown, |message| message.body.clone());
        answer["id"] = id.clone();
        self.send_notifications(at.unwrap_or_default());
        self.send(answer);
    }

    /// Sends the notifications among the script's first messages.
    fn send_notifications(&mut self, count: usize) {
        let (answers, notifications): (Vec<_>, Vec<_>) =
            self.script.drain(..count).partition(|message| message.is_answer());
        answers.into_iter().rev().for_each(|answer| self.script.push_front(answer));
        notifications.into_iter().for_each(|message| self.send(message.body.clone()));
    }

    fn send_next_request(&mut self) {
        self.script.drain(..self.in_turn().count());
        match self.script.pop_front() {
            Some(request) => self.send(request.body.clone()),
            None => self.mock = None,
        }
    }

    fn send(&mut self, mut message: Value) {
        if let Some(session) = message.pointer_mut("/params/sessionId")
            && let Some(own) = self.sessions.get(&session.to_string())
        {
            session.clone_from(own);
        }
        let line = self
            .moved
            .iter()
            .fold(format!("{message}\n"), |line, (old, new)| line.replace(old, new));
        if let Some(mock) = &self.mock {
            let _ = mock.send(line);
        }
    }
}

impl Write for Client<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut unread = std::mem::take(&mut self.unread);
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            unread.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                self.take(&serde_json::from_slice(&unread).unwrap_or_default());
                unread.clear();
            }
        }
        self.unread = unread;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
