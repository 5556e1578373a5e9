//! The files that print mode keeps in its home folder: its rules, and a transcript that holds what
//! the stream leaves out (AGY-2, 4, 5 and 11).

use serde_json::{Value, json};

use super::steps::Steps;
use crate::json::Lenient;
use crate::wire;

pub(super) fn settings_path(home: &str) -> String {
    format!("{home}/antigravity-cli/settings.json")
}

/// `None` for a conversation id that could lead out of the folder.
pub(super) fn transcript_path(home: &str, conversation: &str) -> Option<String> {
    let plain = conversation.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    plain.then(|| format!("{home}/antigravity-cli/brain/{conversation}/.system_generated/logs/transcript_full.jsonl"))
}

/// The settings with `rules` allowed, or no longer allowed, and the rules that this changed.
/// `None` if the file cannot be understood; it is then left alone.
pub(super) fn with_rules(
    settings: Option<&str>,
    rules: &[String],
    allow: bool,
) -> Option<(String, Vec<String>)> {
    let mut settings: Value = serde_json::from_str(settings.unwrap_or("{}")).ok()?;
    let permissions = settings.as_object_mut()?.entry("permissions").or_insert(json!({}));
    let allowed =
        permissions.as_object_mut()?.entry("allow").or_insert(json!([])).as_array_mut()?;
    let is_allowed = |rule: &String| allowed.iter().any(|known| known == rule);
    let changed: Vec<_> = rules.iter().filter(|rule| is_allowed(rule) != allow).cloned().collect();
    match allow {
        true => allowed.extend(changed.iter().map(|rule| Value::from(rule.as_str()))),
        false => allowed.retain(|known| !changed.iter().any(|rule| known == rule)),
    }
    Some((format!("{settings:#}\n"), changed))
}

/// What a turn leaves to show or to ask.
#[derive(Default)]
pub(super) struct Findings {
    pub updates: Vec<Value>,
    pub questions: Vec<Value>,
    pub plan: Option<String>,
    /// The transcript has not caught up with the stream.
    pub lags: bool,
}

impl Findings {
    pub fn new(steps: &Steps, transcript: Option<&str>) -> Self {
        let (first, last) = steps.range.unwrap_or((1, 0));
        let entries: Vec<_> = transcript.unwrap_or_default().lines().map(wire::value).collect();
        let index = |entry: &Value| entry["step_index"].count();
        let lags = steps.range.is_some() && entries.iter().filter_map(index).max() < Some(last);
        let mut found = Self { lags, ..Self::default() };
        let streamed = steps.tools.values().map(|step| (step.name.as_str(), &step.arguments));
        let mut calls: Vec<_> = streamed.collect();
        for (at, entry) in entries.iter().filter_map(|entry| {
            Some((index(entry).filter(|at| (first..=last).contains(at))?, entry))
        }) {
            let thought = entry.first_text(&["thinking"]);
            found.updates.extend(thought.map(|text| steps.chunk("agent_thought_chunk", at, text)));
            let recorded = entry["tool_calls"].items();
            for call in recorded {
                calls.push((call["name"].text(), &call["args"]));
            }
            // A step that makes calls is followed by a step for each.
            let mut later = steps.tools.range(at..);
            for call in recorded {
                if let Some((&index, _)) = later.find(|(_, step)| call["name"] == step.name) {
                    let (id, input) = (steps.call_id(index), &call["args"]);
                    found.updates.push(json!({"sessionUpdate": "tool_call_update", "toolCallId": id, "rawInput": input}));
                }
            }
        }
        for (name, arguments) in calls {
            let path =
                arguments.first_text(&["TargetFile", "Path", "AbsolutePath"]).unwrap_or_default();
            let is_plan = path.contains(&format!("brain/{}/plan_", steps.conversation))
                && path.ends_with(".md");
            if name == "ask_question" && !arguments["questions"].items().is_empty() {
                found.questions = arguments["questions"].items().to_vec();
            } else if let Some(text) =
                arguments.first_text(&["Content", "CodeContent"]).filter(|_| is_plan)
            {
                found.plan = Some(text.into());
            }
        }
        found
    }

    /// The questions as an elicitation form, with fields `q0`, `q1` and so on.
    pub fn schema(&self) -> Value {
        let field = |(at, question): (usize, &Value)| {
            let choices = json!({"type": "string", "enum": question["options"].strings()});
            let mut field = match question["is_multi_select"] == true {
                true => json!({"type": "array", "items": choices}),
                false => choices,
            };
            field["description"] = question["question"].clone();
            (format!("q{at}"), field)
        };
        let properties: serde_json::Map<_, _> =
            self.questions.iter().enumerate().map(field).collect();
        json!({"required": properties.keys().collect::<Vec<_>>(), "properties": properties})
    }

    /// The form's content as the next message: a line for each question.
    pub fn answers(&self, content: &Value) -> String {
        let line = |(at, question): (usize, &Value)| {
            let answer = &content[format!("q{at}")];
            format!(
                "{} {}",
                question["question"].text(),
                answer.string().unwrap_or_else(|| answer.strings().join(", "))
            )
        };
        self.questions.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
    }
}
