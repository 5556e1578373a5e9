//! Plays one case in the live session: a mock of its own gets the editor's handshake again, and is joined
//! to the editor until its turn would end.

use std::collections::HashMap;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use understudy_mock_agent::{Agent, Note, Options, Stage, Streams, Watcher};
use understudy_scenarios::step::{INITIALIZE, NEW_SESSION, PERMISSION, Reaction, Reply};
use understudy_scenarios::{Profile, Scenario};

use super::editor::{self, Editor, Event, Heard};
use super::person::{self, Person};
use super::route::Stop;
use crate::{Disk, Evidence, Snapshot};

pub struct Relay<'a> {
    pub editor: &'a mut Editor,
    pub person: &'a mut Person,
    /// The mock's stdin, until it is closed.
    input: Option<PipeWriter>,
    mock: JoinHandle<Disk>,
    has_ended: bool,
    expects_cancel: bool,
    has_asked: bool,
    /// The person cancelled where the case did not ask them to.
    pub is_abandoned: bool,
    /// Goes before the case's call and message ids, which other cases use too.
    prefix: String,
    patience: Duration,
    /// The mock's unanswered requests, by their ids on the editor's side.
    asked: HashMap<u64, (Value, Reaction)>,
    /// What the scenario's user does about the mock's next request.
    reaction: Reaction,
    terminals: Vec<Value>,
    evidence: Evidence,
    /// What the person was told to put in a form.
    pub answers: Option<String>,
}

impl<'a> Relay<'a> {
    pub fn start(
        stop: &Stop,
        editor: &'a mut Editor,
        person: &'a mut Person,
        prefix: String,
        patience: Duration,
    ) -> io::Result<Self> {
        // The case's record then starts with the handshake that really took place.
        let mut scenario = Scenario::clone(&stop.case.scenario);
        let opened = json!({"sessionId": editor.session()});
        scenario.answers.insert(INITIALIZE.into(), Reply::Result(editor::greeting()));
        scenario.answers.insert(NEW_SESSION.into(), Reply::Result(opened));
        let profile = Profile::named(&stop.case.profile).map_err(io::Error::other)?;
        let (stdin, input) = io::pipe()?;
        let events = editor.sender.clone();
        let mock = std::thread::spawn(move || play(&scenario, &profile, patience, stdin, &events));
        let mut relay = Self {
            editor,
            person,
            input: Some(input),
            mock,
            has_ended: false,
            expects_cancel: stop.expects_cancel(),
            has_asked: false,
            is_abandoned: false,
            prefix,
            patience,
            asked: HashMap::new(),
            reaction: Reaction::default(),
            terminals: Vec::new(),
            evidence: Evidence::default(),
            answers: None,
        };
        let editor = &relay.editor;
        // One at a time, as the editor sent them.
        for message in [editor.hello.clone(), editor.opening().clone()] {
            relay.pass(format!("{message}\n").as_bytes());
            while !relay.has_ended && !relay.step(None) {}
        }
        relay.pass(format!("{}\n", relay.editor.prompt).as_bytes());
        Ok(relay)
    }

    /// Relays until the mock has played its last step. Its stage stands until [`Relay::finish`].
    pub fn run(&mut self) {
        let mut deadline = None;
        while !self.has_ended && !self.has_note(|note| matches!(note, Note::Finished)) {
            // An editor that leaves a permission open after a cancel must still get the end of its turn.
            if self.editor.is_cancelled && self.input.is_some() {
                deadline.get_or_insert_with(|| Instant::now() + self.patience);
            }
            self.step(deadline.filter(|_| self.input.is_some()));
        }
    }

    pub fn finish(mut self) -> Evidence {
        for terminal in std::mem::take(&mut self.terminals) {
            let params = json!({"sessionId": self.editor.session(), "terminalId": terminal});
            self.editor
                .request(json!({"jsonrpc": "2.0", "method": "terminal/release", "params": params}));
        }
        self.input = None;
        while !self.has_ended {
            self.step(None);
        }
        Evidence { disk: self.mock.join().unwrap_or_default(), ..self.evidence }
    }

    pub fn is_skipped(&self) -> bool {
        self.has_note(|note| matches!(note, Note::Skip { .. }))
    }

    pub fn note(&mut self, note: Note) {
        self.evidence.notes.push((self.evidence.wire.len(), note));
    }

    fn has_note(&self, is_meant: impl Fn(&Note) -> bool) -> bool {
        self.evidence.notes.iter().any(|(_, note)| is_meant(note))
    }

    /// Deals with one event. True if it was the mock's answer to a request, which the editor never gets.
    fn step(&mut self, deadline: Option<Instant>) -> bool {
        match self.editor.listen(deadline) {
            Heard::Mock(line) => {
                let message: Value = serde_json::from_slice(&line).unwrap_or_default();
                if message.get("method").is_none() {
                    return true;
                }
                self.forward(message);
            }
            Heard::Evidence(line) => self.take_evidence(&line),
            Heard::Answer(id, answer) => self.take_answer(id, answer),
            Heard::Cancel(message) => {
                self.pass(format!("{message}\n").as_bytes());
                self.is_abandoned |= !(self.expects_cancel && self.has_asked);
            }
            Heard::Stray(line) => self.pass(&line),
            Heard::MockEnded => self.has_ended = true,
            Heard::TimedOut => self.input = None,
            Heard::Nothing => {}
        }
        if self.editor.has_left || self.is_abandoned {
            self.input = None;
        }
        false
    }

