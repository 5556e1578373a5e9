//! Works out which steps an agent took in a recording, so that the mock can take them too.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use serde_json::{Map, Value, json};
use understudy_scenarios::files::ScratchPath;
use understudy_scenarios::step::{CANCEL, NEW_SESSION, PROMPT};
use understudy_scenarios::transcript::Side;
use understudy_scenarios::{Error, Scenario};

use super::recording::{Message, Recording};

const LOAD: &str = "session/load";

/// An error with one of these in it is taken for a usage limit.
const LIMIT_WORDS: [&str; 5] = ["429", "rate limit", "usage limit", "quota", "too many requests"];

/// The scenario, and the tool calls and errors that no verb stands for. Such calls are taken out of the recording,
/// as is a loaded session's history.
pub fn scenario(file: &str, recording: &mut Recording) -> Result<(Scenario, Vec<String>), Error> {
    drop_history(recording);
    let cwd = recording.cwd().unwrap_or_default().to_owned();
    let mut calls = calls(recording);
    let (mut steps, mut files, mut touched) = (Vec::new(), Map::new(), HashSet::new());
    let (mut left_out, mut is_in_turn, mut last_diff) = (HashMap::new(), false, None);
    let mut errors = Vec::new();
    let has_plan_tool = calls.values().any(|call| call["rawInput"]["todos"].is_array());
    for message in recording.messages.iter().filter(|it| !(has_plan_tool && it.kind() == "plan")) {
        if is_in_turn && message.method == PROMPT && !message.is_answer() {
            let cause = "this prompt comes during a turn, so the steps cannot be worked out; write them in a scenario beside the recording";
            return Err(Error::new(file, Some(message.line), cause));
        }
        is_in_turn = if message.method == PROMPT { !message.is_answer() } else { is_in_turn };
        let Some((id, call)) = call_id(message).and_then(|id| calls.remove_entry(id)) else {
            let step = plain_step(message, is_in_turn);
            if step.as_ref().is_some_and(|step| step.get("error").is_some()) {
                errors.push(format!("the error on line {}", message.line));
            }
            steps.extend(
                step.filter(|step| steps.last() != Some(step) || step["prompt"].is_string()),
            );
            continue;
        };
        // agy_acp_server 1.4.5 shows an edit's diff in one call, and makes the edit in another.
        let edited = path_of(&call).filter(|_| call["kind"] == "edit").map(str::to_owned);
        let shown =
            std::mem::replace(&mut last_diff, edited.clone().filter(|_| !call["diff"].is_null()));
        if shown.is_some() && shown == edited && call["diff"].is_null() {
            continue;
        }
        match tool_step(&call, &cwd) {
            Some((step, file)) => {
                steps.push(step);
                let is_first = |(path, _): &(String, _)| touched.insert(path.clone());
                if let Some((path, Some(text))) = file.filter(is_first) {
                    files.extend(
                        (!recording.header.files.contains_key(&path)).then(|| (path, text.into())),
                    );
                }
            }
            None => {
                drop(left_out.insert(id, call["title"].as_str().unwrap_or("untitled").to_owned()))
            }
        }
    }
    let mut unanswered = HashSet::new();
    recording.messages.retain(|message| {
        let id = message.body["id"].to_string();
        let is_left_out = call_id(message).is_some_and(|call| left_out.contains_key(call));
        unanswered.extend(is_left_out.then(|| id.clone()));
        !(is_left_out
            || message.from == Side::Client && message.is_answer() && unanswered.remove(&id))
    });
    if steps.is_empty() {
        steps.push("initialize".into());
    }
    let text = json!({"files": files, "steps": steps}).to_string().replace("${", "$${");
    let mut calls: Vec<_> = left_out.values().map(|title| format!("the call `{title}`")).collect();
    calls.sort();
    Ok((Scenario::from_yaml(file, &text)?, [calls, errors].concat()))
}

fn drop_history(recording: &mut Recording) {
    let mut is_loading = false;
    recording.messages.retain(|message| {
        is_loading = if message.method == LOAD { !message.is_answer() } else { is_loading };
        !(is_loading && (message.kind().ends_with("_chunk") || call_id(message).is_some()))
    });
}

fn call_of(message: &Message) -> &Value {
    let params = &message.body["params"];
    // An extension's request can add to a call. A form may name one that was never announced (Vibe 3.0.2).
    let is_extension = params["toolCallId"].is_string() && message.method != "elicitation/create";
    if is_extension { params } else { params.get("toolCall").unwrap_or(message.update()) }
}

fn call_id(message: &Message) -> Option<&str> {
    call_of(message)["toolCallId"].as_str()
}

/// Each tool call with the last word on each field, and with its first `diff`.
fn calls(recording: &Recording) -> HashMap<String, Value> {
    let mut calls = HashMap::<String, Value>::new();
    for message in &recording.messages {
        let (Some(id), Some(fields)) = (call_id(message), call_of(message).as_object()) else {
            continue;
        };
        let call = calls.entry(id.to_owned()).or_default();
        fields.iter().for_each(|(key, value)| call[key] = value.clone());
        let mut content = call["content"].as_array().into_iter().flatten();
        if let Some(diff) =
            content.find(|item| item["type"] == "diff").filter(|_| call["diff"].is_null())
        {
            call["diff"] = diff.clone();
        }
    }
    calls
}

