//! A turn's events in groups: the chunks of a message, or the states of a tool call, are one row.

use std::collections::HashMap;

use serde_json::{Value, json};
use understudy_client::chat::word;
use understudy_client::diff::Diff;
use understudy_client::journal::{Entry, Line, Stream, Subject};
use understudy_client::{AskId, CallId, Event, MessageId, Role, TerminalId, Tool};

use super::sheet::{Column, excerpt};
use super::turns::usage_in_words;
use crate::diff;
use crate::text::relative;

pub const COLUMNS: [Column; 3] =
    [Column::text("event"), Column::elastic("summary"), Column::number("payloads")];

pub struct Group {
    /// A message's whole text, or the last state of what has states.
    pub subject: Subject,
    /// The raw lines behind it, in order.
    pub lines: Vec<Line>,
    /// The gist of each raw line that has joined it, such as the answer to a permission.
    sequel: Vec<String>,
    is_withdrawn: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Message(MessageId, bool),
    Tool(CallId),
    Terminal(TerminalId),
    Ask(AskId),
    Plan,
    Usage,
    Changes,
}

fn key(event: &Event) -> Option<Key> {
    Some(match event {
        Event::Text(text) => Key::Message(text.message, text.hidden),
        Event::Retract { message, .. } => Key::Message(*message, false),
        Event::Tool { tool, .. } => Key::Tool(tool.id.clone()),
        Event::Terminal { id, .. } => Key::Terminal(id.clone()),
        Event::Permission(permission) => Key::Ask(permission.id),
        Event::Question(questions) => Key::Ask(questions.id),
        Event::Resolved { id, .. } => Key::Ask(*id),
        Event::Plan { .. } => Key::Plan,
        Event::Usage { .. } => Key::Usage,
        Event::Changes { .. } => Key::Changes,
        _ => return None,
    })
}

pub fn gather(entries: Vec<Entry>) -> Vec<Group> {
    let (mut groups, mut known) = (Vec::<Group>::new(), HashMap::new());
    // The prompt or answer that the client is about to send, and the run of raw lines that goes on.
    let (mut sending, mut raw) = (None, None);
    for Entry { subject, lines } in entries {
        let next = groups.len();
        let at = match &subject {
            Subject::Wire(from, _) => sending
                .take_if(|_| *from == Stream::Client)
                .unwrap_or_else(|| *raw.get_or_insert(next)),
            Subject::Event(event) => {
                // Ids count from 1 again in each run.
                if matches!(event, Event::Connected { .. }) {
                    known.clear();
                }
                let at = key(event).map_or(next, |key| *known.entry(key).or_insert(next));
                let sends = matches!(
                    event,
                    Event::TurnStarted { loaded: false, .. } | Event::Resolved { .. }
                );
                (sending, raw) = (sends.then_some(at).or(sending), None);
                at
            }
        };
        match groups.get_mut(at) {
            Some(group) => group.add(subject, lines),
            None => groups.push(Group { subject, lines, sequel: Vec::new(), is_withdrawn: false }),
        }
    }
    groups
}

impl Group {
    fn add(&mut self, subject: Subject, lines: Vec<Line>) {
        // One line can give rise to several events.
        let known = self.lines.last().cloned();
        self.lines.extend(lines.into_iter().filter(|line| Some(line) != known.as_ref()));
        let (own, event) = match (&mut self.subject, subject) {
            (Subject::Event(own), Subject::Event(event)) => (own, event),
            (Subject::Event(Event::TurnStarted { .. }), _) | (_, Subject::Event(_)) => return,
            (_, Subject::Wire(_, payload)) => return self.sequel.push(gist(&payload)),
        };
        match (own, event) {
            (Event::Text(own), Event::Text(more)) => own.text += &more.text,
            (_, Event::Retract { .. }) => self.is_withdrawn = true,
            (_, Event::Resolved { .. }) => {}
            (
                Event::Terminal { output, exit, .. },
                Event::Terminal { output: more, exit: end, .. },
            ) => {
                output.get_or_insert_default().extend(more);
                *exit = end;
            }
            (own, event) => *own = event,
        }
    }