    fn pass(&mut self, line: &[u8]) {
        if let Some(input) = &mut self.input {
            let _ = input.write_all(line);
        }
    }

    fn take_evidence(&mut self, line: &[u8]) {
        let follows_answer = matches!(self.evidence.notes.last(), Some((_, Note::Settled { .. })));
        match self.evidence.take_line(line) {
            Some(Note::Ask { reaction, .. }) => self.reaction = reaction.clone(),
            // The mock doubts that the user followed the script. Here they were told it, and the tour checks.
            Some(Note::Skip { .. }) if follows_answer => drop(self.evidence.notes.pop()),
            _ => {}
        }
    }

    fn forward(&mut self, mut message: Value) {
        if self.is_abandoned {
            return;
        }
        rename(&mut message, &self.prefix);
        if message.get("id").is_none() {
            return self.editor.send(&message);
        }
        let (reaction, params) = (std::mem::take(&mut self.reaction), &message["params"]);
        if let Some(answers) = person::answers(&reaction) {
            self.editor.say(&format!("👉 Answer {answers}."));
            self.answers = Some(answers);
        } else if let Some(option) = person::wanted_option(&reaction, &params["options"]) {
            self.editor.say(&format!(
                "👉 Choose the option “{}”.",
                option["name"].as_str().unwrap_or_default()
            ));
        }
        if message["method"] == "terminal/release" {
            self.terminals.retain(|terminal| *terminal != params["terminalId"]);
        }
        let id = self.editor.request(message.clone());
        self.asked.insert(id, (message, reaction));
        self.has_asked = true;
    }

    fn take_answer(&mut self, id: u64, mut answer: Value) {
        let Some((request, reaction)) = self.asked.remove(&id) else { return };
        if request["method"] == PERMISSION {
            self.check_click(
                &request["params"]["options"],
                &reaction,
                &answer["result"]["outcome"],
            );
        }
        let terminal = &answer["result"]["terminalId"];
        self.terminals.extend(terminal.is_string().then(|| terminal.clone()));
        // An id that comes back as the wrong type stays wrong, for the judge to see.
        answer["id"] = match (&request["id"], answer["id"].is_string()) {
            (Value::Number(number), true) => number.to_string().into(),
            (Value::String(text), false) => text.parse().unwrap_or(id).into(),
            (own, _) => own.clone(),
        };
        self.pass(format!("{answer}\n").as_bytes());
    }

    /// Another option, or a dismissal, is the person's doing. A malformed answer is left to the judge.
    fn check_click(&mut self, options: &Value, reaction: &Reaction, outcome: &Value) {
        let wanted = person::wanted_option(reaction, options);
        let mut offered = options.as_array().into_iter().flatten();
        let picked = offered.find(|option| option["optionId"] == outcome["optionId"]);
        match picked {
            Some(option) if picked == wanted => self.person.has_followed(option),
            None if wanted.is_none() || outcome["outcome"] != "cancelled" => {}
            _ => self.note(Note::Skip { reason: "the answer was not the one asked for".into() }),
        }
    }
}

fn rename(value: &mut Value, prefix: &str) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| rename(item, prefix)),
        Value::Object(fields) => {
            for (key, value) in fields {
                match (key.as_str(), value) {
                    ("toolCallId" | "messageId", Value::String(id)) => id.insert_str(0, prefix),
                    (_, value) => rename(value, prefix),
                }
            }
        }
        _ => {}
    }
}

fn play(
    scenario: &Scenario,
    profile: &Profile,
    patience: Duration,
    stdin: PipeReader,
    events: &Sender<Event>,
) -> Disk {
    let lines = |wrap| Lines { events, wrap, unfinished: Vec::new() };
    let mut disk = DiskWatcher { scenario, before: Snapshot::new(), after: Disk::default() };
    let mut streams = Streams::new(stdin, lines(Event::Mock));
    streams.evidence = Some(Box::new(lines(Event::Evidence)));
    streams.watcher = Some(&mut disk);
    // A fault is in the evidence too.
    let _ =
        Agent::new(scenario, profile, Options { patience, ..Options::default() }, streams).play();
    let _ = events.send(Event::MockEnded);
    disk.after
}

/// Sends each line that is written to it as an event.
struct Lines<'a> {
    events: &'a Sender<Event>,
    wrap: fn(Vec<u8>) -> Event,
    unfinished: Vec<u8>,
}

impl Write for Lines<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.unfinished.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                let _ = self.events.send((self.wrap)(std::mem::take(&mut self.unfinished)));
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct DiskWatcher<'a> {
    scenario: &'a Scenario,
    before: Snapshot,
    after: Disk,
}

impl Watcher for DiskWatcher<'_> {
    fn stage_is_set(&mut self, stage: &Stage) {
        self.before = Disk::off_limits(self.scenario, stage);
    }

    fn play_has_ended(&mut self, stage: &Stage) {
        self.after = Disk::read(self.scenario, stage, &self.before);
    }
}