/// The words do not matter, since only shapes are compared.
fn plain_step(message: &Message, is_in_turn: bool) -> Option<Value> {
    let (update, result) = (message.update(), &message.body["result"]);
    let has_text = update["content"]["text"].as_str().is_some_and(|text| !text.is_empty());
    Some(match (&*message.method, message.is_answer(), message.kind()) {
        (NEW_SESSION, false, _) => "new_session".into(),
        (LOAD, false, _) => json!({"load": "earlier"}),
        ("session/resume", false, _) => json!({"resume": "earlier"}),
        (PROMPT, false, _) => json!({"prompt": "Go on."}),
        (PROMPT, true, _) if result.is_null() => {
            let error = &message.body["error"];
            let words = error.to_string().to_lowercase();
            match LIMIT_WORDS.iter().any(|word| words.contains(word)) {
                true => "limit".into(),
                false => json!({"end": null, "error": error}),
            }
        }
        (PROMPT, true, _) => json!({"end": result["stopReason"]}),
        _ if !is_in_turn => return None,
        (CANCEL, ..) => "cancel".into(),
        (.., "agent_message_chunk") if has_text => json!({"say": "Text."}),
        (.., "agent_thought_chunk") if has_text => json!({"think": "A thought."}),
        (.., "plan") => plan(update["entries"].as_array()?),
        _ => return None,
    })
}

fn question(asked: &Value) -> Value {
    let options = asked["options"].as_array().into_iter().flatten();
    let labels: Vec<&str> = options.map(|it| it["label"].as_str().unwrap_or("An option")).collect();
    let multiple = asked["multiSelect"] == true || asked["allowMultiple"] == true;
    let header = asked["header"].as_str().or(asked["prompt"].as_str()).filter(|it| !it.is_empty());
    json!({"question": "Which?", "header": header, "options": labels, "multiple": multiple})
}

fn plan(tasks: &[Value]) -> Value {
    let task = |task: &Value| json!({"content": "A task.", "status": task["status"].as_str().unwrap_or("pending")});
    json!({"plan": tasks.iter().map(task).collect::<Vec<_>>()})
}

fn path_of(call: &Value) -> Option<&str> {
    let is_path = |key: &str| key.to_lowercase().ends_with("path");
    let input = call["rawInput"].as_object().into_iter().flatten().filter(|(key, _)| is_path(key));
    let named = [&call["diff"]["path"], &call["locations"][0]["path"]];
    named.into_iter().chain(input.map(|(_, value)| value)).find_map(Value::as_str)
}

/// A file's path, and its text before the call if it existed.
type Before = (String, Option<String>);

fn tool_step(call: &Value, cwd: &str) -> Option<(Value, Option<Before>)> {
    let (input, diff, has_failed) = (&call["rawInput"], &call["diff"], call["status"] == "failed");
    let list = |key: &str| call[key].as_array().or(input[key].as_array());
    if let Some(questions) = list("questions") {
        return Some((json!({"ask": questions.iter().map(question).collect::<Vec<_>>()}), None));
    }
    if let Some(tasks) = list("todos") {
        return Some((plan(tasks), None));
    }
    if call["kind"] == "execute" {
        let command = input["command"].as_str().or(call["title"].as_str())?;
        let output =
            call["rawOutput"]["stdout"].as_str().or(call["content"][0]["content"]["text"].as_str());
        let exit = call["rawOutput"]["exitCode"].as_i64().unwrap_or(has_failed.into());
        let output = if output.is_none_or(str::is_empty) { "" } else { "Output." };
        return Some((json!({"run": {"command": command, "output": output, "exit": exit}}), None));
    }
    let path = Path::new(path_of(call)?);
    let outside = || Some(format!("../{}", path.file_name()?.to_str()?));
    let inside =
        path.strip_prefix(cwd).unwrap_or(path).to_str().filter(|it| ScratchPath::new(it).is_ok());
    let path = inside.map(str::to_owned).or_else(outside)?;
    let old = diff["oldText"].as_str().filter(|old| !old.is_empty());
    let new = diff["newText"].as_str().unwrap_or("Text.");
    let (step, before) = match (call["kind"].as_str()?, old) {
        ("read", _) => {
            let line = call["locations"][0]["line"].as_u64().map(|line| line.max(1));
            let read = json!({"path": path, "line": line, "limit": line.and(Some(1))});
            (json!({"read": read}), (!has_failed).then_some("Text."))
        }
        ("delete", _) => (json!({"remove": path}), old.or(Some("Text."))),
        ("edit", Some(old)) => (json!({"edit": {"path": path, "old": old, "new": new}}), Some(old)),
        ("edit", None) => (json!({"write": {"path": path, "text": new}}), None),
        _ => return None,
    };
    Some((step, Some((path, before.map(str::to_owned)))))
}
