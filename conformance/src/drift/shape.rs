//! What is compared of two agents' messages. `docs/check-for-drift.md` lists each allowance that is made here.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::Value;
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};
use understudy_scenarios::profile::Real;
use understudy_scenarios::transcript::Side;

use super::recording::{Message, Recording};
use crate::judge::difference::diff;

/// Keys whose values come from a fixed set, and so must always be equal.
const ENUMS: [&str; 22] = [
    "jsonrpc",
    "protocolVersion",
    "method",
    "sessionUpdate",
    "kind",
    "status",
    "type",
    "optionId",
    "stopReason",
    "code",
    "mode",
    "currentModeId",
    "category",
    "priority",
    "outcome",
    "scope",
    "toolName",
    "tool_name",
    "effect_kind",
    "phase",
    "provenance",
    "qwenInteractionKind",
];

/// Lists whose items' `id` is a name that clients know.
const NAMED_ITEMS: [&str; 3] = ["authMethods", "availableModes", "configOptions"];

/// Ids that tie messages together. Their text may differ, but not which messages share one.
const LINKS: [&str; 3] = ["sessionId", "toolCallId", "messageId"];

/// How the keys of other ids and of times end.
const IDS_AND_TIMES: [&str; 6] = ["Id", "_id", "Uuid", "At", "Ms", "Duration"];

/// A release's number, and prose that a profile does not copy.
const ALWAYS_VARIES: [&str; 2] = ["agentInfo.version", "description"];

/// Lists that depend on the account, in which only the items' shapes count and not their number.
const ACCOUNT_LISTS: [&str; 4] =
    ["availableModels", "model_usage", "supportedModes", "configOptions.options"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// As `Shapes`, for a recording with parts left out. What the agent sends at each of its model's replies, such as
    /// usage, may have come for those parts, so it counts only where the mock sends its like.
    Outline,
    /// Order, keys, types and the values of enums: all that holds whatever the model says.
    Shapes,
    /// Text and numbers too, for when the stub model has said what the scenario says.
    Values,
}

#[derive(Debug)]
pub struct Difference {
    pub message: String,
    /// The line of the real agent's message, or of its next one.
    pub line: Option<usize>,
    /// From what the mock sends to what the real agent sent.
    pub diff: String,
}

/// A message as it is compared.
struct Shaped {
    name: String,
    line: usize,
    shape: Value,
}

pub fn differences(
    real: &Recording,
    mock: &Recording,
    rules: &Real,
    strictness: Strictness,
) -> Vec<Difference> {
    let commands = mock.messages.iter().find_map(|it| it.update()["availableCommands"].as_array());
    let commands = commands.map_or(&[][..], Vec::as_slice);
    let mut beginnings = BTreeSet::new();
    let [(mock, mock_unordered), (real, mut real_unordered)] = [mock, real].map(|recording| {
        let folders = [(recording.cwd(), "${workspace}"), (recording.scratch(), "${outside}")];
        let folders = folders.into_iter().filter_map(|(path, name)| Some((path?, name))).collect();
        let (links, beginnings) = (HashMap::new(), &mut beginnings);
        Shaper { rules, strictness, folders, commands, links, beginnings }.conversation(recording)
    });
    if strictness == Strictness::Outline {
        real_unordered.retain(|real| mock_unordered.iter().any(|mock| mock.name == real.name));
    }
    let mut found = align(&mock, &real);
    found.extend(align(&mock_unordered, &real_unordered));
    found
}

fn align(mock: &[Shaped], real: &[Shaped]) -> Vec<Difference> {
    let [ours, theirs] =
        [mock, real].map(|all| all.iter().map(|it| it.shape.to_string()).collect::<Vec<_>>());
    let deadline = Some(Instant::now() + Duration::from_secs(10));
    let pretty = |it: Option<&Shaped>| it.map(|it| format!("{:#}\n", it.shape)).unwrap_or_default();
    let mut found = Vec::new();
    let mut report = |message, line, ours, theirs| {
        let diff = diff(&pretty(ours), &pretty(theirs));
        let diff = diff.replacen("expected\n+++ actual", "the mock\n+++ the real agent", 1);
        found.push(Difference { message, line, diff });
    };
    for change in capture_diff_slices_deadline(Algorithm::Myers, &ours, &theirs, deadline) {
        let (tag, ours, theirs) = change.as_tag_tuple();
        if tag == DiffTag::Equal {
            continue;
        }
        let (mut unpaired, next): (Vec<&Shaped>, _) =
            (mock[ours].iter().collect(), real.get(theirs.end));
        for theirs in &real[theirs] {
            let ours =
                unpaired.iter().position(|it| it.name == theirs.name).map(|at| unpaired.remove(at));
            let what = if ours.is_some() {
                "differs from the mock's"
            } else {
                "is not one that the mock sends here"
            };
            report(
                format!("the real agent's {} {what}", theirs.name),
                Some(theirs.line),
                ours,
                Some(theirs),
            );
        }
        for ours in unpaired {
            let message =
                format!("the mock's {} is not one that the real agent sent here", ours.name);
            report(message, next.map(|it| it.line), Some(ours), None);
        }
    }
    found
}

struct Shaper<'a> {
    rules: &'a Real,
    strictness: Strictness,
    folders: Vec<(&'a str, &'static str)>,
    /// The slash commands that the profile has, which are a sample of the agent's.
    commands: &'a [Value],
    links: HashMap<String, HashMap<String, usize>>,
    /// The texts that the mock has cut short with `…`. Whatever starts like one counts as that one.
    beginnings: &'a mut BTreeSet<String>,
}