    pub fn diffs(&self) -> Vec<&Diff> {
        match &self.subject {
            Subject::Event(Event::Tool { tool, .. }) => tool.diffs.iter().collect(),
            Subject::Event(Event::Permission(permission)) => permission.tool.diffs.iter().collect(),
            Subject::Event(Event::Changes { changes, .. }) => {
                changes.iter().map(|it| &it.diff).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn is_changes(&self) -> bool {
        matches!(self.subject, Subject::Event(Event::Changes { .. }))
    }

    pub fn cells(&self, workspace: &str) -> Vec<String> {
        let (label, text) = self.words(workspace);
        let count =
            if self.lines.is_empty() { String::new() } else { self.lines.len().to_string() };
        vec![label, excerpt(&text), count]
    }

    /// What it is, and all that it says.
    pub fn words(&self, workspace: &str) -> (String, String) {
        let (label, text) = self.own_words(workspace);
        (label, lines([text].into_iter().chain(self.sequel.iter().cloned())))
    }

    fn own_words(&self, workspace: &str) -> (String, String) {
        let event = match &self.subject {
            Subject::Event(event) => event,
            Subject::Wire(_, payload) => return ("raw".into(), gist(payload)),
        };
        let (label, text) = match event {
            Event::TurnStarted { prompt, .. } => ("prompt", prompt.clone()),
            Event::Text(text) => {
                let label = match text.role {
                    _ if self.is_withdrawn => "withdrawn",
                    _ if text.hidden => "hidden",
                    _ if text.parent.is_some() => "subagent",
                    Role::Agent => "message",
                    Role::Thought => "thought",
                    Role::User => "user",
                };
                (label, text.text.clone())
            }
            Event::Tool { tool, .. } => {
                let code = tool.exit_code.map(|code| format!(", exit {code}")).unwrap_or_default();
                let head = format!("{} ({}{code})", call(tool, workspace), word(&tool.outcome));
                ("tool", lines([head].into_iter().chain(tool.output.clone())))
            }
            Event::Permission(permission) => {
                let head = call(&permission.tool, workspace);
                ("permission", lines([head].into_iter().chain(permission.plan.clone())))
            }
            Event::Question(set) => {
                let asked = set.questions.iter().map(|question| question.text.clone());
                ("question", lines(set.message.clone().into_iter().chain(asked)))
            }
            Event::Terminal { command, output, exit, .. } => {
                let exit = exit.as_ref().map(|exit| format!(" ({exit})")).unwrap_or_default();
                (
                    "terminal",
                    lines([format!("$ {command}{exit}")].into_iter().chain(output.clone())),
                )
            }
            Event::Plan { entries, .. } => {
                ("plan", lines(entries.iter().map(|it| format!("[{}] {}", it.status, it.content))))
            }
            Event::Usage { usage, derived, .. } => {
                ("usage", usage_in_words(usage, derived.as_deref()))
            }
            Event::Changes { changes, .. } => {
                let heading = |it: &Diff| diff::heading(it, workspace).to_string();
                ("changes", lines(changes.iter().map(|revision| heading(&revision.diff))))
            }
            Event::TurnEnded(end) => {
                let stop = end.stop.as_ref().map(|stop| format!(" ({stop})")).unwrap_or_default();
                let error = end.error.as_ref().map(ToString::to_string);
                ("end", lines([word(&end.status) + &stop].into_iter().chain(error)))
            }
            Event::State { state, .. } => {
                let named =
                    [("mode", &state.mode), ("model", &state.model), ("title", &state.title)];
                let set = named
                    .into_iter()
                    .filter_map(|(name, it)| Some(format!("{name} {}", it.as_ref()?)));
                ("state", set.collect::<Vec<_>>().join(", "))
            }
            Event::Suggestion { text, .. } => ("suggestion", text.clone()),
            Event::Warning { message, .. } => ("warning", message.clone()),
            Event::Diagnostic { source, text } => return (word(source), text.clone()),
            Event::Done { act, error: Some(error), .. } => ("failed", format!("{act}: {error}")),
            other => {
                let mut fields = json!(other).as_object().cloned().unwrap_or_default();
                let name = fields.shift_remove("event").unwrap_or_default();
                fields.shift_remove("session");
                return (word(&name).replace('_', " "), Value::from(fields).to_string());
            }
        };
        (label.into(), text)
    }
}

/// The way that a line went.
pub fn direction(from: Stream) -> &'static str {
    match from {
        Stream::Client => "client → agent",
        Stream::Agent => "agent → client",
        Stream::Stderr => "agent's stderr",
    }
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    lines.collect::<Vec<_>>().join("\n")
}

fn call(tool: &Tool, workspace: &str) -> String {
    let input = tool.input.as_deref().or(tool.title.as_deref()).unwrap_or_default();
    format!("{} {}", tool.name, relative(input, workspace))
}

/// The start of a raw line, without its envelope.
fn gist(payload: &Value) -> String {
    let answer = ["result", "error"].into_iter().find(|key| payload.get(key).is_some());
    excerpt(&match (payload, payload["method"].as_str(), answer) {
        (Value::String(text), ..) => text.clone(),
        (_, Some(method), _) => format!("{method} {}", payload["params"]),
        (_, _, Some(key)) => format!("→ {}", payload[key]),
        _ => payload.to_string(),
    })
}
