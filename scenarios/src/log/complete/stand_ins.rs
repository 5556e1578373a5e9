//! The values that stand in for missing ones, taken from the rest of the log where it gives a hint.

use serde_json::{Value, json};

use super::method_of;
use crate::log::methods::{self, LOAD};
use crate::log::{Entry, Message};
use crate::step::{INITIALIZE, NEW_SESSION, PERMISSION, PROMPT, UPDATE};

pub fn prompt() -> Value {
    json!([{"type": "text", "text": "Go on."}])
}

pub fn usual_options() -> Value {
    json!([
        {"optionId": "allow", "name": "Allow", "kind": "allow_once"},
        {"optionId": "reject", "name": "Reject", "kind": "reject_once"},
    ])
}

/// The params and result of an `initialize` that allows all that the log's messages do.
pub fn handshake(entries: &[Entry]) -> (Value, Value) {
    let mut client = json!({"fs": {"readTextFile": true, "writeTextFile": true}, "terminal": true});
    let mut agent = json!({});
    for method in entries.iter().filter_map(method_of) {
        match (method, method.strip_prefix("session/")) {
            ("elicitation/create", _) => client["elicitation"] = json!({"form": {}, "url": {}}),
            (LOAD, _) => agent["loadSession"] = true.into(),
            (_, Some(name @ ("resume" | "list" | "close" | "delete" | "fork"))) => {
                agent["sessionCapabilities"][name] = json!({});
            }
            _ => {}
        }
    }
    let params = json!({"protocolVersion": 1, "clientCapabilities": client});
    (params, json!({"protocolVersion": 1, "agentCapabilities": agent}))
}

/// The client's `result` or `error` for a request, as the agent's later messages suggest it.
pub fn answer<'a>(
    request: &Value,
    is_cancelled: bool,
    later: impl Iterator<Item = &'a Message>,
) -> (&'static str, Value) {
    let params = &request["params"];
    let naming = |text: &'a str| move |message: &&Message| message.json().contains(text);
    let result = match request["method"].as_str().unwrap_or_default() {
        PERMISSION => {
            let mut updates = later.filter(naming("\"status\"")).take(8).map(Message::value);
            let next = updates.find(|it| {
                it["params"]["update"]["toolCallId"] == params["toolCall"]["toolCallId"]
            });
            let has_failed =
                next.is_some_and(|next| next["params"]["update"]["status"] == "failed");
            let kinds = if has_failed {
                ["reject_once", "reject_always"]
            } else {
                ["allow_once", "allow_always"]
            };
            let options = params["options"].as_array().map_or(&[][..], Vec::as_slice);
            let option =
                kinds.iter().find_map(|kind| options.iter().find(|it| it["kind"] == *kind));
            match option.or(options.first()).filter(|_| !is_cancelled) {
                Some(option) => {
                    json!({"outcome": {"outcome": "selected", "optionId": option["optionId"]}})
                }
                None => json!({"outcome": {"outcome": "cancelled"}}),
            }
        }
        "fs/read_text_file" => {
            let diffs = later.filter(naming("\"oldText\"")).take(4).map(Message::value);
            let old = diffs
                .flat_map(|it| tool_parts(&it, "content").to_vec())
                .find(|it| it["path"] == params["path"]);
            json!({"content": old.as_ref().and_then(|diff| diff["oldText"].as_str()).unwrap_or_default()})
        }
        "terminal/create" => {
            let named = later
                .filter(naming("\"terminalId\""))
                .map(Message::value)
                .next()
                .unwrap_or_default();
            let mut uses = tool_parts(&named, "content").iter().chain([&named["params"]]);
            json!({"terminalId": uses.find_map(|it| it["terminalId"].as_str()).unwrap_or("terminal-1")})
        }
        "terminal/output" => json!({"output": "", "truncated": false}),
        "terminal/wait_for_exit" => json!({"exitCode": 0}),
        "elicitation/create" => json!({"action": "cancel"}),
        method if methods::sender(method).is_some() => json!({}),
        _ => return ("error", json!({"code": -32601, "message": "Method not found"})),
    };
    ("result", result)
}