impl Shaper<'_> {
    /// The agent's messages in order, with text chunks joined, and the set of those that have no order.
    fn conversation(&mut self, recording: &Recording) -> (Vec<Shaped>, Vec<Shaped>) {
        const TEXT: &str = "/params/update/content/text";
        let (mut ordered, mut unordered) = (Vec::<Shaped>::new(), BTreeMap::new());
        let mut last_chunk = None;
        for message in recording.sent_by(Side::Agent) {
            let is_named = |name: &String| name == message.kind() || *name == message.method;
            let is_unordered = self.rules.unordered.iter().any(is_named)
                || self.strictness == Strictness::Outline && message.is_aside();
            let is_exact = self.strictness == Strictness::Values && !is_unordered;
            let shape = self.shape(&message.body, "", is_exact);
            let shaped = Shaped { name: name(message), line: message.line, shape };
            if is_unordered {
                unordered.entry(shaped.shape.to_string()).or_insert(shaped);
                continue;
            }
            let mut frame = message.kind().starts_with("agent_").then(|| shaped.shape.clone());
            let text = frame.as_mut().and_then(|frame| frame.pointer_mut(TEXT)).map(Value::take);
            let joined = ordered.last_mut().and_then(|last| last.shape.pointer_mut(TEXT));
            match (joined.filter(|_| frame == last_chunk), text) {
                (Some(Value::String(joined)), Some(Value::String(text))) => {
                    joined.push_str(if is_exact { &text } else { "" })
                }
                _ => ordered.push(shaped),
            }
            last_chunk = frame;
        }
        (ordered, unordered.into_values().collect())
    }

    /// For each of the profile's commands, its namesake among these. Where only shapes count, one with its keys will do.
    fn sample<'v>(&self, all: &'v [Value]) -> Vec<&'v Value> {
        let keys = |command: &Value| {
            command.as_object().map(|it| it.keys().cloned().collect::<BTreeSet<_>>())
        };
        let find = |own: &Value| {
            let alike = all
                .iter()
                .find(|it| self.strictness != Strictness::Values && keys(it) == keys(own));
            all.iter().find(|it| it["name"] == own["name"]).or(alike)
        };
        self.commands.iter().filter_map(find).collect()
    }

    /// `path` has the keys that lead to the value, each after a dot.
    fn shape(&mut self, value: &Value, path: &str, is_exact: bool) -> Value {
        let is_at = |end: &str| path.strip_suffix(end).is_some_and(|start| start.ends_with('.'));
        let key = path.rsplit('.').next().unwrap_or_default();
        let mut varying =
            self.rules.varies.iter().map(String::as_str).chain(ALWAYS_VARIES).chain(ACCOUNT_LISTS);
        let is_exact = is_exact && !varying.any(is_at);
        let is_id_or_time = key == "id" || IDS_AND_TIMES.iter().any(|end| key.ends_with(end));
        match value {
            Value::Object(fields) => {
                let sorted: BTreeMap<_, _> = fields.iter().collect();
                let field = |(name, field): (&String, _)| {
                    (name.clone(), self.shape(field, &format!("{path}.{name}"), is_exact))
                };
                sorted.into_iter().map(field).collect()
            }
            Value::Array(items) => {
                let items = match key {
                    "availableCommands" => self.sample(items),
                    _ => items.iter().collect(),
                };
                let mut shapes: Vec<_> =
                    items.into_iter().map(|item| self.shape(item, path, is_exact)).collect();
                if ACCOUNT_LISTS.into_iter().any(is_at) {
                    shapes.dedup();
                }
                shapes.into()
            }
            Value::Bool(_) | Value::Null => value.clone(),
            _ if ENUMS.contains(&key) => value.clone(),
            _ if key == "id" && NAMED_ITEMS.iter().any(|list| is_at(&format!("{list}.id"))) => {
                value.clone()
            }
            Value::String(id) if is_exact && LINKS.contains(&key) => {
                let seen = self.links.entry(key.to_owned()).or_default();
                let next = seen.len() + 1;
                format!("<id {}>", seen.entry(id.clone()).or_insert(next)).into()
            }
            Value::String(text) if is_exact && !is_id_or_time => {
                let tidy = |text: String, (folder, name): &(&str, &str)| text.replace(folder, name);
                let text = self.folders.iter().fold(text.clone(), tidy);
                self.beginnings
                    .extend(text.strip_suffix('…').filter(|it| !it.is_empty()).map(Into::into));
                let beginning = self.beginnings.iter().find(|it| text.starts_with(*it));
                beginning.map_or(text, |beginning| format!("{beginning}…")).into()
            }
            Value::Number(_) if is_exact && !is_id_or_time => value.clone(),
            Value::String(path) if key == "path" => {
                if Path::new(path).has_root() { "<absolute>" } else { "<relative>" }.into()
            }
            Value::String(_) => "<text>".into(),
            Value::Number(_) => "<number>".into(),
        }
    }
}

fn name(message: &Message) -> String {
    match (message.kind(), &*message.method) {
        ("", "") => "line that is no request or answer".into(),
        ("", method) if message.is_answer() => format!("answer to `{method}`"),
        ("", name) | (name, _) => format!("`{name}`"),
    }
}
