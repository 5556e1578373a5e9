//! What is compared of a message. `docs/providers.md` lists each allowance that is made here.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

/// Keys whose values come from a fixed set, and so must be equal.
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

/// Qwen's account of a subagent's own calls, which `delegate` has none of.
const UNCOMPARED_LISTS: [&str; 2] = ["toolCalls", "toolUsage"];

/// The number and places of these vary between recordings of Vibe 3.0.2.
const VIBE_UNORDERED: [&str; 2] = ["usage_update", "session_info_update"];

/// Each message's shape as a line, in order.
pub fn of_conversation(provider: &str, messages: &[Value]) -> Vec<String> {
    let (mut shapes, mut unordered) = (Vec::new(), BTreeSet::new());
    for message in messages {
        let kind = message["params"]["update"]["sessionUpdate"].as_str().unwrap_or_default();
        let shape = shape(message, "", "").to_string();
        if provider == "vibe" && VIBE_UNORDERED.contains(&kind) {
            unordered.insert(shape);
        } else if !(kind.starts_with("agent_") && shapes.last() == Some(&shape)) {
            shapes.push(shape);
        }
    }
    shapes.extend(unordered);
    shapes
}

/// `key` is the value's own, and `outer` that of the map or list of maps that holds it.
fn shape(value: &Value, key: &str, outer: &str) -> Value {
    match value {
        Value::Object(fields) => {
            let sorted: BTreeMap<_, _> =
                fields.iter().map(|(name, field)| (name, shape(field, name, key))).collect();
            json!(sorted)
        }
        Value::Array(_) if UNCOMPARED_LISTS.contains(&key) => json!([]),
        Value::Array(items) => {
            let mut shapes: Vec<_> = items.iter().map(|item| shape(item, key, outer)).collect();
            if depends_on_the_account(key, outer) {
                shapes.dedup();
            }
            shapes.into()
        }
        _ if ENUMS.contains(&key) || key == "id" && NAMED_ITEMS.contains(&outer) => value.clone(),
        Value::String(path) if key == "path" => {
            if std::path::Path::new(path).has_root() { "<absolute>" } else { "<relative>" }.into()
        }
        Value::String(_) => "<text>".into(),
        Value::Number(_) => "<number>".into(),
        Value::Bool(_) | Value::Null => value.clone(),
    }
}

/// Lists of models and the like, in which only the items' shapes count and not their number.
fn depends_on_the_account(key: &str, outer: &str) -> bool {
    matches!(key, "availableModels" | "model_usage" | "supportedModes")
        || (outer, key) == ("configOptions", "options")
}