/// The `content` or `locations` of the tool call in an update or a permission request.
fn tool_parts<'a>(message: &'a Value, key: &str) -> &'a [Value] {
    let call = message["params"].get("toolCall").unwrap_or(&message["params"]["update"]);
    call[key].as_array().map_or(&[], Vec::as_slice)
}

/// Adds what a shortened message cannot do without. Returns whether there is enough of it to replay.
pub fn fill_in(message: &mut Value, answers: Option<&str>, session: &str, cwd: &str) -> bool {
    let method = message["method"].as_str().unwrap_or_default().to_owned();
    let (part, needed) = match (&*method, answers) {
        (_, Some(INITIALIZE)) => ("result", json!({"protocolVersion": 1})),
        (_, Some(NEW_SESSION)) => ("result", json!({"sessionId": session})),
        (_, Some(PROMPT)) => ("result", json!({"stopReason": "end_turn"})),
        (INITIALIZE, _) => ("params", json!({"protocolVersion": 1})),
        (NEW_SESSION, _) => ("params", json!({"cwd": cwd, "mcpServers": []})),
        (PROMPT, _) => ("params", json!({"sessionId": session, "prompt": prompt()})),
        (PERMISSION, _) => {
            let call = json!({"toolCallId": "call-1"});
            ("params", json!({"sessionId": session, "toolCall": call, "options": usual_options()}))
        }
        _ if method == UPDATE || method.starts_with("fs/") || method.starts_with("terminal/") => {
            ("params", json!({"sessionId": session}))
        }
        _ => return true,
    };
    if let (Some(Value::Object(fields)), Value::Object(needed)) = (message.get_mut(part), needed) {
        for (key, value) in needed {
            let field = fields.entry(key).or_insert(Value::Null);
            *field = if field.is_null() { value } else { field.take() };
        }
    }
    let (params, update) = (&message["params"], &message["params"]["update"]);
    match (&*method, update["sessionUpdate"].as_str()) {
        (UPDATE, Some(kind)) if kind.ends_with("_chunk") => !update["content"].is_null(),
        (UPDATE, _) => update.as_object().is_some_and(|fields| fields.len() > 1),
        ("fs/read_text_file" | "fs/write_text_file", _) => params["path"].is_string(),
        _ => true,
    }
}

/// The folder that the paths in a log have in common, leaving out those that lie far from the first.
pub fn workspace(entries: &[Entry]) -> Option<String> {
    let naming =
        entries.iter().filter_map(Entry::message).filter(|it| it.json().contains("\"path\""));
    let paths = naming.take(200).map(Message::value).flat_map(|message| {
        let parts = tool_parts(&message, "content").iter().chain(tool_parts(&message, "locations"));
        let paths = parts.chain([&message["params"]]).filter_map(|part| part["path"].as_str());
        paths.map(str::to_owned).collect::<Vec<_>>()
    });
    let folder = |path: &str| path.rfind(['/', '\\']).map(|at| path[..at].to_owned());
    let is_project = |folder: &String| {
        let parts: Vec<&str> = folder.split(['/', '\\']).collect();
        let is_absolute = parts[0].is_empty() || parts[0].ends_with(':');
        let is_shared = matches!(
            parts[1..],
            [] | ["home" | "Users"] | ["home" | "Users", _] | ["etc" | "usr" | "root" | "tmp"]
        );
        is_absolute && !is_shared && !parts.iter().any(|part| part.starts_with('.'))
    };
    paths.filter_map(|path| folder(&path).filter(is_project)).reduce(|common, other| {
        let holds = |it: &String| {
            other
                .strip_prefix(&**it)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '\\']))
        };
        let wider = std::iter::successors(Some(common.clone()), |it| folder(it)).find(holds);
        wider.filter(is_project).unwrap_or(common)
    })
}
