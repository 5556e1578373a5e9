//! A conversation that has taken place.

use std::collections::HashMap;
use std::io::BufRead;

use serde_json::Value;
use understudy_scenarios::Error;
use understudy_scenarios::transcript::{Header, Reader, Side};

#[derive(Debug, Clone, Default)]
pub struct Recording {
    pub header: Header,
    pub messages: Vec<Message>,
}

#[derive(Debug, Clone)]
pub struct Message {
    /// Its line in the transcript.
    pub line: usize,
    pub from: Side,
    /// A line that is not JSON is a string.
    pub body: Value,
    /// Its own method, or that of the request that it answers.
    pub method: String,
}

impl Recording {
    /// Reads a transcript. `file` is its name in messages.
    pub fn read(file: &str, input: impl BufRead) -> Result<Self, Error> {
        let (mut reader, header) = Reader::open(file, input)?;
        let (mut messages, mut requests) = (Vec::new(), HashMap::new());
        while let Some(line) = reader.next_line()? {
            let entry = line.entry()?;
            let body: Value = match (entry.from, entry.msg, entry.text) {
                (Side::Stderr, ..) | (_, None, None) => continue,
                (_, Some(json), _) => {
                    serde_json::from_str(json.get()).map_err(|error| line.error(error))?
                }
                (_, None, Some(text)) => text.into(),
            };
            let (is_clients, id) = (entry.from == Side::Client, body["id"].to_string());
            let method = match body["method"].as_str() {
                Some(method) => {
                    requests.insert((is_clients, id), method.to_owned());
                    method.to_owned()
                }
                None if body.get("id").is_none() => String::new(),
                None => requests.remove(&(!is_clients, id)).unwrap_or_default(),
            };
            messages.push(Message { line: line.number, from: entry.from, body, method });
        }
        Ok(Self { header, messages })
    }

    pub fn sent_by(&self, side: Side) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(move |message| message.from == side)
    }

    /// The name and version that the agent gave in its handshake.
    pub fn agent(&self) -> Option<String> {
        let info = self.sent_by(Side::Agent).find_map(|it| it.body.pointer("/result/agentInfo"))?;
        Some(format!("{} {}", info["name"].as_str()?, info["version"].as_str().unwrap_or_default()))
    }

    /// The workspace at the time.
    pub fn cwd(&self) -> Option<&str> {
        let opened = self.sent_by(Side::Client).find_map(|it| it.body["params"]["cwd"].as_str());
        self.header.cwd.as_deref().or(opened)
    }

    /// The folder around the workspace, if the conversation took place in a test case.
    pub fn scratch(&self) -> Option<&str> {
        self.cwd()?.strip_suffix("/workspace").filter(|folder| !folder.is_empty())
    }
}

impl Message {
    pub fn is_answer(&self) -> bool {
        self.body.get("method").is_none()
    }

    /// Whether it only reports figures, or belongs to an extension and to no tool call.
    pub fn is_aside(&self) -> bool {
        let is_extension = !["session/", "fs/", "terminal/", "elicitation/"]
            .iter()
            .any(|it| self.method.starts_with(it));
        self.kind() == "usage_update"
            || self.update()["content"]["text"] == ""
            || is_extension && !self.is_answer() && self.body["params"]["toolCallId"].is_null()
    }

    /// The `update` of a `session/update`, or null.
    pub fn update(&self) -> &Value {
        &self.body["params"]["update"]
    }

    /// The kind of its update, or nothing.
    pub fn kind(&self) -> &str {
        self.update()["sessionUpdate"].as_str().unwrap_or_default()
    }
}
