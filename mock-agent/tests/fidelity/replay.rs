//! Plays a scenario to a client that sends what the recorded client sent.

use std::collections::VecDeque;
use std::fs;
use std::io::{self, PipeWriter, Write};
use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;
use understudy_mock_agent::{Agent, Options, Streams};
use understudy_scenarios::{Profile, Scenario};

use crate::cases::Case;

pub fn folder(provider: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "..", "recordings", provider].iter().collect()
}

/// A recording, moved to a fresh workspace that has its files.
pub struct Recording {
    entries: Vec<Value>,
    _scratch: TempDir,
}

impl Recording {
    pub fn read(provider: &str, case: &Case) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let workspace = scratch.path().canonicalize().unwrap().join("workspace");
        fs::create_dir(&workspace).unwrap();
        let file = folder(provider).join(format!("{}.jsonl", case.recording));
        let cwd = Value::from(workspace.to_str()).to_string();
        let text = fs::read_to_string(file).unwrap().replace("\"/workspace\"", &cwd);
        let is_kept = |line: &usize| !case.left_out.iter().any(|lines| lines.contains(line));
        let lines = (1..).zip(text.lines()).filter(|(line, _)| is_kept(line));
        let entries: Vec<Value> =
            lines.map(|(_, line)| serde_json::from_str(line).unwrap()).collect();
        for (name, text) in entries[0]["files"].as_object().into_iter().flatten() {
            if !name.contains('/') {
                fs::write(workspace.join(name), text.as_str().unwrap()).unwrap();
            }
        }
        Self { entries, _scratch: scratch }
    }

    pub fn said_by(&self, side: &str) -> Vec<Value> {
        let entries = self.entries.iter().filter(|entry| entry["from"] == side);
        entries.filter_map(|entry| entry.get("msg").cloned()).collect()
    }

    /// What the mock says.
    pub fn play(&self, profile: &Profile, steps: &str) -> Vec<Value> {
        let scenario = Scenario::from_yaml("case.yaml", steps).unwrap();
        let (input, pipe) = io::pipe().unwrap();
        let mut client = Client {
            script: self.said_by("client").into(),
            pipe: Some(pipe),
            session: Value::Null,
            unread: Vec::new(),
            heard: Vec::new(),
        };
        client.go_on(None);
        // Without `allow_commands`, Qwen's terminal login would lose its arguments.
        let options = Options { in_place: true, allow_commands: true, ..Options::default() };
        Agent::new(&scenario, profile, options, Streams::new(input, &mut client)).play().unwrap();
        client.heard
    }
}

/// Stands where the mock's stdout would be, and reacts to each line as it is written.
struct Client {
    script: VecDeque<Value>,
    pipe: Option<PipeWriter>,
    session: Value,
    unread: Vec<u8>,
    heard: Vec<Value>,
}

impl Client {
    /// Sends the next recorded answer under this id, or with no id the next request. Leaves if that is not what
    /// the recorded client did next.
    fn go_on(&mut self, answering: Option<&Value>) {
        while let (Some(mut message), Some(pipe)) = (self.script.pop_front(), &mut self.pipe) {
            let is_notification = message.get("id").is_none();
            match (answering, message.get("method")) {
                (Some(id), None) => message["id"] = id.clone(),
                (None, Some(_)) => {}
                _ if is_notification => {}
                _ => break,
            }
            if let Some(session) = message.pointer_mut("/params/sessionId")
                && self.session.is_string()
            {
                session.clone_from(&self.session);
            }
            writeln!(pipe, "{message}").unwrap();
            if !is_notification {
                return;
            }
        }
        self.pipe = None;
    }
}

impl Write for Client {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unread.extend_from_slice(bytes);
        while let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
            let message: Value = serde_json::from_slice(self.unread.drain(..=end).as_slice())?;
            if let Some(session) = message.pointer("/result/sessionId") {
                self.session = session.clone();
            }
            if let Some(id) = message.get("id") {
                self.go_on(message.get("method").map(|_| id));
            }
            self.heard.push(message);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
