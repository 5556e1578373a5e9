//! Folds a client's events into what it shows at the end, which is what `shown` is matched against.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::run::pipes;

pub enum Event<'a> {
    Text(Text<'a>),
    Other(Value),
}

#[derive(Deserialize)]
pub struct Text<'a> {
    event: &'a str,
    #[serde(borrow, default)]
    pub session: Cow<'a, str>,
    turn: Option<u64>,
    #[serde(default)]
    message: u64,
    pub role: &'a str,
    #[serde(borrow)]
    pub text: Cow<'a, str>,
    #[serde(default)]
    hidden: bool,
    pub parent: Option<String>,
}

pub fn read(events: &[u8]) -> impl Iterator<Item = Event<'_>> {
    pipes::split(events).filter_map(|line| std::str::from_utf8(line).ok()).filter_map(|line| {
        let text = serde_json::from_str::<Text>(line).ok().filter(|text| text.event == "text");
        text.map(Event::Text).or_else(|| serde_json::from_str(line).ok().map(Event::Other))
    })
}

/// Everything that the client shows, under the names in [`understudy_scenarios::shown`].
pub fn of(events: &[u8]) -> Value {
    let mut view = View::default();
    for event in read(events) {
        match event {
            Event::Text(text) => view.add_text(text),
            Event::Other(Value::Object(fields)) => view.add(fields),
            Event::Other(_) => {}
        }
    }
    view.finish()
}

#[derive(Default)]
struct View {
    turns: BTreeMap<u64, Map<String, Value>>,
    /// By number, which is also their order.
    messages: BTreeMap<u64, Message>,
    tools: Rows,
    terminals: Rows,
    /// What stands as it came: the latest of some events, and the list of others.
    rest: Map<String, Value>,
}

struct Message {
    turn: Option<u64>,
    role: String,
    is_subagents: bool,
    text: String,
}

/// Rows that are updated in place, in order of first appearance.
#[derive(Default)]
struct Rows {
    positions: HashMap<String, usize>,
    rows: Vec<Map<String, Value>>,
}

const LISTS: [&str; 10] = [
    "content",
    "permissions",
    "questions",
    "opened",
    "closed",
    "suggestions",
    "errors",
    "warnings",
    "diagnostics",
    "plan",
];

impl View {
    fn add_text(&mut self, text: Text) {
        if !text.hidden && !text.text.is_empty() {
            let message = || Message {
                turn: text.turn,
                role: text.role.into(),
                is_subagents: text.parent.is_some(),
                text: String::new(),
            };
            self.messages.entry(text.message).or_insert_with(message).text.push_str(&text.text);
        }
    }

    fn add(&mut self, mut fields: Map<String, Value>) {
        let kind = fields.shift_remove("event").unwrap_or_default();
        let field = |name: &str| fields.get(name).cloned().unwrap_or_default();
        match kind.as_str().unwrap_or_default() {
            "turn_started" | "turn_ended" | "usage" | "changes" => {
                if let Some(turn) = field("turn").as_u64() {
                    self.turns.entry(turn).or_default().extend(fields);
                }
            }
            "retract" => {
                drop(field("message").as_u64().map(|number| self.messages.remove(&number)))
            }
            "tool" => *self.tools.row(&fields) = fields.clone(),
            "terminal" => {
                let row = self.terminals.row(&fields);
                let text = |fields: &Map<_, _>| {
                    fields.get("output").and_then(Value::as_str).unwrap_or_default().to_owned()
                };
                let output = text(row) + &text(&fields);
                row.extend(fields.into_iter().chain([("output".to_owned(), output.into())]));
            }
            "question" => self.add_questions(fields),
            "permission" => self.push("permissions", fields.into()),
            "content" => self.push("content", field("block")),
            "session_opened" => self.push("opened", fields.into()),
            "session_closed" => self.push("closed", field("session")),
            "suggestion" => self.push("suggestions", fields.into()),
            "warning" => self.push("warnings", field("message")),
            "diagnostic" => self.push("diagnostics", fields.into()),
            "done" => {
                if let Value::Object(error) = field("error") {
                    self.push(
                        "errors",
                        [("act".to_owned(), field("act"))].into_iter().chain(error).collect(),
                    );
                }
            }
            "plan" => self.keep("plan", field("entries")),
            "sessions" => self.keep("sessions", field("sessions")),
            "completions" => self.keep("completions", field("items")),
            latest @ ("state" | "connected" | "auth_required" | "exited") => {
                self.keep(latest, fields.into())
            }
            _ => {}
        }
    }

    /// One item for each question, with its options as labels and the fields of the set that it came in.
    fn add_questions(&mut self, mut set: Map<String, Value>) {
        let questions =
            set.shift_remove("questions").and_then(|all| serde_json::from_value(all).ok());
        let questions: Vec<Map<String, Value>> =
            questions.filter(|all: &Vec<_>| !all.is_empty()).unwrap_or(vec![Map::new()]);
        for mut question in questions {
            let options = question.shift_remove("options").unwrap_or_default();
            let each = |key: &str| {
                options.as_array().into_iter().flatten().map(|option| option[key].clone()).collect()
            };
            question.extend([
                ("options".to_owned(), each("label")),
                ("descriptions".to_owned(), each("description")),
            ]);
            self.push("questions", question.into_iter().chain(set.clone()).collect());
        }
    }

    fn push(&mut self, list: &str, item: Value) {
        if let Value::Array(items) = self.rest.entry(list).or_insert(json!([])) {
            items.push(item);
        }
    }

    fn keep(&mut self, name: &str, value: Value) {
        self.rest.insert(name.to_owned(), value);
    }

    fn finish(mut self) -> Value {
        let mut shown = Map::new();
        let joined = |is_meant: &dyn Fn(&Message) -> bool| {
            Value::String(
                self.messages
                    .values()
                    .filter(|message| is_meant(message))
                    .map(|message| &*message.text)
                    .collect(),
            )
        };
        shown.insert(
            "text".into(),
            joined(&|message| message.role == "agent" && !message.is_subagents),
        );
        shown.insert("user_text".into(), joined(&|message| message.role == "user"));
        shown.insert(
            "subagent_text".into(),
            joined(&|message| message.role == "agent" && message.is_subagents),
        );
        for turn in self.turns.values_mut() {
            for list in ["messages", "thoughts", "changes"] {
                turn.entry(list).or_insert(json!([]));
            }
        }
        for message in self
            .messages
            .into_values()
            .filter(|message| !message.is_subagents && message.role != "user")
        {
            let list = if message.role == "thought" { "thoughts" } else { "messages" };
            let turn = message.turn.and_then(|turn| self.turns.get_mut(&turn));
            if let Some(Value::Array(texts)) = turn.and_then(|turn| turn.get_mut(list)) {
                texts.push(message.text.into());
            }
        }
        shown.extend(self.turns.values().last().cloned().unwrap_or_default());
        shown.insert("turns".into(), self.turns.into_values().collect());
        let is_shown =
            |row: &Map<String, Value>| row.get("hidden").is_none_or(|hidden| *hidden != true);
        shown.insert("tools".into(), self.tools.rows.into_iter().filter(is_shown).collect());
        shown.insert("terminals".into(), self.terminals.rows.into());
        shown.extend(LISTS.map(|list| (list.to_owned(), json!([]))));
        shown.extend(self.rest);
        shown.into()
    }
}

impl Rows {
    fn row(&mut self, fields: &Map<String, Value>) -> &mut Map<String, Value> {
        let key = json!([fields.get("session"), fields.get("id")]).to_string();
        let at = *self.positions.entry(key).or_insert(self.rows.len());
        if at == self.rows.len() {
            self.rows.push(Map::new());
        }
        &mut self.rows[at]
    }
}
